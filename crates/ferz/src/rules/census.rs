//! Counts, visits and draws all the solutions of a puzzle, in parts that threads share.

use std::fmt;

use parking_lot::Mutex;

use super::{Open, members, sweep};
use crate::board::Rules;
use crate::error::Poll;
use crate::search::{Cell, Outcome, Position, Random, Search};
use crate::threads::Control;
use crate::{Puzzle, Result, Run, Solution, Square, Stop};

/// Enough that one large part leaves few threads idle.
const PARTS: usize = 1000;

/// A count of up to this many steps is over before threads would have started.
const QUICK_STEPS: u64 = 5000;

/// A larger board can be counted only if much of it is closed, and that suits the search.
const MOST_SWEPT: u32 = 26;

/// The number of solutions, or of classes under rotation and reflection.
pub(crate) fn count(puzzle: &Puzzle, unique: bool, run: &Run) -> Result<u128> {
    if unique {
        puzzle.require_classes()?;
    }
    if crate::reason(puzzle, run)?.is_some() {
        return Ok(0);
    } else if unique {
        let classes = Mutex::new(0);
        Census::new(puzzle).visit(run, |it| {
            let is_least = it == it.canonical();
            *classes.lock() += u128::from(is_least);
        })?;
        return Ok(classes.into_inner());
    }
    run.poll()?;
    if let Some(count) = count_if_quick(puzzle) {
        return Ok(count);
    }
    let counter = RuledCounter::new(puzzle)?;
    let counts = counter.census.counts(run)?;
    Ok(counts.iter().enumerate().map(|(part, count)| counter.weight(part) * count).sum())
}

/// A count under other rules than the classic, for whoever deals out its units by hand. The sum
/// of their values is the answer. Another release may cut it into other units.
pub struct RuledCounter {
    census: Census,
    /// How many solutions each one stands for, by the column of its first queen.
    weights: Vec<u128>,
}

impl RuledCounter {
    /// Cuts a puzzle of up to 64 rows into a thousand units or more, if it has so many.
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        let size = puzzle.size();
        Rules::SIZE.admit(size.into())?;
        // A bare torus is the same from any column, and any bare board is the same in a mirror.
        let weight = |column: u32| match puzzle.rules() {
            _ if !puzzle.is_bare() => 1,
            Rules::Toroidal => u128::from(if column == 0 { size } else { 0 }),
            _ => u128::from(column < size / 2) + u128::from(column < size.div_ceil(2)),
        };
        let skipped = (0..size).filter(|&it| weight(it) == 0).map(|it| Square::new(0, it));
        let census = Census::new(&puzzle.clone().with_blocks(skipped)?);
        Ok(Self { census, weights: (0..size).map(weight).collect() })
    }

    /// How many units there are. They are numbered from 0.
    pub fn units(&self) -> usize {
        self.census.parts.len()
    }

    /// The value of one unit, worked out on the calling thread. Past the last unit it is 0.
    pub fn unit(&self, unit: usize, run: &Run) -> Result<u128> {
        if unit >= self.units() {
            return Ok(0);
        }
        Ok(self.weight(unit) * self.census.count_part(unit, &|| run.poll())?)
    }

    fn weight(&self, part: usize) -> u128 {
        self.census.parts[part].first().map_or(1, |first| self.weights[first.column])
    }
}

impl fmt::Debug for RuledCounter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RuledCounter").field("units", &self.units()).finish_non_exhaustive()
    }
}

fn count_if_quick(puzzle: &Puzzle) -> Option<u128> {
    let (mut search, mut steps) = (Search::new(Open::of(puzzle), Random::new(0)), QUICK_STEPS);
    search.start(&[]);
    let mut count = 0;
    loop {
        match search.advance(&mut steps) {
            Outcome::Found => count += 1,
            Outcome::Exhausted => return Some(count),
            Outcome::Paused => return None,
        }
    }
}

/// A puzzle cut by the queens of its first rows.
pub(crate) struct Census {
    rules: Rules,
    search: Search<Open>,
    parts: Vec<Vec<Cell>>,
}

impl Census {
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut search = Search::new(Open::of(puzzle), Random::new(0));
        let mut parts = vec![Vec::new()];
        for row in 0..puzzle.size() as usize {
            if parts.len() >= PARTS {
                break;
            }
            for part in std::mem::take(&mut parts) {
                search.assume(&part);
                let columns = members(search.position().rows()[row]);
                parts.extend(columns.map(|column| [&part[..], &[Cell { row, column }]].concat()));
            }
        }
        Self { rules: puzzle.rules(), search, parts }
    }

    /// The number of solutions in each part.
    pub fn counts(&self, run: &Run) -> Result<Vec<u128>> {
        let counts = Mutex::new(vec![0; self.parts.len()]);
        self.for_each_part(run, |part, poll| {
            let count = self.count_part(part, poll)?;
            counts.lock()[part] = count;
            Ok(())
        })?;
        Ok(counts.into_inner())
    }

    /// Shows every solution, in no useful order.
    pub fn visit(&self, run: &Run, visit: impl Fn(Solution) + Sync) -> Result<()> {
        self.for_each_part(run, |part, poll| {
            self.start(part).for_each(poll, |it| visit(solution(it)))
        })
    }

    /// The solutions with these numbers, where the parts have these [counts](Self::counts).
    pub fn at(&self, numbers: &[u128], counts: &[u128], run: &Run) -> Result<Vec<Solution>> {
        let mut wanted: Vec<_> = numbers.iter().copied().zip(0usize..).collect();
        wanted.sort_unstable();
        let found = Mutex::new(Vec::new());
        self.for_each_part(run, |part, poll| {
            let mut number: u128 = counts[..part].iter().sum();
            let [start, end] = [number, number + counts[part]]
                .map(|bound| wanted.partition_point(|it| it.0 < bound));
            let (mut search, mut wanted) = (self.start(part), &wanted[start..end]);
            while !wanted.is_empty() && search.pursue(u64::MAX, poll)? == Outcome::Found {
                let (here, later) = wanted.split_at(wanted.partition_point(|it| it.0 == number));
                here.iter().for_each(|it| found.lock().push((it.1, solution(search.choices()))));
                (wanted, number) = (later, number + 1);
            }
            Ok(())
        })?;
        let mut found = found.into_inner();
        found.sort_unstable_by_key(|it| it.0);
        Ok(found.into_iter().map(|it| it.1).collect())
    }

    fn start(&self, part: usize) -> Search<Open> {
        let mut search = self.search.clone();
        search.start(&self.parts[part]);
        search
    }

    fn count_part(&self, part: usize, poll: Poll) -> Result<u128, Stop> {
        let (mut search, mut count) = (self.start(part), 0);
        let (size, position) = (search.position().size(), search.position());
        let rows = &position.rows()[self.parts[part].len()..];
        let is_swept = (1..=MOST_SWEPT as usize).contains(&size);
        match self.rules {
            Rules::Toroidal if is_swept => sweep::count::<true>(rows, size, poll),
            Rules::Superqueens if is_swept => sweep::count::<false>(rows, size, poll),
            _ => search.for_each(poll, |_| count += 1).map(|()| count),
        }
    }

    fn for_each_part(
        &self,
        run: &Run,
        task: impl Fn(usize, Poll) -> Result<(), Stop> + Sync,
    ) -> Result<()> {
        let parts = self.parts.len();
        run.report(|progress| (progress.done, progress.total) = (0, Some(parts as u64)));
        let control = Control { threads: run.threads().min(parts), poll: &|| run.poll() };
        Ok(control.for_each(0..parts, <()>::default, |(), part, poll| {
            task(part, poll).map(|()| run.report(|progress| progress.done += 1))
        })?)
    }
}

fn solution(choices: &[usize]) -> Solution {
    Solution::trusted(choices.iter().map(|&it| it as u32).collect())
}
