//! `ferz trace --play`: the search, animated in the terminal.

mod frame;
mod player;
mod screen;

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use ferz::{Base, Error, Event, Result, Stop, Trace};

use crate::exit::Exit;
use player::Player;
use screen::Screen;

/// How often a waiting player looks for a signal.
const TICK: Duration = Duration::from_millis(100);
/// The shortest wait for a key: given no time at all, crossterm does not look.
const GLANCE: Duration = Duration::from_millis(1);

/// Plays until the user quits. Unless `all` is set, it pauses on each solution.
pub fn play(trace: Trace, all: bool, base: Base) -> Result<Exit> {
    if !io::stdout().is_terminal() {
        let reason = "--play needs a terminal; to send the steps to a file or pipe, use --boards";
        return Err(Error::Invalid(reason.into()));
    }
    if let Some(reason) = frame::misfit(&trace, screen::size()) {
        return Err(Error::Invalid(reason));
    }
    let mut player = Player::new(trace, all);
    let mut screen = Screen::open()?;
    loop {
        screen.show(&frame::draw(&player, base, screen::size()))?;
        match next_input(&screen, player.delay())? {
            None => player.tick(),
            Some(event::Event::Key(key)) if !key.is_release() && !obey(key, &mut player)? => {
                return Ok(Exit::Done);
            }
            Some(_) => {}
        }
    }
}

/// The next key or resize, or `None` once `delay` has passed without one.
fn next_input(screen: &Screen, delay: Option<Duration>) -> Result<Option<event::Event>> {
    let started = Instant::now();
    loop {
        if screen.signalled() {
            return Err(Stop::Cancelled.into());
        }
        let left = delay.map_or(TICK, |delay| delay.saturating_sub(started.elapsed()));
        if event::poll(left.clamp(GLANCE, TICK))? {
            return Ok(Some(event::read()?));
        }
        if delay.is_some_and(|delay| started.elapsed() >= delay) {
            return Ok(None);
        }
    }
}

/// Does what a key asks, and says whether to go on.
fn obey(key: KeyEvent, player: &mut Player) -> Result<bool> {
    match key.code {
        KeyCode::Char('c') if key.modifiers.contains(KeyModifiers::CONTROL) => {
            return Err(Stop::Cancelled.into());
        }
        KeyCode::Char('q') | KeyCode::Esc => return Ok(false),
        KeyCode::Char(' ') => player.toggle(),
        KeyCode::Right | KeyCode::Char('l') => player.step_by(1),
        KeyCode::Left | KeyCode::Char('h') => player.step_by(-1),
        KeyCode::Home | KeyCode::Char('r') => player.step_by(i64::MIN),
        KeyCode::Up | KeyCode::Char('+' | '=') => player.change_speed(1),
        KeyCode::Down | KeyCode::Char('-') => player.change_speed(-1),
        KeyCode::Char('d') => player.rush_to(|event| matches!(event.name(), "dead_end" | "stuck")),
        KeyCode::Char('s') => player.rush_to(|event| matches!(event, Event::Solution(_))),
        _ => {}
    }
    Ok(true)
}
