//! Numbers that come a few at a time, on one line or many: `(0, 1) (1, 3)`, `Q_0 = 1`, `x[0, 1] = 1`.
//!
//! Gaps that repeat make a table. A column that is constant or only counts the records is no part
//! of the board, and what is left is pairs.

use super::entries::{Entry, Gap};
use super::find::{
    BROKEN, Find, Key, List, Shape, TELLING, Weight, base_of_rows, is_counting, variety,
};
use super::place::USUAL_SIZE;
use super::{Context, lists};
use crate::text::Position;

/// The most numbers in one record, as in a solver's table of variables and their bounds.
const WIDEST: usize = 8;

/// The most numbers of a board that comes a few at a time.
const MAX_ENTRIES: usize = 10_000_000;

/// The entries that are in no long list, and wait for the rest of their table.
#[derive(Default)]
pub struct Loose {
    cells: Vec<Cell>,
    /// How many stayed when they were last looked through.
    stayed: usize,
}

struct Cell {
    entry: Entry,
    /// Whether no prose is around it on its line, other than a label.
    is_apart: bool,
    /// What it and its neighbours are, should they be in no table.
    fallback: Option<Box<Find>>,
}

impl Loose {
    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// Adds the runs of a line.
    pub fn add(&mut self, line: &str, runs: &[&[Entry]], context: &mut Context) {
        let is_apart = lists::is_apart(line, runs);
        for run in runs {
            let mut fallback = lists::short(line, run, is_apart).map(Box::new);
            let cell = |&entry: &Entry| Cell { entry, is_apart, fallback: fallback.take() };
            self.cells.extend(run.iter().map(cell));
        }
        if let Some(past) = self.cells.get(MAX_ENTRIES) {
            let reason = format!(
                "this board has too many numbers: the limit is {MAX_ENTRIES}; write it as a list"
            );
            context.refusal = Some(past.entry.at.error(reason));
        }
        let line = line.trim_end_matches([' ', ',', ';']);
        let ends_board = line.ends_with("]]") || line.ends_with(")]");
        if ends_board || self.cells.len() > 2 * self.stayed + 4096 {
            self.read(ends_board, context);
        }
    }

    /// Finds the boards among the entries. Unless `is_all`, the last table stays, since it may go on.
    pub fn read(&mut self, is_all: bool, context: &mut Context) {
        let mut start = 0;
        while let Some(rest @ [_, ..]) = self.cells.get_mut(start..) {
            let (length, width) = records(rest);
            if !is_all && length + TELLING * WIDEST >= rest.len() {
                break;
            }
            let boards = Table::new(&rest[..length], width, context)
                .and_then(|it| it.boards(context.size()));
            let cells = &mut rest[..length.max(1)];
            let lone = || cells.iter_mut().filter_map(|it| Some(*it.fallback.take()?)).collect();
            boards.unwrap_or_else(lone).into_iter().for_each(|it| context.found(it));
            start += length.max(1);
        }
        self.cells.drain(..start);
        self.stayed = self.cells.len();
    }
}

/// How many entries from the first are in a table, and how many in each of its records. That is the
/// narrowest that is long enough to tell, or else the longest of the narrow ones.
fn records(cells: &[Cell]) -> (usize, usize) {
    let tables = |widths: std::ops::RangeInclusive<usize>| widths.map(|it| (extent(cells, it), it));
    let telling = tables(1..=WIDEST).find(|&(length, width)| length >= TELLING * width);
    telling.or_else(|| tables(2..=4).rev().max_by_key(|it| it.0)).unwrap_or_default()
}

/// How many entries from the first make whole records of this width, if they make two or more.
fn extent(cells: &[Cell], width: usize) -> usize {
    let gap = |index: usize| cells[index].entry.gap;
    let repeats_sooner = |period: usize| (1..width).all(|it| gap(it).key == gap(it + period).key);
    if cells.len() < 2 * width || (1..=width / 2).any(repeats_sooner) {
        return 0;
    }
    // Records part where lines do, and a label's number is in none.
    let strength = |index| (gap(index).line_ends, gap(index).has_bracket);
    if (1..width).any(|it| strength(it) > strength(width)) {
        return 0;
    }
    let repeats = (width + 1..cells.len()).take_while(|&it| gap(it).key == gap(it - width).key);
    let end = width + 1 + repeats.count();
    // `#1 0,1 1,3` has one entry over, and a space parts more than a comma.
    let is_set_off = strength(1) == strength(width) && gap(1).has_space && !gap(width).has_space;
    let is_label = end % width == 1 && is_set_off;
    if end < 2 * width || is_label { 0 } else { end - end % width }
}

/// Pairs in brackets, as Ferz and Python write them, with `], [` or the like between.
pub fn nested_pairs(at: Position, pairs: Vec<[u32; 2]>, between: [u8; 4]) -> Find {
    let weight = if is_full(&pairs) { Weight::Sure } else { Weight::Near };
    let notation = Key::from_iter([b',', between[0], b',', between[3]]);
    Find { notation, ..Find::new(at, Shape::Pairs(pairs), weight) }
}

fn side(pairs: &[[u32; 2]], side: usize) -> impl ExactSizeIterator<Item = u32> + Clone {
    pairs.iter().map(move |it| it[side])
}

/// Whether there are as many pairs as a board that just holds them has rows.
fn is_full(pairs: &[[u32; 2]]) -> bool {
    let most = pairs.as_flattened().iter().max().map_or(0, |&it| it as usize);
    pairs.len() >= TELLING && most <= pairs.len()
}

/// `Q_0 = 2, Q_1 = 4, ...` is a list, whose values need not count from what its names do.
fn as_list(pairs: &[[u32; 2]], at: Position) -> Option<Shape> {
    let first = base_of_rows(side(pairs, 0)).filter(|_| pairs.len() >= TELLING)?;
    let mut values = vec![0; pairs.len()];
    pairs.iter().for_each(|&[row, column]| values[(row - first) as usize] = column);
    Some(Shape::List(List::apart(values, at)))
}

struct Table<'a> {
    records: Vec<&'a [Cell]>,
    /// The places in a record that belong to the board.
    columns: Vec<usize>,
    /// The second record, whose gaps are those of all.
    model: &'a [Cell],
}

impl<'a> Table<'a> {
    fn new(cells: &'a [Cell], width: usize, context: &Context) -> Option<Self> {
        let records: Vec<_> = cells.chunks(width.max(1)).collect();
        let mut table = Self { model: records.get(1)?, records, columns: (0..width).collect() };
        let count = table.records.len();
        // `x[0, 1] = 1` says whether a square has a queen.
        let is_flag = |&it: &usize| {
            let ones = table.column(it).filter(|&it| it == 1).count();
            (1..=count / 3).contains(&ones) && table.column(it).all(|it| it <= 1)
        };
        if let Some(flag) = (2..width).find(is_flag).filter(|_| count >= TELLING * TELLING) {
            table.records.retain(|it| it[flag].entry.value == 1);
        }
        while table.columns.len() > 2 && count >= TELLING {
            table.columns.remove(table.spare_column(context.is_puzzle)?);
        }
        Some(table).filter(|it| it.columns.len() <= 2)
    }

    /// Which column is no part of the board: it is constant, or off the board, or only counts up.
    /// In a puzzle, what is off the board may be a constraint.
    fn spare_column(&self, is_puzzle: bool) -> Option<usize> {
        let (count, columns) = (self.records.len(), || self.columns.iter());
        let is_off =
            |&it: &usize| 2 * self.column(it).filter(|&it| it as usize > count).count() > count;
        (columns().rposition(|&it| variety(self.column(it)) == 1))
            .or_else(|| columns().rposition(is_off).filter(|_| !is_puzzle))
            .or_else(|| columns().position(|&it| self.column(it).is_sorted()))
    }

    fn column(&self, column: usize) -> impl ExactSizeIterator<Item = u32> + Clone {
        self.records.iter().map(move |it| it[column].entry.value)
    }

    /// Whether any gap of a record is like this.
    fn has(&self, is_so: fn(Gap) -> bool) -> bool {
        self.model.iter().any(|it| is_so(it.entry.gap))
    }

    fn find(&self, records: &[&[Cell]], shape: Shape, weight: Weight) -> Find {
        let notation = self.model.iter().rev().map(|it| it.entry.gap.key).collect();
        let last_line = records.last().and_then(|it| it.last()).map_or(0, |it| it.entry.at.line);
        Find { notation, last_line, ..Find::new(records[0][0].entry.at, shape, weight) }
    }

    fn boards(&self, size: Option<u32>) -> Option<Vec<Find>> {
        let [mut row, mut column] = self.columns[..] else { return self.lists(size) };
        let names_row = |it: usize| self.model[it].entry.gap.names_row;
        if names_row(column) && !names_row(row) {
            (row, column) = (column, row);
        }
        let pairs: Vec<_> =
            self.column(row).zip(self.column(column)).map(<[u32; 2]>::from).collect();
        let numbers = || pairs.as_flattened().iter();
        let are_lists =
            size.is_none() && !self.has(|it| it.has_letters) && numbers().all(|&it| it <= 1);
        let are_broken = numbers().filter(|&&it| it >= BROKEN).count() > pairs.len() / 2;
        // `Solution 1: 2413` is a label and a list.
        let is_spelled = |it: &&[Cell]| {
            it[column].entry.value as usize > pairs.len()
                && it[column].fallback.as_ref().is_some_and(|it| it.length() >= Some(TELLING))
        };
        if are_lists || are_broken || self.records.iter().all(is_spelled) {
            return None;
        }
        // Boards with nothing between them part where the first one's first row comes again.
        let first = pairs[1..].iter().position(|it| it[0] == pairs[0][0]).map(|it| it + 1);
        let is_board = |it: usize| it >= TELLING && base_of_rows(side(&pairs[..it], 0)).is_some();
        let repeats = first.is_some_and(|it| pairs.len() >= 2 * it - 1 && is_board(it));
        let (mut records, gap) = (&self.records[..], self.model[row.max(column)].entry.gap);
        let boards = pairs.chunk_by(|_, next| !repeats || next[0] != pairs[0][0]).map(|board| {
            let own = records.split_off(..board.len()).unwrap_or_default();
            let is_whole = size.is_none_or(|it| it as usize == board.len());
            let is_keyed = is_whole && (gap.ends_label || gap.has_letters);
            let list = as_list(board, own[0][0].entry.at).filter(|_| is_keyed);
            let shape = list.unwrap_or_else(|| Shape::Pairs(board.to_vec()));
            self.find(own, shape, self.weigh(board, own))
        });
        Some(boards.collect())
    }

    fn weigh(&self, pairs: &[[u32; 2]], records: &[&[Cell]]) -> Weight {
        let (names_place, is_apart) =
            (self.has(|it| it.names_place), records.iter().all(|it| it[0].is_apart));
        let (has_brackets, has_letters) =
            (self.has(|it| it.has_bracket), self.has(|it| it.has_letters));
        let may_go_by_columns = has_brackets || !has_letters || is_counting(side(pairs, 1));
        let columns = || base_of_rows(side(pairs, 1)).filter(|_| may_go_by_columns);
        let rows = base_of_rows(side(pairs, 0)).or_else(columns).filter(|_| pairs.len() > 2);
        let is_varied = (0..2).all(|it| variety(side(pairs, it)) == pairs.len());
        let are_places = names_place && is_varied;
        let misfits = pairs.iter().filter(|it| it[0].max(it[1]) as usize > pairs.len() + 1).count();
        // A table of counts numbers its lines from 1, and has zeros.
        let is_tally = rows == Some(1) && side(pairs, 1).any(|it| it == 0) && !is_varied;
        let is_small = misfits == 0 || pairs.as_flattened().iter().all(|&it| it <= USUAL_SIZE);
        let near_if = |it: bool| if it { Weight::Near } else { Weight::Faint };
        match (rows.is_some(), has_letters) {
            (_, false) if has_brackets && is_full(pairs) => Weight::Sure,
            (_, false) if has_brackets => near_if(is_apart),
            (true, _) if is_tally || 4 * misfits > pairs.len() => Weight::Echo,
            (true, _) if is_full(pairs) && (!has_letters || are_places) => Weight::Sure,
            (true, _) => near_if(!has_letters || names_place || is_varied),
            (false, true) if are_places => near_if(is_full(pairs)),
            (false, false) if is_apart => near_if(is_small),
            (false, _) => Weight::Echo,
        }
    }

    /// A number a line.
    fn lists(&self, size: Option<u32>) -> Option<Vec<Find>> {
        let gap = self.model[0].entry.gap;
        let most = self.column(0).max().unwrap_or(0) as usize;
        let are_labels =
            if gap.has_letters { is_counting(self.column(0)) } else { gap.has_bracket };
        if most > self.records.len() || are_labels {
            return None;
        }
        let span = most + 1 - self.column(0).min().unwrap_or(0) as usize;
        let length = size.map_or(span, |it| it as usize);
        let are_many = length >= TELLING && self.records.len().is_multiple_of(length);
        let weight = match gap.has_letters {
            true if gap.names_place => Weight::Near,
            true if 4 * variety(self.column(0)) > 3 * span.max(TELLING) => Weight::Faint,
            true => Weight::Echo,
            false => Weight::Sure,
        };
        let list = |records: &[&[Cell]]| {
            let values = records.iter().map(|it| it[0].entry.value).collect();
            let list = List::apart(values, records[0][0].entry.at);
            self.find(records, Shape::List(list), weight)
        };
        Some(self.records.chunks(if are_many { length } else { usize::MAX }).map(list).collect())
    }
}
