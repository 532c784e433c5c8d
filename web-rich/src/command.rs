//! What a control or a key asks of the page. `App::obey` hands each command to its owner.

use crate::settings::Setting;
use dryfork_core::session::Revision;
use dryfork_core::{Action, Game, Key, Slot};
use maud::Render;
use std::{cell::RefCell, collections::BTreeMap};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Command {
    // From one screen to another: navigation.rs
    NewGame,
    CreateParty,
    Continue,
    /// The number is a place in the list of saves that is on screen, as in `Export` and `Delete`.
    Load(usize),
    Title,
    Walkthrough,
    Timeline,
    TakeOver,
    StopWatching,
    /// Plays on from after this many keys.
    GoBack(usize),
    /// The same, and then loads the quick save.
    GoBackAndLoad(usize),

    // On any screen: shell.rs
    Close,
    CloseToast,
    Settings,
    Help,
    /// Shows the bindings, and waits for a key to give to this one.
    Rebind(Option<usize>),
    KeyPreset(&'static str),
    Set(Setting, u8),
    FullScreen,
    Saves,
    Export(usize),
    Delete(usize),
    Import,
    /// Gives a reason, and asks before the other command.
    Warn(String, Box<Command>),
    /// By its checksum.
    RemovePack(String),

    // With a game on screen: screen/mod.rs
    SaveSlot,
    ExportGame,
    Share,

    // Looking at that game: game_view/mod.rs
    Dismiss,
    Hurry,
    Skip,
    Sheet(Slot),
    Journal(Option<u16>),
    /// Shows one of the ending's slides, from 0.
    Slide(usize),
    Chart,
    History,
    Hint,
    Surroundings,
    TextFrame,

    // Playing it: screen/play/mod.rs
    /// Keys for the engine. The player is asked first if one of them would lose something.
    Keys(Vec<Key>),
    /// Keys that the player has been warned of.
    PlayAnyway(Vec<Key>),
    WalkTo([i16; 2]),
    FollowNeedle,
    Trade,
    ReadyGuns,
    /// The numbers are places in the party that is being made.
    Volunteer(usize),
    Revise(usize, Revision),

    // Watching it: screen/watch.rs
    PlayPause,
    Speed,
    Seek(usize),
    PreviousMark,
    NextMark,
}

thread_local! {
    /// The command of each control on screen, by the name in its `data-do` attribute.
    static CONTROLS: RefCell<BTreeMap<String, Command>> = const { RefCell::new(BTreeMap::new()) };
}

/// Call this before all of the page's HTML is made again.
pub(crate) fn forget_controls() {
    CONTROLS.take();
}

impl Command {
    /// The keys that do `action` from where the game is.
    pub(crate) fn of(game: &Game, action: Action) -> Self {
        Self::Keys(game.keys_for(action).unwrap_or_default())
    }

    pub(crate) fn of_control(name: &str) -> Option<Self> {
        CONTROLS.with_borrow(|controls| controls.get(name).cloned())
    }
}

/// A command that is written into HTML is kept under that name, so nothing has to parse it back.
impl Render for Command {
    fn render_to(&self, buffer: &mut String) {
        let name = match self {
            Self::Keys(keys) => {
                keys.iter().fold("keys".into(), |name, key| format!("{name} {key}"))
            }
            other => format!("{other:?}"),
        };
        name.render_to(buffer);
        CONTROLS.with_borrow_mut(|controls| controls.insert(name, self.clone()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_control_gives_its_command_back_until_the_page_is_made_again() {
        let command = Command::Keys(vec![Key::ESC, Key::GIVE]);
        assert_eq!(command.render().into_string(), "keys ESC GIVE");
        assert_eq!(Command::of_control("keys ESC GIVE"), Some(command));
        forget_controls();
        assert_eq!(Command::of_control("keys ESC GIVE"), None);
    }
}
