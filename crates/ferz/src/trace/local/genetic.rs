//! A genetic algorithm: cross two fit boards, perhaps mutate the child, and let it replace the
//! least fit.
//!
//! Fitness, selection, crossover and mutation are Russell and Norvig's. The population is renewed a
//! child at a time and takes no copies, since whole generations of a small one soon become all alike.

use std::sync::Arc;

use serde::Serialize;

use super::LocalSearch;
use crate::trace::Birth;
use crate::{Event, Square};

/// It gives up after this many children in a row for each board, if none is the fittest yet.
const PATIENCE: u32 = 100;

/// A board of a genetic search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Individual {
    /// Its queens line by line, less those that are given.
    pub queens: Arc<[Square]>,
    /// The pairs of its queens, given or not, that do not attack each other.
    pub fitness: u64,
}

impl Serialize for Individual {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (&*self.queens, self.fitness).serialize(serializer)
    }
}

/// The boards of a genetic search. It is empty before the first step, and for other methods.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Population {
    /// A child takes the place of the one that it replaces.
    pub boards: Vec<Individual>,
    /// The latest child's two, either of which it may have replaced.
    pub parents: Vec<Individual>,
    /// The fitness of a solution.
    pub perfect: u64,
}

impl Population {
    pub(super) fn new(size: u32) -> Self {
        let perfect = u64::from(size) * u64::from(size.saturating_sub(1)) / 2;
        Self { perfect, ..Self::default() }
    }

    /// The place of the fittest board, the first on a tie.
    pub fn fittest(&self) -> usize {
        let places = (0..self.boards.len()).rev();
        places.max_by_key(|&it| self.boards[it].fitness).unwrap_or(0)
    }
}

impl LocalSearch {
    /// The board that stands is the first, and the rest are random.
    pub(super) fn populate(&mut self) -> Event {
        self.population.boards.push(self.individual());
        for _ in 1..self.settings.population {
            self.set_up();
            self.population.boards.push(self.individual());
        }
        self.stand_fittest();
        let boards = &self.population.boards;
        Event::Populate {
            boards: boards.iter().map(|it| it.queens.to_vec()).collect(),
            fitnesses: boards.iter().map(|it| it.fitness).collect(),
            pairs: self.pairs,
        }
    }

    pub(super) fn breed(&mut self) -> Event {
        if self.idle >= PATIENCE * self.settings.population {
            self.give_up();
            self.stand_fittest();
            return Event::Stuck { pairs: self.pairs };
        }
        let first = self.select(None);
        let parents = [first, self.select(Some(first))];
        let [left, right] = parents.map(|it| self.population.boards[it].clone());
        // Two queens attack each other, or the search would have ended, so there is a place to cut.
        let cut = 1 + self.random.below(left.queens.len() - 1);
        self.stand_all(&[&left.queens[..cut], &right.queens[cut..]].concat());
        let mutation = self.chance(self.settings.mutation).then(|| self.random_move()).flatten();
        let mutation = mutation.map(|(index, to)| [self.shift(index, to), to]);
        let child = self.individual();
        self.moves += 1;
        self.tally.placements += child.queens.len() as u64;
        self.tally.squares_tested += child.queens.len() as u64;
        let best = self.population.boards[self.population.fittest()].fitness;
        self.idle = if child.fitness > best { 0 } else { self.idle + 1 };
        self.population.parents = vec![left, right];
        Event::Child(Box::new(Birth {
            parents,
            cut: self.board.line(self.board.lines[cut]),
            mutation,
            queens: child.queens.to_vec(),
            fitness: child.fitness,
            pairs: self.pairs,
            replaces: self.admit(child),
        }))
    }

    fn individual(&self) -> Individual {
        Individual { queens: self.movers().into(), fitness: self.population.perfect - self.pairs }
    }

    fn stand_fittest(&mut self) {
        let fittest = self.population.boards[self.population.fittest()].clone();
        self.stand_all(&fittest.queens);
    }

    /// A parent other than the one that is taken, with a chance in proportion to its fitness.
    fn select(&mut self, taken: Option<usize>) -> usize {
        let boards = &self.population.boards;
        let mut others = (0..boards.len()).filter(|&it| Some(it) != taken);
        let mut ticket = self.random.below_u64(others.clone().map(|it| boards[it].fitness).sum());
        let winner = others.find(|&it| {
            let has_won = ticket < boards[it].fitness;
            ticket = ticket.saturating_sub(boards[it].fitness);
            has_won
        });
        // There is none where every fitness is 0.
        winner.unwrap_or(usize::from(taken == Some(0)))
    }

    /// Puts a child in the place of a random one of the least fit, unless it is a copy.
    fn admit(&mut self, child: Individual) -> Option<usize> {
        let boards = &mut self.population.boards;
        if boards.contains(&child) {
            return None;
        }
        let least = boards.iter().map(|it| it.fitness).min()?;
        let places: Vec<_> = (0..boards.len()).filter(|&it| boards[it].fitness == least).collect();
        let place = places[self.random.below(places.len())];
        boards[place] = child;
        Some(place)
    }
}
