//! What the symbols of a grid stand for: those that are known, and those that must be inferred.

use super::item::{Context, Row};
use crate::Result;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Empty,
    Queen,
    Blocked,
    QueenOnBlocked,
}

/// The meaning of a symbol that needs no inferring.
pub fn known(symbol: char) -> Option<Meaning> {
    match symbol {
        'Q' | 'q' | '♛' | '♕' | '👑' => Some(Meaning::Queen),
        '#' | '*' => Some(Meaning::Blocked),
        '&' => Some(Meaning::QueenOnBlocked),
        ' ' | '0' | '.' | '_' | '-' | '+' | '!' => Some(Meaning::Empty),
        '·' | '•' | '□' | '■' | '▢' | '◻' | '◼' | '⬜' | '⬛' => {
            Some(Meaning::Empty)
        }
        _ => None,
    }
}

/// Whether this symbol is known, or was named by the user.
pub fn is_settled(symbol: char, context: &Context) -> bool {
    let named =
        context.options.symbols.iter().flat_map(|it| [Some(it.queen), it.empty, it.blocked]);
    known(symbol).is_some() || named.flatten().any(|it| it == symbol)
}

/// The meaning of each symbol of one grid.
pub struct Legend {
    meanings: Vec<(char, Meaning)>,
}

/// How a grid uses one symbol.
#[derive(Clone, Copy)]
struct Use {
    symbol: char,
    /// On the light squares and on the dark.
    by_colour: [usize; 2],
    rows_with_one: usize,
}

impl Use {
    fn count(self) -> usize {
        self.by_colour[0] + self.by_colour[1]
    }
}

impl Legend {
    /// The most symbols that one grid may have.
    const MOST: usize = 24;

    pub fn meaning(&self, symbol: char) -> Meaning {
        self.meanings.iter().find(|it| it.0 == symbol).map_or(Meaning::Empty, |it| it.1)
    }

    /// `habit` is the symbol that an earlier grid of this text had for the queen, if it was inferred.
    pub fn infer(rows: &[Row], habit: &mut Option<char>, context: &mut Context) -> Result<Self> {
        if let Some(symbols) = context.options.symbols {
            let blocked = symbols.blocked.map(|it| (it, Meaning::Blocked));
            let meanings = blocked.into_iter().chain([(symbols.queen, Meaning::Queen)]).collect();
            return Ok(Self { meanings });
        }
        let (uses, size, at) = (tally(rows), rows[0].width, rows[0].at);
        let is_queen = |it: &Use| known(it.symbol) == Some(Meaning::Queen);
        let is_matrix = uses.iter().all(|it| matches!(it.symbol, '0' | '1' | ' '));
        let queen = match () {
            () if is_matrix => Some('1'),
            () if uses.iter().any(is_queen) => None,
            () => likely_queen(&uses, size, context.options.answers).or(*habit),
        };
        let mut meanings = Vec::new();
        for each in &uses {
            let meaning = match known(each.symbol) {
                _ if Some(each.symbol) == queen => Meaning::Queen,
                Some(meaning) => meaning,
                None if is_background(*each, &uses, size, context) => Meaning::Empty,
                None => return Err(at.error(doubt(each.symbol, context))),
            };
            if !is_matrix && known(each.symbol) != Some(meaning) {
                let what = if meaning == Meaning::Queen { "the queen" } else { "an empty square" };
                context.notices.once(at, format!("took `{}` as {what}", each.symbol));
                *habit = queen.or(*habit);
            }
            meanings.extend((meaning != Meaning::Empty).then_some((each.symbol, meaning)));
        }
        Ok(Self { meanings })
    }
}

/// Past [`Legend::MOST`] symbols, the last one stands for all the rest, and is always in doubt.
fn tally(rows: &[Row]) -> Vec<Use> {
    let (mut uses, mut in_row) = (Vec::<Use>::new(), [0; Legend::MOST]);
    for (row, line) in rows.iter().enumerate() {
        for (column, symbol) in line.squares.chars().enumerate() {
            let index = uses.iter().position(|it| it.symbol == symbol).unwrap_or(uses.len());
            if index == uses.len() {
                uses.push(Use { symbol, by_colour: [0; 2], rows_with_one: 0 });
            }
            if index == Legend::MOST {
                return uses;
            }
            uses[index].by_colour[(row + column) % 2] += 1;
            in_row[index] += 1;
        }
        for (each, count) in uses.iter_mut().zip(&mut in_row) {
            each.rows_with_one += usize::from(std::mem::take(count) == 1);
        }
    }
    uses
}

/// The one symbol that stands about once in each row.
fn likely_queen(uses: &[Use], size: usize, is_answer: bool) -> Option<char> {
    let is_about_once = |it: &Use| it.count().abs_diff(size) <= size.div_ceil(4);
    let could_be = |it: &&Use| match known(it.symbol) {
        _ if it.symbol == ' ' => false,
        None => size >= 3 && is_about_once(it),
        Some(Meaning::Empty) => size >= 4 && it.rows_with_one == size,
        Some(_) => is_answer && size >= 4 && is_about_once(it),
    };
    let mut likely: Vec<_> = uses.iter().filter(could_be).collect();
    likely.sort_by_key(|it| size - it.rows_with_one);
    match likely[..] {
        [first, second, ..] if first.rows_with_one == second.rows_with_one => None,
        _ => likely.first().map(|it| it.symbol),
    }
}

/// Whether an unknown symbol is an empty square. In a puzzle, scattered ones may well be blocks.
fn is_background(this: Use, uses: &[Use], size: usize, context: &Context) -> bool {
    let is_commonest = uses.iter().all(|other| other.count() <= this.count());
    let is_shade = this.by_colour.contains(&0) && this.count() + size >= size * size / 2;
    this.count() > size && (is_commonest || is_shade || context.options.answers)
}

fn doubt(symbol: char, context: &Context) -> String {
    let advice = match context.options.symbols_option {
        Some(option) => {
            format!("{option} names the queen's symbol, the empty square's and the blocked one's")
        }
        None => "write Q for a queen, . for an empty square and # for a blocked one".to_owned(),
    };
    format!("`{symbol}` in this grid could be a queen, an empty square or a blocked one; {advice}")
}
