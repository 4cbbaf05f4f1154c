use std::cell::Cell as Counter;

use proptest::prelude::*;

use super::*;
use crate::count::budget::LEAST_PER_THREAD;
use crate::count::cpu::quarters::ColourShape;
use crate::count::cpu::tables::recount;
use crate::count::sampled_terms::{around_a_solution, empty};
use crate::count::verify::value_of_terms;
use crate::oracle::seeded;
use crate::plan::{ColumnChoice, Half, RowChoice, Slice, Slices, Terms, interleave};
use crate::simd::LEAVES;

const AMPLE: usize = 1 << 30;
const NEVER: Poll = &|| Ok(());

/// Asserts that every kernel gives what plain backtracking does, and returns it.
#[track_caller]
fn checked_value(open: &[u32], terms: &Terms, memory: usize) -> u128 {
    let (expected, slice) = (value_of_terms(open, terms), Covered::new(open, terms).unwrap());
    for kernel in Kernel::available() {
        let found = Fans { slice: &slice, memory, poll: NEVER }.value(kernel);
        assert_eq!(found, Ok(expected), "{kernel}, {memory} bytes");
    }
    expected
}

/// A random slice that fans can do, with a few neighbouring choices of columns and a few steps.
fn sampled(size: u32, columns: usize, steps: usize, random: &mut Random) -> Terms {
    let slices = Slices::new(size, true);
    let mut terms =
        std::iter::repeat_with(|| slices.terms(random.below(slices.units() as usize) as u64))
            .find(|terms| terms.steps[0].white_rows.count_ones().abs_diff(size / 2) <= 3)
            .unwrap();
    for (choices, half) in terms.columns.iter_mut().zip(Half::both(size)) {
        let start = random.below(choices.len().saturating_sub(columns) + 1);
        let kept: Vec<_> = choices[start..].iter().take(columns).map(|it| it.white).collect();
        // A reverse may stand in only while each choice of the other parity has its reverse too.
        choices.retain(|it| kept.contains(&it.white) || kept.contains(&half.reverse(it.white)));
    }
    let every = terms.steps.len().div_ceil(steps);
    terms.steps = terms.steps.into_iter().step_by(every).collect();
    terms
}

#[test]
fn slices_of_empty_boards_agree_with_backtracking() {
    let mut random = Random::new(1);
    for size in 14..=21 {
        let mut value = || checked_value(&empty(size), &sampled(size, 20, 12, &mut random), AMPLE);
        assert!((0..3).map(|_| value()).sum::<u128>() > 0, "{size}");
    }
}

#[test]
fn little_memory_changes_no_value() {
    let mut random = Random::new(2);
    // The least has one placement in a piece, and one cell in a part.
    for (size, memory) in [(15, 1), (16, 8 << 10), (19, 16 << 10), (20, 200 << 10)] {
        let mut value = || checked_value(&empty(size), &sampled(size, 6, 6, &mut random), memory);
        assert!((0..6).map(|_| value()).sum::<u128>() > 0, "{size}");
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn masked_boards_of_every_size_agree_with_backtracking(size in 17..=32_u32, seed: u64) {
        let (open, mut terms) = around_a_solution(size, seed);
        terms.slice = Some(Slice { reversible: None });
        prop_assume!(Covered::new(&open, &terms).is_some());
        prop_assert!(checked_value(&open, &terms, AMPLE) > 0);
    }

    #[test]
    fn a_cover_has_each_set_once(size in 8..=32_u32, parity in 0..2_usize, seed: u64, is_reversible: bool) {
        let (half, mut random) = (Half::both(size)[parity], Random::new(seed));
        let name = |set: u16| if is_reversible { set.min(half.reverse(set)) } else { set };
        let sets = half.sets(2 + random.below(half.len as usize - 1) as u32);
        let sets: Vec<_> = sets.filter(|&set| set == name(set) && random.below(4) > 0).take(300).collect();
        let choices = sets.iter().map(|&white| (white, ColumnChoice { white, weight: 1, tied: true }));
        let mut covered = Vec::new();
        for fan in cover::cover(size, parity, choices.collect(), is_reversible) {
            prop_assert!((1..=LEAVES).contains(&fan.leaves.len()));
            for leaf in &fan.leaves {
                let rows = fan.base.iter().chain(&leaf.added).map(|row| 1 << row).sum::<u16>();
                prop_assert_eq!((rows, name(rows)), (leaf.rows, leaf.choice.white));
                covered.push(leaf.choice.white);
            }
        }
        covered.sort_unstable();
        prop_assert_eq!(covered, sets);
    }
}

/// The first cell of the crowded colour's table.
struct FirstCell<'a>(&'a Covered);

impl Vectorised for FirstCell<'_> {
    type Output = u32;

    fn run<S: Simd>(self, simd: S) -> u32 {
        let (Covered { sparse, crowded, cells, .. }, mut sum) = (self.0, 0);
        let mut add = |_, part: &mut [crate::simd::Sums]| {
            sum += part[usize::from(cells[0].crowded)][0];
            part.fill([0; LEAVES]);
        };
        let mut filler = Filler::new(simd, crowded, MOST_LEVEL_BYTES, NEVER);
        filler.fill(&sparse.fans[0].leaves[0], &crowded.fans, &mut add).unwrap();
        sum
    }
}

#[test]
fn a_cell_of_the_largest_board_outgrows_16_bits() {
    let rows = interleave([0b1100_1000_1010_0111, 0b1111_0010_0000_1011]);
    let sets = [0b1101_0010_0100_1011, 0b1110_0101_0100_1001];
    let steps = vec![RowChoice { white_rows: rows, weight: 1, mirrored: false }];
    let columns = sets.map(|white| vec![ColumnChoice { white, weight: 1, tied: true }]);
    let terms = Terms { steps, columns, foldable: false, slice: Some(Slice { reversible: None }) };
    let slice = Covered::new(&empty(32), &terms).unwrap();
    let shape = ColourShape::new(&[[u16::MAX; 2]; 32], rows, 0).unwrap();
    let expected = recount(shape, sets, NEVER).unwrap();
    assert!(expected > u16::MAX.into());
    assert_eq!(u64::from(Kernel::fastest().run(FirstCell(&slice))), expected);
}

/// The dot product of two tables of n = 32 whose cells are all as large as they can be.
struct FullTables;

impl Vectorised for FullTables {
    type Output = [u128; LEAVES];

    fn run<S: Simd>(self, simd: S) -> Self::Output {
        let cell = |place| Cell { sparse: place, crowded: place, is_doubled: true };
        let (cells, mut store): (Vec<_>, _) = ((0..12_870).map(cell).collect(), Store::new(simd));
        store.make_room(1, cells.len());
        for leaf in 0..LEAVES {
            store.add(0, leaf, true, &cells, &mut vec![[40_320 * 40_320; LEAVES]; cells.len()]);
        }
        store.turn(0);
        store.multiply(0, 0, &cells, &mut vec![[u32::MAX; LEAVES]; cells.len()])
    }
}

#[test]
fn products_outgrow_64_bits() {
    let expected = 12_870 * 2 * 40_320 * 40_320 * u128::from(u32::MAX);
    for kernel in Kernel::available() {
        assert_eq!(kernel.run(FullTables), [expected; LEAVES], "{kernel}");
    }
}

#[test]
fn a_unit_stops_when_it_is_asked_to() {
    let terms = sampled(27, usize::MAX, usize::MAX, &mut Random::new(3));
    let (slice, polls) = (Covered::new(&empty(27), &terms).unwrap(), Counter::new(0));
    let poll = || if polls.replace(polls.get() + 1) < 5 { Ok(()) } else { Err(Stop::Cancelled) };
    let stopped = Fans { slice: &slice, memory: AMPLE, poll: &poll }.value(Kernel::fastest());
    assert_eq!((stopped, polls.get()), (Err(Stop::Cancelled), 6));
}

/// The memory in use after the first block.
struct Footprint<'a>(Fans<'a>);

impl Vectorised for Footprint<'_> {
    type Output = usize;

    fn run<S: Simd>(self, simd: S) -> usize {
        let (mut blocks, Covered { sparse, crowded, cells, .. }) =
            (Blocks::new(simd, self.0), self.0.slice);
        let cells = &cells[..blocks.most_cells];
        blocks
            .value(Block { sparse: &sparse.fans[0], crowded: &crowded.fans[..1], cells })
            .unwrap();
        blocks.bytes()
    }
}

#[test]
fn large_boards_keep_to_the_least_memory() {
    let (least, mut random) = (LEAST_PER_THREAD as usize, Random::new(4));
    for (size, memory) in [(27, least), (28, least), (30, 2 * least)] {
        let slice = Covered::new(&empty(size), &sampled(size, 1, usize::MAX, &mut random)).unwrap();
        let bytes = Kernel::fastest().run(Footprint(Fans { slice: &slice, memory, poll: NEVER }));
        assert!((memory / 8..memory).contains(&bytes), "{size}: {bytes}");
    }
}
