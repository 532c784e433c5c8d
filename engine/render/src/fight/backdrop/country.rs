//! Open ground, with whatever grows or is built along its far side.

use super::{Ground, Layout, Locale};
use crate::art_set::{Role, Skin};
use crate::canvas::Sprite;
use crate::noise::{bayer, pick, rough, smooth, wave};
use crate::palette::*;
use crate::world::art::{PropState, nature};

pub(super) fn paint(land: &mut Sprite, skin: &Skin, layout: Layout, locale: Locale) {
    let Layout { width, height, horizon, back, .. } = layout;
    let seed = locale.seed;
    if let Some(floor) = skin.get(Role::Backdrop, "floor") {
        land.paint(0, horizon, width, height, &|x, y, _| {
            let floor = floor.frame(0, 0);
            floor
                .tiled(x + (floor.width() - width) / 2, y - horizon)
                .shifted(-i32::from(y < horizon + 4))
        });
    } else {
        let is_windswept = skin.get(Role::Ground, "sand").is_none();
        land.paint(0, horizon, width, height, &|x, y, _| soil(layout, locale, is_windswept, x, y));
        litter(land, layout, seed, if skin.is_desert() { SAGE } else { ROCK });
    }
    if locale.ground == Ground::Adobe && locale.skyline.is_none() {
        for house in 0..width / 84 + 1 {
            adobe(land, house * 92 - 14, back - 12, house, seed);
        }
    }
    if skin.get(Role::Backdrop, "floor").is_none() {
        plants(land, skin, layout, locale);
    }
}

fn litter(
    land: &mut Sprite,
    Layout { width, height, horizon, back, .. }: Layout,
    seed: u32,
    specks: Ramp,
) {
    for pebble in 0..width * (height - horizon) / 900 {
        let (x, y) =
            (pick(pebble, 0, seed, width), back - 6 + pick(pebble, 1, seed, height - back));
        let rows = ["4 1", "43 21", ".44 4332 .111", "2222", "55"][pebble as usize % 5];
        land.art(x, y, rows, &[land.get(x, y).ramp()]);
    }
    for speck in 0..width / 9 {
        let (x, down) = (pick(speck, 2, seed, width), pick(speck, 3, seed, 7));
        land.art(x, horizon - 1 + down, if down < 4 { "33" } else { ".33 3322" }, &[specks]);
    }
}

/// Nothing tall stands in the field itself.
fn plants(land: &mut Sprite, skin: &Skin, layout: Layout, locale: Locale) {
    let (Layout { width, height, back, front, .. }, seed) = (layout, locale.seed);
    for (edge, top, rows) in [(0, back - 13, 8), (1, front + 18, height - front)] {
        for plant in 0..width / 30 {
            let luck = |question, count| pick(plant, question + edge * 9, seed, count);
            let (word, draw): (_, fn(_) -> _) =
                match luck(4, if edge == 0 && locale.ground == Ground::Desert { 12 } else { 8 }) {
                    0..4 => ("grass", nature::grass),
                    4..7 => ("bush", nature::bush),
                    7 | 8 => ("boulder", nature::boulder),
                    9 | 10 => ("cactus", nature::cactus),
                    _ => ("snag", nature::dead_tree),
                };
            let sprite = match skin.get(Role::Prop, word) {
                Some(own) if own.manner == crate::art_set::Manner::Lies => continue,
                Some(own) => own.frame(luck(5, 8) as usize, 0).clone(),
                None => {
                    let mut sprite = draw(PropState { variant: luck(5, 8), phase: 0 });
                    skin.encrust(&mut sprite);
                    sprite
                }
            };
            let (x, y) = (plant * 30 + luck(6, 26) - 8, top + luck(7, rows));
            land.shift(x + 1, y - 2, sprite.width() - 1, 2, -1);
            land.shift(x + 3, y, sprite.width() - 5, 1, -1);
            land.stamp(&sprite, x, y - sprite.height());
        }
    }
}

fn soil(layout: Layout, locale: Locale, is_windswept: bool, x: i32, y: i32) -> Ink {
    let Layout { width, horizon, back, front, .. } = layout;
    let (seed, down) = (locale.seed, y - horizon);
    // Where the pixel is on the ground itself, so that its grain shrinks with distance.
    let scale = 130.0 / (down as f32 + 46.0);
    let (across, along) = ((x - width / 2) as f32 * scale, scale * 190.0);
    let drift = rough(across / 90.0, along / 20.0, seed);
    let edge = ((wave(x as f32 / 83.0 + drift * 2.0) + 1.0) * 2.4) as i32;
    if locale.river && (5..13).contains(&(down - edge / 2)) {
        let glint = smooth(x as f32 / 7.0, y as f32 * 3.0, seed) > 0.74;
        return match down - edge / 2 {
            5 => CLAY.at(1),
            12 => STONE.at(4),
            row => WATER.at(2 + i32::from(row > 7) + i32::from(glint)),
        };
    }
    let bend = (wave(x as f32 / 410.0) * 4.0) as i32;
    let from_middle = (2 * (y + bend) - back - front).abs() * 50 / (front - back).max(1);
    if locale.road && from_middle < 36 + edge * 2 {
        let worn = drift + bayer(x, y) * 0.12;
        let weeds = from_middle < 4 && worn > 0.5 && pick(x, y / 2, seed, 5) == 0;
        return match from_middle {
            _ if weeds => OLIVE.at(3 + y % 2),
            17..21 if worn > 0.25 => CLAY.at(2),
            14..25 => CLAY.at(3),
            _ => CLAY.at(3 + i32::from(worn > 0.42)),
        };
    }
    let tone = (drift - 0.5) * 2.6 + (bayer(x, y) - 0.5) * 0.2 + 0.9 - down as f32 / 190.0;
    if locale.ground == Ground::Salt {
        let (column, row) =
            (across / 46.0 + drift * 1.5, along / 13.0 + smooth(across / 30.0, 0.0, seed));
        let column = column + row.floor() * 0.5;
        let crack = down > 8
            && (column - column.floor() < scale / 34.0 || row - row.floor() < scale * scale / 9.0);
        return SALT.at((3.5 + tone * 0.7) as i32 - i32::from(crack));
    }
    let ripple = is_windswept && drift > 0.52 && (y + edge * 2) % 6 == 0 && down > 14;
    let ramp = if locale.ground == Ground::Adobe { CLAY } else { SAND };
    ramp.at(((3.2 + tone) as i32).clamp(2, 4) - i32::from(ripple))
}

/// The front of a flat-roofed house, with its foot on row `foot`.
fn adobe(land: &mut Sprite, left: i32, foot: i32, house: i32, seed: u32) {
    let (width, height) = (62 + pick(house, 0, seed, 24), 44 + pick(house, 1, seed, 3) * 9);
    let mut front = Sprite::new(width + 2, height + 2);
    front.paint(1, 1, width, height, &|x, y, _| {
        let bare =
            smooth(x as f32 / 9.0, y as f32 / 6.0, seed + house as u32) + y as f32 / 300.0 > 0.86;
        let mortar = y % 3 == 0 || (x + y / 3 * 3) % 7 == 0;
        ADOBE.at(match y {
            ..3 => 5,
            _ if x > width - 7 || y == 3 || y > height - 3 => 2,
            _ if bare => 3 - i32::from(mortar),
            _ => 4 - house % 2,
        })
    });
    for x in (6..width - 8).step_by(10) {
        front.art(x, 7, "43 21 .c .c", &[WOOD, ADOBE]);
    }
    let door = 8 + pick(house, 2, seed, 8);
    front.rect(door - 2, height - 29, 18, 2, WOOD.at(2));
    front.paint(door, height - 27, 14, 28, &|x, y, _| {
        CLOTHS[house as usize % 3].at(if y == height - 27 {
            0
        } else {
            2 - i32::from((x - door) % 4 == 0)
        })
    });
    front.art(
        door + 24,
        height - 27,
        "3333333333 .aaa1aaaa. .aBC1CBaa. .11111111. .aCD1DCBa. .aCC1CCBa. 4444444444",
        &[WOOD, COAL, BLUE],
    );
    front.outline();
    land.shift(left, foot, width + 6, 3, -1);
    land.stamp(&front, left, foot - height);
}
