//! The light of each hour: its colours, its shadows and its sky.

use crate::noise::{lerp, wave};
use crate::palette::{Ink, Rgb, mix, rgb, tinted};

const MINUTES_PER_DAY: u32 = 24 * 60;
const SUNRISE: f32 = 6.0 * 60.0;
const SUNSET: f32 = 18.0 * 60.0 + 10.0;

/// The light out of doors at one minute of the day.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Daylight {
    /// The light on whatever the sun or moon reaches. White is plain light.
    pub sun: Rgb,
    /// The light in shadow.
    pub ambient: Rgb,
    /// Where the shadow of a point one pixel high falls: so far east, and so far south.
    pub shadow: [f32; 2],
    /// The sky overhead, halfway down, and at the horizon.
    pub sky: [Rgb; 3],
    /// From 0 by day to 1 at night. Lamps and stars come out with it.
    pub night: f32,
    /// How far the sun, or at night the moon, has crossed the sky: 0 is east and 1 is west.
    pub arc: f32,
}

/// A minute, how dark it is in hundredths, then the sun, the ambient light and the three of the sky.
type Hour = (u16, u8, [u32; 5]);

const NIGHT: [u32; 5] = [0x546cc0, 0x3a4a9c, 0x0b0e2a, 0x171f4a, 0x2c3a6c];
/// At sunrise and sunset the two lights are nearly alike, which hides the shadows changing sides.
const HOURS: [Hour; 11] = [
    (0, 100, NIGHT),
    (5 * 60, 100, NIGHT),
    (6 * 60, 55, [0xa488b4, 0x9480b0, 0x2c3268, 0x8a5c8c, 0xf09a78]),
    (6 * 60 + 40, 0, [0xffe2cc, 0x9c94c8, 0x4a78b4, 0x9cb0cc, 0xffd8a8]),
    (8 * 60, 0, [0xfff8ec, 0xb4a6cc, 0x4486c4, 0x86bcd8, 0xf0e4c4]),
    (12 * 60, 0, [0xfffffa, 0xb0a0c4, 0x3a80c8, 0x78b8dc, 0xdcecdc]),
    (16 * 60, 0, [0xfff2d8, 0xac96c0, 0x447cbc, 0x8cb4cc, 0xf4e0b4]),
    (17 * 60 + 45, 10, [0xffd6a8, 0xa084bc, 0x484c94, 0xc47c84, 0xffc070]),
    (18 * 60 + 10, 72, [0xa080bc, 0x9078b8, 0x282860, 0x7c4478, 0xf07850]),
    (18 * 60 + 32, 100, NIGHT),
    (24 * 60, 100, NIGHT),
];

impl Daylight {
    /// The light so many minutes after any midnight.
    pub fn at(minute: u32) -> Daylight {
        let minute = (minute % MINUTES_PER_DAY) as u16;
        let next = HOURS.iter().position(|hour| hour.0 > minute).unwrap_or(1);
        let (from, to) = (HOURS[next - 1], HOURS[next]);
        let amount = f32::from(minute - from.0) / f32::from(to.0 - from.0);
        let colour = |i: usize| mix(rgb(from.2[i]), rgb(to.2[i]), amount);

        let day = MINUTES_PER_DAY as f32;
        let risen =
            f32::from(minute) - SUNRISE + if f32::from(minute) < SUNRISE { day } else { 0.0 };
        let sun_hours = SUNSET - SUNRISE;
        let by_day = risen <= sun_hours;
        let arc = if by_day { risen / sun_hours } else { (risen - sun_hours) / (day - sun_hours) };
        let height = wave(arc / 2.0);
        let east = -wave(arc / 2.0 + 0.25) / (height + 0.32);
        Daylight {
            sun: colour(0),
            ambient: colour(1),
            shadow: if by_day { [east * 0.85, 0.62 - 0.3 * height] } else { [0.45, 0.35] },
            sky: [colour(2), colour(3), colour(4)],
            night: lerp(f32::from(from.1), f32::from(to.1), amount) / 100.0,
            arc,
        }
    }
}

/// The standard colour of an ink under a light. White is plain light.
pub fn lit(ink: Ink, light: Rgb) -> Rgb {
    if ink.shines() { ink.rgb() } else { tinted(ink.rgb(), light) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shadows_swing_from_west_to_east_and_grow_toward_dusk() {
        let east = |hour: u32| Daylight::at(hour * 60).shadow[0];
        assert!(east(7) < -1.0 && east(12).abs() < 0.1 && east(15) > 0.3 && east(18) > 2.0);
    }

    #[test]
    fn the_sun_is_never_darker_than_the_shade() {
        for light in (0..=MINUTES_PER_DAY).map(Daylight::at) {
            let brightness = |colour: Rgb| colour.map(u32::from).iter().sum::<u32>();
            assert!(brightness(light.sun) > brightness(light.ambient), "{light:?}");
            assert!((0.0..=1.0).contains(&light.night) && (0.0..=1.0).contains(&light.arc));
        }
    }
}
