//! A map as both Tiled and a source can hold it: a set of parts, each of which changes as one.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use dryfork_core::view::TILES;

/// How many unused characters are offered beside the legend's own, for new entries.
const SPARES: usize = 8;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    /// A field of the map itself.
    Field(String),
    /// The rows, with a line feed between each two.
    Grid,
    /// A field of one entry of the legend.
    Legend(char, String),
    /// The cells of one kind of scenery.
    Scenery(String),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Value {
    /// Lists and tables are text too, written as TOML.
    Text(String),
    Number(i64),
    Flag(bool),
    Cells(Vec<[u8; 2]>),
}

#[derive(Debug, Default)]
pub(super) struct Sheet {
    pub(super) parts: BTreeMap<Part, Value>,
    /// The characters of the legend, in its order.
    pub(super) legend: Vec<char>,
}

impl Sheet {
    pub(super) fn get(&self, part: &Part) -> Option<&Value> {
        self.parts.get(part)
    }

    pub(super) fn text(&self, part: &Part) -> &str {
        match self.get(part) {
            Some(Value::Text(text)) => text,
            _ => "",
        }
    }

    /// The parts in which this differs from `other`. It has no say on an entry that it does not
    /// list, so a tileset that is dropped in Tiled does not take a legend with it.
    pub(super) fn changes_from(&self, other: &Self) -> Vec<Part> {
        let listed: BTreeMap<_, usize> = self.legend.iter().zip(0..).collect();
        let has_say =
            |part: &&Part| !matches!(part, Part::Legend(glyph, _) if !listed.contains_key(glyph));
        let parts: BTreeSet<_> = self.parts.keys().chain(other.parts.keys()).collect();
        let parts = parts.into_iter().filter(has_say);
        let mut changes: Vec<_> =
            parts.filter(|part| self.get(part) != other.get(part)).cloned().collect();
        // The order of a legend numbers its cells and texts, and saves refer to those numbers.
        changes.sort_by_key(|part| match part {
            Part::Field(name) => (0, name != "name"),
            Part::Grid => (1, true),
            Part::Legend(glyph, name) => (2 + listed[glyph], name != "name" && name != "tile"),
            Part::Scenery(_) => (usize::MAX, true),
        });
        changes
    }

    pub(super) fn legend_with_spares(&self) -> Vec<char> {
        let is_free = |glyph: &char| {
            !self.legend.contains(glyph) && TILES.iter().all(|(standard, _)| standard != glyph)
        };
        let spares = ('A'..='Z').chain('a'..='z').chain('0'..='9').filter(is_free).take(SPARES);
        self.legend.iter().copied().chain(spares).collect()
    }
}

impl fmt::Display for Part {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Field(name) => formatter.write_str(name),
            Self::Grid => formatter.write_str("grid"),
            Self::Legend(glyph, name) => write!(formatter, "legend.{glyph}.{name}"),
            Self::Scenery(name) => write!(formatter, "scenery.{name}"),
        }
    }
}
