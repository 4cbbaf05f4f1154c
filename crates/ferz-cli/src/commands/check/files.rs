//! A line for each file of an assignment. What cannot be read counts against its file, and the
//! rest go on.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::Read;

use ferz::check::{Totals, Wrong, common_size};
use ferz::read::peek_sizes;
use ferz::{
    Base, Board, BoardReader, Error, Grade, Marker, Puzzle, ReadOptions, Repeats, Result, Run,
    Verdict,
};
use serde::Serialize;

use crate::exit::Exit;
use crate::input::Source;
use crate::json::print_json;
use crate::output::{note, print};
use crate::watch::watch;

/// How many of a file's unreadable places get a message.
const REPORTED: usize = 3;

pub struct Files<'a> {
    files: Vec<File<'a>>,
    options: ReadOptions,
    is_json: bool,
    has_fault: bool,
    /// How many could not be judged at all, which is not the fault of what is in them.
    unjudged: usize,
}

struct File<'a> {
    name: &'a OsString,
    /// Its text, if that was begun and cannot be opened again.
    begun: Option<Box<dyn Read + 'a>>,
}

#[derive(Serialize)]
struct Checked<'a> {
    verdict: Verdict,
    #[serde(flatten)]
    totals: &'a Totals,
}

#[derive(Serialize)]
struct Graded<'a> {
    complete: bool,
    expected: Option<String>,
    found: String,
    invalid: u64,
    repeats: u64,
    unreadable: u64,
    missing: Vec<Vec<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pattern: Option<String>,
    n: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_wrong: Option<&'a Wrong>,
}

#[derive(Serialize)]
struct Named<'a, T> {
    file: &'a str,
    #[serde(flatten)]
    fields: T,
}

impl<'a> Files<'a> {
    /// Unless the size was given, each file has a say in it.
    pub fn open(names: &[&'a OsString], mut options: ReadOptions, is_json: bool) -> Result<Self> {
        let mut files: Vec<_> = names.iter().map(|name| File { name, begun: None }).collect();
        let mut sizes = Vec::new();
        for file in files.iter_mut().filter(|_| options.size.is_none()) {
            let source = Source::new(file.name, "a board");
            // Whatever is wrong here is reported in the file's turn.
            let Ok(text) = source.open() else { continue };
            let (own, text) = peek_sizes(text, options);
            sizes.extend(own);
            if !matches!(source, Source::File(path) if path.is_file()) {
                file.begun = Some(Box::new(text));
            }
        }
        options.size = options.size.or(common_size(sizes, "--size")?);
        Ok(Self { files, options, is_json, has_fault: false, unjudged: 0 })
    }

    pub fn size(&self) -> Option<u32> {
        self.options.size
    }

    /// Says of each file whether all its boards are solutions.
    pub fn check(mut self, puzzle: Option<&Puzzle>) -> Result<Exit> {
        for file in std::mem::take(&mut self.files) {
            let (mut totals, mut repeats, name) =
                (Totals::default(), Repeats::default(), file.name);
            totals.size = self.size();
            self.read(file, |board| {
                match board {
                    Some(it) => {
                        totals.add(it, &it.check(puzzle), repeats.add(&it.placement)?.is_some())
                    }
                    None => totals.unreadable += 1,
                }
                Ok(())
            })?;
            let verdict = totals.verdict();
            self.has_fault |= verdict != Verdict::Valid;
            self.print(name, totals.describe(), Checked { verdict, totals: &totals })?;
        }
        self.exit()
    }

    /// Says of each file whether it holds every solution.
    pub fn grade(mut self, mut marker: Marker, base: Base, run: &Run) -> Result<Exit> {
        for file in std::mem::take(&mut self.files) {
            let (mut sheet, name) = (marker.sheet(), file.name);
            self.read(file, |board| sheet.add(board))?;
            let grade = watch(run, "counting", || marker.grade(sheet, run))?;
            self.has_fault |= !grade.is_complete();
            self.print(name, grade.describe(base), Graded::new(&grade, base))?;
        }
        self.exit()
    }

    fn print(&self, name: &OsString, line: impl Display, fields: impl Serialize) -> Result<()> {
        let file = &name.to_string_lossy();
        Ok(match self.is_json {
            true => print_json(&Named { file, fields }),
            false => print(format_args!("{}: {line}", file.replace(char::is_control, "?"))),
        }?)
    }

    /// Gives `take` each board of a file, or `None` for each place that cannot be read.
    fn read(
        &mut self,
        file: File,
        mut take: impl FnMut(Option<&Board>) -> Result<()>,
    ) -> Result<()> {
        let source = Source::new(file.name, "a board");
        let text = match file.begun.map_or_else(|| source.open(), Ok) {
            Ok(text) => text,
            Err(error) => {
                note(error);
                self.unjudged += 1;
                return take(None);
            }
        };
        // An argument that is neither a file nor a board is a mistake in the command.
        let is_text = matches!(source, Source::Text(..));
        let mut boards =
            source.boards(BoardReader::new(text, self.options).for_marking()).peekable();
        let is_empty = is_text && boards.peek().is_none();
        let mut errors = 0;
        for board in boards
            .chain(is_empty.then(|| source.name(Err(Error::Invalid("found no board".into())))))
        {
            if let Err(error) = &board {
                errors += 1;
                self.unjudged +=
                    usize::from((is_text || matches!(error, Error::Io(_))) && errors == 1);
                if errors <= REPORTED {
                    note(error);
                }
            }
            take(board.as_ref().ok())?;
        }
        Ok(())
    }

    fn exit(self) -> Result<Exit> {
        match self.unjudged {
            0 => Ok(if self.has_fault { Exit::No } else { Exit::Done }),
            count => Err(Error::Invalid(format!("{count} of the files could not be judged"))),
        }
    }
}

impl<'a> Graded<'a> {
    fn new(grade: &'a Grade, base: Base) -> Self {
        Self {
            complete: grade.is_complete(),
            expected: grade.expected.map(|it| it.to_string()),
            found: grade.found.to_string(),
            invalid: grade.invalid,
            repeats: grade.repeats,
            unreadable: grade.unreadable,
            missing: grade.missing.iter().map(|it| it.columns_from(base)).collect(),
            pattern: grade.pattern.as_ref().map(ToString::to_string),
            n: grade.size,
            first_wrong: grade.first_wrong.as_ref(),
        }
    }
}
