//! What a unit of the colour split adds up.
//!
//! A *term* is one choice of the white rows and columns. Its value is the ways to place white
//! there, times the ways to place black on the rest, times a weight for the terms that symmetry
//! repeats.

/// Each choice of rows, with every pair of a choice of even and of odd columns.
#[derive(Clone, Debug)]
pub(crate) struct Terms {
    /// The choices of the white rows, in the order of their walks.
    pub steps: Vec<RowChoice>,
    /// The choices of the white even columns, and of the white odd columns.
    pub columns: [Vec<ColumnChoice>; 2],
    /// Whether the board is empty, and each choice of columns comes with its rotations and
    /// reverses.
    pub foldable: bool,
    /// Set for the terms of a [slice](super::slice).
    pub slice: Option<Slice>,
}

/// Terms whose steps all have the same odd rows, and weigh the same or twice that.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slice {
    /// The parity, if any, in which a choice of columns has the same value as its reverse.
    pub reversible: Option<usize>,
}

/// One choice of the white rows.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RowChoice {
    pub white_rows: u32,
    /// How many choices it stands for.
    pub weight: u8,
    /// Whether the colours had best change places, to keep a table from the step before. On an
    /// empty board of even size that is the mirror image, which has the same value.
    pub mirrored: bool,
}

/// One choice of the white columns of one parity.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ColumnChoice {
    pub white: u16,
    /// How many choices it stands for.
    pub weight: u8,
    /// Whether the transposed terms are counted in their own right. Otherwise they double these.
    pub tied: bool,
}

impl ColumnChoice {
    /// The weight of these even columns together with these odd ones.
    pub fn weight_with(self, other: Self) -> u8 {
        self.weight * other.weight * if self.tied || other.tied { 1 } else { 2 }
    }
}
