//! Puts the queens of a find on a board, once its base and its size are known.

use super::Context;
use super::find::{BROKEN, EMPTY, Find, HUGE, List, Shape, TELLING};
use super::survey::{Survey, own_base};
use crate::text::{Board, ChessName, Position, off_board};
use crate::{Base, By, Placement, Result, Square};

/// The size of a board of squares or pairs that gives no hint of another.
pub const USUAL_SIZE: u32 = 8;

pub fn board(find: Find, survey: &Survey, context: &mut Context) -> Result<Board> {
    let own = context.options.last.then(|| own_base(&find)).flatten();
    let base = context.options.base.or(own).or(survey.base(find.notation));
    let usual = survey.commonest_size().filter(|_| !context.is_puzzle);
    let mut placer = Placer { at: find.at, stated: find.stated, usual, base, context };
    let placement = match find.shape {
        Shape::Grid(board) | Shape::Fen(board) => return Ok(*board),
        Shape::Doubt(_, error) => return Err(*error),
        Shape::List(list) => placer.list(&list),
        Shape::Pairs(pairs) => placer.pairs(&pairs),
        Shape::Squares(names) => placer.squares(&names),
        Shape::Model(chosen, variables) => placer.model(&chosen, variables),
        Shape::Size(_) | Shape::Lone(_) | Shape::Claim(_) | Shape::End => {
            unreachable!("it has no length")
        }
    };
    Ok(Board::new(find.at.line, placement?))
}

struct Placer<'a> {
    at: Position,
    stated: Option<u32>,
    /// The size of the text's other boards.
    usual: Option<u32>,
    base: Option<Base>,
    context: &'a mut Context,
}

impl Placer<'_> {
    fn square(&self, first: u32, second: u32) -> Square {
        match self.context.options.by {
            By::Rows => Square::new(first, second),
            By::Columns => Square::new(second, first),
        }
    }

    fn note(&mut self, message: impl AsRef<str>) {
        self.context.notices.once(self.at.line, message);
    }

    /// The base, which is 0 if nothing tells. That is mentioned.
    fn base(&mut self, what: &str, holds_zero: bool) -> u32 {
        if self.base.is_none() && !holds_zero {
            let way = self.context.options.one_based_option;
            let advice = way.map(|it| format!("; {it} reads lists from 1")).unwrap_or_default();
            self.note(format!("took the {what} as 0-based{advice}"));
        }
        self.base.map_or(0, |it| it as u32)
    }

    fn list(&mut self, list: &List) -> Result<Placement> {
        let (size, most) = (list.values.len() as u32, list.numbers().max());
        let (has_zero, options) = (list.values.contains(&0), self.context.options);
        let refuse = |reason: String| Err(list.peak.error(reason));
        if list.values.contains(&BROKEN) {
            return refuse(
                "expected a whole number from 0 up, or null for an empty row".to_owned(),
            );
        }
        let may_be_a_row = self.context.is_puzzle || list.values.contains(&EMPTY);
        if list.has_spare_comma && may_be_a_row && self.stated != Some(size) {
            let reason = "a comma at an end of this list may or may not be an empty row; write null there, or take it out";
            return Err(self.at.error(reason));
        }
        if size == 1 && most == Some(1) {
            self.base = self.base.or(Some(Base::One));
        }
        let base = self.base("list", has_zero || most.is_none());
        let [or, option] = options.one_based_option.map_or(["", ""], |it| [", or 0 with ", it]);
        let empty = format_args!("an empty row is null{or}{option}");
        let is_guessed = options.base.is_none();
        match most.unwrap_or(0) {
            HUGE => return refuse("this number is off every board".to_owned()),
            most if most == size && has_zero && is_guessed => {
                return refuse(format!(
                    "a list of {size} cannot hold both 0 and {size}: it is probably one entry short; {empty}"
                ));
            }
            most if most >= size + base && size > 0 => {
                let cause = match most - size {
                    2.. => "a list has an entry for each row, and null for an empty one",
                    1 => "it is probably one entry short",
                    0 if is_guessed => "a text has one base, and its other lists count from 0",
                    0 => "lists count from 0 here",
                };
                return refuse(format!("{most} is off a board of size {size}: {cause}"));
            }
            _ if has_zero && base == 1 && is_guessed => {
                let cause = "a text has one base, and its other lists count from 1";
                return Err(self.at.error(format!("0 is off the board: {cause}; {empty}")));
            }
            _ => {}
        }
        if self.context.is_puzzle && base == 0 && list.numbers().filter(|&it| it == 0).count() > 1 {
            self.note(format!("took each 0 as a queen; {empty}"));
        }
        let mut queens = Vec::with_capacity(list.values.len());
        let entries = (0..).zip(&list.values).filter(|it| (base..BROKEN).contains(it.1));
        queens.extend(entries.map(|(row, column)| self.square(row, column - base)));
        match options.by {
            By::Rows => Ok(Placement::trusted(size, queens)),
            By::Columns => Placement::from_squares(size, queens),
        }
    }

    /// The size of the board for so many squares, which need one of size `reach`.
    fn size(&mut self, count: usize, reach: u32) -> u32 {
        let is_full = count >= TELLING && reach as usize <= count;
        let is_one_short = reach > USUAL_SIZE && reach as usize == count + 1;
        let usual = self.usual.filter(|&it| it >= reach && !(is_full && reach as usize == count));
        let own = (is_full || is_one_short).then_some(reach.max(TELLING as u32));
        let known = self.stated.or(usual).or(own);
        if known.is_none() && reach <= USUAL_SIZE {
            let way = self.context.size_advice();
            self.note(format!("took the board's size as {USUAL_SIZE}; {way} gives another"));
        }
        known.unwrap_or(USUAL_SIZE)
    }

    fn off_board(&self, reason: String) -> crate::Error {
        let advice = format!("; {} gives another", self.context.size_advice());
        self.at.error(reason + if self.stated.is_none() { &advice } else { "" })
    }

    fn placement(&mut self, size: u32, queens: Vec<Square>) -> Result<Placement> {
        let named = queens.len();
        let placement = self.at.locate(Placement::from_squares(size, queens))?;
        if placement.queens().len() < named {
            self.note("a square is named twice, and holds one queen");
        }
        Ok(placement)
    }

    fn pairs(&mut self, pairs: &[[u32; 2]]) -> Result<Placement> {
        let numbers = pairs.as_flattened();
        let most = numbers.iter().copied().max().unwrap_or(0);
        if most >= HUGE {
            return Err(self.at.error("expected pairs of whole numbers from 0 up"));
        }
        let base = self.base("pairs", numbers.contains(&0));
        if base == 1 && numbers.contains(&0) {
            return Err(self.at.error("0 is off the board, since pairs count from 1 here"));
        }
        let size = self.size(pairs.len(), most + 1 - base);
        if most >= size + base {
            return Err(self.off_board(format!("{most} is off a board of size {size}")));
        }
        let queens = pairs.iter().map(|it| self.square(it[0] - base, it[1] - base)).collect();
        self.placement(size, queens)
    }

    fn squares(&mut self, names: &[ChessName]) -> Result<Placement> {
        let size =
            self.size(names.len(), names.iter().map(|it| it.file.max(it.rank)).max().unwrap_or(0));
        let square = |name: &ChessName| {
            let text = || format!("{}{}", Square::file_name(name.file - 1), name.rank);
            name.on_board(size).ok_or_else(|| self.off_board(off_board(&text(), size)))
        };
        let queens = names.iter().map(square).collect::<Result<_>>()?;
        self.placement(size, queens)
    }

    fn model(&mut self, chosen: &[u32], variables: Option<u32>) -> Result<Placement> {
        let size = match (self.stated, variables) {
            (Some(size), _) => size,
            (None, None) => chosen.iter().max().map_or(0, |it| it.isqrt() + 1),
            (None, Some(all)) if all.isqrt().pow(2) == all => all.isqrt(),
            (None, Some(all)) => {
                let way = self.context.size_advice();
                return Err(self.at.error(format!("this SAT model has {all} variables, which is no board's number of squares; if the first n * n are the squares, {way} gives n")));
            }
        };
        // Later variables are the encoding's own.
        let squares = chosen.iter().filter(|&&it| u64::from(it) < u64::from(size).pow(2));
        self.at.locate(Placement::new(size, squares.map(|it| Square::new(it / size, it % size))))
    }
}
