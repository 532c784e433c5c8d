//! The keys and the entries of the menu that is open.

use super::{Glance, Keys};
use crate::{Action, Game, Key, Menu, Mode, SheetStep, ShopStep, Slot, TrainerStep, UseStep};
use crate::{Remedy, letters};

/// Words are known by a checksum below this, so that they fit in any integer type but a byte.
const WORD_SUMS: u32 = 0x7FFF;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct EntryGlance {
    /// The number of an item or a skill, or else a checksum of its words. 0 is no entry.
    pub what: u16,
    /// Its price in a shop, or else 1 for an item that is equipped.
    pub figure: u32,
}

impl Glance {
    pub(super) fn list(&mut self, key: Key, what: impl Into<u16>, figure: impl Into<u32>) {
        self.keys.add(key);
        if let Some(entry) = key.entry().and_then(|index| self.entries.get_mut(index)) {
            *entry = EntryGlance { what: what.into(), figure: figure.into() };
        }
    }
}

impl Game {
    pub(super) fn glance_at_menu(&self, glance: &mut Glance) {
        let (party, keys) = (self.party(), &mut glance.keys);
        let everyone = || party.iter().map(|(who, _)| who.key());
        match *self.mode() {
            Mode::Map => return self.map_keys(keys),
            Mode::Confirm(_) => return keys.extend([letters::YES, letters::NO]),
            Mode::Sheet { who, step } => return self.glance_at_sheet(who, step, glance),
            Mode::Shop { step: ShopStep::Counter, .. } => {
                return keys.extend([letters::BUY, letters::SELL, letters::LEAVE]);
            }
            Mode::Look | Mode::Talk => keys.extend(Key::ARROWS),
            Mode::PickSheet | Mode::Shop { step: ShopStep::SellWho, .. } => keys.extend(everyone()),
            Mode::Use(UseStep::Who) => keys.extend(party.conscious().map(|(who, _)| who.key())),
            Mode::Use(UseStep::What(who)) => self.list_remedies(who, glance),
            Mode::Use(UseStep::OnWhom(who, _)) => {
                keys.extend(everyone());
                glance.who = Some(who);
            }
            Mode::Shop { list, step: ShopStep::Buy } => {
                for ware in self.wares(list) {
                    glance.list(ware.key, ware.item.id.0, ware.price);
                }
            }
            Mode::Shop { step: ShopStep::SellFrom(who), .. } => {
                glance.who = Some(who);
                for (pocket, held) in party[who].items() {
                    if let Some(price) = self.offer_for(held.item) {
                        glance.list(pocket.key(), held.item.0, price);
                    }
                }
            }
            Mode::Trainer { step: TrainerStep::Skill(who), .. } => {
                glance.who = Some(who);
                self.list_choices(glance);
            }
            // The rest are seldom open, or are all words.
            _ => return self.list_choices(glance),
        }
        glance.keys.add(Key::ESC);
    }

    fn map_keys(&self, keys: &mut Keys) {
        use letters::{LOAD, LOOK, REST, SAVE, SHEET, TALK, TREAT};
        keys.extend(Key::ARROWS);
        keys.extend([LOOK, TALK, TREAT, SHEET, REST, SAVE, LOAD]);
        for menu in [Menu::Quests, Menu::Items, Menu::Perks, Menu::Difficulty] {
            keys.extend(self.key_into(menu));
        }
    }

    fn list_choices(&self, glance: &mut Glance) {
        for choice in self.choices() {
            let what = match choice.action {
                Action::Use(item) => item.0.into(),
                Action::Lesson { skill, .. } | Action::Learn(skill) => skill.0.into(),
                _ => (dryfork_formats::crc32(choice.label.as_bytes()) % WORD_SUMS + 1) as u16,
            };
            glance.list(choice.key, what, 0_u8);
        }
    }

    pub(super) fn list_remedies(&self, who: Slot, glance: &mut Glance) {
        let member = &self.party()[who];
        glance.who = Some(who);
        for remedy in member.remedies(self.world()) {
            let held = if let Remedy::Item(pocket) = remedy { member.held(pocket) } else { None };
            glance.list(remedy.key(), held.map_or(0, |held| held.item.0), 0_u8);
        }
    }

    fn glance_at_sheet(&self, who: Slot, step: SheetStep, glance: &mut Glance) {
        let (party, world) = (self.party(), self.world());
        let member = &party[who];
        let mut skills = world.skills().filter(|skill| self.obstacle(member, skill).is_none());
        glance.who = Some(who);
        match step {
            SheetStep::Open => {
                let keys = &mut glance.keys;
                for (pocket, _) in member.items() {
                    keys.add_if(self.suits(who, pocket, SheetStep::Equip), letters::EQUIP);
                    keys.add_if(self.suits(who, pocket, SheetStep::Unequip), Key::UNEQUIP);
                    keys.add_if(self.suits(who, pocket, SheetStep::Give), Key::GIVE);
                    keys.add_if(self.suits(who, pocket, SheetStep::Drop), Key::DROP);
                }
                keys.add_if(member.is_conscious() && member.can_reload(world), Key::RELOAD);
                keys.add_if(member.is_conscious() && member.has_jam(world), letters::UNJAM);
                keys.add_if(skills.next().is_some(), letters::TRAIN);
                keys.add_if(party.members.len() > 1, Key::ORDER);
                keys.add_if(party.may_dismiss(who), letters::DISMISS);
                return keys.add(letters::LEAVE);
            }
            SheetStep::Dismiss => return glance.keys.extend([letters::YES, letters::NO]),
            SheetStep::Train => {
                for skill in skills {
                    glance.list(skill.id.key(), skill.id.0, 0_u8);
                }
            }
            SheetStep::Order => glance.keys.extend(party.iter().map(|(to, _)| to.key())),
            SheetStep::GiveTo(_) => {
                glance
                    .keys
                    .extend(party.iter().filter(|&(to, _)| to != who).map(|(to, _)| to.key()));
            }
            _ => {
                for (pocket, held) in member.items().filter(|&(it, _)| self.suits(who, it, step)) {
                    glance.list(pocket.key(), held.item.0, member.has_equipped(pocket));
                }
            }
        }
        glance.keys.add(Key::ESC);
    }
}
