//! The steps that a person would take, in plain sentences.

use serde::Serialize;

use super::{Pick, solve_with};
use crate::error::Limit;
use crate::rules::{Deduction, Grid, Grounds, Level, Sets};
use crate::search::Cell;
use crate::{Puzzle, Result, Rules, Run, Square};

const SIZE: Limit = Limit {
    what: "the size of a board to explain",
    advice: "a larger one can still be solved",
    ..Rules::SIZE
};

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// Its number, from 1.
    pub step: usize,
    /// How hard it is to see.
    pub level: Level,
    /// The queen that it places, if any.
    pub place: Vec<Square>,
    /// The squares that it rules out.
    pub cross: Vec<Square>,
    /// One sentence, which names squares as in chess, and rows by their ranks.
    pub why: String,
    /// What the sentence says, unless the given queens conflict.
    #[serde(skip)]
    pub grounds: Option<Grounds>,
}

/// What [`explain`] gives.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// Each is the easiest that there was.
    pub steps: Vec<Step>,
    /// That of the hardest step, or `None` if deduction stalls.
    pub level: Option<Level>,
    /// If it stalls, a sentence that says so, and whether there are no solutions, one or several.
    pub stall: Option<String>,
}

impl Explanation {
    /// `easy`, `medium` or `hard`, or `search` if deduction stalls.
    pub fn level_name(&self) -> String {
        self.level.map_or("search".to_owned(), |it| it.to_string())
    }
}

/// Deduces the solution of a puzzle of up to 64 rows under any rules, or that it has none.
///
/// ```
/// let puzzle = "AAAABB/ACDABB/CCDDDB/CBBBBB/CEEBEF/CCEEEF".parse()?;
/// let explanation = ferz::solve::explain(&puzzle, &ferz::Run::new())?;
/// assert_eq!(explanation.steps.iter().flat_map(|it| &it.place).count(), 6);
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn explain(puzzle: &Puzzle, run: &Run) -> Result<Explanation> {
    SIZE.admit(puzzle.size().into())?;
    if let Some(conflict) = puzzle.conflict() {
        let why =
            sentence(format!("{}, so there is no solution", conflict.describe(puzzle.size())));
        let (place, cross) = Default::default();
        let step = Step { step: 1, level: Level::Easy, place, cross, why, grounds: None };
        return Ok(Explanation { steps: vec![step], level: Some(Level::Easy), stall: None });
    }
    let steps = deduce(puzzle, usize::MAX, run)?;
    let placed = puzzle.queens().len() + steps.iter().map(|it| it.place.len()).sum::<usize>();
    let is_refuted = steps.iter().flat_map(|it| &it.grounds).any(Grounds::is_dead_end);
    if is_refuted || placed == puzzle.size() as usize {
        let level = steps.iter().map(|it| it.level).max().or(Some(Level::Easy));
        return Ok(Explanation { steps, level, stall: None });
    }
    let stall = format!("Deduction stalls here: {}.", search(puzzle, run)?);
    Ok(Explanation { steps, level: None, stall: Some(stall) })
}

/// Up to `most` steps on a puzzle whose queens do not conflict. A dead end is the last.
pub(super) fn deduce(puzzle: &Puzzle, most: usize, run: &Run) -> Result<Vec<Step>> {
    let grid = Grid::of(puzzle);
    let (mut board, mut steps, mut is_refuted) = (Deduction::new(&grid), Vec::new(), false);
    puzzle.queens().iter().for_each(|&queen| board.place(Cell::of(queen)));
    while !is_refuted && steps.len() < most {
        let before = board.open.clone();
        let Some(grounds) = board.step(Level::Hard, &|| run.poll())? else { break };
        let place = if let Grounds::Single { queen, .. } = grounds { vec![queen] } else { vec![] };
        let closed = |it: &Square| {
            (before[it.row as usize] ^ board.open[it.row as usize]) >> it.column & 1 == 1
        };
        let cross: Vec<_> =
            puzzle.squares().filter(|it| closed(it) && !place.contains(it)).collect();
        is_refuted = grounds.is_dead_end();
        let (level, why) = (grounds.level(), sentence(Words(puzzle).step(&grounds, &cross)));
        steps.push(Step {
            step: steps.len() + 1,
            level,
            place,
            cross,
            why,
            grounds: Some(grounds),
        });
    }
    Ok(steps)
}

fn search(puzzle: &Puzzle, run: &Run) -> Result<&'static str> {
    let Some(solution) = solve_with(puzzle, Pick::Any, run)? else {
        return Ok("only a search shows that there is no solution");
    };
    for queen in solution.queens() {
        if solve_with(&puzzle.clone().with_blocks([queen])?, Pick::Any, run)?.is_some() {
            return Ok("there are several solutions");
        }
    }
    Ok("there is one solution, which takes a search")
}

fn sentence(mut text: String) -> String {
    text[..1].make_ascii_uppercase();
    text + "."
}

/// Names the parts of a puzzle as its picture does.
struct Words<'a>(&'a Puzzle);

impl Words<'_> {
    /// The most squares that a sentence names.
    const NAMED: usize = 12;

    fn step(&self, grounds: &Grounds, cross: &[Square]) -> String {
        let crossed = self.squares(cross);
        match grounds {
            Grounds::Single { sets, queen } => {
                let (set, queen) = (self.sets(sets), self.squares(&[*queen]));
                format!("{set} has only {queen} left, so its queen goes there")
            }
            Grounds::Everywhere { sets } => {
                format!("wherever the queen of {} goes, it rules out {crossed}", self.sets(sets))
            }
            Grounds::Confined { sets, within } => {
                let (sets, within) = (self.sets(sets), self.sets(within));
                format!("the queens of {sets} fill {within}, which rules out {crossed}")
            }
            Grounds::Leads { queen, forced, end } => {
                let chain = format!("force {}, and then ", self.squares(forced));
                let chain = if forced.is_empty() { "" } else { &chain };
                let (queen, end) = (self.squares(&[*queen]), self.dead_end(end));
                format!("a queen on {queen} would {chain}leave {end}, so none goes there")
            }
            Grounds::Empty { .. } | Grounds::Crowded { .. } => {
                format!("that leaves {}, so there is no solution", self.dead_end(grounds))
            }
        }
    }

    fn dead_end(&self, grounds: &Grounds) -> String {
        match grounds {
            Grounds::Empty { sets } => format!("{} no square", self.sets(sets)),
            Grounds::Crowded { sets, within } => {
                format!("{} only {}", self.sets(sets), self.sets(within))
            }
            _ => unreachable!("only these are dead ends"),
        }
    }

    fn squares(&self, squares: &[Square]) -> String {
        let mut names: Vec<_> = squares.iter().map(|it| it.chess_name(self.0.size())).collect();
        if names.len() > Self::NAMED {
            let more = names.split_off(Self::NAMED - 1).len();
            names.push(format!("{more} more"));
        }
        listed(&names)
    }

    fn sets(&self, sets: &Sets) -> String {
        let name = |index: usize| match (sets.kind, self.0.regions()) {
            (0, _) => (self.0.size() - index as u32).to_string(),
            (2, Some(regions)) => regions.names()[index].clone(),
            _ => Square::file_name(index as u32),
        };
        let mut names: Vec<_> = sets.numbers().into_iter().map(name).collect();
        if sets.kind == 0 {
            names.reverse();
        }
        let plural = if names.len() == 1 { "" } else { "s" };
        format!("{}{plural} {}", sets.kind(), listed(&names))
    }
}

fn listed(names: &[String]) -> String {
    match names {
        [some @ .., last] if !some.is_empty() => format!("{} and {last}", some.join(", ")),
        _ => names.concat(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::oracle;

    proptest! {
        #![proptest_config(oracle::seeded(400))]

        #[test]
        fn no_step_goes_against_any_solution(
            puzzle in prop_oneof![oracle::puzzles(8), oracle::ruled_puzzles()],
        ) {
            let (all, found) = (oracle::solutions(&puzzle), explain(&puzzle, &Run::new()).unwrap());
            for (step, solution) in found.steps.iter().flat_map(|step| all.iter().map(move |it| (step, it))) {
                let holds = |it: &Square| solution[it.row as usize] == it.column;
                prop_assert!(step.place.iter().all(holds) && !step.cross.iter().any(holds), "{}", step.why);
            }
            let says_none = found.steps.last().is_some_and(|it| it.why.ends_with("no solution."));
            match found.stall {
                Some(stall) => prop_assert_eq!(stall.contains("several"), all.len() > 1),
                None => prop_assert_eq!(all.len(), usize::from(!says_none)),
            }
        }
    }
}
