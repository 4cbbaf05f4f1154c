//! What the generator does differently under other rules than the classic.

use super::{Family, regions};
use crate::board::Regions;
use crate::rules::{Grid, Level};
use crate::search::{Cell, Random, members};
use crate::{Error, Puzzle, Result, Rules, Run};

/// How often random queens start again before so many are taken to have no room.
const ATTEMPTS: u32 = 10_000;

/// Refuses a family that has no puzzles under these rules.
pub(super) fn admit(size: u32, rules: Rules, family: Family) -> Result<()> {
    let Family::Regions(_) = family else { return Puzzle::new(size)?.with_rules(rules).map(drop) };
    if rules != Rules::Regions {
        Err(Error::invalid(format!("region puzzles are not made under the {rules} rules")))
    } else if !(5..=15).contains(&size) {
        Err(Error::invalid(format!("region puzzles are made in sizes 5 to 15, and not {size}")))
    } else {
        Ok(())
    }
}

/// A region puzzle, lettered in the order of its regions' first squares.
pub(super) fn with_regions(
    size: u32,
    level: Level,
    mut random: Random,
    run: &Run,
) -> Result<Puzzle> {
    let owners = regions::regions(size as usize, level, &mut random, &|| run.poll())?;
    let mut order: Vec<_> = (0..size as usize).collect();
    order.sort_by_key(|region| owners.iter().position(|it| it == region));
    let letter =
        |region| order.iter().zip('A'..).find_map(|(it, letter)| (it == region).then_some(letter));
    let rows: Vec<String> =
        owners.chunks(size as usize).map(|row| row.iter().filter_map(letter).collect()).collect();
    Puzzle::new(size)?.with_regions(Regions::from_rows(&rows)?)
}

/// Gives queens, each on a square drawn uniformly from those that no earlier one attacks.
pub(super) fn with_queens(
    bare: &Puzzle,
    count: u64,
    random: &mut Random,
    run: &Run,
) -> Result<Puzzle> {
    let grid = Grid::of(bare);
    for _ in 0..ATTEMPTS {
        run.poll()?;
        let (mut open, mut queens) = (grid.open.clone(), Vec::new());
        while (queens.len() as u64) < count {
            let cells: Vec<_> = (0..grid.size)
                .flat_map(|row| members(open[row]).map(move |column| Cell { row, column }))
                .collect();
            let Some(&queen) = cells.get(random.below(cells.len())) else { break };
            open.iter_mut().enumerate().for_each(|(row, it)| *it &= !grid.attacked(queen, row));
            queens.push(queen.square());
        }
        if queens.len() as u64 == count {
            return bare.clone().with_queens(queens);
        }
    }
    Err(Error::invalid(format!(
        "{count} random queens found no room; ask for fewer, or plant a solution"
    )))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Request;
    use crate::solve::explain;
    use crate::{Square, oracle};

    /// How many squares can be reached from the first of each region without leaving it.
    fn connected_squares(puzzle: &Puzzle) -> usize {
        let regions = puzzle.regions().unwrap();
        let first = |region| puzzle.squares().find(|&it| regions.of(it) == region).unwrap();
        let mut reached: Vec<_> = (0..regions.names().len()).map(first).collect();
        let joins = |a: Square, b: Square| {
            a.row.abs_diff(b.row) + a.column.abs_diff(b.column) == 1
                && regions.of(a) == regions.of(b)
        };
        while let Some(next) = puzzle
            .squares()
            .find(|&it| !reached.contains(&it) && reached.iter().any(|&old| joins(old, it)))
        {
            reached.push(next);
        }
        reached.len()
    }

    #[test]
    fn region_puzzles_are_connected_and_have_one_solution_at_their_level() {
        for level in [Level::Easy, Level::Medium, Level::Hard] {
            for size in 5..=8 {
                let request = Request {
                    rules: Rules::Regions,
                    level: Some(level),
                    seed: Some(1),
                    ..Request::default()
                };
                let puzzle = request.answer(size).unwrap().puzzle(0, &Run::new()).unwrap();
                assert_eq!(oracle::solutions(&puzzle).len(), 1);
                assert_eq!(explain(&puzzle, &Run::new()).unwrap().level, Some(level));
                assert_eq!(connected_squares(&puzzle), (size * size) as usize);
            }
        }
    }

    #[test]
    fn every_family_keeps_to_its_rules() {
        for rules in [Rules::Toroidal, Rules::Superqueens] {
            let plain = Request { rules, seed: Some(1), ..Request::default() };
            let make =
                |request: Request| request.answer(11).unwrap().puzzle(0, &Run::new()).unwrap();
            let only = make(Request { one_solution: true, ..plain });
            assert_eq!((only.rules(), oracle::solutions(&only).len()), (rules, 1));
            let planted = make(Request { blocked: Some(90), solvable: true, ..plain });
            assert!(planted.rules() == rules && !oracle::solutions(&planted).is_empty());
            let given = make(Request { given: Some(7), ..plain });
            assert_eq!((given.rules(), given.queens().len(), given.conflict()), (rules, 7, None));
        }
    }
}
