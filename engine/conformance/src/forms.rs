//! What the formats hold, as the JSON of `spec/conformance.md` and `spec/published-json.md`.

use dryfork_formats::FileSet;
use dryfork_formats::character::Character;
use dryfork_formats::map::{Cell, FIRST_TILE, Map, Monster, Record, class};
use dryfork_formats::savegame::{Position, Savegame};
use dryfork_formats::shop::ShopList;
use dryfork_formats::skills::Skill;
use serde_json::{Value, json};

/// The classes whose records the published JSON has.
pub(crate) const CLASSES: [u8; 7] = [
    class::PRINT,
    class::ENCOUNTER,
    class::DOOR,
    class::LOOT,
    class::SHOP,
    class::TRANSITION,
    class::BLOCKED,
];

/// Two objects as one.
pub(crate) fn joined(mut object: Value, more: Value) -> Value {
    if let (Value::Object(object), Value::Object(more)) = (&mut object, more) {
        object.extend(more);
    }
    object
}

/// A list without the empty entries at its end.
pub(crate) fn trimmed<T: Default + PartialEq>(list: &[T]) -> &[T] {
    &list[..list.iter().rposition(|entry| *entry != T::default()).map_or(0, |last| last + 1)]
}

pub(crate) fn files(files: &FileSet) -> Value {
    files.iter().map(|(name, bytes)| (name, hex::encode(bytes))).collect()
}

pub(crate) fn person(person: &Character) -> Value {
    let [str, iq, lck, spd, agl, _, cha] = person.attributes;
    json!({
        "name": person.name,
        "gender": person.gender,
        "nationality": person.nationality,
        "attrs": { "STR": str, "IQ": iq, "LCK": lck, "SPD": spd, "AGL": agl, "CHA": cha },
        "money": person.money,
        "skills": trimmed(&person.skills),
        "items": trimmed(&person.items),
        "weapon_slot": person.weapon_slot,
        "armour_slot": person.armour_slot,
        "xp": person.experience,
        "level": person.level,
    })
}

/// A person, with the fields that a compiler works out.
pub(crate) fn character(record: &Character) -> Value {
    let more = json!({
        "max_hp": record.max_constitution,
        "hp": record.constitution,
        "ac": record.armour_class,
        "skill_points": record.skill_points,
        "npc": record.npc,
        "rank": record.rank,
    });
    joined(person(record), more)
}

pub(crate) fn savegame(savegame: &Savegame) -> Value {
    let place = |Position { x, y, location }| json!({ "location": location, "x": x, "y": y });
    let group = savegame.groups[0];
    let record = |&number: &u8| savegame.characters.get(usize::from(number).checked_sub(1)?);
    json!({
        "place": place(group.position),
        "previous": place(group.previous),
        "hour": savegame.hour,
        "minute": savegame.minute,
        "serial": savegame.serial,
        "party": group.order.iter().filter_map(record).map(character).collect::<Value>(),
    })
}

pub(crate) fn shop_list(list: &ShopList) -> Value {
    let rows = (1..).zip(&list.items).map(|(id, item)| {
        json!({
            "id": id,
            "price": item.price,
            "stock": item.stock,
            "type": item.kind,
            "flags": item.flags,
            "capacity": item.capacity,
            "skill": item.skill,
            "damage": item.damage,
            "ammo": item.ammo,
        })
    });
    rows.collect()
}

pub(crate) fn skills(skills: &[Skill]) -> Value {
    let rows = (1..).zip(skills).map(|(id, skill)| {
        json!({
            "id": id,
            "iq_req": skill.minimum_iq,
            "cost": skill.cost,
            "attr_offset": skill.attribute,
        })
    });
    rows.collect()
}

pub(crate) fn map(map: &Map) -> Value {
    let grid = |value: fn(&Cell) -> i16| -> Value {
        let rows = map.cells.chunks(map.info.size.into());
        rows.map(|row| row.iter().map(value).collect::<Value>()).collect()
    };
    let records = CLASSES.into_iter().map(|class| {
        let table = map.records[usize::from(class)].iter().skip(1);
        let table = table.map(|entry| entry.as_ref().map_or(Value::Null, record));
        (class.to_string(), table.collect::<Value>())
    });
    json!({
        "info": {
            "encounter_frequency": map.info.encounter_frequency,
            "tileset": map.info.tileset,
            "random_monster_types": map.info.random_monster_types,
            "max_random_encounters": map.info.max_random_encounters,
            "border_image": map.info.border_image,
            "time_per_step": map.info.time_per_step,
            "heal_rate": map.info.heal_rate,
        },
        "strings": trimmed(&map.strings.strings),
        "mobs": map.monsters.iter().map(monster).collect::<Value>(),
        "npcs": map.npcs.iter().map(person).collect::<Value>(),
        "records": records.collect::<Value>(),
        "tiles": grid(|cell| i16::from(cell.image) - i16::from(FIRST_TILE)),
        "action_class": grid(|cell| cell.class.into()),
        "action_value": grid(|cell| cell.action.into()),
    })
}

fn monster(monster: &Monster) -> Value {
    let part = |index| monster.name.split('\n').nth(index).unwrap_or_default();
    json!({
        "name": part(0),
        "plural_suffix": part(2),
        "sturdiness": monster.sturdiness,
        "combat_rating": monster.combat_rating,
        "random_damage": monster.random_damage,
        "max_group": monster.max_group,
        "armor_class": monster.armour_class,
        "fixed_damage": monster.fixed_damage,
        "weapon_type": monster.weapon_type,
        "type": monster.kind,
        "portrait": monster.portrait,
    })
}

fn record(record: &Record) -> Value {
    let fields = match record {
        Record::Print { messages, .. } => json!({ "messages": messages }),
        Record::Encounter(encounter) => json!({
            "visible_distance": encounter.visible_distance,
            "hit_distance": encounter.hit_distance,
            "message": encounter.message,
            "groups": encounter.groups.map(|group| (group.monster, group.random, group.size)),
            "proper_name": encounter.proper_name,
            "friendly": encounter.friendly,
            "immobile": encounter.immobile,
        }),
        Record::Door(door) => {
            json!({ "message": door.message, "impassable": door.impassable, "tile": door.image })
        }
        Record::Loot(loot) => {
            let items =
                loot.items.iter().map(|(id, amount)| json!([id, amount.fixed, amount.value]));
            let cash = loot.cash.map(|cash| (cash.fixed, cash.value));
            json!({ "items": items.collect::<Value>(), "cash": cash })
        }
        Record::Shop { list, message, .. } => json!({ "shop": list, "message": message }),
        Record::Transition(exit) => {
            let [x, y] = [exit.x, exit.y].map(|byte| {
                if exit.relative { byte.cast_signed().into() } else { i16::from(byte) }
            });
            json!({
                "relative": exit.relative,
                "confirm": exit.confirm,
                "message": exit.message,
                "x": x,
                "y": y,
                "location": exit.location,
            })
        }
        Record::Blocked { message, .. } => json!({ "message": message }),
        _ => return Value::Null,
    };
    let tail = record.tail();
    joined(fields, json!({ "new_class": tail.class, "new_action": tail.action }))
}
