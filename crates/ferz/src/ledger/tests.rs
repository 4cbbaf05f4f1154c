use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use proptest::prelude::*;
use tempfile::TempDir;

use super::record::Record;
use super::{Ledger, LedgerWarning, Records};
use crate::plan::{Cut, Description};
use crate::{Counter, Plan, Puzzle, Result, Run, Shard, Square, Verification, oracle};

const SECOND: Duration = Duration::from_secs(1);

/// A place for a ledger, in a folder that goes when this does.
struct Scratch {
    path: PathBuf,
    _folder: TempDir,
}

impl Scratch {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { path: folder.path().join("count.ledger"), _folder: folder }
    }

    fn holding(bytes: impl AsRef<[u8]>) -> Self {
        let scratch = Self::new();
        fs::write(&scratch.path, bytes).unwrap();
        scratch
    }

    fn filled(plan: &Plan, shard: Shard) -> Self {
        let scratch = Self::new();
        scratch.fill(plan, shard);
        scratch
    }

    fn fill(&self, plan: &Plan, shard: Shard) -> Option<u128> {
        let mut ledger = Ledger::open(&self.path, plan).unwrap();
        let run = Run::new().with_threads(1).unwrap();
        Counter::new(plan.clone()).fill(&mut ledger, shard, &run).unwrap();
        ledger.records().total().unwrap()
    }

    fn text(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }

    fn read(&self) -> Records {
        Records::read(&[&self.path]).unwrap()
    }
}

/// A plan with a unit for each square of the top row.
fn plan(size: u32) -> Plan {
    Plan::by_cut(&Puzzle::new(size).unwrap(), false, Cut::Search { depth: 1 }).unwrap()
}

fn shard(text: &str) -> Shard {
    text.parse().unwrap()
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T>, reason: &str) {
    let message = result.unwrap_err().to_string();
    assert!(message.contains(reason), "{message}");
}

/// A header with one field changed, and the checksum to match.
fn resealed(plan: &Plan, field: &str, value: u64) -> String {
    let mut header: serde_json::Map<_, _> = serde_json::from_str(&plan.description()).unwrap();
    header.shift_remove("crc");
    header[field] = value.into();
    let crc = crc32fast::hash(serde_json::to_string(&header).unwrap().as_bytes());
    header.insert("crc".to_owned(), crc.into());
    serde_json::to_string(&header).unwrap() + "\n"
}

proptest! {
    #![proptest_config(oracle::seeded(60))]

    #[test]
    fn overlapping_shards_of_any_puzzle_merge_to_its_count(
        puzzle in oracle::puzzles(9),
        join in any::<bool>(),
        of in 1..5_u64,
    ) {
        let route = if join && puzzle.size() >= 2 { Cut::Join } else { Cut::Search { depth: 2 } };
        let plan = Plan::by_cut(&puzzle, false, route).unwrap();
        let shards = (0..of).map(|index| Shard::new(index, of).unwrap()).chain([shard("2/7")]);
        let parts: Vec<_> = shards.map(|shard| Scratch::filled(&plan, shard)).collect();
        let paths: Vec<_> = parts.iter().map(|part| &part.path).collect();
        let merged = Scratch::new();
        Ledger::merge(&Records::read(&paths).unwrap(), &merged.path).unwrap();
        let expected = oracle::solutions(&puzzle).len() as u128;
        prop_assert_eq!(merged.read().total().unwrap(), Some(expected));
        prop_assert_eq!(merged.text().lines().count() as u64, 1 + plan.units());
    }
}

#[test]
fn a_ledger_cut_at_any_byte_resumes_and_loses_only_the_torn_line() {
    let plan = plan(9);
    let whole = Scratch::filled(&plan, Shard::WHOLE).text();
    for length in 0..=whole.len() {
        let (cut, kept) =
            (Scratch::holding(&whole[..length]), whole[..length].matches('}').count());
        let done = Ledger::open(&cut.path, &plan).unwrap().records().units_done();
        assert_eq!(done, kept.saturating_sub(1) as u64, "cut at {length}");
        assert_eq!(cut.fill(&plan, Shard::WHOLE), Some(352), "cut at {length}");
        assert_eq!(cut.read().warnings, [], "cut at {length}");
        assert_eq!(cut.text().lines().count(), whole.lines().count(), "cut at {length}");
    }
}

#[test]
fn no_flipped_bit_changes_the_count() {
    let plan = plan(7);
    let whole = Scratch::filled(&plan, Shard::WHOLE).text().into_bytes();
    for (at, bit) in (0..whole.len() - 1).flat_map(|at| [0, 1, 3, 5, 7].map(|bit| (at, bit))) {
        let mut bytes = whole.clone();
        bytes[at] ^= 1 << bit;
        let flipped = Scratch::holding(&bytes);
        if at <= plan.description().len() {
            assert!(Ledger::open(&flipped.path, &plan).is_err(), "bit {bit} of byte {at}");
            assert_eq!(fs::read(&flipped.path).unwrap(), bytes);
        } else {
            assert_eq!(flipped.read().total().unwrap(), None, "bit {bit} of byte {at}");
            assert_eq!(flipped.read().warnings.len(), 1, "bit {bit} of byte {at}");
            assert_eq!(flipped.fill(&plan, Shard::WHOLE), Some(40), "bit {bit} of byte {at}");
        }
    }
}

#[test]
fn zeros_left_by_a_power_cut_are_redone() {
    let zeroed =
        Scratch::holding(Scratch::filled(&plan(10), shard("0/2")).text() + &"\0".repeat(4096));
    assert_eq!(zeroed.fill(&plan(10), Shard::WHOLE), Some(724));
    assert!(!zeroed.text().contains('\0'));
}

#[test]
fn a_record_of_another_count_is_damage() {
    let foreign = Scratch::filled(&plan(9), Shard::WHOLE).text();
    let mixed = Scratch::holding(plan(10).description() + &foreign[foreign.find('\n').unwrap()..]);
    let records = mixed.read();
    assert_eq!(records.units_done(), 0);
    let [LedgerWarning::Damaged(damage)] = &records.warnings[..] else { panic!("{records:?}") };
    assert_eq!((damage.first_line, damage.lines), (2, plan(9).units()));
}

#[test]
fn a_ledger_survives_editors_and_cat() {
    let [first, second] = ["0/2", "1/2"].map(|it| Scratch::filled(&plan(10), shard(it)).text());
    let edited = first.replace('\n', " \r\n\r\n").replace(',', ", ");
    let joined = Scratch::holding(format!("\u{FEFF}{edited}\u{FEFF}{}", second.trim_end()));
    assert_eq!((joined.read().total().unwrap(), joined.read().warnings), (Some(724), vec![]));
    let mixed = Scratch::holding(first + &plan(9).description());
    assert_refused(Records::read(&[&mixed.path]), "starts another ledger");
}

#[test]
fn a_ledger_in_utf_16_cut_at_any_byte_is_read_and_never_written() {
    let plan = plan(5);
    let whole = Scratch::filled(&plan, Shard::WHOLE);
    for encode in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<_> =
            format!("\u{FEFF}{}", whole.text()).encode_utf16().flat_map(encode).collect();
        for length in 1..=bytes.len() {
            let cut = Scratch::holding(&bytes[..length]);
            let total = Ledger::open(&cut.path, &plan).and_then(|mut ledger| {
                Counter::new(plan.clone()).fill(&mut ledger, Shard::WHOLE, &Run::new())?;
                ledger.records().total()
            });
            // All but the last line ending is enough, unless half of that is there.
            let is_whole = [0, 2].contains(&(bytes.len() - length));
            assert_eq!(total.ok(), is_whole.then_some(Some(10)), "cut at {length}");
            assert_eq!(Ledger::merge(&whole.read(), &cut.path).is_ok(), is_whole);
            assert_eq!(fs::read(&cut.path).unwrap(), &bytes[..length], "cut at {length}");
        }
        let (half, copy) = (Scratch::holding(&bytes[..bytes.len() - 41]), Scratch::new());
        assert_refused(Ledger::open(&half.path, &plan).unwrap().record(4, 2, SECOND), "not UTF-8");
        assert_eq!(Ledger::merge(&half.read(), &copy.path).unwrap().records().units_done(), 4);
        assert_eq!(copy.fill(&plan, Shard::WHOLE), Some(10));
    }
}

#[test]
fn a_torn_line_is_cut_by_its_own_bytes_after_a_byte_order_mark() {
    let sound = format!("\u{FEFF}{}", Scratch::filled(&plan(8), shard("0/2")).text());
    let torn = Scratch::holding([sound.as_bytes(), b"{\"un\xff\xfe\xff"].concat());
    drop(Ledger::open(&torn.path, &plan(8)).unwrap());
    assert_eq!(torn.text(), sound);
    assert_eq!(torn.fill(&plan(8), Shard::WHOLE), Some(92));
}

#[test]
fn a_file_that_ends_within_its_header_is_left_out_of_a_set() {
    let (whole, header) = (Scratch::filled(&plan(8), Shard::WHOLE), plan(8).description());
    for (length, zeros) in (0..header.len()).flat_map(|length| [(length, 0), (length, 99)]) {
        let cut = Scratch::holding(header[..length].to_owned() + &"\0".repeat(zeros));
        let records = Records::read(&[&cut.path, &whole.path]).unwrap();
        assert_eq!(records.total().unwrap(), Some(92));
        assert!(records.warnings().eq([LedgerWarning::Unstarted(cut.path.clone())]));
        assert_refused(Records::read(&[&cut.path]), "holds no units");
    }
    let other = Scratch::holding("{\"n\": 10");
    assert_refused(Records::read(&[&other.path, &whole.path]), "not a ledger");
}

#[test]
fn a_file_of_anything_else_is_refused_and_left_untouched() {
    let torn = |plan: Result<Plan>| plan.unwrap().description() + "\n{\"unit\":";
    let given = |column| Plan::new(&Puzzle::new(10)?.with_queens([Square::new(0, column)])?);
    for (text, reason) in [
        (torn(Ok(plan(9))), "the ledger of n = 9, not of n = 10"),
        (torn(Plan::unique(plan(10).puzzle())), "n = 10 (unique), not of n = 10"),
        (torn(given(1)), "n = 10 with 1 given queen, not of n = 10"),
        ("{\"ferz_ledger\":2}\n".to_owned(), "use a newer ferz"),
        (resealed(&plan(10), "plan", 2), "plan of units is version 2"),
        (resealed(&plan(10), "units", 1), "not the one this ferz makes"),
        (plan(10).description().replace(":10,", ":11,"), "header is damaged"),
        (plan(10).description().replace(":10,", ":1?,"), "header is damaged"),
        ("{\"n\": 10}".to_owned(), "not a ledger"),
        (torn(Ok(plan(10))).replace('\n', "\r"), "CR alone"),
        ("my thesis".to_owned(), "not a ledger"),
        (plan(9).description()[..40].to_owned(), "ends within its header"),
    ] {
        let other = Scratch::holding(&text);
        assert_refused(Ledger::open(&other.path, &plan(10)), reason);
        assert_eq!(other.text(), text);
    }
    let other = Scratch::holding(torn(given(1)));
    assert_refused(Ledger::open(&other.path, &given(2).unwrap()), "on other squares");
}

#[test]
fn a_description_of_another_plan_of_units_is_refused() {
    assert_refused(Plan::from_description(&resealed(&plan(10), "plan", 2)), "version 2");
    assert_refused(Plan::from_description(&resealed(&plan(10), "units", 1)), "not the one");
    assert_refused(Plan::from_description("10"), "not the description");
}

#[test]
fn a_header_that_names_an_endless_search_is_refused() {
    let wide = Puzzle::new(64).unwrap().with_blocks([Square::new(0, 0)]).unwrap();
    let plan = Plan::by_cut(&wide, false, Cut::Search { depth: 1 }).unwrap();
    assert_refused(Plan::from_description(&resealed(&plan, "depth", 64)), "the number of units");
}

#[test]
fn a_ledger_has_one_writer_at_a_time_and_any_readers() {
    let scratch = Scratch::new();
    let mut first = Ledger::open(&scratch.path, &plan(10)).unwrap();
    first.record(0, 5, SECOND).unwrap();
    assert_refused(Ledger::open(&scratch.path, &plan(10)), "in use");
    #[cfg(unix)]
    assert_eq!(scratch.read().units_done(), 1);
    drop(first);
    assert_eq!(Ledger::open(&scratch.path, &plan(10)).unwrap().records().units_done(), 1);
}

#[test]
fn resuming_keeps_the_route_that_the_ledger_started_with() {
    let by_join = Plan::new(plan(10).puzzle()).unwrap();
    let scratch = Scratch::filled(&plan(10), shard("0/2"));
    assert_eq!(scratch.fill(&by_join, Shard::WHOLE), Some(724));
    assert_eq!(scratch.read().plan().cut(), Cut::Search { depth: 1 });
    let joined = Scratch::filled(&by_join, shard("0/2"));
    assert_refused(Records::read(&[&scratch.path, &joined.path]), "with route join");
    assert_refused(Ledger::merge(&scratch.read(), &joined.path), "with route join");
    let deeper = Plan::by_cut(by_join.puzzle(), false, Cut::Search { depth: 2 }).unwrap();
    let deeper = Scratch::filled(&deeper, shard("0/2"));
    assert_refused(Records::read(&[&scratch.path, &deeper.path]), "other units");
}

#[test]
fn resuming_works_out_only_what_is_missing_from_the_shard() {
    let (plan, run) = (plan(12), Run::new());
    let scratch = Scratch::filled(&plan, shard("0/4"));
    let mut ledger = Ledger::open(&scratch.path, &plan).unwrap();
    Counter::new(plan.clone()).fill(&mut ledger, shard("0/2"), &run).unwrap();
    let (progress, units) = (run.progress(), plan.units());
    assert_eq!(
        (progress.resumed, progress.done, progress.total),
        (units / 4, units / 2, Some(units / 2))
    );
    assert!(ledger.records().missing().flatten().eq(units / 2..units));
}

#[test]
fn a_counter_of_another_puzzle_fills_nothing() {
    let mut ledger = Ledger::in_memory(&plan(9));
    assert_refused(Counter::new(plan(8)).fill(&mut ledger, Shard::WHOLE, &Run::new()), "n = 9");
}

#[test]
fn a_repeat_counts_once_and_a_contradiction_is_refused() {
    let scratch = Scratch::new();
    let mut ledger = Ledger::open(&scratch.path, &plan(10)).unwrap();
    ledger.record(1, 5, SECOND).unwrap();
    ledger.record(1, 5, 2 * SECOND).unwrap();
    assert_refused(ledger.record(1, 6, SECOND), "unit 1 is 6 here and 5 in");
    assert_refused(ledger.record(plan(10).units(), 6, SECOND), "no unit");
    assert_eq!(ledger.records().time_spent(), SECOND);
    assert_eq!(ledger.records().time_left(), Some(SECOND * (plan(10).units() as u32 - 1)));
    drop(ledger);
    assert_eq!(scratch.text().lines().count(), 2);
}

#[test]
fn ledgers_that_disagree_are_not_merged() {
    let (right, wrong) = (Scratch::filled(&plan(10), Shard::WHOLE), Scratch::new());
    Ledger::open(&wrong.path, &plan(10)).unwrap().record(3, 999, SECOND).unwrap();
    assert_refused(Records::read(&[&right.path, &wrong.path]), "line 2: records disagree: unit 3");
    let before = wrong.text();
    assert_refused(Ledger::merge(&right.read(), &wrong.path), "records disagree: unit 3");
    assert_eq!(wrong.text(), before);
}

#[test]
fn totals_past_64_bits_are_exact() {
    let (scratch, merged, value) = (Scratch::new(), Scratch::new(), (1 << 64) + 1);
    let mut ledger = Ledger::open(&scratch.path, &plan(10)).unwrap();
    (0..plan(10).units()).for_each(|unit| ledger.record(unit, value, SECOND).unwrap());
    drop(ledger);
    Ledger::merge(&scratch.read(), &merged.path).unwrap();
    assert_eq!(merged.fill(&plan(10), Shard::WHOLE), Some(value * u128::from(plan(10).units())));
}

#[test]
fn values_that_cannot_be_right_give_no_total() {
    let header = Description::new(&plan(10));
    let huge = |unit| Record { unit, value: u128::MAX, micros: u64::MAX }.text(&header);
    let scratch = Scratch::holding([header.text(), huge(0), huge(1)].join("\n"));
    assert_refused(Records::read(&[&scratch.path]), "pass 2^128");

    let unique = Plan::unique(plan(10).puzzle()).unwrap();
    let mut ledger = Ledger::in_memory(&unique);
    (0..unique.units()).for_each(|unit| ledger.record(unit, (unit == 0).into(), SECOND).unwrap());
    assert_refused(ledger.records().total(), "remainder");
}

#[test]
fn shards_take_every_unit_once() {
    let plan = plan(12);
    for of in [1, 2, 7, 16, 1000] {
        let units = (0..of).flat_map(|index| Shard::new(index, of).unwrap().units(&plan));
        assert!(units.eq(0..plan.units()), "{of} shards");
    }
    assert_eq!(Shard::new(u64::MAX - 1, u64::MAX).unwrap().units(&plan).end, plan.units());
}

#[test]
fn verifying_every_unit_finds_the_wrong_record_and_no_other() {
    let puzzle = Puzzle::new(13).unwrap();
    for plan in [Plan::new(&puzzle).unwrap(), Plan::unique(&puzzle).unwrap(), plan(9)] {
        let (counter, mut ledger) = (Counter::new(plan.clone()), Ledger::in_memory(&plan));
        let right = counter.unit(2, &Run::new()).unwrap();
        ledger.record(2, right + 8, SECOND).unwrap();
        counter.fill(&mut ledger, Shard::WHOLE, &Run::new()).unwrap();
        let verification = Verification::new(ledger.records(), u64::MAX, 0).unwrap();
        let found = verification.mismatches(&Run::new()).unwrap();
        let found: Vec<_> = found.iter().map(|it| (it.unit, it.recorded, it.recomputed)).collect();
        assert_eq!(found, [(2, right + 8, right)]);
    }
}

#[test]
fn a_seed_fixes_the_sample_and_any_recorded_unit_may_be_drawn() {
    let records = Scratch::filled(&plan(10), shard("1/2")).read();
    let drawn = |seed| Verification::new(&records, 2, seed).unwrap().units().collect::<Vec<_>>();
    assert!((0..50).all(|seed| drawn(seed) == drawn(seed) && drawn(seed).len() == 2));
    assert!((0..50).flat_map(drawn).collect::<BTreeSet<_>>().into_iter().eq(5..10));
}
