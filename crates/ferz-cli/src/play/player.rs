//! Where the animation is, and how it moves. It knows nothing of the terminal.

use std::time::Duration;

use ferz::{Event, Timeline, Trace};

/// Steps a second.
const SPEEDS: [u32; 8] = [1, 2, 5, 10, 20, 50, 200, 1000];
const MOST_FRAMES_A_SECOND: u32 = 50;
/// The squares tested between two looks at the keyboard, on the way to a dead end or a solution.
const RUSH_SQUARES: u64 = 1_000_000;

pub struct Player {
    timeline: Timeline<Trace>,
    mode: Mode,
    speed: usize,
    passes_solutions: bool,
}

#[derive(Clone, Copy)]
enum Mode {
    Paused,
    Playing,
    RushingTo(fn(&Event) -> bool),
}

impl Player {
    pub fn new(trace: Trace, passes_solutions: bool) -> Self {
        Self { timeline: Timeline::new(trace), mode: Mode::Playing, speed: 1, passes_solutions }
    }

    pub fn timeline(&self) -> &Timeline<Trace> {
        &self.timeline
    }

    pub fn status(&self) -> String {
        match self.mode {
            _ if self.timeline.length() == Some(self.timeline.step()) => "the end".into(),
            Mode::Paused => format!("paused, speed {}", SPEEDS[self.speed]),
            Mode::Playing => format!("playing, speed {}", SPEEDS[self.speed]),
            Mode::RushingTo(_) => "searching".into(),
        }
    }

    /// The time until the next `tick`, if one is due.
    pub fn delay(&self) -> Option<Duration> {
        match self.mode {
            Mode::Paused => None,
            Mode::Playing => {
                Some(Duration::from_secs(1) / SPEEDS[self.speed].min(MOST_FRAMES_A_SECOND))
            }
            Mode::RushingTo(_) => Some(Duration::ZERO),
        }
    }

    pub fn tick(&mut self) {
        let (steps, stops): (u32, fn(&Event) -> bool) = match self.mode {
            Mode::Paused => return,
            Mode::Playing if self.passes_solutions => (self.steps_a_frame(), |_| false),
            Mode::Playing => (self.steps_a_frame(), |event| matches!(event, Event::Solution(_))),
            Mode::RushingTo(goal) => (u32::MAX, goal),
        };
        let tested = |timeline: &Timeline<Trace>| timeline.state().tally().squares_tested;
        let enough = tested(&self.timeline) + RUSH_SQUARES;
        for _ in 0..steps {
            if self.timeline.forward().is_none_or(stops) {
                self.mode = Mode::Paused;
                break;
            }
            if tested(&self.timeline) >= enough {
                break;
            }
        }
    }

    pub fn toggle(&mut self) {
        self.mode = if matches!(self.mode, Mode::Paused) { Mode::Playing } else { Mode::Paused };
    }

    pub fn step_by(&mut self, steps: i64) {
        self.mode = Mode::Paused;
        self.timeline.seek(self.timeline.step().saturating_add_signed(steps));
    }

    pub fn change_speed(&mut self, notches: isize) {
        self.speed = self.speed.saturating_add_signed(notches).min(SPEEDS.len() - 1);
    }

    pub fn rush_to(&mut self, goal: fn(&Event) -> bool) {
        self.mode = Mode::RushingTo(goal);
    }

    fn steps_a_frame(&self) -> u32 {
        SPEEDS[self.speed].div_ceil(MOST_FRAMES_A_SECOND)
    }
}

#[cfg(test)]
mod tests {
    use ferz::{By, Puzzle};

    use super::*;

    fn played_out(passes_solutions: bool) -> Player {
        let trace = Trace::new(&Puzzle::new(8).unwrap(), By::Columns).unwrap();
        let mut player = Player::new(trace, passes_solutions);
        player.change_speed(100);
        while player.delay().is_some() {
            player.tick();
        }
        player
    }

    #[test]
    fn the_fastest_speed_still_pauses_on_the_first_solution() {
        assert_eq!(played_out(false).timeline().state().tally().placements, 113);
    }

    #[test]
    fn with_all_it_plays_to_the_end() {
        let player = played_out(true);
        assert_eq!(player.timeline().state().tally().solutions, 92);
        assert_eq!(player.status(), "the end");
    }
}
