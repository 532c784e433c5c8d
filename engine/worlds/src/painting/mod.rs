//! Paintings: wide views that an author puts together from words, the furthest first.

mod land;
mod landmarks;
mod sky;
mod water;

use dryfork_render::canvas::{Frame, Sprite};
use dryfork_render::noise::bayer;
use dryfork_render::palette::{Ink, Rgb, mix, rgb, tinted};
use dryfork_render::world::{scenery, scenery_words};

use crate::tiling::SPAN;
use sky::{SKIES, Sky};

const SKYLINE_HEIGHT: i32 = 124;

/// One word of a painting. `across` goes from the left, and `near` from the horizon, each from 0 to 100.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Layer {
    pub word: &'static str,
    pub across: i32,
    pub near: i32,
}

/// What is spread over the picture, where a thing is only stood in it.
type Wash = fn(&mut Easel, Layer);

const WASHES: [(&str, Wash); 9] = [
    ("plain", land::plain),
    ("meadow", land::meadow),
    ("riverbed", land::riverbed),
    ("bank", land::bank),
    ("water", water::still),
    ("petals", water::petals),
    ("flood", water::flood),
    ("river", water::river),
    ("rain", sky::rain),
];

/// The words for things, which are all that a skyline can have.
pub fn skyline_words() -> impl Iterator<Item = &'static str> {
    landmarks::ALL.iter().map(|it| it.0).chain(scenery_words()).chain(crate::prop_words())
}

pub fn painting_words() -> impl Iterator<Item = &'static str> {
    SKIES.iter().map(|it| it.word).chain(WASHES.iter().map(|it| it.0)).chain(skyline_words())
}

fn thing(layer: Layer, size: i32) -> Option<Sprite> {
    let variant = 2 + (layer.across + layer.near) % 13;
    match landmarks::ALL.iter().find(|it| it.0 == layer.word) {
        Some((_, draw)) => Some(draw(size, variant)),
        None => scenery(layer.word, variant)
            .or_else(|| Some(crate::prop(layer.word)?.frame(variant as usize, 0).clone())),
    }
}

/// What stands on the horizon of a fight. The sky and the light are left to the hour.
pub fn skyline(layers: &[Layer]) -> Sprite {
    let mut strip = Sprite::new(SPAN, SKYLINE_HEIGHT);
    for &layer in layers {
        let Some(sprite) = thing(layer, 1) else { continue };
        let left = SPAN * layer.across / 100 - sprite.width() / 2;
        strip.stamp(&sprite, left, SKYLINE_HEIGHT - sprite.height());
    }
    strip
}

pub fn painting(layers: &[Layer], [width, height]: [i32; 2]) -> Frame {
    let named =
        |layer: &Layer| Some((SKIES.iter().find(|it| it.word == layer.word)?, layer.across));
    let (sky, sun) = layers.iter().find_map(named).unwrap_or((&SKIES[0], 30));
    let mut easel = Easel {
        frame: Frame::new(width, height),
        is_wet: vec![false; (width * height) as usize],
        horizon: height * 3 / 5,
        sun: width * sun / 100,
        sky,
    };
    sky::paint(&mut easel);
    land::plain(&mut easel, Layer { word: "", across: 50, near: 0 });
    for &layer in layers {
        if let Some((_, wash)) = WASHES.iter().find(|it| it.0 == layer.word) {
            wash(&mut easel, layer);
        } else if let Some(sprite) = thing(layer, 1 + height / 400) {
            easel.stand(&sprite, layer);
        }
    }
    easel.frame
}

struct Easel {
    frame: Frame,
    /// Whether each pixel is water, and so mirrors what stands over it.
    is_wet: Vec<bool>,
    horizon: i32,
    /// Its column.
    sun: i32,
    sky: &'static Sky,
}

impl Easel {
    fn size(&self) -> [i32; 2] {
        [self.frame.width(), self.frame.height()]
    }

    fn foot(&self, layer: Layer) -> [i32; 2] {
        let [width, height] = self.size();
        [width * layer.across / 100, self.horizon + (height - self.horizon) * layer.near / 100]
    }

    /// From 0 at the horizon to 1 at the foot.
    fn nearness(&self, y: i32) -> f32 {
        (y - self.horizon) as f32 / (self.frame.height() - self.horizon) as f32
    }

    fn index(&self, x: i32, y: i32) -> usize {
        let [width, height] = self.size();
        (y.clamp(0, height - 1) * width + x.clamp(0, width - 1)) as usize
    }

    fn get(&self, x: i32, y: i32) -> Rgb {
        let [red, green, blue, _] = self.frame.pixels()[self.index(x, y)];
        [red, green, blue]
    }

    fn set(&mut self, x: i32, y: i32, colour: Rgb, is_wet: bool) {
        let [width, height] = self.size();
        if (0..width).contains(&x) && (0..height).contains(&y) {
            let index = self.index(x, y);
            self.is_wet[index] = is_wet;
            self.frame.set(x, y, colour);
        }
    }

    /// What is far fades into the sky, and what is near falls into shadow.
    fn lit(&self, ink: Ink, nearness: f32) -> Rgb {
        if ink.shines() {
            return ink.rgb();
        }
        let plain = tinted(ink.rgb(), rgb(self.sky.light));
        match nearness {
            ..0.4 => mix(plain, rgb(self.sky.haze), (0.4 - nearness) * 0.8),
            _ => mix(plain, rgb(self.sky.shadow), (nearness - 0.4).min(0.6) * 0.8),
        }
    }

    /// The same in a few dithered bands, for ground, which runs from far to near.
    fn lit_at(&self, ink: Ink, x: i32, y: i32) -> Rgb {
        self.lit(ink, (self.nearness(y) * 5.0 + bayer(x, y) * 0.7).floor() / 5.0)
    }

    /// With a bright edge towards the sun, and its image in any water before it.
    fn stand(&mut self, sprite: &Sprite, layer: Layer) {
        let [middle, foot] = self.foot(layer);
        let (left, nearness) = (middle - sprite.width() / 2, self.nearness(foot));
        for (pixel, &ink) in (0..).zip(sprite.inks()).filter(|(_, ink)| !ink.is_clear()) {
            let (across, down) = (pixel % sprite.width(), pixel / sprite.width());
            let (x, up) = (left + across, sprite.height() - down);
            let sunward = if x < self.sun { 1 } else { -1 };
            let is_edge = [[sunward, 0], [0, -1]]
                .iter()
                .any(|[east, south]| sprite.get(across + east, down + south).is_clear());
            let colour = self.lit(ink, nearness);
            let rim = if is_edge && !ink.shines() { self.sky.rim } else { 0.0 };
            self.set(x, foot - up, mix(colour, rgb(self.sky.bands[5]), rim), false);

            let [x, y] = [x + water::ripple(foot + up), foot + up - 1];
            if self.is_wet[self.index(x, y)] && y % 5 != 0 {
                self.frame.blend(x, y, mix(colour, rgb(self.sky.shadow), 0.25), 0.5);
            }
        }
    }
}
