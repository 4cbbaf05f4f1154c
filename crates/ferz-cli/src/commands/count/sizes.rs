//! A range of sizes in place of a puzzle, as in `ferz count 4..12`.

use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::Path;

use ferz::{Error, Result, parse_size};

use crate::batch::PuzzlesArgs;

/// The sizes that the arguments name, ends included, or `None` if they hold no range.
pub fn parse(puzzles: &PuzzlesArgs) -> Result<Option<RangeInclusive<u32>>> {
    let is_range = |argument: &OsStr| !matches!(range(argument), Ok(None));
    if !puzzles.more.is_empty() && puzzles.arguments().any(is_range) {
        return Err(Error::Invalid("a range of sizes stands alone; give no other puzzle".into()));
    }
    range(puzzles.first.argument())
}

fn range(argument: &OsStr) -> Result<Option<RangeInclusive<u32>>> {
    let Some((first, last)) = argument.to_str().and_then(|it| it.split_once("..")) else {
        return Ok(None);
    };
    let ends = [first, last.strip_prefix('=').unwrap_or(last)];
    // A row of a grid, such as `..Q.`, has two dots too.
    let is_number = |end: &&str| end.replace('_', "").parse::<f64>().is_ok();
    let is_meant =
        ends.iter().any(is_number) && ends.iter().all(|it| is_number(it) || it.is_empty());
    if !is_meant || Path::new(argument).exists() {
        return Ok(None);
    }
    if ends.contains(&"") {
        return Err(Error::Invalid("a range of sizes needs both its ends, as in 4..12".into()));
    }
    let (first, last) = (parse_size(ends[0])?, parse_size(ends[1])?);
    if first > last {
        return Err(Error::Invalid(format!("a range of sizes goes up; give {last}..{first}")));
    }
    Ok(Some(first..=last))
}
