use proptest::prelude::*;

use super::*;
use crate::{Square, oracle};

fn board(columns: &[u32]) -> Placement {
    Placement::from_columns(columns).unwrap()
}

fn every_attack(queens: &[Square]) -> Vec<Attack> {
    let pairs =
        queens.iter().flat_map(|&first| queens.iter().map(move |&second| Attack { first, second }));
    pairs.filter(|it| it.first < it.second && it.first.attacks(it.second)).collect()
}

proptest! {
    #![proptest_config(oracle::seeded(500))]

    #[test]
    fn attacks_are_those_found_by_trying_every_pair(
        size in prop_oneof![1..12u32, 900..1000u32],
        squares in prop::collection::vec((0..12u32, 0..12u32), 0..30),
    ) {
        let queens = squares.iter().map(|(row, column)| Square::new(row % size, column % size));
        let placement = Placement::new(size, queens).unwrap();
        let (report, all) = (check(&placement), every_attack(placement.queens()));
        prop_assert_eq!(report.attacking_pairs, all.len() as u64);
        prop_assert_eq!(&report.attacks[..], &all[..all.len().min(Report::NAMED)]);
    }

    #[test]
    fn a_full_board_is_valid_just_when_the_oracle_lists_it(puzzle in oracle::puzzles(7)) {
        let answers = oracle::solutions(&puzzle);
        for solution in oracle::solutions(&Puzzle::new(puzzle.size()).unwrap()) {
            let verdict = check_against(&(&solution).into(), &puzzle).unwrap().verdict;
            let expected = if answers.contains(&solution) { Verdict::Valid } else { Verdict::Invalid };
            prop_assert_eq!(verdict, expected);
        }
    }
}

#[test]
fn a_line_may_hold_more_queens_than_a_byte_counts() {
    let diagonal: Vec<_> = (0..100_000).collect();
    assert_eq!(check(&board(&diagonal)).attacking_pairs, 4_999_950_000);
}

#[test]
fn the_corners_of_the_largest_board_attack_each_other() {
    let far = Puzzle::MAX_SIZE - 1;
    let corners = [(0, 0), (0, far), (far, 0), (far, far)].map(|(row, it)| Square::new(row, it));
    assert_eq!(check(&Placement::new(Puzzle::MAX_SIZE, corners).unwrap()).attacking_pairs, 6);
}

#[test]
fn a_missing_given_queen_is_invalid_only_when_it_has_no_room() {
    let puzzle = Puzzle::new(8).unwrap().with_queens([Square::new(0, 0)]).unwrap();
    let verdict = |row, column| {
        let placement = Placement::new(8, [Square::new(row, column)]).unwrap();
        check_against(&placement, &puzzle).unwrap().verdict
    };
    assert_eq!((verdict(1, 2), verdict(1, 1)), (Verdict::Incomplete, Verdict::Invalid));
    assert!(check_against(&board(&[0]), &puzzle).is_err());
}

#[test]
fn only_a_valid_board_becomes_a_solution() {
    assert_eq!(Solution::try_from(&board(&[1, 3, 0, 2])).unwrap().columns(), [1, 3, 0, 2]);
    assert_eq!(Solution::try_from(&board(&[])).unwrap().size(), 0);
    assert!(Solution::try_from(&board(&[2, 1, 3, 0])).is_err());
    assert!(Solution::try_from(&Placement::new(4, []).unwrap()).is_err());
}
