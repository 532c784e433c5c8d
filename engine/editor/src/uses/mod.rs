//! Every place in a project where something is named. It needs no compile, so it still works while
//! the project has mistakes. A test renames all that our scenarios have, to keep it complete.

mod fields;
mod walk;

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Files, Refusal, Step};
pub use fields::FIELDS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Item,
    Monster,
    Person,
    Shop,
    Paragraph,
    Quest,
    Stage,
    Skill,
    Map,
    Cell,
    Node,
    Flag,
    Counter,
    /// A name under `spare` or in art.toml, which may be that of anything.
    Any,
}

/// How a name is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Key,
    Text,
    /// In a conversation: between quotes, or as it is.
    Argument,
    Bare,
}

#[derive(Debug, Clone, Serialize)]
pub struct Mention {
    pub kind: Kind,
    pub name: String,
    /// The map of a cell, or the quest of a stage, where that is known.
    pub within: Option<String>,
    /// Whether the thing is defined here.
    pub defines: bool,
    pub file: String,
    pub path: Vec<Step>,
    /// The field that holds the name.
    pub field: String,
    /// A cell may be given by its numbers, and then has no name.
    #[serde(skip)]
    pub(crate) cell: Option<[usize; 2]>,
    #[serde(skip)]
    pub(crate) span: Range<usize>,
    #[serde(skip)]
    pub(crate) form: Form,
}

pub(crate) fn is_same(one: &str, other: &str) -> bool {
    let words = |name: &str| name.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
    words(one) == words(other)
}

pub fn in_file(files: &Files, file: &str) -> Vec<Mention> {
    walk::mentions(files, file).unwrap_or_default()
}

pub fn all(files: &Files) -> Vec<Mention> {
    files.iter().flat_map(|(file, _)| in_file(files, file)).collect()
}

/// Writes over each mention for which `new` gives some source text. Gives whether any changed.
pub(crate) fn respell(
    files: &mut Files,
    mut new: impl FnMut(&Mention) -> Result<Option<String>, Refusal>,
) -> Result<bool, Refusal> {
    let before = files.clone();
    for (file, _) in before.iter() {
        let mut splices = Vec::new();
        for mention in in_file(&before, file) {
            splices.extend(new(&mention)?.map(|text| (mention.span, text)));
        }
        if splices.is_empty() {
            continue;
        }
        splices.sort_by_key(|(span, _)| std::cmp::Reverse(span.start));
        splices.dedup();
        let mut text = files.text(file)?;
        for (span, new) in splices {
            text.replace_range(span, &new);
        }
        files.write(file, &text)?;
    }
    Ok(*files != before)
}
