//! Region puzzles: a block of symbols, a list of lists, or a link to puzz.link.

use serde_json::Value;

use crate::board::{Regions, Rules};
use crate::text::{Board, Lines, Notices, Position, ReadOptions, require_size};
use crate::{Error, Puzzle, Result};

/// The most lines of one puzzle: the largest, with a line for each square and each bracket.
const MOST_LINES: usize = 4400;
/// No row of regions is as long, so a long list is not cut up to see whether it is one.
const LONGEST_LINE: usize = 100_000;
/// More than a region puzzle has.
const MOST_SYMBOLS: usize = 128;
const LINK: &str = "?starbattle/";

/// The text of one puzzle.
#[derive(Default)]
struct Block {
    /// How many lines it has, with the blank ones before it.
    lines: usize,
    /// Its height, width and stars.
    heading: Option<[usize; 3]>,
    rows: Vec<String>,
    /// The digits of a link.
    walls: Option<String>,
}

/// Whether a text starts with a region puzzle, and not with a board or a batch of lists.
pub fn starts(lines: &mut Lines) -> bool {
    let Some(block) = peek(lines) else { return false };
    let rows: Vec<_> = block.rows.iter().map(|it| Regions::split(it)).collect();
    let symbols = distinct(&rows.concat());
    let is_headed = block.heading.is_some_and(|it| rows.len() == it[0] && rows[0].len() == it[1]);
    let are_lists = rows.iter().all(|row| distinct(row).len() == row.len().min(MOST_SYMBOLS));
    if block.walls.is_some() || symbols.len() < 4 || are_lists {
        return block.walls.is_some();
    }
    let is_square = rows.iter().all(|row| row.len() == rows.len());
    if symbols.iter().all(|it| it.parse::<u8>().is_ok()) {
        let mut is_over =
            || block.lines == 1 || lines.peek(block.lines).is_none_or(|it| it.trim().is_empty());
        return is_headed || is_square && symbols.len() == rows.len() && is_over();
    }
    let is_colour = |it: char| it.is_alphabetic() || it >= '■' && !"♛♕👑👸".contains(it);
    let is_symbol =
        |it: &&str| it.parse().is_ok_and(|it: char| is_colour(it) || it.is_ascii_digit());
    // A wrong number of letters is a region puzzle with a slip in it, which its reader will name.
    (is_square || is_headed) && symbols.iter().all(is_symbol) && symbols.len() + 1 >= rows.len()
}

/// The first few different symbols.
fn distinct<'a>(symbols: &[&'a str]) -> Vec<&'a str> {
    let mut seen = Vec::new();
    for symbol in symbols {
        seen.extend((seen.len() < MOST_SYMBOLS && !seen.contains(symbol)).then_some(*symbol));
    }
    seen
}

/// The next puzzle of a text that holds only region puzzles.
pub fn next(
    lines: &mut Lines,
    options: ReadOptions,
    notices: &mut Notices,
) -> Option<Result<Board>> {
    while lines.peek(0).is_some_and(|it| it.trim().is_empty()) {
        lines.next();
    }
    let block = peek(lines).unwrap_or_default();
    let line = match lines.next()? {
        Ok(line) => line.number,
        Err(error) => return Some(Err(error)),
    };
    lines.by_ref().take(block.lines.saturating_sub(1)).for_each(drop);
    let are_numbers = !block.rows.is_empty()
        && !block.rows.concat().contains(char::is_alphabetic)
        && block.rows[0].is_ascii();
    if are_numbers && options.rules.is_none() && block.heading.is_none() {
        notices.once(line, "took the numbers as regions; under the classic rules they are lists");
    }
    let puzzle = block.regions().and_then(|regions| {
        super::require_diagonals(0, options)?;
        Puzzle::new(require_size(regions.size(), options.size)?)?.with_regions(regions)
    });
    let board = |puzzle| Board { line: line.into(), ..Board::from(&puzzle) };
    Some(Position::start_of(line).locate(puzzle).map(board))
}

/// The rows of `["AAB", ...]`, of `[[1, 1, 2], ...]`, or of `"AAB/..."`.
pub fn rows_of_json(value: &Value) -> Option<Vec<String>> {
    let word = |cell: &Value| match cell {
        Value::String(name) => Some(name.replace(' ', "-")),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    };
    let row = |row: &Value| match row {
        Value::Array(cells) => Some(cells.iter().map(word).collect::<Option<Vec<_>>>()?.join(" ")),
        _ => row.as_str().map(str::to_owned),
    };
    match value {
        Value::String(text) => Some(text.trim().split(['/', '\n']).map(str::to_owned).collect()),
        _ => value.as_array()?.iter().map(row).collect(),
    }
}

/// The next puzzle's text, which ends at a blank line or when it has as many rows as columns.
fn peek(lines: &mut Lines) -> Option<Block> {
    let first =
        (0..MOST_LINES).find(|&it| lines.peek(it).is_none_or(|it| !it.trim().is_empty()))?;
    let text = lines.peek(first).filter(|it| it.len() < LONGEST_LINE)?.trim();
    let mut block = Block { lines: first + 1, ..Block::default() };
    if let Some((_, link)) = text.split_once(LINK) {
        let (heading, walls) = link.trim_end_matches('/').rsplit_once('/').unwrap_or_default();
        let heading = heading_of(heading).map(|[width, height, stars]| [height, width, stars]);
        return Some(Block { heading, walls: Some(walls.to_owned()), ..block });
    } else if text.starts_with('[')
        && let Some(block) = peek_json(lines, first)
    {
        return Some(block);
    }
    for index in first..MOST_LINES {
        let is_row = |it: &&str| !it.trim().is_empty() && it.len() < LONGEST_LINE;
        let Some(text) = lines.peek(index).filter(is_row) else { break };
        block.lines = index + 1;
        for row in text.split('/').filter(|it| Regions::words(it).next().is_some()) {
            match heading_of(row)
                .filter(|it| it[0] > 3 && block.rows.is_empty() && block.heading.is_none())
            {
                None => block.rows.push(row.to_owned()),
                heading => block.heading = heading,
            }
        }
        let width = block.rows.first().map_or(1, |it| Regions::split(it).len());
        let height = block.heading.map_or(width, |it| it[0]);
        if block.rows.len() >= height || height > 100 || text.contains('/') {
            break;
        }
    }
    Some(block)
}

fn peek_json(lines: &mut Lines, first: usize) -> Option<Block> {
    let (mut text, mut depth) = (String::new(), 0);
    for index in first..MOST_LINES {
        let line = lines.peek(index).filter(|it| text.len() + it.len() < LONGEST_LINE)?;
        depth += line.matches('[').count() as isize - line.matches(']').count() as isize;
        text += &line.replace('\'', "\"");
        if depth <= 0 {
            let rows = rows_of_json(&serde_json::from_str(&text).ok()?)?;
            // One row of letters is no list of rows.
            let is_whole = rows.len() == 1 || rows.first()?.chars().count() > 1;
            return is_whole.then(|| Block { lines: index + 1, rows, ..Block::default() });
        }
    }
    None
}

fn heading_of(text: &str) -> Option<[usize; 3]> {
    Regions::words(text).map(|it| it.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

impl Block {
    fn regions(&self) -> Result<Regions> {
        let size = self.heading.map_or(self.rows.len(), |it| it[0]);
        let reason = match self.heading {
            Some([height, width, _]) if height != width => {
                format!("the board is {height} by {width}, and must be square")
            }
            Some([.., stars]) if stars != 1 => {
                format!("the puzzle has {stars} stars in each region, and Ferz places only one")
            }
            _ if size == 0 => "expected rows of regions, or a whole link".to_owned(),
            _ if self.walls.is_some() => {
                return from_walls(size, self.walls.as_deref().unwrap_or(""));
            }
            _ if size != self.rows.len() => {
                format!("the heading says {size} rows, and there are {}", self.rows.len())
            }
            _ => return Regions::from_rows(&self.rows),
        };
        Err(Error::invalid(reason))
    }
}

/// Digits of five bits: the walls within rows, padded to a whole digit, then those between rows.
fn from_walls(size: usize, digits: &str) -> Result<Regions> {
    Rules::SIZE.admit(size as u64)?;
    let half = (size * (size - 1)).div_ceil(5);
    let digits: Option<Vec<_>> = digits.chars().map(|it| it.to_digit(32)).collect();
    let digits = digits.filter(|it| it.len() == 2 * half).ok_or_else(|| {
        Error::invalid(format!(
            "the link must end in {} digits from 0 to v; copy all of it",
            2 * half
        ))
    })?;
    let is_open = |bit: usize| digits[bit / 5] >> (4 - bit % 5) & 1 == 0;
    let within =
        (0..size * (size - 1)).filter(|&it| is_open(it)).map(|it| (it + it / (size - 1), 1));
    let between = (0..size * (size - 1)).filter(|it| is_open(5 * half + it)).map(|it| (it, size));
    // Each square is labelled by the first square of its region.
    let mut labels: Vec<_> = (0..size * size).collect();
    for (square, step) in within.chain(between) {
        let (one, other) = (labels[square], labels[square + step]);
        labels.iter_mut().filter(|it| **it == one.max(other)).for_each(|it| *it = one.min(other));
    }
    let name = |&label: &usize| match (0..label).filter(|&it| labels[it] == it).count() {
        number if size <= 26 && number < 26 => char::from(b'A' + number as u8).to_string(),
        number => (number + 1).to_string(),
    };
    Regions::new(
        &labels.chunks(size).map(|row| row.iter().map(name).collect()).collect::<Vec<Vec<_>>>(),
    )
}
