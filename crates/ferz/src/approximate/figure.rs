//! An approximate count, and how it is written.

use std::fmt;

use super::survey::SIZE;
use crate::{Result, Stop};

/// About how many solutions there are. It prints as `2.41e117 ± 1.9%`, or if it is exact as `92`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Approximation {
    /// The count's logarithm to base 10. Minus infinity is a proof that there is no solution.
    pub log10: f64,
    /// One standard error, as a part of the count. It is 0 where a short search counted them all.
    pub error: f64,
    /// The count itself, in that case.
    pub exact: Option<u128>,
    /// How many random probes it rests on.
    pub probes: u64,
    /// What stopped the run, if that was before it reached the error that was asked for.
    pub stopped: Option<Stop>,
}

/// A logarithm in an `f64` holds about this many digits of a large count.
const MOST_DECIMALS: usize = 10;

impl Approximation {
    /// The error that the command and the page ask for.
    pub const DEFAULT_ERROR: f64 = 0.02;

    /// The largest board.
    pub const MAX_SIZE: u32 = SIZE.most as u32;

    pub(super) fn exactly(count: u128) -> Self {
        let log10 = (count as f64).log10();
        Self { log10, error: 0.0, exact: Some(count), probes: 0, stopped: None }
    }

    /// Refuses a board that is larger, before any work is spent.
    pub fn admit_size(size: u32) -> Result<()> {
        SIZE.admit(size.into())
    }

    /// The count alone, such as `2.41e117`: three digits, or more if the error is below 1%.
    pub fn figure(&self) -> String {
        if let Some(count) = self.exact {
            return count.to_string();
        }
        let decimals = ((-self.error.log10()).ceil() as usize).clamp(2, MOST_DECIMALS);
        let mut exponent = self.log10.floor() as i64;
        let mut digits = format!("{:.decimals$}", 10_f64.powf(self.log10 - exponent as f64));
        if digits.starts_with("10") {
            (digits, exponent) = (format!("{:.decimals$}", 1.0), exponent + 1);
        }
        format!("{digits}e{exponent}")
    }
}

/// The error has two digits. An exact count stands alone.
impl fmt::Display for Approximation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (figure, percent) = (self.figure(), 100.0 * self.error);
        if self.exact.is_some() {
            return f.write_str(&figure);
        }
        let decimals = (1.0 - percent.log10().floor()) as usize;
        write!(f, "{figure} ± {percent:.decimals$}%")
    }
}

#[test]
fn a_figure_has_as_many_digits_as_its_error_allows() {
    for (count, error, written) in [
        (2.4149e117, 0.0194, "2.41e117 ± 1.9%"),
        (2.4149e117, 0.0031, "2.415e117 ± 0.31%"),
        (9.9996e20_f64, 0.126, "1.00e21 ± 13%"),
    ] {
        let log10 = f64::log10(count);
        let figure = Approximation { log10, error, exact: None, probes: 0, stopped: None };
        assert_eq!(figure.to_string(), written);
    }
    assert_eq!([0, 92].map(|it| Approximation::exactly(it).to_string()), ["0", "92"]);
}
