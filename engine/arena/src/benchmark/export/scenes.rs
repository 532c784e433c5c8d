//! An episode to be watched: each text frame, and a few pictures.

use std::sync::Arc;

use dryfork_core::{Key, Place};
use schemars::JsonSchema;
use serde::Serialize;

use super::{picture, scrub};
use crate::benchmark::contract::{self, Unusable};
use crate::benchmark::record::{Hashes, Turn};
use crate::digest::Digest;
use crate::play::attempt::{Attempt, Share, Terms};
use crate::play::camera::Camera;
use crate::play::tally::Effect;
use crate::play::task::LoadedTask;

/// One verified turn, or one key of a reference run.
#[derive(Default)]
pub(super) struct Move {
    key: Option<Key>,
    unusable: Option<Unusable>,
    words: Option<String>,
    hashes: Option<Hashes>,
}

impl Move {
    pub(super) fn pressing(key: Key) -> Self {
        Self { key: Some(key), ..Self::default() }
    }

    pub(super) fn of(turn: &Turn) -> Self {
        Self {
            key: turn.key.as_ref().and_then(|name| name.parse().ok()),
            unusable: turn.unusable,
            words: Some(turn.reply.text.clone()),
            hashes: Some(turn.request.hashes),
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Replay {
    /// The start, and then one after each turn.
    frames: Vec<Frame>,
    /// Of the first, the middle and the last frame, leaving out any that would look the same.
    #[schemars(length(max = 3))]
    pictures: Vec<Picture>,
    /// Missing if the episode is too long for a link.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<Link>,
}

/// The episode as the main page can play it.
#[derive(Serialize, JsonSchema)]
struct Link {
    /// What follows `#game=` in the page's address. It begins with the task's setup.
    link: String,
    /// The digest of its scenario.
    scenario: Digest,
}

/// The screen after a turn, and what led to it.
#[derive(Serialize, JsonSchema)]
struct Frame {
    /// 0 is the start.
    turn: usize,
    /// 24 lines of 80 columns.
    text: String,
    key: Option<&'static str>,
    effect: Option<Effect>,
    unusable: Option<Unusable>,
    /// The start of the model's reply, less any address, path or echo of its prompt. Plain text.
    words: Option<String>,
    hashes: Option<Hashes>,
    progress: Share,
}

#[derive(Serialize, JsonSchema)]
struct Picture {
    turn: usize,
    #[schemars(pattern("^data:image/png;base64,[A-Za-z0-9+/=]+$"))]
    png: String,
}

impl Replay {
    pub(super) fn of(
        loaded: &Arc<LoadedTask>,
        seed: u32,
        actions: u32,
        moves: Vec<Move>,
        camera: &mut Camera,
    ) -> Option<Self> {
        let mut attempt = Attempt::begin(loaded, seed, Terms::Task(actions)).ok()?;
        let pictured = [0, moves.len() / 2, moves.len()];
        let instructions = contract::instructions(&loaded.task.objective, actions);
        let mut replay = Self { frames: Vec::new(), pictures: Vec::new(), game: None };
        let (mut prompt, mut trail): (String, Vec<Place>) = Default::default();
        for (turn, each) in [Move::default()].into_iter().chain(moves).enumerate() {
            let Move { key, unusable, words, hashes } = each;
            let words = words.map(|words| scrub::reply(&words, &[&instructions, &prompt]));
            let effect = key.map(|key| attempt.press(key));
            if unusable.is_some() {
                attempt.forfeit();
            }
            let (observation, place) = (attempt.observation(), attempt.game().place());
            prompt = contract::screen(&observation);
            if trail.last() != Some(&place) {
                trail.push(place);
            }
            if pictured.contains(&turn) {
                let png = picture::address(&camera.shoot(attempt.game(), &trail));
                if replay.pictures.iter().all(|picture| picture.png != png) {
                    replay.pictures.push(Picture { turn, png });
                }
            }
            replay.frames.push(Frame {
                turn,
                text: observation.frame,
                key: key.map(Key::name),
                effect,
                unusable,
                words,
                hashes,
                progress: Share::of(attempt.progress()),
            });
        }
        let scenario = loaded.scenario_digest;
        replay.game = attempt.session().link().map(|link| Link { link, scenario });
        Some(replay)
    }
}
