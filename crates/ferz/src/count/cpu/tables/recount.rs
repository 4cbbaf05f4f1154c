//! One cell of a table by backtracking: the way out when it is too large for 16 bits.

use crate::Stop;
use crate::count::cpu::quarters::ColourShape;
use crate::error::Poll;
use crate::plan::members;

/// A square's column and its two diagonals, a bit for each.
type Lines = u128;

/// The number of placements of this shape on these sets of even and of odd columns.
pub(crate) fn recount(colour: ColourShape, sets: [u16; 2], poll: Poll) -> Result<u64, Stop> {
    let mut squares = Vec::new();
    for (parity, [rising, falling]) in [[0, 0], colour.shift].into_iter().enumerate() {
        let shape = colour.quarters[parity];
        for row in shape.rows() {
            // A quarter's diagonals, shifted or not, span fewer than 48 places on any board.
            let lines = |column: usize| {
                let rising = ((row + column) as isize + rising).rem_euclid(48);
                let falling = (row as isize - column as isize + falling).rem_euclid(48);
                1 << (16 * parity + column) | 1 << (32 + rising) | 1 << (80 + falling)
            };
            squares.push(members(shape.0[row] & sets[parity]).map(lines).collect());
        }
    }
    placements(&squares, 0, poll)
}

fn placements(rows: &[Vec<Lines>], taken: Lines, poll: Poll) -> Result<u64, Stop> {
    let Some((squares, rest)) = rows.split_first() else { return Ok(1) };
    if rest.len() >= 8 {
        poll()?;
    }
    let safe = squares.iter().filter(|&lines| lines & taken == 0);
    safe.map(|lines| placements(rest, taken | lines, poll)).sum()
}
