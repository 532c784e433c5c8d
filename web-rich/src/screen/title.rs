//! The title screen.

use crate::command::Command;
use crate::host::Kept;
use crate::saves;
use dryfork_core::{Key, World};

#[derive(Default)]
pub(crate) struct Title {
    /// The game that Continue would open.
    pub(crate) latest: Option<Kept>,
}

impl Title {
    pub(crate) fn of(world: &World) -> Self {
        Self { latest: saves::latest_autosave(world) }
    }

    pub(crate) fn command_for(key: Key) -> Option<Command> {
        Some(match &*key.name().to_ascii_uppercase() {
            "N" => Command::NewGame,
            "P" => Command::CreateParty,
            "C" => Command::Continue,
            "L" => Command::Saves,
            "?" => Command::Help,
            _ => return None,
        })
    }
}
