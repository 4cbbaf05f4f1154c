//! Vectors of one lane, for any CPU. They also say what each function of the others must do.

use super::boards::{Board, Boards};
use super::kernel::{Row, define_step};

type Vector = u32;
const LANES: usize = 1;

define_step!();

fn splat(value: u32) -> Vector {
    value
}

fn load(values: &[u32]) -> Vector {
    values[0]
}

/// Stores the lanes in `keep` at the start of `place`, and anything in the rest of a vector.
fn compress(values: Vector, _keep: u32, place: &mut [u32]) {
    place[0] = values;
}

fn or(a: Vector, b: Vector) -> Vector {
    a | b
}

fn and_not(a: Vector, b: Vector) -> Vector {
    a & !b
}

fn min(a: Vector, b: Vector) -> Vector {
    a.min(b)
}

fn shift_left(a: Vector, by: u32) -> Vector {
    a.unbounded_shl(by)
}

fn shift_right(a: Vector, by: u32) -> Vector {
    a.unbounded_shr(by)
}

fn lowest_bit(a: Vector) -> Vector {
    a & a.wrapping_neg()
}

/// A bit for each lane that is not 0.
fn nonzero(a: Vector) -> u32 {
    u32::from(a != 0)
}

/// Which bit is set, in lanes that have just one.
fn bit_index(bit: Vector) -> Vector {
    bit.trailing_zeros()
}

fn look_up(table: &[u32; 32], index: Vector) -> Vector {
    table[index as usize % 32]
}
