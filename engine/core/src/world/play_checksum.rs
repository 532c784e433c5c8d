//! A checksum of all that decides how a scenario plays. Prose, names and art are left out.
//!
//! Saves hold it, so what goes into it for a scenario of today must never change.

use super::hook::{Hook, HookKind};
use super::{Area, World};
use crate::Member;
use crate::scene::{Act, Test};
use dryfork_formats::map::{Record, Service};
use serde::Serialize;

impl World {
    /// Two worlds that have the same one play every key alike, whatever their words and pictures.
    pub fn play_checksum(&self) -> u32 {
        *self.play_checksum.get_or_init(|| {
            let mut figures = Figures(Vec::new());
            figures.add_world(self);
            dryfork_formats::crc32(&figures.0)
        })
    }
}

struct Figures(Vec<u8>);

impl Figures {
    fn add(&mut self, value: impl Serialize) {
        let bytes = std::mem::take(&mut self.0);
        self.0 = postcard::to_extend(&value, bytes).expect("a vector always has room");
    }

    fn add_world(&mut self, world: &World) {
        let start = &world.start;
        self.add((start.place, start.previous, start.clock, world.notes.opening_paragraph));
        self.add_people(start.party.members());
        for item in &world.items {
            self.add((item.kind, item.price, item.capacity, item.skill, item.power, item.ammo));
        }
        for skill in &world.skills {
            let attribute = skill.attribute.map(|attribute| attribute as u8);
            self.add((skill.name.is_empty(), skill.minimum_iq, skill.cost, attribute));
        }
        self.add((&world.shops, world.is_richer, world.flags.len() as u32));
        self.add(world.deadline.map(|end| (end.time, end.paragraph, end.unless)));
        for counter in &world.plot.counters {
            self.add(counter.1);
        }
        for stage in &world.plot.stages {
            self.add((stage.0, stage.2));
        }
        for shop in &world.plot.shops {
            self.add(shop);
        }
        for triggers in &world.plot.triggers {
            self.add(triggers);
        }
        if world.is_tactical() {
            self.add(world.tactical_figures());
        }
        for area in world.areas() {
            self.add_area(area);
        }
    }

    fn add_people(&mut self, people: &[Member]) {
        self.add(people.len() as u32);
        for one in people {
            self.add((one.gender, one.nationality, one.npc, one.attributes, one.level, one.xp));
            self.add((one.max_hp, one.hp, one.condition as u8, one.money, one.skill_points));
            self.add((&one.skills, one.pockets, one.weapon, one.armour));
        }
    }

    fn add_area(&mut self, area: &Area) {
        self.add((area.location, area.size(), area.map.info.time_per_step, area.wandering));
        // A picture is art, unless a scene asks what the party stands on.
        let tests_images =
            area.side_steps.iter().any(|step| matches!(step.act, Act::Test(Test::On(_))));
        for cell in &area.map.cells {
            self.0.extend([cell.class, cell.action, if tests_images { cell.image } else { 0 }]);
        }
        self.add_people(&area.npcs);
        for one in &area.monsters {
            self.add((one.sturdiness, one.rating, one.armour_class, one.damage_dice));
            self.add((one.fixed_damage, one.ranged, one.max_group));
        }
        for records in &area.map.records {
            self.add(records.len() as u32);
            for record in records.iter().flatten() {
                self.add_record(area, record);
            }
        }
        for hook in &area.hooks {
            self.add_hook(area, hook);
        }
        for &[class, action, _] in &area.scenes {
            self.add((class, action));
        }
        self.add(&area.side_step_entries);
    }

    fn add_record(&mut self, area: &Area, record: &Record) {
        let tail = record.tail();
        self.add((tail.class, tail.action));
        for message in record.messages() {
            self.add(area.paragraph_in(message));
        }
        match record {
            Record::Door(door) => self.add(door.impassable),
            Record::Shop { list, .. } => self.add(list),
            Record::Radiation(hazard) => self.add((hazard.dice, hazard.ignores_armour())),
            Record::Transition(exit) => {
                self.add((exit.relative, exit.confirm, exit.location, exit.x, exit.y));
            }
            Record::Encounter(fight) => {
                let groups = fight.groups.map(|group| (group.monster, group.random, group.size));
                self.add((groups, fight.friendly));
            }
            Record::Loot(loot) => {
                for (item, amount) in &loot.items {
                    self.add((item, amount.fixed, amount.value));
                }
                self.add(loot.cash.map(|cash| (cash.fixed, cash.value)));
            }
            Record::Check(check) => {
                for test in &check.conditions {
                    self.add((test.kind, test.difficulty, test.value));
                }
                self.add((check.fail.class, check.fail.action));
            }
            Record::Question(question) => {
                for answer in &question.answers {
                    let password = (!question.single_key).then(|| area.string(answer.string));
                    self.add((answer.tail.class, answer.tail.action, password));
                }
                self.add([question.cancel, question.otherwise].map(|to| (to.class, to.action)));
            }
            Record::Alter(alter) => {
                for one in &alter.changes {
                    self.add((one.relative, one.x, one.y, one.tail.class, one.tail.action));
                }
            }
            Record::Building(building) => {
                if let Service::Library { skills, .. } = &building.service {
                    self.add(skills);
                }
            }
            _ => {}
        }
    }

    fn add_hook(&mut self, area: &Area, hook: &Hook) {
        self.add((hook.x, hook.y));
        match hook.kind {
            HookKind::Lock(lock) => {
                self.add((0u8, lock.skill, lock.difficulty, lock.key_item, lock.tool_item));
                let said = [lock.success_message, lock.fail_message];
                self.add((lock.remote, said.map(|message| area.paragraph_in(message))));
            }
            HookKind::Recruit(recruit) => {
                let said = area.paragraph_in(recruit.refuse_message);
                self.add((1u8, recruit.npc, recruit.min_leader_cha, said));
            }
            HookKind::Healer { price } => self.add((2u8, price)),
            HookKind::Win { item, win_paragraph, not_yet_paragraph } => {
                self.add((3u8, item, win_paragraph, not_yet_paragraph));
            }
        }
    }
}
