//! Playing a game: the player's keys, and the autosave.

mod input;
mod revise;
mod walk;

use crate::command::Command;
use crate::game_view::GameView;
use crate::host::Autosave;
use crate::panel::Panel;
use crate::shell::Shell;
use crate::{address, dom, host, saves};
use dryfork_core::session::Outlook;
use dryfork_core::{Action, Event, Key, Menu, Mode, SheetStep, Slot};
use walk::Walking;

pub(crate) struct Play {
    pub(crate) view: GameView,
    pub(crate) autosave: Autosave,
    has_unsaved_keys: bool,
    pub(crate) walking: Walking,
    /// The cell under the mouse.
    pub(crate) hover: Option<[i16; 2]>,
}

impl Play {
    /// A game that is not worth keeping until it has had a key.
    pub(crate) fn new(view: GameView, autosave: Autosave) -> Self {
        Self { view, autosave, has_unsaved_keys: false, walking: Walking::default(), hover: None }
    }

    /// One that is kept at once, so that Continue opens the game that was last on screen.
    pub(crate) fn resumed(view: GameView, autosave: Autosave) -> Self {
        Self { has_unsaved_keys: true, ..Self::new(view, autosave) }
    }

    pub(crate) fn autosave(&mut self, shell: &mut Shell) {
        if std::mem::take(&mut self.has_unsaved_keys) {
            let started = dom::now();
            saves::write(&self.autosave, &self.view.session, shell);
            shell.timings.autosaves.add_since(started);
            address::forget_game(shell.is_text_view);
        }
    }

    /// A party on its way stops when the game turns out to be lost.
    pub(crate) fn heed(&mut self, outlook: Outlook) {
        let was_lost = self.view.session.dead_end().is_some();
        self.view.session.heed(outlook);
        if !was_lost && self.view.session.dead_end().is_some() {
            self.walking.stop();
        }
    }

    pub(crate) fn count_outcomes(&mut self) {
        let game = self.view.session.game();
        if game.ending().is_some() && self.view.outcomes.is_none() {
            let [all, shown] = game.outcome_names();
            let total = all.len();
            self.view.outcomes = Some([host::count_outcomes(game.world().id(), all, shown), total]);
        }
    }

    pub(crate) fn takes_arrows(&self) -> bool {
        let is_covered = !self.view.cards.is_empty() || self.view.playback.is_some();
        !is_covered && matches!(self.view.game().mode(), Mode::Map | Mode::Look | Mode::Talk)
    }

    pub(crate) fn way_back(&self) -> Option<Command> {
        if !self.view.cards.is_empty() {
            return Some(Command::Dismiss);
        }
        let keys = self.view.game().keys_to_back_out();
        (!keys.is_empty()).then_some(Command::Keys(keys))
    }

    pub(crate) fn obey(&mut self, command: Command, shell: &mut Shell) {
        match command {
            Command::Keys(keys) => {
                shell.panel = None;
                self.play(&keys, shell);
            }
            Command::PlayAnyway(keys) => {
                shell.panel = None;
                for key in keys {
                    self.press(key, shell);
                }
            }
            Command::Sheet(who) if self.can_open_sheet(who) => {
                shell.panel = None;
                self.act(Action::Open(Menu::Sheet(who, SheetStep::Open)), shell);
            }
            Command::WalkTo(cell) => {
                shell.panel = None;
                self.walk_to(cell, shell);
            }
            Command::FollowNeedle => match self.view.markers().destination {
                Some(sight) => self.walk_to([sight.x, sight.y], shell),
                // Where the needle has nowhere to point, a hint is the next best thing.
                None => self.view.obey(Command::Hint, shell),
            },
            Command::Trade => self.step_on_again(shell),
            Command::ReadyGuns => self.play(&self.view.game().keys_to_ready_guns(), shell),
            Command::Volunteer(index) => {
                shell.panel = Some(Panel::Volunteer { index, is_sure: false })
            }
            Command::Revise(index, revision) => self.revise(index, &revision, shell),
            command => self.view.obey(command, shell),
        }
    }

    /// Whether the engine's own character screen can open without closing anything else.
    fn can_open_sheet(&self, who: Slot) -> bool {
        let game = self.view.game();
        let is_free = matches!(game.mode(), Mode::Map | Mode::PickSheet | Mode::Sheet { .. });
        is_free && self.view.playback.is_none() && game.party().get(who).is_some()
    }

    pub(crate) fn act(&mut self, action: Action, shell: &mut Shell) {
        self.play(&self.view.game().keys_for(action).unwrap_or_default(), shell);
    }

    /// Plays the player's keys, but stops to ask before one that would lose something.
    fn play(&mut self, keys: &[Key], shell: &mut Shell) {
        if keys == [Key::ESC] && self.take_back_choice(shell) {
            return;
        }
        self.view.cards.close_if_read();
        shell.drop_old_toast();
        for (index, &key) in keys.iter().enumerate() {
            if let Some(objection) = self.view.game().objection(key) {
                self.view.skip_playback(shell);
                return self.view.log.answer(objection);
            }
            if let Some(warning) = self.view.session.warning(key) {
                self.walking.stop();
                shell.panel =
                    Some(Panel::Warning(warning, Command::PlayAnyway(keys[index..].to_vec())));
                return;
            }
            self.press(key, shell);
        }
    }

    /// The one door to the engine. Any news stops a walk.
    pub(crate) fn press(&mut self, key: Key, shell: &mut Shell) {
        self.has_unsaved_keys = true;
        let is_bump = |event: &Event| matches!(event, Event::Bump { .. } | Event::Blocked { .. });
        if self.view.press(key, shell) {
            self.walking.stop();
        } else if self.view.game().events().iter().any(is_bump) {
            self.walking.held = None;
        }
    }
}
