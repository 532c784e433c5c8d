//! Keys that a player may well press, but that would do nothing or the wrong thing.

use crate::{DraftStep, Game, Key, Member, Mode, Obstacle, SheetStep, ShopStep, Skill};
use crate::{TrainerStep, Typing, UseStep};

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
            Mode::Combat(ref fight) if key == Key(b'X') && !fight.may_flee() => {
                Some("The party can flee only before any order is given. Go back first.".into())
            }
            _ => None,
        }
    }

    /// The keys of [`Self::choices`], and those of the entries that a list has greyed out or left
    /// blank. A host that lets either case of a letter serve must not read one of these as the other.
    pub fn reserved_keys(&self) -> Vec<Key> {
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
            Mode::Combat(_) => {
                keys.push(Key(b'X'));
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
