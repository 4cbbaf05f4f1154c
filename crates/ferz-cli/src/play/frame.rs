//! One picture of the animation, as lines of text. Marks carry the meaning; colour only helps.

use crossterm::style::{Color, Colored, Stylize};
use ferz::{Base, Event, Line, Square, Trace};

use super::player::Player;
use super::screen::Room;

const KEYS: &str = "space pause  ←→ step  ↑↓ speed  d dead end  s solution  r restart  q quit";
const RANK_WIDTH: u32 = 4;
const CELL_WIDTH: u32 = 3;
const OTHER_LINES: u32 = 6;

/// Why a board of this size cannot be shown, if it cannot.
pub fn misfit(size: u32, room: Room) -> Option<String> {
    let (width, height) = (RANK_WIDTH + size.saturating_mul(CELL_WIDTH), size + OTHER_LINES);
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
    let size = trace.puzzle().size();
    if misfit(size, room).is_some() {
        return vec!["Enlarge the terminal,".into(), "or press q to quit.".into()];
    }
    let mut lines = Vec::new();
    for row in 0..size {
        let cells = (0..size).map(|column| cell(trace, event, Square::new(row, column)));
        lines.push(format!("{:>3} {}", size - row, cells.collect::<String>()));
    }
    let files = (0..size).map(|column| format!("{:^3}", Square::file_name(column)));
    lines.extend([
        format!("    {}", files.collect::<String>()),
        String::new(),
        event.map_or("The search is about to begin.".into(), |event| {
            event.sentence_with_base(size, base)
        }),
        format!("So far: {}.", trace.tally()),
        format!("Step {} ({}). x marks an attacked square.", timeline.step(), player.status()),
        KEYS.into(),
    ]);
    lines
}

fn cell(trace: &Trace, event: Option<&Event>, square: Square) -> String {
    let attacked = trace.queens().iter().any(|queen| queen.attacks(square));
    let mark = match () {
        () if trace.queens().contains(&square) => 'Q',
        () if trace.puzzle().forbids(square) => '#',
        () if attacked => 'x',
        () => '.',
    };
    let noticed = event.is_some_and(|event| concerns(event, square));
    let text = if noticed { format!("[{mark}]") } else { format!(" {mark} ") };
    if Colored::ansi_color_disabled_memoized() {
        return text;
    }
    let dark = usize::from((square.row + square.column) % 2 == 1);
    let (ink, paper) = match mark {
        _ if noticed => (16, [222, 222]),
        'Q' => (16, [231, 231]),
        '.' => (244, [230, 187]),
        _ => (240, [248, 246]),
    };
    text.with(Color::AnsiValue(ink)).on(Color::AnsiValue(paper[dark])).to_string()
}

fn concerns(event: &Event, square: Square) -> bool {
    match *event {
        Event::Attacked { by, .. } if by == square => true,
        Event::DeadEnd(line) => {
            line == Line::Row(square.row) || line == Line::Column(square.column)
        }
        _ => event.square() == Some(square),
    }
}
