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
        self.open_perks(world).take(OFFER).collect()
    }

    fn open_perks(&self, world: &World) -> impl Iterator<Item = usize> {
        let level = self.perks.count_ones() as u8 + 2;
        let highest = if level <= self.level && !self.is_dead() { level } else { 0 };
        (2..highest + 1).rev().flat_map(move |own| {
            let perks = world.perks().iter().enumerate();
            perks.filter_map(move |(number, perk)| {
                (perk.file.level == own && !self.has_perk(number) && perk.suits(self, world))
                    .then_some(number)
            })
        })
    }
}

impl Knack {
    /// Whether a perk is for this member, or for somebody with their weapon.
    pub(crate) fn suits(&self, member: &Member, world: &World) -> bool {
        let has_gun = || member.gun(world).is_some();
        (self.file.person.is_empty() || *self.file.person == *member.name)
            && (self.file.weapon.is_empty() || (self.file.weapon == "gun") == has_gun())
    }
}

impl Party {
    /// The first member who has a perk to choose.
    pub(crate) fn owed_a_perk(&self, world: &World) -> Option<Slot> {
        let mut members = self.iter().take_while(|_| world.is_tactical());
        members.find(|(_, member)| member.open_perks(world).next().is_some()).map(|(slot, _)| slot)
    }
}
