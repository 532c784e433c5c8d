//! Building the machine: what is drawn next, and the small pieces that all else is drawn with.
//!
//! A piece is drawn from its end: each function takes the node that follows, and gives its own first.

use super::goods::Stock;
use super::room::Find;
use super::scenes::Setting;
use super::terrain::{Terrain, is_idle};
use super::{
    Edge, Kind, Leeway, Machine, Meaning, Node, NodeId, Op, Origin, VarId, Variable, Wait,
};
use dryfork_core::plot::Trigger;
use dryfork_core::scene::{Act, Cue, Test};
use dryfork_core::{Area, Game, Party, Place, World};
use rustc_hash::FxHashMap;

/// A machine with more nodes than this is left partial.
const MAX_NODES: usize = 500_000;

/// In a test, the top of the variable's range, which for coins is known only at the end.
pub(super) const TOP: i32 = i32::MAX - 1;

/// A node that has a number, and no edges yet.
pub(super) enum Task {
    Ground(Place),
    Step(Cue, Setting),
}

pub(super) struct Builder<'g> {
    pub(super) game: &'g Game,
    pub(super) world: &'g World,
    pub(super) machine: Machine,
    /// What the nodes that are drawn now stand for.
    pub(super) origin: Origin,
    pub(super) is_meant: bool,
    /// Whether skill points can be had, and so a skill that nobody has yet.
    pub(super) can_grow: bool,
    /// For each of the people, whether they are in the party for good.
    pub(super) is_fixed: Vec<bool>,
    pub(super) steps: FxHashMap<(Cue, Setting), NodeId>,
    /// The exits that lead back, each with the node for when there is nowhere to go.
    pub(super) returns: Vec<(NodeId, NodeId)>,
    /// All that is gained and spent, by where that happens, so that each counts once.
    pub(super) sums: FxHashMap<(Origin, i32), i32>,
    pub(super) finds: Vec<Find>,
    /// Whether some ware is so cheap that a party could fill its packs with it.
    pub(super) has_cheap_ware: bool,
    pub(super) tasks: Vec<(NodeId, Task)>,
    vars: FxHashMap<Meaning, VarId>,
}

impl<'g> Builder<'g> {
    pub(super) fn new(game: &'g Game, leeway: Leeway) -> Self {
        let world = &**game.world();
        let (people, is_fixed) = super::abilities::roster(game, leeway);
        let can_grow = super::abilities::can_grow(game);
        let has_spoils = super::abilities::has_spoils(world, &people, leeway, can_grow);
        let machine = Machine {
            world: game.world().clone(),
            terrain: Terrain::new(world, has_spoils),
            variables: Vec::new(),
            nodes: Vec::new(),
            edges: Vec::new(),
            people,
            is_partial: false,
            leeway,
            waits: FxHashMap::default(),
            ways_back: Vec::new(),
            hours: hours_of(world),
            stock: Stock::new(game, leeway),
        };
        let (origin, steps, returns, sums, tasks, vars) = Default::default();
        Self {
            game,
            world,
            machine,
            origin,
            is_meant: false,
            can_grow,
            is_fixed,
            finds: Vec::new(),
            has_cheap_ware: false,
            steps,
            returns,
            sums,
            tasks,
            vars,
        }
    }

    pub(super) fn finish(mut self) -> Machine {
        self.note_first_way_back();
        let start = self.stand(self.game.place());
        self.draw_open_scene();
        let mut drawn = [0; 2];
        while !self.tasks.is_empty() && self.machine.nodes.len() < MAX_NODES {
            while let Some((node, task)) =
                self.tasks.pop_if(|_| self.machine.nodes.len() < MAX_NODES)
            {
                match task {
                    Task::Ground(first) => self.draw_ground(node, first),
                    Task::Step(cue, setting) => self.draw_step(node, cue, setting),
                }
            }
            drawn = self.draw_returns(drawn);
        }
        self.machine.is_partial |= !self.tasks.is_empty() || self.remarks_matter();
        if let Some(&coins) = self.vars.get(&Meaning::Coins) {
            let sums = self.sums.values().map(|&sum| i64::from(sum.abs()));
            let most = i64::from(self.machine.coins_of(self.game)) + sums.sum::<i64>() + 1;
            self.machine.variables[coins].range[1] = most.min(1 << 28) as i32;
        }
        super::order::index_edges(&mut self.machine);
        if let Some(values) = self
            .machine
            .values_of(self.game)
            .filter(|_| !self.has_cheap_ware && !self.machine.is_partial)
        {
            let room = super::goods::free_pockets(self.game);
            super::room::assume_if_proved(&mut self.machine, &self.finds, room, (start, &values));
        }
        super::order::tidy(self.machine)
    }

    /// Remarks are not drawn. Ours only set their own marks, but another compiler's may do more.
    fn remarks_matter(&self) -> bool {
        self.world.areas().any(|area| {
            let remarks = area.triggers().iter().filter(|(it, _)| matches!(it, Trigger::Remark(_)));
            remarks.flat_map(|&(_, first)| area.steps_from(first)).any(|step| match step.act {
                Act::Assign(counter, _) => self.vars.contains_key(&Meaning::Counter(counter)),
                _ => !is_idle(&step),
            })
        })
    }

    pub(super) fn area(&self) -> &'g Area {
        self.world.area(self.origin.at.location).expect("what is drawn lies on a map")
    }

    pub(super) fn is_generous(&self) -> bool {
        self.machine.leeway == Leeway::Generous
    }

    pub(super) fn var(&mut self, meaning: Meaning) -> VarId {
        let most = match meaning {
            Meaning::Counter(counter) => {
                let [least, most, _] = self.world.plot().counters[usize::from(counter) - 1].1;
                return self.var_of(meaning, [least.into(), most.into()]);
            }
            Meaning::Flag(_) => 1,
            Meaning::Hour => 23,
            Meaning::Members | Meaning::Person(_) => Party::MAX as i32,
            Meaning::FreePockets => super::goods::ALL_POCKETS,
            Meaning::Item(item) => self.machine.stock.most_of(item),
            Meaning::Level(..) => u8::MAX.into(),
            Meaning::Cell(at) => {
                self.machine.terrain.roles(at).map_or(0, |all| all.len() as i32 - 1)
            }
            Meaning::Coins | Meaning::Previous => u16::MAX.into(),
        };
        self.var_of(meaning, [0, most])
    }

    fn var_of(&mut self, meaning: Meaning, range: [i32; 2]) -> VarId {
        *self.vars.entry(meaning).or_insert_with(|| {
            self.machine.variables.push(Variable { meaning, range });
            self.machine.variables.len() - 1
        })
    }

    pub(super) fn node(&mut self, kind: Kind) -> NodeId {
        let (origin, is_meant) = (self.origin, self.is_meant);
        self.machine.nodes.push(Node { kind, edges: 0..0, origin, milestone: None, is_meant });
        self.machine.nodes.len() - 1
    }

    pub(super) fn join(&mut self, from: NodeId, edge: Edge) {
        self.machine.edges.push(Edge { from, ..edge });
    }

    /// A node with these edges.
    pub(super) fn fork(&mut self, kind: Kind, edges: impl IntoIterator<Item = Edge>) -> NodeId {
        let node = self.node(kind);
        for edge in edges {
            self.join(node, edge);
        }
        node
    }

    pub(super) fn then(&mut self, op: Op, to: NodeId) -> NodeId {
        self.fork(Kind::Step, [Edge::by(op, to)])
    }

    pub(super) fn set(&mut self, meaning: Meaning, value: i32, to: NodeId) -> NodeId {
        let var = self.var(meaning);
        self.then(Op::Set(var, value), to)
    }

    pub(super) fn add(&mut self, meaning: Meaning, amount: i32, to: NodeId) -> NodeId {
        if amount == 0 {
            return to;
        }
        let var = self.var(meaning);
        self.then(Op::Add(var, amount), to)
    }

    /// Adds any amount from 0 to `most`, by a run of forks of this kind.
    pub(super) fn add_up_to(
        &mut self,
        meaning: Meaning,
        most: i32,
        kind: Kind,
        mut to: NodeId,
    ) -> NodeId {
        let (var, mut left, mut share) = (self.var(meaning), most.abs(), 1);
        while left > 0 {
            let amount = share.min(left);
            to =
                self.fork(kind, [Edge::by(Op::Add(var, amount * most.signum()), to), Edge::to(to)]);
            (left, share) = (left - amount, share * 2);
        }
        to
    }

    /// Leads to the first of `ways` if a variable is from `least` to `most`.
    pub(super) fn branch(
        &mut self,
        meaning: Meaning,
        [least, most]: [i32; 2],
        [yes, no]: [NodeId; 2],
    ) -> NodeId {
        if yes == no {
            return yes;
        }
        let var = self.var(meaning);
        self.fork(
            Kind::Step,
            [
                Edge::by(Op::Within(var, least, most), yes),
                Edge::by(Op::Outside(var, least, most), no),
            ],
        )
    }

    pub(super) fn roll(&mut self, chance: u8, ways @ [pass, fail]: [NodeId; 2]) -> NodeId {
        match chance {
            0 => fail,
            100.. => pass,
            _ => self.fork(Kind::Roll(chance), ways.map(Edge::to)),
        }
    }

    pub(super) fn vague(&mut self, ways: [NodeId; 2]) -> NodeId {
        self.fork(Kind::Vague, ways.map(Edge::to))
    }

    /// The node of a party that is on the map at `place`.
    pub(super) fn stand(&mut self, place: Place) -> NodeId {
        let first = self.machine.terrain.stretch(place);
        if let Some(&node) = self.machine.waits.get(&Wait::Map(first)) {
            return node;
        }
        let node = self.node(Kind::Map);
        self.machine.nodes[node].is_meant = false;
        self.machine.waits.insert(Wait::Map(first), node);
        self.tasks.push((node, Task::Ground(first)));
        node
    }

    /// Puts the party at `place`, and goes on to `to`.
    pub(super) fn land(&mut self, place: Place, seconds: u32, to: NodeId) -> NodeId {
        self.fork(Kind::Step, [Edge { lands: Some(place), seconds, ..Edge::to(to) }])
    }

    /// A menu that is known by `wait`. `draw` gives its edges, if it is new.
    pub(super) fn menu(
        &mut self,
        wait: Wait,
        draw: impl FnOnce(&mut Self, NodeId) -> Vec<Edge>,
    ) -> NodeId {
        if let Some(&node) = self.machine.waits.get(&wait) {
            return node;
        }
        let node = self.node(Kind::Menu);
        self.machine.waits.insert(wait, node);
        for edge in draw(self, node) {
            self.join(node, edge);
        }
        node
    }
}

impl Edge {
    pub(super) fn to(to: NodeId) -> Self {
        Self { to, ..Self::default() }
    }

    pub(super) fn by(op: Op, to: NodeId) -> Self {
        Self { ops: vec![op], ..Self::to(to) }
    }

    pub(super) fn doing(deed: super::Deed, to: NodeId) -> Self {
        Self { deed: Some(deed), ..Self::to(to) }
    }
}

fn hours_of(world: &World) -> Vec<u8> {
    let bounds = world.steps().flat_map(|(_, step)| match step.act {
        Act::Test(Test::Hours(from, until)) => [from, until],
        _ => [0; 2],
    });
    let hours: std::collections::BTreeSet<u8> =
        bounds.filter(|&hour| hour < 24).chain([0]).collect();
    hours.into_iter().collect()
}
