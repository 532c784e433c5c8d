//! Looking after the wounded.

use super::Pilot;
use super::gear::living;
use dryfork_core::{Action, Condition, Game, Member, Remedy, Slot, probe};

const MAX_HOURS_OF_REST: usize = 200;
const TRIES_AT_A_BONE: usize = 40;

pub(crate) fn is_below(member: &Member, share: u32) -> bool {
    member.is_conscious() && 100 * u32::from(member.hp) < share * u32::from(member.max_hp)
}

fn first(game: &Game, wanted: impl Fn(&Member) -> bool) -> Option<Slot> {
    game.party().iter().find(|(_, member)| wanted(member)).map(|(slot, _)| slot)
}

impl Pilot<'_> {
    /// Does all that costs no time and no money.
    pub(super) fn tidy_up(&mut self) {
        if !self.is_on_map() {
            return;
        }
        self.work += 150;
        for slot in (1..=self.game.party().members().len() as u8).map(Slot) {
            if self.game.party()[slot].is_dead() {
                self.take_quest_items(slot);
            }
        }
        if self.style.takes_care {
            self.take_perks();
            self.use_surgery();
            self.arm();
        }
    }

    fn treat(&mut self, medic: Slot, remedy: Remedy, patient: Slot) {
        self.act(Action::Treat { who: medic, remedy, patient });
    }

    fn use_surgery(&mut self) {
        for _ in 0..TRIES_AT_A_BONE {
            let patient = first(&self.game, |member| member.condition == Condition::Unconscious);
            let medic =
                || first(&self.game, |one| one.is_conscious() && one.skill(probe::BONESETTING) > 0);
            let Some((patient, medic)) = patient.and_then(|patient| Some((patient, medic()?)))
            else {
                return;
            };
            self.treat(medic, Remedy::Bonesetting, patient);
        }
    }

    /// Heals, if someone has less than `share` of their hit points, in 100. Rest is free unless
    /// there is a deadline, and then medicine comes first.
    pub(super) fn recover(&mut self, share: u32) {
        if !self.style.takes_care {
            return;
        }
        if self.game.deadline().is_some() || share == 0 {
            self.use_medicine();
        }
        let enough = (share + 20).min(100);
        if first(&self.game, |member| is_below(member, share)).is_none() {
            return;
        }
        for _ in 0..MAX_HOURS_OF_REST {
            let clock = self.game.clock();
            let has_time = self.game.deadline().is_none_or(|end| clock.minutes_until(end) > 6 * 60);
            let is_hurt = first(&self.game, |member| is_below(member, enough)).is_some();
            if !(is_hurt && has_time && self.is_on_map()) {
                return;
            }
            self.act(Action::Rest);
        }
    }

    fn use_medicine(&mut self) {
        const MAX_DOSES: usize = 30;
        let graph = self.graph;
        for _ in 0..MAX_DOSES {
            let Some(patient) = first(&self.game, |member| is_below(member, 65)) else { return };
            let medics = self.game.party().iter().filter(|(_, member)| member.is_conscious());
            let kit = { medics }.find_map(|(medic, member)| {
                let is_free = |remedy: &Remedy| match *remedy {
                    Remedy::Item(pocket) => {
                        member.held(pocket).is_some_and(|held| !graph.asks_for(held.item))
                    }
                    Remedy::Bonesetting => false,
                };
                Some((medic, member.remedies(&graph.world).find(is_free)?))
            });
            let Some((medic, remedy)) = kit.filter(|_| self.is_on_map()) else { return };
            self.treat(medic, remedy, patient);
        }
    }

    /// Whether someone is unconscious, or badly hurt with no leisure to rest.
    pub(crate) fn needs_healer(&self) -> bool {
        let can_rest = self.game.deadline().is_none() && self.style.rests_below > 0;
        living(&self.game)
            .any(|(_, member)| !member.is_conscious() || !can_rest && is_below(member, 55))
    }
}
