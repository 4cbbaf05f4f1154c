//! Listing solutions. This may take any time, so only workers call it.

use std::collections::BTreeSet;

use ferz::list::{Listing, Request};
use ferz::{Placement, Solution, Symmetry, Unranked};
use wasm_bindgen::prelude::*;

use crate::puzzle::JsPuzzle;
use crate::{Result, one_thread, to_js};

/// The solutions of a board in lexicographic order, in groups of one or of a class.
#[wasm_bindgen]
pub struct Gallery {
    puzzle: ferz::Puzzle,
    request: Request,
    listing: Listing,
}

#[wasm_bindgen]
impl Gallery {
    /// With `unique`, a group is a class.
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: JsPuzzle, unique: bool) -> Result<Self> {
        let (puzzle, request) = (puzzle.checked()?, Request { unique, ..Request::default() });
        Ok(Self { listing: request.answer(&puzzle, &one_thread()?)?.listing, puzzle, request })
    }

    /// Goes on from just after this board.
    #[wasm_bindgen(js_name = resumeAfter)]
    pub fn resume_after(&mut self, board: JsPuzzle) -> Result<()> {
        let after = Some(Placement::from(&board.checked()?));
        let request = Request { after, ..self.request.clone() };
        self.listing = request.answer(&self.puzzle, &one_thread()?)?.listing;
        Ok(())
    }

    /// Passes over the first `groups`, and tells how many of them there were.
    pub fn skip(&mut self, groups: f64) -> Result<f64> {
        let request = Request { skip: Some(groups as u128), ..self.request.clone() };
        let answer = request.answer(&self.puzzle, &one_thread()?)?;
        self.listing = answer.listing;
        Ok(match answer.skipped_to {
            Some(Unranked::Solution(_)) => groups,
            Some(Unranked::PastEnd { count }) => count as f64,
            None => 0.0,
        })
    }

    /// The next group. At the end, an empty one.
    #[wasm_bindgen(js_name = nextGroup, unchecked_return_type = "Square[][]")]
    pub fn next_group(&mut self) -> Result<JsValue> {
        let symmetries: &[_] =
            if self.request.unique { &Symmetry::ALL } else { &[Symmetry::Identity] };
        let images = |it: Solution| symmetries.iter().map(move |&by| it.transformed(by));
        let next = self.listing.next().transpose()?;
        let group: BTreeSet<_> = next.into_iter().flat_map(images).collect();
        to_js(&group.iter().map(|it| it.queens().collect()).collect::<Vec<Vec<_>>>())
    }
}
