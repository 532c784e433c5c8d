//! What the browser's Back closes. With nothing open, it leaves the page as usual.

use crate::app::App;
use crate::command::{Command, Verb};
use crate::watch::Watch;
use dryfork_core::{DraftStep, Key, Mode};

/// No menu is more steps than this from the map.
const DEEPEST_MENU: usize = 3;

impl App {
    /// The command that closes what is uppermost, if anything is open.
    pub(crate) fn way_back(&self) -> Option<Command> {
        if self.panel.is_some() {
            return Some(Verb::Close.into());
        }
        if self.is_at_title || self.watch.is_some() {
            return self
                .watch
                .as_ref()
                .is_some_and(Watch::is_own)
                .then_some(Verb::StopWatching.into());
        }
        if !self.cards.is_empty() {
            return Some(Verb::Dismiss.into());
        }
        let escapes = match self.game().mode() {
            Mode::Create(draft) => usize::from(draft.step > DraftStep::Name),
            // Leaving one question may lead to another.
            Mode::Ask(_) => 1,
            Mode::Combat(_) => {
                usize::from(self.game().choices().iter().any(|it| it.key == Key::ESC))
            }
            Mode::Map | Mode::Won | Mode::GameOver => 0,
            _ => {
                let mut game = self.game().clone();
                let leaves =
                    |_: &usize| !game.press(Key::ESC).is_empty() && *game.mode() == Mode::Map;
                (1..=DEEPEST_MENU).find(leaves).unwrap_or(1)
            }
        };
        (escapes > 0).then(|| Command::Keys(vec![Key::ESC; escapes]))
    }

    /// Gives whether anything was open.
    pub(crate) fn close_what_is_open(&mut self) -> bool {
        self.cards.iter_mut().take(1).for_each(|card| card.finish_typing());
        self.way_back().map(|command| self.obey(command)).is_some()
    }
}
