//! Things of rock, brick and snow.

use super::{Take, finished};
use crate::grounds::brick;
use dryfork_render::canvas::Sprite;
use dryfork_render::noise::smooth;
use dryfork_render::palette::*;
use dryfork_render::world::outlined;

/// A cone of dripstone, with its foot on `foot`. With a negative height it hangs.
pub(crate) fn spire(sprite: &mut Sprite, [middle, foot]: [i32; 2], height: i32, half: i32) {
    sprite.paint(
        middle - half - 1,
        foot.min(foot - height),
        2 * half + 3,
        height.abs() + 1,
        &|x, y, old| {
            let up = (foot - y) as f32 / height as f32;
            let swell = smooth(middle as f32, y as f32 / 3.0, 65);
            let reach = half as f32 * (1.0 - up) * (0.75 + 0.25 * (1.0 - up)) + swell * 1.3;
            match (x - middle) as f32 / reach {
                side if side.abs() > 1.0 => old,
                side => SAND.at((3.6 - side * 1.5 + up * 0.6) as i32 - i32::from(swell < 0.3)),
            }
        },
    );
}

pub(crate) fn stalagmite(take: Take) -> Sprite {
    let mut sprite = Sprite::new(24, 36);
    spire(&mut sprite, [11, 33], 20 + take.pick(0, 12), 5);
    spire(&mut sprite, [17, 34], 8 + take.pick(1, 9), 4);
    spire(&mut sprite, [5, 34], 5 + take.pick(2, 8), 3);
    outlined(sprite)
}

pub(crate) fn rock(take: Take) -> Sprite {
    let mut sprite = Sprite::new(24, 20);
    let (peak, top) = (8 + take.pick(0, 6), 2 + take.pick(1, 4));
    let [left, right, ridge] =
        [[3, top + 4 + take.pick(2, 3)], [19, top + 3 + take.pick(3, 3)], [peak + 3, top + 7]];
    sprite.polygon(
        &[[1, 16], left, [peak, top], [peak + 4, top], right, [22, 16], [17, 18], [6, 18]],
        STONE.at(2),
    );
    sprite.polygon(&[[2, 15], left, ridge, [peak + 2, 17], [6, 17]], STONE.at(3));
    sprite.polygon(&[left, [peak, top], [peak + 4, top], right, ridge], STONE.at(4));
    sprite.line(peak - 3, top + 8, peak - 1, 15, STONE.at(2));
    sprite.art(15, 14, ".443. 43322 32221 .111.", &[STONE]);
    finished(sprite, take)
}

pub(crate) fn crystal(take: Take) -> Sprite {
    let mut sprite = Sprite::new(26, 28);
    for (index, [foot, lean, height]) in
        (0..).zip([[9, -5, 14], [16, 5, 16], [12, 0, 22], [8, -2, 8], [17, 3, 7]])
    {
        let (tip, top) = (foot + lean, 26 - height - take.pick(index, 3));
        sprite.polygon(
            &[[foot - 3, 26], [tip - 3, top + 4], [tip, top], [tip + 3, top + 4], [foot + 3, 26]],
            GLOW.at(1),
        );
        sprite
            .polygon(&[[foot - 2, 25], [tip - 2, top + 4], [tip, top + 1], [foot, 25]], GLOW.at(3));
        sprite.line(tip, top + 1, foot, 24, GLOW.at(4));
        sprite.line(tip, top + 1, tip - 2, top + 4, GLOW.at(5));
    }
    sprite.art(4, 24, ".33..443...33..33. 332233322332223322 .1111111111111111.", &[SAND]);
    sprite
}

pub(crate) fn pebbles(take: Take) -> Sprite {
    let mut sprite = Sprite::new(14, 10);
    for stone in 0..3 {
        sprite.art(
            stone * 4,
            take.pick(stone, 7),
            [".54. 4332 .111", "43 21", "4. 32 11"][(stone + take.variant) as usize % 3],
            &[SAND],
        );
    }
    sprite
}

/// What is left of the corner of a house.
pub(crate) fn ruin(take: Take) -> Sprite {
    let mut sprite = Sprite::new(32, 46);
    let (peak, tall) = (4 + take.pick(0, 22), 28 + take.pick(1, 15));
    let top = |x: i32| {
        (45 - tall + (x / 4 * 4 - peak).abs() * 5 / 4 + take.pick(x / 4 + 5, 5)).min(36) / 4 * 4 + 1
    };
    sprite.paint(2, 0, 28, 44, &|x, y, old| match y - top(x) {
        ..0 => old,
        0..2 => STONE.at(4),
        _ => brick(x + take.variant * 32, y).shifted(-i32::from(x > 26)),
    });
    let left = peak.clamp(8, 18) - 3;
    sprite.rect(left - 1, 32, 10, 2, STONE.at(4));
    sprite.rect(left, 22, 8, 10, COAL.at(1));
    sprite.art(left, 22, "443....3 43...... 3....... . . . . . .......3 3.....43", &[BLUE]);
    for vine in 0..22 {
        sprite.art(
            20 + take.pick(vine + 20, 9),
            42 - take.pick(vine + 50, 4 + vine / 2),
            "43 2.",
            &[LEAF],
        );
    }
    sprite.art(1, 41, "..43.....dd.. .4332.43dccb. 33221332cbb11", &[ADOBE, STONE]);
    finished(sprite, take)
}

pub(crate) fn snowman(_: Take) -> Sprite {
    let mut sprite = Sprite::new(26, 32);
    for (top, size) in [(18, 14), (12, 11), (6, 9)] {
        sprite.ball(13 - size / 2, top, size, size - 1, SNOW, 4);
    }
    sprite.art(8, 1, "..22222.. ..21111.. ..21111.. ..ddddd.. 222211111 . . ...0.0... ....DDC.. . . .dddddccc ......dc. ....0.dc. . ....0....", &[COAL, RED, RUST]);
    let mut sprite = outlined(sprite);
    sprite.line(7, 16, 1, 11, WOOD.at(2));
    sprite.line(19, 16, 24, 12, WOOD.at(2));
    sprite
}
