//! A sheet of EGA colour numbers to draw on, with dice of its own.

use dryfork_formats::graphics::{Masked, Picture};
use rand_pcg::{Pcg32, rand_core::Rng};
use std::array::from_fn;
use std::ops::Range;

pub(super) const BLACK: u8 = 0;
pub(super) const BLUE: u8 = 1;
pub(super) const GREEN: u8 = 2;
pub(super) const CYAN: u8 = 3;
pub(super) const RED: u8 = 4;
pub(super) const MAGENTA: u8 = 5;
pub(super) const BROWN: u8 = 6;
pub(super) const GREY: u8 = 7;
pub(super) const DARK: u8 = 8;
pub(super) const LIGHT_BLUE: u8 = 9;
pub(super) const LIGHT_GREEN: u8 = 10;
pub(super) const LIGHT_CYAN: u8 = 11;
pub(super) const LIGHT_RED: u8 = 12;
pub(super) const YELLOW: u8 = 14;
pub(super) const WHITE: u8 = 15;
pub(super) const CLEAR: u8 = 16;

/// The letter of each colour in a stamp. Capitals are the bright ones.
const LETTERS: &str = "#bgcrmo+-BGCRMYW";

pub(super) fn colour_of(letter: u8) -> u8 {
    LETTERS.bytes().position(|known| known == letter).map_or(CLEAR, |colour| colour as u8)
}

#[derive(Clone)]
pub(super) struct Painter {
    pub(super) width: i32,
    pub(super) height: i32,
    pixels: Vec<u8>,
    dice: Pcg32,
}

impl Painter {
    pub(super) fn new(width: i32, height: i32, colour: u8, seed: u64) -> Self {
        let pixels = vec![colour; (width * height) as usize];
        Self { width, height, pixels, dice: Pcg32::new(seed, 1988) }
    }

    /// From 0 to `sides - 1`.
    pub(super) fn roll(&mut self, sides: i32) -> i32 {
        (self.dice.next_u32() % sides as u32) as i32
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y))
            .then(|| (y * self.width + x) as usize)
    }

    pub(super) fn get(&self, x: i32, y: i32) -> u8 {
        self.index(x, y).map_or(CLEAR, |index| self.pixels[index])
    }

    pub(super) fn put(&mut self, x: i32, y: i32, colour: u8) {
        if let Some(index) = self.index(x, y).filter(|_| colour != CLEAR) {
            self.pixels[index] = colour;
        }
    }

    pub(super) fn paint(&mut self, xs: Range<i32>, ys: Range<i32>, at: impl Fn(i32, i32) -> u8) {
        for y in ys {
            for x in xs.clone() {
                self.put(x, y, at(x, y));
            }
        }
    }

    /// Scatters copies of a stamp, wrapping at the edges so that a tile meets itself.
    pub(super) fn scatter(&mut self, count: i32, rows: &str) {
        for band in 0..count {
            let x = self.roll(self.width);
            let y = (band * self.height + self.roll(self.height) / 2) / count;
            for (across, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                self.stamp(x - across * self.width, y - down * self.height, rows);
            }
        }
    }

    /// Draws rows of [`LETTERS`], parted by white space. A dot leaves what is there.
    pub(super) fn stamp(&mut self, left: i32, top: i32, rows: &str) {
        for (y, row) in (top..).zip(rows.split_whitespace()) {
            for (x, letter) in (left..).zip(row.bytes()) {
                self.put(x, y, colour_of(letter));
            }
        }
    }

    pub(super) fn with(mut self, left: i32, top: i32, rows: &str) -> Self {
        self.stamp(left, top, rows);
        self
    }

    pub(super) fn picture<const W: usize, const H: usize>(&self) -> Picture<W, H> {
        Picture::from_fn(|x, y| self.pixels[y * W + x])
    }

    /// The drawing with a black line round it, so that it shows on any ground.
    pub(super) fn outlined(&self) -> Masked {
        let drawn = |x, y| self.get(x, y) != CLEAR;
        let coloured = |x, y| !matches!(self.get(x, y), CLEAR | BLACK);
        let near = |x, y| {
            drawn(x, y)
                || [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().any(|d| coloured(x + d.0, y + d.1))
        };
        Masked {
            picture: self.picture(),
            visible: from_fn(|y| from_fn(|x| near(x as i32, y as i32))),
        }
    }
}

/// `over` in `sixteenths` of the pixels of an ordered dither, and `under` in the rest.
pub(super) fn mix(under: u8, over: u8, sixteenths: i32, x: i32, y: i32) -> u8 {
    const ORDER: [i32; 16] = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
    if ORDER[((y & 3) * 4 + (x & 3)) as usize] < sixteenths { over } else { under }
}
