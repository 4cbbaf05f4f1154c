//! A hint with its reason, for a player who crosses out squares as well as placing queens.

use super::explain::deduce;
use super::{Hint, Pick, Step, hint, solve_with};
use crate::{Error, Puzzle, Result, Run, Square, Stop};

/// What [`advise`] tells a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The crosses leave no solution, and without them there is one with a queen here.
    Uncross(Square),
    /// Nothing is wrong so far, and this is the easiest deduction.
    Step(Step),
    /// A queen is wrong, or the game is over, or deduction stalls.
    Hint(Hint),
}

/// As [`hint`], but a wrong cross is pointed out next after a wrong queen, and where nothing is
/// wrong it gives a deduction. Once the run's time is up, it stops looking for one.
///
/// ```
/// use ferz::solve::{Advice, advise};
///
/// let puzzle = "AAAABB/ACDABB/CCDDDB/CBBBBB/CEEBEF/CCEEEF".parse()?;
/// let queen = ferz::solve(&puzzle)?.unwrap().queens().next().unwrap();
/// assert_eq!(advise(&puzzle, &[], &[queen], &ferz::Run::new())?, Advice::Uncross(queen));
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn advise(puzzle: &Puzzle, placed: &[Square], crosses: &[Square], run: &Run) -> Result<Advice> {
    let told = hint(puzzle, placed)?;
    let Hint::Place(_) = told else { return Ok(Advice::Hint(told)) };
    let standing = puzzle.clone().with_queens(placed.iter().copied())?;
    let crosses: Vec<_> = crosses.iter().filter(|it| !standing.queens().contains(it)).collect();
    let crossed = standing.clone().with_blocks(crosses.iter().copied().copied())?;
    let told = hint(&crossed, &[])?;
    if told == Hint::Impossible {
        let solution = solve_with(&standing, Pick::Any, run)?.expect("a queen can be placed");
        let wrong = solution.queens().find(|it| crosses.contains(&it));
        return Ok(Advice::Uncross(wrong.expect("every solution has a crossed square")));
    }
    let step = match deduce(&crossed, 1, run) {
        Err(Error::Stopped(Stop::TimeLimit)) => None,
        steps => steps?.pop(),
    };
    Ok(step.map_or(Advice::Hint(told), Advice::Step))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{Solution, oracle};

    proptest! {
        #![proptest_config(oracle::seeded(400))]

        #[test]
        fn following_the_advice_mends_every_mistake_and_then_solves(
            puzzle in prop_oneof![oracle::puzzles(8), oracle::ruled_puzzles()],
            moves in prop::collection::vec((0..64_u32, 0..64_u32), 0..12),
        ) {
            let size = puzzle.size();
            prop_assume!(size > 0);
            let mut placed: Vec<_> = moves.iter().map(|it| Square::new(it.0 % size, it.1 % size)).collect();
            let mut crosses = placed.split_off(placed.len() / 4);
            let all = oracle::solutions(&puzzle);
            loop {
                let holds = |it: &Solution, square: &Square| it[square.row as usize] == square.column;
                let standing = |square: &Square| placed.contains(square) || puzzle.queens().contains(square);
                let kept: Vec<_> = all.iter().filter(|it| placed.iter().all(|queen| holds(it, queen))).collect();
                let left: Vec<_> = kept.iter().filter(|it| crosses.iter().all(|at| standing(at) || !holds(it, at))).collect();
                match advise(&puzzle, &placed, &crosses, &Run::new()).unwrap() {
                    Advice::Hint(Hint::Impossible) => break assert!(all.is_empty()),
                    Advice::Hint(Hint::Solved) => break assert_eq!(kept.len(), 1),
                    Advice::Hint(Hint::Unknown) => panic!("a small board is never too hard"),
                    Advice::Hint(Hint::Remove { queens, .. }) => {
                        prop_assert!(kept.is_empty());
                        placed.retain(|it| *it != queens[0]);
                    }
                    Advice::Hint(Hint::Place(queen)) => {
                        prop_assert!(left.iter().any(|it| holds(it, &queen)) && !standing(&queen));
                        placed.push(queen);
                    }
                    Advice::Uncross(cross) => {
                        prop_assert!(left.is_empty() && kept.iter().any(|it| holds(it, &cross)));
                        crosses.retain(|it| *it != cross);
                    }
                    Advice::Step(Step { place, cross, .. }) => {
                        prop_assert!(!left.is_empty() && place.len() + cross.len() > 0);
                        for it in left {
                            prop_assert!(place.iter().all(|at| holds(it, at)) && !cross.iter().any(|at| holds(it, at)));
                        }
                        placed.extend(place);
                        crosses.extend(cross);
                    }
                }
            }
        }
    }
}
