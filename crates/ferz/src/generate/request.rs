//! Puzzles as a user asks for them.

use super::{Family, Generator};
use crate::error::refuse;
use crate::rules::Level;
use crate::run::{draw_seed, new_seed};
use crate::{Error, Result, Rules};

/// The options of a [`Generator`]. Exactly one of the first four names its [`Family`],
/// unless the rules are those of regions.
///
/// ```
/// let request = ferz::generate::Request { one_solution: true, ..Default::default() };
/// let puzzle = request.answer(8)?.puzzle(0, &ferz::Run::new())?;
/// assert_eq!(ferz::count(&puzzle)?, 1);
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Request {
    /// Give this many queens.
    pub given: Option<u64>,
    /// Block this many squares.
    pub blocked: Option<u64>,
    /// Exclude this many diagonals.
    pub excluded: Option<u64>,
    /// Go on from that number of queens, squares or diagonals to this one, in a [sweep](Self::sweep).
    pub up_to: Option<u64>,
    /// Give queens that leave exactly one solution.
    pub one_solution: bool,
    /// Plant a solution in each puzzle.
    pub solvable: bool,
    /// The rules of the puzzles.
    pub rules: Rules,
    /// How hard a region puzzle is. By default medium.
    pub level: Option<Level>,
    /// By default a new one is drawn.
    pub seed: Option<u64>,
}

impl Request {
    /// Draws the seed now, if none was given, so that it can be told to the user.
    pub fn draw_seed(&mut self) -> Option<u64> {
        draw_seed(&mut self.seed, true)
    }

    /// A series for each number from the family's own [`up_to`](Self::up_to) the last, with one seed.
    /// It is refused at once if any of them would be.
    pub fn sweep(&self, size: u32) -> Result<impl Iterator<Item = Generator> + use<>> {
        let Self { given, blocked, excluded, .. } = *self;
        let first = given.or(blocked).or(excluded).unwrap_or(0);
        let last = self.up_to.unwrap_or(first);
        if last < first {
            return Err(Error::invalid(format!("a sweep goes up; give {last}..{first}")));
        }
        let rest = Self { seed: Some(self.seed.unwrap_or_else(new_seed)), ..*self };
        let with = move |number| {
            let [given, blocked, excluded] =
                [given, blocked, excluded].map(|it| it.map(|_| number));
            Self { given, blocked, excluded, ..rest }.answer(size)
        };
        // What has room for the last has room for all.
        with(last)?;
        Ok((first..=last).flat_map(with))
    }

    /// The series of such puzzles on a board of this size.
    pub fn answer(&self, size: u32) -> Result<Generator> {
        let has_regions = self.rules == Rules::Regions;
        let counts =
            [("given", self.given), ("blocked", self.blocked), ("excluded", self.excluded)];
        let regions = |applies: bool| applies.then(|| "rules regions".to_owned());
        refuse(
            &counts.map(|it| (it.0, it.1.is_some())),
            "cannot be used with",
            regions(has_regions),
        )?;
        refuse(&[("level", self.level.is_some())], "needs", regions(!has_regions))?;
        let family = match (self.given, self.blocked, self.excluded, self.one_solution) {
            _ if has_regions => Family::Regions(self.level.unwrap_or(Level::Medium)),
            (Some(count), None, None, false) => Family::Given(count),
            (None, Some(count), None, false) => Family::Blocked(count),
            (None, None, Some(count), false) => Family::Excluded(count),
            (None, None, None, true) => Family::OneSolution,
            _ => {
                return Err(Error::invalid(
                    "give exactly one of given, blocked, excluded and one_solution",
                ));
            }
        };
        let generator = Generator::new(size, family, self.seed.unwrap_or_else(new_seed))?;
        let generator = generator.with_rules(self.rules)?;
        if self.solvable { generator.solvable() } else { Ok(generator) }
    }
}
