//! What the rules and the views both ask of a game's plot.

use super::file::Stage;
use super::{Progress, Trigger};
use crate::scene::{Act, Cue};
use crate::state::State;
use crate::{Area, Held, ItemId, World};

impl State {
    pub(crate) fn counter(&self, counter: u16) -> i16 {
        self.counters.get(usize::from(counter).wrapping_sub(1)).copied().unwrap_or(0)
    }

    /// Whether any quest has begun.
    pub(crate) fn has_quests(&self, world: &World) -> bool {
        (1..=world.quest_count()).any(|quest| self.counter(quest) != 0)
    }

    /// The stage that a quest is at, while it is open.
    pub(crate) fn open_stage<'w>(&self, quest: u16, world: &'w World) -> Option<&'w Stage> {
        let stage = world.stage(self.counter(quest)).filter(|_| world.is_quest(quest));
        stage.filter(|stage| stage.progress() == Progress::Open)
    }

    /// How many of an item the living carry.
    pub(crate) fn count_of(&self, item: ItemId, world: &World) -> u16 {
        let living = self.party.members.iter().filter(|member| !member.is_dead());
        let held = living.flat_map(|member| member.items()).filter(|(_, held)| held.item == item);
        held.map(|(_, held)| held.count(world)).sum()
    }

    /// Each item with a scene that someone living carries, whether it is read, and its first step.
    pub(crate) fn usable_items(&self, area: &Area) -> Vec<(ItemId, bool, Cue)> {
        const LETTERS: usize = 52;
        let items = area.triggers.iter().filter_map(|&(trigger, first)| match trigger {
            Trigger::Use(item) => Some((item, false, first)),
            Trigger::Read(item) => Some((item, true, first)),
            _ => None,
        });
        items
            .filter(|&(item, ..)| self.party.living_carrier(item).is_some())
            .take(LETTERS)
            .collect()
    }

    /// The paragraphs that follow an ending's own.
    pub(crate) fn slides(&self, world: &World) -> Vec<u16> {
        let (area, mut slides) = (world.area_of(self.place), Vec::new());
        let mut next = self.ending.and_then(|ending| area.triggered_by(Trigger::Ending(ending)));
        while let Some(step) = next.and_then(|cue| area.step(cue)) {
            next = match step.act {
                Act::Test(test) if self.passes(test, world) == Some(true) => Some(step.next),
                Act::Test(_) => Some(step.fail),
                Act::Slide(paragraph) => {
                    slides.push(paragraph);
                    Some(step.next)
                }
                _ => None,
            };
        }
        slides
    }
}

impl Held {
    /// How many this is, to a scene that counts. What can be equipped is one, whatever its load.
    pub fn count(self, world: &World) -> u16 {
        if world.item(self.item).kind.can_be_equipped() { 1 } else { self.status.max(1).into() }
    }
}
