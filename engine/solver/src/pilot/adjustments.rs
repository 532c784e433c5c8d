//! Adjustments: what a party can change without walking anywhere, and that some cell takes notice of.

use super::Pilot;
use super::gear::belongings;
use crate::graph::{Fact, Graph};
use crate::requirement::Requirement;
use dryfork_core::{Action, Game, ItemId, Slot};

#[derive(Debug, Clone, Copy)]
pub(crate) enum Adjustment {
    /// Until a requirement of the hour is passed.
    Rest(Requirement),
    Drop(ItemId),
    Dismiss(Slot),
}

impl Adjustment {
    pub(crate) fn all(graph: &Graph, game: &Game) -> Vec<Self> {
        let awaited =
            graph.hours().filter(|requirement| requirement.chance(game) == 0).map(Self::Rest);
        let unmet = (0..graph.facts.len()).filter(|&fact| !graph.holds(game, fact));
        let partings = unmet.filter_map(|fact| match &graph.facts[fact] {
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
            Self::Rest(requirement) => {
                format!("Wait for {}.", crate::words::demand(game, requirement))
            }
            Self::Drop(item) => format!("Drop the {}.", game.world().item(item).name),
            Self::Dismiss(who) => format!("Part with {}.", game.party()[who].name),
        }
    }
}

impl Pilot<'_> {
    pub(crate) fn adjustment(&mut self, adjustment: Adjustment) {
        match adjustment {
            Adjustment::Rest(requirement) => {
                for _ in 0..24 {
                    if requirement.chance(&self.game) == 0 && self.is_on_map() {
                        self.act(Action::Rest);
                    }
                }
            }
            Adjustment::Drop(item) => {
                let copies = belongings(&self.game).filter(|&(.., held)| held.item == item);
                for (owner, pocket, _) in copies.collect::<Vec<_>>() {
                    self.on_sheet(Action::Drop { who: owner, pocket });
                }
            }
            Adjustment::Dismiss(who) => {
                self.take_quest_items(who);
                self.on_sheet(Action::Dismiss(who));
            }
        }
    }
}
