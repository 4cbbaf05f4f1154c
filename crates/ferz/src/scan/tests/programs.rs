//! The output of made-up programs: each is a notation, a label and some symbols, in any mix.

use proptest::prelude::*;
use proptest::sample::select;

use super::list;
use crate::{BoardReader, Placement, Puzzle, ReadOptions, Result, Solution, Verdict, oracle};

/// `@` stands for the board's number. These go on a line of their own, or before a board of one line.
const LABELS: &[&str] = &[
    "",
    "Solution @:",
    "Solution #@:",
    "No. @:",
    "#@",
    "@.",
    "@)",
    "(@)",
    "[@]",
    "@:",
    "First is",
    "第@种解法：",
    "解@：",
    "Решение №@:",
    "الحل @:",
    "हल @:",
    "Qs =",
    "<answer>",
    "# Solution @:",
    "### Board @:",
    "**Answer @**:",
    "--- @ ---",
    "=== Solution @ of 92 ===",
    "[INFO] found",
    "[12:30:0@] result:",
    "2024-05-01 10:15:3@,120 INFO",
    "100% sure:",
    "✅",
    "\x1b[32mok\x1b[0m",
];

const ENDINGS: &[&str] = &["", "", "\nFound 14,772,512 solutions in 0.31 s", "\nDone...", "\nNone"];

/// What stands before a list, between its entries and after it.
const LISTS: &[[&str; 3]] = &[
    ["[", ", ", "]"],
    ["", " ", ""],
    ["", ",", ""],
    ["(", " ", ")"],
    ["{ ", " ", " }"],
    ["［", "，", "］"],
    ["【", "、", "】"],
    ["| ", " | ", " |"],
    ["", "-", ""],
    ["", " -> ", ""],
    ["List(", ", ", ")"],
    ["array([", ", ", "], dtype=int32)"],
    ["['", "', '", "']"],
    ["[np.int64(", "), np.int64(", ")]"],
    ["[Some(", "), Some(", ")]"],
    ["[|", "; ", "|]"],
    ["#(", " ", ")"],
    ["[", ". ", ".]"],
    ["{\"board\": [", ",", "], \"ok\": true}"],
    ["[1] ", " ", ""],
    ["[", ",\n ", "]"],
    ["<", ",", ">"],
    ["[", "L, ", "L]"],
    ["", "\t", "\t"],
];

/// What stands before pairs, inside each, between them and after them.
const PAIRS: &[[&str; 4]] = &[
    ["[[", ", ", "], [", "]]"],
    ["[(", ", ", "), (", ")]"],
    ["(", ",", ") (", ")"],
    ["", ",", " ", ""],
    ["{{", ",", "},{", "}}"],
    ["[", "/", ",", "]"],
    ["((", " . ", ") (", "))"],
    ["{", ": ", ", ", "}"],
    ["{\"", "\": ", ", \"", "}"],
    ["{", " => ", ", ", "}"],
    ["Q_", "=", ", Q_", ""],
    ["{'q", "': ", ", 'q", "}"],
    ["x", " = ", "; x", ";"],
    ["q(", ",", ") q(", ")"],
    ["[{\"row\": ", ", \"col\": ", "}, {\"row\": ", "}]"],
    ["List((", ",", "), (", "))"],
    ["\n", " ", "\n", ""],
    ["\n(", ", ", ")\n(", ")"],
    ["\nq[", "] = ", "\nq[", ""],
    ["\nRow ", ": column ", "\nRow ", ""],
    ["\nQueen at (", ", ", ")\nQueen at (", ")"],
    ["\n第", "行第", "列\n第", "列"],
    ["[\n  [\n    ", ",\n    ", "\n  ],\n  [\n    ", "\n  ]\n]"],
    ["[(np.int64(", "), np.int64(", ")), (np.int64(", "))]"],
];

/// What stands before a grid, between its squares, between its rows and after it.
const GRIDS: &[[&str; 4]] = &[
    ["\n", "", "\n", ""],
    ["\n", " ", "\n", ""],
    ["\n ", "  ", " \n\n ", " "],
    ["\n|", "|", "|\n|", "|"],
    ["\n+---+\n| ", " | ", " |\n+---+\n| ", " |\n+---+"],
    ["\n", ",", "\n", ""],
    ["\n", "\t", "\n", ""],
    ["\n[", "][", "]\n[", "]"],
    ["[\"", "", "\", \"", "\"]"],
    ["[['", "', '", "'],\n ['", "']]"],
    ["\n[", ", ", "]\n[", "]"],
    ["[['", "' '", "']\n ['", "']]"],
    ["\nRow 1: ", " ", "\nRow 1: ", ""],
    ["\n║ ", " │ ", " ║\n║ ", " ║"],
];

/// The queen, a light square and a dark one.
const SYMBOLS: &[[&str; 3]] = &[
    ["Q", ".", "."],
    ["Q", "_", "#"],
    ["♛", "□", "■"],
    ["X", "o", "o"],
    ["X", ".", "."],
    ["*", ".", "."],
    ["#", "-", "-"],
    ["Ф", "·", "·"],
    ["后", "口", "口"],
    ["Ｑ", "．", "．"],
    ["1", "0", "0"],
    ["1", ".", "."],
    ["Q", "x", "x"],
    ["@", "░", "▓"],
    ["■", "□", "□"],
    ["👸", "⬜", "⬛"],
    ["T", "F", "F"],
    ["D", "+", "+"],
    ["Q", "*", "*"],
];

/// How a program writes a board.
#[derive(Clone, Debug)]
enum Style {
    List([&'static str; 3], u32),
    Pairs([&'static str; 4], u32),
    Grid([&'static str; 4], [&'static str; 3]),
    Blanks(&'static str, usize),
    Matrix([&'static str; 2], &'static str),
    Chess,
}

impl Style {
    fn write(&self, columns: &[u32]) -> String {
        let rows = || (0u32..).zip(columns.iter().copied());
        let grid = |[open, across, down, close]: [&str; 4], [queen, light, dark]: [&str; 3]| {
            let square = |row, column, it| {
                if it == column { queen } else { [light, dark][(row + it) as usize % 2] }
            };
            let row = |(row, column)| {
                (0..columns.len() as u32)
                    .map(|it| square(row, column, it))
                    .collect::<Vec<_>>()
                    .join(across)
            };
            format!("{open}{}{close}", rows().map(row).collect::<Vec<_>>().join(down))
        };
        match *self {
            Self::List([open, between, close], base) => {
                let entries: Vec<_> = columns.iter().map(|it| (it + base).to_string()).collect();
                format!("{open}{}{close}", entries.join(between))
            }
            Self::Pairs([open, inside, between, close], base) => {
                let pairs: Vec<_> = rows()
                    .map(|(row, it)| format!("{}{inside}{}", row + base, it + base))
                    .collect();
                format!("{open}{}{close}", pairs.join(between))
            }
            Self::Grid(frame, symbols) => grid(frame, symbols),
            Self::Blanks(queen, pitch) => {
                grid(["\n", &" ".repeat(pitch), "\n", ""], [queen, " ", " "])
            }
            Self::Matrix([one, zero], down) => grid(["[[", ", ", down, "]]"], [one, zero, zero]),
            Self::Chess => {
                let size = columns.len() as u32;
                list(columns)
                    .queens()
                    .iter()
                    .map(|it| it.chess_name(size))
                    .collect::<Vec<_>>()
                    .join(" ")
            }
        }
    }
}

fn styles() -> impl Strategy<Value = Style> {
    let truths = select(&[["1", "0"], ["True", "False"], ["1.", "0."]][..]);
    prop_oneof![
        4 => (select(LISTS), 0..2u32).prop_map(|(frame, base)| Style::List(frame, base)),
        4 => (select(PAIRS), 0..2u32).prop_map(|(frame, base)| Style::Pairs(frame, base)),
        8 => (select(GRIDS), select(SYMBOLS)).prop_map(|(frame, it)| Style::Grid(frame, it)),
        1 => (select(&["Q", "#", "X", "♕"][..]), 0..3usize).prop_map(|(it, pitch)| Style::Blanks(it, pitch)),
        1 => (truths, select(&["], [", "],\n [", ", "][..])).prop_map(|(it, down)| Style::Matrix(it, down)),
        1 => Just(Style::Chess),
    ]
}

fn solutions() -> impl Strategy<Value = Vec<Vec<u32>>> {
    let columns = |it: Solution| it.columns().to_vec();
    let of_size = |size| {
        crate::solutions(&Puzzle::new(size).unwrap()).unwrap().take(99).map(columns).collect()
    };
    let all: Vec<Vec<_>> = [4, 5, 6, 8, 12].map(of_size).into();
    select(all).prop_flat_map(|all| prop::sample::subsequence(all.clone(), 2..=all.len().min(4)))
}

fn output(boards: &[Vec<u32>], style: impl Fn(usize) -> (&'static str, bool, Style)) -> String {
    let told = boards.iter().enumerate().map(|(index, board)| {
        let (label, has_own_line, style) = style(index);
        let gap = if has_own_line { "\n" } else { " " };
        format!("{}{gap}{}\n\n", label.replace('@', &(index + 1).to_string()), style.write(board))
    });
    told.collect()
}

fn answers(text: &str) -> Result<Vec<Placement>> {
    let options = ReadOptions { answers: true, ..ReadOptions::default() };
    BoardReader::new(text.as_bytes(), options).map(|board| Ok(board?.placement)).collect()
}

fn tellings() -> impl Strategy<Value = (&'static str, bool, Style)> {
    (select(LABELS), any::<bool>(), styles())
}

proptest! {
    #![proptest_config(oracle::seeded(4000))]

    #[test]
    fn right_boards_are_read_under_any_label(
        boards in solutions(), telling in tellings(), ending in select(ENDINGS),
    ) {
        let text = output(&boards, |_| telling.clone()) + ending;
        let expected: Vec<_> = boards.iter().map(|it| list(it)).collect();
        let read = answers(&text).map_err(|error| error.to_string());
        prop_assert!(read == Ok(expected), "{:?}\n{}", read.map(|it| it.len()), text);
    }

    #[test]
    fn a_wrong_board_is_never_skipped(
        mut boards in solutions(), usual in tellings(), other in tellings(), is_like_others: bool,
        place: usize, row: usize, column: u32, is_swap: bool,
    ) {
        let place = place % boards.len();
        let size = boards[place].len();
        match is_swap {
            true => boards[place].swap(row % size, column as usize % size),
            false => boards[place][row % size] = column % size as u32,
        }
        prop_assume!(crate::check(&list(&boards[place])).verdict != Verdict::Valid);
        let telling = |index| if index == place && !is_like_others { other.clone() } else { usual.clone() };
        let text = output(&boards, telling);
        let passes = |read: Vec<_>| read.iter().all(|it| crate::check(it).verdict == Verdict::Valid);
        prop_assert!(!answers(&text).is_ok_and(passes), "\n{}", text);
    }
}

#[test]
fn a_wrong_board_in_an_odd_form_does_not_pass() {
    for wrong in [
        r#"[{"x":0,"y":0},{"x":0,"y":1},{"x":1,"y":2},{"x":1,"y":3}]"#,
        "Q_1 = 1\nQ_2 = 2\nQ_3 = 1\nQ_4 = 9",
        "row 1, col 2\nrow 2, col 4\nrow 3, col 1\n\nrow 1, col 2\nrow 2, col 4\nrow 3, col 1\nrow 4, col 3",
        "Solution 1: 2413\nSolution 2: 1234",
        "Solution 1: 1234\nSolution 2: 2413",
        "Solution 1: 15863724\nSolution 2: 1586372",
        "Row 1: Q . . .\nRow 2: Q . . .\nRow 3: Q . . .\nRow 4: Q . . .",
        "$[0, 1, 2, 3]$",
        "Queen 1 at (0, 0)\nQueen 2 at (1, 1)\nQueen 3 at (2, 2)\nQueen 4 at (3, 3)",
        "----\n----\n----\n----",
        "x_0_0 = 1\nx_1_3 = 1\nx_2_0 = 1\nx_3_2 = 1",
    ] {
        let read = answers(&format!("{wrong}\n\na2 b4 c1 d3"));
        let is_valid = |it| crate::check(it).verdict == Verdict::Valid;
        assert!(!read.as_ref().is_ok_and(|read| read.iter().all(is_valid)), "{wrong}");
    }
}

#[test]
fn odd_forms_of_a_right_board_are_read() {
    let mut misread = String::new();
    for text in [
        "Enter n: . Q . . \n. . . Q \nQ . . . \n. . Q . ",
        " _ _ _ _\n|_|Q|_|_|\n|_|_|_|Q|\n|Q|_|_|_|\n|_|_|Q|_|",
        "| |X| | |\n| | | |X|\n|X| | | |\n| | |X| |",
        "4 . Q . .\n3 . . . Q\n2 Q . . .\n1 . . Q .\n  1 2 3 4",
        "     [,1] [,2] [,3] [,4]\n[1,] 0 1 0 0\n[2,] 0 0 0 1\n[3,] 1 0 0 0\n[4,] 0 0 1 0",
        ". $ . .\n. . . $\n$ . . .\n. . $ .",
        "Solution 1: .Q.. ...Q Q... ..Q.",
        "[0 1 0 0; 0 0 0 1; 1 0 0 0; 0 0 1 0]",
        "1\t2 4 1 3",
        "0,1,\n1,3,\n2,0,\n3,2,",
        ",0,1,2,3\n\n0,1,3,0,2",
        "[[1]]\n[1] 2 4 1 3",
        "$VAR1 = [\n  1,\n  3,\n  0,\n  2\n];",
        "١ ٣ ٠ ٢",
        "(list (Q 3 2) (Q 2 0) (Q 1 3) (Q 0 1))",
        "1. (1, 2)\n2. (2, 4)\n3. (3, 1)\n4. (4, 3)",
        "x[0,1] = 1.0\nx[1,3] = 1.0\nx[2,0] = 1.0\nx[3,2] = 1.0",
        "c solver\nc 0.00 3 0 0 0\ns SATISFIABLE\nv -1 2 -3 -4 -5 -6 -7 8 9 -10\nv -11 -12 -13 -14 15 -16 0",
        "Solution 2413\n[1, 3, 0, 2]\n    solve(board, 0, 8)\n    return solve(n, 0, [])",
        "Trying row 0, col 0\nTrying row 1, col 2\nTrying row 1, col 3\nTrying row 2, col 1\n1 3 0 2",
    ] {
        let read = answers(text).map_err(|error| error.to_string());
        if read != Ok(vec![list(&[1, 3, 0, 2])]) {
            misread += &format!("{text:?}: {:?}\n", read.map(|it| it.len()));
        }
    }
    assert!(misread.is_empty(), "{misread}");
}

#[test]
fn no_part_of_a_puzzle_is_lost_among_words() {
    let given = Puzzle::parse("n=6\nb6 d5").unwrap().0;
    for text in
        ["n=6\nQueens: b6 d5", "n = 6\n[[0,1],[1,3]]", "N: 6\n(0,1) (1,3)", "6x6\n(0,1) (1,3)"]
    {
        assert_eq!(Puzzle::parse(text).map(|it| it.0).ok(), Some(given.clone()), "{text}");
    }
    for text in
        ["n=6\nblocked\n0 1\n1 3", "n=6\nQ[0]=1", "n=6\nqueen at (0, 1)", "1 0 0\n0 0 0\n0 2 0"]
    {
        let mut boards = crate::PuzzleReader::new(text.as_bytes(), ReadOptions::default());
        assert!(boards.any(|board| board.is_err()), "{text}");
    }
}
