//! A solve as a user asks for it, and its answer.

use serde::Serialize;
use web_time::Instant;

use super::{Decision, Nodes, Pick, Reason, construct, decide};
use crate::error::refuse_beside;
use crate::run::{draw_seed, new_seed};
use crate::{Base, Puzzle, Result, Run, Solution};

/// Which solution is wanted. By default it is whichever is quickest to find.
///
/// ```
/// let answer = ferz::solve::Request::default().answer(&"a1 h8".parse()?, &ferz::Run::new())?;
/// assert_eq!((answer.solution, answer.nodes), (None, 0));
/// assert!(answer.reason.unwrap().describe(8).ends_with("attack each other"));
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Request {
    /// The lexicographically first.
    pub first: bool,
    /// A random one, though not all are equally likely.
    pub random: bool,
    /// The same random one each time. It implies `random`.
    pub seed: Option<u64>,
    /// Give up in place of going past this many nodes, at the same point on any machine.
    pub node_limit: Option<u64>,
}

/// What a solve took, whether or not it came to an answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Spent {
    /// As in [`Answer::nodes`].
    pub nodes: u64,
    /// The time on the clock.
    pub seconds: f64,
}

/// The answer to a [`Request`]. All but its time is the same on any platform and any threads.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// `None` when it is proved that there is none.
    pub solution: Option<Solution>,
    /// Why there is none, unless only a search could show it.
    pub reason: Option<Reason>,
    /// The size of the board.
    pub size: u32,
    /// The queens that the exact search placed, and the squares that local search tried.
    pub nodes: u64,
    /// The time that it took.
    pub seconds: f64,
}

impl Request {
    /// Refuses options that do not go together.
    pub fn check(&self) -> Result<()> {
        let of_chance = [("random", self.random), ("seed", self.seed.is_some())];
        refuse_beside(("first", self.first), &of_chance)
    }

    /// Draws the seed of a random solution now, if none was given, so that it can be told to the user.
    pub fn draw_seed(&mut self) -> Option<u64> {
        draw_seed(&mut self.seed, self.random)
    }

    /// Solves. A run that is stopped gives an error, and never an answer with no solution.
    pub fn answer(&self, puzzle: &Puzzle, run: &Run) -> Result<Answer> {
        self.attempt(puzzle, run).0
    }

    /// The same, with what was spent, which a solve that gives up has too.
    pub fn attempt(&self, puzzle: &Puzzle, run: &Run) -> (Result<Answer>, Spent) {
        let (started, size) = (Instant::now(), puzzle.size());
        let mut nodes = Nodes { spent: 0, most: self.node_limit.unwrap_or(u64::MAX) };
        let decided = self.check().and_then(|()| decide(puzzle, self.pick(), &mut nodes, run));
        let (nodes, seconds) = (nodes.spent, started.elapsed().as_micros() as f64 / 1e6);
        let answer =
            |Decision { solution, reason }| Answer { solution, reason, size, nodes, seconds };
        (decided.map(answer), Spent { nodes, seconds })
    }

    /// The columns of the same solution with no memory spent on them, where a formula gives it.
    pub fn stream(&self, puzzle: &Puzzle) -> Option<impl ExactSizeIterator<Item = u32> + Clone> {
        construct(puzzle.size()).filter(|_| self.pick() == Pick::Any && puzzle.is_empty())
    }

    fn pick(&self) -> Pick {
        match self.seed.or_else(|| self.random.then(new_seed)) {
            Some(seed) => Pick::Random { seed },
            None if self.first => Pick::First,
            None => Pick::Any,
        }
    }
}

impl Answer {
    /// Its `status`, and its `solution` with columns from this base or else its `reason`.
    pub fn serialized(&self, base: Base) -> impl Serialize {
        #[derive(Serialize)]
        #[serde(tag = "status", rename_all = "lowercase")]
        enum Status<List> {
            Solved { solution: List },
            Impossible { reason: Option<String> },
        }
        match &self.solution {
            Some(solution) => Status::Solved { solution: solution.columns_from(base) },
            None => {
                Status::Impossible { reason: self.reason.as_ref().map(|it| it.describe(self.size)) }
            }
        }
    }
}
