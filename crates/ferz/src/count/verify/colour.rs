//! One step of the colour split, by backtracking over each colour in turn.

use super::backtrack::{Backtrack, Visitor};
use crate::Stop;
use crate::plan::{ColumnChoice, RowChoice, Terms};
use crate::search::Random;

/// Tallies the white placements by their columns, and credits each black placement with the white
/// ones on the columns that it leaves.
pub(super) fn step_value(
    open: &[u32],
    terms: &Terms,
    step: &RowChoice,
    visitor: &mut Visitor,
) -> Result<u128, Stop> {
    let [white, black] = ColourTree::both(open, terms, step);
    let [evens, odds] = &terms.columns;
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

/// An estimate of the placements that [`step_value`] visits, by one random descent for each colour.
pub(super) fn probe_step(
    open: &[u32],
    terms: &Terms,
    step: &RowChoice,
) -> impl Fn(&mut Random) -> f64 {
    let colours = ColourTree::both(open, terms, step);
    move |random| colours.iter().map(|it| it.probe(Queens::default(), random)).sum()
}

/// A square is white when its row and its column add up to an even number.
#[derive(Clone, Copy, PartialEq)]
enum Shade {
    White,
    Black,
}

/// The placements of one colour on one step's rows.
struct ColourTree {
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

impl ColourTree {
    fn both(open: &[u32], terms: &Terms, step: &RowChoice) -> [Self; 2] {
        [Shade::White, Shade::Black].map(|shade| Self::new(shade, open, terms, step))
    }

    fn new(shade: Shade, open: &[u32], terms: &Terms, step: &RowChoice) -> Self {
        let is_ours = |row: &u32| (step.white_rows >> row & 1 == 1) == (shade == Shade::White);
        let row = |number: u32| Row {
            number,
            open: open[number as usize],
            parity: (number as usize + shade as usize) % 2,
        };
        Self {
            rows: (0..open.len() as u32).filter(is_ours).map(row).collect(),
            wanted: [0, 1].map(|it| Wanted::new(shade, open.len(), it, &terms.columns[it])),
        }
    }

    /// Which of the unit's choices of even and of odd columns a finished placement belongs to.
    fn choice(&self, queens: &Queens) -> Option<[usize; 2]> {
        let index = |parity: usize| self.wanted[parity].index[usize::from(queens.columns[parity])];
        Some([index(0)?.into(), index(1)?.into()])
    }
}

impl Backtrack for ColourTree {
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
    fn new(shade: Shade, size: usize, parity: usize, choices: &[ColumnChoice]) -> Self {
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
