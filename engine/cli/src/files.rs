//! The files that a command is given to read.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use dryfork_disk::{is_same, resolve};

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
        let is_at_risk = |input: &&PathBuf| {
            // A pack is one file, so other files can go beside it.
            let is_in_output =
                |input: PathBuf| input.parent().is_some_and(|folder| is_same(folder, output));
            is_same(input, output) || self.0.len() > 1 && resolve(input).is_ok_and(is_in_output)
        };
        self.0.iter().find(is_at_risk).map_or(Ok(()), |input| {
            let (output, input) = (output.display(), input.display());
            Err(Failure::arguments(format!("{option} {output} would write over this command's own input, {input}. Name another place")))
        })
    }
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
