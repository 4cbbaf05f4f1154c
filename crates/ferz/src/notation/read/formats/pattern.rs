//! Numbers with the same wording around each one, or around each two.
//!
//! The wording itself is never understood, so it may be in any language, human or not:
//!
//! | Numbers in a turn | Read as | Examples |
//! | --- | --- | --- |
//! | One | a list | `1-3-0-2`, `[np.int64(1), np.int64(3), ...]` |
//! | Two | pairs | `[(0, 1), (1, 3), ...]`, `{0: 1, 1: 3, ...}`, `Q_0 = 1`, `row 0, column 1` |
//! | Three | a counter and a pair | `Queen 1: (0, 1)` |

use crate::Result;
use crate::notation::read::item::{Context, Item};
use crate::notation::read::numbers::{Numbers, are_distinct};
use crate::notation::read::text::{Token, Tokens};

/// The most tokens between two numbers.
const LONGEST_GAP: usize = 14;

/// What stands between one number and the next.
#[derive(Clone, Default)]
struct Gap {
    /// Its tokens, with no blanks or line ends.
    text: String,
    line_ends: usize,
    brackets: usize,
    /// How many tokens on the next number is.
    length: usize,
    has_words: bool,
}

impl Gap {
    /// The gap after the number at this index, unless it is long or has a line of its own.
    fn after(tokens: &Tokens, index: usize) -> Option<Self> {
        let length =
            (1..=LONGEST_GAP).find(|it| matches!(tokens.peek(index + it), Token::Number(_)))?;
        let (mut gap, mut fills_line, mut is_worded) =
            (Self { length, ..Self::default() }, false, false);
        for index in index + 1..index + length {
            match tokens.peek(index) {
                Token::LineEnd if fills_line => return None,
                Token::LineEnd => gap.line_ends += 1,
                token => {
                    let is_frame =
                        token.is_closer() || token.closer().is_some() || token.is_separator();
                    // A line may start with a bullet, but more marks than that are a grid's.
                    if gap.line_ends > 0
                        && !is_frame
                        && token != Token::Word
                        && !is_worded
                        && fills_line
                    {
                        return None;
                    }
                    is_worded |= gap.line_ends > 0 && token == Token::Word;
                    gap.brackets += usize::from(is_frame && !token.is_separator());
                    fills_line |= gap.line_ends > 0 && !is_frame;
                    gap.has_words |= token == Token::Word;
                    gap.text += tokens.text(index);
                }
            }
        }
        Some(gap)
    }

    /// A line may be wrapped after a comma.
    fn matches(&self, other: &Self) -> bool {
        self.text == other.text && (self.line_ends == other.line_ends || self.text.contains(','))
    }

    /// Whether a plain list could have it.
    fn is_plain(&self) -> bool {
        self.line_ends == 0 && self.text.chars().all(|it| Token::Mark(it).is_separator())
    }
}

pub fn read(tokens: &mut Tokens, context: &mut Context) -> Result<Option<Item>> {
    let Token::Number(_) = tokens.peek(0) else { return Ok(None) };
    if let [_, a, Token::Number(_), b, Token::Number(_), ..] = *tokens.ahead()
        && a == b
        && a.is_separator()
    {
        return Ok(None);
    }
    let (mut numbers, mut gaps, mut index) = (Vec::new(), Vec::new(), 0);
    while let (Token::Number(value), ..10) = (tokens.peek(index), numbers.len()) {
        numbers.push(value);
        let Some(gap) = Gap::after(tokens, index) else { break };
        index += gap.length;
        gaps.push(gap);
    }
    let repeats = |turn: usize, gaps_needed: usize| {
        gaps.len() >= gaps_needed
            && (turn..gaps_needed).all(|it| gaps[it].matches(&gaps[it - turn]))
    };
    if repeats(1, 2) {
        let is_list = !gaps[0].is_plain() && (gaps[0].line_ends == 0 || gaps[0].text.contains(','));
        return if is_list { read_list(tokens, &gaps[0]) } else { Ok(None) };
    }
    let is_counted = repeats(3, 8)
        && gaps[..3].iter().any(|gap| gap.has_words)
        && [3, 6].iter().all(|&it| numbers[it] == numbers[it - 3] + 1);
    let turn = match () {
        () if is_counted
            && !is_size_two(
                numbers.iter().skip(1).step_by(3).chain(numbers.iter().skip(2).step_by(3)),
                context,
            ) =>
        {
            3
        }
        // Two pairs stand further apart than the numbers of one.
        () if repeats(2, 3)
            && (gaps[0].line_ends, gaps[0].brackets) <= (gaps[1].line_ends, gaps[1].brackets)
            && is_turn(tokens, 0, &gaps[..2]).is_some()
            && is_turn(tokens, gaps[0].length + gaps[1].length, &gaps[..2]).is_some() =>
        {
            2
        }
        () => return Ok(None),
    };
    let has_words = gaps[..turn].iter().any(|gap| gap.has_words);
    let is_one_line = gaps[..turn].iter().all(Gap::is_plain);
    // `Solution 1: 2413` is a list of digits, `1..4` a range, and `1,3 0,2` a list.
    if has_words && numbers[1] > 999 && !gaps[0].text.contains('=')
        || gaps[0].text == ".."
        || (is_one_line || has_words) && !repeats(2, 5)
    {
        return Ok(None);
    }
    if turn == 2
        && !has_words
        && is_size_two(&numbers[..if repeats(2, 5) { 6 } else { 4 }], context)
    {
        return read_two(tokens, gaps[0].length).map(|list| Some(Item::List(list)));
    }
    read_pairs(tokens, &gaps[..turn], context).map(Some)
}

/// Reads a lone pair in brackets.
pub fn read_single(tokens: &mut Tokens, context: &mut Context) -> Result<Option<Item>> {
    let Some(closer) = tokens.peek(0).closer() else { return Ok(None) };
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
    Ok(Some(match is_nested && ((a, b) == (0, 0) || !is_size_two(&[a, b], context)) {
        true => Item::Pairs { numbers, is_dictionary: false },
        false => Item::List(numbers),
    }))
}

/// Whether these are lists of two, or the rows of a matrix of two, and no pairs.
fn is_size_two<'a>(numbers: impl IntoIterator<Item = &'a u32> + Clone, context: &Context) -> bool {
    let are_from = |base: u32| numbers.clone().into_iter().all(|it| (base..base + 2).contains(it));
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

/// If a whole turn of this wording starts here, the indices of its last two numbers.
fn is_turn(tokens: &Tokens, start: usize, wording: &[Gap]) -> Option<[usize; 2]> {
    let (between_turns, inside) = wording.split_last()?;
    let mut pair = [start; 2];
    for expected in inside {
        let gap = Gap::after(tokens, pair[1]).filter(|gap| gap.matches(expected))?;
        pair = [pair[1], pair[1] + gap.length];
    }
    // The first two numbers of a longer list are no pair.
    let is_list = |gap: Gap| gap.is_plain() && !gap.matches(between_turns);
    (!Gap::after(tokens, pair[1]).is_some_and(is_list)).then_some(pair)
}

fn read_pairs(tokens: &mut Tokens, wording: &[Gap], context: &mut Context) -> Result<Item> {
    let is_in_brackets = tokens.follows_opener();
    let [.., inside, between] = wording else { unreachable!("a pair has two numbers") };
    let mut numbers = Numbers::new(tokens.at(0));
    let mut next = is_turn(tokens, 0, wording);
    while let Some([first, second]) = next {
        [first, second].into_iter().try_for_each(|it| take(tokens, it, &mut numbers))?;
        tokens.skip(second);
        let gap = Gap::after(tokens, 0).filter(|gap| gap.matches(between));
        // A whole board ends where its first row comes again.
        let is_whole = numbers.values.len() >= 8.max(2 * numbers.reach());
        let starts_again =
            |it: &[usize; 2]| is_whole && tokens.peek(it[0]) == Token::Number(numbers.values[0]);
        if gap
            .as_ref()
            .is_some_and(|gap| gap.is_plain() && is_turn(tokens, gap.length, wording).is_none())
        {
            return Err(numbers.at.error("these pairs have a number too many, or too few"));
        }
        next = gap.and_then(|gap| is_turn(tokens, gap.length, wording)).filter(|it| {
            between.line_ends == 0 && tokens.at(it[0]).line == tokens.at(0).line
                || !starts_again(it)
        });
    }
    tokens.skip(1);
    let (count, is_dictionary) = (
        numbers.values.len() / 2,
        inside.text.contains([':', '=', '>']) && !inside.has_words || inside.text.starts_with("()"),
    );
    let rows: Vec<_> = numbers.values.iter().copied().step_by(2).collect();
    let is_whole = count >= 4 && numbers.reach() <= count + 1 && are_distinct(&rows);
    let said: String = wording.iter().map(|gap| gap.text.as_str()).collect();
    // A table of times has the shape of pairs too, so words and stray numbers need more than shape.
    let is_board = match wording.iter().any(|gap| gap.has_words) {
        true => {
            is_whole
                || said == context.wording
                || count >= 3
                    && (is_in_brackets
                        || is_dictionary && numbers.reach() <= 2 * count && are_distinct(&rows))
        }
        false => is_in_brackets || count >= 3 || between.line_ends > 0,
    };
    if !is_board {
        return Ok(Item::Break);
    }
    context.wording = said;
    Ok(Item::Pairs { numbers, is_dictionary })
}
