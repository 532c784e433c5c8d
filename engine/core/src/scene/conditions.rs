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
            Test::Counter(counter, least, most) => (least..=most).contains(&self.counter(counter)),
            Test::Items(item, count) => self.count_of(item, world) >= count,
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

    /// Whether an answer that leads to `cue` is on offer: it is not, while it begins with tests
    /// that are sure to lead to [`Cue::WITHHELD`].
    pub(crate) fn offers(&self, mut cue: Cue, world: &World) -> bool {
        let area = world.area_of(self.place);
        while let Some(Step { act: Act::Test(test), next, fail, .. }) = area.step(cue) {
            let Some(passes) = self.passes(test, world) else { return true };
            cue = if passes { next } else { fail };
        }
        cue != Cue::WITHHELD
    }
}
