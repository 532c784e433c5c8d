//! All that a party could ever reach, with the best of luck, and if nothing gained were ever lost.
//! What lies outside it is out of every game's reach.

use crate::graph::{
    Edge, Effect, Fact, FactId, FactSet, Graph, Ground, NodeId, RequirementId, neighbours,
};
use crate::requirement::Requirement;
use dryfork_core::{Game, Place, probe};
use std::collections::BTreeSet;

/// Something that an edge asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Want {
    Fact(FactId),
    Requirement(RequirementId),
}

/// What every reach of one game has in common.
pub(super) struct Premises<'a> {
    pub(super) graph: &'a Graph,
    pub(super) game: &'a Game,
    /// The nodes that win.
    pub(super) wins: Vec<NodeId>,
    /// The maps from which no exits lead on to a win, so that what is gained there is of no use.
    pub(super) traps: BTreeSet<u8>,
    /// For each requirement.
    is_beyond_anyone: Vec<bool>,
}

pub(super) struct Reach {
    pub(super) nodes: Vec<bool>,
    pub(super) facts: FactSet,
    pub(super) stood_on: BTreeSet<Place>,
    /// The edges that could not be taken, with the nodes that they leave.
    pub(super) refused: Vec<(NodeId, usize)>,
}

impl<'a> Premises<'a> {
    pub(super) fn new(graph: &'a Graph, game: &'a Game, ending: Option<u16>) -> Self {
        let wanted = graph.wins().filter(|&(_, own)| ending.is_none_or(|ending| ending == own));
        let wins: Vec<NodeId> = wanted.map(|(node, _)| node).collect();
        let paragon = probe::paragon(&graph.world);
        let is_beyond = |requirement: &Requirement| {
            let is_personal =
                requirement.skill().is_some() || matches!(requirement, Requirement::Attribute(..));
            is_personal
                && requirement
                    .chance_of(&probe::master_of(&paragon, requirement.skill()), &graph.world)
                    == 0
        };
        let is_beyond_anyone = graph.requirements.iter().map(is_beyond).collect();
        Self { graph, game, traps: traps(graph, &wins), wins, is_beyond_anyone }
    }

    /// What keeps a party with these facts from taking an edge.
    pub(super) fn lack(&self, edge: &Edge, facts: &FactSet, granted: &[Want]) -> Option<Want> {
        // Anything can be lost, and anyone.
        let is_missing = |&fact: &FactId| {
            !facts.has(fact)
                && !matches!(
                    self.graph.facts[fact],
                    Fact::Item(_, false) | Fact::Items(_, _, false) | Fact::Person(_, false)
                )
        };
        let requirement = edge
            .requirement
            .filter(|&requirement| !edge.is_failure && self.is_beyond_anyone[requirement]);
        let wants =
            [edge.fact.filter(is_missing).map(Want::Fact), requirement.map(Want::Requirement)];
        wants.into_iter().flatten().find(|want| !granted.contains(want))
    }

    pub(super) fn wins_in(&self, reach: &Reach) -> bool {
        self.wins.iter().any(|&win| reach.nodes[win])
    }

    pub(super) fn reach(&self, granted: &[Want]) -> Reach {
        let graph = self.graph;
        let mut reach = Reach {
            nodes: vec![false; graph.nodes.len()],
            facts: graph.facts_of(self.game),
            stood_on: BTreeSet::new(),
            refused: Vec::new(),
        };
        let mut pending = reach.stand(graph, self.game.place());
        while !pending.is_empty() {
            while let Some(id) = pending.pop() {
                if !std::mem::replace(&mut reach.nodes[id], true) {
                    pending.extend(self.visit(id, &mut reach));
                }
            }
            reach.refused.retain(|&(from, index)| {
                let edge = &graph.nodes[from].edges[index];
                let is_refused = self.lack(edge, &reach.facts, granted).is_some();
                pending.extend((!is_refused).then_some(edge.to));
                is_refused
            });
        }
        reach
    }

    /// Gives the nodes that can be walked to from this one.
    fn visit(&self, id: NodeId, reach: &mut Reach) -> Vec<NodeId> {
        let (node, place) = (&self.graph.nodes[id], self.graph.place_of(id));
        if !self.traps.contains(&place.location) {
            for &fact in node.gains.iter() {
                reach.facts.set(fact, true);
            }
        }
        let edges = node.edges.iter().enumerate().filter(|(_, edge)| !edge.is_lead);
        reach.refused.extend(edges.map(|(index, _)| (id, index)));
        match node.effect {
            Effect::Stand => reach.stand(self.graph, place),
            Effect::GoBack => reach.stand(self.graph, probe::previous(self.game)),
            _ => Vec::new(),
        }
    }
}

impl Reach {
    /// Whether the party can stand on a cell or beside it.
    pub(super) fn touches(&self, place: Place) -> bool {
        let around = neighbours(place).map(|(_, next)| next);
        around.iter().chain([&place]).any(|cell| self.stood_on.contains(cell))
    }

    pub(super) fn enters(&self, location: u8) -> bool {
        let corner = |at| Place { location, x: at, y: at };
        self.stood_on.range(corner(0)..=corner(u8::MAX)).next().is_some()
    }

    /// Spreads over the open ground around `start`, and gives the nodes that this leads to.
    fn stand(&mut self, graph: &Graph, start: Place) -> Vec<NodeId> {
        let is_new_map = !self.enters(start.location);
        let is_met = |&node: &NodeId| is_new_map && graph.place_of(node).location == start.location;
        let mut found: Vec<NodeId> = graph.encounter_nodes.iter().copied().filter(is_met).collect();
        let mut pending = vec![start];
        while let Some(place) = pending.pop() {
            if !self.stood_on.insert(place) {
                continue;
            }
            for (_, next) in neighbours(place) {
                match graph.grid.at(next) {
                    Ground::Open { .. } => pending.push(next),
                    Ground::Site(site) => found.push(graph.sites[site as usize].door),
                    Ground::Wall => {}
                }
            }
        }
        found
    }
}

fn traps(graph: &Graph, wins: &[NodeId]) -> BTreeSet<u8> {
    let map_of = |node| graph.place_of(node).location;
    let mut traps: BTreeSet<u8> = graph.world.areas().map(|area| area.location).collect();
    let mut freed: Vec<u8> = wins.iter().map(|&win| map_of(win)).collect();
    let mut exits = BTreeSet::new();
    for (id, node) in graph.nodes.iter().enumerate() {
        match node.effect {
            Effect::GoBack => freed.push(map_of(id)),
            Effect::Move => {
                exits.extend(node.edges.iter().map(|edge| (map_of(id), map_of(edge.to))))
            }
            _ => {}
        }
    }
    while let Some(map) = freed.pop() {
        if traps.remove(&map) {
            freed.extend(exits.iter().filter(|&&(_, to)| to == map).map(|&(from, _)| from));
        }
    }
    if wins.is_empty() { BTreeSet::new() } else { traps }
}
