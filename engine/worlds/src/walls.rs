//! Walls, each in the sixteen ways that it can join its neighbours.

use crate::grounds;
use crate::tiling::{painted, slab};
use dryfork_render::canvas::Sprite;
use dryfork_render::noise::pick;
use dryfork_render::palette::*;
use dryfork_render::world::block;

/// North, east, south and west.
fn joins(row: i32) -> [bool; 4] {
    [0, 1, 2, 3].map(|bit| row >> bit & 1 == 1)
}

/// A wall that stands free, eight pixels thick. `face` is given the pixels down from its top.
fn free(height: i32, top: &dyn Fn(i32, i32) -> Ink, face: &dyn Fn(i32, i32) -> Ink) -> Vec<Sprite> {
    let piece = |row| {
        let [north, east, south, west] = joins(row);
        let is_top = |x: i32, y: i32| {
            let (across, down) = ((3..13).contains(&x), (8..16).contains(&y));
            across && (down || if y < 8 { north } else { south })
                || down && if x < 8 { west } else { east }
        };
        painted(16, 16 + height, &|x, y| match y {
            ..16 if !is_top(x, y) => Ink::CLEAR,
            ..16 if !is_top(x - 1, y) || !is_top(x + 1, y) || !is_top(x, y - 1) => {
                top(x, y).shifted(-3)
            }
            ..16 => top(x, y),
            _ if !is_top(x, 15) => Ink::CLEAR,
            _ if !is_top(x - 1, 15) || !is_top(x + 1, 15) || y == 15 + height => {
                face(x, y - 16).shifted(-2)
            }
            _ => face(x + row * 16, y - 16).shifted(-i32::from(y == 16)),
        })
    };
    (0..16).map(piece).collect()
}

/// Dry stones, under snow or moss.
pub(crate) fn stones(crust: Ramp) -> Vec<Sprite> {
    let stone = |x, y| {
        let stone = slab(x % 16, y, [8, 4], 50);
        STONE.at(if stone.edge < 1.4 {
            1
        } else {
            2 + i32::from(stone.is_upper) + (stone.id % 3 / 2) as i32
        })
    };
    free(14, &|x, y| crust.at(4 - i32::from(pick(x / 2, y, 51, 5) == 0)), &|x, y| {
        if y < pick(x / 2, 0, 52, 4) { crust.at(3) } else { stone(x, y) }
    })
}

pub(crate) fn bricks() -> Vec<Sprite> {
    free(
        18,
        &|x, y| STONE.at(4 - i32::from(x % 8 == 0 || pick(x / 2, y / 2, 53, 6) == 0)),
        &|x, y| grounds::brick(x % 16, y),
    )
}

/// A papered wall, from its cornice down to its skirting.
pub(crate) fn wallpaper(x: i32, y: i32, height: i32) -> Ink {
    let (panelling, up) = (height * 2 / 5, height - 1 - y);
    match up {
        0 => WOOD.at(0),
        1..3 => WOOD.at(2),
        _ if up == panelling => WOOD.at(4),
        _ if up < panelling && (x % 16 == 2 || up == panelling - 2) && x % 16 > 1 => WOOD.at(1),
        _ if up < panelling => WOOD.at(2 + i32::from(x % 16 < 2 || up == 3 || up == panelling - 1)),
        _ if (x % 8 - 4).abs() + ((y + x / 8 * 4) % 8 - 4).abs() == 1 => TEAL.at(4),
        _ => TEAL.at(2 + i32::from(x % 8 != 0 && up != panelling + 1)),
    }
}

/// The wall of a room: dark on top, and papered where it faces the floor.
pub(crate) fn papered() -> Vec<Sprite> {
    const FACE: i32 = 26;
    const RIM: i32 = 4;
    let piece = |row| {
        let [north, east, south, west] = joins(row);
        painted(16, FACE + RIM, &|x, y| {
            let (top, foot) = if south { (FACE + RIM - 16, FACE + RIM) } else { (0, RIM) };
            let sides = [(north, y - top), (east, 15 - x), (south, foot - 1 - y), (west, x)];
            let from_edge = sides.iter().filter(|side| !side.0).map(|side| side.1).min();
            match from_edge {
                _ if y < top => Ink::CLEAR,
                _ if y >= foot => wallpaper(x, y - RIM, FACE).shifted(-i32::from(y < RIM + 2)),
                Some(depth @ ..RIM) => WOOD.at([1, 4, 3, 0][depth as usize]),
                Some(RIM..7) => STONE.at(2),
                _ if south => Ink::CLEAR,
                _ => STONE.at(2),
            }
        })
    };
    (0..16).map(piece).collect()
}

/// The edge of a heap of fallen concrete, whose top is its ground.
pub(crate) fn slabs() -> Vec<Sprite> {
    const HEIGHT: i32 = 22;
    let piece = |row| {
        let [north, east, south, west] = joins(row);
        let mut sprite = Sprite::new(16, HEIGHT);
        let places = [
            (north, [0, 5, 16, 6]),
            (west, [0, 5, 6, 17]),
            (east, [10, 5, 6, 17]),
            (south, [0, 4, 16, 18]),
        ];
        for (_, [x, y, wide, high]) in places.into_iter().filter(|place| !place.0) {
            block(&mut sprite, [x, y, wide, high], CONCRETE, 3);
        }
        if !south {
            sprite.rect(0, 4, 16, 4, CONCRETE.at(5));
            sprite.shift(0, 18, 16, 4, -1);
            sprite.art(
                3,
                0,
                ".3.....2 .2....2. .2....2. .2....2. .2....2. . . . ....b ...b. ...bb .....b",
                &[RUST, CONCRETE],
            );
        }
        sprite
    };
    (0..16).map(piece).collect()
}
