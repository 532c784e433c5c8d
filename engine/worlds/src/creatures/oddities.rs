//! Creatures with no bones to speak of.

use super::pen::{GROUND, Pen};
use dryfork_render::palette::*;

pub(super) fn ghost(pen: &mut Pen) {
    let gait = pen.gait;
    let [x, y] = [46 + gait.reach, 20 + gait.crouch * 2];
    let arm = |pen: &mut Pen, aside: i32, shade| {
        let hand = [x + 14 + aside + gait.step, y + 16 - gait.step * 2 - aside / 2];
        pen.limb(&[[x, y + 10], hand], [7, 5], pen.shade(shade));
        (0..3).for_each(|finger| {
            pen.limb(&[hand, [hand[0] + 6, hand[1] - 1 + finger * 3]], [2, 1], pen.shade(shade))
        });
    };
    arm(pen, 5, 1);
    pen.part(&|pen| {
        for rag in 0..4 {
            let tip = [x - 24 + rag * 8 + gait.crouch * 2, y + 33 + rag % 2 * 6];
            pen.limb(
                &[[x - 5 + rag * 3, y + 12], [x - 12 + rag * 6, y + 26], tip],
                [11, 2],
                pen.shade(2 + rag % 2),
            );
        }
        pen.limb(&[[x, y], [x - 1, y + 13]], [17, 19], pen.shade(3));
    });
    pen.ball([x + 3, y + 1], [11, 13], COAL.at(1));
    for east in [0, 5] {
        pen.dot([x + east, y - 1], 2, GLOW.at(4));
    }
    pen.dot([x + 3, y + 4], if gait.is_open { 3 } else { 1 }, GLOW.at(2));
    pen.part(&|pen| arm(pen, -3, 3));
}

pub(super) fn wisp(pen: &mut Pen) {
    let gait = pen.gait;
    let [x, y] = [46 + gait.reach, 38 + gait.crouch];
    for (size, shade) in [(22, 1), (17, 2), (12, 4)] {
        for (tongue, lean) in [(-6, -10), (0, -5), (5, 1)] {
            let flicker = if (tongue + gait.crouch) % 2 == 0 { 3 } else { -2 };
            pen.limb(
                &[
                    [x + tongue / 2, y],
                    [x + tongue - 1, y - size / 2],
                    [x + lean + flicker, y - size - flicker],
                ],
                [size * 2 / 3, 1],
                pen.hide.at(shade),
            );
        }
        pen.ball([x, y], [size; 2], pen.hide.at(shade));
    }
    for east in [-1, 4] {
        pen.limb(&[[x + east, y - 2], [x + east, y + 1]], [2, 2], COAL.at(1));
    }
    for spark in 0..4 {
        pen.dot(
            [x - 14 - spark * 4, y + 4 + (spark + gait.crouch) % 3 * 4],
            2,
            pen.hide.at(4 - spark),
        );
    }
}

pub(super) fn slime(pen: &mut Pen) {
    let gait = pen.gait;
    let (tall, x) = (28 - gait.crouch * 3 + gait.step, 44 + gait.reach);
    pen.limb(&[[24, GROUND - 2], [64, GROUND - 2]], [5, 5], pen.shade(2));
    pen.ball([44, GROUND - 7], [38 + gait.crouch * 2, 16], pen.shade(3));
    pen.ball([x, GROUND - tall / 2 - 2], [29, tall], pen.shade(3));
    let y = GROUND - tall * 2 / 3;
    pen.limb(&[[x - 10, y], [x - 8, y - 5], [x - 4, y - 7]], [2, 2], pen.hide.at(5));
    pen.limb(&[[32, GROUND - 5], [39, GROUND - 9]], [2, 2], LINEN.at(3));
    for [east, south] in [[-7, 8], [10, 11], [-2, 13]] {
        pen.ball([x + east, y + south], [3, 3], pen.shade(4));
    }
    for east in [2, 9] {
        pen.ball([x + east, y], [5, 6], LINEN.at(5));
        pen.dot([x + east, y - 1], 2, COAL.at(0));
    }
    pen.ball([x + 6, y + 7], [9, if gait.is_open { 7 } else { 2 }], pen.hide.at(0));
}

pub(super) fn jelly(pen: &mut Pen) {
    let gait = pen.gait;
    let [x, y] = [44 + gait.reach, 26 + gait.crouch * 2];
    for arm in 0..6 {
        let (root, sway) = (x - 10 + arm * 4, if (arm + gait.crouch) % 2 == 0 { 3 } else { -2 });
        pen.limb(
            &[
                [root, y + 4],
                [root + sway, y + 13],
                [root - sway + gait.step, y + 22],
                [root + gait.step * 3, y + 26 + arm % 3 * 3],
            ],
            [3, 1],
            pen.shade(3 + arm % 2),
        );
    }
    pen.part(&|pen| {
        pen.ball([x, y - 2], [28 + gait.crouch, 20], pen.shade(4));
        (0..6).for_each(|frill| pen.ball([x - 12 + frill * 5, y + 5], [6, 5], pen.shade(3)));
    });
    for [east, south] in [[-6, -4], [0, -7], [6, -4], [0, -1]] {
        pen.dot([x + east, y + south], 2, GLOW.at(4));
    }
}

pub(super) fn mimic(pen: &mut Pen) {
    let gait = pen.gait;
    let ([x, y], gape) = (
        [28 + gait.reach, 45 + gait.crouch / 2],
        if gait.is_open { 19 } else { 9 - gait.crouch * 2 },
    );
    for (east, step) in [(3, gait.step), (28, -gait.step)] {
        pen.limb(
            &[[x + east, y + 12], [x + east + step, GROUND - 1], [x + east + 3 + step, GROUND - 1]],
            [4, 3],
            GOLD.at(2),
        );
    }
    pen.shape(&[[x, y], [x + 30, y - gape], [x + 31, y]], RED.at(0));
    pen.shape(&[[x, y], [x + 32, y], [x + 32, y + 15], [x, y + 15]], pen.shade(3));
    pen.shape(
        &[
            [x - 1, y - 1],
            [x + 31, y - 1 - gape],
            [x + 28, y - 9 - gape],
            [x + 12, y - 12 - gape / 2],
            [x - 2, y - 8],
        ],
        pen.shade(4),
    );
    pen.limb(&[[x, y + 5], [x + 32, y + 5]], [1, 1], pen.shade(1));
    pen.limb(&[[x, y + 10], [x + 32, y + 10]], [1, 1], pen.shade(1));
    for east in [3, 28] {
        pen.limb(&[[x + east, y + 1], [x + east, y + 14]], [3, 3], GOLD.at(3));
        pen.limb(
            &[[x + east, y - 2 - gape * east / 32], [x + east - 2, y - 8 - gape * east / 32]],
            [3, 3],
            GOLD.at(3),
        );
    }
    pen.teeth([x + 9, y - gape / 4], [x + 30, y - gape], 2);
    pen.teeth([x + 11, y], [x + 31, y], -2);
    pen.part(&|pen| {
        pen.limb(
            &[[x + 20, y - 2], [x + 34, y - 1], [x + 37 + gait.step, y + 9 - gait.step]],
            [4, 3],
            RED.at(3),
        )
    });
    for east in [14, 20] {
        pen.dot([x + east, y - 7 - gape * east / 32], 3, FIRE.at(4));
    }
}
