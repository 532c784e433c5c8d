//! Concrete wall under the open sky, as the face of a dam: a coping, buttresses, stains and leaks.

use super::CHUNK;
use crate::canvas::Sprite;
use crate::noise::{pick, smooth};
use crate::palette::{CONCRETE, Ink, RUST, WATER};
use crate::world::camera::{CELL, cell_of};
use crate::world::plan::Plan;
use crate::world::tile::Tile;

/// Pixels from one buttress to the next.
const BAY: i32 = 48;

/// The most cells that a face is looked up for its top.
const TALLEST: i32 = 12;

pub(super) fn paint(chunk: &mut Sprite, plan: &Plan, [left, top]: [i32; 2]) {
    let is_wall = |x, y| matches!(plan.tile(x, y), Tile::Bulkhead | Tile::Gate | Tile::Doorway);
    chunk.paint(0, 0, CHUNK, CHUNK, &|x, y, old| {
        let (x, y) = (left + x, top + y);
        let (column, row) = (cell_of(x), cell_of(y));
        // Cliffs are ragged, so the wall runs on behind them.
        let Some(column) = [column, column - 1, column + 1].into_iter().find(|&near| {
            is_wall(near, row) && (near == column || plan.tile(column, row) == Tile::Mesa)
        }) else {
            return old;
        };
        let above = (1..TALLEST).take_while(|up| is_wall(column, row - up)).count() as i32;
        let is_foot = !is_wall(column, row + 1) && y.rem_euclid(CELL) > 12;
        face(x, y, above * CELL + y.rem_euclid(CELL)).shifted(-i32::from(is_foot))
    });
}

fn face(x: i32, y: i32, down: i32) -> Ink {
    let (bay, across) = (x.div_euclid(BAY), x.rem_euclid(BAY));
    let (off_middle, buttress) = (across - BAY / 2, 3 + down / 22);
    let stain = smooth(x as f32 / 3.0, y as f32 / 60.0, 150) + down as f32 / 900.0;
    let below_leak = down - 24 - pick(bay, 0, 151, 50);
    let is_leak = below_leak > 0 && (across - 4 - pick(bay, 1, 151, 5)).abs() <= below_leak / 30;
    CONCRETE.at(match down {
        0 => 3,
        1..6 => 5,
        6..11 => 4 - i32::from(x.rem_euclid(12) == 0),
        11..14 => 2,
        _ if is_leak => return WATER.at(4 + pick(x, y / 4, 152, 2)),
        _ if off_middle == -buttress => 5,
        _ if off_middle.abs() < buttress => 4 + i32::from(off_middle < 0 && (x + y) & 1 == 0),
        _ if (buttress..buttress + 4).contains(&off_middle) => 2,
        _ if down % 19 == 0 || stain > 0.72 => 3,
        _ if stain < 0.13 && down < 44 => return RUST.at(2),
        _ => 4,
    })
}
