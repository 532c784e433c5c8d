//! The map: walking, looking, resting, saving, and what each class of cell does.

use super::Turn;
use crate::event::{Fault, Prompt, Refusal};
use crate::scene::Stage;
use crate::{
    Event, Held, ItemId, Key, Member, Mode, Place, Question, ShopStep, SkillId, UseStep, letters,
};
use dryfork_formats::map::{Amount, Cell, Door, Loot, Record, Tail, Transition, class};
use std::sync::Arc;

impl<'a> Turn<'a> {
    pub(super) fn map_key(&mut self, key: Key) -> Option<Mode> {
        if let Some(direction) = key.direction() {
            return Some(self.walk(self.state.ahead(direction)));
        }
        Some(match key {
            letters::LOOK => Mode::Look,
            letters::TALK => Mode::Talk,
            letters::TREAT => Mode::Use(UseStep::Who),
            letters::REST => self.rest(),
            letters::SAVE => self.save(),
            letters::SHEET => self.ask(Prompt::Member, Mode::PickSheet),
            letters::LOAD => self.ask(Prompt::Load, Mode::Confirm(Question::Load)),
            _ => return self.open_list(key).or_else(|| self.open_tactics(key)),
        })
    }

    /// A key that should say which way to `act`.
    pub(super) fn aimed_key(
        &mut self,
        key: Key,
        act: fn(&mut Self, [i16; 2]) -> Mode,
    ) -> Option<Mode> {
        if key == Key::ESC {
            return Some(self.cancel(Mode::Map));
        }
        Some(act(self, self.state.ahead(key.direction()?)))
    }

    pub(super) fn answer(&mut self, question: Question, key: Key) -> Mode {
        match question {
            _ if key != letters::YES => self.emit(Event::Cancel),
            Question::Load => self.load(),
            Question::Heal { price } => self.heal_all(price),
            Question::Recruit { at, npc, cleared_image } => self.recruit(at, npc, cleared_image),
            Question::Transition { at } => {
                if let Some(Record::Transition(exit)) = self.record_at(at) {
                    let from = self.step_onto(at);
                    self.leave_by(exit, from);
                }
            }
        }
        Mode::Map
    }

    pub(super) fn look(&mut self, to @ [x, y]: [i16; 2]) -> Mode {
        let cell =
            self.state.cell_here(self.world, to).map_or(self.area.border(), |(_, cell)| cell);
        self.emit(Event::Look { x, y, image: cell.image, action_class: cell.class });
        Mode::Map
    }

    pub(super) fn talk(&mut self, to: [i16; 2]) -> Mode {
        match self.state.cell_here(self.world, to) {
            Some((at, cell)) if self.area.blocks(cell) => self.touch(at, cell),
            _ => {
                self.refuse(Refusal::NothingHappens);
                Mode::Map
            }
        }
    }

    fn walk(&mut self, to @ [x, y]: [i16; 2]) -> Mode {
        let Some((at, cell)) = self.state.cell_here(self.world, to) else {
            self.emit(Event::Blocked { x, y });
            return Mode::Map;
        };
        if self.area.blocks(cell) {
            self.emit(Event::Bump {
                x: at.x,
                y: at.y,
                action_class: cell.class,
                action: cell.action,
            });
            return self.touch(at, cell);
        }
        let record = self.area.record(cell);
        if let Some(&Record::Transition(Transition { confirm: true, message, .. })) = record {
            self.say(message);
            return self.ask(Prompt::Transition, Mode::Confirm(Question::Transition { at }));
        }

        let from = self.step_onto(at);
        match record {
            Some(Record::Print { messages, tail }) => {
                for &message in messages {
                    self.say(message);
                }
                self.apply_tail(at, *tail);
            }
            Some(Record::Door(door)) => {
                self.change_cell(at, Cell { image: door.image, ..cell });
                self.say(door.message);
                self.apply_tail(at, door.tail);
            }
            Some(Record::Loot(loot)) => self.take_loot(loot),
            Some(Record::Transition(exit)) => {
                self.say(exit.message);
                self.leave_by(exit, from);
            }
            Some(Record::Encounter(encounter)) => return self.start_fight(encounter, from, None),
            Some(&Record::Shop { list, message, tail }) => {
                self.say(message);
                self.emit(Event::ShopOpen { shop: list });
                self.apply_tail(at, tail);
                return Mode::Shop { list, step: ShopStep::Counter };
            }
            _ if cell.class == class::DOOR => {}
            _ if cell.class == class::OPEN && self.area.wandering.is_end() => {}
            _ if cell.class == class::OPEN => {
                return self.play(self.area.wandering, Stage { at, from });
            }
            _ => match self.area.scene(cell) {
                Some(scene) => return self.play(scene.first, Stage { at, from }),
                None => self.warn(Fault::ReservedClass, at, Some(cell.class)),
            },
        }
        Mode::Map
    }

    /// Takes a step, and gives the place that was left.
    pub(super) fn step_onto(&mut self, at: Place) -> Place {
        self.state.steps = self.state.steps.saturating_add(1);
        let from = self.move_to(at);
        let [seconds, minutes] = self.area.map.info.time_per_step.to_le_bytes();
        self.pass_time(u32::from(minutes) * 60 + u32::from(seconds));
        from
    }

    pub(super) fn move_to(&mut self, at: Place) -> Place {
        self.emit(Event::Move { location: at.location, x: at.x, y: at.y, steps: self.state.steps });
        std::mem::replace(&mut self.state.place, at)
    }

    /// What a cell that blocks the way does, whether it is walked into or spoken to.
    fn touch(&mut self, at: Place, cell: Cell) -> Mode {
        if let Some(scene) = self.area.scene(cell) {
            return self.play(scene.first, Stage { at, from: self.state.place });
        }
        match self.area.record(cell) {
            Some(&Record::Blocked { message, tail }) => {
                self.say(message);
                self.apply_tail(at, tail);
            }
            Some(&Record::Door(Door { message, .. })) => self.say(message),
            _ => {}
        }
        self.run_hook(at)
    }

    fn leave_by(&mut self, exit: &Transition, from: Place) {
        let here = self.state.place;
        self.apply_tail(here, exit.tail);
        self.travel(exit, here, from);
    }

    /// Goes where the exit at `here` leads.
    pub(super) fn travel(&mut self, exit: &Transition, here: Place, from: Place) {
        let leads_back = exit.location == Transition::PREVIOUS;
        let target =
            if leads_back { Some(self.state.previous) } else { self.world.destination(exit, here) };
        let Some(to) = target.filter(|&to| self.world.has_cell(to)) else {
            return self.warn(Fault::NoWayBack, here, None);
        };
        if !leads_back {
            self.state.previous = from;
        }
        self.state.place = to;
        self.emit(Event::MapChange { location: to.location, x: to.x, y: to.y });
    }

    pub(super) fn take_loot(&mut self, loot: &Loot) {
        self.give_loot(loot);
        self.apply_tail(self.state.place, loot.tail);
    }

    pub(super) fn give_loot(&mut self, loot: &Loot) {
        for &(item, Amount { fixed, value }) in &loot.items {
            let status = if fixed { value } else { self.state.dice.up_to(value.into()) as u8 };
            let item = ItemId(item);
            let room = self
                .state
                .party
                .iter()
                .find_map(|(slot, member)| Some((slot, member.free_pocket()?)));
            match room {
                Some((member, slot)) => {
                    self.member(member).put(slot, Held { item, status });
                    self.emit(Event::ItemGain { member, item, slot, status });
                }
                None => self.emit(Event::ItemLost { item }),
            }
        }
        if let Some(Amount { fixed, value }) = loot.cash {
            let amount = if fixed { value.into() } else { self.state.dice.up_to(value.into()) };
            self.find_money(amount);
        }
    }

    pub(super) fn record_at(&self, at: Place) -> Option<&'a Record> {
        self.area.record(self.state.cell(self.world, at)?)
    }

    pub(super) fn apply_tail(&mut self, at: Place, tail: Tail) {
        match (tail.class, self.state.cell(self.world, at)) {
            (class @ 0..16, Some(cell)) => {
                self.change_cell(at, Cell { class, action: tail.action, ..cell })
            }
            (u8::MAX, _) => {}
            _ => self.warn(Fault::BadTail, at, None),
        }
    }

    pub(super) fn change_cell(&mut self, at @ Place { location, x, y }: Place, cell: Cell) {
        self.state.set_cell(at, cell);
        self.emit(Event::CellChange {
            location,
            x,
            y,
            action_class: cell.class,
            action: cell.action,
            image: cell.image,
        });
    }

    fn warn(&mut self, reason: Fault, Place { location, x, y }: Place, action_class: Option<u8>) {
        self.emit(Event::Warning { reason, location, x, y, action_class });
    }

    pub(super) fn pass_time(&mut self, seconds: u32) {
        for hour in self.state.clock.advance(seconds) {
            let members =
                self.state.party.slots(|member| member.is_conscious() && member.hp < member.max_hp);
            for &slot in &members {
                self.member(slot).heal(1);
            }
            if !members.is_empty() {
                self.emit(Event::NaturalHeal { members });
            }
            if hour.hour() == 0 {
                self.emit(Event::Day { day: hour.day() });
            }
        }
    }

    fn rest(&mut self) -> Mode {
        self.pass_time(60 * 60);
        let foraged = self.state.party.best(SkillId::FORAGING);
        for slot in self.state.party.slots(Member::is_conscious) {
            self.member(slot).heal(foraged.into());
        }
        self.emit(Event::Rest);
        Mode::Map
    }

    fn save(&mut self) -> Mode {
        self.state.serial = self.state.serial.saturating_add(1);
        *self.saved = Some(Arc::new(self.state.clone()));
        self.emit(Event::Save { serial: self.state.serial });
        Mode::Map
    }

    fn load(&mut self) {
        let Some(saved) = self.saved.as_deref() else {
            return self.refuse(Refusal::NothingHappens);
        };
        self.state.clone_from(saved);
        self.emit(Event::Load { serial: self.state.serial });
    }
}
