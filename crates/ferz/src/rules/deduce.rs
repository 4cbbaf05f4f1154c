//! Crosses out squares as a person would, always by the easiest step that there is.

use super::{Grid, Grounds, Level, Sets, members};
use crate::Stop;
use crate::error::Poll;
use crate::search::Cell;

/// A board part of the way through.
#[derive(Clone)]
pub(crate) struct Deduction<'a> {
    grid: &'a Grid,
    /// The squares with neither a cross nor a queen.
    pub open: Vec<u64>,
    /// The sets of each kind that have no queen.
    waiting: [u64; 3],
}

impl<'a> Deduction<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let all = (0..grid.size).map(|it| 1u64 << it).sum();
        let waiting = [0, 1, 2].map(|kind| if kind < grid.kinds() { all } else { 0 });
        Self { grid, open: grid.open.clone(), waiting }
    }

    pub fn place(&mut self, queen: Cell) {
        (0..self.grid.size).for_each(|row| self.open[row] &= !self.grid.attacked(queen, row));
        for (kind, index) in self.sets_of(queen).into_iter().enumerate() {
            self.waiting[kind] &= !(1 << index);
        }
    }

    /// Takes the easiest step up to this level, if there is one. A dead end changes nothing.
    pub fn step(&mut self, most: Level, poll: Poll) -> Result<Option<Grounds>, Stop> {
        poll()?;
        match self.short_step(most) {
            None if most == Level::Hard => self.refute(poll),
            step => Ok(step),
        }
    }

    fn short_step(&mut self, most: Level) -> Option<Grounds> {
        let easy = self.single().or_else(|| self.everywhere());
        easy.or_else(|| if most == Level::Easy { None } else { self.confined() })
    }

    fn sets_of(&self, cell: Cell) -> [usize; 3] {
        [cell.row, cell.column, self.grid.region_of(cell).unwrap_or(0)]
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        let rows = self.open.iter().enumerate();
        rows.flat_map(|(row, &open)| members(open).map(move |column| Cell { row, column }))
    }

    /// The sets with no queen. Regions come first, since players look at them first.
    fn sets(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let waiting = self.waiting;
        [2, 0, 1].into_iter().flat_map(move |kind| members(waiting[kind]).map(move |it| (kind, it)))
    }

    fn single(&mut self) -> Option<Grounds> {
        let (mut once, mut twice) = ([0u64; 3], [0u64; 3]);
        for cell in self.cells() {
            for (kind, index) in self.sets_of(cell).into_iter().enumerate() {
                twice[kind] |= once[kind] & 1 << index;
                once[kind] |= 1 << index;
            }
        }
        let outside = |seen: [u64; 3]| self.sets().find(|&(kind, it)| seen[kind] >> it & 1 == 0);
        let (kind, index) = outside(once).or_else(|| outside(twice))?;
        let sets = Sets { kind, which: 1 << index };
        let Some(queen) = self.grid.cells(kind, index, &self.open).next() else {
            return Some(Grounds::Empty { sets });
        };
        self.place(queen);
        Some(Grounds::Single { sets, queen: queen.square() })
    }

    /// The set with the fewest squares is the easiest to see.
    fn everywhere(&mut self) -> Option<Grounds> {
        let (grid, mut cells) = (self.grid, Vec::new());
        let mut best: Option<(usize, Sets, Vec<u64>)> = None;
        for (kind, index) in self.sets() {
            cells.clear();
            cells.extend(grid.cells(kind, index, &self.open));
            let attacked = |row: usize| {
                let others = self.open[row] & !grid.in_set(kind, index, row);
                let narrow =
                    |left: u64, &it: &Cell| (left != 0).then(|| left & grid.attacked(it, row));
                cells.iter().try_fold(others, narrow).unwrap_or(0)
            };
            if best.as_ref().is_none_or(|it| cells.len() < it.0)
                && (0..grid.size).any(|it| attacked(it) != 0)
            {
                let set = Sets { kind, which: 1 << index };
                best = Some((cells.len(), set, (0..grid.size).map(attacked).collect()));
            }
        }
        let (_, sets, crossed) = best?;
        self.open.iter_mut().zip(crossed).for_each(|(open, crossed)| *open &= !crossed);
        Some(Grounds::Everywhere { sets })
    }

    /// Gives each set of one kind its own of another. The least group round a set that lies within
    /// as many others is then found by following its squares to the sets that own them.
    fn confined(&mut self) -> Option<Grounds> {
        let mut best: Option<(Sets, Sets)> = None;
        for (kind, other) in [(2, 0), (2, 1), (0, 2), (1, 2), (0, 1), (1, 0)] {
            if kind.max(other) >= self.grid.kinds() {
                continue;
            }
            let (mut meets, mut owners) = ([0u64; 64], [None; 64]);
            self.cells()
                .map(|it| self.sets_of(it))
                .for_each(|it| meets[it[kind]] |= 1 << it[other]);
            let stranded =
                members(self.waiting[kind]).find(|&it| !assign(it, &meets, &mut owners, &mut 0));
            let group = |first: usize| {
                let mut which = 1u64 << first;
                loop {
                    let within = members(which).fold(0, |all, it| all | meets[it]);
                    let wider = members(within)
                        .filter_map(|it| owners[it])
                        .fold(which, |all, it| all | 1 << it);
                    if std::mem::replace(&mut which, wider) == wider {
                        return (Sets { kind, which }, Sets { kind: other, which: within });
                    }
                }
            };
            if let Some((sets, within)) = stranded.map(group) {
                return Some(Grounds::Crowded { sets, within });
            }
            let has_intruder = |(sets, within): &(Sets, Sets)| {
                members(self.waiting[kind] & !sets.which).any(|it| meets[it] & within.which != 0)
            };
            let useful = members(self.waiting[kind]).map(group).filter(has_intruder);
            best = best.into_iter().chain(useful).min_by_key(|it| it.0.which.count_ones());
        }
        let (sets, within) = best?;
        let is_in = |sets: Sets, cell| sets.which >> self.sets_of(cell)[sets.kind] & 1 == 1;
        let crossed: Vec<_> =
            self.cells().filter(|&it| is_in(within, it) && !is_in(sets, it)).collect();
        crossed.iter().for_each(|it| self.open[it.row] &= !(1 << it.column));
        Some(Grounds::Confined { sets, within })
    }

    /// Tries a queen on every square side by side, so that the shortest chain ends first.
    fn refute(&mut self, poll: Poll) -> Result<Option<Grounds>, Stop> {
        let mut trials: Vec<_> = self.cells().map(|it| (it, self.clone(), Vec::new())).collect();
        trials.iter_mut().for_each(|(queen, board, _)| board.place(*queen));
        while !trials.is_empty() {
            for (queen, mut board, mut forced) in std::mem::take(&mut trials) {
                match board.step(Level::Medium, poll)? {
                    Some(end) if end.is_dead_end() => {
                        self.open[queen.row] &= !(1 << queen.column);
                        let (queen, end) = (queen.square(), end.into());
                        return Ok(Some(Grounds::Leads { queen, forced, end }));
                    }
                    Some(Grounds::Single { queen: next, .. }) => forced.push(next),
                    Some(_) => {}
                    None => continue,
                }
                trials.push((queen, board, forced));
            }
        }
        Ok(None)
    }
}

/// Finds a set a partner among those that it `meets`, moving others if need be (Kuhn's method).
fn assign(
    set: usize,
    meets: &[u64; 64],
    owners: &mut [Option<usize>; 64],
    tried: &mut u64,
) -> bool {
    while let Some(partner) = members(meets[set] & !*tried).next() {
        *tried |= 1 << partner;
        if owners[partner].is_none_or(|owner| assign(owner, meets, owners, tried)) {
            owners[partner] = Some(set);
            return true;
        }
    }
    false
}
