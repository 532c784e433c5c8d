//! The files of a project, by their names from its top folder.

use std::collections::BTreeMap;
use std::sync::Arc;

use dryfork_compiler::tree::Value;
use dryfork_compiler::{Sources, limits};
use dryfork_core::text;

use crate::{Refusal, lines, refuse};

/// The most bytes in one file and in all of them, and the most files. A project has room for more
/// than its scenario, such as maps that are out in Tiled.
pub const MAX_FILE: usize = limits::MAX_SCENARIO as usize;
pub const MAX_PROJECT: usize = 2 * MAX_FILE;
pub const MAX_FILES: usize = 4000;

const MAX_NAME: usize = 240;

/// A copy is cheap, as it shares the bytes of each file.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Files(BTreeMap<String, Arc<[u8]>>);

/// Refuses a name that could lead out of the project's folder on any system, or to a hidden file.
pub fn check_name(name: &str) -> Result<(), Refusal> {
    let is_forbidden = |letter: char| letter.is_control() || r#"\:*?"<>|"#.contains(letter);
    let is_unfit =
        |part: &str| part.is_empty() || part.starts_with('.') || part.ends_with(['.', ' ']);
    if name.len() > MAX_NAME || name.contains(is_forbidden) || name.split('/').any(is_unfit) {
        let shown: String = text::plain(name).chars().take(80).collect();
        return refuse(format!(
            "\"{shown}\" cannot be a file of a project. Give a plain name, such as maps/town.toml"
        ));
    }
    Ok(())
}

pub(crate) fn has_ending(name: &str, ending: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, own)| own.eq_ignore_ascii_case(ending))
}

impl Files {
    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.0.iter().map(|(name, bytes)| (name.as_str(), &**bytes))
    }

    /// A file's name as it is spelt here. Like the compiler, this heeds no letter case.
    pub fn spelling(&self, name: &str) -> Option<&str> {
        let exact = self.0.get_key_value(name).map(|(own, _)| own);
        exact
            .or_else(|| self.0.keys().find(|own| own.eq_ignore_ascii_case(name)))
            .map(String::as_str)
    }

    pub fn get(&self, name: &str) -> Option<&[u8]> {
        Some(&self.0[self.spelling(name)?])
    }

    /// Adds a file, or replaces the one that has exactly this name.
    pub fn insert(&mut self, name: &str, bytes: impl Into<Arc<[u8]>>) -> Result<(), Refusal> {
        check_name(name)?;
        let bytes = bytes.into();
        let others = || self.iter().filter(|&(own, _)| own != name);
        let is_in = |inner: &str, outer| {
            inner.strip_prefix(outer).is_some_and(|rest: &str| rest.starts_with('/'))
        };
        if let Some((other, _)) = others().find(|&(own, _)| is_in(own, name) || is_in(name, own)) {
            return refuse(format!(
                "{name} and {other} cannot both be there: one is in a folder with the other's name"
            ));
        }
        let total = others().map(|(_, own)| own.len()).sum::<usize>() + bytes.len();
        if bytes.len() > MAX_FILE || total > MAX_PROJECT || others().count() >= MAX_FILES {
            return Err(too_large(name));
        }
        self.0.insert(name.to_owned(), bytes);
        Ok(())
    }

    pub fn remove(&mut self, name: &str) {
        self.0.remove(name);
    }

    /// With plain line feeds. A file that is not there reads as an empty one.
    pub fn text(&self, name: &str) -> Result<String, Refusal> {
        match text::decode(self.get(name).unwrap_or_default()) {
            Ok(text) => Ok(text.into_owned()),
            Err(why) => refuse(format!("{name}: {why}")),
        }
    }

    /// Gives a file this text, in the encoding and with the line endings that it has.
    pub fn write(&mut self, name: &str, text: &str) -> Result<(), Refusal> {
        let bytes = lines::rewritten(self.get(name).unwrap_or_default(), text);
        let spelt = self.spelling(name).unwrap_or(name).to_owned();
        self.insert(&spelt, bytes)
    }

    /// Whatever can be read of a file of TOML or of conversations.
    pub fn tree(&self, name: &str) -> Option<Value> {
        self.get(name).filter(|bytes| bytes.len() as u64 <= limits::MAX_SOURCE_FILE)?;
        match self.text(name) {
            Ok(text) if has_ending(name, "toml") => Some(Value::of_toml(&text)),
            Ok(text) if has_ending(name, "yarn") => Some(Value::of_conversations(&text)),
            _ => None,
        }
    }

    pub fn sources(&self) -> Sources {
        self.iter().collect()
    }

    /// The files that differ from those of `earlier`. One that has gone has no bytes.
    pub fn changes_since<'a>(&'a self, earlier: &'a Self) -> Vec<(&'a str, Option<&'a [u8]>)> {
        let is_same = |one: &Arc<[u8]>, other| Arc::ptr_eq(one, other) || one == other;
        let changed = self.0.iter().filter(|(name, bytes)| {
            earlier.0.get(*name).is_none_or(|before| !is_same(bytes, before))
        });
        let gone = earlier.0.keys().filter(|name| !self.0.contains_key(*name));
        let gone = gone.map(|name| (name.as_str(), None));
        gone.chain(changed.map(|(name, bytes)| (name.as_str(), Some(&**bytes)))).collect()
    }
}

pub(crate) fn too_large(name: &str) -> Refusal {
    Refusal(format!(
        "{name} is past the limit. A project has up to {MAX_FILES} files, of up to {} MiB each and {} MiB in all",
        MAX_FILE >> 20,
        MAX_PROJECT >> 20
    ))
}
