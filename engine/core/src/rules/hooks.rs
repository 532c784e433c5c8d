//! Locks, recruits, healers and the goal: cells that act when the party walks into them.

use super::{Turn, odds};
use crate::event::{Prompt, Refusal};
use crate::hook::{HookKind, Lock, Recruit};
use crate::{Condition, Event, ItemId, Member, Mode, Place, Question, SkillId, Slot};
use dryfork_formats::map::{Cell, Door, Record, Tail, class};

const LOCK_EXPERIENCE: u32 = 10;

impl Turn<'_> {
    pub(super) fn run_hook(&mut self, at: Place) -> Mode {
        match self.area.hook(at) {
            None => Mode::Map,
            Some(HookKind::Lock(lock)) => {
                if let Some(door @ Record::Door(Door { impassable: true, .. })) = self.record_at(at)
                {
                    self.try_lock(at, lock, door.tail());
                }
                Mode::Map
            }
            Some(HookKind::Recruit(recruit)) => self.meet(at, recruit),
            Some(&HookKind::Healer { price }) => {
                self.emit(Event::Prompt { prompt: Prompt::Heal, items: None, price: Some(price) });
                Mode::Confirm(Question::Heal { price })
            }
            Some(&HookKind::Win { item, win_paragraph, not_yet_paragraph }) => {
                if self.state.party.living_carrier(ItemId(item)).is_none() {
                    self.emit(Event::Paragraph { n: not_yet_paragraph });
                    return Mode::Map;
                }
                self.end_game(win_paragraph, true)
            }
        }
    }

    fn try_lock(&mut self, at: Place, lock: &Lock, tail: Tail) {
        let key = ItemId(lock.key_item);
        if let Some(member) = self.state.party.living_carrier(key) {
            self.emit(Event::KeyUsed { member, item: key });
            self.unlock(at, lock, tail);
        } else if let Some(member) = odds::lock_picker(lock, &self.state.party, self.world)
            && self.check(
                member,
                SkillId(lock.skill),
                odds::lock_difficulty(lock, &self.state.party[member]),
            )
        {
            self.unlock(at, lock, tail);
            self.award(member, LOCK_EXPERIENCE);
        } else {
            return self.say(lock.fail_message);
        }
        self.say(lock.success_message);
    }

    fn unlock(&mut self, at: Place, lock: &Lock, tail: Tail) {
        self.emit(Event::Unlock { x: at.x, y: at.y });
        self.swing_open(at, tail);
        if let Some(remote) = lock.remote {
            let tail = Tail { class: remote.new_class, action: remote.new_action };
            self.swing_open(Place { x: remote.x, y: remote.y, ..at }, tail);
        }
    }

    /// Changes a cell, and shows it open at once if it has become an open door.
    pub(super) fn swing_open(&mut self, at: Place, tail: Tail) {
        self.apply_tail(at, tail);
        if let Some(cell) = self.state.cell(self.world, at)
            && let Some(&Record::Door(Door { impassable: false, image, .. })) =
                self.area.record(cell)
        {
            self.change_cell(at, Cell { image, ..cell });
        }
    }

    fn meet(&mut self, at: Place, recruit: &Recruit) -> Mode {
        if self.state.party.members.is_full() {
            self.refuse(Refusal::PartyFull);
        } else if !odds::persuades(&self.state.party[Slot::LEADER], recruit) {
            self.say(recruit.refuse_message);
        } else {
            return self.ask(
                Prompt::Recruit,
                Mode::Confirm(Question::Recruit {
                    at,
                    npc: recruit.npc,
                    cleared_image: recruit.cleared_image,
                }),
            );
        }
        Mode::Map
    }

    pub(super) fn recruit(&mut self, at: Place, npc: u8, cleared_image: u8) {
        self.change_cell(at, Cell { class: class::OPEN, action: 0, image: cleared_image });
        self.add_recruit(npc);
    }

    pub(super) fn add_recruit(&mut self, npc: u8) {
        let slot = Slot::at(self.state.party.members.len());
        let record = self.area.npcs[usize::from(npc)].clone();
        self.state.party.members.push(Member {
            npc: true,
            condition: Condition::Conscious,
            ..record
        });
        self.emit(Event::Recruit { location: self.area.location, npc, slot });
    }

    pub(super) fn heal_all(&mut self, price: u32) {
        if self.pay(Slot::LEADER, price) {
            for member in self.state.party.members.iter_mut().filter(|member| !member.is_dead()) {
                member.revive(member.max_hp);
            }
            self.emit(Event::HealAll { price });
        }
    }
}
