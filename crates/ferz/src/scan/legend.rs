//! What the symbols of a grid stand for. A cell is empty or it is not, and the rare symbol is the queen.

use super::Context;
use super::find::{TELLING, Weight, variety};
use super::rows::number_of_symbol;
use crate::text::{Board, Position};
use crate::{Format, Placement, Square};

/// The most symbols that one grid may have, with all its queens' numbers as one.
const MOST_SYMBOLS: usize = 24;
/// What every number but 0 counts as, since programs number their queens.
const NUMBER: char = '1';

pub fn is_queen(symbol: char) -> bool {
    matches!(symbol, 'Q' | 'q' | '♛' | '♕' | '👑')
}

fn is_empty(symbol: char) -> bool {
    " 0._-+!·•□■▢◻◼⬜⬛░▒▓∅⋅".contains(symbol)
}

/// Whether a symbol's meaning needs no inferring.
pub fn is_known(symbol: char) -> bool {
    is_queen(symbol) || is_empty(symbol) || matches!(symbol, '#' | '*' | '&')
}

/// How a grid uses one symbol.
#[derive(Clone, Copy, Default)]
struct Use {
    symbol: char,
    /// On the light squares and on the dark.
    by_colour: [usize; 2],
    rows_with_one: usize,
}

impl Use {
    fn count(&self) -> usize {
        self.by_colour[0] + self.by_colour[1]
    }
}

/// The symbols of one text's grids.
#[derive(Default)]
pub struct Legend {
    /// The queen of an earlier grid, if she had to be inferred.
    inferred: Option<char>,
}

type Refusal = (String, Weight);

impl Legend {
    pub fn read(
        &mut self,
        cells: &[char],
        size: usize,
        at: Position,
        context: &mut Context,
    ) -> Result<(Board, Weight), Refusal> {
        Format::Board.admit(size as u32).map_err(|it| (it.to_string(), Weight::Sure))?;
        let named = context.options.symbols;
        let merges = context.options.answers && named.is_none();
        let folded =
            |symbol| if merges && number_of_symbol(symbol) > Some(0) { NUMBER } else { symbol };
        let (queen, weight) = match named {
            Some(symbols) => (Some(symbols.queen), Weight::Sure),
            None => {
                self.infer(&tally(cells.iter().map(|&it| folded(it)), size), cells, at, context)?
            }
        };
        let (mut queens, mut blocks) = (Vec::with_capacity(size), Vec::new());
        for (row, line) in (0..).zip(cells.chunks(size)) {
            for (column, symbol) in (0..).zip(line.iter().map(|&it| folded(it))) {
                let (has_queen, is_blocked) = match named {
                    _ if Some(symbol) == queen => (true, false),
                    Some(symbols) => (false, symbols.blocked == Some(symbol)),
                    None => (is_queen(symbol) || symbol == '&', matches!(symbol, '#' | '*' | '&')),
                };
                queens.extend(has_queen.then_some(Square::new(row, column)));
                blocks.extend(is_blocked.then_some(Square::new(row, column)));
            }
        }
        let mut board = Board::new(at.line, Placement::trusted(size as u32, queens));
        if !blocks.is_empty() {
            board.obstacles = board.obstacles.with_blocks(blocks).expect("they are on the board");
        }
        Ok((board, if size == 1 { Weight::Faint } else { weight }))
    }

    /// The queen's symbol, if it is none of the usual ones.
    fn infer(
        &mut self,
        uses: &[Use],
        cells: &[char],
        at: Position,
        context: &mut Context,
    ) -> Result<(Option<char>, Weight), Refusal> {
        let (size, is_answer) = (cells.len().isqrt(), context.options.answers);
        let has = |symbol| uses.iter().any(|it| it.symbol == symbol);
        let has_queen = uses.iter().any(|it| is_queen(it.symbol) || it.symbol == '&');
        let is_binary = uses.iter().all(|it| "01 ".contains(it.symbol));
        let rare = rarest(uses, size, is_answer).filter(|_| !has_queen);
        let queen = match rare {
            _ if is_binary && (rare != Some('0') || !is_answer) => Some(NUMBER),
            _ if has_queen => None,
            _ => self.inferred.filter(|&it| has(it) && rare.is_none()).or(rare),
        };
        let is_scattered = |symbol| {
            let columns = cells.iter().enumerate().filter(|it| *it.1 == symbol);
            size >= TELLING && variety(columns.map(|it| (it.0 % size) as u32)) == size
        };
        let is_once_a_row =
            |symbol| uses.iter().any(|it| it.symbol == symbol && it.rows_with_one == size);
        // Puzzles block squares with `*`, and programs draw queens with it.
        let are_stars_queens =
            queen.is_none() && !has_queen && is_once_a_row('*') && is_scattered('*');
        if are_stars_queens && context.is_puzzle {
            let advice = context.symbols_advice();
            return Err((
                format!(
                    "`*` stands once in each row and column, so it could be the queen or a blocked square; {advice}"
                ),
                Weight::Sure,
            ));
        }
        let queen = queen.or(are_stars_queens.then_some('*'));
        if let Some(symbol) = ['*', '#']
            .into_iter()
            .find(|&it| queen.is_none() && !has_queen && size >= TELLING && is_once_a_row(it))
        {
            context.notices.once(
                at.line,
                format!("took `{symbol}` as a blocked square; {}", context.symbols_advice()),
            );
        }
        for each in uses.iter().filter(|it| Some(it.symbol) != queen && !is_known(it.symbol)) {
            let is_commonest = uses.iter().all(|other| other.count() <= each.count());
            let is_shade = each.by_colour.contains(&0) && each.count() + size >= size * size / 2;
            let is_sure = has_queen || queen.is_some() || self.inferred.is_some();
            // In a puzzle, scattered symbols may well be blocked squares.
            let is_background = each.count() > size
                && (is_commonest || is_shade || is_answer)
                && (is_sure || uses.len() <= 2 && !is_answer);
            // Beside known queens, an answer's other marks show where they attack.
            let is_mark = is_answer && has_queen && size >= TELLING && each.symbol != NUMBER;
            if !(is_background || is_mark) || uses.len() > MOST_SYMBOLS {
                let weight = if has_queen {
                    Weight::Sure
                } else if size >= TELLING {
                    Weight::Near
                } else {
                    Weight::Echo
                };
                return Err((doubt(each.symbol, uses.len() == size, context), weight));
            }
            context.notices.once(at.line, format!("took `{}` as an empty square", each.symbol));
        }
        if let Some(symbol) = queen.filter(|&it| !is_binary || it != NUMBER) {
            self.inferred = queen;
            context.notices.once(at.line, format!("took `{symbol}` as the queen"));
        }
        let is_clear = has_queen || !is_answer || size >= TELLING && queen.is_some_and(has);
        Ok((queen, if is_clear { Weight::Sure } else { Weight::Near }))
    }
}

fn tally(cells: impl Iterator<Item = char>, size: usize) -> Vec<Use> {
    let (mut uses, mut in_row) = (Vec::<Use>::new(), [0; MOST_SYMBOLS]);
    let (mut row, mut column) = (0, 0);
    for symbol in cells {
        let index = uses.iter().position(|it| it.symbol == symbol).unwrap_or(uses.len());
        if index == uses.len() {
            uses.push(Use { symbol, ..Use::default() });
        }
        if index == MOST_SYMBOLS {
            break;
        }
        uses[index].by_colour[(row + column) % 2] += 1;
        in_row[index] += 1;
        column += 1;
        if column == size {
            (row, column) = (row + 1, 0);
            for (each, count) in uses.iter_mut().zip(&mut in_row) {
                each.rows_with_one += usize::from(std::mem::take(count) == 1);
            }
        }
    }
    uses
}

/// The one symbol that stands about once in each row.
fn rarest(uses: &[Use], size: usize, is_answer: bool) -> Option<char> {
    let is_about_once = |it: &Use| it.count().abs_diff(size) <= size.div_ceil(4);
    let could_be = |it: &&Use| match it.symbol {
        ' ' => false,
        '#' | '*' => is_answer && size >= TELLING && is_about_once(it),
        NUMBER if is_answer => size >= TELLING && 2 * it.count() < size * size,
        symbol if is_empty(symbol) => size >= TELLING && it.rows_with_one == size,
        _ => size >= TELLING - 1 && is_about_once(it),
    };
    let mut likely: Vec<_> = uses.iter().filter(could_be).collect();
    likely.sort_by_key(|it| size - it.rows_with_one);
    match likely[..] {
        [first, second, ..] if first.rows_with_one == second.rows_with_one => None,
        _ => likely.first().map(|it| it.symbol),
    }
}

fn doubt(symbol: char, has_a_symbol_a_row: bool, context: &Context) -> String {
    if has_a_symbol_a_row && symbol.is_alphanumeric() {
        return super::REGIONS.to_owned();
    }
    let shown = number_of_symbol(symbol).map_or(symbol.to_string(), |it| it.to_string());
    format!(
        "`{shown}` in this grid could be a queen, an empty square or a blocked one; {}",
        context.symbols_advice()
    )
}
