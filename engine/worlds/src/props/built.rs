//! Things that people have built out of doors.

use super::{Take, finished};
use dryfork_render::brush::Brush;
use dryfork_render::canvas::Sprite;
use dryfork_render::noise::{pick, smooth};
use dryfork_render::palette::*;
use dryfork_render::world::{block, column};

/// One of three frames of a fire, nine pixels wide and seven high.
pub(crate) fn flames(sprite: &mut Sprite, [x, y]: [i32; 2], frame: i32) {
    const FLAMES: &str = "
        ...2..... .....2... ....2....
        ...32.2.. ..2.23... ...23..2.
        ..243.3.. ..3.342.. .2.342.3.
        .23443 .2344432. .32443232
        .3455432. .3455443. 234554432
        234555432 234555432 234555432
        123444321 123444321 123444321";
    sprite.panel(x, y, FLAMES, frame as usize % 3, &[FIRE]);
}

fn rust(sprite: &mut Sprite, share: f32, seed: i32) {
    sprite.paint(0, 0, sprite.width(), sprite.height(), &|x, y, ink| {
        let is_metal = !ink.is_clear() && !ink.shines() && ink.ramp() != COAL;
        if is_metal && smooth(x as f32 / 5.0, y as f32 / 3.0, seed as u32) < share {
            RUST.at(ink.shade().min(3) - 1)
        } else {
            ink
        }
    });
}

pub(crate) fn cabin(take: Take) -> Sprite {
    let mut sprite = Sprite::new(66, 58);
    block(&mut sprite, [44, 3, 8, 22], STONE, 3);
    sprite.paint(7, 8, 52, 49, &|x, y, old| match y - 8 - (x - 33).abs() * 2 / 3 {
        ..0 => old,
        _ if !(11..55).contains(&x) => WOOD.at([1, 4, 4, 3, 1][y as usize % 5]),
        _ => {
            WOOD.at([4, 3, 3, 2, 1][y as usize % 5] - i32::from(y - 8 - (x - 33).abs() * 2 / 3 < 8))
        }
    });
    let roof = if take.is_snowy { SNOW } else { RUST };
    sprite.paint(1, 1, 64, 36, &|x, y, old| match y - 3 - (x - 33).abs() * 2 / 3 {
        down @ 0..6 => roof
            .at(if x < 33 { 4 } else { 3 }
                - i32::from(!take.is_snowy && (x / 3 + down / 2) % 2 == 0)),
        6..8 => WOOD.at(1),
        _ => old,
    });
    block(&mut sprite, [15, 35, 12, 22], WOOD, 1);
    sprite.set(24, 47, GOLD.at(4));
    sprite.art(36, 36, "aaaaaaaaaaa a3443a3443a a4554a4554a a4554a4554a aaaaaaaaaaa a4554a4554a a3443a3443a eeeeeeeeeee", &[FIRE, WOOD]);
    sprite.art(31, 20, "aaaaa a454a a343a aaaaa", &[FIRE, WOOD]);
    finished(sprite, take)
}

pub(crate) fn lighthouse(take: Take) -> Sprite {
    let mut sprite = Sprite::new(34, 96);
    for y in 24..92 {
        let half = 7 + (y - 24) / 13;
        column(
            &mut sprite,
            [17 - half, y, 2 * half, 1],
            if (y - 24) / 14 % 2 == 0 { LINEN } else { RED },
            3 + i32::from((y - 24) / 14 % 2 == 0),
        );
    }
    column(&mut sprite, [3, 88, 28, 7], STONE, 3);
    block(&mut sprite, [13, 77, 7, 13], WOOD, 1);
    sprite.paint(11, 10, 12, 11, &|x, y, _| {
        if x % 4 == 3 {
            COAL.at(2)
        } else {
            FIRE.at(4 + take.frame - i32::from(!(12..19).contains(&y)))
        }
    });
    sprite.polygon(&[[9, 10], [16, 2], [17, 2], [24, 10]], COAL.at(3));
    block(&mut sprite, [6, 21, 22, 4], COAL, 3);
    for y in [31, 58] {
        sprite.art(15, y, ".1. 121 121 111", &[BLUE]);
    }
    finished(sprite, take)
}

pub(crate) fn boiler(take: Take) -> Sprite {
    let mut sprite = Sprite::new(38, 58);
    column(&mut sprite, [15, 3, 7, 20], COAL, 3);
    column(&mut sprite, [13, 2, 11, 3], COAL, 4);
    sprite.limb([27, 28], [33, 28], [3, 3], GOLD.at(2));
    sprite.limb([33, 28], [33, 54], [3, 3], GOLD.at(2));
    sprite.ball(6, 17, 24, 14, STEEL, 2);
    column(&mut sprite, [6, 24, 24, 27], STEEL, 2);
    rust(&mut sprite, 0.24, 3);
    for y in [25, 35] {
        column(&mut sprite, [5, y, 26, 2], GOLD, 2);
        sprite.paint(7, y + 3, 22, 1, &|x, _, ink| ink.shifted(2 * i32::from(x % 3 == 0)));
    }
    block(&mut sprite, [3, 50, 30, 7], ADOBE, 2);
    block(&mut sprite, [11, 39, 13, 11], COAL, 1);
    flames(&mut sprite, [13, 42], take.frame);
    sprite.art(8, 28, ".ccc. c555c c505c c550c .ccc.", &[LINEN, GOLD]);
    sprite.art(31, 37, ".333. 3.2.3 32223 3.2.3 .333.", &[RED]);
    finished(sprite, take)
}

pub(crate) fn headframe(take: Take) -> Sprite {
    let mut sprite = Sprite::new(52, 76);
    sprite.rect(13, 56, 20, 18, COAL.at(0));
    sprite.limb([28, 20], [48, 73], [3, 3], WOOD.at(2));
    for storey in 0..4 {
        let (y, spread) = (22 + storey * 12, storey * 2);
        sprite.line(16 - spread, y, 31 + spread, y + 11, WOOD.at(2));
        sprite.line(29 + spread, y, 14 - spread, y + 11, WOOD.at(2));
        block(&mut sprite, [14 - spread, y - 2, 18 + 2 * spread, 3], WOOD, 3);
    }
    sprite.limb([17, 20], [8, 73], [3, 4], WOOD.at(3));
    sprite.limb([28, 20], [37, 73], [3, 4], WOOD.at(3));
    sprite.ellipse(14, 2, 18, 18, STEEL.at(2));
    sprite.ellipse(16, 4, 14, 14, Ink::CLEAR);
    for [x, y] in [[0, 7], [7, 0], [5, 5], [5, -5]] {
        sprite.line(22 - x, 10 - y, 23 + x, 11 + y, STEEL.at(3));
    }
    finished(sprite, take)
}

pub(crate) fn minecart(take: Take) -> Sprite {
    let mut sprite = Sprite::new(28, 23);
    for lump in 0..7 {
        sprite.ball(
            4 + lump * 5 / 2,
            2 + (lump - 3).abs() + take.pick(lump, 2),
            6,
            6,
            if lump == take.variant * 3 { GOLD } else { COAL },
            3,
        );
    }
    sprite.polygon(&[[3, 8], [24, 8], [22, 17], [5, 17]], STEEL.at(2));
    block(&mut sprite, [2, 7, 24, 3], STEEL, 3);
    rust(&mut sprite, 0.4, take.variant);
    for x in [6, 16] {
        sprite.ball(x, 16, 6, 6, COAL, 3);
        sprite.rect(x + 2, 10, 1, 6, STEEL.at(1));
    }
    finished(sprite, take)
}

/// The props of a gallery in a mine, with a lamp.
pub(crate) fn timbers(take: Take) -> Sprite {
    let mut sprite = Sprite::new(36, 40);
    for (x, side) in [(3, 1), (28, -1)] {
        sprite.limb([x + 2, 14], [x + 2 + side * 7, 6], [3, 3], WOOD.at(2));
        column(&mut sprite, [x, 5, 5, 34], WOOD, 3);
    }
    block(&mut sprite, [1, 2, 34, 5], WOOD, 3);
    sprite.art(16, 7, "..c.. .ccc. c454c c555c c454c .bbb.", &[FIRE, STEEL]);
    finished(sprite, take)
}

pub(crate) fn sled(take: Take) -> Sprite {
    let mut sprite = Sprite::new(34, 19);
    sprite.ball(7, 3, 11, 9, LINEN, 3);
    block(&mut sprite, [17, 5, 8, 7], RED, 2);
    block(&mut sprite, [3, 11, 25, 3], WOOD, 3);
    for [x0, y0, x1, y1] in [
        [2, 17, 28, 17],
        [28, 17, 32, 12],
        [32, 12, 30, 10],
        [6, 14, 6, 17],
        [23, 14, 23, 17],
        [4, 11, 2, 2],
    ] {
        sprite.line(x0, y0, x1, y1, WOOD.at(4));
    }
    finished(sprite, take)
}

pub(crate) fn woodpile(take: Take) -> Sprite {
    let mut sprite = Sprite::new(28, 20);
    for course in 0..3 + take.variant {
        for log in 0..5 - course {
            sprite.art(
                1 + course * 5 / 2 + log * 5,
                14 - course * 4,
                ".222. 25542 25342 24432 .111.",
                &[WOOD],
            );
        }
    }
    finished(sprite, take)
}

pub(crate) fn nets(take: Take) -> Sprite {
    let mut sprite = Sprite::new(38, 30);
    for x in [2, 33] {
        column(&mut sprite, [x, 2, 3, 27], WOOD, 3);
    }
    let mut sprite = finished(sprite, take);
    sprite.paint(5, 4, 28, 22, &|x, y, old| match y - 8 + (x - 19).pow(2) / 50 {
        0 if x % 6 == 1 => RUST.at(4),
        0 => LINEN.at(3),
        down @ 1..16
            if ((x + down) % 4 == 0 || (x - down) % 4 == 0)
                && down < 11 + pick(x / 4, 0, 66, 5) =>
        {
            LINEN.at(2)
        }
        _ => old,
    });
    sprite
}

/// A motor car that has not moved for years.
pub(crate) fn wreck(take: Take) -> Sprite {
    let (mut sprite, paint) =
        (Sprite::new(46, 26), [TEAL, STEEL, OLIVE, BLUE, LINEN, RED][take.variant as usize % 6]);
    sprite.polygon(&[[10, 11], [14, 2], [28, 2], [34, 11]], paint.at(3));
    sprite.rect(14, 2, 15, 3, paint.at(4));
    block(&mut sprite, [2, 10, 42, 11], paint, 3);
    sprite.rect(3, 10, 40, 3, paint.at(4));
    sprite.rect(3, 18, 40, 2, paint.at(2));
    rust(&mut sprite, 0.24, take.variant);
    sprite.polygon(&[[13, 11], [15, 6], [20, 6], [20, 11]], COAL.at(1));
    sprite.polygon(&[[23, 11], [23, 6], [28, 6], [31, 11]], COAL.at(1));
    sprite.art(23, 6, "543 43. 3..", &[BLUE]);
    sprite.rect(21, 12, 1, 7, COAL.at(2));
    sprite.art(41, 13, "54 43 . . ddd ccc", &[LINEN, STEEL]);
    for x in [6, 31] {
        sprite.ellipse(x - 1, 15, 11, 9, COAL.at(0));
    }
    sprite.ball(6, 17, 9, 8, COAL, 3);
    sprite.art(9, 20, "443 332", &[STEEL]);
    sprite.art(32, 20, ".44443 .32222 443443 222222", &[ADOBE]);
    let sprite = finished(sprite, take);
    if take.variant % 2 == 0 { sprite } else { sprite.flipped() }
}

pub(crate) fn streetlight(take: Take) -> Sprite {
    let (mut sprite, top) = (Sprite::new(30, 54), 15 + take.variant * 3);
    sprite.limb([15, 50], [top, 7], [3, 2], STEEL.at(2));
    sprite.limb([top, 7], [top + 6, 3], [2, 2], STEEL.at(2));
    column(&mut sprite, [13, 45, 5, 8], STEEL, 2);
    sprite.art(top + 3, 2, ".dddddd. cccccccb .345543. ..3443..", &[FIRE, STEEL]);
    finished(sprite, take)
}

/// A fire in an oil drum.
pub(crate) fn brazier(take: Take) -> Sprite {
    let mut sprite = Sprite::new(15, 24);
    column(&mut sprite, [2, 9, 11, 14], RUST, 2);
    for y in [9, 13, 19] {
        sprite.shift(2, y, 11, 1, 1);
    }
    sprite.art(4, 16, "3.4..2", &[FIRE]);
    flames(&mut sprite, [3, 2], take.frame);
    finished(sprite, Take { is_snowy: false, ..take })
}

/// On its pole.
pub(crate) fn siren(take: Take) -> Sprite {
    let mut sprite = Sprite::new(26, 50);
    column(&mut sprite, [11, 12, 4, 37], WOOD, 3);
    for side in [-1, 1] {
        sprite.polygon(&[[13, 7], [13 + side * 11, 2], [13 + side * 11, 14], [13, 10]], RED.at(3));
        sprite.rect(13 + side * 11, 2, 1, 13, GOLD.at(4));
    }
    sprite.ball(9, 4, 9, 9, GOLD, 4);
    block(&mut sprite, [9, 30, 8, 7], STEEL, 3);
    finished(sprite, take)
}

/// A surveyor's, with string and ribbon.
pub(crate) fn pegs(take: Take) -> Sprite {
    let mut sprite = Sprite::new(34, 20);
    for (x, foot) in [(3, 14), (16, 18), (29, 15)] {
        sprite.rect(x, foot - 10, 2, 11, WOOD.at(4));
        sprite.art(x, foot - 11, "3443 .32", &[[RED, GOLD][take.pick(x, 2) as usize]]);
    }
    let mut sprite = finished(sprite, take);
    sprite.line(5, 8, 15, 12, LINEN.at(5));
    sprite.line(18, 12, 28, 9, LINEN.at(5));
    sprite
}

/// The front of a fine building, propped up from behind.
pub(crate) fn facade(take: Take) -> Sprite {
    let mut sprite = Sprite::new(78, 74);
    sprite.limb([62, 30], [75, 70], [2, 2], WOOD.at(2));
    sprite.ellipse(20, 2, 28, 24, RED.at(3));
    block(&mut sprite, [3, 14, 62, 59], LINEN, 4);
    block(&mut sprite, [1, 12, 66, 4], RED, 3);
    for window in 0..15 {
        let [x, y] = [7 + window % 5 * 12, 21 + window / 5 * 17];
        let (ramp, tall) = if window == 12 { (WOOD, 18) } else { (BLUE, 10) };
        block(&mut sprite, [x, y, 7, tall], ramp, 3);
        sprite.rect(x - 1, y - 2, 9, 2, GOLD.at(4));
    }
    finished(sprite, take)
}

/// A standing stone with painted hands.
pub(crate) fn hands(take: Take) -> Sprite {
    let mut sprite = Sprite::new(30, 54);
    sprite.ball(1, 1, 28, 80, SAND, 4);
    sprite.rect(0, 53, 30, 1, Ink::CLEAR);
    for hand in 0..5 {
        let x = 8 + hand % 2 * 9;
        sprite.art(x, 8 + hand * 8, ".2.2.2 .2.2.2 .22222 222222 ..222", &[RED]);
    }
    finished(sprite, take)
}

/// What is left of a steel frame.
pub(crate) fn girders(take: Take) -> Sprite {
    let mut sprite = Sprite::new(32, 48);
    for (index, x) in (0..).zip([4, 15, 25]) {
        let top = 3 + take.pick(index, 22);
        sprite.limb([x, 44], [x + take.pick(index + 3, 5) - 2, top], [3, 3], RUST.at(2));
        sprite.line(x - 1, 44, x - 1, top + 6, RUST.at(4));
    }
    for y in [24, 35] {
        sprite.limb([3, y], [27, y + take.pick(y, 7)], [2, 2], RUST.at(3));
    }
    for x in [1, 10, 20] {
        sprite.ball(x, 39, 11, 8, STONE, 3);
    }
    finished(sprite, take)
}

/// A billboard, half torn away.
pub(crate) fn hoarding(take: Take) -> Sprite {
    let (mut sprite, paper) = (Sprite::new(40, 42), [TEAL, RED, GOLD][take.variant as usize % 3]);
    for x in [7, 30] {
        column(&mut sprite, [x, 20, 3, 21], STEEL, 2);
    }
    block(&mut sprite, [1, 2, 38, 22], STEEL, 2);
    sprite.paint(3, 4, 34, 18, &|x, y, old| match (x, y) {
        _ if smooth(x as f32 / 7.0, y as f32 / 6.0, take.variant as u32) > 0.68 => old,
        _ if (x - 11).pow(2) + (y - 13).pow(2) < 36 => LINEN.at(5),
        (20..35, 8..10 | 13 | 16) if x % 4 > 0 => LINEN.at(4),
        _ => paper.at(3),
    });
    finished(sprite, take)
}

/// Afloat, with its oars in.
pub(crate) fn skiff(take: Take) -> Sprite {
    let mut sprite = Sprite::new(46, 22);
    let paint = [RED, TEAL][take.variant as usize % 2];
    sprite.polygon(&[[2, 7], [43, 6], [38, 16], [8, 16]], paint.at(3));
    sprite.rect(8, 14, 31, 3, paint.at(1));
    sprite.ellipse(2, 2, 42, 10, WOOD.at(5));
    sprite.ellipse(4, 3, 38, 7, WOOD.at(1));
    for x in [13, 28] {
        block(&mut sprite, [x, 3, 5, 7], WOOD, 4);
    }
    sprite.line(9, 7, 37, 5, LINEN.at(3));
    let mut sprite = finished(sprite, take);
    sprite.art(
        3,
        17,
        "55..4555555...555554.5555555..45555..55 ..444...44444....4444....44444...444",
        &[WATER],
    );
    sprite
}

/// A block of flats over a shop. Its top has gone, and the far wall shows over the near one.
pub(crate) fn flats(take: Take) -> Sprite {
    let (bays, storeys) = (3 + take.pick(0, 2), 3);
    let (width, height) = (bays * 20 + 6, storeys * 28 + 10);
    let wall = [ADOBE, LINEN, CONCRETE, RUST][take.variant as usize % 4];
    let broken = |x: i32, side: i32| {
        let jag = smooth(x as f32 / 19.0, 0.0, (take.variant * 2 + side) as u32) * 44.0 - 10.0;
        (jag as i32).max(0) / 3 * 3 + take.pick(x / 3 + side * 40 + 50, 4)
    };
    let mut sprite = Sprite::new(width + 2, height + 2);
    sprite.paint(1, 1, width, height, &|x, y, _| {
        let (across, down) = ((x - 2) % 20, (y - 10) % 28);
        let room = take.pick(x / 20 * 9 + (y + 18) / 28 + 9, 7);
        let growth =
            smooth(x as f32 / 9.0, y as f32 / 12.0, take.variant as u32) + y as f32 / 500.0;
        match y - 12 - broken(x, 0) {
            ..0 if y <= broken(x, 1) / 2
                || (5..15).contains(&across) && (5..18).contains(&down) =>
            {
                Ink::CLEAR
            }
            ..0 if down > 24 => SAND.at(3),
            ..0 => wall.at(1),
            0..2 => wall.at(5),
            _ if x > width - 9 => wall.at(1 - i32::from(down > 24)),
            _ if growth > 0.9 => LEAF.at(2 + (x + y) % 2),
            _ if y > height - 30 => match (x * 3 / width, height - y) {
                (_, 23..) => [RED, TEAL][take.pick(2, 2) as usize].at(2 + x / 4 % 2),
                _ if across < 3 => wall.at(3),
                (1, _) => COAL.at(1),
                _ => STEEL.at(2 + y % 2),
            },
            _ => match (across, down) {
                (4..16, 20) => SAND.at(5),
                (5..15, 5..20) if room == 0 => WOOD.at(3 - down % 3 / 2),
                (5..15, 5..20) if room < 4 && across + down < 19 => BLUE.at(4),
                (5..15, 5..20) => COAL.at(1),
                _ => wall.at(3 - i32::from(y % 4 == 0 && (x + y) % 8 > 1 || growth < 0.25)),
            },
        }
    });
    for lump in 0..5 {
        sprite.ball(1 + take.pick(lump + 3, width - 10), height - 5, 10, 7, CLAY, 4);
    }
    finished(sprite, take)
}

/// The line down the middle of a road that runs east and west, three cells of it.
pub(crate) fn markings(take: Take) -> Sprite {
    let mut sprite = Sprite::new(48, 2);
    sprite.paint(0, 0, 48, 2, &|x, y, bare| {
        if x % 24 < 14 && take.pick(x * 2 + y, 7) > 0 { GOLD.at(3) } else { bare }
    });
    sprite
}
