use proptest::prelude::*;

use super::{empty, solutions};
use crate::trace::Ending;
use crate::{By, Event, Method, Puzzle, Run, Square, Statistics, Timeline, Trace, oracle};

const LOCAL: [Method; 2] = [Method::MinConflicts, Method::HillClimbing];

fn statistics(trace: Trace, runs: u64) -> Statistics {
    let mut statistics = Statistics::default();
    statistics.add_runs(&trace, runs, &Run::new()).unwrap();
    statistics
}

fn pairs(queens: &[Square]) -> u64 {
    let attackers = |queen: &Square| queens.iter().filter(|it| it.attacks(*queen)).count();
    queens.iter().map(attackers).sum::<usize>() as u64 / 2
}

/// Each square of a column that no given queen attacks, with the pairs after a move to it.
fn moves(puzzle: &Puzzle, queens: &[Square], column: u32) -> Vec<(Square, u64)> {
    let is_open = |it: &Square| {
        !puzzle.forbids(*it) && puzzle.queens().iter().all(|given| !given.attacks(*it))
    };
    let after = |to: Square| {
        let moved = queens.iter().map(|&it| if it.column == column { to } else { it });
        (to, pairs(&moved.collect::<Vec<_>>()))
    };
    (0..puzzle.size()).map(|row| Square::new(row, column)).filter(is_open).map(after).collect()
}

/// Russell and Norvig give 14% in 4 steps, stuck after 3, and 94% with 100 sideways moves.
#[test]
fn hill_climbing_fares_as_the_textbook_says() {
    let climbing = empty(8, By::Columns).with_method(Method::HillClimbing);
    let plain = statistics(climbing.clone(), 6000);
    assert!((750..950).contains(&plain.solved), "{plain}");
    assert!((3.9..4.3).contains(&plain.mean_steps_solved().unwrap()), "{plain}");
    assert!((2.9..3.2).contains(&plain.mean_steps_stuck().unwrap()), "{plain}");
    let sideways = statistics(climbing.with_sideways(100), 2000);
    assert!((1850..1930).contains(&sideways.solved), "{sideways}");
}

#[test]
fn min_conflicts_solves_small_boards_and_large() {
    for (size, runs) in [(0, 1), (1, 1), (4, 100), (8, 100), (500, 3)] {
        let trace = empty(size, By::Rows).with_method(Method::MinConflicts);
        assert_eq!(statistics(trace, runs).solved, runs, "{size}");
    }
}

#[test]
fn being_stuck_is_never_called_no_solution() {
    for (method, starts) in LOCAL.into_iter().zip([10, 1]) {
        let effort = empty(3, By::Columns).with_method(method).finish(&Run::new()).unwrap();
        assert_eq!((effort.ending, effort.tally.dead_ends), (Ending::Stuck, starts));
        assert_eq!(effort.tally.placements, 3 * starts + effort.moves);
        assert!(effort.to_string().starts_with("Not finished"), "{effort}");
        assert!(!effort.to_string().contains("no solution"), "{effort}");
    }
}

#[test]
fn a_timeline_rewinds_the_random_choices_too() {
    let trace = empty(100, By::Columns).with_method(Method::MinConflicts).with_seed(7);
    let events: Vec<_> = trace.clone().collect();
    assert_ne!(trace.clone().with_seed(8).next().as_ref(), events.first());
    let mut timeline = Timeline::new(trace);
    for step in [events.len(), 1, 66, 65, 2] {
        timeline.seek(step as u64);
        assert_eq!(timeline.event(), Some(&events[step - 1]));
    }
}

proptest! {
    #![proptest_config(oracle::seeded(200))]

    #[test]
    fn an_ending_agrees_with_the_oracle(puzzle in oracle::puzzles(8), seed: u64, by_rows: bool) {
        let expected = oracle::solutions(&puzzle);
        for method in LOCAL {
            let by = if by_rows { By::Rows } else { By::Columns };
            let mut trace = Trace::new(&puzzle, by)?.with_method(method).with_seed(seed);
            match (solutions(trace.clone()).as_slice(), trace.finish(&Run::new())?.ending) {
                ([found], Ending::Solved) => prop_assert!(expected.contains(found)),
                ([], Ending::Impossible) => prop_assert!(expected.is_empty()),
                (found, ending) => prop_assert_eq!((found.len(), ending), (0, Ending::Stuck)),
            }
        }
    }

    #[test]
    fn every_move_is_the_best_that_its_method_weighs(puzzle in oracle::puzzles(7), seed: u64) {
        for method in LOCAL {
            let mut trace = Trace::new(&puzzle, By::Columns)?.with_method(method).with_seed(seed);
            for _ in 0..30 {
                let (before, numbers) = (trace.queens().to_vec(), trace.scene(None).marks.numbers);
                let Some(event) = trace.next() else { break };
                prop_assert!(event.pairs().is_none_or(|it| it == pairs(trace.queens())));
                let movers = &before[puzzle.queens().len()..];
                let mut all: Vec<_> = movers.iter().flat_map(|it| moves(&puzzle, &before, it.column)).collect();
                let least = all.iter().map(|it| it.1).min();
                match event {
                    Event::Climb { gain, pairs: left, .. } => {
                        prop_assert_eq!((Some(left), left + u64::from(gain)), (least, pairs(&before)));
                        all.retain(|it| !before.contains(&it.0));
                        prop_assert_eq!(numbers, all);
                    }
                    Event::Repair { from, to, attackers, pairs } => {
                        let least = moves(&puzzle, &before, from.column).iter().map(|it| it.1).min();
                        let count = |on: Square| before.iter().filter(|it| **it != from && it.attacks(on)).count() as u32;
                        prop_assert_eq!((Some(pairs), attackers), (least, [count(from), count(to)]));
                        prop_assert!(attackers[0] > 0 && from != to);
                        prop_assert!(numbers.contains(&(to, attackers[1].into())));
                    }
                    Event::Stuck { pairs } if method == Method::HillClimbing => prop_assert_eq!(Some(pairs), least),
                    _ => {}
                }
            }
        }
    }
}
