//! Watching a game: the walkthrough, one from a link, or the player's own past.

use crate::app::App;
use crate::dom;
use crate::host::Autosave;
use dryfork_core::session::{MomentKind, Replay};
use dryfork_core::{Mode, Party, Script, Session};

const SPEEDS: [u8; 4] = [1, 2, 4, 16];

// How long things stay on screen at the first speed, in seconds.
const AFTER_A_STEP: f32 = 0.11;
const AFTER_A_CHOICE: f32 = 0.45;
const FOR_A_CARD: f32 = 3.2;

pub(crate) struct Watch {
    pub(crate) replay: Replay,
    /// Where it came from, unless it is the player's own game.
    source: Option<&'static str>,
    pub(crate) is_playing: bool,
    pub(crate) speed: u8,
    wait: f32,
}

impl Watch {
    pub(crate) fn is_own(&self) -> bool {
        self.source.is_none()
    }

    pub(crate) fn change_speed(&mut self) {
        self.speed = SPEEDS.into_iter().find(|&speed| speed > self.speed).unwrap_or(SPEEDS[0]);
    }

    pub(crate) fn length(&self) -> usize {
        self.replay.session.keys().len()
    }
}

impl App {
    pub(crate) fn watch_walkthrough(&mut self, step: Option<u32>) {
        let world = self.world().clone();
        let script = Script::parse("the walkthrough", world.notes().walkthrough.as_bytes()).ok();
        match script.and_then(|script| Replay::of(world, &script).ok()) {
            Some(replay) => {
                let paused_at = step.map(|step| replay.keys_to_step(step));
                self.watch_game(replay, Some("From the walkthrough"), paused_at);
            }
            None => self.tell("This scenario has no walkthrough that plays."),
        }
    }

    pub(crate) fn watch_game(
        &mut self,
        replay: Replay,
        source: Option<&'static str>,
        paused_at: Option<usize>,
    ) {
        self.watch =
            Some(Watch { replay, source, is_playing: paused_at.is_none(), speed: 1, wait: 0.0 });
        self.seek(paused_at.unwrap_or(0));
    }

    pub(crate) fn open_timeline(&mut self) {
        if self.watch.is_none() && !self.is_at_title {
            self.autosave_if_needed();
            self.watch_game(self.session.clone().into(), None, Some(self.session.keys().len()));
            self.refresh();
            dom::focus("#scrubber");
        }
    }

    /// The game that is being watched, to its end; or else the one being played.
    pub(crate) fn whole_session(&self) -> &Session {
        self.watch.as_ref().map_or(&self.session, |watch| &watch.replay.session)
    }

    pub(crate) fn seek(&mut self, count: usize) {
        let started = dom::now();
        self.show_after(&self.whole_session().after(count));
        self.timings.seeks.add(dom::now() - started);
    }

    /// Goes to the nearest mark either way. For a fight that is the step before it, where the
    /// player still has a choice.
    pub(crate) fn seek_mark(&mut self, is_forward: bool) {
        let (whole, here) = (self.whole_session(), self.session.keys().len());
        let marks = whole
            .moments()
            .iter()
            .map(|moment| moment.key - usize::from(moment.kind == MomentKind::Fight));
        let mark = match is_forward {
            true => marks.filter(|&mark| mark > here).min().unwrap_or(whole.keys().len()),
            false => marks.filter(|&mark| mark < here).max().unwrap_or(0),
        };
        self.seek(mark);
    }

    /// Shows a game that has a past, with the party strung out along the way it came.
    pub(crate) fn show_after(&mut self, session: &Session) {
        const LOOK_BACK: usize = 8 * Party::MAX;
        let from = session.keys().len().saturating_sub(LOOK_BACK);
        let mut past = session.after(from);
        let mut places = vec![past.game().place()];
        for &key in &session.keys()[from..] {
            past.press(key);
            places.push(past.game().place());
        }
        places.dedup();
        // Playing the last keys again also gives the game its latest events.
        self.show(if past.game() == session.game() { past } else { session.clone() });
        let steps = places.windows(2).rev();
        let walked = steps
            .take_while(|pair| {
                pair[0].location == pair[1].location
                    && pair[0].x.abs_diff(pair[1].x) + pair[0].y.abs_diff(pair[1].y) == 1
            })
            .count();
        if walked + 1 >= self.game().party().members().len() {
            self.troupe.retrace(
                places.iter().rev().take(walked + 1).map(|place| [place.x.into(), place.y.into()]),
            );
        }
    }

    pub(crate) fn play_or_pause(&mut self) {
        let position = self.session.keys().len();
        let Some(watch) = &mut self.watch else { return };
        watch.is_playing ^= true;
        if watch.is_playing && position == watch.length() {
            self.seek(0);
        }
    }

    /// How fast time passes for what is on screen.
    pub(crate) fn pace(&self) -> f32 {
        self.watch.as_ref().map_or(self.settings.pace(), |watch| 1.35 * f32::from(watch.speed))
    }

    /// Plays the replay's next key if it is time, and gives whether anything changed.
    pub(crate) fn advance_watch(&mut self, seconds: f32) -> bool {
        let Some(watch) =
            self.watch.as_mut().filter(|watch| watch.is_playing && self.panel.is_none())
        else {
            return false;
        };
        let speed = f32::from(watch.speed);
        if let Some(card) = self.cards.front() {
            return card.age * speed > FOR_A_CARD && self.cards.pop_front().is_some();
        }
        if self.playback.as_ref().is_some_and(|playback| playback.is_playing()) {
            return false;
        }
        watch.wait -= seconds * speed;
        if watch.wait > 0.0 {
            return false;
        }
        let next = watch.replay.session.keys().get(self.session.keys().len()).copied();
        watch.is_playing = next.is_some();
        next.inspect(|&key| self.press(key));
        let wait = match self.session.game().mode() {
            Mode::Map => AFTER_A_STEP,
            Mode::Confirm(_) if self.preamble.is_some() => FOR_A_CARD,
            _ => AFTER_A_CHOICE,
        };
        self.watch.iter_mut().for_each(|watch| watch.wait = wait);
        true
    }

    /// Makes the game on screen the player's, to play on from where it stands.
    pub(crate) fn take_over(&mut self) {
        let Some(watch) = self.watch.take() else { return };
        if let Some(source) = watch.source {
            self.autosave = Autosave::new(None, "", source);
        } else if self.session.keys().len() < watch.length() {
            self.keep_abandoned(&watch.replay.session);
        }
        self.has_unsaved_keys = true;
    }

    pub(crate) fn go_back(&mut self, count: usize) {
        self.open_timeline();
        self.seek(count);
        self.take_over();
    }

    pub(crate) fn stop_watching(&mut self) {
        match self.watch.take() {
            Some(watch) if watch.is_own() => self.show_after(&watch.replay.session),
            _ => {
                self.forget_address();
                self.show_title();
            }
        }
    }
}
