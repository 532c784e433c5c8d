//! Panels: what lies over a screen, and takes all input until it is closed.

use crate::command::Command;
use crate::keyboard::shortcut;
use crate::saves::SaveList;
use crate::solver::Hints;
use dryfork_core::view::Line;
use dryfork_core::{Clock, Key, Slot};

pub(crate) enum Panel {
    /// A member's sheet, only to read.
    Sheet(Slot),
    /// Open at a paragraph, or at the latest.
    Journal(Option<u16>),
    Chart,
    History(Vec<(Clock, Line)>),
    /// A character of the party that is being made. `is_sure` once a new roll has been asked for.
    Volunteer {
        index: usize,
        is_sure: bool,
    },
    Saves(SaveList),
    Link(String),
    Hint(Hints),
    Settings,
    /// With the binding that waits for its key, and whether the last key was refused for it.
    Keys {
        waiting: Option<usize>,
        is_refused: bool,
    },
    Help,
    /// Why something was held back, and the command that does it anyway.
    Warning(String, Command),
}

impl Panel {
    /// The key that opens a panel also closes it.
    pub(crate) fn command_for(&self, key: Key) -> Option<Command> {
        Some(match (self, &*key.name().to_ascii_uppercase(), shortcut(key)) {
            (Self::Warning(_, anyway), "Y", _) => anyway.clone(),
            (Self::Sheet(_), digit, _) if let Ok(slot) = digit.parse() => {
                Command::Sheet(Slot(slot))
            }
            (Self::Hint(_), _, Some(Command::Hint)) => Command::Hint,
            (_, "ESC" | "X", _)
            | (Self::Warning(..), "N", _)
            | (Self::Sheet(_), _, Some(Command::Sheet(_)))
            | (Self::Journal(_), _, Some(Command::Journal(_)))
            | (Self::Chart, _, Some(Command::Chart))
            | (Self::Help, _, Some(Command::Help))
            | (Self::Saves(_), _, Some(Command::Saves))
            | (Self::History(_), _, Some(Command::History)) => Command::Close,
            _ => return None,
        })
    }
}
