//! What the further words of a place's look do to its ground and its weather.

use crate::canvas::{Frame, Sprite};
use crate::light::{Daylight, lit};
use crate::noise::{pick, smooth, unit};
use crate::palette::*;
use crate::people::look::{part, words};
use dryfork_core::Game;

part!(Trait, "meadow tar cinders granite canyon mud orchard railway dam rain spring rising":
    Meadow Tar Cinders Granite Canyon Mud Orchard Railway Dam Rain Spring Rising);

/// The stages of a flood, and that from which it rains.
pub(crate) const FULL_FLOOD: u8 = 12;
const FIRST_RAIN: u8 = 4;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Land {
    traits: u16,
    /// How far the water has risen, up to [`FULL_FLOOD`].
    pub(crate) flood: u8,
}

pub fn is_raining(game: &Game) -> bool {
    Land::here(game).has(Trait::Rain)
}

impl Land {
    pub(crate) fn of(look: &str) -> Land {
        let traits = words(look).filter_map(Trait::named);
        Land { traits: traits.fold(0, |bits, one| bits | 1 << one as u16), flood: 0 }
    }

    /// Where the party is, as it now is.
    pub(crate) fn here(game: &Game) -> Land {
        let mut land = Land::of(&game.area().look);
        if land.has(Trait::Rising) {
            land.flood = game.share_of_time(FULL_FLOOD).unwrap_or(0);
            land.traits |= u16::from(land.flood >= FIRST_RAIN) << Trait::Rain as u16;
        }
        land
    }

    #[inline(always)]
    pub(crate) fn has(self, one: Trait) -> bool {
        self.traits >> one as u16 & 1 == 1
    }

    /// Recolours ground whose top left is at `origin`.
    pub(crate) fn dye(self, ground: &mut Sprite, [left, top]: [i32; 2]) {
        if self.traits != 0 {
            let (width, height) = (ground.width(), ground.height());
            ground.paint(0, 0, width, height, &|x, y, ink| self.dyed(ink, left + x, top + y));
        }
    }

    fn dyed(self, ink: Ink, x: i32, y: i32) -> Ink {
        let shade = ink.shade();
        let patch = || smooth(x as f32 / 31.0, y as f32 / 17.0, 140) + unit(x, y / 2, 141) * 0.12;
        match ink.ramp() {
            SAND if self.has(Trait::Orchard) && pick(x, y, 142, 90) == 0 => PLUM.at(5),
            SAND if self.has(Trait::Meadow) && patch() > 0.5 => LEAF.at(shade.min(4)),
            SAND if self.has(Trait::Meadow) => SAGE.at(shade.min(4)),
            WATER if self.has(Trait::Tar) => COAL.at(shade - 1),
            SALT if self.has(Trait::Tar) => GOLD.at(shade - i32::from(shade < 4)),
            SAND if self.has(Trait::Tar) => {
                if patch() > 0.72 {
                    STONE.at(shade - 2)
                } else {
                    CLAY.at(shade - 1)
                }
            }
            SALT if self.has(Trait::Cinders) => STONE.at(shade - 1),
            ROCK if self.has(Trait::Granite) => STONE.at(shade),
            SAND if self.has(Trait::Granite) => {
                if patch() > 0.6 {
                    OLIVE.at(shade + 1)
                } else {
                    LINEN.at(shade - 1)
                }
            }
            SAND if self.has(Trait::Canyon) => ADOBE.at(shade),
            SALT if self.has(Trait::Mud) && patch() > 0.8 => BLUE.at(shade - 1),
            SAND | CLAY | SALT if self.has(Trait::Mud) => {
                CLAY.at(shade - 1 - i32::from(ink.ramp() == SALT))
            }
            _ => ink,
        }
    }

    /// Under rain the sun is grey, and shadows are faint.
    pub(crate) fn weather(self, daylight: Daylight) -> Daylight {
        if !self.has(Trait::Rain) {
            return daylight;
        }
        let sun = mix(daylight.sun, daylight.ambient, 0.45);
        let cloud = mix(rgb(0x77839c), rgb(0x1c2036), daylight.night);
        Daylight { sun, sky: daylight.sky.map(|band| mix(band, cloud, 0.75)), ..daylight }
    }

    pub(crate) fn rain(self, frame: &mut Frame, time: f32, daylight: &Daylight) {
        if !self.has(Trait::Rain) {
            return;
        }
        let (width, height, colour) =
            (frame.width(), frame.height(), lit(SNOW.at(5), mix(daylight.sun, [255; 3], 0.4)));
        for drop in 0..width * height / 450 {
            let age = time * 1.7 + unit(drop, 0, 143);
            let (fall, seed) = (((age - age.floor()) * 110.0) as i32, age as u32);
            let (x, y) = (pick(drop, 1, seed, width + 40), pick(drop, 2, seed, height + 110) - 110);
            for along in fall..fall + 7 {
                frame.blend(x - along / 4, y + along, colour, 0.2 + (along - fall) as f32 * 0.06);
            }
        }
    }
}
