//! A world, such as snow or forest, and how the art of one place is chosen.

use super::{ArtSet, Picture, Role};
use crate::canvas::Sprite;
use crate::light::Daylight;
use crate::noise::{pick, smooth};
use crate::palette::{Ink, Palette, Ramp, Rgb, mix};
use dryfork_core::Game;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// All of a world but its pictures, which name it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Realm {
    /// The word of a look that asks for it.
    pub name: String,
    pub palette: Vec<(Ink, Rgb)>,
    /// A standard tile, and the one that it is drawn as. Both count from 0.
    pub likenesses: Vec<(u8, u8)>,
    /// If it is shut in: the tile that lies all round it, and its light at any hour, direct and in shadow.
    pub shut_in: Option<(u8, [Rgb; 2])>,
    /// The colour of its haze, and how much of the day's light that takes, in 100. If it is shut in, the daylight that gets in.
    pub haze: (Rgb, u8),
    /// The share of the cells beyond the map, and on top of cliffs, that have a tree, in 100.
    pub thicket: u8,
    /// What settles on things, and how much of them it covers, in 100.
    pub crust: Option<(Ramp, u8)>,
    pub weather: Vec<Motes>,
    /// What is heard there by day, and by night.
    pub air: [String; 2],
}

/// One kind of thing that drifts through the air.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Motes {
    pub ink: Ink,
    /// To each 100,000 pixels.
    pub count: u8,
    /// In pixels a second, east and south.
    pub drift: [i8; 2],
    /// How far each wanders to the side.
    pub sway: u8,
    /// Width and height. One that is over 8 wide is a wisp of mist.
    pub size: [u8; 2],
    /// In 100, by day and by night.
    pub opacity: [u8; 2],
}

impl Realm {
    pub(super) fn is_sound(&self) -> bool {
        let area = |motes: &Motes| {
            u32::from(motes.count) * u32::from(motes.size[0]) * u32::from(motes.size[1])
        };
        self.weather.len() <= 8 && self.weather.iter().map(area).sum::<u32>() <= 50_000
    }
}

/// A set of art, as one place sees it.
#[derive(Clone, Default)]
pub(crate) struct Skin {
    pub(crate) art: Rc<ArtSet>,
    /// With no name in the desert.
    pub(crate) realm: Realm,
    pub(crate) palette: Palette,
}

impl Skin {
    pub(crate) fn of(game: &Game) -> Self {
        Self::new(ArtSet::of(game.world()), &game.area().look)
    }

    pub(crate) fn new(art: Rc<ArtSet>, look: &str) -> Self {
        let realm = art.realm(look).cloned().unwrap_or_default();
        Self { palette: Palette::default().with(&realm.palette).with(&art.palette), realm, art }
    }

    pub(crate) fn is_desert(&self) -> bool {
        self.realm.name.is_empty()
    }

    pub(crate) fn find(&self, role: Role, name: &str) -> Option<usize> {
        let is_here =
            |picture: &Picture| picture.realm.is_empty() || picture.realm == self.realm.name;
        self.art.pictures.iter().position(|picture| picture.is(role, name) && is_here(picture))
    }

    pub(crate) fn get(&self, role: Role, name: &str) -> Option<&Picture> {
        Some(&self.art.pictures[self.find(role, name)?])
    }

    /// The light of an hour, as it is in this world.
    pub(crate) fn light(&self, day: Daylight) -> Daylight {
        if let Some((_, [sun, ambient])) = self.realm.shut_in {
            let windows = f32::from(self.realm.haze.1.min(100)) / 100.0 * (1.0 - day.night);
            let [sun, ambient] = [sun, ambient].map(|own| mix(own, self.realm.haze.0, windows));
            return Daylight {
                sun,
                ambient,
                shadow: [0.3, 0.25],
                sky: [ambient; 3],
                night: 0.6,
                arc: 0.0,
            };
        }
        let (haze, amount) = (self.realm.haze.0, f32::from(self.realm.haze.1.min(100)) / 100.0);
        let cloud = crate::palette::tinted(haze, day.sun);
        let sun = mix(day.sun, day.ambient, amount * 0.3);
        let ambient = mix(day.ambient, cloud, amount * 0.5);
        Daylight { sun, ambient, sky: day.sky.map(|band| mix(band, cloud, amount)), ..day }
    }

    /// Lets the world's snow or moss settle on one of the standard props.
    pub(crate) fn encrust(&self, sprite: &mut Sprite) {
        let Some((ramp, cover)) = self.realm.crust else { return };
        let bare = sprite.clone();
        sprite.paint(0, 0, bare.width(), bare.height() - 3, &|x, y, ink| {
            let depth = (1..5).find(|up| bare.get(x, y - up).is_clear()).unwrap_or(9);
            let thickness = 2 + pick(x / 2, 0, 150, 2);
            let lies = smooth(x as f32 / 5.0, y as f32 / 5.0, 151) * 100.0 < f32::from(cover);
            match depth {
                _ if ink.is_clear() || ink.shines() || !lies || depth > thickness => ink,
                1 => ramp.at(2),
                _ => ramp.at(7 - depth),
            }
        });
    }
}
