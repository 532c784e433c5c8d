//! Whether the party passes the tests of a scene.

use super::{Act, Cue, Step, Test};
use crate::state::State;
use crate::{Area, Member, Place, Slot, World};

impl State {
    /// Who passes a test that one member passes for the party, with no roll.
    pub(crate) fn member_who_passes(&self, test: Test, area: &Area) -> Option<Slot> {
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
            Test::Flag(flag) => self.flags.contains(flag),
            Test::Hours(from, until) => {
                let hour = self.clock.hour();
                (from <= hour) ^ (until <= hour) ^ (until <= from)
            }
            Test::Within([left, top], [right, bottom]) => {
                (left..=right).contains(&x) && (top..=bottom).contains(&y)
            }
            Test::On(image) => self.cell(world, self.place)?.image == image,
            _ => self.member_who_passes(test, world.area_of(self.place)).is_some(),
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
