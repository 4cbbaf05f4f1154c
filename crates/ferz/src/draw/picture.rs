//! A finished picture, and sheets of them.

use super::colour::{GREY, INK, PAPER};
use super::shape::{Shape, escaped, label, moved, text_width};
use crate::{Error, Result};

const MOST_ON_A_SHEET: usize = 1000;
/// The most pixels that a picture asks for along its shorter side.
const MOST_SHOWN: u32 = 1200;
const CAPTION_FONT: u32 = 14;
const CAPTION_LINE: u32 = 19;
const CAPTION_LINES: usize = 3;
const CAPTION_WIDTH: u32 = 376;

/// A picture of a [board](crate::Drawing::picture), of a [tree](crate::SearchTree::picture) or of
/// [several others](Self::sheet), ready to be saved.
///
/// ```
/// use ferz::{Drawing, Picture, Placement, Puzzle};
///
/// let boards = ferz::solutions(&Puzzle::new(6)?)?.map(|it| Placement::from(&it));
/// let sheet = Picture::sheet(boards.map(|it| Ok(Drawing::new(&it).picture())))?;
/// assert_eq!(sheet.svg().matches("class=\"queen\"").count(), 4 * 6);
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub(super) width: u32,
    pub(crate) height: u32,
    title: String,
    /// Each covers those before it.
    pub(super) shapes: Vec<Shape>,
}

impl Picture {
    pub(crate) fn new(width: u32, height: u32, title: String, shapes: Vec<Shape>) -> Self {
        Self { width, height, title, shapes }
    }

    /// Up to 1,000 pictures in rows, numbered from 1. A single picture is left as it is.
    ///
    /// It stops at the first error, and reads no further than one past the limit.
    pub fn sheet(pictures: impl IntoIterator<Item = Result<Self>>) -> Result<Self> {
        let pictures = pictures.into_iter().take(MOST_ON_A_SHEET + 1);
        let mut pictures = pictures.collect::<Result<Vec<_>>>()?;
        let count = pictures.len() as u32;
        if pictures.len() > MOST_ON_A_SHEET {
            let reason = format!("a sheet holds at most {MOST_ON_A_SHEET} boards; give it fewer");
            return Err(Error::invalid(reason));
        }
        if count <= 1 {
            return pictures.pop().ok_or_else(|| Error::invalid("there is no board to draw"));
        }
        let width = pictures.iter().map(|it| it.width).max().unwrap_or(0);
        let height = pictures.iter().map(|it| it.height).max().unwrap_or(0);
        // A little wider than high, as a slide is: twelve go four by three.
        let across = count.div_ceil(count.isqrt());
        let font = (width / 20).max(CAPTION_FONT);
        let cell = |(index, picture): (u32, Self)| {
            let left = index % across * width + (width - picture.width) / 2;
            let top = index / across * (height + font);
            let number = label(picture.width / 2, font, index + 1, font, GREY);
            moved(left, top, [number, moved(0, font, picture.shapes)])
        };
        let shapes = (0..).zip(pictures).map(cell).collect();
        let title = format!("{count} boards");
        Ok(Self::new(across * width, count.div_ceil(across) * (height + font), title, shapes))
    }

    /// As an SVG document. It has no script and no ids, so a page may hold any number of them.
    pub fn svg(&self) -> String {
        let Self { width, height, title, shapes } = self;
        let title = escaped(title);
        let body: String = shapes.iter().map(Shape::to_string).collect();
        // A wide tree is to be scrolled, not shrunk, so it is the shorter side that is bounded.
        let scale = (f64::from(MOST_SHOWN) / f64::from(*width.min(height))).min(1.0);
        let [shown_width, shown_height] =
            [width, height].map(|&it| (f64::from(it) * scale).round());
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" \
             width=\"{shown_width}\" height=\"{shown_height}\" role=\"img\">\n\
             <title>{title}</title>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"{PAPER}\" stroke=\"none\"/>\n\
             <g stroke=\"none\" font-family=\"sans-serif\" text-anchor=\"middle\">\n{body}</g>\n</svg>\n"
        )
    }

    /// With another to its right.
    pub(crate) fn beside(self, other: Self) -> Self {
        let (width, height) = (self.width + other.width, self.height.max(other.height));
        let down = (height - self.height) / 2;
        let shapes = vec![moved(0, down, self.shapes), moved(self.width, 0, other.shapes)];
        Self { width, height, shapes, title: self.title }
    }

    /// The same picture, made this high.
    pub(crate) fn scaled_to(self, height: u32) -> Self {
        let shapes = vec![Shape::Scaled {
            factor: f64::from(height) / f64::from(self.height),
            shapes: self.shapes,
        }];
        Self { width: self.width * height / self.height, height, shapes, title: self.title }
    }

    /// With words beneath. They get the same room however few they are, so frames keep one size.
    pub(crate) fn captioned(self, caption: &str) -> Self {
        let width = self.width.max(CAPTION_WIDTH);
        let mut shapes = vec![moved((width - self.width) / 2, 0, self.shapes)];
        for (index, line) in (0..).zip(wrapped(caption, width - 2 * CAPTION_FONT)) {
            let y = self.height + index * CAPTION_LINE + CAPTION_LINE / 2;
            shapes.push(label(width / 2, y, line, CAPTION_FONT, INK));
        }
        let height = self.height + CAPTION_LINES as u32 * CAPTION_LINE + CAPTION_FONT / 2;
        Self { width, height, shapes, ..self }
    }
}

/// A caption's lines. What does not fit in them is cut.
fn wrapped(text: &str, width: u32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let is_full = lines.len() == CAPTION_LINES;
        match lines.last_mut() {
            Some(line) if text_width(&format!("{line} {word}"), CAPTION_FONT) <= width => {
                *line += &format!(" {word}");
            }
            Some(line) if is_full => {
                line.push('…');
                break;
            }
            _ => lines.push(word.into()),
        }
    }
    lines
}
