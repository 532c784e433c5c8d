//! The snapshot that a checkpoint logs.

use crate::{Game, Member, Slot};
use serde::Serialize;
use std::sync::Arc;

/// The same fields in every mode. It shows nothing of an open menu, or of the monsters.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Snapshot {
    pub location: u8,
    pub x: u8,
    pub y: u8,
    pub steps: u32,
    pub day: u32,
    pub hour: u8,
    pub minute: u8,
    pub mode: &'static str,
    /// Location, `x`, `y`, class, action and image.
    pub cell_changes: Vec<[u8; 6]>,
    pub party: Vec<MemberSnapshot>,
    pub rng_state: u32,
    /// The flags that are set. Without any, the log leaves the field out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub flags: Vec<u8>,
    /// The value of each counter, from 1. Without any, the log leaves the field out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub counters: Vec<i16>,
    /// Only under the tactical rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<&'static str>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct MemberSnapshot {
    pub slot: Slot,
    pub name: Arc<str>,
    pub npc: u8,
    pub level: u8,
    pub xp: u32,
    pub max_hp: u16,
    pub hp: u16,
    pub cond: u8,
    pub money: u32,
    pub ac: u16,
    pub rank: Arc<str>,
    pub skill_points: u8,
    /// Id and status.
    pub items: Vec<[u8; 2]>,
    pub weapon_slot: u8,
    pub armour_slot: u8,
}

impl Game {
    pub fn snapshot(&self) -> Snapshot {
        let (state, place, clock) = (&self.play.state, self.place(), self.clock());
        let changes = state
            .changes
            .iter()
            .map(|&(at, [class, action, image])| [at.location, at.x, at.y, class, action, image]);
        Snapshot {
            location: place.location,
            x: place.x,
            y: place.y,
            steps: state.steps,
            day: clock.day(),
            hour: clock.hour(),
            minute: clock.minute(),
            mode: self.mode().name(),
            cell_changes: changes.collect(),
            party: state
                .party
                .iter()
                .map(|(slot, member)| self.member_snapshot(slot, member))
                .collect(),
            rng_state: state.dice.state,
            flags: state.flags.iter().collect(),
            counters: state.counters.clone(),
            difficulty: self.world().is_tactical().then(|| state.difficulty.name()),
        }
    }

    fn member_snapshot(&self, slot: Slot, member: &Member) -> MemberSnapshot {
        MemberSnapshot {
            slot,
            name: member.name.clone(),
            npc: member.npc.into(),
            level: member.level,
            xp: member.xp,
            max_hp: member.max_hp,
            hp: member.hp,
            cond: member.condition as u8,
            money: member.money,
            ac: member.armour_class(self.world()),
            rank: member.rank(self.world()),
            skill_points: member.skill_points,
            items: member.items().map(|(_, held)| [held.item.0, held.status]).collect(),
            weapon_slot: member.weapon.map_or(0, |pocket| pocket.0),
            armour_slot: member.armour.map_or(0, |pocket| pocket.0),
        }
    }
}
