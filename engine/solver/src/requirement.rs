//! Requirements: what a cell can ask of the party's skills, purse, patience or luck.

use dryfork_core::scene::Test;
use dryfork_core::{Game, ItemId, Member, SkillId, Slot, World, probe};
use std::cmp::Reverse;

pub(crate) const CERTAIN: u8 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Requirement {
    /// The difficulty has the tool's help in it.
    Roll {
        skill: SkillId,
        difficulty: i32,
        tool: Option<ItemId>,
    },
    Level(SkillId, u8),
    /// An index into a member's attributes, and the least that will do.
    Attribute(usize, u8),
    /// The least charisma of the leader.
    Charm(i16),
    Coins(u32),
    /// In the shop of this list.
    Price(u8, ItemId),
    Hours(u8, u8),
    /// In 100.
    Luck(u8),
}

impl Requirement {
    /// The chance in 100 that the party passes now, once it has done what costs nothing.
    pub(crate) fn chance(self, game: &Game) -> u8 {
        match self {
            Self::Coins(_) | Self::Price(..) => {
                certain_if(game.party().money() >= self.coins(game))
            }
            Self::Hours(from, until) => {
                certain_if(game.passes(Test::Hours(from, until)) == Some(true))
            }
            Self::Luck(chance) => chance.min(CERTAIN),
            _ => self.taker(game).map_or(0, |who| self.chance_of(&game.party()[who], game.world())),
        }
    }

    /// The same for one member. It is 0 for a requirement that is not of a person.
    pub(crate) fn chance_of(self, member: &Member, world: &World) -> u8 {
        match self {
            Self::Roll { skill, difficulty, .. } => {
                probe::check(member, world.skill(skill), difficulty).clamp(0, 100) as u8
            }
            Self::Level(skill, level) => certain_if(member.skill(skill) >= level),
            Self::Attribute(index, least) => certain_if(member.attributes[index] >= least),
            Self::Charm(least) => certain_if(probe::persuades(member, least)),
            _ => 0,
        }
    }

    /// Who would face it, with any hope.
    pub(crate) fn taker(self, game: &Game) -> Option<Slot> {
        let world = game.world();
        let mut members = game.party().iter().filter(|(_, member)| member.is_conscious());
        let taker = match self {
            Self::Roll { skill, .. } => members
                .min_by_key(|(_, member)| Reverse(probe::standing(member, world.skill(skill)))),
            _ => members.find(|(_, member)| self.chance_of(member, world) > 0),
        };
        taker.map(|(slot, _)| slot)
    }

    /// The skill that makes it easier.
    pub(crate) fn skill(self) -> Option<SkillId> {
        match self {
            Self::Roll { skill, .. } | Self::Level(skill, _) => Some(skill),
            Self::Charm(_) => Some(probe::SMOOTH_TALK),
            _ => None,
        }
    }

    pub(crate) fn tool(self) -> Option<ItemId> {
        match self {
            Self::Roll { tool, .. } => tool,
            _ => None,
        }
    }

    /// The coins that the party must have.
    pub(crate) fn coins(self, game: &Game) -> u32 {
        match self {
            Self::Coins(coins) => coins,
            Self::Price(list, item) => probe::price(game, list, game.world().item(item)),
            _ => 0,
        }
    }

    /// Whether something may have to be done first, so that it cannot be passed in passing.
    pub(crate) fn needs_preparing(self) -> bool {
        matches!(self, Self::Charm(_) | Self::Hours(..) | Self::Roll { tool: Some(_), .. })
    }
}

fn certain_if(holds: bool) -> u8 {
    if holds { CERTAIN } else { 0 }
}
