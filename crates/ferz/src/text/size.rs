//! The size of a board, as people type it.

use super::quoted;
use crate::error::Limit;
use crate::{Error, Puzzle, Result};

/// What people put between groups of three digits. Beside the plain space are those that do not break.
const THOUSANDS: &[char] = &[',', ' ', '\u{A0}', '\u{202F}'];

/// Reads the size of a board: `8`, `1,000`, `1_000`, `1e6` or `2.5e3`.
///
/// ```
/// assert_eq!(ferz::parse_size("1e6")?, 1_000_000);
/// assert!(ferz::parse_size("8.5").is_err());
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn parse_size(text: &str) -> Result<u32> {
    let refuse = |why: &str| Error::invalid(format!("{} is not a size: {why}", quoted(text)));
    let separators = if has_thousands(text) { THOUSANDS } else { &['_'] };
    let plain = text.trim().replace(separators, "").to_ascii_lowercase();
    let unsigned = plain.strip_prefix(['-', '+']).unwrap_or(&plain);
    let (mantissa, exponent) = unsigned.split_once('e').unwrap_or((unsigned, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = format!("{whole}{fraction}");
    let is_number = !digits.is_empty() && digits.bytes().all(|it| it.is_ascii_digit());
    let Some(exponent) = exponent.parse::<i32>().ok().filter(|_| is_number) else {
        return Err(refuse("give a whole number, such as 8 or 1e6"));
    };
    if plain.starts_with('-') {
        return Err(refuse("give a whole number that is 0 or more"));
    }
    // Decimal arithmetic, since a float would round 8.0000000000000001 to a whole number.
    let significant = digits.trim_end_matches('0');
    let zeros = i64::from(exponent) + whole.len() as i64 - significant.len() as i64;
    if significant.is_empty() {
        return Ok(0);
    }
    // Without an exponent, `1.000` is one to some people and a thousand to others.
    if zeros < 0 || (mantissa == unsigned && fraction.len() == 3) {
        return Err(refuse("give a whole number, such as 8 or 1e6"));
    }
    let scale = u32::try_from(zeros).ok().and_then(|zeros| 10u64.checked_pow(zeros));
    let size = scale.zip(significant.parse::<u64>().ok()).and_then(|(a, b)| a.checked_mul(b));
    let Limit { most, advice, .. } = Puzzle::SIZE_LIMIT;
    let size = size.ok_or_else(|| refuse(&format!("the limit is {most}; {advice}")))?;
    Puzzle::SIZE_LIMIT.admit(size)?;
    Ok(size as u32)
}

/// Whether this is one number in groups of three digits, such as `1,000,000`.
pub fn has_thousands(text: &str) -> bool {
    let is_group = |(index, group): (usize, &str)| {
        let fits = if index == 0 { group.len() <= 3 && group >= "1" } else { group.len() == 3 };
        fits && group.bytes().all(|it| it.is_ascii_digit())
    };
    text.trim().split(THOUSANDS).enumerate().all(is_group)
}

/// Refuses a size that is not the one that was given.
pub fn require_size(size: u32, given: Option<u32>) -> Result<u32> {
    match given.filter(|&it| it != size) {
        Some(given) => {
            Err(Error::invalid(format!("this board has size {size}, where {given} was expected")))
        }
        None => Ok(size),
    }
}

/// The size that a line starts by giving, as `n = 8;`, `Size: 8` and `8x8` do, and the rest of the line.
pub fn parse_heading(line: &str) -> Option<(Result<u32>, &str)> {
    fn past<'a>(text: &'a str, starts: &[&str]) -> Option<&'a str> {
        let is_next =
            |it: &&&str| text.get(..it.len()).is_some_and(|text| text.eq_ignore_ascii_case(it));
        starts.iter().find(is_next).map(|it| text[it.len()..].trim_start())
    }
    let line = line.trim();
    if line.len() < 24
        && let Some((rows, columns)) = line.split_once(['x', 'X', '×'])
        && rows.trim() == columns.trim()
    {
        return rows.trim().parse::<u64>().is_ok().then(|| (parse_size(rows), ""));
    }
    let name = past(line, &["letting ", "int:", "board "]).unwrap_or(line);
    let value = past(past(name, &["n", "size"])?, &["=", ":", "be "])?;
    // The comma of `1,000` is part of the number.
    let ends = |&(index, it): &(usize, char)| {
        " \t;:)".contains(it)
            || it == ',' && !value[index + 1..].starts_with(|it: char| it.is_ascii_digit())
    };
    let (number, rest) =
        value.split_at(value.char_indices().find(ends).map_or(value.len(), |it| it.0));
    number
        .starts_with(|it: char| it.is_ascii_digit() || it == '-')
        .then(|| (parse_size(number.trim_end_matches('.')), rest))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_are_read_in_every_usual_spelling() {
        let thousand = ["1000", "1e3", "1E+3", "1_000", " 1000\n", "0.1e4", "10000e-1", "1000.0"];
        for text in thousand {
            assert_eq!(parse_size(text).unwrap(), 1000, "{text}");
        }
        for text in ["1,000,000", "1 000 000", "1\u{202F}000\u{202F}000"] {
            assert_eq!(parse_size(text).unwrap(), 1_000_000, "{text}");
        }
        assert_eq!(parse_size("0").unwrap(), 0);
        assert_eq!(parse_size("1e9").unwrap(), Puzzle::MAX_SIZE);
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["", "-1", "abc", "8.5", "1e-1", "inf", "e5", "8.0000000000000001", "1.000"] {
            assert!(parse_size(text).unwrap_err().to_string().contains("whole number"), "{text}");
        }
        for text in ["1,5", "0,500", "1,0000", "1000,000", ",000", "1,000,"] {
            assert!(parse_size(text).is_err(), "{text}");
        }
        for text in ["1000000001", "1e10", "1e999999999", "99999999999999999999999"] {
            assert!(parse_size(text).unwrap_err().to_string().contains("limit is"), "{text}");
        }
    }
}
