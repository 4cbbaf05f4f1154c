//! What the symbols of a grid stand for. A cell is empty or it is not, and the rare symbol is the queen.

use super::Context;
use super::find::{Find, Key, Shape, TELLING, Weight, variety};
use super::grid::Grid;
use super::symbol::{self, NOTHING, commonest, is_empty, is_known, is_number, is_queen};
use crate::text::{Board, Position};
use crate::{Format, Placement, Square};

/// The most symbols that one grid may have, with all its queens' numbers as one.
const MOST_SYMBOLS: usize = 24;

/// How a grid uses one symbol.
#[derive(Clone, Copy, Default)]
struct Use {
    symbol: char,
    count: usize,
    on_light_squares: usize,
    rows_with_one: usize,
}

/// The symbols of one text's grids.
#[derive(Default)]
pub struct Legend {
    /// The queen of an earlier grid, if she had to be inferred.
    inferred: Option<char>,
}

/// The queen's symbol if it is none of the usual ones, or else why that is in doubt.
type Reading = (Result<Option<char>, String>, Weight);

impl Legend {
    pub fn read_all(&mut self, grids: Vec<Grid>, context: &mut Context) -> Vec<Find> {
        grids.into_iter().map(|it| self.read(it, context)).collect()
    }

    fn read(&mut self, Grid { lines, mut cells }: Grid, context: &mut Context) -> Find {
        let (at, size) = (Position::start_of(lines[0]), cells.len().isqrt());
        let named = context.options.symbols;
        let (queen, weight) = match (Format::Board.admit(size as u32), named) {
            (Err(error), _) => (Err(error.to_string()), Weight::Sure),
            (_, Some(symbols)) => (Ok(Some(symbols.queen)), Weight::Sure),
            _ if cells.contains(&'Q') && cells.iter().all(|it| matches!(it, '.' | 'Q')) => {
                (Ok(None), Weight::Sure)
            }
            _ => self.infer(&mut cells, at.line, context),
        };
        let squares = |is_wanted: &dyn Fn(char) -> bool| {
            let wanted = (0..).zip(&cells).filter(|it| is_wanted(*it.1));
            wanted.map(|it| Square::new(it.0 / size as u32, it.0 % size as u32)).collect::<Vec<_>>()
        };
        let find = queen.map(|queen| {
            let queens =
                squares(&|it| Some(it) == queen || named.is_none() && (is_queen(it) || it == '&'));
            let blocks = squares(&|it| match named {
                Some(symbols) => symbols.blocked == Some(it),
                None => matches!(it, '#' | '*' | '&') && Some(it) != queen,
            });
            let mut board = Board::new(at.line, Placement::trusted(size as u32, queens));
            if !blocks.is_empty() {
                board.obstacles =
                    board.obstacles.with_blocks(blocks).expect("they are on the board");
            }
            Find::new(at, Shape::Grid(board.into()), if size == 1 { Weight::Faint } else { weight })
        });
        let find = find.unwrap_or_else(|reason| Find::doubt(at, size, weight, reason));
        Find { last_line: lines[1], notation: Key::of('G'), ..find }
    }

    fn infer(&mut self, cells: &mut [char], line: u32, context: &mut Context) -> Reading {
        let (size, is_answer) = (cells.len().isqrt(), context.options.answers);
        if !context.is_puzzle {
            merge_numbers(cells, size);
        }
        let uses = tally(cells, size);
        let has = |symbol| uses.iter().any(|it| it.symbol == symbol);
        let has_queen = uses.iter().any(|it| is_queen(it.symbol) || it.symbol == '&');
        let is_binary = uses.iter().all(|it| "01 ".contains(it.symbol));
        let mut queen = match rarest(&uses, size, is_answer) {
            _ if has_queen => None,
            rare if is_binary && (rare != Some('0') || !is_answer) => Some('1'),
            rare => rare.or(self.inferred.filter(|&it| has(it))),
        };
        // Puzzles block squares with these, and programs draw queens with them.
        let is_like_queens = |it: &&Use| "*#".contains(it.symbol) && it.rows_with_one == size;
        if let Some(&Use { symbol, .. }) = uses
            .iter()
            .find(is_like_queens)
            .filter(|_| queen.is_none() && !has_queen && size >= TELLING)
        {
            let places = (0..cells.len()).filter(|&it| cells[it] == '*');
            let advice = context.symbols_advice();
            if variety(places.map(|it| (it % size) as u32)) < size {
                context
                    .notices
                    .once(line, format!("took `{symbol}` as a blocked square; {advice}"));
            } else if context.is_puzzle {
                let doubt = "`*` stands once in each row and column, so it could be the queen or a blocked square";
                return (Err(format!("{doubt}; {advice}")), Weight::Sure);
            } else {
                queen = Some('*');
            }
        }
        let is_settled = has_queen || queen.is_some() || self.inferred.is_some();
        for each in uses.iter().filter(|it| Some(it.symbol) != queen && !is_known(it.symbol)) {
            let is_commonest = uses.iter().all(|other| other.count <= each.count);
            let is_shade = [0, each.count].contains(&each.on_light_squares)
                && each.count + size >= size * size / 2;
            // In a puzzle, scattered symbols may well be blocked squares.
            let is_background = each.count > size
                && (is_commonest || is_shade || is_answer)
                && (is_settled || uses.len() <= 2 && !is_answer);
            // Beside known queens, an answer's other marks show where they attack.
            let is_attack = is_answer && has_queen && size >= TELLING;
            if !(is_background || is_attack) || uses.len() > MOST_SYMBOLS {
                let weight = if size >= TELLING { Weight::Near } else { Weight::Echo };
                let reason = doubt(each.symbol, uses.len() == size, context);
                return (Err(reason), if has_queen { Weight::Sure } else { weight });
            }
            context
                .notices
                .once(line, format!("took {} as an empty square", symbol::name(each.symbol)));
        }
        if let Some(symbol) = queen.filter(|&it| !is_binary || it != '1') {
            self.inferred = queen;
            context.notices.once(line, format!("took {} as the queen", symbol::name(symbol)));
        }
        let is_clear = has_queen || !is_answer || size >= TELLING && queen.is_some_and(has);
        (Ok(queen), if is_clear { Weight::Sure } else { Weight::Near })
    }
}

/// Programs number their queens, so all numbers but that of an empty square become one.
fn merge_numbers(cells: &mut [char], size: usize) {
    let background = commonest(cells.iter().copied()).0;
    let is_zero_rare = cells.iter().filter(|&&it| it == '0').count() <= size.div_ceil(10);
    let is_mark = |it: char| {
        is_number(it)
            && it != background
            && (it != '0' || is_zero_rare && size >= TELLING || background == NOTHING)
    };
    let Some(mark) = cells.iter().copied().filter(|&it| is_mark(it)).max() else { return };
    cells.iter_mut().filter(|it| is_mark(**it)).for_each(|it| *it = mark);
}

fn tally(cells: &[char], size: usize) -> Vec<Use> {
    let mut uses = Vec::<Use>::new();
    for (row, line) in cells.chunks(size).enumerate() {
        let mut in_row = [0; MOST_SYMBOLS];
        for (column, &symbol) in line.iter().enumerate() {
            let index = uses.iter().position(|it| it.symbol == symbol).unwrap_or(uses.len());
            uses.extend((index == uses.len()).then_some(Use { symbol, ..Use::default() }));
            let Some(count) = in_row.get_mut(index) else { return uses };
            *count += 1;
            uses[index].on_light_squares += (row + column + 1) % 2;
        }
        for (each, count) in uses.iter_mut().zip(in_row) {
            each.count += count;
            each.rows_with_one += usize::from(count == 1);
        }
    }
    uses
}

/// The one symbol that stands about once in each row.
fn rarest(uses: &[Use], size: usize, is_answer: bool) -> Option<char> {
    let is_about_once = |it: &Use| it.count.abs_diff(size) <= size.div_ceil(4);
    let could_be = |it: &&Use| match it.symbol {
        ' ' => false,
        '#' | '*' => is_answer && size >= TELLING && is_about_once(it),
        symbol if is_empty(symbol) => size >= TELLING && it.rows_with_one == size,
        symbol if is_answer && is_number(symbol) => size >= TELLING && 2 * it.count < size * size,
        _ => size >= TELLING - 1 && is_about_once(it),
    };
    let likely = || uses.iter().filter(could_be);
    let best = likely().max_by_key(|it| it.rows_with_one)?;
    (likely().filter(|it| it.rows_with_one == best.rows_with_one).count() == 1)
        .then_some(best.symbol)
}

fn doubt(symbol: char, has_a_symbol_a_row: bool, context: &Context) -> String {
    if has_a_symbol_a_row && symbol.is_alphanumeric() {
        return super::REGIONS.to_owned();
    }
    let (name, advice) = (symbol::name(symbol), context.symbols_advice());
    format!("{name} in this grid could be a queen, an empty square or a blocked one; {advice}")
}
