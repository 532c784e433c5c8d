//! The model's folder, as the loop reads and writes it from outside the sandbox. A command may have
//! left a link or a pipe there, so only plain files in plain folders are ever opened.

use std::fs;
use std::path::{Path, PathBuf};

use crate::failure::Failure;
use crate::files;

/// Where commands find the folder. It must not cover one that the researcher makes visible.
pub(super) const MOUNT: &str = "/dryfork/work";
pub(super) const WORKLOG: &str = "WORKLOG.md";

const MAX_FILE: u64 = 16 << 20;

pub(super) struct Workspace {
    pub(super) root: PathBuf,
}

/// A path as the model gave it, as one from the top of the folder with no `.` in it.
pub(super) fn plain_name(path: &str) -> Result<String, String> {
    let inside = path.strip_prefix(MOUNT).filter(|rest| rest.is_empty() || rest.starts_with('/'));
    let parts = || inside.unwrap_or(path).split('/').filter(|part| !["", "."].contains(part));
    if inside.is_none() && path.starts_with('/') || parts().any(|part| part == "..") {
        return Err(format!("{path} is outside your folder. Give a path such as src/main.py"));
    }
    Ok(parts().collect::<Vec<_>>().join("/"))
}

impl Workspace {
    /// Each step of the way to a name, ending with itself.
    fn steps(&self, name: &str) -> impl Iterator<Item = PathBuf> {
        name.split('/').scan(self.root.clone(), |path, part| {
            path.push(part);
            Some(path.clone())
        })
    }

    fn locate(&self, name: &str) -> Result<PathBuf, String> {
        let is_odd = |path: PathBuf| {
            fs::symlink_metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
        };
        if self.steps(name).any(is_odd) {
            return Err(format!("{name} is not a plain file or folder. Use a command for it"));
        }
        Ok(self.root.join(name))
    }

    /// An error of ours names a path on this machine, which is not for the model.
    fn hide_root(&self, failure: impl Into<Failure>) -> String {
        failure.into().message.replace(&format!("{}/", self.root.display()), "")
    }

    pub(super) fn list(&self, name: &str) -> Result<Vec<String>, String> {
        let entries = fs::read_dir(self.locate(name)?).map_err(|why| format!("{name}: {why}"))?;
        let line = |entry: fs::DirEntry| match entry.metadata() {
            Ok(found) if found.is_file() => {
                format!("{} ({} bytes)", entry.file_name().display(), found.len())
            }
            Ok(found) if found.is_dir() => format!("{}/", entry.file_name().display()),
            _ => entry.file_name().display().to_string(),
        };
        let mut lines: Vec<_> = entries.flatten().map(line).collect();
        lines.sort();
        Ok(lines)
    }

    pub(super) fn read(&self, name: &str) -> Result<Vec<u8>, String> {
        files::read(&self.locate(name)?, MAX_FILE).map_err(|why| self.hide_root(why))
    }

    pub(super) fn has(&self, name: &str, text: &str) -> bool {
        self.read(name).is_ok_and(|bytes| bytes == text.as_bytes())
    }

    pub(super) fn write(&self, name: &str, text: &str) -> Result<(), String> {
        write_whole(&self.locate(name)?, text).map_err(|why| self.hide_root(why))
    }

    /// Writes a file of the loop's own, and clears away whatever stands in its way.
    pub(super) fn put(&self, name: &str, text: &str) -> Result<(), Failure> {
        let path = self.root.join(name);
        for step in self.steps(name) {
            let removed = match fs::symlink_metadata(&step) {
                Ok(found) if !found.is_dir() => dryfork_disk::remove_file(&step),
                Ok(_) if step == path => dryfork_disk::remove_folder(&step),
                _ => Ok(()),
            };
            removed.map_err(|why| Failure::unwritable(&step, why))?;
        }
        write_whole(&path, text)
    }
}

pub(super) fn write_whole(path: &Path, text: &str) -> Result<(), Failure> {
    dryfork_disk::create_folder(path.parent().unwrap_or(path))?;
    Ok(dryfork_disk::write(path, text.as_bytes())?)
}
