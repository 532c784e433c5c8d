//! Starting, keeping and finding games: autosaves, named slots, abandoned lines and files.

use crate::app::{App, Panel, Toast};
use crate::command::Command;
use crate::dom;
use crate::host::{self, Autosave, Kept};
use dryfork_core::{Session, Start};
use web_sys::HtmlInputElement;

/// Such as `Saltwell · day 1 08:24 · Hessa Brand, Tobin Ash`.
fn label(session: &Session) -> String {
    let game = session.game();
    let names: Vec<&str> = game.party().members().iter().map(|member| &*member.name).collect();
    let party = if names.is_empty() { "No party yet".into() } else { names.join(", ") };
    format!("{} · {} · {party}", game.area().name, game.clock())
}

impl Kept {
    /// The player's name for it. An autosave has none.
    pub(crate) fn title(&self) -> Option<String> {
        self.name().filter(|name| !name.is_empty())
    }
}

impl App {
    pub(crate) fn show_title(&mut self) {
        self.autosave_if_needed();
        (self.watch, self.panel, self.playback) = (None, None, None);
        self.cards.clear();
        self.is_at_title = true;
        self.list_kept();
    }

    fn list_kept(&mut self) {
        self.kept = host::kept_games(self.world().id());
    }

    pub(crate) fn new_game(&mut self, seed: Option<u32>, create: bool) {
        let seed = seed.unwrap_or_else(|| (js_sys::Math::random() * f64::from(u32::MAX)) as u32);
        self.watch = None;
        self.toast.take_if(|toast| !toast.offers_file);
        self.autosave = Autosave::new(None, "", "");
        self.show(Session::new(self.world().clone(), Start { seed, create }));
    }

    pub(crate) fn latest_autosave(&self) -> Option<usize> {
        self.kept.iter().position(|kept| kept.title().is_none())
    }

    pub(crate) fn continue_latest(&mut self) {
        self.list_kept();
        self.latest_autosave().inspect(|&index| self.load_kept(index));
    }

    pub(crate) fn open_games(&mut self) {
        self.autosave_if_needed();
        self.list_kept();
        self.panel = Some(Panel::Games(None));
    }

    pub(crate) fn autosave_if_needed(&mut self) {
        if std::mem::take(&mut self.has_unsaved_keys) {
            let started = dom::now();
            let trouble =
                self.autosave.write(self.world().id(), &label(&self.session), &self.session.save());
            self.timings.autosaves.add(dom::now() - started);
            self.report_trouble(trouble);
            self.forget_address();
        }
    }

    fn report_trouble(&mut self, trouble: Option<String>) -> bool {
        let Some(trouble) = trouble else { return false };
        let text = format!(
            "{trouble} Any earlier save is still whole, and you can keep this game as a file."
        );
        self.toast = Some(Toast { text, offers_file: true });
        true
    }

    /// Gives whether it was kept.
    fn keep_as(&mut self, name: &str, session: &Session) -> bool {
        let trouble = Autosave::new(None, name, "").write(
            self.world().id(),
            &label(session),
            &session.save(),
        );
        self.list_kept();
        !self.report_trouble(trouble)
    }

    pub(crate) fn save_slot(&mut self) {
        let typed = dom::find::<HtmlInputElement>("#slot-name")
            .map(|input| input.value())
            .unwrap_or_default();
        let name = if typed.trim().is_empty() {
            format!("Step {}", self.game().steps())
        } else {
            typed.trim().to_owned()
        };
        if self.keep_as(&name, &self.session.clone()) {
            self.panel = Some(Panel::Games(None));
            self.announce(&format!("Saved as {name}."));
        }
    }

    pub(crate) fn keep_abandoned(&mut self, line: &Session) {
        if self.keep_as(&host::ABANDONED.with(String::clone), line) {
            self.remark("The line you left is kept under Saves.");
        } else {
            // Its autosave is now its only copy, so play goes on in another.
            self.autosave = Autosave::new(None, "", "");
        }
    }

    pub(crate) fn load_kept(&mut self, index: usize) {
        let Some(kept) = self.kept.get(index).cloned() else { return };
        let bytes = host::bytes_of(&kept).unwrap_or_default();
        self.open_save("That game", &bytes, Some(kept), "");
    }

    pub(crate) fn open_file(&mut self, name: &str, bytes: &[u8]) {
        self.open_save(name, bytes, None, &format!("From the file {name}"));
    }

    /// Plays on from a save. An autosave that it came from gives way to the new one.
    fn open_save(&mut self, name: &str, bytes: &[u8], origin: Option<Kept>, source: &str) {
        match Session::load(self.world().clone(), bytes) {
            Err(error) => self.tell(format!("{name} cannot be opened: {error}.")),
            Ok(opened) => {
                self.watch = None;
                self.toast.take_if(|toast| !toast.offers_file);
                self.show_after(&opened.session);
                // Saved at once, so that Continue opens the game that was last on screen.
                self.has_unsaved_keys = true;
                // A save that has drifted holds keys which the new one will not, so it is left be.
                self.autosave =
                    Autosave::new(origin.filter(|_| opened.drift.is_none()), "", source);
                opened.drift.inspect(|drift| {
                    self.tell(format!("It plays on, but cannot be rewound, as {drift}."))
                });
            }
        }
    }

    /// The first time, this only asks.
    pub(crate) fn delete_kept(&mut self, index: usize) {
        let is_sure = self.panel == Some(Panel::Games(Some(index)));
        self.panel = Some(Panel::Games((!is_sure).then_some(index)));
        if is_sure {
            self.kept.get(index).inspect(|kept| host::forget(kept));
            self.list_kept();
        }
    }

    pub(crate) fn export_kept(&self, index: usize) {
        if let Some(kept) = self.kept.get(index)
            && let Ok(bytes) = host::bytes_of(kept)
        {
            self.export(&kept.title().unwrap_or_default(), &bytes);
        }
    }

    pub(crate) fn export_game(&self) {
        self.export("", &self.whole_session().save());
    }

    fn export(&self, name: &str, bytes: &[u8]) {
        host::download(&host::file_name(self.world().id(), name), bytes);
    }

    /// The first time, this only asks.
    pub(crate) fn remove_pack(&mut self, index: usize, is_sure: bool) {
        let games = host::other_games(self.world().id());
        let Some((checksum, pack)) =
            games.get(index).and_then(|game| Some((game.checksum()?, game)))
        else {
            return;
        };
        if is_sure {
            return host::remove_pack(&checksum);
        }
        let why = format!(
            "This takes {} off the shelf. Its saves stay, and show again if its pack is opened.",
            pack.title()
        );
        self.panel = Some(Panel::Warning(Command::RemovePack(index), why));
    }
}
