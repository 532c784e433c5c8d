//! The party and the fight in full, as plain data for hosts in other languages.

use crate::rules::{auto_order, odds};
use crate::{Attribute, Game, GroupId, ItemId, ItemKind, Key, Member, Mode, Pocket, SkillId, Slot};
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

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CombatRecord<'a> {
    pub round: u32,
    /// Whose order is wanted.
    pub member: Slot,
    /// The order that `A` would give that member.
    pub auto_order: &'static str,
    pub enemies_left: u32,
    pub flee_chance: u8,
    pub groups: Vec<GroupRecord<'a>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GroupRecord<'a> {
    pub group: GroupId,
    /// None once the group is wiped out.
    pub key: Option<Key>,
    pub monster: &'a str,
    /// Such as "3 raiders".
    pub label: String,
    pub sprite: u8,
    pub count: u8,
    pub band: u8,
    pub hp: &'a [u32],
    /// For the member whose order is wanted. None if the group is out of that member's reach.
    pub hit_chance: Option<u8>,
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
        }
    }

    /// The fight, if there is one.
    pub fn combat(&self) -> Option<CombatRecord<'_>> {
        let Mode::Combat(fight) = self.mode() else { return None };
        let (world, area, slot) = (self.world(), self.area(), fight.asking(self.party())?);
        let member = &self.party()[slot];
        let attack = odds::attack(member, member.wielded(world).map(|(item, _)| item));
        let groups = fight.groups.iter().enumerate().map(|(index, group)| {
            let (id, monster, count) =
                (GroupId::at(index), area.monster(group.monster), group.alive());
            GroupRecord {
                group: id,
                key: fight.key_of(id),
                monster: &monster.name,
                label: monster.counted(count),
                sprite: world.sprite_of(monster),
                count: count as u8,
                band: group.band,
                hp: &group.hp,
                hit_chance: (count > 0 && (attack.ranged || group.band == 1))
                    .then(|| attack.chance_against(monster, group.band)),
            }
        });
        Some(CombatRecord {
            round: fight.round,
            member: slot,
            auto_order: auto_order(member, fight, world).name(),
            enemies_left: fight.groups.iter().map(|group| group.alive() as u32).sum(),
            flee_chance: odds::flight(self.party(), fight, area),
            groups: groups.collect(),
        })
    }
}
