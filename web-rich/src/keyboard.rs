//! The keyboard. `web/keyboard.js` turns a press into a token, and this decides what that does.

use crate::app::{App, Panel};
use crate::command::{Command, Verb, letter};
use crate::host;
use crate::walk::HeldArrow;
use dryfork_core::{Key, Mode, Slot, Typing};
use web_sys::KeyboardEvent;

/// The tokens of the page's own commands. One acts wherever the engine has no use for it.
pub(crate) const SHORTCUTS: [(char, Verb); 11] = [
    ('P', Verb::FollowNeedle),
    ('J', Verb::Journal),
    ('M', Verb::Chart),
    ('B', Verb::History),
    ('I', Verb::Surroundings),
    ('N', Verb::Hint),
    ('E', Verb::ReadyGuns),
    ('H', Verb::Timeline),
    ('G', Verb::Games),
    ('V', Verb::TextFrame),
    ('?', Verb::Help),
];

pub(crate) fn listen() {
    App::on_window("keydown", |app, event: &KeyboardEvent| {
        if app.key_down(event) {
            event.prevent_default();
        }
    });
    App::on_window("keyup", |app, event: &KeyboardEvent| {
        let released = host::token_for(event, names(&Key::ARROWS), "map");
        app.held.take_if(|held| released.is_none_or(|name| name == held.key.name()));
    });
}

fn names(keys: &[Key]) -> Vec<String> {
    keys.iter().map(|key| key.name().to_owned()).collect()
}

impl App {
    /// Which of the player's bindings hold now, as `tokenFor` names them.
    pub(crate) fn key_context(&self) -> &'static str {
        match self.game().mode() {
            _ if self.is_at_title || matches!(self.panel, Some(Panel::Warning(..))) => "menu",
            _ if self.watch.is_some() => "map",
            Mode::Map | Mode::Look | Mode::Talk | Mode::Won | Mode::GameOver => "map",
            Mode::Combat(fight) if fight.typing.is_none() && self.panel.is_none() => "fight",
            mode if mode.is_typing() => "text",
            _ => "menu",
        }
    }

    /// Gives the waiting binding its key, and gives whether the press was used for that.
    fn bind_key(&mut self, index: usize, event: &KeyboardEvent) -> bool {
        let name = host::name_of(event);
        if event.ctrl_key() || event.meta_key() || ["Tab", "Shift"].contains(&&*name) {
            return false;
        }
        if name == "Escape" || host::bind(index, &name) {
            (self.panel, self.remark) = (Some(Panel::Keys(None)), None);
        } else {
            self.remark("That key is kept for menus, members or the browser. Press another.");
        }
        true
    }

    /// Gives whether the key was the page's, and not the browser's.
    fn key_down(&mut self, event: &KeyboardEvent) -> bool {
        if let Some(Panel::Keys(Some(index))) = self.panel {
            return event.repeat() || self.bind_key(index, event);
        }
        let valid = self.game().reserved_keys();
        let token = host::token_for(event, names(&valid), self.key_context());
        let Some(key) = token.and_then(|token| token.parse::<Key>().ok()) else { return false };
        self.sound.start();

        let is_over_game = self.panel.is_none() && !self.is_at_title;

        let is_onward = key == Key::ENTER || key.name() == " ";
        if is_over_game && !self.cards.is_empty() && (is_onward || key == Key::ESC) {
            if !event.repeat() {
                self.advance_card();
            }
        } else if host::belongs_to_control(event) && key != Key::ESC {
            return false;
        } else if event.repeat() {
            // A held arrow is timed by the page, and no other key is meant to repeat.
            return is_over_game;
        } else if self.panel.is_some() {
            return self.panel_key(key);
        } else if self.is_at_title {
            return self.title_key(key);
        } else if self.watch.is_some() {
            return self.watching_key(key);
        } else if self.is_scene_playing() && is_onward {
            self.skip_playback();
        } else {
            self.game_key(key, valid.contains(&key));
        }
        true
    }

    fn game_key(&mut self, key: Key, is_valid: bool) {
        let mode = self.game().mode();
        let command = match key.name() {
            _ if is_valid || mode.is_typing() => Some(Command::key(key)),
            // To the engine this would be a no, which is not what anyone means by it.
            "ENTER" => None,
            // With one group left, the key that asked "whom?" may as well answer it.
            "F" | "f" | "M" | "m" if let Some(group) = self.only_target() => {
                Some(Command::key(group))
            }
            // Outside its own menus, the engine has no use for a digit or for this letter.
            "C" | "c" if !matches!(mode, Mode::Create(_)) => Some(Command::Sheet(Slot::LEADER)),
            digit @ ("1" | "2" | "3" | "4" | "5" | "6" | "7")
                if matches!(
                    mode,
                    Mode::Map | Mode::Sheet { .. } | Mode::Shop { .. } | Mode::Combat(_)
                ) =>
            {
                digit.parse().ok().map(|slot| Command::Sheet(Slot(slot)))
            }
            _ => Some(
                self.shortcut(key).map_or(Command::key(self.in_likely_case(key)), Command::from),
            ),
        };
        let is_step = *mode == Mode::Map && key.direction().is_some();
        self.held = is_step.then(|| HeldArrow::new(key));
        command.into_iter().for_each(|command| self.obey(command));
    }

    fn only_target(&self) -> Option<Key> {
        let Mode::Combat(fight) = self.game().mode() else { return None };
        let is_aiming = matches!(fight.typing, Some(Typing::Attack | Typing::Advance));
        (is_aiming && fight.living_groups().count() == 1).then_some(letter('a'))
    }

    /// A command that would only be refused is not among the choices, but should still be heard.
    fn in_likely_case(&self, key: Key) -> Key {
        let takes_commands = match self.game().mode() {
            Mode::Sheet { step, .. } => *step == dryfork_core::SheetStep::Open,
            Mode::Combat(fight) => fight.typing.is_none(),
            _ => false,
        };
        key.name().to_ascii_uppercase().parse().ok().filter(|_| takes_commands).unwrap_or(key)
    }

    /// In a list, any letter may be an entry, so only the map and the top of a menu have these.
    fn shortcut(&self, key: Key) -> Option<Verb> {
        let is_idle = self.watch.is_some()
            || matches!(self.game().mode(), Mode::Map | Mode::Won | Mode::GameOver);
        let is_giving_orders =
            matches!(self.game().mode(), Mode::Combat(fight) if fight.typing.is_none());
        let is_free = |verb| match verb {
            Verb::Help | Verb::TextFrame => true,
            Verb::History => is_idle || is_giving_orders,
            _ => is_idle,
        };
        let shortcut = SHORTCUTS
            .iter()
            .find(|(shortcut, ..)| letter(*shortcut).name().eq_ignore_ascii_case(key.name()));
        shortcut.map(|&(_, verb)| verb).filter(|&verb| is_free(verb))
    }

    fn panel_key(&mut self, key: Key) -> bool {
        let command = match (&self.panel, key.name(), self.shortcut(key)) {
            (Some(Panel::Warning(..)), "Y" | "y", _) => Verb::Insist.into(),
            (_, "ESC" | "X" | "x", _) | (Some(Panel::Warning(..)), "N" | "n", _) => {
                Verb::Close.into()
            }
            (Some(Panel::Sheet(_)), "C" | "c", _)
            | (Some(Panel::Journal(_)), _, Some(Verb::Journal)) => Verb::Close.into(),
            (Some(Panel::Chart), _, Some(Verb::Chart))
            | (Some(Panel::Help), _, Some(Verb::Help)) => Verb::Close.into(),
            (Some(Panel::Games(_)), _, Some(Verb::Games))
            | (Some(Panel::History(_)), _, Some(Verb::History)) => Verb::Close.into(),
            (Some(Panel::Hint(_)), _, Some(Verb::Hint)) => Verb::Hint.into(),
            (Some(Panel::Sheet(_)), digit, _) if let Ok(slot) = digit.parse() => {
                Command::Sheet(Slot(slot))
            }
            _ => return false,
        };
        self.obey(command);
        true
    }

    fn title_key(&mut self, key: Key) -> bool {
        let verb = match key.name() {
            "N" | "n" => Verb::NewGame,
            "P" | "p" => Verb::CreateParty,
            "C" | "c" => Verb::Continue,
            "L" | "l" => Verb::Games,
            "?" => Verb::Help,
            _ => return false,
        };
        self.obey(verb.into());
        true
    }

    fn watching_key(&mut self, key: Key) -> bool {
        let position = self.session.keys().len();
        let command = match key.name() {
            " " => Some(Verb::PlayPause.into()),
            "ESC" => Some(Verb::StopWatching.into()),
            "LEFT" => Some(Command::Seek(position.saturating_sub(1))),
            "RIGHT" => Some(Command::Seek(position + 1)),
            "C" | "c" => Some(Command::Sheet(Slot::LEADER)),
            _ => self.shortcut(key).map(Command::from),
        };
        command.map(|command| self.obey(command)).is_some()
    }
}
