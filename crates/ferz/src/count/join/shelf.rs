//! Keeps the quarters that a unit has built, and cuts up those too crowded for its memory.

use std::rc::Rc;

use super::quarter::{Shape, Unbuilt};
use crate::Stop;

/// The built quarters of one colour on one parity of columns.
pub(super) struct Shelf<T> {
    /// Each with its size in bytes.
    built: Vec<(Shape, Rc<T>, usize)>,
    crowded: Vec<Shape>,
    room: usize,
}

impl<T> Shelf<T> {
    /// A shelf that keeps this many bytes besides the quarter in use.
    pub fn new(room: usize) -> Self {
        Self { built: Vec::new(), crowded: Vec::new(), room }
    }

    /// Hands `visit` pieces that hold each placement of `shape` once: one piece, if it fits.
    pub fn for_each_piece(
        &mut self,
        shape: Shape,
        build: &impl Fn(Shape) -> Result<(T, usize), Unbuilt>,
        visit: &mut impl FnMut(&T) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        if let Some((_, piece, _)) = self.built.iter().find(|(built, ..)| *built == shape) {
            return visit(piece);
        }
        if !self.crowded.contains(&shape) {
            // A walk comes round to its shapes in turn, so the newest is the one needed last.
            while self.built.iter().map(|&(.., bytes)| bytes).sum::<usize>() > self.room {
                self.built.pop();
            }
            match build(shape) {
                Ok((piece, bytes)) => {
                    let piece = Rc::new(piece);
                    self.built.push((shape, Rc::clone(&piece), bytes));
                    return visit(&piece);
                }
                Err(Unbuilt::Stopped(stop)) => return Err(stop),
                Err(Unbuilt::Crowded) if self.crowded.len() < 1024 => self.crowded.push(shape),
                Err(Unbuilt::Crowded) => {}
            }
        }
        let halves = shape.halves().expect("the least memory has room for one placement");
        halves.into_iter().try_for_each(|half| self.for_each_piece(half, build, visit))
    }
}
