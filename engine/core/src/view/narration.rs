//! Events in words.

use super::Prose;
use crate::event::{Outcome, Refusal};
use crate::text::{Subject, capitalised, expand};
use crate::{Event, Game, ItemId, SkillId, Slot};
use serde::{Deserialize, Serialize};

/// One message of the log. It is plain text, on one line.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Line {
    pub text: String,
    pub tone: Tone,
    /// The words of `text-frame-v1`, where they differ.
    #[serde(skip)]
    first_wording: Option<String>,
    /// In a scenario that has prose: the text with its paragraphs and emphasis, and without the
    /// name of its speaker.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub prose: Option<Prose>,
}

impl Line {
    pub(crate) fn new(text: String, tone: Tone) -> Self {
        Self { text, tone, first_wording: None, prose: None }
    }

    /// `lead` comes before the prose. Unless it names a speaker, it is part of it.
    pub(super) fn of_prose(lead: String, prose: Prose, tone: Tone) -> Self {
        let whole = prose.clone().after(&lead);
        let (text, first_wording) = (whole.line(), Some(whole.starred()));
        Self {
            text,
            tone,
            first_wording,
            prose: Some(if tone == Tone::Story { prose } else { whole }),
        }
    }

    /// All of its text, with any emphasis.
    pub fn with_speaker(&self) -> Prose {
        let prose = self.as_prose();
        let speaker = self.text.strip_suffix(&*prose.line()).unwrap_or_default();
        prose.after(speaker)
    }

    /// The text as a card shows it, beside the name of its speaker.
    pub fn as_prose(&self) -> Prose {
        self.prose.clone().unwrap_or_else(|| self.text.clone().into())
    }

    /// The line as the text frame has it. Agents are scored on those words, so they never change.
    pub fn frame_text(&self) -> &str {
        self.first_wording.as_deref().unwrap_or(&self.text)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Tone {
    Plain,
    /// The scenario's own prose.
    Story,
    /// A whole paragraph of the book.
    Paragraph,
    Good,
    Bad,
}

impl Game {
    /// What to say about one of the last key's events, if anything.
    pub fn narrate(&self, event: &Event) -> Option<Line> {
        if let Some(line) = self.tell_in_prose(event) {
            return (!line.text.is_empty()).then_some(line);
        }
        let (tone, text) = self
            .tell_of_travel(event)
            .or_else(|| self.tell_of_party(event))
            .or_else(|| self.tell_of_fight(event))
            .or_else(|| self.tell_of_scene(event))
            .or_else(|| self.tell_of_plot(event))
            .or_else(|| self.tell_of_tactics(event))?;
        let line = match self.reworded(event) {
            Some(better) => Line { first_wording: Some(text), ..Line::new(better, tone) },
            None => Line::new(text, tone),
        };
        (!line.text.is_empty()).then_some(line)
    }

    /// Better words for players than those which the text frame must keep.
    fn reworded(&self, event: &Event) -> Option<String> {
        Some(match *event {
            Event::UseItem { member, target, heal, .. } => {
                let (name, patient) = (self.name(member), self.name(target));
                match (heal, member == target) {
                    (0, true) => format!("{name} spends a dose, but was not hurt."),
                    (0, false) => format!("{name} spends a dose on {patient}, who was not hurt."),
                    (_, true) => format!("{name} takes a dose, and mends by {heal}."),
                    (_, false) => return None,
                }
            }
            Event::Equip { member, slot, item, .. } => {
                let (holder, gun) = (self.party().get(member)?, self.world().item(item));
                let is_empty = gun.kind.is_gun() && holder.held(slot)?.status == 0;
                let lack =
                    if holder.can_reload(self.world()) { "" } else { ", with no rounds to load" };
                is_empty.then(|| {
                    format!("{} equips the {}. It is empty{lack}.", holder.name, gun.name)
                })?
            }
            _ => return None,
        })
    }

    pub(super) fn name(&self, slot: Slot) -> &str {
        self.party().get(slot).map_or("Someone", |member| &member.name)
    }

    /// One of the scenario's general messages, about a member and a number.
    fn says(&self, number: u8, usual: &str, slot: Slot, count: u32) -> String {
        let female = self.party().get(slot).is_some_and(|member| member.gender == 1);
        self.world().message(
            number,
            usual,
            Subject { name: self.name(slot), female, number: count },
        )
    }

    fn has_sold(&self) -> bool {
        matches!(self.events().get(1), Some(Event::Sell { .. }))
    }

    fn stock(&self, number: u8, usual: &str) -> String {
        self.says(number, usual, Slot::LEADER, 0)
    }

    fn tell_of_travel(&self, event: &Event) -> Option<(Tone, String)> {
        let world = self.world();
        Some(match *event {
            Event::Paragraph { n } => (Tone::Paragraph, world.paragraph(n)?.text.clone()),
            Event::Message { location, string } => {
                let text = world.area(location)?.map.strings.strings.get(usize::from(string))?;
                (
                    Tone::Story,
                    expand(
                        text,
                        Subject { name: self.name(self.party().active()), ..Subject::default() },
                    ),
                )
            }
            Event::Refused { ui, member } => {
                let usual = match ui {
                    Refusal::PartyFull => "The party is full.",
                    Refusal::TooPoor => "The party cannot pay that.",
                    Refusal::NoRoom => "\x0B cannot carry any more.",
                    Refusal::CannotEquip => "That is neither a weapon nor armour.",
                    Refusal::NothingHappens => "Nothing comes of it.",
                    Refusal::CannotSell => "That is not for sale.",
                    Refusal::NoAmmunition => "There are no rounds to load.",
                    Refusal::NotConscious => "\x0B is out cold.",
                };
                (Tone::Bad, self.says(ui as u8, usual, member.unwrap_or(Slot::LEADER), 0))
            }
            Event::Look { x, y, .. } => {
                let sight = self.sight(x, y);
                let prospect = self
                    .lock_prospect(&sight)
                    .map(|prospect| format!(" {prospect}."))
                    .unwrap_or_default();
                (Tone::Plain, format!("{}.{prospect}", self.name_of(&sight)))
            }
            Event::MapChange { location, .. } => {
                (Tone::Plain, format!("{}.", world.area(location)?.name))
            }
            Event::Day { day } => (Tone::Plain, format!("Day {day} begins.")),
            Event::Rest => (Tone::Plain, "The party rests for an hour.".into()),
            Event::Check { member, skill, need, success, .. } => {
                let (tone, result) =
                    if success { (Tone::Good, "succeeds") } else { (Tone::Bad, "fails") };
                let (name, chance) = (&world.skill(skill).name, need.clamp(0, 100));
                let is_forewarned = success && skill == SkillId::LOOKOUT;
                let gain = if is_forewarned { " The party is not surprised." } else { "" };
                (
                    tone,
                    format!("{} tries {name} at {chance}%, and {result}.{gain}", self.name(member)),
                )
            }
            Event::Save { .. } => (Tone::Plain, self.stock(20, "Saved.")),
            Event::Load { .. } => (Tone::Plain, self.stock(21, "Loaded.")),
            Event::Win { steps, .. } => {
                (Tone::Good, format!("The game is won at step {steps}, {}.", self.clock()))
            }
            _ => return None,
        })
    }

    fn tell_of_party(&self, event: &Event) -> Option<(Tone, String)> {
        let item = |id: ItemId| &self.world().item(id).name;
        let does = |slot: Slot, what: String| format!("{} {what}.", self.name(slot));
        Some(match *event {
            Event::KeyUsed { member, item: key } => {
                (Tone::Good, does(member, format!("uses the {}", item(key))))
            }
            Event::Recruit { slot, .. } => (Tone::Good, does(slot, "joins the party".into())),
            Event::Dismiss { ref name, .. } => (Tone::Plain, format!("{name} is left behind.")),
            Event::HealAll { price } => {
                (Tone::Good, self.says(30, "The healer does good work.", Slot::LEADER, price))
            }
            // A purchase, a sale and a healing each name their own price.
            Event::Money { member, delta: found @ 1.., .. } if !self.has_sold() => {
                (Tone::Good, self.says(29, "Found: \x0F coins.", member, found as u32))
            }
            Event::Xp { member, delta, .. } => {
                (Tone::Plain, self.says(8, "\x0B earns \x0F experience.", member, delta))
            }
            Event::Promote { member, level, .. } => {
                (Tone::Good, self.says(7, "\x0B reaches level \x0F.", member, level.into()))
            }
            Event::Train { member, skill, level, .. } => (
                Tone::Good,
                format!(
                    "{} raises {} to {level}.",
                    self.party().get(member)?.name,
                    self.world().skill(skill).name
                ),
            ),
            Event::ItemGain { member, item: id, .. } => {
                (Tone::Good, does(member, format!("takes the {}", item(id))))
            }
            Event::ItemLost { item: id } => (
                Tone::Bad,
                format!("{} Lost: {}.", self.stock(28, "Every pack is full."), item(id)),
            ),
            Event::Buy { member, item: id, price, .. } => {
                (Tone::Plain, does(member, format!("buys the {} for {price}", item(id))))
            }
            Event::Sell { member, item: id, price, .. } => {
                (Tone::Plain, does(member, format!("sells the {} for {price}", item(id))))
            }
            Event::Equip { member, item: id, .. } => {
                (Tone::Plain, does(member, format!("equips the {}", item(id))))
            }
            Event::Unequip { member, item: id, .. } => {
                (Tone::Plain, does(member, format!("puts away the {}", item(id))))
            }
            Event::Drop { member, item: id, .. } => {
                (Tone::Plain, does(member, format!("throws away the {}", item(id))))
            }
            Event::Give { member, item: id, target, .. } => (
                Tone::Plain,
                format!(
                    "The {} goes from {} to {}.",
                    item(id),
                    self.name(member),
                    self.name(target)
                ),
            ),
            Event::Reorder { to, .. } => {
                (Tone::Plain, does(to, format!("takes place {} in the line", to.0)))
            }
            Event::UseItem { member, target, heal, .. } => {
                (Tone::Good, does(member, format!("patches up {} for {heal}", self.name(target))))
            }
            Event::Bonesetting { target, success: true, .. } => {
                (Tone::Good, does(target, "comes round".into()))
            }
            Event::Bonesetting { target, .. } => (Tone::Bad, does(target, "does not stir".into())),
            _ => return None,
        })
    }

    fn tell_of_fight(&self, event: &Event) -> Option<(Tone, String)> {
        let monster =
            |index: u8| self.world().area_of(self.began_at).monsters.get(usize::from(index));
        let attack = |attacker: &str, ranged: bool, target: &str, damage: Option<u32>| match damage
        {
            Some(damage) => format!(
                "{attacker} {} {target} for {damage}.",
                if ranged { "shoots" } else { "hits" }
            ),
            None => format!("{attacker} misses {target}."),
        };
        let one_of = |index: u8, number: u8| Some(format!("{} {number}", monster(index)?.name));
        Some(match *event {
            Event::EncounterStart { ref groups } if !groups.is_empty() => {
                let groups = groups.iter().filter_map(|group| match monster(group.kind)? {
                    boss if group.count == 1 && self.world().is_boss(boss) => {
                        Some(boss.name.clone())
                    }
                    other => Some(other.counted(group.count.into())),
                });
                (
                    Tone::Bad,
                    format!("The party meets {}.", groups.collect::<Vec<_>>().join(" and ")),
                )
            }
            Event::Surprised => (Tone::Bad, self.stock(15, "They strike first.")),
            Event::RoundStart { round: round @ 1.. } => (Tone::Plain, format!("Round {round}.")),
            Event::PartyAttack { member, target, damage, ranged, monster, hit, .. } => (
                if hit { Tone::Good } else { Tone::Plain },
                attack(self.name(member), ranged, &one_of(monster, target)?, damage),
            ),
            Event::MonsterAttack { attacker, member, damage, ranged, monster, hit, .. } => {
                let attacker = capitalised(&one_of(monster, attacker)?);
                (
                    if hit { Tone::Bad } else { Tone::Plain },
                    attack(&attacker, ranged, self.name(member), damage),
                )
            }
            Event::Click { member } => (
                Tone::Bad,
                format!("{} pulls the trigger. {}", self.name(member), self.stock(14, "Nothing.")),
            ),
            Event::Jam { member, .. } => (Tone::Bad, self.says(11, "\x0B has a jam.", member, 0)),
            Event::Unjammed { member } => {
                (Tone::Good, self.says(12, "\x0B frees the gun.", member, 0))
            }
            Event::Reload { member, .. } => (Tone::Plain, self.says(13, "\x0B loads.", member, 0)),
            Event::Advance { member, band, .. } => {
                (Tone::Plain, format!("{} closes to range {band}.", self.name(member)))
            }
            Event::Wait { member } => (Tone::Plain, format!("{} waits.", self.name(member))),
            Event::NoTarget { member } => {
                (Tone::Bad, format!("{} has nobody within reach.", self.name(member)))
            }
            Event::MonsterDies { index, monster, .. } => {
                (Tone::Good, format!("{} falls.", capitalised(&one_of(monster, index)?)))
            }
            Event::Unconscious { member } => {
                (Tone::Bad, self.says(9, "\x0B goes down.", member, 0))
            }
            Event::Death { member } => (Tone::Bad, self.says(10, "\x0B dies.", member, 0)),
            Event::GroupCloses { band, monster: index, .. } => {
                (Tone::Plain, format!("The {} close to range {band}.", monster(index)?.plural))
            }
            Event::Flee { success: false, .. } => {
                (Tone::Bad, self.stock(19, "There is no getting away."))
            }
            Event::CombatEnd { result, .. } => match result {
                Outcome::Victory => (Tone::Good, self.stock(16, "The fight is won.")),
                Outcome::Defeat => (Tone::Bad, self.stock(17, "Nobody is left standing.")),
                Outcome::Fled => (Tone::Plain, self.stock(18, "The party escapes.")),
                Outcome::Friendly => (Tone::Plain, "They mean no harm.".into()),
            },
            _ => return None,
        })
    }
}
