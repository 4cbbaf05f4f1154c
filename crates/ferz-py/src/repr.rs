//! How long lists show themselves in `repr`.

/// A list as Python prints it, but with `...` for the middle of a very long one.
pub fn abridged<T>(items: &[T], show: impl Fn(&T) -> String) -> String {
    let join = |items: &[T]| items.iter().map(&show).collect::<Vec<_>>().join(", ");
    match items.len() {
        ..=1000 => format!("[{}]", join(items)),
        length => format!("[{}, ..., {}]", join(&items[..3]), join(&items[length - 3..])),
    }
}
