//! The mouse and the finger, and the fields that they fill in.

use crate::app::App;
use crate::command::{Command, letter};
use crate::dom::{self, target};
use dryfork_core::{Key, Mode, Typing};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement, MouseEvent};

pub(crate) fn listen() {
    // An iPhone sends a click only where an element listens for it.
    let Some(game) = dom::find::<Element>("#game") else { return };
    App::on(&game, "click", App::click);
    App::on(&game, "input", App::edit);
    App::on(&game, "submit", |_, event: &Event| event.prevent_default());
    // Most moves of the mouse change nothing, so this one decides for itself when to redraw.
    dom::listen(&game, "mousemove", |event| {
        App::with(|app| app.point(event.unchecked_ref()));
    });
}

impl App {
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
                let [x, y] = self.meant_by(crate::screens::chart_cell(self, &clicked, point));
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
            _ => self.walk_to(self.meant_by(cell)),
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
            "rename" => self.rename_volunteer(&input.value()),
            _ => {}
        }
    }
}
