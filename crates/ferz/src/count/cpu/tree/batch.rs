//! The tables that are joined together: one streamed quarter, with a packed one for each *layer*.
//!
//! ```text
//!              layer 0          layer 1
//!            Y0  Y1  Y2       Y0  Y1  Y2       sets of odd columns
//! key         0   1   2        3   4   5
//! row X0      ·   ·   ·        ·   ·   ·       a row for each set of even columns
//! row X1      ·   ·   ·        ·   ·   ·
//! ```

use super::order::{Placed, Sides, sides};
use crate::count::cpu::memory::bytes;
use crate::count::cpu::quarters::ColourShape;
use crate::count::cpu::tables::{STRIP, Table};

pub(super) struct Batch {
    streamed: Option<Placed>,
    layers: Vec<Placed>,
    pub most_layers: usize,
    /// How many sets of even and of odd columns a layer has.
    sets: [usize; 2],
    /// They saturate, as a table's do.
    cells: Vec<u16>,
}

impl Batch {
    /// A batch that takes at most `max_bytes` bytes, or else holds one layer.
    pub fn new(sets: [usize; 2], max_bytes: usize) -> Self {
        let most_layers = (max_bytes / (size_of::<u16>() * sets[0] * sets[1])).max(1);
        Self { streamed: None, layers: Vec::new(), most_layers, sets, cells: Vec::new() }
    }

    pub fn layers(&self) -> &[Placed] {
        &self.layers
    }

    /// The layer that has the table of a shape, if one does.
    pub fn layer_of(&self, shape: ColourShape) -> Option<usize> {
        let Sides { streamed, layer } = sides(shape);
        self.layers.iter().position(|&it| it == layer && self.streamed == Some(streamed))
    }

    /// Starts again with empty tables: for `first`, and for the `later` shapes that can join it.
    pub fn start(&mut self, first: ColourShape, later: impl Iterator<Item = ColourShape>) {
        let first = sides(first);
        (self.streamed, self.layers) = (Some(first.streamed), vec![first.layer]);
        for Sides { layer, .. } in later.map(sides).take_while(|it| it.streamed == first.streamed) {
            if self.layers.len() < self.most_layers && !self.layers.contains(&layer) {
                self.layers.push(layer);
            }
        }
        let cells = self.sets[0] * self.row_len();
        self.cells.clear();
        self.cells.reserve_exact(cells);
        self.cells.resize(cells, 0);
    }

    /// The key of a layer's first set of odd columns. Keys fit: there are fewer than 2^14 sets, and
    /// a unit has fewer than 2^10 steps.
    pub fn first_key(&self, layer: usize) -> u32 {
        (layer * self.sets[1]) as u32
    }

    pub fn row_len(&self) -> usize {
        self.layers.len() * self.sets[1]
    }

    pub fn cells_mut(&mut self) -> &mut [u16] {
        &mut self.cells
    }

    pub fn copy_layer(&self, shape: ColourShape, table: &mut Table) {
        let layer = self.layer_of(shape).expect("it is in the batch");
        let (first, row_len) = (self.first_key(layer) as usize, self.row_len());
        for (strip, rows) in table.strips_mut().zip(self.cells.chunks(STRIP * row_len)) {
            for (even, row) in (0..STRIP).zip(rows.chunks(row_len)) {
                strip.iter_mut().zip(&row[first..]).for_each(|(cells, &count)| cells[even] = count);
            }
        }
    }

    pub fn bytes(&self) -> usize {
        bytes(&self.cells)
    }
}
