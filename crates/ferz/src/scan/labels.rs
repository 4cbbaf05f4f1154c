//! Follows labels that number the boards, such as `Solution 2:`. One with no board after it shows
//! that a text was cut off.

use std::collections::VecDeque;

use super::find::{Find, Key, Shape};
use crate::Error;
use crate::text::Position;

/// The most labels that wait to be settled.
const HELD: usize = 30_000;

#[derive(Clone, Copy)]
struct Label {
    line: u32,
    wording: Key,
    number: u32,
}

#[derive(Default)]
pub struct Labels {
    waiting: VecDeque<Label>,
    /// Those before the first board.
    firsts: Vec<Label>,
    boards: u32,
    /// The label whose board is still to come.
    open: Option<Label>,
}

impl Labels {
    /// Notes a line if it starts with words or signs around one number.
    pub fn note(&mut self, text: &str, line: u32) {
        let head = text[..text.floor_char_boundary(40)].trim_start_matches(['[', '(']);
        let head = head.split_inclusive([':', '[', '(']).next().unwrap_or(head);
        let mut numbers = head.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
        let Some(digits) = numbers.next().filter(|&it| it != text.trim()) else { return };
        let is_label = numbers.next().is_none() || head.contains(char::is_alphabetic);
        let wording = head
            .chars()
            .filter(|it| !matches!(it, '0'..='9' | ' '))
            .fold(Key::default(), Key::with);
        if let Some(number) = digits.parse().ok().filter(|_| is_label && self.waiting.len() < HELD)
        {
            self.waiting.push_back(Label { line, wording, number });
        }
    }

    /// Goes past a board, a verdict or the end. It gives the error for a label that had no answer.
    pub fn reach(&mut self, find: &Find) -> Option<Error> {
        let mut missed = None;
        while let Some(label) = self.waiting.pop_front_if(|it| it.line <= find.last_line) {
            let mut alike = self.firsts.iter().filter(|it| it.wording == label.wording);
            // A wording that came twice before one board numbers something else.
            let first = alike.next().filter(|it| it.number <= 1 && alike.next().is_none());
            let passed = self.open.filter(|it| it.wording == label.wording);
            let next = self.boards + u32::from(passed.is_some());
            if self.boards == 0 && self.firsts.len() < 1000 {
                self.firsts.push(label);
            } else if label.line <= find.at.line
                && first.is_some_and(|it| it.number + next == label.number)
            {
                (missed, self.open) = (missed.or(passed), Some(label));
            }
        }
        let Label { line, .. } =
            missed.or(self.open.take().filter(|_| matches!(find.shape, Shape::End)))?;
        self.firsts.clear();
        Some(
            Position::start_of(line)
                .error("no board follows this label; check that the text is whole"),
        )
    }

    pub fn count_board(&mut self) {
        self.boards = self.boards.saturating_add(1);
    }
}
