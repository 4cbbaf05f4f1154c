//! Follows labels that number the boards, such as `Solution 2:`. One with no board after it shows
//! that a text was cut off.

use std::collections::VecDeque;

use super::find::{Find, Key, Shape};
use crate::Error;
use crate::text::{Position, after, numerals, words};

/// The most labels that wait to be settled, and that are kept from before the first board.
const HELD: usize = 30_000;
const FIRSTS: usize = 100;

const NO_BOARD: &str = "no board follows this label; check that the text is whole";

#[derive(Clone, Copy)]
struct Label {
    line: u32,
    wording: Key,
    number: u64,
    /// Whether words follow it, as in `Run 2: stuck`.
    says_more: bool,
}

#[derive(Default)]
pub struct Labels {
    /// How many boards there have been.
    pub boards: u64,
    waiting: VecDeque<Label>,
    /// Those before the first board.
    firsts: Vec<Label>,
    /// The label whose board is still to come.
    open: Option<Label>,
}

impl Labels {
    /// Notes a line if it starts with words or signs around one number.
    pub fn note(&mut self, text: &str, line: u32) {
        let start = &text[..text.floor_char_boundary(60)];
        let head = start.trim_start_matches("Answer:").trim_start_matches(['[', '(']);
        let head = head.split_inclusive([':', '[', '(']).next().unwrap_or(head);
        let mut numbers = numerals(head).filter(|&it| it != text.trim());
        let Some(Ok(number)) = numbers.next().map(str::parse) else { return };
        if (numbers.next().is_none() || words(head).next().is_some()) && self.waiting.len() < HELD {
            let wording = head.chars().filter(|it| !matches!(it, '0'..='9' | ' ')).collect();
            let says_more = head.ends_with(':') && words(after(start, head)).next().is_some();
            self.waiting.push_back(Label { line, wording, number, says_more });
        }
    }

    /// Goes past a board, a verdict or the end. It gives the error for a label that had no answer.
    pub fn reach(&mut self, find: &Find) -> Option<Error> {
        let mut missed = None;
        while let Some(label) = self.waiting.pop_front_if(|it| it.line <= find.last_line) {
            let passed = self.open.filter(|it| it.wording == label.wording);
            let is_next = self.first_number(label.wording).is_some_and(|first| {
                first + self.boards + u64::from(passed.is_some()) == label.number
            });
            if self.boards == 0 && self.firsts.len() < FIRSTS {
                self.firsts.push(label);
            } else if is_next && label.line <= find.at.line {
                (missed, self.open) = (missed.or(passed), Some(label).filter(|it| !it.says_more));
            }
        }
        let at_end = self.open.take().filter(|_| matches!(find.shape, Shape::End));
        let line = missed.or(at_end)?.line;
        self.firsts.clear();
        Some(Position::start_of(line).error(NO_BOARD))
    }

    /// A wording that came twice before one board numbers something else.
    fn first_number(&self, wording: Key) -> Option<u64> {
        let mut alike = self.firsts.iter().filter(|it| it.wording == wording);
        alike.next().map(|it| it.number).filter(|&it| it <= 1 && alike.next().is_none())
    }
}
