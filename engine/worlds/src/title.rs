//! A world's title picture: its skyline at dusk, with a light in the middle distance.

use crate::props::Take;
use crate::tiling::{SPAN, along};
use dryfork_render::canvas::{Frame, Sprite};
use dryfork_render::noise::{bayer, pick};
use dryfork_render::palette::*;

const HEIGHT: i32 = 432;
const HORIZON: i32 = 300;

/// Where the landmark stands. The middle is left quiet for the page's words.
const LANDMARK: [i32; 2] = [560, 352];

pub(crate) struct Dusk {
    /// From overhead down to the horizon.
    pub(crate) sky: [u32; 4],
    /// What falls on the land.
    pub(crate) light: u32,
    pub(crate) has_aurora: bool,
    pub(crate) landmark: fn(Take) -> Sprite,
    /// What frames the picture on either side, given its height.
    pub(crate) wings: fn(i32, Take) -> Sprite,
}

pub(crate) struct Stage<'a> {
    pub(crate) palette: &'a Palette,
    pub(crate) skyline: &'a [Sprite],
    pub(crate) ground: &'a Sprite,
    /// Small things to scatter over the ground.
    pub(crate) litter: &'a [Sprite],
    pub(crate) is_shut_in: bool,
    pub(crate) is_snowy: bool,
}

impl Dusk {
    pub(crate) fn paint(&self, stage: &Stage) -> Frame {
        let (mut frame, light) = (Frame::new(SPAN, HEIGHT), rgb(self.light));
        for pixel in 0..SPAN * HORIZON {
            let (x, y) = (pixel % SPAN, pixel / SPAN);
            frame.set(x, y, if stage.is_shut_in { rgb(self.sky[0]) } else { self.sky_at(x, y) });
        }
        let mut land = Sprite::new(SPAN, HEIGHT);
        for (index, strip) in stage.skyline.iter().enumerate() {
            let (top, haze) = (
                HORIZON - strip.height(),
                0.62 - 0.52 * (index + 1) as f32 / stage.skyline.len() as f32,
            );
            if stage.is_shut_in {
                land.stamp(strip, 0, top);
                continue;
            }
            for (pixel, &ink) in (0..).zip(strip.inks()).filter(|(_, ink)| !ink.is_clear()) {
                frame.set(
                    pixel % SPAN,
                    top + pixel / SPAN,
                    mix(stage.palette.lit(ink, light), rgb(self.sky[2]), haze),
                );
            }
        }
        land.paint(0, HORIZON, SPAN, HEIGHT, &|x, y, _| {
            stage.ground.tiled(x, y * 2 - (y - HORIZON).pow(2) / 260)
        });
        self.furnish(&mut land, stage);
        for (pixel, &ink) in (0..).zip(land.inks()).filter(|(_, ink)| !ink.is_clear()) {
            let (x, y) = (pixel % SPAN, pixel / SPAN);
            frame.set(x, y, stage.palette.lit(ink, lamplit(light, x, y)));
        }
        self.frame_with_wings(&mut frame, stage);
        frame
    }

    fn sky_at(&self, x: i32, y: i32) -> Rgb {
        const BANDS: f32 = 5.0;
        let cloud = along(x, y, [128, 8], 90) * along(x, y, [256, 48], 91);
        let level =
            (y as f32 / HORIZON as f32).powi(2) * 3.4 + if cloud > 0.42 { 0.35 } else { 0.0 };
        let level = ((level * BANDS + bayer(x, y) * 0.5).floor() / BANDS).min(2.99);
        let sky =
            mix(rgb(self.sky[level as usize]), rgb(self.sky[level as usize + 1]), level.fract());
        let curtain = 200.0 - along(x, 0, [128, 768], 92) * 70.0 - y as f32;
        let rays = (1.0 - curtain / (25.0 + along(x, 0, [4, 768], 93) * 45.0))
            * along(x, 0, [64, 768], 94)
            * 3.4;
        match (x - 200).pow(2) + (y - 122).pow(2) {
            ..200 => SALT.at(5 - i32::from(along(x, y, [6, 6], 95) > 0.62)).rgb(),
            200..420 => mix(sky, SALT.at(5).rgb(), 0.16),
            _ if self.has_aurora && curtain > 0.0 && rays + bayer(x, y) > 1.0 => {
                mix(rgb(self.sky[0]), GLOW.at(3).rgb(), (rays + bayer(x, y)).floor() * 0.2)
            }
            _ if level < 1.0 && pick(x, y, 96, 420) == 0 => SALT.at(2 + pick(x, y, 97, 4)).rgb(),
            _ => sky,
        }
    }

    fn furnish(&self, land: &mut Sprite, stage: &Stage) {
        let mut things: Vec<_> = (0..46)
            .zip(stage.litter.iter().cycle())
            .map(|(index, thing)| {
                (
                    thing.clone(),
                    [pick(index, 0, 98, SPAN), HORIZON + 6 + pick(index, 1, 98, HEIGHT - HORIZON)],
                )
            })
            .filter(|(_, [x, _])| (x - LANDMARK[0]).abs() > 50 && (x - SPAN / 2).abs() > 70)
            .collect();
        things.push((
            (self.landmark)(Take { is_snowy: stage.is_snowy, ..Take::default() }),
            LANDMARK,
        ));
        things.sort_by_key(|(_, [_, y])| *y);
        for (thing, [x, y]) in things {
            land.shift(x - thing.width() / 2, y - 2, thing.width(), 3, -1);
            land.stamp(&thing, x - thing.width() / 2, y - thing.height());
        }
    }

    fn frame_with_wings(&self, frame: &mut Frame, stage: &Stage) {
        let gloom = mix(rgb(self.light), rgb(self.sky[0]), 0.62);
        for (variant, [x, height]) in (0..).zip([[150, 130], [660, 150], [76, 230], [716, 250]]) {
            let wing = (self.wings)(height, Take { variant, frame: 0, is_snowy: stage.is_snowy });
            let foot = HEIGHT - 46 + height / 5;
            for (pixel, &ink) in (0..).zip(wing.inks()).filter(|(_, ink)| !ink.is_clear()) {
                let (across, down) =
                    (pixel % wing.width() - wing.width() / 2, pixel / wing.width() - wing.height());
                frame.set(x + across, foot + down, stage.palette.lit(ink, gloom));
            }
        }
    }
}

/// The light of dusk, with a warm pool round the landmark, and darker towards the foot.
fn lamplit(light: Rgb, x: i32, y: i32) -> Rgb {
    let (across, down) = (
        (x - LANDMARK[0]) as f32 / 130.0,
        (y - LANDMARK[1] + 6) as f32 / if y < LANDMARK[1] { 90.0 } else { 48.0 },
    );
    let glow = ((1.0 - (across * across + down * down).sqrt()) * 4.0 + bayer(x, y) * 0.6).floor();
    let shadow = ((y - HORIZON).abs() as f32 / 60.0 + bayer(x, y) * 0.5).floor().min(2.0);
    if glow > 0.0 {
        mix(light, rgb(0xffd8a0), glow.min(3.0) / 3.4)
    } else {
        mix(light, rgb(0x201838), shadow * 0.17)
    }
}
