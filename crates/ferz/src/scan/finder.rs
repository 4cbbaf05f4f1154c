//! Takes the wrapping off each line, and offers it to the grids first. What they leave goes on to
//! the notations that are a sequence.

use super::brackets::Open;
use super::find::{EMPTY, Find, List, Shape, TELLING, Weight, variety};
use super::markup::Markup;
use super::objects::Object;
use super::row::{APART, Row};
use super::sequences::Sequences;
use super::{Context, blocks, cells, grid, lists, squares};
use crate::text::{Position, has_digit, parse_heading, plain, require_size, words};

/// Rows with nothing between them are cut off after about this many.
const HELD: usize = 4096;

#[derive(Default)]
pub struct Finder {
    markup: Markup,
    /// A line that is held back while its bracket is open.
    open: Option<Open>,
    /// How many blank lines have just passed.
    spacing: u8,
    /// The rows that wait for the rest of their grid.
    rows: Vec<Row>,
    sequences: Sequences,
}

impl Finder {
    pub fn line(&mut self, text: &str, number: u32, context: &mut Context) {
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
        if let Some(find) = self.quickly(text, number, context) {
            return self.take(find, context);
        }
        let Some(stripped) = self.markup.strip(text) else {
            return self.join(text, number, context);
        };
        context.note_words(text, number);
        let parts = stripped.split('\n').filter(|it| !it.trim().is_empty());
        parts.for_each(|part| self.join(part, number, context));
    }

    /// Reads a line in one of the forms that come by the million, unless it could be more.
    fn quickly(&mut self, text: &str, number: u32, context: &mut Context) -> Option<Find> {
        let labelled = || lists::labelled(text, number).filter(|_| !context.is_puzzle);
        let find = lists::plain(text, number)
            .or_else(labelled)
            .or_else(|| squares::plain(text, number))?;
        let could_be_row = |list: &List| match list.values.contains(&EMPTY) {
            true => {
                list.numbers().next().is_none() && self.rows.iter().take(99).any(Row::has_queen)
            }
            false => variety(list.numbers().take(9)) < TELLING,
        };
        if find.list().is_some_and(could_be_row) || self.open.is_some() {
            return None;
        }
        self.read_rows(context);
        if find.at.column > 1 {
            context.labels.note(text, number);
        }
        self.sequences.is_idle().then_some(find)
    }

    fn join(&mut self, text: &str, number: u32, context: &mut Context) {
        match self.open.as_mut().map(|open| open.add(text)) {
            Some(Some(false)) => return,
            Some(Some(true)) => return self.release_open(true, context),
            _ => self.release_open(false, context),
        }
        self.open = Open::of(text, number);
        if self.open.is_none() {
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

    fn whole_line(&mut self, text: &str, number: u32, context: &mut Context) {
        if text.trim_start_matches(' ').is_empty() {
            self.spacing = self.spacing.max((self.spacing + 1).min(APART - 1));
            return;
        }
        let text = self.past_heading(text, number, context);
        // `('a', 2), ('b', 4)` has letters in order too.
        let is_no_list = |rows: &Vec<Row>| !rows[0].is_heading() || !has_digit(text);
        if let Some(find) = squares::fen(text, number) {
            self.take(find, context);
            if text.contains([' ', ':']) {
                context.note_label(text, number);
            }
        } else if let Some(mut rows) = cells::rows(text, context.options.symbols).filter(is_no_list)
        {
            if rows[0].is_heading() {
                self.spacing = APART;
                return;
            }
            rows[0].text = text.to_owned();
            rows[0].spacing = rows[0].spacing.max(std::mem::take(&mut self.spacing));
            self.stack(rows, number, context);
        } else {
            self.read_rows(context);
            self.sequences.line(text, number, std::mem::take(&mut self.spacing), context);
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

    /// Adds the rows of a line, and first reads those that wait if a board has plainly ended.
    fn stack(&mut self, rows: Vec<Row>, line: u32, context: &mut Context) {
        for row in rows {
            if self.is_due_before(&row, context) {
                self.read_rows(context);
            }
            self.rows.push(Row { line, ..row });
        }
    }

    fn is_due_before(&self, next: &Row, context: &Context) -> bool {
        let ([_, _, .., before, last], count) = (&self.rows[..], self.rows.len()) else {
            return false;
        };
        let stands_apart = next.spacing > last.spacing && before.width() == last.width();
        let may_be_cut = (HELD..HELD + 4 * next.width()).contains(&count);
        stands_apart || may_be_cut && grid::end_whole(&self.rows, context) || count > 64 * HELD
    }

    fn read_rows(&mut self, context: &mut Context) {
        if self.rows.is_empty() {
            return;
        }
        for (rows, finds) in blocks::read(&self.rows, context) {
            let lines = rows.iter().filter(|it| !it.text.is_empty());
            if finds.is_empty() {
                lines.for_each(|it| self.sequences.line(&it.text, it.line, it.spacing, context));
                continue;
            }
            self.sequences.end_before_grid(context);
            let has_label = |it: &&Row| words(&it.text).any(|it| it.len() > TELLING);
            let is_puzzle = context.is_puzzle;
            lines
                .filter(|it| is_puzzle && has_label(it))
                .for_each(|it| context.note_words(&it.text, it.line));
            finds.into_iter().for_each(|it| context.found(it));
        }
        self.rows.clear();
    }

    fn take(&mut self, find: Find, context: &mut Context) {
        self.read_rows(context);
        self.spacing = 0;
        self.sequences.take(find, context);
    }

    fn flush(&mut self, context: &mut Context) {
        self.read_rows(context);
        self.sequences.close(context);
    }

    /// Ends all that could go on.
    pub fn close(&mut self, context: &mut Context) {
        self.release_open(false, context);
        self.flush(context);
        self.markup = Markup::default();
    }
}
