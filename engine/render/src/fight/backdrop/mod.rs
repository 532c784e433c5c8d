//! The place and the hour behind a fight, painted and lit once.

mod bunker;
mod country;
mod realm;
mod sky;

use super::FightShot;
use super::layout::Layout;
use crate::art_set::{ArtSet, Role, Skin};
use crate::brush::Point;
use crate::canvas::{Frame, Sprite};
use crate::land::Land;
use crate::light::{Daylight, lit};
use crate::noise::{bayer, unit, wave};
use crate::palette::{FIRE, Rgb, SAND, STEEL, WATER, mix, rgb, tinted};
use crate::people::look::{part, words};
use crate::weather;
use dryfork_core::Game;
use std::cell::Cell;

part!(Ground, "desert salt adobe bunker/underground/concrete": Desert Salt Adobe Bunker);

/// What the backdrop needs to know of the game.
#[derive(Clone, Copy)]
pub(super) struct Locale {
    pub(super) ground: Ground,
    pub(super) minute: u32,
    land: Land,
    river: bool,
    road: bool,
    seed: u32,
    /// The scenario's own backdrop for the place, by its place in the set.
    picture: Option<usize>,
    skyline: Option<usize>,
}

impl Locale {
    pub(super) fn of(game: &Game) -> Locale {
        let (at, area, art) = (game.place(), game.area(), ArtSet::of(game.world()));
        let near = |tile| {
            let sight = |cell: i16| {
                game.sight(i16::from(at.x) + cell % 5 - 2, i16::from(at.y) + cell / 5 - 2)
            };
            (0..25).any(|cell| sight(cell).tile_name() == Some(tile))
        };
        let signs = [
            ("concrete floor", Ground::Bunker),
            ("street", Ground::Adobe),
            ("salt crust", Ground::Salt),
        ];
        let guess =
            signs.into_iter().find(|sign| near(sign.0)).map_or(Ground::Desert, |sign| sign.1);
        Locale {
            ground: match art.realm(&area.look) {
                Some(_) => Ground::Desert,
                None => words(&area.look).find_map(Ground::named).unwrap_or(guess),
            },
            picture: art.find(Role::Backdrop, &area.name, &area.look),
            minute: game.clock().minute_of_day().into(),
            skyline: art.find(Role::Skyline, &area.name, &area.look),
            land: Land::here(game),
            river: near("deep water"),
            road: near("road"),
            seed: u32::from_le_bytes([at.location, at.x / 8, at.y / 8, 0]),
        }
    }
}

const LANTERN: Rgb = rgb(0xffe8c8);
/// The bands into which lamplight falls.
const STEPS: usize = 5;

pub(super) struct Backdrop {
    pub(super) layout: Layout,
    underground: bool,
    land: Land,
    daylight: Daylight,
    sunlit: Frame,
    /// The same, as it looks in a shadow.
    shaded: Frame,
    /// The same two for each further frame of a picture that moves.
    later: Vec<[Frame; 2]>,
    picture: Option<usize>,
    /// Which frame shows, from 0.
    step: Cell<usize>,
}

impl Backdrop {
    pub(super) fn new(locale: Locale, skin: &Skin, layout: Layout) -> Backdrop {
        let underground = locale.ground == Ground::Bunker;
        let daylight = if underground {
            bunker::gloom()
        } else if skin.is_desert() {
            locale.land.weather(Daylight::at(locale.minute))
        } else {
            locale.land.weather(skin.light(Daylight::at(locale.minute)))
        };
        let (sunlit, shaded) = (Frame::new(layout.width, layout.height), Frame::default());
        let mut backdrop = Backdrop {
            layout,
            underground,
            land: locale.land,
            daylight,
            sunlit,
            shaded,
            later: Vec::new(),
            picture: locale.picture,
            step: Cell::new(0),
        };
        if let Some(picture) = locale.picture.map(|index| &skin.art.pictures[index]) {
            let mut frames = picture.rows[0].iter().map(|sprite| {
                let mut plain =
                    Frame::new(layout.width, (layout.front + layout.front / 12).min(layout.height));
                picture.cover(&mut plain, &skin.palette, sprite, [255; 3]);
                backdrop.light_picture(&plain)
            });
            let (first, later) = (frames.next().unwrap_or_default(), frames.collect());
            ([backdrop.sunlit, backdrop.shaded], backdrop.later) = (first, later);
            return backdrop;
        }
        let mut land = Sprite::new(layout.width, layout.height);
        if underground {
            bunker::paint(&mut land, layout);
        } else {
            sky::paint(&mut backdrop.sunlit, layout, daylight, locale.seed);
            realm::far(&mut backdrop.sunlit, &mut land, skin, layout, daylight, locale.seed);
            country::paint(&mut land, skin, layout, locale);
            locale.land.dye(&mut land, [0, 0]);
        }
        if let Some(skyline) = locale.skyline.map(|index| skin.art.pictures[index].frame(0, 0)) {
            let [left, top] =
                [(layout.width - skyline.width()) / 2, layout.horizon + 3 - skyline.height()];
            // Out of doors it goes behind whatever grows up past the horizon.
            land.paint(left, top, skyline.width(), skyline.height(), &|x, y, old| {
                let (ink, is_hidden) = (
                    skyline.get(x - left, y - top),
                    !underground
                        && y < layout.horizon
                        && !old.is_clear()
                        && skin.realm.shut_in.is_none(),
                );
                if ink.is_clear() || is_hidden { old } else { ink }
            });
        }
        if daylight.night > 0.5 {
            let lantern =
                "..cdc.. .c...c. ..bdb.. .bdddb. .b454b. .b555b. .b555b. .b454b. bcdddcb aaaaaaa";
            land.art(
                layout.line() + 17,
                (layout.back + layout.front) / 2 - 9,
                lantern,
                &[FIRE, STEEL],
            );
        }
        backdrop.shaded = backdrop.sunlit.clone();
        let lights: [_; STEPS + 1] = std::array::from_fn(|step| {
            let light = backdrop.light(step);
            (light, mix(daylight.ambient, light, 0.2))
        });
        for y in 0..layout.height {
            for x in (0..layout.width).filter(|&x| !land.get(x, y).is_clear()) {
                let (light, shade) = lights[backdrop.glow([x, y], bayer(x, y))];
                backdrop.sunlit.set(x, y, skin.palette.lit(land.get(x, y), light));
                backdrop.shaded.set(x, y, skin.palette.lit(land.get(x, y), shade));
            }
        }
        backdrop
    }

    /// A picture in the light and in the shade. Under the controls, its last rows are mirrored.
    fn light_picture(&self, plain: &Frame) -> [Frame; 2] {
        let Layout { width, height, .. } = self.layout;
        let mut frames = [(); 2].map(|()| Frame::new(width, height));
        for y in 0..height {
            let row = y.min(2 * plain.height() - 1 - y).max(plain.height() * 3 / 4).min(y);
            for (x, &[r, g, b, _]) in (0..width).zip(&plain.pixels()[(row * width) as usize..]) {
                let light = self.light(self.glow([x, y], bayer(x, y)));
                frames[0].set(x, y, tinted([r, g, b], light));
                frames[1].set(x, y, tinted([r, g, b], mix(self.daylight.ambient, light, 0.2)));
            }
        }
        frames
    }

    /// The frame that shows, in the light and in the shade.
    fn frames(&self) -> [&Frame; 2] {
        self.later
            .get(self.step.get().wrapping_sub(1))
            .map_or([&self.sunlit, &self.shaded], |later| later.each_ref())
    }

    fn light(&self, glow: usize) -> Rgb {
        mix(self.daylight.sun, LANTERN, glow as f32 / STEPS as f32)
    }

    /// How many steps of light the party's lantern, or a lamp, adds to that of the hour.
    fn glow(&self, [x, y]: Point, dither: f32) -> usize {
        let Layout { back, front, width, .. } = self.layout;
        if self.daylight.night == 0.0 {
            return 0;
        }
        let across = (x - self.layout.line() - 20) as f32 / (width / 3 + 50) as f32;
        let down = (y - (back + front) / 2) as f32 / ((front - back) * 2 / 3 + 34) as f32;
        let lamps = if self.underground { bunker::lamplight(self.layout, [x, y]) } else { 0.0 };
        let glow = (1.0 - across * across - down * down).max(lamps).max(0.0) * self.daylight.night;
        ((glow * 5.2 + dither * 0.5) as usize).min(STEPS)
    }

    /// Figures get more light than the ground does, so that a fight can be read at night.
    pub(super) fn light_on(&self, feet: Point) -> Rgb {
        mix(self.light(self.glow(feet, 0.5)), [255; 3], 0.55)
    }

    /// Draws the shadow of a point so high above the ground.
    pub(super) fn shade(&self, frame: &mut Frame, [x, y]: Point, height: i32) {
        let [east, south] = self.daylight.shadow;
        let (x, y) =
            (x + (east * height as f32 * 0.6) as i32, y - 2 + (south * height as f32 * 0.4) as i32);
        if (0..frame.width()).contains(&x) && (0..frame.height()).contains(&y) {
            let at = (y * frame.width() + x) as usize;
            frame.pixels_mut()[at] = self.frames()[1].pixels()[at];
        }
    }

    /// With dust on the wind, or water dripping from the roof.
    pub(super) fn show(&self, frame: &mut Frame, skin: &Skin, shot: &FightShot) {
        let Layout { width, horizon, front, .. } = self.layout;
        self.step
            .set(self.picture.map_or(0, |index| skin.art.pictures[index].frame_at(0, shot.time)));
        frame.pixels_mut().copy_from_slice(self.frames()[0].pixels());
        if !shot.still {
            self.land.rain(frame, shot.time, &self.daylight);
            weather::draw(frame, skin, [0; 2], shot.time, &self.daylight);
        }
        for mote in 0..if shot.still || !skin.is_desert() { 0 } else { width / 40 } {
            let (luck, place) = (unit(mote, 0, 3), unit(mote, 1, 3));
            let age = (shot.time * (0.08 + luck * 0.1) + place * 7.0) % 1.0;
            for tail in 0..4 {
                if self.underground && age < 0.14 {
                    let y = (age * age * 51.0 * front as f32) as i32;
                    frame.blend(
                        (place * width as f32) as i32,
                        y - tail,
                        WATER.at(5).rgb(),
                        0.7 - tail as f32 / 6.0,
                    );
                } else if !self.underground {
                    let y =
                        horizon as f32 + place * (front - horizon) as f32 + wave(age * 3.0) * 3.0;
                    let dust = lit(SAND.at(5), self.daylight.sun);
                    frame.blend(
                        (age * width as f32) as i32 - tail,
                        y as i32,
                        dust,
                        0.9 - tail as f32 / 5.0,
                    );
                }
            }
        }
    }
}
