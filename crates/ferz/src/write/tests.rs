use super::*;

fn written(format: Format, write: impl Fn(&mut BoardWriter<Vec<u8>>) -> Result<()>) -> String {
    let mut writer = BoardWriter::new(Vec::new(), format);
    write(&mut writer).unwrap();
    String::from_utf8(writer.finish().unwrap()).unwrap()
}

#[test]
fn one_board_in_every_format() {
    let expected = [
        "[1, 3, 0, 2]\n",
        ". Q . .\n. . . Q\nQ . . .\n. . Q .\n",
        "a2 b4 c1 d3\n",
        "1Q2/3Q/Q3/2Q1\n",
        "1,3,0,2\n",
        "[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]\n",
        "[[0, 1], [1, 3], [2, 0], [3, 2]]\n",
        "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n",
    ];
    assert_eq!(Format::ALL.len(), expected.len());
    for (&format, text) in Format::ALL.iter().zip(expected) {
        assert_eq!(written(format, |it| it.write_columns([1, 3, 0, 2].into_iter())), text);
    }
}

#[test]
fn the_table_and_the_general_path_write_the_same_list() {
    for (size, base) in
        (0..=short::MAX_SIZE as u32 + 2).flat_map(|it| [(it, Base::Zero), (it, Base::One)])
    {
        let board = Placement::new(size, (0..size).map(|it| Square::new(it, it))).unwrap();
        for format in [Format::List, Format::Csv] {
            let writer = || BoardWriter::new(Vec::new(), format).with_base(base);
            let (mut table, mut general) = (writer(), writer());
            table.write_columns(0..size).unwrap();
            general.write_placement(&board).unwrap();
            assert_eq!(table.finish().unwrap(), general.finish().unwrap());
        }
    }
}

#[test]
fn a_list_has_null_for_an_empty_row_and_refuses_a_crowded_one() {
    let sparse = Placement::new(3, [Square::new(1, 2)]).unwrap();
    assert_eq!(written(Format::List, |it| it.write_placement(&sparse)), "[null, 2, null]\n");
    let crowded = Placement::new(3, [Square::new(1, 0), Square::new(1, 2)]).unwrap();
    assert!(BoardWriter::new(Vec::new(), Format::List).write_placement(&crowded).is_err());
}

#[test]
fn a_column_off_the_board_is_an_error_in_every_format() {
    for &format in Format::ALL {
        let mut writer = BoardWriter::new(Vec::new(), format);
        assert!(writer.write_columns([0, u32::MAX].into_iter()).is_err(), "{format}");
    }
}

#[test]
fn a_grid_past_the_limit_is_refused_before_anything_is_written() {
    let mut writer = BoardWriter::new(Vec::new(), Format::Board);
    let refusal = writer.write_columns(0..Format::MAX_GRID_SIZE + 1);
    assert!(matches!(refusal, Err(Error::Limit { .. })));
    assert!(writer.finish().unwrap().is_empty());
}
