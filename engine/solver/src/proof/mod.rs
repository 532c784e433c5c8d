//! What can be proved of a world without playing it, in words for its author.

mod obstacles;
mod reach;

pub(crate) use obstacles::obstacles;

use crate::Finding;
use crate::graph::{Effect, Graph};
use crate::words::{address, cell};
use dryfork_core::scene::Act;
use dryfork_core::{Area, Game, Place, probe};
use reach::{Premises, Reach};
use std::collections::BTreeMap;

pub(crate) fn survey(graph: &Graph, game: &Game) -> Vec<Finding> {
    let mut premises = Premises::new(graph, game, None);
    premises.traps.clear();
    let reach = premises.reach(&[]);
    let mut findings = walled_arrivals(graph, game);
    if !graph.is_partial {
        findings.extend(graph.world.areas().flat_map(|area| unreached(graph, area, &reach)));
    }
    findings
}

fn unreached(graph: &Graph, area: &Area, reach: &Reach) -> Vec<Finding> {
    if !reach.enters(area.location) {
        let corner = Place { location: area.location, x: 0, y: 0 };
        let finding = Finding::new(format!("the map {} is never reached", area.name));
        return vec![finding.at(corner, "give a cell of another map an `exit` to this one")];
    }
    // Of many cells that do the same, such as a wall that has something to say, one is enough.
    let mut alike: BTreeMap<_, Vec<Place>> = BTreeMap::new();
    for (place, cell) in graph.grid.places(area.location).zip(&area.map.cells) {
        let own = probe::hook(area, place).map(|_| place);
        if own.is_some() || probe::record(area, *cell).is_some() || area.scene(*cell).is_some() {
            alike.entry((cell.class, cell.action, own)).or_default().push(place);
        }
    }
    let lost = alike.values().filter(|cells| !cells.iter().any(|&place| reach.touches(place)));
    lost.map(|cells| {
        Finding::new(format!("{} is never reached", cell(&graph.world, cells[0])))
            .at(cells[0], "open a way to it, or remove it")
    })
    .collect()
}

fn walled_arrivals(graph: &Graph, game: &Game) -> Vec<Finding> {
    const CURE: &str = "choose an open cell. [0, 0] is the top left, and x comes first";
    let world = &graph.world;
    let is_wall = |place: Place| {
        let is_fixed = graph.site_at(place).is_none_or(|site| site.variants.len() == 1);
        let found = world.area(place.location).zip(game.cell_at(place));
        is_fixed && found.is_some_and(|(area, cell)| probe::blocks(area, cell))
    };
    let is_by_chance = |place: Place| {
        let has_exit = |area: &Area| {
            area.steps_from(area.wandering()).iter().any(|step| matches!(step.act, Act::Exit(_)))
        };
        graph.is_partial && world.area(place.location).is_some_and(has_exit)
    };
    let mut findings = Vec::new();
    if is_wall(game.place()) {
        let what = format!("the party starts inside a wall, at {}", address(world, game.place()));
        findings.push(Finding::new(what).at(game.place(), CURE));
    }
    for (id, node) in graph.nodes.iter().enumerate().filter(|(_, node)| node.effect == Effect::Move)
    {
        let [from, to] = [id, node.edges[0].to].map(|node| graph.place_of(node));
        // Where a random encounter happens is only guessed, and so where it leads.
        if from != to && is_wall(to) && !is_by_chance(from) {
            let [exit, wall] = [from, to].map(|place| address(world, place));
            let finding = Finding::new(format!("the exit at {exit} leads into a wall, at {wall}"));
            findings.push(finding.at(from, CURE).at(to, "the party would land here"));
        }
    }
    findings
}
