//! Writing the scenario that a new author starts from.

use std::fs;
use std::path::{Path, PathBuf};

use dryfork_compiler::limits::MAX_LABEL;
use dryfork_core::text::capitalised;
use dryfork_disk::Batch;
use dryfork_editor::starter;
use dryfork_worlds::World;

use crate::Error;

/// Writes a small scenario that can be won into `folder`, which must be new or empty, and names
/// the game after it. Gives its title.
pub fn create(folder: &Path) -> Result<String, Error> {
    create_in(folder, None)
}

/// The same as [`create`], in one of the worlds.
pub fn create_in(folder: &Path, world: Option<&World>) -> Result<String, Error> {
    let taken = || {
        let why = "something is here already, and nothing is written over. Name a new folder";
        Error::write(folder, why)
    };
    if folder.exists() && !folder.is_dir() {
        return Err(taken());
    }
    let batch = Batch::new(folder, "new")?.without_ledger();
    if folder.exists() && !is_empty(folder, &batch) {
        return Err(taken());
    }
    let words = words_of(folder);
    let title = words.iter().map(|word| capitalised(word)).collect::<Vec<_>>().join(" ");
    // Saves are kept by id, and many authors will call their first folder the same.
    let id = format!("{}-{:010x}", words.join("-").to_lowercase(), fastrand::u64(..1 << 40));
    for (name, text) in starter::named(starter::small(world), &id, &title) {
        batch.add(name, text.as_bytes())?;
    }
    batch.finish()?;
    Ok(title)
}

/// Hidden files do not count, so that a new repository will do. Nor does what a killed run left.
fn is_empty(folder: &Path, batch: &Batch) -> bool {
    let is_no_bar = |entry: fs::DirEntry| {
        let name = entry.file_name();
        name.as_encoded_bytes().starts_with(b".") || batch.has_written(name.as_ref())
    };
    fs::read_dir(folder).is_ok_and(|mut entries| entries.all(|entry| entry.is_ok_and(is_no_bar)))
}

/// The words of a folder's name, as far as a title has room for them.
fn words_of(folder: &Path) -> Vec<String> {
    let path = folder.canonicalize().unwrap_or_else(|_| PathBuf::from(folder));
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let name: String = name.chars().take(MAX_LABEL / 2).collect();
    let is_gap = |letter: char| match letter {
        '\'' => false,
        _ if letter.is_ascii() => !letter.is_ascii_alphanumeric(),
        _ => letter.is_control() || letter.is_whitespace(),
    };
    let words: Vec<_> =
        name.split(is_gap).filter(|word| !word.is_empty()).map(Into::into).collect();
    if words.is_empty() { starter::ID.split('-').map(Into::into).collect() } else { words }
}
