//! Playing a scene's steps, until one of them waits for a key or the scene is over.

use super::Turn;
use crate::scene::{Act, Cue, Stage, Test, WaitingScene};
use crate::{Event, ItemId, Member, Mode, Place, ShopStep, TrainerStep};
use dryfork_formats::map::{Alter, class};

impl Turn<'_> {
    pub(super) fn play(&mut self, mut cue: Cue, stage: Stage) -> Mode {
        while let Some(step) = self.area.step(cue) {
            self.say(step.say);
            let mut passed = true;
            match step.act {
                Act::Say | Act::Reply(_) | Act::Slide(_) | Act::MeantDeadEnd => {}
                Act::Line(speech) => self.emit(Event::Line { speech, asks: false }),
                Act::TakeSome(item, count) => passed = self.take_some(item, count),
                Act::Add(counter, amount) => {
                    self.set_counter(counter, self.state.counter(counter).saturating_add(amount));
                }
                Act::Assign(counter, value) => self.set_counter(counter, value),
                Act::Quest(stage) => self.reach_stage(stage),
                Act::Test(test) => passed = self.test(test),
                Act::Pay(price) => passed = self.spend(price),
                Act::Take(item) => passed = self.take_item(item).is_some(),
                Act::Recruit(npc) => passed = self.try_recruit(npc),
                Act::Give(loot) => self.give_loot(loot),
                Act::Experience(points) => {
                    for slot in self.state.party.slots(|member| !member.is_dead()) {
                        self.award(slot, points);
                    }
                }
                Act::Flag(flag, set) => {
                    self.state.flags.set(flag, set);
                    self.emit(Event::Flag { flag, set });
                }
                Act::Hazard { dice, ignores_armour } => {
                    self.apply_hazard(dice, ignores_armour);
                    if self.state.party.is_down() {
                        self.emit(Event::GameOver);
                        return Mode::GameOver;
                    }
                }
                Act::Alter(alter) => self.alter(alter, stage.at),
                Act::Change { at, to } => self.change_cell(at.unwrap_or(stage.at), to),
                Act::Enter => {
                    if self.state.place != stage.at {
                        self.step_onto(stage.at);
                    }
                }
                Act::Heal => self.heal_all(0),
                Act::Wait(minutes) => {
                    self.emit(Event::TimePasses { minutes });
                    self.pass_time(u32::from(minutes) * 60);
                }

                Act::Ask(question) => {
                    return self.ask_question(question.message, !question.single_key, cue, stage);
                }
                Act::Choose(speech) => {
                    self.emit(Event::Line { speech, asks: true });
                    return self.ask_question(0, false, cue, stage);
                }
                Act::Train(_) => return self.open_trainer(cue, TrainerStep::Who),
                Act::End { paragraph, won } => return self.end_game(paragraph, won),
                Act::Fight(encounter) => {
                    if cue.0 == class::RANDOM_ENCOUNTER {
                        self.emit(Event::RandomEncounter);
                    }
                    let scene = WaitingScene { next: step.next, at: stage.at };
                    return self.start_fight(encounter, stage.from, Some(scene));
                }
                Act::Exit(exit) => {
                    self.travel(exit, stage.at, stage.from);
                    break;
                }
                Act::Shop(list) => {
                    self.emit(Event::ShopOpen { shop: list });
                    return Mode::Shop { list, step: ShopStep::Counter };
                }
            }
            cue = if passed { step.next } else { step.fail };
        }
        Mode::Map
    }

    fn test(&mut self, test: Test) -> bool {
        let (kind, id, need) = match test {
            Test::Roll { skill, difficulty } => {
                let best = self.state.party.best_at(self.world.skill(skill));
                return best.is_some_and(|member| self.check(member, skill, difficulty.into()));
            }
            Test::Chance(chance) => return self.state.dice.percent() <= chance,
            Test::Level(skill, level) => ("level", skill.0, level),
            Test::Attribute(attribute, least) => ("attribute", attribute as u8, least),
            Test::Item(item) => ("item", item.0, 1),
            _ => return self.state.passes(test, self.world) == Some(true),
        };
        let member = self.state.member_who_passes(test, self.area);
        self.emit(Event::Tested { test: kind, id, need, member });
        member.is_some()
    }

    pub(super) fn spend(&mut self, price: u32) -> bool {
        let can_pay = self.pay(crate::Slot::LEADER, price);
        if can_pay && price > 0 {
            self.emit(Event::Paid { price });
        }
        can_pay
    }

    fn take_item(&mut self, item: ItemId) -> Option<()> {
        let member = self.state.party.living_carrier(item)?;
        let (slot, _) = self.state.party[member].items().find(|(_, held)| held.item == item)?;
        self.member(member).remove(slot);
        self.emit(Event::ItemTaken { member, slot, item });
        Some(())
    }

    fn try_recruit(&mut self, npc: u8) -> bool {
        let members = &self.state.party.members;
        if members.iter().any(|member| self.area.is_person(npc, member)) {
            return false;
        }
        if members.is_full() {
            self.refuse(crate::event::Refusal::PartyFull);
            return false;
        }
        self.add_recruit(npc);
        true
    }

    fn apply_hazard(&mut self, dice: u8, ignores_armour: bool) {
        for member in self.state.party.slots(Member::is_conscious) {
            let armour =
                super::odds::hazard_armour(&self.state.party[member], ignores_armour, self.world);
            let damage = self.state.dice.sum(dice, 6).saturating_sub(armour);
            self.emit(Event::Hurt { member, damage });
            self.wound(member, damage);
        }
    }

    fn alter(&mut self, alter: &Alter, own: Place) {
        for change in &alter.changes {
            let [x, y] = if change.relative { [own.x, own.y] } else { [0, 0] };
            let at = Place { x: x.wrapping_add(change.x), y: y.wrapping_add(change.y), ..own };
            self.swing_open(at, change.tail);
        }
    }

    pub(super) fn end_game(&mut self, paragraph: u16, won: bool) -> Mode {
        self.emit(Event::Paragraph { n: paragraph });
        if self.world.is_richer() {
            self.state.ending = Some(paragraph);
            self.emit(Event::Ending { n: paragraph, won });
            for n in self.state.slides(self.world) {
                self.emit(Event::Slide { n });
            }
        }
        if !won {
            self.emit(Event::GameOver);
            return Mode::GameOver;
        }
        let (steps, clock) = (self.state.steps, self.state.clock);
        self.emit(Event::Win { steps, day: clock.day(), minutes: clock.minute_of_day() });
        Mode::Won
    }

    /// Ends the game if its time is up. Whatever was open has been seen through by then.
    pub(super) fn check_deadline(&mut self, mode: Mode) -> Mode {
        match self.world.deadline() {
            Some(deadline)
                if self.state.clock >= deadline.time
                    && matches!(mode, Mode::Map)
                    && !self.state.flags.contains(deadline.unless) =>
            {
                self.emit(Event::Deadline);
                self.end_game(deadline.paragraph, false)
            }
            _ => mode,
        }
    }
}
