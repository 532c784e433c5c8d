//! A scenario's files in memory, found in any letter case and read within the limits.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::Arc;

use dryfork_core::text;

use crate::span::File;
use crate::{Code, Diagnostic};

/// The most bytes in a compiled file or a file of the published JSON.
pub const MAX_FILE: u64 = 4 << 20;

/// The most bytes in a pack, or in all the files of a scenario together.
pub const MAX_SCENARIO: u64 = 16 << 20;

/// The files of a source, by their names from its top folder, such as `maps/town.toml`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Sources(BTreeMap<String, Vec<u8>>);

impl Sources {
    /// Adds a file, or replaces the one of that name.
    pub fn insert(&mut self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.0.insert(name.into(), bytes.into());
    }
}

impl<N: Into<String>, B: Into<Vec<u8>>> FromIterator<(N, B)> for Sources {
    fn from_iter<I: IntoIterator<Item = (N, B)>>(files: I) -> Self {
        Self(files.into_iter().map(|(name, bytes)| (name.into(), bytes.into())).collect())
    }
}

/// Hands out the files of one compilation, and counts their bytes.
pub(crate) struct Reader<'a> {
    files: &'a BTreeMap<String, Vec<u8>>,
    bytes_read: Cell<u64>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(sources: &'a Sources) -> Self {
        Self { files: &sources.0, bytes_read: Cell::new(0) }
    }

    pub(crate) fn holds(&self, name: &str) -> Result<bool, Diagnostic> {
        Ok(self.find(name)?.is_some())
    }

    /// The name of a file as it is spelt.
    fn find(&self, name: &str) -> Result<Option<&'a str>, Diagnostic> {
        let mut parts: Vec<_> = name.split('/').collect();
        if name.starts_with('/') || parts.contains(&"..") {
            let why = format!("the file {name:?} is outside the scenario's folder");
            return Err(Diagnostic::in_file(Code::UnreadableFile, "", why));
        }
        parts.retain(|part| !["", "."].contains(part));
        let name = parts.join("/");
        if let Some((exact, _)) = self.files.get_key_value(&name) {
            return Ok(Some(exact));
        }
        let mut spellings = self.files.keys().filter(|other| other.eq_ignore_ascii_case(&name));
        match (spellings.next(), spellings.next()) {
            (Some(one), Some(other)) => {
                let why = format!("{other} has the same name but for its letter case. Remove one");
                Err(Diagnostic::in_file(Code::UnreadableFile, one, why))
            }
            (only, _) => Ok(only.map(String::as_str)),
        }
    }

    /// The name and content of a file that must be there.
    pub(crate) fn needed(&self, name: &str, limit: u64) -> Result<(&'a str, &'a [u8]), Diagnostic> {
        let missing = || Diagnostic::in_file(Code::MissingFile, name, "the file is missing");
        let name = self.find(name)?.ok_or_else(missing)?;
        let bytes = &self.files[name];
        if bytes.len() as u64 > limit {
            let why = format!("the file is larger than the limit of {} MiB", limit >> 20);
            return Err(Diagnostic::in_file(Code::OverLimit, name, why));
        }
        self.bytes_read.update(|total| total + bytes.len() as u64);
        self.check_total(MAX_SCENARIO)?;
        Ok((name, bytes))
    }

    /// A text file that must be there.
    pub(crate) fn text(&self, name: &str, limit: u64) -> Result<Arc<File>, Diagnostic> {
        let (name, bytes) = self.needed(name, limit)?;
        let text = text::decode(bytes)
            .map_err(|why| Diagnostic::in_file(Code::UnreadableFile, name, why))?;
        Ok(Arc::new(File { path: name.to_owned(), text: text.into_owned() }))
    }

    /// The names of the files in a folder, in order, but for hidden ones.
    pub(crate) fn names_in(&self, folder: &str) -> Vec<&'a str> {
        let paths = self.files.keys().filter_map(|path| path.split_once('/'));
        let names = paths.filter(|(top, _)| top.eq_ignore_ascii_case(folder)).map(|(_, name)| name);
        names.filter(|name| !name.starts_with('.') && !name.contains('/')).collect()
    }

    /// The same for the files that are in no folder.
    pub(crate) fn names_at_top(&self) -> Vec<&'a str> {
        let names = self.files.keys().map(String::as_str);
        names.filter(|name| !name.starts_with('.') && !name.contains('/')).collect()
    }

    /// Fails once more than `limit` bytes have been read.
    pub(crate) fn check_total(&self, limit: u64) -> Result<(), Diagnostic> {
        if self.bytes_read.get() > limit {
            let why = format!(
                "the scenario's files together are larger than the limit of {} MiB",
                limit >> 20
            );
            return Err(Diagnostic::in_file(Code::OverLimit, "", why));
        }
        Ok(())
    }
}
