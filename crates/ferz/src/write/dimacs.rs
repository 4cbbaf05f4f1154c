//! A puzzle as a formula in conjunctive normal form.
//!
//! "At most one queen on this line" is a clause for each pair of its open squares. That needs no
//! variables but the squares, so models can be counted, and a model tells the size of its board.

use std::io::Write;

use crate::error::Limit;
use crate::{Puzzle, Result, Square};

pub(super) const SIZE: Limit = Limit {
    what: "the size of a board for DIMACS",
    most: 2000,
    advice: "MiniZinc takes a larger one",
};

const CLAUSES: Limit = Limit {
    what: "the number of clauses",
    most: 100_000_000,
    advice: "give more queens, or write it for MiniZinc",
};

pub(super) fn write(puzzle: &Puzzle, out: &mut impl Write) -> Result<()> {
    let size = puzzle.size();
    let variable = |square: Square| square.row * size + square.column + 1;
    let (closed, lines) =
        if puzzle.is_classic() { sort_squares(puzzle) } else { pair_squares(puzzle) };
    let regions = puzzle.regions().map_or(0, |it| it.size());
    let pairs = lines.iter().map(|it| it.len() as u64).map(|it| it * it.saturating_sub(1) / 2);
    let units = (puzzle.queens().len() + closed.len()) as u64;
    let clauses = units + u64::from(2 * size + regions) + pairs.sum::<u64>();
    CLAUSES.admit(clauses)?;
    writeln!(
        out,
        "c A puzzle of {size} queens. Square (row, column) is row * {size} + column + 1."
    )?;
    writeln!(out, "p cnf {} {clauses}", size * size)?;
    puzzle.queens().iter().try_for_each(|&it| writeln!(out, "{} 0", variable(it)))?;
    closed.iter().try_for_each(|&it| writeln!(out, "-{} 0", variable(it)))?;
    for line in 0..size {
        for square in [Square::new, |column, row| Square::new(row, column)] {
            (0..size).try_for_each(|place| write!(out, "{} ", variable(square(line, place))))?;
            writeln!(out, "0")?;
        }
    }
    for region in 0..regions as usize {
        let is_inside =
            |&square: &Square| puzzle.regions().is_some_and(|it| it.of(square) == region);
        puzzle.squares().filter(is_inside).try_for_each(|it| write!(out, "{} ", variable(it)))?;
        writeln!(out, "0")?;
    }
    for line in &lines {
        for (index, &square) in line.iter().enumerate() {
            for &later in &line[index + 1..] {
                writeln!(out, "-{} -{} 0", variable(square), variable(later))?;
            }
        }
    }
    Ok(())
}

/// Under any rules: the squares that are forbidden or attacked, and the pairs of others that attack.
fn pair_squares(puzzle: &Puzzle) -> (Vec<Square>, Vec<Vec<Square>>) {
    let is_attacked = |square| puzzle.queens().iter().any(|&it| puzzle.attacks(it, square));
    let (closed, open): (Vec<_>, Vec<_>) =
        puzzle.squares().partition(|&it| puzzle.forbids(it) || is_attacked(it));
    let pairs = open.iter().enumerate().flat_map(|(index, &one)| {
        let others = open[index + 1..].iter().filter(move |&&it| puzzle.attacks(one, it));
        others.map(move |&other| vec![one, other])
    });
    (closed, pairs.collect())
}

/// The squares that are forbidden or attacked, and the others of each row, column and diagonal.
fn sort_squares(puzzle: &Puzzle) -> (Vec<Square>, Vec<Vec<Square>>) {
    let size = puzzle.size();
    let lines_of = |square: Square| {
        let lines = square.lines(size);
        [0, 1, 2, 3].map(|direction| 4 * lines[direction] as usize + direction)
    };
    let mut queens_on = vec![0; 8 * size as usize];
    puzzle.queens().iter().flat_map(|&it| lines_of(it)).for_each(|line| queens_on[line] += 1);
    let (mut closed, mut open) = (Vec::new(), vec![Vec::new(); queens_on.len()]);
    for square in (0..size * size).map(|it| Square::new(it / size, it % size)) {
        let own = u32::from(puzzle.queens().binary_search(&square).is_ok());
        if puzzle.forbids(square) || lines_of(square).iter().any(|&line| queens_on[line] > own) {
            closed.push(square);
        } else {
            lines_of(square).into_iter().for_each(|line| open[line].push(square));
        }
    }
    (closed, open)
}
