//! What moves of itself: water, dust, smoke and tumbleweed. Also the marks that guide a click.

use super::art::Kind;
use super::camera::{CELL, Moment, Shot, cell_of, middle};
use super::dress::Prop;
use super::plan::Plan;
use super::tile::{Role, Style};
use crate::canvas::{Frame, Sprite};
use crate::light::{Daylight, lit};
use crate::noise::{bayer, pick, unit, wave};
use crate::palette::{GLOW, LINEN, SALT, WATER};

pub(super) struct Effects<'a> {
    pub(super) plan: &'a Plan,
    pub(super) now: &'a Moment,
}

impl Effects<'_> {
    /// Calls `visit` with the column and row of each square of a grid that is in view.
    fn each_square(&self, side: i32, visit: &mut dyn FnMut(i32, i32)) {
        let Moment { origin, size, .. } = self.now;
        let along =
            |i: usize| origin[i].div_euclid(side) - 1..=(origin[i] + size[i]).div_euclid(side);
        for row in along(1) {
            for column in along(0) {
                visit(column, row);
            }
        }
    }

    /// Glints that swell, drift and fade on any water.
    pub(super) fn ripple(&self, floor: &mut Sprite) {
        const SIDE: i32 = 9;
        let sluggish = self.plan.style == Style::Bunker;
        self.each_square(SIDE, &mut |column, row| {
            let [x, y] = self.now.in_view([column * SIDE, row * SIDE]);
            if floor.get(x + SIDE / 2, y + SIDE / 2).ramp() != WATER {
                return;
            }
            let age = self.now.time * 0.55 + unit(column, row, 130);
            let (effects, seed) = (age - age.floor(), age as u32);
            if sluggish && pick(column, row, seed, 5) > 0 {
                return;
            }
            let length = (wave(effects / 2.0) * 5.5) as i32;
            let x = x + pick(column, row, seed + 1, SIDE) - length / 2;
            let y = y
                + pick(column, row, seed + 2, SIDE)
                + if sluggish { 0 } else { (effects * 6.0) as i32 - 3 };
            floor.paint(x, y, length, 1, &|_, _, ink| {
                if ink.ramp() == WATER { ink.shifted(1 + length / 4) } else { ink }
            });
        });
    }

    /// The one that rolls along the lane so many south of the camera's, while it is on open ground.
    pub(super) fn tumbleweed(&self, lanes_south: i32) -> Option<Prop> {
        const LANE: [i32; 2] = [1400, 300];
        let Moment { origin, size, time, .. } = *self.now;
        let lane = (origin[1] + size[1] / 2).div_euclid(LANE[1]) + lanes_south;
        let blown = (time * 34.0) as i32 + pick(lane, 0, 131, LANE[0]);
        let x = origin[0] - CELL + (blown - origin[0]).rem_euclid(LANE[0]);
        let y = lane * LANE[1] + LANE[1] / 2 - (wave(time * 0.6).abs() * 5.0) as i32;
        let tile = self.plan.tile(cell_of(x), cell_of(y));
        let open = !tile.stops_light() && self.plan.house_at(cell_of(x), cell_of(y)).is_none();
        (open && self.plan.style != Style::Bunker && self.plan.skin.is_desert()).then_some(Prop {
            kind: Kind::Tumbleweed,
            variant: 0,
            foot: [x, y],
            lift: 0,
        })
    }

    pub(super) fn smoke(&self, frame: &mut Frame, chimney: [i32; 2], daylight: &Daylight) {
        const PUFFS: i32 = 7;
        let [x, y] = self.now.in_view(chimney);
        for puff in 0..PUFFS {
            let age = self.now.time * 0.16 + puff as f32 / PUFFS as f32;
            let age = age - age.floor();
            let x = x + (age * age * 26.0 + wave(age * 1.5 + puff as f32 * 0.3) * 2.0 * age) as i32;
            let (y, radius) = (y - (age * 30.0) as i32, 2 + (age * 4.5) as i32);
            for i in 0..4 * radius * radius {
                let (dx, dy) = (i % (2 * radius) - radius, i / (2 * radius) - radius);
                if dx * dx + dy * dy < radius * radius && bayer(x + dx, y + dy) > age * 1.3 - 0.4 {
                    frame.blend(
                        x + dx,
                        y + dy,
                        lit(SALT.at(if dx + dy < 0 { 5 } else { 2 }), daylight.sun),
                        0.55,
                    );
                }
            }
        }
    }

    /// Water thrown high from the cell where the game was won.
    pub(super) fn fountain(&self, frame: &mut Frame, daylight: &Daylight) {
        let goal = self
            .plan
            .is_flowing()
            .then(|| self.plan.spots.iter().position(|spot| spot.role == Role::Goal));
        let Some(goal) = goal.flatten().map(|i| i as i32) else { return };
        let [x, y] = self.now.in_view(middle(goal % self.plan.width, goal / self.plan.width));
        for drop in 0..260 {
            let (turn, force) = ((drop % 9) as f32 / 9.0, 0.8 + unit(drop, 0, 133) * 0.2);
            let age = self.now.time * 0.6 + unit(drop, 1, 133);
            let age = age - age.floor();
            let east = wave(turn) * force * age * 38.0;
            let up =
                20.0 + force * 130.0 * age * (1.0 - age) - age * (32.0 + wave(turn + 0.25) * 14.0);
            for (dy, shade) in [(0, 5), (1, 4), (2, 3)] {
                frame.set(
                    x + 2 + east as i32,
                    y - up as i32 + dy,
                    lit(WATER.at(shade), daylight.sun),
                );
            }
        }
    }

    /// Dust on the wind by day, fireflies by night, and drips underground.
    pub(super) fn air(&self, frame: &mut Frame, daylight: &Daylight) {
        const SIDE: i32 = 90;
        self.each_square(SIDE, &mut |column, row| {
            let age = self.now.time * 0.3 + unit(column, row, 132);
            let (effects, seed) = (age - age.floor(), age as u32);
            let [x, y] = self.now.in_view(
                [0, 1].map(|i| [column, row][i] * SIDE + pick(column, row, seed + i as u32, SIDE)),
            );
            let strength = wave(effects / 2.0);
            if self.plan.style == Style::Bunker {
                let (fall, spread) = ((effects * 300.0) as i32 - 40, (effects * 30.0) as i32 - 4);
                for i in 0..12 {
                    let ring = |turn: f32, squash: f32| {
                        (wave(i as f32 / 12.0 + turn) * spread as f32 * squash) as i32
                    };
                    match spread {
                        ..0 if i < 3 => frame.blend(x, y + fall - i, WATER.at(4).rgb(), 0.5),
                        0..8 => frame.blend(
                            x + ring(0.0, 1.0),
                            y + ring(0.25, 0.45),
                            WATER.at(3).rgb(),
                            0.5 - spread as f32 * 0.06,
                        ),
                        _ => {}
                    }
                }
            } else if self.now.dark > 0.7 {
                let [x, y] = [x + (wave(effects) * 7.0) as i32, y - (effects * 12.0) as i32];
                frame.blend(x, y, GLOW.at(4).rgb(), (strength * 2.0 - 1.0).max(0.0));
            } else {
                for i in 0..9 {
                    let along = (effects * 110.0) as i32 - i;
                    let y = y + (wave(along as f32 / 70.0) * 2.5) as i32;
                    frame.blend(
                        x + along,
                        y,
                        lit(LINEN.at(5), daylight.sun),
                        strength * (0.7 - i as f32 * 0.07),
                    );
                }
            }
        });
    }

    /// Dots along the route, and corners round the cell that is pointed at or walked to.
    pub(super) fn guide(&self, frame: &mut Frame, shot: &Shot) {
        let centre = |&[x, y]: &[u8; 2]| self.now.in_view(middle(x.into(), y.into()));
        let mut mark = |rows: &str, [x, y]: [i32; 2], side: i32| {
            let mut sprite = Sprite::new(side, side);
            sprite.art(1, 1, rows, &[LINEN]);
            sprite.outline();
            frame.stamp(&sprite, x - side / 2, y - side / 2, [255; 3]);
        };
        for at in shot.route.iter().map(centre) {
            mark("55 54", at, 4);
        }
        let corners = "5555........5555 5..............5 5..............5 . . . . . . . . . . \
                       5..............5 5..............5 5555........5555";
        for at in shot.hover.iter().chain(shot.route.last()).map(centre) {
            mark(corners, at, CELL + 2);
        }
    }
}
