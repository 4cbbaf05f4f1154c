//! Pictures of a board, as text and as shapes.
//!
//! A [`Drawing`] says what to show. `text` shows it in characters, and `board` as a [`Picture`],
//! which is a list of shapes that is written as SVG or painted in `pixels`.

#[cfg(feature = "pixels")]
pub(crate) mod animation;
mod board;
pub(crate) mod colour;
mod drawing;
#[cfg(feature = "pixels")]
mod file;
mod heat;
mod marks;
mod picture;
#[cfg(feature = "pixels")]
mod pixels;
mod regions;
mod scatter;
pub(crate) mod shape;
mod text;

#[cfg(test)]
mod tests;

pub use drawing::Drawing;
#[cfg(feature = "pixels")]
pub use file::replace_file;
pub use marks::Marks;
pub use picture::Picture;
