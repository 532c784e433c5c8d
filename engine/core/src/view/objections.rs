//! Keys that a player may well press, but that would do nothing or the wrong thing.

use crate::{DraftStep, Game, Key, Member, Mode, Obstacle, SheetStep, ShopStep, Skill};
use crate::{TrainerStep, Typing, UseStep, letters};

impl Game {
    /// Why a host should hold `key` back, and say this instead. The key itself is never refused.
    pub fn objection(&self, key: Key) -> Option<String> {
        let skill = || self.world().skill_named_by(key);
        match *self.mode() {
            Mode::Create(ref draft) => match draft.step {
                DraftStep::Name if key == Key::ENTER && draft.member.name.trim().is_empty() => {
                    Some("A name needs at least one letter.".into())
                }
                DraftStep::Skills => {
                    let (member, skill) = (&draft.member, skill()?);
                    Some(in_words(self.obstacle(member, skill)?, member, skill))
                }
                _ => None,
            },
            Mode::Sheet { who, step: SheetStep::Train } => {
                let (member, skill) = (&self.party()[who], skill()?);
                Some(in_words(self.obstacle(member, skill)?, member, skill))
            }
            Mode::Trainer { step: TrainerStep::Skill(who), .. } => {
                let lesson = self.lessons(who).into_iter().find(|it| it.skill.id.key() == key)?;
                match lesson.price {
                    Ok(price) => (price > self.party().money())
                        .then(|| format!("That lesson costs {price} coins.")),
                    Err(obstacle) => Some(in_words(obstacle, &self.party()[who], lesson.skill)),
                }
            }
            Mode::Combat(ref fight) if key == letters::FLEE && !fight.may_flee() => {
                Some("The party can flee only before any order is given. Go back first.".into())
            }
            _ => None,
        }
    }

    /// What a player means by pressing `key`, if anything: itself, or else the letter in its other
    /// case, or the word that has that letter on its cap.
    pub fn meaning_of(&self, key: Key) -> Option<Key> {
        let reserved = self.reserved_keys();
        let is_alike = |other: &Key| other.cap().eq_ignore_ascii_case(key.cap());
        reserved.iter().copied().filter(is_alike).min_by_key(|&other| other != key)
    }

    /// The keys of [`Self::choices`], and those of the entries that a list has greyed out or left
    /// blank. Such a letter must not be read as its other case, which is another entry.
    fn reserved_keys(&self) -> Vec<Key> {
        let mut keys: Vec<Key> = self.choices().iter().map(|choice| choice.key).collect();
        let pack_of = match *self.mode() {
            Mode::Create(ref draft) if draft.step != DraftStep::Skills => None,
            Mode::Create(_)
            | Mode::Sheet { step: SheetStep::Train, .. }
            | Mode::Trainer { step: TrainerStep::Skill(_), .. } => {
                keys.extend(self.world().skills().map(|skill| skill.id.key()));
                None
            }
            Mode::Sheet {
                who,
                step: SheetStep::Equip | SheetStep::Unequip | SheetStep::Give | SheetStep::Drop,
            }
            | Mode::Shop { step: ShopStep::SellFrom(who), .. }
            | Mode::Use(UseStep::What(who)) => Some(who),
            Mode::Combat(ref fight) if fight.typing == Some(Typing::Remedy) => {
                fight.asking(self.party())
            }
            Mode::Combat(ref fight) if fight.picking().is_some() => None,
            // A command that would only be refused is no choice, but should still be heard.
            Mode::Combat(ref fight) => {
                keys.push(letters::FLEE);
                if fight.typing.is_none() && fight.standoff.is_none() {
                    keys.extend([letters::RELOAD, letters::UNJAM, letters::TREAT]);
                }
                None
            }
            Mode::Sheet { step: SheetStep::Open, .. } => {
                keys.extend([letters::EQUIP, letters::TRAIN, letters::DISMISS, letters::UNJAM]);
                None
            }
            _ => None,
        };
        if let Some(who) = pack_of {
            let last = self.party()[who].items().last().map_or(0, |(pocket, _)| pocket.index() + 1);
            keys.extend((0..last).map(Key::for_entry));
        }
        keys
    }
}

fn in_words(obstacle: Obstacle, member: &Member, skill: &Skill) -> String {
    let (name, points) = (&skill.name, member.skill_points);
    match obstacle {
        Obstacle::Iq => format!("{name} needs an IQ of {}.", skill.minimum_iq),
        Obstacle::Limit => format!("{name} cannot be raised any further here."),
        Obstacle::Points => {
            format!("{name} costs {}, and the points left are {points}.", skill.cost)
        }
    }
}
