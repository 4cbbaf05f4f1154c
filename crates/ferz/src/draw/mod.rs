//! Pictures of a board, as text and as SVG.

pub(crate) mod colour;
mod drawing;
mod marks;
mod picture;
mod scatter;
pub(crate) mod shapes;
mod svg;
mod text;

#[cfg(test)]
mod tests;

pub use drawing::Drawing;
pub use marks::Marks;
pub use picture::Picture;
