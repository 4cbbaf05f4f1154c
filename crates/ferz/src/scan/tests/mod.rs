mod programs;

use std::io::{self, Read};

use proptest::prelude::*;

use crate::{
    Base, BoardReader, BoardWriter, By, Drawing, Error, Format, Placement, Puzzle, ReadOptions,
    Result, Square, oracle,
};

/// Every way to write `[1, 3, 0, 2]`.
const SAME_BOARD: &[&str] = &[
    "[1, 3, 0, 2]",
    "(1, 3, 0, 2)",
    "1 3 0 2",
    "1,3,0,2",
    "1;3;0;2",
    "1\t3\t0\t2",
    "\"1\",\"3\",\"0\",\"2\"",
    "1.0,3.0,0.0,2.0",
    "1.000000000000000000e+00 3.000000000000000000e+00 0.000000000000000000e+00 2e0",
    "1\n3\n0\n2",
    "[1,\n 3, % the second\n 0, 2,]",
    "[[1, 3, 0, 2]]",
    "array([1, 3, 0, 2])",
    "[2, 4, 1, 3]",
    "2413",
    "{1, 3, 0, 2};",
    "1302",
    "Solution 1: 1 3 0 2",
    "Solution 1: [1, 3, 0, 2]",
    "q = array1d(1..4, [2, 4, 1, 3]);\n----------\n==========",
    "n = 4;\nq = [2, 4, 1, 3];\n----------",
    r#"{"solution": [1, 3, 0, 2]}"#,
    r#"{"status": "solved", "solution": [1, 3, 0, 2]}"#,
    r#"[".Q..","...Q","Q...","..Q."]"#,
    "[['.Q..',\n'...Q', 'Q...', '..Q.']]",
    "[.Q.., ...Q, Q..., ..Q.]",
    "['.', 'Q', '.', '.']\n['.', '.', '.', 'Q']\n['Q', '.', '.', '.']\n['.', '.', 'Q', '.']",
    ".Q..\n...Q\nQ...\n..Q.",
    "4\n.Q..\n...Q\nQ...\n..Q.",
    ". Q . .\n. . . Q\nQ . . .\n. . Q .",
    "_ Q _ _\n_ _ _ Q\nQ _ _ _\n_ _ Q _",
    "- Q - -\n- - - Q\nQ - - -\n- - Q -",
    "----\n-Q--\n---Q\nQ---\n--Q-\n----",
    "| |Q| | |\n| | | |Q|\n|Q| | | |\n| | |Q| |",
    "+-+-+-+-+\n| |♛| | |\n+-+-+-+-+\n| | | |♛|\n|♕| | | |\n| | |♛| |\n+-+-+-+-+",
    "4 | . Q . . | 4\n3 | . . . Q | 3\n2 | Q . . . | 2\n1 | . . Q . | 1\n    a b c d",
    "  0 1 2 3\n0 . Q . .\n1 . . . Q\n2 Q . . .\n3 . . Q .",
    "0 Q 0 0\n0 0 0 Q\nQ 0 0 0\n0 0 Q 0",
    "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0",
    "0100\n0001\n1000\n0010",
    "0,1,0,0\n0,0,0,1\n1,0,0,0\n0,0,1,0",
    "0;1;0;0\n0;0;0;1\n1;0;0;0\n0;0;1;0",
    ",Q,,\n,,,Q\nQ,,,\n,,Q,",
    ",,,\n,1,,\n,,,1\n1,,,\n,,1,\n,,,",
    "\tQ\t\t\n\t\t\tQ\nQ\t\t\t\n\t\tQ\t",
    "[[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]]",
    "[0, 1, 0, 0]\n[0, 0, 0, 1]\n[1, 0, 0, 0]\n[0, 0, 1, 0]",
    "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]",
    "a2 b4 c1 d3",
    "a2, b4, c1, d3",
    r#"["a2", "b4", "c1", "d3"]"#,
    "a2\nb4\nc1\nd3",
    "1Q2/3Q/Q3/2Q1",
    "1Q2/3Q/Q3/2Q1 w - - 0 1",
    "board(4). queen(1,2). queen(2,4). queen(3,1). queen(4,3).",
];

/// Every way to write a board of four with (0,1) and (2,3) blocked.
const SAME_PUZZLE: &[&str] = &[
    "letting n = 4\nletting blocks = [[1,2],\n[3,4],\n]",
    "language ESSENCE' 1.0\n$ two blocks\nletting n be 4 $ rows\nletting blocks be [[1,2],[3,4]]",
    r#"{"n": 4, "blocks": [[0, 1], [2, 3]]}"#,
    r#"{"n": 4.0, "blocks": [[0.0, 1.0], [2.0, 3.0]]}"#,
    "{\n\"blocks\": [[0, 1], [2, 3]],\n\"name\": \"a \\\"b\\\"\", \"queens\": [], \"n\": 4\n}",
    "num(1). num(2).\nnum(3). num(4).\nblock(1,2). block(3,4).",
    "% two blocks\nnum(1..4).\n%* block(1,1).\nblock(2,2). *%\nblock(1, 2).\nblock(3, 4). % last",
    "#const n = 4.\nboard(n). block(1,2). block(3,n).",
    "n = 4; m = 2; row = [1,3]; col = [2,4];",
    "% two blocks\nn = 4;\n/* rows,\nthen columns */ row = [1,3];\ncol = array1d(1..2, [2,4]);",
    ".#..\n....\n...*\n....",
    "# two blocks\n. # . .\n. . . .\n. . . # # the last\n. . . .",
];

fn boards(text: impl AsRef<[u8]>) -> Result<Vec<Placement>> {
    with_options(text, ReadOptions::default())
}

fn with_options(text: impl AsRef<[u8]>, options: ReadOptions) -> Result<Vec<Placement>> {
    BoardReader::new(text.as_ref(), options).map(|board| Ok(board?.placement)).collect()
}

fn list(columns: &[u32]) -> Placement {
    let queens = (0..).zip(columns).map(|(row, &column)| Square::new(row, column));
    Placement::new(columns.len() as u32, queens).unwrap()
}

fn puzzle(text: impl AsRef<[u8]>) -> Puzzle {
    let parsed = Puzzle::parse(&text);
    parsed.unwrap_or_else(|error| panic!("{error}: {:?}", String::from_utf8_lossy(text.as_ref()))).0
}

fn notices(text: &str) -> String {
    Puzzle::parse(text).unwrap().1.iter().map(|notice| format!("{notice}\n")).collect()
}

/// The same text, as people and their editors save it.
fn savings(text: &str) -> Vec<Vec<u8>> {
    let footer = if text.contains("\": ") { "" } else { "Found 1 solution in 0.3 s" };
    let texts = [
        text.to_owned(),
        format!("{text}\n").replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        format!("\u{FEFF}{text}"),
        format!("{text}\n").replace('\n', "  \n"),
        format!("\n\n{text}\n\n").replace('\n', "\n\n"),
        format!("  {text}").replace('\n', "\n  "),
        format!("8 Queens, by Zoë (2024)\n\n{text}\n{footer}"),
        format!("```text\n{text}\n```"),
        text.to_uppercase(),
        text.to_lowercase(),
        text.replace(' ', "\u{A0}"),
    ];
    let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("{mark}{text}\r\n").encode_utf16().flat_map(bytes).collect()
    };
    let others = [
        utf16("\u{FEFF}", u16::to_le_bytes),
        utf16("\u{FEFF}", u16::to_be_bytes),
        [b"Caf\xE9 puzzle\n", text.as_bytes()].concat(),
    ];
    texts.into_iter().map(String::into_bytes).chain(others).collect()
}

/// A pipe may cut its text anywhere.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn every_notation_reads_the_same_however_it_was_saved() {
    let empty = Puzzle::new(4).unwrap();
    let board = empty.clone().with_queens(list(&[1, 3, 0, 2]).queens().to_vec()).unwrap();
    let blocked = empty.with_blocks([Square::new(0, 1), Square::new(2, 3)]).unwrap();
    let mut misread = Vec::new();
    for (texts, expected) in [(SAME_BOARD, board), (SAME_PUZZLE, blocked)] {
        for saved in texts.iter().flat_map(|text| savings(text)) {
            let trickled = Puzzle::read_from(Trickle(&saved), ReadOptions::default());
            for read in [Puzzle::parse(&saved), trickled] {
                if !read.as_ref().is_ok_and(|(puzzle, _)| *puzzle == expected) {
                    misread.push(format!("{:?}: {read:?}", String::from_utf8_lossy(&saved)));
                }
            }
        }
    }
    misread.dedup();
    assert!(misread.is_empty(), "{}", misread.join("\n"));
}

#[test]
fn a_board_in_any_notation_may_follow_another_in_any_other() {
    let is_free = |text: &&&str| {
        !text.contains("board(") && !text.contains("n = ") && !text.starts_with(['4', 'a'])
    };
    let notations = || SAME_BOARD.iter().filter(is_free);
    let other = list(&[0, 2, 4, 1, 3]);
    for (first, second) in notations().flat_map(|a| notations().map(move |b| (a, b))) {
        let is_one_based = |text: &str| text.contains("2, 4, 1") || text == "2413";
        if is_one_based(first) == is_one_based(second) {
            let text = format!("{first}\n\nQ4/2Q2/4Q/1Q3/3Q1\n\n{second}");
            let expected = vec![list(&[1, 3, 0, 2]), other.clone(), list(&[1, 3, 0, 2])];
            assert_eq!(boards(&text).map_err(|error| error.to_string()), Ok(expected), "{text}");
        }
    }
}

#[test]
fn a_board_that_is_shown_twice_is_one_board() {
    let (board, grid) = (list(&[1, 3, 5, 0, 2, 4]), "1Q4/3Q2/5Q/Q5/2Q3/4Q1");
    for shown in ["[1, 3, 5, 0, 2, 4]", "[3, 0, 4, 1, 5, 2]", "(0,3) (1,0) (2,4) (3,1) (4,5) (5,2)"]
    {
        for text in [format!("{shown}\n{grid}\n"), format!("{grid}\n{shown}\n")] {
            assert_eq!(boards(text.repeat(2)).unwrap(), [board.clone(), board.clone()], "{text}");
        }
    }
    assert_eq!(boards(format!("[2, 5, 1, 4, 0, 3]\n{grid}")).unwrap().len(), 2);
}

#[test]
fn a_base_and_an_index_hold_past_the_window() {
    let lines = |line: fn(u32) -> String| (1..30_000).map(line).collect::<String>();
    let read = boards(lines(|index| format!("{index} 2 4 1 3\n"))).unwrap();
    assert!(read.len() == 29_999 && read.iter().all(|it| *it == list(&[1, 3, 0, 2])));
    let shifted = lines(|_| "[1, 3, 0, 2]\n".into()) + "[2, 4, 1, 3]";
    assert!(boards(shifted).unwrap_err().to_string().starts_with("line 30000, column 5: 4 is off"));
    assert_eq!(boards(lines(|_| ".Q..\n...Q\nQ...\n..Q.\n".into())).unwrap().len(), 29_999);
    for grid in [
        "1 .Q..\n2 ...Q\n3 Q...\n4 ..Q.\n",
        "==\n.Q..\n...Q\nQ...\n..Q.\n",
        "0 1 2 3\n.Q..\n...Q\nQ...\n..Q.\n",
    ] {
        assert!(boards(grid.repeat(3000)).unwrap() == vec![list(&[1, 3, 0, 2]); 3000], "{grid}");
    }
}

#[test]
fn a_broken_board_is_refused_with_its_place_and_cause() {
    let cases = [
        ("", "found no board"),
        ("abc", "found no board"),
        ("[0, 4, 1, 2]", "column 5: a list of 4 cannot hold both 0 and 4"),
        ("[1, 3, 0, 9]", "column 11: 9 is off a board of size 4"),
        ("1 3 0 2\n2 4 1 3", "line 2, column 3: 4 is off a board of size 4: a text has one"),
        ("[1, 3, x, 2]", "column 8: expected a whole number"),
        ("1 3 x 2\n1 3 0 2", "line 1, column 5: expected a whole number"),
        ("[0, 4, 7, 5, 2, 6, 1]", "probably one entry short"),
        ("1 5 8 6 3 7 2", "probably one entry short"),
        ("Solution: 1 3 x 2", "column 15: expected a whole number"),
        ("#DIV/0!,3,0,2\n2,0,3,1", "line 1, column 1: expected a whole number"),
        ("1,2,0,#REF!", "column 7: expected a whole number"),
        ("NaN,3,0,2\n2,0,3,1", "line 1, column 1: expected a whole number"),
        ("1,3,null,", "may or may not be an empty row"),
        ("[1, 3e-1, 0]", "column 5: expected a whole number"),
        ("[1, -2, 0]", "column 5: expected a whole number"),
        ("\n [1, 3", "line 2, column 2: this bracket is never closed"),
        ("[99999999999]", "off every board"),
        (".Q.Z\n...Q\nQ...\n..Q.", "line 1, column 1: `Z` in this grid could be"),
        (".Q..\n..Q\n", "line 2, column 1: this row has 3 squares, and the first has 4"),
        (".Q..\n...Q\nQ...", "4 columns but 3 rows"),
        ("1Q2/3Q/Q3", "4 columns but 3 rows"),
        ("1Q2/3Q/Q4/2Q1", "column 8: this row has 5"),
        ("1Q2/3K/Q3/2Q1", "column 6: expected Q or a number"),
        ("a1 j10", "the square `j10` is off a board of size 8 (a1 to h8); a first"),
        ("s UNSATISFIABLE", "there is no solution"),
        ("INDET", "gave up"),
        ("=====UNKNOWN=====", "gave up"),
        ("SATISFIABLE", "did not print it"),
        ("PK\u{3}\u{4}\0\0", "not text"),
    ];
    let wrong = cases.iter().filter_map(|(text, reason)| {
        let found = boards(text).map_or_else(|error| error.to_string(), |_| "no error".to_owned());
        (!found.contains(reason)).then(|| format!("{text:?}: {found}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn many_boards_come_one_after_another() {
    let both = [list(&[1, 3, 0, 2]), list(&[2, 0, 3, 1])];
    for text in [
        "[[1, 3, 0, 2], [2, 0, 3, 1]]",
        "2413\n3142",
        ",0,1,2,3\n0,1,3,0,2\n,,,,\n1,2,0,3,1",
        ".Q..\n...Q\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..",
        r#"[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]"#,
        r#"[{"solution": [1, 3, 0, 2]}, {"solution": [2, 0, 3, 1]}]"#,
    ] {
        assert_eq!(boards(text).unwrap(), both, "{text}");
        assert!(Puzzle::parse(text).unwrap_err().to_string().contains("a second board"));
    }
}

#[test]
fn a_number_a_line_is_one_list_however_large_the_first() {
    let columns: Vec<_> = (0..1000).rev().collect();
    let text: String = columns.iter().map(|column| format!("{column}\n")).collect();
    assert_eq!(boards(text).unwrap(), [list(&columns)]);
    assert_eq!(boards("2413\n3142\n2413\n3142").unwrap().len(), 4);
}

#[test]
fn empty_rows_between_queens_are_no_wording() {
    let every_other =
        Placement::new(8, [(0, 5), (2, 7), (4, 4), (6, 0)].map(|(row, it)| Square::new(row, it)));
    for text in ["5,null,7,null,4,null,0,null", "5 -1 7 -1 4 -1 0 -1"] {
        assert_eq!(boards(text).unwrap(), std::slice::from_ref(every_other.as_ref().unwrap()));
    }
    assert!(boards("0,1,\n0,\n5,0,0,0").is_err());
}

#[test]
fn a_later_list_settles_the_base_of_earlier_ones() {
    assert_eq!(boards("1 1 2\n1 2 3").unwrap(), [list(&[0, 0, 1]), list(&[0, 1, 2])]);
    assert_eq!(boards("1 1 2\n0 1 2").unwrap(), [list(&[1, 1, 2]), list(&[0, 1, 2])]);
    assert!(notices("[1, null, null]").contains("took the list as 0-based"));
    assert_eq!(notices("[0, null, null]"), "");
}

#[test]
fn options_settle_what_the_text_leaves_open() {
    let read = |text, options| with_options(text, options).unwrap().remove(0);
    let plain = ReadOptions::default();
    assert_eq!(read("1 1 2", ReadOptions { base: Some(Base::One), ..plain }), list(&[0, 0, 1]));
    assert_eq!(read("1 3 0 2", ReadOptions { by: By::Columns, ..plain }), list(&[2, 0, 3, 1]));
    assert_eq!(read("a1", ReadOptions { size: Some(1), ..plain }), list(&[0]));
    assert!(with_options("1 3 0 2", ReadOptions { size: Some(8), ..plain }).is_err());
}

#[test]
fn zeros_and_ones_are_a_matrix_only_when_square() {
    assert_eq!(boards("0 1\n1 0").unwrap(), [list(&[1, 0])]);
    assert_eq!(boards("0 1 0 0").unwrap(), [list(&[0, 1, 0, 0])]);
    assert_eq!(boards("0 0 1\n0 1 0\n0 1 2").unwrap().len(), 3);
}

#[test]
fn rows_that_could_be_rules_are_rows_where_the_grid_needs_them() {
    let one = Placement::new(3, [Square::new(1, 1)]).unwrap();
    for text in ["---\n-Q-\n---", ",,\n,Q,\n,,", "___\n_Q_\n___\n\n=====", "\t\t\n\tQ\t\n\t\t"] {
        assert_eq!(boards(text).unwrap(), std::slice::from_ref(&one), "{text}");
    }
    assert_eq!(puzzle(",,\n,,\n,,"), Puzzle::new(3).unwrap());
    assert_eq!(puzzle("##\n##").blocks().len(), 4);
}

#[test]
fn a_file_of_four_letters_is_a_square_once_the_size_is_known() {
    let far = Placement::new(20_000, [Square::new(0, 19_000), Square::new(9, 19_999)]).unwrap();
    let names: Vec<_> = far.queens().iter().map(|it| it.chess_name(20_000)).collect();
    assert_eq!(boards(format!("n = 20000\n{}", names.join(" "))).unwrap(), [far]);
    let column = boards(format!("n = 20000\na1\n{}", names.join("\n"))).unwrap();
    assert_eq!(column.iter().map(|it| it.queens().len()).collect::<Vec<_>>(), [3]);
    for title in ["Case1", "case1"] {
        assert_eq!(boards(format!("n = 1e6\n{title}\na1 b3")).unwrap().len(), 1, "{title}");
    }
}

#[test]
fn endless_junk_is_refused_without_being_read_to_its_end() {
    for byte in [0, b'[', b'(', b'{', b'"', b'.', b'Q', b'9', b'a', 0xFF] {
        let mut source = io::repeat(byte).take(1 << 30);
        assert!(Puzzle::read_from(&mut source, ReadOptions::default()).is_err());
        assert!(source.limit() > (1 << 30) - (1 << 20), "{byte}");
    }
    let words = "some words\n".repeat(1001) + "[0]";
    assert!(Puzzle::parse(words).unwrap_err().to_string().contains("limit"));
}

#[test]
fn a_failed_read_is_not_the_end_of_the_text() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("lost"))
        }
    }
    let read = Puzzle::read_from(b"1 3 0 2".chain(Broken), ReadOptions::default());
    assert!(matches!(read, Err(Error::Io(_))));
}

fn written(board: &Placement, format: Format, one_based: bool) -> Result<Vec<u8>> {
    let mut writer = BoardWriter::new(Vec::new(), format).with_base(if one_based {
        Base::One
    } else {
        Base::Zero
    });
    writer.write_placement(board)?;
    writer.finish()
}

#[test]
fn long_lines_read_back() {
    let size = 100_003;
    let board = list(&(0..size).map(|row| row * 2 % size).collect::<Vec<_>>());
    for format in [Format::List, Format::Csv, Format::Chess, Format::Fen] {
        let read = boards(written(&board, format, false).unwrap()).unwrap();
        assert!(read == std::slice::from_ref(&board), "{format}");
    }
}

fn placements() -> impl Strategy<Value = Placement> {
    let squares = prop::collection::vec((0..30u32, 0..30u32), 0..12);
    (prop_oneof![0..5u32, 0..30u32], squares).prop_map(|(size, squares)| {
        let queens = squares.iter().filter(|_| size > 0);
        Placement::new(size, queens.map(|(row, it)| Square::new(row % size, it % size))).unwrap()
    })
}

proptest! {
    #![proptest_config(oracle::seeded(2000))]

    #[test]
    fn whatever_is_written_reads_back(board in placements(), one_based: bool) {
        let base = Some(if one_based { Base::One } else { Base::Zero });
        for &format in Format::ALL {
            let Ok(text) = written(&board, format, one_based) else { continue };
            let size = matches!(format, Format::Chess | Format::Pairs).then_some(board.size());
            let base = base.filter(|_| format != Format::Matrix);
            let read = with_options(&text, ReadOptions { base, size, ..ReadOptions::default() });
            prop_assert_eq!(read.ok(), Some(vec![board.clone()]), "{}", String::from_utf8_lossy(&text));
        }
    }

    #[test]
    fn the_quick_way_reads_a_list_as_the_general_way_does(
        columns in prop::collection::vec(0..9u32, 4..10), frame in 0..3usize,
    ) {
        let [open, between, close] = [["[", ", ", "]"], ["", ",", ""], ["", " ", ""]][frame];
        let entries: Vec<_> = columns.iter().map(u32::to_string).collect();
        let text = format!("{open}{}{close}", entries.join(between));
        prop_assert!(super::lists::plain(&text, 1).is_some());
        let read = |text: &str| format!("{:?}", boards(text));
        prop_assert_eq!(read(&text), read(&format!("{text} \t")));
    }

    #[test]
    fn whatever_is_drawn_reads_back(board in placements(), attacks: bool) {
        let text = Drawing::new(&board).with_attacks(attacks).text();
        prop_assert_eq!(boards(&text).ok(), Some(vec![board]), "{}", text);
    }

    #[test]
    fn a_puzzle_written_as_a_grid_keeps_its_solutions(original in oracle::puzzles(6)) {
        let mut writer = BoardWriter::new(Vec::new(), Format::Board);
        writer.write_puzzle(&original).unwrap();
        let read = puzzle(writer.finish().unwrap());
        prop_assert_eq!(oracle::solutions(&read), oracle::solutions(&original));
    }
}

proptest! {
    #![proptest_config(oracle::seeded(5000))]

    #[test]
    fn a_damaged_text_reads_the_same_whole_as_in_pieces(
        text in prop::sample::select([SAME_BOARD, SAME_PUZZLE].concat()),
        edits in prop::collection::vec((any::<usize>(), 0..4usize, "[\\[\\](){}\"',;:=|/#%*.Qna♛é0-9 \t\n-]{0,3}"), 1..4),
    ) {
        let mut bytes = text.as_bytes().to_vec();
        for (place, cut, insert) in edits {
            let start = place % (bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + cut), insert.bytes());
        }
        let trickled = Puzzle::read_from(Trickle(&bytes), ReadOptions::default());
        prop_assert_eq!(format!("{:?}", Puzzle::parse(&bytes)), format!("{trickled:?}"));
    }
}
