//! The verdicts on the boards of one file, added up, and the size that several files share.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use crate::check::Attack;
use crate::{Board, Error, Report, Result, Verdict};

/// A board that is no solution, and the first thing that is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Wrong {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// The board as a list from 0, if it is small and has no two queens in a row.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Vec<Option<u32>>>,
    /// Its first attacking pair, if it has one, as two squares.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attack: Option<[crate::Square; 2]>,
    /// That pair or another fault, in words.
    pub why: String,
}

impl Wrong {
    /// The largest board that is spelled out.
    const SHOWN: u32 = 20;

    /// `judged` is an error for a board of the wrong size.
    pub(super) fn new(board: &Board, judged: &Result<Report>) -> Self {
        let (size, queens) = (board.placement.size(), board.placement.queens());
        let column = |row| queens.iter().find(|it| it.row == row).map(|it| it.column);
        let is_list = size <= Self::SHOWN && queens.windows(2).all(|it| it[0].row != it[1].row);
        let attack = judged.as_ref().ok().and_then(|it| it.attacks.first());
        let why = match (attack, judged) {
            (Some(attack), Ok(report)) => attack.describe(report.rules),
            (None, Ok(report)) => {
                report.to_string().split_once(" - ").map_or_else(String::new, |it| it.1.to_owned())
            }
            (_, Err(_)) => format!("it has size {size}"),
        };
        let attack = attack.map(|&Attack { first, second }| [first, second]);
        Self {
            line: board.line,
            board: is_list.then(|| (0..size).map(column).collect()),
            attack,
            why,
        }
    }
}

impl fmt::Display for Wrong {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        if let Some(board) = &self.board {
            let entries: Vec<_> =
                board.iter().map(|it| it.map_or("null".into(), |it| it.to_string())).collect();
            write!(f, ", [{}]", entries.join(", "))?;
        }
        write!(f, ": {}", self.why)
    }
}

/// How a file's line ends: with its size, and its first wrong board.
pub(super) fn ending(size: Option<u32>, first_wrong: Option<&Wrong>) -> String {
    let size = size.map(|it| format!("; size {it}")).unwrap_or_default();
    size + &first_wrong.map(|it| format!("; first wrong: {it}")).unwrap_or_default()
}

/// How the boards of one file fared.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Totals {
    /// How many were read.
    pub boards: u64,
    /// How many are solutions, with those that repeat.
    pub valid: u64,
    /// How many have too few queens, and nothing else wrong.
    pub incomplete: u64,
    /// How many have attacks, break the puzzle's rules or are of another size.
    pub invalid: u64,
    /// How many had come before.
    pub repeats: u64,
    /// How many places could not be read.
    pub unreadable: u64,
    /// The size of the first.
    #[serde(rename = "n")]
    pub size: Option<u32>,
    /// The first that is no solution.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_wrong: Option<Wrong>,
}

impl Totals {
    /// Adds a board with its report, or with the error of holding it to a puzzle of another size.
    pub fn add(&mut self, board: &Board, judged: &Result<Report>, is_repeat: bool) {
        let verdict = judged.as_ref().map_or(Verdict::Invalid, |it| it.verdict);
        self.boards += 1;
        self.repeats += u64::from(is_repeat);
        self.size = self.size.or(Some(board.placement.size()));
        *match verdict {
            Verdict::Valid => &mut self.valid,
            Verdict::Incomplete => &mut self.incomplete,
            Verdict::Invalid => &mut self.invalid,
        } += 1;
        if verdict != Verdict::Valid && self.first_wrong.is_none() {
            self.first_wrong = Some(Wrong::new(board, judged));
        }
    }

    /// The verdict on the whole file. One with no board is invalid.
    pub fn verdict(&self) -> Verdict {
        match (self.invalid + self.repeats + self.unreadable, self.incomplete) {
            _ if self.boards == 0 => Verdict::Invalid,
            (0, 0) => Verdict::Valid,
            (0, _) => Verdict::Incomplete,
            _ => Verdict::Invalid,
        }
    }

    /// The line for the file, which starts with its verdict.
    pub fn describe(&self) -> String {
        format!("{} - {self}{}", self.verdict(), ending(self.size, self.first_wrong.as_ref()))
    }
}

/// The numbers alone.
impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { boards, valid, incomplete, invalid, repeats, unreadable, .. } = *self;
        let plural = if boards == 1 { "" } else { "s" };
        write!(
            f,
            "{boards} board{plural}: {valid} valid, {incomplete} incomplete, {invalid} invalid, {repeats} repeated"
        )?;
        if unreadable > 0 { write!(f, ", {unreadable} unreadable") } else { Ok(()) }
    }
}

/// The one size of an assignment: the commonest of these, other than 0 and 1. A tie is an error,
/// which advises `size_option`.
///
/// ```
/// assert_eq!(ferz::check::common_size([8, 4, 8, 1, 1, 1], "--size")?, Some(8));
/// assert!(ferz::check::common_size([8, 4], "--size").is_err());
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn common_size(sizes: impl IntoIterator<Item = u32>, size_option: &str) -> Result<Option<u32>> {
    let mut counts = BTreeMap::new();
    sizes
        .into_iter()
        .filter(|&it| it > 1)
        .for_each(|size| *counts.entry(size).or_insert(0u64) += 1);
    let most = counts.values().max();
    let mut commonest = counts.iter().filter(|it| Some(it.1) == most).map(|it| *it.0);
    match (commonest.next(), commonest.next()) {
        (Some(one), Some(other)) => Err(Error::invalid(format!(
            "boards of size {one} and of size {other} are equally common, and an assignment has one size; {size_option} says which"
        ))),
        (size, _) => Ok(size),
    }
}
