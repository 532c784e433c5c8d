//! Opens a scenario in any of its four forms, and gives the compiled files that a game is played
//! from.
//!
//! Our TOML sources and the published JSON are read into one value, which is then written in the
//! 1988 formats. Compiled folders and packs are read as they are.

pub mod saved;

pub mod tiled;

mod art;
mod check;
mod compile;
mod draft;
mod folder;
mod install;
mod outline;
mod problem;
mod published;
mod source;
mod spelling;
mod starter;

use std::mem::take;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use dryfork_core::{Script, World};
use dryfork_formats::{FileSet, Reader};

pub use check::{Report, check};
use draft::Draft;
use folder::Folder;
pub use install::install;
use outline::Outline;
use problem::Problem;
pub use starter::create;

/// Why a scenario cannot be opened or written. It names the file, and the place if there is one.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{text}")]
pub struct Error {
    text: String,
    /// Each mistake of a source by itself, if that is what is wrong.
    mistakes: Vec<String>,
    is_of_writing: bool,
}

impl Error {
    /// Whether what was read is sound, and something could not or must not be written.
    pub fn is_of_writing(&self) -> bool {
        self.is_of_writing
    }

    fn new(why: impl std::fmt::Display) -> Self {
        Self { text: why.to_string(), mistakes: Vec::new(), is_of_writing: false }
    }

    fn in_file(path: &Path, why: impl std::fmt::Display) -> Self {
        Self::new(format!("{}: {why}", path.display()))
    }

    fn of_writing(path: &Path, why: impl std::fmt::Display) -> Self {
        Self { is_of_writing: true, ..Self::in_file(path, why) }
    }

    fn of_mistakes(mistakes: Vec<Problem>) -> Self {
        let mistakes: Vec<_> = mistakes.iter().map(Problem::to_string).collect();
        let text = format!("the scenario cannot be compiled:\n\n{}", mistakes.join("\n\n"));
        Self { mistakes, ..Self::new(text) }
    }
}

impl From<dryfork_disk::Error> for Error {
    fn from(error: dryfork_disk::Error) -> Self {
        Self { is_of_writing: true, ..Self::new(error) }
    }
}

/// What becomes of a source whose walkthrough cannot be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Walkthrough {
    /// It is refused.
    Checked,
    /// It opens without the walkthrough, and with a warning.
    Optional,
}

impl Walkthrough {
    const LEFT_OUT: &str = "the walkthrough is left out until it is mended";
}

/// A scenario that is known to load.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Scenario {
    pub world: Arc<World>,
    /// Things that were accepted, but are probably not what the author meant.
    pub warnings: Vec<String>,
    /// Every file that was read for it.
    pub paths: Vec<PathBuf>,
    outline: Arc<Outline>,
}

impl Scenario {
    /// Opens a source folder, a folder of the published JSON, a compiled folder or a pack.
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::open_with(path, Walkthrough::Checked)
    }

    /// The same, with a choice of what a slip in the walkthrough does.
    pub fn open_with(path: &Path, walkthrough: Walkthrough) -> Result<Self, Error> {
        let path = root(path);
        if !path.is_dir() {
            return Ok(Self { paths: vec![path.to_owned()], ..load(read_pack(path)?, path)? });
        }
        let folder = Folder::new(path);
        let scenario = if folder.holds(source::FILE)? {
            build(source::read(&folder, walkthrough)?, path)?
        } else if folder.holds(published::FILE)? {
            build(published::read(&folder, walkthrough)?, path)?
        } else {
            load(read_compiled(&folder)?, path)?
        };
        Ok(Self { paths: folder.into_files_read(), ..scenario })
    }
}

/// The compiled files of [`Scenario::open`].
pub fn open(path: impl AsRef<Path>) -> Result<FileSet, Error> {
    Scenario::open(path.as_ref()).map(|scenario| scenario.world.files().clone())
}

/// The folder that holds the scenario at `path`, or `path` itself. People name a source by its
/// main file as often as by its folder.
fn root(path: &Path) -> &Path {
    let is_named = |name| path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name));
    match path.parent() {
        Some(parent) if path.is_file() && (is_named(source::FILE) || is_named(published::FILE)) => {
            if parent.as_os_str().is_empty() {
                Path::new(".")
            } else {
                parent
            }
        }
        _ => path,
    }
}

/// Compiles a draft, and proves it by loading it.
fn build(mut draft: Draft, folder: &Path) -> Result<Scenario, Error> {
    let (warnings, origins) = (take(&mut draft.warnings), take(&mut draft.origins));
    let outline = Arc::new(take(&mut draft.outline));
    let world = compile::write(draft).and_then(|files| Ok(World::load(files)?)).map_err(|why| {
        let why = why.to_string();
        let explained = outline.explain(&why).map(|problem| Error::of_mistakes(vec![problem]));
        explained.unwrap_or_else(|| origins.blame(&why, folder))
    })?;
    Ok(Scenario { world, warnings, paths: Vec::new(), outline })
}

fn load(files: FileSet, path: &Path) -> Result<Scenario, Error> {
    let world = World::load(files).map_err(|why| Error::in_file(path, why))?;
    Ok(Scenario { world, warnings: Vec::new(), paths: Vec::new(), outline: Arc::default() })
}

fn check_script(path: &Path, text: &str) -> Result<(), Error> {
    Script::parse(&path.to_string_lossy(), text.as_bytes()).map(drop).map_err(Error::new)
}

fn read_pack(path: &Path) -> Result<FileSet, Error> {
    let bytes = folder::read_file(path, folder::MAX_SCENARIO)?;
    if !FileSet::is_pack(&bytes) {
        return Err(Error::in_file(
            path,
            "this is not a scenario pack. Give a pack, or a scenario's folder",
        ));
    }
    FileSet::from_pack(Reader::new(&path.to_string_lossy(), &bytes)).map_err(Error::new)
}

fn read_compiled(folder: &Folder) -> Result<FileSet, Error> {
    let mut files = FileSet::default();
    for name in compile::file_names() {
        if let Some(bytes) = folder.read(name, folder::MAX_FILE)? {
            files.insert(name, bytes);
        }
    }
    if files.iter().next().is_none() {
        let (ours, theirs) = (source::FILE, published::FILE);
        let why = format!(
            "there is no scenario here. Give a folder with {ours}, {theirs} or GAME1 in it"
        );
        return Err(Error::in_file(folder.path(), why));
    }
    Ok(files)
}
