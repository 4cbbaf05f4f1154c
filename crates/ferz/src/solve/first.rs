//! The lexicographically first solution: each row in turn takes the first column from which the
//! exact search can finish the board.

use crate::Stop;
use crate::search::{self, Cell, Position, Search};
use crate::threads::Control;

/// The column of each free row, or `None` as a proof that there is no solution.
pub(super) fn first(
    search: &mut Search<impl Position>,
    control: Control,
) -> Result<Option<Vec<usize>>, Stop> {
    let Some(mut best) = search::find(search, &[], control)? else { return Ok(None) };
    for row in 0..best.len() {
        for column in 0..best[row] {
            let prefix = Cell::in_first_rows(&[&best[..row], &[column]].concat());
            if let Some(earlier) = search::find(search, &prefix, control)? {
                best = earlier;
                break;
            }
        }
    }
    Ok(Some(best))
}
