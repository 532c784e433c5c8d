//! Drawing the atlas: finding every site and every guise, and joining their nodes.

use super::{Atlas, Deed, Edge, Fact, FactId, FactSet, Grid, Ground, Kind, Node, NodeId};
use super::{Site, SiteId, TrialId};
use crate::trial::Trial;
use dryfork_core::probe::map::Cell;
use dryfork_core::scene::{Act, Test};
use dryfork_core::{Area, Member, Place, World, probe};
use std::collections::BTreeMap;
use std::sync::Arc;

pub(super) struct Draft<'w> {
    pub(super) world: &'w World,
    pub(super) atlas: Atlas,
    /// Guises that have no nodes yet.
    pending: Vec<(SiteId, Kind)>,
    /// Which of these are worth keeping is known only when every edge is drawn.
    gains: Vec<(NodeId, Fact)>,
    trial_ids: BTreeMap<Trial, TrialId>,
}

impl<'w> Draft<'w> {
    pub(super) fn new(world: &'w Arc<World>) -> Self {
        let mut grid = Grid::default();
        world.areas().for_each(|area| grid.add_map(area.location, area.size()));
        let atlas = Atlas {
            world: world.clone(),
            grid,
            sites: Vec::new(),
            nodes: Vec::new(),
            facts: Vec::new(),
            trials: Vec::new(),
            windfalls: Vec::new(),
            is_partial: false,
            fact_ids: BTreeMap::new(),
            party_facts: Vec::new(),
            first_guises: FactSet::default(),
        };
        Self { world, atlas, pending: Vec::new(), gains: Vec::new(), trial_ids: BTreeMap::new() }
    }

    pub(super) fn finish(mut self) -> Atlas {
        self.world.areas().for_each(|area| self.lay_ground(area));
        self.draw_guises();
        self.world.areas().for_each(|area| self.draw_haunts(area));
        self.draw_guises();
        self.draw_leads();
        self.draw_purchases();
        // No edge asks for the flag that lifts a deadline, and yet it is worth an errand.
        if let Some(deadline) = self.world.deadline() {
            self.fact(Fact::Flag(deadline.unless, true));
        }

        let mut atlas = self.atlas;
        for (node, fact) in self.gains {
            atlas.nodes[node].gains.extend(atlas.fact_ids.get(&fact));
        }
        atlas.first_guises = FactSet::new(atlas.facts.len());
        atlas.sites.iter().for_each(|site| atlas.first_guises.set(site.guises[0].1, true));
        let is_of_party = |&fact: &FactId| !matches!(atlas.facts[fact], Fact::Guise(..));
        atlas.party_facts = (0..atlas.facts.len()).filter(is_of_party).collect();
        atlas
    }

    /// Drawing one guise can bring more to light.
    fn draw_guises(&mut self) {
        while let Some((site, kind)) = self.pending.pop() {
            let (door, fact) = (self.atlas.sites[site].door, Fact::Guise(site, kind));
            let entry = self.node(site, Deed::Pass);
            self.join_if(door, fact, entry);
            self.draw_cell(entry, kind);
        }
    }

    fn lay_ground(&mut self, area: &'w Area) {
        let mut known = BTreeMap::new();
        for (place, &cell) in self.atlas.grid.places(area.location).zip(&area.map.cells) {
            let ground =
                *known.entry((cell.class, cell.action)).or_insert_with(|| Self::ground(area, cell));
            match ground.filter(|_| probe::hook(area, place).is_none()) {
                Some(ground) => self.atlas.grid.set(place, ground),
                None => _ = self.site(place),
            }
        }
        // Ground has no nodes, but its harm may be worth waiting out.
        for (class, action) in known.into_keys() {
            let scene = area.scene(Cell { class, action, image: 0 });
            for step in scene.iter().flat_map(|scene| area.steps_from(scene.first)) {
                if let Act::Test(Test::Hours(from, until)) = step.act {
                    self.trial(Trial::Hours(from, until));
                    self.trial(Trial::Hours(until, from));
                }
            }
        }
    }

    pub(super) fn area_of(&self, node: NodeId) -> &'w Area {
        self.world.area(self.atlas.place_of(node).location).expect("a site lies on a map")
    }

    /// The site at a place, which becomes one if it was not. `None` is a place on no map.
    pub(super) fn site(&mut self, place: Place) -> Option<SiteId> {
        if let Ground::Site(site) = self.atlas.grid.at(place) {
            return Some(site as SiteId);
        }
        let cell = self.world.area(place.location)?.map.cell(place.x, place.y)?;
        let site = self.atlas.sites.len();
        let [stand, door] = [Deed::Stand, Deed::Door].map(|deed| self.node(site, deed));
        self.atlas.sites.push(Site { place, stand, door, guises: Vec::new() });
        self.atlas.grid.set(place, Ground::Site(site as u32));
        self.add_guise(site, (cell.class, cell.action));
        Some(site)
    }

    fn add_guise(&mut self, site: SiteId, kind: Kind) {
        if self.atlas.sites[site].guises.iter().all(|&(known, _)| known != kind) {
            let fact = self.fact(Fact::Guise(site, kind));
            self.atlas.sites[site].guises.push((kind, fact));
            self.pending.push((site, kind));
        }
    }

    pub(super) fn node(&mut self, site: SiteId, deed: Deed) -> NodeId {
        self.atlas.nodes.push(Node { site, deed, gains: Vec::new(), edges: Vec::new() });
        self.atlas.nodes.len() - 1
    }

    /// A node of the same site as `other`, to which no edge leads yet.
    pub(super) fn beside(&mut self, other: NodeId, deed: Deed) -> NodeId {
        self.node(self.atlas.nodes[other].site, deed)
    }

    /// A node that always follows `from`.
    pub(super) fn then(&mut self, from: NodeId, deed: Deed) -> NodeId {
        let to = self.beside(from, deed);
        self.join(from, Edge { to, ..Edge::default() });
        to
    }

    pub(super) fn join(&mut self, from: NodeId, edge: Edge) {
        self.atlas.nodes[from].edges.push(edge);
    }

    pub(super) fn join_if(&mut self, from: NodeId, fact: Fact, to: NodeId) {
        let fact = Some(self.fact(fact));
        self.join(from, Edge { to, fact, ..Edge::default() });
    }

    pub(super) fn join_by(&mut self, from: NodeId, trial: Trial, to: NodeId) {
        let fact = trial.tool().map(|tool| self.fact(Fact::Item(tool, true)));
        let trial = Some(self.trial(trial));
        self.join(from, Edge { to, fact, trial, ..Edge::default() });
    }

    fn trial(&mut self, trial: Trial) -> TrialId {
        let trials = &mut self.atlas.trials;
        *self.trial_ids.entry(trial).or_insert_with(|| {
            trials.push(trial);
            trials.len() - 1
        })
    }

    /// Joins `from` to one node if the trial is passed, and to another if it is not.
    pub(super) fn fork_by(&mut self, from: NodeId, trial: Trial, [passed, failed]: [NodeId; 2]) {
        self.join_by(from, trial, passed);
        let edges = &mut self.atlas.nodes[from].edges;
        let trial = edges.last().and_then(|edge| edge.trial);
        edges.push(Edge { to: failed, trial, is_failure: true, ..Edge::default() });
    }

    fn fact(&mut self, fact: Fact) -> FactId {
        let facts = &mut self.atlas.facts;
        *self.atlas.fact_ids.entry(fact.clone()).or_insert_with(|| {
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
            self.add_guise(site, kind);
            self.gain(node, Fact::Guise(site, kind));
        }
    }

    /// Has the party come to stand at `place` after `from`.
    pub(super) fn move_to(&mut self, from: NodeId, place: Place) {
        if let Some(site) = self.site(place) {
            let (node, to) = (self.then(from, Deed::Move), self.atlas.sites[site].stand);
            self.join(node, Edge { to, ..Edge::default() });
        }
    }

    /// Beside each trial, an edge for each recruit or trainer who could help with it.
    fn draw_leads(&mut self) {
        let people: Vec<&Member> = self.world.areas().flat_map(|area| &area.npcs).collect();
        let is_taught = |fact: &Fact| self.gains.iter().any(|(_, gain)| gain == fact);
        let leads_of = |trial: &Trial| -> Vec<Fact> {
            let able = people.iter().filter(|person| trial.chance_of(person, self.world) > 0);
            let lessons = trial.skill().map(Fact::Taught).filter(is_taught);
            able.map(|person| Fact::Person(person.name.clone(), true)).chain(lessons).collect()
        };
        let leads: Vec<Vec<Fact>> = self.atlas.trials.iter().map(leads_of).collect();
        for from in 0..self.atlas.nodes.len() {
            for edge in self.atlas.nodes[from].edges.clone() {
                let trial = edge.trial.filter(|_| edge.fact.is_none() && !edge.is_failure);
                for lead in trial.map_or(&[][..], |trial| &leads[trial]) {
                    let fact = Some(self.fact(lead.clone()));
                    self.join(from, Edge { fact, is_lead: true, ..edge.clone() });
                }
            }
        }
    }

    /// Only the wares that something asks for get nodes.
    fn draw_purchases(&mut self) {
        for shop in 0..self.atlas.nodes.len() {
            let Deed::Shop { list } = self.atlas.nodes[shop].deed else { continue };
            for &item in probe::wares(self.world, list) {
                if self.atlas.asks_for(item) {
                    let bought = self.beside(shop, Deed::Buy(item));
                    self.join_by(shop, Trial::Price(item), bought);
                    self.gain(bought, Fact::Item(item, true));
                }
            }
        }
    }
}
