//! Surfaces to draw on: a [`Sprite`] holds inks, and a [`Frame`] holds finished colours.
//!
//! Drawing outside a surface is clipped, never an error.

use crate::noise::bayer;
use crate::palette::{Ink, Ramp, Rgb, mix};
use serde::{Deserialize, Serialize};

/// The longest side of any surface. A larger size is cut down to it.
pub const MAX_SIDE: i32 = 4096;

/// A picture in the palette, clear where nothing is drawn.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sprite {
    width: i32,
    height: i32,
    inks: Vec<Ink>,
}

impl Sprite {
    #[inline(never)]
    pub fn new(width: i32, height: i32) -> Sprite {
        let (width, height) = (width.clamp(0, MAX_SIDE), height.clamp(0, MAX_SIDE));
        Sprite { width, height, inks: vec![Ink::CLEAR; (width * height) as usize] }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    /// Row by row, from the top left.
    pub fn inks(&self) -> &[Ink] {
        &self.inks
    }

    pub fn inks_mut(&mut self) -> &mut [Ink] {
        &mut self.inks
    }

    pub fn get(&self, x: i32, y: i32) -> Ink {
        offset(self.width, self.height, x, y).map_or(Ink::CLEAR, |at| self.inks[at])
    }

    /// The ink at a place, with the sprite repeated in every direction.
    pub fn tiled(&self, x: i32, y: i32) -> Ink {
        self.get(x.rem_euclid(self.width.max(1)), y.rem_euclid(self.height.max(1)))
    }

    /// Whether it has an ink for each of its pixels, as one that was read from a file may not.
    pub(crate) fn is_whole(&self) -> bool {
        let are_sides = [self.width, self.height].iter().all(|side| (1..=MAX_SIDE).contains(side));
        are_sides && self.inks.len() == (self.width * self.height) as usize
    }

    #[inline(never)]
    pub fn set(&mut self, x: i32, y: i32, ink: Ink) {
        if let Some(at) = offset(self.width, self.height, x, y) {
            self.inks[at] = ink;
        }
    }

    /// Repaints a rectangle: `paint` is given each pixel's `x`, `y` and present ink.
    pub fn paint(&mut self, x: i32, y: i32, w: i32, h: i32, paint: &dyn Fn(i32, i32, Ink) -> Ink) {
        for y in y.max(0)..(y + h).min(self.height) {
            for x in x.max(0)..(x + w).min(self.width) {
                let ink = &mut self.inks[(y * self.width + x) as usize];
                *ink = paint(x, y, *ink);
            }
        }
    }

    #[inline(never)]
    pub fn rect(&mut self, x: i32, y: i32, w: i32, h: i32, ink: Ink) {
        self.paint(x, y, w, h, &|_, _, _| ink);
    }

    /// Covers about `amount` (0 to 1) of a rectangle, in the dither pattern.
    pub fn dither(&mut self, x: i32, y: i32, w: i32, h: i32, ink: Ink, amount: f32) {
        self.paint(x, y, w, h, &|x, y, old| if bayer(x, y) < amount { ink } else { old });
    }

    /// Lightens what is already in a rectangle, or darkens it if `steps` is negative.
    #[inline(never)]
    pub fn shift(&mut self, x: i32, y: i32, w: i32, h: i32, steps: i32) {
        self.paint(x, y, w, h, &|_, _, old| old.shifted(steps));
    }

    /// Both ends are drawn.
    pub fn line(&mut self, x0: i32, y0: i32, x1: i32, y1: i32, ink: Ink) {
        let steps = (x1 - x0).abs().max((y1 - y0).abs()).max(1);
        for step in 0..=steps {
            let along = |span: i32| (2 * span * step + steps).div_euclid(2 * steps);
            self.set(x0 + along(x1 - x0), y0 + along(y1 - y0), ink);
        }
    }

    /// The filled ellipse that fits a rectangle.
    #[inline(never)]
    pub fn ellipse(&mut self, x: i32, y: i32, w: i32, h: i32, ink: Ink) {
        self.round(x, y, w, h, &|_, _| ink);
    }

    /// An ellipse shaded as a ball lit from the upper left, from `shade - 1` to `shade + 1`.
    pub fn ball(&mut self, x: i32, y: i32, w: i32, h: i32, ramp: Ramp, shade: i32) {
        self.round(x, y, w, h, &|u, v| {
            let from_light = (u + 0.35) * (u + 0.35) + (v + 0.5) * (v + 0.5);
            ramp.at(shade + i32::from(from_light < 0.3) - i32::from(from_light > 1.25))
        });
    }

    /// Fills an ellipse; `paint` is given the place within it, from -1 to 1 each way.
    fn round(&mut self, x: i32, y: i32, w: i32, h: i32, paint: &dyn Fn(f32, f32) -> Ink) {
        self.paint(x, y, w, h, &|px, py, old| {
            let u = (2 * (px - x) + 1 - w) as f32 / w as f32;
            let v = (2 * (py - y) + 1 - h) as f32 / h as f32;
            if u * u + v * v <= 1.0 { paint(u, v) } else { old }
        });
    }

    /// A filled polygon, its edges included.
    pub fn polygon(&mut self, corners: &[[i32; 2]], ink: Ink) {
        let edges = || corners.iter().zip(corners.iter().cycle().skip(1));
        let (mut low, mut high) = ([MAX_SIDE; 2], [0; 2]);
        for (a, b) in edges() {
            self.line(a[0], a[1], b[0], b[1], ink);
            low = [low[0].min(a[0]), low[1].min(a[1])];
            high = [high[0].max(a[0]), high[1].max(a[1])];
        }
        self.paint(low[0], low[1], high[0] - low[0], high[1] - low[1], &|x, y, old| {
            let crossings = edges().filter(|(a, b)| {
                let side = (b[0] - a[0]) * (y - a[1]) - (x - a[0]) * (b[1] - a[1]);
                (a[1] > y) != (b[1] > y) && (side > 0) == (b[1] > a[1])
            });
            if crossings.count() % 2 == 1 { ink } else { old }
        });
    }

    /// Draws pixel art written as text, its rows parted by white space. The digits `0` to `5` are
    /// shades of the first ramp, `a` to `f` of the second and `A` to `F` of the third; anything
    /// else is left as it was.
    pub fn art(&mut self, x: i32, y: i32, rows: &str, ramps: &[Ramp]) {
        for (y, row) in (y..).zip(rows.split_ascii_whitespace()) {
            for (x, letter) in (x..).zip(row.bytes()) {
                for (ramp, darkest) in ramps.iter().zip(*b"0aA") {
                    if (darkest..darkest + 6).contains(&letter) {
                        self.set(x, y, ramp.at(i32::from(letter - darkest)));
                    }
                }
            }
        }
    }

    /// Draws another sprite with its top left at `x`, `y`.
    #[inline(never)]
    pub fn stamp(&mut self, other: &Sprite, x: i32, y: i32) {
        self.paint(x, y, other.width, other.height, &|px, py, old| {
            let ink = other.get(px - x, py - y);
            if ink.is_clear() { old } else { ink }
        });
    }

    /// Rings the drawing with the darkest shade of whatever it touches. Leave a pixel of room.
    pub fn outline(&mut self) {
        let plain = self.clone();
        self.paint(0, 0, plain.width, plain.height, &|x, y, old| {
            let beside = [(0, -1), (-1, 0), (1, 0), (0, 1)].into_iter();
            let mut touched = beside.map(|(dx, dy)| plain.get(x + dx, y + dy));
            match touched.find(|ink| !ink.is_clear() && !ink.shines()) {
                Some(ink) if old.is_clear() => ink.ramp().at(0),
                _ => old,
            }
        });
    }

    /// Its mirror image, left for right.
    pub fn flipped(&self) -> Sprite {
        let mut mirror = self.clone();
        mirror.inks.chunks_mut(self.width.max(1) as usize).for_each(<[Ink]>::reverse);
        mirror
    }
}

/// A finished picture, laid out as a browser's `ImageData` wants it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Frame {
    width: i32,
    height: i32,
    pixels: Vec<[u8; 4]>,
}

impl Frame {
    /// A transparent frame.
    pub fn new(width: i32, height: i32) -> Frame {
        let (width, height) = (width.clamp(0, MAX_SIDE), height.clamp(0, MAX_SIDE));
        Frame { width, height, pixels: vec![[0; 4]; (width * height) as usize] }
    }

    /// The sprite in plain light, transparent where it is clear.
    pub fn from_sprite(sprite: &Sprite) -> Frame {
        let mut frame = Frame::new(sprite.width, sprite.height);
        frame.stamp(sprite, 0, 0, [255; 3]);
        frame
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    /// Red, green, blue and alpha, row by row from the top left.
    pub fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }

    pub fn pixels_mut(&mut self) -> &mut [[u8; 4]] {
        &mut self.pixels
    }

    pub fn set(&mut self, x: i32, y: i32, [r, g, b]: Rgb) {
        if let Some(at) = offset(self.width, self.height, x, y) {
            self.pixels[at] = [r, g, b, 255];
        }
    }

    /// Moves a pixel `amount` (0 to 1) of the way to a colour.
    #[inline(never)]
    pub fn blend(&mut self, x: i32, y: i32, colour: Rgb, amount: f32) {
        if let Some(at) = offset(self.width, self.height, x, y) {
            let [r, g, b, _] = self.pixels[at];
            self.set(x, y, mix([r, g, b], colour, amount));
        }
    }

    /// Draws a sprite under a light, with its top left at `x`, `y`. White is plain light.
    pub fn stamp(&mut self, sprite: &Sprite, x: i32, y: i32, light: Rgb) {
        for py in y.max(0)..(y + sprite.height).min(self.height) {
            for px in x.max(0)..(x + sprite.width).min(self.width) {
                let ink = sprite.get(px - x, py - y);
                if !ink.is_clear() {
                    self.set(px, py, crate::light::lit(ink, light));
                }
            }
        }
    }
}

fn offset(width: i32, height: i32, x: i32, y: i32) -> Option<usize> {
    ((x as u32) < width as u32 && (y as u32) < height as u32).then(|| (y * width + x) as usize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::palette::{BLUE, RED};

    fn drawn(sprite: &Sprite) -> usize {
        sprite.inks().iter().filter(|ink| !ink.is_clear()).count()
    }

    #[test]
    fn shapes_are_clipped() {
        let mut sprite = Sprite::new(4, 4);
        sprite.ellipse(-20, -20, 44, 44, RED.at(3));
        sprite.line(-9, -9, 9, 9, BLUE.at(3));
        assert_eq!(drawn(&sprite), 16);
        assert_eq!(sprite.get(2, 2), BLUE.at(3));
    }

    #[test]
    fn a_polygon_includes_its_edges() {
        let mut sprite = Sprite::new(8, 8);
        sprite.polygon(&[[1, 1], [5, 1], [1, 5]], RED.at(3));
        assert_eq!(drawn(&sprite), 15);
    }

    #[test]
    fn an_outline_takes_the_darkest_shade_of_its_neighbour() {
        let mut sprite = Sprite::new(4, 3);
        sprite.art(1, 1, "3d", &[RED, BLUE]);
        sprite.outline();
        assert_eq!([sprite.get(0, 1), sprite.get(3, 1)], [RED.at(0), BLUE.at(0)]);
        assert_eq!(sprite.flipped().get(1, 1), BLUE.at(3));
    }
}
