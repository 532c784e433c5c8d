//! An orchard, and the things of a town in a riverbed.

use super::nature::{foliage, stone};
use super::{PropState, block, column, outlined, picture};
use crate::brush::Brush;
use crate::canvas::Sprite;
use crate::noise::{pick, wave};
use crate::palette::*;

/// In flower.
pub(super) fn peach(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(40, 42);
    for tip in [[10, 20], [29, 19], [19 + state.pick(0, 3), 14]] {
        sprite.limb([20, 31], tip, [4, 2], WOOD.at(2));
    }
    column(&mut sprite, [18, 30, 4, 11], WOOD, 2);
    sprite.outline();
    let mut crown = Sprite::new(40, 42);
    for (i, [x, y, w, h]) in
        (0..).zip([[10, 2, 20, 14], [1, 9, 19, 14], [20, 8, 18, 15], [11, 12, 18, 12]])
    {
        let clump = [x, y + state.pick(i, 3), w, h];
        foliage(&mut crown, clump, PLUM, PropState { variant: state.variant + i, ..state });
    }
    crown.paint(0, 0, 40, 42, &|x, y, ink| match ink.shade() {
        4.. if pick(x, y, 160, 4) == 0 => SALT.at(5),
        _ => ink.shifted(2 - i32::from(pick(x, y, 161, 3) == 0)),
    });
    sprite.stamp(&outlined(crown), 0, 0);
    sprite
}

/// Specks that circle a point.
fn swarm(sprite: &mut Sprite, [x, y]: [i32; 2], reach: f32, phase: i32) {
    for i in 0..6 {
        let turn = i as f32 * 0.382 + phase as f32 / 4.0;
        let [east, south] = [turn, turn * 2.0 + 0.25].map(|turn| (wave(turn) * reach) as i32);
        sprite.art(x + east, y + south / 2, "4a", &[GOLD, COAL]);
    }
}

pub(super) fn hives(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(28, 26);
    for (x, boxes) in [(2, 3), (15, 2)] {
        for level in 1..=boxes {
            block(&mut sprite, [x, 23 - level * 5, 11, 5], LINEN, 4);
        }
        block(&mut sprite, [x - 1, 20 - boxes * 5, 13, 3], TEAL, 3);
        sprite.art(x + 1, 21, "..aaaaa.. . 2.......2 1.......1", &[WOOD, COAL]);
    }
    sprite.outline();
    swarm(&mut sprite, [14, 8], 11.0, state.phase);
    sprite
}

/// Of wasps, on a post.
pub(super) fn nest(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(32, 38);
    column(&mut sprite, [24, 2, 3, 35], WOOD, 2);
    block(&mut sprite, [11, 2, 16, 3], WOOD, 3);
    sprite.ball(9, 20, 11, 14, STONE, 3);
    sprite.ball(5, 5, 19, 24, STONE, 4);
    sprite.paint(5, 6, 19, 28, &|x, y, ink| {
        ink.shifted(-i32::from(ink.ramp() == STONE && (y - (x - 14).pow(2) / -28) % 4 == 0))
    });
    sprite.ellipse(12, 26, 5, 5, COAL.at(0));
    sprite.outline();
    swarm(&mut sprite, [15, 26], 13.0, state.phase);
    sprite
}

/// On the stocks.
pub(super) fn boat(_: PropState) -> Sprite {
    let mut sprite = Sprite::new(76, 62);
    column(&mut sprite, [44, 2, 2, 34], WOOD, 3);
    sprite.art(46, 3, "444443.. 4433333. 33322... 22......", &[RED]);
    block(&mut sprite, [14, 21, 24, 14], LINEN, 4);
    block(&mut sprite, [12, 17, 28, 5], RED, 3);
    for i in 0..3 {
        sprite.art(18 + i * 7, 25, ".11. 1cb1 1bb1 .11.", &[WOOD, BLUE]);
    }
    for x in [16, 34, 52] {
        block(&mut sprite, [x, 54, 8, 7], WOOD, 2);
    }
    sprite.polygon(
        &[[2, 30], [24, 35], [54, 34], [74, 25], [66, 46], [56, 55], [14, 55], [6, 46]],
        WOOD.at(3),
    );
    sprite.paint(0, 25, 76, 31, &|x, y, ink| match y + (x - 36).pow(2) / 170 - 35 {
        _ if ink != WOOD.at(3) || y < 34 && (43..47).contains(&x) => ink,
        ..3 => TEAL.at(4),
        3 => TEAL.at(1),
        6..8 if (52..66).contains(&x) && x % 3 != 0 => LINEN.at(5),
        strake => WOOD.at(4 - strake / 9 - i32::from(strake % 4 == 0)),
    });
    for (foot, top) in [(1, 9), (73, 64)] {
        sprite.limb([foot, 59], [top, 44], [2, 2], WOOD.at(2));
    }
    outlined(sprite)
}

/// A striped post, taller than a house.
pub(super) fn gauge(_: PropState) -> Sprite {
    let mut sprite = Sprite::new(16, 74);
    for band in 0..10 {
        column(&mut sprite, [6, 1 + band * 7, 5, 7], [RED, SALT][band as usize % 2], 3 + band % 2);
    }
    sprite.art(1, 9, "44...... 4444.... 44444444 3333.... 33......", &[GOLD]);
    block(&mut sprite, [3, 69, 11, 4], STONE, 3);
    sprite.art(2, 50, "555555 511515 555555 511155 555554 444443", &[LINEN]);
    outlined(sprite)
}

pub(super) fn cairn(_: PropState) -> Sprite {
    let mut sprite = Sprite::new(22, 28);
    for (i, [x, y, w, h]) in
        (0..).zip([[0, 17, 12, 11], [10, 18, 12, 10], [4, 10, 14, 10], [7, 4, 9, 8]])
    {
        let mut lump = Sprite::new(w, h);
        stone(&mut lump, [1, 1, w - 2, h - 2], STONE, i);
        sprite.stamp(&outlined(lump), x, y);
    }
    sprite.art(11, 0, "b443 b33. b... b... b...", &[RED, WOOD]);
    sprite
}

/// With two jars of flowers.
pub(super) fn headstone(_: PropState) -> Sprite {
    let rows = "......455543..... .....45444432.... .....44444432.... .....42242232.... .....44444432.... \
                .....42222432.... .....44444432.... .FE..44224432.... FEFE.44444432..d. .E...44444432.dcd \
                .ee..33333322..d. .ee.2222222221.ee ...............ee";
    picture(rows, &[STONE, SAGE, PLUM])
}

pub(super) fn hat(_: PropState) -> Sprite {
    picture("...4443... ...4332... .4.aaaa.2. 4443333222 .22222211.", &[GOLD, RED])
}

/// What marks a hazard: sparks for an odd variant, and smoke for an even one.
pub(super) fn fumes(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(14, 18);
    let (x, rise) = (2 + state.pick(0, 5), (state.phase + state.variant / 2) % 4);
    if state.variant % 2 == 1 {
        let bolt = ["..5 .5. 544 .4. 4..", "5.. .5. .45 ..4", "5...4 .5.4. ..5..", ".5. 454 .4."];
        sprite.art(x + rise, 10 - rise, bolt[rise as usize], &[FIRE]);
    } else {
        sprite.art(x - 1, 14, ".aaa..a aa21aaa .a132a. ..aaa..", &[FIRE, COAL]);
        let puff = [".4. 43.", ".54 443 .3.", ".55. 5.43 .43.", "5..4 ..4. 4..3"];
        sprite.art(x + rise, 11 - rise * 3, puff[rise as usize], &[SALT]);
    }
    sprite
}
