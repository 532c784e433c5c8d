//! Turns each combat event into a change to the scene, and an act to play.

use super::{FightScene, Who};
use crate::people::Pose;
use dryfork_core::event::{Outcome, Refusal};
use dryfork_core::tactics::{self, Deed};
use dryfork_core::view::Standing;
use dryfork_core::{Event, GroupId, Slot};

/// How far through an attack or a cure it lands.
pub(super) const IMPACT: f32 = 0.36;

#[derive(Debug, Clone, Copy)]
pub(super) enum Act {
    /// The monsters come on.
    Enter,
    Surprise,
    /// `damage` is `None` for a miss.
    Attack {
        by: Who,
        on: Who,
        ranged: bool,
        damage: Option<u32>,
        hp_before: u32,
    },
    /// `gain` is `None` if it failed.
    Cure {
        by: Who,
        on: Who,
        gain: Option<u32>,
        hp_before: u32,
    },
    /// Something done alone, with a word over the head to say what.
    Say {
        by: Who,
        pose: Pose,
        word: &'static str,
        bad: bool,
    },
    /// A group comes nearer, on its own feet or because a member advances.
    Close {
        group: usize,
        from_band: u8,
        by: Option<Who>,
    },
    /// Harm that nobody is seen to deal: a blast, or spines.
    Hurt {
        on: Who,
        damage: u32,
        hp_before: u32,
    },
    /// A member changes rank.
    Step(usize),
    /// One monster comes on, or runs off.
    Arrive(Who),
    Leave(Who),
    Fall(Who),
    Flee {
        away: bool,
    },
    Pause,
}

impl Act {
    fn seconds(self) -> f32 {
        match self {
            Act::Enter | Act::Flee { .. } => 0.9,
            Act::Attack { ranged: true, .. } | Act::Fall(Who::Monster(..)) => 0.55,
            Act::Say { pose: Pose::Ready, .. } => 0.3,
            Act::Close { .. } | Act::Step(_) | Act::Hurt { .. } => 0.5,
            _ => 0.7,
        }
    }

    pub(super) fn involves(self, who: Who) -> bool {
        match self {
            Act::Attack { by, on, .. } | Act::Cure { by, on, .. } => who == by || who == on,
            Act::Fall(one) | Act::Leave(one) | Act::Hurt { on: one, .. } => who == one,
            _ => false,
        }
    }

    /// Someone's hit points `progress` through the act, given those that they end it with.
    pub(super) fn hp_of(self, who: Who, after: u32, progress: f32) -> u32 {
        match self {
            Act::Attack { on, hp_before, .. } | Act::Cure { on, hp_before, .. }
                if on == who && progress < IMPACT =>
            {
                hp_before
            }
            Act::Hurt { on, hp_before, .. } if on == who && progress == 0.0 => hp_before,
            _ => after,
        }
    }
}

fn member(slot: Slot) -> Who {
    Who::Member(slot.index())
}

fn monster(group: GroupId, number: u8) -> Who {
    Who::Monster(group.index(), usize::from(number).wrapping_sub(1))
}

impl From<tactics::Who> for Who {
    fn from(who: tactics::Who) -> Self {
        match who {
            tactics::Who::Member { member: slot } => member(slot),
            tactics::Who::Monster { group, index, .. } => monster(group, index),
        }
    }
}

impl FightScene {
    /// Applies one event and starts its animation. Gives the seconds that it wants, or 0 for an
    /// event that is not shown.
    pub fn begin(&mut self, event: &Event, after: &Standing) -> f32 {
        self.act = self.apply(event);
        self.ranks = after.ranks.or(self.ranks);
        self.signs.clear();
        for ((_, fighter), member) in self.party.iter_mut().zip(&after.party) {
            fighter.hp = member.hp.into();
        }
        for (group, points) in self.groups.iter_mut().zip(&after.monsters) {
            for (fighter, &hp) in group.fighters.iter_mut().zip(points) {
                fighter.hp = hp;
            }
        }
        self.act.map_or(0.0, Act::seconds)
    }

    fn apply(&mut self, event: &Event) -> Option<Act> {
        let say = |slot, pose, word, bad| Some(Act::Say { by: member(slot), pose, word, bad });
        match *event {
            Event::EncounterStart { .. } => Some(Act::Enter),
            Event::Deed { deed, by, on, amount } => self.act_of(deed, by.into(), on.into(), amount),
            Event::Surprised => Some(Act::Surprise),
            Event::PartyAttack { member: slot, group, target, damage, ranged, .. } => {
                self.attack(member(slot), monster(group, target), ranged, damage)
            }
            Event::MonsterAttack { member: slot, group, attacker, damage, ranged, .. } => {
                self.attack(monster(group, attacker), member(slot), ranged, damage)
            }
            Event::Click { member } => say(member, Pose::Aim, "CLICK", true),
            Event::Jam { member, .. } => say(member, Pose::Tend, "JAMMED", true),
            Event::Unjammed { member } => say(member, Pose::Tend, "CLEARED", false),
            Event::Reload { member, .. } => say(member, Pose::Tend, "RELOAD", false),
            Event::Wait { member } => say(member, Pose::Ready, "WAITS", false),
            Event::NoTarget { member } => say(member, Pose::Aim, "NO TARGET", true),
            Event::Refused { ui: Refusal::NoAmmunition, member } => {
                say(member?, Pose::Tend, "NO AMMO", true)
            }
            Event::UseItem { member, target, heal, .. } => {
                self.cure(self::member(member), self::member(target), Some(heal.into()))
            }
            Event::Bonesetting { member, target, success } => {
                self.cure(self::member(member), self::member(target), success.then_some(1))
            }
            Event::Advance { member: slot, group, band } => {
                self.close(group, band, Some(member(slot)))
            }
            Event::GroupCloses { group, band, .. } => self.close(group, band, None),
            Event::MonsterDies { group, index, .. } => {
                self.fall(monster(group, index), self.groups.get(group.index())?.band, true)
            }
            Event::Unconscious { member: slot } => self.fall(member(slot), 1, false),
            Event::Death { member: slot } => self.fall(member(slot), 1, true),
            Event::Flee { success, .. } => {
                self.fled = success;
                Some(Act::Flee { away: success })
            }
            Event::CombatEnd { result, .. } if result != Outcome::Fled => Some(Act::Pause),
            _ => None,
        }
    }

    fn act_of(&mut self, deed: Deed, by: Who, on: Who, amount: u32) -> Option<Act> {
        let say = |by, pose, word, bad| Some(Act::Say { by, pose, word, bad });
        let other = self.fighter(on)?;
        match deed {
            Deed::Strike | Deed::Shot => self.attack(by, on, deed == Deed::Shot, Some(amount)),
            Deed::Swing | Deed::Stray => self.attack(by, on, deed == Deed::Stray, None),
            Deed::Blast | Deed::Prick => {
                Some(Act::Hurt { on, damage: amount, hp_before: other.hp })
            }
            Deed::Heal => self.cure(by, on, Some(amount)),
            Deed::StepUp | Deed::StepBack if let Who::Member(index) = on => Some(Act::Step(index)),
            Deed::Cover => {
                other.pose = Pose::Kneel;
                say(by, Pose::Kneel, "COVER", false)
            }
            Deed::Pin | Deed::Interrupt => {
                other.pose = Pose::Hurt;
                say(on, Pose::Hurt, if deed == Deed::Pin { "PINNED" } else { "STOPPED" }, false)
            }
            Deed::Fail => say(by, Pose::Aim, "FAILED", true),
            Deed::Guard => say(by, Pose::Aim, "GUARD", false),
            Deed::Taunt => say(by, Pose::Strike, "OVER HERE", false),
            Deed::Smoke => say(by, Pose::Tend, "SMOKE", false),
            Deed::Reload => say(by, Pose::Tend, "RELOAD", false),
            Deed::Mark => say(on, Pose::Hurt, "MARKED", false),
            Deed::Turn => say(on, Pose::Hurt, "TURNED", false),
            Deed::Phase => say(by, Pose::Strike, "!!!", true),
            Deed::Leave | Deed::Call => {
                let leaves = deed == Deed::Leave;
                (other.gone, other.dead, other.fell_at) = (leaves, leaves, None);
                Some(if leaves { Act::Leave(on) } else { Act::Arrive(on) })
            }
            Deed::Fall if let Who::Monster(group, _) = on => {
                self.fall(on, self.groups[group].band, true)
            }
            _ => None,
        }
    }

    fn attack(&mut self, by: Who, on: Who, ranged: bool, damage: Option<u32>) -> Option<Act> {
        let hp_before = self.fighter(on)?.hp;
        Some(Act::Attack { by, on, ranged, damage, hp_before })
    }

    fn cure(&mut self, by: Who, on: Who, gain: Option<u32>) -> Option<Act> {
        let patient = self.fighter(on)?;
        let hp_before = patient.hp;
        patient.fell_at = patient.fell_at.filter(|_| gain.is_none());
        Some(Act::Cure { by, on, gain, hp_before })
    }

    fn close(&mut self, group: GroupId, band: u8, by: Option<Who>) -> Option<Act> {
        let from_band = std::mem::replace(&mut self.groups.get_mut(group.index())?.band, band);
        Some(Act::Close { group: group.index(), from_band, by })
    }

    fn fall(&mut self, who: Who, band: u8, dead: bool) -> Option<Act> {
        let fighter = self.fighter(who)?;
        (fighter.fell_at, fighter.dead) = (Some(band), dead);
        Some(Act::Fall(who))
    }
}
