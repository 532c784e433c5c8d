//! Underground: walls cut away to show the passages, and the rock or water that lies round them.

use super::{CHUNK, MAINS, Patch};
use crate::canvas::Sprite;
use crate::noise::{bayer, pick, plate, rough, smooth};
use crate::palette::*;
use crate::world::camera::{CELL, cell_of};
use crate::world::plan::Plan;
use crate::world::tile::Tile;

/// The height of a wall's inner face, the width of its top, and its drop on the outside.
const FACE: i32 = 26;
const CAP: i32 = 6;
const DROP: i32 = 22;

/// The shades across a round pipe, from the side that faces the light.
const PIPE: [i32; 11] = [0, 2, 3, 4, 3, 3, 2, 2, 1, 1, 0];

pub(super) fn paint(chunk: &mut Sprite, plan: &Plan, origin: [i32; 2]) {
    let [left, top] = origin;
    let open = Patch::of_cells(origin, 4, &|x, y| plan.tile(x, y) != Tile::Bulkhead);
    let size = [CHUNK + 2 * CAP, CHUNK + 2 * CAP + DROP];
    let heights = Patch::new([left - CAP, top - CAP - DROP], size, &|x, y| height_at(&open, x, y));
    let far_off = heights.values.iter().all(Option::is_none);
    for x in left..left + CHUNK {
        let mut dropped = DROP;
        for y in top - DROP..top + CHUNK {
            let inside = |dx, dy| heights.get(x + dx, y + dy).is_some();
            let within = |r| (0..9).any(|i| inside((i % 3 - 1) * r, (i / 3 - 1) * r));
            let on_wall = !far_off && within(CAP);
            dropped = if on_wall { 0 } else { dropped + 1 };
            if y < top {
                continue;
            }
            let floor = chunk.get(x - left, y - top);
            let ink = match heights.get(x, y) {
                Some(0) if heights.get(x - 2, y - 3) != Some(0) => floor.shifted(-1),
                Some(0) => floor,
                Some(height) => face(x, y, i32::from(height)),
                None if !on_wall => outside(x, y, dropped, plan.flooded),
                None if within(1) => CONCRETE.at(4),
                None if !within(CAP - 1) => CONCRETE.at(3),
                None if plate(x, y, 13, 50).edge < 0.8 => CONCRETE.at(1),
                None => CONCRETE.at(2),
            };
            chunk.set(x - left, y - top, ink);
        }
    }
}

/// 0 on a floor, the height up the face of a wall behind one, and nothing elsewhere.
fn height_at(open: &Patch<bool>, x: i32, y: i32) -> Option<u8> {
    let (column, row) = (cell_of(x), cell_of(y));
    let rows_down = (0..3).find(|down| open.get(column, row + down))?;
    let height = ((row + rows_down) * CELL - y).max(0);
    let under_a_floor = rows_down > 0 && open.get(column, cell_of(y - CAP));
    (height <= FACE && !under_a_floor).then_some(height as u8)
}

fn face(x: i32, y: i32, height: i32) -> Ink {
    let seep =
        smooth(x as f32 / 2.5, y as f32 / 30.0, 51) * smooth(x as f32 / 21.0, y as f32 / 40.0, 52);
    let bracket = x.rem_euclid(24) < 2;
    match height {
        1 => CONCRETE.at(1),
        16..=21 if bracket => STEEL.at(2 + i32::from(height > 18) + (x & 1)),
        17..=20 => RUST.at([1, 2, 4, 3][height as usize - 17]),
        15 | 16 | 25.. => CONCRETE.at(2),
        23 => STEEL.at(3),
        ..15 if seep > 0.5 => RUST.at(2),
        ..5 if seep > 0.3 - height as f32 * -0.02 => LEAF.at(2),
        9 => GOLD.at(if seep > 0.3 { 1 } else { 2 }),
        ..9 => TEAL.at(if seep > 0.36 || x.rem_euclid(32) == 7 { 1 } else { 2 }),
        _ if x.rem_euclid(32) == 7 || seep > 0.4 => CONCRETE.at(2),
        _ => CONCRETE.at(3),
    }
}

/// Beyond the walls: their outer faces, the mains, and black water or bedrock.
fn outside(x: i32, y: i32, dropped: i32, flooded: bool) -> Ink {
    if !flooded {
        let stone = plate(x, y, 15, 53);
        return COAL.at(i32::from(stone.edge > 1.5) + i32::from(stone.upper && stone.edge < 4.0));
    }
    let main = |across: i32, along: i32, ramp: Ramp| {
        let flange = along.rem_euclid(56) < 4;
        let shade = PIPE.get((across - i32::from(!flange)) as usize).or(flange.then_some(&0))?;
        let rusty = rough(x as f32 / 9.0, y as f32 / 7.0, 54) > 0.68;
        let ramp = if rusty { RUST } else { ramp };
        (across < 13)
            .then(|| ramp.at(shade + i32::from(flange && along & 3 == 1) - i32::from(rusty)))
    };
    let (down, across) =
        ((y - 4).rem_euclid(MAINS[1] * CELL), (x + 20).rem_euclid(MAINS[0] * CELL));
    if let Some(pipe) = main(down, x, STEEL).or_else(|| main(across, y, RUST)) {
        return pipe.shifted(-1 - i32::from(dropped < 5));
    }
    if dropped < DROP {
        let pier = (x + 3).rem_euclid(32) < 7;
        return match dropped {
            _ if dropped > DROP - 3 - pick(x / 2, 0, 55, 4) => LEAF.at(1),
            _ if pier => CONCRETE.at(2 + i32::from((x + 3).rem_euclid(32) == 0)),
            ..4 => CONCRETE.at(0),
            _ => CONCRETE.at(1),
        };
    }
    let swell = rough(x as f32 / 70.0, y as f32 / 45.0, 56);
    let shaded = down < 24 || across < 18 || dropped < DROP + 8;
    let ripple = smooth(x as f32 / 13.0, y as f32 / 1.6, 57);
    let level = swell * 1.5 + ripple * 0.7 + bayer(x, y) * 0.15 - if shaded { 0.6 } else { 0.0 };
    WATER.at(i32::from(level > 1.15) + i32::from(level > 1.85))
}
