//! Looks over a window of finds for what holds across them: the size, each notation's base, and
//! the headings and running indexes that are no part of any board.

use super::find::{Find, Key, List, Shape, TELLING, Weight, is_counting, variety};
use super::margins::{Headings, Spare};
use super::{Context, REGIONS, lists};
use crate::Base;

/// The most notations, sizes and wordings that are remembered.
const REMEMBERED: usize = 200;

/// How many boards settle a notation, if they plainly show a size and a base.
const ENOUGH: usize = 63;

/// How many entries fill a window.
const FULL: usize = 1_000_000;

/// The finds that wait to be settled.
#[derive(Default)]
pub struct Window {
    finds: Vec<Find>,
    /// How many of them plainly show a size and a base.
    telling: usize,
    entries: usize,
}

impl Window {
    pub fn push(&mut self, find: Find) {
        let length = find.length().unwrap_or(0);
        // A heading, or a row of regions, goes with what follows it.
        let may_go_on = |list: &List| {
            is_counting(list.numbers())
                || self.telling == ENOUGH && variety(list.numbers()) < list.numbers().count()
        };
        let shows_base =
            |list: &List| list.misfits() <= 1 && votes(&find) != [false; 2] && !may_go_on(list);
        let is_telling = (TELLING..FULL).contains(&length)
            && find.weight >= Weight::Near
            && !find.is_doubt()
            && find.list().is_none_or(shows_base);
        self.telling += usize::from(is_telling);
        self.entries += length;
        self.finds.push(find);
    }

    pub fn len(&self) -> usize {
        self.finds.len()
    }

    pub fn is_enough(&self) -> bool {
        self.telling > ENOUGH || self.is_full()
    }

    pub fn is_full(&self) -> bool {
        self.finds.len() >= 10_000 || self.entries >= FULL
    }

    /// Unless `is_all`, what may be a heading stays with what it heads.
    pub fn take(&mut self, is_all: bool) -> Vec<Find> {
        let counts =
            |it: &mut Find| !is_all && it.list().is_some_and(|it| is_counting(it.numbers()));
        let finds = self.finds.pop_if(counts).into_iter().collect();
        std::mem::replace(self, Self { finds, ..Self::default() }).finds
    }

    pub fn doubt_last(&mut self, reason: &str) {
        if let Some(last) =
            self.finds.iter_mut().rfind(|it| it.length().is_some() && !it.is_doubt())
        {
            *last = Find::doubt(last.at, 0, Weight::Sure, reason);
        }
    }
}

/// The base that a board shows by itself.
pub fn own_base(find: &Find) -> Option<Base> {
    let [has_zero, has_size] = votes(find);
    (has_zero != has_size).then_some(if has_zero { Base::Zero } else { Base::One })
}

/// Whether it holds 0, and whether it holds its size.
fn votes(find: &Find) -> [bool; 2] {
    let (numbers, size) = match &find.shape {
        Shape::List(list) => (&list.values[..], list.values.len()),
        Shape::Pairs(pairs) => {
            let numbers = pairs.as_flattened();
            let is_full =
                pairs.len() >= TELLING && numbers.iter().all(|&it| it as usize <= pairs.len());
            let usual = if is_full { pairs.len() } else { super::place::USUAL_SIZE as usize };
            (numbers, find.stated.map_or(usual, |it| it as usize))
        }
        _ => return [false; 2],
    };
    [0, size as u32].map(|it| numbers.contains(&it))
}

#[derive(Default)]
struct Notation {
    key: Key,
    /// How many of its boards can count only from 0, and only from 1.
    votes: [usize; 2],
    first_vote: Option<Base>,
    base: Option<Base>,
    /// The column of its lists that is no part of the board.
    spare: Option<Spare>,
}

/// What is known of a text. Once settled, a base stays.
#[derive(Default)]
pub struct Survey {
    notations: Vec<Notation>,
    /// The weight of the likeliest find.
    top: Weight,
    /// The sizes of the sure boards, and how many there are of each.
    sizes: Vec<(usize, usize)>,
    /// The notation, the wording and the first length of each kind of board.
    wordings: Vec<(Key, Key, usize)>,
    headings: Headings,
}

impl Survey {
    pub fn add(&mut self, finds: &mut Vec<Find>, context: &Context) {
        finds.iter_mut().for_each(unflatten);
        let headed = self.headings.drop(finds);
        self.drop_spare_columns(finds, &headed, context.is_puzzle);
        if context.is_puzzle && context.options.base != Some(Base::One) {
            refuse_regions(finds);
        }
        finds.iter_mut().for_each(|it| self.weigh(it));
        finds.iter().for_each(|it| self.vote(it));
        for Notation { votes: [zero, one], first_vote, base, .. } in &mut self.notations {
            let most = if zero > one { Base::Zero } else { Base::One };
            *base = base.or(if zero == one { *first_vote } else { Some(most) });
        }
        if self.notations.len() > REMEMBERED {
            self.notations.retain(|it| it.votes[0] + it.votes[1] > 1);
            self.notations.truncate(REMEMBERED);
        }
    }

    fn weigh(&mut self, find: &mut Find) {
        find.weight = find.list().map_or(Weight::Sure, lists::weight).min(find.weight);
        let Some(length) = find.length().filter(|_| !find.is_tiny()) else { return };
        self.top = self.top.max(find.weight);
        match self.sizes.iter().position(|it| it.0 == length) {
            _ if find.weight < Weight::Sure || find.is_doubt() => {}
            Some(known) => self.sizes[known].1 += 1,
            None => self.sizes.extend((self.sizes.len() < REMEMBERED).then_some((length, 1))),
        }
    }

    /// A board tells how boards are worded here, and what they count from.
    fn vote(&mut self, find: &Find) {
        if find.is_tiny() || !self.stands_alone(find) {
            return;
        } else if !self.is_echo(find) && self.wordings.len() < REMEMBERED {
            self.wordings.push((find.notation, find.wording, find.length().unwrap_or(0)));
        }
        if let Some(vote) = own_base(find) {
            let notation = self.notation(find.notation);
            notation.votes[vote as usize] += 1;
            notation.first_vote.get_or_insert(vote);
        }
    }

    fn known(&self, key: Key) -> Option<&Notation> {
        self.notations.iter().find(|it| it.key == key)
    }

    fn notation(&mut self, key: Key) -> &mut Notation {
        let index = self.notations.iter().position(|it| it.key == key).unwrap_or_else(|| {
            self.notations.push(Notation { key, ..Notation::default() });
            self.notations.len() - 1
        });
        &mut self.notations[index]
    }

    pub fn base(&self, notation: Key) -> Option<Base> {
        self.known(notation)?.base
    }

    pub fn commonest_size(&self) -> Option<u32> {
        self.sizes.iter().max_by_key(|it| (it.1, it.0)).map(|it| it.0 as u32)
    }

    /// Whether it is written and worded as one of the text's boards.
    fn is_echo(&self, find: &Find) -> bool {
        self.echoed_length(find).is_some()
    }

    fn echoed_length(&self, find: &Find) -> Option<usize> {
        self.wordings.iter().find(|it| (it.0, it.1) == (find.notation, find.wording)).map(|it| it.2)
    }

    /// Whether it is within one of the size of the text's boards.
    fn is_near(&self, find: &Find) -> bool {
        let length = find.length().unwrap_or(0);
        match find.stated {
            Some(size) => length.abs_diff(size as usize) <= 1,
            None => self.sizes.iter().any(|it| length.abs_diff(it.0) <= 1),
        }
    }

    /// Whether it is a board by its own weight.
    fn stands_alone(&self, find: &Find) -> bool {
        let is_partial = find.is_squares();
        let is_best = || {
            find.weight == self.top && (find.stated.is_none() || is_partial || self.is_near(find))
        };
        match find.weight {
            Weight::Sure => true,
            Weight::Near => self.is_near(find) || is_best(),
            Weight::Faint => is_best(),
            Weight::Echo => false,
        }
    }

    /// Whether it is a board, right or wrong.
    pub fn accepts(&self, find: &Find, context: &Context) -> bool {
        let Some(length) = find.length() else { return false };
        let least = if find.is_squares() { Weight::Near } else { Weight::Faint };
        // A board that breaks off is a wrong board, and may be the last one.
        let is_part = |list: &List| {
            let size = find.stated.or(self.commonest_size()).unwrap_or(0);
            let fits = length >= TELLING
                && 2 * length >= size as usize
                && list.numbers().all(|it| it <= size);
            fits && (self.is_echo(find) || context.options.last && list.is_apart)
        };
        let may_be_any_size = find.is_squares() || find.notation == Key::of(b'9');
        let is_like_one = self.is_near(find) || may_be_any_size && find.weight > Weight::Echo;
        match find.list() {
            Some(list) if list.is_certain && length > 0 => true,
            _ if find.is_tiny() => self.accepts_tiny(find, length, context),
            _ if context.is_puzzle => find.weight >= least,
            list if self.stands_alone(find) || list.is_some_and(is_part) => true,
            _ => self.echoed_length(find).is_some_and(|it| it == length || is_like_one),
        }
    }

    /// Anything could be a board of size 0 or 1, so among answers it takes more.
    fn accepts_tiny(&self, find: &Find, size: usize, context: &Context) -> bool {
        let is_board = |it: &List| it.values == [0] || it.values == [1] && find.is_worded();
        let has_larger = self.wordings.iter().any(|it| it.0 == find.notation);
        let is_beside_larger = size == 1 && has_larger && find.list().is_none_or(is_board);
        let is_all_there_is = context.is_puzzle || self.top < Weight::Sure || self.is_echo(find);
        find.stated.map_or(is_beside_larger, |it| it as usize == size)
            || !context.options.answers && is_all_there_is
    }

    fn drop_spare_columns(&mut self, finds: &mut [Find], headed: &[Key], needs_heading: bool) {
        for first in finds.iter().filter(|it| Spare::may_be_in(it)) {
            let is_headed = headed.contains(&first.notation);
            let is_new = self.known(first.notation).is_none() && self.notations.len() <= 20;
            if is_new && (is_headed || !needs_heading) {
                self.notation(first.notation).spare = Spare::of(first, finds, is_headed);
            }
        }
        for find in finds {
            self.known(find.notation).and_then(|it| it.spare).inspect(|it| it.drop_from(find));
        }
    }
}

/// A list that is far too long for its entries may be pairs, as `1 2 2 4 3 1 4 3` is, or a matrix.
fn unflatten(find: &mut Find) {
    let Some(List { values, is_certain, .. }) = find.list() else { return };
    let (size, (pairs, odd)) = (values.len().isqrt(), values.as_chunks::<2>());
    let may_have =
        |size: usize| size >= TELLING && find.stated.is_none_or(|it| it as usize != values.len());
    let is_square = size * size == values.len() && find.stated.is_none_or(|it| it as usize == size);
    if may_have(size) && is_square && values.iter().all(|&it| it <= 1) {
        let ones = (0..).zip(values).filter(|it| *it.1 == 1).map(|it| it.0);
        find.shape = Shape::Model(ones.collect(), Some(values.len() as u32));
    } else if may_have(pairs.len())
        && odd.is_empty()
        && !is_certain
        && is_counting(pairs.iter().map(|it| it[0]))
        && pairs.iter().all(|it| it[1] as usize <= pairs.len())
    {
        find.shape = Shape::Pairs(pairs.to_vec());
    }
}

/// n lines of n numbers that repeat within a line are one grid, and no batch of boards.
fn refuse_regions(finds: &mut Vec<Find>) {
    let width =
        |it: &Find| it.list().filter(|it| it.numbers().count() == it.values.len()).and(it.length());
    let mut start = 0;
    while let Some(first) = finds.get(start) {
        let size = width(first).unwrap_or(1).max(1);
        let lines = finds[start..].iter().take(size).take_while(|it| width(it) == Some(size));
        let repeats = |it: &&Find| it.list().is_some_and(|it| variety(it.numbers()) < size);
        let count = lines.clone().count();
        if size > 2 && count == size && 2 * lines.filter(repeats).count() >= size {
            let (doubt, end) = (Find::doubt(first.at, size, Weight::Sure, REGIONS), start + size);
            finds[start] = Find { last_line: finds[end - 1].last_line, ..doubt };
            finds.drain(start + 1..end);
        } else {
            start += count.max(1);
        }
    }
}
