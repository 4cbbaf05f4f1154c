//! One moment of a search as a picture, marked to show the idea of its method.

use std::sync::Arc;

use super::free_lines::FreeLines;
use super::local::LocalSearch;
use super::panel::Panel;
use super::queens::Queens;
use super::search::Engine;
use crate::draw::Marks;
use crate::{Base, Drawing, Event, Line, Method, Picture, Placement, Square, Trace};

/// The board at one moment of a [`Trace`], with marks that show what its method goes by.
///
/// | Method | Marks |
/// | --- | --- |
/// | Backtracking | A cross on each attacked square |
/// | Forward checking, fewest squares | Crosses in the empty lines, and each one's total of safe squares |
/// | Min-conflicts | On each square, the number of queens in other lines that attack it |
/// | Hill climbing | On each square, the attacking pairs after a move to it; a ring on the best |
/// | Annealing | A line along the move that was tried, which ends in a cross if it was refused |
/// | Genetic | A ring on a queen that has mutated |
///
/// ```
/// use ferz::{By, Line, Method, Puzzle, Trace};
///
/// let mut trace = Trace::new(&Puzzle::new(4)?, By::Columns)?.with_method(Method::FewestSquares);
/// let event = trace.nth(1);
/// let scene = trace.scene(event.as_ref());
/// assert_eq!(scene.marks.totals[0], (Line::Column(1), 2));
/// assert!(scene.drawing().svg().starts_with("<svg"));
/// # Ok::<(), ferz::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scene {
    /// The queens.
    pub placement: Placement,
    /// The marks. A board above size 100 has none.
    pub marks: Marks,
    pub(super) board: Arc<FreeLines>,
    is_local: bool,
    pub(super) panel: Panel,
}

impl Scene {
    /// Its board. [`Self::picture`] and [`Self::notes`] add what does not fit on one.
    pub fn drawing(&self) -> Drawing<'_> {
        let drawing = Drawing::new(&self.placement).with_marks(&self.marks);
        let drawing = if self.is_local { drawing.with_clashes() } else { drawing };
        drawing.with_puzzle(&self.board.puzzle).unwrap_or(drawing)
    }
}

impl Trace {
    /// The board now. What the latest event is about is highlighted.
    pub fn scene(&self, latest: Option<&Event>) -> Scene {
        let (board, method) = (Arc::clone(&self.board), self.method());
        let placement = Placement::new(board.size(), self.queens().iter().copied())
            .expect("a trace keeps its queens on the board");
        let mut marks = Marks::default();
        if board.size() <= Drawing::MAX_SQUARES_SIZE {
            match &self.engine {
                Engine::Backtracking(search) if method.looks_ahead() => {
                    mark_empty_lines(&mut marks, &board, &search.queens);
                }
                Engine::Local(search) => mark_moves(&mut marks, &board, search, method),
                _ => marks = Marks::attacked(&placement),
            }
            marks.crosses.retain(|&it| !board.puzzle.forbids(it));
            if let Some(event) = latest {
                mark_event(&mut marks, event, board.size());
            }
        }
        Scene {
            placement,
            marks,
            board,
            is_local: method.is_local(),
            panel: Panel::new(self, latest),
        }
    }

    /// The scene above the sentence of its latest event, where a solution's list counts from `base`.
    pub fn picture(&self, latest: Option<&Event>, base: Base) -> Picture {
        let size = self.puzzle().size();
        let opening = || format!("Size {size}, by {}.", self.method());
        let sentence = latest.map_or_else(opening, |it| it.sentence((size, base)));
        self.scene(latest).picture().captioned(&sentence)
    }
}

fn mark_empty_lines(marks: &mut Marks, board: &FreeLines, queens: &Queens) {
    for &line in board.lines.iter().filter(|&&line| !queens.fill(board.line(line))) {
        let squares = (0..board.size()).map(|along| board.square(line, along));
        marks.crosses.extend(squares.filter(|&it| queens.attack(it)));
        let safe = board.open_squares(line).filter(|&it| !queens.attack(it)).count();
        marks.totals.push((board.line(line), safe as u32));
    }
}

fn mark_moves(marks: &mut Marks, board: &FreeLines, search: &LocalSearch, method: Method) {
    let given = board.given.as_ref();
    for &queen in search.movers() {
        let line = board.locate(queen).0;
        let squares = (0..board.size()).map(|along| board.square(line, along));
        marks.crosses.extend(squares.filter(|&it| given.is_some_and(|given| given.attack(it))));
        if matches!(method, Method::Annealing | Method::Genetic) {
            continue;
        }
        let attackers = |square| u64::from(search.attackers(queen, square));
        for square in board.open_squares(line) {
            if method == Method::MinConflicts {
                marks.numbers.push((square, attackers(square)));
            } else if square != queen {
                marks.numbers.push((square, search.pairs - attackers(queen) + attackers(square)));
            }
        }
    }
    let least = marks.numbers.iter().map(|it| it.1).min().filter(|&it| it < search.pairs);
    if method == Method::HillClimbing {
        let best = marks.numbers.iter().filter(|it| Some(it.1) == least);
        marks.rings.extend(best.map(|it| it.0));
    }
}

fn mark_event(marks: &mut Marks, event: &Event, size: u32) {
    let along = |line| {
        (0..size).map(move |along| match line {
            Line::Row(row) => Square::new(row, along),
            Line::Column(column) => Square::new(along, column),
        })
    };
    marks.highlights.extend(event.line().into_iter().flat_map(along).chain(event.square()));
    match event {
        Event::Attacked { square, by } => {
            marks.highlights.push(*by);
            marks.lines.push((*by, *square));
        }
        Event::CrossOut { by, squares } => {
            marks.highlights.extend(squares);
            marks.lines.extend(squares.iter().map(|&square| (*by, square)));
        }
        Event::Repair { from, .. } | Event::Climb { from, .. } => marks.highlights.push(*from),
        Event::Accept(attempt) | Event::Refuse(attempt) => {
            marks.highlights.push(attempt.from);
            marks.lines.push((attempt.from, attempt.to));
            marks.crosses.extend(matches!(event, Event::Refuse(_)).then_some(attempt.to));
        }
        Event::Child(_) => {
            marks.highlights.extend(event.from());
            marks.rings.extend(event.square());
        }
        _ => {}
    }
}
