use std::collections::HashMap;

use super::*;
use crate::{Stop, oracle};

fn first(count: u64, generator: Result<Generator>) -> impl Iterator<Item = Puzzle> {
    let (generator, run) = (generator.unwrap(), Run::new().with_threads(1).unwrap());
    (0..count).map(move |index| generator.puzzle(index, &run).unwrap())
}

fn solvable(size: u32, family: Family) -> Result<Generator> {
    Generator::new(size, family, 1)?.solvable()
}

/// The number of given queens, of blocked squares and of excluded diagonals.
fn amounts(puzzle: &Puzzle) -> [u64; 3] {
    [puzzle.queens().len(), puzzle.blocks().len(), puzzle.diagonals().len()].map(|it| it as u64)
}

#[test]
fn each_family_gives_any_amount_that_fits_and_refuses_one_more() {
    for size in 0..=8_u32 {
        let (n, has_solution) = (u64::from(size), !matches!(size, 2 | 3));
        let diagonals = (4 * n).saturating_sub(2);
        let families = [
            (Family::Given as fn(u64) -> Family, if has_solution { n } else { n - 1 }, n),
            (Family::Blocked, n * n, n * n - n),
            (Family::Excluded, diagonals, diagonals - 2 * n),
        ];
        for (kind, (family, most, most_if_solvable)) in families.into_iter().enumerate() {
            for count in 0..=most + 1 {
                let mut expected = [0; 3];
                expected[kind] = count;
                let plain = Generator::new(size, family(count), 1);
                let planted = solvable(size, family(count));
                assert_eq!(plain.is_ok(), count <= most);
                assert_eq!(planted.is_ok(), has_solution && count <= most_if_solvable);
                for puzzle in plain.into_iter().flat_map(|it| first(20, Ok(it))) {
                    assert_eq!((amounts(&puzzle), puzzle.conflict()), (expected, None));
                }
                for puzzle in planted.into_iter().flat_map(|it| first(3, Ok(it))) {
                    assert_eq!(amounts(&puzzle), expected);
                    assert_ne!(oracle::solutions(&puzzle), []);
                }
            }
        }
    }
}

#[test]
fn a_large_board_takes_a_queen_in_every_row() {
    for puzzle in first(2, Generator::new(1000, Family::Given(1000), 1)) {
        assert_eq!((puzzle.queens().len(), puzzle.conflict()), (1000, None));
    }
}

#[test]
fn each_family_has_the_distribution_that_it_states() {
    let safe = |queen: Square| (0..16).filter(move |it| !queen.attacks((it / 4, it % 4).into()));
    let by_first = |queen: &Square| 1.0 / 16.0 / (safe(*queen).count() - 1) as f64;
    let two_queens = |puzzle: &Puzzle| puzzle.queens().iter().map(by_first).sum();
    let families = [
        (4, Family::Given(2), 44, &two_queens as &dyn Fn(&Puzzle) -> f64),
        (3, Family::Blocked(2), 36, &|_| 1.0 / 36.0),
        (3, Family::Excluded(2), 45, &|_| 1.0 / 45.0),
    ];
    for (size, family, kinds, chance) in families {
        let mut times = HashMap::new();
        for puzzle in first(40_000, Generator::new(size, family, 1)) {
            *times.entry(puzzle).or_insert(0.0) += 1.0;
        }
        let misfit = |(puzzle, times): (&Puzzle, &f64)| {
            let expected = 40_000.0 * chance(puzzle);
            (times - expected).powi(2) / expected
        };
        // Chi-squared on at most 44 degrees of freedom passes 80 once in a thousand times.
        let chi_squared: f64 = times.iter().map(misfit).sum();
        assert!(times.len() == kinds && chi_squared < 80.0, "{family:?}: {chi_squared}");
    }
}

fn each(count: u64, generator: Result<Generator>, threads: usize) -> Vec<Puzzle> {
    let (mut puzzles, run) = (Vec::new(), Run::new().with_threads(threads).unwrap());
    let keep = |puzzle| {
        puzzles.push(puzzle);
        Ok(())
    };
    generator.unwrap().each(count, &run, keep).unwrap();
    puzzles
}

#[test]
fn every_solution_is_as_likely_to_be_planted() {
    let mut times = HashMap::new();
    for block in 0..3 {
        let indices = block * plant::BLOCK..(block + 1) * plant::BLOCK;
        for solution in plant::solutions(Puzzle::new(8).unwrap(), 1, indices, &Run::new()).unwrap()
        {
            *times.entry(solution.unwrap()).or_insert(0.0) += 1.0;
        }
    }
    let expected = 3.0 * plant::BLOCK as f64 / 92.0;
    let chi_squared: f64 = times.values().map(|it: &f64| (it - expected).powi(2) / expected).sum();
    // On 91 degrees of freedom it passes 139 once in a thousand times.
    assert!(times.len() == 92 && chi_squared < 139.0, "{chi_squared}");
}

#[test]
fn a_run_repeats_no_puzzle_while_others_remain() {
    for (generator, kinds) in
        [(solvable(6, Family::Given(6)), 4), (Generator::new(3, Family::Blocked(2), 1), 36)]
    {
        let puzzles = each(100, generator, 2);
        let distinct =
            |puzzles: &[Puzzle]| puzzles.iter().collect::<std::collections::HashSet<_>>().len();
        assert_eq!(
            [puzzles.len(), distinct(&puzzles[..kinds]), distinct(&puzzles)],
            [100, kinds, kinds]
        );
    }
}

#[test]
fn a_seed_fixes_a_run_on_any_threads_and_for_any_length() {
    for size in [12, 20, 1001] {
        let generator = || solvable(size, Family::Given(8));
        let long = each(9, generator(), 3);
        assert_eq!(long[..2], each(2, generator(), 1));
        assert_eq!(long[7], generator().unwrap().puzzle(7, &Run::new()).unwrap());
    }
}

#[test]
fn one_solution_is_left_and_no_queen_is_spare() {
    for size in [0, 1, 4, 5, 6, 7, 8, 10] {
        for puzzle in first(20, Generator::new(size, Family::OneSolution, 1)) {
            assert_eq!(oracle::solutions(&puzzle).len(), 1, "{puzzle}");
            for gone in puzzle.queens() {
                let others = puzzle.queens().iter().copied().filter(|it| it != gone);
                let fewer = puzzle.without_queens().with_queens(others).unwrap();
                assert!(oracle::solutions(&fewer).len() > 1, "{puzzle}");
            }
        }
    }
}

#[test]
fn what_is_past_a_limit_is_refused_and_long_work_can_be_stopped() {
    for (size, family) in [
        (1_000_001, Family::Given(1)),
        (10_000, Family::Blocked(10_000_001)),
        (101, Family::OneSolution),
    ] {
        assert!(matches!(Generator::new(size, family, 1), Err(Error::Limit { .. })), "{family:?}");
    }
    assert!(Generator::new(3, Family::OneSolution, 1).is_err());
    let run = Run::new();
    run.cancel();
    for (size, family) in
        [(9999, Family::Given(9999)), (999, Family::Blocked(99_999)), (99, Family::OneSolution)]
    {
        let ended = Generator::new(size, family, 1).unwrap().puzzle(0, &run);
        assert!(matches!(ended, Err(Error::Stopped(Stop::Cancelled))), "{family:?}");
    }
}
