//! Holds every plan, and some units' values, to those of the first release that had its route.
//!
//! The two tables were made by those releases' code. A failure here means that users' ledgers would
//! be refused, or would add up to a wrong answer: mend the code, never the table.

use std::hash::Hasher;
use std::ops::RangeBounds;

use siphasher::sip::SipHasher13;

use crate::plan::{Cut, Work};
use crate::{Counter, Diagonal, Plan, Puzzle, Run, Square};

/// A fingerprint holds this many units in full.
const UNITS_IN_FULL: u64 = 40;

/// The plan that a row of either table names.
fn plan(kind: &str, size: u32) -> Plan {
    let empty = Puzzle::new(size).unwrap();
    let masked = |queens| {
        let knights = (0..queens).map(|row| Square::new(row, 2 * row + 1));
        let puzzle = empty.clone().with_queens(knights).unwrap();
        let puzzle = puzzle.with_blocks([Square::new(size - 1, size / 2)]).unwrap();
        puzzle.with_diagonals([Diagonal::Rising(0)]).unwrap()
    };
    let plan = match kind {
        "empty" => Plan::by_cut(&empty, false, Cut::Join),
        "unique" => Plan::by_cut(&empty, true, Cut::Join),
        "fans" => Plan::by_cut(&empty, false, Cut::Fans),
        "unique-fans" => Plan::by_cut(&empty, true, Cut::Fans),
        "masked-fans" => Plan::by_cut(&masked(size / 6), false, Cut::Fans),
        "masked-join" => Plan::by_cut(&masked(size / 6), false, Cut::Join),
        "masked-search" => Plan::by_cut(&masked(size / 2), false, Cut::Search { depth: 2 }),
        // Shards that two releases began merge only if both choose the same route.
        "masked-chosen" => Plan::new(&masked(size / 9)),
        "crowded-chosen" => Plan::new(&masked(size / 3)),
        _ => panic!("no plan is called {kind}"),
    };
    plan.unwrap()
}

/// A table's rows for these sizes: a plan, a number, and what is expected of them.
fn rows(table: &str, sizes: impl RangeBounds<u32>) -> Vec<(&str, u32, u64, &str)> {
    let row = |line| match str::split_whitespace(line).collect::<Vec<_>>()[..] {
        [kind, size, number, last] => (kind, size.parse().unwrap(), number.parse().unwrap(), last),
        _ => panic!("{line}"),
    };
    let rows = table.lines().filter(|line| !line.starts_with('#')).map(row);
    let rows: Vec<_> = rows.filter(|row| sizes.contains(&row.1)).collect();
    assert!(rows.len() >= 10);
    rows
}

/// A hash of the plan's description, every tile of every bundle, and units from all over it.
fn fingerprint(plan: &Plan) -> String {
    let mut hasher = SipHasher13::new();
    hasher.write(plan.description().as_bytes());
    let mut add = |numbers: &[u64]| {
        numbers.iter().chain(&[u64::MAX]).for_each(|number| hasher.write(&number.to_le_bytes()));
    };
    for bundle in plan.bundles() {
        add(&bundle.as_flattened().iter().map(|&half| half.into()).collect::<Vec<_>>());
    }
    let sampled = plan.units().min(UNITS_IN_FULL);
    for unit in (0..sampled).map(|at| (at * plan.units() / sampled + at * at) % plan.units()) {
        match plan.work(unit).unwrap() {
            Work::Join { open, terms } => {
                open.iter().for_each(|&columns| add(&[columns.into()]));
                plan.symmetric_share(unit).iter().for_each(|it| add(&[it.index, it.of]));
                terms.steps.iter().for_each(|it| add(&[it.white_rows.into(), it.weight.into()]));
                for it in terms.columns.iter().flatten() {
                    add(&[it.white.into(), it.weight.into(), it.tied.into()]);
                }
            }
            Work::Search { prefix, .. } => {
                prefix.iter().for_each(|cell| add(&[cell.row as u64, cell.column as u64]));
            }
        }
    }
    format!("{:016x}", hasher.finish())
}

#[test]
fn every_plan_is_that_of_the_first_release() {
    for (kind, size, units, expected) in rows(include_str!("frozen/plans.txt"), ..) {
        let plan = plan(kind, size);
        assert_eq!((plan.units(), &*fingerprint(&plan)), (units, expected), "{kind} {size}");
    }
}

fn assert_values_are_kept(sizes: impl RangeBounds<u32>) {
    for (kind, size, unit, expected) in rows(include_str!("frozen/values.txt"), sizes) {
        let value = Counter::new(plan(kind, size)).unit(unit, &Run::new()).unwrap();
        assert_eq!(value.to_string(), expected, "{kind} {size}, unit {unit}");
    }
}

#[test]
fn units_up_to_21_have_the_values_of_the_first_release() {
    assert_values_are_kept(..=21);
}

#[test]
#[ignore = "slow"]
fn larger_units_have_the_values_of_the_first_release() {
    assert_values_are_kept(22..);
}

/// What some source takes from the crate, other than the board and errors.
fn foreign_imports(source: &str) -> Vec<&str> {
    let allowed =
        ["board", "error", "Diagonal", "Error", "Puzzle", "Result", "Square", "Stop", "Symmetry"];
    let paths = source.split("crate::").skip(1).flat_map(|after| match after.strip_prefix('{') {
        Some(list) => list.split(';').next().unwrap().split(',').collect(),
        None => vec![after],
    });
    let names = paths.filter_map(|path| path.trim().split(|it: char| !it.is_alphanumeric()).next());
    let foreign = names.filter(|name| !name.is_empty() && !allowed.contains(name));
    foreign.chain(source.matches("super::super")).collect()
}

#[test]
fn the_plan_imports_nothing_that_may_be_tuned() {
    let tuned =
        "use crate::{\n    Error, Kernel,\n};\nuse crate::simd::Simd; use super::super::run;";
    assert_eq!(foreign_imports(tuned), ["Kernel", "simd", "super::super"]);
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/plan")).unwrap();
    for path in files.map(|file| file.unwrap().path()) {
        assert_eq!(foreign_imports(&std::fs::read_to_string(&path).unwrap()), [""; 0], "{path:?}");
    }
}
