//! What was lost as a game was put in a changed scenario, and the words that tell a player so.

use super::SaveError;
use super::names::Names;
use crate::world::{Kind, Thing};
use crate::{Place, text};
use std::collections::BTreeSet;

/// The most things that one sentence names.
const MAX_LISTED: usize = 8;

pub(super) struct Report<'a> {
    names: &'a Names,
    /// All that the scenario no longer has, by the save's numbers.
    pub(super) gone: BTreeSet<Thing>,
    /// Those that the game must not go on without: what the party carries, and the map it is on.
    pub(super) needed: BTreeSet<Thing>,
    /// The changed cells that were not found.
    pub(super) lost_cells: BTreeSet<Place>,
    pub(super) has_lost_quick_save: bool,
    pub(super) has_moved_party: bool,
    pub(super) has_closed_mode: bool,
}

impl<'a> Report<'a> {
    pub(super) fn new(names: &'a Names) -> Self {
        Self {
            names,
            gone: BTreeSet::new(),
            needed: BTreeSet::new(),
            lost_cells: BTreeSet::new(),
            has_lost_quick_save: false,
            has_moved_party: false,
            has_closed_mode: false,
        }
    }

    /// Why the game must not be opened, if it must not.
    pub(super) fn refusal(&self) -> Option<SaveError> {
        let needed = self.needed.iter().map(|&thing| self.describe(thing));
        listed(needed).map(SaveError::Gone)
    }

    /// The sentences about things that are gone.
    pub(super) fn losses(&self) -> Vec<String> {
        let gone = listed(self.gone.iter().map(|&thing| self.describe(thing)));
        let gone = gone.map(|things| format!("The scenario no longer has {things}."));
        let quick_save = "The game that was saved with S cannot be loaded any more.";
        gone.into_iter().chain(self.has_lost_quick_save.then(|| quick_save.into())).collect()
    }

    /// The sentences about what a redrawn map or a rewritten scene has done to the game.
    pub(super) fn side_effects(&self) -> Vec<String> {
        let cells = listed(self.lost_cells.iter().map(|&at| self.describe_cell(at)));
        let moved = "The party has been moved to the nearest open ground.";
        let closed = "The fight, scene or menu that was open has changed, and has been closed.";
        let sentences = [
            cells.map(|cells| format!("What the party did is forgotten at {cells}.")),
            self.has_moved_party.then(|| moved.into()),
            self.has_closed_mode.then(|| closed.into()),
        ];
        sentences.into_iter().flatten().collect()
    }

    fn describe(&self, thing: Thing) -> String {
        let kind = match thing.0 {
            Kind::Map => "map",
            Kind::Item => "item",
            Kind::Skill => "skill",
            Kind::Paragraph => "paragraph",
            Kind::Flag => "flag",
            Kind::Counter => "counter",
            Kind::Stage => "stage",
            Kind::Perk => "perk",
            Kind::Shop => "shop",
            Kind::Monster(_) => "monster",
            Kind::Person(_) => "person",
        };
        let name = match self.names.things.get(&thing) {
            Some(name) if thing.0 == Kind::Paragraph && !name.key.is_empty() => &name.key,
            Some(name) => &name.shown,
            None => "",
        };
        format!("the {kind} \"{}\"", text::abridged(name))
    }

    fn describe_cell(&self, at: Place) -> String {
        let map = self.describe(Thing(Kind::Map, at.location.into()));
        match self.names.landmarks.get(&at).filter(|landmark| !landmark.label.is_empty()) {
            Some(landmark) => format!("\"{}\" on {map}", text::abridged(&landmark.label)),
            None => format!("({}, {}) on {map}", at.x, at.y),
        }
    }
}

/// Such as "a, b and c". There is nothing to say of no things.
fn listed(things: impl ExactSizeIterator<Item = String>) -> Option<String> {
    let more = things.len().saturating_sub(MAX_LISTED);
    let mut things: Vec<_> = things.take(MAX_LISTED).collect();
    things.extend((more > 0).then(|| format!("{more} more")));
    let last = things.pop()?;
    Some(if things.is_empty() { last } else { format!("{} and {last}", things.join(", ")) })
}
