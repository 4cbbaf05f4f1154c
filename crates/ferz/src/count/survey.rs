//! What some units cost on average, from the times of a few of them.
//!
//! Units differ a hundredfold, but mostly in ways that show before any work is done. Those with the
//! same number of white queens are of one *kind*, and take about the same time for each of their
//! terms. So each kind is timed by itself, the costlier kinds more often, and its time for a term is
//! scaled to all its terms: a stratified ratio estimate. The units of a search are all of one kind.

use std::collections::BTreeMap;

use super::backend::UnitCost;
use crate::plan::Work;

#[derive(Default)]
pub(super) struct Survey {
    kinds: BTreeMap<u32, Kind>,
}

#[derive(Default)]
struct Kind {
    units: Vec<Surveyed>,
    /// How many of them have been handed out to be timed.
    taken: usize,
}

struct Surveyed {
    unit: u64,
    terms: f64,
    cost: Option<UnitCost>,
}

impl Survey {
    pub fn add(&mut self, unit: u64, work: &Work) {
        let (queens, terms) = match work {
            Work::Join { terms, .. } => {
                let [evens, odds] = terms.columns.each_ref().map(|sets| sets.len() as f64);
                let queens = terms.steps.first().map_or(0, |step| step.white_rows.count_ones());
                (queens, terms.steps.len() as f64 * evens * odds)
            }
            Work::Search { .. } => (0, 1.0),
        };
        let surveyed = Surveyed { unit, terms: terms.max(1.0), cost: None };
        self.kinds.entry(queens).or_default().units.push(surveyed);
    }

    /// The unit whose time would tell the most: one of each kind, and then in proportion to cost.
    pub fn next_to_time(&mut self) -> Option<u64> {
        let usual = self.usual_seconds();
        let need = |kind: &Kind| match kind.taken {
            0 => (true, kind.units.len() as f64),
            taken => (false, kind.seconds(usual) / (taken as f64 + 0.5)),
        };
        let left = self.kinds.values_mut().filter(|kind| kind.taken < kind.units.len());
        let kind = left.reduce(|best, kind| if need(kind) > need(best) { kind } else { best })?;
        kind.taken += 1;
        // A plan's first unit is its smallest, which says little about the rest.
        Some(kind.units[kind.units.len() - kind.taken].unit)
    }

    pub fn record(&mut self, unit: u64, cost: UnitCost) {
        let all = self.kinds.values_mut().flat_map(|kind| &mut kind.units);
        all.filter(|it| it.unit == unit).for_each(|it| it.cost = Some(cost));
    }

    pub fn costs(&self) -> impl Iterator<Item = UnitCost> {
        self.kinds.values().flat_map(|kind| &kind.units).filter_map(|it| it.cost)
    }

    pub fn mean_seconds(&self) -> f64 {
        let units: usize = self.kinds.values().map(|kind| kind.units.len()).sum();
        self.seconds() / units.max(1) as f64
    }

    /// As a fraction of the mean. A kind has too few times to show its own scatter, so that is pooled.
    pub fn standard_error(&self) -> f64 {
        let (usual, all) = (self.usual_seconds(), self.seconds());
        let (mut squares, mut freedom, mut timed, mut untimed) = (0.0, 0.0, 0.0, 0.0);
        for kind in self.kinds.values().filter(|kind| kind.seconds(usual) > 0.0) {
            let (share, times) = (kind.seconds(usual) / all, kind.timed().count() as f64);
            if times == 0.0 {
                untimed += share;
            } else {
                squares += share * kind.squared_misses();
                freedom += share * (times - 1.0);
                timed += share * share / times;
            }
        }
        // What nothing has measured may be off by as much as itself.
        let variance = if freedom > 0.0 { squares / freedom } else { 1.0 };
        (variance * timed + untimed * untimed).sqrt()
    }

    fn seconds(&self) -> f64 {
        let usual = self.usual_seconds();
        self.kinds.values().fold(0.0, |sum, kind| sum + kind.seconds(usual))
    }

    /// The mean of all the times.
    fn usual_seconds(&self) -> f64 {
        self.costs().map(|cost| cost.seconds).sum::<f64>() / self.costs().count().max(1) as f64
    }
}

impl Kind {
    /// The terms and the seconds of each unit that has been timed.
    fn timed(&self) -> impl Iterator<Item = [f64; 2]> {
        self.units.iter().filter_map(|it| Some([it.terms, it.cost?.seconds]))
    }

    fn mean_timed(&self) -> Option<[f64; 2]> {
        let sums = self.timed().reduce(|sum, it| [sum[0] + it[0], sum[1] + it[1]])?;
        Some(sums.map(|sum| sum / self.timed().count() as f64))
    }

    /// For all its units. Until one is timed, each is taken to cost the `usual`.
    fn seconds(&self, usual: f64) -> f64 {
        let all_terms: f64 = self.units.iter().map(|it| it.terms).sum();
        let untimed = usual * self.units.len() as f64;
        self.mean_timed().map_or(untimed, |[terms, seconds]| seconds * (all_terms / terms))
    }

    /// How far each time is from what its terms foretell, as a fraction of the mean time.
    fn squared_misses(&self) -> f64 {
        self.mean_timed().map_or(0.0, |[terms, seconds]| {
            self.timed().map(|it| (it[1] / seconds - it[0] / terms).powi(2)).sum()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Puzzle;
    use crate::plan::Plan;

    /// Surveys all of n = 21 and times some units, where a term costs twice as much for each white
    /// queen, times `noise` of its unit. Returns the true mean too.
    fn timed(units: usize, noise: impl Fn(u64) -> f64) -> (Survey, f64) {
        let (plan, mut survey) = (Plan::new(&Puzzle::new(21).unwrap()).unwrap(), Survey::default());
        (0..plan.units()).for_each(|unit| survey.add(unit, &plan.work(unit).unwrap()));
        let mut seconds = BTreeMap::new();
        for (&queens, kind) in &survey.kinds {
            let each =
                |it: &Surveyed| (it.unit, it.terms * f64::from(1 << queens) * noise(it.unit));
            seconds.extend(kind.units.iter().map(each));
        }
        for _ in 0..units {
            let unit = survey.next_to_time().unwrap();
            survey.record(unit, UnitCost { seconds: seconds[&unit], bytes: 0, is_whole: true });
        }
        (survey, seconds.values().sum::<f64>() / seconds.len() as f64)
    }

    #[test]
    fn a_few_times_are_enough_where_kind_and_terms_explain_the_cost() {
        let (survey, mean) = timed(12, |_| 1.0);
        assert!((survey.mean_seconds() / mean - 1.0).abs() < 1e-9);
        assert!(survey.standard_error() < 1e-9);
    }

    #[test]
    fn the_error_covers_what_they_do_not_explain() {
        let misses = (0..40).map(|seed| {
            let noise =
                |unit| crate::search::Random::new(1000 * seed + unit).below(100) as f64 + 50.0;
            let (survey, mean) = timed(24, noise);
            ((survey.mean_seconds() / mean - 1.0) / survey.standard_error()).powi(2)
        });
        let in_errors = (misses.sum::<f64>() / 40.0).sqrt();
        assert!((0.6..1.5).contains(&in_errors), "{in_errors}");
    }

    #[test]
    fn costly_kinds_are_timed_most_and_untimed_ones_widen_the_error() {
        let taken = timed(24, |_| 1.0).0.kinds.into_values().map(|kind| kind.taken);
        let taken: Vec<_> = taken.collect();
        assert!(taken[0] == 1 && taken[4] > 8, "{taken:?}");
        assert!(timed(3, |_| 1.0).0.standard_error() > 0.2);
    }
}
