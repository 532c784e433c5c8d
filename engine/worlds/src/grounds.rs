//! Textures: of grounds, of the walls of houses, and of roofs.

use crate::tiling::{SIDE, crags, hills, slab, stamp_round, texture};
use dryfork_render::canvas::Sprite;
use dryfork_render::noise::{bayer, pick};
use dryfork_render::palette::*;

/// Scatters small drawings, thick in some places and thin in others.
fn strewn(mut ground: Sprite, count: i32, things: &[&str], ramps: &[Ramp], seed: u32) -> Sprite {
    for index in 0..count {
        let at = [0, 1].map(|axis| pick(index, axis, seed, SIDE));
        if hills(at[0], at[1], [32, 24], seed) * 100.0 > pick(index, 2, seed, 80) as f32 + 15.0 {
            let mut thing = Sprite::new(10, 8);
            thing.art(0, 0, things[index as usize % things.len()], ramps);
            stamp_round(&mut ground, &thing, at, true);
        }
    }
    ground
}

/// Snow or sand, as the wind leaves it.
pub(crate) fn drifts() -> Sprite {
    texture(&|x, y| {
        let height = |y| hills(x, y, [96, 24], 49) + hills(x, y, [16, 8], 49) * 0.1;
        SAND.at(match height(y) - height(y - 3) + bayer(x, y) * 0.03 {
            ..-0.07 => 3,
            0.1.. => 5,
            _ => 4,
        })
    })
}

/// Turf, whose shades meet in blades.
pub(crate) fn grass() -> Sprite {
    let turf = texture(&|x, y| {
        let blades = pick(x, (y + x % 2) / 2, 1, 9) as f32 * 0.014;
        SAND.at(match crags(x, y, [64, 32], 2) + blades {
            ..0.36 => 2,
            ..0.68 => 3,
            _ => 4,
        })
    });
    strewn(
        turf,
        420,
        &["4.4 3.3 .2.", ".5. .4.4 2332", "4... 3.4. 2232", "2.2 .2.", "5.5 .4."],
        &[SAND],
        3,
    )
}

pub(crate) fn meadow() -> Sprite {
    let white = strewn(grass(), 330, &[".5. 5e5 .5.", "5 4", "e d"], &[LINEN, GOLD], 4);
    strewn(white, 240, &["4.4 .3.", "e.. d.e ..d"], &[BLUE, PLUM], 5)
}

pub(crate) fn leaf_litter() -> Sprite {
    let earth = texture(&|x, y| {
        CLAY.at(2 + i32::from(crags(x, y, [24, 16], 6) + bayer(x, y) * 0.1 > 0.55))
    });
    strewn(earth, 1500, &["33 .2", "cd b.", ".3 32", "CD .B", "dc"], &[RUST, GOLD, OLIVE], 7)
}

/// Tussocks, with water standing between them.
pub(crate) fn bog() -> Sprite {
    let wet = |x, y| crags(x, y, [32, 16], 8) < 0.27;
    let ground =
        texture(&|x, y| match crags(x, y, [32, 16], 8) + pick(x, y / 2, 9, 7) as f32 * 0.014 {
            _ if wet(x, y) && !wet(x, y - 1) => CLAY.at(0),
            _ if wet(x, y) => {
                WATER.at(2 + i32::from(!wet(x, y + 1) || y % 3 == 0 && pick(x / 3, y, 10, 4) == 0))
            }
            ..0.38 => CLAY.at(2),
            ..0.5 => SAND.at(2),
            ..0.72 => SAND.at(3),
            _ => SAND.at(4),
        });
    strewn(ground, 420, &["5...5 4.5.4 .343. .222.", ".4.4 .33. 122.", "4.4 .2."], &[SAND], 11)
}

pub(crate) fn mud() -> Sprite {
    texture(&|x, y| {
        let level = |y| (crags(x, y, [48, 16], 12) * 6.0) as i32;
        match level(y) {
            ..2 => WATER.at(3 - i32::from(level(y - 1) > 1) * 2),
            here if level(y - 1) < here => CLAY.at(4),
            here if level(y + 1) < here => CLAY.at(1),
            _ => CLAY.at(2 + i32::from(hills(x, y, [12, 4], 13) > 0.5)),
        }
    })
}

pub(crate) fn ice() -> Sprite {
    texture(&|x, y| {
        let (floe, depth) =
            (slab(x + pick(x / 3, y / 2, 14, 2), y, [48, 32], 15), crags(x, y, [48, 24], 16));
        let gleam = (x + y) % 48 < 7 && (x + y) % 3 != 1 && hills(x, y, [24, 12], 17) > 0.6;
        match floe.edge {
            ..1.3 if depth > 0.3 => SNOW.at(5),
            ..3.0 if depth > 0.3 && floe.is_upper => WATER.at(3),
            _ if gleam => SNOW.at(5),
            _ if depth + bayer(x, y) * 0.1 > 0.7 => SNOW.at(3),
            _ if depth + bayer(x, y) * 0.1 > 0.42 => WATER.at(5),
            _ => WATER.at(4),
        }
    })
}

/// Bare rock, in worn plates.
pub(crate) fn bedrock() -> Sprite {
    let rock = texture(&|x, y| {
        let (plate, wear) =
            (slab(x + pick(x / 2, y / 2, 18, 2), y, [24, 16], 19), crags(x, y, [48, 32], 20));
        SAND.at(match plate.edge {
            ..1.5 if wear > 0.52 => 2,
            ..3.5 if wear > 0.56 && plate.is_upper => 4,
            _ if wear + bayer(x, y) * 0.08 < 0.36 => 2,
            _ => 3,
        })
    });
    strewn(rock, 130, &["54 32 11", ".44. 4332 .111", "4 1"], &[SAND], 21)
}

/// The solid rock that lies round a cave, in great dim boulders.
pub(crate) fn darkness() -> Sprite {
    texture(&|x, y| {
        let block = slab(x + pick(x / 2, y / 2, 21, 2), y, [32, 24], 22);
        let is_proud = !block.id.is_multiple_of(3);
        match block.edge + bayer(x, y) * 1.5 {
            ..3.5 => COAL.at(0),
            ..7.0 if block.is_upper && is_proud => ROCK.at(2),
            ..9.0 if !block.is_upper => ROCK.at(0),
            _ => ROCK.at(i32::from(is_proud)),
        }
    })
}

/// Square flags, cracked, with weeds in their joints.
pub(crate) fn pavement() -> Sprite {
    let flags = texture(&|x, y| {
        let (flag, ruin) = (pick(x / 16, y / 12, 23, 12), crags(x, y, [64, 48], 24));
        let is_joint = x % 16 == 0 || y % 12 == 0;
        match ruin + pick(x, y / 2, 25, 6) as f32 * 0.012 {
            0.8.. => LEAF.at(2 + pick(x, y / 2, 26, 2)),
            0.74.. => CLAY.at(2),
            0.6.. if is_joint => SAGE.at(2),
            _ if is_joint || flag < 3 && slab(x, y, [16, 12], 27).edge < 1.0 => SAND.at(2),
            _ if y % 12 == 1 && flag % 2 == 0 => SAND.at(5),
            _ => SAND.at(3 + i32::from(flag > 7 || bayer(x, y) + ruin < 0.4)),
        }
    });
    strewn(flags, 90, &["443 221", "ee. eed", "3. .32"], &[ADOBE, LINEN], 28)
}

pub(crate) fn asphalt() -> Sprite {
    texture(&|x, y| {
        let (crack, wear) =
            (slab(x + pick(x / 2, y / 2, 29, 2), y, [32, 24], 30), crags(x, y, [48, 32], 31));
        match wear {
            ..0.17 => SAND.at(1 - i32::from(crags(x, y - 1, [48, 32], 31) >= 0.17)),
            0.45.. if crack.edge < 1.2 => {
                if wear > 0.68 {
                    LEAF.at(2)
                } else {
                    SAND.at(1)
                }
            }
            _ => {
                SAND.at(2 - i32::from(pick(x, y, 32, 40) == 0 || wear + bayer(x, y) * 0.14 > 0.84))
            }
        }
    })
}

/// What has come down between the buildings, and is growing over.
pub(crate) fn debris() -> Sprite {
    let weeds =
        texture(&|x, y| match crags(x, y, [48, 32], 55) + pick(x, y / 2, 56, 5) as f32 * 0.02 {
            0.66.. => LEAF.at(3),
            0.42.. => LEAF.at(2),
            _ => PINE.at(2),
        });
    strewn(weeds, 70, &["443 221", ".dd. dccb .aaa", "3. .32"], &[ADOBE, STONE], 57)
}

/// Grass, where the world's sand is not.
pub(crate) fn turf() -> Sprite {
    let grass = grass();
    texture(&|x, y| LEAF.at(grass.get(x, y).shade()))
}

/// Boards that run from west to east.
pub(crate) fn boards(ramp: Ramp) -> Sprite {
    texture(&|x, y| {
        let along = (x + pick(0, y / 6, 33, 48)) % SIDE;
        let tone = 3 - i32::from(pick(along / 48, y / 6, 34, 4) == 0);
        ramp.at(match (along % 48, y % 6) {
            (0, _) | (_, 5) => 1 + i32::from(tone == 3 && along % 48 > 0),
            (2 | 46, 2) => 1,
            (_, 0) if pick(along / 12, y, 35, 3) == 0 => tone + 1,
            _ if pick(along / 6, y, 36, 11) == 0 => tone - 1,
            _ => tone,
        })
    })
}

pub(crate) fn carpet() -> Sprite {
    texture(&|x, y| match (x % 16 - 8).abs() + (y % 16 - 8).abs() {
        0 | 1 => GOLD.at(3),
        4 => BLUE.at(1),
        8 if (x + y) % 4 == 0 => GOLD.at(2),
        8 => RED.at(1),
        _ => RED.at(2),
    })
}

pub(crate) fn chequers() -> Sprite {
    texture(&|x, y| {
        let tile = if (x / 8 + y / 8) % 2 == 0 { LINEN.at(3) } else { TEAL.at(2) };
        tile.shifted(
            i32::from(x % 8 + y % 8 < 2)
                - i32::from(y % 8 == 7 || crags(x, y, [24, 16], 37) > 0.78),
        )
    })
}

pub(crate) fn logs() -> Sprite {
    texture(&|x, y| {
        let is_knot = pick(x / 5, y / 6, 38, 14) == 0 && y % 6 == 2;
        WOOD.at(
            [4, 3, 3, 2, 2, 0][y as usize % 6] - i32::from(is_knot || pick(x / 8, y, 39, 9) == 0)
        )
    })
}

/// Plaster between dark beams.
pub(crate) fn half_timber() -> Sprite {
    texture(&|x, y| {
        let (bay, down) = (x % 48, y % 48);
        let is_brace = (bay < 24 && (bay - 2 + down - 26).abs() < 2) && down < 28;
        match down {
            32.. => STONE.at(3 - i32::from(down % 3 == 1 || (x + down / 3 * 4) % 8 == 0)),
            ..3 | 27..30 => WOOD.at(2 - i32::from(down % 27 == 2)),
            _ if x % 24 < 3 || is_brace => WOOD.at(2 - i32::from(x % 24 == 2)),
            _ => {
                LINEN.at(4 - i32::from(x % 24 == 3 || down == 3 || crags(x, y, [16, 12], 40) > 0.7))
            }
        }
    })
}

pub(crate) fn brick(x: i32, y: i32) -> Ink {
    let along = (x + y / 4 % 2 * 4).rem_euclid(SIDE);
    let soot = crags(x, y, [32, 24], 41);
    match pick(along / 8, y / 4, 42, 9) {
        _ if y % 4 == 3 || along % 8 == 0 => ADOBE.at(1),
        _ if soot > 0.74 => STONE.at(3 + i32::from(soot > 0.8)),
        0 => ADOBE.at(4),
        1..3 => ADOBE.at(2),
        _ => ADOBE.at(3 - i32::from(soot < 0.3)),
    }
}

pub(crate) fn bricks() -> Sprite {
    texture(&brick)
}

pub(crate) fn snowy_roof() -> Sprite {
    texture(&|x, y| {
        let drift = |y| crags(x, y, [48, 16], 43);
        match drift(y) {
            ..0.24 => WOOD
                .at(2 - i32::from(y % 4 == 0 || (x + y / 4 * 3) % 6 == 0 || drift(y - 2) >= 0.24)),
            ..0.3 => SNOW.at(2 + i32::from(drift(y) > 0.26)),
            here => SNOW
                .at(4 - i32::from(drift(y - 2) - here > 0.07)
                    + i32::from(drift(y + 2) - here > 0.07)),
        }
    })
}

pub(crate) fn shingles(ramp: Ramp) -> Sprite {
    texture(&|x, y| {
        let along = (x + y / 6 % 2 * 4) % SIDE;
        let tone = 2 + i32::from(pick(along / 8, y / 6, 44, 3) > 0);
        let ramp = if crags(x, y, [24, 16], 45) > 0.7 { LEAF } else { ramp };
        ramp.at(match (along % 8, y % 6) {
            (_, 0) | (0, _) | (1 | 7, 5) => 1,
            (_, 5) => tone + 1,
            _ => tone,
        })
    })
}

pub(crate) fn thatch() -> Sprite {
    texture(&|x, y| {
        let down = (y + pick(x, y / 12, 46, 3)) % 12;
        let ramp = if crags(x, y, [32, 24], 47) > 0.68 { OLIVE } else { GOLD };
        ramp.at([1, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 4][down as usize]
            - i32::from(pick(x, y / 6, 48, 4) == 0))
    })
}

/// The roof over the rest of a house, in the dark.
pub(crate) fn slates() -> Sprite {
    let slates = shingles(STEEL);
    texture(&|x, y| match slates.get(x, y) {
        moss if moss.ramp() == LEAF => PINE.at(moss.shade() - 2),
        slate => COAL.at(slate.shade() - 1),
    })
}
