//! The work of `ferz.show`.

use ferz::{Board, BoardReader, Drawing};
use pyo3::prelude::*;

use crate::boards::{self, Keywords};
use crate::error::OrRaise;
use crate::picture::Picture;
use crate::source::{Reading, Source};

#[pyfunction]
pub fn show(boards: &Bound<'_, PyAny>, attacks: bool, keywords: Keywords) -> PyResult<Picture> {
    let (options, reading) = (keywords.options(None)?, Reading::at_depth(2));
    let draw = move |board: Board| {
        let drawing = Drawing::new(&board.placement).with_attacks(attacks);
        Ok(drawing.with_puzzle(&board.obstacles)?.picture())
    };
    let sheet = match Source::new(boards)? {
        Some(source) => source.read(boards.py(), &reading, move |text| {
            let mut reader = BoardReader::new(text, options);
            let sheet = ferz::Picture::sheet(reader.by_ref().map(|board| draw(board?)))?;
            Ok((sheet, reader.take_notices()))
        })?,
        None => {
            // The sheet says when it has had enough, so an endless iterator is refused in time.
            let mut raised = Ok(());
            let read = |item: PyResult<_>| item.and_then(|it| boards::one(&it, options, &reading));
            let items = boards.try_iter()?.map(read);
            let items = items.map_while(|board| board.map_err(|it| raised = Err(it)).ok());
            let sheet = ferz::Picture::sheet(items.map(draw));
            raised.and(sheet.or_raise())?
        }
    };
    Ok(Picture(sheet.into()))
}
