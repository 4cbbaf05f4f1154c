//! Numbers in sentences.

/// `no move`, `1 move`, `2 moves`.
pub(super) fn some(count: u64, noun: &str) -> String {
    match count {
        0 => format!("no {noun}"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {}", plural(noun)),
    }
}

pub(super) fn plural(noun: &str) -> String {
    match noun {
        "child" => "children".into(),
        "try" => "tries".into(),
        _ => format!("{noun}s"),
    }
}
