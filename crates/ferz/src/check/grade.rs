//! What marking a program's output finds: as values, and in words.

use std::fmt;

use super::omission::Omission;
use super::totals::{Wrong, ending};
use crate::{Base, Solution};

/// Whether a program printed every solution, and if not, what it did. It prints as one line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade {
    /// How many solutions there are, or classes of them. `None` if no board told the size.
    pub expected: Option<u128>,
    /// How many different ones the program printed.
    pub found: u64,
    /// Its boards that are no solution of the puzzle.
    pub invalid: u64,
    /// Its solutions that it had printed before.
    pub repeats: u64,
    /// The places in its output that could not be read.
    pub unreadable: u64,
    /// The first solutions that it left out, up to [`Grade::NAMED`].
    pub missing: Vec<Solution>,
    /// What all those that it left out have in common, if that is plain.
    pub pattern: Option<Omission>,
    /// The size of the puzzle. `None` if no board told it.
    pub size: Option<u32>,
    /// Its first board that is no solution.
    pub first_wrong: Option<Wrong>,
}

impl Grade {
    /// How many missing solutions a grade names.
    pub const NAMED: usize = 10;

    /// Whether the output holds each solution once, and nothing that is wrong.
    pub fn is_complete(&self) -> bool {
        self.expected == Some(self.found.into())
            && self.invalid + self.repeats + self.unreadable == 0
    }

    /// The line that it prints as, with lists that count from this base.
    pub fn describe(&self, base: Base) -> String {
        let Self { found, invalid, repeats, unreadable, .. } = *self;
        let Some(expected) = self.expected else { return "incomplete - no board was read".into() };
        let ending = ending(self.size, self.first_wrong.as_ref());
        if self.is_complete() {
            return format!("complete - {found} of {expected} right{ending}");
        }
        let lacking = expected - u128::from(found);
        let mut line = format!(
            "{} - {found} of {expected} right, {invalid} invalid, {repeats} repeated, \
             {unreadable} unreadable, {lacking} missing",
            if lacking > 0 { "incomplete" } else { "faulty" }
        );
        line.extend(self.pattern.iter().map(|pattern| format!(" ({pattern})")));
        let shown = &self.missing[..self.missing.len().min(3)];
        for (solution, before) in shown.iter().zip([": ", ", ", ", "]) {
            line += &format!("{before}{:?}", solution.columns_from(base));
        }
        line + if lacking > shown.len() as u128 { ", ..." } else { "" } + &ending
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Base::Zero))
    }
}
