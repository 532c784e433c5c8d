//! The games that the browser keeps: autosaves, named saves and abandoned lines.

use crate::dom;
use crate::host::{self, Autosave, Kept};
use crate::panel::Panel;
use crate::shell::Shell;
use dryfork_core::{Session, World};
use web_sys::HtmlInputElement;

impl Kept {
    /// The player's name for it. An autosave has none.
    pub(crate) fn title(&self) -> Option<String> {
        self.name().filter(|name| !name.is_empty())
    }
}

/// What the panel of saves shows.
pub(crate) struct SaveList {
    pub(crate) games: Vec<Kept>,
    /// The one that the player has asked once to delete.
    pub(crate) deleting: Option<usize>,
}

impl SaveList {
    pub(crate) fn of(world: &World) -> Self {
        Self { games: host::kept_games(world.id()), deleting: None }
    }

    /// The first time, this only asks.
    pub(crate) fn delete(&mut self, index: usize, world: &World) {
        if self.deleting.replace(index) == Some(index) {
            host::forget(&self.games[index]);
            *self = Self::of(world);
        }
    }

    pub(crate) fn export(&self, index: usize, world: &World) {
        let kept = &self.games[index];
        if let Ok(bytes) = host::bytes_of(kept) {
            export(world, &kept.title().unwrap_or_default(), &bytes);
        }
    }
}

pub(crate) fn latest_autosave(world: &World) -> Option<Kept> {
    host::kept_games(world.id()).into_iter().find(|kept| kept.title().is_none())
}

pub(crate) fn export(world: &World, name: &str, bytes: &[u8]) {
    host::download(&host::file_name(world.id(), name), bytes);
}

/// Gives whether it was kept. If not, the player is told.
pub(crate) fn write(place: &Autosave, session: &Session, shell: &mut Shell) -> bool {
    let trouble = place.write(session.game().world().id(), &session.label(), &session.save());
    if let Some(trouble) = &trouble {
        shell.tell_of_failed_save(trouble);
    }
    trouble.is_none()
}

pub(crate) fn keep_as(name: &str, session: &Session, shell: &mut Shell) -> bool {
    write(&Autosave::new(None, name, ""), session, shell)
}

/// Keeps the game under the name that has been typed.
pub(crate) fn save_slot(session: &Session, shell: &mut Shell) {
    let typed =
        dom::find::<HtmlInputElement>("#slot-name").map(|input| input.value()).unwrap_or_default();
    let name = match typed.trim() {
        "" => format!("Step {}", session.game().steps()),
        name => name.to_owned(),
    };
    if keep_as(&name, session, shell) {
        dom::announce(&format!("Saved as {name}."));
    }
    shell.panel = Some(Panel::Saves(SaveList::of(session.game().world())));
}
