//! Classes 3 and 15: a meeting with up to three groups of monsters.

use super::{Tail, WHAT, join_flag, split_flag};
use crate::writer::bits;
use crate::{Error, Reader, WriteError};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Encounter {
    pub visible_distance: u8,
    pub hit_distance: u8,
    pub message: u8,
    pub groups: [MonsterGroup; 3],
    pub proper_name: bool,
    pub friendly: bool,
    pub immobile: bool,
    pub unknown_flag: bool,
    pub npc: u8,
    pub tail: Tail,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct MonsterGroup {
    /// 0 is no group. [`Map::monster`](crate::map::Map::monster) looks it up.
    pub monster: u8,
    /// Whether `size` is the most there can be, and not the exact number.
    pub random: bool,
    pub size: u8,
}

impl Encounter {
    pub(super) fn read(reader: &mut Reader) -> Result<Self, Error> {
        let [visible_distance, hit_distance, message] = reader.array(WHAT)?;
        let groups = reader.several(|reader| {
            let monster = reader.u8(WHAT)?;
            let (random, size) = split_flag(reader.u8(WHAT)?);
            Ok(MonsterGroup { monster, random, size })
        })?;
        let flags = reader.u8(WHAT)?;
        let [proper_name, friendly, immobile, unknown_flag] =
            [1, 2, 4, 8].map(|bit| flags & bit != 0);
        let (npc, tail) = (flags >> 4, Tail::read(reader)?);
        Ok(Self {
            visible_distance,
            hit_distance,
            message,
            groups,
            proper_name,
            friendly,
            immobile,
            unknown_flag,
            npc,
            tail,
        })
    }

    pub(super) fn write(&self, out: &mut Vec<u8>) -> Result<(), WriteError> {
        out.extend([self.visible_distance, self.hit_distance, self.message]);
        for group in self.groups {
            out.extend([
                group.monster,
                join_flag(group.random, group.size, "the size of a group")?,
            ]);
        }
        let flags = [self.unknown_flag, self.immobile, self.friendly, self.proper_name];
        let npc = bits(self.npc, 4, "an encounter's NPC number")?;
        out.push(flags.into_iter().fold(npc, |byte, flag| byte << 1 | u8::from(flag)));
        Ok(())
    }
}
