//! The beasts of wetter country at the size of a fight, facing right.

use super::Gait;
use super::beasts::chain;
use crate::brush::Brush;
use crate::canvas::Sprite;
use crate::noise::pick;
use crate::palette::*;

pub(super) fn boar(sprite: &mut Sprite, hide: Ramp, gait: Gait) {
    let (y, head) = (39 + gait.crouch / 2, 49 + gait.reach);
    let legs = |sprite: &mut Sprite, hips: [i32; 2], step: i32, shade| {
        for (hip, swing) in hips.into_iter().zip([-step, step]) {
            sprite.part(&|leg| {
                chain(
                    leg,
                    &[[hip, y + 3], [hip - 1 + swing / 2, 49], [hip + swing, 52]],
                    [8, 3],
                    hide.at(shade),
                );
                leg.rect(hip + swing - 1, 53, 4, 2, COAL.at(1));
            });
        }
    };
    legs(sprite, [27, 45], -gait.step / 2, 2);
    sprite.part(&|body| {
        chain(body, &[[17, y - 2], [13, y - 4], [12, y + 1]], [2, 2], hide.at(3));
        for x in (22..46).step_by(2) {
            body.line(
                x + 2,
                y - 6,
                x,
                y - 9 - (x - 18) / 5 - pick(x, 0, 170, 3),
                hide.at(2 + x / 2 % 2 * 2),
            );
        }
        body.limb([24, y], [40, y - 1], [17, 23], hide.at(3));
        body.paint(16, y - 12, 36, 24, &|x, y, ink| {
            ink.shifted(i32::from(pick(x / 2, y, 171, 9) == 0))
        });
    });
    legs(sprite, [22, 40], gait.step, 3);
    sprite.part(&|skull| {
        skull.limb([head - 2, y - 8], [head - 5, y - 13], [5, 2], hide.at(4));
        skull.limb(
            [head + 1, y + 5],
            [head + 9, y + 7 + 2 * i32::from(gait.jaws_open)],
            [6, 3],
            hide.at(2),
        );
        skull.limb([head, y - 1], [head + 11, y + 3], [16, 7], hide.at(4));
        skull.art(head + 13, y, "43 3a 3a 32 2.", &[SKIN_FAIR, COAL]);
        skull.art(head + 2, y - 4, "111. .DE1", &[hide, COAL, FIRE]);
        skull.art(head + 7, y - 1, "...5 ...5 ..55 ..54 .554 543.", &[LINEN]);
    });
}

pub(super) fn wasp(sprite: &mut Sprite, stripes: Ramp, gait: Gait) {
    let (x, y) = (38 + gait.reach, 27 + gait.crouch);
    let sting = [x - 14 + 3 * gait.step.max(0), y + 17];
    for (tip, shade) in
        [([x - 4, y - 19 + gait.crouch * 3], 3), ([x - 16, y - 15 + gait.crouch * 4], 4)]
    {
        sprite.part(&|wing| wing.limb([x - 1, y - 3], tip, [2, 8], STEEL.at(shade)));
    }
    sprite.part(&|belly| {
        belly.limb(sting, [sting[0] + 4, sting[1] + 5], [2, 1], LINEN.at(4));
        chain(belly, &[[x - 5, y + 2], [x - 13, y + 7]], [3, 12], stripes.at(4));
        belly.limb([x - 13, y + 7], sting, [12, 4], stripes.at(4));
        belly.paint(0, y, 72, 18, &|px, py, ink| {
            if ink.ramp() == stripes && (py - px / 3).rem_euclid(6) < 2 {
                COAL.at(ink.shade() - 2)
            } else {
                ink
            }
        });
    });
    for leg in 0..3 {
        chain(
            sprite,
            &[[x - 2 + leg * 3, y + 3], [x + leg * 4, y + 9], [x - 3 + leg * 4, y + 14]],
            [2, 1],
            stripes.at(2),
        );
    }
    sprite.part(&|chest| chest.ball(x - 6, y - 5, 13, 11, COAL, 3));
    sprite.part(&|skull| {
        chain(skull, &[[x + 10, y - 4], [x + 13, y - 11], [x + 19, y - 9]], [1, 1], COAL.at(3));
        skull.ball(x + 6, y - 5, 9, 11, stripes, 4);
        skull.ball(x + 9, y - 3, 5, 6, RED, 2);
        skull.art(x + 10, y + 5, if gait.jaws_open { "2..2 2...2" } else { "2.2 .2." }, &[COAL]);
    });
}

pub(super) fn buzzard(sprite: &mut Sprite, plumage: Ramp, gait: Gait) {
    let (x, y) = (33 + gait.reach / 2, 36 + gait.crouch);
    let wing = |sprite: &mut Sprite, wrist: [i32; 2], shade: i32| {
        sprite.part(&|wing| {
            for feather in 0..6 {
                let root = [
                    x + (wrist[0] - x) * (feather + 1) / 6,
                    y + (wrist[1] - y) * (feather + 1) / 6,
                ];
                let tip = [root[0] - 11 - feather, root[1] + 7 - feather * 3];
                wing.limb(root, tip, [6, 3], plumage.at(shade + feather % 2));
            }
            wing.limb([x + 2, y - 2], wrist, [7, 4], plumage.at(shade + 1));
        });
    };
    wing(sprite, [x + 8, y - 22 + gait.crouch], 2);
    for foot in [x - 1 - gait.step / 2, x + 5 + gait.step] {
        chain(sprite, &[[x + 1, y + 5], [foot - 2, 49], [foot, 53]], [4, 2], GOLD.at(3));
        sprite.art(foot - 2, 54, "2333322", &[GOLD]);
    }
    sprite.part(&|body| {
        body.limb([x - 4, y + 4], [x - 17, y + 11], [9, 5], plumage.at(2));
        body.limb([x - 3, y + 3], [x + 5, y - 2], [14, 15], plumage.at(3));
    });
    wing(sprite, [x - 5, y - 20 + gait.crouch * 2], 3);
    sprite.part(&|neck| {
        let head = [x + 18 + gait.reach, y - 8];
        neck.ball(x + 6, y - 10, 9, 11, LINEN, 4);
        chain(neck, &[[x + 11, y - 5], [x + 15, y - 2], head], [4, 4], RED.at(4));
        neck.ball(head[0] - 3, head[1] - 4, 8, 7, RED, 4);
        let beak = if gait.jaws_open {
            "a..5554 ....4.43 ......3. ...443.."
        } else {
            "a..5554. ...44443 ......43 .......3"
        };
        neck.art(head[0] + 1, head[1] - 2, beak, &[LINEN, COAL]);
    });
}

pub(super) fn toad(sprite: &mut Sprite, skin: Ramp, gait: Gait) {
    let (x, y) = (34 + gait.reach, 39 + gait.crouch / 2);
    sprite.limb([x + 14, y + 5], [x + 17, 53], [5, 4], skin.at(2));
    sprite.part(&|body| {
        body.ball(x + 4, y - 2, 19 + gait.crouch, 14 + gait.crouch, LINEN, 3);
        body.limb([x - 6, y + 3], [x + 10, y - 4], [23, 19], skin.at(3));
        body.limb([x + 10, y - 5], [x + 19, y - 4], [15, 9], skin.at(3));
        for wart in 0..16 {
            body.art(
                x - 13 + pick(wart, 0, 172, 22),
                y - 6 + pick(wart, 1, 172, 11),
                "5. 41",
                &[skin],
            );
        }
        body.line(x + 8, y - 1, x + 23, y - 2, skin.at(0));
        if gait.jaws_open {
            body.polygon(&[[x + 9, y - 1], [x + 23, y - 3], [x + 21, y + 4]], RED.at(1));
            body.limb([x + 14, y], [x + 31, y - 1], [2, 4], RED.at(4));
        }
    });
    sprite.part(&|eye| {
        eye.ball(x + 9, y - 16, 10, 9, skin, 4);
        eye.art(x + 13, y - 14, ".E1D. EE1DD ED1DC .D1C.", &[COAL, COAL, FIRE]);
    });
    sprite.part(&|legs| {
        legs.limb([x - 11, y + 8], [x - 2, y + 6], [13, 9], skin.at(3));
        legs.limb([x - 12 - gait.step, 53], [x + 1 - gait.step, 53], [4, 3], skin.at(4));
        chain(
            legs,
            &[[x + 8, y + 3], [x + 6, y + 9], [x + 10, 53], [x + 14, 53]],
            [6, 3],
            skin.at(4),
        );
    });
}

pub(super) fn crayfish(sprite: &mut Sprite, shell: Ramp, gait: Gait) {
    let (x, y) = (33 + gait.reach / 2, 42 + gait.crouch / 2);
    let claw = |sprite: &mut Sprite, [cx, cy]: [i32; 2], shade: i32| {
        let gape = if gait.jaws_open { 5 } else { 2 };
        sprite.part(&|arm| {
            chain(arm, &[[x + 7, y + 1], [cx - 7, cy + 6], [cx - 2, cy]], [4, 4], shell.at(shade));
            arm.limb([cx + 2, cy + 2], [cx + 12, cy + gape], [5, 1], shell.at(shade));
            chain(
                arm,
                &[[cx, cy], [cx + 6, cy - 2], [cx + 13, cy - gape]],
                [11, 2],
                shell.at(shade),
            );
        });
    };
    claw(sprite, [x + 17 + gait.reach, y - 12], 2);
    for leg in 0..4 {
        let (hip, swing) = (x - 5 + leg * 4, gait.step / 2 * (leg % 2 * 2 - 1));
        chain(
            sprite,
            &[[hip, y + 3], [hip - 5 + leg * 2, y + 6], [hip - 7 + leg * 3 + swing, 54]],
            [3, 1],
            shell.at(2),
        );
    }
    sprite.polygon(&[[x - 22, y + 5], [x - 31, y + 6], [x - 28, 54], [x - 21, 54]], shell.at(2));
    for ring in (0..4).rev() {
        sprite.part(&|tail| {
            tail.ball(x - 13 - ring * 4, y - 6 + ring * ring * 2 / 3, 10, 13 - ring, shell, 3)
        });
    }
    sprite.part(&|back| {
        chain(back, &[[x - 2, y - 1], [x + 6, y - 3], [x + 15, y - 5]], [16, 5], shell.at(3));
        back.art(x + 9, y - 12, "5a aa .2", &[LINEN, COAL]);
    });
    for lift in [0, 5] {
        chain(
            sprite,
            &[[x + 13, y - 8], [x + 10, y - 20 - lift], [x - 8 + lift, y - 24 - lift]],
            [1, 1],
            shell.at(4),
        );
    }
    claw(sprite, [x + 20 + gait.reach, y + 3], 3);
}
