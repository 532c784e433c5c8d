//! How a fight starts and how it ends.

mod orders;
mod round;
mod tactical;

pub(crate) use orders::auto_order;
pub(crate) use tactical::first_ranks;

use super::{Turn, odds};
use crate::event::{GroupStart, Outcome};
use crate::scene::{Stage, WaitingScene};
use crate::{Event, Fight, Group, Mode, Place, SkillId};
use arrayvec::ArrayVec;
use dryfork_formats::map::{Encounter, Record};

pub(super) enum Progress {
    Continues,
    Ended(Mode),
}

impl Turn<'_> {
    pub(crate) fn start_fight(
        &mut self,
        encounter: &Encounter,
        came_from: Place,
        waiting_scene: Option<WaitingScene>,
    ) -> Mode {
        let groups = self.roll_groups(encounter);
        let starts = groups.iter().map(|group| GroupStart {
            monster: self.area.monster(group.monster).stem.clone(),
            count: group.hp.len() as u8,
            band: group.band,
            hp: group.hp.clone(),
            kind: group.monster,
        });
        self.emit(Event::EncounterStart { groups: starts.collect() });
        self.say(encounter.message);
        if encounter.friendly {
            self.end_with(Outcome::Friendly);
            self.apply_tail(self.state.place, encounter.tail);
            return Mode::Map;
        }

        let mut fight = Fight {
            groups,
            round: 0,
            orders: Default::default(),
            typing: None,
            came_from,
            waiting_scene,
            standoff: None,
        };
        if self.is_decided(&fight) {
            return self.finish(&fight);
        }
        if self.world.is_tactical() {
            self.begin_standoff(
                &mut fight,
                waiting_scene.map_or(self.state.place, |scene| scene.at),
            );
            return Mode::Combat(Box::new(Fight { round: 1, ..fight }));
        }
        let rating = fight
            .groups
            .iter()
            .map(|group| self.area.monster(group.monster).rating)
            .max()
            .unwrap_or(0);
        let lookout = self.state.party.best_at(self.world.skill(SkillId::LOOKOUT));
        if !lookout.is_some_and(|member| self.check(member, SkillId::LOOKOUT, rating.into())) {
            self.emit(Event::Surprised);
            if let Progress::Ended(mode) = self.play_round(&mut fight) {
                return mode;
            }
        }
        fight.round = 1;
        Mode::Combat(Box::new(fight))
    }

    /// Every group is counted before any hit points are rolled.
    fn roll_groups(&mut self, encounter: &Encounter) -> ArrayVec<Group, 3> {
        let dice = &mut self.state.dice;
        let mut counts = ArrayVec::<_, 3>::new();
        for group in encounter.groups {
            let Some(monster) = group.monster.checked_sub(1) else { continue };
            let size =
                if group.size == 0 { self.area.monster(monster).max_group } else { group.size };
            counts
                .push((monster, if group.random { dice.up_to(size.into()) } else { size.into() }));
        }
        if self.world.is_tactical() {
            return self.tactical_groups(&counts);
        }
        let groups = counts.into_iter().filter(|&(_, count)| count > 0).map(|(index, count)| {
            let monster = self.area.monster(index);
            let sturdiness = u32::from(monster.sturdiness);
            let roll_hp = |_| {
                sturdiness / 4 + (dice.up_to(sturdiness >> 8) << 8 | dice.up_to(sturdiness & 0xFF))
            };
            let hp: Vec<u32> = (0..count).map(roll_hp).collect();
            Group {
                monster: index,
                band: if monster.ranged { 3 } else { 2 },
                full_hp: hp.clone(),
                hp,
            }
        });
        groups.collect()
    }

    fn flee(&mut self, fight: &mut Fight) -> Progress {
        let need = odds::flight(&self.state.party, fight, self.area);
        let roll = self.state.dice.percent();
        self.emit(Event::Flee { need, roll, success: roll <= need });
        if roll > need {
            return if fight.standoff.is_some() {
                self.play_plan(fight, false)
            } else {
                self.play_round(fight)
            };
        }
        self.end_with(Outcome::Fled);
        self.move_to(fight.came_from);
        Progress::Ended(Mode::Map)
    }

    fn end_with(&mut self, result: Outcome) {
        self.emit(Event::CombatEnd { result, rounds: None });
    }

    fn is_decided(&self, fight: &Fight) -> bool {
        fight.living_groups().next().is_none() || self.state.party.is_down()
    }

    /// Ends a fight that is decided. If both sides are down, the party has won.
    fn finish(&mut self, fight: &Fight) -> Mode {
        if fight.living_groups().next().is_some() {
            self.end_with(Outcome::Defeat);
            self.emit(Event::GameOver);
            return Mode::GameOver;
        }
        self.emit(Event::CombatEnd { result: Outcome::Victory, rounds: Some(fight.round) });
        if self.world.is_tactical() {
            self.help_up();
        }
        let (mut experience, mut kills) = (0, 0);
        for group in &fight.groups {
            experience += self.area.monster(group.monster).experience() * group.hp.len() as u32;
            kills += group.hp.len() as u32;
        }
        let survivors = self.state.party.slots(|member| !member.is_dead());
        for &slot in &survivors {
            self.award(slot, experience / survivors.len() as u32);
        }
        let salvage = u32::from(self.state.party.best(SkillId::SALVAGE));
        self.find_money(odds::SALVAGE_PER_KILL * salvage * kills);

        if let Some(WaitingScene { next, at }) = fight.waiting_scene {
            return self.play(next, Stage { at, from: fight.came_from });
        }
        let here = self.state.place;
        if let Some(record) = self.record_at(here) {
            self.apply_tail(here, record.tail());
        }
        if let Some(Record::Loot(loot)) = self.record_at(here) {
            self.take_loot(loot);
        }
        Mode::Map
    }
}
