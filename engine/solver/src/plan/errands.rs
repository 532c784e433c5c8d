//! Errands: each thing that the party could walk to and do now, with nothing else done on the way.

use super::story::Story;
use super::{Link, Planner, Situation, Tree};
use crate::graph::{Edge, Effect, Graph, NodeId, SiteId};
use crate::requirement::{CERTAIN, Requirement};
use dryfork_core::Key;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

/// Of the errands that the story does not need, only the nearest are offered.
const MAX_SIDE_ERRANDS: usize = 160;

#[derive(Debug)]
pub(crate) struct Errand {
    /// The sites to walk through. The last is where the errand is done.
    pub(crate) hops: Vec<SiteId>,
    /// The nodes of that site, up to the goal.
    pub(crate) path: Vec<NodeId>,
    /// The goal comes last, after any others that the same keys may bring about.
    pub(crate) goals: Vec<NodeId>,
    /// The keys for each question that will be asked.
    pub(crate) replies: Vec<Vec<Key>>,
    /// The requirements that must be passed.
    pub(crate) requirements: Vec<Requirement>,
    /// How many tries it takes, on average.
    pub(crate) tries: u32,
    pub(crate) distance: u32,
    /// Lower is more pressing. It is `None` unless the story needs this errand.
    pub(crate) urgency: Option<u32>,
}

impl Errand {
    pub(crate) fn goal(&self) -> NodeId {
        self.goals[self.goals.len() - 1]
    }

    pub(crate) fn is_helpful(&self) -> bool {
        self.urgency.is_some()
    }

    /// Whether an effect that `wanted` picks is on the way to the goal, or is another of the goals.
    pub(crate) fn has(&self, graph: &Graph, wanted: impl Fn(Effect) -> bool) -> bool {
        self.path.iter().chain(&self.goals).any(|&node| wanted(graph.nodes[node].effect))
    }

    /// The effect that says best what the errand is for.
    pub(crate) fn purpose(&self, graph: &Graph) -> Effect {
        let effects = self.goals.iter().map(|&node| graph.nodes[node].effect);
        effects.max_by_key(|&effect| interest(effect)).unwrap_or(Effect::Pass)
    }
}

/// How much an effect is worth going to. At 0 it is never a goal for its own sake.
fn interest(effect: Effect) -> u8 {
    match effect {
        Effect::Win { .. } => 8,
        Effect::Join { .. } => 7,
        Effect::Shop { .. } | Effect::Train { .. } | Effect::Heal { .. } => 6,
        Effect::Fight { .. } => 5,
        Effect::Find { .. } | Effect::Learn => 4,
        Effect::Unlock => 3,
        Effect::Change | Effect::Turn => 2,
        Effect::Move | Effect::GoBack => 1,
        _ => 0,
    }
}

impl Planner<'_> {
    /// Also gives the plan's hash.
    pub(super) fn errands(
        &mut self,
        situation: &Situation,
        story: &Story,
    ) -> (Vec<Rc<Errand>>, u64) {
        let graph = self.graph;
        let mut tree = Tree::new(graph.nodes.len());
        // Whether the party has had to do more than walk, since the door of the node's site.
        let mut is_busy = vec![false; graph.nodes.len()];
        let (mut goals, mut doors) = (Vec::new(), 0u64);
        self.walk(&mut tree, situation.place, None);
        while let Some(id) = tree.next() {
            let node = &graph.nodes[id];
            self.work += 6;
            if let Some(Link { from, edge: Some(edge) }) = tree.links[id] {
                is_busy[id] =
                    is_busy[from] || self.needs_stop(&graph.nodes[from].edges[edge], situation);
            }
            let is_move = matches!(node.effect, Effect::Move | Effect::GoBack);
            let is_goal = match node.effect {
                _ if is_move => is_busy[id],
                _ if story.urgency[id].is_some() => true,
                Effect::Win { .. } => false,
                Effect::Change | Effect::Turn => {
                    node.gains.iter().any(|&fact| !situation.facts.has(fact))
                }
                effect => interest(effect) > 0,
            };
            goals.extend(is_goal.then_some(id));
            if is_move && is_goal {
                continue;
            }
            if node.effect == Effect::Door {
                doors = doors
                    .wrapping_add((id as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(23));
            }
            if let Some(place) = self.standing_place(id, situation) {
                self.walk(&mut tree, place, Some(id));
            }
            for (index, edge) in node.edges.iter().enumerate() {
                if self.is_open(edge, id, &tree, situation) {
                    let cost = tree.costs[id].saturating_add(self.cost(edge, situation));
                    tree.offer(edge.to, cost, Some(Link { from: id, edge: Some(index) }));
                }
            }
        }

        goals.sort_by_key(|&goal| {
            let urgency = story.urgency[goal].unwrap_or(u32::MAX);
            (graph.nodes[goal].site, urgency, !interest(graph.nodes[goal].effect))
        });
        let mut errands: Vec<Errand> = Vec::new();
        for goal in goals {
            self.add_errand(&mut errands, goal, &tree, situation, story);
        }
        errands.sort_by_key(|errand| (errand.urgency.unwrap_or(u32::MAX), errand.distance));
        errands.truncate(errands.partition_point(Errand::is_helpful) + MAX_SIDE_ERRANDS);
        let mut hasher = DefaultHasher::new();
        situation.facts.hash(&mut hasher);
        (errands.into_iter().map(Rc::new).collect(), hasher.finish() ^ doors)
    }

    /// Whether an edge is more than a walker would pass without a thought.
    fn needs_stop(&self, edge: &Edge, situation: &Situation) -> bool {
        let next = &self.graph.nodes[edge.to];
        let is_so_already = next.effect == Effect::Change
            && next.gains.iter().all(|&fact| situation.facts.has(fact));
        let is_idle = is_so_already
            || matches!(
                next.effect,
                Effect::Pass
                    | Effect::Move
                    | Effect::GoBack
                    | Effect::Stand
                    | Effect::Turn
                    | Effect::Hurt { .. }
                    | Effect::Wait { .. }
            );
        !is_idle
            || !edge.reply.is_empty()
            || situation.chance(edge) < CERTAIN
            || edge
                .requirement
                .is_some_and(|requirement| self.graph.requirements[requirement].needs_preparing())
    }

    /// Whether the party could take an edge of `from` now.
    fn is_open(&self, edge: &Edge, from: NodeId, tree: &Tree, situation: &Situation) -> bool {
        let graph = self.graph;
        let is_just_gained = |fact| {
            let scene = tree.trail(graph, from).map(|(node, _)| &graph.nodes[node]);
            scene
                .take_while(|node| node.effect != Effect::Door)
                .any(|node| node.gains.contains(&fact))
        };
        let can_wait =
            |requirement| matches!(graph.requirements[requirement], Requirement::Hours(..));
        !edge.is_lead
            && edge.fact.is_none_or(|fact| situation.facts.has(fact) || is_just_gained(fact))
            && (situation.chance(edge) > 0 || edge.requirement.is_some_and(can_wait))
    }

    /// Goals come by site, the best first. One that takes the same keys as a better one joins it.
    fn add_errand(
        &mut self,
        errands: &mut Vec<Errand>,
        goal: NodeId,
        tree: &Tree,
        situation: &Situation,
        story: &Story,
    ) {
        let graph = self.graph;
        let is_door = |node: NodeId| graph.nodes[node].effect == Effect::Door;
        let mut scene: Vec<_> =
            tree.trail(graph, goal).take_while(|&(node, _)| !is_door(node)).collect();
        scene.reverse();
        let edges = || scene.iter().filter_map(|&(_, edge)| edge);
        let replies = edges().filter(|edge| !edge.reply.is_empty()).map(|edge| edge.reply.clone());
        let replies: Vec<Vec<Key>> = replies.collect();
        self.work += 20;

        let site = Some(&graph.nodes[goal].site);
        let mut of_site = errands.iter_mut().rev().take_while(|errand| errand.hops.last() == site);
        if let Some(same) = of_site.find(|errand| errand.replies == replies) {
            return same.goals.insert(0, goal);
        }
        let doors = tree.trail(graph, goal).map(|(node, _)| node).filter(|&node| is_door(node));
        let mut hops: Vec<SiteId> = doors.map(|door| graph.nodes[door].site).collect();
        hops.reverse();
        let requirements =
            edges().filter(|edge| !edge.is_failure).filter_map(|edge| edge.requirement);
        let chances =
            edges().map(|edge| u32::from(situation.chance(edge))).filter(|&chance| chance > 0);
        errands.push(Errand {
            hops,
            path: scene.iter().map(|&(node, _)| node).collect(),
            goals: vec![goal],
            replies,
            requirements: requirements.map(|requirement| graph.requirements[requirement]).collect(),
            tries: chances.fold(1, |tries: u32, chance| (tries * 100).div_ceil(chance).min(400)),
            distance: tree.costs[goal],
            urgency: story.urgency[goal],
        });
    }
}
