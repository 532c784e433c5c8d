//! Where things are on the current map. Finding out takes a search, so it is done once for each
//! state of the game, and not for each thing that shows it.

use super::GameView;
use dryfork_core::view::{Feature, Sight};

pub(crate) struct Markers {
    /// The nearest first.
    pub(crate) landmarks: Vec<Sight>,
    /// What the objective points to, or else whatever must be got past first.
    pub(crate) destination: Option<Sight>,
}

impl GameView {
    pub(crate) fn markers(&self) -> &Markers {
        self.markers.get_or_init(|| Markers {
            landmarks: self.game().landmarks(),
            destination: self.session.shown_objective().and_then(|goal| self.game().lead_to(goal)),
        })
    }

    pub(crate) fn underfoot(&self) -> Option<Feature> {
        let here = self.game().place();
        self.game().sight(here.x.into(), here.y.into()).feature
    }

    /// The cell that a click means. People are taller than their cell, a shop is also its counter
    /// and its keeper, and nobody means the wall beside a door.
    pub(crate) fn cell_meant_by(&self, [x, y]: [i16; 2]) -> [i16; 2] {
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
            self.markers().landmarks.iter().find(is_meant).filter(|_| clicked.feature.is_none());
        meant.map_or([x, y], |sight| [sight.x, sight.y])
    }
}
