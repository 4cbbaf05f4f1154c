//! Pieces of SVG. They use only what simple viewers draw well: no dashes, styles, ids or clipping.

/// These outlines, filled.
pub fn fill(path: impl IntoIterator<Item = String>, colour: &str) -> String {
    let path: String = path.into_iter().collect();
    if path.is_empty() {
        return path;
    }
    format!("<path d=\"{path}\" fill=\"{colour}\"/>\n")
}

/// These lines, with `more` attributes.
pub fn stroke(
    path: impl IntoIterator<Item = String>,
    colour: &str,
    width: f64,
    more: &str,
) -> String {
    let path: String = path.into_iter().collect();
    if path.is_empty() {
        return path;
    }
    format!(
        "<path d=\"{path}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width:.1}\" \
         stroke-linecap=\"round\"{more}/>\n"
    )
}

/// Text with its middle at this point. Whatever it holds stays text.
pub fn label(x: u32, y: u32, text: &str, font_size: u32, colour: &str) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    let text =
        text.replace(|it: char| it.is_control() || matches!(it, '\u{fffe}' | '\u{ffff}'), " ");
    let baseline = y + (font_size * 36 + 50) / 100;
    format!(
        "<text x=\"{x}\" y=\"{baseline}\" font-size=\"{font_size}\" fill=\"{colour}\">{text}</text>\n"
    )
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

/// These shapes, moved right and down.
pub fn moved(right: u32, down: u32, shapes: &str) -> String {
    format!("<g transform=\"translate({right} {down})\">\n{shapes}</g>\n")
}
