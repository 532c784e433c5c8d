//! Shifts: what a party can change without walking anywhere, and that some cell takes notice of.

use super::Pilot;
use super::gear::belongings;
use crate::atlas::{Atlas, Fact};
use crate::trial::Trial;
use dryfork_core::{Action, Game, ItemId, Slot};

#[derive(Debug, Clone, Copy)]
pub(crate) enum Shift {
    /// Until a trial of the hour is passed.
    Rest(Trial),
    Drop(ItemId),
    Dismiss(Slot),
}

impl Shift {
    pub(crate) fn all(atlas: &Atlas, game: &Game) -> Vec<Self> {
        let awaited = atlas.hours().filter(|trial| trial.chance(game) == 0).map(Self::Rest);
        let unmet = (0..atlas.facts.len()).filter(|&fact| !atlas.holds(game, fact));
        let partings = unmet.filter_map(|fact| match &atlas.facts[fact] {
            &Fact::Item(item, false) => Some(Self::Drop(item)),
            Fact::Person(name, false) => {
                let mut recruits = game.party().iter().filter(|(_, member)| member.npc);
                recruits.find(|(_, one)| one.name == *name).map(|(slot, _)| Self::Dismiss(slot))
            }
            _ => None,
        });
        awaited.chain(partings).collect()
    }

    pub(crate) fn caption(self, game: &Game) -> String {
        match self {
            Self::Rest(trial) => format!("Wait for {}.", crate::words::demand(game, trial)),
            Self::Drop(item) => format!("Drop the {}.", game.world().item(item).name),
            Self::Dismiss(who) => format!("Part with {}.", game.party()[who].name),
        }
    }
}

impl Pilot<'_> {
    pub(crate) fn shift(&mut self, shift: Shift) {
        match shift {
            Shift::Rest(trial) => {
                for _ in 0..24 {
                    if trial.chance(&self.game) == 0 && self.is_on_map() {
                        self.act(Action::Rest);
                    }
                }
            }
            Shift::Drop(item) => {
                let copies = belongings(&self.game).filter(|&(.., held)| held.item == item);
                for (owner, pocket, _) in copies.collect::<Vec<_>>() {
                    self.on_sheet(Action::Drop { who: owner, pocket });
                }
            }
            Shift::Dismiss(who) => {
                self.relieve(who);
                self.on_sheet(Action::Dismiss(who));
            }
        }
    }
}
