//! Scenarios on disk. It opens one in any of its four forms, and writes compiled folders, new
//! sources and maps for Tiled.
//!
//! Our TOML sources and the published JSON are handed to `dryfork-compiler`. Compiled folders and
//! packs are read as they are.

pub mod saved;
pub mod tiled;

mod error;
mod folder;
mod install;
mod starter;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use dryfork_compiler::limits::{MAX_FILE, MAX_SCENARIO};
use dryfork_compiler::{
    Code, Compiled, PUBLISHED_INDEX, Report, SOURCE_INDEX, compiled_file_names,
};
use dryfork_core::World;
use dryfork_formats::{FileSet, Reader};

pub use dryfork_compiler::Walkthrough;
pub use error::Error;
use folder::Folder;
pub use install::install;
pub use starter::{create, create_in};

/// A scenario that is known to load.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Scenario {
    pub world: Arc<World>,
    /// The same world, with its warnings and the means to check it.
    pub compiled: Compiled,
    /// Its folder or its pack. Its diagnostics name files from here.
    pub root: PathBuf,
    /// Every file that was read for it.
    pub paths: Vec<PathBuf>,
}

impl Scenario {
    /// Opens a source folder, a folder of the published JSON, a compiled folder or a pack.
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::open_with(path, Walkthrough::Checked)
    }

    /// The same, with a choice of what a mistake in the walkthrough does.
    pub fn open_with(path: &Path, walkthrough: Walkthrough) -> Result<Self, Error> {
        let root = root(path).to_owned();
        let (compiled, paths) = if root.is_dir() {
            let folder = Folder::new(&root);
            (open_folder(&folder, walkthrough)?, folder.into_files_read())
        } else {
            (load(read_pack(&root)?, &root)?, vec![root.clone()])
        };
        Ok(Self { world: compiled.world.clone(), compiled, root, paths })
    }
}

/// Checks a scenario in any of its forms. It fails only if there is nothing that an author could
/// mend: no scenario, or damaged compiled files.
pub fn check(path: &Path) -> Result<Report, Error> {
    let root = root(path);
    let is_source = || root.is_dir() && !matches!(Folder::new(root).index(), Ok(None));
    match Scenario::open(path) {
        Ok(scenario) => Ok(scenario.compiled.check()),
        Err(error) if is_source() => Ok(Report::of_errors(error.diagnostics(root))),
        Err(error) => Err(error),
    }
}

/// The compiled files of [`Scenario::open`].
pub fn open(path: impl AsRef<Path>) -> Result<FileSet, Error> {
    Scenario::open(path.as_ref()).map(|scenario| scenario.world.files().clone())
}

/// The folder that holds the scenario at `path`, or `path` itself. People name a source by its
/// main file as often as by its folder.
pub fn root(path: &Path) -> &Path {
    let is_named = |name| path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name));
    match path.parent() {
        Some(parent) if path.is_file() && (is_named(SOURCE_INDEX) || is_named(PUBLISHED_INDEX)) => {
            if parent.as_os_str().is_empty() {
                Path::new(".")
            } else {
                parent
            }
        }
        _ => path,
    }
}

fn open_folder(folder: &Folder, walkthrough: Walkthrough) -> Result<Compiled, Error> {
    let Some(index) = folder.index()? else {
        return load(read_compiled(folder)?, folder.path());
    };
    dryfork_compiler::compile(&folder.sources(index)?, walkthrough)
        .map_err(|errors| Error::Compile { folder: folder.path().to_owned(), errors })
}

fn load(files: FileSet, path: &Path) -> Result<Compiled, Error> {
    World::load(files).map(Compiled::from).map_err(|why| Error::read(Code::BadData, path, why))
}

fn read_pack(path: &Path) -> Result<FileSet, Error> {
    let bytes = folder::read_file(path, MAX_SCENARIO)?;
    if !FileSet::is_pack(&bytes) {
        return Err(Error::in_file(
            path,
            "this is not a scenario pack. Give a pack, or a scenario's folder",
        ));
    }
    Ok(FileSet::from_pack(Reader::new(&path.to_string_lossy(), &bytes))?)
}

fn read_compiled(folder: &Folder) -> Result<FileSet, Error> {
    let mut files = FileSet::default();
    for name in compiled_file_names() {
        if let Some(bytes) = folder.read(name, MAX_FILE)? {
            files.insert(name, bytes);
        }
    }
    if files.iter().next().is_none() {
        let why = format!(
            "there is no scenario here. Give a folder with {SOURCE_INDEX}, {PUBLISHED_INDEX} or GAME1 in it"
        );
        return Err(Error::read(Code::MissingFile, folder.path(), why));
    }
    Ok(files)
}
