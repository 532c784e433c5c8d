//! What outlasts any one screen: settings, sound, and whatever lies over the screen.

use crate::command::Command;
use crate::panel::Panel;
use crate::saves::SaveList;
use crate::settings::Settings;
use crate::sound::Sound;
use crate::timings::Timings;
use crate::{dom, host};
use dryfork_core::World;
use web_sys::HtmlElement;

pub(crate) struct Shell {
    pub(crate) settings: Settings,
    pub(crate) sound: Sound,
    /// Whether a game is shown as its text frame.
    pub(crate) is_text_view: bool,
    pub(crate) panel: Option<Panel>,
    pub(crate) toast: Option<Toast>,
    pub(crate) timings: Timings,
    /// Counts up, so that a late answer can tell that its screen has gone.
    pub(crate) screens_shown: u32,
    /// Whether the solver is looking for dead ends.
    pub(crate) awaits_outlook: bool,
}

/// Trouble, across the top of the page. It lasts until the next key.
pub(crate) struct Toast {
    pub(crate) text: String,
    /// Trouble with saving comes with the offer of a file, and stays until it is closed.
    pub(crate) offers_file: bool,
}

impl Shell {
    pub(crate) fn new() -> Self {
        let settings = Settings::load();
        Sound::obey(&settings);
        Self {
            sound: Sound::default(),
            settings,
            is_text_view: false,
            panel: None,
            toast: None,
            timings: Timings::default(),
            screens_shown: 0,
            awaits_outlook: false,
        }
    }

    pub(crate) fn tell(&mut self, text: impl Into<String>) {
        self.toast = Some(Toast { text: text.into(), offers_file: false });
    }

    pub(crate) fn tell_of_failed_save(&mut self, trouble: &str) {
        let text = format!(
            "{trouble} Any earlier save is still whole, and you can keep this game as a file."
        );
        self.toast = Some(Toast { text, offers_file: true });
    }

    pub(crate) fn drop_old_toast(&mut self) {
        self.toast.take_if(|toast| !toast.offers_file);
    }

    /// Obeys a command that means the same on any screen, or else gives it back.
    pub(crate) fn obey(&mut self, command: Command, world: &World) -> Option<Command> {
        match (command, &mut self.panel) {
            (Command::Close, panel) => *panel = None,
            (Command::CloseToast, _) => self.toast = None,
            (Command::Settings, panel) => *panel = Some(Panel::Settings),
            (Command::Help, panel) => *panel = Some(Panel::Help),
            (Command::Rebind(waiting), panel) => {
                *panel = Some(Panel::Keys { waiting, is_refused: false })
            }
            (Command::KeyPreset(name), _) => host::use_preset(name),
            (Command::Set(setting, value), _) => {
                self.settings.set(setting, value);
                Sound::obey(&self.settings);
            }
            (Command::FullScreen, _) => host::toggle_full_screen(),
            (Command::Saves, panel) => *panel = Some(Panel::Saves(SaveList::of(world))),
            (Command::Export(index), Some(Panel::Saves(list))) => list.export(index, world),
            (Command::Delete(index), Some(Panel::Saves(list))) => list.delete(index, world),
            (Command::Import, _) => dom::find::<HtmlElement>("#import-save")?.click(),
            (Command::Warn(why, then), panel) => *panel = Some(Panel::Warning(why, *then)),
            (Command::RemovePack(checksum), panel) => {
                *panel = None;
                host::remove_pack(&checksum);
            }
            (command, _) => return Some(command),
        }
        None
    }
}
