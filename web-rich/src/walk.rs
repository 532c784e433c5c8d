//! Walking without a key for every step: to a clicked cell, or while an arrow is held.

use crate::app::App;
use crate::troupe::CELLS_A_SECOND;
use dryfork_core::view::{Feature, Sight};
use dryfork_core::{Key, Mode};
use std::collections::VecDeque;

/// How long an arrow is down before it counts as held.
const SECONDS_TO_HOLD: f32 = 0.22;

pub(crate) struct Walk {
    pub(crate) steps: VecDeque<(Key, [u8; 2])>,
    /// What the steps stop short of.
    obstacle: Option<Sight>,
    wait: f32,
}

pub(crate) struct HeldArrow {
    pub(crate) key: Key,
    wait: f32,
}

impl HeldArrow {
    pub(crate) fn new(key: Key) -> Self {
        Self { key, wait: SECONDS_TO_HOLD }
    }
}

impl App {
    /// Where the needle has nowhere to point, a hint is the next best thing.
    pub(crate) fn follow_needle(&mut self) {
        match self.bearings().destination {
            Some(sight) => self.walk_to([sight.x, sight.y]),
            None => self.ask_for_hint(),
        }
    }

    pub(crate) fn walk_to(&mut self, target: [i16; 2]) {
        if *self.game().mode() != Mode::Map || self.watch.is_some() {
            return;
        }
        self.cards.clear();
        self.skip_playback();
        let here = self.game().place();
        if target == [here.x, here.y].map(i16::from) {
            return self.step_on_again();
        }
        let route = self.game().route(target);
        self.walk = Some(Walk { steps: route.steps.into(), obstacle: route.obstacle, wait: 0.0 });
        self.take_due_step(0.0);
    }

    /// The cell that a click means. People are taller than their cell, a shop is also its counter
    /// and its keeper, and nobody means the wall beside a door.
    pub(crate) fn meant_by(&self, [x, y]: [i16; 2]) -> [i16; 2] {
        let clicked = self.game().sight(x, y);
        let is_meant = |sight: &&Sight| {
            let (aside, above) = (x.abs_diff(sight.x), sight.y.saturating_sub(y));
            match sight.feature {
                Some(Feature::Shop { .. }) => aside <= 1 && (1..=3).contains(&above),
                Some(Feature::Healer { .. }) => aside <= 1 && (0..=2).contains(&above),
                Some(Feature::Recruit { .. } | Feature::Goal | Feature::Scene) => {
                    (aside, above) == (0, 1)
                }
                Some(Feature::Lock)
                    if (aside, above) == (0, 1) && y < self.game().place().y.into() =>
                {
                    true
                }
                Some(Feature::Lock) => {
                    !clicked.passable && aside.saturating_add(above.unsigned_abs()) == 1
                }
                _ => false,
            }
        };
        let meant =
            self.bearings().landmarks.iter().find(is_meant).filter(|_| clicked.feature.is_none());
        meant.map_or([x, y], |sight| [sight.x, sight.y])
    }

    pub(crate) fn is_at_counter(&self) -> bool {
        matches!(self.underfoot(), Some(Feature::Shop { .. }))
    }

    fn underfoot(&self) -> Option<Feature> {
        let here = self.game().place();
        self.game().sight(here.x.into(), here.y.into()).feature
    }

    /// A shop or a scene opens only when it is stepped onto, so this steps off it and back.
    pub(crate) fn step_on_again(&mut self) {
        let here = self.game().place();
        let pairs = [
            [Key::LEFT, Key::RIGHT],
            [Key::RIGHT, Key::LEFT],
            [Key::DOWN, Key::UP],
            [Key::UP, Key::DOWN],
        ];
        let there_and_back = pairs.into_iter().find(|[off, _]| {
            let [across, down] = off.direction().unwrap_or_default();
            let sight = self.game().sight(i16::from(here.x) + across, i16::from(here.y) + down);
            sight.passable && matches!(sight.feature, None | Some(Feature::Note))
        });
        let opens = matches!(self.underfoot(), Some(Feature::Shop { .. } | Feature::Scene));
        if let Some(keys) = there_and_back.filter(|_| opens && *self.game().mode() == Mode::Map) {
            self.play(&keys);
        }
    }

    /// Takes the next step if it is time, and gives whether there is news. Steps are never stored up.
    pub(crate) fn take_due_step(&mut self, seconds: f32) -> bool {
        let interval = 1.0 / (CELLS_A_SECOND * self.settings.pace());
        let is_due = |wait: &mut f32| {
            *wait -= seconds;
            let is_due = *wait <= 0.0;
            if is_due {
                *wait = (*wait + interval).max(0.0);
            }
            is_due
        };
        let ended = self.walk.take_if(|walk| walk.steps.is_empty());
        if let Some(obstacle) = ended.and_then(|walk| walk.obstacle) {
            let name = self.game().name_of(&obstacle);
            self.remark(format!("In the way: {name}. Walk into that to deal with it."));
            return true;
        }
        let key = match (&mut self.walk, &mut self.held) {
            (Some(walk), _) => {
                is_due(&mut walk.wait).then(|| walk.steps.pop_front()).flatten().map(|(key, _)| key)
            }
            (None, Some(held)) => {
                (is_due(&mut held.wait) && self.cards.is_empty()).then_some(held.key)
            }
            (None, None) => None,
        };
        key.inspect(|&key| self.play(&[key])).is_some()
    }
}
