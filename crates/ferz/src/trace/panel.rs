//! What stands beside a scene's board: annealing's thermometer, or a population with the latest
//! child between its parents.

use super::local::{Individual, Population};
use crate::draw::colour::{
    Colour, DARK, GOLD, GREEN, GREY, INK, LIGHT, PALE_BLUE, PALE_GREEN, RED,
};
use crate::draw::shape::{Shape, fill, label, moved, stroke};
use crate::trace::{Birth, Scene};
use crate::{Drawing, Event, Line, Method, Picture, Square, Trace};

/// The height of a board of eight with its margins. A larger board has its panel enlarged.
const HEIGHT: u32 = 376;
const MARGIN: u32 = 28;
const FONT: u32 = 13;
/// The sides of a parent or a child, and of a board of the population.
const LARGE: u32 = 128;
const SMALL: u32 = 56;
/// The population is shown this many across, in up to three rows.
const ACROSS: u32 = 7;
const MOST_SHOWN: usize = 3 * ACROSS as usize;
const PARENT_COLOURS: [Colour; 2] = [PALE_BLUE, PALE_GREEN];

#[derive(Clone, Debug)]
pub(super) enum Panel {
    Nothing,
    Thermometer { first: f64, now: f64, worse_moves: u64 },
    Family(Population, Option<Box<Birth>>),
}

impl Panel {
    pub fn new(trace: &Trace, latest: Option<&Event>) -> Self {
        let Some(search) = trace.local() else { return Self::Nothing };
        match (trace.method(), latest) {
            (Method::Annealing, _) => {
                let now = match latest {
                    Some(Event::Accept(it) | Event::Refuse(it)) => it.temperature,
                    _ => search.temperature,
                };
                let (first, worse_moves) = (trace.settings.temperature, search.worse_moves);
                Self::Thermometer { first, now, worse_moves }
            }
            (Method::Genetic, Some(Event::Child(birth))) => {
                Self::Family(search.population.clone(), Some(birth.clone()))
            }
            (Method::Genetic, _) => Self::Family(search.population.clone(), None),
            _ => Self::Nothing,
        }
    }
}

impl Scene {
    /// Its board, beside annealing's thermometer or the genetic algorithm's population.
    pub fn picture(&self) -> Picture {
        let board = self.drawing().picture();
        let (width, shapes) = match &self.panel {
            &Panel::Thermometer { first, now, worse_moves } => thermometer(first, now, worse_moves),
            Panel::Family(population, birth) if self.board.size() <= Drawing::MAX_SQUARES_SIZE => {
                self.family(population, birth.as_deref())
            }
            _ => return board,
        };
        let height = if let Panel::Family(..) = self.panel { HEIGHT + 2 * MARGIN } else { HEIGHT };
        let panel = Picture::new(width, height, String::new(), shapes);
        let height = height.max(board.height);
        board.beside(panel.scaled_to(height))
    }

    /// The genetic algorithm's boards as lines of text: a child under its parents, or else all.
    pub fn notes(&self) -> Vec<String> {
        let Panel::Family(population, birth) = &self.panel else { return Vec::new() };
        let line = |title: String, queens: &[Square], fitness: u64| {
            let name = |&queen: &Square| {
                let is_cut = birth.as_ref().is_some_and(|it| it.cut == self.line_of(queen));
                format!("{}{}", if is_cut { "| " } else { "" }, queen.chess_name(self.board.size()))
            };
            let names: Vec<_> = queens.iter().map(name).collect();
            format!("{title:8}  {}  fitness {fitness}", names.join(" "))
        };
        let board = |(place, it): (usize, &Individual)| {
            line(format!("board {}", place + 1), &it.queens, it.fitness)
        };
        let Some(birth) = birth else {
            return population.boards.iter().enumerate().map(board).collect();
        };
        let parents = birth.parents.into_iter().zip(&population.parents).map(board);
        parents.chain([line("child".into(), &birth.queens, birth.fitness)]).collect()
    }

    fn line_of(&self, square: Square) -> Line {
        self.board.line(self.board.locate(square).0)
    }

    fn family(&self, population: &Population, birth: Option<&Birth>) -> (u32, Vec<Shape>) {
        let (pitch, top) = (SMALL + 10, MARGIN + LARGE + 44);
        let width = ACROSS * pitch - 10;
        let mut shapes = birth.map_or(Vec::new(), |it| self.cross(population, it, width));
        let count = population.boards.len();
        let shown =
            if count > MOST_SHOWN { format!(", the first {MOST_SHOWN}") } else { "".into() };
        let heading = format!("The population of {count}{shown}: each board's number and fitness");
        // With no child to show, the population takes the middle.
        let top = if birth.is_some() { top } else { top / 2 + FONT };
        shapes.extend((count > 0).then(|| label(width / 2, top - 16, heading, FONT, GREY)));
        for (place, it) in (0..).zip(population.boards.iter().take(MOST_SHOWN)) {
            let parent = birth.and_then(|it| it.parents.iter().position(|&it| it == place));
            let is_new = birth.is_some_and(|it| it.replaces == Some(place));
            let paper = if is_new { GOLD } else { parent.map_or(LIGHT, |it| PARENT_COLOURS[it]) };
            let words = format!("{}: {}", place + 1, it.fitness);
            let [across, down] = [place as u32 % ACROSS, place as u32 / ACROSS];
            let small = self.miniature(&it.queens, SMALL, |_| paper, &words);
            shapes.push(moved(across * pitch, top + down * (pitch + 10), small));
        }
        (width + MARGIN, shapes)
    }

    /// Two parents and their child, with each one's part in its colour.
    fn cross(&self, population: &Population, birth: &Birth, width: u32) -> Vec<Shape> {
        let (Line::Row(cut) | Line::Column(cut)) = birth.cut;
        let source = |square| usize::from(self.board.locate(square).0 >= cut);
        let (pitch, mut shapes) = ((width - LARGE) / 2, Vec::new());
        for (index, parent) in population.parents.iter().enumerate() {
            let paper = |it| if source(it) == index { PARENT_COLOURS[index] } else { LIGHT };
            let left = index as u32 * pitch;
            let words = format!("board {}: {}", birth.parents[index] + 1, parent.fitness);
            shapes.push(moved(
                left,
                MARGIN - 14,
                self.miniature(&parent.queens, LARGE, paper, &words),
            ));
            let sign =
                label(left + (pitch + LARGE) / 2, 14 + LARGE / 2, ["+", "="][index], 20, GREEN);
            shapes.push(sign);
        }
        let is_mutant = |square| birth.mutation.is_some_and(|[_, to]| to == square);
        let paper = |it| if is_mutant(it) { GOLD } else { PARENT_COLOURS[source(it)] };
        let child =
            self.miniature(&birth.queens, LARGE, paper, &format!("child: {}", birth.fitness));
        shapes.push(moved(2 * pitch, MARGIN - 14, child));
        shapes
    }

    /// A board with this side, and words beneath it.
    fn miniature(
        &self,
        movers: &[Square],
        side: u32,
        paper: impl Fn(Square) -> Colour,
        words: &str,
    ) -> [Shape; 2] {
        let size = self.board.size();
        let squares = || (0..size * size).map(|it| Square::new(it / size, it % size));
        let mut shapes = Vec::new();
        for colour in [LIGHT, GOLD, PALE_BLUE, PALE_GREEN] {
            let outline = |it: Square| format!("M{} {}h40v40h-40z", it.column * 40, it.row * 40);
            shapes.push(fill(squares().filter(|&it| paper(it) == colour).map(outline), colour));
        }
        let grid = (0..=size).map(|it| format!("M{0} 0V{1}M0 {0}H{1}", it * 40, size * 40));
        shapes.push(stroke(grid, DARK, 1.5));
        // The stroke keeps so small a queen from fading.
        let crown = [fill([Drawing::QUEEN.into()], INK), stroke([Drawing::QUEEN.into()], INK, 2.0)];
        for queen in self.board.puzzle.queens().iter().chain(movers) {
            shapes.push(moved(queen.column * 40, queen.row * 40, crown.clone()));
        }
        let factor = f64::from(side) / f64::from(40 * size.max(1));
        [Shape::Scaled { factor, shapes }, label(side / 2, side + 9, words, 11, INK)]
    }
}

fn thermometer(first: f64, now: f64, worse_moves: u64) -> (u32, Vec<Shape>) {
    let (middle, top, length) = (44, MARGIN + 40, 220);
    let column = |high: u32| [format!("M{middle} {}v-{high}", top + length)];
    let shapes = vec![
        label(middle, MARGIN + 6, "temperature", FONT, GREY),
        label(middle, MARGIN + 22, format!("{now:.3}"), FONT, INK),
        stroke(column(length), LIGHT, 14.0),
        stroke(column((f64::from(length) * now / first) as u32), RED, 8.0),
        stroke(column(0), RED, 22.0),
        label(middle, top + length + 34, "worse moves", FONT, GREY),
        label(middle, top + length + 50, worse_moves, FONT, INK),
    ];
    (2 * middle + MARGIN / 2, shapes)
}
