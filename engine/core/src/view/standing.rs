//! How the party and its foes stand after each event of a key, for a host that shows them in turn.

use crate::rules::first_ranks;
use crate::tactics::{Deed, Who};
use crate::{Condition, Event, Game, Member, Mode, Party, Slot};

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// Their hit points, conditions, levels and coins are as of the event. The rest may lag.
    pub party: Vec<Member>,
    /// The hit points of each monster of each group.
    pub monsters: Vec<Vec<u32>>,
    /// In a fight that has ranks, whether each member is in the front one.
    pub ranks: Option<[bool; Party::MAX]>,
}

impl Game {
    /// How things stand now.
    pub fn standing(&self) -> Standing {
        let (monsters, ranks) = match self.mode() {
            Mode::Combat(fight) => {
                let monsters = fight.groups.iter().map(|group| group.hp.clone()).collect();
                (monsters, fight.standoff.as_ref().map(|standoff| standoff.is_front))
            }
            _ => (Vec::new(), None),
        };
        Standing { party: self.party().members().to_vec(), monsters, ranks }
    }

    /// One standing for each of [`Self::events`]. `before` is this game before the last key.
    /// The shots of a volley land one by one here, though the rules apply them together.
    pub fn standings_since(&self, before: &Self) -> Vec<Standing> {
        let mut standing = before.standing();
        let after = |event| {
            standing.follow(event, self);
            standing.clone()
        };
        self.events().iter().map(after).collect()
    }
}

impl Standing {
    fn follow(&mut self, event: &Event, game: &Game) {
        let mut change = |slot: Slot, change: &dyn Fn(&mut Member)| {
            if let Some(member) = self.party.get_mut(slot.index()) {
                change(member);
            }
        };
        match *event {
            Event::MonsterAttack { member, damage: Some(damage), .. }
            | Event::Hurt { member, damage } => {
                change(member, &|hurt| hurt.hp = u32::from(hurt.hp).saturating_sub(damage) as u16);
            }
            Event::UseItem { target, heal, .. } => {
                change(target, &|patient| _ = patient.heal(heal.into()))
            }
            Event::NaturalHeal { ref members } => {
                members.iter().for_each(|&member| change(member, &|rested| _ = rested.heal(1)));
            }
            Event::Bonesetting { target, success: true, .. } => {
                change(target, &|patient| patient.revive(1))
            }
            Event::Unconscious { member } => {
                change(member, &|it| it.condition = Condition::Unconscious)
            }
            Event::Death { member } => change(member, &|it| it.condition = Condition::Dead),
            Event::Money { member, total, .. } => change(member, &|owner| owner.money = total),
            Event::Promote { member, level, max_hp, .. } => change(member, &|promoted| {
                let gain = if promoted.is_conscious() {
                    max_hp.saturating_sub(promoted.max_hp)
                } else {
                    0
                };
                (promoted.level, promoted.max_hp) = (level, max_hp);
                promoted.heal(gain.into());
            }),
            Event::EncounterStart { ref groups } => {
                self.monsters = groups.iter().map(|group| group.hp.to_vec()).collect();
                self.ranks =
                    game.world().is_tactical().then(|| first_ranks(game.party(), game.world()));
            }
            Event::Deed { deed, on: Who::Member { member }, amount, .. } => match deed {
                Deed::StepUp | Deed::StepBack => {
                    self.ranks
                        .iter_mut()
                        .for_each(|ranks| ranks[member.index()] = deed == Deed::StepUp);
                }
                _ => change(member, &|it| match deed.applied_to(it.hp.into(), amount) as u16 {
                    hp if deed == Deed::Heal => it.revive(hp),
                    hp => it.hp = hp,
                }),
            },
            Event::Deed { deed, on: Who::Monster { group, index, .. }, amount, .. } => {
                let group = self.monsters.get_mut(group.index());
                if let Some(hp) = group.and_then(|group| group.get_mut(usize::from(index) - 1)) {
                    *hp = deed.applied_to(*hp, amount);
                }
            }
            Event::PartyAttack { group, target, damage: Some(damage), .. } => {
                let group = self.monsters.get_mut(group.index());
                if let Some(hp) = group.and_then(|group| group.get_mut(usize::from(target) - 1)) {
                    *hp = hp.saturating_sub(damage);
                }
            }
            // These say too little to be followed, so the party is taken as the key leaves it.
            Event::Rest
            | Event::HealAll { .. }
            | Event::Load { .. }
            | Event::Recruit { .. }
            | Event::Dismiss { .. }
            | Event::Reorder { .. } => {
                self.party = game.party().members().to_vec();
            }
            _ => {}
        }
    }
}
