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
    fn the_quick_count_of_pairs_agrees_with_a_check(numbers in prop::collection::vec(any::<u32>(), 0..40)) {
        let columns: Vec<_> = numbers.iter().map(|it| it % numbers.len() as u32).collect();
        let report = check(&Placement::from_columns(&columns).unwrap());
        prop_assert_eq!(attacking_pairs(&columns).unwrap(), report.attacking_pairs);
    }

    #[test]
    fn a_grade_names_what_was_left_out(puzzle in oracle::puzzles(7), printed: u64) {
        let all = oracle::solutions(&puzzle);
        let is_printed = |index: usize| printed >> index & 1 == 1;
        let mut marker = Marker::new(Some(puzzle));
        let (mut sheet, mut missing) = (marker.sheet(), Vec::new());
        for (index, solution) in all.iter().enumerate().rev() {
            match is_printed(index) {
                true => sheet.add(Some(&Placement::from(solution).into())).unwrap(),
                false => missing.insert(0, solution.clone()),
            }
        }
        let grade = marker.grade(sheet, &crate::Run::new()).unwrap();
        prop_assert_eq!((grade.expected, grade.is_complete()), (Some(all.len() as u128), missing.is_empty()));
        prop_assert_eq!(grade.found as usize, all.len() - missing.len());
        prop_assert_eq!(&grade.missing, &missing[..missing.len().min(Grade::NAMED)]);
    }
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
            let verdict = check_against(&solution, &puzzle).unwrap().verdict;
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
