//! Results as JSON, an object a line.

use std::io::{self, Write};

use ferz::{Base, Square};
use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

use crate::output::stdout;

/// Prints a result of one JSON object.
pub fn print_json(value: &impl Serialize) -> io::Result<()> {
    let mut out = stdout();
    write_json(&mut out, value)?;
    out.flush()
}

/// Writes one line of JSON, with a space after each comma and colon.
pub fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, Spaced))?;
    out.write_all(b"\n")
}

struct Spaced;

impl Formatter for Spaced {
    fn begin_array_value<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        if first { Ok(()) } else { out.write_all(b", ") }
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.begin_array_value(out, first)
    }

    fn begin_object_value<W: ?Sized + Write>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }
}

/// A square as `[row, column]`.
pub fn pair(square: &Square) -> [u32; 2] {
    [square.row, square.column]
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
