//! What things are called: by the set's own strings if it has them, and else by their numbers.

use dryfork_core::text::plain;
use dryfork_formats::map::Monster;
use dryfork_formats::text::singular;
use dryfork_formats::{Dialect, original, skills};

use crate::{MapEntry, Survey};

/// The table that names skills and items.
pub(crate) const INVENTORY: &str = "inventory";

pub(crate) const ATTRIBUTES: [&str; 7] =
    ["strength", "IQ", "luck", "speed", "agility", "dexterity", "charisma"];

const MAX_NAME: usize = 80;

/// `text` on one line, cut to `most` letters.
pub(crate) fn short(text: &str, most: usize) -> String {
    let end = text.char_indices().nth(most).map(|(end, _)| end);
    let kept = plain(&text[..end.unwrap_or(text.len())]);
    format!("{}{}", kept.trim(), if end.is_some() { "..." } else { "" })
}

/// What a class of cell is called.
pub(crate) fn class_name(class: u8, dialect: Dialect) -> &'static str {
    match (class, dialect) {
        (0, _) => "open ground",
        (1, _) => "message",
        (2, _) => "check",
        (3, _) => "encounter",
        (4, Dialect::Original) => "mask",
        (4, _) => "door",
        (5, _) => "loot",
        (6, Dialect::Original) => "special",
        (6, _) => "shop",
        (7, Dialect::Richer) => "scene",
        (8, _) => "question",
        (9, _) => "radiation",
        (10, _) => "exit",
        (11, _) => "wall",
        (12, _) => "alteration",
        (13, Dialect::Richer) => "solid scene",
        (14, Dialect::Richer) => "scene step",
        (15, _) => "random encounter",
        _ => "unused class",
    }
}

/// What lies at an offset of the character record.
pub(crate) fn field_name(offset: u8) -> String {
    match offset {
        0x0E..=0x14 => ATTRIBUTES[usize::from(offset - 0x0E)],
        0x15 => "money",
        0x18 => "gender",
        0x19 => "nationality",
        0x1A => "armour class",
        0x1B => "greatest constitution",
        0x1D => "constitution",
        0x20 => "skill points",
        0x21 => "experience",
        0x24 => "level",
        0x28 => "ailments",
        _ => return format!("field {offset:#x}"),
    }
    .to_owned()
}

impl Survey {
    /// The text that a stand-in of a compiled scenario is there for.
    pub(crate) fn spelled<'a>(&'a self, text: &'a str) -> &'a str {
        let texts = &self.notes.texts;
        let found = texts.binary_search_by(|(stand_in, _)| stand_in.as_str().cmp(text));
        found.map_or(text, |index| &texts[index].1)
    }

    pub(crate) fn name(&self, text: &str) -> String {
        short(self.spelled(text), MAX_NAME)
    }

    /// The name of one such thing, from a text that also has its plural.
    fn name_of_one(&self, text: &str) -> String {
        let text = self.spelled(text);
        short(&singular(&text[..text.floor_char_boundary(8 * MAX_NAME)]), MAX_NAME)
    }

    fn inventory(&self, index: Option<usize>) -> Option<String> {
        let table = self.texts.iter().find(|table| table.name == INVENTORY)?;
        Some(self.name_of_one(table.strings.get(index?)?)).filter(|name| !name.is_empty())
    }

    pub(crate) fn own_item_name(&self, id: u8) -> Option<String> {
        let row = id.checked_sub(self.dialect.first_item());
        self.inventory(row.map(|row| 1 + skills::COUNT + usize::from(row)))
    }

    pub(crate) fn item_name(&self, id: u8) -> String {
        self.own_item_name(id).unwrap_or_else(|| format!("item {id}"))
    }

    pub(crate) fn skill_name(&self, id: u8) -> String {
        let index = Some(usize::from(id)).filter(|&id| id <= skills::COUNT);
        self.inventory(index).unwrap_or_else(|| format!("skill {id}"))
    }

    pub(crate) fn monster_name(&self, monster: &Monster) -> String {
        self.name_of_one(&monster.name)
    }

    pub(crate) fn shop_name(&self, list: usize) -> String {
        let name = self.notes.shops.get(list).filter(|name| !name.is_empty());
        name.map_or_else(|| format!("shop list {list}"), |name| short(name, MAX_NAME))
    }

    /// The location that an exit or a savegame means by `target`.
    pub(crate) fn resolve(&self, target: u8) -> u8 {
        match &self.tables {
            Some(tables) => tables.resolve_location(target),
            None => original::resolve_location(target),
        }
    }

    pub(crate) fn place_name(&self, location: u8) -> String {
        let place = self.notes.locations.iter().find(|place| place.location == location);
        let name = place.map(|place| short(&place.name, MAX_NAME)).filter(|name| !name.is_empty());
        name.unwrap_or_else(|| format!("Location {location}"))
    }

    pub(crate) fn map_name(&self, map: &MapEntry) -> String {
        let by_place = || format!("{} at {:#x}", map.file, map.block.address.offset);
        map.location.map_or_else(by_place, |location| self.place_name(location))
    }
}
