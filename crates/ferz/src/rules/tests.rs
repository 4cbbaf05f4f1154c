use proptest::prelude::*;

use super::Census;
use crate::board::Regions;
use crate::rank::{Unranked, unrank};
use crate::{Export, Pick, Placement, Puzzle, Rules, Run, Solution, Verdict, count, oracle};

const SIX: &str = "AAAABB/ACDABB/CCDDDB/CBBBBB/CEEBEF/CCEEEF";

fn bare(size: u32, rules: Rules) -> Puzzle {
    Puzzle::new(size).unwrap().with_rules(rules).unwrap()
}

/// Whether a board makes every clause of a puzzle's formula true.
fn is_model(puzzle: &Puzzle, board: &Placement) -> bool {
    let mut text = Vec::new();
    Export::Dimacs.write(puzzle, &mut text).unwrap();
    let queens = board.queens().iter().map(|it| (it.row * puzzle.size() + it.column + 1) as i32);
    let queens: Vec<_> = queens.collect();
    let text = String::from_utf8(text).unwrap();
    assert!(text.lines().nth(1).unwrap().ends_with(&format!(" {}", text.lines().count() - 2)));
    text.lines().skip(2).all(|clause| {
        let mut literals = clause.split(' ').map(|it| it.parse::<i32>().unwrap());
        literals.any(|it| it != 0 && queens.contains(&it.abs()) == (it > 0))
    })
}

proptest! {
    #![proptest_config(oracle::seeded(300))]

    #[test]
    fn every_question_gets_the_oracles_answer(puzzle in oracle::ruled_puzzles(), seed: u64) {
        let (all, run) = (oracle::solutions(&puzzle), Run::new().with_threads(1).unwrap());
        let total = all.len() as u128;
        prop_assert_eq!(&crate::solutions(&puzzle).unwrap().collect::<Vec<_>>(), &all);
        prop_assert_eq!(count(&puzzle).unwrap(), total);
        prop_assert_eq!(Census::new(&puzzle).counts(&run).unwrap().iter().sum::<u128>(), total);
        prop_assert_eq!(crate::count_squares(&puzzle, &run).unwrap().total(), total);
        let solve = |pick| crate::solve_with(&puzzle, pick, &run).unwrap();
        prop_assert_eq!(solve(Pick::First), all.first().cloned());
        for found in [solve(Pick::Any), solve(Pick::Random { seed })] {
            prop_assert!(found.map_or(all.is_empty(), |it| all.contains(&it)));
        }
        let drawn: Vec<_> = crate::sample(&puzzle, 3, seed, &run).unwrap().flatten().collect();
        prop_assert!(drawn.iter().all(|it| all.contains(it)) && drawn.is_empty() == all.is_empty());
        for solution in &drawn {
            let position = all.binary_search(solution).unwrap() as u128;
            prop_assert_eq!(crate::rank(&puzzle, solution, &run).unwrap(), Some(position));
            prop_assert_eq!(unrank(&puzzle, position, &run).unwrap(), Unranked::Solution(solution.clone()));
        }
        prop_assert_eq!(&puzzle.to_string().parse::<Puzzle>().unwrap(), &puzzle);
    }

    #[test]
    fn the_check_and_the_formula_accept_just_the_solutions(puzzle in oracle::ruled_puzzles()) {
        let all = oracle::solutions(&puzzle);
        let classic = crate::solutions(&Puzzle::new(puzzle.size()).unwrap()).unwrap();
        let boards: Vec<Solution> = classic.take(3).chain(all.iter().take(2).cloned()).collect();
        for board in boards {
            let verdict = crate::check_against(&board, &puzzle).unwrap().verdict;
            prop_assert_eq!(verdict == Verdict::Valid, all.contains(&board));
            prop_assert_eq!(is_model(&puzzle, &board), all.contains(&board));
        }
    }
}

#[test]
fn every_solution_has_one_number_to_be_drawn_by() {
    let (puzzle, run) = (bare(12, Rules::Superqueens), Run::new());
    let (census, numbers) = (Census::new(&puzzle), (0..156).collect::<Vec<_>>());
    let mut found = census.at(&numbers, &census.counts(&run).unwrap(), &run).unwrap();
    found.sort();
    assert_eq!(found, oracle::solutions(&puzzle));
}

#[test]
fn bare_boards_have_the_published_counts() {
    let counts = |rules| (10..=14).map(|it| count(bare(it, rules)).unwrap()).collect::<Vec<_>>();
    assert_eq!(counts(Rules::Toroidal), [0, 88, 0, 4524, 0]);
    assert_eq!(counts(Rules::Superqueens), [4, 44, 156, 1876, 5180]);
    assert_eq!(super::count(&bare(13, Rules::Superqueens), true, &Run::new()).unwrap(), 239);
}

#[test]
fn the_largest_boards_are_solved_and_larger_ones_refused() {
    for puzzle in [bare(61, Rules::Toroidal), bare(64, Rules::Superqueens)] {
        let solution = crate::solve(&puzzle).unwrap().unwrap();
        assert_eq!(crate::check_against(&solution, &puzzle).unwrap().verdict, Verdict::Valid);
    }
    assert_eq!(crate::solve(&bare(64, Rules::Toroidal)).unwrap(), None);
    assert!(Puzzle::new(65).unwrap().with_rules(Rules::Toroidal).is_err());
}

#[test]
fn the_classic_engines_refuse_other_rules() {
    let (puzzle, run) = (bare(7, Rules::Toroidal), Run::new());
    let errors = [
        crate::Plan::new(&puzzle).err(),
        crate::Trace::new(&puzzle, Default::default()).err(),
        crate::count_approximately(&puzzle, 0.1, 1, &run).err(),
        crate::sample_approximately(&puzzle, 1, 1, &run).err(),
    ];
    assert!(
        errors.iter().all(|it| it.as_ref().is_some_and(|it| it.to_string().contains("toroidal")))
    );
}

#[test]
fn every_form_of_regions_gives_the_same_board() {
    let rows: Vec<_> = SIX.split('/').collect();
    let numbers: Vec<Vec<_>> =
        rows.iter().map(|it| it.bytes().map(|it| it - b'@').collect()).collect();
    let spaced: Vec<_> =
        numbers.iter().map(|it| format!("{it:?}").replace(['[', ']', ','], "")).collect();
    let colour =
        |it: char| "🟥🟧🟨🟩🟦🟪".chars().nth((it as usize).wrapping_sub(65)).unwrap_or(it);
    let forms = [
        SIX.to_owned(),
        rows.join("\r\n"),
        rows.join("\n").chars().map(colour).collect(),
        spaced.join("\n"),
        spaced.join("\n").replace(' ', ","),
        format!("6 6 1\n{}", spaced.join("\n")),
        format!("{numbers:?}"),
        format!("{numbers:#?}").replace(",\n    ]", "]").replace(",\n]", "]"),
        format!("{rows:?}"),
        format!(r#"{{"regions": {rows:?}}}"#),
        format!(r#"{{"n": 6, "rules": "regions", "regions": {numbers:?}}}"#),
        "https://puzz.link/p?starbattle/6/6/1/2u9gn9c9jpmk".to_owned(),
    ];
    let shape = |it: &Regions| {
        Puzzle::new(6).unwrap().squares().map(|square| it.of(square)).collect::<Vec<_>>()
    };
    for form in forms {
        let puzzle: Puzzle = form.parse().expect(&form);
        assert_eq!(
            shape(puzzle.regions().expect(&form)),
            shape(&Regions::from_rows(&rows).unwrap()),
            "{form}"
        );
    }
}

#[test]
fn a_faulty_region_puzzle_is_refused_by_its_cause() {
    for (text, cause) in [
        (&*SIX.replace('F', "E"), "needs 6 regions, and this has 5"),
        ("https://puzz.link/p?starbattle/6/6/2/2u9gn9c9jpmk", "2 stars"),
        ("https://puzz.link/p?starbattle/6/6/1/2u9gn9c9jpm", "12 digits"),
        ("https://puzz.link/p?starbattle/5/6/1/2u9gn9c9jpmk", "must be square"),
        (r#"{"n": 2, "rules": "toroidal", "regions": ["AA", "BB"]}"#, "both regions and toroidal"),
        (r#"{"n": 6, "rules": "regions"}"#, "has regions"),
    ] {
        let error = text.parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
