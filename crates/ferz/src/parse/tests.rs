use proptest::prelude::*;

use crate::{
    Base, BoardWriter, Diagonal, Export, Format, Puzzle, PuzzleReader, ReadOptions, Square, oracle,
};

fn puzzle(text: &str) -> Puzzle {
    Puzzle::parse(text).unwrap_or_else(|error| panic!("{error}: {text:?}")).0
}

fn notices(text: &str) -> String {
    Puzzle::parse(text).unwrap().1.iter().map(|notice| format!("{notice}\n")).collect()
}

/// The size of each puzzle of a batch, or `error`.
fn sizes(text: &str) -> String {
    let puzzles = PuzzleReader::new(text.as_bytes(), ReadOptions::default());
    let sizes: Vec<_> =
        puzzles.map(|it| it.map_or("error".into(), |it| it.size().to_string())).collect();
    sizes.join(" ")
}

#[test]
fn completion_files_count_from_zero() {
    let nauck =
        Puzzle::new(8).unwrap().with_queens([Square::new(3, 3), Square::new(4, 1)]).unwrap();
    for text in ["letting n = 8\nletting init = [[3, 3], [4, 1]]", "b4 d5", "n = 8\nb4 d5"] {
        assert_eq!(puzzle(text), nauck);
    }
    for text in ["Qb4 Qd5", "Qb4, Qd5", "♕b4 ♕d5"] {
        assert_eq!(Puzzle::read_text(text, ReadOptions::default()).unwrap().0, nauck, "{text}");
    }
}

#[test]
fn diagonals_are_taken_in_the_order_of_the_file() {
    let first = |diagonals| {
        let text = "n = 10\nnumdiags = 2\ndiags = [[4, 1], [2, 0]]".as_bytes();
        let options = ReadOptions { diagonals, ..ReadOptions::default() };
        Puzzle::read_from(text, options).map(|(puzzle, _)| puzzle.diagonals().to_vec())
    };
    assert_eq!(first(None).unwrap(), [Diagonal::Rising(4), Diagonal::Falling(2)]);
    assert_eq!(first(Some(1)).unwrap(), [Diagonal::Rising(4)]);
    assert!(first(Some(3)).unwrap_err().to_string().contains("has 2 excluded"));
}

#[test]
fn a_lone_number_is_a_size_unless_its_digits_are_a_whole_board() {
    for (text, size) in [("8", 8), ("n = 8;", 8), ("1e6\n", 1_000_000), ("1000", 1000), ("10", 10)]
    {
        assert_eq!(puzzle(text), Puzzle::new(size).unwrap(), "{text}");
    }
    assert_eq!(puzzle("0").queens(), [Square::new(0, 0)]);
    for text in ["1,000,000", "1 000 000", "n = 1,000,000", r#"{"n": "1,000,000"}"#] {
        assert_eq!(puzzle(text).size(), 1_000_000, "{text}");
    }
    for text in ["-1", "8.5"] {
        assert!(Puzzle::parse(text).unwrap_err().to_string().contains("not a size"), "{text}");
    }
    assert!(notices("2413").contains("n=2413"));
}

#[test]
fn a_lone_number_is_a_puzzles_size_unless_it_spells_a_solution() {
    for (text, size) in [("1023", 1023), ("1423", 1423), ("2413", 4), ("15863724", 8), ("0123", 4)]
    {
        assert_eq!(Puzzle::parse(text).unwrap().0.size(), size);
    }
}

#[test]
fn a_repeated_square_and_mixed_bases_are_mentioned() {
    let (puzzle, notices) = Puzzle::parse("a2 b4 c1 d3 d3").unwrap();
    assert!(puzzle.size() == 4 && notices[0].message.contains("named twice"));
    assert_eq!(Puzzle::parse("a2 b4 c1 c1").unwrap().0.size(), 4);
    let (_, notices) = Puzzle::parse("n=8 queens=[[0,0]] blocks=[[1,2]]").unwrap();
    assert!(notices[0].message.contains("`blocks` from 1"));
}

#[test]
fn a_checkerboard_of_blanks_and_dots_is_a_puzzle_unless_it_hides_something() {
    let drawing = "Q. . \n. Q .\n . .Q\n.Q. .\n . Q ";
    assert_eq!(puzzle(drawing), puzzle("[0, 2, 4, 1, 3]"));
    assert!(Puzzle::parse("|Q ##  ##|\n|##  Q   |\n|  ##  Q |\n|##Q ##  |").is_err());
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    assert!(Puzzle::read("nowhere").unwrap_err().to_string().starts_with("nowhere: "));
}

#[test]
fn what_is_not_understood_is_refused_with_its_place_and_cause() {
    let cases = [
        (
            r#"{"n":8,"queen":"a1"}"#,
            "`queen` is no part of a puzzle, and the nearest name that is one is `queens`",
        ),
        (r#"{"n":7,"toroidal":true}"#, "column 19: `toroidal` is no part"),
        (r#"{"n":7,"superqueens":true}"#, "nearest name that is one is `rules`"),
        (r#"{"size": 6}"#, "nearest name that is one is `n`"),
        (r#"{"n": 4, "blocked": [[0, 0]]}"#, "is `blocks`"),
        (r#"{"n": 4, "n": 5}"#, "given twice"),
        (r#"{"n": 8, "queens": [0, 4]}"#, "within `queens`"),
        (r#"{"n": 4, "queens": [[0, 0, 0]]}"#, "must be a list of pairs"),
        (r#"{"n": 4, "queens": [[0, 1]], "solution": [1, 3, 0, 2]}"#, "is its answer"),
        (r#"{"n": 4, "queens": [[0.5, 0]]}"#, "must be a list of pairs"),
        (r#"{"n": 4"#, "never closed"),
        (r#"{"ferz_ledger":1,"plan":1}"#, "this is a ledger"),
        (r#"{"status": "impossible"}"#, "the size, `n`, is missing"),
        ("toroidal\n{\"n\": 7}", "line 1, column 1: `toroidal` may be part of the puzzle"),
        ("letting n = 4\nletting blocks = [[1,1],\n[0,1]]", "line 3, column 1: 0 is off a board"),
        ("letting n = 4\nletting init = [[4,1]]", "line 2, column 17: 4 is off a board"),
        ("letting n = 4\nletting init [[1,1]]", "line 2"),
        (
            "letting n = 4\nletting init = []\nletting wrap = 1",
            "line 3, column 9: `wrap` is no part",
        ),
        ("letting init = [[1,1]]", "the size, `n`, is missing"),
        ("n = -1", "not a size"),
        ("n = 1e10", "the limit is 1000000000"),
        ("n = 4; n = 5;", "may be part of the puzzle"),
        ("n = 8\ntorus = true", "line 2, column 1: `torus = true` may be part"),
        ("n = 4; m = 3; row = [1]; col = [1];", "`m` is 3, but the list holds 1"),
        ("n = 4\ndiags = [[7, 0]]", "diagonal 7 is off"),
        ("n = 4\ndiags = [[1, 2]]", "must end in 0 or 1"),
        ("num(1). num(3).", "num(2) is missing"),
        ("board(4). blok(1,1).", "column 11: `blok` is no part"),
        ("board(4). block(5,1).", "column 11: 5 is off a board of size 4"),
        ("Today\n0 0 1 1\n0 2 2 1\n3 2 2 1\n3 3 3 1", "a grid of regions"),
        ("1,3,null,", "may or may not be an empty row"),
        ("1,3,2,", "may or may not be an empty row"),
        (".*..\n...*\n*...\n..*.", "could be the queen or a blocked square"),
        ("[[0, 1], [1, 3]", "never closed"),
        ("closed: a1 b3", "may be part of the puzzle"),
        ("[0, null, null, null] but not (1, 2)", "may be part of the puzzle"),
        ("....\n....\n....\n....\nand d4 stays empty", "may be part of the puzzle"),
        ("b4 d5\nn = 10", "must come before"),
        ("null", "is no puzzle"),
    ];
    let wrong = cases.iter().filter_map(|(text, reason)| {
        let read: Vec<_> = PuzzleReader::new(text.as_bytes(), ReadOptions::default()).collect();
        let is_refused = matches!(&read[..], [Err(error)] if error.to_string().contains(reason));
        (!is_refused).then(|| format!("{text:?}: {read:?}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn labels_and_ignored_keys_change_nothing_and_the_id_stays() {
    let text = r#"{"id": [7], "name": "a", "comment": 1, "source": {}, "meta": {"n": 9}, "n": 8, "hard": true}"#;
    let reader = || PuzzleReader::new(text.as_bytes(), ReadOptions::default());
    let (read, notices) = reader().ignoring(["hard"]).only().unwrap();
    assert_eq!((read.id().unwrap().to_string(), notices), ("[7]".to_owned(), vec![]));
    assert_eq!(read, Puzzle::new(8).unwrap());
    let mut refused = reader();
    assert!(refused.next().unwrap().is_err() && refused.id().is_some());
}

#[test]
fn where_lists_count_from_one_the_squares_of_json_must_tell_their_base() {
    let queens = |members: &str, base| {
        let options = ReadOptions { base, ..ReadOptions::default() };
        let read = Puzzle::read_text(&format!(r#"{{"n": 4, {members}}}"#), options);
        read.map(|it| it.0.queens()[0].to_string()).unwrap_or_else(|error| error.to_string())
    };
    for (members, base, expected) in [
        (r#""queens": [[1, 2]]"#, None, "(1,2)"),
        (r#""queens": [[1, 2]]"#, Some(Base::One), r#"add "base": 0 or "base": 1"#),
        (r#""queens": [[1, 4]]"#, Some(Base::One), "(0,3)"),
        (r#""queens": [[1, 2]], "blocks": [[0, 0]]"#, Some(Base::One), "(1,2)"),
        (r#""queens": [[1, 2]], "base": 0"#, Some(Base::One), "(1,2)"),
        (r#""queens": [[1, 2]], "base": 1"#, None, "(0,1)"),
        (r#""board": [2, null, null, null], "base": 1"#, None, "(0,1)"),
        (r#""queens": [[0, 2]], "base": 1"#, None, "0 is off a board"),
        (r#""queens": [[1, 2]], "base": 2"#, None, "must be 0 or 1"),
    ] {
        assert!(queens(members, base).contains(expected), "{}", queens(members, base));
    }
    for (shown, first) in [(0, Square::new(1, 2)), (4, Square::new(0, 1))] {
        let text =
            [1, shown, 1].map(|it| format!(r#"{{"n": 4, "queens": [[{it}, 2]]}}"#)).join("\n");
        let options = ReadOptions { base: Some(Base::One), ..ReadOptions::default() };
        let batch: Vec<_> =
            PuzzleReader::new(text.as_bytes(), options).map(Result::unwrap).collect();
        assert_eq!([batch[0].queens(), batch[2].queens()], [[first]; 2]);
    }
}

#[test]
fn each_line_of_a_batch_gets_one_puzzle_or_one_error() {
    for (text, expected) in [
        ("{\"n\": 4}\nnull\n{\"n\": 5}\n8\n", "4 error 5 error"),
        ("[{\"n\": 4}, null, {\"n\": 5}]", "4 error 5"),
        ("[null, {\"n\": 5}]", "error 5"),
        ("null\n{\"n\": 5}", "error 5"),
        ("0,null,null,null\nnull\nnull,1,null", "4 error 3"),
        ("null\n0,null,null,null", "error 4"),
        ("Title\n[0, null]\nno solution\n[0, null, null]\n7\n[null]", "2 error 3 error 1"),
        ("Puzzle 1\n[0, null]\nPuzzle 2\n[0, null, null]", "2 3"),
        ("[1, 3, 0, 2]\n1Q2/3Q/Q3/2Q1\n[0, 9]", "4 4 error"),
        ("n = 4\nn = 5\na1\nn = 6", "4 5 6"),
        ("[0, null]\n{\"n\": 4}", "2 error"),
    ] {
        assert_eq!(sizes(text), expected, "{text}");
    }
}

#[test]
fn a_board_of_8_that_was_assumed_is_mentioned() {
    assert!(notices("b4 d5").contains("took the board's size as 8"));
    assert!(notices("[[0, 1], [1, 3]]").contains("took the board's size as 8"));
    assert_eq!(notices("n = 8\nb4 d5") + &notices("a2 b4 c1 d3"), "");
}

/// Puzzles whose queens do not attack each other, as those that are generated.
fn batches() -> impl Strategy<Value = Vec<Puzzle>> {
    let puzzle = |size: u32| {
        let squares = || {
            prop::collection::vec((0..size, 0..size).prop_map(Square::from), 0..=3 * size as usize)
        };
        (squares(), squares(), 0..=size as usize).prop_map(move |(tried, blocks, most)| {
            let mut queens = Vec::<Square>::new();
            for queen in tried {
                queens.extend(
                    (queens.len() < most && !queens.iter().any(|it| it.attacks(queen)))
                        .then_some(queen),
                );
            }
            Puzzle::new(size).and_then(|it| it.with_queens(queens)?.with_blocks(blocks)).unwrap()
        })
    };
    let size = || prop_oneof![1..7u32, 1..18u32];
    prop_oneof![
        size().prop_flat_map(move |it| prop::collection::vec(puzzle(it), 1..20)),
        prop::collection::vec(size().prop_flat_map(puzzle), 1..20),
    ]
}

proptest! {
    #![proptest_config(oracle::seeded(500))]

    #[test]
    fn any_batch_that_is_written_reads_back_as_the_same_puzzles(puzzles in batches(), is_one_based: bool) {
        let base = if is_one_based { Base::One } else { Base::Zero };
        let reads_back = |text: &[u8], puzzles: &[Puzzle], base| {
            let options = ReadOptions { base: Some(base), ..ReadOptions::default() };
            let read = PuzzleReader::new(text, options).map(|it| it.map_err(|it| it.to_string()));
            let read: Result<Vec<_>, _> = read.collect();
            prop_assert!(read.as_deref() == Ok(puzzles), "{:?}\n{}", read.map(|it| it.len()), String::from_utf8_lossy(text));
            Ok(())
        };
        let mut json = Vec::new();
        puzzles.iter().for_each(|it| Export::Json.write(it, &mut json).unwrap());
        reads_back(&json, &puzzles, Base::Zero)?;
        for &format in Format::ALL {
            let only_queens = |it: &Puzzle| Puzzle::new(it.size()).unwrap().with_queens(it.queens()).unwrap();
            let kept: Vec<_> = puzzles.iter().map(|it| if format == Format::Board { it.clone() } else { only_queens(it) }).collect();
            let mut writer = BoardWriter::new(Vec::new(), format).with_base(base);
            kept.iter().for_each(|it| writer.write_size(it.size()).and_then(|()| writer.write_puzzle(it)).unwrap());
            reads_back(&writer.finish().unwrap(), &kept, base)?;
        }
    }
}
