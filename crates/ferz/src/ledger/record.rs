//! The line that keeps a finished unit, and its checksum.

use serde::{Deserialize, Serialize};

use crate::plan::Description;

/// A finished unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub unit: u64,
    pub value: u128,
    /// How long one thread worked on it.
    pub micros: u64,
}

/// A record as it is written. The value is a string, since many readers of JSON round past 2^53.
#[derive(Serialize, Deserialize)]
struct Written<'a> {
    unit: u64,
    value: &'a str,
    micros: u64,
    crc: u32,
}

impl Record {
    /// `None` for a line that is no sound record of this header's plan.
    pub(super) fn parse(line: &[u8], header: &Description) -> Option<Self> {
        let Written { unit, value, micros, crc } = serde_json::from_slice(line).ok()?;
        let record = Self { unit, value: value.parse().ok()?, micros };
        (crc == record.checksum(header) && unit < header.units).then_some(record)
    }

    pub(super) fn text(self, header: &Description) -> String {
        let Self { unit, value, micros } = self;
        let written =
            Written { unit, value: &value.to_string(), micros, crc: self.checksum(header) };
        serde_json::to_string(&written).expect("a record has only numbers")
    }

    /// It starts from the header's, so that a record of another count never passes.
    fn checksum(self, header: &Description) -> u32 {
        let Self { unit, value, micros } = self;
        let mut hasher = crc32fast::Hasher::new_with_initial(header.crc.unwrap_or_default());
        hasher.update(format!("{unit} {value} {micros}").as_bytes());
        hasher.finalize()
    }
}
