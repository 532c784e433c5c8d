//! The planner: from any game on the map, the errands that can be run, and which of them help.
//!
//! It reads the party and the maps, and never the dice.

mod errands;
mod story;

pub(crate) use errands::Errand;
pub(crate) use story::Wishes;

use crate::atlas::{Atlas, Deed, Edge, FactSet, NodeId};
use crate::roads::Roads;
use crate::trial::{CERTAIN, Trial};
use dryfork_core::{Game, Place, probe};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::rc::Rc;

/// The most errands in the outlooks that are remembered.
const MAX_REMEMBERED: usize = 100_000;

/// What a trial costs when the party has no chance at it yet. All costs are in steps.
const SOMEDAY: u32 = 5000;
const WAITING: u32 = 30;
const FINDING_HELP: u32 = 40;

/// What a party would rather avoid.
#[derive(Debug, Clone, Default)]
pub(crate) struct Taste {
    /// The cost of each roll that is expected to fail.
    pub(crate) impatience: u32,
    /// What a fight's threat is multiplied by. At 0, hazards are not minded either.
    pub(crate) fear: u32,
    /// The paragraph of the only ending that will do.
    pub(crate) ending: Option<u16>,
}

pub(crate) struct Planner<'a> {
    pub(crate) atlas: &'a Atlas,
    pub(crate) roads: Roads<'a>,
    taste: Taste,
    /// An added cost for each node.
    tolls: Vec<u32>,
    known: HashMap<Situation, Rc<Outlook>>,
    remembered: usize,
    work: u64,
}

/// All that an outlook depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Situation {
    place: Place,
    previous: Place,
    facts: FactSet,
    /// For each trial.
    chances: Vec<u8>,
}

pub(crate) struct Outlook {
    /// The helpful come first, by urgency, and then the others, by distance.
    pub(crate) errands: Vec<Rc<Errand>>,
    /// `None` if there is no way to win from here, however strong the party grows.
    pub(crate) wishes: Option<Wishes>,
    /// Two games with one bearing have the same facts, and the same sites within reach.
    pub(crate) bearing: u64,
}

impl<'a> Planner<'a> {
    pub(crate) fn new(atlas: &'a Atlas, taste: Taste) -> Self {
        Self {
            atlas,
            roads: Roads::new(atlas, taste.fear > 0),
            taste,
            tolls: vec![0; atlas.nodes.len()],
            known: HashMap::new(),
            remembered: 0,
            work: 0,
        }
    }

    /// How much has been looked at so far.
    pub(crate) fn work(&self) -> u64 {
        self.work + self.roads.work
    }

    pub(crate) fn accepts(&self, ending: u16) -> bool {
        self.taste.ending.is_none_or(|wanted| wanted == ending)
    }

    /// Makes each answer, fight and trial dearer by a whim, so that other ways are taken. Whim 0
    /// changes nothing.
    pub(crate) fn with_whim(mut self, whim: u32) -> Self {
        const DEAREST: u64 = 150;
        let edges = self.atlas.nodes.iter().flat_map(|node| &node.edges).filter(|_| whim > 0);
        for edge in edges.filter(|edge| edge.trial.is_some() || !edge.reply.is_empty()) {
            let mixed =
                ((edge.to as u64) << 32 | u64::from(whim)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            self.tolls[edge.to] = ((mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9) >> 40)
                .rem_euclid(DEAREST) as u32;
        }
        self
    }

    fn forget(&mut self) {
        self.known.clear();
        self.remembered = 0;
    }

    pub(crate) fn outlook(&mut self, game: &Game) -> Rc<Outlook> {
        let situation = Situation {
            place: game.place(),
            previous: probe::previous(game),
            facts: self.atlas.facts_of(game),
            chances: self.atlas.trials.iter().map(|trial| trial.chance(game)).collect(),
        };
        self.work += 100 + 8 * situation.chances.len() as u64 + probe::changes(game).len() as u64;
        if let Some(outlook) = self.known.get(&situation) {
            return outlook.clone();
        }
        let story = self.story(&situation);
        let (errands, bearing) = self.errands(&situation, &story);
        self.remembered += errands.len() + 1;
        let outlook = Rc::new(Outlook { errands, wishes: story.wishes, bearing });
        if self.remembered > MAX_REMEMBERED {
            self.forget();
        }
        self.known.insert(situation, outlook.clone());
        outlook
    }

    /// What it costs to take an edge, and to do the deed at its end.
    fn cost(&self, edge: &Edge, situation: &Situation) -> u32 {
        let trial = match (edge.trial.map(|id| self.atlas.trials[id]), situation.chance(edge)) {
            _ if edge.is_lead => FINDING_HELP,
            (Some(Trial::Hours(..)), 0) => WAITING,
            (_, 0) => SOMEDAY,
            (_, chance) => self.taste.impatience * u32::from(CERTAIN - chance) / u32::from(chance),
        };
        let deed = match self.atlas.nodes[edge.to].deed {
            Deed::Fight { threat, .. } => threat * self.taste.fear,
            Deed::Hurt { harm } => u32::from(harm) * self.taste.fear.min(1),
            Deed::Wait { minutes } => u32::from(minutes) / 10,
            Deed::Pay(coins) => coins / 4,
            Deed::HandOver(_) => 10,
            _ => 0,
        };
        trial + deed + self.tolls[edge.to] + u32::from(!edge.reply.is_empty())
    }

    /// Where the party comes to stand at a node, if that is known.
    fn footing(&self, node: NodeId, situation: &Situation) -> Option<Place> {
        let place = self.atlas.place_of(node);
        match self.atlas.nodes[node].deed {
            Deed::Stand => Some(place),
            Deed::GoBack if place.location == situation.place.location => Some(situation.previous),
            _ => None,
        }
    }

    /// Offers the door of every site that can be walked to from `place`.
    fn walk(&mut self, tree: &mut Tree, place: Place, from: Option<NodeId>) {
        let (spread, so_far) = (self.roads.around(place), from.map_or(0, |from| tree.costs[from]));
        self.work += spread.sites.len() as u64 / 2;
        for &(site, distance) in &spread.sites {
            let link = from.map(|from| Link { from, edge: None });
            tree.offer(self.atlas.sites[site].door, so_far.saturating_add(distance), link);
        }
    }
}

impl Situation {
    fn chance(&self, edge: &Edge) -> u8 {
        let passing = edge.trial.map_or(CERTAIN, |trial| self.chances[trial]);
        if edge.is_failure { CERTAIN - passing } else { passing }
    }
}

/// How a node was reached: by an edge of `from`, or else by walking.
#[derive(Clone, Copy)]
struct Link {
    from: NodeId,
    edge: Option<usize>,
}

/// The cheapest ways to the nodes, as Dijkstra's algorithm finds them.
struct Tree {
    costs: Vec<u32>,
    links: Vec<Option<Link>>,
    frontier: BinaryHeap<Reverse<(u32, NodeId)>>,
}

impl Tree {
    fn new(nodes: usize) -> Self {
        Self { costs: vec![u32::MAX; nodes], links: vec![None; nodes], frontier: BinaryHeap::new() }
    }

    fn offer(&mut self, node: NodeId, cost: u32, link: Option<Link>) {
        if cost < self.costs[node] {
            (self.costs[node], self.links[node]) = (cost, link);
            self.frontier.push(Reverse((cost, node)));
        }
    }

    fn next(&mut self) -> Option<NodeId> {
        loop {
            let Reverse((cost, node)) = self.frontier.pop()?;
            if cost == self.costs[node] {
                return Some(node);
            }
        }
    }

    /// The nodes on the way to `node`, from that one back, each with the edge that led to it.
    fn trail<'t>(
        &'t self,
        atlas: &'t Atlas,
        node: NodeId,
    ) -> impl Iterator<Item = (NodeId, Option<&'t Edge>)> {
        let nodes = std::iter::successors(Some(node), |&node| Some(self.links[node]?.from));
        nodes.map(|node| {
            let link = self.links[node];
            (node, link.and_then(|link| Some(&atlas.nodes[link.from].edges[link.edge?])))
        })
    }
}
