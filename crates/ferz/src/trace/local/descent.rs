//! The two local searches that never make the board worse.
//!
//! Hill climbing weighs every move of every queen. Min-conflicts (Minton, Johnston, Philips and
//! Laird, 1992) weighs only those of one attacked queen. Both break ties at random.

use std::ops::Range;

use super::{LocalSearch, Next};
use crate::{Event, Method, Square};

/// Min-conflicts is stuck after this many moves in a row that gain nothing.
const MIN_CONFLICTS_SIDEWAYS: u32 = 100;
const MIN_CONFLICTS_STARTS: u64 = 10;

/// A queen, by its place among the movers, and where it could go.
#[derive(Clone, Copy)]
struct Candidate {
    index: usize,
    to: Square,
    /// How many attacking pairs the move would end, less those it would make.
    gain: u32,
}

impl LocalSearch {
    pub(super) fn descend(&mut self) -> Event {
        let is_climbing = self.method == Method::HillClimbing;
        let (found, most_idle) = match is_climbing {
            true => (self.best_move(0..self.movers().len()), self.settings.sideways),
            false => (self.some_repair(), MIN_CONFLICTS_SIDEWAYS),
        };
        let is_allowed = |it: &Candidate| it.gain > 0 || self.idle < most_idle;
        let Some(Candidate { index, to, gain }) = found.filter(is_allowed) else {
            self.give_up();
            if !is_climbing && self.tally.dead_ends < MIN_CONFLICTS_STARTS {
                self.next = Next::Start;
            }
            return Event::Stuck { pairs: self.pairs };
        };
        let from = self.movers()[index];
        let attackers = [self.attackers(from, from), self.attackers(from, to)];
        self.make_move(index, to);
        self.idle = if gain == 0 { self.idle + 1 } else { 0 };
        let pairs = self.pairs;
        if is_climbing {
            Event::Climb { from, to, gain, pairs }
        } else {
            Event::Repair { from, to, attackers, pairs }
        }
    }

    /// The best move of a random attacked queen, among those that have a square no worse.
    fn some_repair(&mut self) -> Option<Candidate> {
        let movers = self.movers();
        let is_attacked = |&it: &usize| self.attackers(movers[it], movers[it]) > 0;
        let mut attacked: Vec<_> = (0..movers.len()).filter(is_attacked).collect();
        while !attacked.is_empty() {
            let index = attacked.swap_remove(self.random.below(attacked.len()));
            if let Some(found) = self.best_move(index..index + 1) {
                return Some(found);
            }
        }
        None
    }

    /// One of the best moves of these queens, unless every move would make the board worse.
    fn best_move(&mut self, movers: Range<usize>) -> Option<Candidate> {
        let (mut best, mut ties): (Option<Candidate>, usize) = (None, 0);
        for index in movers {
            let queen = self.movers()[index];
            let (line, now) = (self.board.lines[index], self.attackers(queen, queen));
            for to in self.board.open_squares(line).filter(|&it| it != queen) {
                self.tally.squares_tested += 1;
                let best_gain = best.map_or(0, |it| it.gain);
                let gain = now.checked_sub(self.attackers(queen, to));
                let Some(gain) = gain.filter(|&it| it >= best_gain) else { continue };
                // The kth of equals replaces the one held with chance 1/k, which is fair to all.
                ties = if gain > best_gain { 1 } else { ties + 1 };
                if self.random.below(ties) == 0 {
                    best = Some(Candidate { index, to, gain });
                }
            }
        }
        best
    }
}
