//! What a solution that was to be thorough has not done.

use crate::Solution;
use crate::graph::{Effect, Graph};
use dryfork_core::{Game, Mode, Place};
use std::collections::BTreeSet;

/// The cells with something to do that the party never walks into, from where `start` stands.
pub(crate) fn places(graph: &Graph, start: &Game, solution: &Solution) -> Vec<Place> {
    let (mut game, mut visited) = (start.clone(), BTreeSet::new());
    for key in solution.keys() {
        if let (Mode::Map, Some([east, south])) = (game.mode(), key.direction()) {
            let here = game.place();
            let (x, y) = (here.x.wrapping_add(east as u8), here.y.wrapping_add(south as u8));
            visited.insert(Place { x, y, ..here });
        }
        game.press(key);
    }
    let mut places = BTreeSet::new();
    for (id, node) in graph.nodes.iter().enumerate() {
        match node.effect {
            _ if graph.encounter_nodes.binary_search(&id).is_ok() => {}
            // Random encounters, and the other endings, are not there to be done.
            Effect::SeekEncounter | Effect::Win { .. } => _ = visited.insert(graph.place_of(id)),
            Effect::Find { .. }
            | Effect::Fight { .. }
            | Effect::Join { .. }
            | Effect::Shop { .. }
            | Effect::Learn
            | Effect::Unlock
            | Effect::Change => _ = places.insert(graph.place_of(id)),
            _ => {}
        }
    }
    places
        .into_iter()
        .filter(|&place| !visited.contains(&place) && !start.has_changed(place))
        .collect()
}
