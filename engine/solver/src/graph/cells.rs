//! The nodes of the published rules: each class of record, and each hook.

use super::builder::GraphBuilder;
use super::scenes::Setting;
use super::{Effect, Fact, Ground, Kind, NodeId};
use crate::requirement::Requirement;
use dryfork_core::hook::{HookKind, Lock};
use dryfork_core::probe::map::{Cell, Encounter, Loot, Record, Tail, Transition, class};
use dryfork_core::{Area, ItemId, Place, SkillId, probe};

pub(super) const OPEN: Kind = (class::OPEN, 0);

pub(super) fn cell((class, action): Kind) -> Cell {
    Cell { class, action, image: 0 }
}

/// What a tail makes of its cell, if it changes it.
pub(super) fn kind_after(tail: Tail) -> Option<Kind> {
    (tail.class < 16).then_some((tail.class, tail.action))
}

impl GraphBuilder<'_> {
    /// What a cell is, if it never does more than show words or hurt.
    pub(super) fn ground(area: &Area, mut at: Cell) -> Option<Ground> {
        const LONGEST_CHAIN: usize = 64;
        if let Some(scene) = area.scene(at) {
            return Self::ground_of_scene(area, scene);
        }
        let is_solid = probe::blocks(area, at);
        for _ in 0..LONGEST_CHAIN {
            let tail = match probe::record(area, at) {
                _ if probe::blocks(area, at) != is_solid || area.scene(at).is_some() => {
                    return None;
                }
                None => Tail::KEEP,
                Some(Record::Door(door)) if door.impassable => return None,
                Some(
                    record @ (Record::Print { .. } | Record::Door(_) | Record::Blocked { .. }),
                ) => record.tail(),
                Some(_) => return None,
            };
            let Some(next) = kind_after(tail) else {
                return Some(if is_solid { Ground::Wall } else { Ground::Open { harm: 0 } });
            };
            at = cell(next);
        }
        None
    }

    /// Draws what follows `entry`, when the party walks into its site as a cell of this kind.
    pub(super) fn draw_cell(&mut self, entry: NodeId, kind: Kind) {
        let (area, place) = (self.area_of(entry), self.graph.place_of(entry));
        if let Some(scene) = area.scene(cell(kind)) {
            return self.draw_scene(entry, scene.first, Setting::Cell { is_solid: scene.solid });
        }
        let record = probe::record(area, cell(kind));
        if probe::blocks(area, cell(kind)) {
            let tail = record.filter(|record| matches!(record, Record::Blocked { .. }));
            let tail = tail.map_or(Tail::KEEP, Record::tail);
            let touched = self.draw_tail(entry, tail);
            return self.draw_hook(touched, kind_after(tail).unwrap_or(kind));
        }
        let last = match record {
            None => entry,
            Some(Record::Transition(exit)) => {
                let left = self.draw_tail(entry, exit.tail);
                return self.draw_exit(left, exit);
            }
            Some(Record::Loot(loot)) => self.draw_cache(entry, loot),
            Some(Record::Encounter(encounter)) => self.draw_meeting(entry, encounter, kind),
            Some(&Record::Shop { list, tail, .. }) => {
                let shop = self.then(entry, Effect::Shop { list });
                self.draw_tail(shop, tail)
            }
            Some(record) => self.draw_tail(entry, record.tail()),
        };
        self.move_to(last, place);
    }

    fn draw_tail(&mut self, from: NodeId, tail: Tail) -> NodeId {
        kind_after(tail).map_or(from, |kind| self.draw_turn(from, kind))
    }

    pub(super) fn draw_turn(&mut self, from: NodeId, kind: Kind) -> NodeId {
        let is_idle = Self::ground(self.area_of(from), cell(kind)).is_some();
        let node = self.then(from, if is_idle { Effect::Pass } else { Effect::Turn });
        self.change(node, self.graph.place_of(from), kind);
        node
    }

    pub(super) fn draw_exit(&mut self, from: NodeId, exit: &Transition) {
        let here = self.graph.place_of(from);
        if exit.location == Transition::PREVIOUS {
            self.then(from, Effect::GoBack);
            // With nowhere to go back to, the party stays.
            if self.world.area(0).is_none() {
                self.move_to(from, here);
            }
        } else {
            self.move_to(from, probe::destination(self.world, exit, here).unwrap_or(here));
        }
    }

    fn draw_cache(&mut self, from: NodeId, loot: &Loot) -> NodeId {
        let found = self.draw_loot(from, loot);
        self.draw_tail(found, loot.tail)
    }

    pub(super) fn draw_loot(&mut self, from: NodeId, loot: &Loot) -> NodeId {
        let items = || loot.items.iter().map(|&(item, _)| ItemId(item));
        let goods: u32 = items().map(|item| u32::from(self.world.item(item).price)).sum();
        let value = goods + loot.cash.map_or(0, |cash| u32::from(cash.value));
        let found = self.then(from, Effect::Find { value });
        for item in items() {
            self.gain(found, Fact::Item(item, true));
        }
        found
    }

    fn draw_meeting(&mut self, from: NodeId, encounter: &Encounter, kind: Kind) -> NodeId {
        let fought = self.draw_fight(from, encounter);
        let cleared = self.draw_tail(fought, encounter.tail);
        let left = cell(kind_after(encounter.tail).unwrap_or(kind));
        match probe::record(self.area_of(from), left) {
            Some(Record::Loot(loot)) if !encounter.friendly => self.draw_cache(cleared, loot),
            _ => cleared,
        }
    }

    pub(super) fn draw_fight(&mut self, from: NodeId, encounter: &Encounter) -> NodeId {
        let area = self.area_of(from);
        let (mut hit_points, mut damage, mut kills) = (0, 0, 0);
        for group in encounter.groups.iter().filter(|_| !encounter.friendly) {
            let monster = area.monsters.get(usize::from(group.monster).wrapping_sub(1));
            let Some(monster) = monster else { continue };
            let count = if group.size == 0 { probe::largest_group(monster) } else { group.size };
            hit_points += u64::from(count) * u64::from(monster.experience());
            damage += u64::from(count) * u64::from(probe::monster_worth(monster, 3));
            kills += u32::from(count);
        }
        let threat = (hit_points * damage / 200).isqrt().min(10_000) as u32;
        if kills == 0 { from } else { self.then(from, Effect::Fight { threat, kills }) }
    }

    fn draw_hook(&mut self, from: NodeId, kind: Kind) {
        let (area, place) = (self.area_of(from), self.graph.place_of(from));
        match (probe::hook(area, place), probe::record(area, cell(kind))) {
            (Some(HookKind::Lock(lock)), Some(Record::Door(door))) if door.impassable => {
                self.draw_lock(from, lock, door.tail)
            }
            (Some(HookKind::Recruit(recruit)), _) => {
                let joined = self.draw_recruit(from, recruit.npc);
                self.join_by(from, Requirement::Charm(recruit.min_leader_cha), joined);
                self.change(joined, place, OPEN);
            }
            (Some(&HookKind::Healer { price }), _) => _ = self.then(from, Effect::Heal { price }),
            (Some(&HookKind::Win { item, win_paragraph, .. }), _) => {
                let won = self.beside(from, Effect::Win { paragraph: win_paragraph });
                self.join_if(from, Fact::Item(ItemId(item), true), won);
            }
            _ => {}
        }
    }

    /// A node beside `other`, at which one of the map's people joins the party.
    pub(super) fn draw_recruit(&mut self, other: NodeId, npc: u8) -> NodeId {
        let joined = self.beside(other, Effect::Join { npc });
        let person = &self.area_of(other).npcs[usize::from(npc)];
        self.gain(joined, Fact::Person(person.name.clone(), true));
        for (_, held) in person.items() {
            self.gain(joined, Fact::Item(held.item, true));
        }
        joined
    }

    fn draw_lock(&mut self, from: NodeId, lock: &Lock, tail: Tail) {
        let (place, opened) = (self.graph.place_of(from), self.beside(from, Effect::Unlock));
        if lock.key_item != 0 {
            self.join_if(from, Fact::Item(ItemId(lock.key_item), true), opened);
        }
        if lock.skill != 0 {
            let (skill, difficulty) = (SkillId(lock.skill), i32::from(lock.difficulty));
            self.join_by(from, Requirement::Roll { skill, difficulty, tool: None }, opened);
            if lock.tool_item != 0 {
                let (difficulty, tool) =
                    (difficulty - probe::TOOL_BONUS, Some(ItemId(lock.tool_item)));
                self.join_by(from, Requirement::Roll { skill, difficulty, tool }, opened);
            }
        }
        if let Some(kind) = kind_after(tail) {
            self.change(opened, place, kind);
        }
        if let Some(remote) = lock.remote
            && let Some(kind) =
                kind_after(Tail { class: remote.new_class, action: remote.new_action })
        {
            self.change(opened, Place { x: remote.x, y: remote.y, ..place }, kind);
        }
    }
}
