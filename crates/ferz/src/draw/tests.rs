use super::*;
use crate::{Diagonal, Placement, Puzzle, Square};

fn board(size: u32, squares: &[(u32, u32)]) -> Placement {
    Placement::new(size, squares.iter().map(|&(row, column)| Square::new(row, column))).unwrap()
}

#[test]
fn text_marks_attacked_squares_and_those_between_queens() {
    let (queens, puzzle) =
        (board(4, &[(0, 0), (2, 2)]), Puzzle::parse("n=4 blocks=[[4,1]]").unwrap().0);
    let drawing = Drawing::new(&queens).with_puzzle(&puzzle).unwrap().with_attacks(true);
    assert_eq!(drawing.text(), "4  Q + + +\n3  + ! + +\n2  + + Q +\n1  # + + +\n   a b c d\n");
    assert_eq!(drawing.ansi().matches("48;5;160m ♛").count(), 2);
}

#[test]
fn svg_draws_each_queen_on_its_square_and_joins_those_that_attack() {
    let queens = board(4, &[(0, 2), (1, 1), (2, 3)]);
    let svg = Drawing::new(&queens).with_attacks(true).svg();
    assert_eq!(svg.matches("class=\"queen\"").count(), 3);
    assert!(svg.contains("translate(80 0)\" fill=\"#c8252c\""));
    assert!(svg.contains("translate(120 80)\" fill=\"#26201c\""));
    assert!(svg.contains("d=\"M100 20L60 60\" fill=\"none\" stroke=\"#c8252c\""));
    assert!(!Drawing::new(&queens).svg().contains("class=\"attack\""));
}

#[test]
fn the_largest_board_is_a_small_scatter_picture() {
    let (size, far) = (Puzzle::MAX_SIZE, Puzzle::MAX_SIZE - 1);
    let queens = board(size, &[(0, 0), (far, far)]);
    let ends =
        [0, 2 * far].into_iter().flat_map(|it| [Diagonal::Rising(it), Diagonal::Falling(it)]);
    let puzzle = Puzzle::new(size).unwrap().with_diagonals(ends).unwrap();
    let drawing = Drawing::new(&queens).with_puzzle(&puzzle).unwrap().with_attacks(true);
    let (svg, text) = (drawing.svg(), drawing.text());
    assert!(svg.len() < 2000 && svg.contains("M0 0h0M299 299h0") && svg.contains("M0 0L600 600"));
    assert!(text.contains("│⠁") && text.contains("⢀│") && text.contains("1 attacking pair"));
}

#[test]
fn a_puzzle_of_another_size_is_refused() {
    assert!(Drawing::new(&board(4, &[])).with_puzzle(&Puzzle::new(5).unwrap()).is_err());
}
