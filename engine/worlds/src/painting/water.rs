//! A painting's water, which mirrors all that was painted before it.

use dryfork_render::noise::{bayer, rough, smooth, wave};
use dryfork_render::palette::*;

use super::land::{course, on_ground};
use super::{Easel, Layer};

/// How far a row of a reflection is pushed aside.
pub(super) fn ripple(y: i32) -> i32 {
    (wave(y as f32 * 0.29) * 1.6 + wave(y as f32 * 0.11) * 1.2) as i32
}

fn mirrored(easel: &Easel, x: i32, y: i32, shore: i32) -> Rgb {
    let [across, along] = on_ground(easel, x, y);
    let swell = smooth(across / 22.0, along * 0.9, 320);
    let path = 1.0 - ((x - easel.sun).abs() as f32 / (14.0 + easel.nearness(y) * 40.0));
    let image = easel.get(x + ripple(y), shore - 1 - (y - shore) * 5 / 4);
    match swell + path.max(0.0) * 0.42 {
        0.93.. => rgb(easel.sky.bands[5]),
        ..0.3 => mix(image, easel.lit(WATER.at(1), 0.5), 0.5),
        _ => mix(image, easel.lit(WATER.at(2), 0.5), 0.3),
    }
}

/// Covers the ground from the layer's place to the foot. `afloat` may put something else on a pixel.
fn cover(easel: &mut Easel, layer: Layer, afloat: fn(&Easel, [i32; 2], Rgb) -> Rgb) {
    let ([width, height], shore) = (easel.size(), easel.foot(layer)[1]);
    for (x, y) in (shore..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        easel.set(x, y, afloat(easel, [x, y], mirrored(easel, x, y, shore)), true);
    }
}

pub(super) fn still(easel: &mut Easel, layer: Layer) {
    cover(easel, layer, |_, _, water| water);
}

pub(super) fn petals(easel: &mut Easel, layer: Layer) {
    cover(easel, layer, |easel, [x, y], water| {
        let [across, along] = on_ground(easel, x, y);
        let raft =
            rough(across / 80.0, along / 5.0, 321) + smooth(x as f32 / 2.0, y as f32, 322) * 0.3;
        let pink = |hex| tinted(rgb(hex), mix(rgb(easel.sky.light), [255; 3], 0.4));
        match raft {
            0.88.. => pink(0xffe4e8),
            0.72.. => pink(0xfcb4c8),
            0.64.. => pink(0xdc84a8),
            _ => mix(water, pink(0xdc84a8), 0.3),
        }
    });
}

pub(super) fn flood(easel: &mut Easel, layer: Layer) {
    cover(easel, layer, |easel, [x, y], water| {
        let [across, along] = on_ground(easel, x, y);
        let heave = |rise: f32| {
            rough(across / 46.0, (along + rise + wave(across / 90.0) * 1.6) / 4.5, 323)
                + bayer(x, y) * 0.04
        };
        match heave(0.0) {
            0.76.. => easel.lit(SNOW.at(5), 0.3),
            0.68.. => easel.lit(WATER.at(4), 0.4),
            _ if heave(1.2) > 0.68 => easel.lit_at(WATER.at(1), x, y),
            height => mix(water, easel.lit_at(WATER.at(2 + i32::from(height > 0.5)), x, y), 0.7),
        }
    });
}

pub(super) fn river(easel: &mut Easel, layer: Layer) {
    for (x, y, out) in course(easel, layer) {
        let colour = match out {
            0.93.. => easel.lit_at(LEAF.at(1), x, y),
            _ => mix(mirrored(easel, x, y, easel.horizon - 24), WATER.at(4).rgb(), 0.25),
        };
        easel.set(x, y, colour, out < 0.93);
    }
}
