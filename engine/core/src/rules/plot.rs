//! The rules of the plot: counters, quests, items that are used, and companions' remarks.

use super::Turn;
use crate::event::{Outcome, Prompt};
use crate::plot::{Occasion, Progress, Trigger};
use crate::scene::{Cue, Stage};
use crate::{Event, Held, ItemId, Key, Mode, Pocket, letters};

impl Turn<'_> {
    /// A counter stops at either end of its range.
    pub(super) fn set_counter(&mut self, counter: u16, value: i16) {
        let [least, most] = self.world.counter_range(counter);
        let to = value.max(least).min(most);
        let from = std::mem::replace(&mut self.state.counters[usize::from(counter) - 1], to);
        if from != to {
            self.emit(Event::Counter { counter, from, to });
        }
    }

    /// A quest only goes forwards, and one that has ended stays as it is.
    pub(super) fn reach_stage(&mut self, stage: i16) {
        let Some(new) = self.world.stage(stage) else { return };
        let (quest, progress) = (new.0, new.progress());
        let now = self.state.counter(quest);
        if now < stage && self.world.stage(now).is_none_or(|old| old.progress() == Progress::Open) {
            self.state.counters[usize::from(quest) - 1] = stage;
            self.emit(Event::Quest { quest, stage, progress, is_new: now == 0 });
        }
    }

    /// Takes `count` of an item, in marching order, or else none.
    pub(super) fn take_some(&mut self, item: ItemId, count: u16) -> bool {
        if self.state.count_of(item, self.world) < count {
            return false;
        }
        let mut owed = count;
        for member in self.state.party.slots(|member| !member.is_dead()) {
            for slot in (0..self.member(member).pockets.len()).map(Pocket::at) {
                let held = self.member(member).held(slot);
                let Some(held) = held.filter(|held| held.item == item && owed > 0) else {
                    continue;
                };
                let share = held.count(self.world).min(owed);
                owed -= share;
                match held.count(self.world) - share {
                    0 => self.member(member).remove(slot),
                    left => self.member(member).put(slot, Held { status: left as u8, ..held }),
                }
            }
        }
        self.emit(Event::ItemsTaken { item, count });
        true
    }

    /// Opens the quest log or the list of items, if there is anything in it.
    pub(super) fn open_list(&mut self, key: Key) -> Option<Mode> {
        match key {
            Key::QUESTS if self.state.has_quests(self.world) => {
                Some(self.ask(Prompt::Quest, Mode::Quests))
            }
            Key::ITEMS if !self.state.usable_items(self.area).is_empty() => {
                Some(self.ask(Prompt::Item, Mode::Items))
            }
            _ => None,
        }
    }

    pub(super) fn quest_key(&mut self, key: Key) -> Option<Mode> {
        let quest = match key {
            Key::ESC => return Some(self.cancel(Mode::Map)),
            letters::MAIN_STORY if !self.world.notes().objectives.is_empty() => 0,
            _ => {
                let quest = key.entry()? as u16 + 1;
                self.state.open_stage(quest, self.world).map(|_| quest)?
            }
        };
        self.state.followed = quest;
        self.emit(Event::Follow { quest });
        Some(Mode::Map)
    }

    pub(super) fn item_key(&mut self, key: Key) -> Option<Mode> {
        if key == Key::ESC {
            return Some(self.cancel(Mode::Map));
        }
        let &(item, _, first) = self.state.usable_items(self.area).get(key.entry()?)?;
        self.emit(Event::ItemUsed { item });
        Some(self.play_here(first))
    }

    fn play_here(&mut self, first: Cue) -> Mode {
        self.play(first, Stage { at: self.state.place, from: self.state.place })
    }

    /// Gives a companion the chance to speak of what this key has done.
    pub(super) fn let_companions_speak(&mut self, mode: Mode) -> Mode {
        if self.world.plot().triggers.is_empty() || !matches!(mode, Mode::Map) {
            return mode;
        }
        let occasions = self.events.iter().filter_map(|event| match event {
            Event::MapChange { .. } => Some(Occasion::Arrival),
            Event::CombatEnd { result: Outcome::Victory, .. } => Some(Occasion::Victory),
            Event::Rest => Some(Occasion::Rest),
            Event::Answer { .. }
            | Event::ItemGain { .. }
            | Event::Recruit { .. }
            | Event::Flag { .. }
            | Event::Counter { .. }
            | Event::Quest { .. } => Some(Occasion::Deed),
            _ => None,
        });
        let occasion = occasions.min_by_key(|&occasion| occasion as u8);
        self.area = self.world.area_of(self.state.place);
        match occasion.and_then(|occasion| self.area.triggered_by(Trigger::Remark(occasion))) {
            Some(first) => self.play_here(first),
            None => mode,
        }
    }
}
