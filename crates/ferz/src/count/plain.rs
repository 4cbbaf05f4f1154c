//! The value of a unit by plain backtracking, to check the join and the search by.
//!
//! It shares no code with either, and is written to be read: it visits every placement.

use super::plan::Work;
use super::prefix::{Rows, Tree};
use super::split::{Columns, Step, Unit};
use super::turned::Share;
use crate::Stop;
use crate::board::FreeBoard;
use crate::error::Poll;
use crate::search::{Cell, Random};

/// How many placements are visited between two polls.
const NODES_PER_POLL: u64 = 1 << 14;

/// What a unit of the colour split is worth, on a board with these open columns in each row.
#[cfg(test)]
pub(super) fn split_value(open: &[u32], unit: &Unit, poll: Poll) -> Result<u128, Stop> {
    unit.steps.iter().map(|step| step_value(open, unit, step, &mut Visitor::new(poll))).sum()
}

/// What any unit is worth.
#[cfg(test)]
pub(super) fn value(work: &Work, poll: Poll) -> Result<u128, Stop> {
    match work {
        Work::Join { open, unit, turned: None } => split_value(open, unit, poll),
        _ => Piece::all(work).iter().map(|piece| piece.value(&mut Visitor::new(poll))).sum(),
    }
}

/// A part of a unit that one thread can work out.
pub(super) enum Piece<'a> {
    Step { open: &'a [u32], unit: &'a Unit, step: &'a Step },
    Turned(Share),
    Search { board: &'a FreeBoard, prefix: &'a [Cell] },
}

impl<'a> Piece<'a> {
    /// The pieces whose values add up to the unit's.
    pub fn all(work: &'a Work) -> Vec<Self> {
        match work {
            Work::Join { open, unit, turned } => {
                let steps = unit.steps.iter().map(|step| Self::Step { open, unit, step });
                steps.chain(turned.map(Self::Turned)).collect()
            }
            Work::Search { board, prefix } => vec![Self::Search { board, prefix }],
        }
    }

    pub fn value(&self, visitor: &mut Visitor) -> Result<u128, Stop> {
        match *self {
            Self::Step { open, unit, step } => step_value(open, unit, step, visitor),
            Self::Turned(share) => share.value(visitor.poll),
            Self::Search { board, prefix } => {
                let (tree, mut solutions) = (Tree::new(board), 0);
                visitor.visit(&tree, &tree.after(prefix), &mut |_| solutions += 1)?;
                Ok(solutions)
            }
        }
    }

    /// About how many placements [`value`](Self::value) visits.
    pub fn estimated_nodes(&self, probes: usize, random: &mut Random) -> f64 {
        let mut mean = |probe: &dyn Fn(&mut Random) -> f64| {
            (0..probes).map(|_| probe(random)).sum::<f64>() / probes as f64
        };
        match *self {
            Self::Step { open, unit, step } => {
                let colours = Colour::both(open, unit, step);
                mean(&|random| colours.iter().map(|it| it.probe(Queens::default(), random)).sum())
            }
            Self::Turned(_) => 0.0,
            Self::Search { board, prefix } => {
                let tree = Tree::new(board);
                let start = tree.after(prefix);
                mean(&|random| tree.probe(start.clone(), random))
            }
        }
    }

    /// The memory that [`value`](Self::value) takes.
    pub fn bytes(&self) -> u64 {
        let Self::Step { unit: Unit { columns: [evens, odds], .. }, .. } = self else { return 0 };
        (evens.len() * odds.len() * size_of::<u64>()) as u64
    }
}

/// Tallies the white placements by their columns, and credits each black placement with the white
/// ones on the columns that it leaves.
fn step_value(open: &[u32], unit: &Unit, step: &Step, visitor: &mut Visitor) -> Result<u128, Stop> {
    let [white, black] = Colour::both(open, unit, step);
    let [evens, odds] = &unit.columns;
    let mut whites = vec![0_u64; evens.len() * odds.len()];
    visitor.visit(&white, &Queens::default(), &mut |queens| {
        if let Some([even, odd]) = white.choice(queens) {
            whites[even * odds.len() + odd] += 1;
        }
    })?;
    let mut value = 0;
    visitor.visit(&black, &Queens::default(), &mut |queens| {
        if let Some([even, odd]) = black.choice(queens) {
            let weight = evens[even].weight_with(odds[odd]);
            value += u128::from(whites[even * odds.len() + odd]) * u128::from(weight);
        }
    })?;
    Ok(value * u128::from(step.weight))
}

/// Placements that grow by a queen at a time.
trait Backtrack {
    type Node;

    /// The ways to add the next queen, or `None` when every row has one.
    fn children(&self, node: &Self::Node) -> Option<impl Iterator<Item = Self::Node>>;

    /// Knuth's estimate of the nodes from this one down, by one random walk.
    fn probe(&self, node: Self::Node, random: &mut Random) -> f64 {
        let mut children: Vec<_> = self.children(&node).into_iter().flatten().collect();
        match children.len() {
            0 => 1.0,
            width => {
                1.0 + width as f64 * self.probe(children.swap_remove(random.below(width)), random)
            }
        }
    }
}

/// Visits placements, and counts them.
pub(super) struct Visitor<'a> {
    poll: Poll<'a>,
    pub nodes: u64,
}

impl<'a> Visitor<'a> {
    pub fn new(poll: Poll<'a>) -> Self {
        Self { poll, nodes: 0 }
    }

    /// Hands `found` every way to finish this placement.
    fn visit<T: Backtrack>(
        &mut self,
        tree: &T,
        node: &T::Node,
        found: &mut impl FnMut(&T::Node),
    ) -> Result<(), Stop> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_POLL) {
            (self.poll)()?;
        }
        let Some(mut children) = tree.children(node) else {
            found(node);
            return Ok(());
        };
        children.try_for_each(|child| self.visit(tree, &child, found))
    }
}

impl Backtrack for Tree<'_> {
    type Node = Rows;

    fn children(&self, rows: &Rows) -> Option<impl Iterator<Item = Rows>> {
        let cells = (!rows.is_empty()).then(|| Tree::branches(rows))?;
        Some(cells.into_iter().map(|cell| self.place(rows, cell)))
    }
}

/// A square is white when its row and its column add up to an even number.
#[derive(Clone, Copy, PartialEq)]
enum Shade {
    White,
    Black,
}

/// The placements of one colour on one step's rows.
struct Colour {
    rows: Vec<Row>,
    /// For the even columns, and for the odd ones.
    wanted: [Wanted; 2],
}

struct Row {
    number: u32,
    open: u32,
    /// Whether the colour's squares in this row are on the even columns or the odd ones.
    parity: usize,
}

/// The first few queens of one colour.
#[derive(Clone, Copy, Default)]
struct Queens {
    placed: usize,
    /// The even columns that they hold and the odd ones, with bit `column / 2` for each.
    columns: [u16; 2],
    rising: u64,
    falling: u64,
}

impl Colour {
    fn both(open: &[u32], unit: &Unit, step: &Step) -> [Self; 2] {
        [Shade::White, Shade::Black].map(|shade| Self::new(shade, open, unit, step))
    }

    fn new(shade: Shade, open: &[u32], unit: &Unit, step: &Step) -> Self {
        let is_ours = |row: &u32| (step.white_rows >> row & 1 == 1) == (shade == Shade::White);
        let row = |number: u32| Row {
            number,
            open: open[number as usize],
            parity: (number as usize + shade as usize) % 2,
        };
        Self {
            rows: (0..open.len() as u32).filter(is_ours).map(row).collect(),
            wanted: [0, 1].map(|it| Wanted::new(shade, open.len(), it, &unit.columns[it])),
        }
    }

    /// Which of the unit's choices of even and of odd columns a finished placement belongs to.
    fn choice(&self, queens: &Queens) -> Option<[usize; 2]> {
        let index = |parity: usize| self.wanted[parity].index[usize::from(queens.columns[parity])];
        Some([index(0)?.into(), index(1)?.into()])
    }
}

impl Backtrack for Colour {
    type Node = Queens;

    fn children(&self, &queens: &Queens) -> Option<impl Iterator<Item = Queens>> {
        let &Row { number, open, parity } = self.rows.get(queens.placed)?;
        let attacked = (queens.rising >> number | queens.falling >> (31 - number)) as u32;
        let useful = self.wanted[parity].useful[usize::from(queens.columns[parity])];
        Some(bits(open & useful & !attacked).map(move |column| {
            let mut next = queens;
            next.placed += 1;
            next.columns[parity] |= 1 << (column / 2);
            next.rising |= 1 << (column + number);
            next.falling |= 1 << (column + 31 - number);
            next
        }))
    }
}

/// What a unit makes of every set of one colour's columns of one parity.
struct Wanted {
    /// The set's place among the unit's choices.
    index: Vec<Option<u16>>,
    /// The board's columns that take the set a step towards one of those.
    useful: Vec<u32>,
}

impl Wanted {
    fn new(shade: Shade, size: usize, parity: usize, choices: &[Columns]) -> Self {
        let sets = 1 << (parity..size).step_by(2).len();
        let (mut index, mut useful) = (vec![None; sets], vec![0; sets]);
        for (choice, place) in choices.iter().zip(0..) {
            let white = usize::from(choice.white);
            index[if shade == Shade::White { white } else { !white % sets }] = Some(place);
        }
        for set in (0..sets).rev() {
            if index[set].is_some() || useful[set] != 0 {
                for member in bits(set as u32) {
                    useful[set - (1 << member)] |= 1 << (2 * member + parity as u32);
                }
            }
        }
        Self { index, useful }
    }
}

fn bits(mut set: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros())?;
        set -= 1 << lowest;
        Some(lowest)
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::route::Route;
    use super::{Piece, Random, Visitor};
    use crate::{Counter, Plan, Puzzle, Run, oracle};

    fn plain_values(plan: &Plan) -> Vec<u128> {
        let value = |unit| super::value(&plan.work(unit).unwrap(), &|| Ok(())).unwrap();
        (0..plan.units()).map(value).collect()
    }

    #[test]
    fn every_unit_of_an_empty_board_has_the_value_that_the_join_gives() {
        for puzzle in (0..=15).map(|size| Puzzle::new(size).unwrap()) {
            for plan in [Plan::new(&puzzle).unwrap(), Plan::unique(&puzzle).unwrap()] {
                let counter = Counter::new(plan.clone());
                let joined = (0..plan.units()).map(|unit| counter.unit(unit, &Run::new()).unwrap());
                assert_eq!(plain_values(&plan), joined.collect::<Vec<_>>(), "{puzzle:?}");
            }
        }
    }

    #[test]
    fn random_walks_estimate_the_placements_visited() {
        for route in [Route::Join, Route::Search { depth: 2 }] {
            let plan = Plan::by_route(&Puzzle::new(12).unwrap(), false, Some(route)).unwrap();
            let work = plan.work(1).unwrap();
            let (piece, mut visitor) = (&Piece::all(&work)[0], Visitor::new(&|| Ok(())));
            piece.value(&mut visitor).unwrap();
            let ratio = piece.estimated_nodes(2000, &mut Random::new(0)) / visitor.nodes as f64;
            assert!((0.8..1.25).contains(&ratio), "{route:?}: {ratio}");
        }
    }

    proptest! {
        #![proptest_config(oracle::seeded(200))]

        #[test]
        fn the_units_of_either_route_add_up_to_the_oracle(
            puzzle in oracle::puzzles(10),
            depth in 0..4_u32,
        ) {
            prop_assume!(puzzle.size() >= 2);
            for route in [Route::Join, Route::Search { depth }] {
                let values = plain_values(&Plan::by_route(&puzzle, false, Some(route)).unwrap());
                prop_assert_eq!(values.iter().sum::<u128>(), oracle::solutions(&puzzle).len() as u128);
            }
        }
    }
}
