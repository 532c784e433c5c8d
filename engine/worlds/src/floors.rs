//! What a fight is fought on, from the horizon down. The middle of each is the middle of the screen.

use crate::grounds;
use crate::props::{Take, built, plants, stones};
use crate::skylines::doubled;
use crate::tiling::{SPAN, along, painted};
use dryfork_render::canvas::Sprite;
use dryfork_render::noise::{bayer, pick};
use dryfork_render::palette::*;

const DEPTH: i32 = 384;

/// Stands things about between two rows, each on a shadow.
fn litter(floor: &mut Sprite, [top, foot]: [i32; 2], count: i32, draw: &dyn Fn(Take) -> Sprite) {
    for index in 0..count {
        let thing = draw(Take { variant: index, ..Take::default() });
        let seed = (top + count) as u32;
        let x = index * SPAN / count + pick(index, 0, seed, SPAN / count) - thing.width() / 2;
        let y = (top + pick(index, 1, seed, foot - top)).max(thing.height());
        floor.shift(x, y - 2, thing.width(), 3, -1);
        floor.stamp(&thing, x, y - thing.height());
    }
}

pub(crate) fn street() -> Sprite {
    const KERBS: [i32; 2] = [34, 168];
    let (flags, tar) = (grounds::pavement(), grounds::asphalt());
    let mut floor = painted(SPAN, DEPTH, &|x, y| {
        let is_worn = along(x, y, [8, 4], 350) < 0.3;
        let slanted = (x - SPAN / 2) * 160 / (y + 70) + 170;
        match (y - KERBS[0], y - KERBS[1]) {
            (..-4, _) | (_, 4..) => flags.tiled((x - SPAN / 2) * 200 / (y + 190) + SPAN, y * 2),
            (-4..0, _) | (_, 0..4) => SAND.at(5 - i32::from(x % 24 == 0) * 3),
            (0..4, _) => SAND.at(1),
            (64..67, _) if x % 64 < 36 && !is_worn => GOLD.at(3),
            (8.., ..-4) if (-70..0).contains(&slanted) && y / 11 % 2 == 0 && !is_worn => SAND.at(5),
            _ => tar.tiled(x, y + x / 192 * 53),
        }
    });
    litter(&mut floor, [26, 32], 9, &plants::shrub);
    litter(&mut floor, [196, 226], 3, &|take| {
        let mut wreck = doubled(&built::wreck(take));
        match take.variant {
            0 => wreck.inks_mut().reverse(),
            1 => wreck
                .inks_mut()
                .iter_mut()
                .filter(|ink| !ink.is_clear() && ink.ramp() != RUST)
                .for_each(|ink| *ink = COAL.at(ink.shade())),
            _ => {}
        }
        wreck
    });
    litter(&mut floor, [50, 230], 30, &stones::pebbles);
    floor
}

/// A shade lighter in the middle of a room, and one darker in its corners.
fn firelight(x: i32, y: i32) -> i32 {
    let out = ((x - SPAN / 2) as f32 / 300.0).hypot((y - 70) as f32 / 150.0) + bayer(x, y) * 0.12;
    i32::from(out < 0.5) - i32::from(out > 1.0)
}

pub(crate) fn parlour() -> Sprite {
    let (boards, carpet) = (grounds::boards(WOOD), grounds::carpet());
    painted(SPAN, DEPTH, &|x, y| {
        let half = 170 + y / 2;
        let within = (half - (x - SPAN / 2).abs()).min(y - 34).min(176 - y);
        match within {
            ..-4 => boards.tiled(x, y).shifted(-i32::from(bayer(x, y) * 40.0 > (y - 2) as f32)),
            -4..0 if (x + y) % 2 == 0 => LINEN.at(3),
            -4..0 => WOOD.at(1),
            0..3 | 13..15 => GOLD.at(2),
            3..13 if (x / 6 + y / 5) % 3 == 0 => BLUE.at(2),
            3..13 => BLUE.at(1),
            _ if (x / 16 + y / 16) % 2 == 0 && carpet.tiled(x, y) != RED.at(2) => PLUM.at(2),
            _ => PLUM.at(1),
        }
        .shifted(firelight(x, y))
    })
}

/// How far into a pool a pixel is. Pools keep to the back and the front, clear of the fighters.
fn pool(x: i32, y: i32, seed: u32) -> f32 {
    let clear = (1.0 - ((y - 92) as f32 / 84.0).powi(4)).max(0.0);
    along(x, y, [96, 24], seed) * 0.8 + along(x, y, [16, 6], seed) * 0.2 - 0.5 - clear * 0.5
}

fn with_pools(ground: &Sprite, seed: u32, wetness: f32) -> Sprite {
    painted(SPAN, DEPTH, &|x, y| match pool(x, y, seed) + wetness {
        ..-0.05 => ground.tiled(x, y),
        ..0.0 => ground.tiled(x, y).shifted(-1),
        _ if pool(x, y - 2, seed) + wetness < 0.0 => WATER.at(1),
        depth => {
            WATER.at(3 - i32::from(depth > 0.12) + i32::from(along(x, y, [16, 1], seed) > 0.86))
        }
    })
}

pub(crate) fn cavern() -> Sprite {
    let mut floor = with_pools(&grounds::bedrock(), 351, -0.14);
    floor.paint(
        0,
        0,
        SPAN,
        22,
        &|x, y, ink| match y - (along(x, 0, [24, 768], 352) * 18.0) as i32 {
            ..0 => ROCK.at(2 + i32::from(along(x, y, [12, 4], 352) > 0.6)),
            0..3 => ink.shifted(-2),
            _ => ink,
        },
    );
    litter(&mut floor, [24, 60], 6, &stones::stalagmite);
    for x in [130, 610] {
        floor.paint(x - 60, 10, 120, 60, &|px, y, ink| {
            let out = ((px - x) as f32 / 44.0).hypot((y - 52) as f32 / 13.0) + bayer(px, y) * 0.3;
            if out < 1.0 { SAGE.at(ink.shade() + i32::from(out < 0.6)) } else { ink }
        });
        let crystal = |variant| stones::crystal(Take { variant, ..Take::default() });
        floor.stamp(&doubled(&crystal(x)), x - 26, 0);
        floor.stamp(&crystal(x + 1), x + 12, 32);
    }
    litter(&mut floor, [196, 250], 8, &|take| doubled(&stones::stalagmite(take)));
    litter(&mut floor, [180, 230], 2, &stones::crystal);
    litter(&mut floor, [40, 220], 24, &stones::pebbles);
    floor
}

pub(crate) fn fen() -> Sprite {
    let bog = grounds::bog();
    let ground = painted(SPAN, DEPTH, &|x, y| match (y - 92).abs() as f32 / 120.0
        + along(x, y, [48, 12], 354) * 0.3
    {
        ..0.62 if along(x, y, [48, 8], 360) > 0.8 => {
            WATER.at(4 + i32::from(along(x, y - 1, [48, 8], 360) < 0.82))
        }
        ..0.62 if along(x, y, [48, 8], 360) > 0.75 => CLAY.at(2),
        ..0.62 => CLAY.at(4 - i32::from(along(x, y, [24, 4], 356) + bayer(x, y) * 0.1 > 0.66)),
        _ => bog.tiled(x, y),
    });
    let mut floor = with_pools(&ground, 353, 0.1);
    // The far bank is ragged, and mist lies on it.
    floor.paint(
        0,
        0,
        SPAN,
        20,
        &|x, y, ink| match y - (along(x, 0, [32, 768], 361) * 15.0) as i32 {
            ..0 => SAGE.at(4 - i32::from(y as f32 / 12.0 > bayer(x, y))),
            0..5 if ink.ramp() == WATER && y % 2 == 0 => SAGE.at(2),
            _ => ink,
        },
    );
    for pad in 0..70 {
        let [x, y] = [pick(pad, 0, 355, SPAN), pick(pad, 1, 355, 250)];
        if pool(x + 8, y + 4, 353) > -0.04 {
            floor.stamp(&plants::lilies(Take { variant: pad, ..Take::default() }), x, y);
        }
    }
    litter(&mut floor, [18, 44], 34, &plants::rushes);
    litter(&mut floor, [30, 44], 4, &plants::log);
    litter(&mut floor, [190, 250], 22, &|take| doubled(&plants::rushes(take)));
    floor
}

/// Trodden blue in the middle, so that white creatures show.
pub(crate) fn snowfield() -> Sprite {
    let drifts = grounds::drifts();
    let mut floor = painted(SPAN, DEPTH, &|x, y| {
        let out = (y - 92).abs() as f32 / 110.0 + along(x, y, [64, 16], 357) * 0.4;
        match out + bayer(x, y) * 0.03 {
            ..0.72 => SAND.at(2 + i32::from(along(x, y, [24, 4], 358) > 0.68)),
            ..0.76 => SAND.at(1 + 4 * i32::from(y > 92)),
            _ => drifts.tiled(x, y),
        }
    });
    for step in 0..90 {
        let x = step * 9;
        let y = 50 + step % 2 * 4 + (along(x, 0, [192, 768], 359) * 90.0) as i32;
        floor.art(x, y, "111 .33", &[SAND]);
    }
    let snowy = |take| Take { is_snowy: true, ..take };
    litter(&mut floor, [14, 26], 16, &|take| plants::sapling(snowy(take)));
    litter(&mut floor, [20, 30], 7, &|take| stones::rock(snowy(take)));
    litter(&mut floor, [226, 260], 8, &|take| plants::pine(snowy(take)));
    floor
}
