//! The size of a board, as people type it.

use super::quoted;
use crate::error::Limit;
use crate::{Error, Puzzle, Result};

/// Reads the size of a board: `8`, `1_000`, `1e6` or `2.5e3`.
///
/// ```
/// assert_eq!(ferz::parse_size("1e6")?, 1_000_000);
/// assert!(ferz::parse_size("8.5").is_err());
/// # Ok::<(), ferz::Error>(())
/// ```
pub fn parse_size(text: &str) -> Result<u32> {
    let refuse = |why: &str| Error::invalid(format!("{} is not a size: {why}", quoted(text)));
    let plain = text.trim().replace('_', "").to_ascii_lowercase();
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_numbers_are_read_in_every_usual_spelling() {
        let thousand = ["1000", "1e3", "1E+3", "1_000", " 1000\n", "0.1e4", "10000e-1", "1000.0"];
        for text in thousand {
            assert_eq!(parse_size(text).unwrap(), 1000, "{text}");
        }
        assert_eq!(parse_size("0").unwrap(), 0);
        assert_eq!(parse_size("1e9").unwrap(), Puzzle::MAX_SIZE);
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["", "-1", "abc", "8.5", "1e-1", "inf", "e5", "8.0000000000000001", "1.000"] {
            assert!(parse_size(text).unwrap_err().to_string().contains("whole number"), "{text}");
        }
        for text in ["1000000001", "1e10", "1e999999999", "99999999999999999999999"] {
            assert!(parse_size(text).unwrap_err().to_string().contains("limit is"), "{text}");
        }
    }
}
