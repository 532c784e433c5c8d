//! The nodes of the map: each stretch of ground, and what the cells around it do.

use super::builder::{Builder, TOP};
use super::scenes::Setting;
use super::terrain::{OPEN, Role, Wandering, cell, changes_of};
use super::{Deed, Edge, Kind, Meaning, NodeId, Op, Origin, Wait};
use crate::graph::neighbours;
use dryfork_core::hook::{HookKind, Lock};
use dryfork_core::plot::Trigger;
use dryfork_core::probe::{self, map};
use dryfork_core::scene::{Act, Cue, Test};
use dryfork_core::{Area, ItemId, Key, Place};
use map::{Encounter, Record, Tail, Transition, class};
use std::collections::BTreeMap;

pub(in crate::exhaustive) fn seconds_per_step(area: &Area) -> u32 {
    let [seconds, minutes] = area.map.info.time_per_step.to_le_bytes();
    u32::from(minutes) * 60 + u32::from(seconds)
}

impl Builder<'_> {
    pub(super) fn draw_ground(&mut self, node: NodeId, first: Place) {
        let mut cells: Vec<Place> = self.machine.terrain.distances(first).keys().copied().collect();
        cells.sort();
        let is_ground = self.machine.terrain.is_ground(first);
        for &from in &cells {
            for (arrow, at) in neighbours(from) {
                let is_new_ground = !is_ground && self.machine.terrain.is_ground(at);
                let roles =
                    self.machine.terrain.roles(at).or(is_new_ground.then_some(&[Role::Ground]));
                let roles = roles.map(<[Role]>::to_vec).unwrap_or_default();
                for (index, &role) in (0..).zip(&roles).filter(|&(_, &role)| role != Role::Wall) {
                    let test = (roles.len() > 1)
                        .then(|| Op::Within(self.var(Meaning::Cell(at)), index, index));
                    self.draw_walk(node, (from, arrow, at), role, test);
                }
            }
        }
        self.enter(Origin { at: first, cue: Cue::END, is_loose: true });
        self.draw_item_uses(node, first);
        if self.machine.terrain.wandering(first.location) == Wandering::ByChance {
            self.draw_encounters(node, &cells);
        }
    }

    /// What is drawn from now on stands for `origin`.
    pub(super) fn enter(&mut self, origin: Origin) {
        self.origin = origin;
        self.is_meant = !origin.is_loose && self.is_marked(origin.at);
    }

    fn is_marked(&self, at: Place) -> bool {
        self.area().triggers().iter().any(|&(it, _)| it == Trigger::MeantDeadEnd([at.x, at.y]))
    }

    fn draw_walk(
        &mut self,
        node: NodeId,
        (from, arrow, at): (Place, Key, Place),
        role: Role,
        test: Option<Op>,
    ) {
        self.enter(Origin { at, cue: Cue::END, is_loose: false });
        let (to, first) = match role {
            Role::Active(kind) => {
                (self.act(from, kind), self.machine.terrain.scene_of(self.area(), kind))
            }
            _ => {
                // To step off a toll on the wrong side is that cell's doing.
                self.is_meant |= self.is_marked(from);
                (self.step_on_and_stay(), None)
            }
        };
        for (hour, op) in self.hours_for(first) {
            let ops = test.into_iter().chain(op).collect();
            self.join(node, Edge { ops, ..Edge::doing(Deed::Walk { from, arrow, hour }, to) });
        }
    }

    /// A few cells stand for all those on which the same encounters can come up.
    fn draw_encounters(&mut self, node: NodeId, cells: &[Place]) {
        let (area, terrain) = (self.area(), &self.machine.terrain);
        let steps = area.steps_from(area.wandering());
        let is_placed = |step: &dryfork_core::scene::Step| {
            let [here, there] = [0, 1].map(|x| changes_of(step, Place { x, ..cells[0] }));
            here != there
                || matches!(step.act, Act::Exit(exit) if exit.relative || !self.machine.ways_back.is_empty())
        };
        let is_partial = steps.iter().any(is_placed);
        let mut kinds = BTreeMap::new();
        for &at in cells
            .iter()
            .filter(|at| area.map.cell(at.x, at.y).is_some_and(|it| it.class == class::OPEN))
        {
            let tests = steps.iter().filter_map(|step| match step.act {
                Act::Test(test) => crate::graph::passes_at(area, at, test),
                _ => None,
            });
            let way_in = neighbours(at)
                .into_iter()
                .find(|&(_, next)| terrain.is_ground(next) && terrain.is_ground(at));
            if let Some((_, from)) = way_in {
                kinds.entry(tests.collect::<Vec<_>>()).or_insert((from, at));
            }
        }
        self.machine.is_partial |= is_partial;
        for (from, at) in kinds.into_values() {
            self.enter(Origin { at, cue: Cue::END, is_loose: true });
            let first = self.step(area.wandering(), Setting::on_cell(at, from, true).loose());
            let to = self.land(at, seconds_per_step(area), first);
            for (arrow, _) in neighbours(from).into_iter().filter(|&(_, next)| next == at) {
                for (hour, op) in self.hours_for(Some(area.wandering())) {
                    self.join(
                        node,
                        Edge {
                            ops: op.into_iter().collect(),
                            ..Edge::doing(Deed::Walk { from, arrow, hour }, to)
                        },
                    );
                }
            }
        }
    }

    /// Each hour that is worth waiting for, before the scene that begins at `first`.
    pub(super) fn hours_for(&mut self, first: Option<Cue>) -> Vec<(Option<u8>, Option<Op>)> {
        if !first.is_some_and(|first| self.asks_the_time(first)) {
            return vec![(None, None)];
        }
        let var = self.var(Meaning::Hour);
        self.machine
            .hours
            .iter()
            .map(|&hour| (Some(hour), Some(Op::Set(var, hour.into()))))
            .collect()
    }

    pub(super) fn asks_the_time(&self, first: Cue) -> bool {
        let is_of_time = |act| matches!(act, Act::Test(Test::Hours(..)));
        self.machine.hours.len() > 1
            && self.area().steps_from(first).iter().any(|step| is_of_time(step.act))
    }

    fn step_on(&mut self, to: NodeId) -> NodeId {
        self.land(self.origin.at, seconds_per_step(self.area()), to)
    }

    fn step_on_and_stay(&mut self) -> NodeId {
        let stay = self.stand(self.origin.at);
        self.step_on(stay)
    }

    /// What the cell that is being drawn does, as one of this kind, to a party that comes from `from`.
    fn act(&mut self, from: Place, kind: Tail) -> NodeId {
        let (area, at) = (self.area(), self.origin.at);
        let (is_solid, record) = (probe::blocks(area, cell(kind)), probe::record(area, cell(kind)));
        if let Some(first) = self.machine.terrain.scene_of(area, kind) {
            let first = self.step(first, Setting::on_cell(at, from, !is_solid));
            // A node of the cell's own lets a dead end that is sealed here point to it.
            return if is_solid { self.land(from, 0, first) } else { self.step_on(first) };
        }
        if is_solid {
            let tail = record
                .filter(|it| matches!(it, Record::Blocked { .. }))
                .map_or(Tail::KEEP, Record::tail);
            let hook = self.hook(from, if tail.class < 16 { tail } else { kind });
            let turned = self.change(at, tail, hook);
            return self.land(from, 0, turned);
        }
        let (stay, tail) = (self.stand(at), record.map_or(Tail::KEEP, Record::tail));
        let after = match record {
            Some(Record::Transition(exit)) => {
                let gone = self.travel(exit, at, from, stay);
                let left = self.change(at, tail, gone);
                let left = self.step_on(left);
                return if exit.confirm { self.yes_or_no(from, left) } else { left };
            }
            Some(Record::Encounter(encounter)) if !encounter.friendly => {
                let cleared =
                    match probe::record(area, cell(if tail.class < 16 { tail } else { kind })) {
                        Some(Record::Loot(loot)) => {
                            let emptied = self.change(at, loot.tail, stay);
                            self.give(loot, emptied)
                        }
                        _ => stay,
                    };
                let won = self.change(at, tail, cleared);
                self.fight(encounter, won, from)
            }
            Some(Record::Loot(loot)) => {
                let emptied = self.change(at, tail, stay);
                self.give(loot, emptied)
            }
            Some(&Record::Shop { list, .. }) => {
                let shop = self.shop(list, at);
                self.change(at, tail, shop)
            }
            _ => self.change(at, tail, stay),
        };
        self.step_on(after)
    }

    fn yes_or_no(&mut self, from: Place, yes: NodeId) -> NodeId {
        let no = self.stand(from);
        let wait = Wait::YesOrNo(self.origin.at, from);
        self.menu(wait, |_, _| vec![Edge::doing(Deed::Yes, yes), Edge::doing(Deed::Leave, no)])
    }

    pub(super) fn change(&mut self, at: Place, kind: Tail, to: NodeId) -> NodeId {
        let terrain = &self.machine.terrain;
        let roles = terrain.roles(at).filter(|roles| roles.len() > 1 && kind.class < 16);
        let index = roles.zip(self.world.area(at.location)).and_then(|(roles, area)| {
            roles.iter().position(|&role| role == terrain.role(area, at, kind))
        });
        index.map_or(to, |index| self.set(Meaning::Cell(at), index as i32, to))
    }

    pub(super) fn fight(&mut self, encounter: &Encounter, won: NodeId, came_from: Place) -> NodeId {
        let (won, back) = (self.spoils(encounter, won), self.stand(came_from));
        self.fork(
            Kind::Fight,
            [Edge::to(won), Edge { lands: Some(came_from), ..Edge::doing(Deed::Flee, back) }],
        )
    }

    /// Goes where an exit at `here` leads, or to `stay` if that is nowhere.
    pub(super) fn travel(
        &mut self,
        exit: &Transition,
        here: Place,
        from: Place,
        stay: NodeId,
    ) -> NodeId {
        if exit.location == Transition::PREVIOUS {
            let node = self.node(Kind::Step);
            self.returns.push((node, stay));
            return node;
        }
        let Some(place) = probe::destination(self.world, exit, here) else { return stay };
        let there = self.stand(place);
        let (arrival, ways) = (self.land(place, 0, there), &mut self.machine.ways_back);
        if ways.is_empty() {
            return arrival;
        }
        let index = ways.iter().position(|&way| way == from).unwrap_or(ways.len());
        ways.extend((index == ways.len()).then_some(from));
        self.set(Meaning::Previous, index as i32, arrival)
    }

    /// The ways back are followed only in a world that has an exit which takes one.
    pub(super) fn note_first_way_back(&mut self) {
        let mut records =
            self.world.areas().flat_map(|area| area.map.records.iter().flatten().flatten());
        if records.any(
            |it| matches!(it, Record::Transition(exit) if exit.location == Transition::PREVIOUS),
        ) {
            self.machine.ways_back.push(probe::previous(self.game));
        }
    }

    /// Joins each exit that leads back to each way back, but for those that `drawn` counts.
    pub(super) fn draw_returns(&mut self, [exits_drawn, ways_drawn]: [usize; 2]) -> [usize; 2] {
        let ways = self.machine.ways_back.clone();
        for (exit, (node, stay)) in self.returns.clone().into_iter().enumerate() {
            for (index, &place) in
                (0..).zip(&ways).skip(if exit < exits_drawn { ways_drawn } else { 0 })
            {
                let test = Op::Within(self.var(Meaning::Previous), index, index);
                let edge = match self.game.cell_at(place) {
                    Some(_) => Edge { lands: Some(place), ..Edge::by(test, self.stand(place)) },
                    None => Edge::by(test, stay),
                };
                self.join(node, edge);
            }
        }
        [self.returns.len(), ways.len()]
    }

    fn hook(&mut self, from: Place, kind: Tail) -> NodeId {
        let (area, at, stay) = (self.area(), self.origin.at, self.stand(from));
        match (probe::hook(area, at), probe::record(area, cell(kind))) {
            (Some(HookKind::Lock(lock)), Some(Record::Door(door))) if door.impassable => {
                self.lock(lock, door.tail, stay)
            }
            (Some(HookKind::Recruit(recruit)), _) => {
                let joined = self.join_party(recruit.npc, stay);
                let cleared = self.change(at, OPEN, joined);
                let asked = self.yes_or_no(from, cleared);
                let met = self.if_persuasive(recruit.min_leader_cha, [asked, stay]);
                self.if_room_for_one([met, stay])
            }
            (Some(&HookKind::Healer { price }), _) => {
                self.menu(Wait::Healer(price, self.machine.terrain.stretch(from)), |builder, _| {
                    let healed = builder.pay(price, [stay; 2]);
                    vec![Edge::doing(Deed::Heal(price), healed), Edge::doing(Deed::Leave, stay)]
                })
            }
            (Some(&HookKind::Win { item: item @ 1.., win_paragraph, .. }), _) => {
                let won = self.end(win_paragraph, true, from);
                self.branch(Meaning::Item(ItemId(item)), [1, TOP], [won, stay])
            }
            _ => stay,
        }
    }

    fn lock(&mut self, lock: &Lock, tail: Tail, stay: NodeId) -> NodeId {
        let at = self.origin.at;
        let remote = lock.remote.map_or(stay, |remote| {
            let kind = Tail { class: remote.new_class, action: remote.new_action };
            self.change(Place { x: remote.x, y: remote.y, ..at }, kind, stay)
        });
        let opened = self.change(at, tail, remote);
        let picked = match (lock.skill, i32::from(lock.difficulty)) {
            (0, _) => stay,
            (skill, difficulty) => {
                let skill = dryfork_core::SkillId(skill);
                let bare = self.skill_roll(skill, difficulty, [opened, stay]);
                self.if_carried(lock.tool_item, bare, |builder| {
                    builder.skill_roll(skill, difficulty - probe::TOOL_BONUS, [opened, stay])
                })
            }
        };
        self.if_carried(lock.key_item, picked, |_| opened)
    }

    /// Item 0 is none.
    fn if_carried(
        &mut self,
        item: u8,
        no: NodeId,
        yes: impl FnOnce(&mut Self) -> NodeId,
    ) -> NodeId {
        if item == 0 {
            return no;
        }
        let yes = yes(self);
        self.branch(Meaning::Item(ItemId(item)), [1, TOP], [yes, no])
    }
}
