//! Pictures in files. A file is replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::Picture;
use crate::{Error, Result};

impl Picture {
    /// Saves it as SVG or PNG, as the file's name says. It needs the crate's feature `pixels`.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("svg") => replace_file(path, self.svg().as_bytes()),
            Some("png") => replace_file(path, &self.png()?),
            _ => Err(Error::invalid("the file's name must end in .svg or .png").in_file(path)),
        }
    }
}

/// Writes a file beside this one and then renames it, so that a failure leaves the old one whole.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<()> {
    // A link stays a link, and the file that it names is replaced.
    let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    replace(&target, bytes).map_err(|error| Error::from(error).in_file(path))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = match path.metadata() {
        // A pipe or a device has no contents to lose, and must not be renamed away.
        Ok(old) if !old.is_file() => return fs::write(path, bytes),
        // A rename alone would get round a file's protection.
        Ok(old) => File::options().write(true).open(path).map(|_| Some(old.permissions()))?,
        Err(_) => None,
    };
    let folder = path.with_file_name(".");
    let mut new = tempfile::Builder::new().make_in(folder, |it| File::create_new(it))?;
    permissions.into_iter().try_for_each(|it| new.as_file().set_permissions(it))?;
    new.as_file_mut().write_all(bytes)?;
    // Not every file system can force a file to disk, but each reports a lack of room by now.
    if let Err(error) = new.as_file().sync_data()
        && matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
    {
        return Err(error);
    }
    Ok(new.persist(path).map(drop)?)
}
