//! A world's weather: whatever drifts through its air.

use crate::art_set::{Motes, Skin};
use crate::canvas::Frame;
use crate::light::Daylight;
use crate::noise::{lerp, pick, unit, wave};
use crate::palette::mix;

/// `origin` is where the frame lies on the map, so that walking passes through the weather.
pub(crate) fn draw(frame: &mut Frame, skin: &Skin, origin: [i32; 2], time: f32, light: &Daylight) {
    for (seed, motes) in (160..).zip(&skin.realm.weather) {
        let &Motes { ink, count, drift, sway, size, opacity: [by_day, by_night] } = motes;
        let opacity = lerp(by_day.into(), by_night.into(), light.night).min(100.0) / 100.0;
        let colour = skin.palette.lit(ink, mix(light.sun, [255; 3], 0.3));
        let [wide, high] = size.map(i32::from);
        let room = [frame.width() + wide, frame.height() + high];
        for mote in
            0..if opacity > 0.0 { room[0] * room[1] / 100 * i32::from(count) / 1000 } else { 0 }
        {
            let (speed, turn) = (0.6 + unit(mote, 2, seed) * 0.8, time * 0.3 + unit(mote, 3, seed));
            let [x, y] = [0, 1].map(|axis| {
                let moved = f32::from(drift[axis]) * speed * time
                    + wave(turn * (1.0 - axis as f32 * 0.3)) * f32::from(sway);
                (pick(mote, axis as i32, seed, 4096) + moved as i32 - origin[axis])
                    .rem_euclid(room[axis].max(1))
            });
            // What shines, blinks.
            let opacity = if ink.shines() { opacity * wave(turn * 1.7).max(0.0) } else { opacity };
            for row in 0..high {
                let inset = if wide > 8 {
                    (2 * row + 1 - high).pow(2) * wide / (2 * high * high)
                } else {
                    0
                };
                let shift = if wide > 8 { pick(mote, row / 2, seed, wide / 5) } else { 0 };
                for column in inset..wide - inset {
                    frame.blend(x + column + shift - wide, y + row - high, colour, opacity);
                }
            }
        }
    }
}
