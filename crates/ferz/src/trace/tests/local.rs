use proptest::prelude::*;

use super::{empty, solutions};
use crate::trace::Ending;
use crate::{By, Event, Line, Method, Puzzle, Run, Square, Statistics, Timeline, Trace, oracle};

const LOCAL: [Method; 4] =
    [Method::MinConflicts, Method::HillClimbing, Method::Annealing, Method::Genetic];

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

/// The board of their figure, with its 17 pairs and its eight best moves.
#[test]
fn hill_climbing_from_the_textbooks_board_has_eight_moves_that_leave_12() {
    let queens: Vec<_> =
        (0..).zip([4, 5, 6, 3, 4, 5, 6, 5]).map(|(x, y)| Square::new(y, x)).collect();
    let mut trace =
        empty(8, By::Columns).with_method(Method::HillClimbing).with_start(&queens).unwrap();
    assert_eq!(trace.next(), Some(Event::Start { queens, pairs: 17, chosen: true }));
    let marks = trace.scene(None).marks;
    assert_eq!(marks.rings.len(), 8);
    assert!(marks.rings.iter().all(|&it| marks.numbers.contains(&(it, 12))));
    assert_eq!(trace.next().unwrap().pairs(), Some(12));
}

/// The ranges are four standard errors about the figures of a separate plain program.
#[test]
fn annealing_and_the_genetic_algorithm_solve_eight_queens_more_often_than_not() {
    for (method, solved, steps) in
        [(Method::Annealing, 830..915, 555.0..655.0), (Method::Genetic, 765..865, 800.0..970.0)]
    {
        let found = statistics(empty(8, By::Columns).with_method(method), 1000);
        assert!(solved.contains(&found.solved), "{found}");
        assert!(steps.contains(&found.mean_steps_solved().unwrap()), "{found}");
    }
}

#[test]
fn annealing_accepts_worse_moves_as_often_as_their_chances_say() {
    let (mut expected, mut accepted) = (0.0, 0);
    for seed in 0..100 {
        let mut trace = empty(8, By::Columns).with_method(Method::Annealing).with_seed(seed);
        for event in trace.by_ref() {
            let (Event::Accept(attempt) | Event::Refuse(attempt)) = event else { continue };
            expected += if attempt.gain < 0 { attempt.chance } else { 0.0 };
        }
        accepted += trace.effort().worse_moves.unwrap();
    }
    assert!((accepted as f64 - expected).abs() < 4.0 * expected.sqrt(), "{accepted} {expected}");
}

#[test]
fn a_start_is_used_once_and_must_fit_the_puzzle() {
    let squares = |names: &str| -> Vec<_> {
        names.split(' ').map(|it| Square::parse(it, 4).unwrap()).collect()
    };
    let puzzle = Puzzle::new(4).unwrap().with_queens(squares("a4")).unwrap();
    let trace = Trace::new(&puzzle.with_blocks(squares("d2")).unwrap(), By::Columns).unwrap();
    for (names, fault) in [
        ("b2 c1", "no queen in column d"),
        ("b2 b1 c1 d3", "2 queens in column b"),
        ("b2 c1 d2", "d2, which is blocked"),
        ("a3 b2 c1 d3", "a3, which a given queen attacks"),
    ] {
        let refusal = trace.clone().with_start(&squares(names)).unwrap_err().to_string();
        assert!(refusal.contains(fault), "{refusal}");
    }
    let trace = trace.with_start(&squares("d3 a4 c1 b2")).unwrap();
    let is_chosen = |event| matches!(event, Event::Start { chosen: true, .. });
    let starts = trace.clone().with_method(Method::MinConflicts).filter(|it| it.name() == "start");
    assert_eq!(starts.map(is_chosen).take(2).collect::<Vec<_>>(), [true, false]);
    let first = trace.with_method(Method::Genetic).next();
    assert!(
        matches!(first, Some(Event::Populate { boards, .. }) if boards[0] == squares("b2 c1 d3"))
    );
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
    for (method, starts) in LOCAL.into_iter().zip([10, 1, 1, 1]) {
        let mut trace = empty(3, By::Columns).with_method(method);
        let effort = trace.finish(&Run::new()).unwrap();
        assert_eq!(trace.is_solvable(&Run::new()), Some(false));
        assert_eq!((effort.ending, effort.tally.dead_ends), (Ending::Stuck, starts));
        let placed = match method {
            Method::Genetic => 3 * (20 + effort.moves),
            _ => 3 * starts + effort.moves,
        };
        assert_eq!(effort.tally.placements, placed);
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
    fn annealing_and_breeding_follow_their_rules(puzzle in oracle::puzzles(7), seed: u64) {
        let perfect = u64::from(puzzle.size() * puzzle.size().saturating_sub(1) / 2);
        for method in [Method::Annealing, Method::Genetic] {
            let mut trace = Trace::new(&puzzle, By::Columns)?.with_method(method).with_seed(seed);
            for tries in -1..40 {
                let (before, population) = (trace.queens().to_vec(), trace.population().cloned());
                let Some(event) = trace.next() else { break };
                let (now, is_accepted) = (trace.queens(), matches!(event, Event::Accept(_)));
                prop_assert!(event.pairs().is_none_or(|it| it == pairs(now)));
                let is_open = |it: &Square| moves(&puzzle, &[], it.column).contains(&(*it, 0));
                prop_assert!(now[puzzle.queens().len()..].iter().all(is_open));
                match event {
                    Event::Accept(it) | Event::Refuse(it) => {
                        let after = pairs(&before).wrapping_add_signed(-i64::from(it.gain));
                        prop_assert!(moves(&puzzle, &before, it.from.column).contains(&(it.to, after)));
                        prop_assert!((it.temperature - 0.997_f64.powi(tries)).abs() < 1e-4);
                        prop_assert!((it.chance - (f64::from(it.gain) / it.temperature).exp().min(1.0)).abs() < 1e-3);
                        prop_assert_eq!((now != before, is_accepted || it.gain < 0), (is_accepted, true));
                    }
                    Event::Child(birth) => {
                        let boards = population.unwrap().boards;
                        let [left, right] = birth.parents.map(|it| &boards[it].queens);
                        let cut = left.iter().position(|it| Line::Column(it.column) == birth.cut).unwrap();
                        let mutated = |&it: &Square| birth.mutation.filter(|[from, _]| *from == it).map_or(it, |[_, to]| to);
                        let child: Vec<_> = left[..cut].iter().chain(&right[cut..]).map(mutated).collect();
                        prop_assert!(cut > 0 && birth.parents[0] != birth.parents[1]);
                        prop_assert_eq!((&birth.queens, birth.fitness), (&child, perfect - pairs(now)));
                        let is_copy = boards.iter().any(|it| *it.queens == child);
                        let least = boards.iter().map(|it| it.fitness).min().filter(|_| !is_copy);
                        prop_assert_eq!(birth.replaces.map(|it| boards[it].fitness), least);
                    }
                    _ => {}
                }
            }
        }
    }

    #[test]
    fn every_move_is_the_best_that_its_method_weighs(puzzle in oracle::puzzles(7), seed: u64) {
        for method in [Method::MinConflicts, Method::HillClimbing] {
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
