//! The keyboard. `web/keyboard.js` turns a press into tokens, and what is uppermost makes a command of one.

use crate::app::App;
use crate::command::Command;
use crate::host;
use crate::panel::Panel;
use crate::screen::{Screen, Title};
use dryfork_core::{Key, KeySet, Slot};
use web_sys::KeyboardEvent;

/// The tokens of the page's own commands. One acts wherever the engine has no use for it.
pub(crate) const SHORTCUTS: [(&str, Command); 12] = [
    ("C", Command::Sheet(Slot::LEADER)),
    ("P", Command::FollowNeedle),
    ("J", Command::Journal(None)),
    ("M", Command::Chart),
    ("B", Command::History),
    ("I", Command::Surroundings),
    ("N", Command::Hint),
    ("E", Command::ReadyGuns),
    ("H", Command::Timeline),
    ("G", Command::Saves),
    ("V", Command::TextFrame),
    ("?", Command::Help),
];

pub(crate) fn shortcut(key: Key) -> Option<Command> {
    let found = SHORTCUTS.into_iter().find(|(token, _)| token.eq_ignore_ascii_case(key.name()));
    found.map(|(_, command)| command)
}

pub(crate) fn listen() {
    App::on_window("keydown", |app, event: &KeyboardEvent| {
        if app.key_down(event) {
            event.prevent_default();
        }
    });
    App::on_window("keyup", |app, event: &KeyboardEvent| {
        if let Screen::Play(play) = &mut app.screen {
            let released = keys_for(event, KeySet::Map);
            play.walking.held.take_if(|held| released.is_empty() || released.contains(&held.key));
        }
    });
}

fn keys_for(event: &KeyboardEvent, set: KeySet) -> Vec<Key> {
    host::tokens_for(event, set.name()).iter().filter_map(|token| token.parse().ok()).collect()
}

impl App {
    /// Gives whether the key was the page's, and not the browser's.
    fn key_down(&mut self, event: &KeyboardEvent) -> bool {
        if let Some(Panel::Keys { waiting: Some(index), .. }) = self.shell.panel {
            return event.repeat() || self.bind_key(index, event);
        }
        let Some(key) = self.key_of(event) else { return false };
        crate::host::start_sound();

        let uncovered = self.screen.view().filter(|_| self.shell.panel.is_none());
        let closes_card = uncovered.is_some_and(|view| !view.cards.is_empty())
            && matches!(key.name(), "ENTER" | " " | "ESC");
        if !closes_card && host::belongs_to_control(event) && key != Key::ESC {
            return false;
        }
        // A held arrow is timed by the page, and no other key is meant to repeat.
        if event.repeat() {
            return uncovered.is_some();
        }
        let is_for_the_game = uncovered.is_some() && matches!(self.screen, Screen::Play(_));
        if closes_card {
            self.obey(Command::Dismiss);
            return true;
        }
        let command = match (&self.shell.panel, &mut self.screen) {
            (Some(panel), _) => panel.command_for(key),
            (None, Screen::Title(_)) => Title::command_for(key),
            (None, Screen::Play(play)) => play.command_for(key),
            (None, Screen::Watch(watch)) => watch.command_for(key),
        };
        let Some(command) = command else { return is_for_the_game };
        self.obey(command);
        true
    }

    fn key_of(&self, event: &KeyboardEvent) -> Option<Key> {
        let set = match (&self.shell.panel, self.screen.key_set()) {
            (Some(Panel::Warning(..)), _) | (Some(_), KeySet::Fight) => KeySet::Menu,
            (_, set) => set,
        };
        let keys = keys_for(event, set);
        let uncovered = self.screen.view().filter(|_| self.shell.panel.is_none());
        let meant =
            uncovered.and_then(|view| keys.iter().find_map(|&key| view.game().meaning_of(key)));
        meant.or(keys.last().copied())
    }

    /// Gives the waiting binding its key, and gives whether the press was used for that.
    fn bind_key(&mut self, index: usize, event: &KeyboardEvent) -> bool {
        let name = host::name_of(event);
        if event.ctrl_key() || event.meta_key() || ["Tab", "Shift"].contains(&&*name) {
            return false;
        }
        let is_refused = name != "Escape" && !host::bind(index, &name);
        self.shell.panel = Some(Panel::Keys { waiting: is_refused.then_some(index), is_refused });
        true
    }
}
