mod backtracking;
mod local;
mod lookahead;
mod tree;

use crate::{By, Event, Puzzle, Solution, Trace};

fn empty(size: u32, by: By) -> Trace {
    Trace::new(&Puzzle::new(size).unwrap(), by).unwrap()
}

fn solutions(trace: Trace) -> Vec<Solution> {
    trace
        .filter_map(|event| if let Event::Solution(it) = event { Some(it) } else { None })
        .collect()
}
