//! What comes of a count's [`Request`](super::Request).

use std::path::PathBuf;
use std::time::Duration;

use serde::{Serialize, Serializer};
use serde_json::json;

use super::{Estimate, SquareCounts};
use crate::approximate::Approximation;
use crate::{Ledger, Reason, Shard, Stop};

/// The answer to a [`Request`](super::Request). In JSON its counts are strings, since they pass 2^53.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Answer {
    /// What was found.
    pub outcome: Outcome,
    /// Why there is no solution, if that could be seen without a search.
    pub reason: Option<Reason>,
    /// The size of the board.
    pub size: u32,
    /// Whether classes were counted.
    pub unique: bool,
    /// How long it took.
    pub took: Duration,
    pub(super) spent_ledger: Option<PathBuf>,
}

/// What a count found, by the kind of count that was asked for.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// The number of solutions, or of classes.
    Exact(u128),
    /// A shard has no number, so that a part is never taken for the whole.
    ShardDone(Shard),
    /// The solutions through each square.
    Squares(SquareCounts),
    /// An estimate.
    Approximate {
        /// An error means that too few probes found a solution, and has any stop that came first.
        found: Result<Approximation, Option<Stop>>,
        /// The seed that gives it again.
        seed: u64,
    },
    /// A dry run.
    Cost {
        /// What the count would cost.
        estimate: Estimate,
        /// The units of the whole count.
        of: u64,
    },
}

impl Answer {
    /// Deletes the count's [automatic](crate::ledger::Storage::Automatic) ledger, if it has one.
    /// That is for when the total has reached the user, and not before.
    pub fn delete_ledger(&self) {
        self.spent_ledger.iter().for_each(|path| Ledger::delete(path));
    }
}

impl Serialize for Answer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { size: n, unique, .. } = *self;
        let seconds = self.took.as_millis() as f64 / 1000.0;
        let counted = |count: Option<String>| json!({"n": n, "count": count, "unique": unique, "seconds": seconds});
        let mut object = match &self.outcome {
            Outcome::Exact(count) => counted(Some(count.to_string())),
            Outcome::ShardDone(_) => counted(None),
            Outcome::Squares(squares) => {
                let texts = |row: &[u128]| row.iter().map(u128::to_string).collect();
                let rows: Vec<Vec<_>> = squares.rows().map(texts).collect();
                let count = squares.total().to_string();
                json!({"n": n, "count": count, "squares": rows, "seconds": seconds})
            }
            Outcome::Approximate { found, seed } => json!({
                "n": n,
                "approximately": found.ok().map(|it| it.figure()),
                "log10": found.ok().map(|it| rounded(it.log10, it.error)),
                "error": found.ok().map(|it| rounded(it.error, it.error)),
                "seed": seed,
                "seconds": seconds,
            }),
            Outcome::Cost { estimate, .. } => json!({
                "n": n,
                "unique": unique,
                "units": estimate.units,
                "threads": estimate.threads,
                "expected_seconds": estimate.seconds,
                "expected_core_seconds": estimate.core_seconds,
                "error": estimate.error,
                "expected_bytes": estimate.memory,
            }),
        };
        if let Some(reason) = &self.reason {
            object["reason"] = reason.describe(n).into();
        }
        object.serialize(serializer)
    }
}

/// To the place of an error's second digit. An exact figure is left as it is.
fn rounded(number: f64, error: f64) -> f64 {
    let scale = 10_f64.powf(1.0 - error.log10().floor());
    if error > 0.0 { (number * scale).round() / scale } else { number }
}
