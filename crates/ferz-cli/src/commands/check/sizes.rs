//! Mentions a size that the user is unlikely to have meant, since such a board may well be valid.

use ferz::Board;

use crate::output::note;

#[derive(Default)]
pub struct Sizes {
    first: Option<u32>,
    has_spoken: bool,
}

impl Sizes {
    pub fn watch(&mut self, board: &Board) {
        let (size, line) = (board.placement.size(), board.line);
        let first = *self.first.get_or_insert(size);
        // `[]` and `0` are also how solvers say that they found nothing.
        if (size != first || size <= 1) && !std::mem::replace(&mut self.has_spoken, true) {
            let unlike =
                if size == first { String::new() } else { format!(", and the first {first}") };
            note(format_args!(
                "line {line}: this board has size {size}{unlike}; --size N refuses any other than N"
            ));
        }
    }
}
