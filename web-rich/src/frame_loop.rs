//! The passing of real time: what moves on by itself, and drawing each frame.

use crate::app::App;
use crate::dom;
use dryfork_core::Mode;
use dryfork_render::fight::FightShot;
use dryfork_render::{vista, world::Shot};
use std::collections::VecDeque;
use wasm_bindgen::prelude::*;

/// Left alone for this long, the page slows to a trickle.
const IDLE_AFTER_MS: f64 = 20_000.0;
const IDLE_INTERVAL_MS: i32 = 1000;

/// With nothing moving but water, dust and flames, every other frame is enough.
const CALM_AFTER_MS: f64 = 100.0;
const CALM_INTERVAL_MS: f64 = 28.0;

/// No frame moves things on further than this, so that a stall never turns into a leap.
const LONGEST_FRAME: f32 = 0.05;

const MESSAGE_LIFE_MS: f64 = 9000.0;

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
        self.timer.take().inspect(|&timer| dom::window().clear_timeout_with_handle(timer));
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

/// The latest durations of one kind of work, in milliseconds.
#[derive(Default)]
pub(crate) struct Samples(VecDeque<f64>);

impl Samples {
    pub(crate) fn add(&mut self, duration: f64) {
        const KEPT: usize = 600;
        if self.0.len() == KEPT {
            self.0.pop_front();
        }
        self.0.push_back(duration);
    }
}

#[derive(Default)]
pub(crate) struct Timings {
    /// When the page first took keys.
    pub(crate) ready: f64,
    pub(crate) draws: Samples,
    pub(crate) autosaves: Samples,
    pub(crate) seeks: Samples,
}

impl Timings {
    pub(crate) fn to_js(&self) -> JsValue {
        let list = |samples: &Samples| {
            samples.0.iter().copied().map(JsValue::from).collect::<js_sys::Array>().into()
        };
        let object = js_sys::Object::new();
        let fields = [
            ("ready", self.ready.into()),
            ("draws", list(&self.draws)),
            ("autosaves", list(&self.autosaves)),
            ("seeks", list(&self.seeks)),
        ];
        for (name, value) in fields {
            let _ = js_sys::Reflect::set(&object, &name.into(), &value);
        }
        object.into()
    }
}

impl App {
    fn frame(&mut self) {
        let now = dom::now();
        let seconds = (((now - self.frames.last_frame) / 1000.0) as f32).min(LONGEST_FRAME);
        (self.frames.last_frame, self.frames.is_requested) = (now, false);
        self.frames.time += seconds;

        let camera = self.troupe.camera;
        if self.advance(seconds) | self.expire(now) {
            self.refresh();
            self.frames.last_activity = now;
        }
        let is_calm = now - self.frames.last_activity > CALM_AFTER_MS
            && camera == self.troupe.camera
            && !self.is_scene_playing();
        if !is_calm || now - self.frames.last_draw > CALM_INTERVAL_MS {
            self.frames.last_draw = now;
            let started = dom::now();
            self.draw();
            self.timings.draws.add(dom::now() - started);
            self.stage.settle();
        }
        self.sound.keep_time(self.session.game(), self.is_at_title);

        let is_busy = self.cards.front().is_some_and(|card| card.is_typing())
            || self.watch.as_ref().is_some_and(|watch| watch.is_playing)
            || self.is_scene_playing() && self.cards.is_empty() && self.panel.is_none();
        let patience = if self.settings.is_still() || self.is_text_view {
            IDLE_AFTER_MS / 5.0
        } else {
            IDLE_AFTER_MS
        };
        if is_busy || now - self.frames.last_activity < patience {
            self.frames.request();
        } else {
            self.frames.request_later();
        }
    }

    /// Moves on all that moves by itself, and gives whether the page's text has changed.
    fn advance(&mut self, seconds: f32) -> bool {
        if self.is_at_title {
            return false;
        }
        let pace = self.pace();
        let mut has_changed = self.advance_watch(seconds) | self.take_due_step(seconds);
        if let Some(card) = self.cards.front_mut() {
            let was_typing = card.is_typing();
            card.grow(seconds, pace);
            has_changed |= was_typing && !card.is_typing();
            crate::screens::type_card(card);
        } else if self.panel.is_none() {
            has_changed |= self.advance_playback(seconds * pace);
        }
        self.troupe.advance(seconds, pace, self.camera_offset(), self.settings.is_still());
        has_changed
    }

    /// The ending covers part of the picture, so the party moves into the rest. Behind the opening
    /// card the camera leans towards the first objective, to show where the game is going.
    fn camera_offset(&self) -> [f32; 2] {
        let [width, height] =
            self.stage.size().map(|side| side as f32 / dryfork_render::world::CELL as f32);
        match self.game().mode() {
            Mode::Won if width > height => [width * 0.19, -1.0],
            Mode::Won => [0.0, height * 0.22],
            Mode::Map if width > height && self.game().steps() == 0 && !self.cards.is_empty() => {
                let south = self
                    .bearings()
                    .destination
                    .map_or(0, |goal| goal.y - i16::from(self.game().place().y));
                [
                    width * -0.04,
                    f32::from(south.signum()) * f32::from(south.abs()).min(height * 0.33),
                ]
            }
            _ => [0.0, 0.0],
        }
    }

    /// Lets old messages go. In a fight, or under a menu or a card, they are kept to be read.
    fn expire(&mut self, now: f64) -> bool {
        if *self.game().mode() != Mode::Map || self.playback.is_some() || !self.cards.is_empty() {
            self.log.iter_mut().for_each(|entry| entry.shown_at = now);
        }
        self.log.pop_front_if(|entry| now - entry.shown_at > MESSAGE_LIFE_MS).is_some()
    }

    fn draw(&mut self) {
        if self.is_text_view && !self.is_at_title {
            return;
        }
        let (game, still) = (self.session.game(), self.settings.is_still());
        let time = if still { 0.0 } else { self.frames.time };
        self.stage.fit(self.is_at_title || self.playback.is_some());
        if self.is_at_title {
            vista::draw(&mut self.stage.frame, time, still);
        } else if let Some(playback) = &mut self.playback {
            let asking =
                game.combat().filter(|_| !playback.is_playing()).map(|combat| combat.member);
            let shot = FightShot {
                time,
                progress: playback.progress(),
                asking,
                target: None,
                still,
                floor: self.stage.floor(),
            };
            playback.scene.draw(&mut self.stage.frame, &shot);
        } else {
            let route: Vec<[u8; 2]> =
                self.walk.iter().flat_map(|walk| &walk.steps).map(|&(_, cell)| cell).collect();
            let hover =
                self.hover.and_then(|[x, y]| Some([x.try_into().ok()?, y.try_into().ok()?]));
            let walkers = self.troupe.walkers(game.party().members().len());
            let shot = Shot {
                time,
                centre: self.troupe.camera,
                walkers: &walkers,
                route: &route,
                hover,
                still,
            };
            self.stage.world.draw(&mut self.stage.frame, game, &shot);
            self.stage.place_signs(self.troupe.camera);
        }
        self.stage.present();
        if !still {
            self.pictures.animate(time);
        }
    }
}
