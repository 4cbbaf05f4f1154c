//! A solution of the empty board by formula: two staircases of knight's moves.

/// The columns of one solution of an empty board, row by row, with no search and no memory.
///
/// It is the one that [`solve`](crate::solve()) gives. Sizes 2 and 3 have none.
///
/// ```
/// assert!(ferz::construct(4).unwrap().eq([1, 3, 0, 2]));
/// assert_eq!(ferz::construct(1_000_000_000).unwrap().len(), 1_000_000_000);
/// assert!(ferz::construct(3).is_none());
/// ```
pub fn construct(size: u32) -> Option<impl ExactSizeIterator<Item = u32> + Clone> {
    (!matches!(size, 2 | 3)).then(|| (0..size).map(move |row| column(size, row)))
}

/// The odd columns, then the even ones. For two remainders by 6 those staircases share diagonals,
/// and moving a few queens between their ends parts them.
#[inline]
fn column(size: u32, row: u32) -> u32 {
    let (odds, evens) = (size / 2, size.div_ceil(2));
    match (size % 6, row.checked_sub(odds)) {
        (3, None) => 2 * ((row + 1) % odds) + 1,
        (_, None) => 2 * row + 1,
        (3, Some(step)) => 2 * ((step + 2) % evens),
        (2, Some(0)) => 2,
        (2, Some(1)) => 0,
        (2, Some(step)) if step == evens - 1 => 4,
        (2, Some(step)) => 2 * (step + 1),
        (_, Some(step)) => 2 * step,
    }
}
