//! Simulated annealing: try a random move, and accept a worse one less often as the search cools.

use super::LocalSearch;
use crate::Event;
use crate::trace::Attempt;

/// The search gives up below this temperature, where it would never accept a worse move again.
pub(super) const FROZEN: f64 = 0.01;

impl LocalSearch {
    pub(super) fn anneal(&mut self) -> Event {
        let temperature = self.temperature;
        if temperature < FROZEN {
            self.give_up();
            return Event::Frozen { pairs: self.pairs };
        }
        let Some((index, to)) = self.random_move() else {
            self.give_up();
            return Event::Stuck { pairs: self.pairs };
        };
        self.temperature *= self.settings.cooling;
        self.tally.squares_tested += 1;
        let from = self.movers()[index];
        let gain = self.attackers(from, from) as i32 - self.attackers(from, to) as i32;
        let chance = (f64::from(gain) / temperature).exp().min(1.0);
        let is_accepted = gain >= 0 || self.chance(chance);
        if is_accepted {
            self.make_move(index, to);
            self.worse_moves += u64::from(gain < 0);
        }
        // Platforms differ in the last bit of `exp`, which must not show.
        let [temperature, chance] = [temperature, chance].map(|it| (it * 1e4).round() / 1e4);
        let attempt = Attempt { from, to, gain, temperature, chance, pairs: self.pairs };
        if is_accepted { Event::Accept(attempt) } else { Event::Refuse(attempt) }
    }
}
