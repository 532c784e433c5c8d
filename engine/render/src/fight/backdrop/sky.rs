//! All that is above the horizon: sky, sun or moon, clouds, and mesas in the haze.

use super::Layout;
use crate::canvas::Frame;
use crate::light::{Daylight, lit};
use crate::noise::{bayer, pick, rough, smooth, wave};
use crate::palette::{FIRE, LINEN, ROCK, SALT, mix};

pub(super) fn paint(frame: &mut Frame, layout: Layout, light: Daylight, seed: u32) {
    let Layout { width, horizon, .. } = layout;
    let sun = [
        width - (light.arc * width as f32) as i32,
        horizon - 14 - (wave(light.arc / 2.0) * (horizon - 34) as f32) as i32,
    ];
    for y in 0..horizon {
        for x in 0..width {
            let from_sun = (x - sun[0]).pow(2) + (y - sun[1]).pow(2);
            let band = (y as f32 / horizon as f32 * 9.0 + bayer(x, y) * 0.45).floor() / 9.0;
            let [low, high] = if band < 0.55 { [0, 1] } else { [1, 2] };
            let blue = mix(
                light.sky[low],
                light.sky[high],
                (if low == 0 { band / 0.55 } else { (band - 0.55) / 0.4 }).min(1.0),
            );
            let disc = if light.night > 0.7 { SALT.at(4) } else { FIRE.at(5) }.rgb();
            let colour = match from_sun {
                ..82 => disc,
                82..190 => mix(blue, disc, 0.3),
                190..420 => mix(blue, disc, 0.12),
                _ if pick(x, y, seed, 260) == 0 => mix(blue, disc, light.night * (1.0 - band)),
                _ => blue,
            };
            frame.set(x, y, colour);
        }
    }
    for cloud in 0..width * horizon.max(0) / 14000 {
        let left = (cloud * 233 + pick(cloud, 0, seed, 90)) % (width + 60) - 60;
        let base = 16 + pick(cloud, 1, seed, horizon - 62);
        puff(frame, light, [left, base], 70 + pick(cloud, 2, seed, 70));
    }
}

/// The desert's own skyline.
pub(super) fn ranges(frame: &mut Frame, layout: Layout, light: Daylight, seed: u32) {
    mesas(frame, layout, light, seed, [20.0, 46.0, 0.72]);
    mesas(frame, layout, light, seed + 1, [(layout.horizon as f32 * 0.42).min(58.0), 74.0, 0.24]);
}

/// A cloud with a flat, shaded base.
fn puff(frame: &mut Frame, light: Daylight, [left, base]: [i32; 2], length: i32) {
    let top_at = |x: i32| {
        let swell = wave(x as f32 / length as f32 / 2.0);
        let lumps = wave(x as f32 / 27.0 + base as f32 * 0.37).abs() * 3.0
            + smooth(x as f32 / 14.0, 0.0, base as u32) * 11.0;
        (swell * swell * lumps + swell * 2.5) as i32
    };
    for x in 0..length {
        let top = top_at(x);
        for up in 0..top {
            let shaded = up < 1 + top_at(x + 7) / 3;
            let colour = if shaded {
                mix(light.sky[2], light.ambient, 0.35)
            } else {
                lit(LINEN.at(5), light.sun)
            };
            frame.blend(left + x, base - up, colour, 0.85 - light.night * 0.6);
        }
    }
}

/// One range: sheer caprock over slopes of scree. `haze` is how far it has faded into the sky.
fn mesas(
    frame: &mut Frame,
    layout: Layout,
    light: Daylight,
    seed: u32,
    [tall, spacing, haze]: [f32; 3],
) {
    let rise =
        |x: i32| smooth(x as f32 / spacing, 0.5, seed) + smooth(x as f32 / 9.0, 0.5, seed) * 0.06;
    let air = mix(light.sky[1], light.sky[2], 0.6);
    for x in 0..layout.width {
        let scree = ((rise(x) - 0.3) * 1.5).clamp(0.0, 0.46) * tall
            + rough(x as f32 / 7.0, 0.0, seed) * 3.0;
        let cap = 0.72 + (smooth(x as f32 / 50.0, 4.0, seed) * 3.0).floor() * 0.13;
        let top = (((rise(x) - 0.6) * 30.0).max(0.0).min(cap) * tall).max(scree) as i32;
        for up in 0..top {
            let sheer = up as f32 > scree;
            // Gullies run straight down a cliff, and fan out over the scree.
            let fan =
                if sheer { 0.0 } else { (scree - up as f32) * (rise(x + 9) - rise(x - 9)) * 4.0 };
            let gully = smooth((x as f32 + fan) / 4.0, up as f32 / 22.0, seed);
            let away = (rise(x + 5) - rise(x - 5)) * if light.shadow[0] < 0.0 { 6.0 } else { -6.0 };
            let stratum = (up + x / 23) % 7 == 0 && (sheer || gully > 0.4);
            let shade = 3 + i32::from(!sheer || up == top - 1) - i32::from(stratum);
            let in_shade = gully + away > if sheer { 0.6 } else { 0.7 };
            let rock = lit(
                ROCK.at(shade - i32::from(in_shade && sheer)),
                if in_shade { light.ambient } else { light.sun },
            );
            frame.set(
                x,
                layout.horizon - 1 - up,
                mix(rock, air, haze + if up < 4 { 0.12 } else { 0.0 }),
            );
        }
    }
}
