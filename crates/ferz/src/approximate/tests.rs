//! The error bar is the product: most of these tests hold it to counts that are known.

use std::ops::Range;
use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::sample::by_probes;
use crate::search::Random;
use crate::skew::skew;
use crate::{Diagonal, Placement, Solution, Square, Stop, Verdict, oracle, sample_approximately};

/// From OEIS A000170. That of 29 has been reported once.
const KNOWN: [(u32, f64); 6] = [
    (10, 724.0),
    (13, 73_712.0),
    (16, 14_772_512.0),
    (21, 314_666_222_712.0),
    (26, 22_317_699_616_364_044.0),
    (29, 28_898_919_943_828_158_328.0),
];

fn empty(size: u32) -> Puzzle {
    Puzzle::new(size).unwrap()
}

/// Each square is blocked with this chance in a hundred.
fn masked(size: u32, percent: usize) -> Puzzle {
    let mut random = Random::new(size.into());
    let squares = (0..size * size).map(|it| Square::new(it / size, it % size));
    empty(size).with_blocks(squares.filter(|_| random.below(100) < percent)).unwrap()
}

/// Masks of every kind, from light to tight, each with its exact count.
fn counted_puzzles() -> Vec<(Puzzle, f64)> {
    let diagonals = [Diagonal::Rising(9), Diagonal::Falling(12), Diagonal::Falling(20)];
    let some_of_a_solution = crate::solve(&masked(100, 1)).unwrap().unwrap();
    let puzzles = [
        masked(15, 10),
        masked(18, 50),
        masked(24, 65),
        empty(16).with_queens([Square::new(0, 0), Square::new(7, 9)]).unwrap(),
        empty(15).with_diagonals(diagonals).unwrap(),
        empty(100).with_queens(some_of_a_solution.queens().filter(|it| it.row % 5 > 0)).unwrap(),
    ];
    puzzles.map(|puzzle| (puzzle.clone(), crate::count(&puzzle).unwrap() as f64)).into()
}

fn about(puzzle: &Puzzle, error: f64, seed: u64) -> Approximation {
    approximate(puzzle, to_error(error), seed, &Run::new()).unwrap().unwrap()
}

/// By how many of its own standard errors the figure of each seed is above the count.
fn deviations(puzzle: &Puzzle, count: f64, goal: Goal, seeds: Range<u64>) -> Vec<f64> {
    let deviation = |it: Approximation| (1.0 - count / 10_f64.powf(it.log10)) / it.error;
    let figure = |seed| approximate(puzzle, goal, seed, &Run::new()).unwrap().unwrap();
    seeds.map(figure).map(deviation).collect()
}

/// The part of them that lie within two standard errors, their mean, and their root mean square.
fn summary(deviations: &[f64]) -> [f64; 3] {
    let mean = |term: fn(f64) -> f64| {
        deviations.iter().map(|&it| term(it)).sum::<f64>() / deviations.len() as f64
    };
    [mean(|it| f64::from(it.abs() <= 2.0)), mean(|it| it), mean(|it| it * it).sqrt()]
}

/// Bars that are too long fail as well as those that are too short.
fn assert_calibrated(puzzles: &[(Puzzle, f64)], goal: Goal, seeds: u64) {
    let mut all = Vec::new();
    for ((puzzle, count), index) in puzzles.iter().zip(0..) {
        let found = deviations(puzzle, *count, goal, index * seeds..(index + 1) * seeds);
        let [within, mean, spread] = summary(&found);
        println!("{count:.2e} solutions: {within:.3} within, mean {mean:.2}, spread {spread:.2}");
        assert!(mean.abs() < 0.15 + 3.0 / (seeds as f64).sqrt(), "{mean} for {count}");
        all.extend(found);
    }
    let ([within, _, spread], chance) = (summary(&all), 1.0 / (all.len() as f64).sqrt());
    println!("{} figures to {}: {within:.3} within, spread {spread:.2}", all.len(), goal.error);
    assert!((within - 0.95).abs() < 0.01 + 0.6 * chance, "{within}");
    assert!((spread - 1.0).abs() < 0.05 + 2.0 * chance, "{spread}");
}

fn to_error(error: f64) -> Goal {
    Goal::new(ENOUGH_EFFECTIVE, error)
}

fn known_boards() -> [(Puzzle, f64); 6] {
    KNOWN.map(|(size, count)| (empty(size), count))
}

/// The scatter of the figures of some seeds, over what their bars say that it should be.
fn scatter(size: u32, error: f64, seeds: u64) -> f64 {
    let figures: Vec<_> = (0..seeds).map(|seed| about(&empty(size), error, seed)).collect();
    let mean = figures.iter().map(|it| it.log10).sum::<f64>() / seeds as f64;
    let squared = |it: &Approximation| ((it.log10 - mean) * 10_f64.ln() / it.error).powi(2);
    let scatter = (figures.iter().map(squared).sum::<f64>() / (seeds - 1) as f64).sqrt();
    println!("size {size}: log10 {mean:.3}, and the scatter is {scatter:.2} of the bars");
    scatter
}

#[test]
fn error_bars_cover_the_counts_of_empty_boards() {
    assert_calibrated(&known_boards(), to_error(0.1), 40);
}

#[test]
fn error_bars_cover_the_counts_of_masked_boards() {
    assert_calibrated(&counted_puzzles(), to_error(0.1), 20);
}

#[test]
fn seeds_agree_as_their_bars_say_past_the_known_counts() {
    assert!((0.55..1.5).contains(&scatter(70, 0.1, 16)));
}

#[test]
#[ignore = "slow"]
fn error_bars_cover_known_counts_over_thousands_of_seeds() {
    let soonest_stop = Goal::new(survey::FEWEST_EFFECTIVE, 1.0);
    let default = to_error(Approximation::DEFAULT_ERROR);
    for (goal, seeds) in [(to_error(0.1), 400), (default, 100), (soonest_stop, 400)] {
        assert_calibrated(&known_boards(), goal, seeds);
        assert_calibrated(&counted_puzzles(), goal, seeds / 2);
    }
}

#[test]
#[ignore = "slow"]
fn seeds_agree_as_their_bars_say_on_large_boards() {
    assert!((0.7..1.3).contains(&scatter(300, 0.1, 50)));
    assert!((0.55..1.45).contains(&scatter(1000, 0.1, 20)));
}

proptest! {
    #![proptest_config(oracle::seeded(200))]

    #[test]
    fn any_puzzle_has_about_the_oracles_count_and_zero_only_if_that_is(puzzle in oracle::puzzles(11)) {
        let (figure, count) = (about(&puzzle, 0.05, 1), oracle::solutions(&puzzle).len() as f64);
        let found = 10_f64.powf(figure.log10);
        prop_assert!((found - count).abs() <= found * (4.5 * figure.error + 1e-9), "{figure}");
    }

    #[test]
    fn a_puzzle_that_is_quickly_searched_gets_its_exact_count(puzzle in oracle::puzzles(10)) {
        let figure = count_approximately(&puzzle, 0.05, 1, &Run::new()).unwrap().unwrap();
        prop_assert_eq!(figure.to_string(), oracle::solutions(&puzzle).len().to_string());
    }

    #[test]
    fn what_is_drawn_solves_the_puzzle(puzzle in oracle::puzzles(14)) {
        let samples = by_probes(&puzzle, 2, 1, &Run::new()).unwrap().unwrap();
        prop_assert_eq!(samples.is_impossible(), crate::solve(&puzzle).unwrap().is_none());
        for solution in samples {
            let report = crate::check_against(&Placement::from(&solution.unwrap()), &puzzle);
            prop_assert_eq!(report.unwrap().verdict, Verdict::Valid);
        }
    }
}

#[test]
fn a_seed_fixes_the_figure_and_the_sample_on_any_threads() {
    let on = |threads| {
        let (puzzle, run) = (masked(30, 20), Run::new().with_threads(threads).unwrap());
        let drawn = sample_approximately(&puzzle, 20, 5, &run).unwrap().unwrap();
        let drawn: Vec<_> = drawn.map(Result::unwrap).collect();
        (count_approximately(&puzzle, 0.05, 5, &run).unwrap(), drawn)
    };
    assert_eq!(on(1), on(3));
}

#[test]
fn a_puzzle_too_tight_for_probes_is_searched() {
    let puzzle = masked(40, 84);
    let (figure, count) = (about(&puzzle, 0.02, 1), crate::count(&puzzle).unwrap());
    assert_eq!((figure.error, figure.log10), (0.0, (count as f64).log10()));
}

#[test]
fn where_probes_fail_the_count_is_unknown_and_not_zero() {
    let one = crate::solve(&empty(80)).unwrap().unwrap();
    let blocks = masked(80, 90).blocks().to_vec().into_iter();
    let puzzle =
        empty(80).with_blocks(blocks.filter(|it| one.columns()[it.row as usize] != it.column));
    let goal = Goal { patience: 0.0, ..to_error(0.02) };
    assert_eq!(approximate(&puzzle.unwrap(), goal, 1, &Run::new()).unwrap(), None);
}

#[test]
fn a_stopped_run_gives_the_figure_that_it_has_or_none() {
    let run = Run::new();
    let figure = std::thread::scope(|scope| {
        let counting = scope.spawn(|| count_approximately(&empty(20), 1e-9, 1, &run));
        while run.progress().done < 1000 {
            std::thread::sleep(Duration::from_millis(1));
        }
        run.cancel();
        counting.join().unwrap().unwrap().unwrap()
    });
    assert_eq!(figure.stopped, Some(Stop::Cancelled));
    assert!((0.0..0.05).contains(&figure.error) && figure.figure().ends_with("e10"), "{figure}");
    let too_soon = count_approximately(&empty(20), 0.02, 1, &run);
    assert!(matches!(too_soon, Err(Error::Stopped(Stop::Cancelled))));
}

#[test]
fn what_cannot_be_approximated_is_refused() {
    for (size, error) in [(10_001, 0.02), (8, 0.0), (8, -1.0), (8, 1.5), (8, f64::NAN)] {
        assert!(count_approximately(&empty(size), error, 1, &Run::new()).is_err());
    }
}

fn skew_of_sample(puzzle: &Puzzle, each: u64) -> f64 {
    let all: Vec<Solution> = crate::solutions(puzzle).unwrap().collect();
    let drawn = by_probes(puzzle, each * all.len() as u64, 1, &Run::new());
    skew(&all, &drawn.unwrap().unwrap().map(Result::unwrap).collect::<Vec<_>>())
}

#[test]
fn a_sample_passes_for_uniform() {
    for puzzle in [empty(10), masked(12, 25)] {
        let skew = skew_of_sample(&puzzle, 10);
        assert!(skew.abs() < 3.5, "{skew}");
    }
}

#[test]
#[ignore = "slow"]
fn a_sample_is_within_a_hundredth_of_uniform() {
    for puzzle in [empty(11), masked(14, 40)] {
        let skew = skew_of_sample(&puzzle, 50);
        println!("size {}: skew {skew:.2}", puzzle.size());
        assert!(skew.abs() < 3.5);
    }
    let boards = [(12, 0, 200_000), (30, 0, 100_000), (30, 50, 100_000), (100, 0, 20_000)];
    for (size, percent, probes) in boards.into_iter().chain([(300, 0, 4000), (1000, 0, 1000)]) {
        let prospect = Prospect::of(&masked(size, percent), 1, &Run::new()).unwrap();
        let Prospect::Sieve(mut sieve) = prospect else { panic!("no sieve at size {size}") };
        let excess = sieve.excess(probes);
        println!("size {size}, {percent}% blocked: within {excess:.4} of uniform");
        assert!(excess < 0.01);
    }
}
