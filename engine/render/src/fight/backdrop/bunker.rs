//! A hall of wet concrete, with pipes along its wall.

use super::Layout;
use crate::canvas::Sprite;
use crate::light::Daylight;
use crate::noise::{bayer, pick, rough, smooth};
use crate::palette::*;

/// From one pillar to the next.
const BAY: i32 = 128;
/// How far above the floor the lamps hang.
const LAMP_HEIGHT: i32 = 66;

pub(super) fn gloom() -> Daylight {
    Daylight { sun: rgb(0x6c84b4), ambient: rgb(0x38406c), shadow: [0.7, 0.4], ..Daylight::at(0) }
}

/// How far a column is from the middle of its bay.
fn from_lamp(layout: Layout, x: i32) -> i32 {
    (x - layout.width / 2).rem_euclid(BAY) - BAY / 2
}

/// The cone of light under each lamp, from 0 to 1.
pub(super) fn lamplight(layout: Layout, [x, y]: [i32; 2]) -> f32 {
    let (across, down) = (from_lamp(layout, x) as f32, (y - layout.horizon + LAMP_HEIGHT) as f32);
    let halo = 0.9 - (across * across + down * down) / 300.0;
    let cone = (1.0 - down / 130.0).min((down * 0.6 + 8.0 - across.abs()) / 16.0);
    if down > 0.0 { cone.max(halo) } else { halo }
}

pub(super) fn paint(land: &mut Sprite, layout: Layout) {
    let Layout { width, height, horizon, .. } = layout;
    land.paint(0, 0, width, height, &|x, y, _| {
        if y < horizon { wall(from_lamp(layout, x), x, horizon - y) } else { floor(layout, x, y) }
    });
    for x in (0..width + BAY).map(|x| x - BAY / 2).filter(|&x| from_lamp(layout, x) == 0) {
        let lamp =
            "..ccddc.. .bccccbb. bbbbbbbaa .a4a5a4a. .a5a5a5a. .a4a5a4a. ..aa4aa.. ...aaa...";
        land.art(x - 4, horizon - LAMP_HEIGHT - 4, lamp, &[FIRE, STEEL]);
        if (x + BAY) / BAY % 2 == 0 {
            tunnel(land, x, horizon);
        } else {
            gauges(land, x, horizon);
        }
    }
}

fn wall(across: i32, x: i32, up: i32) -> Ink {
    const ROUND: [i32; 8] = [0, 1, 1, 2, 2, 3, 4, 2];
    let stain = smooth(x as f32 / 3.0, up as f32 / 40.0, 2) + smooth(x as f32 / 30.0, 0.0, 3) * 0.5;
    // Further up a tall frame, the pipes come round again.
    for (bottom, bore, ramp) in [(78, 11, RUST), (92, 5, TEAL), (101, 7, STEEL)] {
        let rise = up % 120 - bottom;
        let flange = (x + bottom * 3) % 74 < 4;
        if (0..bore).contains(&rise) || flange && (-1..=bore).contains(&rise) {
            let seam = (x + bottom * 3) % 74 == 4;
            return ramp.at(ROUND[(rise * 8 / bore).clamp(0, 7) as usize] + i32::from(flange)
                - i32::from(seam || stain > 1.1));
        }
    }
    let from_pillar = (across + BAY) % BAY - BAY / 2;
    match from_pillar {
        -9..9 if (8..22).contains(&up) => [GOLD.at(3), COAL.at(1)][((x + up) / 5 % 2) as usize]
            .shifted(-i32::from(from_pillar > 5)),
        -9..9 => CONCRETE
            .at(4 + i32::from(from_pillar < -7) - i32::from(from_pillar > 5 || stain > 1.15)),
        9..14 => CONCRETE.at(1),
        _ if up < 3 => CONCRETE.at(up - 1),
        _ if (up as f32) < stain * stain * 9.0 => TEAL.at(1),
        _ if up % 24 == 0 || (across + 64 + up / 24 * 20) % 40 == 0 => CONCRETE.at(2),
        _ if (27..32).contains(&up) && stain < 0.95 => TEAL.at(2),
        _ => CONCRETE.at(4
            - i32::from(up > 48)
            - i32::from(stain > 0.9)
            - i32::from(pick(x, up, 4, 60) == 0)),
    }
}

fn floor(layout: Layout, x: i32, y: i32) -> Ink {
    let down = y - layout.horizon;
    let scale = |down: i32| 200.0 / (down as f32 + 130.0);
    let slab = |x: i32, down: i32| {
        [(x - layout.width / 2) as f32 * scale(down) / 64.0, scale(down) * 7.0]
            .map(|n| n.floor() as i32)
    };
    let wet = rough(x as f32 * scale(down) / 70.0, scale(down) * 13.0, 6);
    let here = slab(x, down);
    match wet {
        _ if down < 3 => CONCRETE.at(1),
        0.69.. => {
            let gleam = from_lamp(layout, x).abs() < 3 + pick(0, y, 1, 7) && y % 2 == 0;
            if gleam {
                GOLD.at(4)
            } else {
                WATER.at(1 + i32::from(smooth(x as f32 / 12.0, y as f32 * 2.0, 1) > 0.66))
            }
        }
        0.66.. => STONE.at(1),
        _ if here != slab(x + 1, down) || here != slab(x, down + 1) => STONE.at(1),
        _ if here != slab(x, down - 1) => STONE.at(3),
        _ => STONE.at(2 - i32::from(wet + bayer(x, y) * 0.06 > 0.66 || pick(x / 2, y, 7, 70) == 0)),
    }
}

/// The barred mouth of a culvert.
fn tunnel(land: &mut Sprite, x: i32, foot: i32) {
    land.ball(x - 27, foot - 54, 54, 54, STEEL, 2);
    land.ellipse(x - 22, foot - 49, 44, 44, COAL.at(0));
    land.paint(x - 22, foot - 49, 44, 44, &|px, _, old| match (px - x + 22) % 7 {
        bar @ ..2 if old == COAL.at(0) => RUST.at(2 - bar),
        _ => old,
    });
    land.paint(x - 5, foot - 8, 10, 12, &|px, py, _| WATER.at(2 + pick(px, py / 4, 1, 3)));
}

/// A standpipe and its panel of dials.
fn gauges(land: &mut Sprite, x: i32, foot: i32) {
    land.paint(x + 18, foot - 78, 8, 80, &|px, py, _| {
        RUST.at([2, 4, 3, 3, 2, 2, 1, 0][(px - x - 18) as usize] - i32::from((foot - py) % 26 < 2))
    });
    land.art(
        x + 16,
        foot - 44,
        "...44443... .44..3..32. 4....3....2 4333353332 3....2....1 .32..2..11. ...22211...",
        &[RED],
    );
    land.rect(x - 23, foot - 45, 32, 26, STEEL.at(0));
    land.rect(x - 24, foot - 46, 31, 25, STEEL.at(4));
    land.rect(x - 23, foot - 45, 30, 24, STEEL.at(2));
    for dial in [x - 21, x - 8] {
        land.art(
            dial,
            foot - 43,
            "..aaaaaa.. .a233332a. a23333a32a a2333a332a a233a3332a .a222222a. ..aaaaaa..",
            &[GLOW, STEEL],
        );
        land.art(
            dial,
            foot - 31,
            "B.e..e..e ..a..a..a . aaaaaaaaa . aaaaaaaaa",
            &[GLOW, STEEL, FIRE],
        );
    }
}
