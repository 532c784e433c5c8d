//! The ground, and all that is part of it: painted a chunk at a time, when first seen, and kept.

mod bunker;
mod dam;
mod flood;
mod mesa;
mod pictured;
mod soil;

use super::camera::{CELL, cell_of};
use super::plan::Plan;
use super::tile::Style;
use crate::canvas::Sprite;
use crate::land::Trait;
use crate::noise::lerp;

/// The side of a chunk, in pixels.
const CHUNK: i32 = 64;

/// The cells from one water main to the next in a flooded bunker, across and down.
pub(super) const MAINS: [i32; 2] = [12, 10];

/// Whatever changes slowly across the ground is only worked out every so many pixels.
const GRAIN: i32 = 4;

/// Chunks this many apart share a slot, which holds the cache to 4 MB.
const SLOTS: i32 = 32;

#[derive(Default)]
pub(super) struct Ground {
    slots: Vec<Option<([i32; 2], Chunk)>>,
}

#[derive(Clone)]
struct Chunk {
    sprite: Sprite,
    /// Each pixel of a ground that moves, with that ground's picture.
    moving: Vec<([u8; 2], u16)>,
}

impl Ground {
    /// Fills `view` with the ground whose top left is at `origin`.
    pub(super) fn copy(
        &mut self,
        plan: &Plan,
        view: &mut Sprite,
        [left, top]: [i32; 2],
        time: f32,
    ) {
        let (width, height) = (view.width(), view.height());
        let [first, last] = [[left, top], [left + width, top + height]].map(chunk_of);
        // One chunk just out of sight is painted each frame, so that walking finds it ready.
        let mut may_look_ahead = true;
        for row in first[1] - 1..=last[1] + 1 {
            for column in first[0] - 1..=last[0] + 1 {
                let (x, y) = (column * CHUNK - left, row * CHUNK - top);
                let (from, to) = (x.max(0), (x + CHUNK).min(width));
                let seen = from < to && y < height && y + CHUNK > 0;
                let slot = self.slot([column, row]);
                if slot.as_ref().is_none_or(|(at, _)| *at != [column, row])
                    && (seen || std::mem::take(&mut may_look_ahead))
                {
                    *slot = Some(([column, row], paint(plan, [column * CHUNK, row * CHUNK])));
                }
                let Some((_, chunk)) = slot.as_ref().filter(|_| seen) else { continue };
                for line in y.max(0)..(y + CHUNK).min(height) {
                    let source = &chunk.sprite.inks()[((line - y) * CHUNK + from - x) as usize..];
                    view.inks_mut()[(line * width + from) as usize..(line * width + to) as usize]
                        .copy_from_slice(&source[..(to - from) as usize]);
                }
                for &([across, down], picture) in &chunk.moving {
                    let [x, y] = [x + i32::from(across), y + i32::from(down)];
                    view.set(x, y, pictured::texel(plan.picture(picture), left + x, top + y, time));
                }
            }
        }
    }

    /// Drops the chunks that a change at this pixel could touch.
    pub(super) fn forget(&mut self, pixel: [i32; 2]) {
        let [column, row] = chunk_of(pixel);
        for i in 0..9 {
            *self.slot([column + i % 3 - 1, row + i / 3 - 1]) = None;
        }
    }

    fn slot(&mut self, [column, row]: [i32; 2]) -> &mut Option<([i32; 2], Chunk)> {
        self.slots.resize((SLOTS * SLOTS) as usize, None);
        &mut self.slots[(row.rem_euclid(SLOTS) * SLOTS + column.rem_euclid(SLOTS)) as usize]
    }
}

fn chunk_of(pixel: [i32; 2]) -> [i32; 2] {
    pixel.map(|along| along.div_euclid(CHUNK))
}

fn paint(plan: &Plan, origin: [i32; 2]) -> Chunk {
    let mut chunk = Sprite::new(CHUNK, CHUNK);
    let mut moving = soil::paint(&mut chunk, plan, origin);
    pictured::paint(&mut chunk, plan, origin, &mut moving);
    let flat = chunk.clone();
    if plan.land.flood > 0 {
        flood::paint(&mut chunk, plan, origin);
    }
    if plan.land.has(Trait::Dam) {
        dam::paint(&mut chunk, plan, origin);
    }
    mesa::paint(&mut chunk, plan, origin);
    plan.land.dye(&mut chunk, origin);
    if plan.style == Style::Bunker {
        bunker::paint(&mut chunk, plan, origin);
    }
    moving.retain(|&([x, y], _)| chunk.get(x.into(), y.into()) == flat.get(x.into(), y.into()));
    Chunk { sprite: chunk, moving }
}

/// A value worked out once for each point of a rectangle. Points outside give the nearest.
struct Patch<T> {
    corner: [i32; 2],
    size: [i32; 2],
    values: Vec<T>,
}

impl<T: Copy> Patch<T> {
    fn new(corner: [i32; 2], size: [i32; 2], value: &dyn Fn(i32, i32) -> T) -> Patch<T> {
        let mut values = Vec::with_capacity((size[0] * size[1]) as usize);
        for y in corner[1]..corner[1] + size[1] {
            for x in corner[0]..corner[0] + size[0] {
                values.push(value(x, y));
            }
        }
        Patch { corner, size, values }
    }

    /// Like [`Patch::new`], for a value that comes in broad areas: it is only worked out for each
    /// pixel where the corners of a square differ. The corner and the size are multiples of [`GRAIN`].
    fn of_areas(corner: [i32; 2], size: [i32; 2], value: &dyn Fn(i32, i32) -> T) -> Patch<T>
    where
        T: PartialEq,
    {
        let coarse = Patch::coarse(corner, size, value);
        let mut values = Vec::with_capacity((size[0] * size[1]) as usize);
        for y in corner[1]..corner[1] + size[1] {
            for x in (corner[0]..corner[0] + size[0]).step_by(GRAIN as usize) {
                let [a, b, c, d] = coarse.corners(x, y);
                if a == b && b == c && c == d {
                    values.extend([a; GRAIN as usize]);
                } else {
                    for x in x..x + GRAIN {
                        values.push(value(x, y));
                    }
                }
            }
        }
        Patch { corner, size, values }
    }

    /// The value at the corners of squares of [`GRAIN`] pixels.
    fn coarse(corner: [i32; 2], size: [i32; 2], value: &dyn Fn(i32, i32) -> T) -> Patch<T> {
        let size = size.map(|side| side / GRAIN + 1);
        Patch::new(corner.map(|along| along / GRAIN), size, &|x, y| value(x * GRAIN, y * GRAIN))
    }

    /// In a coarse patch, the values at the corners of a pixel's square, row by row.
    #[inline(always)]
    fn corners(&self, x: i32, y: i32) -> [T; 4] {
        let (x, y) = (x.div_euclid(GRAIN) - self.corner[0], y.div_euclid(GRAIN) - self.corner[1]);
        let (at, row) = ((y * self.size[0] + x) as usize, self.size[0] as usize);
        [self.values[at], self.values[at + 1], self.values[at + row], self.values[at + row + 1]]
    }

    /// The cells of the chunk at `origin`, and `margin` more all round.
    fn of_cells(origin: [i32; 2], margin: i32, value: &dyn Fn(i32, i32) -> T) -> Patch<T> {
        let side = CHUNK / CELL + 2 * margin;
        Patch::new(origin.map(|along| cell_of(along) - margin), [side; 2], value)
    }

    #[inline(always)]
    fn get(&self, x: i32, y: i32) -> T {
        let x = (x - self.corner[0]).min(self.size[0] - 1).max(0);
        let y = (y - self.corner[1]).min(self.size[1] - 1).max(0);
        self.values[(y * self.size[0] + x) as usize]
    }

    /// In a patch of cells, the four round a point in pixels, each with its share of the point.
    fn around(&self, x: f32, y: f32) -> [(T, f32); 4] {
        let (x, y) = (x / CELL as f32 - 0.5, y / CELL as f32 - 0.5);
        let (east, south) = (x - x.floor(), y - y.floor());
        let (x, y) = (x.floor() as i32, y.floor() as i32);
        [
            (self.get(x, y), (1.0 - east) * (1.0 - south)),
            (self.get(x + 1, y), east * (1.0 - south)),
            (self.get(x, y + 1), (1.0 - east) * south),
            (self.get(x + 1, y + 1), east * south),
        ]
    }
}

impl Patch<[f32; 4]> {
    /// In a coarse patch, the values at a pixel, blended from the corners of its square.
    fn blended(&self, x: i32, y: i32) -> [f32; 4] {
        let [a, b, c, d] = self.corners(x, y);
        let along = |pixel: i32| pixel.rem_euclid(GRAIN) as f32 / GRAIN as f32;
        let (east, south) = (along(x), along(y));
        let blend = |i: usize| lerp(lerp(a[i], b[i], east), lerp(c[i], d[i], east), south);
        [blend(0), blend(1), blend(2), blend(3)]
    }
}

/// How much of a point belongs to one value, given what [`Patch::around`] found there.
fn share<T: PartialEq + Copy>(near: &[(T, f32); 4], value: T) -> f32 {
    let part = |i: usize| if near[i].0 == value { near[i].1 } else { 0.0 };
    part(0) + part(1) + part(2) + part(3)
}
