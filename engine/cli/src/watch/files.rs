//! Noticing that a scenario's files have changed.
//!
//! It looks, and does not wait to be told: a scenario has few files, and looking also works on
//! network drives, in containers, and with editors that save by renaming.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

const BETWEEN_LOOKS: Duration = Duration::from_millis(25);

/// Far more than a scenario has. The files nearest the top of its folder come first.
const MOST_ENTRIES: usize = 1000;

/// Each file's path, length and time of change.
#[derive(PartialEq)]
pub(crate) struct Stamp(Vec<(PathBuf, u64, Option<SystemTime>)>);

impl Stamp {
    pub(super) fn of(scenario: &Path) -> Self {
        let (mut files, mut waiting) = (Vec::new(), VecDeque::from([root(scenario)]));
        for _ in 0..MOST_ENTRIES {
            let Some(path) = waiting.pop_front() else { break };
            match fs::metadata(&path) {
                Ok(facts) if facts.is_dir() => waiting.extend(visible_entries(&path)),
                Ok(facts) => files.push((path, facts.len(), facts.modified().ok())),
                Err(_) => {}
            }
        }
        Self(files)
    }

    /// Waits until the files differ from this, and have stopped changing.
    pub(super) fn next(&self, scenario: &Path) -> Self {
        let mut last = None;
        loop {
            thread::sleep(BETWEEN_LOOKS);
            let now = Self::of(scenario);
            if now != *self && last.as_ref() == Some(&now) {
                return now;
            }
            last = Some(now);
        }
    }
}

/// A source may be named by its main file.
fn root(scenario: &Path) -> PathBuf {
    let is_main_file =
        scenario.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("scenario"))
            && scenario.extension().is_some_and(|ending| !ending.eq_ignore_ascii_case("pack"));
    if is_main_file { scenario.with_file_name(".") } else { scenario.to_owned() }
}

fn visible_entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten().take(MOST_ENTRIES);
    let visible = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<_> = visible.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
