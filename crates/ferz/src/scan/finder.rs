//! Offers each line to the notations, and keeps what runs over several lines until it is whole.

use super::brackets::Open;
use super::columns::Columns;
use super::entries::{Cutter, Entry};
use super::find::{Claim, EMPTY, Find, Shape, TELLING, Weight};
use super::grid::Stack;
use super::markup::Markup;
use super::objects::Object;
use super::rows::{self, Row};
use super::solvers::{self, Model};
use super::squares::{self, Squares};
use super::tables::Loose;
use super::wrapped::Wrapped;
use super::{Context, lists};
use crate::text::{Line, Position, parse_heading, plain, require_size, words};

#[derive(Default)]
pub struct Finder {
    markup: Markup,
    cutter: Cutter,
    /// A line that is held back: its bracket is open, or it may be a table's heading.
    open: Option<Open>,
    columns: Option<(Columns, Option<Line>)>,
    /// What may yet go on in the next line.
    model: Option<Model>,
    squares: Option<Squares>,
    loose: Loose,
    wrapped: Wrapped,
    stack: Stack,
}

impl Finder {
    pub fn line(&mut self, text: &str, number: u32, context: &mut Context) {
        if let Some(rows) = Row::of_named(text, context.options).filter(|_| self.open.is_none()) {
            return self.rows(rows, number, context);
        }
        let Some(object) = Object::of(text) else { return self.text(text, number, context) };
        let at = Position::start_of(number);
        if context.is_puzzle {
            let reason = "this line is JSON, and those before it are not; give a file one notation";
            return self.take(Find::doubt(at, 0, Weight::Sure, reason), context);
        }
        self.close(context);
        let outer = std::mem::replace(&mut context.heading, object.size);
        object.size.into_iter().for_each(|it| context.found(Find::other(at, Shape::Size(it))));
        for text in &object.texts {
            match text.is_ascii() && !text.contains('\n') {
                true => self.text(text, number, context),
                false => text.lines().for_each(|line| self.text(&plain(line), number, context)),
            }
            self.close(context);
        }
        // An object with only a size speaks for the boards below it.
        context.heading = if object.texts.is_empty() { object.size } else { outer };
    }

    fn text(&mut self, text: &str, number: u32, context: &mut Context) {
        let is_idle = self.open.is_none() && self.columns.is_none() && self.model.is_none();
        if is_idle && self.quickly(text, number, context) {
            return;
        }
        let Some(stripped) = self.markup.strip(text) else {
            return self.join(text, number, context);
        };
        context.note_words(text, number);
        let parts = stripped.split('\n').filter(|it| !it.trim().is_empty());
        parts.for_each(|part| self.join(part, number, context));
    }

    /// Takes a line in one of the forms that come by the million, and says whether it was one.
    fn quickly(&mut self, text: &str, number: u32, context: &mut Context) -> bool {
        let labelled = || lists::labelled(text, number).filter(|_| !context.is_puzzle);
        if !self.stack.is_of_symbols()
            && let Some(find) = lists::plain(text, number).or_else(labelled)
        {
            self.take(find, context);
        } else if let Some(row) = rows::plain(text) {
            self.rows([row], number, context);
        } else if let Some(rows) = rows::plain_strings(text) {
            self.rows(rows, number, context);
        } else if let Some(find) = squares::plain(text, number) {
            self.take(find, context);
        } else {
            return false;
        }
        true
    }

    fn join(&mut self, text: &str, number: u32, context: &mut Context) {
        match self.open.as_mut().map(|open| open.add(text)) {
            Some(Some(false)) => return,
            Some(is_closed) => {
                self.release_open(is_closed.is_some(), context);
                if is_closed.is_some() {
                    return;
                }
            }
            None => {}
        }
        if let Some((columns, heading)) = &mut self.columns {
            if let Some(find) = columns.list(text, number) {
                *heading = None;
                return self.take(find, context);
            } else if text.chars().all(|it| " -+|=:".contains(it)) {
                return;
            }
            self.release_heading(context);
        }
        if let Some(open) = Open::of(text, number) {
            self.open = Some(open);
        } else if let Some(columns) = Columns::of_heading(text) {
            self.columns = Some((columns, Some(Line { number, text: text.to_owned() })));
        } else {
            self.whole_line(text, number, context);
        }
    }

    fn release_open(&mut self, is_closed: bool, context: &mut Context) {
        let Some(open) = self.open.take() else { return };
        match open.unclosed().filter(|_| !is_closed) {
            Some(doubt) => self.take(doubt, context),
            None => self.whole_line(&open.line.text, open.line.number, context),
        }
    }

    fn release_heading(&mut self, context: &mut Context) {
        if let Some((_, Some(line))) = self.columns.take() {
            self.whole_line(&line.text, line.number, context);
        }
    }

    fn whole_line(&mut self, text: &str, number: u32, context: &mut Context) {
        if text.trim_start_matches(' ').is_empty() {
            self.cutter.end_line();
            return self.stack.blank(context);
        }
        let text = self.past_heading(text, number, context);
        if text.is_empty() || self.is_solvers(text, number, context) {
            return;
        }
        let is_awaited =
            |rows: &Vec<Row>| !rows[0].is_weak || self.stack.awaits(rows[0].cells.len());
        if let Some(find) = squares::fen(text, number) {
            self.take(find, context);
        } else if let Some(rows) = rows::of(text).filter(is_awaited) {
            self.rows(rows, number, context);
            if words(text).all(|it| it.len() <= TELLING) {
                return;
            }
        } else if let Some(next) = Squares::of(text, number, context.size()) {
            if !self.squares.as_mut().is_some_and(|it| it.join(&next)) {
                self.flush(context);
                self.squares = Some(next);
            }
        } else if !self.numbers(text, number, context) {
            return context.note_words(text, number);
        }
        if context.is_puzzle && words(text).next().is_some() {
            context.note_words(text, number);
        }
    }

    /// Takes `n = 8` off the start of a line.
    fn past_heading<'a>(&mut self, text: &'a str, number: u32, context: &mut Context) -> &'a str {
        let Some((size, rest)) = parse_heading(text) else { return text };
        let (at, options) = (Position::start_of(number), context.options);
        let is_alone = !rest.contains(char::is_alphanumeric) || rest.starts_with(';');
        if options.answers && (size.is_err() || !is_alone) {
            return text;
        }
        self.flush(context);
        let size = size.and_then(|it| require_size(it, options.size.filter(|_| !options.answers)));
        context.heading = size.as_ref().ok().copied();
        context.found(match size {
            Ok(size) => Find::other(at, Shape::Size(size)),
            Err(error) => Find::doubt(at, 0, Weight::Sure, error.to_string()),
        });
        rest.trim_start_matches([';', ',', ':', '.', ' '])
    }

    /// Takes a line of a SAT solver's log or model.
    fn is_solvers(&mut self, text: &str, number: u32, context: &mut Context) -> bool {
        let is_log = solvers::is_log(text) && !self.stack.is_of_symbols() && !context.is_puzzle;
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

    fn rows(&mut self, rows: impl IntoIterator<Item = Row>, line: u32, context: &mut Context) {
        for row in rows.into_iter().filter(|it| !it.is_heading()) {
            // A rule between the lines of a table does not end it.
            if !row.could_be_rule() {
                self.flush_all_but_grids(context);
            }
            self.stack.push(Row { line, ..row }, context);
        }
    }

    /// Takes the numbers of a line, and says whether it had a list.
    fn numbers(&mut self, text: &str, number: u32, context: &mut Context) -> bool {
        let entries = self.cutter.cut(text, number);
        let runs = lists::runs(&entries);
        let goes_on = !self.wrapped.is_empty() && words(text).next().is_none();
        let is_list = |run: &&[Entry]| match run.len() {
            _ if goes_on => true,
            TELLING.. => true,
            3 if context.is_puzzle || context.size() == Some(3) => true,
            length => length > 1 && run.iter().any(|it| it.value == EMPTY),
        };
        if runs.iter().any(is_list) {
            // A lone number before a list is part of its label.
            for (index, run) in runs.iter().enumerate() {
                let find = match run.len() {
                    1 if !goes_on || index + 1 < runs.len() => None,
                    2 | 3 if !goes_on => lists::short(text, run),
                    _ => Some(lists::of(text, run)),
                };
                find.into_iter().for_each(|find| self.take(find, context));
            }
            return true;
        }
        // Brackets and commas alone go with what is around them.
        if self.loose.is_empty() && text.contains(char::is_alphanumeric) {
            self.flush(context);
        }
        for find in self.loose.add(text, &runs, context) {
            self.stack_list(find, context);
        }
        if let Some(find) = lists::empty(text, number) {
            self.take(find, context);
        } else if let Some(claim) = solvers::claim(text) {
            self.take(Find::other(Position::start_of(number), Shape::Claim(claim)), context);
            context.is_solver = true;
            context.heading.take_if(|_| claim == Claim::Impossible && context.options.answers);
        }
        false
    }

    pub fn take(&mut self, mut find: Find, context: &mut Context) {
        find.stated = context.size();
        let goes_on = !self.wrapped.is_empty() && self.wrapped.takes(&find);
        if !goes_on {
            self.flush_all_but_grids(context);
        }
        // In a batch of puzzles, lines never merge.
        if context.is_puzzle || !self.wrapped.takes(&find) {
            self.stack_list(find, context);
        } else if self.wrapped.add(find) {
            self.flush_all_but_grids(context);
        }
    }

    /// A list may be a row of a matrix. Anything else ends the grid that is under way.
    fn stack_list(&mut self, find: Find, context: &mut Context) {
        match find.list().and_then(|it| Row::of_list(it, context.options)) {
            Some(row) => {
                self.stack.push(Row { line: find.at.line, list: Some(find.into()), ..row }, context)
            }
            None => {
                self.stack.flush(context);
                context.found(find);
            }
        }
    }

    fn flush_all_but_grids(&mut self, context: &mut Context) {
        if self.wrapped.is_empty()
            && self.loose.is_empty()
            && self.squares.is_none()
            && self.model.is_none()
        {
            return;
        }
        let squares = self.squares.take().into_iter().flat_map(Squares::finds);
        let numbers = self.wrapped.take().into_iter().chain(self.loose.take(true, context.size()));
        for find in numbers.chain(squares).chain(self.model.take().map(Model::find)) {
            self.stack_list(find, context);
        }
    }

    fn flush(&mut self, context: &mut Context) {
        self.flush_all_but_grids(context);
        self.stack.flush(context);
    }

    /// Ends all that could go on.
    pub fn close(&mut self, context: &mut Context) {
        self.release_open(false, context);
        self.release_heading(context);
        self.flush(context);
        self.markup = Markup::default();
    }
}
