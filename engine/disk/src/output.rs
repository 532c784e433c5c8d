//! Files that the user named, which may be replaced whatever they hold.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::{Error, place, scratch};

/// A file being written. An ordinary file is replaced in one step by [`Self::finish`], so however
/// the process ends it holds the old bytes or the new. A link is followed. A pipe or a device is
/// written through.
pub struct Output {
    path: PathBuf,
    target: Target,
}

enum Target {
    Through(File),
    Beside { file: NamedTempFile, target: PathBuf },
}

impl Output {
    pub fn create(path: &Path) -> Result<Self, Error> {
        let target = Target::to(path).map_err(|why| Error::unwritable(path, why))?;
        Ok(Self { path: path.to_owned(), target })
    }

    /// Puts the file in its place, unless `written`, the outcome of writing to it, is an error.
    pub fn finish(self, written: io::Result<()>) -> Result<(), Error> {
        self.check(written)?;
        let Target::Beside { file, target } = self.target else { return Ok(()) };
        let placed = file.as_file().sync_all().and_then(|()| Ok(file.persist(target)?));
        placed.map(drop).map_err(|why| Error::unwritable(&self.path, why))
    }

    fn check(&self, written: io::Result<()>) -> Result<(), Error> {
        match written {
            // A reader that has stopped reading, as `head` does, is no failure of ours.
            Err(why) if why.kind() == io::ErrorKind::BrokenPipe && self.is_through() => Ok(()),
            _ => written.map_err(|why| Error::unwritable(&self.path, why)),
        }
    }

    fn is_through(&self) -> bool {
        matches!(self.target, Target::Through(_))
    }

    fn file(&self) -> &File {
        match &self.target {
            Target::Through(file) => file,
            Target::Beside { file, .. } => file.as_file(),
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file().flush()
    }
}

impl Target {
    fn to(path: &Path) -> io::Result<Self> {
        // The shell may have opened it to add to it, and would not follow a replacement.
        if let Some(stream) = place::streams(path).into_iter().flatten().next() {
            return Ok(Self::Through(stream));
        }
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return File::options().write(true).open(path).map(Self::Through);
        }
        let target = place::resolve(path)?;
        let file = scratch::file_in(target.parent().unwrap_or(&target))?;
        if let Some(old) = old {
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self::Beside { file, target })
    }
}

/// Writes a whole [`Output`].
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let mut output = Output::create(path)?;
    let written = output.write_all(bytes);
    output.finish(written)
}

/// Writes some files, and any folders that they need. None takes its place until all are written,
/// and then they do so in order.
pub fn write_together(files: &[(PathBuf, Vec<u8>)]) -> Result<(), Error> {
    let mut outputs = Vec::new();
    for (path, bytes) in files {
        path.parent().map_or(Ok(()), create_folder)?;
        let mut output = Output::create(path)?;
        let written = output.write_all(bytes);
        output.check(written)?;
        outputs.push(output);
    }
    outputs.into_iter().try_for_each(|output| output.finish(Ok(())))
}

/// Makes a folder and those above it, unless they are there.
pub fn create_folder(path: &Path) -> Result<(), Error> {
    fs::create_dir_all(path).map_err(|why| Error::unwritable(path, why))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_fails_on_the_way_leaves_the_old_one_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        fs::write(&path, "old").unwrap();
        let mut output = Output::create(&path).unwrap();
        output.write_all(b"half").unwrap();
        assert!(output.finish(Err(io::ErrorKind::StorageFull.into())).is_err());
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}
