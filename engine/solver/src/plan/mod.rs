//! The planner: from any game on the map, the errands that can be run, and which of them help.
//!
//! It reads the party and the maps, and never the dice.

mod errands;
mod story;

pub(crate) use errands::Errand;
pub(crate) use story::Needs;

use crate::exhaustive::Guide;
use crate::graph::{Edge, Effect, Fact, FactSet, Graph, NodeId};
use crate::pathfinder::Pathfinder;
use crate::requirement::{CERTAIN, Requirement};
use dryfork_core::{Game, Place, probe};
use std::cell::OnceCell;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::rc::Rc;

/// The most errands in the plans that are remembered.
const MAX_REMEMBERED: usize = 100_000;

/// What a requirement costs when the party has no chance at it yet. All costs are in steps.
const SOMEDAY: u32 = 5000;
const WAITING: u32 = 30;
const FINDING_HELP: u32 = 40;

/// What a party would rather avoid.
#[derive(Debug, Clone, Default)]
pub(crate) struct Preferences {
    /// The cost of each roll that is expected to fail.
    pub(crate) impatience: u32,
    /// What a fight's threat is multiplied by. At 0, hazards are not minded either.
    pub(crate) fear: u32,
    /// The paragraph of the only ending that will do.
    pub(crate) ending: Option<u16>,
}

pub(crate) struct Planner<'a> {
    pub(crate) graph: &'a Graph,
    pub(crate) pathfinder: Pathfinder<'a>,
    preferences: Preferences,
    /// An added cost for each node.
    extra_costs: Vec<u32>,
    known: HashMap<Situation, Rc<Plan>>,
    remembered: usize,
    work: u64,
    /// Made when it is first needed, from the party that needs it.
    guide: OnceCell<Option<Guide>>,
}

/// All that a plan depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Situation {
    place: Place,
    previous: Place,
    facts: FactSet,
    /// For each requirement.
    chances: Vec<u8>,
}

pub(crate) struct Plan {
    /// The helpful come first, by urgency, and then the others, by distance.
    pub(crate) errands: Vec<Rc<Errand>>,
    /// `None` if there is no way to win from here, however strong the party grows.
    pub(crate) needs: Option<Needs>,
    /// Two games with one such hash have the same facts, and the same sites within reach.
    pub(crate) reach_hash: u64,
}

impl<'a> Planner<'a> {
    pub(crate) fn new(graph: &'a Graph, preferences: Preferences) -> Self {
        Self {
            graph,
            pathfinder: Pathfinder::new(graph, preferences.fear > 0),
            preferences,
            extra_costs: vec![0; graph.nodes.len()],
            known: HashMap::new(),
            remembered: 0,
            work: 0,
            guide: OnceCell::new(),
        }
    }

    /// How much has been looked at so far.
    pub(crate) fn work(&self) -> u64 {
        self.work + self.pathfinder.work
    }

    /// For where no errand helps. Only a plot can hide a win from the planner.
    pub(crate) fn guide(&self, game: &Game) -> Option<&Guide> {
        let has_counts =
            self.graph.facts.iter().any(|fact| matches!(fact, Fact::Items(..) | Fact::Counter(..)));
        (has_counts || self.graph.is_partial).then_some(())?;
        self.guide.get_or_init(|| Guide::new(game, self.preferences.ending)).as_ref()
    }

    pub(crate) fn accepts(&self, ending: u16) -> bool {
        self.preferences.ending.is_none_or(|wanted| wanted == ending)
    }

    /// Makes each answer, fight and requirement dearer by an amount that `variation` seeds, so that
    /// other ways are taken. 0 changes nothing.
    pub(crate) fn with_variation(mut self, variation: u32) -> Self {
        const DEAREST: u64 = 150;
        let edges = self.graph.nodes.iter().flat_map(|node| &node.edges).filter(|_| variation > 0);
        for edge in edges.filter(|edge| edge.requirement.is_some() || !edge.reply.is_empty()) {
            let mixed =
                ((edge.to as u64) << 32 | u64::from(variation)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            self.extra_costs[edge.to] = ((mixed ^ mixed >> 29).wrapping_mul(0xBF58_476D_1CE4_E5B9)
                >> 40)
                .rem_euclid(DEAREST) as u32;
        }
        self
    }

    fn forget(&mut self) {
        self.known.clear();
        self.remembered = 0;
    }

    pub(crate) fn plan(&mut self, game: &Game) -> Rc<Plan> {
        let situation = Situation {
            place: game.place(),
            previous: probe::previous(game),
            facts: self.graph.facts_of(game),
            chances: self
                .graph
                .requirements
                .iter()
                .map(|requirement| requirement.chance(game))
                .collect(),
        };
        self.work += 100 + 8 * situation.chances.len() as u64 + probe::changes(game).len() as u64;
        if let Some(plan) = self.known.get(&situation) {
            return plan.clone();
        }
        let story = self.story(&situation);
        let (errands, reach_hash) = self.errands(&situation, &story);
        self.remembered += errands.len() + 1;
        let plan = Rc::new(Plan { errands, needs: story.needs, reach_hash });
        if self.remembered > MAX_REMEMBERED {
            self.forget();
        }
        self.known.insert(situation, plan.clone());
        plan
    }

    /// What it costs to take an edge, and to do the effect at its end.
    fn cost(&self, edge: &Edge, situation: &Situation) -> u32 {
        let requirement = match (
            edge.requirement.map(|id| self.graph.requirements[id]),
            situation.chance(edge),
        ) {
            _ if edge.is_lead => FINDING_HELP,
            (Some(Requirement::Hours(..)), 0) => WAITING,
            (_, 0) => SOMEDAY,
            (_, chance) => {
                self.preferences.impatience * u32::from(CERTAIN - chance) / u32::from(chance)
            }
        };
        let effect = match self.graph.nodes[edge.to].effect {
            Effect::Fight { threat, .. } => threat * self.preferences.fear,
            Effect::Hurt { harm } => u32::from(harm) * self.preferences.fear.min(1),
            Effect::Wait { minutes } => u32::from(minutes) / 10,
            Effect::Pay(coins) => coins / 4,
            Effect::HandOver(_) => 10,
            _ => 0,
        };
        requirement + effect + self.extra_costs[edge.to] + u32::from(!edge.reply.is_empty())
    }

    /// Where the party comes to stand at a node, if that is known.
    fn standing_place(&self, node: NodeId, situation: &Situation) -> Option<Place> {
        let place = self.graph.place_of(node);
        match self.graph.nodes[node].effect {
            Effect::Stand => Some(place),
            Effect::GoBack if place.location == situation.place.location => {
                Some(situation.previous)
            }
            _ => None,
        }
    }

    /// Offers the door of every site that can be walked to from `place`.
    fn walk(&mut self, tree: &mut Tree, place: Place, from: Option<NodeId>) {
        let (distances, so_far) =
            (self.pathfinder.around(place), from.map_or(0, |from| tree.costs[from]));
        self.work += distances.sites.len() as u64 / 2;
        for &(site, distance) in &distances.sites {
            let link = from.map(|from| Link { from, edge: None });
            tree.offer(self.graph.sites[site].door, so_far.saturating_add(distance), link);
        }
    }
}

impl Situation {
    fn chance(&self, edge: &Edge) -> u8 {
        let passing = edge.requirement.map_or(CERTAIN, |requirement| self.chances[requirement]);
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
        graph: &'t Graph,
        node: NodeId,
    ) -> impl Iterator<Item = (NodeId, Option<&'t Edge>)> {
        let nodes = std::iter::successors(Some(node), |&node| Some(self.links[node]?.from));
        nodes.map(|node| {
            let link = self.links[node];
            (node, link.and_then(|link| Some(&graph.nodes[link.from].edges[link.edge?])))
        })
    }
}
