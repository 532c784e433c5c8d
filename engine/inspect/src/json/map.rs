//! One map, whole.

use std::collections::BTreeMap;

use dryfork_core::notes::Mark;
use dryfork_core::scene::{OPEN_SCENE, SOLID_SCENE};
use dryfork_formats::map::{Cell, Monster, Record, Tail, Transition};
use serde_json::{Value, json};

use super::FORMAT;
use super::record::{fields, tail};
use crate::lexicon::short;
use crate::words::Describer;
use crate::{MapEntry, Survey};

/// By class and action.
type Records = BTreeMap<(u8, u8), Value>;

impl Survey {
    pub(crate) fn map_json(&self, entry: &MapEntry) -> Value {
        let (map, describer) = (&entry.block.map, Describer { survey: self, map: entry });
        let grid = |field: fn(&Cell) -> u8| -> Value {
            let rows = map.cells.chunks(map.info.size.into());
            rows.map(|row| row.iter().map(field).collect::<Value>()).collect()
        };
        let mut records = self.records(describer);
        self.add_scenes(describer, &mut records);
        add_warnings(entry, &mut records);
        let records = records.into_iter().map(|((class, action), mut record)| {
            (record["class"], record["action"]) = (class.into(), action.into());
            record
        });
        let info = &map.info;
        json!({
            "format": FORMAT,
            "location": entry.location,
            "name": self.map_name(entry),
            "size": info.size,
            "settings": {
                "tileset": info.tileset,
                "border_image": info.border_image,
                "seconds_per_step": info.seconds_per_step(self.dialect),
                "time_per_step": info.time_per_step,
                "heal_rate": info.heal_rate,
                "encounter_frequency": info.encounter_frequency,
                "random_monster_types": info.random_monster_types,
                "max_random_encounters": info.max_random_encounters,
                "combat_strings": info.combat_strings[..],
            },
            "classes": grid(|cell| cell.class),
            "actions": grid(|cell| cell.action),
            "images": grid(|cell| cell.image),
            "records": records.collect::<Value>(),
            "hooks": self.hooks_json(describer),
            "labels": self.labels(entry),
            "monsters": map.monsters.iter().map(|monster| self.monster(monster)).collect::<Value>(),
            "people": map.npcs.iter().map(|person| self.character(person)).collect::<Value>(),
            "strings": entry.readable,
        })
    }

    fn records(&self, describer: Describer) -> Records {
        let mut records = Records::new();
        for (class, table) in (0..).zip(&describer.map.block.map.records) {
            for (action, record) in (0..=u8::MAX).zip(table) {
                let Some(record) = record else { continue };
                let mut value = fields(record, self.dialect);
                value["words"] = describer.record(record).into();
                let tails = record.tails().into_iter().filter(|tail| tail.class < 16);
                value["leads_to"] = tails.map(tail).collect();
                if let Record::Transition(exit) = record {
                    let is_back = exit.location == Transition::PREVIOUS;
                    value["destination"] = (!is_back).then(|| self.resolve(exit.location)).into();
                }
                records.insert((class, action), value);
            }
        }
        records
    }

    fn add_scenes(&self, describer: Describer, records: &mut Records) {
        let Some(world) = &self.world else { return };
        let Some(area) = describer.map.location.and_then(|location| world.area(location)) else {
            return;
        };
        for class in [OPEN_SCENE, SOLID_SCENE] {
            let is_used = |action| {
                area.map.cells.iter().any(|cell| (cell.class, cell.action) == (class, action))
            };
            for action in 0..=u8::MAX {
                let scene = area.scene(Cell { class, action, image: 0 });
                if let Some(scene) = scene.filter(|_| is_used(action)) {
                    let words = describer.scene(world, &area.steps_from(scene.first));
                    records.insert((class, action), json!({ "kind": "scene", "words": words }));
                }
            }
        }
    }

    fn hooks_json(&self, describer: Describer) -> Value {
        let own = self.hooks.iter().filter(|hook| Some(hook.location) == describer.map.location);
        own.map(|hook| {
            let mut value = json!(hook);
            value["words"] = describer.hook(hook.kind).into();
            value
        })
        .collect()
    }

    fn labels(&self, entry: &MapEntry) -> Value {
        let place = self.notes.locations.iter().find(|own| Some(own.location) == entry.location);
        let labels = place.into_iter().flat_map(|place| &place.labels);
        labels.map(|Mark(x, y, text)| json!({ "x": x, "y": y, "text": short(text, 80) })).collect()
    }

    fn monster(&self, monster: &Monster) -> Value {
        json!({
            "name": self.monster_name(monster),
            "stored_name": monster.name,
            "sturdiness": monster.sturdiness,
            "combat_rating": monster.combat_rating,
            "damage_dice": monster.random_damage,
            "fixed_damage": monster.fixed_damage,
            "max_group": monster.max_group,
            "armour_class": monster.armour_class,
            "weapon_type": monster.weapon_type,
            "type": monster.kind,
            "portrait": monster.portrait,
        })
    }
}

fn add_warnings(entry: &MapEntry, records: &mut Records) {
    for warning in &entry.block.warnings {
        let Some(Tail { class, action }) = warning.record else { continue };
        let unread = || json!({ "kind": "malformed", "words": [] });
        let record = records.entry((class, action)).or_insert_with(unread);
        record["warning"] = warning.error.problem().to_string().into();
        record["bytes"] = warning.bytes.clone().into();
    }
}
