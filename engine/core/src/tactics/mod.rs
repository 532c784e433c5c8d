//! The tactical rules for fights, which a scenario may choose in place of the published ones.
//! `spec/tactics.md` has them in prose.
//!
//! A [`Roster`] is all that stays the same through a round. A [`Field`] is the rest: it is small, and
//! plays a round by itself with whatever dice it is given. So the rules, the forecast that a player
//! is shown and the solver's planner all run the same code, and only the rules hold the real dice.

#[doc(hidden)]
pub mod file;

mod auto;
mod field;
mod intents;
mod orders;
mod perks;
mod roster;
mod round;
mod traits;

#[doc(hidden)]
pub use field::{Ally, Field, Foe, Given, Luck, Plan};
pub use intents::Move;
#[doc(hidden)]
pub use orders::{BASIC_ORDERS, EFFECTS, Effects, Order};
#[doc(hidden)]
pub use roster::{Kit, Roster};
#[doc(hidden)]
pub use round::{At, Beat};
#[doc(hidden)]
pub use traits::{TRAITS, Traits};

pub(crate) use intents::Intent;
pub(crate) use orders::{Aim, MAX_ORDERS, Supply};
pub(crate) use roster::{Breed, attack_of};

use crate::{GroupId, Party, Slot};
use arrayvec::ArrayVec;
use serde::Serialize;

/// The most monsters in one fight.
pub const MAX_FOES: usize = 6;

/// The most perks in a scenario.
pub const MAX_PERKS: usize = 64;

/// How hard a game's tactical fights are.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    /// In the order of their numbers.
    pub const ALL: &[Self] = &[Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}

/// What a monster's figures are scaled by.
#[derive(Clone, Copy)]
pub(crate) struct Stiffness {
    pub(crate) difficulty: Difficulty,
    /// How many more members there are than the scenario is tuned for.
    pub(crate) extra: i32,
}

impl Stiffness {
    /// A monster's hit points.
    pub(crate) fn health(self, sturdiness: u16) -> u32 {
        self.scaled(sturdiness.into(), [55, 100, 115], 24)
    }

    /// What a monster's roll comes to.
    pub(crate) fn harm(self, rolled: u32) -> u32 {
        self.scaled(rolled, [40, 100, 120], 16)
    }

    fn scaled(self, figure: u32, by_difficulty: [u32; 3], for_each_extra: i32) -> u32 {
        let by_party = (100 + self.extra * for_each_extra).max(30) as u32;
        (figure * by_difficulty[self.difficulty as usize] * by_party).div_ceil(10_000)
    }
}

/// What a fight is fought on.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[doc(hidden)]
pub enum Ground {
    #[default]
    Open,
    Rocks,
    Ridge,
    Mire,
    Dark,
}

/// In the order of their numbers: each with its name, and what it does.
#[doc(hidden)]
pub const GROUNDS: [(Ground, &str, &str); 5] = [
    (Ground::Open, "open", ""),
    (
        Ground::Rocks,
        "rocks",
        "Rocks: cover stops all of a shot, and their back rank is harder to hit.",
    ),
    (Ground::Ridge, "ridge", "High ground: shots from the party's back rank do 2 more."),
    (Ground::Mire, "mire", "Mire: nobody can step back, and blows miss more often."),
    (Ground::Dark, "dark", "Dark: the party's shots miss more often, and theirs do 2 less."),
];

/// Somebody in a fight.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Who {
    Member {
        member: Slot,
    },
    /// `index` is its place in its group, from 1.
    Monster {
        group: GroupId,
        index: u8,
        /// An index into the area's monsters.
        #[serde(skip)]
        monster: u8,
        #[serde(skip)]
        is_alone: bool,
    },
}

/// One thing that happens in a round, by somebody and to somebody.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Deed {
    /// The amount of these four is the damage.
    Strike,
    Shot,
    Blast,
    Prick,
    /// A blow, a shot and any other order that miss. For a member's, the amount is the chance that it had.
    Swing,
    Stray,
    Fail,
    StepUp,
    StepBack,
    Cover,
    Guard,
    Taunt,
    Smoke,
    Reload,
    Heal,
    Pin,
    Interrupt,
    Mark,
    Turn,
    Leave,
    Call,
    /// The amount is the new phase, from 0.
    Phase,
    Fall,
}

impl Deed {
    /// Whether its amount is hit points that are lost.
    pub fn hurts(self) -> bool {
        matches!(self, Self::Strike | Self::Shot | Self::Blast | Self::Prick)
    }

    /// The hit points that it leaves to whoever it is done to.
    pub(crate) fn applied_to(self, hp: u32, amount: u32) -> u32 {
        match self {
            Self::Heal | Self::Call => hp + amount,
            Self::Leave => 0,
            _ if self.hurts() => hp.saturating_sub(amount),
            _ => hp,
        }
    }
}

/// What a tactical fight has besides its monsters' hit points.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Standoff {
    pub(crate) ground: Ground,
    /// These two are by the index of each member's slot.
    pub(crate) is_front: [bool; Party::MAX],
    /// A bit for each order that can be given once in a fight, and has been.
    pub(crate) spent: [u32; Party::MAX],
    /// The monsters of all the groups, in their order.
    pub(crate) foes: ArrayVec<Stance, MAX_FOES>,
    pub(crate) plan: Plan,
    /// The order whose target is being asked for.
    pub(crate) picking: Option<u8>,
}

/// How one monster stands between rounds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Stance {
    pub(crate) intent: Intent,
    pub(crate) phase: u8,
    /// How far it has come through its moves.
    pub(crate) turn: u8,
    pub(crate) fury: u8,
    /// It lost its last turn, and will not lose this one.
    pub(crate) is_wary: bool,
    pub(crate) has_left: bool,
}
