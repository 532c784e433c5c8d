//! A list of files that we wrote, by which they are known again.
//!
//! It is text: the line `dryfork files 1`, and then for each file its CRC-32 in hexadecimal, its
//! length and its path, with a space between each two. A path may be there more than once.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

const HEADING: &str = "dryfork files 1";

const MAX_LEDGER: u64 = 64 << 20;

/// Enough of a file to tell whether somebody has changed it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Checksum {
    crc: u32,
    length: u64,
}

impl Checksum {
    pub(crate) fn of(bytes: &[u8]) -> Self {
        Self { crc: crc32fast::hash(bytes), length: bytes.len() as u64 }
    }

    pub(crate) fn of_file(path: &Path) -> io::Result<Self> {
        let (mut file, mut buffer) = (File::open(path)?, [0; 16 << 10]);
        let (mut hasher, mut length) = (crc32fast::Hasher::new(), 0);
        while let count @ 1.. = file.read(&mut buffer)? {
            hasher.update(&buffer[..count]);
            length += count as u64;
        }
        Ok(Self { crc: hasher.finalize(), length })
    }
}

/// A path from the folder, with `/` between its parts, and what the file held.
pub(crate) type Entry = (String, Checksum);

#[derive(Debug, Default, Clone)]
pub(crate) struct Ledger(pub(crate) BTreeSet<Entry>);

impl Ledger {
    /// Gives `None` for anything but a ledger of this version.
    pub(crate) fn read(path: &Path) -> Option<Self> {
        let mut text = String::new();
        let file = path.is_file().then(|| File::open(path))?.ok()?;
        file.take(MAX_LEDGER).read_to_string(&mut text).ok()?;
        let mut lines = text.lines();
        lines.next().filter(|&heading| heading == HEADING)?;
        lines.map(entry).collect::<Option<_>>().map(Self)
    }

    pub(crate) fn to_text(&self) -> String {
        let line = |(name, Checksum { crc, length }): &_| format!("{crc:08x} {length} {name}\n");
        format!("{HEADING}\n{}", self.0.iter().map(line).collect::<String>())
    }
}

fn entry(line: &str) -> Option<Entry> {
    let (crc, rest) = line.split_once(' ')?;
    let (length, name) = rest.split_once(' ')?;
    let checksum =
        Checksum { crc: u32::from_str_radix(crc, 16).ok()?, length: length.parse().ok()? };
    // A ledger may come with somebody else's folder, and must not point out of it.
    let is_plain = |part| matches!(part, std::path::Component::Normal(_));
    Path::new(name).components().all(is_plain).then(|| (name.to_owned(), checksum))
}
