//! What stands in a room, or hangs on its wall.

use super::Take;
use super::built::flames;
use super::plants::fern;
use dryfork_render::canvas::Sprite;
use dryfork_render::palette::*;
use dryfork_render::world::{block, column, outlined};

pub(crate) fn table(take: Take) -> Sprite {
    let mut sprite = Sprite::new(28, 24);
    for x in [3, 22] {
        column(&mut sprite, [x, 14, 3, 9], WOOD, 2);
    }
    block(&mut sprite, [1, 13, 26, 4], WOOD, 2);
    block(&mut sprite, [1, 4, 26, 11], WOOD, 4);
    sprite.rect(8, 4, 12, 14, LINEN.at(4));
    sprite.rect(8, 15, 12, 3, LINEN.at(3));
    let things = [
        ".....d... .....d... ....dcc.. .44.dcc.. 4554dcb.. .33.ccb..",
        ". . 555525555 533525335 555525555 DDDDDDDDD",
        ". ..DD.CD.. .DECDDCD. 344444443 .3333332. ..22222..",
    ];
    sprite.art(9, 3, things[take.variant as usize % 3], &[STEEL, TEAL, RED]);
    outlined(sprite)
}

pub(crate) fn chair(take: Take) -> Sprite {
    let (mut sprite, cloth) = (Sprite::new(20, 23), [RED, OLIVE][take.variant as usize % 2]);
    sprite.ball(3, 1, 14, 17, cloth, 2);
    block(&mut sprite, [4, 13, 12, 7], cloth, 3);
    for x in [1, 15] {
        column(&mut sprite, [x, 10, 4, 10], cloth, 3);
        sprite.rect(x + 1, 20, 2, 2, WOOD.at(2));
    }
    sprite.art(7, 5, "3..3. . .3..3", &[GOLD]);
    outlined(sprite)
}

pub(crate) fn bed(take: Take) -> Sprite {
    let (mut sprite, quilt) = (Sprite::new(22, 34), [BLUE, RED, PLUM][take.variant as usize % 3]);
    block(&mut sprite, [1, 1, 20, 10], WOOD, 2);
    sprite.rect(2, 8, 18, 8, LINEN.at(4));
    block(&mut sprite, [5, 7, 12, 5], LINEN, 5);
    sprite.paint(2, 15, 18, 13, &|x, y, _| quilt.at(2 + (x / 4 + y / 4) % 2 - i32::from(x > 17)));
    block(&mut sprite, [1, 27, 20, 6], WOOD, 3);
    outlined(sprite)
}

pub(crate) fn bookcase(take: Take) -> Sprite {
    let mut sprite = Sprite::new(22, 36);
    block(&mut sprite, [1, 1, 20, 34], WOOD, 3);
    for shelf in 0..4 {
        let foot = 10 + shelf * 7;
        sprite.rect(3, foot - 6, 16, 6, WOOD.at(0));
        for book in (0..8).filter(|book| take.pick(shelf * 8 + book + 50, 7) > 0) {
            let (cloth, tall) = (
                CLOTHS[take.pick(shelf * 8 + book, 7) as usize],
                4 + take.pick(shelf * 8 + book + 99, 2),
            );
            sprite.rect(3 + book * 2, foot - tall, 2, tall, cloth.at(2));
            sprite.rect(3 + book * 2, foot - tall, 1, tall, cloth.at(3));
        }
    }
    outlined(sprite)
}

pub(crate) fn hearth(take: Take) -> Sprite {
    let mut sprite = Sprite::new(36, 38);
    sprite.paint(3, 10, 30, 25, &|x, y, _| {
        STONE.at(3 - 2 * i32::from(y % 5 == 4 || (x + y / 5 * 4) % 8 == 0) + i32::from(y % 5 == 0))
    });
    sprite.ellipse(9, 16, 18, 14, COAL.at(0));
    sprite.rect(9, 23, 18, 11, COAL.at(0));
    flames(&mut sprite, [10, 26], take.frame);
    flames(&mut sprite, [17, 26], take.frame + 1);
    flames(&mut sprite, [14, 23], take.frame + 2);
    block(&mut sprite, [1, 8, 34, 4], WOOD, 3);
    block(&mut sprite, [1, 33, 34, 4], STONE, 3);
    sprite.art(5, 2, ".4.........ddd.........D. .4........d555d.......DDC .4........d505d.......DDC .c........d550d.......DCB .c........ddddd.......DCB ccc.......ccccc.......CCB", &[LINEN, GOLD, BLUE]);
    outlined(sprite)
}

pub(crate) fn clock(take: Take) -> Sprite {
    let mut sprite = Sprite::new(15, 40);
    block(&mut sprite, [3, 12, 9, 22], WOOD, 2);
    block(&mut sprite, [1, 31, 13, 8], WOOD, 2);
    block(&mut sprite, [1, 1, 13, 13], WOOD, 3);
    sprite.ellipse(3, 3, 9, 9, LINEN.at(5));
    sprite.art(7, 4, "0.. 0.. 0.. 000", &[COAL]);
    sprite.rect(5, 16, 5, 13, COAL.at(1));
    sprite.line(7, 16, 6 + take.frame * 2, 25, GOLD.at(3));
    sprite.ball(5 + take.frame * 2, 24, 3, 3, GOLD, 4);
    outlined(sprite)
}

pub(crate) fn candles(take: Take) -> Sprite {
    let mut sprite = Sprite::new(15, 32);
    sprite.art(2, 11, "43...3..43. .3...3...2. .3...3...2. ..3333222..", &[GOLD]);
    sprite.rect(7, 10, 1, 19, GOLD.at(3));
    sprite.art(4, 28, "..433.. 4433322", &[GOLD]);
    for (index, [x, y]) in (0..).zip([[2, 6], [7, 4], [11, 6]]) {
        sprite.rect(x, y, 1, 6, LINEN.at(5));
        sprite.art(
            x - 1,
            y - 4,
            [".3. .4. 454 .5.", "3.. .4. 454 .5.", "..3 .4. .54 .5."]
                [(index + take.frame) as usize % 3],
            &[FIRE],
        );
    }
    outlined(sprite)
}

pub(crate) fn aspidistra(take: Take) -> Sprite {
    let mut sprite = Sprite::new(21, 25);
    column(&mut sprite, [7, 17, 8, 7], RUST, 3);
    column(&mut sprite, [6, 15, 10, 3], RUST, 4);
    let mut sprite = outlined(sprite);
    for y in [1, 5] {
        sprite.stamp(&fern(Take { variant: take.variant + y, ..take }), 1, y);
    }
    sprite
}

/// A sprite for the cell below a wall, with a frame that hangs on that wall.
fn framed(ramp: Ramp, [wide, high]: [i32; 2], inside: &dyn Fn(i32, i32) -> Ink) -> Sprite {
    let mut sprite = Sprite::new(wide + 4, 34);
    block(&mut sprite, [0, 0, wide + 4, high + 4], ramp, 3);
    sprite.paint(2, 2, wide, high, &|x, y, _| inside(x - 2, y - 2));
    sprite
}

pub(crate) fn window(_: Take) -> Sprite {
    framed(WOOD, [17, 13], &|x, y| match x.min(16 - x) {
        side if side < 4 - y / 4 => RED.at(2 + x % 2),
        8 => LINEN.at(4),
        _ if y == 6 => LINEN.at(4),
        _ => BLUE.at(4 + i32::from((x + y) % 7 < 2)),
    })
}

pub(crate) fn painting(take: Take) -> Sprite {
    framed(GOLD, [12, 8], &|x, y| match y - 2 - (x - 3 - take.variant * 2).abs() / 2 {
        _ if y > 5 => LEAF.at(2),
        ..0 => [BLUE, RUST, PLUM][take.variant as usize % 3].at(4),
        0 => SALT.at(5),
        _ => STEEL.at(2),
    })
}

pub(crate) fn stove(take: Take) -> Sprite {
    let mut sprite = Sprite::new(28, 40);
    column(&mut sprite, [18, 1, 5, 20], COAL, 3);
    block(&mut sprite, [2, 21, 24, 18], COAL, 3);
    block(&mut sprite, [1, 18, 26, 5], STEEL, 3);
    sprite.ball(5, 11, 9, 9, RUST, 4);
    sprite.rect(5, 27, 11, 8, COAL.at(0));
    flames(&mut sprite, [6, 28], take.frame);
    sprite.rect(19, 27, 4, 1, GOLD.at(4));
    outlined(sprite)
}

pub(crate) fn dresser(take: Take) -> Sprite {
    let mut sprite = Sprite::new(30, 38);
    block(&mut sprite, [2, 1, 26, 22], WOOD, 2);
    for (shelf, plate) in [11, 20].into_iter().flat_map(|y| (0..4).map(move |plate| (y, plate))) {
        let glaze = [SALT, BLUE][take.pick(shelf + plate, 2) as usize];
        sprite.ball(4 + plate * 6, shelf - 6, 5, 6, glaze, 4);
        sprite.rect(3, shelf, 24, 1, WOOD.at(4));
    }
    block(&mut sprite, [1, 22, 28, 15], WOOD, 4);
    for x in [3, 16] {
        block(&mut sprite, [x, 26, 11, 9], WOOD, 3);
        sprite.set(x + 5, 29, GOLD.at(5));
    }
    outlined(sprite)
}

pub(crate) fn wardrobe(_: Take) -> Sprite {
    let mut sprite = Sprite::new(26, 40);
    block(&mut sprite, [2, 3, 22, 36], WOOD, 2);
    block(&mut sprite, [1, 1, 24, 4], WOOD, 3);
    block(&mut sprite, [4, 7, 8, 28], WOOD, 3);
    block(&mut sprite, [14, 7, 8, 28], BLUE, 4);
    sprite.line(16, 18, 19, 11, BLUE.at(5));
    sprite.rect(11, 20, 1, 3, GOLD.at(4));
    outlined(sprite)
}
