use super::*;
use crate::{BoardReader, Diagonal, Line, Placement, Puzzle, Square};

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
    let queen = |at: &str| svg.split("<g ").find(|it| it.contains(at)).unwrap();
    assert!(queen("translate(80 0)").contains("fill=\"#c8252c\""));
    assert!(queen("translate(120 80)").contains("fill=\"#26201c\""));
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
    assert!(svg.len() < 2000 && svg.contains("M596 596h7v7h-7z") && svg.contains("M0 0L600 600"));
    assert!(text.contains("│⠁") && text.contains("⢀│") && text.contains("1 attacking pair"));
}

#[test]
fn a_puzzle_of_another_size_is_refused() {
    assert!(Drawing::new(&board(4, &[])).with_puzzle(&Puzzle::new(5).unwrap()).is_err());
}

#[test]
fn marks_show_in_text_that_still_reads_back() {
    let queens = board(3, &[(0, 0)]);
    let mut marks = Marks::attacked(&queens);
    marks.numbers = vec![(Square::new(1, 2), 12), (Square::new(2, 1), 3), (Square::new(3, 0), 7)];
    marks.totals = vec![(Line::Column(1), 1), (Line::Row(9), 1)];
    let text = Drawing::new(&queens).with_marks(&marks).text();
    let expected = "3  Q + +   %  .  .  .\n2  + + .   %  .  . 12\n1  + . +   %  .  3  .\n   a b c\n\
                    % Safe squares: 1 in b\n";
    assert_eq!(text, expected);
    let read =
        BoardReader::new(text.as_bytes(), Default::default()).map(|it| it.unwrap().placement);
    assert_eq!(read.collect::<Vec<_>>(), [queens]);
}

#[test]
fn a_caption_stays_text_and_within_its_lines() {
    let queens = board(4, &[]);
    let svg = |caption: String| {
        Drawing::new(&queens).with_marks(&Marks { caption, ..Marks::default() }).svg()
    };
    assert!(svg("<b>&\0".into()).contains(">&lt;b&gt;&amp; </text>"));
    let long = svg("word ".repeat(100));
    assert_eq!((long.matches(">word").count(), long.matches('…').count()), (3, 1));
}

#[test]
fn a_sheet_needs_a_board_and_stops_reading_past_its_limit() {
    let picture = Drawing::new(&board(1, &[])).picture();
    let sheet = |count| Picture::sheet((0..count).map(|_| Ok(picture.clone())));
    assert_eq!(sheet(1).unwrap(), picture);
    assert!(sheet(12).unwrap().svg().contains("viewBox=\"0 0 384 330\""));
    assert!(sheet(0).is_err() && sheet(1000).is_ok() && sheet(u64::MAX).is_err());
}

#[test]
fn a_queen_on_a_blocked_square_shows_as_both() {
    let queens = board(2, &[(0, 0), (1, 1)]);
    let puzzle = Puzzle::new(2).unwrap().with_blocks([Square::new(0, 0)]).unwrap();
    let drawing = Drawing::new(&queens).with_puzzle(&puzzle).unwrap().with_attacks(true);
    assert_eq!(drawing.text(), "2  & +\n1  + Q\n   a b\n");
    assert!(drawing.ansi().contains("m & "));
}
