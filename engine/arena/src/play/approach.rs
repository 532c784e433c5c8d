//! The walk toward a milestone.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};

use dryfork_core::view::Feature;
use dryfork_core::{Game, Key, Place};

use super::progress::WHOLE;

const NO_WAY: u16 = u16::MAX;

/// The steps from each cell of a map to a goal.
#[derive(Debug)]
pub(crate) struct Distances {
    /// Those of the game that they were measured in.
    changed_cells: Vec<(Place, [u8; 3])>,
    size: usize,
    steps: Vec<u16>,
}

#[derive(Debug, Clone)]
pub(super) struct Approach {
    distances: Arc<Distances>,
    /// From where the party first stood with a way there.
    at_first: Option<u16>,
}

impl Approach {
    /// Most episodes of a task come to a milestone with the same maps, so the first is `kept`.
    pub(super) fn to(goal: Place, game: &Game, kept: &OnceLock<Arc<Distances>>) -> Self {
        let measure = || Arc::new(Distances::to(goal, game));
        let first = kept.get_or_init(measure);
        let fits = first.changed_cells == game.changed_cells();
        Self { distances: if fits { first.clone() } else { measure() }, at_first: None }
    }

    /// The share of the way that has been walked. It stays short of whole, as arriving is not all.
    pub(super) fn nearness(&mut self, Place { x, y, .. }: Place) -> u32 {
        let left = self.distances.steps[usize::from(y) * self.distances.size + usize::from(x)];
        if left == NO_WAY {
            return 0;
        }
        let at_first = *self.at_first.get_or_insert(left);
        u32::from(at_first.saturating_sub(left)) * WHOLE / (u32::from(at_first) + 1)
    }
}

impl Distances {
    fn to(goal: Place, game: &Game) -> Self {
        let size = usize::from(game.area().size());
        let is_open = |x, y| {
            let sight = game.sight(x, y);
            match sight.feature {
                Some(Feature::Exit { .. }) => false,
                Some(Feature::Lock | Feature::Barrier) => true,
                _ => sight.passable,
            }
        };
        let mut steps = vec![NO_WAY; size * size];
        steps[usize::from(goal.y) * size + usize::from(goal.x)] = 0;
        let mut edge = VecDeque::from([(i16::from(goal.x), i16::from(goal.y), 0)]);
        while let Some((from_x, from_y, away)) = edge.pop_front() {
            for [across, down] in Key::ARROWS.into_iter().filter_map(Key::direction) {
                let (x, y) = (from_x + across, from_y + down);
                if (x as usize) < size
                    && (y as usize) < size
                    && let unknown @ &mut NO_WAY = &mut steps[y as usize * size + x as usize]
                    && is_open(x, y)
                {
                    *unknown = away + 1;
                    edge.push_back((x, y, away + 1));
                }
            }
        }
        Self { changed_cells: game.changed_cells().into(), size, steps }
    }
}
