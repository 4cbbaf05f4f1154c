//! Takes comments out. Their signs are also squares of a grid and parts of labels.

use super::{Position, has_digit, words};
use crate::Result;

pub struct Comments {
    /// Whether the text is a program's output, where `# Solution 1: [1, 3, 0, 2]` is no comment.
    is_output: bool,
    /// What ends the comment that is open, and where that began.
    open: Option<(&'static str, Position)>,
}

impl Comments {
    pub fn new(is_output: bool) -> Self {
        Self { is_output, open: None }
    }

    pub fn strip(&mut self, line: &mut String, number: u32) {
        let has_sign =
            || line.bytes().fold(false, |any, it| any | matches!(it, b'#'..=b'%' | b'/'));
        if self.open.is_none() && !has_sign() {
            return;
        }
        let (mut kept, mut rest) = (String::new(), line.as_str());
        loop {
            if let Some((closer, _)) = self.open {
                let Some((inside, after)) = rest.split_once(closer) else { break };
                // Blanks keep the later columns right.
                kept.extend(inside.chars().chain(closer.chars()).map(|_| ' '));
                (rest, self.open) = (after, None);
            }
            let (start, closer) = self.find(rest).unwrap_or((rest.len(), None));
            kept.push_str(&rest[..start]);
            let Some(closer) = closer else { break };
            self.open = Some((closer, Position { line: number, column: kept.len() as u32 + 1 }));
            kept.push_str("  ");
            rest = &rest[start + 2..];
        }
        *line = kept;
    }

    /// Refuses a text that ends inside a comment.
    pub fn finish(&self) -> Result<()> {
        let Some((closer, at)) = self.open else { return Ok(()) };
        Err(at.error(format!("this comment is never closed: end it with {closer}")))
    }

    /// Where the first comment outside quotes starts, and what closes it if not the line's end.
    fn find(&self, line: &str) -> Option<(usize, Option<&'static str>)> {
        let (mut is_quoted, mut previous) = (false, b' ');
        for (index, byte) in line.bytes().enumerate() {
            is_quoted ^= byte == b'"' && previous != b'\\';
            let stands_apart = b" \t;.])".contains(&previous);
            if b"#$%/".contains(&byte) && stands_apart && !is_quoted {
                // Only the nearby text decides, which keeps the time linear.
                let rest = &line[index..line.floor_char_boundary(index + 200)];
                match rest.as_bytes() {
                    [b'/', b'*', ..] if !rest.starts_with("/*/") => {
                        return Some((index, Some("*/")));
                    }
                    [b'%', b'*', next @ ..] if !next.starts_with(b".") => {
                        return Some((index, Some("*%")));
                    }
                    // A drawing has its marks in a comment, well to the right of its squares.
                    [b'%', b' ', ..]
                        if line[..index].ends_with("   ") && line.len() > index + 4 =>
                    {
                        return Some((index, None));
                    }
                    _ if self.is_comment(rest, index == 0) => return Some((index, None)),
                    _ => {}
                }
            }
            previous = byte;
        }
        None
    }

    fn is_comment(&self, text: &str, starts_line: bool) -> bool {
        let body = text.trim_start_matches(['#', '$', '%', '/']);
        let body = body.split(['#', '$']).next().unwrap_or(body);
        let has_prose = words(body).any(|it| it.chars().count() > 1 && !it.contains('Q'));
        let has_number = has_digit(body);
        let has_text = has_prose || has_number && starts_line && !body.contains(['.', '_']);
        match text.as_bytes() {
            [b'%', b'{', b'0'..=b'9', ..] => false,
            [b'%', ..] | [b'/', b'/', ..] => has_text || starts_line && body.trim().is_empty(),
            [b'$', b' ', ..] if starts_line => has_text,
            [b'/', ..] | [b'#', b'0'..=b'9', ..] => false,
            _ if text.to_ascii_lowercase().starts_with("#const") => false,
            // A spreadsheet's `#REF!` is a broken entry.
            [b'#', b'A'..=b'Z', ..] if text.contains(['!', '/', '?']) => false,
            _ => {
                has_prose && !(self.is_output && (has_number || starts_line || body.contains(':')))
            }
        }
    }
}
