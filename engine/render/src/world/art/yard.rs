//! The small furniture of a street or a yard.

use super::{PropState, block, column, outlined, picture};
use crate::canvas::Sprite;
use crate::noise::wave;
use crate::palette::*;

/// A lantern, in iron and then glass or flame.
pub(super) fn lantern(sprite: &mut Sprite, x: i32, y: i32, lit: bool) {
    let rows = "..1.. .121. 11111 1efe1 1efe1 1ded1 .111.";
    sprite.art(x, y, rows, &[COAL, if lit { FIRE } else { LINEN }]);
}

pub(crate) fn signpost(_: PropState) -> Sprite {
    let rows = "........43........ ........32........ .5555555555555554. .41141411414114444 \
                .3333333333333333. ........11........ ........32........ ..555555555555.... \
                .4441141141144.... ..333333333333.... ........11........ ........32........ \
                ........32........ ........32........ ........32........ ........32........ \
                ........32........ ......de32d....... .....dccdccb......";
    picture(rows, &[WOOD, STONE])
}

/// Variant 1 is full of water.
pub(super) fn trough(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(22, 13);
    block(&mut sprite, [1, 1, 20, 6], WOOD, 4);
    sprite.rect(3, 2, 16, 4, WOOD.at(1));
    sprite.rect(3, 4, 16, 2, SAGE.at(2));
    sprite.rect(7, 5, 8, 1, WATER.at(3));
    if state.variant == 1 {
        sprite.art(
            3,
            2,
            "2222222222222222 3345533333443333 3333334433333553 4333333333333334",
            &[WATER],
        );
    }
    sprite.art(1, 7, "333c333333333333c332 222b222222222222b221 333c333333333333c332 .22b222222222222b21. ..11............11..", &[WOOD, STEEL]);
    outlined(sprite)
}

pub(super) fn packing_case(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(15, 24);
    for level in 0..=state.variant % 2 {
        let (x, y, w) = (1 + level * 2, 10 - level * 8, 13 - level * 3);
        block(&mut sprite, [x, y, w, 4], WOOD, 4);
        block(&mut sprite, [x, y + 4, w, 9 - level * 2], WOOD, 3);
        sprite.rect(x + 2, y + 6, w - 4, 5 - level * 2, WOOD.at(2));
        sprite.line(x + 2, y + 10 - level * 2, x + w - 3, y + 6, WOOD.at(4));
    }
    outlined(sprite)
}

pub(super) fn barrel(state: PropState) -> Sprite {
    let rows = "..44444.. .4222224. .4233324. .3444432. dedddccbb 343433221 343433221 \
                343433221 343433221 dedddccbb .3433221. ..32221..";
    picture(rows, &[[WOOD, WOOD, RUST, BLUE][state.variant as usize % 4], STEEL])
}

pub(super) fn pots(state: PropState) -> Sprite {
    let rows = "..4443....... ..3112....... ...32........ .344332...... 34543322..... \
                3e4e3d2d.DEDC 3d4d3d21..DC. 33333221.DEDC .333221.DEEDC ..2221...CCB.";
    let pots = picture(rows, &[ADOBE, LINEN, if state.variant % 2 == 0 { TEAL } else { RUST }]);
    if state.variant % 4 < 2 { pots } else { pots.flipped() }
}

pub(super) fn sacks(_: PropState) -> Sprite {
    let rows = ".....4.3...... ......2....... ....45443..... ...4544332.... ...44cc332.... \
                .4.3433221.4.. ..2.22211.2... .45443.145443. 4544332454cc32 44433224443322 .33221..33221.";
    picture(rows, &[LINEN, BLUE])
}

pub(super) fn lamp(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(18, 34);
    column(&mut sprite, [8, 1, 2, 32], WOOD, 3);
    sprite.art(7, 3, "444444443 ...2...1. ....2..1.", &[WOOD]);
    sprite.art(6, 30, ".4433. 433322 332221", &[STONE]);
    sprite.outline();
    lantern(&mut sprite, 12, 6, state.phase == 1);
    sprite
}

pub(super) fn campfire(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(16, 16);
    sprite.art(
        1,
        10,
        "..43.43.43.... 43bbbbbbbb43.. 32bcbbbcbb3243 .43bccccb43.21 .2143.43.21... ...21.21......",
        &[STONE, WOOD],
    );
    for x in 0..7 {
        let tall = 9 - (x - 3i32).abs() * 2 + crate::noise::pick(x, state.phase, 91, 4) - 1;
        for y in 0..tall {
            sprite.set(4 + x, 12 - y, FIRE.at(1 + (tall - y) / 2));
        }
    }
    sprite
}

pub(super) fn well(_: PropState) -> Sprite {
    let mut sprite = Sprite::new(26, 32);
    sprite.ellipse(3, 22, 20, 9, STONE.at(2));
    column(&mut sprite, [3, 19, 20, 8], STONE, 3);
    sprite.paint(3, 22, 20, 9, &|x, y, ink| {
        ink.shifted(-i32::from(y % 3 == 0 || (x + y / 3 * 2) % 5 == 0))
    });
    sprite.ellipse(3, 13, 20, 11, STONE.at(4));
    sprite.ellipse(6, 15, 14, 6, STONE.at(1));
    sprite.ellipse(7, 17, 12, 4, COAL.at(0));
    column(&mut sprite, [21, 1, 2, 19], WOOD, 3);
    sprite.rect(10, 2, 14, 2, WOOD.at(4));
    sprite.outline();
    sprite.line(16, 5, 20, 9, WOOD.at(1));
    sprite.art(10, 5, "..c.. ..c.. ..c.. .c.c. 04430 03320 .110.", &[WOOD, LINEN]);
    sprite
}

/// Variant 1 is running.
pub(crate) fn pump(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(28, 32);
    let running = state.variant == 1;
    block(&mut sprite, [3, 19, 22, 7], STONE, 4);
    block(&mut sprite, [3, 26, 22, 5], STONE, 3);
    sprite.paint(3, 27, 22, 4, &|x, _, ink| ink.shifted(-i32::from(x % 6 == 2)));
    sprite.rect(5, 21, 18, 4, if running { WATER.at(3) } else { CLAY.at(2) });
    sprite.rect(5, 21, 18, 1, if running { WATER.at(2) } else { STONE.at(1) });
    column(&mut sprite, [14, 6, 5, 16], RED, 3);
    sprite.art(
        7,
        3,
        "........de... .......34432. ......3444321 ............. ............. ............. \
                      .3444443..... 3422222...... 32........... dc.....deddc.",
        &[RED, GOLD],
    );
    let lift = if running { [0, 3, 6, 3][state.phase as usize] } else { 6 };
    sprite.line(17, 3, 22, 3 + lift / 2, STEEL.at(3));
    sprite.line(22, 3 + lift / 2, 25, 7 + lift, STEEL.at(2));
    sprite.outline();
    if running {
        let fall = |x: i32, y: i32, _| WATER.at(4 + i32::from((y - state.phase + x * 2) & 3 == 0));
        sprite.paint(6, 13, 3, 10, &fall);
        sprite.paint(10, 25, 6, 7, &fall);
        for drop in 0..9 {
            let [x, y] = [0, 1].map(|salt| crate::noise::pick(drop, state.phase, salt, 9));
            sprite.set(3 + x, 15 + y, WATER.at(5));
        }
    }
    sprite
}

/// A lattice tower that stands on `x`, `foot`.
pub(crate) fn lattice(sprite: &mut Sprite, x: i32, foot: i32, height: i32, inks: [Ink; 2]) {
    const BAYS: i32 = 5;
    let level = |bay: i32| (foot - height * bay / BAYS, 1 + height * (BAYS - bay) / (BAYS * 6));
    for bay in 0..BAYS {
        let ((low, wide), (high, narrow)) = (level(bay), level(bay + 1));
        for (side, ink) in [(1, inks[1]), (-1, inks[0])] {
            if bay > 0 {
                sprite.line(x + side * wide, low, x - side * narrow, high, inks[1]);
            }
            sprite.line(x + side * wide + 1, low, x + side * narrow + 1, high, inks[1]);
            sprite.line(x + side * wide, low, x + side * narrow, high, ink);
        }
        sprite.line(x - narrow, high, x + narrow, high, inks[0]);
    }
}

/// The wheel of a windmill, `turned` so many blades round.
pub(crate) fn wheel(
    sprite: &mut Sprite,
    [x, y]: [i32; 2],
    radius: i32,
    turned: f32,
    inks: [Ink; 2],
) {
    const BLADES: i32 = 12;
    let point = |blade: f32, out: f32| {
        let (turn, out) = ((blade + turned) / BLADES as f32, out * radius as f32);
        [x + (wave(turn) * out * 0.85).round() as i32, y - (wave(turn + 0.25) * out).round() as i32]
    };
    for blade in (0..BLADES).map(|blade| blade as f32) {
        let [root, tip, edge] = [point(blade, 0.4), point(blade, 1.0), point(blade + 0.5, 1.0)];
        sprite.line(x, y, root[0], root[1], inks[1]);
        sprite.polygon(&[root, tip, edge], inks[0]);
        sprite.line(root[0], root[1], edge[0], edge[1], inks[1]);
    }
    sprite.ellipse(x - 2, y - 2, 5, 5, inks[1]);
}

pub(super) fn windmill(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(58, 84);
    lattice(&mut sprite, 29, 83, 64, [WOOD.at(3), WOOD.at(1)]);
    block(&mut sprite, [22, 32, 16, 3], WOOD, 3);
    sprite.line(29, 16, 46, 15, STEEL.at(1));
    sprite.polygon(&[[44, 14], [54, 11], [52, 15], [54, 20], [44, 16]], RED.at(3));
    sprite.polygon(&[[44, 16], [52, 16], [54, 20]], RED.at(2));
    wheel(&mut sprite, [28, 16], 15, state.phase as f32 / 4.0, [LINEN.at(5), WOOD.at(1)]);
    sprite
}
