//! The verdicts on the boards of one file, added up.

use std::fmt;

use ferz::Verdict;
use serde::Serialize;

#[derive(Default, Serialize)]
pub struct Totals {
    pub boards: u64,
    valid: u64,
    incomplete: u64,
    invalid: u64,
    repeats: u64,
    pub unreadable: u64,
}

impl Totals {
    pub fn add(&mut self, verdict: Verdict, is_repeat: bool) {
        self.boards += 1;
        self.repeats += u64::from(is_repeat);
        match verdict {
            Verdict::Valid => self.valid += 1,
            Verdict::Incomplete => self.incomplete += 1,
            Verdict::Invalid => self.invalid += 1,
        }
    }

    pub fn is_sound(&self) -> bool {
        self.verdict() == Verdict::Valid
    }

    /// The verdict on the whole file.
    pub fn verdict(&self) -> Verdict {
        match (self.invalid + self.repeats + self.unreadable, self.incomplete) {
            (0, 0) => Verdict::Valid,
            (0, _) => Verdict::Incomplete,
            _ => Verdict::Invalid,
        }
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { boards, valid, incomplete, invalid, repeats, unreadable } = *self;
        let plural = if boards == 1 { "" } else { "s" };
        write!(
            f,
            "{boards} board{plural}: {valid} valid, {incomplete} incomplete, {invalid} invalid, {repeats} repeated"
        )?;
        if unreadable > 0 { write!(f, ", {unreadable} unreadable") } else { Ok(()) }
    }
}
