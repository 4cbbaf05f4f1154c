//! Takes the tags of HTML and the commands of LaTeX off a line. Their tables become fenced rows.

use crate::text::is_one_of;

#[derive(Default)]
pub struct Markup {
    /// Whether a LaTeX table is open, where `&` parts cells and `\\` rows.
    is_in_table: bool,
}

impl Markup {
    /// `None` if it has no markup. The line may come back as several.
    pub fn strip(&mut self, line: &str) -> Option<String> {
        if !self.is_in_table && memchr::memchr2(b'\\', b'<', line.as_bytes()).is_none() {
            return None;
        }
        let (mut out, mut rest) = (String::new(), line);
        while let Some(start) = rest.find(['\\', '<', '&']) {
            out.push_str(&rest[..start]);
            rest = &rest[start..];
            let (plain, length) =
                tag(rest).or_else(|| self.command(rest)).unwrap_or((&rest[..1], 1));
            out.push_str(plain);
            rest = &rest[length..];
        }
        Some(out + rest).filter(|it| it != line)
    }

    /// What stands for the command at the start of this text, and that command's length.
    fn command(&mut self, text: &str) -> Option<(&'static str, usize)> {
        let Some(rest) = text.strip_prefix('\\') else {
            return (self.is_in_table && text.starts_with('&')).then_some((",", 1));
        };
        let name = &rest[..rest.bytes().take_while(u8::is_ascii_alphabetic).count()];
        let plain = match (name, rest.bytes().next()) {
            ("begin" | "end", _) => {
                self.is_in_table = name == "begin";
                let mut end = name.len();
                while rest[end..].starts_with('{')
                    && let Some(length) = rest[end..].bytes().take(200).position(|it| it == b'}')
                {
                    end += length + 1;
                }
                return Some(("\n", end + 1));
            }
            ("", Some(b'\\')) => return self.is_in_table.then_some(("\n", 2)),
            ("", Some(b',' | b';' | b'[' | b']' | b'(' | b')')) => return Some((" ", 2)),
            ("", Some(b'_' | b'{' | b'}' | b'#' | b'*')) => "",
            _ if name.starts_with('n') && !name[1..].starts_with(char::is_lowercase) => {
                return Some(("\n", 2));
            }
            ("cdot" | "square", _) => ".",
            ("bullet" | "times" | "ast" | "star", _) if self.is_in_table => "Q",
            _ if name.to_ascii_lowercase().ends_with("queen") => "Q",
            // `\Q\` is a queen on a shaded square.
            _ if name.len() < 2 => return None,
            _ => "",
        };
        Some((plain, name.len() + 1))
    }
}

/// The same for a tag. One that holds numbers may be part of a board, and stays.
fn tag(text: &str) -> Option<(&'static str, usize)> {
    if text.starts_with("&nbsp;") {
        return Some((" ", 6));
    }
    let length = text.strip_prefix('<')?.bytes().take(200).position(|it| it == b'>')? + 2;
    let inner = &text[1..length - 1];
    let name = inner.trim_start_matches('/').split([' ', '/']).next()?;
    let is_name = name.len() > 1 && name.starts_with(|it: char| it.is_ascii_alphabetic());
    let plain = match inner.starts_with('/') {
        true if is_one_of(name, &["td", "th"]) => "|",
        false if is_one_of(name, &["tr"]) => "\n|",
        _ if is_one_of(name, &["br", "p", "li"]) => "\n",
        _ if is_one_of(name, &["td", "th", "table", "b", "i", "span", "font"]) => "",
        _ if is_name && !inner.contains(|it: char| it.is_ascii_digit()) => " ",
        _ => return None,
    };
    Some((plain, length))
}
