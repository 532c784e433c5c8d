//! The page as a whole, and the one place where it is turned into HTML.

use crate::command;
use crate::dom::{self, Regions};
use crate::frame_loop::FrameLoop;
use crate::pictures::Pictures;
use crate::screen::{Screen, Title};
use crate::shell::Shell;
use crate::viewport::Viewport;
use crate::{host, html};
use dryfork_core::World;
use std::{cell::RefCell, sync::Arc};
use wasm_bindgen::JsCast;
use web_sys::EventTarget;

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
}

pub(crate) struct App {
    /// The scenario that the title offers.
    pub(crate) world: Arc<World>,
    pub(crate) screen: Screen,
    pub(crate) shell: Shell,
    pub(crate) viewport: Viewport,
    pub(crate) pictures: Pictures,
    pub(crate) frames: FrameLoop,
    regions: Regions,
}

impl App {
    pub(crate) fn install(world: Arc<World>) {
        let mut shell = Shell::new();
        crate::face::wear(&world);
        shell.sound.use_score(&world);
        APP.set(Some(Self {
            screen: Screen::Title(Title::default()),
            world,
            shell,
            viewport: Viewport::new(),
            pictures: Pictures::default(),
            frames: FrameLoop::new(),
            regions: Regions::default(),
        }));
    }

    /// Forgets every picture and all HTML, which were of another scenario.
    pub(crate) fn set_world(&mut self, world: Arc<World>) {
        crate::face::change(&self.world, &world);
        self.shell.sound.use_score(&world);
        self.world = world;
        self.forget_drawings();
    }

    /// What was drawn of one world must not be shown in another.
    pub(crate) fn forget_drawings(&mut self) {
        (self.viewport, self.pictures, self.regions) =
            (Viewport::new(), Pictures::default(), Regions::default());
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

    /// Whether an arrow would now walk, look or talk.
    pub(crate) fn is_walking(&self) -> bool {
        self.shell.panel.is_none()
            && matches!(&self.screen, Screen::Play(play) if play.takes_arrows())
    }

    pub(crate) fn refresh(&mut self) {
        if let Screen::Play(play) = &mut self.screen {
            play.autosave(&mut self.shell);
            play.count_outcomes();
            crate::solver::keep_watch(&play.view.session, &mut self.shell);
        }
        self.mark_layout();
        if self.way_back().is_some() {
            host::catch_back();
        }

        command::forget_controls();
        let has_changed = self.regions.show(html::regions(self));
        html::fill_in(&self.screen, &self.shell);
        if let Some(view) = self.screen.view().filter(|_| has_changed) {
            self.pictures.paint_new(view);
        }
        self.viewport.unsettle();
    }

    /// Sets the attributes by which the styles and `gestures.js` know what is on screen.
    fn mark_layout(&self) {
        let layout = match self.screen.view() {
            None => "title",
            Some(_) if self.shell.is_text_view => "text",
            Some(view) if view.playback.is_some() => "fight",
            Some(_) => "map",
        };
        dom::set_attribute("#game", "data-view", Some(layout));
        let mark =
            |selector, name, is_set: bool| dom::set_attribute(selector, name, is_set.then_some(""));
        mark("#game", "data-watching", matches!(self.screen, Screen::Watch(_)));
        mark("#game", "data-still", self.shell.settings.is_still());
        mark("#play", "inert", self.shell.panel.is_some());
        // Quick taps beside the party are steps, but a second click on a walk's end would miss it.
        let is_on_the_way =
            matches!(&self.screen, Screen::Play(play) if play.walking.cells().next().is_some());
        mark("#stage", "data-repeats", self.is_walking() && !is_on_the_way);
    }
}
