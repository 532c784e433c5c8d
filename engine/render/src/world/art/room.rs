//! A house with its roof off. Furniture keeps to the cells of the walls, so the floor stays open.

use super::house::{Design, Trade, plaster, window};
use super::{PropState, block, flat, outlined, yard};
use crate::canvas::Sprite;
use crate::palette::*;
use crate::world::camera::CELL;

/// How far the back wall rises above its cells, and how thick the walls are.
const RISE: i32 = 18;
const THICK: i32 = 6;

/// The back wall and the two side walls, with all that stands against them.
pub(in crate::world) fn back(design: &Design) -> Sprite {
    let (w, h, floor) = (design.house.w * CELL, design.house.h * CELL + RISE, RISE + CELL - 3);
    let mut sprite = Sprite::new(w, h);
    sprite.paint(0, THICK, w, floor - THICK, &|x, y, _| {
        let ink = match floor - y {
            1 => WOOD.at(0),
            9 => design.paint.at(3),
            ..9 => design.paint.at(1 + i32::from(x % 4 > 0)),
            _ => plaster(LINEN, x, y, 99),
        };
        ink.shifted(-i32::from(y < THICK + 3))
    });
    for (bay, x) in (0..).zip(((w % 26 + 4) / 2 + 13..w - THICK - 24).step_by(26)) {
        match (bay + design.state.variant) % 4 {
            1 => window(&mut sprite, x + 12, THICK + 3, design.paint, false),
            2 if design.house.w > 9 => yard::lantern(&mut sprite, x + 10, THICK + 5, true),
            3 if design.trade == Trade::Home => {
                sprite.art(x + 8, THICK + 5, flat::SKULL, &[LINEN, WOOD])
            }
            _ => shelves(&mut sprite, design, x, floor + 3, bay),
        }
    }
    let stores: [fn(PropState) -> Sprite; 4] =
        [yard::barrel, yard::sacks, yard::packing_case, yard::pots];
    for (i, foot) in (0..).zip((floor + 13..h - CELL + 4).step_by(14)) {
        for side in 0..2 {
            let state = PropState { variant: design.state.pick(i * 2 + side, 16), phase: 0 };
            let thing = stores[state.variant as usize / 4](state);
            let x = if side == 0 { THICK - 1 } else { w - THICK + 1 - thing.width() };
            sprite.stamp(&thing, x, foot - thing.height());
        }
    }
    sprite.rect(0, 0, w, THICK, design.walls.at(0));
    for x in [0, w - THICK] {
        sprite.rect(x, 0, THICK, h - 8, design.walls.at(0));
        block(&mut sprite, [x + 1, 1, THICK - 2, h - 8], design.walls, 4);
    }
    block(&mut sprite, [1, 1, w - 2, THICK - 2], design.walls, 4);
    sprite
}

/// The front wall, cut down to show what is behind it.
pub(in crate::world) fn front(design: &Design) -> Sprite {
    let w = design.house.w * CELL;
    let mut sprite = Sprite::new(w, CELL + 1);
    sprite.paint(1, THICK, w - 2, CELL + 1 - THICK, &|x, y, _| design.wall(x, y + 3, CELL + 4));
    block(&mut sprite, [1, 1, w - 2, THICK - 1], design.walls, 4);
    for &(x, open) in &design.doors {
        sprite.rect(x - 8, 0, 16, CELL + 1, if open { Ink::CLEAR } else { WOOD.at(2) });
    }
    outlined(sprite)
}

fn shelves(sprite: &mut Sprite, design: &Design, x: i32, foot: i32, bay: i32) {
    const JAR: &str = ".e. 343 343 232";
    const BOTTLE: &str = ".e. .3. .4. 343 232";
    const BOLT: &str = "443 332 eed 332";
    block(sprite, [x, foot - 24, 22, 24], WOOD, 3);
    if design.trade == Trade::Guns {
        sprite.rect(x + 2, foot - 22, 18, 19, RED.at(1));
        let rifle = "4. 4. 4. 4. 43 4d 4d 4d 3d 33 dd dc dc dc ddc ddc";
        for i in 0..4 {
            sprite.art(x + 3 + i * 4, foot - 20, rifle, &[STEEL, WOOD]);
        }
        return;
    }
    for shelf in 0..3 {
        let y = foot - 22 + shelf * 7;
        sprite.rect(x + 2, y, 18, 6, WOOD.at(0));
        for i in 0..4 {
            let choice = design.state.pick(bay * 16 + shelf * 4 + i, 24) as usize;
            let (ware, top) = match design.trade {
                Trade::Healing => (BOTTLE, 1),
                Trade::Clothes => (BOLT, 2),
                _ => [(JAR, 2), (BOTTLE, 1), (BOLT, 2)][choice % 3],
            };
            sprite.art(
                x + 3 + i * 4,
                y + top,
                ware,
                &[[RED, TEAL, GOLD, LINEN, BLUE][choice % 5], LINEN],
            );
        }
    }
}
