//! Answers that each belong to one puzzle.

use std::io::Read;

use super::boards::{BoardReader, no_board};
use crate::scan::{Claim, Item, Scanner};
use crate::text::{Board, Line, Lines, Position, ReadOptions, members};
use crate::{Error, Puzzle, Result};

/// What was answered to one puzzle. A [`Mark`](crate::check::Mark) says whether it is right.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reply {
    /// One board or more.
    Boards(Vec<Board>),
    /// That there is no solution.
    Impossible,
    /// That the solver gave up.
    GaveUp,
    /// Nothing that could be read, for this reason.
    Unreadable(String),
}

impl Reply {
    /// Reads a text that is all one answer. It fails only if the source does.
    pub fn read(source: impl Read, puzzle: &Puzzle, options: ReadOptions) -> Result<Self> {
        let options = ReadOptions { size: Some(puzzle.size()), answers: true, ..options };
        let mut reader = BoardReader::new(source, options).for_marking();
        match reader.by_ref().collect() {
            Err(error @ Error::Io(_)) => Err(error),
            boards => Ok(Self::new(boards, reader.claim(), options)),
        }
    }

    /// Reads one answer for each puzzle: a line each, or else the boards and verdicts as they come.
    /// It fails if there are too few or too many, or if one has another `id` than its puzzle.
    pub fn read_each(
        source: impl Read,
        puzzles: &[Puzzle],
        options: ReadOptions,
    ) -> Result<Vec<Self>> {
        let options = ReadOptions { answers: true, ..options };
        let mut lines = Lines::new(source, true).collect::<Result<Vec<_>>>()?;
        let is_blank = |line: &Line| line.text.trim().is_empty();
        // A blank line is a missing answer only if the answers need it to be.
        let is_full = lines.iter().filter(|it| !is_blank(it)).count() == puzzles.len();
        while lines.len() > puzzles.len() && lines.pop_if(|it| is_blank(it)).is_some() {}
        if is_full {
            lines.retain(|it| !is_blank(it));
        }
        let replies = match lines.len() == puzzles.len() {
            true => by_lines(&lines, puzzles, options)?,
            false => as_they_come(&lines, puzzles, options),
        };
        match (replies.len(), puzzles.len()) {
            (found, wanted) if found == wanted => Ok(replies),
            (found, wanted) => Err(Error::invalid(format!(
                "found {found} answers for {wanted} puzzles; give each puzzle one line, or one file"
            ))),
        }
    }

    fn new(boards: Result<Vec<Board>>, claim: Option<Claim>, options: ReadOptions) -> Self {
        let is_full = |it: &Board| it.placement.queens().len() >= it.placement.size() as usize;
        let has_answer = boards.as_ref().is_ok_and(|it| it.iter().any(is_full));
        match (boards, claim) {
            // Reasoning shows unfinished boards on its way to "no".
            (_, Some(Claim::Impossible)) if options.last && !has_answer => Self::Impossible,
            (Err(error), _) => Self::Unreadable(error.to_string()),
            (Ok(boards), _) if !boards.is_empty() => Self::Boards(boards),
            (_, Some(Claim::Impossible)) => Self::Impossible,
            (_, Some(Claim::GaveUp)) => Self::GaveUp,
            _ => Self::Unreadable(no_board(claim, options).to_string()),
        }
    }
}

fn by_lines(lines: &[Line], puzzles: &[Puzzle], options: ReadOptions) -> Result<Vec<Reply>> {
    let (mut scanner, mut replies) = (Scanner::new(options), Vec::new());
    for (line, puzzle) in lines.iter().zip(puzzles) {
        let id = members(&line.text).ok().and_then(|it| it.into_iter().find(|it| it.0 == "id"));
        let id = id.and_then(|it| serde_json::from_str::<serde_json::Value>(it.1).ok());
        if let (Some(id), Some(wanted)) = (id, puzzle.id())
            && id.to_string().trim_matches('"') != wanted.to_string().trim_matches('"')
        {
            let reason = format!(
                "this answer has the id {id}, and its puzzle {wanted}; put them in one order"
            );
            return Err(Position::start_of(line.number).error(reason));
        }
        scanner.context.options.size = Some(puzzle.size());
        scanner.line(line);
        scanner.end();
    }
    let (mut boards, mut claim) = (Vec::new(), None);
    while let Some(item) = scanner.take(true) {
        match item {
            Item::Board(board, _) => boards.push(board),
            Item::Claim(said) => claim = Some(said),
            Item::End(doubt) => {
                let boards = boards.drain(..).chain(doubt.filter(|_| claim.is_none()).map(Err));
                replies.push(Reply::new(boards.collect(), claim.take(), scanner.context.options));
            }
            _ => {}
        }
    }
    Ok(replies)
}

fn as_they_come(lines: &[Line], puzzles: &[Puzzle], options: ReadOptions) -> Vec<Reply> {
    let size = puzzles
        .first()
        .map(Puzzle::size)
        .filter(|&size| puzzles.iter().all(|it| it.size() == size));
    let options = ReadOptions { size, last: false, ..options };
    let mut scanner = Scanner::new(options);
    lines.iter().for_each(|line| scanner.line(line));
    scanner.end();
    let reply = |item| match item {
        Item::Board(board, _) => Some(Reply::new(board.map(|it| vec![it]), None, options)),
        Item::Claim(claim) if claim != Claim::Solved => {
            Some(Reply::new(Ok(Vec::new()), Some(claim), options))
        }
        _ => None,
    };
    std::iter::from_fn(|| scanner.take(true)).filter_map(reply).collect()
}
