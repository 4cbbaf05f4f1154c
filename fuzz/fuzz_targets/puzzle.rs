//! Any text gives the same puzzle or error however a pipe cuts it, and a small puzzle gets the
//! same answer from `solve`, `list` and, under the classic rules, `trace`.
//!
//! Seed its corpus with the files in `fuzz/seeds`.
#![no_main]

use std::io::Read;

use ferz::{By, Event, Puzzle, ReadOptions, Trace};

const LARGEST_SOLVED: u32 = 8;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let whole = Puzzle::parse(text);
    let (start, end) = text.split_at(text.len() / 2);
    let cut = Puzzle::read_from(start.chain(end), ReadOptions::default());
    assert_eq!(whole.as_ref().ok(), cut.as_ref().ok());
    if let Ok((puzzle, _)) = whole
        && puzzle.size() <= LARGEST_SOLVED
    {
        compare_answers(&puzzle);
    }
});

fn compare_answers(puzzle: &Puzzle) {
    let listed: Vec<_> = ferz::solutions(puzzle).unwrap().collect();
    let solved = ferz::solve(puzzle).unwrap();
    assert!(solved.map_or(listed.is_empty(), |solution| listed.contains(&solution)));
    if !puzzle.is_classic() {
        return;
    }
    let traced = Trace::new(puzzle, By::Rows).unwrap().filter_map(|event| match event {
        Event::Solution(solution) => Some(solution),
        _ => None,
    });
    assert_eq!(traced.collect::<Vec<_>>(), listed);
}
