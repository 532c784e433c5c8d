//! A painting's dry ground.

use dryfork_render::noise::{bayer, pick, rough, smooth, wave};
use dryfork_render::palette::*;

use super::{Easel, Layer};

/// Where a pixel is on the ground itself, so that any grain shrinks with distance.
pub(super) fn on_ground(easel: &Easel, x: i32, y: i32) -> [f32; 2] {
    let scale = 1.0 / (easel.nearness(y) + 0.22);
    [(x - easel.size()[0] / 2) as f32 * scale, scale * 60.0]
}

fn spread(easel: &mut Easel, layer: Layer, [soil, tufts]: [Ramp; 2]) {
    let ([width, height], top) = (easel.size(), easel.foot(layer)[1]);
    for (x, y) in (top..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let [across, along] = on_ground(easel, x, y);
        let tone = rough(across / 70.0, along / 7.0, 310) * 2.4 + bayer(x, y) * 0.25;
        easel.set(x, y, easel.lit_at(soil.at(2 + tone as i32), x, y), false);
    }
    for tuft in 0..width / 3 {
        let (x, y) = (pick(tuft, 0, 311, width), top + 3 + pick(tuft, 1, 311, height - top));
        let tall = 1 + (easel.nearness(y) * 4.0) as i32;
        for (blade, up) in (-1..2).flat_map(|blade| (0..tall).map(move |up| (blade, up))) {
            easel.set(x + blade * (1 + up / 2), y - up, easel.lit_at(tufts.at(1), x, y), false);
        }
    }
}

pub(super) fn plain(easel: &mut Easel, layer: Layer) {
    spread(easel, layer, [ADOBE, ROCK]);
}

pub(super) fn meadow(easel: &mut Easel, layer: Layer) {
    spread(easel, layer, [LEAF, PINE]);
}

/// Each pixel of a course that winds from the layer's place to the foot, with its distance from the middle.
pub(super) fn course(easel: &Easel, layer: Layer) -> Vec<(i32, i32, f32)> {
    let ([width, height], [source, top]) = (easel.size(), easel.foot(layer));
    let row = |y: i32| {
        let near = (y - top) as f32 / (height - top) as f32;
        let bend = wave(near.sqrt() * 1.35) * (8.0 + near * 60.0);
        let middle = source as f32 + (width / 2 - source) as f32 * near + bend;
        let half = (5.0 + near * 84.0) * (0.9 + smooth(y as f32 / 2.0, 0.0, 312) * 0.2);
        (0..width).map(move |x| (x, y, (x as f32 - middle).abs() / half))
    };
    (top..height).flat_map(row).filter(|it| it.2 < 1.0).collect()
}

pub(super) fn riverbed(easel: &mut Easel, layer: Layer) {
    for (x, y, out) in course(easel, layer) {
        let [across, along] = on_ground(easel, x, y);
        let is_crack = (smooth(across / 13.0, along / 3.0, 313) - 0.5).abs() < 0.035;
        let shade = if out > 0.93 { 1 } else { 5 - 2 * i32::from(is_crack) };
        easel.set(x, y, easel.lit_at(CLAY.at(shade), x, y), false);
    }
}

/// A rise in the foreground, level on top, at the layer's place.
pub(super) fn bank(easel: &mut Easel, layer: Layer) {
    let ([width, height], [middle, crest]) = (easel.size(), easel.foot(layer));
    for x in 0..width {
        let out = ((x - middle).abs() as f32 / width as f32 - 0.17).max(0.0) * 6.0;
        let blade = pick(x, 0, 314, 14).min(5) % 5;
        let top = crest - 4 + (out * out * 44.0 + rough(x as f32 / 16.0, 0.0, 315) * 4.0) as i32;
        for y in top - blade..height {
            let tone = rough(x as f32 / 16.0, y as f32 / 3.0, 316) * 1.7 - (y - top) as f32 / 30.0;
            let colour = easel.lit(OLIVE.at(2 + (tone + bayer(x, y) * 0.3) as i32), 0.96);
            let rim = if y == top { easel.sky.rim } else { 0.0 };
            easel.set(x, y, mix(colour, rgb(easel.sky.bands[4]), rim), false);
        }
    }
}
