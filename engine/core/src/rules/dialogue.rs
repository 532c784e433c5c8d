//! The steps of a scene that wait for keys: questions, passwords and trainers.

use super::{Turn, odds};
use crate::event::{Prompt, Refusal};
use crate::scene::{Act, Cue, MAX_TYPED, Stage};
use crate::{Asking, Event, Key, Mode, TrainerStep};

impl Turn<'_> {
    pub(super) fn ask_question(&mut self, string: u8, typed: bool, cue: Cue, stage: Stage) -> Mode {
        self.emit(Event::Question { location: self.area.location, string, typed });
        Mode::Ask(Asking { cue, stage, typed: typed.then(String::new) })
    }

    pub(super) fn asking_key(&mut self, asking: &Asking, key: Key) -> Option<Mode> {
        let step = self.area.step(asking.cue)?;
        let answers = self.world.answers(self.area, &step);
        let (index, text) = match (&asking.typed, key) {
            (_, Key::ESC) => {
                self.emit(Event::Cancel);
                return Some(self.play(step.fail, asking.stage));
            }
            (None, _) => {
                let index = key.entry()?;
                let &(text, first) = answers.get(index)?;
                self.state.offers(first, self.world).then_some((Some(index), text))?
            }
            (Some(typed), Key::ENTER) if !typed.is_empty() => {
                let word = typed.trim_ascii();
                (answers.iter().position(|(known, _)| known.eq_ignore_ascii_case(word)), word)
            }
            (Some(typed), _) => {
                let mut typed = typed.clone();
                match key {
                    Key::ERASE => drop(typed.pop()?),
                    Key(b' '..=b'~') if typed.len() < MAX_TYPED => typed += key.name(),
                    _ => return None,
                }
                return Some(Mode::Ask(Asking { typed: Some(typed), ..*asking }));
            }
        };
        let answer = index.map_or(0, |index| index as u8 + 1);
        self.emit(Event::Answer { answer, text: text.into() });
        Some(self.play(index.map_or(step.next, |index| answers[index].1), asking.stage))
    }

    pub(super) fn open_trainer(&mut self, cue: Cue, step: TrainerStep) -> Mode {
        let prompt = if step == TrainerStep::Who { Prompt::Trainer } else { Prompt::Lesson };
        self.ask(prompt, Mode::Trainer { cue, step })
    }

    pub(super) fn trainer_key(&mut self, cue: Cue, step: TrainerStep, key: Key) -> Option<Mode> {
        let Act::Train(trainer) = self.area.step(cue)?.act else { return None };
        match step {
            TrainerStep::Who if key == Key::ESC => return Some(self.cancel(Mode::Map)),
            TrainerStep::Who => {
                let pupil = self.state.party.named_by(key)?;
                if self.require_conscious(pupil) {
                    return Some(self.open_trainer(cue, TrainerStep::Skill(pupil)));
                }
            }
            TrainerStep::Skill(_) if key == Key::ESC => {
                return Some(self.cancel(Mode::Trainer { cue, step: TrainerStep::Who }));
            }
            TrainerStep::Skill(pupil) => {
                let skill = self.world.skill_named_by(key)?;
                trainer.skills.contains(&skill.id.0).then_some(())?;
                match odds::lesson_price(&trainer, &self.state.party[pupil], skill) {
                    Err(_) => self.refuse(Refusal::NothingHappens),
                    Ok(price) if self.spend(price) => {
                        let member = self.member(pupil);
                        let (level, points) = (member.raise(skill.id), member.skill_points);
                        self.report_training(pupil, skill.id, Some(level), points);
                    }
                    Ok(_) => {}
                }
            }
        }
        Some(Mode::Trainer { cue, step })
    }
}
