//! Reading a scenario's files: in any letter case, and never more than the limits allow.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use dryfork_compiler::limits::{MAX_FILE, MAX_SCENARIO, MAX_SOURCE_FILE};
use dryfork_compiler::{
    CONVERSATIONS_FOLDER, Code, MAPS_FOLDER, PUBLISHED_INDEX, SOURCE_INDEX, Sources,
};

use crate::Error;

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
        self.find(name)?.map(|path| self.counted(&path, read_file(&path, limit)?)).transpose()
    }

    /// The file that makes this folder a TOML source or the published JSON, if it is one.
    pub(crate) fn index(&self) -> Result<Option<&'static str>, Error> {
        for name in [SOURCE_INDEX, PUBLISHED_INDEX] {
            if self.holds(name)? {
                return Ok(Some(name));
            }
        }
        Ok(None)
    }

    /// Reads the file `index`, and the others that the compiler wants with it.
    pub(crate) fn sources(&self, index: &str) -> Result<Sources, Error> {
        let limit = if index == SOURCE_INDEX { MAX_SOURCE_FILE } else { MAX_FILE };
        let mut sources = Sources::default();
        // The compiler goes by these names. It asks for the files that it will read.
        for folder in
            [MAPS_FOLDER, CONVERSATIONS_FOLDER, "."].into_iter().filter(|_| index == SOURCE_INDEX)
        {
            let Some(path) = self.find(folder)? else { continue };
            let is_wanted = |name: &String| {
                folder == MAPS_FOLDER || name.to_ascii_lowercase().ends_with(".yarn")
            };
            for name in self.names_in(folder).into_iter().filter(is_wanted) {
                sources.insert(name_from(self.path, &path.join(name)), []);
            }
        }
        let add = |sources: &mut Sources, name: &str| -> Result<(), Error> {
            if let Some(path) = self.find(name)? {
                // The compiler judges the size, which it may forgive of a walkthrough.
                let is_text = [".toml", ".yarn", ".keys"].iter().any(|end| name.ends_with(end));
                let limit = if is_text { limit } else { MAX_FILE };
                sources.insert(
                    name_from(self.path, &path),
                    self.counted(&path, read_up_to(&path, limit + 1)?)?,
                );
            }
            Ok(())
        };
        add(&mut sources, index)?;
        // art.toml names tilesets, and they name pictures.
        let mut asked = BTreeSet::new();
        loop {
            let mut wanted = dryfork_compiler::files_wanted(&sources);
            wanted.retain(|name| asked.insert(name.clone()));
            let may_name_more = wanted.iter().any(|name| {
                name == "art.toml" && self.holds(name).unwrap_or(false) || is_tileset(name)
            });
            for name in wanted {
                add(&mut sources, &name)?;
            }
            if !may_name_more {
                return Ok(sources);
            }
        }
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

    fn counted(&self, path: &Path, bytes: Vec<u8>) -> Result<Vec<u8>, Error> {
        self.files_read.borrow_mut().push(path.to_owned());
        self.bytes_read.update(|total| total + bytes.len() as u64);
        if self.bytes_read.get() > MAX_SCENARIO {
            let limit = MAX_SCENARIO >> 20;
            let why =
                format!("the scenario's files together are larger than the limit of {limit} MiB");
            return Err(Error::read(Code::OverLimit, self.path, why));
        }
        Ok(bytes)
    }
}

fn is_tileset(name: &str) -> bool {
    [".tsx", ".tsj"].iter().any(|end| name.to_ascii_lowercase().ends_with(end))
}

/// What a file of `folder` is called among its [`Sources`].
pub(crate) fn name_from(folder: &Path, path: &Path) -> String {
    let name = path.strip_prefix(folder).unwrap_or(path);
    name.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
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
    let bytes = read_up_to(path, limit + 1)?;
    if bytes.len() as u64 > limit {
        let why = format!("the file is larger than the limit of {} MiB", limit >> 20);
        return Err(Error::read(Code::OverLimit, path, why));
    }
    Ok(bytes)
}

fn read_up_to(path: &Path, length: u64) -> Result<Vec<u8>, Error> {
    let unreadable = |why| Error::in_file(path, format!("it cannot be read: {why}"));
    // Opening a pipe would wait for ever.
    if !fs::metadata(path).map_err(unreadable)?.is_file() {
        return Err(Error::in_file(path, "this should be an ordinary file"));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(length).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    Ok(bytes)
}
