//! Reading the JSON side files: within their limits, and with their prose made safe to show.

use super::DataError;
use super::hook::{self, Hook, Hooks};
use super::names::{self, Names};
use super::notes::{self, Book, Notes, Paragraph};
use crate::text::{self, plain};
use crate::view::PARAGRAPH_BREAK;
use dryfork_formats::FileSet;
use serde::de::DeserializeOwned;

/// The published engine's own list of place names. It reads as notes that have nothing else.
const PUBLISHED_NAMES_FILE: &str = "LOCATIONS.JSON";

const MAX_BYTES: usize = 4 << 20;

/// The most entries in any list that is searched.
const MAX_ENTRIES: usize = 10_000;

pub(super) fn read_notes(files: &FileSet) -> Result<Notes, DataError> {
    let found =
        [notes::FILE, PUBLISHED_NAMES_FILE].into_iter().find(|name| files.get(name).is_some());
    let Some(file) = found else { return Ok(Notes::default()) };
    let mut notes: Notes = read_json(files, file)?;
    if notes.format > notes::FORMAT {
        let problem =
            format!("this scenario has format {}, which needs a newer Dry Fork", notes.format);
        return Err(DataError::Content { file, problem });
    }
    for (list, entries) in [
        ("locations", notes.locations.len()),
        ("shops", notes.shops.len()),
        ("items", notes.items.len()),
        ("skills", notes.skills.len()),
        ("people", notes.people.len()),
        ("monsters", notes.monsters.len()),
        ("objectives", notes.objectives.len()),
        ("texts", notes.texts.len()),
    ] {
        limit(file, list, entries)?;
    }

    for shop in &mut notes.shops {
        make_plain(shop);
    }
    for objective in &mut notes.objectives {
        drop_codes(&mut objective.text, files);
    }
    for entries in [&mut notes.items, &mut notes.skills, &mut notes.people, &mut notes.monsters] {
        for entry in entries {
            make_plain(&mut entry.about);
        }
    }
    Ok(notes)
}

pub(super) fn read_names(files: &FileSet) -> Result<Names, DataError> {
    let file = names::FILE;
    if files.get(file).is_none() {
        return Ok(Names::default());
    }
    let names: Names = read_json(files, file)?;
    let refuse = |problem: &str| Err(DataError::Content { file, problem: problem.into() });
    if names.format > names::FORMAT {
        return refuse("this scenario needs a newer Dry Fork");
    }
    if names.edition == 0 {
        return refuse("editions count from 1");
    }
    for (list, entries) in [
        ("maps", names.maps.len()),
        ("paragraphs", names.paragraphs.len()),
        ("former_items", names.former_items.len()),
        ("former_skills", names.former_skills.len()),
        ("legends", names.legends.iter().map(Vec::len).max().unwrap_or(0)),
    ] {
        limit(file, list, entries)?;
    }
    Ok(names)
}

/// The paragraphs by number. Of two with one number, the earlier counts.
pub(super) fn read_book(files: &FileSet) -> Result<Vec<Option<Paragraph>>, DataError> {
    let Book { paragraphs } = read_json(files, notes::BOOK_FILE)?;
    limit(notes::BOOK_FILE, "paragraphs", paragraphs.len())?;
    let mut book = Vec::new();
    for mut paragraph in paragraphs {
        let n = usize::from(paragraph.n);
        make_plain(&mut paragraph.title);
        drop_codes(&mut paragraph.text, files);
        book.resize_with(book.len().max(n + 1), || None);
        book[n].get_or_insert(paragraph);
    }
    Ok(book)
}

pub(super) fn read_hooks(files: &FileSet) -> Result<Vec<Hook>, DataError> {
    let Hooks { hooks } = read_json(files, hook::FILE)?;
    limit(hook::FILE, "hooks", hooks.len())?;
    Ok(hooks)
}

fn make_plain(text: &mut String) {
    *text = plain(text);
}

/// The same for a text that may be prose, and so keeps its breaks between paragraphs.
fn drop_codes(text: &mut String, files: &FileSet) {
    let separator = if files.get(crate::plot::file::FILE).is_some() { "\u{2029}" } else { " " };
    *text = text.split(PARAGRAPH_BREAK).map(plain).collect::<Vec<_>>().join(separator);
}

fn limit(file: &'static str, list: &str, entries: usize) -> Result<(), DataError> {
    if entries <= MAX_ENTRIES {
        return Ok(());
    }
    let problem = format!("`{list}` has {entries} entries, and the limit is {MAX_ENTRIES}");
    Err(DataError::Content { file, problem })
}

pub(super) fn read_json<T: DeserializeOwned>(
    files: &FileSet,
    file: &'static str,
) -> Result<T, DataError> {
    let bad = |problem: String| DataError::Content { file, problem: text::abridged(&problem) };
    let bytes = files.reader(file)?.rest();
    if bytes.len() > MAX_BYTES {
        let size = bytes.len();
        return Err(bad(format!("the file has {size} bytes, and the limit is {MAX_BYTES}")));
    }
    let text = text::decode(bytes).map_err(|error| bad(error.to_string()))?;
    serde_json::from_str(&text).map_err(|error| bad(error.to_string()))
}
