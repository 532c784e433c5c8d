//! Rising water: puddles on the gravel, then a stream, and at last a sheet over the streets.

use super::{CHUNK, Patch};
use crate::canvas::Sprite;
use crate::land::FULL_FLOOD;
use crate::noise::smooth;
use crate::palette::WATER;
use crate::world::plan::Plan;
use crate::world::tile::Tile;

pub(super) fn paint(chunk: &mut Sprite, plan: &Plan, [left, top]: [i32; 2]) {
    let lowness = Patch::of_cells([left, top], 1, &|x, y| match plan.tile(x, y) {
        Tile::Gravel => 1.0,
        Tile::Street => 0.62,
        _ => 0.0,
    });
    let level = f32::from(plan.land.flood) / f32::from(FULL_FLOOD) * 1.15;
    chunk.paint(0, 0, CHUNK, CHUNK, &|x, y, old| {
        let (x, y) = ((left + x) as f32, (top + y) as f32);
        let low: f32 = lowness.around(x, y).iter().map(|(low, share)| low * share).sum();
        match low * level - 0.08 - smooth(x / 17.0, y / 10.0, 155) * 0.7 {
            ..-0.04 => old,
            ..0.0 => old.shifted(-1),
            ..0.03 => WATER.at(4),
            // It can be waded, so the ground shows through.
            _ => WATER.at(old.shade().clamp(2, 4)),
        }
    });
}
