//! Reading within a limit, and writing JSON.

use std::fs::File;
use std::io::{self, BufRead, BufWriter, Read, Write};
use std::path::Path;

use serde::de::DeserializeOwned;

use crate::failure::{Failure, excerpt};

const MAX_TOML: u64 = 1 << 20;

pub(crate) fn read(path: &Path, limit: u64) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|why| Failure::in_file(path, format!("it cannot be read: {why}")))?;
    if bytes.len() as u64 > limit {
        let why = format!("it is larger than the limit of {} MiB", limit >> 20);
        return Err(Failure::in_file(path, why));
    }
    Ok(bytes)
}

pub(crate) fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T, Failure> {
    parse_toml(path, &read(path, MAX_TOML)?)
}

/// An error names its line but does not show it, as someone may have pasted a key there.
pub(crate) fn parse_toml<T: DeserializeOwned>(path: &Path, bytes: &[u8]) -> Result<T, Failure> {
    let text = dryfork_core::text::decode(bytes).map_err(|why| Failure::in_file(path, why))?;
    toml::from_str(&text).map_err(|error| {
        let before = &text[..text.floor_char_boundary(error.span().map_or(0, |span| span.start))];
        let line = before.split('\n').count();
        let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
        let why = excerpt(error.message(), 400);
        Failure::data(format!("{}:{line}:{column}: {why}", path.display()))
    })
}

/// Writes a value as JSON, and a line feed. It may be too long to hold.
pub(crate) fn write_json(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> serde_json::Result<()>,
) -> Result<(), Failure> {
    let mut file = BufWriter::new(dryfork_disk::Output::create(path)?);
    let written = write(&mut file).map_err(io::Error::from);
    let written = written.and_then(|()| file.write_all(b"\n")).and_then(|()| file.flush());
    Ok(file.into_parts().0.finish(written)?)
}

/// How a line of JSON Lines ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Line {
    Whole,
    /// The input ended before a line feed did.
    Unfinished,
    /// It was past the limit, and has been skipped.
    TooLong,
}

/// Reads the next line into `line`, or gives `None` at the end of the input.
pub(crate) fn read_line(
    input: &mut impl BufRead,
    limit: usize,
    line: &mut Vec<u8>,
) -> io::Result<Option<Line>> {
    line.clear();
    input.take(limit as u64 + 1).read_until(b'\n', line)?;
    Ok(match line.last() {
        None => None,
        Some(b'\n') => Some(Line::Whole),
        Some(_) if line.len() <= limit => Some(Line::Unfinished),
        Some(_) => input.skip_until(b'\n').map(|_| Some(Line::TooLong))?,
    })
}

/// `bytes` without the byte order mark that some editors and shells put first.
pub(crate) fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes)
}
