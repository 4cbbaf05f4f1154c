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
    on_dark_squares: usize,
    rows_with_one: usize,
}

/// The queen's symbol if it is none of the usual ones, or else why that is in doubt.
type Reading = (Result<Option<char>, String>, Weight);

pub fn read(grids: Vec<Grid>, context: &mut Context) -> Vec<Find> {
    let read = |Grid { lines: [line, last_line], mut cells }| {
        let (at, size) = (Position::start_of(line), cells.len().isqrt());
        let count = |symbol| cells.iter().filter(|&&it| it == symbol).count();
        let is_plain =
            |[empty, queen]: [char; 2]| count(queen) == size && count(empty) + size == cells.len();
        let reading = match (Format::Board.admit(size as u32), context.options.symbols) {
            (Err(error), _) => (Err(error.to_string()), Weight::Sure),
            (_, Some(symbols)) => (Ok(Some(symbols.queen)), Weight::Sure),
            _ if is_plain(['.', 'Q']) => (Ok(None), Weight::Sure),
            _ if size >= TELLING && is_plain(['0', '1']) => (Ok(Some('1')), Weight::Sure),
            _ => infer(&mut cells, line, context),
        };
        let find = match reading {
            (Ok(queen), weight) => {
                let shape = Shape::Grid(board(&cells, queen, line, context).into());
                Find::new(at, shape, if size == 1 { Weight::Faint } else { weight })
            }
            (Err(reason), weight) => Find::doubt(at, size, weight, reason),
        };
        Find { last_line, notation: Key::of('G'), ..find }
    };
    grids.into_iter().map(read).collect()
}

fn board(cells: &[char], queen: Option<char>, line: u32, context: &Context) -> Board {
    let size = cells.len().isqrt();
    let (mut queens, mut blocks) = (Vec::with_capacity(size), Vec::new());
    for (row, symbols) in (0..).zip(cells.chunks(size)) {
        for (column, &symbol) in (0..).zip(symbols) {
            let (has_queen, is_blocked) = match context.options.symbols {
                _ if Some(symbol) == queen => (true, false),
                Some(named) => (false, named.blocked == Some(symbol)),
                None => (is_queen(symbol) || symbol == '&', matches!(symbol, '#' | '*' | '&')),
            };
            queens.extend(has_queen.then_some(Square::new(row, column)));
            blocks.extend(is_blocked.then_some(Square::new(row, column)));
        }
    }
    let board = Board::new(line, Placement::trusted(size as u32, queens));
    Board { obstacles: board.obstacles.with_blocks(blocks).expect("they are on it"), ..board }
}

fn infer(cells: &mut [char], line: u32, context: &mut Context) -> Reading {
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
        rare => rare.or(context.inferred_queen.filter(|&it| has(it))),
    };
    // Puzzles block squares with these, and programs draw queens with them.
    let block = uses.iter().find(|it| "*#".contains(it.symbol) && it.rows_with_one == size);
    if let Some(block) = block.filter(|_| queen.is_none() && !has_queen && size >= TELLING) {
        let stars = (0..cells.len()).filter(|&it| cells[it] == '*');
        let (name, advice) = (symbol::name(block.symbol), context.symbols_advice());
        if variety(stars.map(|it| (it % size) as u32)) < size {
            context.notices.once(line, format!("took {name} as a blocked square; {advice}"));
        } else if context.is_puzzle {
            let doubt =
                "stands once in each row and column, so it could be the queen or a blocked square";
            return (Err(format!("`*` {doubt}; {advice}")), Weight::Sure);
        } else {
            queen = Some('*');
        }
    }
    let is_settled = has_queen || queen.or(context.inferred_queen).is_some();
    let is_background = |each: &Use| {
        let is_commonest = uses.iter().all(|other| other.count <= each.count);
        let is_shade =
            [0, each.count].contains(&each.on_dark_squares) && each.count + size >= size * size / 2;
        // In a puzzle, scattered symbols may well be blocked squares.
        let is_even = each.count > size && (is_commonest || is_shade || is_answer);
        is_even && (is_settled || uses.len() <= 2 && !is_answer)
    };
    // Beside known queens, an answer's other marks show where they attack.
    let shows_attacks = is_answer && has_queen && size >= TELLING;
    for each in uses.iter().filter(|it| Some(it.symbol) != queen && !is_known(it.symbol)) {
        if !(shows_attacks || is_background(each)) || uses.len() > MOST_SYMBOLS {
            let weight = if size >= TELLING { Weight::Near } else { Weight::Echo };
            let reason = doubt(each.symbol, uses.len() == size, context);
            return (Err(reason), if has_queen { Weight::Sure } else { weight });
        }
        let name = symbol::name(each.symbol);
        context.notices.once(line, format!("took {name} as an empty square"));
    }
    if let Some(symbol) = queen.filter(|&it| !is_binary || it != '1') {
        context.inferred_queen = queen;
        context.notices.once(line, format!("took {} as the queen", symbol::name(symbol)));
    }
    let is_clear = has_queen || !is_answer || size >= TELLING && queen.is_some_and(has);
    (Ok(queen), if is_clear { Weight::Sure } else { Weight::Near })
}

/// Programs number their queens, so all numbers but that of an empty square become one.
fn merge_numbers(cells: &mut [char], size: usize) {
    let background = commonest(cells.iter().copied()).0;
    let zeros = cells.iter().filter(|&&it| it == '0').count();
    let is_zero_a_mark = background == NOTHING || size >= TELLING && zeros <= size.div_ceil(10);
    let is_mark = |it: char| it != background && is_number(it) && (it != '0' || is_zero_a_mark);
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
            uses[index].on_dark_squares += (row + column) % 2;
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
