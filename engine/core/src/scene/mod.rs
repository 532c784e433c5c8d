//! Scenes, which carry the richer rules. A cell that has one plays its steps, and each step says
//! which comes next. `spec/scenes.md` has the rules and how they are stored.
//!
//! All of this is for reading: [`Area::scene`](crate::Area::scene) says where a cell's scene
//! begins, and [`Area::step`](crate::Area::step) what a step does.

pub mod file;

mod conditions;
mod decode;

pub(crate) use decode::side_step;

use crate::plot::Speech;
use crate::{Attribute, Clock, ItemId, Place, SkillId};
use dryfork_formats::map::{Alter, Cell, Encounter, Loot, Question, Tail, Transition};
use serde::{Deserialize, Serialize};

/// The class of a cell that plays a scene when it is stepped on. The 1988 game uses none of these.
pub const OPEN_SCENE: u8 = 7;
/// The class of a cell that plays a scene when it is bumped.
pub const SOLID_SCENE: u8 = 13;
/// The class of a step that is in the side file.
pub const SIDE_STEP: u8 = 14;
/// Past the first 255, side steps go on through this class and the 15 after it.
const MORE_SIDE_STEPS: u8 = 16;
/// The most side steps on a map.
pub const MAX_SIDE_STEPS: usize = 255 + 16 * 256;

/// The most answers that a question offers from a list.
pub const MAX_ANSWERS: usize = 9;
/// The most characters in a typed answer.
pub const MAX_TYPED: usize = 16;

/// Names a step of a map, by class and action.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cue(pub u8, pub u8);

impl Cue {
    /// No step: the scene is over.
    pub const END: Self = Self(255, 0);
    /// No step either. An answer whose first test would lead here is not offered.
    pub const WITHHELD: Self = Self(255, 1);

    pub fn is_end(self) -> bool {
        self.0 == Self::END.0
    }

    /// The cue of a map's side step, from 0 and short of [`MAX_SIDE_STEPS`].
    pub fn of_side_step(index: usize) -> Self {
        match index.checked_sub(255) {
            None => Self(SIDE_STEP, index as u8 + 1),
            Some(more) => Self(MORE_SIDE_STEPS + (more / 256) as u8, more as u8),
        }
    }

    /// Which side step this names, from 0.
    pub fn side_index(self) -> Option<usize> {
        match self {
            Self(SIDE_STEP, action) => usize::from(action).checked_sub(1),
            Self(class @ MORE_SIDE_STEPS..32, action) => {
                Some(255 + usize::from(class - MORE_SIDE_STEPS) * 256 + usize::from(action))
            }
            _ => None,
        }
    }
}

impl Default for Cue {
    fn default() -> Self {
        Self::END
    }
}

impl From<Tail> for Cue {
    fn from(Tail { class, action }: Tail) -> Self {
        Self(class, action)
    }
}

impl From<Cue> for Tail {
    fn from(Cue(class, action): Cue) -> Self {
        Self { class, action }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scene {
    pub first: Cue,
    pub solid: bool,
    pub mark: Mark,
}

/// How the pages show a cell that has a scene. The side file holds its number, from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    Hidden,
    /// As they show a cell that only speaks.
    Note,
    Scene,
    Hazard,
}

/// Where a scene is being played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stage {
    /// The scene's own cell.
    pub at: Place,
    /// Where the party stood before, and runs to from a fight.
    pub from: Place,
}

/// A scene that goes on once a fight is won.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct WaitingScene {
    pub(crate) next: Cue,
    /// The scene's own cell.
    pub(crate) at: Place,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step<'a> {
    pub cue: Cue,
    /// A string of the map that is said first. 0 is none.
    pub say: u8,
    pub act: Act<'a>,
    /// After a question, this is for a typed answer that matches none.
    pub next: Cue,
    /// After a failed test or demand, or a question that is left with `ESC`.
    pub fail: Cue,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Act<'a> {
    /// Nothing but [`Step::say`].
    Say,
    Test(Test),
    Pay(u32),
    Take(ItemId),
    /// An index into the area's people.
    Recruit(u8),
    Give(&'a Loot),
    /// For each living member.
    Experience(u32),
    /// Sets or clears a flag.
    Flag(u8, bool),
    /// Each answer's tail is the step that it leads to.
    Ask(&'a Question),
    Fight(&'a Encounter),
    Hazard {
        dice: u8,
        ignores_armour: bool,
    },
    /// Changes cells of this map. A relative one is measured from the scene's own cell.
    Alter(&'a Alter),
    /// Changes a cell of any map, or else the scene's own.
    Change {
        at: Option<Place>,
        to: Cell,
    },
    /// The party steps onto the scene's own cell.
    Enter,
    Heal,
    /// In minutes.
    Wait(u16),
    Exit(&'a Transition),
    Shop(u8),
    Train(Trainer<'a>),
    End {
        paragraph: u16,
        won: bool,
    },

    Line(Speech),
    /// Says its line and waits for an answer. The next step is the first [`Self::Reply`].
    Choose(Speech),
    /// An answer's text. The next step is what it leads to, and the failing one the next answer.
    Reply(u16),
    /// Takes so many of an item, or else none.
    TakeSome(ItemId, u16),
    /// A counter, and a number.
    Add(u16, i16),
    Assign(u16, i16),
    /// Moves a quest on to the stage of this number.
    Quest(i16),
    Slide(u16),
    /// Does nothing. If the game can no longer be won after it, that is meant.
    MeantDeadEnd,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trainer<'a> {
    /// By id.
    pub skills: &'a [u8],
    /// A lesson costs this times the level that it gives.
    pub price: u16,
    pub top_level: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Test {
    Roll {
        skill: SkillId,
        difficulty: u8,
    },
    /// Someone conscious has at least this level.
    Level(SkillId, u8),
    Attribute(Attribute, u8),
    Item(ItemId),
    Coins(u32),
    /// An index into the area's people.
    Person(u8),
    Flag(u8),
    /// From the first hour until the second, which may be on the next day.
    Hours(u8, u8),
    /// In 100.
    Chance(u8),
    /// The party is between two corners, each an `x` and a `y`.
    Within([u8; 2], [u8; 2]),
    /// The party stands on a cell with this image.
    On(u8),
    /// A counter is from one number to another.
    Counter(u16, i16, i16),
    /// The living carry at least so many of an item.
    Items(ItemId, u16),
}

/// The time at which the game is lost.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deadline {
    pub time: Clock,
    pub paragraph: u16,
    /// The flag that lifts it. 0 is none.
    pub unless: u8,
}

impl Step<'_> {
    /// Whether it waits for an answer.
    pub fn asks(&self) -> bool {
        matches!(self.act, Act::Ask(_) | Act::Choose(_))
    }

    /// Every step that can follow this one. Some may be [the end](Cue::is_end).
    pub fn leads_to(&self) -> Vec<Cue> {
        let mut cues = vec![self.next, self.fail];
        if let Act::Ask(question) = self.act {
            cues.extend(question.answers.iter().map(|answer| Cue::from(answer.tail)));
        }
        cues
    }
}
