//! A member of the party, or a person on a map, in the published JSON.

use dryfork_formats::character::{Character, MAX_NAME, SLOTS};
use serde::Deserialize;

use crate::parsed::ParsedScenario;

#[derive(Deserialize)]
pub(super) struct Person {
    name: String,
    gender: u8,
    nationality: u8,
    attrs: Attributes,
    money: u32,
    skills: Vec<[u8; 2]>,
    items: Vec<[u8; 2]>,
    weapon_slot: u8,
    armour_slot: u8,
    xp: u32,
    level: u8,
}

#[derive(Deserialize)]
#[serde(rename_all = "UPPERCASE")]
struct Attributes {
    str: u8,
    iq: u8,
    lck: u8,
    spd: u8,
    agl: u8,
    cha: u8,
}

impl Person {
    pub(super) fn convert(
        self,
        parsed: &ParsedScenario,
        is_npc: bool,
    ) -> Result<Character, String> {
        if self.name.chars().count() > MAX_NAME {
            return Err(format!(
                "the name {:?} is longer than the {MAX_NAME} letters that a record holds",
                self.name
            ));
        }
        if self.skills.len().max(self.items.len()) > SLOTS {
            return Err(format!(
                "{} has more than the {SLOTS} skills or items that a record holds",
                self.name
            ));
        }
        let slots = |given: &[[u8; 2]]| {
            std::array::from_fn(|slot| given.get(slot).copied().unwrap_or_default())
        };
        let Attributes { str, iq, lck, spd, agl, cha } = self.attrs;
        Ok(parsed.finish(Character {
            name: self.name,
            attributes: [str, iq, lck, spd, agl, 0, cha],
            money: self.money,
            gender: self.gender,
            nationality: self.nationality,
            weapon_slot: self.weapon_slot,
            armour_slot: self.armour_slot,
            experience: self.xp,
            level: self.level,
            npc: is_npc.into(),
            skills: slots(&self.skills),
            items: slots(&self.items),
            ..Character::default()
        }))
    }
}
