//! Short lists. Listing writes millions, so each number is one fixed-size copy from a table.

use std::io::Write;

use crate::{Result, Square};

/// The longest list whose numbers all have one or two digits.
pub(super) const MAX_SIZE: usize = 99;

/// Each number, then a comma and a space.
const NUMBERS: [[u8; 4]; MAX_SIZE + 1] = {
    let mut table = [[0; 4]; MAX_SIZE + 1];
    let mut number = 0;
    while number <= MAX_SIZE {
        let (tens, units) = (b'0' + number as u8 / 10, b'0' + number as u8 % 10);
        table[number] =
            if number < 10 { [units, b',', b' ', 0] } else { [tens, units, b',', b' '] };
        number += 1;
    }
    table
};

/// Writes from 1 to [`MAX_SIZE`] columns, as a list or else as CSV.
pub(super) fn write(
    out: &mut impl Write,
    columns: impl ExactSizeIterator<Item = u32>,
    base: u32,
    as_list: bool,
) -> Result<()> {
    let (size, bracket) = (columns.len() as u32, usize::from(as_list));
    let mut line = [b'['; 4 * MAX_SIZE + 1];
    let mut end = bracket;
    for (row, column) in (0..size).zip(columns) {
        if column >= size {
            return Square::new(row, column).on_board(size).map(drop);
        }
        let number = (column + base) as usize;
        line[end..end + 4].copy_from_slice(&NUMBERS[number]);
        end += 2 + bracket + usize::from(number >= 10);
    }
    let ending: &[u8] = if as_list { b"]\n" } else { b"\n" };
    line[end - ending.len()..end].copy_from_slice(ending);
    Ok(out.write_all(&line[..end])?)
}
