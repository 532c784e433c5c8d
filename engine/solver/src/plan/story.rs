//! The story: the cheapest way to win if nothing that is gained were ever lost, and the party could
//! be in every place that it has reached at once. Such a plan is quick to find, and points the way.

use super::{Link, Planner, Situation, Tree};
use crate::graph::{Effect, Fact, NodeId, RequirementId};
use dryfork_core::ItemId;

pub(super) struct Story {
    /// For each node that the story needs, the cost of the nearest gain that it leads to.
    pub(super) urgency: Vec<Option<u32>>,
    pub(super) needs: Option<Needs>,
}

/// What the story will ask of the party.
#[derive(Debug, Clone, Default)]
pub(crate) struct Needs {
    /// The requirements that it has no chance at yet, each with a node that it stands before.
    pub(crate) hopeless: Vec<(RequirementId, NodeId)>,
    pub(crate) wares: Vec<ItemId>,
    /// The items that must be shown or handed over.
    pub(crate) keeps: Vec<ItemId>,
    /// For tolls and lessons.
    pub(crate) coins: u32,
    /// How many fights, questions and requirements stand in the way.
    pub(crate) hurdles: usize,
    /// The nodes that gain something needed, the nearest first. The last one wins.
    pub(crate) milestones: Vec<NodeId>,
}

impl Planner<'_> {
    pub(super) fn story(&mut self, situation: &Situation) -> Story {
        let graph = self.graph;
        let mut tree = Tree::new(graph.nodes.len());
        let mut givers = vec![None; graph.facts.len()];
        let mut urgency = vec![None; graph.nodes.len()];
        let Some(win) = self.reach_win(situation, &mut tree, &mut givers) else {
            return Story { urgency, needs: None };
        };

        let mut needs = Needs { milestones: vec![win], ..Needs::default() };
        let (mut is_needed, mut next) = (vec![false; graph.nodes.len()], 0);
        while let Some(&milestone) = needs.milestones.get(next) {
            next += 1;
            for (node, edge) in tree.trail(graph, milestone) {
                if std::mem::replace(&mut is_needed[node], true) {
                    break;
                }
                let giver = edge.and_then(|edge| givers[edge.fact?]);
                needs.milestones.extend(giver.filter(|giver| !needs.milestones.contains(giver)));
                let hopeless = edge.filter(|edge| !edge.is_failure && situation.chance(edge) == 0);
                needs.hopeless.extend(hopeless.and_then(|edge| Some((edge.requirement?, node))));
                if let Some(&(Fact::Item(item, true) | Fact::Items(item, _, true))) =
                    edge.and_then(|edge| Some(&graph.facts[edge.fact?]))
                {
                    needs.keeps.push(item);
                }
                let is_hurdle =
                    edge.is_some_and(|edge| edge.requirement.is_some() || !edge.reply.is_empty());
                needs.hurdles += usize::from(is_hurdle);
                match graph.nodes[node].effect {
                    Effect::Fight { .. } => needs.hurdles += 1,
                    Effect::Buy(item) => needs.wares.push(item),
                    Effect::Pay(coins) | Effect::Train { fee: coins } => needs.coins += coins,
                    _ => {}
                }
            }
        }
        needs.milestones.sort_by_key(|&node| (node == win, tree.costs[node]));
        for &milestone in &needs.milestones {
            let cost = Some(tree.costs[milestone]);
            urgency[milestone] = urgency[milestone].or(cost);
            for (node, _) in tree.trail(graph, milestone) {
                if matches!(graph.nodes[node].effect, Effect::Move | Effect::GoBack) {
                    urgency[node] = urgency[node].or(cost);
                }
            }
        }
        Story { urgency, needs: Some(needs) }
    }

    /// Notes in `givers` which node first gives each fact that does not hold yet.
    fn reach_win(
        &mut self,
        situation: &Situation,
        tree: &mut Tree,
        givers: &mut [Option<NodeId>],
    ) -> Option<NodeId> {
        let graph = self.graph;
        let mut facts = situation.facts.clone();
        let mut waiting: Vec<Vec<(NodeId, usize)>> = vec![Vec::new(); graph.facts.len()];
        let mut ready = Vec::new();
        self.walk(tree, situation.place, None);
        while let Some(id) = tree.next() {
            let node = &graph.nodes[id];
            self.work += 6;
            if matches!(node.effect, Effect::Win { paragraph } if self.accepts(paragraph)) {
                return Some(id);
            }
            if let Some(place) = self.standing_place(id, situation) {
                self.walk(tree, place, Some(id));
            }
            for &fact in &node.gains {
                if !facts.has(fact) {
                    facts.set(fact, true);
                    givers[fact] = Some(id);
                    ready.append(&mut waiting[fact]);
                }
            }
            for (index, edge) in node.edges.iter().enumerate() {
                // Someone who is in the party already has been counted in its chances.
                let is_spent = |fact| edge.is_lead && situation.facts.has(fact);
                match edge.fact {
                    Some(fact) if is_spent(fact) => {}
                    Some(fact) if !facts.has(fact) => waiting[fact].push((id, index)),
                    _ => ready.push((id, index)),
                }
            }
            for (from, index) in ready.drain(..) {
                let edge = &graph.nodes[from].edges[index];
                let cost = tree.costs[id].saturating_add(self.cost(edge, situation));
                tree.offer(edge.to, cost, Some(Link { from, edge: Some(index) }));
            }
        }
        None
    }
}
