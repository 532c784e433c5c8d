//! Where each part of a scenario stands in its source, so that what is found out after compiling
//! can point there. The outline of a scenario with no TOML source is empty.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use dryfork_core::Place;
use dryfork_core::scene::Cue;
use dryfork_render::vocabulary::Subject;

use crate::span::{File, Spot};

#[derive(Debug, Default)]
pub(crate) struct Outline {
    pub(crate) start: Option<Spot>,
    /// In lower case, the names of what is meant to go unused.
    pub(crate) spare: Vec<String>,
    pub(crate) walkthrough: Option<Arc<File>>,
    /// By location.
    pub(crate) maps: Vec<Drawing>,
    pub(crate) things: Vec<Thing>,
    /// The files in maps/ that the list of maps leaves out, and that list.
    pub(crate) unlisted: Vec<String>,
    pub(crate) map_list: Option<Spot>,
    pub(crate) looks: Vec<Look>,
    /// The names of the scenario's own pictures, which are words for its looks and its scenery.
    pub(crate) pictures: Vec<String>,
    pub(crate) objectives: Vec<Spot>,
    /// The name of each stage of a quest, from stage 1.
    pub(crate) stages: Vec<Spot>,
}

/// The words that tell the art how to draw something.
#[derive(Debug)]
pub(crate) struct Look {
    pub(crate) subject: Subject,
    pub(crate) text: String,
    pub(crate) spot: Spot,
}

/// A step of a scene that can be failed: `need`, `pay`, `take`, `recruit` or `password`.
#[derive(Debug)]
pub(crate) struct Demand {
    pub(crate) kind: &'static str,
    pub(crate) spot: Spot,
    /// The `name` of its cell.
    pub(crate) cell: String,
    /// Its own step, those that follow if it is met, and the one that follows if it is not.
    pub(crate) cue: Cue,
    pub(crate) passes: Vec<Cue>,
    pub(crate) fail: Cue,
    /// The first step of its scene, if that is played on a cell that can be walked on.
    pub(crate) open_scene: Option<Cue>,
    /// A `say` beside it that reads as if it waited for the outcome.
    pub(crate) early_say: Option<Spot>,
}

/// Something with a name: an item, a skill, a shop, a monster, a paragraph, a person, a
/// counter, a quest or a node.
#[derive(Debug)]
pub(crate) struct Thing {
    pub(crate) kind: &'static str,
    /// From 1, among those of its kind.
    pub(crate) number: usize,
    pub(crate) name: String,
    pub(crate) spot: Spot,
    /// Wherever else its name is written.
    pub(crate) mentions: Vec<Spot>,
}

#[derive(Debug)]
pub(crate) struct Drawing {
    pub(crate) name: Spot,
    /// The bytes of each row in the map's file. There are none if escapes hide them.
    pub(crate) rows: Vec<Range<usize>>,
    pub(crate) legend: Vec<Entry>,
    /// The words that name each kind of its scenery.
    pub(crate) scenery: Vec<(String, Spot)>,
    pub(crate) demands: Vec<Demand>,
    /// Where each step of its scenes is written.
    pub(crate) steps: HashMap<Cue, Spot>,
}

/// An entry of a map's legend.
#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) glyph: char,
    pub(crate) spot: Spot,
    pub(crate) name: String,
    pub(crate) cells: Vec<[u8; 2]>,
    /// Whether some cell may be changed into it.
    pub(crate) is_named_elsewhere: bool,
}

impl Outline {
    /// The character of the grid that draws a cell.
    pub(crate) fn cell(&self, at: Place) -> Option<Spot> {
        let map = self.maps.get(usize::from(at.location))?;
        let (file, row) = (map.name.file.clone(), map.rows.get(usize::from(at.y))?);
        let (offset, glyph) = file.text.get(row.clone())?.char_indices().nth(at.x.into())?;
        let start = row.start + offset;
        Some(Spot { file, span: start..start + glyph.len_utf8() })
    }

    /// The entry of the legend that a cell is drawn with.
    pub(crate) fn entry(&self, at: Place) -> Option<&Entry> {
        let glyph: char = self.cell(at)?.text().parse().ok()?;
        self.maps[usize::from(at.location)].legend.iter().find(|entry| entry.glyph == glyph)
    }

    pub(crate) fn is_marked_spare(&self, name: &str) -> bool {
        self.spare.contains(&name.to_lowercase())
    }
}
