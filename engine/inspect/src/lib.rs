//! What `dryfork inspect`, `dryfork extract` and the viewer know. It never touches a file.
//!
//! A [`Survey`] reads all that it can of a set, and notes the rest as [findings](Finding).
//!
//! ```
//! use dryfork_formats::FileSet;
//! use dryfork_inspect::Survey;
//!
//! let mut files = FileSet::default();
//! files.insert("colorf.fnt", vec![0xFF; 40]);
//! let survey = Survey::new(&files);
//! assert_eq!(survey.findings()[0].to_string(), "COLORF.FNT at 0x28: too short for a glyph");
//!
//! let extracted: Vec<_> = survey.parts().iter().flat_map(|part| part.files()).collect();
//! assert!(extracted.iter().any(|(path, _)| path == "font/000.png"));
//! ```

pub mod names;

mod extract;
mod finding;
mod json;
mod lexicon;
mod read;
mod summary;
mod words;

use std::sync::Arc;

use dryfork_core::World;
use dryfork_core::hook::Hook;
use dryfork_core::notes::{Notes, Paragraph};
use dryfork_formats::block::Disk;
use dryfork_formats::graphics::{Masked, ending, font, portrait, tileset, title};
use dryfork_formats::map::MapBlock;
use dryfork_formats::savegame::Savegame;
use dryfork_formats::shop::ShopList;
use dryfork_formats::skills::Skill;
use dryfork_formats::tables::Tables;
use dryfork_formats::{Dialect, FileSet};

pub use extract::{INDEX, Part};
pub use finding::{Finding, Severity};

/// All that could be read of a set of files.
#[derive(Default)]
pub struct Survey {
    dialect: Dialect,
    /// Each one's name and size.
    files: Vec<(String, usize)>,
    findings: Vec<Finding>,
    tables: Option<Tables>,
    maps: Vec<MapEntry>,
    /// The live one comes first.
    saves: Vec<SaveEntry>,
    shops: Vec<ShopEntry>,
    /// The string tables that belong to no map.
    texts: Vec<TextTable>,
    skills: Vec<Skill>,
    pictures: Pictures,
    notes: Notes,
    paragraphs: Vec<Paragraph>,
    hooks: Vec<Hook>,
    /// For a scenario that can be played.
    world: Option<Arc<World>>,
}

struct MapEntry {
    location: Option<u8>,
    file: &'static str,
    block: MapBlock,
    /// Its strings, as a person would read them.
    readable: Vec<String>,
    /// How many cells differ from those of the untouched twin, if there is one.
    changed_cells: Option<usize>,
}

struct SaveEntry {
    file: &'static str,
    savegame: Savegame,
}

struct ShopEntry {
    number: usize,
    file: &'static str,
    list: ShopList,
}

struct TextTable {
    name: String,
    file: &'static str,
    strings: Vec<String>,
    readable: Vec<String>,
}

#[derive(Default)]
struct Pictures {
    tilesets: Vec<Numbered<tileset::Tileset>>,
    portraits: Vec<Numbered<portrait::Portrait>>,
    sprites: Vec<Masked>,
    cursors: Vec<Masked>,
    font: Vec<font::Glyph>,
    text_font: Vec<font::Glyph>,
    title: Option<title::Screen>,
    ending: Option<ending::Ending>,
}

/// One of the blocks of a file. A damaged one keeps its number from the others.
struct Numbered<T> {
    disk: Disk,
    number: usize,
    offset: usize,
    value: T,
}

impl Survey {
    /// Reads a set. With LABTABLES.BIN it is a compiled scenario, and without, the 1988 game.
    pub fn new(files: &FileSet) -> Self {
        let mut survey = Self::read(files);
        survey.note_gaps(files);
        survey
    }

    /// Reads one file and its [companions](names::companions), and misses no other.
    pub fn of_one_file(files: &FileSet) -> Self {
        let mut survey = Self::read(files);
        survey.findings.retain(|finding| files.get(&finding.file).is_some());
        survey
    }

    /// The worst come first.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    pub fn count(&self, severity: Severity) -> usize {
        self.findings.iter().filter(|finding| finding.severity == severity).count()
    }
}

/// "1 map" or "2 maps".
fn counted(count: impl Into<usize>, what: &str) -> String {
    match count.into() {
        1 => format!("1 {what}"),
        count => format!("{count} {what}s"),
    }
}
