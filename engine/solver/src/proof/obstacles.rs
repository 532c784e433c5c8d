//! Why a game cannot be won: the deepest thing that, if it were granted, would let it be.

use super::reach::{Premises, Reach, Want};
use crate::Finding;
use crate::graph::{Fact, FactId, Graph, Ground, NodeId, neighbours};
use crate::words::{address, cell, demand, map_name};
use dryfork_core::{Game, Place, probe};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

/// Each suspect costs a walk over the whole world.
const MAX_SUSPECTS: usize = 40;

/// There are none unless it is certain that the game cannot be won.
pub(crate) fn obstacles(graph: &Graph, game: &Game, ending: Option<u16>) -> Vec<Finding> {
    let premises = Premises::new(graph, game, ending);
    let Some(&win) = premises.wins.first() else {
        let what = "nothing wins the game. Give a `win` to a solid cell, or to a scene";
        return vec![Finding::new(what)];
    };
    let reach = premises.reach(&[]);
    if graph.is_partial || premises.wins_in(&reach) {
        return Vec::new();
    }
    let suspects = suspects(&premises, &reach);
    let requirements = suspects.iter().map(|&(want, from)| (want, from, premises.reach(&[want])));
    let cures: Vec<_> = requirements.filter(|(.., wider)| premises.wins_in(wider)).collect();
    let yields = |wider: &Reach, want| matches!(want, Want::Fact(fact) if wider.facts.has(fact));
    let deepest = cures.iter().filter(|(want, _, own)| {
        !cures.iter().any(|(other, _, wider)| yields(wider, *want) && !yields(own, *other))
    });
    let mut culprits: Vec<_> = deepest.map(|&(want, from, _)| (want, from)).collect();
    if culprits.is_empty() {
        let all: Vec<Want> = suspects.iter().map(|&(want, _)| want).collect();
        let widest = premises.reach(&all);
        if suspects.is_empty() || !widest.touches(graph.place_of(win)) {
            let goal = graph.place_of(win);
            let what = format!("{} wins the game, and cannot be reached", cell(&graph.world, goal));
            return vec![cut_off(&premises, &widest, Finding::new(what), goal)];
        }
        culprits = suspects;
    }
    culprits.into_iter().map(|(want, from)| explain(&premises, &reach, want, from)).collect()
}

/// All that the party is asked for and cannot give, each with a node that asks.
fn suspects(premises: &Premises, reach: &Reach) -> Vec<(Want, NodeId)> {
    let (graph, mut suspects) = (premises.graph, BTreeMap::new());
    for &(from, index) in &reach.refused {
        match premises.lack(&graph.nodes[from].edges[index], &reach.facts, &[]) {
            Some(Want::Fact(fact)) if matches!(graph.facts[fact], Fact::Variant(..)) => {}
            Some(want) => _ = suspects.entry(want).or_insert(from),
            None => {}
        }
    }
    suspects.into_iter().take(MAX_SUSPECTS).collect()
}

fn explain(premises: &Premises, reach: &Reach, want: Want, from: NodeId) -> Finding {
    let (graph, world) = (premises.graph, &premises.graph.world);
    let (place, asker) = (graph.place_of(from), cell(world, graph.place_of(from)));
    let fact = match want {
        Want::Fact(fact) => fact,
        Want::Requirement(requirement) => {
            let demand = demand(premises.game, graph.requirements[requirement]);
            return Finding::new(format!("{asker} asks for {demand}, past what anyone could have"))
                .at(place, "make it easier, or give another way past");
        }
    };
    let thing = thing(graph, fact);
    let giver = graph.nodes.iter().position(|node| node.gains.contains(&fact));
    let Some(source) = giver.map(|giver| graph.place_of(giver)) else {
        return Finding::new(format!("{asker} needs {thing}, which nothing gives"))
            .at(place, "put it in some `loot`, a shop or a scene, or ask for something else");
    };
    let finding = |why: &str| Finding::new(format!("{asker} needs {thing}, {why}"));
    let finding = if premises.traps.contains(&source.location) {
        let map = map_name(world, source);
        finding(&format!("which is in {map}, and no exit leads back from there"))
            .at(source, "it is here. An exit works one way, so give this map its own")
    } else if premises.reach(&[want]).facts.has(fact) {
        finding("which can only be had by a party that has it already")
            .at(source, "it is here. Move it to where the party can go without it")
    } else {
        let why = format!("which is at {}, out of reach", address(world, source));
        cut_off(premises, reach, finding(&why), source)
    };
    finding.at(place, "it is needed here")
}

fn thing(graph: &Graph, fact: FactId) -> String {
    match &graph.facts[fact] {
        &Fact::Item(item, _) => format!("the {}", graph.world.item(item).name),
        &Fact::Items(item, count, _) => format!("{count} of the {}", graph.world.item(item).name),
        &Fact::Counter(counter, ..) => {
            format!("a change to \"{}\"", graph.world.plot().counters[usize::from(counter) - 1].0)
        }
        &Fact::Flag(flag, is_set) => {
            let name = graph.world.flags().get(usize::from(flag).wrapping_sub(1));
            let state = if is_set { "set" } else { "cleared" };
            format!("the flag \"{}\" {state}", name.map_or("", String::as_str))
        }
        Fact::Person(name, _) => name.to_string(),
        Fact::Variant(..) | Fact::Taught(_) => "something".into(),
    }
}

/// Marks what parts `goal` from the party.
fn cut_off(premises: &Premises, reach: &Reach, finding: Finding, goal: Place) -> Finding {
    let world = &premises.graph.world;
    if !reach.enters(goal.location) {
        let map = map_name(world, goal);
        return finding.at(goal, format!("it is here, and no exit within reach leads to {map}"));
    }
    let Some(barrier) = barrier(premises.graph, reach, goal) else {
        return finding.at(goal, "the party gets here, but never meets all that this asks");
    };
    let label = world.area(barrier.location).and_then(|area| probe::label(area, barrier));
    let words = match premises.graph.grid.at(barrier) {
        Ground::Wall => {
            format!("{} is in the way, and nothing opens it", label.unwrap_or("a wall"))
        }
        _ => format!("{} is in the way, and never lets the party past", label.unwrap_or("this")),
    };
    finding.at(barrier, words).at(goal, "it is here")
}

/// The first cell that a party would have to break through, on the thinnest way to `goal`.
fn barrier(graph: &Graph, reach: &Reach, goal: Place) -> Option<Place> {
    let (mut frontier, mut seen) = (BinaryHeap::from([Reverse((0, goal))]), BTreeSet::from([goal]));
    while let Some(Reverse((thickness, place))) = frontier.pop() {
        if reach.touches(place) {
            return Some(place).filter(|&place| place != goal);
        }
        for (_, next) in neighbours(place) {
            let more = match graph.grid.at(next) {
                Ground::Open { .. } => 0,
                Ground::Site(_) => 1,
                Ground::Wall => 2,
            };
            if graph.grid.index(next).is_some() && seen.insert(next) {
                frontier.push(Reverse((thickness + more, next)));
            }
        }
    }
    None
}
