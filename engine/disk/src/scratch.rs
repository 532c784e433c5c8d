//! Where work waits until it is whole: `.dryfork-XXXXXX.part`, a file or a folder.
//!
//! Its maker holds a lock on it. The system lets go of that however the process ends, so one with
//! no lock was left by a kill.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile, TempDir};

const PREFIX: &str = ".dryfork-";
const SUFFIX: &str = ".part";
const RANDOM_LETTERS: usize = 6;

/// The file that holds the lock of a folder.
const LOCK: &str = "lock";

/// The start of the name of a file that keeps an abandoned folder from being swept away, as it
/// tells which files of a half-replaced set are ours.
pub(crate) const CLAIMS: &str = "claims-";

/// A folder that goes when this is dropped.
pub(crate) struct TempFolder {
    folder: TempDir,
    _lock: File,
}

impl TempFolder {
    pub(crate) fn new_in(parent: &Path) -> io::Result<Self> {
        sweep(parent);
        loop {
            let folder = builder().tempdir_in(parent)?;
            let path = folder.path().join(LOCK);
            match File::create_new(&path) {
                Ok(lock) if hold(&lock, &path) => return Ok(Self { folder, _lock: lock }),
                Err(why) if folder.path().exists() => return Err(why),
                _ => {}
            }
        }
    }

    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }
}

/// A file that goes when it is dropped, unless it has been moved.
pub(crate) fn file_in(parent: &Path) -> io::Result<NamedTempFile> {
    sweep(parent);
    loop {
        // Made by hand, so that it has the permissions of any new file.
        let file = builder().make_in(parent, |path| File::create_new(path))?;
        if hold(file.as_file(), file.path()) {
            return Ok(file);
        }
    }
}

fn builder() -> Builder<'static, 'static> {
    let mut builder = Builder::new();
    builder.prefix(PREFIX).rand_bytes(RANDOM_LETTERS).suffix(SUFFIX);
    builder
}

/// Locks a new file. Gives false if another process swept it away first.
fn hold(file: &File, path: &Path) -> bool {
    // On a file system with no locks, nothing counts as abandoned either.
    !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) && path.exists()
}

/// All that is named as ours are in a folder, whether in use or not.
pub(crate) fn all_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let is_ours = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        let middle = name.to_str().and_then(|name| name.strip_prefix(PREFIX)?.strip_suffix(SUFFIX));
        middle.is_some_and(|middle| middle.len() == RANDOM_LETTERS)
            && entry.file_type().is_ok_and(|kind| kind.is_file() || kind.is_dir())
    };
    fs::read_dir(folder).into_iter().flatten().flatten().filter(is_ours).map(|entry| entry.path())
}

/// Removes what killed processes left in a folder. Failing to is no reason to stop.
pub(crate) fn sweep(folder: &Path) {
    for path in all_in(folder).filter(|path| !has_claims(path)) {
        let lock = if path.is_dir() { path.join(LOCK) } else { path.clone() };
        if !lock.is_file() {
            // It was killed while it was being made, or removed.
            fs::remove_dir_all(&path).ok();
        } else if let Ok(file) = File::options().write(true).open(&lock)
            && file.try_lock().is_ok()
        {
            if path.is_dir() { fs::remove_dir_all(&path) } else { fs::remove_file(&path) }.ok();
        }
    }
}

fn has_claims(path: &Path) -> bool {
    let mut entries = fs::read_dir(path).into_iter().flatten().flatten();
    entries.any(|entry| entry.file_name().to_string_lossy().starts_with(CLAIMS))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_was_abandoned_is_swept_away() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        let (file, temp_folder) =
            (file_in(folder.path()).unwrap(), TempFolder::new_in(folder.path()).unwrap());
        fs::create_dir(path(".dryfork-aaaaaa.part")).unwrap();
        for name in [".dryfork-aaaaaa.part/lock", ".dryfork-bbbbbb.part", ".dryfork-backup"] {
            fs::write(path(name), "").unwrap();
        }
        sweep(folder.path());
        assert!(
            file.path().exists() && temp_folder.path().exists() && path(".dryfork-backup").exists()
        );
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    }
}
