//! Walking over open ground, from any cell to the sites around it.

use crate::graph::{Graph, Ground, SiteId, neighbours};
use dryfork_core::{Key, Place};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};
use std::rc::Rc;

/// The most cells whose distances are remembered.
const MAX_REMEMBERED: usize = 6 << 20;

const FAR: u32 = u32::MAX;

pub(crate) struct Pathfinder<'a> {
    graph: &'a Graph,
    minds_harm: bool,
    known: BTreeMap<Place, Rc<Distances>>,
    remembered: usize,
    /// How many cells have been looked at.
    pub(crate) work: u64,
}

/// How far everything is from one cell.
pub(crate) struct Distances {
    /// Each site that can be walked into without crossing another, and what that costs.
    pub(crate) sites: Vec<(SiteId, u32)>,
    /// For each cell of the map that can be stood on.
    to_cell: Vec<u32>,
}

impl<'a> Pathfinder<'a> {
    pub(crate) fn new(graph: &'a Graph, minds_harm: bool) -> Self {
        Self { graph, minds_harm, known: BTreeMap::new(), remembered: 0, work: 0 }
    }

    pub(crate) fn around(&mut self, start: Place) -> Rc<Distances> {
        if let Some(distances) = self.known.get(&start) {
            return distances.clone();
        }
        let distances = Rc::new(self.distances(start));
        self.remembered += distances.to_cell.len();
        if self.remembered > MAX_REMEMBERED {
            self.known.clear();
            self.remembered = 0;
        }
        self.known.insert(start, distances.clone());
        distances
    }

    fn step_cost(&self, place: Place) -> u32 {
        match self.graph.grid.at(place) {
            Ground::Open { harm } if self.minds_harm => 1 + u32::from(harm),
            _ => 1,
        }
    }

    fn distances(&mut self, start: Place) -> Distances {
        let grid = &self.graph.grid;
        let mut distances = vec![FAR; grid.cell_count(start.location)];
        let mut sites = BTreeMap::new();
        let mut frontier = BinaryHeap::new();
        if let Some(index) = grid.index(start) {
            distances[index] = 0;
            frontier.push(Reverse((0, start)));
        }
        self.work += distances.len() as u64 / 16;
        while let Some(Reverse((distance, place))) = frontier.pop() {
            self.work += 8;
            for (_, next) in neighbours(place) {
                match (grid.at(next), grid.index(next)) {
                    // A site that the party stands on is walked into by stepping off and on.
                    (Ground::Site(site), _) => {
                        _ = sites.entry(site as SiteId).or_insert(distance + 1)
                    }
                    (Ground::Open { .. }, Some(index)) if distances[index] == FAR => {
                        distances[index] = distance + self.step_cost(next);
                        frontier.push(Reverse((distances[index], next)));
                    }
                    _ => {}
                }
            }
        }
        Distances { sites: sites.into_iter().collect(), to_cell: distances }
    }

    /// The arrows from `start` into the site at `target`, last first, each with the cell that it
    /// is pressed on. The way has few turns.
    pub(crate) fn way(&mut self, start: Place, target: Place) -> Option<Vec<(Key, Place)>> {
        let (distances, grid) = (self.around(start), &self.graph.grid);
        let distance = |place| grid.index(place).map_or(FAR, |index| distances.to_cell[index]);
        let mut way: Vec<(Key, Place)> = Vec::with_capacity(64);
        let mut place = target;
        while start.location == target.location && (place != start || way.is_empty()) {
            let heading = way.last().map(|&(arrow, _)| arrow);
            let [north, south, west, east] = neighbours(place).map(|(_, next)| next);
            let steps =
                [(Key::UP, south), (Key::DOWN, north), (Key::LEFT, east), (Key::RIGHT, west)];
            let step @ (_, from) = steps
                .into_iter()
                .min_by_key(|&(arrow, from)| (distance(from), Some(arrow) != heading))
                .filter(|&(_, from)| distance(from) != FAR)?;
            way.push(step);
            place = from;
        }
        Some(way).filter(|way| !way.is_empty())
    }
}
