//! What a company left behind: its railway, its oil field, its radio and its dam.

use super::{PropState, block, column, outlined};
use crate::brush::Brush;
use crate::canvas::Sprite;
use crate::monsters::{Breed, fighter};
use crate::noise::{pick, wave};
use crate::palette::*;
use crate::people::Pose;

/// A rim `side` pixels across, with spokes.
fn spoked(sprite: &mut Sprite, [x, y, side]: [i32; 3], ramp: Ramp, behind: Ink) {
    sprite.ball(x, y, side, side, ramp, 3);
    sprite.ellipse(x + 2, y + 2, side - 4, side - 4, behind);
    let (hub, reach) = ([x + side / 2, y + side / 2], (side / 2 - 1) as f32);
    for spoke in 0..8 {
        let [east, south] =
            [0.0, 0.25].map(|turn| (wave(spoke as f32 / 8.0 + turn) * reach) as i32);
        sprite.line(hub[0], hub[1], hub[0] + east, hub[1] + south, ramp.at(3));
    }
    sprite.ball(hub[0] - 1, hub[1] - 1, 3, 3, GOLD, 4);
}

/// Facing east.
pub(super) fn locomotive(_: PropState) -> Sprite {
    let mut sprite = Sprite::new(82, 54);
    column(&mut sprite, [59, 8, 6, 14], COAL, 3);
    sprite.polygon(&[[55, 2], [68, 2], [64, 11], [59, 11]], COAL.at(3));
    sprite.rect(55, 2, 14, 2, GOLD.at(4));
    for x in [32, 44] {
        sprite.ball(x, 13, 8, 12, GOLD, 4);
    }
    sprite.limb([26, 28], [62, 28], [17, 17], TEAL.at(2));
    for band in 0..3 {
        column(&mut sprite, [30 + band * 12, 20, 2, 17], GOLD, 4);
    }
    block(&mut sprite, [66, 14, 7, 7], GOLD, 4);
    block(&mut sprite, [4, 11, 21, 27], RED, 2);
    block(&mut sprite, [2, 8, 26, 4], COAL, 3);
    for x in [7, 16] {
        block(&mut sprite, [x, 15, 6, 9], BLUE, 2);
    }
    block(&mut sprite, [2, 36, 70, 4], COAL, 3);
    sprite.polygon(&[[69, 39], [72, 39], [80, 52], [69, 52]], RED.at(3));
    sprite.paint(69, 40, 12, 12, &|x, y, ink| ink.shifted(-2 * i32::from((x - y / 3) % 3 == 0)));
    block(&mut sprite, [54, 38, 12, 7], STEEL, 3);
    for wheel in [[7, 34, 19], [28, 34, 19], [50, 44, 9], [60, 44, 9]] {
        spoked(&mut sprite, wheel, RED, COAL.at(1));
    }
    sprite.limb([18, 46], [55, 42], [2, 2], STEEL.at(4));
    outlined(sprite)
}

/// Long since lived in.
pub(super) fn carriage(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(78, 48);
    let paint = [OLIVE, RED, BLUE][state.variant as usize % 3];
    column(&mut sprite, [14 + state.pick(0, 44), 1, 3, 8], STEEL, 2);
    block(&mut sprite, [3, 14, 72, 25], paint, 2);
    block(&mut sprite, [8, 6, 62, 4], STEEL, 3);
    block(&mut sprite, [1, 10, 76, 5], STEEL, 3);
    sprite.rect(4, 31, 70, 1, GOLD.at(4));
    for (i, x) in (1..).zip((8..68).step_by(11)) {
        block(&mut sprite, [x, 18, 8, 10], BLUE, 1);
        sprite.art(x + 1, 19, "443344 43..34 3....3 3....3", &[CLOTHS[state.pick(i, 7) as usize]]);
        sprite.art(
            x,
            26,
            if state.pick(i + 9, 2) == 0 { ".E.4.E4. 34343343 bbbbbbbb" } else { "" },
            &[LEAF, WOOD, RED],
        );
    }
    for x in [8, 19, 49, 60] {
        spoked(&mut sprite, [x, 37, 10], STEEL, COAL.at(1));
    }
    outlined(sprite)
}

/// The variant has a bit for each side, from the north, to which the track goes on.
pub(super) fn rails(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(16, 16);
    sprite.paint(0, 0, 16, 16, &|x, y, _| {
        let from = |bit: i32, at: i32| if state.variant & bit == 0 { at } else { 15 - at };
        let (u, v) = (from(2, x), from(4, y));
        let (across, along) = match (state.variant & 5 != 0, state.variant & 10 != 0) {
            (true, true) => ((u * u + v * v).isqrt(), u * 12 / (u + v + 1)),
            (true, false) => (x, y),
            _ => (y, x),
        };
        match across {
            4 | 11 => STEEL.at(4),
            5 | 12 => STEEL.at(1),
            1..15 if along % 4 < 2 => WOOD.at(2 - along % 4),
            _ => Ink::CLEAR,
        }
    });
    sprite
}

pub(super) fn pump_jack(_: PropState) -> Sprite {
    let mut sprite = Sprite::new(54, 48);
    for foot in [19, 35] {
        sprite.limb([27, 14], [foot, 43], [3, 3], STEEL.at(2));
    }
    sprite.limb([22, 32], [32, 32], [2, 2], STEEL.at(2));
    sprite.limb([46, 17], [43, 35], [2, 2], STEEL.at(3));
    sprite.ball(37, 31, 13, 13, RUST, 2);
    sprite.limb([9, 9], [47, 16], [5, 4], RUST.at(3));
    sprite.polygon(&[[7, 1], [12, 4], [11, 17], [4, 22], [2, 11]], GOLD.at(3));
    sprite.line(6, 2, 3, 11, GOLD.at(5));
    column(&mut sprite, [2, 37, 6, 7], COAL, 3);
    block(&mut sprite, [1, 43, 52, 4], CONCRETE, 3);
    sprite.outline();
    sprite.line(4, 22, 4, 37, COAL.at(1));
    sprite
}

pub(super) fn kettle(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(30, 32);
    sprite.art(
        5,
        25,
        "..3..4..3.4..3..4... .343454345434543543. 23344444444444444332 bccbbccbbccbbccbbccb",
        &[FIRE, STONE],
    );
    sprite.ball(2, 8, 26, 20, STEEL, 2);
    sprite.ellipse(3, 7, 24, 9, STEEL.at(4));
    sprite.ellipse(5, 8, 20, 7, COAL.at(1));
    sprite.ball(8 + state.phase * 3, 9 - state.phase % 2, 4, 4, COAL, 4);
    sprite.art(8, 15, "11.1 11.. 1... 1...", &[COAL]);
    sprite.outline();
    sprite.art(12 + state.phase, 4 - state.phase, ".44 43. .3.", &[SALT]);
    sprite
}

pub(super) fn mast(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(34, 100);
    let half = |y: i32| 1 + (y - 8) / 7;
    for (level, y) in (0..).zip((8..96).step_by(11)) {
        let (paint, next) = ([RED, SALT][level / 2 % 2], y + 11);
        for side in [-1, 1] {
            sprite.line(17 + side * half(y), y, 17 - side * half(next), next, paint.at(2));
            sprite.limb(
                [17 + side * half(y), y],
                [17 + side * half(next), next],
                [2, 2],
                paint.at(3),
            );
        }
    }
    sprite.ball(19, 22, 8, 12, STEEL, 4);
    block(&mut sprite, [1, 95, 32, 5], CONCRETE, 4);
    sprite.art(
        16,
        2,
        ".2. 232 .1. .b. .b. .b.",
        &[if state.phase < 2 { FIRE } else { RED }, STEEL],
    );
    sprite
}

/// Half buried.
pub(super) fn truck(_: PropState) -> Sprite {
    let mut sprite = Sprite::new(54, 36);
    sprite.line(10, 8, 4, 1, STEEL.at(3));
    block(&mut sprite, [2, 8, 30, 20], OLIVE, 3);
    block(&mut sprite, [32, 12, 12, 16], OLIVE, 3);
    block(&mut sprite, [43, 19, 9, 9], OLIVE, 3);
    sprite.paint(2, 8, 50, 20, &|x, y, ink| {
        if !ink.is_clear() && pick(x / 3, y / 2, 162, 30) < y - 8 {
            RUST.at(ink.shade() - 1)
        } else {
            ink
        }
    });
    block(&mut sprite, [34, 14, 8, 6], COAL, 1);
    sprite.art(12, 11, "...44 ..44. .4444 ..44. .44.. 4....", &[GOLD]);
    for x in [7, 38] {
        sprite.ball(x, 23, 11, 11, COAL, 2);
        sprite.ball(x + 3, 26, 5, 5, RUST, 3);
    }
    sprite.outline();
    sprite.ball(0, 27, 34, 14, ADOBE, 4);
    sprite
}

/// Of a gate or a valve.
pub(super) fn wheel(_: PropState) -> Sprite {
    let (mut sprite, mut rim) = (Sprite::new(28, 36), Sprite::new(28, 36));
    column(&mut sprite, [10, 12, 8, 19], STEEL, 3);
    block(&mut sprite, [4, 29, 20, 6], CONCRETE, 4);
    sprite.paint(5, 31, 18, 3, &|x, y, _| if (x + y) % 6 < 3 { GOLD.at(3) } else { COAL.at(1) });
    spoked(&mut rim, [2, 1, 23], RED, Ink::CLEAR);
    sprite.stamp(&rim, 0, 0);
    outlined(sprite)
}

/// Up the wall behind its cell, to a hatch.
pub(super) fn ladder(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(16, 92);
    block(&mut sprite, [1, 1, 14, 16], RUST, 2);
    sprite.art(10, 8, "4 3", &[GOLD]);
    for x in [3, 11] {
        column(&mut sprite, [x, 17, 2, 74], RUST, 3);
    }
    for y in (20..90).step_by(5).filter(|&y| state.pick(y, 5) > 0) {
        sprite.rect(5, y, 6, 1, RUST.at(4));
    }
    outlined(sprite)
}

/// A pipe in the wall behind its cell, running.
pub(super) fn outfall(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(32, 42);
    sprite.ball(2, 1, 28, 28, CONCRETE, 4);
    sprite.ellipse(5, 4, 22, 22, COAL.at(0));
    sprite.outline();
    sprite.paint(0, 14, 32, 28, &|x, y, ink| match (2 * x - 31).abs() - 21 - (y - 32).max(0) {
        0.. => ink,
        _ if y > 36 => WATER.at(4 + pick(x / 2, y + state.phase, 163, 2)),
        _ => WATER.at(3 + pick(x, (y - state.phase * 2).rem_euclid(8) / 4, 164, 5) / 2),
    });
    sprite
}

/// The machine of that figure, at the size that it has in a fight.
pub(super) fn walker(state: PropState) -> Sprite {
    fighter(
        &Breed::of("", 5, 3, "gold walker"),
        if state.phase < 2 { Pose::Ready } else { Pose::Breathe },
    )
}
