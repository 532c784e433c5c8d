//! What a cell does, in sentences.

mod buildings;
mod records;
mod scenario;

use dryfork_formats::Dialect;
use dryfork_formats::map::{Tail, class};

use crate::lexicon::{class_name, short};
use crate::{MapEntry, Survey};

/// The most letters that are quoted of one string.
const MAX_QUOTE: usize = 1200;

/// The most entries of one list that are put into words.
const MAX_LISTED: usize = 24;

/// Speaks of the records of one map.
#[derive(Clone, Copy)]
pub(crate) struct Describer<'a> {
    pub(crate) survey: &'a Survey,
    pub(crate) map: &'a MapEntry,
}

/// The first entries of a list, and then how many more there are.
fn abridged<T>(entries: impl IntoIterator<Item = T>, tell: impl Fn(T) -> String) -> Vec<String> {
    let mut entries = entries.into_iter();
    let mut told: Vec<_> = entries.by_ref().take(MAX_LISTED).map(tell).collect();
    let more = entries.count();
    told.extend((more > 0).then(|| format!("{more} more")));
    told
}

/// "a, b and c".
fn listed<T>(entries: impl IntoIterator<Item = T>, tell: impl Fn(T) -> String) -> String {
    match &abridged(entries, tell)[..] {
        [] => "nothing".to_owned(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

impl Describer<'_> {
    fn quote(self, string: u8) -> String {
        let Some(text) = self.map.readable.get(usize::from(string)) else {
            return format!("string {string}, which the map does not have");
        };
        let number = text.strip_prefix("Read paragraph ").and_then(|rest| rest.strip_suffix('.'));
        let paragraph = number.and_then(|number| self.paragraph(number.parse().ok()?));
        paragraph.unwrap_or_else(|| format!("“{}”", short(text, MAX_QUOTE)))
    }

    fn paragraph(self, number: u16) -> Option<String> {
        let book = &self.survey.paragraphs;
        let index = book.binary_search_by_key(&number, |paragraph| paragraph.n).ok()?;
        Some(format!("paragraph {number}, “{}”", short(&book[index].text, MAX_QUOTE)))
    }

    /// A sentence that starts with `lead` and quotes a message, unless there is none.
    fn says(self, lead: &str, message: u8) -> Option<String> {
        (message != 0).then(|| format!("{lead} {}", self.quote(message)))
    }

    /// What a cell is turned into, or `None` if it is left alone.
    fn outcome(self, tail: Tail) -> Option<String> {
        let dialect = self.survey.dialect;
        let is_restored = [Tail::RESTORE.class, Tail::RESTORE_QUIETLY.class].contains(&tail.class);
        match tail.class {
            class::OPEN => Some("open ground".to_owned()),
            1..=15 => Some(format!("{} {}", class_name(tail.class, dialect), tail.action)),
            _ if is_restored && dialect == Dialect::Original => {
                Some("what the last change replaced".to_owned())
            }
            _ => None,
        }
    }

    fn becomes(self, lead: &str, tail: Tail) -> Option<String> {
        Some(format!("{lead} the cell becomes {}.", self.outcome(tail)?))
    }

    fn person(self, index: usize) -> String {
        let person = self.map.block.map.npcs.get(index);
        person.map_or_else(|| format!("person {index}"), |person| self.survey.name(&person.name))
    }
}
