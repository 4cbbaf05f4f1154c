//! Tells a number that frames the boards, such as their size or their total, from a list of digits.

use crate::notation::read::item::Context;
use crate::notation::read::numbers::Numbers;
use crate::{Error, Result};

/// A number that stood alone on its line.
pub struct Lone {
    pub digits: Numbers,
    pub value: Option<u32>,
}

/// What comes after such a number.
#[derive(Clone, Copy)]
pub enum Next {
    Board { size: u32 },
    Number,
    End,
}

#[derive(Default)]
pub struct Frames {
    /// How many boards have come, and how many of the last size.
    boards: u32,
    of_last_size: u32,
    /// A number above all the boards that can only be their total.
    promised: Option<Lone>,
}

impl Frames {
    pub fn count_board(&mut self, size: u32, context: &Context) {
        self.boards = self.boards.saturating_add(1);
        self.of_last_size =
            if context.last_size == Some(size) { self.of_last_size.saturating_add(1) } else { 1 };
    }

    /// The list that this number is, unless it is a frame.
    pub fn settle(
        &mut self,
        lone: Lone,
        next: Next,
        context: &mut Context,
    ) -> Result<Option<Numbers>> {
        let length = lone.digits.values.len() as u32;
        let is_other_size = context.last_size.is_some_and(|last| last != length);
        let is_total =
            is_other_size && [self.boards, self.of_last_size].map(Some).contains(&lone.value);
        // A longer one may be a list of digits that was cut short.
        let is_no_board =
            length <= 3 || context.digits_length.is_none() && lone.digits.base().is_err();
        let role = match (next, lone.value) {
            (Next::Board { size }, Some(value)) if value == size => {
                "the size of the board after it"
            }
            (Next::Board { size }, Some(value))
                if size != length
                    && size >= 4
                    && value.abs_diff(self.boards) <= 1
                    && value >= self.boards =>
            {
                "the number of the board after it"
            }
            (Next::End, _) if is_other_size && is_no_board => "the end of the input, and no board",
            _ if is_total => "the number of boards before it",
            _ if lone.digits.base().is_ok() || length > 3 => return Ok(Some(lone.digits)),
            (Next::Board { .. }, _) if self.boards == 0 => {
                self.promised = Some(lone);
                return Ok(None);
            }
            _ => return Err(stray(&lone)),
        };
        context.notices.once(lone.digits.at, format!("took the number on its own as {role}"));
        Ok(None)
    }

    pub fn end(&mut self, context: &mut Context) -> Result<()> {
        let Some(lone) = self.promised.take() else { return Ok(()) };
        if lone.value != Some(self.boards) {
            return Err(stray(&lone));
        }
        let message = "took the number on its own as the number of boards after it";
        context.notices.once(lone.digits.at, message.to_owned());
        Ok(())
    }
}

fn stray(lone: &Lone) -> Error {
    lone.digits.at.error(format!(
        "{} on its own is no list, and not the size of the next board or the number of boards; \
         a size is written n=8",
        lone.value.unwrap_or_default()
    ))
}
