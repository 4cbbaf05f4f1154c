//! The files that pictures are saved in. A file's name says what kind of picture it holds.

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::builder::{PathBufValueParser, TypedValueParser};
use ferz::{Error, Picture, Result};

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

    /// Refuses a folder that does not exist, before any work is spent on the picture.
    pub fn require_folder(&self) -> Result<()> {
        let folder = self.path.with_file_name(".");
        folder.metadata().map(drop).map_err(|error| self.cannot_write(error))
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
        std::fs::write(&self.path, bytes).map_err(|error| self.cannot_write(error))
    }

    fn cannot_write(&self, error: std::io::Error) -> Error {
        Error::Invalid(format!("cannot write {}", Error::from(error).in_file(&self.path)))
    }
}
