//! The use menu: medical items and Bonesetting. Fights use the same remedies.

use super::{Turn, odds};
use crate::event::Refusal;
use crate::{Condition, Event, Key, Mode, Pocket, Remedy, SkillId, Slot, UseStep};

impl Turn<'_> {
    pub(super) fn use_key(&mut self, step: UseStep, key: Key) -> Option<Mode> {
        let next = match step {
            UseStep::Who if key == Key::ESC => self.cancel(None),
            UseStep::What(_) if key == Key::ESC => self.cancel(Some(UseStep::Who)),
            UseStep::OnWhom(who, _) if key == Key::ESC => self.cancel(Some(UseStep::What(who))),
            UseStep::Who => {
                let who = self.state.party.named_by(key)?;
                self.require_conscious(who).then_some(UseStep::What(who))
            }
            UseStep::What(who) => {
                self.choose_remedy(who, key)?.map(|remedy| UseStep::OnWhom(who, remedy))
            }
            UseStep::OnWhom(who, remedy) => {
                self.treat(who, remedy, self.state.party.named_by(key)?);
                None
            }
        };
        Some(next.map_or(Mode::Map, Mode::Use))
    }

    /// `None` if the key names nothing, and `Some(None)` if what it names is no remedy.
    pub(super) fn choose_remedy(&mut self, who: Slot, key: Key) -> Option<Option<Remedy>> {
        let named = match key {
            Remedy::BONESETTING_KEY => Remedy::Bonesetting,
            _ => Remedy::Item(self.pocket(who, key)?.0),
        };
        let remedy = self.state.party[who].remedies(self.world).find(|&remedy| remedy == named);
        if remedy.is_none() {
            self.refuse(Refusal::NothingHappens);
        }
        Some(remedy)
    }

    pub(super) fn treat(&mut self, member: Slot, remedy: Remedy, target: Slot) {
        match remedy {
            Remedy::Item(pocket) => self.dress_wounds(member, pocket, target),
            Remedy::Bonesetting => self.set_bones(member, target),
        }
    }

    fn dress_wounds(&mut self, member: Slot, pocket: Pocket, target: Slot) {
        let Some(held) = self.member(member).held(pocket) else { return };
        if self.require_conscious(target) {
            let (count, sides) = self.world.item(held.item).dice();
            let points =
                self.state.dice.sum(count, sides) + odds::first_aid_bonus(self.member(member));
            let heal = self.member(target).heal(points);
            self.member(member).spend(pocket);
            self.emit(Event::UseItem { member, item: held.item, target, heal });
        }
    }

    fn set_bones(&mut self, member: Slot, target: Slot) {
        if self.member(target).condition != Condition::Unconscious {
            return self.refuse(Refusal::NothingHappens);
        }
        let success = self.check(member, SkillId::BONESETTING, odds::BONESETTING_DIFFICULTY);
        if success {
            self.member(target).revive(1);
        }
        self.emit(Event::Bonesetting { member, target, success });
    }
}
