//! The colour split, cut into units for fans.
//!
//! Fans work out every set of even rows at once, and gain from many sets of columns that differ only
//! near the edges. So a unit is a *slice* of the sum: white has one set of odd rows, any set of even
//! ones, and any columns that agree with a pattern in the middle of the board.
//!
//! Symmetry may not choose among the even rows, which would leave tables half used. It compares sets by
//! a *rank*, which no symmetry changes.

use super::half::{Half, interleave};
use super::split::may_fit;
use super::terms::{ColumnChoice, RowChoice, Slice, Terms};

/// The sum for one board, cut into slices.
#[derive(Debug)]
pub(crate) struct Slices {
    size: u32,
    symmetry: Symmetry,
    /// The even lines and the odd ones, from the middle outwards.
    lines: [Vec<usize>; 2],
    /// By the number of black queens in each quarter: the groups of even columns, and of odd ones.
    groups: Vec<[Vec<Group>; 2]>,
    stacks: Vec<Stack>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Symmetry {
    /// Some squares are closed.
    None,
    /// Each mirror reverses two of the four sets, and transposing swaps the odd columns with the odd
    /// rows. So the odd columns need rank no higher than the odd rows.
    Odd,
    /// The symmetries can bring any of the four sets to the odd rows, reversed or complemented.
    /// So none of the others need rank higher.
    Even,
}

/// The sets of columns of one parity that have the same pattern in the middle, by rank.
type Group = Vec<(u16, u16)>;

/// The slices with one set of odd rows: one for each pair of groups that rank low enough.
#[derive(Debug)]
struct Stack {
    odd_rows: u16,
    groups: [u64; 2],
    /// The number of slices in this stack and in those before it.
    end: u64,
}

impl Slices {
    /// The size must be one of [`SIZES`](super::split::SIZES).
    pub fn new(size: u32, is_empty: bool) -> Self {
        let symmetry = match size % 2 {
            _ if !is_empty => Symmetry::None,
            1 => Symmetry::Odd,
            _ => Symmetry::Even,
        };
        let lines = [0, 1].map(|parity| Half::centre_first(size, parity));
        let mut slices = Self { size, symmetry, lines, groups: Vec::new(), stacks: Vec::new() };
        let (odds, mut end) = (Half::both(size)[1], 0);
        for black in 0..=odds.len {
            let groups = [0, 1].map(|parity| slices.groups(black, parity));
            let may_fit = may_fit(size, 2 * black) && may_fit(size, size - 2 * black);
            let sets = odds.sets(odds.len - black).filter(|&set| may_fit && slices.leads(set));
            let mut sets: Vec<_> = sets.collect();
            // Like costs stand together, so that the plan can deal them out evenly.
            sets.sort_by_cached_key(|&set| slices.rank(1, set));
            for odd_rows in sets {
                let groups = [0, 1].map(|parity| {
                    let limit = slices.limit(parity, odd_rows).unwrap_or(u16::MAX);
                    groups[parity].partition_point(|group| group[0].0 <= limit) as u64
                });
                end += groups[0] * groups[1];
                slices.stacks.push(Stack { odd_rows, groups, end });
            }
            slices.groups.push(groups);
        }
        slices
    }

    pub fn units(&self) -> u64 {
        self.stacks.last().map_or(0, |stack| stack.end)
    }

    /// The terms of the slice with this place, before units are scattered.
    pub fn terms(&self, index: u64) -> Terms {
        let stack = &self.stacks[self.stacks.partition_point(|stack| stack.end <= index)];
        // Groups differ in size, and a shard takes every so many slices, so each stack starts elsewhere.
        let start = u64::from(stack.odd_rows).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let (place, white) = (start + stack.end - index, stack.odd_rows);
        let [evens, odds] = Half::both(self.size);
        let black = odds.len - white.count_ones();
        let choose = |parity: usize, (rank, set): (u16, u16)| {
            let limit = self.limit(parity, white);
            let tied = limit.map_or(self.symmetry == Symmetry::None, |limit| rank == limit);
            (rank <= limit.unwrap_or(rank)).then_some(ColumnChoice { white: set, weight: 1, tied })
        };
        let places = [place % stack.groups[0], place / stack.groups[0] % stack.groups[1]];
        let mut columns = [0, 1].map(|parity| {
            let group = &self.groups[black as usize][parity][places[parity] as usize];
            group.iter().filter_map(|&set| choose(parity, set)).collect::<Vec<_>>()
        });
        let reversible = (self.symmetry == Symmetry::Odd).then(|| self.crowded_parity(black));
        if let Some(parity) = reversible {
            columns[parity].retain_mut(|choice| {
                choice.weight = self.images(parity, choice.white);
                self.leads_its_reverse(parity, choice.white)
            });
        }
        let odd_rows = match self.symmetry {
            Symmetry::None => ColumnChoice { white, weight: 1, tied: true },
            Symmetry::Odd => ColumnChoice { white, weight: self.images(1, white), tied: true },
            Symmetry::Even => ColumnChoice { white, weight: 2, tied: false },
        };
        let step = |set| {
            let weight = choose(0, (self.rank(0, set), set))?.weight_with(odd_rows);
            Some(RowChoice { white_rows: interleave([set, white]), weight, mirrored: false })
        };
        let steps = evens.sets(evens.len - black).filter_map(step).collect();
        Terms { steps, columns, foldable: false, slice: Some(Slice { reversible }) }
    }

    /// The parity of the columns where the colour with more queens has its even rows.
    fn crowded_parity(&self, black: u32) -> usize {
        usize::from(4 * black > self.size)
    }

    /// How many of the outermost columns of one parity may differ within a group. More make for fuller
    /// fans, above all in the crowded colour, and fewer keep a unit to minutes.
    fn free_columns(&self, is_crowded: bool) -> u32 {
        let [crowded, sparse] = match self.size {
            ..=27 => [14, 11],
            28 => [13, 11],
            29 | 30 => [12, 10],
            _ => [11, 9],
        };
        if is_crowded { crowded } else { sparse }
    }

    /// Every set of white columns of one parity, in groups, which are in order of their lowest rank.
    fn groups(&self, black: u32, parity: usize) -> Vec<Group> {
        let half = Half::both(self.size)[parity];
        let free = self.free_columns(parity == self.crowded_parity(black));
        // Where a set may be reversed, its reverse is in its group.
        let pattern = |set| match self.symmetry {
            Symmetry::Odd => self.rank(parity, set) >> free,
            _ => self.centre_first(parity, set) >> free,
        };
        let sets = half.sets(half.len - black);
        let mut sets: Vec<_> =
            sets.map(|set| (pattern(set), self.rank(parity, set), set)).collect();
        sets.sort_unstable();
        let group = |alike: &[(u16, u16, u16)]| alike.iter().map(|it| (it.1, it.2)).collect();
        let mut groups: Vec<Group> = sets.chunk_by(|a, b| a.0 == b.0).map(group).collect();
        groups.sort_unstable();
        groups
    }

    /// Whether this set of odd rows is the one that stands for its images.
    fn leads(&self, set: u16) -> bool {
        let black = Half::both(self.size)[1].complement(set);
        match self.symmetry {
            Symmetry::None => true,
            Symmetry::Odd => self.leads_its_reverse(1, set),
            Symmetry::Even => (set.count_ones(), set) > (black.count_ones(), black),
        }
    }

    fn leads_its_reverse(&self, parity: usize, set: u16) -> bool {
        self.centre_first(parity, set) == self.rank(parity, set)
    }

    /// How many different sets this one and its reverse are.
    fn images(&self, parity: usize, set: u16) -> u8 {
        1 + u8::from(set != Half::both(self.size)[parity].reverse(set))
    }

    /// The highest rank, if there is one, of a set of this parity beside these odd rows.
    fn limit(&self, parity: usize, odd_rows: u16) -> Option<u16> {
        let is_ranked =
            self.symmetry == Symmetry::Even || self.symmetry == Symmetry::Odd && parity == 1;
        is_ranked.then(|| self.rank(1, odd_rows))
    }

    fn rank(&self, parity: usize, set: u16) -> u16 {
        let half = Half::both(self.size)[parity];
        let image = match self.symmetry {
            Symmetry::None => set,
            Symmetry::Odd => half.reverse(set),
            Symmetry::Even => half.complement(set),
        };
        self.centre_first(parity, set).min(self.centre_first(parity, image))
    }

    /// The set as a number whose highest bit is the line nearest the middle of the board.
    fn centre_first(&self, parity: usize, set: u16) -> u16 {
        self.lines[parity].iter().fold(0, |number, line| number << 1 | set >> line & 1)
    }
}
