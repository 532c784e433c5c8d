//! Hints from the solver, which is a download of its own.

use crate::app::{App, Panel};
use crate::host;
use wasm_bindgen::prelude::*;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Hints {
    /// The gentlest first. `None` while the solver is at work, and empty if it could not be fetched.
    pub(crate) all: Option<Vec<String>>,
    pub(crate) shown: usize,
}

impl App {
    /// Each asking tells a little more.
    pub(crate) fn ask_for_hint(&mut self) {
        if let Some(Panel::Hint(hints)) = &mut self.panel {
            hints.shown += usize::from(hints.all.is_some());
            return;
        }
        self.panel = Some(Panel::Hint(Hints::default()));
        let asked_after = self.session.keys().len();
        let answer = move |all: Vec<String>| {
            App::update(|app| {
                let is_awaited = app.panel == Some(Panel::Hint(Hints::default()));
                if is_awaited && app.session.keys().len() == asked_after {
                    app.panel = Some(Panel::Hint(Hints { all: Some(all), shown: 1 }));
                }
            });
        };
        let pack = self.world().files().to_pack();
        host::find_hints(&pack, &self.session.save(), &Closure::once_into_js(answer));
    }
}
