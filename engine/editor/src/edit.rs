//! Each kind of change that an author can make.

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use crate::map::{self, Cell};
use crate::uses::Kind;
use crate::{Files, Refusal, conversations, refuse, rename, toml_file};

/// One step of the way to a value in a TOML file.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Step {
    Index(usize),
    Key(String),
}

#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    /// The whole text of a file, which may be new.
    Write {
        file: String,
        text: String,
    },
    Delete {
        file: String,
    },
    /// One value, with any tables on the way to it. With no `value`, it is taken out.
    Set {
        file: String,
        path: Vec<Step>,
        value: Option<Value>,
    },
    /// The lines of one node of a conversation, which may be new.
    Converse {
        title: String,
        lines: String,
    },
    /// A thing, and every use of it. A cell is `within` a map, and a stage within a quest.
    Rename {
        kind: Kind,
        within: Option<String>,
        from: String,
        to: String,
    },
    /// A thing, and each mention of it that can simply go.
    Discard {
        kind: Kind,
        name: String,
    },
    /// Cells of a map. Whatever stands on them stays.
    Paint {
        file: String,
        cells: Vec<Cell>,
        tile: String,
    },
    /// A new entry of the legend, on one cell.
    Place {
        file: String,
        at: Cell,
        entry: Table,
    },
    /// A word of scenery.
    Decorate {
        file: String,
        at: Cell,
        word: String,
    },
    /// Takes away the scenery of some cells, and whatever stands on them.
    Clear {
        file: String,
        cells: Vec<Cell>,
    },
    /// Cells with all that is on them. Exits and objectives that lead there follow.
    Move {
        file: String,
        cells: Vec<Cell>,
        by: [i64; 2],
    },
    Resize {
        file: String,
        size: [usize; 2],
    },
}

impl Edit {
    /// If it is refused, some of the files may have changed. A [`Project`](crate::Project) sees to that.
    pub fn apply(&self, files: &mut Files) -> Result<(), Refusal> {
        match self {
            Self::Write { file, text } => files.write(file, text),
            Self::Delete { file } => {
                let spelt = files.spelling(file).unwrap_or(file).to_owned();
                files.remove(&spelt);
                Ok(())
            }
            Self::Set { file, path, value } => set(files, file, path, value.clone()),
            Self::Converse { title, lines } => conversations::write(files, title, lines),
            Self::Rename { kind, within, from, to } => {
                rename::rename(files, *kind, within.as_deref(), from, to.trim())
            }
            Self::Discard { kind, name } => rename::discard(files, *kind, name),
            Self::Paint { file, cells, tile } => map::paint(files, file, cells, tile),
            Self::Place { file, at, entry } => map::place(files, file, *at, entry),
            Self::Decorate { file, at, word } => map::decorate(files, file, *at, word),
            Self::Clear { file, cells } => map::clear(files, file, cells),
            Self::Move { file, cells, by } => map::shift(files, file, cells, *by),
            Self::Resize { file, size } => map::resize(files, file, *size),
        }
    }
}

pub(crate) fn set(
    files: &mut Files,
    file: &str,
    path: &[Step],
    value: Option<Value>,
) -> Result<(), Refusal> {
    let mut root = Value::Table(toml_file::read(files, file)?);
    match (put(&mut root, path, value), root) {
        (Some(()), Value::Table(table)) => toml_file::write(files, file, &table),
        _ => refuse(format!("{file} has no such place for a value")),
    }
}

fn put(holder: &mut Value, path: &[Step], value: Option<Value>) -> Option<()> {
    let (step, rest) = path.split_first()?;
    // One value alone counts as a list of one.
    if let (Step::Index(index), false) = (step, holder.is_array()) {
        if *index == 0 && !rest.is_empty() {
            return put(holder, rest, value);
        }
        *holder = Value::Array(vec![holder.clone()]);
    }
    let slot = match (step, holder) {
        (Step::Key(key), Value::Table(table)) if value.is_none() && rest.is_empty() => {
            table.remove(key);
            return Some(());
        }
        (Step::Key(key), Value::Table(table)) if value.is_none() && !table.contains_key(key) => {
            return Some(());
        }
        (Step::Key(key), Value::Table(table)) => {
            table.entry(key).or_insert_with(|| holder_for(rest))
        }
        (Step::Index(index), Value::Array(list)) if value.is_none() && rest.is_empty() => {
            return (*index < list.len()).then(|| _ = list.remove(*index));
        }
        (Step::Index(index), Value::Array(list)) => {
            if *index == list.len() {
                list.push(holder_for(rest));
            }
            list.get_mut(*index)?
        }
        _ => return None,
    };
    if !rest.is_empty() {
        return put(slot, rest, value);
    }
    *slot = value?;
    Some(())
}

fn holder_for(path: &[Step]) -> Value {
    match path.first() {
        Some(Step::Index(_)) => Value::Array(Vec::new()),
        _ => Value::Table(Table::new()),
    }
}
