//! Did this program print every solution?
//!
//! Its right boards are remembered by fingerprint, and their number is compared with the count.
//! Only if some are missing are the solutions listed, to find which.

use std::collections::HashMap;
use std::io::Read;

use super::grade::Grade;
use super::omission::Evidence;
use super::repeats::Repeats;
use super::totals::Wrong;
use crate::error::Limit;
use crate::{
    Board, BoardReader, Counter, Plan, Puzzle, ReadOptions, Result, Run, Solution, Verdict,
};

/// How many missing solutions are looked through for a pattern.
const PATTERN_REACH: u128 = 3_000_000;

/// Marks the output of programs that should print every solution, in any order.
///
/// ```
/// let mut marker = ferz::Marker::new(None);
/// let mut sheet = marker.sheet();
/// for board in marker.reader("Solution 1: [1, 3, 0, 2]".as_bytes(), Default::default()) {
///     sheet.add(board.as_ref().ok())?;
/// }
/// let grade = marker.grade(sheet, &ferz::Run::new())?;
/// assert_eq!((grade.found, grade.expected), (1, Some(2)));
/// assert_eq!(grade.missing[0].columns(), [2, 0, 3, 1]);
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Debug)]
pub struct Marker {
    puzzle: Option<Puzzle>,
    unique: bool,
    counts: HashMap<Puzzle, u128>,
}

/// The boards of one program so far.
#[derive(Debug)]
pub struct Sheet {
    puzzle: Option<Puzzle>,
    unique: bool,
    seen: Repeats,
    grade: Grade,
}

impl Marker {
    /// The largest empty board. A list of its solutions would already fill terabytes.
    pub const MAX_SIZE: u32 = 20;

    /// A marker for this puzzle. With none, it is the empty board of the size of each program's first
    /// board: [`common_size`](super::common_size) finds one for a whole class.
    pub fn new(puzzle: Option<Puzzle>) -> Self {
        Self { puzzle, unique: false, counts: HashMap::new() }
    }

    /// Asks for any one solution of each class under rotation and reflection. The board must be empty.
    pub fn unique(self) -> Result<Self> {
        self.puzzle.iter().try_for_each(Puzzle::require_classes)?;
        Ok(Self { unique: true, ..self })
    }

    /// A reader for a program's output, [for marking](BoardReader::for_marking).
    pub fn reader<'a>(&self, source: impl Read + 'a, options: ReadOptions) -> BoardReader<'a> {
        let size = self.puzzle.as_ref().map(Puzzle::size).or(options.size);
        BoardReader::new(source, ReadOptions { size, answers: true, ..options }).for_marking()
    }

    /// A blank sheet for one program.
    pub fn sheet(&self) -> Sheet {
        let (seen, grade) = Default::default();
        Sheet { puzzle: self.puzzle.clone(), unique: self.unique, seen, grade }
    }

    /// Compares a sheet with the puzzle's solutions, which are counted once for all sheets.
    pub fn grade(&mut self, sheet: Sheet, run: &Run) -> Result<Grade> {
        let Sheet { puzzle: Some(puzzle), seen, mut grade, .. } = sheet else {
            return Ok(sheet.grade);
        };
        let expected = self.count(&puzzle, run)?;
        let lacking = expected - u128::from(grade.found);
        (grade.expected, grade.size) = (Some(expected), Some(puzzle.size()));
        if lacking == 0 {
            return Ok(grade);
        }
        let all = crate::solutions(&puzzle)?;
        let mut listing = if self.unique { all.unique()? } else { all }.with_run(run);
        let seeks_pattern = !self.unique && grade.found > 0 && lacking <= PATTERN_REACH;
        let mut evidence = seeks_pattern.then(|| Evidence::new(puzzle.size()));
        while (seeks_pattern || grade.missing.len() < Grade::NAMED)
            && let Some(columns) = listing.next_columns()?
        {
            let is_missing = !seen.holds(columns);
            if is_missing && grade.missing.len() < Grade::NAMED {
                grade.missing.push(Solution::trusted(columns.to_vec()));
            }
            evidence
                .iter_mut()
                .for_each(|it| it.add(columns, is_missing, |image| seen.holds(image)));
        }
        Ok(Grade { pattern: evidence.and_then(|it| it.pattern()), ..grade })
    }

    fn count(&mut self, puzzle: &Puzzle, run: &Run) -> Result<u128> {
        if let Some(&count) = self.counts.get(puzzle) {
            return Ok(count);
        }
        if puzzle.is_bare() {
            let (what, most) =
                ("the size of a board whose solutions should all be there", Self::MAX_SIZE.into());
            Limit { what, most, advice: "check the boards one by one" }
                .admit(puzzle.size().into())?;
        }
        let count = match puzzle.is_classic() {
            true => Counter::new(Plan::by_route(puzzle, self.unique, None)?).count(run),
            false => crate::rules::count(puzzle, self.unique, run),
        }?;
        self.counts.insert(puzzle.clone(), count);
        Ok(count)
    }
}

impl Sheet {
    /// Adds the next board, or `None` for a place that could not be read.
    ///
    /// It fails only past [`Repeats::MAX_BOARDS`] right boards.
    pub fn add(&mut self, board: Option<&Board>) -> Result<()> {
        let Some(board) = board else {
            self.grade.unreadable += 1;
            return Ok(());
        };
        let puzzle = match &mut self.puzzle {
            Some(puzzle) => puzzle,
            // `[]` and `0` are how programs say that they found nothing.
            None if board.placement.size() <= 1 => return Ok(()),
            none => none.insert(Puzzle::new(board.placement.size())?),
        };
        let judged = board.check(Some(puzzle));
        if !judged.as_ref().is_ok_and(|report| report.verdict == Verdict::Valid) {
            self.grade.first_wrong.get_or_insert_with(|| Wrong::new(board, &judged));
            self.grade.invalid += 1;
            return Ok(());
        }
        let earlier = match self.unique {
            true => self.seen.add(&(&Solution::try_from(&board.placement)?.canonical()).into()),
            false => self.seen.add(&board.placement),
        }?;
        *if earlier.is_some() { &mut self.grade.repeats } else { &mut self.grade.found } += 1;
        Ok(())
    }
}
