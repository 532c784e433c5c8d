//! Giving a TOML file other data by the smallest changes to its text.
//!
//! `toml_edit` finds the places. It does not write the file, as it would gather dotted keys that
//! the author has kept apart. Each round makes one splice, and then reads the text again.

mod inline;
mod sections;
mod spelling;

use std::ops::Range;

use dryfork_compiler::limits::MAX_SOURCE_FILE;
use toml::Table;
use toml_edit::Document;

use crate::{Files, Refusal, refuse};
pub(crate) use spelling::{key, quoted};

/// Far more than any one edit needs.
const MOST_ROUNDS: usize = 5000;

/// Some bytes of a text, and what takes their place.
type Splice = (Range<usize>, String);

pub(crate) fn read(files: &Files, file: &str) -> Result<Table, Refusal> {
    let text = files.text(file)?;
    if text.len() as u64 > MAX_SOURCE_FILE {
        return refuse(format!("{file} is larger than the limit of {} MiB", MAX_SOURCE_FILE >> 20));
    }
    text.parse().or_else(|why: toml::de::Error| {
        let start = text.floor_char_boundary(why.span().map_or(0, |span| span.start));
        let line = text[..start].matches('\n').count() + 1;
        refuse(format!("{file} has a mistake on line {line}. Mend that first, under Files"))
    })
}

pub(crate) fn write(files: &mut Files, file: &str, wanted: &Table) -> Result<(), Refusal> {
    let before = files.text(file)?;
    match rewritten(before.clone(), wanted) {
        Some(text) if text == before => Ok(()),
        Some(text) => files.write(file, &text),
        None => refuse(format!(
            "{file} is laid out in a way that this change cannot follow. Make it under Files"
        )),
    }
}

fn rewritten(mut text: String, wanted: &Table) -> Option<String> {
    for _ in 0..MOST_ROUNDS {
        let now: Table = text.parse().ok()?;
        if now == *wanted {
            return Some(text);
        }
        let document = Document::parse(text.as_str()).ok()?;
        let (span, new) = sections::Section::root(&text, document.as_table()).step(&now, wanted)?;
        text.replace_range(span, &new);
    }
    None
}

fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |end| end + 1)
}

/// Just past the line feed.
fn line_end(text: &str, at: usize) -> usize {
    text[at..].find('\n').map_or(text.len(), |end| at + end + 1)
}

/// Puts whole lines in at the start of a line, or after a last line that has no line feed.
fn lines_at(text: &str, at: usize, lines: &str) -> Splice {
    let gap = if line_start(text, at) == at { "" } else { "\n" };
    (at..at, format!("{gap}{lines}"))
}

/// What is next to be done to a list, and at which place in it.
enum ListStep {
    Insert(usize),
    Remove(usize),
    Change(usize),
}

fn list_step(now: &[toml::Value], wanted: &[toml::Value]) -> ListStep {
    let first = now.iter().zip(wanted).take_while(|(one, other)| one == other).count();
    match now.len().cmp(&wanted.len()) {
        std::cmp::Ordering::Less => ListStep::Insert(first),
        std::cmp::Ordering::Greater => ListStep::Remove(first),
        std::cmp::Ordering::Equal => ListStep::Change(first),
    }
}

/// The same for a table. Additions come first, as a table of dotted keys goes with its last key.
enum TableStep<'a> {
    Insert(&'a str),
    Remove(&'a str),
    Change(&'a str),
}

fn table_step<'a>(now: &'a Table, wanted: &'a Table) -> Option<TableStep<'a>> {
    let new = wanted.keys().find(|key| !now.contains_key(*key)).map(|key| TableStep::Insert(key));
    new.or_else(|| {
        now.iter().find_map(|(key, value)| match wanted.get(key) {
            None => Some(TableStep::Remove(key)),
            Some(other) => (other != value).then_some(TableStep::Change(key)),
        })
    })
}
