//! Keeps the quarters that a unit has built, and cuts up those too crowded for its memory.

use super::quarter::Unbuilt;
use super::shape::Shape;
use crate::Stop;

/// A form of a quarter that takes memory to keep.
pub(super) trait Shelved {
    fn bytes(&self) -> usize;
}

/// How many shapes are remembered to be too crowded.
const REMEMBERED: usize = 1024;

/// The built quarters of one colour on one parity of columns.
pub(super) struct Shelf<T> {
    built: Vec<(Shape, T)>,
    crowded: Vec<Shape>,
    room: usize,
}

/// What is left of a shape: pieces that hold each of its other placements once.
pub(super) struct Pieces(Vec<Shape>);

impl Pieces {
    pub fn of(shape: Shape) -> Self {
        Self(vec![shape])
    }
}

impl<T: Shelved> Shelf<T> {
    /// A shelf that keeps this many bytes besides the quarter in use.
    pub fn new(room: usize) -> Self {
        Self { built: Vec::new(), crowded: Vec::new(), room }
    }

    /// The next piece, which is the whole shape where that fits.
    pub fn next(
        &mut self,
        pieces: &mut Pieces,
        mut build: impl FnMut(Shape) -> Result<T, Unbuilt>,
    ) -> Result<Option<&T>, Stop> {
        while let Some(shape) = pieces.0.pop() {
            if let Some(index) = self.built.iter().position(|(built, _)| *built == shape) {
                return Ok(Some(&self.built[index].1));
            }
            if !self.crowded.contains(&shape) {
                // A walk comes round to its shapes in turn, so the newest is the one needed last.
                while self.bytes() > self.room {
                    self.built.pop();
                }
                match build(shape) {
                    Ok(piece) => {
                        self.built.push((shape, piece));
                        return Ok(self.built.last().map(|(_, piece)| piece));
                    }
                    Err(Unbuilt::Stopped(stop)) => return Err(stop),
                    Err(Unbuilt::Crowded) if self.crowded.len() < REMEMBERED => {
                        self.crowded.push(shape)
                    }
                    Err(Unbuilt::Crowded) => {}
                }
            }
            pieces.0.extend(shape.halves().expect("the least memory has room for one placement"));
        }
        Ok(None)
    }

    pub fn bytes(&self) -> usize {
        self.built.iter().map(|(_, piece)| size_of::<(Shape, T)>() + piece.bytes()).sum()
    }
}
