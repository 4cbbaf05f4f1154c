//! Which of the two joins is the quicker for a table. The limits were found by timing both on the
//! same units with AVX2.

use crate::Kernel;

/// The web page leaves the tree's code out, to stay small.
pub(crate) const HAS_TREE: bool = !cfg!(target_family = "wasm");

/// On a smaller board a quarter has too few placements to fill a deep tree.
const SMALLEST_BOARD: u32 = 21;

/// How many more queens than the other a colour must have. With fewer, so many pairs fit that it
/// is quicker to count them in lanes than to visit them.
const LEAST_LEAD: u32 = 4;

/// A smaller table does not repay the growing of a tree.
const FEWEST_CELLS: usize = 2500;

/// For a colour with this many queens, and this many sets of even and of odd columns.
pub(crate) fn is_worth_a_tree(
    kernel: Kernel,
    size: u32,
    queens: u32,
    [evens, odds]: [usize; 2],
) -> bool {
    // AVX-512 speeds up lanes far more than visits, and the tree has not been run or timed with it.
    let is_crowded = 2 * queens >= size + LEAST_LEAD && evens * odds >= FEWEST_CELLS;
    kernel != Kernel::Avx512 && size >= SMALLEST_BOARD && is_crowded
}
