use crate::harness::{ferz_line, ferz_reading};

/// The count and the percentage of a line such as `2.41e117 ± 1.9%`.
fn figure(line: &str) -> (f64, f64) {
    let (count, percent) = line.trim_end().strip_suffix('%').unwrap().split_once(" ± ").unwrap();
    (count.parse().unwrap(), percent.parse().unwrap())
}

#[test]
fn the_figure_is_near_the_count_and_as_exact_as_was_asked() {
    for (flags, count, asked) in
        [("20", 39_029_188_884.0, 2.0), ("16 --queen a1 --error 5%", 436_228.0, 5.0)]
    {
        let line = ferz_line(&format!("count {flags} --approximate --seed 1")).success();
        let (found, percent) = figure(&line);
        assert!(percent <= asked && percent > asked / 2.0, "{line}");
        assert!((found / count - 1.0).abs() < 0.03 * percent, "{line}");
    }
}

#[test]
fn the_seed_that_was_drawn_repeats_the_figure_in_json_and_on_other_threads() {
    let first = ferz_line("count 30 --approximate --error 10");
    let seed = first.stderr.split(' ').nth(2).unwrap();
    let again =
        ferz_line(&format!("count 30 --approximate --error 10 --seed {seed} --threads 3 --json"));
    let (object, (count, percent)) = (&again.objects()[0], figure(&first.stdout));
    assert_eq!(object["approximately"], first.stdout.split(' ').next().unwrap());
    assert_eq!((object["n"].as_u64(), object["seed"].as_u64()), (Some(30), seed.parse().ok()));
    assert!((object["log10"].as_f64().unwrap() - count.log10()).abs() < 0.003, "{object}");
    assert!((object["error"].as_f64().unwrap() - percent / 100.0).abs() < 1e-9, "{object}");
}

#[test]
fn a_time_limit_gives_the_figure_so_far_or_says_that_there_is_none() {
    let rough = ferz_line("count 16 --approximate --error 0.0001 --time-limit 1");
    assert!(rough.status == 3 && figure(&rough.stdout).1 > 0.0001, "{rough:?}");
    let none = ferz_line("count 3000 --approximate --time-limit 0.2");
    assert_eq!((none.status, none.stdout.as_str()), (3, "unknown\n"));
    let object = &ferz_line("count 3000 --approximate --time-limit 0.2 --json").objects()[0];
    assert!(object["approximately"].is_null() && object["log10"].is_null(), "{object}");
}

#[test]
fn a_quick_search_goes_first_and_its_count_prints_as_it_is() {
    assert_eq!(ferz_line("count 8 --approximate").success(), "92\n");
    // Probes seldom find the second of its two solutions, and their error does not show it.
    let hidden = include_str!("../hidden-solution.json");
    assert_eq!(ferz_reading(&["count", "-", "--approximate", "--seed=1"], hidden).success(), "2\n");
    let drawn = ferz_reading(&["sample", "-", "--approximate", "--seed=1", "--count=30"], hidden);
    assert_eq!(drawn.success().lines().collect::<std::collections::BTreeSet<_>>().len(), 2);
}

#[test]
fn zero_comes_with_a_proof() {
    assert_eq!(ferz_line("count 3 --approximate").success(), "0\n");
    let attacked = ferz_line("count 100 --approximate --queen 0,0 --queen 5,5");
    assert!(attacked.stderr.contains("no solution: "), "{attacked:?}");
    assert_eq!(attacked.success(), "0\n");
}

#[test]
fn each_puzzle_of_a_batch_gets_the_figure_that_it_would_alone() {
    let puzzles = ferz_line("generate 17 --blocked 20 --count 3 --seed 1").success();
    let about =
        |text: &str| ferz_reading(&["count", "-", "--approximate", "--seed=4"], text).success();
    assert_eq!(about(&puzzles), puzzles.lines().map(about).collect::<String>());
}

#[test]
fn what_cannot_be_approximated_is_refused() {
    for (flags, reason) in [
        ("33", "--approximate"),
        ("10001 --approximate", "the limit is 10000"),
        ("--approximate --error 0", "above 0"),
        ("--approximate --error nan", "above 0"),
        ("--approximate --unique", "--unique"),
        ("--approximate --squares", "--squares"),
        ("--approximate --shard 0/2", "--shard"),
        ("--error 5", "--approximate"),
        ("--seed 5 --unique", "--seed"),
    ] {
        ferz_line(&format!("count {flags}")).refused(reason);
    }
}
