//! Any text gives boards or an error, and each board reads back from every format.
//!
//! Seed its corpus with the files in `fuzz/seeds`.
#![no_main]

use ferz::{Base, BoardReader, BoardWriter, By, Drawing, Format, Placement, ReadOptions};

/// A short text can name a vast board, and writing that out would only test the disk.
const LARGEST_WRITTEN: u32 = 40;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    // The length picks the options, so that a seed is a plain text.
    let mut options = ReadOptions::default();
    options.base = [None, None, Some(Base::Zero), Some(Base::One)][text.len() % 4];
    options.by = if text.len() % 5 == 0 { By::Columns } else { By::Rows };
    options.size = (text.len() % 7 == 0).then_some(4);
    options.answers = text.len() % 3 > 0;
    options.last = text.len() % 11 == 0;
    for board in BoardReader::new(text, options).past_errors().flatten().take(4) {
        let report = board.check(None).unwrap();
        if board.placement.size() <= LARGEST_WRITTEN {
            assert_eq!(report.attacking_pairs, attacking_pairs(&board.placement));
            write_and_read_back(&board.placement);
        }
    }
});

fn attacking_pairs(board: &Placement) -> u64 {
    let pairs = board.queens().iter().flat_map(|a| board.queens().iter().map(move |b| (a, b)));
    pairs.filter(|(a, b)| a < b && a.attacks(**b)).count() as u64
}

fn write_and_read_back(board: &Placement) {
    let written = Format::ALL.iter().filter_map(|&format| {
        let mut writer = BoardWriter::new(Vec::new(), format);
        // A list refuses two queens in a row.
        Some((format, writer.write_placement(board).and_then(|()| writer.finish()).ok()?))
    });
    for (format, text) in written.chain([(Format::Board, Drawing::new(board).text().into_bytes())])
    {
        let mut options = ReadOptions::default();
        (options.size, options.base) =
            (Some(board.size()), (format != Format::Matrix).then_some(Base::Zero));
        let read = BoardReader::new(&text[..], options).map(|it| it.unwrap().placement);
        assert!(read.eq([board.clone()]), "{}", String::from_utf8_lossy(&text));
    }
}
