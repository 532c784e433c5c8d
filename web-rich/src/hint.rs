//! Hints from the solver, which is a download of its own.

use crate::app::App;
use crate::host;
use crate::panel::Panel;
use crate::shell::Shell;
use dryfork_core::Session;
use wasm_bindgen::prelude::*;

pub(crate) struct Hints {
    /// The gentlest first. `None` while the solver is at work, and empty if it could not be fetched.
    pub(crate) all: Option<Vec<String>>,
    pub(crate) shown: usize,
    /// How many keys had been played, so that a late answer to an older asking is known.
    asked_after: usize,
}

/// Each asking tells a little more.
pub(crate) fn ask(session: &Session, shell: &mut Shell) {
    if let Some(Panel::Hint(hints)) = &mut shell.panel {
        hints.shown += usize::from(hints.all.is_some());
        return;
    }
    let asked_after = session.keys().len();
    shell.panel = Some(Panel::Hint(Hints { all: None, shown: 1, asked_after }));
    let answer = move |all: Vec<String>| {
        App::update(|app| match &mut app.shell.panel {
            Some(Panel::Hint(hints)) if hints.asked_after == asked_after => hints.all = Some(all),
            _ => {}
        });
    };
    let pack = session.game().world().files().to_pack();
    host::find_hints(&pack, &session.save(), &Closure::once_into_js(answer));
}
