//! Living monsters at the size of a fight, facing right.

use super::Gait;
use crate::brush::{Brush, Point};
use crate::canvas::Sprite;
use crate::palette::*;

/// A limb of several joints, tapering from one thickness to another.
pub(super) fn chain(sprite: &mut Sprite, joints: &[Point], [from, to]: [i32; 2], ink: Ink) {
    let links = joints.len() as i32 - 1;
    for (link, ends) in (0..).zip(joints.windows(2)) {
        let thickness = [link, link + 1].map(|joint| from + (to - from) * joint / links);
        sprite.limb(ends[0], ends[1], thickness, ink);
    }
}

/// A foreleg and a hind leg of a dog whose shoulder and hip are at the given places.
fn paws(sprite: &mut Sprite, [chest, hip]: [Point; 2], step: i32, ink: Ink) {
    let lift = step.abs() / 3;
    let (fore, hind) =
        ([chest[0] + 1 + step * 3 / 2, 53 - lift], [hip[0] - 2 - step * 3 / 2, 53 - lift]);
    sprite.part(&|legs| {
        chain(legs, &[chest, [chest[0] - 1 + step, chest[1] / 2 + 27], fore], [5, 2], ink);
        legs.limb(hip, [hip[0] + 2 - step, hip[1] + 6], [8, 4], ink);
        chain(legs, &[[hip[0] + 2 - step, hip[1] + 6], [hind[0] - 1, 49], hind], [3, 2], ink);
        for [x, y] in [fore, hind] {
            legs.art(x - 1, y, "334 222e", &[ink.ramp(), LINEN]);
        }
    });
}

pub(super) fn hound(sprite: &mut Sprite, fur: Ramp, gait: Gait) {
    const HEADS: &str = "
        .2...2.......... .2...2..........
        .32..32......... .32..32.........
        .342.342........ .342.342........
        .3423443........ .34234433...4aa.
        2334444443...... 2334444444444aa.
        233331111443.... 233331111443332.
        2333332FD4444aa. 2333332FD3332f..
        23333333333333a. 233333332f.f....
        2233332222222f2. 2233332aa.......
        .223322fafafa... .223322ba.......
        ..222233332..... ..22223bbbf.f...
        ....11221....... ....1223333332..
        ................ .......12222....";
    let (y, head) = (37 + gait.crouch, 47 + gait.reach);
    paws(sprite, [[45, y + 2], [27, y + 2]], -gait.step / 2, fur.at(1));
    sprite.part(&|body| {
        chain(
            body,
            &[[22, y], [16, y + 2 - gait.step / 2], [12, y + 8 - gait.step * 2]],
            [3, 4],
            fur.at(2),
        );
        body.limb([25, y + 1], [34, y], [9, 8], fur.at(3));
        body.limb([34, y], [41, y], [9, 15], fur.at(3));
        body.limb([42, y - 1], [head + 2, y - 3], [12, 9], fur.at(3));
        body.art(22, y - 12, MANE, &[COAL]);
        body.art(30, y - 2, "..1..1 .2..2..2 .2..2..2 ....2..2 .......2", &[fur]);
    });
    paws(sprite, [[41, y + 3], [24, y + 2]], gait.step, fur.at(3));
    sprite.part(&|skull| {
        skull.panel(head, y - 10, HEADS, usize::from(gait.jaws_open), &[fur, COAL, FIRE])
    });
    sprite.paint(head, y - 10, 16, 13, &|_, _, ink| {
        if ink == COAL.at(5) { LINEN.at(5) } else { ink }
    });
}

const MANE: &str = "
    .
    ...............3..3
    ............3..33.33.3
    .........3..332333233233
    ......3..3322322232223222
    ...3..332222222122212221
    .3.322222211211.11.11.1
    .22221121..1
    .11.1";

pub(super) fn dog(sprite: &mut Sprite, fur: Ramp, gait: Gait) {
    const HEADS: &str = "
        ..bb4444...... ..bb4444......
        .bcb344444.... .bcb344444....
        bccb333a443... bccb333a4EEEaa
        bccb33333EEEaa bccb3333EEDDDa
        bcb33333EEEEEa bcb3333aF.F...
        .b2233DDbbbb.. .b2233Daa.....
        ..2222CDDDD... ..2222CDDFDD..
        .............. .......CCCC...";
    let (y, head) = (41 + gait.crouch / 2, 43 + gait.reach);
    paws(sprite, [[43, y + 1], [30, y]], -gait.step / 2, fur.at(2));
    sprite.part(&|body| {
        chain(body, &[[26, y - 2], [21, y - 5], [21 + gait.crouch, y - 11]], [3, 2], fur.at(3));
        body.limb([28, y], [40, y], [7, 10], fur.at(3));
        body.limb([41, y - 1], [head + 3, y - 6], [8, 6], fur.at(3));
        body.art(
            29,
            y - 4,
            ".bbccbb bbbbbbbb .bbb..b...... .....2.2.2 .....2.2.2 .......2.2",
            &[fur, COAL],
        );
        body.limb([head + 2, y - 2], [43, y + 2], [3, 4], LINEN.at(3));
    });
    paws(sprite, [[39, y + 2], [27, y]], gait.step, fur.at(3));
    sprite.part(&|skull| {
        skull.panel(head, y - 11, HEADS, usize::from(gait.jaws_open), &[fur, COAL, LINEN])
    });
}

/// Three jointed legs under a body whose belly is at row `y`.
fn insect_legs(sprite: &mut Sprite, left: i32, y: i32, step: i32, ink: Ink) {
    sprite.part(&|legs| {
        for leg in [-1, 0, 1] {
            let (root, swing) = (left + leg * 7, if leg == 0 { -step / 2 } else { step / 2 });
            let knee = [root + leg * 7 + swing - 1, y + 1 - leg.abs() * 2];
            legs.limb([root, y + 1], knee, [4, 3], ink);
            legs.limb(knee, [knee[0] + leg * 3 + swing - 1, 54], [3, 1], ink);
        }
    });
}

pub(super) fn beetle(sprite: &mut Sprite, glass: Ramp, gait: Gait) {
    const SHELL: &str = "
        ...............f
        .........f....f54
        .........54..f5543....f
        ........5544555443...f53
        ...f...45555554444333f543
        ...54.455ff55444443335432
        ...45455ff554444433333322
        ....4555555454444333333222
        ...444555544454443333432222
        ..44444444443345333343222221
        ..34444444333334555422222221
        .3334444433333333342222222211
        .3333444333333333243222222111
        33333343333333322224322221111
        22333433333332222222431113111
        22224222333222222211141331111
        12242222222222BCB11111411111.
        113222222222BCDEDCB11131111..
        .1311111111111BCB11111131...
        ..2333333333333332222222....";
    const HEAD: &str = "
        ...............54
        ..............543
        ..............43.
        ...3443......543.
        .34554332...4432.
        3445443322444322.
        344333322333221..
        3333322bbbbb1....
        233222bcccFDb....
        222221bbbbDBb....
        122111abbbbba....
        .1111..aaaaa.....";
    let (y, head) = (46 + gait.crouch / 2, 44 + gait.reach / 2);
    insect_legs(sprite, 38, y - 1, -gait.step, COAL.at(2));
    sprite.limb([23, y - 1], [46, y - 1], [7, 7], COAL.at(2));
    sprite.part(&|front| {
        front.art(head, y - 12, HEAD, &[glass, COAL, FIRE]);
        let gape = if gait.jaws_open { 3 } else { 0 };
        chain(
            front,
            &[[head + 11, y - 1], [head + 16, y + gape], [head + 19, y - 3 + gape]],
            [3, 1],
            SALT.at(3),
        );
    });
    sprite.part(&|shell| shell.art(17, y - 20, SHELL, &[glass, SALT, GLOW]));
    insect_legs(sprite, 35, y + 1, gait.step, COAL.at(4));
}

pub(super) fn scorpion(sprite: &mut Sprite, shell: Ramp, gait: Gait) {
    let (y, whip) = (46 + gait.crouch / 2, gait.reach * 2);
    insect_legs(sprite, 36, y, -gait.step, shell.at(1));
    let tail = [
        [24, y - 1],
        [18, y - 6],
        [16 + whip / 3, y - 13],
        [20 + whip / 2, y - 20],
        [27 + whip, y - 22],
    ];
    for joint in tail.windows(2) {
        sprite.part(&|ring| ring.limb(joint[0], joint[1], [5, 6], shell.at(3)));
    }
    sprite.part(&|sting| {
        chain(sting, &[tail[4], [33 + whip, y - 20], [36 + whip, y - 15]], [6, 1], LINEN.at(3))
    });
    for ring in 0..5 {
        sprite.part(&|back| back.ball(22 + ring * 4, y - 6, 10, 10, shell, 3));
    }
    sprite.art(44, y - 3, "4.4", &[FIRE]);
    insect_legs(sprite, 33, y + 2, gait.step, shell.at(3));
    for (x, y, shade) in [(51, y - 5, 2), (54, y + 2, 3)] {
        sprite.part(&|claw| {
            claw.limb([46, y / 2 + 24], [x, y], [3, 3], shell.at(shade));
            claw.limb([x + 2, y], [x + 9, y - 3], [6, 1], shell.at(shade));
            claw.limb([x + 2, y + 1], [x + 9, y + 3], [4, 1], shell.at(shade));
        });
    }
}

pub(super) fn snake(sprite: &mut Sprite, scales: Ramp, gait: Gait) {
    const HEADS: &str = "
        ..34444.... ..3444443..
        .3444FA443. .344FA44433
        33333333333 3333322.f.f
        2332111111. 23321......
        .22ddddd... .22d1......
        ........... ...ddddd...";
    let (x, y) = (40 + gait.reach * 2, 27 + gait.crouch + gait.reach.max(0));
    sprite.part(&|tail| {
        chain(tail, &[[26, 49], [20, 45], [20 - gait.crouch, 38]], [4, 3], LINEN.at(2))
    });
    sprite.part(&|coil| coil.limb([26, 51], [44, 51], [7, 7], scales.at(3)));
    sprite.part(&|coil| coil.limb([29, 46], [41, 47], [6, 6], scales.at(3)));
    sprite.part(&|neck| {
        chain(neck, &[[35, 44], [41, 40], [x / 2 + 16, y + 7], [x, y + 2]], [6, 4], scales.at(3))
    });
    sprite.paint(0, 0, 72, 56, &|x, y, ink| {
        ink.shifted(-2 * i32::from(ink.shade() > 2 && (x % 6 - 2).abs() + (y % 5 - 1).abs() < 2))
    });
    sprite.part(&|head| {
        head.panel(x - 1, y - 1, HEADS, usize::from(gait.jaws_open), &[scales, LINEN, FIRE])
    });
}

pub(super) fn crawler(sprite: &mut Sprite, hide: Ramp, gait: Gait) {
    const HEADS: &str = "
        ...34444....... ...344444......
        .344555544..... .3445555443....
        344555544443... 34455aaa44aa...
        34444aaa44aa3.. 3444aaEa4aEa...
        3334aaEa4aEa3.. 3333aaaa3aaa3..
        2333aaaa3aaa3.. 233331113311...
        223331133313... 22332fafafaf...
        .2232fafafaf... .222aaaaaaa....
        .1221aaaaaa.... .121aaaaaaa....
        ..121fafaf..... ..11aabbba.....
        ...1223332..... ...11fafaf.....
        .....1221...... ....1223332....
        ............... ......1221.....";
    let (y, head) = (38 + gait.crouch, 47 + gait.reach);
    let limbs = |sprite: &mut Sprite, shift: i32, step: i32, ink: Ink| {
        let (hand, foot) = ([49 + shift + step * 2, 53 - step.max(0) * 2], [20 + shift - step, 53]);
        sprite.part(&|limbs| {
            chain(
                limbs,
                &[[42 + shift / 2, y], [39 + shift + step, y + 8 - step], hand],
                [5, 2],
                ink,
            );
            chain(
                limbs,
                &[[26, y + 3], [15 + shift, y - 7], [12 + shift - step, y + 6], foot],
                [6, 2],
                ink,
            );
            for [x, y] in [hand, foot] {
                limbs.art(x, y - 2, "..33c 3333.c .2.2.c ..c.c", &[hide, COAL]);
            }
        });
    };
    limbs(sprite, 8, -gait.step / 2, hide.at(1));
    sprite.part(&|body| {
        body.limb([25, y + 3], [32, y - 2], [8, 7], hide.at(3));
        body.limb([33, y - 2], [40, y - 3], [9, 13], hide.at(3));
        body.limb([42, y - 3], [head + 3, y], [7, 5], hide.at(3));
        for (x, up, size) in [(21, 2, 8), (26, 6, 9), (31, 9, 10), (37, 10, 10)] {
            body.part(&|plate| plate.ball(x, y - up, size, size - 1, STEEL, 3));
        }
        for (x, up) in [(28, 9), (34, 12), (40, 13)] {
            body.art(x, y - up, "5 43 .32 .43", &[GLOW]);
        }
    });
    limbs(sprite, 0, gait.step, hide.at(3));
    sprite.part(&|skull| {
        skull.panel(head, y - 6, HEADS, usize::from(gait.jaws_open), &[hide, COAL, GLOW])
    });
    sprite
        .paint(head, y - 6, 15, 13, &|_, _, ink| if ink == COAL.at(5) { LINEN.at(5) } else { ink });
}

pub(super) fn brute(sprite: &mut Sprite, hide: Ramp, gait: Gait) {
    const HEAD: &str = "..34443 .3455443 334411141 3331FD1D1 23333443 2232f111f 2223f333f .1222332";
    let (y, x) = (22 + gait.crouch, 36 + gait.reach / 2);
    let fist = match gait.reach {
        3.. => [58, y + 8],
        -2 => [20, y - 6],
        _ => [35, y + 22],
    };
    sprite.part(&|arm| {
        chain(arm, &[[x + 7, y], [x + 13, y + 9], [x + 14, y + 18]], [7, 6], hide.at(2))
    });
    for (hip, step, shade) in [(39, 3 + gait.step, 2), (32, -3 - gait.step, 3)] {
        sprite.part(&|leg| {
            chain(
                leg,
                &[[hip, 38], [hip + 2 + step / 2, 45], [hip + step, 52]],
                [8, 5],
                hide.at(shade),
            );
            leg.limb([hip + step, 53], [hip + step + 4, 53], [4, 3], hide.at(shade));
        });
    }
    sprite.part(&|body| {
        body.limb([35, 35], [x, y], [13, 21], hide.at(3));
        body.limb([31, 39], [39, 39], [7, 7], WOOD.at(2));
        body.art(x - 7, y - 13, "...e ...ed..e e..dc..dc ed....... .dc", &[hide, LINEN]);
    });
    sprite.part(&|head| head.art(x + 5, y - 9, HEAD, &[hide, LINEN, FIRE]));
    sprite.part(&|arm| {
        chain(
            arm,
            &[[x - 3, y], [(x + fist[0]) / 2 - 7, (y + fist[1]) / 2 + 1], fist],
            [10, 6],
            hide.at(3),
        );
        arm.ball(fist[0] - 4, fist[1] - 3, 10, 9, hide, 3);
    });
}
