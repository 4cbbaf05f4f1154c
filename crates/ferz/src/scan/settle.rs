//! Turns finds into items: drops those that are words, and makes one of a board that is shown twice.

use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};

use super::find::{Claim, EMPTY, Find, Key, List, Shape, TELLING, Weight};
use super::labels::Labels;
use super::survey::Survey;
use super::{Context, Item, place};
use crate::text::{Board, constraint_in_label, require_size};
use crate::{Error, Placement, Result, Symmetry};

/// How a board was shown.
#[derive(Clone, Copy, PartialEq)]
struct Showing {
    kind: Discriminant<Shape>,
    notation: Key,
    /// Whether it is a list or pairs, which may go by columns.
    is_numbers: bool,
    is_squares: bool,
    is_one_line: bool,
}

#[derive(Default)]
pub struct Settler {
    pub items: VecDeque<Item>,
    survey: Survey,
    /// The last board, which may yet be shown again, and the ways that it has been.
    held: Option<Board>,
    showings: Vec<Showing>,
    /// With `last`: the last board so far, and whether it was a whole one.
    last: Option<(Item, bool)>,
    has_board: bool,
    /// Why the first thing that was passed over is no board.
    first_doubt: Option<Error>,
    is_under_heading: bool,
}

impl Settler {
    pub fn settle(&mut self, mut finds: Vec<Find>, context: &mut Context) {
        for find in &mut finds {
            if let Shape::Lone(value @ (0 | 1)) = find.shape
                && find.stated == Some(1)
            {
                find.shape =
                    Shape::List(List { values: vec![value], peak: find.at, ..List::default() });
            }
        }
        self.survey.add(&mut finds, context);
        for find in finds {
            let line = find.at.line;
            let is_board = self.survey.accepts(&find, context);
            if is_board || matches!(find.shape, Shape::End | Shape::Claim(_)) {
                self.follow_labels(&find, context);
            }
            let item = match find.shape {
                Shape::End => Item::End(self.first_doubt.take().filter(|_| !self.has_board)),
                Shape::Size(size) => Item::Size(line, size),
                Shape::Lone(EMPTY) if !context.is_puzzle => Item::Claim(Claim::Impossible),
                Shape::Lone(value) => Item::Lone(line, value),
                Shape::Claim(claim) => Item::Claim(claim),
                _ if is_board => {
                    self.board(find, context);
                    continue;
                }
                _ if find.length() == Some(0) => Item::Claim(Claim::Impossible),
                _ => {
                    self.pass_over(find, context);
                    continue;
                }
            };
            self.is_under_heading |= matches!(item, Item::Size(..));
            self.skip_words(line, context);
            context.words.pop_front_if(|it| it.number == line && matches!(item, Item::Lone(..)));
            match item {
                Item::End(_) => {
                    self.release(context);
                    self.items.extend(self.last.take().map(|it| it.0));
                    (self.has_board, self.is_under_heading) = (false, false);
                }
                Item::Size(..) | Item::Lone(..) if context.options.answers => continue,
                _ => self.release(context),
            }
            self.items.push_back(item);
        }
    }

    fn follow_labels(&mut self, find: &Find, context: &mut Context) {
        if let Some(error) = context.labels.reach(find) {
            self.release(context);
            self.give(Item::Board(Err(error), true), false, context);
        }
        if matches!(find.shape, Shape::End) {
            context.labels = Labels::default();
        }
    }

    /// Mentions the lines of words before this one.
    fn skip_words(&mut self, before: u32, context: &mut Context) {
        while let Some(line) = context.words.pop_front_if(|it| it.number < before) {
            if context.is_puzzle {
                self.release(context);
                self.items.push_back(Item::Words(line));
            } else if !context.is_solver && !context.options.last {
                context.notices.skip(line.number, &line.text);
            }
        }
    }

    fn pass_over(&mut self, find: Find, context: &mut Context) {
        let is_pair = find.list().is_some_and(|it| it.is_in_brackets && it.values.len() == 2);
        let is_first = !self.has_board && self.first_doubt.is_none();
        if context.is_puzzle && (is_pair || find.is_squares()) {
            self.skip_words(find.at.line, context);
            while context.words.pop_front_if(|it| it.number <= find.last_line).is_some() {}
            self.release(context);
            self.items.push_back(Item::Leftover(find.at));
        } else if is_first && find.weight > Weight::Echo && find.length() > Some(1) {
            let notices = std::mem::take(&mut context.notices);
            self.first_doubt = self.place(find, true, context).err();
            context.notices = notices;
        }
    }

    fn place(&self, find: Find, is_bound: bool, context: &mut Context) -> Result<Board> {
        let (at, stated) = (find.at, find.stated.filter(|_| is_bound && !context.takes_any_size));
        let board = place::board(find, &self.survey, context)?;
        at.locate(require_size(board.placement.size(), stated)).map(|_| board)
    }

    fn board(&mut self, find: Find, context: &mut Context) {
        self.skip_words(find.at.line, context);
        let showing = Showing {
            kind: discriminant(&find.shape),
            notation: find.notation,
            is_numbers: matches!(find.shape, Shape::List(_) | Shape::Pairs(_)),
            is_squares: matches!(find.shape, Shape::Squares(_)),
            is_one_line: find.last_line == find.at.line,
        };
        let is_partial = find.is_squares() && find.weight < Weight::Sure;
        let mut label = None;
        while let Some(line) = context.words.pop_front_if(|it| it.number <= find.last_line) {
            if context.is_puzzle && label.is_none() {
                label = constraint_in_label(&line, is_partial);
            }
        }
        // In a program's output a heading speaks for the next board, and later ones have their own sizes.
        let is_bound = std::mem::take(&mut self.is_under_heading)
            || !context.options.answers
            || context.options.size.is_some();
        let is_whole = find.length().is_some_and(|it| {
            it >= TELLING && !is_partial || find.stated.is_some_and(|size| it + 1 >= size as usize)
        });
        let board =
            self.place(find, is_bound, context).and_then(|board| label.map_or(Ok(board), Err));
        self.has_board = true;
        match board {
            Ok(board) if self.shows_again(&board.placement, showing, context) => {
                // A grid is surer than a list, which may go by columns, and only a grid has blocks.
                let is_surer = !showing.is_numbers && self.showings.iter().all(|it| it.is_numbers);
                if (is_surer || !board.obstacles.is_empty())
                    && let Some(held) = &mut self.held
                {
                    *held = Board { line: held.line, ..board };
                }
                self.showings.push(showing);
            }
            board => {
                self.release(context);
                context.labels.boards += u64::from(is_whole);
                match board {
                    Ok(board) if !context.options.last || is_whole => {
                        self.held = Some(board);
                        self.showings.push(showing);
                    }
                    board => self.give(Item::Board(board, showing.is_one_line), is_whole, context),
                }
            }
        }
    }

    /// Whether this is the held board in a neighbouring notation.
    fn shows_again(&self, board: &Placement, next: Showing, context: &Context) -> bool {
        let Some(held) = self.held.as_ref().map(|it| &it.placement) else { return false };
        let first = self.showings[0];
        let is_alike = |it: &Showing| it.kind == next.kind && it.notation == next.notation;
        let are_lines = context.is_puzzle && first.is_one_line && next.is_one_line;
        if are_lines || self.showings.iter().any(is_alike) || held.size() != board.size() {
            return false;
        }
        let is_image = |symmetry: Symmetry| {
            let images = board.queens().iter().map(|&it| symmetry.apply(it, board.size()));
            Placement::new(board.size(), images).is_ok_and(|it| it == *held)
        };
        let may_differ = self.showings.iter().all(|it| it.kind != next.kind)
            && (first.is_numbers || next.is_numbers);
        // Beside chess squares, a list may count its rows from the bottom.
        let from_below = [Symmetry::MirrorRows, Symmetry::QuarterTurn, Symmetry::ThreeQuarterTurn];
        let has_squares = first.is_squares || next.is_squares;
        let is_turned =
            || is_image(Symmetry::Transpose) || has_squares && from_below.into_iter().any(is_image);
        held == board || may_differ && is_turned()
    }

    fn release(&mut self, context: &Context) {
        if let Some(board) = self.held.take() {
            self.give(Item::Board(Ok(board), self.showings[0].is_one_line), true, context);
        }
        self.showings.clear();
    }

    fn give(&mut self, item: Item, is_whole: bool, context: &Context) {
        let is_failure = matches!(item, Item::Board(Err(Error::Io(_) | Error::Invalid(_)), _));
        if !context.options.last {
            self.items.push_back(item);
        } else if is_whole || is_failure || self.last.as_ref().is_none_or(|it| !it.1) {
            self.last = Some((item, is_whole));
        }
    }
}
