//! Tells the words that people put around boards from boards that are broken.

use super::fen::starts_fen;
use super::list::{NULLS, is_list, words};
use super::row::is_square;
use super::squares::starts_with_square;

/// Whether this line is words. A line that looks more like a board is no title, however broken.
pub(super) fn is_title(line: &str) -> bool {
    let words = || words(line);
    let prose = words().filter(|word| is_prose(word)).count();
    let board = words().filter(|word| is_board_like(word)).count();
    let starts_as_board = words().next().is_some_and(is_board_like);
    let has_list = line.split(['[', '(', '{']).skip(1).any(|inside| {
        let inside = inside.split([']', ')', '}']).next().unwrap_or(inside);
        is_list(inside) && inside.contains(',')
    });
    let mut run = 0;
    let has_run = words().any(|word| {
        run = if is_board_like(word) { run + 1 } else { 0 };
        run == 4
    });
    let is_broken_board = has_list || has_run || (starts_as_board && board > prose);
    prose > 0 && !is_broken_board
}

fn is_prose(word: &str) -> bool {
    let letters = word.chars().filter(|&it| it.is_alphabetic() && !"QqXxOo".contains(it)).count();
    letters >= 2 && !is_board_like(word)
}

fn is_board_like(word: &str) -> bool {
    let is_mark = |&it: &char| it.is_ascii_digit() || is_square(it) || "/[]".contains(it);
    let is_ornament = word.len() > 1 && word.chars().all(|it| "-=*#_".contains(it));
    (2 * word.chars().filter(is_mark).count() >= word.chars().count() && !is_ornament)
        || starts_with_square(word)
        || NULLS.iter().any(|null| word.eq_ignore_ascii_case(null))
        || is_failed_number(word)
}

/// What a spreadsheet or a data frame leaves where a number should be: neither title nor comment.
pub(super) fn is_failed_number(word: &str) -> bool {
    let failures = "nan na n/a inf infinity #n/a #div/0! #name? #null! #num! #ref! #value!";
    failures.split(' ').any(|failure| word.eq_ignore_ascii_case(failure))
}

/// The length of a label such as `Solution 3: ` or `q = ` before a board on the same line.
pub(super) fn label_length(line: &str) -> Option<usize> {
    let is_board = |rest: &str| {
        rest.starts_with(['[', '(']) && !is_title(rest)
            || rest.to_ascii_lowercase().starts_with("array")
            || starts_fen(rest)
            || words(rest).take(4).filter(|it| is_list(it) || starts_with_square(it)).count() == 4
    };
    let (label, rest) = line.split_once([':', '='])?;
    let rest = rest.trim_start();
    let is_label = !label.contains(['[', '(', '{', '%', '$']) && words(label).count() <= 4;
    (is_label && is_board(rest)).then_some(line.len() - rest.len())
}
