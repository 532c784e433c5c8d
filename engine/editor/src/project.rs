//! A project's files, with undo and redo.

use std::collections::VecDeque;

use crate::{Edit, Files, Refusal};

/// How far back undo goes. The studio's earlier versions go further.
const MOST_UNDONE: usize = 2000;

#[derive(Debug, Default)]
pub struct Project {
    files: Files,
    past: VecDeque<Version>,
    future: Vec<Version>,
    /// That of the last change, if the next may join it.
    group: Option<String>,
}

/// The files on the other side of one change, and what that change is called.
#[derive(Debug)]
struct Version {
    label: String,
    files: Files,
}

impl Project {
    pub fn new(files: Files) -> Self {
        Self { files, ..Self::default() }
    }

    pub fn files(&self) -> &Files {
        &self.files
    }

    /// Makes all of the edits, or none. Changes in a row that have one `group`, such as the
    /// letters of a word, are undone together.
    pub fn apply(
        &mut self,
        label: &str,
        group: Option<&str>,
        edits: &[Edit],
    ) -> Result<(), Refusal> {
        self.change(label, group, |files| edits.iter().try_for_each(|edit| edit.apply(files)))
    }

    /// The same for any change to the files.
    pub fn change(
        &mut self,
        label: &str,
        group: Option<&str>,
        change: impl FnOnce(&mut Files) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let mut files = self.files.clone();
        change(&mut files)?;
        if files.changes_since(&self.files).is_empty() {
            return Ok(());
        }
        let before = std::mem::replace(&mut self.files, files);
        if group.is_none() || group != self.group.as_deref() {
            if self.past.len() == MOST_UNDONE {
                self.past.pop_front();
            }
            self.past.push_back(Version { label: label.to_owned(), files: before });
        }
        self.group = group.map(str::to_owned);
        self.future.clear();
        Ok(())
    }

    /// Gives whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let Some(version) = self.past.pop_back() else { return false };
        let left = self.go_to(version);
        self.future.push(left);
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(version) = self.future.pop() else { return false };
        let left = self.go_to(version);
        self.past.push_back(left);
        true
    }

    fn go_to(&mut self, Version { label, files }: Version) -> Version {
        self.group = None;
        Version { label, files: std::mem::replace(&mut self.files, files) }
    }

    /// What undo and redo would each take back or do.
    pub fn labels(&self) -> [Option<&str>; 2] {
        [self.past.back(), self.future.last()].map(|version| Some(version?.label.as_str()))
    }
}
