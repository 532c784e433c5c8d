//! One file of maps/: its settings and its cells, and the records, strings, monsters and people
//! that they come to need.

use std::collections::HashMap;

use dryfork_core::hook::Hook;
use dryfork_core::notes::{Mark, PlaceNotes};
use dryfork_core::scene::Cue;
use dryfork_core::scene::file::{MapRules, SideStep};
use dryfork_formats::map::{Cell, Map, MapInfo, Record, Tail, class};
use dryfork_formats::strings::StringTable;

use super::catalogue::Catalogue;
use super::changes::Conversion;
use super::conversations::Conversations;
use super::grid::{Glyph, Grid, Grids};
use super::names::Names;
use super::node::Node;
use super::people::People;
use super::plot::PlotBuilder;
use super::talk::Labels;
use super::tiles::Tiles;
use crate::Code;
use crate::outline::Demand;
use crate::parsed::ParsedScenario;
use crate::span::Spot;

/// Records, strings and monsters are each named by one byte, in which 0 is none.
pub(super) const MAX_OF_A_KIND: usize = 255;

/// Fewer bits name the string in some records.
pub(super) const MAX_EXIT_MESSAGE: usize = 63;
pub(super) const MAX_FLOOR_MESSAGE: usize = 127;

const MAX_SCENERY: usize = 4096;

/// All that a map can refer to.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub(super) catalogue: &'a Catalogue,
    pub(super) people: &'a People,
    pub(super) grids: &'a Grids<'a>,
    pub(super) flags: &'a Names,
    pub(super) plot: &'a PlotBuilder,
    pub(super) talks: &'a Conversations<'a>,
    /// items.toml and story.toml, which have scenes for every map.
    pub(super) shared: [Node<'a>; 2],
    pub(super) parsed: &'a ParsedScenario,
}

pub(super) struct MapBuilder<'a> {
    pub(super) context: Context<'a>,
    pub(super) location: u8,
    pub(super) map: Map,
    pub(super) rules: MapRules,
    pub(super) conversions: Vec<Conversion>,
    pub(super) demands: Vec<Demand>,
    pub(super) spots: HashMap<Cue, Spot>,
    pub(super) labels: Labels,
}

pub(super) struct Built {
    pub(super) map: Map,
    pub(super) hooks: Vec<Hook>,
    pub(super) notes: PlaceNotes,
    pub(super) rules: MapRules,
    pub(super) conversions: Vec<Conversion>,
    pub(super) demands: Vec<Demand>,
    pub(super) spots: HashMap<Cue, Spot>,
    pub(super) triggers: Vec<SideStep>,
    /// The cell that each entry of the legend stands for.
    pub(super) legend: Vec<Cell>,
}

pub(super) fn read(file: Node, location: u8, context: Context) -> Built {
    let file = file.fields(&[
        "name",
        "look",
        "border",
        "minutes_per_step",
        "seconds_per_step",
        "monsters",
        "grid",
        "legend",
        "scenery",
        "encounters",
        "ground",
    ]);
    let grid = &context.grids.grids[usize::from(location)];
    let mut builder = MapBuilder {
        context,
        location,
        map: empty_map(file, grid.size(), &context.grids.tiles),
        rules: MapRules::default(),
        conversions: Vec::new(),
        demands: Vec::new(),
        spots: HashMap::new(),
        labels: Labels::default(),
    };
    for monster in file.get("monsters").list() {
        builder.monster(monster);
    }
    // An exit can name only the first few strings, so exits have first pick.
    for special in grid.legend.iter().filter(|special| special.table.get("exit").given().is_some())
    {
        builder.message_up_to(special.table.get("say"), MAX_EXIT_MESSAGE);
    }
    builder.reserve_strings(file, grid);

    let (mut hooks, mut special_cells) = (Vec::new(), Vec::new());
    for special in &grid.legend {
        let (Tail { class, action }, hook) = builder.special(special);
        special_cells.push(Cell { class, action, image: special.tile.image() });
        hooks.extend(
            special.cells.iter().filter_map(|&[x, y]| Some(Hook { location, x, y, kind: hook? })),
        );
    }
    builder.encounters(file.get("encounters"));
    let triggers = builder.triggers(grid);
    let MapBuilder { mut map, rules, conversions, demands, spots, .. } = builder;
    let size = map.info.size;
    let cells = (0..size).flat_map(|y| (0..size).map(move |x| grid.glyph([x, y])));
    map.cells.extend(cells.map(|glyph| match glyph {
        Some(Glyph::LegendEntry(index)) => special_cells[index],
        Some(Glyph::Plain(tile)) => {
            Cell { class: plain(tile.is_solid()).class, action: 0, image: tile.image() }
        }
        None => Cell { class: class::BLOCKED, action: 0, image: map.info.border_image },
    }));
    Built {
        map,
        hooks,
        notes: notes(file, location, grid),
        rules,
        conversions,
        demands,
        spots,
        triggers,
        legend: special_cells,
    }
}

/// A cell that does nothing but let the party pass, or stop it.
pub(super) fn plain(is_solid: bool) -> Tail {
    Tail { class: if is_solid { class::BLOCKED } else { class::OPEN }, action: 0 }
}

fn empty_map(file: Node, size: u8, tiles: &Tiles) -> Map {
    let (minutes, seconds) = (file.get("minutes_per_step"), file.get("seconds_per_step"));
    let time_per_step = match minutes.given().or(seconds.given()) {
        Some(_) => u16::from_be_bytes([minutes.number(0..=255), seconds.number(0..=59)]),
        None => u16::from_be_bytes([1, 0]),
    };
    Map {
        info: MapInfo {
            border_image: tiles.named(file.need("border")).image(),
            time_per_step,
            ..MapInfo::new(size)
        },
        cells: Vec::new(),
        records: std::array::from_fn(|_| vec![None]),
        npcs: Vec::new(),
        monsters: Vec::new(),
        strings: StringTable::new(vec![String::new()]),
    }
}

fn notes(file: Node, location: u8, grid: &Grid) -> PlaceNotes {
    let mark = |[x, y]: [u8; 2], words: &str| Mark(x, y, words.to_owned());
    let named = grid.legend.iter().filter(|special| !special.name.is_empty());
    let mut scenery = Vec::new();
    // A talker with a name is a speaker, and has that look wherever they go.
    for special in grid.legend.iter().filter(|special| special.name.is_empty()) {
        let look = special.look().map(Node::text);
        scenery.extend(look.iter().flat_map(|look| special.cells.iter().map(|&at| mark(at, look))));
    }
    for (prop, cells) in
        file.get("scenery").entries_up_to(MAX_OF_A_KIND, "kinds of scenery on a map")
    {
        let prop = prop.name(super::MAX_LABEL);
        scenery.extend(
            cells
                .list_up_to(MAX_SCENERY, "cells with one kind of scenery")
                .map(|cell| mark(grid.cell(cell), &prop)),
        );
    }
    PlaceNotes {
        location,
        name: file.get("name").text(),
        look: file.get("look").text(),
        labels: named
            .flat_map(|special| special.cells.iter().map(|&cell| mark(cell, &special.name)))
            .collect(),
        scenery,
    }
}

/// The place of `wanted` in `list`, to which it is added if it is new and would be no later than
/// place `last`.
fn place_in<T: PartialEq>(list: &mut Vec<T>, wanted: T, last: usize) -> Option<u8> {
    let index = list.iter().position(|known| *known == wanted).unwrap_or(list.len());
    if index == list.len() && index <= last {
        list.push(wanted);
    }
    (index <= last).then_some(index as u8)
}

impl MapBuilder<'_> {
    /// Adds a record, and gives the class and action by which a cell uses it.
    pub(super) fn add(&mut self, record: Record, source: Node) -> Tail {
        self.add_to(record.class(), record, source)
    }

    pub(super) fn add_to(&mut self, class: u8, record: Record, source: Node) -> Tail {
        let records = &mut self.map.records[usize::from(class)];
        if records.len() > MAX_OF_A_KIND {
            source.one_too_many(MAX_OF_A_KIND, "different cells or steps of one kind on a map");
        } else {
            // Equal records are not merged: a change of prose would then renumber cells, and
            // saves refer to those numbers.
            records.push(Some(record));
        }
        let tail = Tail { class, action: (records.len() - 1) as u8 };
        self.spots.insert(tail.into(), source.spot());
        tail
    }

    /// The number of the string for some text, or for `{ paragraph = "name" }`. 0 says nothing.
    pub(super) fn message(&mut self, node: Node) -> u8 {
        self.message_up_to(node, MAX_OF_A_KIND)
    }

    pub(super) fn message_up_to(&mut self, node: Node, last: usize) -> u8 {
        let text = if node.is_table() {
            let number: u16 =
                self.context.catalogue.paragraphs.id(node.fields(&["paragraph"]).need("paragraph"));
            format!("Read paragraph {number}.")
        } else {
            self.context.plot.prose(node)
        };
        place_in(&mut self.map.strings.strings, text, last).unwrap_or_else(|| {
            node.report(
                Code::OverLimit,
                format!("this kind of cell can say only one of a map's first {last} texts"),
                "move its entry up the legend, or split the map",
            );
            0
        })
    }

    /// The number on this map of the monster that `node` names.
    pub(super) fn monster(&mut self, node: Node) -> u8 {
        let Catalogue { monsters, bestiary, .. } = self.context.catalogue;
        let Some(index) = monsters.find(node) else { return 0 };
        let place = place_in(&mut self.map.monsters, bestiary[index].clone(), MAX_OF_A_KIND - 1);
        if place.is_none() {
            node.one_too_many(MAX_OF_A_KIND, "kinds of monster on a map");
        }
        place.map_or(0, |place| place + 1)
    }

    /// The number on this map of the person that `node` names.
    pub(super) fn person(&mut self, node: Node) -> u8 {
        let Some(mut person) = self.context.people.find(node) else { return 0 };
        person.npc = 1;
        place_in(&mut self.map.npcs, person, MAX_OF_A_KIND - 1).unwrap_or_else(|| {
            node.one_too_many(MAX_OF_A_KIND, "people on a map");
            0
        })
    }
}
