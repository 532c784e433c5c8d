//! A fixture's maps, in the shape of its manifest.

use crate::fixtures::character;
use dryfork_formats::FileSet;
use dryfork_formats::map::{Cell, Map, MapBlock, MapInfo, Monster, Record};
use dryfork_formats::tables::{LOCATIONS, Tables};
use serde_json::{Value, json};

pub(crate) fn all(files: &FileSet, tables: &Tables) -> Value {
    let maps = (0..LOCATIONS as u8).filter_map(|location| {
        let MapBlock { map, address, directory, body_len, encrypted_len, .. } =
            tables.read_map(files, location).unwrap()?;
        Some(json!({
            "location": location,
            "game": address.disk as u8 + 1,
            "index": tables.location_codes[usize::from(location)] & 0x3F,
            "offset": address.offset,
            "size": address.size,
            "tileMapOffset": address.tile_map_offset,
            "bodySize": body_len,
            "encryptedPrefixLength": encrypted_len,
            "centralDirectory": {
                "actionClassOffsets": directory.records,
                "mobDataOffset": directory.monster_data,
                "mobNamesOffset": directory.monster_names,
                "npcOffset": directory.npcs,
                "specialsOffset": directory.specials,
                "stringsOffset": directory.strings,
            },
            "info": info(&map.info),
            "cells": {
                "actionClass": grid(&map, |cell| cell.class),
                "action": grid(&map, |cell| cell.action),
                "image": grid(&map, |cell| cell.image),
            },
            "actions": actions(&map),
            "mobs": map.monsters.iter().map(monster).collect::<Value>(),
            "npcs": map.npcs.iter().map(character).collect::<Value>(),
            "strings": map.strings.strings,
        }))
    });
    maps.collect()
}

fn grid(map: &Map, field: fn(&Cell) -> u8) -> Vec<Vec<u8>> {
    map.cells.chunks(map.info.size.into()).map(|row| row.iter().map(field).collect()).collect()
}

fn info(info: &MapInfo) -> Value {
    json!({
        "mapSize": info.size,
        "borderImage": info.border_image,
        "combatStringIds": info.combat_strings[..],
        "encounterFrequency": info.encounter_frequency,
        "healRate": info.heal_rate,
        "maxRandomEncounters": info.max_random_encounters,
        "randomMonsterTypes": info.random_monster_types,
        "tileset": info.tileset,
        "timePerStep": info.time_per_step,
        "unknown00": info.unknown[0], "unknown01": info.unknown[1],
        "unknown03": info.unknown[2], "unknown04": info.unknown[3],
    })
}

fn monster(monster: &Monster) -> Value {
    json!({
        "name": monster.name, "type": monster.kind, "portrait": monster.portrait,
        "sturdiness": monster.sturdiness, "armorClass": monster.armour_class,
        "combatRating": monster.combat_rating, "weaponType": monster.weapon_type,
        "fixedDamage": monster.fixed_damage, "randomDamage": monster.random_damage,
        "maxGroup": monster.max_group,
    })
}

fn actions(map: &Map) -> Value {
    let tables = map.records.iter().enumerate().filter(|(_, table)| !table.is_empty());
    let tables = tables.map(|(class, table)| {
        let records = table.iter().map(|entry| entry.as_ref().map(record));
        (class.to_string(), records.collect::<Value>())
    });
    tables.collect()
}

fn record(record: &Record) -> Value {
    let mut fields = match record {
        Record::Print { messages, .. } => json!({ "messages": messages }),
        Record::Blocked { message, .. } => json!({ "message": message }),
        Record::Shop { list, message, .. } => json!({ "shop": list, "message": message }),
        Record::Door(door) => {
            json!({ "impassable": door.impassable, "message": door.message, "tile": door.image })
        }
        Record::Transition(exit) => json!({
            "confirm": exit.confirm, "relative": exit.relative, "message": exit.message,
            "location": exit.location, "x": exit.x, "y": exit.y,
        }),
        Record::Loot(loot) => {
            let items =
                loot.items.iter().map(|(id, status)| json!([id, status.fixed, status.value]));
            let cash = loot.cash.map(|cash| (cash.fixed, cash.value));
            json!({ "items": items.collect::<Value>(), "cash": cash })
        }
        Record::Encounter(fight) => json!({
            "groups": fight.groups.map(|group| (group.monster, group.random, group.size)),
            "friendly": u8::from(fight.friendly),
            "immobile": u8::from(fight.immobile),
            "properName": u8::from(fight.proper_name),
            "hitDistance": fight.hit_distance, "visibleDistance": fight.visible_distance,
            "message": fight.message, "npc": fight.npc,
        }),
        other => panic!("no fixture has a record like {other:?}"),
    };
    fields["newClass"] = record.tail().class.into();
    fields["newAction"] = record.tail().action.into();
    fields
}
