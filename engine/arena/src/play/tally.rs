//! What an episode's keys have come to, counted from their events.

use std::collections::BTreeSet;

use dryfork_core::event::Outcome;
use dryfork_core::tactics::{Deed, Who};
use dryfork_core::{Event, Game, Place};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub(crate) actions: u32,
    pub(crate) wasted: u32,
    pub(crate) fights: Fights,
    /// The cells that the party has stood on.
    pub(crate) trodden: BTreeSet<Place>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Fights {
    pub(crate) begun: u32,
    pub(crate) won: u32,
    pub(crate) felled: u32,
}

impl Tally {
    pub(crate) fn follow(&mut self, game: &Game) {
        self.trodden.insert(game.place());
        self.fights.follow(game);
    }
}

impl Fights {
    pub(crate) fn follow(&mut self, game: &Game) {
        for event in game.events() {
            match event {
                Event::EncounterStart { .. } => self.begun += 1,
                Event::CombatEnd { result: Outcome::Victory, .. } => self.won += 1,
                Event::MonsterDies { .. }
                | Event::Deed { deed: Deed::Fall, on: Who::Monster { .. }, .. } => self.felled += 1,
                _ => {}
            }
        }
    }
}

/// What became of an action.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Effect {
    Played,
    /// The key means nothing in this mode.
    Ignored,
    Blocked,
    Refused,
    /// It was the key that loads a save, which a task does not allow.
    Forbidden,
}

impl Effect {
    pub(crate) fn of(events: &[Event]) -> Self {
        let mut effect = Self::Played;
        for event in events {
            match event {
                Event::Input { .. } | Event::Message { .. } | Event::Paragraph { .. } => {}
                Event::Ignored { .. } => effect = Self::Ignored,
                Event::Blocked { .. } | Event::Bump { .. } => effect = Self::Blocked,
                Event::Refused { .. } => effect = Self::Refused,
                _ => return Self::Played,
            }
        }
        effect
    }
}
