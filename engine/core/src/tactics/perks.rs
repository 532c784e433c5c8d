//! Which perks a member has, and which they are offered.

use crate::world::Knack;
use crate::{Member, Party, Slot, World};
use arrayvec::ArrayVec;

/// How many perks one level offers.
const OFFER: usize = 3;

impl Member {
    /// `perk` counts from 0.
    pub(crate) fn has_perk(&self, perk: usize) -> bool {
        self.perks >> perk & 1 == 1
    }

    /// The perks to choose from, if a level is owed one: those of that level, and then of those before it.
    pub(crate) fn perk_offer(&self, world: &World) -> ArrayVec<usize, OFFER> {
        let level = self.perks.count_ones() as u8 + 2;
        let mut offer = ArrayVec::new();
        for own in (2..=level).rev().filter(|_| level <= self.level && !self.is_dead()) {
            for (number, perk) in world.perks().iter().enumerate() {
                if perk.file.level == own
                    && perk.suits(self, world)
                    && !self.has_perk(number)
                    && !offer.is_full()
                {
                    offer.push(number);
                }
            }
        }
        offer
    }
}

impl Knack {
    /// Whether a perk is for this member, or for somebody with their weapon.
    pub(crate) fn suits(&self, member: &Member, world: &World) -> bool {
        let has_gun = member.gun(world).is_some();
        (self.file.person.is_empty() || *self.file.person == *member.name)
            && (self.file.weapon.is_empty() || (self.file.weapon == "gun") == has_gun)
    }
}

impl Party {
    /// The first member who has a perk to choose.
    pub(crate) fn owed_a_perk(&self, world: &World) -> Option<Slot> {
        let has_perks = !world.perks().is_empty();
        self.iter()
            .find(|(_, member)| has_perks && !member.perk_offer(world).is_empty())
            .map(|(slot, _)| slot)
    }
}
