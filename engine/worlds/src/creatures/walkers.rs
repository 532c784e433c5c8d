//! Creatures that go on two legs.

use super::pen::{GROUND, Pen};
use dryfork_render::brush::Point;
use dryfork_render::palette::*;

struct Frame {
    /// How high its shoulders are, and how far forward of its hips.
    height: i32,
    stoop: i32,
    /// At the hips and at the shoulders.
    girth: [i32; 2],
    limbs: [i32; 2],
}

impl Frame {
    fn shoulder(&self, pen: &Pen) -> Point {
        [40 + self.stoop + pen.gait.reach, GROUND - self.height + pen.gait.crouch]
    }

    /// The far arm, the legs and the trunk.
    fn body(&self, pen: &mut Pen) {
        let ([x, y], hip, step) = (self.shoulder(pen), GROUND - self.height * 2 / 5, pen.gait.step);
        self.arm(pen, 9, 1);
        for (side, shade) in [(1, 2), (-1, 3)] {
            let (foot, sole) = (40 + side * (6 + step), GROUND - self.limbs[1] / 2);
            pen.part(&|pen| {
                pen.limb(
                    &[
                        [40 + side * 3, hip],
                        [foot + 3, hip / 2 + GROUND / 2],
                        [foot, sole],
                        [foot + 4, sole],
                    ],
                    [self.limbs[0] + 1, self.limbs[1]],
                    pen.shade(shade),
                )
            });
        }
        pen.part(&|pen| pen.limb(&[[40, hip - 3], [x, y + 4]], self.girth, pen.shade(3)));
    }

    /// Gives the place of the hand.
    fn arm(&self, pen: &mut Pen, aside: i32, shade: i32) -> Point {
        let ([x, y], gait, long) = (self.shoulder(pen), pen.gait, self.height * 3 / 5);
        let [east, south] = match gait.reach {
            5.. => [long, 6],
            -3 => [-6, -long * 3 / 5],
            _ => [7 - gait.step, long],
        };
        let (from, hand) = ([x - 4 + aside, y + 2], [x - 4 + aside + east, y + south]);
        pen.part(&|pen| {
            pen.limb(
                &[from, [(from[0] + hand[0]) / 2 - 4, (from[1] + hand[1]) / 2 + 1], hand],
                self.limbs,
                pen.shade(shade),
            );
            pen.ball(hand, [self.limbs[1] + 2; 2], pen.shade(shade));
        });
        hand
    }
}

/// Two eyes and a mouth, turned a little to the right.
fn features(pen: &mut Pen, [x, y]: Point, eye: Ink) {
    for east in [-1, 4] {
        pen.limb(&[[x + east - 1, y - 3], [x + east + 2, y - 3]], [1, 1], COAL.at(1));
        pen.dot([x + east, y - 2], 2, eye);
    }
    let gape = if pen.gait.is_open { 4 } else { 1 };
    pen.shape(
        &[[x - 1, y + 3], [x + 5, y + 3], [x + 4, y + 3 + gape], [x, y + 3 + gape]],
        COAL.at(0),
    );
    pen.teeth([x, y + 3], [x + 4, y + 3], 1);
}

pub(super) fn yeti(pen: &mut Pen) {
    let frame = Frame { height: 42, stoop: 4, girth: [21, 28], limbs: [11, 8] };
    let [x, y] = frame.shoulder(pen);
    frame.body(pen);
    pen.part(&|pen| pen.ball([x + 7, y - 7], [17, 18], pen.shade(3)));
    let [hand_x, hand_y] = frame.arm(pen, -2, 3);
    pen.shag(4);
    pen.ball([x + 10, y - 5], [11, 12], BLUE.at(3));
    features(pen, [x + 8, y - 6], FIRE.at(4));
    for (east, way) in [(1, -1), (13, 1)] {
        pen.limb(
            &[[x + east, y - 13], [x + east + way * 4, y - 16], [x + east + way * 3, y - 20]],
            [3, 1],
            WOOD.at(4),
        );
    }
    pen.ball([hand_x + 1, hand_y + 2], [7, 6], BLUE.at(3));
}

pub(super) fn troll(pen: &mut Pen) {
    let frame = Frame { height: 42, stoop: 7, girth: [24, 25], limbs: [9, 7] };
    let [x, y] = frame.shoulder(pen);
    frame.body(pen);
    pen.part(&|pen| {
        pen.shape(&[[29, 47], [51, 48], [48, 56], [43, 53], [38, 57], [30, 54]], WOOD.at(2))
    });
    for wart in 0..5 {
        pen.ball([x - 13 + wart * 3, y - 1 - wart * 2 + wart / 4 * 2], [4, 4], STONE.at(3));
    }
    pen.limb(&[[x + 5, y - 5], [x - 1, y - 11]], [4, 1], pen.shade(4));
    pen.part(&|pen| pen.ball([x + 10, y - 2], [15, 15], pen.shade(3)));
    features(pen, [x + 10, y - 3], FIRE.at(3));
    pen.ball([x + 16, y - 2], [6, 5], pen.shade(4));
    pen.limb(&[[x + 9, y + 3], [x + 8, y - 1]], [2, 1], LINEN.at(5));
    let [x, y] = frame.arm(pen, -3, 3);
    pen.part(&|pen| {
        pen.limb(
            &[[x + 2, y], [(x + 20).min(82), y + if y > 40 { 5 } else { -6 }]],
            [3, 9],
            WOOD.at(3),
        )
    });
}

pub(super) fn ghoul(pen: &mut Pen) {
    let frame = Frame { height: 36, stoop: 9, girth: [7, 13], limbs: [4, 3] };
    let [x, y] = frame.shoulder(pen);
    frame.body(pen);
    pen.part(&|pen| {
        pen.shape(
            &[
                [x - 8, y - 1],
                [x - 1, y - 3],
                [x - 4, y + 10],
                [44, 50],
                [42, 57],
                [39, 52],
                [35, 58],
                [33, 51],
                [30, 54],
            ],
            BLUE.at(2),
        )
    });
    for rib in 0..3 {
        pen.limb(
            &[[x - rib, y + 4 + rib * 3], [x + 4 - rib * 2, y + 5 + rib * 3]],
            [1, 1],
            pen.shade(1),
        );
    }
    pen.part(&|pen| pen.ball([x + 6, y - 5], [11, 14], pen.shade(4)));
    features(pen, [x + 5, y - 5], FIRE.at(2));
    for strand in 0..3 {
        pen.limb(&[[x + 4 - strand, y - 11], [x - 1 - strand * 2, y - 4]], [1, 1], COAL.at(3));
    }
    let [x, y] = frame.arm(pen, 0, 4);
    for claw in 0..3 {
        pen.limb(&[[x + 1, y], [x + 6, y - 1 + claw * 3]], [1, 1], LINEN.at(4));
    }
}

pub(super) fn treant(pen: &mut Pen) {
    let frame = Frame { height: 38, stoop: 1, girth: [17, 19], limbs: [7, 4] };
    let [x, y] = frame.shoulder(pen);
    frame.body(pen);
    pen.limb(&[[x, y], [x, y - 12]], [18, 15], pen.shade(3));
    let hand = frame.arm(pen, -4, 3);
    pen.shag(7);
    for twig in 0..3 {
        pen.limb(&[hand, [hand[0] + 2 + twig * 3, hand[1] + 7 - twig * 4]], [2, 1], pen.shade(3));
    }
    for [east, south, size] in
        [[-13, -13, 13], [13, -14, 12], [-6, -18, 14], [6, -19, 14], [0, -15, 11], [-11, 4, 7]]
    {
        pen.part(&|pen| pen.ball([x + east, y + south], [size + 2, size - 1], LEAF.at(3)));
    }
    features(pen, [x + 1, y - 2], GLOW.at(4));
}
