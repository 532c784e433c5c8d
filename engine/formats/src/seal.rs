//! DRYFORK.SUM: a hash of every file of a compiled set. The 1988 formats notice little damage by
//! themselves; a CRC-32 and a length notice every flipped bit and every cut.

use crate::file_set::MAX_FILES;
use crate::{Error, FileSet, Problem, Reader};

/// The name of the file.
pub const FILE: &str = "DRYFORK.SUM";

const HEADING: &str = "dryfork sums 1\n";

fn line(name: &str, bytes: &[u8]) -> String {
    format!("{:08x} {} {name}\n", crate::crc32(bytes), bytes.len())
}

/// Adds the list of hashes to `files`. Its last line covers the list itself.
pub fn seal(files: &mut FileSet) {
    let mut list = HEADING.to_owned();
    list.extend(
        files.iter().filter(|&(name, _)| name != FILE).map(|(name, bytes)| line(name, bytes)),
    );
    list += &line(FILE, list.as_bytes());
    files.insert(FILE, list.into_bytes());
}

/// Checks every listed file. A set with no list passes.
pub fn verify(files: &FileSet) -> Result<(), Error> {
    verify_except(files, FILE)
}

/// Checks every listed file but one, which is meant to have changed.
pub fn verify_except(files: &FileSet, changed: &str) -> Result<(), Error> {
    listed(files)?.split_inclusive('\n').try_for_each(|expected| check(files, expected, changed))
}

/// Like [`verify`], but goes on after a file that does not match.
pub fn mismatches(files: &FileSet) -> Vec<Error> {
    listed(files).map_or_else(
        |error| vec![error],
        |list| {
            let lines = list.split_inclusive('\n').take(MAX_FILES);
            lines.filter_map(|expected| check(files, expected, FILE).err()).collect()
        },
    )
}

/// The names of the files that are as the list has them, the list among them. There are none if the
/// list is missing or damaged.
pub fn unchanged(files: &FileSet) -> Vec<&str> {
    let Some(list) = files.get(FILE).and_then(|_| listed(files).ok()) else { return Vec::new() };
    let lines = list.split_inclusive('\n').take(MAX_FILES);
    let sound: Vec<_> =
        lines.filter(|line| check(files, line, FILE).is_ok()).map(name_in).collect();
    files
        .iter()
        .map(|(name, _)| name)
        .filter(|name| *name == FILE || sound.contains(name))
        .collect()
}

fn name_in(line: &str) -> &str {
    line.trim_end().rsplit(' ').next().unwrap_or_default()
}

/// The lines that stand for files, once the list itself is known to be whole.
fn listed(files: &FileSet) -> Result<String, Error> {
    let Some(bytes) = files.get(FILE) else { return Ok(String::new()) };
    let list = String::from_utf8_lossy(&unix_text(bytes)).into_owned();
    let last_line = list.trim_end_matches('\n').rfind('\n').map_or(0, |end| end + 1);
    let (covered, own_hash) = list.split_at(last_line);
    if own_hash != line(FILE, covered.as_bytes()) {
        return Err(Reader::new(FILE, bytes).error(Problem::Checksum));
    }
    let newer = || Reader::new(FILE, bytes).invalid("this list of hashes needs a newer Dry Fork");
    covered.strip_prefix(HEADING).map(str::to_owned).ok_or_else(newer)
}

fn check(files: &FileSet, expected: &str, changed: &str) -> Result<(), Error> {
    let name = name_in(expected);
    if name.contains(char::is_control) {
        return Err(Reader::new(FILE, &[]).invalid("a file's name has a control code in it"));
    }
    let file = files.reader(name)?;
    let is_same_text =
        || name.ends_with(".JSON") && line(name, &unix_text(file.rest())) == expected;
    if name != changed && line(name, file.rest()) != expected && !is_same_text() {
        return Err(
            file.invalid(format!("the file is damaged or was changed: it does not match {FILE}"))
        );
    }
    Ok(())
}

/// Text as we wrote it, before Windows or Git added a byte order mark or carriage returns.
fn unix_text(bytes: &[u8]) -> Vec<u8> {
    let text = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
    let is_added = |index: usize| text[index..].starts_with(b"\r\n");
    (0..text.len()).filter(|&index| !is_added(index)).map(|index| text[index]).collect()
}
