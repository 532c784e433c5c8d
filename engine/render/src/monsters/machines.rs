//! Machines at the size of a fight, facing right.

use super::Gait;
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
