//! The cells of a map that are worth walking to, and which way another map lies.

use super::{Feature, Sight};
use crate::scene::Act;
use crate::{Game, Place};
use dryfork_formats::map::Record;

impl Game {
    /// Every cell of the current map that does more than show a message, the nearest first. A gate
    /// of several cells is given once.
    pub fn landmarks(&self) -> Vec<Sight> {
        let sights = self.area().places().map(|at| self.sight(at.x.into(), at.y.into()));
        let mut found: Vec<Sight> = Vec::new();
        for sight in sights
            .filter(|sight| !matches!(sight.feature, None | Some(Feature::Note | Feature::Hazard)))
        {
            let nearer =
                found.partition_point(|other| self.distance_to(other) <= self.distance_to(&sight));
            found.insert(nearer, sight);
        }
        let mut kept: Vec<Sight> = Vec::new();
        for sight in found {
            let is_beside =
                |other: &Sight| other.x.abs_diff(sight.x) + other.y.abs_diff(sight.y) <= 2;
            let is_same_gate = |other: &Sight| other.feature == sight.feature && is_beside(other);
            if !matches!(sight.feature, Some(Feature::Exit { .. }))
                || !kept.iter().any(is_same_gate)
            {
                kept.push(sight);
            }
        }
        kept
    }

    /// How many steps away a cell would be with nothing in the way.
    pub fn distance_to(&self, sight: &Sight) -> u16 {
        let here = self.place();
        sight.x.abs_diff(here.x.into()).saturating_add(sight.y.abs_diff(here.y.into()))
    }

    /// The cell of this map to head for, on the way to `goal`: itself, or the exit that leads there.
    pub fn way_to(&self, goal: Place) -> Option<Sight> {
        if goal.location == self.place().location {
            return Some(self.sight(goal.x.into(), goal.y.into()));
        }
        // Spreads back from the goal, so maps are listed by how many exits away from it they are.
        let mut by_distance = vec![goal.location];
        let mut next = 0;
        while let Some(&reached) = by_distance.get(next) {
            for area in self.world().areas() {
                let leads_there = area.map.records.iter().flatten().flatten().any(
                    |record| matches!(record, Record::Transition(exit) if exit.location == reached),
                );
                if leads_there && !by_distance.contains(&area.location) {
                    by_distance.push(area.location);
                }
            }
            next += 1;
        }
        let exits = self.landmarks().into_iter().filter_map(|sight| {
            Some((by_distance.iter().position(|&on| self.leads_to(&sight, on))?, sight))
        });
        exits.min_by_key(|&(exits_away, _)| exits_away).map(|(_, sight)| sight)
    }

    fn leads_to(&self, sight: &Sight, location: u8) -> bool {
        let found = self.play.state.cell_here(self.world(), [sight.x, sight.y]);
        let Some(scene) = found.and_then(|(_, cell)| self.area().scene(cell)) else {
            return sight.feature == Some(Feature::Exit { location });
        };
        let steps = self.area().steps_from(scene.first);
        steps.iter().any(|step| matches!(step.act, Act::Exit(exit) if exit.location == location))
    }
}
