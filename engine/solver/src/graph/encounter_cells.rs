//! Encounter cells: a few plain cells that stand for all those on which random encounters happen.

use super::builder::GraphBuilder;
use super::cells::OPEN;
use super::scenes::{Setting, passes_at};
use super::{Effect, Ground, neighbours};
use dryfork_core::scene::{Act, Test};
use dryfork_core::{Area, Place};
use std::collections::BTreeMap;

/// A map has one for each stretch of ground and each mix of encounters on it, up to this many.
const MAX_ENCOUNTER_CELLS: usize = 12;

impl GraphBuilder<'_> {
    pub(super) fn draw_encounter_cells(&mut self, area: &Area) {
        let steps = area.steps_from(area.wandering());
        let mut tests = Vec::new();
        for step in &steps {
            match step.act {
                Act::Test(test @ (Test::Within(..) | Test::On(_))) => tests.push(test),
                Act::Exit(_) | Act::Alter(_) | Act::Change { at: None, .. } => {
                    self.graph.is_partial = true
                }
                _ => {}
            }
        }
        if steps.is_empty() {
            return;
        }
        for place in self.choose_encounter_cells(area, &tests) {
            let Some(site) = self.site(place) else { continue };
            let seek = self.then(self.graph.sites[site].door, Effect::SeekEncounter);
            self.draw_scene(seek, area.wandering(), Setting::EncounterCell);
        }
        if let Some(site) = self.site(Place { location: area.location, x: 0, y: 0 }) {
            let entry = self.node(site, Effect::Pass);
            self.draw_scene(entry, area.wandering(), Setting::Anywhere);
            let drawn = entry..self.graph.nodes.len();
            let own = drawn.filter(|&node| self.graph.nodes[node].site == site).collect::<Vec<_>>();
            self.graph.encounter_nodes.extend(own);
        }
    }

    fn choose_encounter_cells(&self, area: &Area, tests: &[Test]) -> Vec<Place> {
        let grid = &self.graph.grid;
        let is_plain = |place: Place| {
            grid.at(place) == Ground::Open { harm: 0 }
                && area.map.cell(place.x, place.y).is_some_and(|cell| cell.class == OPEN.0)
        };
        let mut is_seen = vec![false; grid.cell_count(area.location)];
        let mut encounter_cells = Vec::new();
        for start in grid.places(area.location) {
            let mut zones: BTreeMap<Vec<Option<bool>>, Vec<Place>> = BTreeMap::new();
            grid.flood(start, |place| {
                let index = grid.index(place).unwrap_or_default();
                let is_new = !std::mem::replace(&mut is_seen[index], true);
                if is_new
                    && is_plain(place)
                    && neighbours(place).iter().any(|&(_, next)| is_plain(next))
                {
                    let mix = tests.iter().map(|&test| passes_at(area, place, test)).collect();
                    zones.entry(mix).or_default().push(place);
                }
                is_new
            });
            encounter_cells.extend(zones.values().map(|zone| (zone.len(), zone[zone.len() / 2])));
        }
        encounter_cells.sort();
        encounter_cells.iter().rev().take(MAX_ENCOUNTER_CELLS).map(|&(_, place)| place).collect()
    }
}
