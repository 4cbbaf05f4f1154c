//! The trace, for the Watch view. Every call takes a bounded time, so the page can always stop it.

use ferz::trace::{Effort, Ending, Population, TreeWords};
use ferz::{Event, Square, Timeline};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::marks::Marks;
use crate::methods::JsSettings;
use crate::puzzle::JsPuzzle;
use crate::steps::Steps;
use crate::tree::Branch;
use crate::{Result, one_thread, to_js};

/// The most steps in one call: a fraction of a second.
const SLICE: u32 = 100_000;
/// The most points in the chart of a local search.
const MOST_POINTS: usize = 2000;

#[derive(Serialize)]
struct Frame<'a> {
    step: u64,
    length: Option<u64>,
    furthest: u64,
    twin: u64,
    event: Option<&'a Event>,
    sentence: Option<String>,
    placed: Vec<Square>,
    rejected: &'a [[Square; 2]],
    marks: Marks,
    effort: Effort,
    tree: Vec<Branch>,
    course: Vec<(u64, u64)>,
    population: Option<&'a Population>,
    solvable: Option<bool>,
}

/// A search that can be wound forwards and back.
#[wasm_bindgen]
pub struct Lesson {
    timeline: Timeline<Steps>,
    furthest: u64,
    /// For a local search, the attacking pairs after each step.
    course: Vec<u64>,
}

#[wasm_bindgen]
impl Lesson {
    /// The search of this board. With `squares`, each square passed over is a step.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: JsPuzzle, settings: JsSettings, squares: bool) -> Result<Self> {
        let trace = settings.trace(puzzle)?;
        let local = trace.method().is_local().then(|| trace.clone().take(SLICE as usize));
        let course = local.into_iter().flatten().map(|it| it.pairs().unwrap_or(0)).collect();
        let mut timeline = Timeline::new(Steps::new(trace, squares));
        // A look ahead gives a short search its length, and a long one a stretch to drag along.
        timeline.seek(SLICE.into());
        Ok(Self { furthest: timeline.step(), timeline, course })
    }

    /// Goes towards this step. If it is far off, the frame falls short: call again.
    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn seek(&mut self, step: f64) -> Result<JsValue> {
        let step = step as u64;
        self.timeline.skip_towards(step);
        self.timeline.seek(step.min(self.timeline.step() + u64::from(SLICE)));
        self.frame()
    }

    /// From a step seen before, takes up to `steps` more, and stops at an event named in `until`.
    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn run(&mut self, from: f64, steps: u32, until: Vec<String>) -> Result<JsValue> {
        self.timeline.seek((from as u64).min(self.furthest));
        for _ in 0..steps.min(SLICE) {
            if self.timeline.forward().is_none_or(|event| until.iter().any(|it| it == event.name()))
            {
                break;
            }
        }
        self.frame()
    }

    /// The search tree as far as a step seen before, as an SVG file. A local search has none.
    /// The words are its title, the name of its root, and the three lines of its key.
    #[wasm_bindgen(js_name = treeSvg)]
    pub fn tree_svg(&mut self, step: f64, words: Vec<String>) -> Option<String> {
        let [title, root, first, second, third] = &words[..] else { return None };
        let words = TreeWords { title, root, key: [first, second, third] };
        self.timeline.seek((step as u64).min(self.furthest));
        self.timeline.state().trees.as_ref().map(|(_, saved)| saved.picture_in(words).svg())
    }

    fn frame(&mut self) -> Result<JsValue> {
        let (step, event) = (self.timeline.step(), self.timeline.event());
        self.furthest = self.furthest.max(step);
        let steps @ Steps { trace, rejected, trees, .. } = self.timeline.state();
        let stride = self.course.len().div_ceil(MOST_POINTS).max(1);
        let earlier = (1..step).zip(self.course.iter().copied()).step_by(stride);
        let (effort, run) = (trace.effort(), one_thread()?);
        to_js(&Frame {
            step,
            length: self.timeline.length(),
            furthest: self.furthest,
            twin: steps.twin(),
            event,
            sentence: event.map(|event| event.sentence(trace.puzzle().size())),
            placed: trace.queens()[trace.puzzle().queens().len()..].to_vec(),
            rejected,
            marks: trace.scene(event).marks.into(),
            effort,
            tree: trees
                .as_ref()
                .map(|(shown, _)| shown.branches(trace.tally()))
                .unwrap_or_default(),
            course: earlier.chain(event.map(|it| (step, it.pairs().unwrap_or(0)))).collect(),
            population: trace.population(),
            solvable: (effort.ending == Ending::Stuck).then(|| trace.is_solvable(&run)).flatten(),
        })
    }
}
