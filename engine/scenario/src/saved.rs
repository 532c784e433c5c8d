//! A compiled folder that has a game saved in it, as the published engine keeps one.

use std::path::{Path, PathBuf};

use dryfork_compiler::compiled_file_names;
use dryfork_compiler::limits::MAX_FILE;
use dryfork_formats::FileSet;
use dryfork_formats::lab_state::FILE as STATE_FILE;

use crate::Error;
use crate::folder::Folder;
use crate::install::install_named;

fn file_names() -> impl Iterator<Item = &'static str> + Clone {
    compiled_file_names().chain([STATE_FILE])
}

/// The files of such a folder, unchecked, and their paths.
pub fn read(path: &Path) -> Result<(FileSet, Vec<PathBuf>), Error> {
    let (folder, mut files) = (Folder::new(path), FileSet::default());
    if !path.is_dir() || !folder.holds(STATE_FILE)? {
        let why = format!("no game is saved here. Give a folder with GAME1 and {STATE_FILE} in it");
        return Err(Error::in_file(path, why));
    }
    for name in file_names() {
        if let Some(bytes) = folder.read(name, MAX_FILE)? {
            files.insert(name, bytes);
        }
    }
    Ok((files, folder.into_files_read()))
}

/// Writes such a folder, in the way of [`crate::install`].
pub fn install(files: &FileSet, out: &Path) -> Result<(), Error> {
    install_named(files, file_names(), out)
}
