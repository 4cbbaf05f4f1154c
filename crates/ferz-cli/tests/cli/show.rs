use crate::harness::{ferz, ferz_reading};

#[test]
fn a_board_is_drawn_with_coordinates_and_reads_back() {
    let drawn = ferz(&["show", "2413"]).success();
    assert_eq!(drawn, "4  . Q . .\n3  . . . Q\n2  Q . . .\n1  . . Q .\n   a b c d\n");
    assert_eq!(ferz_reading(&["show", "-", "--format", "list"], drawn).success(), "[1, 3, 0, 2]\n");
}

#[test]
fn many_boards_are_converted_one_by_one() {
    let converted = ferz(&["show", "1Q2/3Q/Q3/2Q1\n2Q1/4/4/4", "--format", "CSV", "--one-based"]);
    assert_eq!(converted.success(), "2,4,1,3\n3,null,null,null\n");
}

#[test]
fn blocked_squares_are_kept_or_their_loss_is_mentioned() {
    let puzzle = "board(2). queen(1,1). block(2,1).";
    assert_eq!(ferz(&["show", puzzle, "--format", "board"]).success(), "Q .\n# .\n");
    let json = ferz(&["show", puzzle, "--json"]).success();
    assert_eq!(json, "{\"n\": 2, \"queens\": [[0, 0]], \"blocks\": [[1, 0]]}\n");
    assert_eq!(ferz(&["show", &json, "--json"]).success(), json);
    assert!(ferz(&["show", puzzle, "--format", "fen"]).stderr.contains("leaves out blocked"));
}

#[test]
fn output_saves_one_board_as_svg_and_harms_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    assert_eq!(ferz(&["show", "0 1 2", "--attacks", "--output", &path("a.svg")]).success(), "");
    let svg = std::fs::read_to_string(path("a.svg")).unwrap();
    assert!(svg.starts_with("<svg") && svg.contains("class=\"attack\""));
    ferz(&["show", "2413\n[3, 1", "--output", &path("a.svg")]).refused("line 2");
    assert_eq!(std::fs::read_to_string(path("a.svg")).unwrap(), svg);
    ferz(&["show", "2413", "--output", &path("a.jpg")]).refused("must end in .svg or .png");
    ferz(&["show", "2413", "--output", &path("none/a.svg")]).refused("cannot write");
}

#[test]
fn many_boards_make_one_sheet_and_a_png_has_each_thing_in_its_place() {
    let twelve = ferz(&["list", "8", "--unique"]).success();
    let svg = ferz_reading(&["show", "-", "-o", "-"], twelve).success();
    assert_eq!(svg.matches("class=\"queen\"").count(), 12 * 8);

    let file = tempfile::Builder::new().suffix(".PNG").tempfile().unwrap();
    ferz(&["show", "2413", "-o", file.path().to_str().unwrap()]).success();
    let png = tiny_skia::Pixmap::load_png(file.path()).unwrap();
    let red = |x, y| png.pixel(x, y).unwrap().red();
    let top_rank = [0, 1, 2, 3].map(|column| red(96 + 80 * column, 102));
    assert_eq!((png.width(), top_rank), (432, [0xf0, 0x26, 0xf0, 0xc3]));
    assert!((20..36).any(|x| red(x, 96) < 0xa0), "the rank has no number");
}

#[test]
fn a_very_large_board_is_a_scatter_picture_and_too_large_for_a_grid() {
    let board = ferz(&["solve", "20000"]).success();
    assert_eq!(ferz_reading(&["show", "-"], &board).success().lines().count(), 35);
    ferz_reading(&["show", "-", "--format", "board"], &board).refused("the limit is 10000");
}
