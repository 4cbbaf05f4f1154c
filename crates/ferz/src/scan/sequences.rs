//! Finds the boards that are no grid: lists, pairs, squares and SAT models. It keeps what runs over
//! several lines until that is whole.

use super::columns::Columns;
use super::entries::{Cutter, Entry};
use super::find::{Claim, EMPTY, Find, Shape, TELLING};
use super::solvers::{self, Model};
use super::squares::Squares;
use super::tables::Loose;
use super::wrapped::Wrapped;
use super::{Context, lists};
use crate::text::{Line, Position, words};

#[derive(Default)]
pub struct Sequences {
    cutter: Cutter,
    /// The columns of a table, and its heading until a line has shown that it is one.
    columns: Option<(Columns, Option<Line>)>,
    model: Option<Model>,
    squares: Option<Squares>,
    loose: Loose,
    wrapped: Wrapped,
}

impl Sequences {
    /// Whether a list on the next line would be only that.
    pub fn is_idle(&self) -> bool {
        self.columns.is_none() && self.model.is_none()
    }

    /// Takes a line that comes after so many blank ones.
    pub fn line(&mut self, text: &str, number: u32, spacing: u8, context: &mut Context) {
        (0..spacing).for_each(|_| self.cutter.end_line());
        if text.chars().all(|it| " -+|=:,;".contains(it) || ('─'..='╿').contains(&it)) {
            return self.cutter.end_line();
        }
        if let Some((columns, heading)) = &mut self.columns
            && let Some(entries) = columns.select(text)
        {
            *heading = None;
            return self.read(&entries, number, context);
        }
        self.release_heading(context);
        match Columns::of_heading(text, context.is_puzzle) {
            Some(it) => self.columns = Some((it, Some(Line { number, text: text.to_owned() }))),
            None => self.read(text, number, context),
        }
    }

    fn release_heading(&mut self, context: &mut Context) {
        if let Some((_, Some(line))) = self.columns.take() {
            self.read(&line.text, line.number, context);
        }
    }

    fn read(&mut self, text: &str, number: u32, context: &mut Context) {
        if self.is_solvers(text, number, context) {
            return;
        }
        if let Some(next) = Squares::of(text, number, context) {
            if !self.squares.as_mut().is_some_and(|it| it.join(&next)) {
                self.flush(context);
                self.squares = Some(next);
            }
        } else if !self.numbers(text, number, context) {
            context.note_words(text, number);
        }
        context.note_label(text, number);
    }

    /// Takes a line of a SAT solver's log or model.
    fn is_solvers(&mut self, text: &str, number: u32, context: &mut Context) -> bool {
        let is_log = solvers::is_log(text) && !context.is_puzzle && self.squares.is_none();
        if solvers::is_input(text) {
            let reason = "this is the input of another solver; give its answer, or the puzzle that it was made of";
            context.refusal = Some(Position::start_of(number).error(reason));
        } else if !is_log && !self.model.as_mut().is_some_and(|it| it.add(text, number)) {
            let model = Model::start(text, number);
            if model.is_some() || self.model.is_some() {
                self.flush(context);
            }
            self.model = model;
        }
        context.is_solver |= is_log || self.model.is_some();
        is_log || self.model.is_some()
    }

    /// Takes the numbers of a line, and says whether it had a list.
    fn numbers(&mut self, text: &str, number: u32, context: &mut Context) -> bool {
        let entries = self.cutter.cut(text, number);
        let runs = lists::runs(&entries);
        let goes_on = !self.wrapped.is_empty() && words(text).next().is_none();
        let takes_three = context.is_puzzle || context.size() == Some(3);
        let is_list = |run: &&[Entry]| match run.len() {
            _ if goes_on => true,
            // The value and the bounds of a variable such as `x[0, 1]`.
            TELLING.. => !(runs[0].len() == 2 && run.iter().all(|it| it.value <= 1)),
            3 if takes_three => true,
            length => length > 1 && run.iter().any(|it| it.value == EMPTY),
        };
        // What comes before the last list is its label, and what comes after may be pairs.
        let past_lists =
            |last: usize| if runs.len() - last > TELLING { last + 1 } else { runs.len() };
        let (listed, rest) = runs.split_at(runs.iter().rposition(is_list).map_or(0, past_lists));
        for (index, run) in listed.iter().enumerate() {
            let find = match run.len() {
                1 if !goes_on || index + 1 < runs.len() => None,
                2 | 3 if !goes_on => lists::short(text, run, false),
                _ => Some(lists::of(text, run)),
            };
            find.into_iter().for_each(|find| self.take(find, context));
        }
        if !listed.is_empty() && rest.is_empty() {
            return true;
        }
        // Brackets and commas alone go with what is around them.
        if self.loose.is_empty() && text.contains(char::is_alphanumeric) {
            self.flush(context);
        }
        self.loose.add(text, rest, context);
        if !listed.is_empty() {
            self.flush(context);
        } else if let Some(find) = lists::empty(text, number) {
            self.take(find, context);
        } else if let Some(claim) = solvers::claim(text) {
            self.take(Find::other(Position::start_of(number), Shape::Claim(claim)), context);
            context.is_solver = true;
            context.heading.take_if(|_| claim == Claim::Impossible && context.options.answers);
        }
        !listed.is_empty()
    }

    pub fn take(&mut self, mut find: Find, context: &mut Context) {
        find.stated = context.size();
        if self.wrapped.is_empty() || !self.wrapped.takes(&find) {
            self.flush(context);
        }
        // In a batch of puzzles, lines never merge.
        if context.is_puzzle || !self.wrapped.takes(&find) {
            context.found(find);
        } else if self.wrapped.add(find) {
            self.flush(context);
        }
    }

    fn flush(&mut self, context: &mut Context) {
        if !self.wrapped.is_empty() {
            self.wrapped.take().into_iter().for_each(|it| context.found(it));
        }
        self.loose.read(true, context);
        if let Some(squares) = self.squares.take() {
            squares.finds().into_iter().for_each(|it| context.found(it));
        }
        self.model.take().into_iter().for_each(|it| context.found(it.find()));
    }

    /// A heading that is held is the grid's.
    pub fn end_before_grid(&mut self, context: &mut Context) {
        self.columns = None;
        self.flush(context);
    }

    pub fn close(&mut self, context: &mut Context) {
        self.release_heading(context);
        self.flush(context);
    }
}
