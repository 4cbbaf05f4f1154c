//! Any bytes as a ledger: reading and resuming agree, and a refused file is left as it was.
//!
//! Seed its corpus with the files in `crates/ferz-cli/tests/ledgers`.
#![no_main]

use std::fs;
use std::time::Duration;

use ferz::{Ledger, Plan, Puzzle, Records};
use serde_json::{Map, Value};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(bytes);
    if let Some(bytes) = with_sound_checksums(bytes) {
        check(&bytes);
    }
});

fn check(bytes: &[u8]) {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    let Ok(read) = Records::read(&[&file]) else {
        let plan = Plan::new(&Puzzle::new(4).unwrap()).unwrap();
        let opened = Ledger::open(&file, &plan);
        assert_eq!(opened.is_ok(), plan.description().as_bytes().starts_with(bytes));
        assert!(opened.is_ok() || fs::read(&file).unwrap() == bytes);
        return;
    };
    let missing = read.missing().flatten().count() as u64;
    assert_eq!(read.units_done() + missing, read.plan().units());
    assert_eq!(matches!(read.total(), Ok(None)), missing > 0);
    assert!(read.time_left().is_none_or(|left| missing > 0 || left.is_zero()));

    let mut ledger = Ledger::open(&file, read.plan()).unwrap();
    // A ledger that was saved as UTF-16 is read, but never added to.
    if bytes[0] >= 0xFE {
        let next = read.missing().next();
        assert!(next.is_none_or(|units| ledger.record(units.start, 0, Duration::ZERO).is_err()));
        drop(ledger);
        return assert_eq!(fs::read(&file).unwrap(), bytes);
    }
    if let Some(units) = read.missing().next() {
        ledger.record(units.start, 0, Duration::ZERO).unwrap();
    }
    drop(ledger);
    let again = Records::read(&[&file]).unwrap();
    assert_eq!(again.units_done(), read.units_done() + missing.min(1));
    assert!(again.warnings().eq(read.warnings()));
}

/// Mutations alone would never get past a checksum.
fn with_sound_checksums(bytes: &[u8]) -> Option<Vec<u8>> {
    let parse = |line| serde_json::from_slice::<Map<String, Value>>(line).ok();
    let mut lines = bytes.split(|&byte| byte == b'\n');
    let mut header = parse(lines.next()?)?;
    header.shift_remove("crc");
    let seed = crc32fast::hash(&serde_json::to_vec(&header).unwrap());
    header.insert("crc".into(), seed.into());
    let seal = |line| {
        let mut record = parse(line)?;
        let (unit, micros) = (record.get("unit")?, record.get("micros")?);
        let mut crc = crc32fast::Hasher::new_with_initial(seed);
        crc.update(format!("{unit} {} {micros}", record.get("value")?.as_str()?).as_bytes());
        record.insert("crc".into(), crc.finalize().into());
        serde_json::to_vec(&record).ok()
    };
    let records = lines.map(|line| seal(line).unwrap_or_else(|| line.to_vec()));
    let lines: Vec<_> = serde_json::to_vec(&header).into_iter().chain(records).collect();
    Some(lines.join(&b'\n'))
}
