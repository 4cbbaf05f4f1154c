//! The text that no notation claims. It is passed over, unless it may be a board.

use super::item::{Context, Item};
use super::text::{Position, Token, Tokens, WINDOW, is_prose};
use crate::Result;

/// What has been passed over since the line began, or since its last board.
#[derive(Default)]
pub struct Label {
    bytes: usize,
    has_words: bool,
    /// Whether a `:`, a `=` or a call's bracket has made a name of those words.
    is_name: bool,
    /// Where the numbers since the last word began, how many they are, and the largest.
    numbers: Option<(Position, u32, u32)>,
    /// Where a word such as `blocked` stands, on this line and on an earlier one.
    blocked: Option<Position>,
    blocked_above: Option<Position>,
    has_letters: bool,
}

impl Label {
    /// Passes over the next token.
    pub fn take(&mut self, tokens: &mut Tokens, context: &Context) -> Result<()> {
        let (at, text) = (tokens.at(0), tokens.text(0));
        self.bytes += text.len();
        if self.bytes > WINDOW {
            return Err(at.error(
                "this line is no list, and is past the limit on a row of a grid; \
                 write a board that large as a list",
            ));
        }
        match *tokens.line() {
            [Token::Word, ..] if is_prose(text) => {
                self.end_numbers()?;
                self.has_words = true;
                if text.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("block")) {
                    self.blocked = Some(at);
                }
            }
            // A range, as in `array1d(1..4, ...)`.
            [Token::Number(_), Token::Mark('.'), Token::Mark('.'), Token::Number(_), ..] => {
                tokens.skip(3)
            }
            [Token::Number(value), ..] => {
                let (_, count, largest) = self.numbers.get_or_insert((at, 0, 0));
                (*count, *largest) = (*count + 1, value.max(*largest));
            }
            [Token::Word, ..] => self.has_letters = true,
            [Token::Mark('('), ..] => self.is_name |= tokens.is_joined(0),
            [Token::Mark(':' | '='), ..] => self.is_name = true,
            _ => {}
        }
        let is_pair = matches!(
            tokens.passed(),
            [Token::Mark('(' | '['), Token::Number(_), Token::Mark(','), Token::Number(_)]
        );
        if is_pair && self.numbers.is_some() && tokens.peek(0).is_closer() && context.is_puzzle {
            return Err(at.error(
                r#"a square among words could be a queen or a block; write {"n": 8, "queens": [[0, 1]]}"#,
            ));
        }
        tokens.skip(1);
        Ok(())
    }

    pub fn is_sentence(&self) -> bool {
        self.has_words && !self.is_name
    }

    /// Refuses four or more small numbers that have no word between them.
    fn end_numbers(&mut self) -> Result<()> {
        match self.numbers.take() {
            Some((at, count @ 4.., largest)) if largest <= count + 1 => Err(at.error(
                "these numbers may be a board, in no notation that is known; write one as [1, 3, 0, 2]",
            )),
            _ => Ok(()),
        }
    }

    /// Ends the line. In a puzzle, `6x6` and `Q[0]=1` say something that must not be lost.
    pub fn end_line(&mut self, context: &Context) -> Result<()> {
        let mut ended = std::mem::replace(
            self,
            Self { blocked_above: self.blocked.or(self.blocked_above), ..Self::default() },
        );
        match ended.numbers {
            Some((at, ..)) if context.is_puzzle && ended.has_letters && !ended.has_words => Err(at.error(
                r#"this line could be part of the puzzle, and is not understood; write {"n": 8, "queens": [[0, 1]]}"#,
            )),
            _ => ended.end_numbers(),
        }
    }

    /// Refuses to take the squares after this label as queens, if it calls them blocked.
    pub fn admit(&self, item: &Item) -> Result<()> {
        let blocked = match item {
            Item::Pairs { .. } => self.blocked.or(self.blocked_above),
            Item::Board(_) => self.blocked,
            _ => None,
        };
        blocked.map_or(Ok(()), |at| {
            Err(at.error(r#"blocked squares go in a puzzle, as in {"n": 8, "blocks": [[0, 1]]}"#))
        })
    }
}
