//! Items, skills and monsters, as the rules see them.

use crate::text::{Subject, expand};
use crate::{Attribute, Held, ItemId, SkillId};
use dryfork_formats::{character, map, shop, skills};
use serde::Serialize;
use std::sync::Arc;

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    pub id: ItemId,
    pub name: String,
    pub about: String,
    pub look: String,
    pub kind: ItemKind,
    pub price: u16,
    /// A gun's rounds, or a remedy's uses.
    pub capacity: u8,
    pub skill: SkillId,
    /// Armour's bonus. For anything else, see [`Self::dice`].
    pub power: u8,
    pub ammo: ItemId,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ItemKind {
    Other,
    Melee,
    Ranged,
    Ammunition,
    Armour,
    Medical,
    Tool,
    Quest,
    Burst,
}

impl ItemKind {
    pub fn is_gun(self) -> bool {
        matches!(self, Self::Ranged | Self::Burst)
    }

    pub fn is_weapon(self) -> bool {
        self.is_gun() || self == Self::Melee
    }

    pub fn can_be_equipped(self) -> bool {
        self.is_weapon() || self == Self::Armour
    }
}

impl Item {
    pub(super) fn new(
        id: ItemId,
        record: &shop::Item,
        name: &str,
        notes: super::notes::Entry,
    ) -> Self {
        use ItemKind::*;
        let kinds = [Other, Melee, Ranged, Ammunition, Armour, Medical, Tool, Quest, Burst];
        Self {
            id,
            name: if name.is_empty() { format!("Item {}", id.0) } else { name.into() },
            about: notes.about,
            look: notes.look,
            kind: kinds.get(usize::from(record.kind)).copied().unwrap_or(Other),
            price: record.price,
            capacity: record.capacity,
            skill: SkillId(record.skill),
            power: record.damage,
            ammo: ItemId(record.ammo),
        }
    }

    /// How many dice it hurts or heals by, and their sides.
    pub fn dice(&self) -> (u8, u8) {
        (self.power >> 4, self.power & 0xF)
    }

    /// As it comes over the counter. Guns are sold empty.
    pub(crate) fn as_bought(&self) -> Held {
        let status = match self.kind {
            ItemKind::Ammunition => 1,
            ItemKind::Medical => self.capacity,
            _ => 0,
        };
        Held { item: self.id, status }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skill {
    pub id: SkillId,
    /// Empty for a row of the table that the scenario does not offer.
    pub name: String,
    pub about: String,
    pub minimum_iq: u8,
    pub cost: u8,
    pub attribute: Option<Attribute>,
    /// Whether anything in this scenario ever asks for it.
    pub is_used: bool,
}

impl Skill {
    pub(super) fn new(id: SkillId, record: &skills::Skill, name: &str, about: &str) -> Self {
        let attribute = Attribute::ALL
            .get(usize::from(record.attribute.wrapping_sub(character::FIRST_ATTRIBUTE)))
            .copied();
        Self {
            id,
            name: name.into(),
            about: about.into(),
            minimum_iq: record.minimum_iq,
            cost: record.cost,
            attribute,
            is_used: false,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Monster {
    pub name: String,
    pub plural: String,
    pub look: String,
    /// 1 animal, 2 mutant, 3 humanoid, 4 cyborg, 5 robot.
    pub kind: u8,
    pub sturdiness: u16,
    /// Both its aim and its speed.
    pub rating: u8,
    pub armour_class: u8,
    pub damage_dice: u8,
    pub fixed_damage: u8,
    pub ranged: bool,
    pub(crate) max_group: u8,
    /// What the singular and the plural share. The log names a monster by this.
    pub(crate) stem: Arc<str>,
    /// Where its own are among the phases of the tactical rules.
    pub(crate) phases: std::ops::Range<usize>,
}

impl Monster {
    pub(super) fn new(record: &map::Monster, full_name: &str) -> Self {
        let [name, plural] =
            [1, 2].map(|number| expand(full_name, Subject { number, ..Subject::default() }));
        Self {
            phases: 0..1,
            name,
            plural,
            look: String::new(),
            kind: record.kind,
            sturdiness: record.sturdiness,
            rating: record.combat_rating,
            armour_class: record.armour_class,
            damage_dice: record.random_damage,
            fixed_damage: record.fixed_damage,
            ranged: record.weapon_type >= 3,
            max_group: record.max_group,
            stem: full_name.split('\n').next().unwrap_or_default().into(),
        }
    }

    pub fn experience(&self) -> u32 {
        u32::from(self.sturdiness) * (u32::from(self.armour_class) + 1)
    }

    /// Such as `1 raider` or `3 raiders`.
    pub fn counted(&self, count: usize) -> String {
        format!("{count} {}", if count == 1 { &self.name } else { &self.plural })
    }
}
