//! The files that pictures are saved in. A file's name says what kind of picture it holds.

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use ferz::draw::replace_file;
use ferz::{Error, Picture, Result};
use same_file::Handle;

use crate::output::stdout;

/// A file to be written, or standard output.
#[derive(Clone)]
pub struct PictureFile {
    path: PathBuf,
    /// In lower case, and `svg` for standard output.
    pub extension: &'static str,
}

/// A name with one of these extensions, or `-` where they include `svg`.
pub fn picture_file(
    extensions: &'static [&'static str],
) -> impl TypedValueParser<Value = PictureFile> {
    PathBufValueParser::new().try_map(move |path| {
        let found = if path == Path::new("-") { Some("svg".as_ref()) } else { path.extension() };
        let is_found = |it: &&str| found.is_some_and(|found| found.eq_ignore_ascii_case(it));
        match extensions.iter().copied().find(is_found) {
            Some(extension) => Ok(PictureFile { path, extension }),
            None => Err(format!("the file's name must end in .{}", extensions.join(" or ."))),
        }
    })
}

impl PictureFile {
    pub fn is_stdout(&self) -> bool {
        self.path == Path::new("-")
    }

    /// See [`admit_output`].
    pub fn admit(&self, input: &OsStr) -> Result<()> {
        if self.is_stdout() { Ok(()) } else { admit_output(&self.path, input) }
    }

    /// As PNG or SVG.
    pub fn save(&self, picture: &Picture) -> Result<()> {
        if self.extension == "png" { self.write(picture.png()?) } else { self.write(picture.svg()) }
    }

    pub fn write(&self, bytes: impl AsRef<[u8]>) -> Result<()> {
        if self.is_stdout() {
            let mut out = stdout();
            out.write_all(bytes.as_ref())?;
            return Ok(out.flush()?);
        }
        replace_file(&self.path, bytes.as_ref()).map_err(cannot_write)
    }
}

/// Refuses a folder that does not exist, and the file that the argument `input` reads, before any work
/// is spent on what is to be written.
pub fn admit_output(path: &Path, input: &OsStr) -> Result<()> {
    let folder = path.with_file_name(".");
    folder.metadata().map_err(|error| cannot_write(Error::from(error).in_file(path)))?;
    // Opening a pipe would wait for its other end.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let input = if input == "-" { Handle::stdin().ok() } else { handle(input.as_ref()) };
    if input.is_some() && input == handle(path) {
        let reason = Error::Invalid("it is also the input; name another file".into());
        return Err(cannot_write(reason.in_file(path)));
    }
    Ok(())
}

fn cannot_write(error: Error) -> Error {
    Error::Invalid(format!("cannot write {error}"))
}
