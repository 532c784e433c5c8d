//! What scenes remember. As in the 1988 game, all progress is changed cells: these belong to
//! locations that no map can have. So a save has one layout, with or without the richer rules.

use super::{Act, Cue, Step, Test};
use crate::state::State;
use crate::{Area, Member, Place, RICHER, Slot, World};
use dryfork_formats::map::Cell;

/// Its cell holds the paragraph that ended the game.
const ENDING: Place = Place { location: 253, x: 0, y: 0 };
/// Its `x` is a flag that is set.
const FLAGS: u8 = 254;
/// Its `x` and `y` are a scene's own cell, and its cell holds the step that waits for a fight.
pub(crate) const SEQUEL: u8 = 255;

/// Whether a changed cell is an entry of the ledger, and no cell of a map.
pub(crate) fn holds(place: Place) -> bool {
    RICHER && place.location >= ENDING.location
}

impl Place {
    /// The place that counts as [changed](crate::Game::has_changed) while a flag is set.
    pub fn of_flag(flag: u8) -> Self {
        Self { location: FLAGS, x: flag, y: 0 }
    }
}

impl State {
    fn note(&mut self, place: Place, [class, action]: [u8; 2]) {
        self.set_cell(place, Cell { class, action, image: 0 });
    }

    pub(crate) fn flag(&self, flag: u8) -> bool {
        self.has_changed(Place::of_flag(flag))
    }

    pub(crate) fn set_flag(&mut self, flag: u8, is_set: bool) {
        match self.find_change(Place::of_flag(flag)) {
            Ok(index) if !is_set => drop(self.changes.remove(index)),
            Err(_) if is_set => self.note(Place::of_flag(flag), [0, 0]),
            _ => {}
        }
    }

    pub(crate) fn ending(&self) -> Option<u16> {
        let [low, high, _] = self.changes[self.find_change(ENDING).ok()?].1;
        Some(u16::from_le_bytes([low, high]))
    }

    pub(crate) fn set_ending(&mut self, paragraph: u16) {
        self.note(ENDING, paragraph.to_le_bytes());
    }

    /// The step that waits for the fight to be won, and its scene's own cell.
    pub(crate) fn sequel(&self) -> Option<(Cue, Place)> {
        let &(at, [class, action, _]) = self.changes.last()?;
        (RICHER && at.location == SEQUEL)
            .then_some((Cue(class, action), Place { location: self.place.location, ..at }))
    }

    pub(crate) fn set_sequel(&mut self, Cue(class, action): Cue, at: Place) {
        self.note(Place { location: SEQUEL, ..at }, [class, action]);
    }

    pub(crate) fn take_sequel(&mut self) -> Option<(Cue, Place)> {
        self.sequel().inspect(|_| self.changes.truncate(self.changes.len() - 1))
    }

    /// Who passes a test that one member passes for the party, with no roll.
    pub(crate) fn champion(&self, test: Test, area: &Area) -> Option<Slot> {
        let passes = |member: &Member| match test {
            Test::Level(skill, level) => member.is_conscious() && member.skill(skill) >= level,
            Test::Attribute(attribute, least) => {
                member.is_conscious() && member.attribute(attribute) >= least
            }
            Test::Item(item) => !member.is_dead() && member.carries(item),
            Test::Person(npc) => !member.is_dead() && area.is_person(npc, member),
            _ => false,
        };
        self.party.members.iter().position(passes).map(Slot::at)
    }

    /// Whether the party passes a test, unless that is up to the dice.
    pub(crate) fn passes(&self, test: Test, world: &World) -> Option<bool> {
        let Place { x, y, .. } = self.place;
        Some(match test {
            Test::Roll { .. } | Test::Chance(_) => return None,
            Test::Coins(coins) => self.party.money() >= coins,
            Test::Flag(flag) => self.flag(flag),
            Test::Hours(from, until) => {
                let hour = self.clock.hour();
                (from <= hour) ^ (until <= hour) ^ (until <= from)
            }
            Test::Within([left, top], [right, bottom]) => {
                (left..=right).contains(&x) && (top..=bottom).contains(&y)
            }
            Test::On(image) => self.cell(world, self.place)?.image == image,
            _ => self.champion(test, world.area_of(self.place)).is_some(),
        })
    }

    /// Whether an answer that leads to `first` is on offer: it is not, while it begins with a test
    /// that is sure to lead to [`Cue::WITHHELD`].
    pub(crate) fn offers(&self, first: Cue, world: &World) -> bool {
        let Some(Step { act: Act::Test(test), next, fail, .. }) =
            world.area_of(self.place).step(first)
        else {
            return true;
        };
        self.passes(test, world).map(|passes| if passes { next } else { fail })
            != Some(Cue::WITHHELD)
    }
}
