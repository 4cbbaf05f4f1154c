//! Tells where a comment starts.

use super::prose::is_failed_number;

/// `#` is also a blocked square and opens ASP's `#const`, so it starts a comment only before words.
pub(super) fn starts_comment(text: &str) -> bool {
    let is_prose = || {
        let is_letter = |it: char| it.is_alphabetic() && !matches!(it, 'q' | 'Q');
        let mut words = text.split(|it| !is_letter(it));
        !text.to_ascii_lowercase().starts_with("#const")
            && !is_failed_number(text.split([' ', '\t', ',', ';']).next().unwrap_or(text))
            && words.any(|word| word.chars().nth(1).is_some())
    };
    text.starts_with(['%', '$']) || text.starts_with("//") || (text.starts_with('#') && is_prose())
}

/// A line up to its comment.
pub(super) fn without_comment(line: &str) -> &str {
    // The last `#`, since earlier ones may be blocked squares.
    let starts = [line.find(['%', '$']), line.find("//"), line.rfind('#')];
    let first = starts.into_iter().flatten().filter(|&start| starts_comment(&line[start..])).min();
    &line[..first.unwrap_or(line.len())]
}
