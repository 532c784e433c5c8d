//! Reading a scenario's files: in any letter case, and never more than the limits allow.

use std::cell::{Cell, RefCell};
use std::fs::{self, File};
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use dryfork_core::text;

use crate::Error;

const MIB: u64 = 1 << 20;

/// The most bytes in a compiled file or a file of the published JSON.
pub(crate) const MAX_FILE: u64 = 4 * MIB;

/// The most bytes in a pack, or in all the files of a folder together.
pub(crate) const MAX_SCENARIO: u64 = 16 * MIB;

pub(crate) struct Folder<'a> {
    path: &'a Path,
    bytes_read: Cell<u64>,
    files_read: RefCell<Vec<PathBuf>>,
}

impl<'a> Folder<'a> {
    pub(crate) fn new(path: &'a Path) -> Self {
        Self { path, bytes_read: Cell::new(0), files_read: RefCell::default() }
    }

    pub(crate) fn path(&self) -> &Path {
        self.path
    }

    pub(crate) fn into_files_read(self) -> Vec<PathBuf> {
        self.files_read.into_inner()
    }

    pub(crate) fn holds(&self, name: &str) -> Result<bool, Error> {
        Ok(self.find(name)?.is_some())
    }

    /// The path of `name`, which may be in a folder inside this one.
    pub(crate) fn find(&self, name: &str) -> Result<Option<PathBuf>, Error> {
        let mut path = self.path.to_owned();
        for component in Path::new(name).components() {
            match component {
                Component::CurDir => {}
                Component::Normal(part) if path.join(part).exists() => path.push(part),
                Component::Normal(part) => match &spellings(&path, &part.to_string_lossy())?[..] {
                    [] => return Ok(None),
                    [only] => path.clone_from(only),
                    [one, other, ..] => {
                        let why = format!(
                            "{} has the same name but for its letter case. Remove one",
                            other.display()
                        );
                        return Err(Error::in_file(one, why));
                    }
                },
                _ => {
                    return Err(Error::in_file(
                        self.path,
                        format!("the file {name:?} is outside the scenario's folder"),
                    ));
                }
            }
        }
        Ok(Some(path))
    }

    /// The content of a file, if it is there.
    pub(crate) fn read(&self, name: &str, limit: u64) -> Result<Option<Vec<u8>>, Error> {
        self.find(name)?.map(|path| self.read_counted(&path, limit)).transpose()
    }

    /// The path and content of a file that must be there.
    pub(crate) fn needed(&self, name: &str, limit: u64) -> Result<(PathBuf, Vec<u8>), Error> {
        let missing = || Error::in_file(&self.path.join(name), "the file is missing");
        let path = self.find(name)?.ok_or_else(missing)?;
        self.read_counted(&path, limit).map(|bytes| (path, bytes))
    }

    /// The names of the files in a folder inside this one, in order, but for hidden ones.
    pub(crate) fn names_in(&self, folder: &str) -> Vec<String> {
        let entries = self.find(folder).ok().flatten().and_then(|path| fs::read_dir(path).ok());
        let names = entries.into_iter().flatten().flatten().map(|entry| entry.file_name());
        let mut names: Vec<_> = names.filter_map(|name| name.into_string().ok()).collect();
        names.retain(|name| !name.starts_with('.'));
        names.sort();
        names
    }

    /// The path and content of a text file that must be there.
    pub(crate) fn text(&self, name: &str, limit: u64) -> Result<(PathBuf, String), Error> {
        let (path, bytes) = self.needed(name, limit)?;
        let text = text::decode(&bytes).map_err(|why| Error::in_file(&path, why))?;
        Ok((path, text.into_owned()))
    }

    /// Fails once more than `limit` bytes have been read from this folder.
    pub(crate) fn check_total(&self, limit: u64) -> Result<(), Error> {
        if self.bytes_read.get() > limit {
            let why = format!(
                "the scenario's files together are larger than the limit of {} MiB",
                limit / MIB
            );
            return Err(Error::in_file(self.path, why));
        }
        Ok(())
    }

    fn read_counted(&self, path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
        let bytes = read_file(path, limit)?;
        self.files_read.borrow_mut().push(path.to_owned());
        self.bytes_read.update(|total| total + bytes.len() as u64);
        self.check_total(MAX_SCENARIO)?;
        Ok(bytes)
    }
}

/// Whatever in `folder` is called `name`, in any letter case.
pub(crate) fn spellings(folder: &Path, name: &str) -> Result<Vec<PathBuf>, Error> {
    let entries = fs::read_dir(folder).map_err(|why| Error::in_file(folder, why))?;
    let matches = entries.flatten().filter(|entry| entry.file_name().eq_ignore_ascii_case(name));
    let mut paths: Vec<_> = matches.map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

pub(crate) fn read_file(path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    let unreadable = |why| Error::in_file(path, format!("it cannot be read: {why}"));
    // Opening a pipe would wait for ever.
    if !fs::metadata(path).map_err(unreadable)?.is_file() {
        return Err(Error::in_file(path, "this should be an ordinary file"));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    if bytes.len() as u64 > limit {
        return Err(Error::in_file(
            path,
            format!("the file is larger than the limit of {} MiB", limit / MIB),
        ));
    }
    Ok(bytes)
}
