use serde_json::json;

use crate::harness::ferz_line;

#[test]
fn each_square_has_the_number_of_listed_solutions_that_use_it() {
    for puzzle in ["9", "9 --queen a1", "9 --block 3,3 --block 0,5"] {
        let mut counts = [[0; 9]; 9];
        for object in ferz_line(&format!("list {puzzle} --json")).objects() {
            (0..9).for_each(|row| {
                counts[row][object["solution"][row].as_u64().unwrap() as usize] += 1
            });
        }
        let lines = counts.map(|row| row.map(|it| it.to_string()).join(" ") + "\n");
        assert_eq!(ferz_line(&format!("count {puzzle} --squares")).success(), lines.concat());
    }
}

#[test]
fn json_has_the_counts_as_strings() {
    let object = &ferz_line("count 4 --squares --json").objects()[0];
    assert_eq!(
        [&object["count"], &object["squares"][0]],
        [&json!("2"), &json!(["0", "1", "1", "0"])]
    );
}

#[test]
fn a_heat_map_names_each_squares_count() {
    assert!(
        ferz_line("count 8 --squares --output -").success().contains("<title>(0,3): 18</title>")
    );
}

#[test]
fn what_has_no_squares_to_show_is_refused() {
    for (arguments, reason) in [
        ("8 --squares --unique", "--unique"),
        ("8 --output map.svg", "--squares"),
        ("8 --squares --dry-run", "--dry-run"),
        ("8 --squares --output map.txt", ".svg or .png"),
        ("30 --squares --output no-such-folder/map.svg", "no-such-folder"),
        ("4..8 --squares", "--json"),
    ] {
        ferz_line(&format!("count {arguments}")).refused(reason);
    }
}
