//! One machine's share of a count.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::Plan;
use crate::{Error, Result};

/// One of several even shares of a count, written `I/K` with `I` from 0.
///
/// ```
/// assert_eq!("3/16".parse::<ferz::Shard>()?, ferz::Shard::new(3, 16)?);
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    index: u64,
    of: u64,
}

impl Shard {
    /// The whole count.
    pub const WHOLE: Self = Self { index: 0, of: 1 };

    /// SymmetricShare number `index`, counting from 0, out of `of`.
    pub fn new(index: u64, of: u64) -> Result<Self> {
        match of.checked_sub(1) {
            None => Err(Error::invalid("there must be at least 1 shard")),
            Some(last) if index > last => Err(Error::invalid(format!(
                "shards count from 0, so the last of {of} is {last}/{of}"
            ))),
            Some(_) => Ok(Self { index, of }),
        }
    }

    /// Its units. A plan numbers them in a scattered order, so equal ranges are equal work.
    pub fn units(self, plan: &Plan) -> Range<u64> {
        let edge =
            |index| (u128::from(index) * u128::from(plan.units()) / u128::from(self.of)) as u64;
        edge(self.index)..edge(self.index + 1)
    }
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = |text: &str| text.trim().parse().ok();
        let numbers = text.split_once('/').and_then(|(index, of)| number(index).zip(number(of)));
        let (index, of) = numbers.ok_or_else(|| Error::invalid("expected I/K, such as 0/16"))?;
        Self::new(index, of)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.of)
    }
}
