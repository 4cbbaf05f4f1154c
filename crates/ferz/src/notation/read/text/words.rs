//! Tells people's words from runs of symbols, in any script.

/// Bytes of another encoding come as U+FFFD, and are most likely letters.
pub fn is_letter(character: char) -> bool {
    character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER
}

/// Whether these letters are a word of some language: unlike `ooXooooo`, they seldom repeat.
pub fn is_prose(letters: &str) -> bool {
    let length = letters.chars().take(16).count();
    let is_undecoded = letters.contains(char::REPLACEMENT_CHARACTER);
    let is_varied = length < 2 * distinct(letters.chars().take(16), 16).len();
    length >= 2 && (is_varied || is_undecoded) && !letters.eq_ignore_ascii_case("qq")
}

/// The different symbols among these, in order of first use. It stops at `most`.
pub fn distinct(symbols: impl IntoIterator<Item = char>, most: usize) -> Vec<char> {
    let mut seen = Vec::new();
    for symbol in symbols {
        if !seen.contains(&symbol) {
            seen.push(symbol);
        }
        if seen.len() == most {
            break;
        }
    }
    seen
}

/// What a spreadsheet or a data frame leaves where a number should be: neither label nor comment.
pub fn is_failed_number(word: &str) -> bool {
    const FAILURES: [&str; 12] = [
        "nan", "na", "n/a", "inf", "infinity", "#n/a", "#div/0!", "#name?", "#null!", "#num!",
        "#ref!", "#value!",
    ];
    FAILURES.iter().any(|failure| word.eq_ignore_ascii_case(failure))
}
