//! One member of the party.

use crate::{Item, ItemId, ItemKind, Pocket, Remedy, Skill, SkillId, World};
use arrayvec::ArrayVec;
use dryfork_formats::character::{Character, SLOTS};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A character record has 24 bits for money, and for experience.
pub(crate) const MAX_COINS_OR_XP: u32 = 0xFF_FFFF;

/// The status of a jammed gun. Its rounds are lost.
pub(crate) const JAMMED: u8 = 0x80;

const MAX_STACK: u8 = 127;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Member {
    pub name: Arc<str>,
    /// 0 is a man and 1 a woman.
    pub gender: u8,
    pub nationality: u8,
    pub npc: bool,
    /// In the order of [`Attribute`].
    pub attributes: [u8; 7],
    pub level: u8,
    pub xp: u32,
    pub max_hp: u16,
    pub hp: u16,
    /// Before the blow that felled this member.
    pub last_hp: u16,
    pub condition: Condition,
    pub money: u32,
    pub skill_points: u8,
    /// Each with its level, in the order they were learned.
    pub skills: ArrayVec<(SkillId, u8), SLOTS>,
    pub pockets: [Option<Held>; SLOTS],
    pub weapon: Option<Pocket>,
    pub armour: Option<Pocket>,
    /// Only if the record came with another rank than its level's.
    pub(crate) own_rank: Option<Arc<str>>,
    /// A bit for each of the scenario's.
    #[serde(skip)]
    pub(crate) perks: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Attribute {
    Strength,
    Iq,
    Luck,
    Speed,
    Agility,
    /// The record has room for it, but no rule reads it.
    Dexterity,
    Charisma,
}

impl Attribute {
    /// In the order of a character record.
    pub(crate) const ALL: [Self; 7] = [
        Self::Strength,
        Self::Iq,
        Self::Luck,
        Self::Speed,
        Self::Agility,
        Self::Dexterity,
        Self::Charisma,
    ];

    /// The six that the rules use, in the order they are rolled.
    pub const USED: [Self; 6] =
        [Self::Strength, Self::Iq, Self::Luck, Self::Speed, Self::Agility, Self::Charisma];
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Condition {
    #[default]
    Conscious,
    Unconscious,
    Dead,
}

/// An item in a pocket.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Held {
    pub item: ItemId,
    /// A gun's load and jam, a stack's boxes, or a remedy's uses.
    pub status: u8,
}

impl Held {
    pub fn is_jammed(self) -> bool {
        self.status & JAMMED != 0
    }

    pub fn load(self) -> u8 {
        self.status & !JAMMED
    }
}

impl Member {
    /// The most hit points at a level, for someone who has always had this strength.
    pub fn max_hp_at(strength: u8, level: u8) -> u16 {
        10 + u16::from(strength) + u16::from(level.saturating_sub(1)) * Self::hp_per_level(strength)
    }

    /// The armour class that these three things make.
    pub fn armour_class_of(agility: u8, armour_bonus: u8, evasion: u8) -> u16 {
        u16::from(agility / 5) + u16::from(armour_bonus) + u16::from(evasion)
    }

    pub(crate) fn hp_per_level(strength: u8) -> u16 {
        2 + u16::from(strength / 5)
    }

    pub(crate) fn from_record(record: &Character) -> Self {
        let pockets = record
            .items
            .map(|[item, status]| (item != 0).then_some(Held { item: ItemId(item), status }));
        let filled = |slot| {
            Some(Pocket(slot)).filter(|pocket| matches!(pockets.get(pocket.index()), Some(Some(_))))
        };
        Self {
            name: record.name.as_str().into(),
            gender: record.gender,
            nationality: record.nationality,
            npc: record.npc != 0,
            attributes: record.attributes,
            level: record.level,
            xp: record.experience,
            max_hp: record.max_constitution,
            hp: record.constitution,
            last_hp: record.last_constitution,
            condition: match record.afflictions & 3 {
                0 => Condition::Conscious,
                1 => Condition::Unconscious,
                _ => Condition::Dead,
            },
            money: record.money,
            skill_points: record.skill_points,
            skills: record
                .skills
                .iter()
                .filter(|[id, _]| *id != 0)
                .map(|&[id, level]| (SkillId(id), level))
                .collect(),
            weapon: filled(record.weapon_slot),
            armour: filled(record.armour_slot),
            pockets,
            own_rank: None,
            perks: 0,
        }
    }

    pub fn attribute(&self, attribute: Attribute) -> u8 {
        self.attributes[attribute as usize]
    }

    /// The level in a skill, 0 if it was never learned.
    pub fn skill(&self, skill: SkillId) -> u8 {
        self.skills.iter().find(|&&(id, _)| id == skill).map_or(0, |&(_, level)| level)
    }

    pub fn is_conscious(&self) -> bool {
        self.condition == Condition::Conscious
    }

    pub fn is_dead(&self) -> bool {
        self.condition == Condition::Dead
    }

    pub fn rank(&self, world: &World) -> Arc<str> {
        self.own_rank.clone().unwrap_or_else(|| world.rank(self.level))
    }

    /// The experience at which the next level comes.
    pub fn next_level_xp(&self) -> u32 {
        50 * u32::from(self.level) * (u32::from(self.level) + 1)
    }

    pub fn armour_class(&self, world: &World) -> u16 {
        let worn = self.armour.and_then(|pocket| self.held(pocket));
        self.armour_class_with(worn.map_or(0, |held| world.item(held.item).power))
    }

    pub(crate) fn armour_class_with(&self, bonus: u8) -> u16 {
        Self::armour_class_of(
            self.attribute(Attribute::Agility),
            bonus,
            self.skill(SkillId::EVASION),
        )
    }

    pub fn held(&self, pocket: Pocket) -> Option<Held> {
        *self.pockets.get(pocket.index())?
    }

    /// What is carried, in pocket order.
    pub fn items(&self) -> impl Iterator<Item = (Pocket, Held)> {
        self.pockets
            .iter()
            .enumerate()
            .filter_map(|(index, held)| Some((Pocket::at(index), (*held)?)))
    }

    pub fn carries(&self, item: ItemId) -> bool {
        self.items().any(|(_, held)| held.item == item)
    }

    /// The weapon in hand.
    pub fn wielded<'w>(&self, world: &'w World) -> Option<(&'w Item, Held)> {
        let held = self.held(self.weapon?)?;
        Some((world.item(held.item), held)).filter(|(item, _)| item.kind.is_weapon())
    }

    pub(crate) fn gun<'w>(&self, world: &'w World) -> Option<(&'w Item, Held)> {
        self.wielded(world).filter(|(item, _)| item.kind.is_gun())
    }

    pub(crate) fn has_jam(&self, world: &World) -> bool {
        self.gun(world).is_some_and(|(_, held)| held.is_jammed())
    }

    /// Whether reloading would put more in the gun than it has.
    pub(crate) fn can_reload(&self, world: &World) -> bool {
        self.gun(world).is_some_and(|(gun, held)| {
            held.status < gun.capacity && self.ammunition_for(gun).is_some()
        })
    }

    pub(crate) fn wielded_mut(&mut self) -> Option<&mut Held> {
        self.pockets.get_mut(self.weapon?.index())?.as_mut()
    }

    /// The first pocket with a box of rounds for `gun`.
    pub(crate) fn ammunition_for(&self, gun: &Item) -> Option<Pocket> {
        self.items()
            .find(|(_, held)| held.item == gun.ammo && held.status > 0)
            .map(|(pocket, _)| pocket)
    }

    /// The ways in which this member can treat someone.
    pub fn remedies(&self, world: &World) -> impl Iterator<Item = Remedy> {
        let medical =
            self.items().filter(|(_, held)| world.item(held.item).kind == ItemKind::Medical);
        let bonesetting = (self.skill(SkillId::BONESETTING) > 0).then_some(Remedy::Bonesetting);
        medical.map(|(pocket, _)| Remedy::Item(pocket)).chain(bonesetting)
    }

    pub(crate) fn free_pocket(&self) -> Option<Pocket> {
        self.pockets.iter().position(Option::is_none).map(Pocket::at)
    }

    /// Where `gain` would go, and what would then be there. Boxes of rounds join a stack.
    pub(crate) fn room_for(&self, gain: Held, world: &World) -> Option<(Pocket, Held)> {
        let stacks = world.item(gain.item).kind == ItemKind::Ammunition;
        let stacked = self.items().filter(|(_, held)| stacks && held.item == gain.item).find_map(
            |(pocket, held)| {
                let status =
                    held.status.checked_add(gain.status).filter(|&boxes| boxes <= MAX_STACK)?;
                Some((pocket, Held { status, ..held }))
            },
        );
        stacked.or_else(|| Some((self.free_pocket()?, gain)))
    }

    pub(crate) fn put(&mut self, pocket: Pocket, held: Held) {
        self.pockets[pocket.index()] = Some(held);
    }

    pub(crate) fn remove(&mut self, pocket: Pocket) {
        self.unequip(pocket);
        self.pockets[pocket.index()] = None;
    }

    /// Uses one of a pocket's boxes or doses.
    pub(crate) fn spend(&mut self, pocket: Pocket) {
        match self.held(pocket) {
            Some(held) if held.status > 1 => {
                self.put(pocket, Held { status: held.status - 1, ..held })
            }
            _ => self.remove(pocket),
        }
    }

    pub fn has_equipped(&self, pocket: Pocket) -> bool {
        self.weapon == Some(pocket) || self.armour == Some(pocket)
    }

    pub(crate) fn unequip(&mut self, pocket: Pocket) {
        self.weapon.take_if(|weapon| *weapon == pocket);
        self.armour.take_if(|armour| *armour == pocket);
    }

    /// Gives the hit points really gained.
    pub(crate) fn heal(&mut self, points: u32) -> u16 {
        let gain = points.min(self.max_hp.saturating_sub(self.hp).into()) as u16;
        self.hp += gain;
        gain
    }

    pub(crate) fn revive(&mut self, hp: u16) {
        (self.hp, self.last_hp, self.condition) = (hp, 0, Condition::Conscious);
    }

    /// The value of the attribute that a skill leans on.
    pub(crate) fn aptitude(&self, skill: &Skill) -> u8 {
        skill.attribute.map_or(0, |attribute| self.attribute(attribute))
    }

    /// What decides who makes a check for the party: the level, and then the attribute.
    pub(crate) fn ability_in(&self, skill: &Skill) -> (u8, u8) {
        (self.skill(skill.id), self.aptitude(skill))
    }

    /// Why another level of `skill` cannot be bought, if it cannot.
    pub(crate) fn obstacle_to(&self, skill: &Skill, top_level: u8) -> Option<Obstacle> {
        let is_new = self.skills.iter().all(|&(id, _)| id != skill.id);
        if self.attribute(Attribute::Iq) < skill.minimum_iq {
            Some(Obstacle::Iq)
        } else if self.skill(skill.id) >= top_level || is_new && self.skills.is_full() {
            Some(Obstacle::Limit)
        } else {
            (self.skill_points < skill.cost).then_some(Obstacle::Points)
        }
    }

    /// Buys a level of `skill` if nothing is in the way, and gives the new level.
    pub(crate) fn learn(&mut self, skill: &Skill, top_level: u8) -> Option<u8> {
        if self.obstacle_to(skill, top_level).is_some() {
            return None;
        }
        self.skill_points -= skill.cost;
        Some(self.raise(skill.id))
    }

    /// Gives the new level. There must be room for it.
    pub(crate) fn raise(&mut self, skill: SkillId) -> u8 {
        match self.skills.iter_mut().find(|(id, _)| *id == skill) {
            Some((_, level)) => *level += 1,
            None => self.skills.push((skill, 1)),
        }
        self.skill(skill)
    }
}

/// What keeps a member from buying a level of a skill.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    Iq,
    Points,
    Limit,
}
