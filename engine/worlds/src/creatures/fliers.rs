//! Creatures with wings.

use super::pen::{GROUND, Pen};
use dryfork_render::brush::Point;
use dryfork_render::palette::*;

/// Where a flier's body is, and how high its wingtips are above that.
fn hover(pen: &Pen) -> (Point, i32) {
    let gait = pen.gait;
    ([44 + gait.reach, 36 + gait.crouch], if gait.crouch > 0 { 4 } else { 18 })
}

pub(super) fn bat(pen: &mut Pen) {
    let ([x, y], lift) = hover(pen);
    for side in [-1, 1] {
        let (wrist, tips) = (
            [x + side * 14, y - lift],
            [[30, 4 - lift], [23, 12 - lift * 2 / 3], [13, 12 - lift / 3]]
                .map(|[east, south]| [x + side * east, y + south]),
        );
        let between = |one: Point, other: Point| {
            [(one[0] + other[0]) / 2 - side * 2, (one[1] + other[1]) / 2 - 3]
        };
        pen.shape(
            &[
                [x, y - 3],
                wrist,
                tips[0],
                between(tips[0], tips[1]),
                tips[1],
                between(tips[1], tips[2]),
                tips[2],
                [x, y + 6],
            ],
            pen.shade(2),
        );
        pen.limb(&[[x, y - 2], wrist], [3, 2], pen.shade(4));
        tips.into_iter().for_each(|tip| pen.limb(&[wrist, tip], [1, 1], pen.shade(4)));
    }
    pen.part(&|pen| {
        pen.ball([x, y + 3], [11, 16], pen.shade(3));
        pen.ball([x + 1, y - 5], [11, 10], pen.shade(3));
        for east in [-4, 3] {
            pen.shape(
                &[[x + east, y - 8], [x + east + 1, y - 16], [x + east + 4, y - 8]],
                pen.shade(4),
            );
            pen.dot([x + east / 2 + 1, y - 6], 2, FIRE.at(3));
        }
    });
    pen.teeth([x, y - 2], [x + 3, y - 2], 1 + i32::from(pen.gait.is_open));
}

fn beak(pen: &mut Pen, [x, y]: Point, length: i32) {
    let gape = if pen.gait.is_open { 4 } else { 0 };
    pen.shape(&[[x + 3, y + 1], [x + 2 + length, y + 1 + gape], [x + 3, y + 2]], GOLD.at(2));
    pen.shape(&[[x + 3, y - 2], [x + 3 + length, y], [x + 3, y]], GOLD.at(4));
    pen.dot([x, y - 2], 2, FIRE.at(3));
}

pub(super) fn crow(pen: &mut Pen) {
    let ([x, y], lift) = hover(pen);
    let wing = |pen: &mut Pen, aside: i32, shade| {
        let wrist = [x + aside, y - lift];
        for feather in 0..7 {
            let root = [x + aside - feather / 2, y - lift * (6 - feather) / 6];
            pen.limb(
                &[
                    root,
                    [
                        root[0] - 9 - feather * 2 + feather / 4 * 5,
                        root[1] - (6 - feather) * lift / 10 + feather,
                    ],
                ],
                [5, 2],
                pen.shade(shade - feather % 2),
            );
        }
        pen.limb(&[[x + 3, y], wrist], [6, 4], pen.shade(shade));
    };
    wing(pen, 9, 2);
    pen.part(&|pen| {
        (0..3).for_each(|feather| {
            pen.limb(
                &[[x - 7, y + 5], [x - 22 + feather, y + 7 + feather * 3]],
                [4, 3],
                pen.shade(2 + feather % 2),
            )
        });
        pen.limb(&[[x - 6, y + 5], [x + 6, y + 1]], [9, 13], pen.shade(3));
        pen.ball([x + 13, y - 3], [11, 10], pen.shade(3));
    });
    beak(pen, [x + 14, y - 3], 8);
    for east in [0, 4] {
        pen.limb(
            &[[x + east, y + 8], [x + east + 2, y + 14], [x + east + 5, y + 15]],
            [1, 1],
            GOLD.at(3),
        );
    }
    pen.part(&|pen| wing(pen, -1, 4));
}

pub(super) fn moth(pen: &mut Pen) {
    let ([x, y], lift) = hover(pen);
    for side in [-1, 1] {
        pen.part(&|pen| pen.ball([x + side * 10, y + 9], [17, 16], pen.shade(1)));
        pen.part(&|pen| {
            pen.limb(
                &[[x + side * 4, y - 1], [x + side * 18, y - lift / 2 - 2]],
                [8, 19],
                pen.shade(2),
            );
            for (size, ink) in [(10, RUST.at(3)), (6, COAL.at(2)), (2, LINEN.at(5))] {
                pen.ball([x + side * 18, y - lift / 2 - 2], [size; 2], ink);
            }
        });
        pen.limb(
            &[[x + side, y - 9], [x + side * 4, y - 17], [x + side * 8, y - 20]],
            [1, 3],
            GOLD.at(3),
        );
    }
    pen.part(&|pen| pen.limb(&[[x, y - 6], [x, y + 1], [x, y + 15]], [10, 5], pen.shade(3)));
    for east in [-3, 1] {
        pen.dot([x + east, y - 8], 2, FIRE.at(2));
    }
}

pub(super) fn heron(pen: &mut Pen) {
    let (gait, y) = (pen.gait, 36 + pen.gait.crouch);
    for (x, step) in [(42, -gait.step), (37, gait.step)] {
        pen.limb(
            &[[x, y + 4], [x - 3 + step, y + 16], [x + step, GROUND], [x + 5 + step, GROUND]],
            [2, 1],
            GOLD.at(2),
        );
    }
    let head = [53 + gait.reach * 2, y - 24 + gait.reach.max(0) * 3];
    pen.part(&|pen| {
        pen.limb(&[[28, y + 4], [44, y - 2]], [7, 15], pen.shade(3));
        pen.limb(
            &[[46, y - 3], [54 + gait.reach, y - 9], [48 + gait.reach, y - 17 + gait.reach], head],
            [7, 3],
            pen.shade(4),
        );
        pen.ball(head, [9, 7], pen.shade(5));
    });
    pen.part(&|pen| {
        (0..4).for_each(|feather| {
            pen.limb(
                &[[42, y - 4 + feather], [21 + feather * 3, y + 3 + feather * 2 - gait.step * 3]],
                [7, 2],
                pen.shade(2 + feather % 2),
            )
        })
    });
    pen.limb(
        &[[head[0], head[1] - 3], [head[0] - 7, head[1] - 3], [head[0] - 11, head[1]]],
        [2, 1],
        COAL.at(2),
    );
    beak(pen, head, 13);
}
