//! Draws on a sheet of 88 by 68 at any scale. A creature faces right, with its feet on [`GROUND`].

use dryfork_render::brush::{Brush, Point};
use dryfork_render::canvas::Sprite;
use dryfork_render::noise::pick;
use dryfork_render::palette::{Ink, LINEN, Ramp};

pub(super) const GROUND: i32 = 65;

/// A pose, as the few numbers that bend a creature.
#[derive(Clone, Copy)]
pub(super) struct Gait {
    /// How far the body sinks, the head is thrust forward, and the legs are swung.
    pub(super) crouch: i32,
    pub(super) reach: i32,
    pub(super) step: i32,
    /// Of its jaws.
    pub(super) is_open: bool,
}

pub(super) struct Pen {
    pub(super) sprite: Sprite,
    pub(super) hide: Ramp,
    pub(super) gait: Gait,
    scale: f32,
}

impl Pen {
    pub(super) fn new(scale: f32, hide: Ramp, gait: Gait) -> Self {
        Self {
            sprite: Sprite::new((88.0 * scale) as i32, (67.0 * scale) as i32 + 1),
            hide,
            gait,
            scale,
        }
    }

    fn at(&self, point: Point) -> Point {
        point.map(|along| (along as f32 * self.scale + 0.5) as i32)
    }

    /// A shade of its hide. Dark hides are drawn lighter, and pale ones too, so that both keep their form.
    pub(super) fn shade(&self, shade: i32) -> Ink {
        let is_pale = self.hide.at(3).rgb()[1] > 190;
        self.hide.at(shade + i32::from(is_pale && !self.hide.at(0).shines()))
    }

    /// A limb through several joints, tapering from one thickness to another.
    pub(super) fn limb(&mut self, joints: &[Point], [from, to]: [i32; 2], ink: Ink) {
        let links = joints.len() as i32 - 1;
        for (link, ends) in (0..).zip(joints.windows(2)) {
            let thickness =
                self.at([link, link + 1].map(|joint| from + (to - from) * joint / links));
            let [from, to] = [ends[0], ends[1]].map(|end| self.at(end));
            match thickness {
                [..2, ..2] => self.sprite.line(from[0], from[1], to[0], to[1], ink),
                _ => self.sprite.limb(from, to, thickness.map(|it| it.max(1)), ink),
            }
        }
    }

    /// A ball round a point.
    pub(super) fn ball(&mut self, [x, y]: Point, [wide, high]: [i32; 2], ink: Ink) {
        let ([left, top], [wide, high]) =
            (self.at([x - wide / 2, y - high / 2]), self.at([wide, high]));
        self.sprite.ball(left, top, wide.max(1), high.max(1), ink.ramp(), ink.shade());
    }

    pub(super) fn shape(&mut self, corners: &[Point], ink: Ink) {
        let corners: Vec<_> = corners.iter().map(|&corner| self.at(corner)).collect();
        self.sprite.polygon(&corners, ink);
    }

    /// A small square that shows at any scale.
    pub(super) fn dot(&mut self, point: Point, size: i32, ink: Ink) {
        let ([x, y], [size, _]) = (self.at(point), self.at([size; 2]));
        self.sprite.rect(x, y, size.max(1), size.max(1), ink);
    }

    /// A row of teeth from one point to another, which point down, or up if `way` is -1.
    pub(super) fn teeth(&mut self, from: Point, to: Point, way: i32) {
        let count = ((to[0] - from[0]) / 3).max(1);
        for tooth in
            (0..=count).filter(|tooth| self.scale > 0.9 || tooth % 2 == 1).collect::<Vec<_>>()
        {
            let [x, y] = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * tooth / count);
            self.limb(&[[x, y], [x, y + way]], [1, 1], LINEN.at(5));
        }
    }

    /// Draws a part, and sets it off by darkening what it touches.
    pub(super) fn part(&mut self, draw: &dyn Fn(&mut Pen)) {
        let (scale, hide, gait) = (self.scale, self.hide, self.gait);
        let mut part = Pen::new(scale, hide, gait);
        draw(&mut part);
        match scale > 0.9 {
            true => self.sprite.part(&|sprite| sprite.stamp(&part.sprite, 0, 0)),
            false => self.sprite.stamp(&part.sprite, 0, 0),
        }
    }

    /// Roughens its hide with strokes of this length, and lets some hang below it.
    pub(super) fn shag(&mut self, length: i32) {
        let (smooth, hide) = (self.sprite.clone(), self.hide);
        let height = if self.scale > 0.9 { smooth.height() - 4 } else { 0 };
        self.sprite.paint(0, 0, smooth.width(), height, &|x, y, ink| {
            let above = smooth.get(x, y - 1 - pick(x, 0, 100, length) * (x % 2));
            match pick(x, (y + x * 2) / length, 101, 9) {
                _ if ink.is_clear() && x % 2 == 1 && above.ramp() == hide => above.shifted(-1),
                _ if ink.ramp() != hide => ink,
                0 => ink.shifted(-1),
                1 if ink.shade() > 2 => ink.shifted(1),
                _ => ink,
            }
        });
    }
}
