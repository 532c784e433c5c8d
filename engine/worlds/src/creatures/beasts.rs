//! Creatures that go on four legs, or on eight.

use super::pen::{GROUND, Pen};
use dryfork_render::brush::Point;
use dryfork_render::palette::*;

struct Build {
    /// The columns of its hip and its shoulder, and how high they stand.
    length: [i32; 2],
    height: i32,
    /// At the hip and at the shoulder.
    girth: [i32; 2],
    /// At the top and at the foot.
    legs: [i32; 2],
    /// From the shoulder to the head, and the thickness of that.
    neck: (Point, i32),
}

impl Build {
    /// Draws all but the head and the tail. Gives the places of the head and of the hip.
    fn body(&self, pen: &mut Pen) -> [Point; 2] {
        let gait = pen.gait;
        let y = GROUND - self.height + gait.crouch * self.height.min(16) / 16;
        let ([hip, shoulder], ([east, south], neck)) = (self.length, self.neck);
        let head = [shoulder + east + gait.reach, y + south + gait.crouch / 2];
        let legs = |pen: &mut Pen, aside: i32, step: i32, shade| {
            let (foot, knee, ink) = (
                GROUND - self.legs[1] / 2 - step.abs() / 3,
                (y + GROUND) / 2 + 1,
                pen.shade(shade),
            );
            let [fore, hind] = [shoulder + aside, hip + aside];
            pen.limb(
                &[
                    [fore, y + 2],
                    [fore - 1 + step, knee],
                    [fore + step * 3 / 2, foot],
                    [fore + 2 + step * 3 / 2, foot],
                ],
                self.legs,
                ink,
            );
            pen.limb(
                &[
                    [hind, y],
                    [hind + 3 - step, knee - 2],
                    [hind - 2 - step * 3 / 2, foot],
                    [hind - step * 3 / 2, foot],
                ],
                [self.legs[0] + 3, self.legs[1]],
                ink,
            );
        };
        legs(pen, 4, -gait.step / 2 - 1, 1);
        pen.part(&|pen| {
            pen.limb(&[[hip, y], [shoulder, y - 1]], self.girth, pen.shade(3));
            pen.limb(&[[shoulder, y - 2], head], [self.girth[1] - 2, neck], pen.shade(3));
        });
        pen.part(&|pen| legs(pen, -1, gait.step, 3));
        [head, [hip - self.girth[0] / 2, y]]
    }
}

/// A skull with two jaws of this length and thickness.
fn muzzle(pen: &mut Pen, [x, y]: Point, skull: i32, [length, thick]: [i32; 2], eye: Ink) {
    let (tip, gape) = (x + skull / 3 + length, if pen.gait.is_open { 3 + length / 4 } else { 0 });
    pen.part(&|pen| {
        pen.shape(&[[x, y + 1], [tip - 1, y + 2], [tip - 2, y + thick / 2 + 2 + gape]], RED.at(1));
        pen.limb(
            &[[x, y + skull / 3], [tip - 2, y + thick / 2 + 3 + gape]],
            [thick - 1, 2],
            pen.shade(2),
        );
        pen.ball([x, y], [skull + 1, skull], pen.shade(3));
        pen.limb(&[[x + skull / 4, y], [tip - 1, y + 1]], [thick + 1, thick - 1], pen.shade(3));
        if gape > 0 || length > 12 {
            pen.teeth([x + skull / 2, y + thick / 2 + 1], [tip - 1, y + thick / 2 + 1], 1);
        }
        pen.dot([tip - 1, y - 1], 2, COAL.at(0));
        pen.limb(&[[x, y - 4], [x + skull / 3 + 1, y - 3]], [1, 1], pen.shade(1));
        pen.dot([x + skull / 5, y - 3], 2, eye);
    });
}

pub(super) fn bear(pen: &mut Pen) {
    let [head, _] =
        Build { length: [26, 48], height: 23, girth: [23, 27], legs: [12, 8], neck: ([15, 0], 14) }
            .body(pen);
    pen.shag(4);
    for aside in [1, -5] {
        pen.part(&|pen| pen.ball([head[0] + aside, head[1] - 8], [6, 6], pen.shade(2)));
    }
    muzzle(pen, head, 15, [7, 7], COAL.at(0));
    pen.teeth(
        [50 + pen.gait.step * 3 / 2, GROUND - 1],
        [54 + pen.gait.step * 3 / 2, GROUND - 1],
        1,
    );
}

pub(super) fn stag(pen: &mut Pen) {
    let [[x, y], hip] =
        Build { length: [28, 48], height: 27, girth: [13, 16], legs: [5, 2], neck: ([10, -14], 6) }
            .body(pen);
    pen.limb(&[[hip[0] + 2, hip[1] - 3], [hip[0] - 2, hip[1] - 5]], [4, 2], LINEN.at(4));
    pen.limb(&[[x - 1, y + 5], [55, hip[1] + 1]], [3, 5], LINEN.at(3));
    for spot in 0..6 {
        pen.dot([27 + spot * 3, hip[1] - 4 + spot % 2 * 3], 1, LINEN.at(4));
    }
    for (aside, shade) in [(3, 2), (-2, 4)] {
        let (x, ink) = (x + aside, LINEN.at(shade));
        pen.limb(&[[x, y - 3], [x - 3, y - 10], [x - 9, y - 15], [x - 10, y - 21]], [2, 1], ink);
        for [east, south, lean] in [[-1, -7, 6], [-4, -11, 3], [-8, -14, 3]] {
            pen.limb(&[[x + east, y + south], [x + east + lean, y + south - 6]], [1, 1], ink);
        }
    }
    pen.limb(&[[x - 3, y - 2], [x - 8, y - 5]], [4, 2], pen.shade(2));
    muzzle(pen, [x, y], 8, [7, 4], COAL.at(0));
}

pub(super) fn alligator(pen: &mut Pen) {
    let swish = pen.gait.step + pen.gait.crouch;
    pen.limb(&[[26, 55], [15, 57], [7, 54 - swish], [3, 47 - swish]], [12, 2], pen.shade(2));
    let [head, [_, y]] =
        Build { length: [29, 47], height: 11, girth: [14, 14], legs: [6, 4], neck: ([10, -2], 10) }
            .body(pen);
    for scute in 0..11 {
        let (x, y) = (12 + scute * 4, y - 7 + (3 - scute).max(0) * 2);
        pen.shape(&[[x, y + 1], [x + 1, y - 2], [x + 3, y + 1]], pen.shade(1));
        pen.dot([x + 2, y + 4], 1, pen.shade(4));
    }
    pen.limb(&[[35, y + 6], [42, y + 6]], [2, 2], OLIVE.at(4));
    muzzle(pen, head, 11, [19, 6], FIRE.at(4));
}

pub(super) fn rat(pen: &mut Pen) {
    pen.limb(
        &[[24, 53], [13, 57], [6, 52], [7, 43 - pen.gait.crouch * 2]],
        [3, 1],
        SKIN_FAIR.at(2),
    );
    let [[x, y], _] =
        Build { length: [32, 46], height: 13, girth: [20, 14], legs: [5, 2], neck: ([10, 0], 9) }
            .body(pen);
    pen.shag(3);
    muzzle(pen, [x, y], 10, [8, 4], FIRE.at(1));
    pen.part(&|pen| pen.ball([x - 3, y - 7], [7, 8], SKIN_FAIR.at(2)));
    pen.dot([x + 10, y - 1], 2, SKIN_FAIR.at(3));
    pen.teeth([x + 8, y + 3], [x + 9, y + 3], 2);
}

pub(super) fn cat(pen: &mut Pen) {
    let curl = pen.gait.crouch * 2;
    pen.limb(&[[27, 46], [19, 41], [18, 31], [22 + curl, 25]], [4, 4], pen.shade(3));
    let [[x, y], [_, back]] =
        Build { length: [31, 48], height: 19, girth: [13, 13], legs: [5, 3], neck: ([8, -7], 8) }
            .body(pen);
    for stripe in 0..5 {
        pen.limb(&[[30 + stripe * 4, back - 6], [29 + stripe * 4, back - 2]], [1, 1], pen.shade(5));
    }
    for aside in [2, -5] {
        pen.shape(
            &[[x + aside, y - 4], [x + aside + 1, y - 11], [x + aside + 5, y - 4]],
            pen.shade(if aside > 0 { 2 } else { 4 }),
        );
    }
    muzzle(pen, [x, y], 12, [3, 5], GLOW.at(4));
    pen.dot([x - 2, y - 3], 2, GLOW.at(4));
}

pub(super) fn spider(pen: &mut Pen) {
    let (y, gait) = (48 + pen.gait.crouch, pen.gait);
    let legs = |pen: &mut Pen, aside: i32, shade| {
        for (leg, reach) in (0..).zip([-30, -14, 10, 26]) {
            let swing = if (leg + aside) % 2 == 0 { gait.step } else { -gait.step };
            let raised = if leg == 3 && gait.is_open { 22 } else { 0 };
            let knee = [48 + aside + reach * 3 / 5, y - 13 - leg % 2 * 3];
            pen.limb(
                &[
                    [47 + aside + leg, y],
                    knee,
                    [48 + aside + reach + swing / 2, y + 2 - raised],
                    [48 + aside + reach + swing, GROUND - 1 - raised],
                ],
                [4, 1],
                pen.shade(shade),
            );
        }
    };
    legs(pen, 5, 1);
    pen.part(&|pen| {
        pen.ball([31, y - 5], [27, 22], pen.shade(2));
        for mark in 0..3 {
            pen.shape(
                &[
                    [23 + mark * 6, y - 9],
                    [26 + mark * 6, y - 13],
                    [28 + mark * 6, y - 9],
                    [26 + mark * 6, y - 7],
                ],
                GOLD.at(4),
            );
        }
    });
    pen.part(&|pen| legs(pen, 0, 3));
    let x = 54 + gait.reach;
    pen.part(&|pen| pen.ball([x, y + 1], [16, 12], pen.shade(3)));
    for [east, south, size] in [[1, -2, 2], [5, -1, 2], [-2, -3, 1], [4, -4, 1]] {
        pen.dot([x + east, y + south], size, FIRE.at(2));
    }
    for east in [2, 6] {
        pen.limb(
            &[[x + east, y + 4], [x + east + 1, y + 8], [x + east - 1, y + 10]],
            [2, 1],
            LINEN.at(4),
        );
    }
}
