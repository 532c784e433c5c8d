//! Reading and writing the files that a command is given, so that nothing is lost.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::Failure;

/// The files that a command reads, and so must never write.
#[derive(Default)]
pub(crate) struct Inputs(Vec<PathBuf>);

impl Inputs {
    pub(crate) fn new(paths: Vec<PathBuf>) -> Self {
        Self(paths)
    }

    pub(crate) fn add(&mut self, path: &Path) {
        self.0.push(path.to_owned());
    }

    /// Fails if writing the file or the folder `output` could change an input.
    pub(crate) fn protect_from(&self, option: &str, output: &Path) -> Result<(), Failure> {
        let Some(target) = resolved(output) else { return Ok(()) };
        let is_at_risk = |input: &&PathBuf| {
            // A pack is one file, so other files can go beside it.
            let is_in_target = |input: &Path| input.parent() == Some(&target) && self.0.len() > 1;
            resolved(input).is_some_and(|input| input == target || is_in_target(&input))
        };
        self.0.iter().find(is_at_risk).map_or(Ok(()), |input| {
            let (output, input) = (output.display(), input.display());
            Err(Failure::arguments(format!("{option} {output} would write over this command's own input, {input}. Name another place")))
        })
    }
}

/// A path without its links and dots. Only its folder has to exist.
fn resolved(path: &Path) -> Option<PathBuf> {
    let in_folder = || {
        Some(std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    path.canonicalize().ok().or_else(in_folder)
}

/// Whether `path` stands for standard input or output.
pub(crate) fn is_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// Reads one byte past `limit` at most, which is enough for a parser to refuse the file.
pub(crate) fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    read_from(File::open(path)?, limit)
}

pub(crate) fn read_stdin(limit: usize) -> io::Result<Vec<u8>> {
    read_from(io::stdin(), limit)
}

fn read_from(source: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Replaces a file in one step: however the process ends, it holds the old bytes or the new.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Through a link, it is the file at the other end that is meant.
    let path = resolved(path).ok_or_else(|| io::Error::other("its folder does not exist"))?;
    let folder = path.parent().unwrap_or(&path);
    let mut file = tempfile::Builder::new()
        .prefix(".dryfork-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(&path) {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(&path)?;
    Ok(())
}

pub(crate) fn unwritable(path: &Path, why: io::Error) -> Failure {
    Failure::other(format!("{}: it cannot be written: {why}", path.display()))
}
