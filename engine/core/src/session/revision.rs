//! Changing one choice in a party that is being made. The published rules have no way back that
//! keeps the other choices, so the game is begun again with the keys that give the changed party.

use super::Session;
use crate::{Draft, DraftStep, Game, Key, Member, Mode, SkillId, letters};
use std::iter::repeat_n;

/// A change to one of the characters made so far.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Revision {
    Name(String),
    Gender(u8),
    Nationality(u8),
    /// All share one run of dice, so the characters who come after are rolled again too.
    RollAgain,
    Raise(SkillId),
    Lower(SkillId),
    /// Takes back the last choice, and nothing else.
    Back,
}

/// A character, as the choices that make them.
struct Choices {
    name: String,
    gender: u8,
    nationality: u8,
    rolls: usize,
    /// One entry for each level.
    skills: Vec<SkillId>,
    /// The step that is open. A finished character has none.
    step: Option<DraftStep>,
}

impl Session {
    /// This session with a change to character `index`, from 0. The one being made comes after
    /// those who are finished. There is none if the change cannot be made, or no party is being made.
    pub fn revised(&self, index: usize, revision: &Revision) -> Option<Self> {
        let mut party = self.choices_so_far()?;
        if *revision == Revision::Back && party.get(index)?.step == Some(DraftStep::Name) {
            return None;
        }
        party.get_mut(index)?.revise(revision)?;
        let mut session = self.after(0);
        for key in party.iter().flat_map(Choices::keys) {
            session.press(key);
        }
        matches!(session.game.mode(), Mode::Create(_)).then_some(session)
    }

    fn choices_so_far(&self) -> Option<Vec<Choices>> {
        let Mode::Create(draft) = self.game.mode() else { return None };
        let mut game = self.after(0).game;
        if game != Game::new(game.world().clone(), self.start) {
            return None;
        }
        let finished = self.game.party().members().iter().map(|member| Choices::of(member, None));
        let Draft { step, member } = &**draft;
        let mut party: Vec<_> = finished.chain([Choices::of(member, Some(*step))]).collect();
        for &key in &self.keys {
            let (dice, index) = (game.play.state.dice.state, game.party().members().len());
            game.press(key);
            party.get_mut(index)?.rolls += usize::from(game.play.state.dice.state != dice);
        }
        Some(party)
    }
}

impl Choices {
    fn of(member: &Member, step: Option<DraftStep>) -> Self {
        let levels = member.skills.iter().flat_map(|&(id, level)| repeat_n(id, level.into()));
        Self {
            name: member.name.to_string(),
            gender: member.gender,
            nationality: member.nationality,
            rolls: 0,
            skills: levels.collect(),
            step,
        }
    }

    fn revise(&mut self, revision: &Revision) -> Option<()> {
        match *revision {
            Revision::Name(ref name) => {
                self.name =
                    name.chars().filter(|&letter| Key::from_char(letter).is_some()).collect();
                self.name = Some(self.name.trim().to_owned()).filter(|name| !name.is_empty())?;
            }
            Revision::Gender(gender) => self.gender = gender,
            Revision::Nationality(home) => {
                self.nationality = Some(home).filter(|&home| home < 5)?
            }
            Revision::RollAgain => self.rolls += 1,
            Revision::Raise(skill) => self.skills.push(skill),
            Revision::Lower(skill) => {
                self.skills.remove(self.skills.iter().rposition(|&own| own == skill)?);
            }
            Revision::Back => {
                self.step = Some(match self.step? {
                    DraftStep::Skills if self.skills.pop().is_some() => DraftStep::Skills,
                    DraftStep::Skills => DraftStep::Attributes,
                    // The last roll is put back, to come up again with the next homeland.
                    DraftStep::Attributes => {
                        self.rolls -= 1;
                        DraftStep::Nationality
                    }
                    DraftStep::Nationality => DraftStep::Gender,
                    DraftStep::Gender | DraftStep::Name => DraftStep::Name,
                });
            }
        }
        Some(())
    }

    fn keys(&self) -> Vec<Key> {
        let name = || self.name.chars().filter_map(Key::from_char);
        let rolls = |home: u8| {
            [Key(b'0' + home)].into_iter().chain(repeat_n(letters::ROLL_AGAIN, self.rolls - 1))
        };
        let is_past = |step| self.step.is_none_or(|open| open > step);
        let mut keys = Vec::new();
        if self.rolls > 0 && !is_past(DraftStep::Nationality) {
            // Rolls that were thrown away are made by a stand-in, who is then backed out of.
            keys.extend([Key(b'?'), Key::ENTER, letters::MAN]);
            keys.extend(rolls(0).chain([Key::ESC; 3]));
        }
        keys.extend(name());
        if is_past(DraftStep::Name) {
            keys.push(Key::ENTER);
        }
        if is_past(DraftStep::Gender) {
            keys.push(letters::GENDERS[usize::from(self.gender == 1)]);
        }
        if is_past(DraftStep::Nationality) {
            keys.extend(rolls(self.nationality));
        }
        if is_past(DraftStep::Attributes) {
            keys.push(letters::KEEP_ATTRIBUTES);
            keys.extend(self.skills.iter().map(|skill| skill.key()));
        }
        keys.extend(self.step.is_none().then_some(Key::ENTER));
        keys
    }
}
