//! Chess notations: squares such as `a2 b4 c1 d3`, and FEN.

use super::Context;
use super::find::{Find, Key, Shape, TELLING, Weight, base_of_rows};
use super::symbol::is_queen;
use crate::text::{Board, ChessName, Position, after, numerals, offset, words};
use crate::{Placement, Square};

/// The squares of one line, or of several with a square each.
pub struct Squares {
    at: Position,
    last_line: u32,
    names: Vec<ChessName>,
    wording: Key,
    /// Whether no prose is around them, other than a label.
    is_apart: bool,
}

impl Squares {
    pub fn of(line: &str, number: u32, context: &Context) -> Option<Self> {
        line.bytes().find(u8::is_ascii_alphabetic)?;
        let named = |text: &str| Self::named(text, number, context.size());
        let joined = |text| named(&join_names(text, context.is_puzzle)?);
        named(line).or_else(|| joined(line)).or_else(|| joined(line.split_once(':')?.1))
    }

    fn named(line: &str, number: u32, size: Option<u32>) -> Option<Self> {
        let (mut names, mut wording, mut start) = (Vec::new(), Key::default(), None);
        let (mut is_apart, mut others) = (true, 0);
        for token in line.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()) {
            let is_variable =
                is_name(line, token) && (start.is_none() || names.len() < TELLING - 1);
            let before = names.len();
            if is_variable || !read_token(token, &mut names) {
                names.truncate(before);
                wording = wording.with(Key::of_wording(token));
                let (rest, is_number) = (after(line, token), words(token).next().is_none());
                let is_label =
                    is_number || rest[..rest.floor_char_boundary(60)].contains([':', '=']);
                is_apart &= token == "and" || is_label && start.is_none();
                others += usize::from(is_number);
            } else {
                start = start.or(Some(offset(line, token)));
            }
        }
        let at = Position::start_of(number).after(&line[..start?]);
        // `R4 F2`, `x1` and `Case1` are numbers with names.
        let reach = (names.len() as u32 + 1).max(size.unwrap_or(16));
        let is_bare = is_apart && names.len() > 1 && wording == Key::default();
        let fits = |it: &ChessName| it.file <= reach && it.rank > 0 || is_bare && it.file <= 16;
        let has_title = |it: &ChessName| {
            it.file > 26 * 27 && names.len() == 1 && size.is_none_or(|size| it.rank < size / 1000)
        };
        let is_short = names.len() < TELLING && others >= TELLING;
        let are_squares = names.iter().all(fits) && !names.iter().any(has_title) && !is_short;
        are_squares.then_some(Self { at, last_line: number, names, wording, is_apart })
    }

    /// Takes in the next line, if each has one square in the same words.
    pub fn join(&mut self, next: &Self) -> bool {
        let is_column = self.names.len() == 1 || self.last_line > self.at.line;
        let goes_on = is_column && next.names.len() == 1 && next.wording == self.wording;
        if goes_on {
            self.last_line = next.last_line;
            self.names.extend(&next.names);
        }
        goes_on
    }

    pub fn finds(self) -> Vec<Find> {
        let reach = self.names.iter().map(|it| it.file.max(it.rank) as usize).max().unwrap_or(0);
        let (last_line, wording, is_column) =
            (self.last_line, self.wording, self.last_line > self.at.line);
        let are_many = is_column && reach >= TELLING && self.names.len().is_multiple_of(reach);
        let find = |names: &[ChessName]| {
            let fills =
                |side: fn(&ChessName) -> u32| base_of_rows(names.iter().map(side)).is_some();
            let is_full =
                names.len() >= TELLING.max(reach) && (fills(|it| it.file) || fills(|it| it.rank));
            let weight = match (self.is_apart, is_full) {
                (true, _) if names.len() >= TELLING => Weight::Sure,
                (false, true) if !is_column => Weight::Sure,
                (true, _) | (_, true) => Weight::Near,
                _ if names.len() > 1 => Weight::Faint,
                _ => Weight::Echo,
            };
            let find = Find::new(self.at, Shape::Squares(names.to_vec()), weight);
            Find { last_line, notation: Key::of(b'S'), wording, ..find }
        };
        self.names.chunks(if are_many { reach } else { usize::MAX }).map(find).collect()
    }
}

/// Whether this word of a line is given a value or an index.
fn is_name(line: &str, word: &str) -> bool {
    after(line, word).trim_start_matches([' ', '"', '\'']).starts_with(['=', ':', '[', '_'])
}

/// Writes `('a', 2)`, `A-2`, `2a` or `Row 2: Column A` as `a2`, if each letter of a line has its number.
fn join_names(line: &str, is_puzzle: bool) -> Option<String> {
    let is_file =
        |it: &&str| it.len() == 1 && !is_name(line, it) && !after(line, it).starts_with('(');
    let (letters, prose): (Vec<_>, Vec<_>) = words(line).partition(is_file);
    // `1L, 3L` are numbers of a type.
    let is_suffix = letters.len() > 1 && letters.iter().all(|it| *it == letters[0]);
    if letters.is_empty() || is_suffix || is_puzzle && !prose.is_empty() {
        return None;
    }
    let names = letters.iter().zip(numerals(line)).map(|(file, rank)| format!(" {file}{rank}"));
    (letters.len() == numerals(line).count()).then(|| prose.join(" ") + &String::from_iter(names))
}

/// Reads a line that is only squares as Ferz writes them, on a board that they fill.
pub fn plain(line: &str, number: u32) -> Option<Find> {
    let name = |it: &str| {
        it.starts_with(|it: char| it.is_ascii_lowercase()).then(|| ChessName::parse(it))?
    };
    let names: Vec<_> = line.split(' ').map(name).collect::<Option<_>>()?;
    let fits = |it: &ChessName| it.rank > 0 && it.file.max(it.rank) as usize <= names.len();
    // `c1 c2 c3 c4` may be a table's heading.
    let is_board =
        names.len() >= TELLING && names[0].file != names[1].file && names.iter().all(fits);
    let find = Find::new(Position::start_of(number), Shape::Squares(names), Weight::Sure);
    is_board.then(|| Find { notation: Key::of(b'S'), ..find })
}

/// Adds the squares of `d5`, `Qd5` or `a1b3c5`, and says whether that was all of it.
fn read_token(token: &str, names: &mut Vec<ChessName>) -> bool {
    let mut rest = match token.as_bytes() {
        [b'Q', b'a'..=b'p', b'1'..=b'9', ..] => &token[1..],
        _ => token,
    };
    while !rest.is_empty() {
        let letters = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
        let end = letters + rest.bytes().skip(letters).take_while(u8::is_ascii_digit).count();
        let Some(name) = ChessName::parse(&rest[..end]) else { return false };
        names.push(name);
        rest = &rest[end..];
    }
    true
}

/// `1Q2/3Q/Q3/2Q1`, where `10` is one run of ten.
pub fn fen(line: &str, number: u32) -> Option<Find> {
    if !line.contains('/') {
        return None;
    }
    let is_fen = |token: &&str| {
        let is_piece = |it| matches!(it, '/'..='9') || is_queen(it) || "PNBRKpnbrk".contains(it);
        let rows = token.split('/').count();
        // `1/3/0/2` is a list, and `4/4/4/4` an empty board.
        let is_empty = token.split('/').all(|it| it.parse() == Ok(rows));
        rows > 1
            && !token.split('/').any(str::is_empty)
            && token.chars().all(is_piece)
            && (is_empty || token.contains(is_queen))
            && (rows > 2 || token.len() == line.trim().len())
    };
    let text = line.split([' ', '\t', '"', '\'', ':', '=', ',', '[', ']']).find(is_fen)?;
    let at = Position::start_of(number).after(&line[..offset(line, text)]);
    let (size, mut queens, mut widths) = (text.split('/').count(), Vec::new(), Vec::new());
    let refuse = |part: &str, reason: &str| {
        Some(Find::doubt(at.after(&text[..offset(text, part)]), size, Weight::Sure, reason))
    };
    for (row, rank) in (0..).zip(text.split('/')) {
        let mut width = 0u32;
        for (index, run) in rank.split(is_queen).enumerate() {
            queens.extend((index > 0).then_some(Square::new(row, width)));
            if let Some(piece) = run.find(char::is_alphabetic) {
                return refuse(&run[piece..], "expected Q or a number: a board holds only queens");
            }
            let empty = if run.is_empty() { 0 } else { run.parse().unwrap_or(u32::MAX) };
            width = width.saturating_add(empty).saturating_add((index > 0).into());
        }
        widths.push(width);
        if let [first, ..] = widths[..]
            && width != first
        {
            return refuse(
                rank,
                &format!(
                    "this row has {width} squares, and the first has {first}; make them equal"
                ),
            );
        }
    }
    if let [width, ..] = widths[..]
        && width as usize != size
    {
        return refuse(
            text,
            &format!("this board has {width} columns but {size} rows; make it square"),
        );
    }
    let board = Board::new(number, Placement::trusted(size as u32, queens));
    Some(Find { notation: Key::of(b'F'), ..Find::new(at, Shape::Fen(board.into()), Weight::Sure) })
}
