//! Signatures: checksums of what a cell or a scene does, and to which things. Prose, figures and
//! record numbers are left out, so a signature outlives most edits.
//!
//! Saves hold signatures, so a change here needs a new version of the save.

use super::cell_directory::Role;
use super::directory::shortened;
use super::hook::HookKind;
use super::{Area, World};
use crate::scene::{Act, Cue, OPEN_SCENE, SOLID_SCENE, Test};
use crate::{ItemId, SkillId};
use dryfork_formats::crc32;
use dryfork_formats::map::{Cell, Encounter, Loot, Record, Transition};
use std::collections::BTreeMap;

/// The signature of each record and each scene of a map.
pub(super) fn of_roles(world: &World, area: &Area) -> BTreeMap<Role, u32> {
    let mut signatures = BTreeMap::new();
    for (class, records) in (0..).zip(&area.map.records) {
        for action in (1..=u8::MAX).take(records.len().saturating_sub(1)) {
            let chain = area.chain(Cell { class, action, image: 0 });
            let words: Vec<_> = chain.map(|record| describe_record(world, area, record)).collect();
            signatures.insert([class, action], crc32(words.join("\n").as_bytes()));
        }
    }
    for (number, &[class, action, _]) in (1..=u8::MAX).zip(&area.scenes) {
        let signature = of_scene(world, area, Cue(class, action));
        signatures.extend([OPEN_SCENE, SOLID_SCENE].map(|class| ([class, number], signature)));
    }
    signatures
}

pub(super) fn with_hook(signature: u32, hook: Option<&HookKind>, area: &Area) -> u32 {
    let words = match hook {
        None => return signature,
        Some(HookKind::Lock(_)) => "lock",
        Some(HookKind::Recruit(recruit)) => &area.npcs[usize::from(recruit.npc)].name,
        Some(HookKind::Healer { .. }) => "healer",
        Some(HookKind::Win { .. }) => "win",
    };
    signature ^ crc32(words.as_bytes())
}

/// Covers each step, and which step leads to which.
pub(super) fn of_scene(world: &World, area: &Area, first: Cue) -> u32 {
    let steps = area.steps_from(first);
    let role = |Cue(class, action)| [class, action];
    let mut places = BTreeMap::<Role, u32>::new();
    places.extend(steps.iter().map(|step| role(step.cue)).zip(1..));
    let mut bytes = Vec::new();
    for step in &steps {
        bytes.extend(describe_act(world, area, step.act).bytes());
        for next in step.leads_to() {
            bytes.extend(places.get(&role(next)).map_or(0, |&place| place as u16).to_le_bytes());
        }
    }
    crc32(&bytes)
}

fn describe_record(world: &World, area: &Area, record: &Record) -> String {
    let things = match record {
        Record::Loot(loot) => items_of(world, loot),
        Record::Encounter(encounter) => monsters_of(area, encounter),
        Record::Transition(exit) => destination_of(world, exit),
        Record::Shop { list, .. } => shortened(world.shop_name(*list)),
        Record::Door(door) if door.impassable => "shut".into(),
        _ => String::new(),
    };
    format!("{} {things}", record.class())
}

fn describe_act(world: &World, area: &Area, act: Act) -> String {
    let item = |id: ItemId| shortened(&world.item(id).name);
    let skill = |id: SkillId| shortened(&world.skill(id).name);
    // Every step that a scene can reach was checked as the world was read.
    let flag = |flag: u8| shortened(&world.flags[usize::from(flag) - 1]);
    let person = |npc: u8| &area.npcs[usize::from(npc)].name;
    match act {
        Act::Test(Test::Roll { skill: id, .. } | Test::Level(id, _)) => {
            format!("skill {}", skill(id))
        }
        Act::Test(Test::Item(id)) => format!("item {}", item(id)),
        Act::Test(Test::Flag(number)) => format!("flag {}", flag(number)),
        Act::Test(Test::Person(npc)) => format!("person {}", person(npc)),
        Act::Take(id) => format!("take {}", item(id)),
        Act::Recruit(npc) => format!("recruit {}", person(npc)),
        Act::Flag(number, is_set) => format!("{is_set} {}", flag(number)),
        Act::Give(loot) => format!("give {}", items_of(world, loot)),
        Act::Fight(encounter) => format!("fight {}", monsters_of(area, encounter)),
        Act::Exit(exit) => format!("exit {}", destination_of(world, exit)),
        Act::Shop(list) => format!("shop {}", shortened(world.shop_name(list))),
        Act::Ask(question) => format!("ask {}", question.single_key),
        Act::End { won, .. } => format!("end {won}"),
        Act::TakeSome(id, _) => format!("take {}", item(id)),
        Act::Add(counter, _) | Act::Assign(counter, _) => {
            format!("count {}", shortened(&world.plot.counters[usize::from(counter) - 1].0))
        }
        Act::Choose(_) | Act::Reply(_) => "choose".into(),
        Act::Quest(_) => "quest".into(),
        Act::Say | Act::Line(_) | Act::Slide(_) | Act::MeantDeadEnd => "say".into(),
        Act::Test(_) => "test".into(),
        Act::Pay(_) => "pay".into(),
        Act::Experience(_) => "experience".into(),
        Act::Hazard { .. } => "hazard".into(),
        Act::Alter(_) | Act::Change { .. } => "change".into(),
        Act::Enter => "enter".into(),
        Act::Heal => "heal".into(),
        Act::Wait(_) => "wait".into(),
        Act::Train(_) => "train".into(),
    }
}

fn items_of(world: &World, loot: &Loot) -> String {
    loot.items.iter().map(|&(id, _)| shortened(&world.item(ItemId(id)).name)).collect()
}

fn monsters_of(area: &Area, encounter: &Encounter) -> String {
    let numbers = encounter.groups.iter().map(|group| usize::from(group.monster));
    let monsters = numbers.filter_map(|number| area.monsters.get(number.checked_sub(1)?));
    monsters.map(|monster| shortened(&monster.name)).collect()
}

fn destination_of(world: &World, exit: &Transition) -> String {
    if exit.location == Transition::PREVIOUS {
        return String::new();
    }
    let area = world.area(world.tables.resolve_location(exit.location));
    area.map(|area| shortened(&area.name)).unwrap_or_default()
}
