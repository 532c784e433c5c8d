//! The specification and the seen tests, which the model reads and may not change.

use std::collections::BTreeMap;

use dryfork_conformance::{SPEC, Suite};
use serde_json::Value;

use super::records::Order;
use super::workspace::Workspace;
use crate::digest::Digest;
use crate::failure::Failure;

/// What each file should hold, by its path in the model's folder.
pub(super) struct Frozen(BTreeMap<String, String>);

pub(super) fn test_file(test: &str) -> String {
    format!("tests/{test}.json")
}

impl Frozen {
    pub(super) fn new(seen: &Suite) -> Self {
        let spec = SPEC.iter().map(|&(name, text)| (format!("spec/{name}"), text.to_owned()));
        let tests = seen.cases().iter().map(|case| (test_file(&case.name), shown(&case.shown())));
        Self(spec.chain(tests).collect())
    }

    pub(super) fn digests(&self) -> BTreeMap<String, Digest> {
        self.0.iter().map(|(path, text)| (path.clone(), Digest::of(text.as_bytes()))).collect()
    }

    pub(super) fn holds(&self, path: &str) -> bool {
        self.0.contains_key(path)
    }

    /// Adds the addendum, if the order is one. Gives the file that has changed.
    pub(super) fn amend<'a>(&mut self, order: &'a Order) -> Option<&'a str> {
        let Order::Amend { path, date, text } = order else { return None };
        let file = self.0.get_mut(path)?;
        match serde_json::from_str(file) {
            Ok(Value::Object(mut test)) => {
                let words = format!("This test no longer counts. {text}");
                test.insert(format!("addendum of {date}"), words.into());
                *file = shown(&test.into());
            }
            _ => *file += &format!("\n## Addendum of {date}\n\n{text}\n"),
        }
        Some(path)
    }

    /// Writes each file that is not as it should be, and gives their paths.
    pub(super) fn restore(&self, workspace: &Workspace) -> Result<Vec<String>, Failure> {
        let changed = self.0.iter().filter(|(path, text)| !workspace.has(path, text));
        changed.map(|(path, text)| workspace.put(path, text).map(|()| path.clone())).collect()
    }
}

fn shown(test: &Value) -> String {
    format!("{test:#}\n")
}
