//! Which of the two joins is the quicker for a table. The limits were found by timing both on the
//! same units with AVX2. The one for AVX-512 is a cautious guess.

use crate::Kernel;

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
    // AVX-512 speeds up lanes far more than visits, so it leaves the narrow wins to them.
    let lead = LEAST_LEAD + u32::from(kernel == Kernel::Avx512 && size < 28);
    size >= SMALLEST_BOARD && 2 * queens >= size + lead && evens * odds >= FEWEST_CELLS
}
