//! The party as it is drawn: in file behind its leader, easing from cell to cell.

use dryfork_core::{Game, Key, Party, Place};
use dryfork_render::people::Facing;
use dryfork_render::world::Walker;

/// At the usual pace. A little under the time between steps, so that a walk never stutters.
pub(crate) const CELLS_A_SECOND: f32 = 7.0;

pub(crate) struct PartyWalk {
    location: u8,
    /// The cells that the leader has stood on, the latest first. Member `n` belongs on cell `n`.
    trail: Vec<[f32; 2]>,
    /// How many cells short of their places the members still are.
    lag: f32,
    facing: Facing,
    /// Cells walked, which times the legs.
    walked: f32,
    pub(crate) camera: [f32; 2],
}

fn cell_of(game: &Game) -> [f32; 2] {
    [game.place().x.into(), game.place().y.into()]
}

fn facing(from: [f32; 2], to: [f32; 2]) -> Option<Facing> {
    Some(match (to[0] - from[0], to[1] - from[1]) {
        (across, _) if across > 0.0 => Facing::East,
        (across, _) if across < 0.0 => Facing::West,
        (_, down) if down > 0.0 => Facing::South,
        (_, down) if down < 0.0 => Facing::North,
        _ => return None,
    })
}

impl PartyWalk {
    /// A party that has just appeared. It lines up on open ground, straight where it can.
    pub(crate) fn gathered(game: &Game) -> Self {
        let mut trail = vec![cell_of(game)];
        let mut heading = [0.0, 1.0];
        while trail.len() <= Party::MAX {
            let last = trail[trail.len() - 1];
            let ways = [heading, [0.0, 1.0], [-1.0, 0.0], [1.0, 0.0], [0.0, -1.0]];
            let beyond = |way: [f32; 2]| [last[0] + way[0], last[1] + way[1]];
            let is_open = |cell: [f32; 2]| {
                let sight = game.sight(cell[0] as i16, cell[1] as i16);
                let is_plain =
                    matches!(sight.feature, None | Some(dryfork_core::view::Feature::Note));
                sight.passable && is_plain && !trail.contains(&cell)
            };
            let way = ways.into_iter().find(|&way| is_open(beyond(way)));
            heading = way.unwrap_or(heading);
            trail.push(way.map_or(last, beyond));
        }
        let facing = facing(trail[1], trail[0]).unwrap_or(Facing::South);
        Self {
            location: game.place().location,
            camera: trail[0],
            trail,
            lag: 0.0,
            facing,
            walked: 0.0,
        }
    }

    /// Stands the party along the last of `places`, if enough of those were walked in a row.
    pub(super) fn retrace(&mut self, places: &[Place], members: usize) {
        let is_step = |pair: &&[Place]| {
            pair[0].location == pair[1].location
                && pair[0].x.abs_diff(pair[1].x) + pair[0].y.abs_diff(pair[1].y) == 1
        };
        let walked = places.windows(2).rev().take_while(is_step).count() + 1;
        if walked < members {
            return;
        }
        for (index, place) in places.iter().rev().take(walked.min(self.trail.len())).enumerate() {
            self.trail[index..].fill([place.x.into(), place.y.into()]);
        }
        self.facing = facing(self.trail[1], self.trail[0]).unwrap_or(self.facing);
    }

    /// Takes in a key that has been played.
    pub(crate) fn follow(&mut self, game: &Game, before: &Game, key: Key) {
        let (from, to) = (cell_of(before), cell_of(game));
        let distance = (to[0] - from[0]).abs() + (to[1] - from[1]).abs();
        if game.place().location != self.location || distance > 1.0 {
            *self = Self::gathered(game);
            let way = key.direction().and_then(|way| facing([0.0; 2], way.map(f32::from)));
            self.facing = way.unwrap_or(self.facing);
        } else if distance > 0.0 {
            // One spare cell lets the last in line walk up from somewhere.
            self.trail.insert(0, to);
            self.trail.truncate(Party::MAX + 2);
            self.lag = (self.lag + 1.0).min(1.3);
            self.facing = facing(from, to).unwrap_or(self.facing);
        } else if let Some(way) = key.direction() {
            self.facing = facing([0.0; 2], way.map(f32::from)).unwrap_or(self.facing);
        }
    }

    /// Moves on by `seconds`, with the camera making for `offset` from the leader.
    pub(crate) fn advance(&mut self, seconds: f32, pace: f32, offset: [f32; 2], is_still: bool) {
        let stride =
            if is_still { self.lag } else { self.lag.min(seconds * pace * CELLS_A_SECOND) };
        self.lag -= stride;
        self.walked += stride;
        let leader = self.position(0).0;
        let ease = if is_still { 1.0 } else { (seconds * pace * 7.0).min(1.0) };
        for axis in 0..2 {
            let gap = leader[axis] + offset[axis] - self.camera[axis];
            self.camera[axis] += if gap.abs() < 0.02 { gap } else { gap * ease };
        }
    }

    /// Where a member is, and the way that their part of the trail runs.
    fn position(&self, index: usize) -> ([f32; 2], Option<Facing>) {
        let along = index as f32 + self.lag;
        let cell = |index: usize| self.trail[index.min(self.trail.len() - 1)];
        let (ahead, behind, part) = (cell(along as usize), cell(along as usize + 1), along.fract());
        (
            [0, 1].map(|axis| ahead[axis] + (behind[axis] - ahead[axis]) * part),
            facing(behind, ahead),
        )
    }

    pub(crate) fn walkers(&self, count: usize) -> Vec<Walker> {
        let walker = |index: usize| {
            let (at, way) = self.position(index);
            let stride = (self.lag > 0.0).then_some(self.walked + index as f32 * 0.5);
            Walker { at, facing: way.filter(|_| index > 0).unwrap_or(self.facing), stride }
        };
        (0..count).map(walker).collect()
    }
}
