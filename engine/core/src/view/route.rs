//! Finding the way to a cell that was clicked.

use super::{Feature, Sight};
use crate::scene::{Act, Step};
use crate::{Game, Key};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The arrows that walk towards a cell.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// Each key, with the cell that it steps onto or, at the very end, walks into.
    pub steps: Vec<(Key, [u8; 2])>,
    /// If not, the steps end as near as they safely can.
    pub arrives: bool,
    /// The fight, lock, loot, scene or hazard that the steps stop short of, when the only way leads through it.
    pub obstacle: Option<Sight>,
}

/// What a step costs. A cell with something to read costs more, so that a walk is seldom stopped.
const STEP: u32 = 16;
const DETOUR: u32 = 5 * STEP;
/// More than the longest way round. A lock costs twice this, as it may never open.
const OBSTACLE: u32 = 64 * 64 * DETOUR;

impl Game {
    /// The shortest way to `target` that crosses no fight, exit, shop, loot or hazard on the way.
    pub fn route(&self, target: [i16; 2]) -> Route {
        let size = usize::from(self.area().size());
        let index = |[x, y]: [i16; 2]| y as usize * size + x as usize;
        let start = self.play.state.ahead([0, 0]);
        let distance = |[x, y]: [i16; 2]| {
            u32::from(x.abs_diff(target[0]))
                .pow(2)
                .saturating_add(u32::from(y.abs_diff(target[1])).pow(2))
        };
        let mut arrived_by: Vec<Option<Key>> = vec![None; size * size];
        let mut frontier = BinaryHeap::from([Reverse((0u32, start, Key::UP.0))]);
        let mut nearest = start;
        while let Some(Reverse((cost, at, key))) = frontier.pop() {
            if arrived_by[index(at)].is_some() {
                continue;
            }
            arrived_by[index(at)] = Some(Key(key));
            if distance(at) < distance(nearest) {
                nearest = at;
            }
            if at == target {
                break;
            }
            for next in Key::ARROWS {
                let [x, y] = shifted(at, next, 1);
                // A slight cost for turning keeps paths straight.
                let turn = u32::from(next.0 != key);
                let step = self.step_cost(&self.sight(x, y), [x, y] == target);
                frontier.extend(
                    step.map(|step| Reverse((cost.saturating_add(step + turn), [x, y], next.0))),
                );
            }
        }

        let mut route = Route { arrives: nearest == target, ..Route::default() };
        while let Some(key) = arrived_by[index(nearest)].filter(|_| nearest != start) {
            route.steps.push((key, nearest.map(|along| along as u8)));
            nearest = shifted(nearest, key, -1);
        }
        route.steps.reverse();
        let sights = route.steps.iter().map(|&(_, [x, y])| self.sight(x.into(), y.into()));
        let is_in_the_way =
            |sight: &Sight| self.step_cost(sight, [sight.x, sight.y] == target) >= Some(OBSTACLE);
        if let Some((index, obstacle)) = sights.enumerate().find(|(_, sight)| is_in_the_way(sight))
        {
            route.steps.truncate(index);
            (route.arrives, route.obstacle) = (false, Some(obstacle));
        }
        route
    }

    fn step_cost(&self, sight: &Sight, is_target: bool) -> Option<u32> {
        let scene = || {
            let (_, cell) = self.play.state.cell_here(self.world(), [sight.x, sight.y])?;
            self.area().scene(cell)
        };
        match sight.feature {
            _ if !sight.inside => None,
            _ if is_target && (sight.feature.is_some() || scene().is_some()) => Some(STEP),
            Some(Feature::Fight { .. } | Feature::Loot) => Some(OBSTACLE),
            Some(Feature::Lock) => Some(2 * OBSTACLE),
            Some(Feature::Scene) if !sight.passable => {
                let gives_way =
                    |step: &Step| matches!(step.act, Act::Enter | Act::Change { at: None, .. });
                self.area().steps_from(scene()?.first).iter().any(gives_way).then_some(2 * OBSTACLE)
            }
            _ if !sight.passable => None,
            Some(Feature::Hazard | Feature::Scene) => Some(OBSTACLE),
            None => Some(STEP),
            Some(Feature::Note) => Some(DETOUR),
            Some(_) => None,
        }
    }
}

fn shifted([x, y]: [i16; 2], arrow: Key, times: i16) -> [i16; 2] {
    let [across, down] = arrow.direction().unwrap_or_default();
    [x + across * times, y + down * times]
}
