use std::process::Command;

use crate::harness::{ferz, ferz_reading};

/// Small puzzles of every family, some with a solution and some with none.
fn puzzles() -> Vec<String> {
    let families = ["10 --given 4", "9 --blocked 42", "8 --excluded 7"];
    let generated = families.map(|family| {
        let line = format!("generate {family} --count 10 --seed 1");
        ferz(&line.split(' ').collect::<Vec<_>>()).success()
    });
    let odd = [
        r#"{"n": 1}"#,
        r#"{"n": 3}"#,
        "a1 h8",
        r#"{"n": 4, "queens": [[0, 1]], "blocks": [[0, 1]]}"#,
    ];
    generated.iter().flat_map(|it| it.lines()).chain(odd).map(str::to_owned).collect()
}

/// What another solver prints for a puzzle.
fn answer(solver: &[&str], puzzle: &str, format: &str, suffix: &str) -> String {
    let file = tempfile::Builder::new().suffix(suffix).tempfile().unwrap();
    std::fs::write(&file, ferz(&["show", puzzle, "--format", format]).success()).unwrap();
    let output = Command::new(solver[0]).args(&solver[1..]).arg(file.path()).output();
    String::from_utf8(output.expect(solver[0]).stdout).unwrap()
}

#[test]
#[ignore = "needs cadical"]
fn another_solver_of_sat_agrees_and_check_reads_its_answer() {
    let mut verdicts = [0, 0];
    for puzzle in puzzles() {
        let answer = answer(&["cadical"], &puzzle, "dimacs", ".cnf");
        let status = ferz(&["solve", &puzzle]).status;
        assert_eq!(answer.contains("s UNSATISFIABLE"), status == 1, "{puzzle}");
        for flags in [&[][..], &["--puzzle", &puzzle]] {
            let checked = ferz_reading(&[&["check", "-"], flags].concat(), &answer);
            match status {
                0 => assert!(checked.success().starts_with("valid"), "{puzzle}"),
                _ => {
                    assert!(checked.status == 2 && checked.stderr.contains("there is no solution"))
                }
            }
        }
        verdicts[status as usize] += 1;
    }
    assert!(verdicts.iter().all(|&it| it >= 8), "{verdicts:?}");
}

#[test]
#[ignore = "needs rate"]
fn another_solver_s_checker_accepts_each_proof_and_no_damaged_one() {
    let folder = tempfile::tempdir().unwrap();
    let [formula, proof] = ["cnf", "drat"].map(|name| folder.path().join(name));
    let is_verified = || {
        let checked = Command::new("rate").args([&formula, &proof]).output().expect("rate");
        String::from_utf8_lossy(&checked.stdout).contains("s VERIFIED")
    };
    let (mut proved, mut refuted) = (0, 0);
    let harder =
        ferz(&["generate", "13", "--excluded", "14", "--count", "4", "--seed", "1"]).success();
    for puzzle in puzzles().into_iter().chain(harder.lines().map(str::to_owned)) {
        if ferz(&["solve", &puzzle, "--proof", proof.to_str().unwrap()]).status != 1 {
            continue;
        }
        std::fs::write(&formula, ferz(&["show", &puzzle, "--format", "dimacs"]).success()).unwrap();
        assert!(is_verified(), "{puzzle}");
        let text = std::fs::read_to_string(&proof).unwrap();
        // Unit propagation alone settles some puzzles, and then needs no lemma.
        if text.lines().count() > 100 {
            let kept = text.lines().skip(text.lines().count() * 2 / 3);
            std::fs::write(&proof, kept.map(|it| format!("{it}\n")).collect::<String>()).unwrap();
            assert!(!is_verified(), "{puzzle}");
            refuted += 1;
        }
        proved += 1;
    }
    assert!(proved >= 8 && refuted >= 2, "{proved} {refuted}");
}

#[test]
#[ignore = "needs minizinc"]
fn another_solver_in_minizinc_finds_every_solution_and_no_more() {
    for puzzle in puzzles() {
        let answer = answer(&["minizinc", "--all-solutions"], &puzzle, "minizinc", ".mzn");
        let is_impossible = ferz(&["solve", &puzzle]).status == 1;
        assert_eq!(answer.contains("UNSATISFIABLE"), is_impossible, "{puzzle}");
        let marked = ferz_reading(&["check", "-", "--all", "--puzzle", &puzzle], &answer);
        assert!(marked.stdout.starts_with("-: complete"), "{puzzle}\n{answer}\n{marked:?}");
    }
}

#[test]
fn the_models_of_a_formula_are_the_solutions() {
    let corner = r#"{"n": 4, "blocks": [[0, 1]], "diags": [[0, 1]]}"#;
    for (puzzle, solutions) in [("4", 2), ("3", 0), ("n=4\nb4", 1), ("n=4\nb4 c4", 0), (corner, 1)]
    {
        let formula = ferz(&["show", puzzle, "--format", "dimacs"]).success();
        let numbers = |line: &str| line.split(' ').filter_map(|it| it.parse().ok()).collect();
        let lines: Vec<Vec<i32>> = formula.lines().skip(1).map(numbers).collect();
        let (&[variables, stated], clauses) = (&lines[0][..], &lines[1..]) else { panic!() };
        assert_eq!(stated as usize, clauses.len());
        let holds = |model: u32, literal: i32| {
            literal != 0 && (model >> (literal.abs() - 1) & 1 == 1) == (literal > 0)
        };
        let is_model =
            |&model: &u32| clauses.iter().all(|it| it.iter().any(|&it| holds(model, it)));
        assert_eq!((0..1 << variables).filter(is_model).count(), solutions, "{puzzle}");
    }
}

#[test]
fn a_solvers_input_and_its_no_are_not_taken_for_boards() {
    for format in ["dimacs", "minizinc"] {
        let written = ferz(&["show", "8", "--queen", "b4", "--format", format]).success();
        for command in ["solve", "check"] {
            ferz_reading(&[command, "-"], &written).refused("the input of another solver");
        }
    }
    for no in ["c log\ns UNSATISFIABLE\n", "UNSAT\n", "=====UNSATISFIABLE=====\n"] {
        let ended = ferz_reading(&["check", "-"], no);
        assert!(ended.status == 2 && ended.stderr.contains("there is no solution"), "{ended:?}");
    }
}

#[test]
fn what_a_solvers_file_cannot_hold_is_refused() {
    ferz(&["show", "2001", "--format", "dimacs"]).refused("the limit is 2000");
    ferz(&["show", "400", "--format", "dimacs"]).refused("the number of clauses");
    ferz(&["show", "2e6", "--format", "minizinc"]).refused("the limit is 1000000");
    ferz(&["show", "{\"n\": 4}\n{\"n\": 5}", "--format", "dimacs"]).refused("one at a time");
    ferz(&["list", "--format", "dimacs"]).refused("possible values");
}

#[test]
fn a_batch_goes_to_a_folder_a_file_for_each_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, batch) =
        (folder.path().join("new"), "{\"n\": 4}\n{\"n\": 5, \"queens\": [[0, 1]]}\n");
    let words = ["show", "-", "--format", "dimacs", "--folder", folder.to_str().unwrap()];
    let paths = ferz_reading(&words, batch).success();
    assert_eq!(paths.lines().count(), 2);
    for (path, puzzle) in paths.lines().zip(batch.lines()) {
        let alone = ferz(&["show", puzzle, "--format", "dimacs"]).success();
        assert_eq!(std::fs::read_to_string(path).unwrap(), alone);
    }
    ferz_reading(&words, batch).refused("already holds");
}
