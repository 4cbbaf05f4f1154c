use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::solve::Request;
use crate::{Error, Pick, Square, Stop, oracle};

fn found(puzzle: &Puzzle) -> Option<Reason> {
    reason(puzzle, &Run::new()).unwrap()
}

fn blocked_where(size: u32, is_blocked: impl Fn(u32, u32) -> bool) -> Puzzle {
    let squares = (0..size * size).map(|it| Square::new(it / size, it % size));
    Puzzle::new(size)
        .unwrap()
        .with_blocks(squares.filter(|it| is_blocked(it.row, it.column)))
        .unwrap()
}

/// For each direction of [`Square::lines`], the lines that hold the open squares of these.
fn room(puzzle: &Puzzle, lines: &[Line]) -> [Vec<u32>; 4] {
    let size = puzzle.size();
    let squares = lines.iter().flat_map(|&line| {
        (0..size).map(move |place| match line {
            Line::Row(row) => Square::new(row, place),
            Line::Column(column) => Square::new(place, column),
        })
    });
    let is_safe = |square: Square| !puzzle.queens().iter().any(|queen| queen.attacks(square));
    let open: Vec<_> = squares.filter(|&it| !puzzle.forbids(it) && is_safe(it)).collect();
    [0, 1, 2, 3].map(|direction| {
        let lines: BTreeSet<_> = open.iter().map(|it| it.lines(size)[direction]).collect();
        lines.into_iter().collect()
    })
}

/// Tries every set of rows, and every set of columns.
fn some_set_lacks_room(puzzle: &Puzzle) -> bool {
    let size = puzzle.size();
    [Line::Row, Line::Column].into_iter().any(|line: fn(u32) -> Line| {
        (1..1 << size).any(|set: u32| {
            let lines: Vec<_> = (0..size).filter(|it| set >> it & 1 == 1).map(line).collect();
            room(puzzle, &lines).iter().any(|it| it.len() < lines.len())
        })
    })
}

#[track_caller]
fn assert_true_of(puzzle: &Puzzle, reason: &Reason) {
    let [rows, columns, rising, falling] = room(puzzle, reason.lines());
    match reason {
        Reason::EmptyRegion(_) | Reason::TorusSize => unreachable!("the rules are classic"),
        Reason::Conflict(conflict) => assert_eq!(puzzle.conflict(), Some(*conflict)),
        Reason::EmptyLine(_) => assert_eq!(rows, [0; 0]),
        Reason::FewLines { lines, crossing } => {
            let room: Vec<_> = match lines[0] {
                Line::Row(_) => columns.into_iter().map(Line::Column).collect(),
                Line::Column(_) => rows.into_iter().map(Line::Row).collect(),
            };
            assert_eq!((crossing, crossing.len() + 1), (&room, lines.len()));
        }
        Reason::FewDiagonals { lines, diagonals } => {
            let room: Vec<_> = match diagonals[0] {
                Diagonal::Rising(_) => rising.into_iter().map(Diagonal::Rising).collect(),
                Diagonal::Falling(_) => falling.into_iter().map(Diagonal::Falling).collect(),
            };
            assert_eq!((diagonals, diagonals.len() + 1), (&room, lines.len()));
        }
    }
}

/// Puzzles so crowded that every kind of reason is common.
fn crowded_puzzles() -> impl Strategy<Value = Puzzle> {
    (oracle::puzzles(7), any::<[u64; 2]>(), any::<u32>()).prop_map(|(puzzle, [a, b], more)| {
        let size = puzzle.size();
        let diagonals =
            (0..2 * size - 1).flat_map(|it| [Diagonal::Rising(it), Diagonal::Falling(it)]);
        let diagonals = diagonals.enumerate().filter(|(it, _)| (a & b) >> it & 1 == 1);
        let kept = if more % 2 == 0 { puzzle } else { Puzzle::new(size).unwrap() };
        kept.with_diagonals(diagonals.map(|(_, it)| it)).unwrap()
    })
}

proptest! {
    #![proptest_config(oracle::seeded(1500))]

    #[test]
    fn a_true_reason_is_given_just_when_some_set_of_lines_lacks_room(
        puzzle in prop_oneof![oracle::puzzles(7), crowded_puzzles()],
    ) {
        let reason = found(&puzzle);
        prop_assert_eq!(reason.is_some(), puzzle.conflict().is_some() || some_set_lacks_room(&puzzle));
        if let Some(reason) = reason {
            assert_true_of(&puzzle, &reason);
            prop_assert_eq!(oracle::solutions(&puzzle), []);
        }
    }
}

#[test]
fn lines_confined_to_fewer_are_named_at_once_by_every_pick() {
    for (size, rows) in [(40, 21), (70, 20), (700, 300)] {
        let puzzle = blocked_where(size, |row, column| row < rows && column >= rows - 1);
        let reason = found(&puzzle).unwrap();
        assert_true_of(&puzzle, &reason);
        assert_eq!(reason.lines().len() as u32, rows.min(size - rows + 1));
        assert_eq!(crate::count(&puzzle).unwrap(), 0);
        assert_eq!(crate::solutions(&puzzle).unwrap().count(), 0);
        for (first, seed) in [(false, None), (true, None), (false, Some(1))] {
            let request = Request { first, seed, ..Request::default() };
            let decision = request.answer(&puzzle, &Run::new()).unwrap();
            assert_eq!((decision.solution, decision.reason), (None, Some(reason.clone())));
        }
    }
}

#[test]
fn each_kind_of_reason_has_its_words() {
    let words = |puzzle: Puzzle| {
        let reason = found(&puzzle).unwrap();
        assert_true_of(&puzzle, &reason);
        reason.describe(puzzle.size())
    };
    let between = |some: &str| format!("{some} between them, counting from 0");
    assert_eq!(
        words(blocked_where(8, |_, column| column == 2)),
        "column 2 (file c) has no open square"
    );
    assert_eq!(
        words(blocked_where(130, |row, column| row < 20 && column >= 19)),
        between("20 rows (0 to 19) have only 19 columns (0 to 18)")
    );
    assert_eq!(
        words(blocked_where(130, |row, column| row < 3 && !matches!(row + column, 63 | 70))),
        between("3 rows (0 to 2) have only 2 diagonals (row + column = 63, 70)")
    );
    assert_eq!(
        words(blocked_where(130, |row, column| matches!(column, 70 | 99) && row + 5 != column)),
        between("2 columns (70, 99) have only 1 diagonal (row - column = -5)")
    );
    assert_eq!(
        words(blocked_where(99, |row, column| row % 7 == 0 && column >= 14)),
        between(
            "15 rows (0, 7, 14, 21, 28, 35, 42, 49, 56, 63, ...) have only 14 columns (0 to 13)"
        )
    );
}

#[test]
fn a_large_board_with_most_queens_given_has_a_reason_only_if_it_is_spoilt() {
    let empty = Puzzle::new(20_000).unwrap();
    let whole = crate::solve_with(&empty, Pick::Random { seed: 3 }, &Run::new()).unwrap().unwrap();
    let (free, given): (Vec<_>, Vec<_>) = whole.queens().partition(|queen| queen.row % 10 == 0);
    let puzzle = empty.with_queens(given).unwrap();
    assert_eq!(found(&puzzle), None);
    // Thirty rows keep their own columns and each other's, all but one.
    let (confined, others) = (&free[..30], &free[29..]);
    let blocks = confined.iter().flat_map(|a| others.iter().map(|b| Square::new(a.row, b.column)));
    let spoilt = puzzle.with_blocks(blocks).unwrap();
    let reason = Request::default().answer(&spoilt, &Run::new()).unwrap().reason.unwrap();
    assert!(reason.lines().iter().all(|it| matches!(it, Line::Row(..300))), "{reason:?}");
}

#[test]
fn a_long_matching_can_be_stopped() {
    let (size, run) = (200_000, Run::new());
    let puzzle =
        Puzzle::new(size).unwrap().with_diagonals((0..size).map(Diagonal::Rising)).unwrap();
    run.cancel();
    assert!(matches!(reason(&puzzle, &run), Err(Error::Stopped(Stop::Cancelled))));
}
