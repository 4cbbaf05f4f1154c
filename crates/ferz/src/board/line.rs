//! Rows and columns.

/// A row or a column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    /// A row, from the top.
    Row(u32),
    /// A column, from the left.
    Column(u32),
}

/// Which lines of a board are taken one after another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum By {
    /// The rows from the top down, as in a [`Solution`](crate::Solution).
    #[default]
    Rows,
    /// The columns from left to right.
    Columns,
}
