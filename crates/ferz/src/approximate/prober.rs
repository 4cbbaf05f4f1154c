//! Sends out numbered probes on many threads. A probe depends on the seed and its number alone.

use parking_lot::Mutex;

use super::guide::{Guide, Scratch};
use super::probe::{Path, probe};
use crate::board::FreeBoard;
use crate::search::Random;
use crate::threads::Control;
use crate::{Result, Run};

/// The balances of the board that every probe starts from. More make the weights no more alike.
const FIRST_BALANCES: u32 = 25;

pub(super) struct Prober {
    pub board: FreeBoard,
    root: Guide,
    /// Mixed, so that neighbouring seeds share no probes.
    seed: u64,
    sent: u64,
}

impl Prober {
    /// `None` if a row or a column has no open square, which proves that there is no solution.
    pub fn new(board: FreeBoard, seed: u64, run: &Run) -> Result<Option<Self>> {
        let (mut root, mut scratch) = (Guide::new(&board), Scratch::new(board.puzzle().size()));
        for _ in 0..FIRST_BALANCES {
            run.poll()?;
            if root.balance(&mut scratch).is_err() {
                return Ok(None);
            }
        }
        Ok(Some(Self { board, root, seed: mixed(seed), sent: 0 }))
    }

    /// How many probes take about this many seconds of one core. It reads no clock.
    pub fn probes_in(&self, seconds: f64) -> f64 {
        let squares = self.board.rows.len() as f64 * f64::from(self.board.puzzle().size());
        seconds / (5e-5 + 5e-8 * squares)
    }

    /// What `keep` makes of each of the next `count` probes, in order. If the run is stopped, these
    /// are the probes before the first that was cut short, so quick ones are not favoured.
    pub fn send<T: Send>(
        &mut self,
        count: u64,
        run: &Run,
        keep: impl Fn(&FreeBoard, Option<Path>, &mut Random) -> T + Sync,
    ) -> (Vec<T>, Result<()>) {
        let kept = Mutex::new((0..count).map(|_| None).collect::<Vec<_>>());
        let control = Control { threads: run.threads().min(count as usize), poll: &|| run.poll() };
        let scratch = || Scratch::new(self.board.puzzle().size());
        let outcome = control.for_each(0..count, scratch, |scratch, index, poll| {
            let mut random = Random::new(mixed(self.seed.wrapping_add(self.sent + index)));
            let path = probe(&self.root, scratch, &mut random, poll)?;
            let item = keep(&self.board, path, &mut random);
            kept.lock()[index as usize] = Some(item);
            run.report(|progress| progress.done += 1);
            Ok(())
        });
        let kept = kept.into_inner();
        let kept: Vec<_> = kept.into_iter().map_while(|it| it).collect();
        self.sent += kept.len() as u64;
        (kept, outcome)
    }
}

fn mixed(number: u64) -> u64 {
    Random::new(number).any()
}
