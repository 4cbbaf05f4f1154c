//! The colours of every picture.

pub const LIGHT: &str = "#f0dfc0";
pub const DARK: &str = "#c39a6b";
pub const PAPER: &str = "#fbf7ef";
pub const INK: &str = "#26201c";
pub const GIVEN: &str = "#1d4f91";
pub const GREY: &str = "#6f6a66";
pub const BROWN: &str = "#6b4a2b";
pub const GOLD: &str = "#ffd95e";
pub const RED: &str = "#c8252c";
pub const PALE_RED: &str = "#f9dcd9";
pub const GREEN: &str = "#1e7040";
pub const PALE_GREEN: &str = "#d3ecd6";
