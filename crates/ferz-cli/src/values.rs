//! The values of flags. Each refusal says what was expected.

use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use ferz::{By, Format, Rules};

pub fn whole<T: FromStr>(text: &str) -> Result<T, &'static str> {
    text.parse().map_err(|_| "expected a whole number from 0 up, in at most 19 plain digits")
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|it| Duration::try_from_secs_f64(it).ok());
    seconds.ok_or("expected a number of seconds, such as 10 or 0.5")
}

/// A percentage, as a part of 1.
pub fn percent(text: &str) -> Result<f64, &'static str> {
    let percent = text.strip_suffix('%').unwrap_or(text).parse::<f64>().ok();
    let part = percent.map(|it| it / 100.0).filter(|&it| it > 0.0 && it <= 1.0);
    part.ok_or("expected a percentage above 0 and up to 100, such as 2 or 0.5")
}

pub fn bytes(text: &str) -> Result<u64, &'static str> {
    let size = parse_size::Config::new().with_binary().parse_size(text);
    size.map_err(|_| "expected a size, such as 500M or 4G")
}

pub fn formats() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|it| it.name())).try_map(|it| it.parse())
}

pub fn rules() -> impl TypedValueParser<Value = Rules> {
    PossibleValuesParser::new(Rules::NAMES).try_map(|it| it.parse())
}

pub fn rows_or_columns() -> impl TypedValueParser<Value = By> {
    let by = |name: String| if name.eq_ignore_ascii_case("rows") { By::Rows } else { By::Columns };
    PossibleValuesParser::new(["rows", "columns"]).map(by)
}

/// The name of a ledger that is written to.
pub fn ledger_path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| match path.to_str() {
        Some("-") => Err("expected a file's name: a ledger cannot go to standard output"),
        _ => Ok(path),
    })
}
