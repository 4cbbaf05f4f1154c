//! The colours of every picture.

use std::fmt;

/// Red, green and blue, as `0xrrggbb`. It prints as SVG and DOT write it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

pub const WHITE: Colour = Colour(0xffffff);
pub const LIGHT: Colour = Colour(0xf0dfc0);
pub const DARK: Colour = Colour(0xc39a6b);
pub const PAPER: Colour = Colour(0xfbf7ef);
pub const INK: Colour = Colour(0x26201c);
pub const GIVEN: Colour = Colour(0x1d4f91);
pub const BLUE: Colour = Colour(0x0b3a75);
pub const PALE_BLUE: Colour = Colour(0xc5dcf5);
pub const GREY: Colour = Colour(0x6f6a66);
pub const BROWN: Colour = Colour(0x6b4a2b);
pub const GOLD: Colour = Colour(0xffd95e);
pub const RED: Colour = Colour(0xc8252c);
pub const PALE_RED: Colour = Colour(0xf9dcd9);
pub const GREEN: Colour = Colour(0x1e7040);
pub const PALE_GREEN: Colour = Colour(0xd3ecd6);

impl Colour {
    /// This colour, so many parts in a `whole`, and the rest white.
    pub fn tint(self, parts: u32, whole: u32) -> Self {
        let mix = |channel: u8| (255 - (255 - u32::from(channel)) * parts / whole) as u8;
        let [_, red, green, blue] = self.0.to_be_bytes().map(mix);
        Self(u32::from_be_bytes([0, red, green, blue]))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}
