use std::cell::Cell;
use std::ops::RangeBounds;

use proptest::prelude::*;

use super::colour::{Colour, Method};
use super::join::Join;
use super::lanes::{LaneJoin, LaneQuarters};
use super::memory::{Footprint, Limits};
use super::quarters::{Builder, ColourShape, Geometry, MAX_PAIRS};
use super::tables::{FULL, Saved, Table, TablePart, dot, recount};
use super::tree::TreeJoin;
use crate::count::sampled_terms::{around_a_solution, empty, sampled};
use crate::count::verify::value_of_terms;
use crate::error::Poll;
use crate::plan::{ColumnChoice, SIZES, Split, Terms, interleave, members};
use crate::search::Random;
use crate::simd::{Simd, Vectorised};
use crate::{Kernel, Stop, oracle};

const AMPLE: usize = 1 << 30;
const NEVER: Poll = &|| Ok(());

/// Asserts that both joins on every kernel give what plain backtracking does, and returns it.
#[track_caller]
fn checked_value(open: &[u32], terms: &Terms, memory: usize) -> u128 {
    let expected = value_of_terms(open, terms);
    for kernel in Kernel::available() {
        for by_tree in [Some(false), Some(true)] {
            let join = Join { by_tree, ..Join::new(open, terms, memory, NEVER) };
            assert_eq!(join.value(kernel), Ok(expected), "{kernel}, {memory} bytes, {by_tree:?}");
        }
    }
    expected
}

#[test]
fn little_memory_changes_no_value() {
    let mut random = Random::new(1);
    // The least of these cuts up every quarter and table, and the next still has room to fold.
    for (size, memory) in [(15, 32 << 10), (16, 32 << 10), (19, 128 << 10), (20, 1600 << 10)] {
        let split = Split::new(size, true);
        let mut value = || checked_value(&empty(size), &sampled(&split, 3, &mut random), memory);
        assert!((0..8).map(|_| value()).sum::<u128>() > 0);
    }
}

#[test]
fn a_table_too_large_for_memory_is_folded_in_parts() {
    let (split, open) = (Split::new(20, true), empty(20));
    let units = (0..split.units()).map(|unit| split.terms(unit));
    let mut terms = units.max_by_key(|terms| terms.columns[0].len()).unwrap();
    terms.steps.truncate(2);
    let parts: Vec<_> = TablePart::all(&open, &terms, 100 << 10).collect();
    assert!(parts.len() > 2 && parts.iter().all(|part| part.folded));
    assert!(checked_value(&open, &terms, 16 * (100 << 10)) > 0);
}

/// The terms of a middling unit of those with this many queens on the more crowded colour.
fn crowded(size: u32, queens: u32) -> Terms {
    let split = Split::new(size, true);
    let mut units: Vec<_> = (0..split.units()).map(|unit| split.terms(unit)).collect();
    units.retain(|it| [queens, size - queens].contains(&it.steps[0].white_rows.count_ones()));
    units.swap_remove(units.len() / 2)
}

#[test]
fn deep_trees_agree_with_lanes_in_any_memory() {
    // White and black crowded, and a folded board. The least memory holds part of a tree at a time.
    for (size, queens) in [(19, 13), (19, 12), (20, 12)] {
        let (open, mut terms) = (empty(size), crowded(size, queens));
        terms.steps.truncate(100);
        let value = |by_tree, memory, kernel| {
            Join { by_tree: Some(by_tree), ..Join::new(&open, &terms, memory, NEVER) }.value(kernel)
        };
        let expected = value(false, AMPLE, Kernel::fastest()).unwrap();
        assert!(expected > 0);
        for kernel in Kernel::available() {
            for memory in [AMPLE, 1 << 20] {
                assert_eq!(value(true, memory, kernel), Ok(expected), "{size}, {kernel}, {memory}");
            }
        }
    }
}

#[test]
fn a_tree_stays_within_its_memory() {
    let (open, terms, most) = (empty(21), crowded(21, 13), Cell::new(0));
    let peak = |memory| {
        let stepped = |_, used: Footprint| most.set(most.get().max(used.cached + used.working));
        let join = Join::new(&open, &terms, memory, NEVER);
        Join { by_tree: Some(true), stepped: Some(&stepped), ..join }
            .value(Kernel::fastest())
            .unwrap();
        most.take()
    };
    assert!(peak(AMPLE) > 4 << 20 && peak(4 << 20) <= 4 << 20);
}

#[test]
fn a_tree_can_be_stopped_at_any_poll() {
    let (open, mut terms, left) = (empty(19), crowded(19, 13), Cell::new(usize::MAX));
    terms.steps.truncate(12);
    let poll = || if left.replace(left.get() - 1) == 1 { Err(Stop::TimeLimit) } else { Ok(()) };
    let join = Join { by_tree: Some(true), ..Join::new(&open, &terms, AMPLE, &poll) };
    join.value(Kernel::fastest()).unwrap();
    let polls = usize::MAX - left.get();
    assert!(polls > 200, "{polls}");
    for stop_at in (1..=polls).step_by(polls / 40) {
        left.set(stop_at);
        assert_eq!(join.value(Kernel::fastest()), Err(Stop::TimeLimit));
    }
}

proptest! {
    #![proptest_config(oracle::seeded(30))]

    /// Whole walks, so that a tree has many layers and serves many batches.
    #[test]
    fn whole_units_of_small_boards_match_plain_backtracking(
        size in 4..=16_u32,
        blocks in prop_oneof![Just(0), 1..20],
        memory in prop_oneof![Just(AMPLE), 32_usize << 10..512 << 10],
        seed: u64,
    ) {
        let (mut random, mut open) = (Random::new(seed), empty(size));
        for _ in 0..blocks {
            open[random.below(size as usize)] &= !(1 << random.below(size as usize));
        }
        checked_value(&open, &sampled(&Split::new(size, blocks == 0), 200, &mut random), memory);
    }

    /// Few open squares keep the plain search short, on boards where every bit of a word is used.
    #[test]
    fn masked_boards_of_every_size_match_plain_backtracking(size in 17..=32_u32, seed: u64) {
        let (open, terms) = around_a_solution(size, seed);
        prop_assert!(checked_value(&open, &terms, AMPLE) > 0);
    }
}

/// One cell of one colour on a board of size 32: what the table holds, and its exact value.
struct OneCell {
    rows: [u16; 2],
    sets: [u16; 2],
}

impl OneCell {
    fn shape(&self) -> ColourShape {
        ColourShape::new(&[[u16::MAX; 2]; 32], interleave(self.rows), 0).unwrap()
    }

    /// Asserts that the cell's true value is in this range, and that both joins find it.
    #[track_caller]
    fn assert_exact(&self, range: impl RangeBounds<u64>) {
        let expected = self.plain();
        assert!(range.contains(&expected), "{expected}");
        let held = u16::try_from(expected).unwrap_or(FULL);
        for kernel in Kernel::available() {
            assert_eq!(kernel.run(self), [(held, expected); 3], "{kernel}");
        }
    }

    /// By backtracking on the board's own squares.
    fn plain(&self) -> u64 {
        fn count(rows: u32, free: u32, rising: u64, falling: u64) -> u64 {
            let Some(row) = members(rows).next() else { return 1 };
            let safe =
                free & 0x5555_5555 << (row % 2) & !(rising >> row | falling >> (31 - row)) as u32;
            let after = |at: usize| {
                count(
                    rows & (rows - 1),
                    free ^ 1 << at,
                    rising | 1 << (at + row),
                    falling | 1 << (at + 31 - row),
                )
            };
            members(safe).map(after).sum()
        }
        count(interleave(self.rows), interleave(self.sets), 0, 0)
    }
}

impl Vectorised for &OneCell {
    type Output = [(u16, u64); 3];

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let (geometry, sets) = (Geometry { width: 16 }, self.sets.map(|set| vec![set]));
        let mut builder = Builder::new(geometry, AMPLE, NEVER);
        let mut lanes = LaneJoin::new(simd, geometry, NEVER);
        let tree = |memory| {
            Method::Tree(Box::new(TreeJoin::new(simd, geometry, [1, 1], Limits::new(memory))))
        };
        let by_lanes = Method::Lanes(LaneQuarters::new(AMPLE), Saved::default());
        // A tree picks out the hits of its first slice. Little memory makes more, for the tallies.
        [by_lanes, tree(AMPLE), tree(1 << 20)].map(|method| {
            let mut colour = Colour::new(geometry, sets.clone(), false, method, NEVER).unwrap();
            colour.move_to(self.shape(), std::iter::empty(), &mut builder, &mut lanes).unwrap();
            (colour.table().get([0, 0]), colour.exact([0, 0], NEVER).unwrap())
        })
    }
}

#[test]
fn a_lane_that_counts_past_a_byte_loses_nothing() {
    // Two packed queens have two placements, which share one lane.
    let cell = OneCell { rows: [0xd56b, 0x0101], sets: [0xb5ad, 0x8001] };
    cell.assert_exact(256..FULL.into());
}

#[test]
fn a_placement_of_two_words_is_sifted_whole() {
    // Nine streamed rows need a second word, and six packed ones are enough for two pins.
    let cell = OneCell { rows: [0x03ef, 0xd4a0], sets: [0x03df, 0xca09] };
    cell.assert_exact(1..FULL.into());
}

#[test]
fn a_cell_that_counts_past_16_bits_loses_nothing() {
    let cell = OneCell { rows: [0xf56b, 0x0101], sets: [0xf5ad, 0x8001] };
    cell.assert_exact(u64::from(FULL) + 1..);
}

proptest! {
    #![proptest_config(oracle::seeded(100))]

    #[test]
    fn a_recount_matches_plain_backtracking(seed: u64, queens in [0..6_u32, 0..6_u32]) {
        let mut random = Random::new(seed);
        let mut set = |queens| {
            let sets: Vec<_> = (0..=u16::MAX).filter(|set| set.count_ones() == queens).collect();
            sets[random.below(sets.len())]
        };
        let cell = OneCell { rows: queens.map(&mut set), sets: queens.map(&mut set) };
        prop_assert_eq!(recount(cell.shape(), cell.sets, NEVER), Ok(cell.plain()));
    }
}

#[test]
fn the_dot_product_asks_for_the_true_value_of_a_full_cell() {
    let columns = |white| ColumnChoice { white, weight: 1, tied: false };
    let part = TablePart {
        evens: vec![columns(1), columns(2)],
        odds: vec![columns(1), columns(2)],
        folded: false,
    };
    let true_values =
        |[even, odd]: [usize; 2]| [[[1 << 40, 3], [65_534, 5]], [[65_534; 2]; 2]][even][odd];
    let tables = [0, 1].map(|colour| {
        let mut table = Table::new(2, 2);
        for cell in [[0, 0], [0, 1], [1, 0], [1, 1]] {
            let place = table.place(cell);
            table.counts_mut()[place] = u16::try_from(true_values(cell)[colour]).unwrap_or(FULL);
        }
        table
    });
    let expected = 2 * ((3 << 40) + 65_534 * 5 + 2 * 65_534 * 65_534);
    assert_eq!(dot(tables.each_ref(), &part, &|cell| Ok(true_values(cell))), Ok(expected));
}

#[test]
fn no_quarter_has_more_pairs_of_rows_than_the_sweep_takes() {
    for size in SIZES {
        // The first unit has the fewest black queens, and the last the fewest white.
        let split = Split::new(size, false);
        for unit in [0..split.units().min(1), split.units().saturating_sub(1)..split.units()]
            .into_iter()
            .flatten()
        {
            let white = split.terms(unit).columns[0][0].white.count_ones();
            let most = white.max(size.div_ceil(2) - white);
            assert!(most.div_ceil(2) as usize <= MAX_PAIRS, "n = {size}");
        }
    }
}

fn sampled_rows_match_plain_backtracking(size: u32, samples: usize) {
    let (split, mut random) = (Split::new(size, true), Random::new(size.into()));
    let mut value = || checked_value(&empty(size), &sampled(&split, 2, &mut random), 2 * AMPLE);
    assert!((0..samples).map(|_| value()).sum::<u128>() > 0);
}

#[test]
#[ignore = "slow"]
fn sampled_rows_match_plain_backtracking_at_24() {
    sampled_rows_match_plain_backtracking(24, 12);
}

#[test]
#[ignore = "slow"]
fn sampled_rows_match_plain_backtracking_at_27() {
    sampled_rows_match_plain_backtracking(27, 3);
}

#[test]
#[ignore = "slow"]
fn sampled_rows_match_plain_backtracking_at_28() {
    sampled_rows_match_plain_backtracking(28, 2);
}
