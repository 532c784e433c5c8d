//! Fences, free-standing walls and the ways through them, a cell at a time.
//!
//! The low four bits of a variant say which neighbours it joins: north, east, south and west.

use super::{PropState, block, column, house, outlined};
use crate::canvas::Sprite;
use crate::noise::pick;
use crate::palette::*;

fn joins(state: PropState) -> [bool; 4] {
    [0, 1, 2, 3].map(|bit| state.variant >> bit & 1 == 1)
}

/// Where it runs north and south it zigzags, by the fifth bit, so that both of its rails show.
pub(super) fn fence(state: PropState) -> Sprite {
    let [north, east, south, west] = joins(state);
    let mut sprite = Sprite::new(36, 32);
    for (rail, y) in [(1, 25), (0, 19)] {
        let (near, far) = (y + state.pick(rail, 2), y + state.pick(rail + 2, 3) - 1);
        for (step, shade) in [(0, 4), (1, 3), (2, 1)].into_iter().filter(|_| east) {
            sprite.line(18, near + step, 34, far + step, WOOD.at(shade));
        }
    }
    let swing = if state.variant >> 4 & 1 == 0 { 5 } else { -5 };
    let x = 17 + if east || west || !(north && south) { 0 } else { swing };
    for (y, step) in (0..6).map(|i| (26 - i / 3 * 8, i % 3)).filter(|_| north) {
        let shade = [4, 3, 1][step as usize] + i32::from(y < 20);
        sprite.line(17 - swing, y - 16 + step, x, y + step, WOOD.at(shade));
    }
    let top = 15 + state.pick(5, 3);
    let mut post = Sprite::new(6, 32);
    column(&mut post, [1, top, 4, 31 - top], WOOD, 3);
    post.rect(1, top, 4, 2, WOOD.at(5));
    sprite.stamp(&outlined(post), x - 2, 0);
    sprite
}

/// The bits above the joins give the cell's place along the wall, so the plaster runs on.
pub(super) fn adobe(state: PropState) -> Sprite {
    const TOP: i32 = 8;
    const FACE: i32 = 19;
    let [north, east, south, west] = joins(state);
    let along = (state.variant >> 4) * 16;
    let mut sprite = Sprite::new(16, 16 + FACE);
    let (left, right) = (if west { 0 } else { 2 }, if east { 16 } else { 14 });
    sprite.paint(left, 16, right - left, FACE, &|x, y, _| {
        house::plaster(CLAY, along + x, y - 16, FACE).shifted(-1 - i32::from(y == 16))
    });
    let on_top = |x: i32, y: i32| {
        let (across, down) = ((2..14).contains(&x), (16 - TOP..16).contains(&y));
        (across && (down || if y < TOP { north } else { south }))
            || (down && if x < 8 { west } else { east })
    };
    sprite.paint(0, 0, 16, 16, &|x, y, _| {
        if !on_top(x, y) {
            Ink::CLEAR
        } else if !on_top(x - 1, y) || !on_top(x + 1, y) || !on_top(x, y - 1) {
            CLAY.at(0)
        } else if north && south && x > 8 {
            // Seen end on, it is a course of bricks beside its own shaded flank.
            house::plaster(CLAY, along + y, (x - 9) * 4, FACE).shifted(-2 + i32::from(x == 9))
        } else if north && south && (y + along) % 5 == 0 {
            CLAY.at(2)
        } else if north && south {
            [CLAY, ADOBE][usize::from(pick((y + along) / 5, 0, 93, 3) == 0)]
                .at(4 + i32::from((y + along) % 5 == 1))
        } else if !on_top(x + 3, y) {
            CLAY.at(2 + i32::from(on_top(x + 2, y)))
        } else if (x + along) % 11 == 0 {
            CLAY.at(3)
        } else if !on_top(x, y + 1) || !on_top(x - 2, y) || !on_top(x, y - 2) {
            CLAY.at(5)
        } else {
            CLAY.at(4 - i32::from(pick((along + x) / 2, y, 92, 13) == 0))
        }
    });
    let pier = (state.variant >> 4) % 4 == 1;
    if !(east || west) && (pier || north != south) {
        block(&mut sprite, [0, 8, 16, if south { 12 } else { FACE + 8 }], CLAY, 2);
        sprite.rect(0, 0, 16, 10, CLAY.at(0));
        block(&mut sprite, [1, 1, 14, 9], CLAY, 5);
    }
    if east && west && pier {
        block(&mut sprite, [4, 15, 8, FACE + 1], CLAY, 2);
        block(&mut sprite, [4, 5, 8, 11], CLAY, 5);
        sprite.shift(12, 16, 2, FACE, -1);
        sprite.rect(4, 4, 8, 1, CLAY.at(0));
    }
    sprite
}

/// Variant 1 is shut.
pub(super) fn door(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(20, 29);
    house::doorway(&mut sprite, 10, 29, WOOD, (state.variant == 0).then_some(Ink::CLEAR));
    sprite
}

pub(super) fn gate(_: PropState) -> Sprite {
    let mut sprite = Sprite::new(20, 30);
    for bar in 0..5 {
        sprite.rect(3 + bar * 3, 4, 1, 26, STEEL.at(4));
        sprite.rect(4 + bar * 3, 4, 1, 26, STEEL.at(1));
    }
    for part in [[0, 0, 3, 30], [17, 0, 3, 30], [0, 26, 20, 3], [6, 12, 8, 8]] {
        block(&mut sprite, part, STEEL, 2);
    }
    sprite.paint(0, 0, 20, 4, &|x, y, _| if (x + y) % 6 < 3 { GOLD.at(4) } else { COAL.at(1) });
    sprite.art(8, 14, ".11. 1221 .11.", &[FIRE]);
    sprite
}

pub(super) fn stairs(_: PropState) -> Sprite {
    let mut sprite = Sprite::new(16, 40);
    for step in 0..8 {
        let ramp = if step < 3 { SALT } else { CONCRETE };
        sprite.rect(0, step * 5, 16, 5, ramp.at(2));
        sprite.rect(1, step * 5, 14, 3, ramp.at(4));
        sprite.rect(1, step * 5 + 2, 14, 1, ramp.at(5));
    }
    for x in [0, 15] {
        sprite.rect(x, 0, 1, 40, RUST.at(3));
    }
    sprite
}
