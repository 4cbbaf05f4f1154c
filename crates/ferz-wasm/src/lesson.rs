//! The trace, for the Watch view. Every call takes a bounded time, so the page can always stop it.

use ferz::{By, Event, Tally, Timeline, Trace};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::puzzle::{JsPuzzle, Pair, pairs};
use crate::tree::{Branch, Tree};
use crate::{Result, to_js};

/// The most steps in one call: some tens of milliseconds.
const SLICE: u32 = 100_000;

/// A trace that also keeps its tree, and the squares that its latest step passed over.
#[derive(Clone)]
struct Steps {
    trace: Trace,
    tells_squares: bool,
    taken: u64,
    rejected: Vec<[Pair; 2]>,
    tree: Tree,
}

impl Iterator for Steps {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let mut event = self.trace.next()?;
        self.rejected.clear();
        loop {
            if let Event::Attacked { square, by } = event {
                self.rejected.push([square.into(), by.into()]);
            }
            if self.tells_squares || !matches!(event, Event::Attacked { .. } | Event::Blocked(_)) {
                break;
            }
            event = self.trace.next()?;
        }
        self.taken += 1;
        self.tree.follow(&event, self.taken, self.trace.tally());
        Some(event)
    }
}

#[derive(Serialize)]
struct Frame<'a> {
    step: u64,
    length: Option<u64>,
    furthest: u64,
    event: Option<&'a Event>,
    sentence: Option<String>,
    placed: Vec<Pair>,
    rejected: &'a [[Pair; 2]],
    tally: Tally,
    tree: Vec<Branch>,
}

/// A search that can be wound forwards and back.
#[wasm_bindgen]
pub struct Lesson {
    timeline: Timeline<Steps>,
    furthest: u64,
}

#[wasm_bindgen]
impl Lesson {
    /// The search of this board. With `squares`, each square passed over is a step.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: JsPuzzle, by_rows: bool, squares: bool) -> Result<Self> {
        let by = if by_rows { By::Rows } else { By::Columns };
        let trace = Trace::new(&puzzle.checked()?, by)?.with_squares(true);
        let (rejected, tree) = Default::default();
        let steps = Steps { trace, tells_squares: squares, taken: 0, rejected, tree };
        let mut timeline = Timeline::new(steps);
        // A look ahead gives a short search its length, and a long one a stretch to drag along.
        timeline.seek(SLICE.into());
        Ok(Self { furthest: timeline.step(), timeline })
    }

    /// Goes towards this step. If it is far off, the frame falls short: call again.
    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn seek(&mut self, step: f64) -> Result<JsValue> {
        let step = step as u64;
        self.timeline.skip_towards(step);
        self.timeline.seek(step.min(self.timeline.step() + u64::from(SLICE)));
        self.frame()
    }

    /// From a step seen before, takes up to `steps` more, and stops at an event named `until`.
    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn run(&mut self, from: f64, steps: u32, until: &str) -> Result<JsValue> {
        self.timeline.seek((from as u64).min(self.furthest));
        for _ in 0..steps.min(SLICE) {
            if self.timeline.forward().is_none_or(|event| event.name() == until) {
                break;
            }
        }
        self.frame()
    }

    fn frame(&mut self) -> Result<JsValue> {
        self.furthest = self.furthest.max(self.timeline.step());
        let (Steps { trace, rejected, tree, .. }, event) =
            (self.timeline.state(), self.timeline.event());
        // A trace holds no queen at all when the given ones conflict.
        let given = trace.puzzle().queens().len();
        to_js(&Frame {
            step: self.timeline.step(),
            length: self.timeline.length(),
            furthest: self.furthest,
            event,
            sentence: event.map(|event| event.sentence(trace.puzzle().size())),
            placed: pairs(trace.queens().get(given..).unwrap_or_default()),
            rejected,
            tally: trace.tally(),
            tree: tree.branches(trace.tally()),
        })
    }
}
