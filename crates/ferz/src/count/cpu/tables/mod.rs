//! A colour's [`table`] of counts, and the [`dot`](mod@dot) product of two.
//!
//! Tables too large for the memory are made in [`parts`]. Cells that symmetry repeats are copied by
//! a [`fold`], and the rare one that outgrows 16 bits gets a [`recount`](mod@recount). One that a
//! later step needs again may be [`saved`].

mod dot;
mod fold;
mod parts;
mod recount;
mod saved;
mod table;

pub(super) use dot::{Exact, dot};
pub(super) use fold::{Fold, is_kept};
pub(super) use parts::TablePart;
pub(crate) use parts::possible_columns;
pub(super) use recount::recount;
pub(super) use saved::Saved;
pub(super) use table::{Cells, FULL, STRIP, Table};
