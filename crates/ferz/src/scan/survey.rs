//! Looks over a window of finds for what holds across them: the size, each notation's base, and
//! the headings and running indexes that are no part of any board.

use std::collections::{BTreeMap, BTreeSet};

use super::find::{BROKEN, Find, Key, List, Shape, TELLING, Weight, is_counting, variety};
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
    /// How long its lists are, if they start with a running index.
    indexed: Option<usize>,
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
    /// The last line and the size of the last grid.
    last_grid: (u32, usize),
}

impl Survey {
    pub fn add(&mut self, finds: &mut Vec<Find>, context: &Context) {
        let headed = self.drop_headings(finds);
        self.drop_indexes(finds, &headed, context.is_puzzle);
        if context.is_puzzle && context.options.base != Some(Base::One) {
            refuse_regions(finds);
        }
        for find in finds.iter_mut() {
            unflatten_pairs(find);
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

    /// Takes out each `0 1 2 3` that numbers the columns of what is next to it. Returns the
    /// notations whose lists have one more entry than such a heading.
    fn drop_headings(&mut self, finds: &mut Vec<Find>) -> Vec<Key> {
        let (mut headed, mut kept) = (Vec::new(), Vec::with_capacity(finds.len()));
        let mut all = std::mem::take(finds).into_iter().peekable();
        while let Some(find) = all.next() {
            let length = find.length().unwrap_or(0);
            if matches!(find.shape, Shape::Grid(_)) {
                self.last_grid = (find.last_line, length);
            }
            let is_counted = find
                .list()
                .is_some_and(|it| !it.is_certain && is_counting(it.values.iter().copied()));
            let is_bare = find.list().is_some_and(|it| !it.is_in_brackets);
            let is_below = |last_line: u32, line: u32| {
                (last_line..=last_line.saturating_add(2)).contains(&line)
            };
            let next = all.peek().filter(|it| is_counted && is_below(find.last_line, it.at.line));
            let is_heading = match next.map(|it| (&it.shape, it.length().unwrap_or(0), it)) {
                Some((Shape::Grid(_), size, _)) => is_bare && size == length,
                Some((Shape::List(_), width, next)) if is_bare && width == length + 1 => {
                    headed.push(next.notation);
                    true
                }
                Some((Shape::List(_), width, next)) => {
                    width == length
                        && is_bare
                        && next.wording != find.wording
                        && ![next.wording, find.wording].contains(&Key::default())
                }
                _ => false,
            };
            let is_footing = is_counted
                && is_bare
                && self.last_grid.1 == length
                && is_below(self.last_grid.0, find.at.line)
                && find.wording == Key::default();
            if !is_heading && !is_footing {
                kept.push(find);
            }
        }
        *finds = kept;
        headed
    }

    /// A first column that counts the lines is an index, if the rest have the shape of boards.
    fn drop_indexes(&mut self, finds: &mut [Find], headed: &[Key], needs_heading: bool) {
        let starts_table = |it: &&Find| {
            it.list().is_some_and(|it| {
                it.values.len() > TELLING && it.values[0] <= 1 && !it.is_in_brackets
            })
        };
        let mut tried: Vec<_> = self.notations.keys().copied().collect();
        for first in finds.iter().filter(starts_table) {
            if needs_heading && !headed.contains(&first.notation)
                || tried.contains(&first.notation)
                || tried.len() > 20
            {
                continue;
            }
            tried.push(first.notation);
            let length = first.length().unwrap_or(0);
            let table = finds
                .iter()
                .filter(|it| it.notation == first.notation && it.length() == Some(length));
            let rows = table.filter_map(|it| Some(&it.list()?.values));
            let rest = rows.clone().flat_map(|it| &it[1..]).filter(|&&it| it < BROKEN);
            let span = rest
                .clone()
                .max()
                .zip(rest.min())
                .map_or(0, |(most, &least)| (most - least.min(1)) as usize + 1);
            let has_room = first.stated.map_or(span < length, |size| size as usize + 1 == length);
            let is_board_as_it_is = first.stated.is_none()
                && first.list().is_some_and(|it| variety(it.numbers()) == length);
            let is_told = headed.contains(&first.notation)
                || rows.clone().nth(if is_board_as_it_is { 2 } else { 1 }).is_some()
                || first.list().is_some_and(|it| !it.is_apart && !it.is_in_brackets)
                    && span + 1 == length;
            if is_told && has_room && is_counting(rows.map(|it| it[0])) {
                self.notations.entry(first.notation).or_default().indexed = Some(length);
            }
        }
        for find in
            finds.iter_mut().filter(|_| self.notations.values().any(|it| it.indexed.is_some()))
        {
            let indexed = self.notations.get(&find.notation).and_then(|it| it.indexed);
            if let Shape::List(list) = &mut find.shape
                && indexed.is_some_and(|it| it.abs_diff(list.values.len()) <= 1)
            {
                list.values.remove(0);
            }
        }
    }
}

/// `1 2 2 4 3 1 4 3` is twice too long for its entries, and every other one counts the rows.
fn unflatten_pairs(find: &mut Find) {
    let Some((pairs, [])) =
        find.list().filter(|it| !it.is_certain).map(|it| it.values.as_chunks::<2>())
    else {
        return;
    };
    let is_pairs = pairs.len() >= TELLING
        && is_counting(pairs.iter().map(|it| it[0]))
        && pairs.iter().all(|it| it[1] as usize <= pairs.len())
        && find.stated != Some(2 * pairs.len() as u32);
    if is_pairs {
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
