//! One way through the machine: the cheapest, where there are few enough states to try, or else one
//! that follows the ranks of a search.

use super::backward::{Backward, Ranks};
use super::machine::{Deed, EdgeId, Kind, Machine, State, seconds_per_step};
use dryfork_core::session::Move;
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A fight is taken to be this many keys.
const KEYS_OF_A_FIGHT: u32 = 10;

const LONGEST_ROUTE: usize = 200_000;

/// Each edge, with the state after it.
pub(super) type Route = Vec<(EdgeId, State)>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cost {
    Keys,
    /// With no more than this many to spare.
    Seconds(u32),
    /// The same, through every lock and test as if it were not there.
    BareSeconds(u32),
}

/// Dijkstra's algorithm over single states.
pub(super) struct Cheapest<'m> {
    machine: &'m Machine,
    cost: Cost,
    /// Each state that has been come to, with the one before it and the edge between.
    visits: Vec<(State, Option<(usize, EdgeId)>)>,
    frontier: BinaryHeap<Reverse<(u32, usize)>>,
    seen: FxHashSet<State>,
    /// How many numbers may yet be stored.
    room: usize,
}

impl<'m> Cheapest<'m> {
    pub(super) fn new(machine: &'m Machine, start: State, cost: Cost, room: usize) -> Self {
        let (visits, frontier) = (vec![(start, None)], BinaryHeap::from([Reverse((0, 0))]));
        Self { machine, cost, visits, frontier, seen: FxHashSet::default(), room }
    }

    /// Whether every state within reach has been given, and the room has not run out.
    pub(super) fn has_seen_all(&self) -> bool {
        self.room > 0 && self.frontier.is_empty()
    }

    /// The number of the next cheapest visit, and the edge that led to it. One state may come by several.
    pub(super) fn next(&mut self) -> Option<(usize, &State, Option<EdgeId>)> {
        let Reverse((so_far, visit)) = self.frontier.pop().filter(|_| self.room > 0)?;
        let state = self.visits[visit].0.clone();
        let edges = self.machine.nodes[state.node].edges.clone();
        let is_new = !edges.is_empty() && !self.seen.contains(&state);
        for edge in edges.filter(|_| is_new) {
            let after = match self.cost {
                Cost::BareSeconds(_) => {
                    let edge = &self.machine.edges[edge];
                    Some(State {
                        node: edge.to,
                        place: edge.place_after(state.place),
                        values: Vec::new(),
                    })
                }
                _ => self.machine.after(&state, edge),
            };
            if let Some(after) = after
                && let Some(total) = self.total(so_far, &state, edge)
            {
                self.room = self.room.saturating_sub(16 + after.values.len());
                self.frontier.push(Reverse((total, self.visits.len())));
                self.visits.push((after, Some((visit, edge))));
            }
        }
        self.seen.insert(state);
        let (state, before) = &self.visits[visit];
        Some((visit, state, before.map(|(_, edge)| edge)))
    }

    fn total(&self, so_far: u32, state: &State, edge: EdgeId) -> Option<u32> {
        let (Cost::Seconds(left) | Cost::BareSeconds(left)) = self.cost else {
            return Some(so_far.saturating_add(keys_of(self.machine, state, edge)));
        };
        let pace = self.machine.world.area(state.place.location).map_or(0, seconds_per_step);
        let there = so_far.saturating_add(steps_of(self.machine, state, edge) * pace);
        // Time is up only for a party that is on the map.
        let is_late = there >= left && self.machine.nodes[state.node].kind == Kind::Map;
        (!is_late).then(|| there.saturating_add(self.machine.edges[edge].seconds))
    }

    pub(super) fn state_before(&self, visit: usize) -> Option<&State> {
        self.visits[visit].1.map(|(before, _)| &self.visits[before].0)
    }

    pub(super) fn route_to(&self, mut visit: usize) -> Route {
        let mut route = Vec::new();
        while let (state, Some((before, edge))) = &self.visits[visit] {
            route.push((*edge, state.clone()));
            visit = *before;
        }
        route.reverse();
        route
    }
}

/// How far the party walks before it takes an edge.
fn steps_of(machine: &Machine, state: &State, edge: EdgeId) -> u32 {
    match machine.edges[edge].deed {
        Some(Deed::Walk { from, .. }) if from != state.place => {
            machine.terrain.distances(state.place).get(&from).copied().unwrap_or(0)
        }
        _ => 0,
    }
}

fn keys_of(machine: &Machine, state: &State, edge: EdgeId) -> u32 {
    let node = &machine.nodes[state.node];
    match (machine.edges[edge].deed, node.kind) {
        (_, Kind::Fight) => KEYS_OF_A_FIGHT,
        // An unlikely roll is dear, so that a likelier way is taken if there is one.
        (_, Kind::Roll(chance)) => {
            100 / u32::from(if edge == node.edges.start { chance } else { 100 - chance }) - 1
        }
        (_, Kind::Vague) => KEYS_OF_A_FIGHT,
        (None, _) => 0,
        (Some(Deed::Answer(index)), _) if index != Move::NO_ANSWER => {
            super::rehearsal::answer_keys(machine, node.origin, index).len() as u32
        }
        (Some(Deed::Use { .. } | Deed::Lesson(..)), _) => 2,
        (Some(Deed::Buy(..)), _) => 3,
        (Some(Deed::UseUp(item)), _) => 4 * u32::from(machine.world.item(item).capacity.max(1)),
        _ => 1 + steps_of(machine, state, edge),
    }
}

/// A way to the goal of `ranks`, on which each state is nearer than the last.
pub(super) fn descend(search: &Backward, ranks: &Ranks, start: &State) -> Option<Route> {
    let (machine, mut route) = (&search.machine, Route::new());
    let mut rank = search.rank(ranks, start)?;
    while rank > 0 && route.len() < LONGEST_ROUTE {
        let state = route.last().map_or(start, |(_, state)| state);
        let ways = machine.nodes[state.node].edges.clone().filter_map(|edge| {
            let after = machine.after(state, edge)?;
            let nearer = search.rank(ranks, &after).filter(|&nearer| nearer < rank)?;
            Some((keys_of(machine, state, edge), nearer, edge, after))
        });
        let (_, nearer, edge, after) = ways.min_by_key(|&(keys, nearer, ..)| (nearer, keys))?;
        route.push((edge, after));
        rank = nearer;
    }
    (rank == 0).then_some(route)
}
