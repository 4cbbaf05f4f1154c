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
            return ended.map(|()| Exit::Done);
        }
        let ended = if self.summary || self.tree.is_some() || self.output.is_some() {
            watch(&run, "tracing", || self.search_quietly(&mut trace, &run))
        } else {
            self.print_steps(&mut trace, &mut printer, &run)
        };
        // A search that was stopped still tells how far it came, unless it was being animated.
        let was_stopped = matches!(ended, Err(Error::Stopped(_))) && self.output.is_none();
        let has_stdout = !self.tree.as_ref().is_some_and(PictureFile::is_stdout);
        if has_stdout && (ended.is_ok() || was_stopped) {
            printer.effort(&trace)?;
        }
        Ok(match ended? {
            Ending::Solved => Exit::Done,
            Ending::Impossible => Exit::No,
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

    /// Runs the search and saves its pictures. A tree is saved even if the search is stopped.
    fn search_quietly(&self, trace: &mut Trace, run: &Run) -> Result<Ending> {
        let tree = self.tree.as_ref().map(|file| SearchTree::new(trace).map(|tree| (file, tree)));
        let tree = tree.transpose()?;
        if let Some(file) = &self.output {
            file.write(trace.gif(self.base(), run)?)?;
        }
        let Some((file, mut tree)) = tree else { return Ok(trace.finish(run)?.ending) };
        let ended = trace.follow(run, |_, event| {
            tree.follow(&event);
            Ok(())
        });
        let _patience = watchdog::Patience::new();
        if file.extension == "dot" { file.write(tree.dot()) } else { file.save(&tree.picture()) }?;
        Ok(ended?.ending)
    }
}
