//! The character screen: equipping, training, tending a gun, and moving items and people about.

use super::{Turn, odds};
use crate::event::{Prompt, Refusal};
use crate::{Event, Held, ItemKind, Key, Mode, Pocket, SheetStep, SkillId, Slot, letters};

impl Turn<'_> {
    pub(super) fn pick_sheet(&mut self, key: Key) -> Mode {
        let Some(who) = self.state.party.named_by(key) else { return self.cancel(Mode::Map) };
        self.emit(Event::CharOpen { member: who });
        Mode::Sheet { who, step: SheetStep::Open }
    }

    pub(super) fn sheet_key(&mut self, mut who: Slot, step: SheetStep, key: Key) -> Option<Mode> {
        let mut next = SheetStep::Open;
        match step {
            SheetStep::Open if key == Key::ESC || key == letters::LEAVE => {
                return Some(self.close_sheet());
            }
            SheetStep::Open => next = self.sheet_command(who, key)?,
            SheetStep::Dismiss if key == letters::YES => {
                let name = self.state.party.members.remove(who.index()).name;
                self.emit(Event::Dismiss { slot: who, name });
                return Some(self.close_sheet());
            }
            SheetStep::Dismiss => self.emit(Event::Cancel),
            SheetStep::GiveTo(_) if key == Key::ESC => next = self.cancel(SheetStep::Give),
            _ if key == Key::ESC => self.emit(Event::Cancel),

            SheetStep::Equip => self.equip(who, self.pocket(who, key)?),
            SheetStep::Unequip => self.unequip(who, self.pocket(who, key)?),
            SheetStep::Drop => self.drop_item(who, self.pocket(who, key)?),
            SheetStep::Give => {
                next = self.ask(Prompt::Member, SheetStep::GiveTo(self.pocket(who, key)?.0))
            }
            SheetStep::GiveTo(pocket) => {
                let target = self.state.party.named_by(key).filter(|&target| target != who)?;
                self.give(who, self.pocket(who, pocket.key())?, target);
            }
            SheetStep::Train => {
                let skill = self.world.skill_named_by(key)?;
                let level = self.member(who).learn(skill, odds::TOP_LEVEL);
                self.report_training(who, skill.id, level, self.state.party[who].skill_points);
            }
            SheetStep::Order => {
                let to = self.state.party.named_by(key)?;
                let member = self.state.party.members.remove(who.index());
                self.state.party.members.insert(to.index(), member);
                self.emit(Event::Reorder { member: who, to });
                who = to;
            }
        }
        Some(Mode::Sheet { who, step: next })
    }

    fn sheet_command(&mut self, who: Slot, key: Key) -> Option<SheetStep> {
        match key {
            letters::EQUIP => return Some(self.ask(Prompt::ItemSlot, SheetStep::Equip)),
            Key::UNEQUIP => return Some(self.ask(Prompt::ItemSlot, SheetStep::Unequip)),
            Key::GIVE => return Some(self.ask(Prompt::ItemSlot, SheetStep::Give)),
            Key::DROP => return Some(self.ask(Prompt::ItemSlot, SheetStep::Drop)),
            Key::ORDER => return Some(self.ask(Prompt::Member, SheetStep::Order)),
            letters::TRAIN => return Some(SheetStep::Train),
            letters::DISMISS if self.state.party.may_dismiss(who) => {
                return Some(self.ask(Prompt::Dismiss, SheetStep::Dismiss));
            }
            letters::DISMISS => self.refuse(Refusal::NothingHappens),
            letters::UNJAM | Key::RELOAD if !self.require_conscious(who) => {}
            letters::UNJAM => self.unjam(who),
            Key::RELOAD => self.reload(who),
            _ => return None,
        }
        Some(SheetStep::Open)
    }

    fn close_sheet(&mut self) -> Mode {
        self.emit(Event::CharClose);
        Mode::Map
    }

    pub(super) fn report_training(
        &mut self,
        member: Slot,
        skill: SkillId,
        level: Option<u8>,
        points_left: u8,
    ) {
        match level {
            Some(level) => self.emit(Event::Train { member, skill, level, points_left }),
            None => self.refuse(Refusal::NothingHappens),
        }
    }

    fn equip(&mut self, member: Slot, (slot, Held { item, .. }): (Pocket, Held)) {
        match self.world.item(item).kind {
            ItemKind::Armour => self.member(member).armour = Some(slot),
            kind if kind.is_weapon() => self.member(member).weapon = Some(slot),
            _ => return self.refuse(Refusal::CannotEquip),
        }
        self.emit(Event::Equip {
            member,
            slot,
            item,
            ac: self.state.party[member].armour_class(self.world),
        });
    }

    fn unequip(&mut self, member: Slot, (slot, Held { item, .. }): (Pocket, Held)) {
        if !self.member(member).has_equipped(slot) {
            return self.refuse(Refusal::NothingHappens);
        }
        self.member(member).unequip(slot);
        self.emit(Event::Unequip {
            member,
            slot,
            item,
            ac: self.state.party[member].armour_class(self.world),
        });
    }

    fn drop_item(&mut self, member: Slot, (slot, Held { item, .. }): (Pocket, Held)) {
        // What is dropped is gone, and a quest may need it.
        if self.world.item(item).kind == ItemKind::Quest {
            return self.refuse(Refusal::NothingHappens);
        }
        self.member(member).remove(slot);
        self.emit(Event::Drop { member, slot, item });
    }

    fn give(&mut self, member: Slot, (slot, held): (Pocket, Held), target: Slot) {
        let Some((target_slot, received)) = self.state.party[target].room_for(held, self.world)
        else {
            return self.refuse_for(target, Refusal::NoRoom);
        };
        self.member(member).remove(slot);
        self.member(target).put(target_slot, received);
        self.emit(Event::Give { member, slot, item: held.item, target, target_slot });
    }

    pub(super) fn unjam(&mut self, member: Slot) {
        if !self.state.party[member].has_jam(self.world) {
            return self.refuse(Refusal::NothingHappens);
        }
        if self.check(member, SkillId::GUNSMITHING, 0) {
            self.set_load(member, 0);
            self.emit(Event::Unjammed { member });
        }
    }

    pub(super) fn reload(&mut self, member: Slot) {
        let holder = &self.state.party[member];
        if holder.has_jam(self.world) {
            return self.refuse(Refusal::NothingHappens);
        }
        let supply = holder
            .gun(self.world)
            .and_then(|(gun, _)| Some((holder.ammunition_for(gun)?, gun.capacity)));
        let Some((pocket, status)) = supply else {
            return self.refuse_for(member, Refusal::NoAmmunition);
        };
        self.member(member).spend(pocket);
        self.set_load(member, status);
        self.emit(Event::Reload { member, status });
    }

    pub(super) fn set_load(&mut self, member: Slot, status: u8) {
        if let Some(gun) = self.member(member).wielded_mut() {
            gun.status = status;
        }
    }
}
