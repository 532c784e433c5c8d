//! Machines at the size of a fight, facing right.

use super::Gait;
use super::beasts::chain;
use crate::brush::Brush;
use crate::canvas::Sprite;
use crate::palette::{FIRE, RED, Ramp, STEEL};

pub(super) fn drone(sprite: &mut Sprite, paint: Ramp, gait: Gait) {
    const ROTORS: &str = "
        ...cddeeeffdcbbbb........bbbbcdffeeeddc ......bbbcdffeedc........cdeeffdcbbb...
        .........dc..................dc........ .........dc..................dc........
        ........cedb................cedb....... ........cedb................cedb.......";
    const HULL: &str = "
        .........dcccddd....4.....dddccb
        ..............cd4444443dcb
        .............44555444433332
        ............4554444ddddc3322
        ...........4454443deedcb33bbb
        ...........4444333dddcbb3bcddcb
        ...........4f33333bbbb33bcaBBacb
        ...........3333333333333bdBDFCab
        ...........1111111111111bdBDDCab
        ...........33a3a3a333332bcaBBabb
        ...........23a3a3a3f3222.bbbbbb
        ...........22a2a2a2222221.bbbb
        ............222222222111
        .............1122211111
        ...............bc..bcb
        .............bcddddeeeedddddddddddec
        .............bbcccccbcbcbbbbbbbbbbcb
        ................bbb";
    let (x, y) = (16 - gait.reach / 2, 12 + gait.crouch);
    for (root, length, ink) in [(13, 15, RED.at(2)), (16, 19, STEEL.at(2))] {
        let sway = gait.crouch - gait.step / 2;
        sprite.line(x + root, y + 14, x + root - 2, y + 7 + length, ink);
        sprite.line(x + root - 2, y + 7 + length, x + root + sway, y + 11 + length, ink);
    }
    sprite.panel(x, y, ROTORS, (gait.crouch & 1) as usize, &[paint, STEEL]);
    sprite.art(x, y + 3, HULL, &[paint, STEEL, FIRE]);
    sprite.art(x + 20, y - 3, "D b b b b b", &[paint, STEEL, FIRE]);
}

pub(super) fn robot(sprite: &mut Sprite, paint: Ramp, gait: Gait) {
    const TRUNK: &str = "
        ......D
        ......c
        ......c.deeeed
        ......deffeeeddc
        ......deeddaaaaaa
        ......cddddaBDFDB
        ......cdddcaaaaaa
        ......bccccccbbb
        .........bcba
        ..44555544444444333
        .4554444444443333322
        .44f333333333333f322
        .4333333333111113221
        .43333333331C1E13221
        .3333333333111113221
        .3333333333333333221
        .33333333333a3a3a221
        .23333333333a3a3a221
        .22f22222222a2a2a211
        ..22222222222222211
        ....bcbcbcbcbcbb
        .....abababababa
        .....bcdddccccbb
        .....bcdddccccbb
        .....bcdddccccbb
        ...3444444444333322";
    let x = 25 - gait.reach / 2;
    sprite.art(x, 18 + gait.crouch.clamp(0, 1), TRUNK, &[paint, STEEL, FIRE]);
    sprite.part(&|tracks| {
        tracks.limb([25, 49], [47, 49], [11, 11], STEEL.at(1));
        for wheel in 0..4 {
            tracks.ball(22 + wheel * 7, 46, 7, 7, STEEL, 3);
            tracks.set(25 + wheel * 7 + gait.step.signum(), 49, STEEL.at(0));
        }
    });
    sprite.part(&|gun| {
        gun.limb([x + 6, 34], [x + 29, 34], [4, 3], STEEL.at(3));
        gun.limb([x + 5, 35], [x + 15, 35], [6, 6], STEEL.at(2));
        gun.ball(x + 1, 27, 9, 9, paint, 3);
    });
}

/// On three legs, with a rubber stamp in one hand and a torch in the other.
pub(super) fn walker(sprite: &mut Sprite, paint: Ramp, gait: Gait) {
    let (x, y) = (33 + gait.reach / 2, 17 + gait.crouch);
    for (knee, foot, shade) in [(4, 1 - gait.step, 1), (-16, -20, 2), (15, 17 + gait.step, 2)] {
        sprite.part(&|leg| {
            chain(leg, &[[x, y + 8], [x + knee, y + 15], [33 + foot, 52]], [5, 3], STEEL.at(shade));
            leg.ball(x + knee - 3, y + 12, 6, 6, paint, shade + 1);
            leg.limb([30 + foot, 53], [36 + foot, 53], [3, 3], paint.at(shade + 1));
        });
    }
    sprite.part(&|arm| {
        chain(arm, &[[x - 8, y], [x - 19, y + 2], [x - 21, y - 7]], [3, 3], STEEL.at(3));
        arm.art(
            x - 25,
            y - 14,
            "444444444 333333332 .bbbbbbb. ...dcb... ...dcb... ..ddccb..",
            &[RED, STEEL],
        );
    });
    sprite.part(&|hull| {
        hull.limb([x, y - 3], [x, y + 2], [21, 19], paint.at(3));
        hull.paint(x - 10, y + 4, 21, 3, &|px, py, ink| {
            if (px + py) % 6 < 3 || ink.is_clear() { ink } else { STEEL.at(0) }
        });
        hull.art(x - 2, y - 16, ".CD. BDDC bbbb", &[paint, STEEL, FIRE]);
        hull.ball(x + 1, y - 9, 11, 11, STEEL, 2);
        hull.ball(x + 4, y - 7, 7, 7, FIRE, 4);
    });
    sprite.part(&|arm| {
        let hand = [x + 23 + gait.reach, y + 10];
        chain(arm, &[[x + 5, y + 6], [x + 13, y + 13], hand], [4, 3], STEEL.at(3));
        arm.art(hand[0], hand[1] - 2, "bcc.... cddcFED bccEDC. abb....", &[paint, STEEL, FIRE]);
    });
}
