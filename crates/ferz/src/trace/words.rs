//! Numbers in sentences.

/// `no move`, `1 move`, `2 moves`.
pub(super) fn some(count: u64, noun: &str) -> String {
    match count {
        0 => format!("no {noun}"),
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}
