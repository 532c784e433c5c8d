//! Holding a folder against other processes, and taking things out of one.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;

/// Gives `None` if another process has it. The system lets go when the file is dropped, or the
/// process ends in any way.
pub fn try_lock(path: &Path) -> io::Result<Option<File>> {
    let file = File::options().append(true).create(true).open(path)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(why)) => Err(why),
    }
}

/// Removes a file, or a link and not what it leads to.
pub fn remove_file(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// Removes a folder and all that is in it. No link is followed.
pub fn remove_folder(path: &Path) -> io::Result<()> {
    fs::remove_dir_all(path)
}
