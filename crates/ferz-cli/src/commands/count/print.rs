//! Prints the answer of a count, of whatever kind.

use ferz::count::{Answer, Estimate, Outcome, Request};
use ferz::{Result, Stop};
use serde::Serialize;
use serde_json::Value;

use super::{Place, gpu};
use crate::batch::Labels;
use crate::exit::Exit;
use crate::json::print_json;
use crate::output::{is_closed, no_solution, note, print, roughly};
use crate::picture_file::PictureFile;

const TOO_FEW: &str = "the count is unknown: too few random probes found a solution; \
                       `ferz solve` tells whether there is one";
const TOO_SOON: &str = "the count is unknown: the time limit passed before enough random probes \
                        had found a solution; allow more time";
const TOO_ROUGH: &str =
    "the time limit passed, so the figure and its error are those of the probes so far";

pub struct Printer<'a> {
    pub request: &'a Request,
    pub place: Place<'a>,
    pub is_json: bool,
    pub picture: Option<&'a PictureFile>,
}

#[derive(Serialize)]
struct Json<'a> {
    #[serde(flatten)]
    answer: &'a Answer,
    #[serde(skip_serializing_if = "Option::is_none")]
    gpus: Option<Value>,
    #[serde(flatten)]
    labels: Labels<'a>,
}

impl Printer<'_> {
    pub fn print(&self, answer: &Answer) -> Result<Exit> {
        let Self { place, request, .. } = *self;
        if let Some(reason) = &answer.reason {
            place.note(answer.size, &no_solution(Some(reason), answer.size));
        }
        match self.is_json {
            true => {
                print_json(&Json { answer, gpus: gpu::times(request), labels: place.labels() })?
            }
            false => self.print_text(answer)?,
        }
        // A total that nobody read is not out yet.
        if !is_closed() {
            answer.delete_ledger();
        }
        let unfinished = match answer.outcome {
            Outcome::ShardDone(shard) => {
                note(format_args!(
                    "shard {shard} is done; `ferz ledger status` adds up the ledgers"
                ));
                None
            }
            Outcome::Approximate { found, .. } => match found.map(|it| it.stopped) {
                Ok(None) => None,
                Ok(Some(Stop::TimeLimit)) => Some(TOO_ROUGH),
                Ok(Some(stop)) => return Err(stop.into()),
                Err(Some(_)) => Some(TOO_SOON),
                Err(None) => Some(TOO_FEW),
            },
            _ => None,
        };
        unfinished.inspect(|why| place.note(answer.size, why));
        Ok(unfinished.map_or(Exit::Done, |_| Exit::Unfinished))
    }

    fn print_text(&self, Answer { outcome, size, .. }: &Answer) -> Result<()> {
        match outcome {
            Outcome::Exact(count) => self.place.print(*size, count)?,
            Outcome::ShardDone(_) => {}
            Outcome::Approximate { found: Ok(figure), .. } => self.place.print(*size, figure)?,
            Outcome::Approximate { found: Err(_), .. } => self.place.print(*size, "unknown")?,
            Outcome::Squares(squares) => {
                let line =
                    |row: &[u128]| row.iter().map(u128::to_string).collect::<Vec<_>>().join(" ");
                match self.picture {
                    Some(file) => file.save(&squares.picture()?)?,
                    None => squares.rows().map(line).try_for_each(print)?,
                }
            }
            Outcome::Cost { estimate, of } => {
                if matches!(self.place, Place::Sequence) {
                    print(format_args!("size: {size}"))?;
                }
                print(cost(estimate, *of))?;
            }
        }
        Ok(())
    }
}

fn cost(estimate: &Estimate, of: u64) -> String {
    let Estimate { seconds, core_seconds, error, memory, threads, units, .. } = *estimate;
    let error = if seconds < 1.0 { String::new() } else { format!(" ± {:.0}%", 100.0 * error) };
    let on = if threads == 1 { "1 thread".into() } else { format!("{threads} threads") };
    let of = if units == of { String::new() } else { format!(" of {of}") };
    format!(
        "time: {}{error} on {on}\ncore time: {}\nmemory: about {} MiB\nunits: {units}{of}",
        roughly(seconds),
        roughly(core_seconds),
        memory.div_ceil(1 << 20),
    )
}
