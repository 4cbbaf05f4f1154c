//! Lists that stand on one line.

use super::entries::Entry;
use super::find::{BROKEN, EMPTY, Find, HUGE, Key, List, Shape, TELLING, Weight};
use super::tables;
use crate::text::{Position, words};

/// The least number whose digits can spell a solution of size 4.
const SPELLED: u32 = 1000;

/// Reads a line that is only a list or pairs as Ferz writes them, with no entries to hold. Millions
/// of boards, or a board of millions, come this way.
pub fn plain(line: &str, number: u32) -> Option<Find> {
    let (line, at) = (line.trim_end_matches(' ').as_bytes(), Position::start_of(number));
    let (inner, depth, between) = match line {
        [b'[', b'[', inner @ .., b']', b']'] => (inner, 2, b"], ["),
        [b'[', b'(', inner @ .., b')', b']'] => (inner, 2, b"), ("),
        [b'[', inner @ .., b']'] => (inner, 1, b"], ["),
        _ => (line, 0, b"], ["),
    };
    let separator = *inner.iter().take(10).find(|it| !it.is_ascii_alphanumeric())?;
    if !matches!((separator, depth), (b',', _) | (b' ', 0 | 1)) {
        return None;
    }
    let entries = memchr::memchr_iter(separator, inner).count() + 1;
    let (mut values, mut index) = (Vec::with_capacity(entries), 0);
    let mut peak = (0, 0);
    loop {
        let (start, mut value) = (index, 0u32);
        while let Some(digit @ b'0'..=b'9') = inner.get(index) {
            (value, index) =
                (value.wrapping_mul(10).wrapping_add((digit - b'0').into()), index + 1);
        }
        // `0100 0001` are rows of a matrix.
        if index == start && depth < 2 && inner[start..].starts_with(b"null") {
            (value, index) = (EMPTY, index + "null".len());
        } else if !(1..10).contains(&(index - start)) || inner[start] == b'0' && index > start + 1 {
            return None;
        } else if value > peak.0 {
            peak = (value, start);
        }
        values.push(value);
        let rest = &inner[index..];
        index += match rest {
            [] => break,
            _ if depth == 2 && values.len() % 2 == 0 => rest.starts_with(between).then_some(4)?,
            [first, b' ', ..] if *first == separator => 2,
            [first, ..] if *first == separator => 1,
            _ => return None,
        };
    }
    if peak.0 >= SPELLED && values.len() < SPELLED as usize {
        return None;
    } else if depth == 2 {
        let (pairs, odd) = values.as_chunks();
        let is_board = odd.is_empty() && pairs.len() >= TELLING;
        return is_board.then(|| tables::nested_pairs(at, pairs.to_vec(), *between));
    }
    let gap = if separator == b',' { Key::of(b',') } else { Key::default() };
    let peak = Position { column: (depth + peak.1 + 1) as u32, ..at };
    let list = List { values, peak, is_apart: true, is_in_brackets: depth == 1, ..List::default() };
    let notation = notation((depth == 1).then_some(b'['), gap);
    (list.values.len() >= TELLING)
        .then(|| Find { notation, ..Find::new(at, Shape::List(list), Weight::Sure) })
}

/// The same for a list after a label such as `Solution 12: `.
pub fn labelled(line: &str, number: u32) -> Option<Find> {
    let colon = line.bytes().take(40).position(|it| it == b':')?;
    let word =
        line[..colon].trim_end_matches(|it: char| it.is_ascii_digit() || it == ' ' || it == '#');
    let is_label = word.len() > "size".len() && word.bytes().all(|it| it.is_ascii_alphabetic());
    let mut find = plain(line[colon + 1..].strip_prefix(' ').filter(|_| is_label)?, number)?;
    let Shape::List(list) = &mut find.shape else { return None };
    list.peak.column += colon as u32 + 2;
    find.at.column += colon as u32 + 2;
    Some(Find { wording: Key::of_wording(word), ..find })
}

/// A list that came as a value of its own, and in no text.
pub fn of_values(row: &[Option<u32>], line: u32) -> Find {
    let values = row.iter().map(|it| it.map_or(EMPTY, |it| it.min(HUGE))).collect();
    let column = (0..row.len()).rev().max_by_key(|&it| row[it]).unwrap_or(0) as u32 + 1;
    let list = List::apart(values, Position { line, column });
    let list = List { is_in_brackets: true, is_certain: true, ..list };
    Find::new(Position::start_of(line), Shape::List(list), Weight::Sure)
}

/// Brackets go by their kind alone, since a list of one has no gaps.
fn notation(opener: Option<u8>, gap: Key) -> Key {
    opener.map_or(gap, Key::of)
}

/// Parts a line's entries into runs with equal gaps. A short run has only a separator in them.
pub fn runs(mut entries: &[Entry]) -> Vec<&[Entry]> {
    let run = |entries: &[Entry]| {
        let Some(Entry { gap, .. }) = entries.get(1) else { return 1 };
        let length = 1 + entries[1..].iter().take_while(|it| it.gap.key == gap.key).count();
        let is_separator = !gap.has_letters && !gap.has_bracket && !gap.ends_label;
        // `2413 3142` are two lists, since one of that length could hold neither.
        let is_spelled = |it: &Entry| {
            it.end - it.start == entries[0].end - entries[0].start
                && (SPELLED..=HUGE).contains(&it.value)
        };
        let are_lists = length < SPELLED as usize && entries[..length].iter().all(is_spelled);
        if (length >= TELLING || is_separator) && !are_lists { length } else { 1 }
    };
    let mut runs = Vec::new();
    while !entries.is_empty() {
        let length = run(entries);
        // A label's number leaves the next entry to the longer run.
        let yields = length > 1 && length < TELLING && run(&entries[length - 1..]) > length;
        runs.extend(entries.split_off(..length - usize::from(yields)));
    }
    runs
}

/// Whether a line has no words around these runs, other than a label.
pub fn is_apart(line: &str, runs: &[&[Entry]]) -> bool {
    let label =
        line.rfind([':', '=']).filter(|&it| runs.iter().any(|run| run[0].start as usize > it));
    words(&line[label.unwrap_or(0)..]).all(|it| it == "and")
}

/// What a run of three entries or fewer is, should it be in no table.
pub fn short(line: &str, run: &[Entry], is_apart: bool) -> Option<Find> {
    let (before, after) =
        (&line[..run[0].start as usize], &line[run[run.len() - 1].end as usize..]);
    let before = before.trim_end_matches(' ');
    if let [only] = run
        && let Some(find) = digits(line, only)
    {
        return Some(find);
    }
    let is_between = |open, close| before.ends_with(open) && after.trim_start().starts_with(close);
    let shape = match *run {
        // `q[0]` and `[1] found` are no boards.
        [_] if is_between('[', ']') => {
            let name = &before[..before.len() - 1];
            let is_index = name.ends_with(|it: char| it.is_alphanumeric() || it == ']');
            let is_last = after.len() < 9 && !after.contains(char::is_alphanumeric);
            return (is_last && !is_index).then(|| of(line, run));
        }
        [only] => {
            let is_last = after.trim_start_matches([' ', '\t', ',', ';']).is_empty();
            (before.trim_start().is_empty() && is_last).then_some(Shape::Lone(only.value))?
        }
        [row, column] if before.ends_with("[[") || is_between('(', ')') => {
            Shape::Pairs(vec![[row.value, column.value]])
        }
        _ => return Some(of(line, run)),
    };
    Some(Find::new(run[0].at, shape, if is_apart { Weight::Near } else { Weight::Echo }))
}

/// `[]` is how programs say that they found nothing, and also the board of size 0.
pub fn empty(line: &str, number: u32) -> Option<Find> {
    let value = line.rsplit([':', '=']).next()?.trim();
    let (at, notation) = (Position::start_of(number), notation(Some(b'['), Key::default()));
    let list = List { peak: at, is_apart: true, is_in_brackets: true, ..List::default() };
    matches!(value, "[]" | "[[]]" | "[ ]")
        .then(|| Find { notation, ..Find::new(at, Shape::List(list), Weight::Near) })
}

/// The list that these entries of a line make.
pub fn of(line: &str, entries: &[Entry]) -> Find {
    // A fraction after a list is its time or its score.
    let is_fraction =
        |it: &Entry| it.value == BROKEN && line.as_bytes()[it.start as usize].is_ascii_digit();
    let has_score =
        entries.len() > TELLING && entries.last().is_some_and(is_fraction) && !line.ends_with(']');
    let entries = &entries[..entries.len() - usize::from(has_score)];
    let (first, last) = (entries[0], entries[entries.len() - 1]);
    let (before, after) = (&line[..first.start as usize], &line[last.end as usize..]);
    let before = &before[before.ceil_char_boundary(before.len().saturating_sub(100))..];
    let after = &after[..after.floor_char_boundary(100)];
    let is_padding = |it: char| " \t'\"|".contains(it);
    let opener =
        before.trim_end_matches(is_padding).bytes().last().filter(|it| b"[({<".contains(it));
    let is_closed = after
        .trim_start_matches(|it| is_padding(it) || ".,L".contains(it))
        .starts_with([']', ')', '}', '>']);
    let is_in_brackets = opener.is_some() && is_closed;
    let is_labelled = words(before.rsplit([':', '=']).next().unwrap_or(before)).next().is_none();
    let is_comma = |it: char| matches!(it, ',' | ';');
    let gap = entries.get(1).map(|it| it.gap).unwrap_or_default();
    let worst = |it: &&Entry| (it.value == BROKEN, it.value.wrapping_add(1).min(HUGE));
    let list = List {
        values: entries.iter().map(|it| it.value).collect(),
        peak: entries.iter().rev().max_by_key(worst).unwrap_or(&first).at,
        is_apart: is_labelled && words(after).next().is_none(),
        is_in_brackets,
        has_spare_comma: !is_in_brackets
            && is_comma(gap.last.into())
            && (before.trim().starts_with(is_comma) || after.trim_start().starts_with(is_comma)),
        ..List::default()
    };
    // `x 1 x 3 x 0 x 2` is less like a list than `f(1), f(3), f(0), f(2)`.
    let weight = if gap.has_letters && !gap.has_bracket { Weight::Near } else { Weight::Sure };
    let notation = notation(opener.filter(|_| is_in_brackets), gap.key);
    let wording = Key::of_wording(&line[..line.floor_char_boundary(first.start.min(200) as usize)]);
    Find { notation, wording, ..Find::new(first.at, Shape::List(list), weight) }
}

/// How much a list looks like a board, once any index is off it.
pub fn weight(list: &List) -> Weight {
    let (length, misfits) = (list.values.len(), list.misfits());
    let has_only_digits = list.values.iter().all(|&it| it < 10 || it == EMPTY);
    // `[2, 4, 1]` is one entry short, with the rest in their places.
    let is_cut = list.is_in_brackets && length == 3 && list.numbers().all(|it| it <= 4);
    match (misfits, length) {
        _ if list.is_certain => Weight::Sure,
        _ if !list.is_apart && list.numbers().next().is_none() => Weight::Echo,
        (0, TELLING..) => Weight::Sure,
        (_, TELLING..) if misfits <= 1 + length / 20 => Weight::Near,
        (0 | 1, 2..) if list.is_apart && has_only_digits || misfits == 1 && is_cut => Weight::Near,
        _ if list.is_apart || list.is_in_brackets && length >= TELLING => Weight::Faint,
        _ => Weight::Echo,
    }
}

/// The list that a number such as `2413` spells, with the weight that it has at most.
fn digits(line: &str, entry: &Entry) -> Option<Find> {
    let text = &line[entry.start as usize..entry.end as usize];
    let digit = |it: char| it.to_digit(10).filter(|&it| it as usize <= text.len() + 1);
    let digits = (TELLING..=10).contains(&text.len()).then(|| text.chars().map(digit))?;
    let values: Vec<_> = digits.collect::<Option<_>>()?;
    let mut find = of(line, std::slice::from_ref(entry));
    let Shape::List(list) = &mut find.shape else { return None };
    let is_whole = super::find::base_of_rows(values.iter().copied()).is_some();
    let is_bare = find.wording == Key::default();
    find.weight = match (list.is_apart, is_whole) {
        // Counters of fewer digits often spell a list.
        (true, true) if values.len() > 6 => Weight::Sure,
        (true, true) => Weight::Near,
        (true, false) if is_bare => Weight::Faint,
        (false, true) => Weight::Faint,
        _ => Weight::Echo,
    };
    (list.values, find.notation) = (values, Key::of(b'9'));
    Some(find)
}
