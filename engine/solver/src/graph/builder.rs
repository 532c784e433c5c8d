//! Building the graph: finding every site and every variant, and joining their nodes.

use super::{Edge, Effect, Fact, FactId, FactSet, Graph, Grid, Ground, Kind, Node, NodeId};
use super::{RequirementId, Site, SiteId};
use crate::requirement::Requirement;
use dryfork_core::probe::map::Cell;
use dryfork_core::scene::{Act, Test};
use dryfork_core::{Area, Member, Place, World, probe};
use std::collections::BTreeMap;
use std::sync::Arc;

pub(super) struct GraphBuilder<'w> {
    pub(super) world: &'w World,
    pub(super) graph: Graph,
    /// Variants that have no nodes yet.
    pending: Vec<(SiteId, Kind)>,
    /// Which of these are worth keeping is known only when every edge is drawn.
    pub(super) gains: Vec<(NodeId, Fact)>,
    /// The nodes that change a counter, each with its step.
    pub(super) counts: Vec<(NodeId, Act<'static>)>,
    requirement_ids: BTreeMap<Requirement, RequirementId>,
}

impl<'w> GraphBuilder<'w> {
    pub(super) fn new(world: &'w Arc<World>) -> Self {
        let mut grid = Grid::default();
        for area in world.areas() {
            grid.add_map(area.location, area.size());
        }
        let graph = Graph {
            world: world.clone(),
            grid,
            sites: Vec::new(),
            nodes: Vec::new(),
            facts: Vec::new(),
            requirements: Vec::new(),
            encounter_nodes: Vec::new(),
            is_partial: false,
            fact_ids: BTreeMap::new(),
            party_facts: Vec::new(),
            first_variants: FactSet::default(),
        };
        Self {
            world,
            graph,
            pending: Vec::new(),
            gains: Vec::new(),
            counts: Vec::new(),
            requirement_ids: BTreeMap::new(),
        }
    }

    pub(super) fn finish(mut self) -> Graph {
        for area in self.world.areas() {
            self.lay_ground(area);
        }
        self.draw_variants();
        for area in self.world.areas() {
            self.draw_encounter_cells(area);
        }
        self.draw_variants();
        self.draw_leads();
        self.draw_purchases();
        self.draw_counts();
        self.note_usable_items();
        // No edge asks for the flag that lifts a deadline, and yet it is worth an errand.
        if let Some(deadline) = self.world.deadline() {
            self.fact(Fact::Flag(deadline.unless, true));
        }

        let mut graph = self.graph;
        for (node, fact) in self.gains {
            graph.nodes[node].gains.extend(graph.fact_ids.get(&fact));
        }
        graph.first_variants = FactSet::new(graph.facts.len());
        for site in graph.sites.iter() {
            graph.first_variants.set(site.variants[0].1, true);
        }
        let is_of_party = |&fact: &FactId| !matches!(graph.facts[fact], Fact::Variant(..));
        graph.party_facts = (0..graph.facts.len()).filter(is_of_party).collect();
        graph
    }

    /// Drawing one variant can bring more to light.
    fn draw_variants(&mut self) {
        while let Some((site, kind)) = self.pending.pop() {
            let (door, fact) = (self.graph.sites[site].door, Fact::Variant(site, kind));
            let entry = self.node(site, Effect::Pass);
            self.join_if(door, fact, entry);
            self.draw_cell(entry, kind);
        }
    }

    fn lay_ground(&mut self, area: &'w Area) {
        let mut known = BTreeMap::new();
        for (place, &cell) in self.graph.grid.places(area.location).zip(&area.map.cells) {
            let ground =
                *known.entry((cell.class, cell.action)).or_insert_with(|| Self::ground(area, cell));
            match ground.filter(|_| probe::hook(area, place).is_none()) {
                Some(ground) => self.graph.grid.set(place, ground),
                None => _ = self.site(place),
            }
        }
        // Ground has no nodes, but its harm may be worth waiting out.
        for (class, action) in known.into_keys() {
            let scene = area.scene(Cell { class, action, image: 0 });
            for step in scene.iter().flat_map(|scene| area.steps_from(scene.first)) {
                if let Act::Test(Test::Hours(from, until)) = step.act {
                    self.requirement(Requirement::Hours(from, until));
                    self.requirement(Requirement::Hours(until, from));
                }
            }
        }
    }

    pub(super) fn area_of(&self, node: NodeId) -> &'w Area {
        self.world.area(self.graph.place_of(node).location).expect("a site lies on a map")
    }

    /// The site at a place, which becomes one if it was not. `None` is a place on no map.
    pub(super) fn site(&mut self, place: Place) -> Option<SiteId> {
        if let Ground::Site(site) = self.graph.grid.at(place) {
            return Some(site as SiteId);
        }
        let cell = self.world.area(place.location)?.map.cell(place.x, place.y)?;
        let site = self.graph.sites.len();
        let [stand, door] = [Effect::Stand, Effect::Door].map(|effect| self.node(site, effect));
        self.graph.sites.push(Site { place, stand, door, variants: Vec::new() });
        self.graph.grid.set(place, Ground::Site(site as u32));
        self.add_variant(site, (cell.class, cell.action));
        Some(site)
    }

    fn add_variant(&mut self, site: SiteId, kind: Kind) {
        if self.graph.sites[site].variants.iter().all(|&(known, _)| known != kind) {
            let fact = self.fact(Fact::Variant(site, kind));
            self.graph.sites[site].variants.push((kind, fact));
            self.pending.push((site, kind));
        }
    }

    pub(super) fn node(&mut self, site: SiteId, effect: Effect) -> NodeId {
        self.graph.nodes.push(Node { site, effect, gains: Vec::new(), edges: Vec::new() });
        self.graph.nodes.len() - 1
    }

    /// A node of the same site as `other`, to which no edge leads yet.
    pub(super) fn beside(&mut self, other: NodeId, effect: Effect) -> NodeId {
        self.node(self.graph.nodes[other].site, effect)
    }

    /// A node that always follows `from`.
    pub(super) fn then(&mut self, from: NodeId, effect: Effect) -> NodeId {
        let to = self.beside(from, effect);
        self.join(from, Edge { to, ..Edge::default() });
        to
    }

    pub(super) fn join(&mut self, from: NodeId, edge: Edge) {
        self.graph.nodes[from].edges.push(edge);
    }

    pub(super) fn join_if(&mut self, from: NodeId, fact: Fact, to: NodeId) {
        let fact = Some(self.fact(fact));
        self.join(from, Edge { to, fact, ..Edge::default() });
    }

    pub(super) fn join_by(&mut self, from: NodeId, requirement: Requirement, to: NodeId) {
        let fact = requirement.tool().map(|tool| self.fact(Fact::Item(tool, true)));
        let requirement = Some(self.requirement(requirement));
        self.join(from, Edge { to, fact, requirement, ..Edge::default() });
    }

    fn requirement(&mut self, requirement: Requirement) -> RequirementId {
        let requirements = &mut self.graph.requirements;
        *self.requirement_ids.entry(requirement).or_insert_with(|| {
            requirements.push(requirement);
            requirements.len() - 1
        })
    }

    /// Joins `from` to one node if the requirement is passed, and to another if it is not.
    pub(super) fn fork_by(
        &mut self,
        from: NodeId,
        requirement: Requirement,
        [passed, failed]: [NodeId; 2],
    ) {
        self.join_by(from, requirement, passed);
        let edges = &mut self.graph.nodes[from].edges;
        let requirement = edges.last().and_then(|edge| edge.requirement);
        edges.push(Edge { to: failed, requirement, is_failure: true, ..Edge::default() });
    }

    pub(super) fn fact(&mut self, fact: Fact) -> FactId {
        let facts = &mut self.graph.facts;
        *self.graph.fact_ids.entry(fact.clone()).or_insert_with(|| {
            facts.push(fact);
            facts.len() - 1
        })
    }

    pub(super) fn gain(&mut self, node: NodeId, fact: Fact) {
        self.gains.push((node, fact));
    }

    /// Has `node` turn a cell into another kind.
    pub(super) fn change(&mut self, node: NodeId, place: Place, kind: Kind) {
        if let Some(site) = self.site(place) {
            self.add_variant(site, kind);
            self.gain(node, Fact::Variant(site, kind));
        }
    }

    /// Has the party come to stand at `place` after `from`.
    pub(super) fn move_to(&mut self, from: NodeId, place: Place) {
        if let Some(site) = self.site(place) {
            let (node, to) = (self.then(from, Effect::Move), self.graph.sites[site].stand);
            self.join(node, Edge { to, ..Edge::default() });
        }
    }

    /// Beside each requirement, an edge for each recruit or trainer who could help with it.
    fn draw_leads(&mut self) {
        let people: Vec<&Member> = self.world.areas().flat_map(|area| &area.npcs).collect();
        let is_taught = |fact: &Fact| self.gains.iter().any(|(_, gain)| gain == fact);
        let leads_of = |requirement: &Requirement| -> Vec<Fact> {
            let able = people.iter().filter(|person| requirement.chance_of(person, self.world) > 0);
            let lessons = requirement.skill().map(Fact::Taught).filter(is_taught);
            able.map(|person| Fact::Person(person.name.clone(), true)).chain(lessons).collect()
        };
        let leads: Vec<Vec<Fact>> = self.graph.requirements.iter().map(leads_of).collect();
        for from in 0..self.graph.nodes.len() {
            for edge in self.graph.nodes[from].edges.clone() {
                let requirement =
                    edge.requirement.filter(|_| edge.fact.is_none() && !edge.is_failure);
                for lead in requirement.map_or(&[][..], |requirement| &leads[requirement]) {
                    let fact = Some(self.fact(lead.clone()));
                    self.join(from, Edge { fact, is_lead: true, ..edge.clone() });
                }
            }
        }
    }

    /// Only the wares that something asks for get nodes.
    fn draw_purchases(&mut self) {
        for shop in 0..self.graph.nodes.len() {
            let Effect::Shop { list } = self.graph.nodes[shop].effect else { continue };
            for &item in probe::wares(self.world, list) {
                if self.graph.asks_for(item) {
                    let bought = self.beside(shop, Effect::Buy(item));
                    self.join_by(shop, Requirement::Price(list, item), bought);
                    self.gain(bought, Fact::Item(item, true));
                }
            }
        }
    }
}
