//! A painting's sky, which sets the light on all the rest.

use dryfork_render::noise::{bayer, pick, smooth};
use dryfork_render::palette::{mix, rgb};

use super::{Easel, Layer};

pub(super) struct Sky {
    pub(super) word: &'static str,
    /// From overhead down to the horizon.
    pub(super) bands: [u32; 6],
    pub(super) light: u32,
    pub(super) haze: u32,
    pub(super) shadow: u32,
    /// How much of the horizon's colour an edge catches.
    pub(super) rim: f32,
    /// The sun's height and radius, in hundredths of the sky's height.
    sun: [i32; 2],
    /// From 0 for none to 1 for all cloud.
    cloud: f32,
    has_stars: bool,
}

#[rustfmt::skip]
pub(super) const SKIES: [Sky; 5] = [
    Sky { word: "dusk", bands: [0x1a1644, 0x3c2762, 0x7c3c74, 0xc8586a, 0xf58a58, 0xffd47e],
        light: 0xe8a0b0, haze: 0x9c4c78, shadow: 0x1a1028, rim: 0.4, sun: [12, 11], cloud: 0.33, has_stars: true },
    Sky { word: "dawn", bands: [0x34488c, 0x5c6cac, 0x9c88b8, 0xe0a0ac, 0xffc49c, 0xfff0c0],
        light: 0xffe0d8, haze: 0xb090b8, shadow: 0x2a2448, rim: 0.45, sun: [26, 8], cloud: 0.3, has_stars: false },
    Sky { word: "day", bands: [0x2f6cbc, 0x4486c8, 0x64a4d4, 0x90c4dc, 0xc4e0dc, 0xf8f0d0],
        light: 0xfffaf0, haze: 0xa8c0d4, shadow: 0x40304c, rim: 0.25, sun: [76, 6], cloud: 0.24, has_stars: false },
    Sky { word: "night", bands: [0x080a22, 0x0e1434, 0x16204a, 0x223064, 0x38487c, 0x8c9cc8],
        light: 0x7888d0, haze: 0x243064, shadow: 0x080a1e, rim: 0.3, sun: [66, 7], cloud: 0.28, has_stars: true },
    Sky { word: "storm", bands: [0x141830, 0x242c4c, 0x3c4468, 0x64607c, 0xb08478, 0xffcc88],
        light: 0xc4c0d8, haze: 0x505478, shadow: 0x10122a, rim: 0.35, sun: [5, 9], cloud: 0.5, has_stars: false },
];

pub(super) fn paint(easel: &mut Easel) {
    const STEPS: f32 = 3.0;
    let (sky, horizon, [width, _]) = (easel.sky, easel.horizon, easel.size());
    let [sun_y, radius] = [horizon - horizon * sky.sun[0] / 100, horizon * sky.sun[1] / 100];
    let scale = 130.0 / horizon as f32;
    for y in 0..horizon {
        let low = y as f32 / horizon as f32;
        // Clouds are thinner, the nearer they lie to the horizon.
        let cloud = |x: i32, y: i32| {
            let (x, down) = (x as f32 * scale, (y as f32 / horizon as f32 + 0.35).powi(2) * 8.0);
            smooth(x / 110.0, down, 300) * 0.7 + smooth(x / 24.0, down * 2.6, 301) * 0.3
        };
        for x in 0..width {
            let from_sun = (((x - easel.sun).pow(2) + (y - sun_y).pow(2)) as f32).sqrt();
            let glow = (1.0 - from_sun * scale / 150.0).max(0.0).powi(2);
            let is_cloud = low < 0.86 && cloud(x, y) < sky.cloud;
            let level = low.powf(1.35) * 4.4 + glow * 1.1;
            let level = match is_cloud {
                true if cloud(x, y + 2) >= sky.cloud => level + 0.7 + glow,
                true => level * 0.72 + if sky.word == "day" { 3.0 } else { -0.1 },
                false => level,
            };
            let level = ((level * STEPS + bayer(x, y) * 0.6).floor() / STEPS).clamp(0.0, 4.99);
            let [upper, lower] = [0, 1].map(|next| rgb(sky.bands[level as usize + next]));
            let colour = match mix(upper, lower, level.fract()) {
                _ if from_sun < radius as f32 && !is_cloud => rgb(0xfff6d8),
                air if sky.has_stars && !is_cloud && low < 0.45 && pick(x, y, 302, 300) == 0 => {
                    mix(air, [255; 3], 0.3 + pick(x, y, 303, 3) as f32 * 0.3)
                }
                air => air,
            };
            easel.frame.set(x, y, colour);
        }
    }
}

pub(super) fn rain(easel: &mut Easel, _: Layer) {
    let [width, height] = easel.size();
    for drop in 0..width * height / 420 {
        let (x, y) = (pick(drop, 0, 304, width + 4), pick(drop, 1, 304, height + 10) - 10);
        for along in 0..9 {
            easel.frame.blend(x - along / 3, y + along, rgb(0xc8d8f0), 0.22);
        }
    }
}
