//! The passing of real time: what moves on by itself, and drawing each frame.

use crate::app::App;
use crate::dom;
use crate::game_view::GameView;
use crate::screen::Screen;
use dryfork_render::art_set::ArtSet;
use wasm_bindgen::prelude::*;

/// Left alone for this long, the page slows to a trickle.
const IDLE_AFTER_MS: f64 = 20_000.0;
const IDLE_INTERVAL_MS: i32 = 1000;

/// With nothing moving but water, dust and flames, every other frame is enough.
const CALM_AFTER_MS: f64 = 100.0;
const CALM_INTERVAL_MS: f64 = 28.0;

/// No frame moves things on further than this, so that a stall never turns into a leap.
const LONGEST_FRAME: f32 = 0.05;

pub(crate) struct FrameLoop {
    on_frame: js_sys::Function,
    on_timer: js_sys::Function,
    is_requested: bool,
    timer: Option<i32>,
    last_frame: f64,
    last_draw: f64,
    last_activity: f64,
    /// Seconds of animation so far.
    time: f32,
}

impl FrameLoop {
    pub(crate) fn new() -> Self {
        let callback = |act: fn(&mut App)| {
            Closure::<dyn Fn()>::new(move || App::with(act).unwrap_or_default())
                .into_js_value()
                .unchecked_into()
        };
        Self {
            on_frame: callback(App::frame),
            on_timer: callback(|app| app.frames.request()),
            is_requested: false,
            timer: None,
            last_frame: 0.0,
            last_draw: 0.0,
            last_activity: 0.0,
            time: 0.0,
        }
    }

    /// Something has happened: the next frame is drawn, and so are those after it.
    pub(crate) fn wake(&mut self) {
        self.last_activity = dom::now();
        self.request();
    }

    /// A hidden tab gets no animation frames, so there drawing stops by itself.
    fn request(&mut self) {
        if let Some(timer) = self.timer.take() {
            dom::window().clear_timeout_with_handle(timer);
        }
        if !std::mem::replace(&mut self.is_requested, true) {
            let _ = dom::window().request_animation_frame(&self.on_frame);
        }
    }

    fn request_later(&mut self) {
        let timer = dom::window().set_timeout_with_callback_and_timeout_and_arguments_0(
            &self.on_timer,
            IDLE_INTERVAL_MS,
        );
        self.timer = timer.ok();
    }
}

impl App {
    fn frame(&mut self) {
        let now = dom::now();
        let seconds = (((now - self.frames.last_frame) / 1000.0) as f32).min(LONGEST_FRAME);
        (self.frames.last_frame, self.frames.is_requested) = (now, false);
        self.frames.time += seconds;

        let camera = |app: &Self| app.screen.view().map(|view| view.party_walk.camera);
        let camera_before = camera(self);
        if self.screen.advance(seconds, self.viewport.size(), &mut self.shell) {
            self.refresh();
            self.frames.last_activity = now;
        }
        let is_calm = now - self.frames.last_activity > CALM_AFTER_MS
            && camera(self) == camera_before
            && !self.screen.view().is_some_and(GameView::is_scene_playing);
        if !is_calm || now - self.frames.last_draw > CALM_INTERVAL_MS {
            self.frames.last_draw = now;
            let started = dom::now();
            self.draw();
            self.shell.timings.draws.add_since(started);
            self.viewport.settle();
        }
        self.shell.sound.keep_time(self.screen.view());

        let is_motionless = self.shell.settings.is_still() || self.shell.is_text_view;
        let patience = if is_motionless { IDLE_AFTER_MS / 5.0 } else { IDLE_AFTER_MS };
        if self.is_busy() || now - self.frames.last_activity < patience {
            self.frames.request();
        } else {
            self.frames.request_later();
        }
    }

    /// Whether something is under way that would stall at a frame a second.
    fn is_busy(&self) -> bool {
        let is_moving = |view: &GameView| match view.cards.front() {
            Some(card) => card.is_typing(),
            None => view.is_scene_playing() && self.shell.panel.is_none(),
        };
        matches!(&self.screen, Screen::Watch(watch) if watch.is_playing)
            || self.screen.view().is_some_and(is_moving)
    }

    fn draw(&mut self) {
        let (viewport, still) = (&mut self.viewport, self.shell.settings.is_still());
        let time = if still { 0.0 } else { self.frames.time };
        match &mut self.screen {
            Screen::Title(_) => {
                viewport.fit(true);
                viewport.title.draw(&mut viewport.frame, &ArtSet::of(&self.world), time, still);
            }
            _ if self.shell.is_text_view => return,
            Screen::Play(play) => {
                let route: Vec<_> = play.walking.cells().collect();
                play.view.draw(viewport, time, still, &route, play.hover);
            }
            Screen::Watch(watch) => watch.view.draw(viewport, time, still, &[], None),
        }
        viewport.present();
        if !still {
            self.pictures.animate(time);
        }
    }
}
