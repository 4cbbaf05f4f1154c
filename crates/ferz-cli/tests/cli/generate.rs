use crate::harness::{Ended, ferz, ferz_reading};

fn generate(line: &str) -> Ended {
    ferz(&format!("generate {line}").split(' ').collect::<Vec<_>>())
}

#[test]
fn puzzles_are_printed_as_show_writes_them() {
    for (family, field) in [("given", "queens"), ("blocked", "blocks"), ("excluded", "diags")] {
        let ended = generate(&format!("12 --{family} 7 --count 5 --solvable"));
        let amounts = ended.objects().into_iter().map(|it| it[field].as_array().unwrap().len());
        assert!(amounts.eq([7; 5]), "{ended:?}");
        assert_eq!(ferz_reading(&["show", "-", "--json"], &ended.stdout).success(), ended.stdout);
        ferz_reading(&["solve", "-"], &ended.stdout).success();
    }
}

#[test]
fn the_seed_that_is_told_makes_the_same_again_on_any_number_of_threads() {
    let first = generate("20 --one-solution --count 9 --threads 1");
    let seed = first.stderr.split(' ').nth(2).unwrap();
    let again = generate(&format!("20 --one-solution --count 12 --threads 3 --seed {seed}"));
    assert!(again.stderr.is_empty() && again.success().starts_with(&first.stdout));
    assert_ne!(generate("20 --one-solution --count 9").success(), first.stdout);
}

#[test]
fn a_puzzle_with_one_solution_reads_back_from_other_formats() {
    for format in ["json", "board", "fen", "list", "chess", "matrix"] {
        let puzzles = generate(&format!("8 --one-solution --count 30 --seed 1 --format {format}"));
        assert_eq!(
            ferz_reading(&["count", "-"], puzzles.success()).success(),
            "1\n".repeat(30),
            "{format}"
        );
    }
}

#[test]
fn squares_and_pairs_read_back_as_the_same_puzzles() {
    for (size, given) in [(1, 1), (2, 1), (3, 2), (4, 4), (6, 0), (6, 1), (6, 2), (8, 1), (30, 3)] {
        let line = format!("{size} --given {given} --count 20 --seed 1");
        for format in ["chess", "pairs"] {
            let printed = generate(&format!("{line} --format {format}")).success();
            let read = ferz_reading(&["show", "-", "--json"], &printed).success();
            assert_eq!(read, generate(&line).success(), "{printed}");
        }
    }
}

#[test]
fn an_impossible_request_is_refused() {
    for (line, reason) in [
        ("8", "--one-solution"),
        ("8 --given 1 --blocked 1", "cannot be used with"),
        ("8 --given -1", "whole number"),
        ("3 --one-solution", "have no solution"),
        ("3 --given 3", "the most is 2"),
        ("8 --given 9", "the most is 8"),
        ("8 --blocked 57 --solvable", "beside a solution; the most is 56"),
        ("8 --excluded 31", "the most is 30"),
        ("1000 --one-solution", "the limit is"),
        ("8 --blocked 1 --format fen", "leaves out blocked squares"),
        ("8 --given 1 --count 2 --format dimacs", "holds one puzzle"),
        ("1e5 --given 1 --format board", "the limit is"),
    ] {
        generate(line).refused(reason);
    }
}

#[test]
fn a_sweep_is_the_run_of_each_of_its_numbers() {
    let generate =
        |blocks: &str| ferz(&["generate", "6", "--blocked", blocks, "--count", "2", "--seed", "1"]);
    let each: String = ["3", "4", "5"].map(|blocks| generate(blocks).success()).concat();
    assert_eq!((each.lines().count(), generate("3..5").success()), (6, each));
    generate("30..37").refused("the most is 36");
    generate("5..3").refused("give 3..5");
}
