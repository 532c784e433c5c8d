//! The party: its members in marching order, and the questions that rules ask of all of them.

use crate::{ItemId, Key, Member, Skill, SkillId, Slot};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::ops::{Index, IndexMut};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    pub(crate) members: ArrayVec<Member, { Party::MAX }>,
}

impl Party {
    /// The most members there can be.
    pub const MAX: usize = 7;

    /// How many characters a player makes.
    pub const CREATED: usize = 4;

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub fn get(&self, slot: Slot) -> Option<&Member> {
        self.members.get(slot.index())
    }

    pub fn iter(&self) -> impl Iterator<Item = (Slot, &Member)> {
        self.members.iter().enumerate().map(|(index, member)| (Slot::at(index), member))
    }

    pub fn money(&self) -> u32 {
        self.members.iter().map(|member| member.money).sum()
    }

    pub(crate) fn conscious(&self) -> impl Iterator<Item = (Slot, &Member)> {
        self.iter().filter(|(_, member)| member.is_conscious())
    }

    pub(crate) fn slots(&self, wanted: impl Fn(&Member) -> bool) -> ArrayVec<Slot, { Party::MAX }> {
        self.iter().filter(|(_, member)| wanted(member)).map(|(slot, _)| slot).collect()
    }

    pub(crate) fn is_down(&self) -> bool {
        self.conscious().next().is_none()
    }

    /// The member whom a digit names.
    pub(crate) fn named_by(&self, key: Key) -> Option<Slot> {
        key.digit().map(Slot).filter(|&slot| self.get(slot).is_some())
    }

    /// Who picks up money.
    pub(crate) fn active(&self) -> Slot {
        self.conscious().next().map_or(Slot::LEADER, |(slot, _)| slot)
    }

    /// The best level in a skill among the conscious.
    pub(crate) fn best(&self, skill: SkillId) -> u8 {
        self.conscious().map(|(_, member)| member.skill(skill)).max().unwrap_or(0)
    }

    /// Who makes a check for the party.
    pub(crate) fn best_at(&self, skill: &Skill) -> Option<Slot> {
        let best = self.conscious().min_by_key(|(_, member)| Reverse(member.ability_in(skill)));
        best.map(|(slot, _)| slot)
    }

    /// The first member who carries `item` and is not dead.
    pub(crate) fn living_carrier(&self, item: ItemId) -> Option<Slot> {
        self.iter()
            .find(|(_, member)| !member.is_dead() && member.carries(item))
            .map(|(slot, _)| slot)
    }

    pub(crate) fn may_dismiss(&self, slot: Slot) -> bool {
        self.members.len() > 1 && (self[slot].npc || self[slot].is_dead())
    }
}

impl Index<Slot> for Party {
    type Output = Member;

    fn index(&self, slot: Slot) -> &Member {
        &self.members[slot.index()]
    }
}

impl IndexMut<Slot> for Party {
    fn index_mut(&mut self, slot: Slot) -> &mut Member {
        &mut self.members[slot.index()]
    }
}
