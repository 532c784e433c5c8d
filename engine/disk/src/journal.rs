//! A record that only grows.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// One process has it at a time. Its owner reads how much of it is whole, and goes on from there.
pub struct Journal(File);

impl Journal {
    /// Waits for any other process that has it. It need not exist.
    pub fn open(path: &Path) -> io::Result<Self> {
        // We chose the name, so what a link there leads to is not ours to cut.
        if fs::symlink_metadata(path).is_ok_and(|found| !found.is_file()) {
            return Err(io::Error::other("this should be an ordinary file. Move it away"));
        }
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        // Some network file systems have no locks.
        match file.lock() {
            Err(why) if why.kind() != io::ErrorKind::Unsupported => Err(why),
            _ => Ok(Self(file)),
        }
    }

    pub fn reader(&self) -> impl Read {
        &self.0
    }

    /// Drops what a kill left after the first `whole` bytes.
    pub fn resume_after(&mut self, whole: u64) -> io::Result<()> {
        self.0.set_len(whole)?;
        self.0.seek(SeekFrom::End(0)).map(drop)
    }

    pub fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all(bytes)
    }

    pub fn finish(self) -> io::Result<()> {
        self.0.sync_all()
    }
}
