use crate::harness::{ferz_line, ferz_reading};

const SIX: &str = "AAAABB/ACDABB/CCDDDB/CBBBBB/CEEBEF/CCEEEF";

#[test]
fn each_command_keeps_to_the_rules() {
    assert_eq!(ferz_line("count 7 --rules toroidal").success(), "28\n");
    let all = ferz_line("list 11 --rules superqueens").success();
    let marked = ferz_reading(&["check", "-", "--all", "--rules", "superqueens"], &all).success();
    assert!(marked.contains("44 of 44 right"), "{marked}");
    let last = all.lines().last().unwrap();
    assert_eq!(ferz_reading(&["rank", "-", "--rules", "superqueens"], last).success(), "43\n");
    assert!(all.contains(&ferz_line("sample 11 --rules superqueens").success()));
    assert_eq!(ferz_line("check 1,3,0,2 --rules toroidal").status, 1);
    assert_eq!(ferz_line("solve 8 --rules toroidal").status, 1);
}

#[test]
fn a_region_puzzle_is_solved_checked_and_drawn() {
    let answer = ferz_line(&format!("solve {SIX}")).success();
    ferz_reading(&["check", "-", "--puzzle", SIX], &answer).success();
    let picture = ferz_reading(&["show", "-", "--puzzle", SIX, "-o", "-"], &answer).success();
    assert!(picture.contains("#ffc78f") && picture.matches("class=\"queen\"").count() == 6);
    let block = ferz_line(&format!("show {SIX} --format board")).success();
    assert_eq!(ferz_reading(&["count", "-"], format!("{block}\n{block}")).success(), "1\n1\n");
    let drawn = ferz_line(&format!("show {SIX}")).success();
    assert_eq!(ferz_reading(&["count", "-"], drawn).status, 2);
}

#[test]
fn what_does_not_apply_is_refused_by_name() {
    for command in [
        "trace",
        "count --dry-run",
        "count --approximate",
        "count --ledger x",
        "sample --approximate",
        "show --format fen",
    ] {
        ferz_line(&format!("{command} 7 --rules toroidal")).refused("toroidal");
    }
    ferz_line("count 6 --rules regions").refused("has regions");
    ferz_line("solve 65 --rules superqueens").refused("the limit is 64");
    ferz_line(&format!("count {SIX} --unique")).refused("regions");
    ferz_reading(&["count", "-", "--rules", "classic"], r#"{"n": 7, "rules": "toroidal"}"#)
        .refused("both");
}

#[test]
fn an_explanation_is_its_steps_and_then_the_answer() {
    let lines = ferz_line(&format!("solve {SIX} --explain --json")).objects();
    let (answer, steps) = lines.split_last().unwrap();
    assert_eq!(steps.iter().filter(|it| it["place"][0].is_array()).count(), 6);
    assert!(answer["status"] == "solved" && steps.iter().any(|it| it["level"] == answer["level"]));
    assert!(ferz_line("solve 8 --explain").success().contains("several solutions"));
    assert_eq!(ferz_line("solve 8 --explain --json").objects()[0]["level"], "search");
    let refuted = ferz_line("solve 3 --explain");
    assert!(refuted.status == 1 && refuted.stdout.ends_with("no solution.\n"), "{refuted:?}");
}
