//! The mouse and the finger, and the fields that they fill in.

use crate::app::App;
use crate::command::Command;
use crate::dom::{self, target};
use crate::html;
use crate::screen::Screen;
use dryfork_core::Mode;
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

fn point_of(event: &MouseEvent) -> [i32; 2] {
    [event.client_x(), event.client_y()]
}

impl App {
    fn click(&mut self, event: &MouseEvent) {
        crate::host::start_sound();
        if let Some(command) = self.command_for_click(event) {
            self.obey(command);
        }
    }

    fn command_for_click(&self, event: &MouseEvent) -> Option<Command> {
        let clicked = target::<Element>(event)?;
        if let Some(control) = clicked.closest("[data-do]").ok().flatten() {
            // After a click by mouse, Enter belongs to the game again and not to that button.
            if event.detail() > 0 {
                let _ = control.unchecked_ref::<HtmlElement>().blur();
            }
            return Command::of_control(&control.get_attribute("data-do")?);
        }
        match (clicked.id().as_str(), &self.screen) {
            ("panel", _) => Some(Command::Close),
            ("chart", Screen::Play(play)) => {
                let cell = html::chart_cell(&play.view, &clicked, point_of(event));
                Some(Command::WalkTo(play.view.cell_meant_by(cell)))
            }
            ("stage", Screen::Play(play)) => {
                play.command_for_click(&self.viewport, point_of(event))
            }
            _ => None,
        }
    }

    fn point(&mut self, event: &MouseEvent) {
        let Screen::Play(play) = &mut self.screen else { return };
        let view = &play.view;
        let is_on_stage = target::<Element>(event).is_some_and(|element| element.id() == "stage");
        let is_on_map = is_on_stage && view.playback.is_none() && *view.game().mode() == Mode::Map;
        let hover = is_on_map.then(|| {
            view.cell_meant_by(self.viewport.cell_at(point_of(event), view.party_walk.camera))
        });
        if std::mem::replace(&mut play.hover, hover) != hover {
            self.refresh();
            self.frames.wake();
        }
    }

    fn edit(&mut self, event: &Event) {
        let Some(input) = target::<HtmlInputElement>(event) else { return };
        match (input.id().as_str(), &mut self.screen) {
            ("scrubber", _) => self.obey(Command::Seek(input.value_as_number() as usize)),
            ("name", Screen::Play(play)) => play.type_name(&input.value(), &mut self.shell),
            ("rename", Screen::Play(play)) => {
                play.rename_volunteer(&input.value(), &mut self.shell)
            }
            _ => {}
        }
    }
}
