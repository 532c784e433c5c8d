//! Walking without a key for every step: to a clicked cell, or while an arrow is held.

use super::Play;
use crate::game_view::CELLS_A_SECOND;
use crate::shell::Shell;
use dryfork_core::view::{Feature, Sight};
use dryfork_core::{Key, Mode};
use std::collections::VecDeque;

/// How long an arrow is down before it counts as held.
const SECONDS_TO_HOLD: f32 = 0.22;

#[derive(Default)]
pub(crate) struct Walking {
    route: Option<Route>,
    pub(crate) held: Option<HeldArrow>,
}

struct Route {
    steps: VecDeque<(Key, [u8; 2])>,
    /// What the steps stop short of.
    obstacle: Option<Sight>,
    wait: f32,
}

pub(crate) struct HeldArrow {
    pub(crate) key: Key,
    wait: f32,
}

impl HeldArrow {
    pub(super) fn new(key: Key) -> Self {
        Self { key, wait: SECONDS_TO_HOLD }
    }
}

impl Walking {
    pub(crate) fn stop(&mut self) {
        *self = Self::default();
    }

    pub(crate) fn end_route(&mut self) {
        self.route = None;
    }

    /// The cells that are still to be walked.
    pub(crate) fn cells(&self) -> impl Iterator<Item = [u8; 2]> {
        self.route.iter().flat_map(|route| &route.steps).map(|&(_, cell)| cell)
    }
}

impl Play {
    pub(super) fn walk_to(&mut self, target: [i16; 2], shell: &mut Shell) {
        if *self.view.game().mode() != Mode::Map {
            return;
        }
        self.view.cards.clear();
        self.view.skip_playback(shell);
        let here = self.view.game().place();
        if target == [here.x, here.y].map(i16::from) {
            return self.step_on_again(shell);
        }
        let route = self.view.game().route(target);
        self.walking.route =
            Some(Route { steps: route.steps.into(), obstacle: route.obstacle, wait: 0.0 });
        self.take_due_step(0.0, shell);
    }

    /// A shop or a scene opens only when it is stepped onto, so this steps off it and back.
    pub(super) fn step_on_again(&mut self, shell: &mut Shell) {
        const THERE_AND_BACK: [[Key; 2]; 4] = [
            [Key::LEFT, Key::RIGHT],
            [Key::RIGHT, Key::LEFT],
            [Key::DOWN, Key::UP],
            [Key::UP, Key::DOWN],
        ];
        let game = self.view.game();
        let keys = THERE_AND_BACK.into_iter().find(|[off, _]| {
            let [across, down] = off.direction().unwrap_or_default();
            let sight =
                game.sight(i16::from(game.place().x) + across, i16::from(game.place().y) + down);
            sight.passable && matches!(sight.feature, None | Some(Feature::Note))
        });
        let opens = matches!(self.view.underfoot(), Some(Feature::Shop { .. } | Feature::Scene));
        if let Some(keys) = keys.filter(|_| opens && *game.mode() == Mode::Map) {
            self.play(&keys, shell);
        }
    }

    /// Takes the next step if it is time, and gives whether there is news. Steps are never stored up.
    pub(in crate::screen) fn take_due_step(&mut self, seconds: f32, shell: &mut Shell) -> bool {
        let interval = 1.0 / (CELLS_A_SECOND * shell.settings.pace());
        let is_due = |wait: &mut f32| {
            *wait -= seconds;
            let is_due = *wait <= 0.0;
            if is_due {
                *wait = (*wait + interval).max(0.0);
            }
            is_due
        };
        let ended = self.walking.route.take_if(|route| route.steps.is_empty());
        if let Some(obstacle) = ended.and_then(|route| route.obstacle) {
            let name = self.view.game().name_of(&obstacle);
            self.view.log.answer(format!("In the way: {name}. Walk into that to deal with it."));
            return true;
        }
        let key = match &mut self.walking {
            Walking { route: Some(route), .. } => is_due(&mut route.wait)
                .then(|| route.steps.pop_front())
                .flatten()
                .map(|(key, _)| key),
            Walking { held: Some(held), .. } => {
                (is_due(&mut held.wait) && self.view.cards.is_empty()).then_some(held.key)
            }
            _ => None,
        };
        let Some(key) = key else { return false };
        self.play(&[key], shell);
        true
    }
}
