//! Region puzzles with one solution, which deduction finds.
//!
//! Regions grow at random from the queens of a planted solution. Their walls then move a square at
//! a time, and a move is kept unless deduction stalls with many more squares open than before it.

use crate::Stop;
use crate::error::Poll;
use crate::rules::{Deduction, Grid, Level, Open};
use crate::search::{Cell, Outcome, Random, Search};

/// A board is given up after this many moves for each square.
const PATIENCE: usize = 20;

/// A move may leave up to this many more squares open, less one, which gets out of a rut.
const SLACK: usize = 3;

/// A puzzle that takes the search more steps than this to settle is too hard for a player.
const MOST_STEPS: u64 = 300;

/// The region of each square, row by row.
pub(super) fn regions(
    size: usize,
    level: Level,
    random: &mut Random,
    poll: Poll,
) -> Result<Vec<usize>, Stop> {
    loop {
        if let Some(mut map) = Map::grown(plant(size, random), random)
            && map.refine(level, random, poll)?
        {
            return Ok(map.owners);
        }
    }
}

/// The column of each row, with no two queens touching. All such boards are equally likely.
fn plant(size: usize, random: &mut Random) -> Vec<usize> {
    let mut columns: Vec<_> = (0..size).collect();
    while columns.windows(2).any(|it| it[0].abs_diff(it[1]) == 1) {
        (1..size).for_each(|it| columns.swap(it, random.below(it + 1)));
    }
    columns
}

/// Squares are numbered row by row.
fn neighbours(square: usize, size: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (square / size, square % size);
    let beside = [
        (row.wrapping_sub(1), column),
        (row + 1, column),
        (row, column.wrapping_sub(1)),
        (row, column + 1),
    ];
    beside.into_iter().filter(move |it| it.0.max(it.1) < size).map(move |it| it.0 * size + it.1)
}

/// Connected regions of two squares or more. Each has the number of its queen's row.
struct Map {
    grid: Grid,
    queens: Vec<usize>,
    owners: Vec<usize>,
}

impl Map {
    /// `None` if some queen was walled in.
    fn grown(columns: Vec<usize>, random: &mut Random) -> Option<Self> {
        let size = columns.len();
        let queens: Vec<_> =
            columns.iter().enumerate().map(|(row, column)| row * size + column).collect();
        // Regions grow at different rates, so that they differ in size.
        let vigour: Vec<u64> = (0..size).map(|_| 1 << random.below(4)).collect();
        let (mut owners, mut areas) = (vec![None; size * size], vec![0; size]);
        let mut offers: Vec<_> = queens.iter().copied().zip(0..size).collect();
        while let Some(next) = (0..offers.len()).min_by_key(|&it| {
            let (area, region) = (areas[offers[it].1], offers[it].1);
            (area.min(2), 8 * area / vigour[region], random.any())
        }) {
            let (square, region) = offers[next];
            (owners[square], areas[region]) = (Some(region), areas[region] + 1u64);
            offers.extend(neighbours(square, size).map(|it| (it, region)));
            offers.retain(|it| owners[it.0].is_none());
        }
        let mut grid = Grid::new(size, true, |down, across| down * across <= 1);
        grid.open.fill((1 << size) - 1);
        let mut map = Self { grid, queens, owners: vec![0; size * size] };
        owners
            .into_iter()
            .flatten()
            .enumerate()
            .for_each(|(square, region)| map.give(square, region));
        areas.iter().all(|&it| it >= 2).then_some(map)
    }

    fn give(&mut self, square: usize, region: usize) {
        self.owners[square] = region;
        let size = self.grid.size;
        self.grid.set_region(Cell { row: square / size, column: square % size }, region);
    }

    /// Moves walls until the puzzle has this level, or seems unlikely to get it.
    fn refine(&mut self, level: Level, random: &mut Random, poll: Poll) -> Result<bool, Stop> {
        let size = self.grid.size;
        let (mut open, mut kept) = (self.grid.open.clone(), u32::MAX);
        for _ in 0..PATIENCE * size * size {
            // It is the open squares that stand in the way, but moving others lets new walls reach them.
            let is_any = kept == 0 || random.below(4) == 0;
            let is_open = |&it: &usize| is_any || open[it / size] >> (it % size) & 1 == 1;
            let moves = (0..size * size)
                .filter(is_open)
                .flat_map(|square| neighbours(square, size).map(move |it| (square, it)));
            let moves: Vec<_> =
                moves.filter(|&(square, it)| self.owners[square] != self.owners[it]).collect();
            let Some(&(square, beside)) = moves.get(random.below(moves.len())) else { continue };
            if !self.can_spare(square) {
                continue;
            }
            let owner = self.owners[square];
            self.give(square, self.owners[beside]);
            let (left, needed) = self.deduce(level.min(Level::Medium), poll)?;
            let count = left.iter().map(|it| it.count_ones()).sum();
            if count == 0 && needed == level
                || level == Level::Hard && count > 0 && self.is_hard(&left, poll)?
            {
                return Ok(true);
            } else if count > kept.saturating_add(random.below(SLACK) as u32) {
                self.give(square, owner);
                continue;
            }
            (open, kept) = (left, count);
        }
        Ok(false)
    }

    /// Whether its region would keep its queen and another square, and stay in one piece.
    fn can_spare(&self, square: usize) -> bool {
        let region = self.owners[square];
        let mut unreached: Vec<_> = self.owners.iter().map(|&it| it == region).collect();
        unreached[square] = false;
        let (mut ahead, mut area) = (vec![self.queens[region]], 0);
        while let Some(next) = ahead.pop() {
            if std::mem::take(&mut unreached[next]) {
                area += 1;
                ahead.extend(neighbours(next, self.grid.size));
            }
        }
        area >= 2 && !unreached.contains(&true)
    }

    /// The squares that steps up to this level leave open, and the hardest of those steps.
    fn deduce(&self, most: Level, poll: Poll) -> Result<(Vec<u64>, Level), Stop> {
        let (mut board, mut level) = (Deduction::new(&self.grid), Level::Easy);
        // The planted solution rules out a dead end.
        while let Some(why) = board.step(most, poll)? {
            level = level.max(why.level());
        }
        Ok((board.open, level))
    }

    /// Whether hard steps finish what easier ones `left`. A search soon turns most boards away.
    fn is_hard(&self, left: &[u64], poll: Poll) -> Result<bool, Stop> {
        let (mut grid, size) = (self.grid.clone(), self.grid.size);
        grid.open =
            self.queens.iter().zip(left).map(|(queen, row)| row | 1 << (queen % size)).collect();
        let mut search = Search::new(Open::new(grid), Random::new(0));
        search.start(&[]);
        Ok(search.pursue(MOST_STEPS, poll)? == Outcome::Found
            && search.pursue(MOST_STEPS, poll)? == Outcome::Exhausted
            && self.deduce(Level::Hard, poll)?.0.iter().all(|&row| row == 0))
    }
}
