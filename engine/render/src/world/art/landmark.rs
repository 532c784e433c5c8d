//! The larger things that a place is remembered by.

use super::nature::stone;
use super::{PropState, block, column, outlined, picture, yard};
use crate::canvas::Sprite;
use crate::noise::wave;
use crate::palette::*;

pub(super) const DYES: [Ramp; 4] = [RED, TEAL, GOLD, BLUE];

pub(super) fn wagon(_: PropState) -> Sprite {
    let mut sprite = Sprite::new(42, 33);
    sprite.line(33, 24, 40, 30, WOOD.at(3));
    for hoop in (0..4).rev() {
        sprite.ball(3 + hoop * 7, 1 + i32::from(hoop % 3 != 0), 11, 26, LINEN, 4);
    }
    sprite.shift(3, 14, 34, 3, -1);
    sprite.art(20, 7, "3333 3232 3333", &[CLAY]);
    sprite.rect(0, 24, 34, 4, Ink::CLEAR);
    block(&mut sprite, [3, 17, 32, 4], TEAL, 3);
    block(&mut sprite, [3, 21, 32, 4], TEAL, 2);
    let wheel = "...44433... ..4..2..3.. .4.2.2.2.2. 4...222...2 3222242222 3...222...1 \
                 .3.2.2.2.1. ..2..2..1.. ...22111...";
    sprite.outline();
    for x in [4, 23] {
        sprite.ellipse(x, 23, 11, 10, COAL.at(1));
        sprite.art(x, 23, wheel, &[GOLD]);
    }
    sprite
}

pub(super) fn water_tower(_: PropState) -> Sprite {
    let mut sprite = Sprite::new(30, 60);
    column(&mut sprite, [3, 9, 24, 21], WOOD, 3);
    sprite.paint(3, 9, 24, 21, &|x, y, ink| match y - i32::from((7..23).contains(&x)) {
        14 | 25 => STEEL.at(ink.shade() - 1),
        _ => ink.shifted(-i32::from(x % 4 == 2 || y < 12)),
    });
    sprite.polygon(&[[15, 1], [28, 9], [15, 10]], RUST.at(2));
    sprite.polygon(&[[15, 1], [1, 9], [17, 10]], RUST.at(3));
    sprite.line(14, 1, 6, 9, RUST.at(4));
    block(&mut sprite, [1, 30, 28, 3], WOOD, 3);
    for x in [6, 22] {
        column(&mut sprite, [x, 33, 2, 26], WOOD, 3);
    }
    sprite.outline();
    for y in [34, 46] {
        sprite.line(8, y, 21, y + 11, WOOD.at(1));
        sprite.line(21, y, 8, y + 11, WOOD.at(2));
    }
    sprite
}

/// A lean-to of boards and tin.
pub(super) fn shack(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(36, 44);
    sprite.polygon(&[[3, 24], [17, 15], [32, 24], [32, 42], [3, 42]], WOOD.at(3));
    sprite.paint(0, 0, 36, 44, &|x, y, ink| {
        ink.shifted(if x % 4 == 2 { -1 } else { state.pick(x / 4 + y / 30 * 9, 3) / 2 })
    });
    block(&mut sprite, [7, 26, 11, 17], TEAL, 2);
    sprite.art(15, 34, "4 3", &[GOLD]);
    sprite.art(22, 28, "1111111 1bb1be1 1bb1eb1 1111111 1bc1bc1 5555555", &[WOOD, BLUE]);
    for x in 1..35 {
        let top = 2 + (2 * x - 35i32).abs() * 5 / 17;
        sprite.shift(x, top + 13, 1, 4, -1);
        sprite.paint(x, top, 1, 13, &|_, y, _| match y - top {
            12 => LINEN.at(3),
            along => {
                RUST.at(3 - i32::from(x > 17) - i32::from(along % 3 == 2) + i32::from(x == 17))
            }
        });
    }
    column(&mut sprite, [25, 1, 3, 10], STEEL, 2);
    outlined(sprite)
}

pub(super) fn tent(_: PropState) -> Sprite {
    let mut sprite = Sprite::new(38, 27);
    sprite.polygon(&[[12, 4], [27, 1], [36, 20], [23, 25]], OLIVE.at(3));
    sprite.line(19, 3, 29, 22, OLIVE.at(2));
    sprite.polygon(&[[12, 4], [23, 25], [1, 25]], OLIVE.at(5));
    sprite.polygon(&[[12, 10], [18, 25], [7, 25]], OLIVE.at(4));
    sprite.polygon(&[[12, 11], [15, 25], [10, 25]], COAL.at(1));
    sprite.line(12, 4, 27, 1, OLIVE.at(5));
    sprite.rect(12, 1, 1, 4, WOOD.at(3));
    outlined(sprite)
}

/// Raked salt, with a shovel stuck in it.
pub(super) fn heap(_: PropState) -> Sprite {
    let mut sprite = Sprite::new(30, 24);
    sprite.line(19, 12, 24, 1, WOOD.at(3));
    sprite.paint(1, 4, 28, 19, &|x, y, old| {
        let (u, down) = (x - 14, y - 5);
        match u * 10 / (down + 2).max(1) + crate::noise::pick(x, y / 2, 107, 3) {
            _ if u.abs() * 9 > down * 8 + 12 || down > 17 - u * u / 50 => old,
            ..0 => SALT.at(5),
            0..3 => SALT.at(4),
            3..6 => SALT.at(2),
            _ => SALT.at(1),
        }
    });
    outlined(sprite)
}

/// A gateway over a road that runs north and south, with a steer's skull on the beam.
pub(super) fn arch(_: PropState) -> Sprite {
    let mut sprite = Sprite::new(58, 52);
    for x in [6, 48] {
        column(&mut sprite, [x, 3, 4, 48], WOOD, 3);
    }
    block(&mut sprite, [1, 6, 56, 5], WOOD, 3);
    for (post, beam) in [(10, 18), (47, 39)] {
        sprite.line(post, 19, beam, 11, WOOD.at(3));
    }
    sprite.outline();
    sprite.stamp(&picture(super::flat::SKULL, &[LINEN, CLAY]), 23, 3);
    sprite
}

/// How far a line `span` long has sagged at `x`.
fn sag(x: i32, span: i32, depth: i32) -> i32 {
    4 * depth * x * (span - x) / (span * span)
}

pub(super) fn washing(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(50, 26);
    for (i, cloth) in (0..).zip([LINEN, BLUE, RED, LINEN]) {
        let (x, long) = (6 + i * 10, 8 + state.pick(i, 5));
        for y in 0..long {
            let blown = (wave((state.phase + i) as f32 / 4.0) * y as f32 / 6.0) as i32 + y / 5;
            sprite.art(
                x + blown,
                4 + sag(x + 3, 48, 3) + y,
                if y == 0 { "3333333" } else { "4454432" },
                &[cloth],
            );
        }
    }
    for x in [1, 47] {
        column(&mut sprite, [x, 1, 2, 25], WOOD, 2);
    }
    for x in 2..48 {
        sprite.set(x, 3 + sag(x, 48, 3), WOOD.at(1));
    }
    sprite
}

/// Flags and lanterns, strung across a street between two poles.
pub(super) fn bunting(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(68, 42);
    for x in [0, 66] {
        column(&mut sprite, [x, 0, 2, 42], WOOD, 2);
    }
    for x in 1..67 {
        sprite.set(x, 1 + sag(x, 67, 7), WOOD.at(1));
    }
    for i in 0..9 {
        let (x, dye) = (4 + i * 7, DYES[((i / 2 + state.variant) % 4) as usize]);
        let (rows, ramp) = match i % 2 {
            0 => ("44443 43332 .332. .32.. ..2..", dye),
            _ => ("..a.. .454. .454. .343.", if state.phase == 1 { FIRE } else { LINEN }),
        };
        sprite.art(x, 2 + sag(x + 2, 67, 7), rows, &[ramp, WOOD]);
    }
    sprite
}

pub(crate) fn pole(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(18, 42);
    let tilt = state.pick(0, 5) - 2;
    for (x, shade) in [(8, 3), (9, 1)] {
        sprite.line(x, 41, x + tilt, 0, WOOD.at(shade));
    }
    sprite.art(
        2 + tilt,
        3,
        "e..e......e..e 33333333333333 11111111111111 ....1....1.... .....1..1.....",
        &[WOOD, TEAL],
    );
    sprite
}

pub(super) fn grave(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(13, 19);
    let cross = "....41.... ....41.... ....41.... 4444444431 1111411111 ....41.... ....41.... \
                 ....41.... ....31.... ....31.... ....31....";
    sprite.stamp(&picture("..ed.ed.. eddcedced dcbdcbdcb", &[WOOD, STONE]), 1, 14);
    sprite.art(2, 3 + state.pick(0, 3), cross, &[WOOD]);
    sprite
}

/// A whole town, as seen from the desert. Variant 0 is of timber and tin, and 1 of adobe.
pub(super) fn town(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(66, 56);
    let glass = if state.phase == 1 { FIRE.at(4) } else { COAL.at(1) };
    let timber = state.variant == 0;
    if timber {
        yard::lattice(&mut sprite, 44, 38, 29, [WOOD.at(3), WOOD.at(1)]);
        yard::wheel(&mut sprite, [44, 8], 7, 0.0, [STEEL.at(4), STEEL.at(2)]);
    }
    let tower = [36, 40, 14, 30];
    let huts = [tower, [15, 38, 22, 12], [1, 52, 22, 12], [43, 53, 21, 13]];
    for (i, [x, foot, w, h]) in (0..).zip(huts).skip(usize::from(timber)) {
        let mut hut = Sprite::new(w + 2, h + 12);
        if timber {
            block(&mut hut, [2, 10, w - 2, h + 1], if i == 2 { LINEN } else { WOOD }, 3);
            hut.paint(2, 11, w, h, &|_, y, ink| ink.shifted(-i32::from(y % 3 == 0 || y == 11)));
            block(&mut hut, [1, 1, w, 10], if i == 2 { TEAL } else { RUST }, 3);
            hut.paint(1, 2, w, 9, &|x, _, ink| ink.shifted(-i32::from(x % 3 == 0)));
        } else {
            block(&mut hut, [1, 9, w, h + 2], ADOBE, 3);
            block(&mut hut, [1, 2, w, 8], ADOBE, 5);
            hut.rect(3, 4, w - 4, 4, ADOBE.at(4));
            hut.rect(3, 4, w - 4, 1, ADOBE.at(2));
            for x in (3..w).step_by(4) {
                hut.art(x, 11, "1 c", &[WOOD, ADOBE]);
            }
        }
        hut.rect(w / 2 + 2, h + 4, 4, 7, glass);
        hut.rect(5, 15, 3, 3, glass);
        sprite.stamp(&outlined(hut), x, foot - h - 11);
    }
    sprite
}

/// A concrete portal in a hump of rock.
pub(super) fn cave(_: PropState) -> Sprite {
    let mut sprite = Sprite::new(58, 46);
    for (i, [x, y, w, h]) in (0..).zip([[11, 0, 36, 36], [0, 18, 22, 25], [37, 20, 21, 24]]) {
        let mut lump = Sprite::new(w, h);
        stone(&mut lump, [1, 1, w - 2, h - 2], ADOBE, i);
        sprite.stamp(&outlined(lump), x, y);
    }
    let mut portal = Sprite::new(28, 30);
    block(&mut portal, [2, 6, 24, 24], CONCRETE, 4);
    block(&mut portal, [1, 1, 26, 6], CONCRETE, 4);
    portal.paint(3, 7, 22, 3, &|x, y, _| if (x + y) % 6 < 3 { GOLD.at(3) } else { COAL.at(1) });
    portal.rect(7, 11, 14, 19, COAL.at(0));
    for step in 0..3 {
        portal.rect(7, 28 - step * 3, 14, 2, CONCRETE.at(3 - step));
    }
    portal.art(12, 3, "3443 2332", &[GLOW]);
    sprite.stamp(&outlined(portal), 15, 16);
    sprite
}
