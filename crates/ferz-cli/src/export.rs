//! A batch written for another solver, a file for each puzzle.

use std::fs;
use std::path::Path;

use ferz::draw::replace_file;
use ferz::{Error, Export, Puzzle, Result};

use crate::output::print;

/// Writes `1.cnf`, `2.cnf` and so on, in the order of the batch, and prints each one's path.
pub fn to_folder(
    puzzles: impl Iterator<Item = Result<Puzzle>>,
    export: Export,
    folder: &Path,
) -> Result<()> {
    let extension = match export {
        Export::Dimacs => "cnf",
        Export::Minizinc => "mzn",
        _ => "json",
    };
    let in_folder = |error| Error::from(error).in_file(folder);
    fs::create_dir_all(folder).map_err(in_folder)?;
    // What an earlier and longer batch left behind would pass for a part of this one.
    let is_ours = |entry: fs::DirEntry| entry.path().extension() == Some(extension.as_ref());
    if fs::read_dir(folder).map_err(in_folder)?.flatten().any(is_ours) {
        let reason = format!("it already holds .{extension} files; name another folder");
        return Err(Error::Invalid(reason).in_file(folder));
    }
    for (number, puzzle) in (1_u64..).zip(puzzles) {
        let (path, mut text) = (folder.join(format!("{number}.{extension}")), Vec::new());
        export.write(&puzzle?, &mut text)?;
        replace_file(&path, &text)?;
        print(path.display())?;
    }
    Ok(())
}
