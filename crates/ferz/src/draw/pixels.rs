//! Paints a picture's shapes. The font is built in, so the pixels are the same on every machine.

use std::io;

use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};
use ttf_parser::{Face, OutlineBuilder};

use super::colour::{Colour, PAPER};
use super::picture::Picture;
use super::shape::Shape;
use crate::Result;

impl Picture {
    /// As a PNG file: 80 pixels to a board's square, or fewer where a side would pass 8,000.
    ///
    /// It needs the crate's feature `pixels`.
    pub fn png(&self) -> Result<Vec<u8>> {
        Ok(self.pixels(2.0, 8000).encode_png().map_err(io::Error::other)?)
    }

    /// At this scale, or at a smaller one that keeps both sides within `longest`.
    pub(super) fn pixels(&self, scale: f32, longest: u32) -> Pixmap {
        let scale = scale.min(longest as f32 / self.width.max(self.height) as f32);
        let [width, height] =
            [self.width, self.height].map(|it| (it as f32 * scale).round() as u32);
        let mut canvas = Pixmap::new(width.max(1), height.max(1)).expect("the sides are bounded");
        canvas.fill(solid(PAPER));
        let font = Face::parse(dejavu::sans::regular(), 0).expect("the built-in font is sound");
        let scale = Transform::from_scale(scale, scale);
        self.shapes.iter().for_each(|shape| draw(shape, scale, &font, &mut canvas));
        canvas
    }
}

fn draw(shape: &Shape, to_canvas: Transform, font: &Face, canvas: &mut Pixmap) {
    match *shape {
        Shape::Fill { ref outline, colour } => fill(path(outline), colour, to_canvas, canvas),
        Shape::Stroke { ref outline, colour, width } => {
            let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
            let stroke = Stroke { width: width as f32, line_cap, line_join, ..Stroke::default() };
            if let Some(path) = path(outline) {
                canvas.stroke_path(&path, &paint(colour), &stroke, to_canvas, None);
            }
        }
        Shape::Label { x, y, ref text, font_size, colour } => {
            let (glyphs, width) = glyphs(text, font);
            let scale = font_size as f32 / f32::from(font.units_per_em());
            // A font's y goes up.
            let placed = to_canvas.pre_translate(x as f32, y as f32).pre_scale(scale, -scale);
            fill(glyphs, colour, placed.pre_translate(-width / 2.0, 0.0), canvas);
        }
        Shape::Group { right, down, ref shapes, .. } => {
            let moved = to_canvas.pre_translate(right as f32, down as f32);
            shapes.iter().for_each(|shape| draw(shape, moved, font, canvas));
        }
        Shape::Scaled { factor, ref shapes } => {
            let scaled = to_canvas.pre_scale(factor as f32, factor as f32);
            shapes.iter().for_each(|shape| draw(shape, scaled, font, canvas));
        }
    }
}

fn fill(path: Option<Path>, colour: Colour, to_canvas: Transform, canvas: &mut Pixmap) {
    if let Some(path) = path {
        canvas.fill_path(&path, &paint(colour), FillRule::Winding, to_canvas, None);
    }
}

fn solid(colour: Colour) -> tiny_skia::Color {
    let [_, red, green, blue] = colour.0.to_be_bytes();
    tiny_skia::Color::from_rgba8(red, green, blue, u8::MAX)
}

fn paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(solid(colour));
    paint
}

/// From SVG path data. `None` if it is empty.
fn path(outline: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(outline).flatten() {
        match segment {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32);
            }
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish()
}

/// The outlines of a line of text, and its width, in the font's own units.
fn glyphs(text: &str, font: &Face) -> (Option<Path>, f32) {
    let mut pen = Pen { path: PathBuilder::new(), left: 0.0 };
    for glyph in text.chars().map(|it| font.glyph_index(it).unwrap_or_default()) {
        font.outline_glyph(glyph, &mut pen);
        pen.left += f32::from(font.glyph_hor_advance(glyph).unwrap_or(0));
    }
    (pen.path.finish(), pen.left)
}

/// Copies a glyph's outline to where the text has come.
struct Pen {
    path: PathBuilder,
    left: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + x1, y1, self.left + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.left + x1, y1, self.left + x2, y2, self.left + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
