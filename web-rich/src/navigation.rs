//! Going from one screen to another, and handing every other command to its owner.

use crate::app::App;
use crate::command::Command;
use crate::game_view::GameView;
use crate::host::{self, Autosave, Kept};
use crate::panel::Panel;
use crate::screen::{Play, Screen, Title, Watch};
use crate::shell::Shell;
use crate::{address, dom, saves};
use dryfork_core::session::{Opened, Replay};
use dryfork_core::{Action, Script, Session, Start, World};
use std::sync::Arc;

impl App {
    pub(crate) fn obey(&mut self, command: Command) {
        self.screen.interrupt();
        match command {
            Command::NewGame => self.new_game(None, false),
            Command::CreateParty => self.new_game(None, true),
            Command::Continue => self.open_kept(saves::latest_autosave(&self.world)),
            Command::Load(index) => {
                if let Some(Panel::Saves(list)) = &self.shell.panel {
                    self.open_kept(list.games.get(index).cloned());
                }
            }
            Command::Title => self.show_title(),
            Command::Walkthrough => self.watch_walkthrough(None),
            Command::Timeline => {
                self.open_timeline();
                self.refresh();
                dom::focus("#scrubber");
            }
            Command::TakeOver => self.leave_watch(Watch::take_over),
            Command::StopWatching => self.stop_watching(),
            Command::GoBack(count) => {
                self.open_timeline();
                self.obey(Command::Seek(count));
                self.obey(Command::TakeOver);
            }
            Command::GoBackAndLoad(count) => {
                self.obey(Command::GoBack(count));
                if let Screen::Play(play) = &mut self.screen {
                    play.act(Action::QuickLoad, &mut self.shell);
                    play.act(Action::Yes, &mut self.shell);
                }
            }
            command => {
                if let Some(command) = self.shell.obey(command, &self.world) {
                    self.screen.obey(command, &mut self.shell);
                }
            }
        }
    }

    /// The command that closes what is uppermost, if anything is open. The browser's Back gives it.
    pub(crate) fn way_back(&self) -> Option<Command> {
        if self.shell.panel.is_some() {
            return Some(Command::Close);
        }
        match &self.screen {
            Screen::Title(_) => None,
            Screen::Play(play) => play.way_back(),
            Screen::Watch(watch) => watch.is_own().then_some(Command::StopWatching),
        }
    }

    /// Gives whether anything was open.
    pub(crate) fn close_what_is_open(&mut self) -> bool {
        if let Some(view) = self.screen.view_mut() {
            view.cards.finish_typing();
        }
        let Some(command) = self.way_back() else { return false };
        self.obey(command);
        true
    }

    fn show(&mut self, screen: Screen) {
        let is_of_other_edition = |screen: &Screen| {
            screen.view().is_some_and(|view| view.game().world().edition() != self.world.edition())
        };
        if is_of_other_edition(&self.screen) || is_of_other_edition(&screen) {
            self.forget_drawings();
        }
        self.screen = screen;
        self.shell.panel = None;
        self.shell.screens_shown += 1;
        self.shell.drop_old_toast();
    }

    pub(crate) fn show_title(&mut self) {
        self.show(Screen::Title(Title::of(&self.world)));
    }

    pub(crate) fn new_game(&mut self, seed: Option<u32>, create: bool) {
        let seed = seed.unwrap_or_else(|| (js_sys::Math::random() * f64::from(u32::MAX)) as u32);
        let view = GameView::new(
            Session::new(self.world.clone(), Start { seed, create }),
            &mut self.shell,
        );
        self.show(Play::new(view, Autosave::new(None, "", "")).into());
    }

    /// Swaps the scenario. With no game to go on with, the title shows.
    pub(crate) fn change_world(&mut self, world: Arc<World>, game: Option<Session>) {
        let mut map = std::mem::take(&mut self.viewport.world);
        self.set_world(world);
        let Some(game) = game else { return self.show_title() };
        map.follow_edit(game.game());
        self.viewport.world = map;
        let autosave = match &self.screen {
            Screen::Play(play) => play.autosave.clone(),
            _ => Autosave::new(None, "", ""),
        };
        let view = GameView::resumed(&game, &mut self.shell);
        self.show(Play::new(view, autosave).into());
    }

    fn open_kept(&mut self, kept: Option<Kept>) {
        if let Some(kept) = kept {
            self.open_save("That game", &host::bytes_of(&kept).unwrap_or_default(), Some(kept));
        }
    }

    /// Plays on from a save: a file of this name, or else `origin`, which gives way to the new
    /// autosave if it is one itself.
    pub(crate) fn open_save(&mut self, name: &str, bytes: &[u8], origin: Option<Kept>) {
        let edition = Session::origin_of(bytes).ok().map(|origin| origin.edition);
        let (name, bytes) = (name.to_owned(), bytes.to_vec());
        self.in_edition(edition, move |app, world| match Session::load(world, &bytes) {
            Ok(opened) => app.play_on(&name, &opened, origin),
            Err(error) => app.shell.tell(format!("{name} cannot be opened: {error}.")),
        });
    }

    fn play_on(&mut self, name: &str, opened: &Opened, origin: Option<Kept>) {
        let warning = opened.warning();
        let source = if origin.is_some() { String::new() } else { format!("From the file {name}") };
        // A save that did not open whole holds more than the new one will, so it is left be.
        let autosave = Autosave::new(origin.filter(|_| warning.is_none()), "", &source);
        let view = GameView::resumed(&opened.session, &mut self.shell);
        self.show(Play::resumed(view, autosave).into());
        if let Some(warning) = warning {
            self.shell.tell(warning);
        }
    }

    pub(crate) fn watch_walkthrough(&mut self, step: Option<u32>) {
        let script =
            Script::parse("the walkthrough", self.world.notes().walkthrough.as_bytes()).ok();
        match script.and_then(|script| Replay::of(self.world.clone(), &script).ok()) {
            Some(replay) => {
                let paused_at = step.map(|step| replay.keys_to_step(step));
                self.watch(replay, "From the walkthrough", paused_at);
            }
            None => self.shell.tell("This scenario has no walkthrough that plays."),
        }
    }

    pub(crate) fn watch(&mut self, replay: Replay, source: &'static str, paused_at: Option<usize>) {
        let watch = Watch::replay(replay, source, paused_at, &mut self.shell);
        self.show(watch.into());
    }

    pub(crate) fn open_timeline(&mut self) {
        if let Screen::Play(play) = &self.screen {
            let watch = Watch::timeline(play, &mut self.shell);
            self.show(watch.into());
        }
    }

    fn stop_watching(&mut self) {
        if matches!(&self.screen, Screen::Watch(watch) if watch.is_own()) {
            return self.leave_watch(Watch::back_to_now);
        }
        address::forget_game(self.shell.is_text_view);
        self.show_title();
    }

    fn leave_watch(&mut self, leave: fn(Watch, &mut Shell) -> Play) {
        self.screen = match std::mem::replace(&mut self.screen, Screen::Title(Title::default())) {
            Screen::Watch(watch) => leave(*watch, &mut self.shell).into(),
            other => other,
        };
    }
}
