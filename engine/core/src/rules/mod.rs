//! The rules. Each file handles the keys of some modes, and gives the mode that follows.
//! `spec/rules.md` has the same in prose.

mod combat;
mod creation;
mod dialogue;
mod explore;
mod hooks;
pub(crate) mod odds;
mod plot;
mod remedy;
mod scene;
mod sheet;
mod shop;

pub(crate) use combat::{auto_order, first_ranks};

use crate::event::{Prompt, Refusal};
use crate::member::MAX_COINS_OR_XP;
use crate::state::State;
use crate::{Area, Attribute, Event, Held, Key, Member, Mode, Pocket, SkillId, Slot, Start, World};
use std::sync::Arc;

/// One key's access to the game.
pub(crate) struct Turn<'a> {
    pub(crate) world: &'a World,
    /// The map that the key began on. Leaving a map is always the last thing that a key does.
    pub(crate) area: &'a Area,
    pub(crate) state: &'a mut State,
    pub(crate) saved: &'a mut Option<Arc<State>>,
    pub(crate) events: &'a mut Vec<Event>,
}

impl Turn<'_> {
    pub(crate) fn begin(&mut self, start: Start) -> Mode {
        self.emit(Event::NewGame { seed: start.seed });
        if start.create {
            self.state.party.members.clear();
            return Mode::Create(Box::default());
        }
        self.start_on_map()
    }

    fn start_on_map(&mut self) -> Mode {
        self.emit(Event::Paragraph { n: self.world.notes().opening_paragraph.unwrap_or(1) });
        Mode::Map
    }

    pub(crate) fn press(&mut self, mut mode: Mode, key: Key) -> Mode {
        self.emit(Event::Input { key });
        // Each handler gives `None` for a key that means nothing to it, having changed nothing.
        let next = match mode {
            Mode::Map => self.map_key(key),
            Mode::Look => self.aimed_key(key, Self::look),
            Mode::Talk => self.aimed_key(key, Self::talk),
            Mode::Shop { list, step } => self.shop_key(list, step, key),
            Mode::PickSheet => Some(self.pick_sheet(key)),
            Mode::Sheet { who, step } => self.sheet_key(who, step, key),
            Mode::Use(step) => self.use_key(step, key),
            Mode::Confirm(question) => Some(self.answer(question, key)),
            Mode::Create(ref draft) => self.creation_key(draft, key),
            Mode::Combat(ref mut fight) => match self.combat_key(fight, key) {
                Some(combat::Progress::Continues) => return mode,
                Some(combat::Progress::Ended(next)) => Some(next),
                None => None,
            },
            Mode::Ask(ref asking) => self.asking_key(asking, key),
            Mode::Trainer { cue, step } => self.trainer_key(cue, step, key),
            Mode::Quests => self.quest_key(key),
            Mode::Items => self.item_key(key),
            Mode::Perks(who) => self.perk_key(who, key),
            Mode::Difficulty => self.difficulty_key(key),
            Mode::Won | Mode::GameOver => None,
        };
        match next {
            Some(next) => {
                let next = self.check_deadline(next);
                self.let_companions_speak(next)
            }
            None => {
                self.emit(Event::Ignored { key });
                mode
            }
        }
    }

    fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    fn member(&mut self, slot: Slot) -> &mut Member {
        &mut self.state.party[slot]
    }

    /// The filled pocket that a letter names.
    fn pocket(&self, who: Slot, key: Key) -> Option<(Pocket, Held)> {
        let pocket = Pocket::at(key.entry()?);
        Some((pocket, self.state.party[who].held(pocket)?))
    }

    fn ask<T>(&mut self, prompt: Prompt, next: T) -> T {
        self.emit(Event::Prompt { prompt, items: None, price: None });
        next
    }

    fn cancel<T>(&mut self, back_to: T) -> T {
        self.emit(Event::Cancel);
        back_to
    }

    fn refuse(&mut self, ui: Refusal) {
        self.emit(Event::Refused { ui, member: None });
    }

    fn refuse_for(&mut self, member: Slot, ui: Refusal) {
        self.emit(Event::Refused { ui, member: Some(member) });
    }

    /// Refuses, and gives `false`, unless `who` is conscious.
    fn require_conscious(&mut self, who: Slot) -> bool {
        let is_conscious = self.member(who).is_conscious();
        if !is_conscious {
            self.refuse_for(who, Refusal::NotConscious);
        }
        is_conscious
    }

    /// Shows one of the map's strings, or the paragraph that it points to. String 0 is none.
    fn say(&mut self, string: u8) {
        match self.area.paragraph_in(string) {
            _ if string == 0 => {}
            Some(n) => self.emit(Event::Paragraph { n }),
            None => self.emit(Event::Message { location: self.area.location, string }),
        }
    }

    /// A skill check. A result that is certain draws nothing.
    fn check(&mut self, member: Slot, skill: SkillId, difficulty: i32) -> bool {
        let checker = &self.state.party[member];
        let (level, need) =
            (checker.skill(skill), odds::check(checker, self.world.skill(skill), difficulty));
        let roll = (1..100).contains(&need).then(|| self.state.dice.percent());
        let success = roll.map_or(need > 0, |roll| i32::from(roll) <= need);
        self.emit(Event::Check { member, skill, level, need, roll, success });
        success
    }

    fn add_money(&mut self, member: Slot, amount: u32) {
        let before = self.member(member).money;
        let total = before.saturating_add(amount).min(MAX_COINS_OR_XP);
        self.member(member).money = total;
        self.emit(Event::Money { member, delta: (total - before) as i32, total });
    }

    fn find_money(&mut self, amount: u32) {
        if amount > 0 {
            self.add_money(self.state.party.active(), amount);
        }
    }

    /// Takes `price` from `first` and then from the others, or refuses and takes nothing.
    fn pay(&mut self, first: Slot, price: u32) -> bool {
        if self.state.party.money() < price {
            self.refuse(Refusal::TooPoor);
            return false;
        }
        let mut owed = price;
        for member in [first].into_iter().chain(self.state.party.slots(|_| true)) {
            let purse = &mut self.member(member).money;
            let share = owed.min(*purse);
            *purse -= share;
            owed -= share;
            let total = *purse;
            if share > 0 {
                self.emit(Event::Money { member, delta: -(share as i32), total });
            }
        }
        true
    }

    fn award(&mut self, slot: Slot, points: u32) {
        if points == 0 {
            return;
        }
        let member = &mut self.state.party[slot];
        member.xp = member.xp.saturating_add(points).min(MAX_COINS_OR_XP);
        self.events.push(Event::Xp { member: slot, delta: points, total: member.xp });
        while member.xp >= member.next_level_xp() && member.level < u8::MAX {
            let gain = Member::hp_per_level(member.attribute(Attribute::Strength));
            member.level += 1;
            member.max_hp = member.max_hp.saturating_add(gain);
            member.skill_points = member.skill_points.saturating_add(2);
            member.own_rank = None;
            if member.is_conscious() {
                member.heal(gain.into());
            }
            let (level, max_hp, rank) = (member.level, member.max_hp, member.rank(self.world));
            self.events.push(Event::Promote { member: slot, level, max_hp, rank });
        }
    }
}
