//! `ferz trace`: a search, a step a line, or as a picture.

mod arguments;
mod print;

use ferz::trace::Ending;
use ferz::{Error, Pick, Reason, Result, Run, SearchTree, Statistics, Trace};

use crate::exit::Exit;
use crate::output::{is_closed, no_solution, note};
use crate::picture_file::PictureFile;
use crate::watch::watch;
use crate::watchdog;
pub use arguments::Args;
use print::Printer;

impl Args {
    pub fn run(self) -> Result<Exit> {
        let run = self.time_limit.map_or_else(Run::new, |it| Run::new().with_time_limit(it));
        watchdog::guard(&run)?;
        let mut trace = self.trace()?;
        let conflict = trace.puzzle().conflict().map(Reason::Conflict);
        let has_conflict = conflict.is_some();
        conflict.inspect(|it| note(no_solution(Some(it), trace.puzzle().size())));
        if self.play && !has_conflict {
            return crate::play::play(trace, self.all, self.base());
        }
        let mut printer = Printer::new(self.json, self.boards, self.base());
        if let Some(runs) = self.runs.filter(|_| !has_conflict) {
            let mut statistics = Statistics::default();
            let ended = watch(&run, "running", || statistics.add_runs(&trace, runs, &run));
            if matches!(ended, Ok(()) | Err(Error::Stopped(_))) {
                printer.statistics(&statistics)?;
            }
            if ended.is_ok() && statistics.solved == 0 {
                note_if_hopeless(&trace, &run);
            }
            return ended.map(|()| Exit::Done);
        }
        let ended = if self.summary || self.tree.is_some() || self.output.is_some() {
            watch(&run, "tracing", || self.search_quietly(&mut trace, &run))
        } else {
            self.print_steps(&mut trace, &mut printer, &run)
        };
        // A search that was stopped still tells how far it came, unless it was being animated.
        let was_stopped = matches!(ended, Err(Error::Stopped(_))) && self.animation().is_none();
        if self.printed_pictures() == 0 && (ended.is_ok() || was_stopped) {
            printer.effort(&trace)?;
        }
        Ok(match ended? {
            Ending::Solved => Exit::Done,
            Ending::Impossible => Exit::No,
            Ending::Stuck => {
                note_if_hopeless(&trace, &run);
                Exit::Unfinished
            }
            _ => Exit::Unfinished,
        })
    }

    /// Prints the steps. If their reader leaves, it takes the shortest way to the same ending.
    fn print_steps(&self, trace: &mut Trace, printer: &mut Printer, run: &Run) -> Result<Ending> {
        match trace.follow(run, |trace, event| printer.step(trace, &event)) {
            Err(Error::Io(_)) if is_closed() => {}
            told => return Ok(told?.ending),
        }
        if trace.method().is_local() || self.limit.is_some() {
            return Ok(trace.finish(run)?.ending);
        }
        let has_solution = trace.tally().solutions > 0
            || ferz::solve_with(trace.puzzle(), Pick::Any, run)?.is_some();
        Ok(if has_solution { Ending::Solved } else { Ending::Impossible })
    }

    fn animation(&self) -> Option<&PictureFile> {
        self.output.as_ref().filter(|it| it.extension == "gif")
    }

    /// Runs the search and saves its pictures. The still ones are saved even if it is stopped.
    fn search_quietly(&self, trace: &mut Trace, run: &Run) -> Result<Ending> {
        let tree = self.tree.as_ref().map(|file| SearchTree::new(trace).map(|tree| (file, tree)));
        let (mut tree, mut latest) = (tree.transpose()?, None);
        if let Some(file) = self.animation() {
            file.write(trace.gif(self.base(), run)?)?;
        }
        let ended = trace.follow(run, |_, event| {
            tree.iter_mut().for_each(|(_, tree)| tree.follow(&event));
            latest = Some(event);
            Ok(())
        });
        let _patience = watchdog::Patience::new();
        match tree {
            Some((file, tree)) if file.extension == "dot" => file.write(tree.dot())?,
            Some((file, tree)) => file.save(&tree.picture())?,
            None => {}
        }
        if let Some(file) = self.output.as_ref().filter(|_| self.animation().is_none()) {
            file.save(&trace.picture(latest.as_ref(), self.base()))?;
        }
        Ok(ended?.ending)
    }
}

/// A local search that gives up leaves its user to try again, which may be of no use.
fn note_if_hopeless(trace: &Trace, run: &Run) {
    if trace.is_solvable(run) == Some(false) {
        note(
            "no start would help: this board has no solution, which `ferz solve` proves and a local search cannot",
        );
    }
}
