//! The keyboard, the mouse and the finger.

use crate::app::{App, Panel};
use crate::command::{Command, Verb, letter};
use crate::dom;
use crate::host;
use crate::walk::HeldArrow;

use dryfork_core::{Key, Mode, Slot, Typing};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement, KeyboardEvent, MouseEvent};

/// The page's own keys. One acts wherever the engine has no use for it.
pub(crate) const SHORTCUTS: [(char, Verb, &str); 9] = [
    ('J', Verb::Journal, "Journal"),
    ('M', Verb::Chart, "Map"),
    ('I', Verb::Surroundings, "Say what is near"),
    ('N', Verb::Hint, "A hint"),
    ('E', Verb::ReadyGuns, "Reload and clear every gun"),
    ('H', Verb::Timeline, "Rewind"),
    ('G', Verb::Games, "Saves"),
    ('V', Verb::TextFrame, "Text frame"),
    ('?', Verb::Help, "Help"),
];

pub(crate) fn listen() {
    on("keydown", |app, event: &KeyboardEvent| {
        if app.key_down(event) {
            event.prevent_default();
        }
    });
    on("keyup", |app, event: &KeyboardEvent| {
        let released = host::token_for(event, arrow_names());
        app.held.take_if(|held| released.is_none_or(|name| name == held.key.name()));
    });
    on("blur", |app, _: &Event| (app.held, app.walk) = (None, None));
    on("click", App::click);
    on("input", App::edit);
    on("resize", |_, _: &Event| ());
    on("hashchange", |app, _: &Event| app.follow_address());
    on("visibilitychange", |app, _: &Event| app.sound.set_awake(!dom::document().hidden()));
    on("submit", |_, event: &Event| event.prevent_default());
    // Most moves of the mouse change nothing, so this one decides for itself when to redraw.
    dom::listen("mousemove", |event| {
        App::with(|app| app.point(event.unchecked_ref()));
    });
}

/// Handles an event of the window, and then shows what changed.
fn on<E: JsCast + 'static>(kind: &str, handle: fn(&mut App, &E)) {
    dom::listen(kind, move |event| {
        App::update(|app| handle(app, event.unchecked_ref()));
    });
}

fn arrow_names() -> Vec<String> {
    Key::ARROWS.map(|key| key.name().to_owned()).to_vec()
}

fn target<T: JsCast>(event: &Event) -> Option<T> {
    event.target()?.dyn_into().ok()
}

impl App {
    /// Gives whether the key was the page's, and not the browser's.
    fn key_down(&mut self, event: &KeyboardEvent) -> bool {
        let valid: Vec<Key> = self.game().choices().iter().map(|choice| choice.key).collect();
        let names = valid.iter().map(|key| key.name().to_owned()).collect();
        let Some(key) = host::token_for(event, names).and_then(|token| token.parse::<Key>().ok())
        else {
            return false;
        };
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
        let is_free = |verb| is_idle || matches!(verb, Verb::Help | Verb::TextFrame);
        let shortcut = SHORTCUTS
            .iter()
            .find(|(shortcut, ..)| letter(*shortcut).name().eq_ignore_ascii_case(key.name()));
        shortcut.map(|&(_, verb, _)| verb).filter(|&verb| is_free(verb))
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
            (Some(Panel::Games(_)), _, Some(Verb::Games)) => Verb::Close.into(),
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

    fn click(&mut self, event: &MouseEvent) {
        self.sound.start();
        let Some(clicked) = target::<Element>(event) else { return };
        let control = clicked.closest("[data-do]").ok().flatten();
        if let Some(command) =
            control.as_ref().and_then(|control| Command::parse(&control.get_attribute("data-do")?))
        {
            // After a click by mouse, Enter belongs to the game again and not to that button.
            if let Some(control) = control
                .and_then(|control| control.dyn_into::<HtmlElement>().ok())
                .filter(|_| event.detail() > 0)
            {
                let _ = control.blur();
            }
            return self.obey(command);
        }
        let point = [event.client_x(), event.client_y()];
        match clicked.id().as_str() {
            "panel" => self.panel = None,
            "chart" => {
                let [x, y] = crate::screens::chart_cell(self, &clicked, point);
                self.obey(Command::WalkTo(x, y));
            }
            "stage" if !self.is_at_title && self.watch.is_none() => self.click_stage(point),
            _ => {}
        }
    }

    fn click_stage(&mut self, point: [i32; 2]) {
        let cell = self.stage.cell_at(point, self.troupe.camera);
        match (self.session.game().mode(), &self.playback) {
            _ if self
                .cards
                .front()
                .is_some_and(|card| card.is_typing() || self.playback.is_some()) =>
            {
                self.advance_card()
            }
            (_, Some(playback)) if playback.is_playing() => self.skip_playback(),
            (Mode::Combat(fight), Some(playback)) => {
                let clicked = self.stage.group_at(&playback.scene, point);
                let mut groups = self.game().combat().into_iter().flat_map(|combat| combat.groups);
                let Some(group) = groups.find(|group| Some(group.group) == clicked) else { return };
                // A click on someone out of reach means getting there.
                let order = letter(if group.hit_chance.is_some() { 'F' } else { 'M' });
                let keys: Vec<Key> = match fight.typing {
                    None => [order].into_iter().chain(group.key).collect(),
                    Some(Typing::Attack | Typing::Advance) => group.key.into_iter().collect(),
                    Some(_) => return,
                };
                self.play(&keys);
            }
            (Mode::Look | Mode::Talk, _) => {
                let here = self.game().place();
                let (across, down) = (cell[0] - i16::from(here.x), cell[1] - i16::from(here.y));
                let way = if across.abs() > down.abs() {
                    [across.signum(), 0]
                } else {
                    [0, down.signum()]
                };
                self.play(&[Key::ARROWS
                    .into_iter()
                    .find(|key| key.direction() == Some(way))
                    .unwrap_or(Key::ESC)]);
            }
            _ => self.walk_to(cell),
        }
    }

    fn point(&mut self, event: &MouseEvent) {
        let is_on_stage = target::<Element>(event).is_some_and(|element| element.id() == "stage");
        let is_on_map = is_on_stage
            && !self.is_at_title
            && self.playback.is_none()
            && *self.game().mode() == Mode::Map;
        let hover = is_on_map.then(|| {
            self.meant_by(
                self.stage.cell_at([event.client_x(), event.client_y()], self.troupe.camera),
            )
        });
        if std::mem::replace(&mut self.hover, hover) != hover {
            self.refresh();
            self.frames.wake();
        }
    }

    fn edit(&mut self, event: &Event) {
        let Some(input) = target::<HtmlInputElement>(event) else { return };
        match input.id().as_str() {
            "scrubber" => input.value().parse().into_iter().for_each(|count| self.seek(count)),
            "name" => self.type_name(&input.value()),
            _ => {}
        }
    }

    /// Brings the engine's name or password into line with the text field, and names what it cannot take.
    fn type_name(&mut self, typed: &str) {
        let name = |app: &Self| app.game().mode().typed().map(str::to_owned);
        let Some(old) = name(self) else { return };
        let wanted: Vec<Key> = typed.chars().filter_map(Key::from_char).take(64).collect();
        let shared =
            old.chars().zip(&wanted).take_while(|(had, key)| letter(*had) == **key).count();
        self.play(&[vec![Key::ERASE; old.len() - shared], wanted[shared..].to_vec()].concat());

        let kept = name(self).unwrap_or_default();
        let strange: Vec<String> = typed
            .chars()
            .filter(|&letter| Key::from_char(letter).is_none())
            .take(8)
            .map(String::from)
            .collect();
        let problem = match () {
            () if !strange.is_empty() => {
                format!("The 1988 format has no {}. It would be “{kept}”.", strange.join(", "))
            }
            () if kept.len() < wanted.len() => {
                format!("It has at most {} letters. It would be “{kept}”.", kept.len())
            }
            () => String::new(),
        };
        dom::set_text("#name-problem", &problem);
    }
}
