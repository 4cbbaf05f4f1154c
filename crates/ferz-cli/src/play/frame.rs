//! One picture of the animation, as lines of text. Marks carry the meaning; colour only helps.

use crossterm::style::{Color, Colored, Stylize};
use ferz::draw::Marks;
use ferz::{Base, Line, Method, Square, Trace};

use super::player::Player;
use super::screen::Room;

const KEYS: &str = "space pause  ←→ step  ↑↓ speed  d dead end  s solution  r restart  q quit";
const RANK_WIDTH: u32 = 4;
const OTHER_LINES: u32 = 6;

/// Why this trace's board cannot be shown, if it cannot.
pub fn misfit(trace: &Trace, room: Room) -> Option<String> {
    let (size, cell) = (trace.puzzle().size(), cell_width(trace) as u32);
    let (width, height) =
        (RANK_WIDTH.saturating_add(size.saturating_mul(cell)), size + OTHER_LINES);
    (width > room.width || height > room.height).then(|| {
        format!(
            "--play needs {width} columns and {height} lines for this board, and the terminal has \
             {} and {}; enlarge it, or use --boards",
            room.width, room.height
        )
    })
}

pub fn draw(player: &Player, base: Base, room: Room) -> Vec<String> {
    let timeline = player.timeline();
    let (trace, event) = (timeline.state(), timeline.event());
    if misfit(trace, room).is_some() {
        return vec!["Enlarge the terminal,".into(), "or press q to quit.".into()];
    }
    let (scene, size) = (trace.scene(event), trace.puzzle().size());
    let mut lines = board(trace, &scene.marks);
    for (line, note) in lines[..size as usize].iter_mut().zip(scene.notes()) {
        *line += &note;
    }
    let mut sentence =
        event.map_or("The search is about to begin.".into(), |it| it.sentence((size, base)));
    // A local search has no totals, so their line can take the start of a long sentence.
    let is_long = trace.method().is_local() && sentence.len() > room.width as usize;
    if let Some(end) = is_long.then(|| sentence[..room.width as usize].rfind(' ')).flatten() {
        lines[size as usize + 1] = sentence.drain(..=end).collect();
    }
    lines.extend([
        sentence,
        format!("So far: {}.", trace.effort().work()),
        format!("Step {} ({}). {}", timeline.step(), player.status(), legend(trace.method())),
        KEYS.into(),
    ]);
    lines
}

fn legend(method: Method) -> &'static str {
    match method {
        Method::Backtracking => "x marks an attacked square.",
        Method::MinConflicts => "Numbers count a square's attackers.",
        Method::HillClimbing => "Numbers: attacking pairs after that move.",
        Method::Annealing => "[ ] marks the move that was tried.",
        Method::Genetic => "( ) marks a queen that has mutated.",
        _ => "x is crossed out; numbers count safe squares.",
    }
}

/// A mark and two brackets. Hill climbing's numbers are below twice the size, all but always.
fn cell_width(trace: &Trace) -> usize {
    match trace.method() {
        Method::HillClimbing => 2 + (2 * trace.puzzle().size()).to_string().len().max(2),
        _ => 3,
    }
}

/// The squares and their coordinates, with each line's total beside or beneath it.
fn board(trace: &Trace, marks: &Marks) -> Vec<String> {
    let (size, width) = (trace.puzzle().size(), cell_width(trace));
    let total = |line| {
        let found = marks.totals.iter().find(|it| it.0 == line);
        found.map(|it| it.1.to_string()).unwrap_or_default()
    };
    let rank = |row| {
        let cells = (0..size).map(|column| cell(trace, marks, Square::new(row, column)));
        format!("{:>3} {} {}", size - row, cells.collect::<String>(), total(Line::Row(row)))
    };
    let beneath = |text: &dyn Fn(u32) -> String| {
        let cells = (0..size).map(|column| format!("{:>1$} ", text(column), width - 1));
        format!("    {}", cells.collect::<String>())
    };
    let (files, totals) = (beneath(&Square::file_name), beneath(&|it| total(Line::Column(it))));
    (0..size).map(rank).chain([files, totals]).collect()
}

fn cell(trace: &Trace, marks: &Marks, square: Square) -> String {
    let number = marks.numbers.iter().find(|it| it.0 == square);
    let dark = usize::from((square.row + square.column) % 2 == 1);
    // Ink and paper are numbers from the 256-colour palette, the light square's paper first.
    let (mark, ink, paper) = match number {
        _ if trace.queens().contains(&square) => ("Q".into(), 16, [231, 231]),
        _ if trace.puzzle().forbids(square) => ("#".into(), 240, [248, 246]),
        _ if marks.crosses.contains(&square) => ("x".into(), 240, [248, 246]),
        Some((_, number)) => (number.to_string(), 94, [230, 187]),
        None => (".".into(), 244, [230, 187]),
    };
    let ([open, close], ink, paper) = match () {
        () if marks.rings.contains(&square) => (['(', ')'], 16, 151),
        () if marks.highlights.contains(&square) => (['[', ']'], 16, 222),
        () => ([' ', ' '], ink, paper[dark]),
    };
    let text = format!("{open}{mark:>0$}{close}", cell_width(trace) - 2);
    if Colored::ansi_color_disabled_memoized() {
        return text;
    }
    text.with(Color::AnsiValue(ink)).on(Color::AnsiValue(paper)).to_string()
}
