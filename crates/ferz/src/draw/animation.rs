//! Pictures of one size as a GIF. Each frame holds only the pixels that differ from the last.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use tiny_skia::Pixmap;

use super::picture::Picture;
use crate::Result;

type Pixel = [u8; 4];

/// The place in a frame's palette that lets the frame before show through.
const UNCHANGED: u8 = 0;

/// An animation that repeats for ever.
pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    shown: Pixmap,
}

impl Animation {
    /// It starts with this picture, for this many hundredths of a second.
    pub fn new(first: &Picture, delay: u16) -> Result<Self> {
        let mut shown = pixels(first);
        shown.fill(tiny_skia::Color::TRANSPARENT);
        let (width, height) = (shown.width() as u16, shown.height() as u16);
        let mut encoder = Encoder::new(Vec::new(), width, height, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        let mut animation = Self { encoder, shown };
        animation.add(first, delay)?;
        Ok(animation)
    }

    pub fn add(&mut self, picture: &Picture, delay: u16) -> Result<()> {
        let next = pixels(picture);
        let (old, new) = (self.shown.data().as_chunks().0, next.data().as_chunks().0);
        let changes = || old.iter().zip(new).map(|(old, &new)| (*old != new).then_some(new));
        let (palette, places) = palette(changes().flatten());
        let frame = Frame {
            width: next.width() as u16,
            height: next.height() as u16,
            delay,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some(palette),
            buffer: changes().map(|it| it.map_or(UNCHANGED, |pixel| places[&pixel])).collect(),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).map_err(io::Error::other)?;
        self.shown = next;
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        Ok(self.encoder.into_inner().map_err(io::Error::other)?)
    }
}

fn pixels(picture: &Picture) -> Pixmap {
    picture.pixels(1.5, 1200)
}

/// A palette of the 255 commonest colours, and the nearest place in it for every colour.
///
/// A general quantiser would shift the flat colours a little, and each change would leave a patch.
fn palette(pixels: impl Iterator<Item = Pixel>) -> (Vec<u8>, BTreeMap<Pixel, u8>) {
    let mut counts = BTreeMap::<Pixel, u32>::new();
    pixels.for_each(|pixel| *counts.entry(pixel).or_default() += 1);
    let mut commonest: Vec<_> = counts.keys().copied().collect();
    commonest.sort_by_key(|colour| Reverse(counts[colour]));
    commonest.truncate(255);
    let nearest = |colour: Pixel| {
        let distance =
            |to: &Pixel| (0..3).map(|it| u32::from(colour[it].abs_diff(to[it]))).sum::<u32>();
        let places = commonest.iter().zip(1..=u8::MAX);
        (colour, places.min_by_key(|it| distance(it.0)).map_or(UNCHANGED, |it| it.1))
    };
    let places = counts.into_keys().map(nearest).collect();
    let colours = commonest.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]);
    ([0; 3].into_iter().chain(colours).collect(), places)
}
