//! What may stand for a puzzle, or for a board, in a call.

use std::borrow::Cow;

use crate::{Error, Placement, Puzzle, Result, Solution, Square};

/// A [`Puzzle`], a reference to one, or the size of an empty board.
///
/// ```
/// assert_eq!(ferz::count(8)?, ferz::count(&ferz::Puzzle::new(8)?)?);
/// assert!(ferz::count(-1).is_err());
/// # Ok::<(), ferz::Error>(())
/// ```
pub trait IntoPuzzle<'a> {
    /// The puzzle, which is borrowed where it can be.
    fn into_puzzle(self) -> Result<Cow<'a, Puzzle>>;
}

impl<'a> IntoPuzzle<'a> for Puzzle {
    fn into_puzzle(self) -> Result<Cow<'a, Puzzle>> {
        Ok(Cow::Owned(self))
    }
}

impl<'a> IntoPuzzle<'a> for &'a Puzzle {
    fn into_puzzle(self) -> Result<Cow<'a, Puzzle>> {
        Ok(Cow::Borrowed(self))
    }
}

/// So that `&&Puzzle`, `&Box<Puzzle>` and `&Arc<Puzzle>` go where `&Puzzle` does.
macro_rules! pointers_are_puzzles {
    ($($pointer:ty),*) => {$(
        impl<'a> IntoPuzzle<'a> for &'a $pointer {
            fn into_puzzle(self) -> Result<Cow<'a, Puzzle>> {
                Ok(Cow::Borrowed(self))
            }
        }
    )*};
}
pointers_are_puzzles!(&'a Puzzle, Box<Puzzle>, std::sync::Arc<Puzzle>);

macro_rules! sizes_are_puzzles {
    ($($number:ty),*) => {$(
        impl<'a> IntoPuzzle<'a> for $number {
            fn into_puzzle(self) -> Result<Cow<'a, Puzzle>> {
                let size = u64::try_from(self)
                    .map_err(|_| Error::invalid(format!("{self} is not a size: give 0 or more")))?;
                Puzzle::SIZE_LIMIT.admit(size)?;
                Puzzle::new(size as u32).map(Cow::Owned)
            }
        }
    )*};
}
sizes_are_puzzles!(u8, u16, u32, u64, usize, i32, i64);

/// A [`Placement`], a [`Solution`], or the column of each row in any type of integer.
pub trait Queens {
    /// Those that stand on the board, and the rows of any that do not.
    fn placement(&self) -> (Cow<'_, Placement>, Vec<u32>);
}

impl Queens for Placement {
    fn placement(&self) -> (Cow<'_, Placement>, Vec<u32>) {
        (Cow::Borrowed(self), Vec::new())
    }
}

impl Queens for Solution {
    fn placement(&self) -> (Cow<'_, Placement>, Vec<u32>) {
        (Cow::Borrowed(self), Vec::new())
    }
}

impl<Column: Copy + TryInto<u32>> Queens for [Column] {
    fn placement(&self) -> (Cow<'_, Placement>, Vec<u32>) {
        let size = self.len().min(Puzzle::MAX_SIZE as usize) as u32;
        let (mut queens, mut off_board) = (Vec::new(), Vec::new());
        for (row, &column) in (0..size).zip(self) {
            match column.try_into() {
                Ok(column) if column < size => queens.push(Square::new(row, column)),
                _ => off_board.push(row),
            }
        }
        (Cow::Owned(Placement::trusted(size, queens)), off_board)
    }
}

impl<Column: Copy + TryInto<u32>, const N: usize> Queens for [Column; N] {
    fn placement(&self) -> (Cow<'_, Placement>, Vec<u32>) {
        self[..].placement()
    }
}

impl<Column: Copy + TryInto<u32>> Queens for Vec<Column> {
    fn placement(&self) -> (Cow<'_, Placement>, Vec<u32>) {
        self[..].placement()
    }
}

impl<Board: Queens + ?Sized> Queens for &Board {
    fn placement(&self) -> (Cow<'_, Placement>, Vec<u32>) {
        Board::placement(self)
    }
}
