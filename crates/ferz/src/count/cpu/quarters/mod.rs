//! The placements of a quarter, and the parts of a join that do not depend on how they are packed.
//!
//! The [`builder`] makes every placement of a [`shape`], and a [`cache`] keeps them while the walk
//! lasts. The quarter on the even columns is then [`streamed`]: a [`sift`] strikes out those that
//! cannot fit, and a [`pair_table`] tells which packed placements each of the rest does fit.

mod builder;
mod cache;
mod column_sets;
mod pair_table;
mod shape;
mod sift;
mod streamed;

pub(super) use builder::{Builder, Quarter, Unbuilt};
pub(super) use cache::{Cache, Cached, Pieces};
pub(super) use column_sets::ColumnSets;
pub(super) use pair_table::{PairTable, StreamedSquares};
pub(super) use shape::{ColourShape, Geometry, Shape};
pub(super) use sift::Sifter;
pub(super) use streamed::{KEY_SHIFT, MAX_PAIRS, PlacementList, Streamed, diagonals_of, signature};
