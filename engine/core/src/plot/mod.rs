//! The plot: counters, quests, speakers, and the scenes that belong to no cell.
//! `spec/plot.md` has the rules.

#[doc(hidden)]
pub mod faces;
#[doc(hidden)]
pub mod file;

mod state;

use crate::ItemId;
use crate::scene::Cue;
use crate::scene::file::SideStep;
use serde::Serialize;

/// Each quest has a letter, and the next would be the X that leaves a list.
pub const MAX_QUESTS: usize = 49;

/// The most answers to a line of a conversation.
pub const MAX_REPLIES: usize = 26;

/// The byte that names a shop names a building from 128 on.
pub const MAX_SHOPS: usize = 128;

/// A line of a conversation.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Speech {
    /// From 1, among the plot's texts. 0 says nothing.
    pub text: u16,
    /// From 1. 0 is the narrator.
    pub speaker: u16,
    pub mood: Mood,
}

/// The expression on a speaker's face.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mood {
    #[default]
    Calm,
    Happy,
    Sad,
    Angry,
    Afraid,
}

impl Mood {
    /// In the order of their numbers.
    pub const ALL: &[Self] = &[Self::Calm, Self::Happy, Self::Sad, Self::Angry, Self::Afraid];
}

/// How a quest stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Progress {
    Open,
    Done,
    Failed,
}

impl Progress {
    /// In the order of their numbers.
    pub const ALL: &[Self] = &[Self::Open, Self::Done, Self::Failed];

    pub fn name(self) -> &'static str {
        ["open", "done", "failed"][self as usize]
    }
}

/// What has just happened, when a companion may have something to say.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occasion {
    Arrival,
    Victory,
    Rest,
    /// An answer, a find, a recruit, or a change to a flag, a counter or a quest.
    Deed,
}

impl Occasion {
    /// In the order of their numbers.
    pub const ALL: &[Self] = &[Self::Arrival, Self::Victory, Self::Rest, Self::Deed];
}

/// What sets off a scene that belongs to no cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trigger {
    Use(ItemId),
    Read(ItemId),
    Remark(Occasion),
    /// The game ends on this paragraph. The scene only chooses slides.
    Ending(u16),
    /// No scene: the author means the cell at this `x` and `y` to be a dead end.
    MeantDeadEnd([u8; 2]),
}

impl Trigger {
    pub(crate) fn read(SideStep(kind, numbers, first, _): &SideStep) -> Option<(Self, Cue)> {
        let trigger = match (kind.as_str(), numbers.as_slice()) {
            ("use", &[item @ ..256]) => Self::Use(ItemId(item as u8)),
            ("read", &[item @ ..256]) => Self::Read(ItemId(item as u8)),
            ("remark", &[occasion]) => Self::Remark(*Occasion::ALL.get(usize::from(occasion))?),
            ("ending", &[paragraph]) => Self::Ending(paragraph),
            ("dead_end", &[x @ ..256, y @ ..256]) => Self::MeantDeadEnd([x as u8, y as u8]),
            _ => return None,
        };
        Some((trigger, *first))
    }
}
