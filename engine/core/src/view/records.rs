//! The party in full, as plain data for hosts in other languages.

use crate::{Attribute, Game, ItemId, ItemKind, Key, Member, Mode, Pocket, SkillId, Slot};
use serde::Serialize;
use std::sync::Arc;

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MemberRecord<'a> {
    pub slot: Slot,
    pub name: &'a str,
    pub gender: u8,
    pub nationality: &'a str,
    pub npc: bool,
    pub level: u8,
    pub rank: Arc<str>,
    pub xp: u32,
    pub next_level_xp: u32,
    pub hp: u16,
    pub max_hp: u16,
    pub badly_hurt: bool,
    /// 0 conscious, 1 unconscious, 2 dead.
    pub cond: u8,
    pub ac: u16,
    pub money: u32,
    pub skill_points: u8,
    pub attributes: [AttributeRecord<'a>; 6],
    pub skills: Vec<SkillRecord<'a>>,
    pub items: Vec<ItemRecord<'a>>,
    /// The name of each.
    pub perks: Vec<&'a str>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct AttributeRecord<'a> {
    pub name: &'a str,
    pub value: u8,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SkillRecord<'a> {
    pub id: SkillId,
    pub name: &'a str,
    pub level: u8,
    /// Whether anything in this scenario ever asks for it.
    pub used: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ItemRecord<'a> {
    pub slot: Pocket,
    pub key: Key,
    pub id: ItemId,
    pub name: &'a str,
    pub kind: ItemKind,
    pub status: u8,
    /// The status in words.
    pub state: String,
    pub equipped: bool,
}

impl Game {
    pub fn party_records(&self) -> Vec<MemberRecord<'_>> {
        self.party().iter().map(|(slot, member)| self.record_of(slot, member)).collect()
    }

    /// The member whose character screen is open, or the character being made once it is rolled.
    pub fn open_sheet(&self) -> Option<MemberRecord<'_>> {
        match self.mode() {
            &Mode::Sheet { who, .. } => Some(self.record_of(who, &self.party()[who])),
            Mode::Create(draft) if draft.step >= crate::DraftStep::Attributes => {
                Some(self.record_of(Slot::at(self.party().members.len()), &draft.member))
            }
            _ => None,
        }
    }

    fn record_of<'a>(&'a self, slot: Slot, member: &'a Member) -> MemberRecord<'a> {
        let world = self.world();
        let skills = member.skills.iter().map(|&(id, level)| {
            let skill = world.skill(id);
            SkillRecord { id, name: &skill.name, level, used: skill.is_used }
        });
        let items = member.items().map(|(slot, held)| {
            let (item, status, state) = (world.item(held.item), held.status, held.state(world));
            let equipped = member.has_equipped(slot);
            ItemRecord {
                slot,
                key: slot.key(),
                id: item.id,
                name: &item.name,
                kind: item.kind,
                status,
                state,
                equipped,
            }
        });
        let attribute = |attribute| AttributeRecord {
            name: world.attribute_name(attribute),
            value: member.attribute(attribute),
        };
        MemberRecord {
            slot,
            name: &member.name,
            gender: member.gender,
            nationality: world.nationality_name(member.nationality),
            npc: member.npc,
            level: member.level,
            rank: member.rank(world),
            xp: member.xp,
            next_level_xp: member.next_level_xp(),
            hp: member.hp,
            max_hp: member.max_hp,
            badly_hurt: member.is_badly_hurt(),
            cond: member.condition as u8,
            ac: member.armour_class(world),
            money: member.money,
            skill_points: member.skill_points,
            attributes: Attribute::USED.map(attribute),
            skills: skills.collect(),
            items: items.collect(),
            perks: world.perks_of(member).map(|(name, _)| name).collect(),
        }
    }
}
