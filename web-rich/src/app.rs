//! All that the page knows, and the one place where it is turned into HTML.

use crate::bearings::Bearings;
use crate::card::Card;
use crate::command::Command;
use crate::dom::{self, Regions};
use crate::frame_loop::{FrameLoop, Timings};
use crate::hint::Hints;
use crate::host::{self, Autosave, Kept};
use crate::playback::Playback;
use crate::settings::Settings;
use crate::sound::Sound;
use crate::stage::Stage;
use crate::troupe::Troupe;
use crate::walk::{HeldArrow, Walk};
use crate::watch::Watch;
use crate::{pictures::Pictures, screens};
use dryfork_core::view::Line;
use dryfork_core::{Clock, Game, Mode, Session, Slot, Start, World};
use std::{cell::OnceCell, cell::RefCell, collections::VecDeque, sync::Arc};
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget};

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

pub(crate) struct App {
    /// The game on screen. Behind the title it is an unplayed one.
    pub(crate) session: Session,
    /// Emptied whenever the session changes.
    pub(crate) bearings: OnceCell<Bearings>,
    pub(crate) is_at_title: bool,
    pub(crate) is_text_view: bool,
    /// Present while the game on screen is being watched and not played.
    pub(crate) watch: Option<Watch>,
    pub(crate) autosave: Autosave,
    pub(crate) has_unsaved_keys: bool,
    /// The kept games, as they were last listed.
    pub(crate) kept: Vec<Kept>,

    pub(crate) panel: Option<Panel>,
    pub(crate) cards: VecDeque<Card>,
    /// The paragraph that came with the open question, or with the win.
    pub(crate) preamble: Option<u16>,
    pub(crate) log: VecDeque<Entry>,
    /// The page's own answer to what was just tried. It lasts until the next key.
    pub(crate) remark: Option<String>,
    pub(crate) toast: Option<Toast>,

    pub(crate) playback: Option<Playback>,
    pub(crate) troupe: Troupe,
    pub(crate) walk: Option<Walk>,
    pub(crate) held: Option<HeldArrow>,
    pub(crate) hover: Option<[i16; 2]>,

    pub(crate) settings: Settings,
    pub(crate) sound: Sound,
    pub(crate) stage: Stage,
    pub(crate) pictures: Pictures,
    pub(crate) frames: FrameLoop,
    pub(crate) timings: Timings,
    regions: Regions,
}

/// Something of the page's own that lies over the game, and takes all input until it is closed.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Panel {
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
    /// With the kept game that the player has asked once to delete.
    Games(Option<usize>),
    Link(String),
    Hint(Hints),
    Settings,
    /// With the binding that waits for its key.
    Keys(Option<usize>),
    Help,
    /// What was held back, and why.
    Warning(Command, String),
}

/// A message on screen.
pub(crate) struct Entry {
    pub(crate) line: Line,
    /// The paragraph that this entry stands for.
    pub(crate) paragraph: Option<u16>,
    pub(crate) shown_at: f64,
}

/// Trouble, across the top of the page. It lasts until the next key.
pub(crate) struct Toast {
    pub(crate) text: String,
    /// Trouble with saving comes with the offer of a file, and stays until it is closed.
    pub(crate) offers_file: bool,
}

impl App {
    pub(crate) fn install(world: Arc<World>) {
        dom::document().set_title(world.title());
        let session = Session::new(world, Start { seed: 0, create: false });
        let settings = Settings::load();
        APP.set(Some(Self {
            troupe: Troupe::gathered(session.game()),
            session,
            bearings: OnceCell::new(),
            is_at_title: true,
            is_text_view: false,
            watch: None,
            autosave: Autosave::new(None, "", ""),
            has_unsaved_keys: false,
            kept: Vec::new(),
            panel: None,
            cards: VecDeque::new(),
            preamble: None,
            log: VecDeque::new(),
            remark: None,
            toast: None,
            playback: None,
            walk: None,
            held: None,
            hover: None,
            sound: Sound::new(settings.get(crate::settings::Setting::Volume)),
            settings,
            stage: Stage::new(),
            pictures: Pictures::default(),
            frames: FrameLoop::new(),
            timings: Timings::default(),
            regions: Regions::default(),
        }));
    }

    /// With no game to go on with, the title shows.
    pub(crate) fn change_world(&mut self, world: Arc<World>, game: Option<Session>) {
        (self.stage, self.pictures) = (Stage::new(), Pictures::default());
        (self.regions, self.watch) = (Regions::default(), None);
        self.toast.take_if(|toast| !toast.offers_file);
        dom::document().set_title(world.title());
        match &game {
            Some(game) => self.show_after(game),
            None => {
                self.show(Session::new(world, Start { seed: 0, create: false }));
                self.show_title();
            }
        }
    }

    /// `None` if the page is busy further up the stack, as it stays for good after a panic.
    pub(crate) fn with<T>(act: impl FnOnce(&mut Self) -> T) -> Option<T> {
        APP.with(|app| app.try_borrow_mut().ok()?.as_mut().map(act))
    }

    /// Like [`Self::with`], and then saves and shows whatever changed.
    pub(crate) fn update<T>(act: impl FnOnce(&mut Self) -> T) -> Option<T> {
        Self::with(|app| {
            let result = act(app);
            app.refresh();
            app.frames.wake();
            result
        })
    }

    pub(crate) fn on_window<E: JsCast + 'static>(kind: &str, handle: fn(&mut Self, &E)) {
        Self::on(&dom::window(), kind, handle);
    }

    /// Handles a kind of event, and then shows what changed.
    pub(crate) fn on<E: JsCast + 'static>(
        target: &EventTarget,
        kind: &str,
        handle: fn(&mut Self, &E),
    ) {
        dom::listen(target, kind, move |event| {
            Self::update(|app| handle(app, event.unchecked_ref()));
        });
    }

    pub(crate) fn game(&self) -> &Game {
        self.session.game()
    }

    pub(crate) fn world(&self) -> &Arc<World> {
        self.game().world()
    }

    pub(crate) fn bearings(&self) -> &Bearings {
        self.bearings.get_or_init(|| Bearings::of(&self.session))
    }

    pub(crate) fn tell(&mut self, text: impl Into<String>) {
        self.toast = Some(Toast { text: text.into(), offers_file: false });
    }

    pub(crate) fn remark(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.announce(&text);
        self.remark = Some(text);
    }

    /// Whether an arrow would now walk, look or talk.
    pub(crate) fn is_walking(&self) -> bool {
        let is_covered = self.panel.is_some() || !self.cards.is_empty() || self.playback.is_some();
        let is_playing = !self.is_at_title && self.watch.is_none();
        is_playing
            && !is_covered
            && matches!(self.game().mode(), Mode::Map | Mode::Look | Mode::Talk)
    }

    /// Has a screen reader say `text`.
    pub(crate) fn announce(&self, text: &str) {
        const KEPT: u32 = 30;
        let (Some(announcer), Ok(line)) =
            (dom::find::<Element>("#announcer"), dom::document().create_element("p"))
        else {
            return;
        };
        line.set_text_content(Some(text));
        let _ = announcer.append_child(&line);
        if let Some(oldest) =
            announcer.first_element_child().filter(|_| announcer.child_element_count() > KEPT)
        {
            oldest.remove();
        }
    }

    pub(crate) fn refresh(&mut self) {
        self.autosave_if_needed();
        let view = match () {
            () if self.is_at_title => "title",
            () if self.is_text_view => "text",
            () if self.playback.is_some() => "fight",
            () => "map",
        };
        dom::set_attribute("#game", "data-view", Some(view));
        dom::set_attribute("#game", "data-watching", self.watch.as_ref().map(|_| ""));
        dom::set_attribute("#game", "data-still", self.settings.is_still().then_some(""));
        dom::set_attribute("#play", "inert", self.panel.as_ref().map(|_| ""));
        // Quick taps beside the party are steps, but a second click on a walk's end would miss it.
        let is_at_rest =
            self.is_walking() && self.walk.as_ref().is_none_or(|walk| walk.steps.is_empty());
        dom::set_attribute("#stage", "data-repeats", is_at_rest.then_some(""));
        if self.way_back().is_some() {
            host::catch_back();
        }

        let mut has_changed = false;
        for (selector, markup) in screens::regions(self) {
            has_changed |= self.regions.show(selector, markup);
        }
        screens::fill_in(self);
        if has_changed {
            self.pictures.paint_new(&self.session, self.playback.as_ref());
        }
        self.stage.unsettle();
    }
}
