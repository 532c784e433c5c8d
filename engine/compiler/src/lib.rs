//! Compiles a scenario's [`Sources`] to a world, or to [`Diagnostic`]s that say what to mend.
//!
//! Our TOML sources and the published JSON are read into one value, which is then written in the
//! 1988 formats and loaded. Nothing here touches a disk, so it runs in a browser too.

mod art;
mod blame;
mod check;
mod code;
mod diagnostic;
mod outline;
mod parsed;
mod published;
mod source;
mod sources;
mod span;
mod text_encoder;
mod walkthrough;
mod write;

use std::mem::take;
use std::sync::Arc;

use dryfork_core::World;

pub use art::PictureCache;
use art::Pictures;
use blame::Rejection;
pub use check::{DeadEnd, Report, Winnability};
pub use code::Code;
use diagnostic::Errors;
pub use diagnostic::{Diagnostic, Severity};
use outline::Outline;
pub use published::FILE as PUBLISHED_INDEX;
pub use source::art::{LETTERINGS, THEMES};
pub use source::tree;
pub use source::{
    COMMANDS, CONVERSATIONS_FOLDER, FILE as SOURCE_INDEX, MAPS_FOLDER, standard_skills,
};
use sources::Reader;
pub use sources::Sources;
pub use span::Span;
pub use walkthrough::Walkthrough;
pub use write::compiled_file_names;

/// The sizes past which a source is refused.
pub mod limits {
    pub use crate::source::{MAX_FILE as MAX_SOURCE_FILE, MAX_LABEL, MAX_SIDE};
    pub use crate::sources::{MAX_FILE, MAX_SCENARIO};
}

/// A scenario that is known to load.
#[derive(Debug, Clone)]
pub struct Compiled {
    pub world: Arc<World>,
    /// Things that were accepted, but are probably not what the author meant.
    pub warnings: Vec<Diagnostic>,
    outline: Arc<Outline>,
}

impl Compiled {
    /// The name and the text of each map's file, by location. Only a TOML source has any.
    pub fn map_files(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.outline.maps.iter().map(|map| (&*map.name.file.path, &*map.name.file.text))
    }
}

/// A world with no source can be checked too. Its diagnostics name cells, and no files.
impl From<Arc<World>> for Compiled {
    fn from(world: Arc<World>) -> Self {
        Self { world, warnings: Vec::new(), outline: Arc::default() }
    }
}

/// Compiles a TOML source or the published JSON, and proves the result by loading it. If it fails,
/// it gives at least one error.
pub fn compile(sources: &Sources, walkthrough: Walkthrough) -> Result<Compiled, Vec<Diagnostic>> {
    compile_with(sources, walkthrough, Pictures::All)
}

/// The same for an editor, which compiles at every change. The world has no pictures for the
/// classic page. With no `cache` it has none at all, and is fit only to be checked or solved.
pub fn compile_draft(
    sources: &Sources,
    cache: Option<&mut PictureCache>,
) -> Result<Compiled, Vec<Diagnostic>> {
    compile_with(sources, Walkthrough::Checked, cache.map_or(Pictures::None, Pictures::ForMainPage))
}

fn compile_with(
    sources: &Sources,
    walkthrough: Walkthrough,
    pictures: Pictures,
) -> Result<Compiled, Vec<Diagnostic>> {
    let mut parsed = parse(&Reader::new(sources), walkthrough).map_err(|Errors(errors)| errors)?;
    let (mut warnings, origins) = (take(&mut parsed.warnings), take(&mut parsed.origins));
    let outline = Arc::new(take(&mut parsed.outline));
    let world = write::write(parsed, pictures, &mut warnings)
        .and_then(|files| World::load_located(files).map_err(Rejection::of_loading))
        .map_err(|rejection| vec![rejection.blame(&outline, &origins)])?;
    Ok(Compiled { world, warnings, outline })
}

/// The other files that [`compile`] will look for, given sources that hold [`SOURCE_INDEX`] or
/// [`PUBLISHED_INDEX`]. It lets a caller fetch those alone. One of them may name more, so ask again
/// until there are none that are new.
pub fn files_wanted(sources: &Sources) -> Vec<String> {
    let files = Reader::new(sources);
    if is_published(&files) { published::file_names(&files) } else { source::file_names(&files) }
}

fn parse(files: &Reader, walkthrough: Walkthrough) -> Result<parsed::ParsedScenario, Errors> {
    if is_published(files) {
        Ok(published::read(files, walkthrough)?)
    } else {
        source::read(files, walkthrough)
    }
}

fn is_published(files: &Reader) -> bool {
    let holds = |name| files.holds(name).unwrap_or(true);
    holds(PUBLISHED_INDEX) && !holds(SOURCE_INDEX)
}
