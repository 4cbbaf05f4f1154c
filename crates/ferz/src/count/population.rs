//! Exactly uniform draws from the solutions of a puzzle, by way of their count.
//!
//! A count is a sum of sums: units, the steps of each, and the cells of each step's tables. So it
//! numbers the solutions, and a random number leads to one of them. The value of every step is kept
//! from one whole count, and only the steps that a draw falls in are worked out again.
//!
//! On an empty board, the count leaves out the terms that symmetry repeats and weighs the others
//! more. A class of solutions then holds as many numbers as it has members, so a random symmetry of
//! the solution that was drawn is uniform.

use std::collections::BTreeMap;

use parking_lot::Mutex;

use super::counter::Counter;
use super::cpu::{Draw, Draws, part_values, solutions_at};
use crate::plan::{Plan, Work};
use crate::search::Random;
use crate::{Puzzle, Result, Run, Solution, Symmetry};

/// The solutions of a puzzle, counted and ready to be drawn from.
pub(crate) struct Population {
    counter: Counter,
    /// For each unit, the value of each of its parts.
    values: BTreeMap<u64, Vec<u128>>,
    /// Lets a test show that it would notice a wrong weight.
    #[cfg(test)]
    tamper: fn(&mut Work),
}

impl Population {
    pub fn new(puzzle: &Puzzle, run: &Run) -> Result<Self> {
        Self::uncounted(Plan::new(puzzle)?.without_fans()?).counted(run)
    }

    fn uncounted(plan: Plan) -> Self {
        Self {
            counter: Counter::new(plan),
            values: BTreeMap::new(),
            #[cfg(test)]
            tamper: |_| {},
        }
    }

    fn counted(self, run: &Run) -> Result<Self> {
        let (units, values) = (self.counter.plan().units(), Mutex::new(BTreeMap::new()));
        let threads = self.counter.threads(units, 0, run)?;
        run.report(|progress| (progress.done, progress.total) = (0, Some(units)));
        self.counter.deal_out(0..units, threads, run, |_, unit, poll| {
            let parts = part_values(&self.work(unit)?, threads.memory_each, poll)?;
            values.lock().insert(unit, parts);
            run.report(|progress| progress.done += 1);
            Ok(())
        })?;
        Ok(Self { values: values.into_inner(), ..self })
    }

    fn work(&self, unit: u64) -> Result<Work<'_>> {
        let work = self.counter.plan().work(unit);
        #[cfg(test)]
        let work = work.map(|mut work| ((self.tamper)(&mut work), work).1);
        work
    }

    /// The number of solutions.
    pub fn total(&self) -> u128 {
        self.values.values().flatten().sum()
    }

    /// This many solutions, each drawn afresh. There must be at least one to draw.
    pub fn draw(&self, count: usize, random: &mut Random, run: &Run) -> Result<Vec<Solution>> {
        let total = self.total();
        let symmetries = if self.counter.plan().puzzle().is_empty() { 8 } else { 1 };
        let mut choose = |_| (below(total, random), below(symmetries, random) as usize);
        let (positions, symmetries): (Vec<_>, Vec<_>) = (0..count).map(&mut choose).unzip();
        let drawn = self.at(positions, run)?.into_iter().zip(symmetries);
        Ok(drawn.map(|(solution, index)| solution.transformed(Symmetry::ALL[index])).collect())
    }

    /// The solutions with these numbers.
    fn at(&self, positions: Vec<u128>, run: &Run) -> Result<Vec<Solution>> {
        let draw = |(slot, position)| Draw { position, slot };
        let mut sorted: Vec<_> = positions.into_iter().enumerate().map(draw).collect();
        sorted.sort_unstable();
        let mut rest = Draws::new(&sorted);
        let by_unit = self.values.iter().map(|(&unit, it)| (unit, rest.take(it.iter().sum())));
        let by_unit: BTreeMap<_, _> = by_unit.filter(|(_, draws)| !draws.is_empty()).collect();
        let threads = self.counter.threads(by_unit.len() as u64, 0, run)?;
        let found = Mutex::new(Vec::with_capacity(sorted.len()));
        self.counter.deal_out(by_unit.keys().copied(), threads, run, |_, unit, poll| {
            let more = solutions_at(&self.work(unit)?, &self.values[&unit], by_unit[&unit], poll)?;
            found.lock().extend(more);
            Ok(())
        })?;
        let mut found = found.into_inner();
        assert_eq!(found.len(), sorted.len(), "a unit has the same value each time");
        found.sort_unstable_by_key(|&(slot, _)| slot);
        Ok(found.into_iter().map(|(_, solution)| solution).collect())
    }
}

/// A number below `bound`, with no bias at all: one that is too large is drawn again.
pub(crate) fn below(bound: u128, random: &mut Random) -> u128 {
    loop {
        let bits = u128::from(random.any()) << 64 | u128::from(random.any());
        let number = bits.unbounded_shr((bound - 1).leading_zeros());
        if number < bound {
            return number;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::plan::Cut;
    use crate::{Square, oracle};

    const ROUTES: [Cut; 2] = [Cut::Join, Cut::Search { depth: 2 }];

    fn population(puzzle: &Puzzle, route: Cut, tamper: fn(&mut Work)) -> Population {
        let plan = Plan::by_cut(puzzle, false, route).unwrap();
        Population { tamper, ..Population::uncounted(plan) }.counted(&Run::new()).unwrap()
    }

    fn everyone(puzzle: &Puzzle, route: Cut) -> Vec<Solution> {
        let all = population(puzzle, route, |_| {});
        all.at((0..all.total()).collect(), &Run::new()).unwrap()
    }

    fn skew(puzzle: &Puzzle, route: Cut, tamper: fn(&mut Work)) -> f64 {
        let all = oracle::solutions(puzzle);
        let random = &mut Random::new(1848);
        let drawn = population(puzzle, route, tamper).draw(100 * all.len(), random, &Run::new());
        crate::skew::skew(&all, &drawn.unwrap())
    }

    proptest! {
        #![proptest_config(oracle::seeded(150))]

        #[test]
        fn each_solution_of_a_puzzle_has_one_number(puzzle in oracle::puzzles(10)) {
            prop_assume!(puzzle.size() > 1 && !puzzle.is_empty());
            for route in ROUTES {
                let mut numbered = everyone(&puzzle, route);
                numbered.sort();
                prop_assert_eq!(numbered, oracle::solutions(&puzzle));
            }
        }
    }

    #[test]
    fn each_class_of_an_empty_board_has_as_many_numbers_as_members() {
        let classes = |solutions: Vec<Solution>| {
            let mut classes: Vec<_> = solutions.iter().map(Solution::canonical).collect();
            classes.sort();
            classes
        };
        for puzzle in (2..=12).map(|size| Puzzle::new(size).unwrap()) {
            let listed = crate::solutions(&puzzle).unwrap().collect();
            assert!(classes(everyone(&puzzle, Cut::Join)) == classes(listed), "{puzzle:?}");
        }
    }

    #[test]
    fn every_solution_is_drawn_as_often_as_chance_has_it() {
        for empty in (7..=10).map(|size| Puzzle::new(size).unwrap()) {
            let blocked = empty.clone().with_blocks([Square::new(0, 2), Square::new(3, 3)]);
            let given = empty.clone().with_queens([Square::new(1, 0)]);
            for puzzle in [empty, blocked.unwrap(), given.unwrap()] {
                for route in ROUTES {
                    let skew = skew(&puzzle, route, |_| {});
                    assert!(skew.abs() < 3.5, "{skew} for {puzzle:?} by {route:?}");
                }
            }
        }
    }

    #[test]
    fn a_broken_weight_of_any_symmetry_would_be_noticed() {
        let rows: fn(&mut Work) = |work| {
            let Work::Join { terms, .. } = work else { return };
            terms.steps.iter_mut().for_each(|it| it.weight = 1);
        };
        let mirror: fn(&mut Work) = |work| {
            let Work::Join { terms, .. } = work else { return };
            terms.columns[0].iter_mut().for_each(|it| it.weight = 1);
        };
        let transpose: fn(&mut Work) = |work| {
            let Work::Join { terms, .. } = work else { return };
            terms.columns[0].iter_mut().for_each(|it| it.tied = true);
        };
        for (size, tamper) in [(9, rows), (10, rows), (9, mirror), (9, transpose), (10, transpose)]
        {
            let skew = skew(&Puzzle::new(size).unwrap(), Cut::Join, tamper);
            assert!(skew > 10.0, "{skew} at size {size}");
        }
    }
}
