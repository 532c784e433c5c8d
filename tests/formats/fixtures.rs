//! Rebuilds each fixture's manifest from its files alone, so that no field can go unchecked.

use crate::{hex, maps, pictures, published, published_json, sha256};
use dryfork_formats::block::Disk;
use dryfork_formats::character::Character;
use dryfork_formats::tables::{self, Tables};
use dryfork_formats::{FileSet, strings};
use serde_json::{Map, Value, json};

/// These say how the manifest was made, and are in none of the files.
const ABOUT_THE_MANIFEST: [&str; 3] = ["formatVersion", "generator", "seed"];

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn every_field_of_the_first_fixture() {
    check("fixtures/seed-19880101");
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn every_field_of_the_second_fixture() {
    check("fixtures/seed-20261022");
}

fn check(folder: &str) {
    let mut files = FileSet::default();
    for entry in std::fs::read_dir(published(folder)).unwrap().map(Result::unwrap) {
        if entry.file_name() != "manifest.json" {
            files.insert(entry.file_name().to_str().unwrap(), std::fs::read(entry.path()).unwrap());
        }
    }
    let mut expected = published_json(&format!("{folder}/manifest.json"));
    expected.as_object_mut().unwrap().retain(|key, _| !ABOUT_THE_MANIFEST.contains(&key.as_str()));
    assert_same(&manifest(&files), &expected, "manifest");
}

/// Like `assert_eq`, but names the one field that differs in place of printing 400 KB.
fn assert_same(found: &Value, expected: &Value, path: &str) {
    match (found, expected) {
        (Value::Object(ours), Value::Object(theirs)) => {
            let extra = ours.keys().filter(|&key| !theirs.contains_key(key));
            for key in theirs.keys().chain(extra) {
                assert_eq!(ours.contains_key(key), theirs.contains_key(key), "{path}.{key} exists");
                assert_same(&found[key], &expected[key], &format!("{path}.{key}"));
            }
        }
        (Value::Array(ours), Value::Array(theirs)) => {
            assert_eq!(ours.len(), theirs.len(), "the length of {path}");
            for (index, (ours, theirs)) in ours.iter().zip(theirs).enumerate() {
                assert_same(ours, theirs, &format!("{path}[{index}]"));
            }
        }
        _ => assert_eq!(found, expected, "{path}"),
    }
}

fn manifest(files: &FileSet) -> Value {
    let tables = Tables::read(files.reader(tables::FILE).unwrap()).unwrap();
    let file = |(name, bytes): (&str, &[u8])| {
        (name.to_owned(), json!({ "sha256": sha256(bytes), "size": bytes.len() }))
    };
    let texts = strings::read_file(files.reader("LABSTR.BIN").unwrap()).unwrap();
    json!({
        "files": files.iter().map(file).collect::<Map<_, _>>(),
        "tables": table_fields(&tables),
        "stringTables": texts.iter().map(|table| &table.strings).collect::<Vec<_>>(),
        "savegame": savegame(files, &tables),
        "shopLists": shop_lists(files, &tables),
        "maps": maps::all(files, &tables),
        "tilesets": pictures::tilesets(files),
        "portraits": pictures::portraits(files, &tables),
        "sprites": pictures::sprites(files),
        "cursors": pictures::cursors(files),
        "font": pictures::glyphs(files),
        "title": pictures::title_screen(files),
        "ending": pictures::ending_frames(files),
    })
}

fn table_fields(tables: &Tables) -> Value {
    json!({
        "locationMapping": tables.location_codes[..],
        "mapCounts": tables.map_counts,
        "mapOffsets": tables.map_offsets[..],
        "mapSizes": tables.map_sizes[..],
        "mobSpriteMap": tables.monster_sprites,
        "portraitIndices1": tables.portrait_indices[0][..],
        "portraitIndices2": tables.portrait_indices[1][..],
        "portraitOffsets1": tables.portrait_offsets_1[..],
        "portraitOffsets2": tables.portrait_offsets_2[..],
        "savegameOffsets": tables.savegame_offsets,
        "savegameSize": tables.savegame_size,
        "sharedLocations": tables.shared_locations[..],
        "shopListCounts": tables.shop_list_counts,
        "shopListRelOffsets": tables.shop_list_offsets,
        "tileMapOffsets": tables.tile_map_offsets[..],
        "tilesetOffsets": tables.tileset_offsets,
        "tilesetSizes": tables.tileset_sizes,
    })
}

fn savegame(files: &FileSet, tables: &Tables) -> Value {
    let save = tables.read_savegame(files, Disk::One).unwrap();
    let groups = save.groups.map(|group| {
        let (now, before) = (group.position, group.previous);
        json!({
            "order": group.order, "map": now.location, "x": now.x, "y": now.y,
            "prevMap": before.location, "prevX": before.x, "prevY": before.y,
        })
    });
    json!({
        "offset": tables.savegame_offsets[0],
        "characters": save.characters.each_ref().map(character),
        "groups": groups,
        "combatScrollSpeed": save.combat_scroll_speed,
        "currentMap": save.location,
        "currentMembers": save.current_members,
        "currentParty": save.current_group,
        "extraGroups": save.extra_groups,
        "totalMembers": save.total_members,
        "hour": save.hour, "minute": save.minute,
        "serial": save.serial,
        "tailAllZero": save.unknown.tail().iter().all(|&byte| byte == 0),
        "viewportX": save.viewport[0], "viewportY": save.viewport[1],
    })
}

pub(crate) fn character(who: &Character) -> Value {
    let [strength, intelligence, luck, speed, agility, dexterity, charisma] = who.attributes;
    let [item, skill, attribute, trade] = who.refusals;
    let filled = |slots: &[[u8; 2]]| -> Vec<_> {
        slots.iter().copied().filter(|&[id, _]| id != 0).collect()
    };
    json!({
        "name": who.name, "rank": who.rank, "gender": who.gender, "nationality": who.nationality,
        "strength": strength, "intelligence": intelligence, "luck": luck, "speed": speed,
        "agility": agility, "dexterity": dexterity, "charisma": charisma,
        "maxCon": who.max_constitution, "curCon": who.constitution,
        "lastCon": who.last_constitution, "afflictions": who.afflictions,
        "armorClass": who.armour_class, "armorSlot": who.armour_slot, "weaponSlot": who.weapon_slot,
        "level": who.level, "experience": who.experience, "skillPoints": who.skill_points,
        "money": who.money, "skills": filled(&who.skills), "items": filled(&who.items),
        "npc": who.npc, "joinString": who.join_string, "willingness": who.willingness,
        "itemRefuse": item, "skillRefuse": skill, "attribRefuse": attribute, "tradeRefuse": trade,
        "gameWon": who.game_won, "specialPromotion": who.special_promotion,
    })
}

fn shop_lists(files: &FileSet, tables: &Tables) -> Value {
    let after_savegame = tables.savegame_offsets[0] + u32::from(tables.savegame_size);
    let lists = tables.read_shop_lists(files).unwrap().into_iter().zip(tables.shop_list_offsets);
    let lists = lists.map(|(list, offset)| {
        let items = list.items.map(|item| {
            json!({
                "price": item.price, "stock": item.stock, "type": item.kind, "lowFlags": item.flags,
                "capacity": item.capacity, "skill": item.skill, "damage": item.damage,
                "ammo": item.ammo,
            })
        });
        let offset = after_savegame + u32::from(offset);
        json!({ "header": hex(&list.header), "items": items[..], "offset": offset })
    });
    lists.collect()
}
