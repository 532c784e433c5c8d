//! What a player is shown of the richer rules: questions, lessons, chances and the time left.

use super::{Choice, Prose, Tone};
use crate::rules::odds;
use crate::scene::{Act, Cue, Step, Test};
use crate::text::plain;
use crate::{Action, Menu};
use crate::{Attribute, Clock, Event, Game, Key, Mode, Obstacle, Place};
use crate::{Skill, SkillId, Slot, TrainerStep};
use dryfork_formats::map::Cell;

/// The next level of a skill, as a trainer offers it to one member.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lesson<'a> {
    pub skill: &'a Skill,
    /// The member's level now.
    pub level: u8,
    /// The price in coins, or why it cannot be taught.
    pub price: Result<u32, Obstacle>,
}

impl Game {
    /// A cell of any map, as it now is.
    pub fn cell_at(&self, place: Place) -> Option<Cell> {
        self.play.state.cell(self.world(), place).filter(|_| self.world().has_cell(place))
    }

    /// Whether a flag is set. [`World::flags`](crate::World::flags) has their names.
    pub fn flag(&self, flag: u8) -> bool {
        self.play.state.flags.contains(flag)
    }

    /// The paragraph that ended a game under the richer rules. A party that falls has none.
    pub fn ending(&self) -> Option<u16> {
        self.play.state.ending
    }

    /// When the game will be lost, unless there is no such time or it has been lifted.
    pub fn deadline(&self) -> Option<Clock> {
        let deadline = self.world().deadline()?;
        (!self.flag(deadline.unless)).then_some(deadline.time)
    }

    /// How far the clock has come from the start to the deadline, lifted or not, in so many parts.
    #[doc(hidden)]
    pub fn share_of_time(&self, parts: u8) -> Option<u8> {
        let deadline = self.world().deadline()?.time;
        let [all, left] =
            [self.world().start.clock, self.clock()].map(|it| it.minutes_until(deadline));
        Some((u64::from(all.saturating_sub(left)) * u64::from(parts) / u64::from(all.max(1))) as u8)
    }

    /// Such as "2d 5h left" or "3h 20m left".
    pub fn time_left(&self) -> Option<String> {
        let minutes = self.clock().minutes_until(self.deadline()?);
        Some(match minutes / 60 {
            hours @ 0..24 => format!("{hours}h {}m left", minutes % 60),
            hours => format!("{}d {}h left", hours / 24, hours % 24),
        })
    }

    /// Whether the party passes a test of this map as things stand, unless it is up to the dice.
    pub fn passes(&self, test: Test) -> Option<bool> {
        self.play.state.passes(test, self.world())
    }

    pub(crate) fn open_step(&self) -> Option<Step<'_>> {
        match *self.mode() {
            Mode::Ask(crate::Asking { cue, .. }) | Mode::Trainer { cue, .. } => {
                self.area().step(cue)
            }
            _ => None,
        }
    }

    /// The words of the question or the challenge that is open, after the name of any speaker.
    pub fn question(&self) -> Option<String> {
        Some(self.question_with_speaker()?.line())
    }

    pub(super) fn question_with_speaker(&self) -> Option<Prose> {
        let prose = self.question_prose()?;
        let speech = self.speech().filter(|speech| speech.text != 0);
        let speaker = speech.and_then(|speech| self.speaker_name(speech.speaker));
        let lead = speaker.filter(|_| !prose.is_empty()).map(|name| format!("{name}: "));
        Some(prose.after(&lead.unwrap_or_default()))
    }

    /// The same words with their paragraphs and emphasis, and without the speaker.
    pub fn question_prose(&self) -> Option<Prose> {
        Some(self.prose(match self.open_step()?.act {
            Act::Ask(question) => self.area().string(question.message),
            Act::Choose(speech) => self.world().text(speech.text),
            _ => return None,
        }))
    }

    /// Every answer that a letter can give, on offer or not.
    fn listed_answers(&self) -> Vec<(&str, Cue)> {
        let step = self.open_step().filter(|_| !self.mode().is_typing());
        step.map_or(Vec::new(), |step| self.world().answers(self.area(), &step))
    }

    /// The answers on offer, each with what it would cost or risk, if that is known.
    pub fn answers(&self) -> Vec<(Choice, Option<String>)> {
        let mut offered = Vec::new();
        for (index, (text, first)) in self.listed_answers().into_iter().enumerate() {
            if self.play.state.offers(first, self.world()) {
                let choice = self.choice(Action::Answer(index as u8), self.prose(text).line());
                offered.extend(choice.map(|choice| (choice, self.prospect(first, true))));
            }
        }
        offered
    }

    /// How long the answer that `key` gives is sure to take.
    pub(super) fn minutes_of_answer(&self, key: Key) -> Option<u32> {
        let (mut cue, mut minutes) = (self.listed_answers().get(key.entry()?)?.1, 0);
        while let Some(step) = self.area().step(cue) {
            match step.act {
                Act::Wait(more) => minutes += u32::from(more),
                Act::Test(test) if self.passes(test) == Some(true) => {}
                Act::Say | Act::Line(_) | Act::Pay(_) | Act::Take(_) | Act::TakeSome(..) => {}
                Act::Assign(..) | Act::MeantDeadEnd => {}
                _ => break,
            }
            cue = step.next;
        }
        Some(minutes)
    }

    /// What the trainer who is open could teach a member.
    pub fn lessons(&self, pupil: Slot) -> Vec<Lesson<'_>> {
        let mut lessons = Vec::new();
        if let (Some(Act::Train(trainer)), Some(member)) =
            (self.open_step().map(|step| step.act), self.party().get(pupil))
        {
            for skill in self.world().skills().filter(|skill| trainer.skills.contains(&skill.id.0))
            {
                let price = odds::lesson_price(&trainer, member, skill);
                lessons.push(Lesson { skill, level: member.skill(skill.id), price });
            }
        }
        lessons
    }

    pub(super) fn scene_choices(&self, list: &mut super::choices::Choices) {
        match self.mode() {
            Mode::Ask(asking) if asking.typed.as_ref().is_some_and(|typed| !typed.is_empty()) => {
                list.end_of_typing();
            }
            Mode::Trainer { step: TrainerStep::Who, .. } => list.members(|who, member| {
                member
                    .is_conscious()
                    .then_some(Action::Open(Menu::Trainer(TrainerStep::Skill(who))))
            }),
            &Mode::Trainer { step: TrainerStep::Skill(who), .. } => {
                for Lesson { skill, level, price } in self.lessons(who) {
                    if let Ok(price) = price {
                        let label = format!("{} {} ({price} coins)", skill.name, level + 1);
                        list.add(Action::Lesson { who, skill: skill.id }, label);
                    }
                }
            }
            _ => {
                for (Choice { action, label, .. }, prospect) in self.answers() {
                    let detail = prospect.map(|prospect| format!(" ({prospect})"));
                    list.add(action, label + &detail.unwrap_or_default());
                }
            }
        }
    }

    pub(super) fn scene_prompt(&self) -> String {
        match *self.mode() {
            Mode::Ask(crate::Asking { typed: Some(ref typed), .. }) => {
                format!("Type the answer: {typed}_")
            }
            Mode::Trainer { step: TrainerStep::Who, .. } => "Who takes a lesson?".into(),
            Mode::Trainer { step: TrainerStep::Skill(pupil), .. } => {
                let (name, coins) = (self.name(pupil), self.party().money());
                format!("What does {name} learn? The party has {coins} coins.")
            }
            _ => "What is the answer?".into(),
        }
    }

    /// The first price or risk that steps lead to, short of any that the dice decide. What a cell
    /// will ask for is its own to tell, so only an answer shows prices.
    pub(super) fn prospect(&self, mut cue: Cue, shows_prices: bool) -> Option<String> {
        let (world, party) = (self.world(), self.party());
        loop {
            let step = self.area().step(cue)?;
            cue = step.next;
            return Some(match step.act {
                Act::Say | Act::Line(_) | Act::Wait(_) | Act::Assign(..) | Act::MeantDeadEnd => {
                    continue;
                }
                Act::Test(Test::Roll { skill, difficulty }) => {
                    let skill = world.skill(skill);
                    party[party.best_at(skill)?].prospect(skill, difficulty.into())
                }
                Act::Test(Test::Level(skill, level)) => {
                    format!("{} {level}", world.skill(skill).name)
                }
                Act::Test(Test::Attribute(attribute, least)) => {
                    format!("{} {least}", world.attribute_name(attribute))
                }
                Act::Test(test) => {
                    cue = if self.passes(test)? { step.next } else { step.fail };
                    continue;
                }
                Act::Hazard { dice, ignores_armour } => {
                    let armour = if ignores_armour { "through" } else { "less" };
                    format!("{dice}–{} damage each, {armour} armour", 6 * u32::from(dice))
                }
                Act::Pay(price) if shows_prices => format!("{price} coins"),
                Act::Take(item) if shows_prices => world.item(item).name.clone(),
                Act::TakeSome(item, count) if shows_prices => {
                    format!("{count} × {}", world.item(item).name)
                }
                _ => return None,
            });
        }
    }

    /// Why to think twice before playing the steps from `first`.
    pub(super) fn scene_warning(&self, first: Cue, is_marked: bool) -> Option<String> {
        self.area().steps_from(first).iter().find_map(|step| match step.act {
            Act::Give(loot) => self.loot_warning(loot),
            Act::Hazard { dice, ignores_armour } if is_marked => {
                let could_fall = |member: &crate::Member| {
                    u32::from(member.hp) + odds::hazard_armour(member, ignores_armour, self.world())
                        <= 6 * u32::from(dice)
                };
                let could_all_fall = self.party().conscious().all(|(_, member)| could_fall(member));
                could_all_fall.then(|| "That could bring the whole party down.".into())
            }
            _ => None,
        })
    }

    pub(super) fn tell_of_scene(&self, event: &Event) -> Option<(Tone, String)> {
        let world = self.world();
        Some(match *event {
            Event::Question { location, string, .. } => {
                (Tone::Story, plain(world.area(location)?.string(string)))
            }
            Event::Answer { ref text, .. } => (Tone::Plain, format!("> {}", plain(text))),
            Event::Tested { test, id, need, member } => {
                let what = match test {
                    "level" => &world.skill(SkillId(id)).name,
                    "attribute" => world.attribute_name(*Attribute::ALL.get(usize::from(id))?),
                    _ => return None,
                };
                let (tone, who) =
                    member.map_or((Tone::Bad, "Nobody"), |slot| (Tone::Good, self.name(slot)));
                (tone, format!("{who} has the {what} for it ({need})."))
            }
            Event::Hurt { member, damage: damage @ 1.. } => {
                (Tone::Bad, format!("{} is hurt for {damage}.", self.name(member)))
            }
            Event::Paid { price } => (Tone::Plain, format!("The party pays {price} coins.")),
            Event::ItemTaken { member, item, .. } => {
                let (name, item) = (self.name(member), &world.item(item).name);
                (Tone::Plain, format!("{name} hands over the {item}."))
            }
            Event::TimePasses { .. } => (Tone::Plain, format!("It is now {}.", self.clock())),
            Event::Deadline => (Tone::Bad, "Time has run out.".into()),
            _ => return None,
        })
    }
}
