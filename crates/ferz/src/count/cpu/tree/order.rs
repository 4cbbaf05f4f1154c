//! The order of the steps that lets a few trees make all their tables.
//!
//! Slide a colour's rows up until it has a queen in the top one. That queen is either streamed or
//! packed, so the tables of a walk fall into two grids. With 7 queens in each quarter at n = 22:
//!
//! | Top queen | Streamed quarters | Packed quarters, the *layers* of a tree |
//! | --- | --- | --- |
//! | Streamed | the 7 rotations that start with a queen | all 11 rotations |
//! | Packed | all 11 rotations | the 7 rotations that start with a queen |
//!
//! Each grid needs one tree, and each streamed quarter in it gives a batch. Nothing here assumes
//! such grids: it finds them, and any other steps just get more trees.

use std::collections::BTreeMap;

use crate::count::cpu::quarters::{ColourShape, Shape};

/// A quarter, and where it lies. A tree numbers diagonals as the quarter with the top queen does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Placed {
    pub shape: Shape,
    /// How much more the tree numbers a rising diagonal than this quarter does, and a falling one.
    pub shift: [isize; 2],
}

pub(super) struct Sides {
    pub streamed: Placed,
    pub layer: Placed,
}

pub(super) fn sides(colour: ColourShape) -> Sides {
    let ColourShape { quarters: [even, odd], shift } = colour;
    let shifts = if shift[1] >= 0 { [[0; 2], shift] } else { [shift.map(|by| -by), [0; 2]] };
    Sides {
        streamed: Placed { shape: even, shift: shifts[0] },
        layer: Placed { shape: odd, shift: shifts[1] },
    }
}

/// For each tree, its batches, and for each batch its steps in order of their layers.
pub(crate) fn group_by_tree<T>(
    steps: &[T],
    shape: impl Fn(&T) -> ColourShape,
    most_layers: usize,
) -> Vec<Vec<Vec<&T>>> {
    let mut grid = BTreeMap::<Placed, BTreeMap<Placed, Vec<&T>>>::new();
    for step in steps {
        let Sides { streamed, layer } = sides(shape(step));
        grid.entry(streamed).or_default().entry(layer).or_default().push(step);
    }
    let mut trees = BTreeMap::<Vec<Placed>, Vec<Vec<&T>>>::new();
    for layers in grid.into_values() {
        for batch in Vec::from_iter(layers).chunks(most_layers) {
            let (layers, steps): (_, Vec<_>) = batch.iter().cloned().unzip();
            trees.entry(layers).or_default().push(steps.concat());
        }
    }
    trees.into_values().collect()
}
