//! Making a party, one character at a time.

use super::{Turn, odds};
use crate::{Attribute, Draft, DraftStep, Key, Member, Mode, Party, Slot, letters};
use dryfork_formats::character::MAX_NAME;

impl Turn<'_> {
    pub(super) fn creation_key(&mut self, draft: &Draft, key: Key) -> Option<Mode> {
        let Draft { mut step, mut member } = draft.clone();
        match (step, key) {
            (DraftStep::Name | DraftStep::Gender, Key::ESC) => {
                (step, member) = self.cancel(Default::default())
            }
            (DraftStep::Nationality, Key::ESC) => step = self.cancel(DraftStep::Gender),
            (DraftStep::Attributes, Key::ESC) => step = self.cancel(DraftStep::Nationality),
            (DraftStep::Skills, Key::ESC) => {
                derive_from_attributes(&mut member);
                step = self.cancel(DraftStep::Attributes);
            }

            (DraftStep::Name, Key::ENTER) if !member.name.is_empty() => step = DraftStep::Gender,
            (DraftStep::Name, Key::ERASE) => {
                member.name = member.name[..member.name.char_indices().last()?.0].into()
            }
            (DraftStep::Name, Key(b' '..=b'~')) if member.name.len() < MAX_NAME => {
                member.name = [&member.name, key.name()].concat().into();
            }
            (DraftStep::Gender, letters::MAN | letters::WOMAN) => {
                member.gender = (key == letters::WOMAN).into();
                step = DraftStep::Nationality;
            }
            (DraftStep::Nationality, Key(b'0'..=b'4')) => {
                member.nationality = key.digit()?;
                self.roll_attributes(&mut member);
                step = DraftStep::Attributes;
            }
            (DraftStep::Attributes, letters::ROLL_AGAIN) => self.roll_attributes(&mut member),
            (DraftStep::Attributes, letters::KEEP_ATTRIBUTES) => step = DraftStep::Skills,
            (DraftStep::Skills, Key::ENTER) => {
                self.state.party.members.push(member);
                let is_complete = self.state.party.members.len() == Party::CREATED;
                return Some(if is_complete {
                    self.start_on_map()
                } else {
                    Mode::Create(Box::default())
                });
            }
            (DraftStep::Skills, _) => {
                let skill = self.world.skill_named_by(key)?;
                let level = member.learn(skill, odds::TOP_LEVEL_AT_CREATION);
                self.report_training(
                    Slot::at(self.state.party.members.len()),
                    skill.id,
                    level,
                    member.skill_points,
                );
            }
            _ => return None,
        }
        Some(Mode::Create(Box::new(Draft { step, member })))
    }

    fn roll_attributes(&mut self, member: &mut Member) {
        for attribute in Attribute::USED {
            member.attributes[attribute as usize] = 8 + self.state.dice.roll(10) as u8;
        }
        derive_from_attributes(member);
    }
}

/// Gives a new character all that follows from the attributes, and nothing else.
fn derive_from_attributes(member: &mut Member) {
    member.level = 1;
    member.max_hp = Member::max_hp_at(member.attribute(Attribute::Strength), member.level);
    member.hp = member.max_hp;
    member.money = 50 + 5 * u32::from(member.attribute(Attribute::Luck));
    member.skill_points = member.attribute(Attribute::Iq);
    member.skills.clear();
}
