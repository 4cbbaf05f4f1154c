//! The mean of the probes' weights, and how far it can be trusted.

/// Weights pass any float, so they come as logarithms and are summed as parts of the greatest.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tally {
    pub probes: u64,
    pub log_greatest: f64,
    sum: f64,
    sum_of_squares: f64,
}

impl Tally {
    pub const EMPTY: Self =
        Self { probes: 0, log_greatest: f64::NEG_INFINITY, sum: 0.0, sum_of_squares: 0.0 };

    /// `None` is a dead end, which weighs 0.
    pub fn add(&mut self, log_weight: Option<f64>) {
        self.probes += 1;
        let Some(log_weight) = log_weight else { return };
        let greatest = self.log_greatest.max(log_weight);
        let (old, new) = ((self.log_greatest - greatest).exp(), (log_weight - greatest).exp());
        self.sum = self.sum * old + new;
        self.sum_of_squares = self.sum_of_squares * old * old + new * new;
        self.log_greatest = greatest;
    }

    pub fn log_mean(&self) -> f64 {
        self.log_greatest + (self.sum / self.probes as f64).ln()
    }

    /// How many probes carry the weight: all of them if they weigh alike, and 1 if one has it all.
    pub fn effective(&self) -> f64 {
        if self.sum > 0.0 { self.sum * self.sum / self.sum_of_squares } else { 0.0 }
    }

    /// The standard error of the mean, as a part of it. It is never 0: probes that all weigh the
    /// same prove nothing about a branch that none of them took.
    pub fn error(&self) -> f64 {
        let probes = self.probes as f64;
        ((probes / self.effective() - 1.0).max(0.0) / (probes - 1.0)).sqrt().max(1.0 / probes)
    }
}

#[test]
fn the_mean_and_its_error_are_the_textbooks() {
    let mut tally = Tally::EMPTY;
    for weight in [2.0_f64, 0.0, 9.0, 5.0] {
        tally.add((weight > 0.0).then(|| weight.ln() + 5000.0));
    }
    let found = [(tally.log_mean() - 5000.0).exp(), tally.error(), tally.effective()];
    let expected = [4.0, (46.0_f64 / 3.0 / 4.0).sqrt() / 4.0, 256.0 / 110.0];
    assert!((0..3).all(|it| (found[it] - expected[it]).abs() < 1e-9), "{found:?}");
}
