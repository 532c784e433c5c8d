//! The steps of a scene that change cells.

use dryfork_core::scene::Cue;
use dryfork_formats::map::{Alter, Change, Door, Record, Tail};

use super::grid::{Glyph, Grid};
use super::legend::HOOKS;
use super::map::{MAX_OF_A_KIND, MapBuilder, plain};
use super::node::Node;
use super::scene::Owner;
use super::suggest::suggest;
use super::tiles::Tiles;
use crate::Code;

/// A side step that changes a cell into an entry of a legend. That entry's map may not have been
/// read yet, so the step's class and action are filled in at the end.
pub(super) struct Conversion {
    pub(super) step: Cue,
    pub(super) location: u8,
    pub(super) entry: usize,
    pub(super) cell: Option<[u8; 2]>,
}

impl MapBuilder<'_> {
    pub(super) fn change(&mut self, table: Node, next: Cue, owner: Owner) -> Cue {
        let table = table.fields(&["map", "at", "to"]);
        let map = if owner.is_shared { table.need("map") } else { table.get("map") };
        let (grids, map) = (self.context.grids, map.given());
        if owner.is_shared && map.is_none() {
            return next;
        }
        let Some(location) = map.map_or(Some(self.location.into()), |map| grids.names.find(map))
        else {
            return next;
        };
        let (grid, location) = (&grids.grids[location], location as u8);
        let has_own_cell = location == self.location && !owner.is_shared;
        let at = if has_own_cell { table.get("at") } else { table.need("at") };
        let cells = at.given().map_or(vec![None], |at| cells(grid, at));
        let (tile, entry) = match target(grid, &grids.tiles, table.need("to")) {
            Some(Glyph::Plain(tile)) => (tile, None),
            Some(Glyph::LegendEntry(entry)) => (grid.legend[entry].tile, Some(entry)),
            None => return next,
        };
        if entry.is_none() && !tile.is_solid() && location == self.location {
            // An alteration cannot give a cell a tile, but it can make it an open door that has one.
            let door =
                Door { message: 0, impassable: false, image: tile.image(), tail: plain(false) };
            let door = self.add(Record::Door(door), table);
            return self.alter(&cells, door, next, table);
        }

        let Tail { class, action } = plain(tile.is_solid());
        cells.into_iter().rfold(next, |next, cell| {
            let place = cell.into_iter().flat_map(|[x, y]| [location, x, y]);
            let numbers: Vec<_> =
                [class, action, tile.image()].into_iter().chain(place).map(u16::from).collect();
            let step = self.side_step("change", &numbers, [next, Cue::END], table);
            let cell = cell.or(owner.special.cells.first().copied());
            self.conversions.extend(entry.map(|entry| Conversion { step, location, entry, cell }));
            step
        })
    }

    /// The step that leaves a scene's own cell plain, if it is to be, and then `next`.
    pub(super) fn clear_own_cell(&mut self, owner: Owner, next: Cue, source: Node) -> Cue {
        owner.finally.map_or(next, |plain| self.alter(&[None], plain, next, source))
    }

    fn alter(&mut self, cells: &[Option<[u8; 2]>], to: Tail, next: Cue, source: Node) -> Cue {
        let changes = cells.iter().map(|cell| {
            let [x, y] = cell.unwrap_or_default();
            Change { relative: cell.is_none(), x, y, tail: to, unknown_flags: 0 }
        });
        let alter = Alter { message: 0, changes: changes.collect(), tail: next.into() };
        self.add(Record::Alter(alter), source).into()
    }
}

/// One cell by its place, or all that are drawn with an entry of the legend.
fn cells(grid: &Grid, at: Node) -> Vec<Option<[u8; 2]>> {
    let first = grid.cell(at);
    let all = match grid.glyph(first) {
        Some(Glyph::LegendEntry(entry)) if at.is_text() => &grid.legend[entry].cells[..],
        _ => &[first],
    };
    if all.len() > MAX_OF_A_KIND {
        at.one_too_many(MAX_OF_A_KIND, "cells in one change");
    }
    all.iter().copied().take(MAX_OF_A_KIND).map(Some).collect()
}

/// An entry of the legend by its name, or else a tile.
fn target(grid: &Grid, tiles: &Tiles, to: Node) -> Option<Glyph> {
    let name = to.text();
    let lower_case = name.to_lowercase();
    let Some(entry) = grid
        .legend
        .iter()
        .position(|special| !special.name.is_empty() && special.name.to_lowercase() == lower_case)
    else {
        let tile = tiles.names().position(|tile| tile.eq_ignore_ascii_case(&name));
        if tile.is_none() && to.is_text() {
            let entries = grid.legend.iter().map(|special| special.name.as_str());
            let known: Vec<_> =
                entries.filter(|name| !name.is_empty()).chain(tiles.names()).collect();
            let what =
                format!("there is no tile called {name:?}, and that map's legend has no such name");
            to.report_with(Code::UnknownName, what, || suggest(&name, known.iter().copied()));
        }
        return tile.map(|_| Glyph::Plain(tiles.named(to)));
    };
    let table = grid.legend[entry].table;
    if let Some(hook) = HOOKS.iter().find(|hook| table.get(hook).given().is_some()) {
        to.report(
            Code::Conflict,
            format!("a `{hook}` belongs to its place, so no cell can be changed into one"),
            "write that entry as a scene, with `do`",
        );
    }
    Some(Glyph::LegendEntry(entry))
}
