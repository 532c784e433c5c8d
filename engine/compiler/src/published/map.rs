//! A map file of the published JSON.

use dryfork_formats::map::{
    self as formats, Amount, Cell, FIRST_TILE, MapInfo, MonsterGroup, Record, SIZES, Tail, class,
};
use dryfork_formats::strings::StringTable;
use serde::Deserialize;

use super::person::Person;
use crate::parsed::ParsedScenario;

/// An action byte counts through a class's records from 1.
const MAX_RECORDS: usize = 255;

/// A recruit is named by one byte.
const MAX_PEOPLE: usize = 256;

#[derive(Deserialize)]
pub(super) struct Map {
    info: Info,
    strings: Vec<String>,
    mobs: Vec<Monster>,
    npcs: Vec<Person>,
    records: Records,
    tiles: Vec<Vec<i16>>,
    action_class: Vec<Vec<u8>>,
    action_value: Vec<Vec<u8>>,
}

#[derive(Deserialize)]
struct Info {
    encounter_frequency: u8,
    tileset: u8,
    random_monster_types: u8,
    max_random_encounters: u8,
    border_image: u8,
    time_per_step: u16,
    heal_rate: u8,
}

#[derive(Deserialize)]
struct Monster {
    name: String,
    plural_suffix: String,
    sturdiness: u16,
    combat_rating: u8,
    random_damage: u8,
    max_group: u8,
    armor_class: u8,
    fixed_damage: u8,
    weapon_type: u8,
    r#type: u8,
    portrait: u8,
}

/// The published files write a flag as a boolean in some places and as a number in others.
#[derive(Deserialize, Clone, Copy)]
#[serde(untagged, expecting = "expected true, false, 0 or 1")]
enum Flag {
    Word(bool),
    Number(u8),
}

impl Flag {
    fn is_set(self) -> bool {
        !matches!(self, Self::Word(false) | Self::Number(0))
    }
}

/// By class. The reserved classes have no effect in play, so any records of theirs are passed over.
#[derive(Deserialize, Default)]
#[serde(default)]
struct Records {
    #[serde(rename = "1")]
    prints: Vec<Print>,
    #[serde(rename = "3")]
    encounters: Vec<Encounter>,
    #[serde(rename = "4")]
    doors: Vec<Door>,
    #[serde(rename = "5")]
    finds: Vec<Loot>,
    #[serde(rename = "6")]
    shops: Vec<Shop>,
    #[serde(rename = "10")]
    exits: Vec<Transition>,
    #[serde(rename = "11")]
    walls: Vec<Blocked>,
}

#[derive(Deserialize)]
struct Print {
    messages: Vec<u8>,
    new_class: u8,
    new_action: u8,
}

#[derive(Deserialize)]
struct Encounter {
    visible_distance: u8,
    hit_distance: u8,
    message: u8,
    groups: [(u8, Flag, u8); 3],
    proper_name: Flag,
    friendly: Flag,
    immobile: Flag,
    new_class: u8,
    new_action: u8,
}

#[derive(Deserialize)]
struct Door {
    message: u8,
    impassable: Flag,
    tile: u8,
    new_class: u8,
    new_action: u8,
}

#[derive(Deserialize)]
struct Loot {
    items: Vec<(u8, Flag, u8)>,
    cash: Option<(Flag, u16)>,
    new_class: u8,
    new_action: u8,
}

#[derive(Deserialize)]
struct Shop {
    shop: u8,
    message: u8,
    new_class: u8,
    new_action: u8,
}

#[derive(Deserialize)]
struct Transition {
    relative: Flag,
    confirm: Flag,
    message: u8,
    x: Coordinate,
    y: Coordinate,
    location: u8,
    new_class: u8,
    new_action: u8,
}

/// One byte, which is signed if the transition is relative.
#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a number from -128 to 255")]
enum Coordinate {
    Unsigned(u8),
    Signed(i8),
}

impl Coordinate {
    fn byte(self) -> u8 {
        match self {
            Self::Unsigned(byte) => byte,
            Self::Signed(distance) => distance.cast_unsigned(),
        }
    }
}

#[derive(Deserialize)]
struct Blocked {
    message: u8,
    new_class: u8,
    new_action: u8,
}

impl Map {
    pub(super) fn convert(self, parsed: &ParsedScenario) -> Result<formats::Map, String> {
        if self.npcs.len() > MAX_PEOPLE {
            return Err(format!("a map holds at most {MAX_PEOPLE} people"));
        }
        let (size, cells) = self.cells()?;
        let Info {
            encounter_frequency,
            tileset,
            random_monster_types,
            max_random_encounters,
            border_image,
            time_per_step,
            heal_rate,
        } = self.info;
        Ok(formats::Map {
            info: MapInfo {
                encounter_frequency,
                tileset,
                random_monster_types,
                max_random_encounters,
                border_image,
                time_per_step,
                heal_rate,
                ..MapInfo::new(size)
            },
            cells,
            records: self.records.convert()?,
            npcs: self
                .npcs
                .into_iter()
                .map(|person| person.convert(parsed, true))
                .collect::<Result<_, _>>()?,
            monsters: self.mobs.into_iter().map(Monster::convert).collect(),
            strings: StringTable::new(self.strings),
        })
    }

    fn cells(&self) -> Result<(u8, Vec<Cell>), String> {
        let size = SIZES.into_iter().find(|&size| usize::from(size) == self.tiles.len());
        let size = size.ok_or_else(|| {
            format!("tiles has {} rows, and a map has 32 or 64", self.tiles.len())
        })?;
        let tiles = square("tiles", &self.tiles, size)?;
        let classes = square("action_class", &self.action_class, size)?;
        let actions = square("action_value", &self.action_value, size)?;
        let cells = tiles.zip(classes).zip(actions).enumerate().map(|(index, ((tile, class), action))| {
            let image = u8::try_from(tile.saturating_add(FIRST_TILE.into())).ok().filter(|_| class < 16);
            let (x, y) = (index % usize::from(size), index / usize::from(size));
            let unfit = || format!("cell ({x}, {y}) has tile {tile} and class {class}. Tiles go up to 245, and classes to 15");
            Ok(Cell { class, action, image: image.ok_or_else(unfit)? })
        });
        Ok((size, cells.collect::<Result<_, String>>()?))
    }
}

fn square<T: Copy>(
    name: &str,
    rows: &[Vec<T>],
    size: u8,
) -> Result<impl Iterator<Item = T>, String> {
    if rows.len() != usize::from(size) {
        return Err(format!("{name} has {} rows, and should have {size}", rows.len()));
    }
    if let Some(y) = rows.iter().position(|row| row.len() != usize::from(size)) {
        return Err(format!(
            "row {y} of {name} has {} cells, and should have {size}",
            rows[y].len()
        ));
    }
    Ok(rows.iter().flatten().copied())
}

impl Monster {
    fn convert(self) -> formats::Monster {
        formats::Monster {
            name: crate::parsed::monster_name(
                &self.name,
                &(self.name.clone() + &self.plural_suffix),
            ),
            sturdiness: self.sturdiness,
            combat_rating: self.combat_rating,
            random_damage: self.random_damage,
            max_group: self.max_group,
            armour_class: self.armor_class,
            fixed_damage: self.fixed_damage,
            weapon_type: self.weapon_type,
            kind: self.r#type,
            portrait: self.portrait,
        }
    }
}

fn tail(class: u8, action: u8) -> Tail {
    Tail { class, action }
}

/// A class's table. Its first slot is always empty.
fn table<T>(records: Vec<T>, convert: fn(T) -> Record) -> Result<Vec<Option<Record>>, String> {
    if records.len() > MAX_RECORDS {
        return Err(format!("a map holds at most {MAX_RECORDS} records of one class"));
    }
    Ok([None].into_iter().chain(records.into_iter().map(convert).map(Some)).collect())
}

impl Records {
    fn convert(self) -> Result<[Vec<Option<Record>>; 16], String> {
        let mut tables: [_; 16] = Default::default();
        tables[usize::from(class::PRINT)] = table(self.prints, |print| Record::Print {
            messages: print.messages,
            tail: tail(print.new_class, print.new_action),
        })?;
        tables[usize::from(class::ENCOUNTER)] = table(self.encounters, Encounter::convert)?;
        tables[usize::from(class::DOOR)] = table(self.doors, Door::convert)?;
        tables[usize::from(class::LOOT)] = table(self.finds, Loot::convert)?;
        tables[usize::from(class::SHOP)] = table(self.shops, |shop| Record::Shop {
            list: shop.shop,
            message: shop.message,
            tail: tail(shop.new_class, shop.new_action),
        })?;
        tables[usize::from(class::TRANSITION)] = table(self.exits, Transition::convert)?;
        tables[usize::from(class::BLOCKED)] = table(self.walls, |wall| Record::Blocked {
            message: wall.message,
            tail: tail(wall.new_class, wall.new_action),
        })?;
        Ok(tables)
    }
}

impl Encounter {
    fn convert(self) -> Record {
        Record::Encounter(formats::Encounter {
            visible_distance: self.visible_distance,
            hit_distance: self.hit_distance,
            message: self.message,
            groups: self.groups.map(|(monster, random, size)| MonsterGroup {
                monster,
                random: random.is_set(),
                size,
            }),
            proper_name: self.proper_name.is_set(),
            friendly: self.friendly.is_set(),
            immobile: self.immobile.is_set(),
            unknown_flag: false,
            npc: 0,
            tail: tail(self.new_class, self.new_action),
        })
    }
}

impl Door {
    fn convert(self) -> Record {
        let tail = tail(self.new_class, self.new_action);
        Record::Door(formats::Door {
            message: self.message,
            impassable: self.impassable.is_set(),
            image: self.tile,
            tail,
        })
    }
}

impl Loot {
    fn convert(self) -> Record {
        let item = |(id, fixed, value): (_, Flag, _)| (id, Amount { fixed: fixed.is_set(), value });
        Record::Loot(formats::Loot {
            items: self.items.into_iter().map(item).collect(),
            cash: self.cash.map(|(fixed, value)| Amount { fixed: fixed.is_set(), value }),
            tail: tail(self.new_class, self.new_action),
        })
    }
}

impl Transition {
    fn convert(self) -> Record {
        Record::Transition(formats::Transition {
            relative: self.relative.is_set(),
            confirm: self.confirm.is_set(),
            message: self.message,
            x: self.x.byte(),
            y: self.y.byte(),
            location: self.location,
            tail: tail(self.new_class, self.new_action),
        })
    }
}
