//! Results as JSON, an object a line.

use std::io::{self, Write};

use ferz::Base;
pub use ferz::board::write_json;
use serde::{Serialize, Serializer};

use crate::output::stdout;

/// Prints a result of one JSON object.
pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    let mut out = stdout();
    write_json(&mut out, value)?;
    out.flush()
}

/// A solution's columns as a JSON list, written without being held in memory.
pub struct JsonList<Columns> {
    columns: Columns,
    base: u32,
}

impl<Columns> JsonList<Columns> {
    pub fn new(columns: Columns, base: Base) -> Self {
        Self { columns, base: base as u32 }
    }
}

impl<Columns: Iterator<Item = u32> + Clone> Serialize for JsonList<Columns> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.columns.clone().map(|column| column + self.base))
    }
}
