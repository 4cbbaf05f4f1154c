//! Has the device fill the tables of a job's steps, a batch at a time, and multiply them.

use bytemuck::{Pod, Zeroable};

use super::device::{Device, Order};
use super::job::{Job, Step};
use super::stage::{Buffer, LEAVES, Sizes, Stage};
use crate::Result;
use crate::error::Poll;
use crate::plan::ColumnChoice;

/// The work of a pair of placements that do not fit, most of which the sift strikes out.
const MISS: f64 = 5e-5;

/// The work of packing a leaf.
const LEAF: f64 = 1000.0;

/// The cells in one order of the dot product. Three digits of each must add up within a word.
const DOT_CELLS: usize = 1 << 14;

/// `Order` in `sweep.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Sweep {
    streamed: u32,
    packed: u32,
    streamed_start: u32,
    streamed_end: u32,
    packed_start: u32,
    first_cell: u32,
    streamed_stride: u32,
    packed_stride: u32,
}

/// `Order` in `dot.wgsl`.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Dot {
    tables: [u32; 2],
    start: u32,
    end: u32,
    sets: [u32; 2],
}

/// Steps whose tables lie on the device together.
struct Batch<'a> {
    job: &'a Job<'a>,
    steps: &'a [Step],
    /// In the order in which they lie.
    tables: Vec<usize>,
}

/// The value of a job whose quarters are built, with `room` for this many cells.
pub(super) fn value(device: &mut Device, job: &Job, room: usize, poll: Poll) -> Result<u128> {
    let weight = |it: &ColumnChoice| 2 * u32::from(it.weight) + u32::from(it.tied);
    let weights: Vec<_> = job.part.columns.into_iter().flatten().map(weight).collect();
    device.write(Buffer::Weights, &weights);
    let (mut left, mut value) = (&job.steps[..], 0);
    while !left.is_empty() {
        let batch = Batch::first(job, left, room / job.part.cells());
        let hits = batch.fill(device, poll)?;
        value += batch.multiply(device, &hits, poll)?;
        left = &left[batch.steps.len()..];
    }
    Ok(value)
}

impl<'a> Batch<'a> {
    /// As many steps as need no more than `most` tables, which is at least 2.
    fn first(job: &'a Job, steps: &'a [Step], most: usize) -> Self {
        let (mut tables, mut len) = (Vec::new(), 0);
        for step in steps {
            let new: Vec<_> = step.tables.into_iter().filter(|it| !tables.contains(it)).collect();
            if tables.len() + new.len() > most {
                break;
            }
            tables.extend(new);
            len += 1;
        }
        Self { job, steps: &steps[..len], tables }
    }

    /// Returns how many pairs were added to each table.
    fn fill(&self, device: &mut Device, poll: Poll) -> Result<Vec<u128>> {
        let (cells, sizes) = (self.job.part.cells(), device.sizes);
        device.clear(Buffer::Cells, (cells * self.tables.len()) as u64);
        let sweeps = (0..self.tables.len()).flat_map(|place| self.sweeps(place, sizes));
        let orders: Vec<_> = sweeps.collect();
        let mut hits = vec![0; self.tables.len()];
        for (order, [_, low, high]) in orders.iter().zip(device.run(Stage::Sweep, &orders, poll)?) {
            hits[order.task.first_cell as usize / cells] +=
                u128::from(low) + (u128::from(high) << 32);
        }
        Ok(hits)
    }

    /// The orders for one table: a few leaves of one quarter, against a slice of the other.
    fn sweeps(&self, place: usize, sizes: Sizes) -> impl Iterator<Item = Order<Sweep>> {
        let (leaf, slice) = (sizes.leaf, sizes.slice());
        let Job { part, quarters, tables, .. } = self.job;
        let [even, odd] = tables[self.tables[place]];
        let mut sides = [(even, part.columns[1].len() as u32), (odd, 1)];
        // Pair tables hold eight rows of the streamed side.
        sides.sort_by_key(|&(index, _)| (quarters[index].rows.max(8), quarters[index].placements));
        let [(streamed, streamed_stride), (packed, packed_stride)] = sides;
        let [along, across] = [streamed, packed].map(|index| quarters[index].placements);
        // Two queens of a colour miss each other about this often.
        let apart = 1.0 - 3.9 / part.open.len().max(4) as f64;
        let pair = MISS + apart.powi((quarters[even].rows * quarters[odd].rows) as i32);
        let first_cell = (place * part.cells()) as u32;
        // Neighbours are sifted alike, so they are scattered: then equal work takes equal time.
        let mut packed_starts: Vec<_> = (0..across).step_by((LEAVES * leaf) as usize).collect();
        packed_starts.sort_by_key(|start| start.reverse_bits());
        (0..along).step_by(slice as usize).flat_map(move |streamed_start| {
            let len = slice.min(along - streamed_start);
            packed_starts.clone().into_iter().map(move |packed_start| {
                let leaves = LEAVES.min((across - packed_start).div_ceil(leaf));
                let task = Sweep {
                    streamed: streamed as u32,
                    packed: packed as u32,
                    streamed_start,
                    streamed_end: streamed_start + len,
                    packed_start,
                    first_cell,
                    streamed_stride,
                    packed_stride,
                };
                let each = LEAF + f64::from(leaf) * f64::from(len) * pair;
                Order { task, proof: leaves, work: f64::from(leaves) * each }
            })
        })
    }

    /// The steps' value. A table whose cells do not add up to its `hits` has overflowed or been
    /// miswritten.
    fn multiply(&self, device: &mut Device, hits: &[u128], poll: Poll) -> Result<u128> {
        let (cells, sets) =
            (self.job.part.cells(), self.job.part.columns.map(|it| it.len() as u32));
        let place = |table| self.tables.iter().position(|&it| it == table).unwrap_or_default();
        let orders = self.steps.iter().flat_map(|step| {
            let tables = step.tables.map(|table| (place(table) * cells) as u32);
            (0..cells).step_by(DOT_CELLS).map(move |start| {
                let (start, end) = (start as u32, cells.min(start + DOT_CELLS) as u32);
                let task = Dot { tables, start, end, sets };
                Order { task, proof: end - start, work: (end - start).into() }
            })
        });
        let reports = device.run::<_, 9>(Stage::Dot, &orders.collect::<Vec<_>>(), poll)?;
        let mut value = 0;
        for (step, reports) in self.steps.iter().zip(reports.chunks(cells.div_ceil(DOT_CELLS))) {
            let [product, white, black] = [1..5, 5..7, 7..9].map(|words| {
                reports.iter().map(|report| from_digits(&report[words.clone()])).sum::<u128>()
            });
            if [white, black] != step.tables.map(|table| hits[place(table)]) {
                return Err(device.wrong("made a table that does not add up"));
            }
            value += u128::from(step.weight) * product;
        }
        Ok(value)
    }
}

/// From sums of digits of 16 bits, the lowest first.
fn from_digits(digits: &[u32]) -> u128 {
    digits.iter().rev().fold(0, |number, &digit| (number << 16) + u128::from(digit))
}
