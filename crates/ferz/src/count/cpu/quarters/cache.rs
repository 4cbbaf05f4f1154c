//! Keeps the quarters that a unit has built, and cuts up those too large for its memory.
//!
//! A walk meets each shape many times, so most steps build nothing. A shape that does not fit is
//! cut into *pieces* by the column of one queen. Each placement is in one piece, so their tables
//! add up.

use super::builder::Unbuilt;
use super::shape::Shape;
use crate::Stop;

/// A form of a quarter that takes memory to keep.
pub(crate) trait Cached {
    fn bytes(&self) -> usize;
}

/// How many shapes are remembered to be too large.
const REMEMBERED: usize = 1024;

/// The built quarters of one colour on one parity of columns.
pub(crate) struct Cache<T> {
    built: Vec<(Shape, T)>,
    too_large: Vec<Shape>,
    max_bytes: usize,
}

/// What is left of a shape: pieces that hold each of its other placements once.
pub(crate) struct Pieces(Vec<Shape>);

impl Pieces {
    pub fn of(shape: Shape) -> Self {
        Self(vec![shape])
    }
}

impl<T: Cached> Cache<T> {
    /// A cache that keeps this many bytes besides the quarter in use.
    pub fn new(max_bytes: usize) -> Self {
        Self { built: Vec::new(), too_large: Vec::new(), max_bytes }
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
            if !self.too_large.contains(&shape) {
                // A walk comes round to its shapes in turn, so the newest is the one needed last.
                while self.bytes() > self.max_bytes {
                    self.built.pop();
                }
                match build(shape) {
                    Ok(piece) => {
                        self.built.push((shape, piece));
                        return Ok(self.built.last().map(|(_, piece)| piece));
                    }
                    Err(Unbuilt::Stopped(stop)) => return Err(stop),
                    Err(Unbuilt::TooLarge) if self.too_large.len() < REMEMBERED => {
                        self.too_large.push(shape)
                    }
                    Err(Unbuilt::TooLarge) => {}
                }
            }
            pieces
                .0
                .extend(shape.cut_in_two().expect("the least memory has room for one placement"));
        }
        Ok(None)
    }

    pub fn bytes(&self) -> usize {
        self.built.iter().map(|(_, piece)| size_of::<(Shape, T)>() + piece.bytes()).sum()
    }
}
