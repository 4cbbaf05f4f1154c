use proptest::prelude::*;

use super::{Counter, Plan, count};
use crate::plan::{Cut, Route, SymmetricShare};
use crate::{Error, Kernel, Puzzle, Run, Square, Stop, Symmetry, oracle};

/// OEIS A000170, A002562, A032522 and A033148, from n = 0.
const ALL: [u128; 19] = [
    1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512,
    95815104, 666090624,
];
const UNIQUE: [u128; 19] = [
    1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939, 83263591,
];
const HALF_TURN: [u128; 19] =
    [1, 1, 0, 0, 2, 2, 4, 8, 4, 16, 12, 48, 80, 136, 420, 1240, 3000, 8152, 18104];
const QUARTER_TURN: [u128; 19] = [1, 1, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 8, 8, 0, 0, 64, 128, 0];

fn empty(size: usize) -> Puzzle {
    Puzzle::new(size as u32).unwrap()
}

/// The queens of one solution.
fn solved(size: usize) -> Vec<Square> {
    let solution = crate::solve(&empty(size)).unwrap().unwrap();
    solution.columns().iter().zip(0..).map(|(&column, row)| Square::new(row, column)).collect()
}

fn by_cut(puzzle: &Puzzle, cut: Cut, kernel: Kernel) -> u128 {
    let counter = Counter::new(Plan::by_cut(puzzle, false, cut).unwrap());
    counter.with_kernel(kernel).unwrap().count(&Run::new()).unwrap()
}

#[test]
fn every_kernel_gives_the_published_counts() {
    for kernel in Kernel::available() {
        for (size, &expected) in ALL.iter().enumerate() {
            let counter = Counter::new(Plan::new(&empty(size)).unwrap()).with_kernel(kernel);
            assert_eq!(
                counter.unwrap().count(&Run::new()).unwrap(),
                expected,
                "{kernel}, n = {size}"
            );
        }
    }
}

#[test]
fn every_route_gives_the_published_counts() {
    for (route, largest) in [(Route::Join, 14), (Route::Fans, 17), (Route::Search, 11)] {
        for (unique, table) in [(false, &ALL[..]), (true, &UNIQUE[..])] {
            for (size, &expected) in table.iter().enumerate().take(largest + 1) {
                let plan = Plan::by_route(&empty(size), unique, Some(route)).unwrap();
                assert!(size < 2 || plan.route() == route);
                assert_eq!(
                    Counter::new(plan).count(&Run::new()).unwrap(),
                    expected,
                    "{route} {size}"
                );
            }
        }
    }
}

#[test]
fn classes_match_the_published_counts() {
    for (size, &expected) in UNIQUE.iter().enumerate() {
        let counter = Counter::new(Plan::unique(&empty(size)).unwrap());
        assert_eq!(counter.count(&Run::new()).unwrap(), expected, "n = {size}");
    }
}

#[test]
fn symmetric_solutions_match_the_published_counts_however_they_are_shared() {
    for (turn, table) in [(Symmetry::HalfTurn, HALF_TURN), (Symmetry::QuarterTurn, QUARTER_TURN)] {
        for (size, of) in (2..=18).flat_map(|size| [(size, 1), (size, 7)]) {
            let share =
                |index| SymmetricShare { size, index, of }.unchanged_by(turn, &|| Ok(())).unwrap();
            assert_eq!(
                (0..of).map(share).sum::<u128>(),
                table[size as usize],
                "{turn:?}, n = {size}"
            );
        }
    }
}

proptest! {
    #![proptest_config(oracle::seeded(300))]

    #[test]
    fn every_route_agrees_with_the_oracle(puzzle in oracle::puzzles(10), depth in 0..12_u32) {
        let expected = oracle::solutions(&puzzle).len() as u128;
        prop_assert_eq!(count(&puzzle).unwrap(), expected);
        prop_assert_eq!(by_cut(&puzzle, Cut::Search { depth }, Kernel::Auto), expected);
        for kernel in Kernel::available().filter(|_| puzzle.size() >= 2) {
            for cut in [Cut::Join, Cut::Fans] {
                prop_assert_eq!(by_cut(&puzzle, cut, kernel), expected, "{:?} {}", cut, kernel);
            }
        }
    }
}

proptest! {
    #![proptest_config(oracle::seeded(40))]

    #[test]
    fn the_join_and_fans_agree_with_the_search_on_larger_puzzles(puzzle in oracle::puzzles(15)) {
        prop_assume!(puzzle.size() > 10);
        let searched = by_cut(&puzzle, Cut::Search { depth: 1 }, Kernel::Auto);
        prop_assert_eq!(by_cut(&puzzle, Cut::Join, Kernel::Auto), searched);
        for kernel in Kernel::available() {
            prop_assert_eq!(by_cut(&puzzle, Cut::Fans, kernel), searched, "{}", kernel);
        }
    }
}

#[test]
fn an_open_board_is_joined_and_a_crowded_one_searched() {
    let given = |queens| empty(18).with_queens(solved(18).into_iter().take(queens)).unwrap();
    assert_eq!(Plan::new(&given(1)).unwrap().cut(), Cut::Join);
    assert!(matches!(Plan::new(&given(8)).unwrap().cut(), Cut::Search { .. }));
}

#[test]
fn the_largest_open_boards_take_fans() {
    let route = |puzzle: Puzzle| Plan::new(&puzzle).unwrap().route();
    let by_fans: Vec<_> = (0..=32).filter(|&size| route(empty(size)) == Route::Fans).collect();
    assert_eq!(by_fans, [25, 27, 28, 29, 30, 31, 32]);
    let given = |row| route(empty(27).with_queens([Square::new(row, 10)]).unwrap());
    assert_eq!([given(19), given(20)], [Route::Fans, Route::Join]);
}

/// Only boards too large to count here have several groups of columns.
#[test]
fn the_weights_of_all_slices_add_up_to_the_number_of_terms() {
    let choose = |lines: u32, some: u32| crate::plan::Half { len: lines }.sets(some).count() as u64;
    for size in 23..=26 {
        let (slices, mut weights) = (crate::plan::Slices::new(size, true), [0; 14]);
        for terms in (0..slices.units()).map(|index| slices.terms(index)) {
            // Those that tie, and those that do not.
            let [evens, odds] = terms.columns.each_ref().map(|sets| {
                [true, false].map(|tied| {
                    sets.iter()
                        .filter(|it| it.tied == tied)
                        .map(|it| u64::from(it.weight))
                        .sum::<u64>()
                })
            });
            let columns = (evens[0] + evens[1]) * (odds[0] + odds[1]) + evens[1] * odds[1];
            let steps: u64 = terms.steps.iter().map(|step| u64::from(step.weight)).sum();
            weights[(size - terms.steps[0].white_rows.count_ones()) as usize / 2] +=
                steps * columns;
        }
        for black in 4..=size / 4 {
            // On an even board these also stand for the terms with the colours exchanged.
            let colourings = if size % 2 == 0 && 4 * black < size { 2 } else { 1 };
            let terms = (choose(size.div_ceil(2), black) * choose(size / 2, black)).pow(2);
            assert_eq!(weights[black as usize], colourings * terms, "{size}, {black}");
        }
    }
}

#[test]
fn shards_of_fans_have_about_the_same_number_of_terms() {
    let plan = Plan::new(&empty(25)).unwrap();
    let terms = |unit| match plan.work(unit).unwrap() {
        crate::plan::Work::Join { terms, .. } => {
            terms.steps.len() * terms.columns[0].len() * terms.columns[1].len()
        }
        _ => unreachable!(),
    };
    let shard =
        |index| crate::Shard::new(index, 16).unwrap().units(&plan).map(terms).sum::<usize>();
    let shards: Vec<_> = (0..16).map(shard).collect();
    assert!(5 * shards.iter().max().unwrap() < 6 * shards.iter().min().unwrap(), "{shards:?}");
}

#[test]
fn a_large_board_with_few_free_rows_is_counted() {
    let given = solved(500).into_iter().filter(|queen| queen.row % 50 != 7);
    let puzzle = empty(500).with_queens(given).unwrap();
    assert_eq!(count(&puzzle).unwrap(), crate::solutions(&puzzle).unwrap().count() as u128);
}

#[test]
fn a_cancelled_count_gives_no_number() {
    let run = Run::new();
    run.cancel();
    let stopped = Counter::new(Plan::new(&empty(20)).unwrap()).count(&run);
    assert!(matches!(stopped, Err(Error::Stopped(Stop::Cancelled))));
}

#[test]
fn progress_ends_with_every_unit_done() {
    let (run, counter) = (Run::new(), Counter::new(Plan::new(&empty(12)).unwrap()));
    counter.count(&run).unwrap();
    let units = counter.plan().units();
    assert_eq!((run.progress().done, run.progress().total), (units, Some(units)));
}

#[test]
fn a_unit_past_the_last_is_refused() {
    let counter = Counter::new(Plan::new(&empty(8)).unwrap());
    assert!(matches!(counter.unit(counter.plan().units(), &Run::new()), Err(Error::Invalid(_))));
}
