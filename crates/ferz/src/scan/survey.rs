//! Looks over a window of finds for what holds across them: the size, each notation's base, and
//! the headings and running indexes that are no part of any board.

use std::collections::{BTreeMap, BTreeSet};

use super::find::{Find, Key, List, Shape, TELLING, Weight, is_counting, variety};
use super::margins::{Headings, Spare};
use super::{Context, REGIONS, lists};
use crate::Base;

/// The most sizes and wordings that are remembered.
const REMEMBERED: usize = 1000;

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
        let is_doubt = matches!(find.shape, Shape::Doubt(..));
        let is_telling = (TELLING..FULL).contains(&length)
            && find.weight >= Weight::Near
            && !is_doubt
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

    pub fn take(&mut self) -> Vec<Find> {
        (self.telling, self.entries) = (0, 0);
        std::mem::take(&mut self.finds)
    }

    pub fn doubt_last(&mut self, reason: &str) {
        if let Some(last) = self
            .finds
            .iter_mut()
            .rfind(|it| it.length().is_some() && !matches!(it.shape, Shape::Doubt(..)))
        {
            *last = Find::doubt(last.at, 0, Weight::Sure, reason);
        }
    }
}

/// Whether it holds 0, and whether it holds its size.
pub fn votes(find: &Find) -> [bool; 2] {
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
    notations: BTreeMap<Key, Notation>,
    /// The weight of the likeliest find.
    top: Weight,
    /// How many sure boards there are of each size.
    sizes: BTreeMap<usize, usize>,
    /// The notation and the wording of each kind of board.
    wordings: BTreeSet<(Key, Key)>,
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
        for find in finds.iter_mut() {
            find.weight = find.list().map_or(Weight::Sure, lists::weight).min(find.weight);
            let Some(length) = find.length().filter(|_| !find.is_tiny()) else { continue };
            self.top = self.top.max(find.weight);
            if find.weight == Weight::Sure
                && self.sizes.len() < REMEMBERED
                && !matches!(find.shape, Shape::Doubt(..))
            {
                *self.sizes.entry(length).or_default() += 1;
            }
        }
        for find in finds.iter() {
            if find.is_tiny() || !self.stands_alone(find) {
                continue;
            }
            if self.wordings.len() < REMEMBERED {
                self.wordings.insert((find.notation, find.wording));
            }
            let vote = match votes(find) {
                [true, false] => Base::Zero,
                [false, true] => Base::One,
                _ => continue,
            };
            let notation = self.notations.entry(find.notation).or_default();
            notation.votes[vote as usize] += 1;
            notation.first_vote.get_or_insert(vote);
        }
        for Notation { votes: [zero, one], first_vote, base, .. } in self.notations.values_mut() {
            let most = if zero > one { Base::Zero } else { Base::One };
            *base = base.or(if zero == one { *first_vote } else { Some(most) });
        }
        if self.notations.len() > REMEMBERED {
            self.notations.retain(|_, it| it.votes[0] + it.votes[1] > 1);
        }
    }

    pub fn base(&self, notation: Key) -> Option<Base> {
        self.notations.get(&notation)?.base
    }

    pub fn commonest_size(&self) -> Option<u32> {
        self.sizes.iter().max_by_key(|it| it.1).map(|it| *it.0 as u32)
    }

    /// Whether it is within one of the size of the text's boards.
    fn is_near(&self, find: &Find) -> bool {
        let length = find.length().unwrap_or(0);
        match find.stated {
            Some(size) => length.abs_diff(size as usize) <= 1,
            None => self.sizes.range(length.saturating_sub(1)..=length + 1).next().is_some(),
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
        let is_partial = find.is_squares();
        let is_echo = || self.wordings.contains(&(find.notation, find.wording));
        match (&find.shape, find.length()) {
            (_, None) => false,
            (Shape::List(list), _) if list.is_certain && !list.values.is_empty() => true,
            (_, Some(length)) if find.is_tiny() => {
                let is_beside_larger = length == 1
                    && find.stated.is_none()
                    && self.wordings.iter().any(|it| it.0 == find.notation)
                    && find.list().is_none_or(|it| {
                        it.values == [0] || it.values == [1] && find.wording != Key::default()
                    });
                is_beside_larger
                    || find.stated == Some(length as u32)
                    || !context.options.answers
                        && (context.is_puzzle || self.top < Weight::Sure || is_echo())
            }
            _ if context.is_puzzle => {
                find.weight >= if is_partial { Weight::Near } else { Weight::Faint }
            }
            _ if self.stands_alone(find) => true,
            // A board that breaks off is a wrong board, and may be the last one.
            (Shape::List(list), Some(length))
                if context.options.last && list.is_apart || is_echo() =>
            {
                let size = find.stated.or(self.commonest_size()).unwrap_or(0);
                let is_part = length >= TELLING
                    && 2 * length >= size as usize
                    && list.numbers().all(|it| it <= size);
                is_part || is_echo() && self.is_near(find)
            }
            _ => is_echo() && (self.is_near(find) || is_partial && find.weight > Weight::Echo),
        }
    }

    fn drop_spare_columns(&mut self, finds: &mut [Find], headed: &[Key], needs_heading: bool) {
        let mut tried: Vec<_> = self.notations.keys().copied().collect();
        for first in finds.iter().filter(|it| Spare::may_be_in(it)) {
            let is_headed = headed.contains(&first.notation);
            if (is_headed || !needs_heading)
                && tried.len() <= 20
                && !tried.contains(&first.notation)
            {
                tried.push(first.notation);
                self.notations.entry(first.notation).or_default().spare =
                    Spare::of(first, finds, is_headed);
            }
        }
        for find in
            finds.iter_mut().filter(|_| self.notations.values().any(|it| it.spare.is_some()))
        {
            let spare = self.notations.get(&find.notation).and_then(|it| it.spare);
            spare.into_iter().for_each(|it| it.drop_from(find));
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
    let width = |it: &Find| {
        it.list().filter(|it| it.numbers().count() == it.values.len()).map(|it| it.values.len())
    };
    let mut all = std::mem::take(finds).into_iter().peekable();
    while let Some(first) = all.next() {
        let (start, size) = (finds.len(), width(&first).unwrap_or(0));
        finds.push(first);
        finds.extend(
            std::iter::from_fn(|| all.next_if(|it| width(it) == Some(size)))
                .take(size.saturating_sub(1)),
        );
        let repeats = |it: &&Find| it.list().is_some_and(|it| variety(it.numbers()) < size);
        if size > 2
            && finds.len() - start == size
            && 2 * finds[start..].iter().filter(repeats).count() >= size
        {
            let (at, last_line) = (finds[start].at, finds[finds.len() - 1].last_line);
            finds.truncate(start);
            finds.push(Find { last_line, ..Find::doubt(at, size, Weight::Sure, REGIONS) });
        }
    }
}
