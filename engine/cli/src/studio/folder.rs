//! The folder that the studio edits. Nothing outside it, and nothing hidden, is read or written.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;
use std::{fs, io};

use dryfork_editor::{MAX_FILE, MAX_FILES, MAX_PROJECT, check_name};

use crate::files;

pub(super) struct Folder(PathBuf);

pub(super) enum Trouble {
    Forbidden,
    /// A file is not as the page last saw it.
    Changed,
    Failed(String),
}

impl Trouble {
    pub(super) fn with(name: &str, why: impl Display) -> Self {
        Self::Failed(format!("{name}: {why}"))
    }
}

pub(super) struct Change {
    pub(super) name: String,
    /// The stamp that the file must have, or none if it must not be there.
    pub(super) was: Option<String>,
    /// With none, the file is deleted.
    pub(super) bytes: Option<Vec<u8>>,
}

/// Differs whenever the file has been written.
fn stamp(facts: &fs::Metadata) -> String {
    let changed = facts.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    format!("{} {}", facts.len(), changed.unwrap_or_default().as_nanos())
}

fn stamp_at(path: &Path) -> Option<String> {
    Some(stamp(&fs::metadata(path).ok()?))
}

impl Folder {
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        path.canonicalize().map(Self)
    }

    pub(super) fn path(&self) -> &Path {
        &self.0
    }

    /// Every file that a project can hold. Links are passed over, as they may lead anywhere.
    pub(super) fn stamps(&self) -> Result<BTreeMap<String, String>, Trouble> {
        let (mut stamps, mut waiting, mut seen) = (BTreeMap::new(), vec![String::new()], 0);
        while let Some(folder) = waiting.pop() {
            let path = self.0.join(&folder);
            let unreadable = |why| Trouble::with(&path.to_string_lossy(), why);
            for entry in fs::read_dir(&path).map_err(unreadable)? {
                let entry = entry.map_err(unreadable)?;
                let name = entry.file_name().to_str().map(|own| format!("{folder}{own}"));
                let (Some(name), Ok(facts)) =
                    (name.filter(|it| check_name(it).is_ok()), entry.metadata())
                else {
                    continue;
                };
                seen += 1;
                if seen > MAX_FILES {
                    return Err(Trouble::with(
                        &self.0.to_string_lossy(),
                        format!("it has more than {MAX_FILES} files"),
                    ));
                } else if facts.is_dir() {
                    waiting.push(name + "/");
                } else if facts.is_file() && facts.len() <= MAX_FILE as u64 {
                    stamps.insert(name, stamp(&facts));
                }
            }
        }
        Ok(stamps)
    }

    /// Where a file is, or would be.
    fn place(&self, name: &str) -> Result<PathBuf, Trouble> {
        check_name(name).map_err(|why| Trouble::Failed(why.to_string()))?;
        let mut path = self.0.clone();
        for part in name.split('/') {
            path.push(part);
            if fs::symlink_metadata(&path).is_ok_and(|facts| !facts.is_dir() && !facts.is_file()) {
                return Err(Trouble::with(
                    name,
                    "this is a link or a device, which the studio leaves alone",
                ));
            }
        }
        Ok(path)
    }

    pub(super) fn read(&self, names: Vec<String>) -> Result<Vec<(String, Vec<u8>)>, Trouble> {
        let mut total = 0;
        let read = |name: String| {
            let bytes = files::read(&self.place(&name)?, MAX_FILE)
                .map_err(|why| Trouble::with(&name, why))?;
            total += bytes.len();
            if total > MAX_PROJECT {
                return Err(Trouble::with(
                    &name,
                    format!("with this, the folder has more than {} MiB", MAX_PROJECT >> 20),
                ));
            }
            Ok((name, bytes))
        };
        names.into_iter().map(read).collect()
    }

    /// Makes all of the changes or none, and gives the new stamps.
    pub(super) fn write(
        &self,
        changes: Vec<Change>,
    ) -> Result<BTreeMap<String, Option<String>>, Trouble> {
        let (mut places, mut written, mut deleted) = (Vec::new(), Vec::new(), Vec::new());
        for Change { name, was, bytes } in changes {
            let path = self.place(&name)?;
            if stamp_at(&path) != was {
                return Err(Trouble::Changed);
            }
            match bytes {
                Some(bytes) if bytes.len() > MAX_FILE => {
                    return Err(Trouble::with(&name, "it is too large"));
                }
                Some(bytes) => written.push((path.clone(), bytes)),
                None => deleted.extend(was.map(|_| path.clone())),
            }
            places.push((name, path));
        }
        dryfork_disk::write_together(&written).map_err(|why| Trouble::Failed(why.to_string()))?;
        for path in deleted {
            dryfork_disk::remove_file(&path)
                .map_err(|why| Trouble::with(&path.to_string_lossy(), why))?;
        }
        Ok(places.into_iter().map(|(name, path)| (name, stamp_at(&path))).collect())
    }
}
