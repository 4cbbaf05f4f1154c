//! Numbers with the same wording around each one, or around each two.
//!
//! The wording itself is never understood, so it may be in any language, human or not:
//!
//! | Numbers in a turn | Read as | Examples |
//! | --- | --- | --- |
//! | One | a list | `1-3-0-2`, `[np.int64(1), np.int64(3), ...]` |
//! | Two | pairs | `[(0, 1), (1, 3), ...]`, `{0: 1, 1: 3, ...}`, `Q_0 = 1`, `row 0, column 1` |
//! | Three | a counter and a pair, or a pair and 1 | `Queen 1: (0, 1)`, `x[0, 1] = 1` |

mod gap;

use crate::Result;
use crate::notation::read::item::{Context, Item};
use crate::notation::read::numbers::{Numbers, are_distinct};
use crate::notation::read::text::{Token, Tokens};
use gap::Gap;

pub fn read(tokens: &mut Tokens, context: &mut Context) -> Result<Option<Item>> {
    let is_plain_list = match *tokens.ahead() {
        [_, Token::Number(_), Token::Number(_), ..] => true,
        [_, a, Token::Number(_), b, Token::Number(_), ..] => a == b && a.is_separator(),
        _ => false,
    };
    let Some(sample) = (!is_plain_list).then(|| Sample::new(tokens)) else { return Ok(None) };
    let gaps = &sample.gaps;
    if matches!(&gaps[..], [first, second] if first == second) {
        let is_list = !gaps[0].is_plain() && (gaps[0].line_ends == 0 || gaps[0].text.contains(','));
        return if is_list { read_list(tokens, &gaps[0]) } else { Ok(None) };
    } else if let Some(first) = sample.pair_among_three(context) {
        return read_pairs(tokens, &gaps[..3], first, context).map(Some);
    } else if !sample.is_pairs(tokens, context) {
        return Ok(None);
    }
    let seen = &sample.numbers[..if sample.repeats(2, 5) { 6 } else { 4 }];
    Ok(Some(match !gaps[0].has_words && !gaps[1].has_words && is_size_two(seen, context) {
        true => Item::List(read_two(tokens, gaps[0].length)?),
        false => read_pairs(tokens, &gaps[..2], 0, context)?,
    }))
}

/// The next few numbers, and the gap after each.
struct Sample {
    numbers: Vec<u32>,
    gaps: Vec<Gap>,
}

impl Sample {
    fn new(tokens: &Tokens) -> Self {
        let (mut sample, mut index) = (Self { numbers: Vec::new(), gaps: Vec::new() }, 0);
        while let (Token::Number(value), ..10) = (tokens.peek(index), sample.numbers.len()) {
            sample.numbers.push(value);
            // A list, or what comes before one, needs no longer look.
            if matches!(&sample.gaps[..], [.., last, next] if last == next) {
                break;
            }
            let Some(gap) = Gap::after(tokens, index) else { break };
            index += gap.length;
            sample.gaps.push(gap);
        }
        sample
    }

    /// Whether the first `count` gaps repeat with this many in a turn.
    fn repeats(&self, turn: usize, count: usize) -> bool {
        let gaps = &self.gaps;
        gaps.len() >= count && (turn..count).all(|it| gaps[it].matches(&gaps[it - turn]))
    }

    /// If the numbers come in threes that hold a pair, where in each three it starts.
    fn pair_among_three(&self, context: &Context) -> Option<usize> {
        let numbers = self.repeats(3, 8).then_some(&self.numbers)?;
        let is_true =
            self.gaps[1].text.contains('=') && [2, 5, 8].iter().all(|&it| numbers[it] == 1);
        let is_counted = [3, 6].iter().all(|&it| numbers[it] == numbers[it - 3] + 1)
            && !is_size_two(&[1, 2, 4, 5, 7, 8].map(|it| numbers[it]), context);
        if is_true { Some(0) } else { is_counted.then_some(1) }
    }

    fn is_pairs(&self, tokens: &Tokens, context: &Context) -> bool {
        let [inside, between, _, ..] = &self.gaps[..] else { return false };
        let has_words = inside.has_words || between.has_words;
        // `Solution 1: 2413` is a list of digits, and `1..4` a range.
        let is_other =
            has_words && self.numbers[1] > 999 && !inside.text.contains('=') || inside.text == "..";
        // Two pairs are few enough to be chance, and `1,3 0,2` is a list.
        let is_set_apart =
            !has_words && !between.is_plain() && (tokens.follows_opener() || tokens.starts_line());
        self.repeats(2, 3)
            && (is_set_apart || self.repeats(2, 5) || context.is_puzzle && inside.is_assignment())
            && (inside.line_ends, inside.brackets) <= (between.line_ends, between.brackets)
            && [0, inside.length + between.length]
                .iter()
                .all(|&it| turn_at(tokens, it, &self.gaps[..2]).is_some())
            && !is_other
    }
}

/// Reads a lone pair in brackets.
pub fn read_single(tokens: &mut Tokens, context: &mut Context) -> Result<Option<Item>> {
    let is_longer = matches!(
        tokens.ahead(),
        [_, Token::Number(_), _, Token::Number(_), _, Token::Number(_), ..]
    );
    let Some(closer) = tokens.peek(0).closer().filter(|_| !is_longer) else { return Ok(None) };
    let mut inside =
        (1..12).filter(|&it| !tokens.peek(it).is_separator() && tokens.peek(it) != Token::LineEnd);
    let [Some(first), Some(second), Some(end)] = [inside.next(), inside.next(), inside.next()]
    else {
        return Ok(None);
    };
    let (Token::Number(a), Token::Number(b)) = (tokens.peek(first), tokens.peek(second)) else {
        return Ok(None);
    };
    let is_followed = Gap::after(tokens, second).is_some_and(|gap| {
        let next = second + gap.length;
        !gap.has_words
            && gap.line_ends <= 2 + first
            && tokens.peek(next + end - first) == Token::Mark(closer)
    });
    if tokens.peek(end) != Token::Mark(closer) || is_followed || !tokens.stands_alone(end + 1) {
        return Ok(None);
    }
    // `[0, 4]` alone may as well be the start of a list, and is refused as one.
    let is_nested =
        tokens.follows_opener() && tokens.peek(tokens.past_line_ends(end + 1)).is_closer();
    let numbers = Numbers::read_bracket(tokens)?;
    Ok(Some(
        match is_nested && ((a, b) == (0, 0) || context.is_puzzle || !is_size_two(&[a, b], context))
        {
            true => Item::Pairs { numbers, is_dictionary: false },
            false => Item::List(numbers),
        },
    ))
}

/// Whether these are lists of two, or the rows of a matrix of two, and no pairs.
fn is_size_two(numbers: &[u32], context: &Context) -> bool {
    let are_from = |base: u32| numbers.iter().all(|it| (base..base + 2).contains(it));
    context.size().is_none_or(|size| size == 2) && (are_from(0) || are_from(1))
}

fn read_two(tokens: &mut Tokens, apart: usize) -> Result<Numbers> {
    let mut list = Numbers::new(tokens.at(0));
    [0, apart].into_iter().try_for_each(|it| take(tokens, it, &mut list))?;
    tokens.skip(apart + 1);
    Ok(list)
}

fn take(tokens: &Tokens, index: usize, numbers: &mut Numbers) -> Result<()> {
    let Token::Number(value) = tokens.peek(index) else { unreachable!("a gap ends at a number") };
    numbers.push(value, tokens.at(index))
}

fn read_list(tokens: &mut Tokens, wording: &Gap) -> Result<Option<Item>> {
    let (mut list, is_call) = (Numbers::new(tokens.at(0)), wording.text.ends_with('('));
    let third = 2 * wording.length;
    if !is_call && !Gap::after(tokens, third).is_some_and(|gap| gap.matches(wording)) {
        return Ok(None);
    }
    take(tokens, 0, &mut list)?;
    while let Some(gap) = Gap::after(tokens, 0).filter(|gap| gap.matches(wording)) {
        tokens.skip(gap.length);
        take(tokens, 0, &mut list)?;
    }
    tokens.skip(1);
    // `q0, q1, q2, q3` is a heading, and `10:20:30:40` fits no board.
    let is_words = wording.has_words && list.counts_up() || list.reach() > 2 * list.values.len();
    Ok(Some(if is_words && !is_call { Item::Break } else { Item::List(list) }))
}

/// If a whole turn of this wording starts here, the indices of its numbers.
fn turn_at(tokens: &Tokens, start: usize, wording: &[Gap]) -> Option<Vec<usize>> {
    let (between_turns, inside) = wording.split_last()?;
    let (mut turn, mut last) = (vec![start], start);
    for expected in inside {
        last += Gap::after(tokens, last).filter(|gap| gap.matches(expected))?.length;
        turn.push(last);
    }
    // The first two numbers of a longer list are no pair.
    let is_list = |gap: Gap| gap.is_plain() && !gap.matches(between_turns);
    (!Gap::after(tokens, last).is_some_and(is_list)).then_some(turn)
}

/// The pair of each turn starts at its number `first`.
fn read_pairs(
    tokens: &mut Tokens,
    wording: &[Gap],
    first: usize,
    context: &mut Context,
) -> Result<Item> {
    let (between, mut numbers) = (&wording[wording.len() - 1], Numbers::new(tokens.at(0)));
    let mut next = turn_at(tokens, 0, wording);
    while let Some(turn) = next {
        turn[first..first + 2].iter().try_for_each(|&it| take(tokens, it, &mut numbers))?;
        tokens.skip(turn[turn.len() - 1]);
        let Some(gap) = Gap::after(tokens, 0).filter(|gap| gap.matches(between)) else { break };
        next = turn_at(tokens, gap.length, wording);
        if next.is_none() && gap.is_plain() {
            return Err(numbers.at.error("these pairs have a number too many, or too few"));
        }
        // A whole board ends where a line starts with its first row again.
        let is_whole = numbers.values.len() >= 8.max(2 * numbers.reach()) && gap.line_ends > 0;
        next.take_if(|it| is_whole && tokens.peek(it[first]) == Token::Number(numbers.values[0]));
    }
    tokens.skip(1);
    board_or_words(numbers, wording, wording[first].is_assignment(), context)
}

/// A table of times or a search's log has the shape of pairs too, so words need more than shape.
fn board_or_words(
    numbers: Numbers,
    wording: &[Gap],
    is_dictionary: bool,
    context: &mut Context,
) -> Result<Item> {
    let said: String = wording.iter().map(|gap| gap.text.as_str()).collect();
    let (count, reach) = (numbers.values.len() / 2, numbers.reach());
    let rows: Vec<_> = numbers.values.iter().copied().step_by(2).collect();
    let is_whole = count >= 4 && reach <= count + 1
        || is_dictionary && (reach <= 4 * count || context.is_puzzle);
    let is_bracketed = wording.iter().any(|gap| gap.brackets > 0) && reach <= 100.max(count + 1);
    let is_plain = is_bracketed || wording.iter().all(|gap| !gap.has_words);
    if !(is_plain || said == context.wording || is_whole && are_distinct(&rows)) {
        context
            .notices
            .add(numbers.at, || format!("skipped {count} pairs among words, which make no board"));
        context.skipped_wording = Some((said, numbers.at));
        return Ok(Item::Break);
    }
    if let Some((_, at)) = context.skipped_wording.take_if(|it| it.0 == said) {
        return Err(at.error("these pairs are worded as a later board is, but make no whole board"));
    }
    context.wording = said;
    Ok(Item::Pairs { numbers, is_dictionary })
}
