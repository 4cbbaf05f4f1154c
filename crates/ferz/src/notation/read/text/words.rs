//! Tells people's words from runs of symbols, in any script.

/// Bytes of another encoding come as U+FFFD, and are most likely letters.
#[inline]
pub fn is_letter(character: char) -> bool {
    character.is_alphabetic() || character == char::REPLACEMENT_CHARACTER
}

/// Whether these letters are a word of some language: unlike `ooXooooo`, they seldom repeat.
#[inline]
pub fn is_prose(letters: &str) -> bool {
    if letters.len() < 2 || letters.eq_ignore_ascii_case("qq") {
        return false;
    }
    // Letters are told apart by their last seven bits, which within one alphabet is enough.
    let tally = |(length, seen): (u32, u128), it: char| (length + 1, seen | 1 << (it as u32 % 128));
    let (length, seen) = letters.chars().take(16).fold((0, 0), tally);
    let is_undecoded = !letters.is_ascii() && letters.contains(char::REPLACEMENT_CHARACTER);
    length >= 2 && (length < 2 * seen.count_ones() || is_undecoded)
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
