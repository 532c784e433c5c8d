//! What the page asks of the solver, which is a download of its own: hints, and dead ends.

use crate::app::App;
use crate::host;
use crate::panel::Panel;
use crate::screen::Screen;
use crate::shell::Shell;
use dryfork_core::Session;
use dryfork_core::session::Outlook;
use wasm_bindgen::prelude::*;

pub(crate) struct Hints {
    /// The gentlest first. `None` while the solver is at work, and empty if it could not be fetched.
    pub(crate) all: Option<Vec<String>>,
    pub(crate) shown: usize,
    /// How many keys had been played, so that a late answer to an older asking is known.
    asked_after: usize,
}

/// A save for the solver, which is given its scenario first if need be.
fn save_to_ask_about(session: &Session) -> Vec<u8> {
    let world = session.game().world();
    let id = format!("{} {}", world.id(), world.play_checksum());
    if !host::solver_has(&id) {
        host::give_solver(&id, &world.files().to_pack());
    }
    session.save()
}

/// Each asking tells a little more.
pub(crate) fn ask_for_hint(session: &Session, shell: &mut Shell) {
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
    host::find_hints(&save_to_ask_about(session), &Closure::once_into_js(answer));
}

/// Has the solver look ahead, if the story has moved on and it is not at work already.
pub(crate) fn keep_watch(session: &Session, shell: &mut Shell) {
    if !session.wants_outlook() || std::mem::replace(&mut shell.awaits_outlook, true) {
        return;
    }
    let answer = |bytes: Vec<u8>| {
        App::update(|app| {
            app.shell.awaits_outlook = false;
            if let (Screen::Play(play), Some(outlook)) =
                (&mut app.screen, Outlook::from_bytes(&bytes))
            {
                play.heed(outlook);
            }
        });
    };
    host::find_outlook(&save_to_ask_about(session), &Closure::once_into_js(answer));
}
