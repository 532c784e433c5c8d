//! Strokes that figures need beyond those of the canvas: strips of views, limbs and turning.

use crate::canvas::Sprite;
use crate::palette::{Ink, Ramp};

pub type Point = [i32; 2];

pub trait Brush {
    /// Draws one picture of a strip, in which pictures stand side by side as for [`Sprite::art`].
    fn panel(&mut self, x: i32, y: i32, strip: &str, which: usize, ramps: &[Ramp]);

    /// A rounded limb from one joint to the next, lit from above. Each joint has a thickness.
    fn limb(&mut self, from: Point, to: Point, thickness: [i32; 2], ink: Ink);

    /// Draws a part, and sets it off by darkening what it touches.
    fn part(&mut self, draw: &dyn Fn(&mut Sprite));

    /// Repeats a column, pushing what lies beyond it to the right, or to the left if `by` is negative.
    fn widen(&mut self, column: i32, by: i32);

    /// Slants all above a row: `amount` pixels to the right for each eight up.
    fn lean(&mut self, row: i32, amount: i32);

    /// Fallen over to the left, with no clear rows left beneath.
    fn toppled(&self) -> Sprite;
}

impl Brush for Sprite {
    fn panel(&mut self, x: i32, y: i32, strip: &str, which: usize, ramps: &[Ramp]) {
        let rows = strip.lines().filter_map(|line| line.split_ascii_whitespace().nth(which));
        for (y, row) in (y..).zip(rows) {
            self.art(x, y, row, ramps);
        }
    }

    fn limb(&mut self, from: Point, to: Point, thickness: [i32; 2], ink: Ink) {
        let room = thickness[0].max(thickness[1]) / 2 + 1;
        let (dx, dy) = ((to[0] - from[0]) as f32, (to[1] - from[1]) as f32);
        let (left, top) = (from[0].min(to[0]) - room, from[1].min(to[1]) - room);
        let (width, height) = (dx.abs() as i32 + 2 * room + 1, dy.abs() as i32 + 2 * room + 1);
        self.paint(left, top, width, height, &|x, y, old| {
            // A quarter of a pixel off centre, so that even thicknesses come out true.
            let (x, y) = ((x - from[0]) as f32 + 0.25, (y - from[1]) as f32 + 0.25);
            let along = ((x * dx + y * dy) / (dx * dx + dy * dy + 0.01)).clamp(0.0, 1.0);
            let radius = (thickness[0] as f32 + (thickness[1] - thickness[0]) as f32 * along) / 2.0;
            let (u, v) = ((x - dx * along) / radius, (y - dy * along) / radius);
            let away = u * 0.55 + v * 0.83;
            if u * u + v * v > 1.0 {
                old
            } else {
                ink.shifted(i32::from(away < -0.38) - i32::from(away > 0.25))
            }
        });
    }

    fn part(&mut self, draw: &dyn Fn(&mut Sprite)) {
        let mut part = Sprite::new(self.width(), self.height());
        draw(&mut part);
        let width = self.width() as usize;
        let has = |at: usize| part.inks().get(at).is_some_and(|ink| !ink.is_clear());
        for (at, (under, &ink)) in self.inks_mut().iter_mut().zip(part.inks()).enumerate() {
            if !ink.is_clear() {
                *under = ink;
            } else if !under.is_clear()
                && (has(at + 1)
                    || has(at.wrapping_sub(1))
                    || has(at + width)
                    || has(at.wrapping_sub(width)))
            {
                *under = under.ramp().at((under.shade() - 2).max(under.shade() / 2));
            }
        }
    }

    fn widen(&mut self, column: i32, by: i32) {
        let plain = self.clone();
        self.paint(0, 0, plain.width(), plain.height(), &|x, y, _| {
            plain.get(x - (x - column).clamp(by.min(0), by.max(0)), y)
        });
    }

    fn lean(&mut self, row: i32, amount: i32) {
        let plain = self.clone();
        self.paint(0, 0, plain.width(), row, &|x, y, _| plain.get(x - (row - y) * amount / 8, y));
    }

    fn toppled(&self) -> Sprite {
        let empty = |&x: &i32| (0..self.height()).all(|y| self.get(x, y).is_clear());
        let margin = (0..self.width()).take_while(empty).count() as i32;
        let mut fallen = Sprite::new(self.height(), self.width() - margin);
        fallen
            .paint(0, 0, self.height(), self.width(), &|x, y, _| self.get(self.width() - 1 - y, x));
        fallen
    }
}
