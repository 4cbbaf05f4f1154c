//! The shapes that pictures are made of, and their SVG.
//!
//! They use only what simple viewers draw well: no dashes, styles, ids or clipping. ImageMagick also
//! needs `stroke="none"` to be said, and draws nothing of an outline that has two moves in a row.

use std::fmt;

use super::colour::Colour;
use crate::Square;

/// An outline is SVG path data, and a class lets a page's style find the shape.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Fill {
        outline: String,
        colour: Colour,
    },
    /// A line with round ends and corners.
    Stroke {
        outline: String,
        colour: Colour,
        width: f64,
    },
    /// Text, with the middle of its baseline at this point.
    Label {
        x: u32,
        y: u32,
        text: String,
        font_size: u32,
        colour: Colour,
    },
    /// Shapes that are moved right and down.
    Group {
        right: u32,
        down: u32,
        class: &'static str,
        title: String,
        shapes: Vec<Shape>,
    },
    /// Shapes that are enlarged or shrunk, about the origin.
    Scaled {
        factor: f64,
        shapes: Vec<Shape>,
    },
}

pub fn fill(outlines: impl IntoIterator<Item = String>, colour: Colour) -> Shape {
    Shape::Fill { outline: outlines.into_iter().collect(), colour }
}

pub fn stroke(outlines: impl IntoIterator<Item = String>, colour: Colour, width: f64) -> Shape {
    Shape::Stroke { outline: outlines.into_iter().collect(), colour, width }
}

/// Text with its middle at this point.
pub fn label(x: u32, y: u32, text: impl ToString, font_size: u32, colour: Colour) -> Shape {
    let y = y + (font_size * 36 + 50) / 100;
    Shape::Label { x, y, text: text.to_string(), font_size, colour }
}

pub fn moved(right: u32, down: u32, shapes: impl IntoIterator<Item = Shape>) -> Shape {
    let shapes = shapes.into_iter().collect();
    Shape::Group { right, down, class: "", title: String::new(), shapes }
}

pub fn classed(class: &'static str, shapes: impl IntoIterator<Item = Shape>) -> Shape {
    let shapes = shapes.into_iter().collect();
    Shape::Group { right: 0, down: 0, class, title: String::new(), shapes }
}

/// The outline from the middle of one square to the middle of another, where each has this side.
pub fn segment(from: Square, to: Square, side: f64) -> String {
    let middle = |index: u32| ((f64::from(index) + 0.5) * side * 10.0).round() / 10.0;
    let [x, y, end_x, end_y] = [from.column, from.row, to.column, to.row].map(middle);
    format!("M{x} {y}L{end_x} {end_y}")
}

/// Enough room for this text in the usual sans-serif fonts.
pub fn text_width(text: &str, font_size: u32) -> u32 {
    let hundredths = text.chars().map(|it| match it {
        ' ' | ',' | '.' | ':' | 'i' | 'l' | 't' | 'r' | 'f' => 38,
        _ if it.len_utf8() > 2 => 100,
        _ => 65,
    });
    (hundredths.sum::<u32>() * font_size).div_ceil(100)
}

impl Shape {
    fn is_empty(&self) -> bool {
        match self {
            Self::Fill { outline, .. } | Self::Stroke { outline, .. } => outline.is_empty(),
            Self::Label { text, .. } => text.is_empty(),
            Self::Group { shapes, .. } | Self::Scaled { shapes, .. } => {
                shapes.iter().all(Self::is_empty)
            }
        }
    }
}

/// As SVG elements, a line each.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            _ if self.is_empty() => Ok(()),
            Self::Fill { outline, colour } => {
                writeln!(f, r#"<path d="{outline}" fill="{colour}"/>"#)
            }
            Self::Stroke { outline, colour, width } => writeln!(
                f,
                "<path d=\"{outline}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width:.1}\" \
                 stroke-linecap=\"round\" stroke-linejoin=\"round\"/>"
            ),
            Self::Label { x, y, text, font_size, colour } => writeln!(
                f,
                r#"<text x="{x}" y="{y}" font-size="{font_size}" fill="{colour}">{}</text>"#,
                escaped(text)
            ),
            Self::Group { right, down, class, title, shapes } => {
                write!(f, "<g")?;
                if !class.is_empty() {
                    write!(f, r#" class="{class}""#)?;
                }
                write!(f, r#" transform="translate({right} {down})">"#)?;
                if !title.is_empty() {
                    write!(f, "<title>{}</title>", escaped(title))?;
                }
                writeln!(f)?;
                shapes.iter().try_for_each(|shape| shape.fmt(f))?;
                writeln!(f, "</g>")
            }
            Self::Scaled { factor, shapes } => {
                writeln!(f, r#"<g transform="scale({factor:.4})">"#)?;
                shapes.iter().try_for_each(|shape| shape.fmt(f))?;
                writeln!(f, "</g>")
            }
        }
    }
}

/// Whatever it holds stays text. A character that XML forbids becomes a space.
pub fn escaped(text: &str) -> String {
    let is_forbidden = |it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(is_forbidden, " ")
}
