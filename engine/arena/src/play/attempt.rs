//! A game under a task, and all that an agent is shown of it.

use std::sync::Arc;

use dryfork_core::view::Choice;
use dryfork_core::{Action, Game, Key, Session, Start};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::progress::{Progress, WHOLE};
use super::tally::{Effect, Tally};
use super::task::{LoadedTask, MAX_ACTIONS};

const NO_LOADING: &str = "A task does not allow loading a save.";

/// What a player sees, and no more.
#[derive(Debug, Serialize)]
pub struct Observation {
    pub frame: String,
    /// Those that the last key brought.
    pub messages: Vec<String>,
    pub choices: Vec<Choice>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Passed,
    GameOver,
    OutOfActions,
}

impl Ending {
    pub fn name(self) -> &'static str {
        ["passed", "game_over", "out_of_actions"][self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Terms {
    /// The game as players have it.
    FreePlay,
    /// With this many actions. There is no loading, as it would show an agent the dice to come.
    Task(u32),
}

/// A share from 0 to 1, in steps of a thousandth.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, Serialize, Deserialize, JsonSchema)]
pub struct Share(#[schemars(range(min = 0, max = 1))] pub f64);

impl Share {
    pub(crate) fn of(thousandths: u32) -> Self {
        Self(f64::from(thousandths) / f64::from(WHOLE))
    }
}

#[derive(Debug)]
pub(crate) struct Attempt {
    pub(crate) loaded: Arc<LoadedTask>,
    pub(crate) terms: Terms,
    pub(crate) tally: Tally,
    session: Session,
    progress: Progress,
    messages: Vec<String>,
}

impl Attempt {
    pub(crate) fn begin(loaded: &Arc<LoadedTask>, seed: u32, terms: Terms) -> Result<Self, String> {
        let start = Start { seed, create: loaded.setup.create };
        let mut session = Session::new(loaded.world.clone(), start);
        let progress =
            Progress::set_up(loaded, &mut session).ok_or_else(|| loaded.is_over_at_once(seed))?;
        let mut tally = Tally::default();
        tally.trodden.insert(session.game().place());
        let messages = narration(session.game());
        Ok(Self { loaded: loaded.clone(), terms, tally, session, progress, messages })
    }

    pub(crate) fn game(&self) -> &Game {
        self.session.game()
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn seed(&self) -> u32 {
        self.session.start().seed
    }

    /// In thousandths.
    pub(crate) fn progress(&self) -> u32 {
        self.progress.best
    }

    pub(crate) fn actions_left(&self) -> u32 {
        let budget = if let Terms::Task(actions) = self.terms { actions } else { MAX_ACTIONS };
        budget.saturating_sub(self.tally.actions)
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        self.progress.ending(self.game(), self.actions_left())
    }

    pub(crate) fn press(&mut self, key: Key) -> Effect {
        if self.forbids(key) {
            self.forfeit();
            self.messages.push(NO_LOADING.into());
            return Effect::Forbidden;
        }
        let mode = self.game().mode().name();
        let effect = Effect::of(self.session.press(key));
        // Walking into someone may open a question, and say nothing else.
        let effect = if mode == self.game().mode().name() { effect } else { Effect::Played };
        self.tally.actions += 1;
        self.tally.wasted += u32::from(effect != Effect::Played);
        self.tally.follow(self.session.game());
        self.progress.follow(&self.loaded, self.session.game(), &self.tally.fights);
        self.messages = narration(self.game());
        effect
    }

    /// Spends an action on nothing.
    pub(crate) fn forfeit(&mut self) {
        self.tally.actions += 1;
        self.tally.wasted += 1;
        self.messages.clear();
    }

    fn forbids(&self, key: Key) -> bool {
        self.terms != Terms::FreePlay && self.game().is_key_for(key, Action::QuickLoad)
    }

    pub(crate) fn choices(&self) -> Vec<Choice> {
        self.allowed(self.game().choices())
    }

    fn allowed(&self, mut choices: Vec<Choice>) -> Vec<Choice> {
        choices
            .retain(|choice| self.terms == Terms::FreePlay || choice.action != Action::QuickLoad);
        choices
    }

    pub(crate) fn observation(&self) -> Observation {
        let choices = self.game().choices();
        Observation {
            frame: self.game().text_frame_with(self.session.messages(), &choices),
            messages: self.messages.clone(),
            choices: self.allowed(choices),
        }
    }
}

fn narration(game: &Game) -> Vec<String> {
    game.events()
        .iter()
        .filter_map(|event| Some(game.narrate(event)?.frame_text().into()))
        .collect()
}
