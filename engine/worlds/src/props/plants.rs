//! Trees, and what grows under them.

use super::{Take, finished};
use dryfork_render::brush::Brush;
use dryfork_render::canvas::Sprite;
use dryfork_render::noise::{pick, smooth, wave};
use dryfork_render::palette::*;
use dryfork_render::world::{column, outlined};

/// A clump of leaves, lit from the upper left, with a ragged edge.
fn clump(sprite: &mut Sprite, [cx, cy]: [i32; 2], radius: i32, ramp: Ramp, tone: f32) {
    sprite.paint(cx - radius - 2, cy - radius - 2, 2 * radius + 4, 2 * radius + 4, &|x, y, old| {
        let leaf = smooth(x as f32 / 2.6, y as f32 / 2.0, 61) - 0.5;
        let (u, v) = ((x - cx) as f32 / radius as f32, (y - cy) as f32 / radius as f32 * 1.2);
        match (u * u + v * v).sqrt() + leaf * 0.4 {
            1.0.. => old,
            0.82.. if v > 0.2 => ramp.at(1),
            _ => ramp.at(((tone - v * 1.3 - u * 0.6 + leaf * 1.9) as i32).max(1)),
        }
    });
}

/// Heaps clumps into a crown, from its back and foot to its front and top.
fn crown(sprite: &mut Sprite, [cx, cy, wide, high]: [i32; 4], radius: i32, ramp: Ramp, take: Take) {
    let count = wide * high * 3 / (radius * radius) + 4;
    let mut clumps: Vec<_> = (0..count)
        .map(|index| {
            let (turn, out) = (
                index as f32 * 0.382 + take.pick(1, 9) as f32 * 0.1,
                ((index + 1) as f32 / count as f32).sqrt(),
            );
            (
                out,
                [wave(turn) * out, wave(turn + 0.25) * out],
                radius - take.pick(index, 3).min(radius / 3),
            )
        })
        .collect();
    clumps.reverse();
    for (out, [u, v], radius) in clumps {
        clump(
            sprite,
            [cx + (u * wide as f32) as i32, cy + (v * high as f32) as i32],
            radius,
            ramp,
            3.7 - v * 0.9 - u * 0.3 - out * 0.4,
        );
    }
}

fn trunk(sprite: &mut Sprite, [x, foot]: [i32; 2], height: i32, girth: i32) {
    for side in [-1, 1] {
        sprite.limb([x, foot - 5], [x + side * girth, foot - 1], [girth * 2 / 3, 2], WOOD.at(2));
        sprite.limb(
            [x, foot - height / 2],
            [x + side * height / 3, foot - height],
            [girth / 2 + 1, 2],
            WOOD.at(2),
        );
    }
    column(sprite, [x - girth / 2, foot - height, girth, height], WOOD, 2);
    sprite.paint(x - girth / 2, foot - height, girth, height, &|x, y, ink| {
        ink.shifted(-i32::from(pick(x, y / 4, 62, 5) == 0))
    });
}

/// A conifer of any height, in tiers that droop at their tips.
pub(crate) fn conifer(height: i32, take: Take) -> Sprite {
    let (half, step) = (height * 3 / 10 + take.pick(1, 3), (height / 6).clamp(4, 16));
    let mut sprite = Sprite::new(2 * half + 7, height + 2);
    let (middle, tiers) = (half + 3, (height - height / 8) / step);
    column(
        &mut sprite,
        [middle - 1 - height / 40, height / 2, 3 + height / 20, height / 2 + 1],
        WOOD,
        2,
    );
    for tier in (0..tiers).rev() {
        let (top, deep, reach) = (
            1 + (tier * step - step / 2).max(0),
            step + step / 2 * i32::from(tier > 0),
            half * (tier + 2) / (tiers + 1),
        );
        sprite.paint(0, top, 2 * half + 7, deep + 4, &|x, y, old| {
            let (across, down) = (x - middle, (y - top) as f32 / deep as f32);
            let side = across as f32 / reach as f32;
            let hem = 1.0 - side.abs() * 0.12
                + [0.0, 0.1, 0.2, 0.08][(x + tier * 3 + take.variant) as usize % 4] * 8.0
                    / deep.max(8) as f32;
            let drift = smooth(x as f32 / 3.0, tier as f32 * 5.0, take.variant as u32);
            match down {
                _ if side.abs() > down * (0.75 + 0.25 * down) + 0.04 || down > hem => old,
                _ if take.is_snowy
                    && down < 0.52 + drift * 0.42 - side.max(0.0) * 0.15
                    && (down > 0.42 || tier == 0 || side.abs() > down * 0.6) =>
                {
                    SNOW.at(if side < 0.05 { 5 } else { 3 })
                }
                ..0.45 if tier > 0 => PINE.at(1),
                _ => PINE.at((2.9 - side * 1.5
                    + down * 0.6
                    + (pick(x, y / 2, 63, 3) - 1) as f32 * 0.45)
                    as i32),
            }
        });
    }
    outlined(sprite)
}

pub(crate) fn pine(take: Take) -> Sprite {
    conifer(40 + take.pick(0, 16), take)
}

pub(crate) fn sapling(take: Take) -> Sprite {
    conifer(12 + take.pick(0, 6), take)
}

/// A broad tree, whose crown is about twice `size` across.
pub(crate) fn broadleaf(size: i32, ramp: Ramp, take: Take) -> Sprite {
    let (width, height) = (size * 2 + 8, size * 5 / 2 + 6);
    let mut sprite = Sprite::new(width, height);
    trunk(&mut sprite, [width / 2, height - 1], size * 5 / 4, size / 4 + 1);
    let radius = (size * 2 / 5).min(13);
    crown(
        &mut sprite,
        [width / 2, size + 1, size - radius, size * 9 / 10 - radius],
        radius,
        ramp,
        take,
    );
    finished(sprite, take)
}

pub(crate) fn oak(take: Take) -> Sprite {
    broadleaf(18 + take.pick(0, 5), [LEAF, LEAF, PINE][take.variant as usize % 3], take)
}

pub(crate) fn birch(take: Take) -> Sprite {
    let mut sprite = Sprite::new(30, 52);
    let lean = take.pick(0, 5) - 2;
    sprite.limb([15, 50], [15 + lean, 8], [4, 2], SALT.at(4));
    sprite.paint(10, 10, 10, 42, &|x, y, ink| {
        if !ink.is_clear() && pick(x / 2, y, 64, 6) == 0 { COAL.at(2) } else { ink }
    });
    for branch in 0..6 {
        let (side, y) = (branch % 2 * 2 - 1, 30 - branch * 4);
        sprite.line(15 + lean / 2, y, 15 + side * (11 - branch), y - 8, WOOD.at(2));
    }
    if !take.is_snowy {
        crown(
            &mut sprite,
            [15 + lean / 2, 17, 7, 11],
            5,
            [LEAF, GOLD][take.variant as usize % 2],
            take,
        );
    }
    if take.is_snowy { sprite } else { outlined(sprite) }
}

/// A tree that is hung with long fronds.
pub(crate) fn weeping(size: i32, take: Take) -> Sprite {
    let (width, height) = (size * 2 + 8, size * 5 / 2 + 4);
    let mut sprite = Sprite::new(width, height);
    trunk(&mut sprite, [width / 2, height - 1], size * 3 / 2, size / 3 + 1);
    crown(
        &mut sprite,
        [width / 2, size * 3 / 4, size * 2 / 3, size / 3],
        (size / 3).min(12),
        SAGE,
        take,
    );
    for x in (4..width - 4).filter(|x| take.pick(*x, 3) > 0) {
        let from_middle = (x - width / 2).abs();
        let (top, length) = (
            size * 2 / 3 + take.pick(x + 99, size / 3),
            size / 3 + from_middle / 2 + take.pick(x + 199, size * 2 / 3),
        );
        sprite.paint(x, top, 1, length, &|x, y, _| {
            SAGE.at(4 - (y - top) * 2 / length - x % 2 - i32::from(x > width * 2 / 3))
        });
    }
    finished(sprite, take)
}

pub(crate) fn willow(take: Take) -> Sprite {
    weeping(18 + take.pick(0, 5), take)
}

/// Fronds that arch out from one point.
fn fronds(sprite: &mut Sprite, [x, y]: [i32; 2], length: i32, count: i32, ramp: Ramp, take: Take) {
    for frond in
        (0..count).map(|index| if index % 2 == 0 { index / 2 } else { count - 1 - index / 2 }).rev()
    {
        let turn =
            (frond as f32 + 0.5) / count as f32 * 0.46 - 0.23 + take.pick(frond, 5) as f32 * 0.006;
        for step in 0..length {
            let along = step as f32;
            let [px, py] = [
                x + (wave(turn) * along) as i32,
                y - (wave(turn + 0.25) * along
                    - along * along * wave(turn).abs() * 0.6 / length as f32)
                    as i32,
            ];
            let leaf = (1 + length / 6).min(length - step) * i32::from(step % 2 == 0 && step > 1);
            sprite.rect(px, py, 1, 1 + leaf, ramp.at(2 + i32::from(turn < 0.0)));
            sprite.set(px, py, ramp.at(3 + i32::from(step * 2 > length)));
        }
    }
}

pub(crate) fn palm(take: Take) -> Sprite {
    let (mut sprite, lean) = (Sprite::new(48, 56), take.pick(0, 11) - 5);
    for step in 0..12 {
        let x = 24 + lean * step * step / 121;
        sprite.limb(
            [x, 53 - step * 3],
            [x, 51 - step * 3],
            [5 - step / 6, 6 - step / 6],
            WOOD.at(3),
        );
    }
    let mut sprite = outlined(sprite);
    for length in [20, 17, 13] {
        fronds(&mut sprite, [24 + lean, 19 + (20 - length) / 3], length, length / 2, LEAF, take);
    }
    sprite.art(21 + lean, 20, "32.32 21321 ..21.", &[WOOD]);
    sprite
}

pub(crate) fn shrub(take: Take) -> Sprite {
    let mut sprite = Sprite::new(20, 14);
    crown(
        &mut sprite,
        [10, 7, 3 + take.pick(0, 2), 1],
        4,
        if take.is_snowy { PINE } else { LEAF },
        take,
    );
    for berry in 0..take.variant % 3 * 2 {
        sprite.set(6 + take.pick(berry + 5, 9), 5 + take.pick(berry + 15, 5), RED.at(4));
    }
    finished(sprite, take)
}

pub(crate) fn fern(take: Take) -> Sprite {
    let mut sprite = Sprite::new(19, 11);
    fronds(&mut sprite, [9, 10], 7 + take.pick(0, 3), 5, LEAF, take);
    sprite
}

pub(crate) fn rushes(take: Take) -> Sprite {
    let mut sprite = Sprite::new(13, 18);
    for stem in 0..6 {
        let (tip, top) = (stem * 2 + take.pick(stem, 2), 1 + take.pick(stem + 9, 9));
        sprite.line(4 + stem, 17, tip, top, OLIVE.at(2 + stem % 3));
        sprite.art(tip, top, if top < 4 { "32 21 21" } else { "" }, &[WOOD]);
    }
    sprite
}

pub(crate) fn stump(take: Take) -> Sprite {
    let mut sprite = Sprite::new(22, 17);
    for side in [-1, 1] {
        sprite.limb([11, 11], [11 + side * 8, 14], [6, 2], WOOD.at(2));
    }
    let top = 2 + take.pick(0, 3);
    column(&mut sprite, [5, top + 2, 12, 13 - top], WOOD, 2);
    for (inset, shade) in [(0, 3), (1, 5), (3, 4), (5, 5)] {
        sprite.ellipse(5 + inset, top + inset / 2, 12 - 2 * inset, 6 - inset, WOOD.at(shade));
    }
    finished(sprite, take)
}

pub(crate) fn log(take: Take) -> Sprite {
    let mut sprite = Sprite::new(34, 15);
    sprite.limb([6, 8], [27, 9], [9, 9], WOOD.at(2));
    sprite.limb([13 + take.pick(0, 6), 5], [11, 2], [3, 2], WOOD.at(2));
    sprite.paint(0, 4, 26, 4, &|x, y, ink| {
        if !ink.is_clear() && take.pick(x / 3 + y * 9, 3) > 0 && y < 7 {
            LEAF.at(7 - y + 1)
        } else {
            ink
        }
    });
    sprite.ellipse(25, 5, 7, 9, WOOD.at(4));
    sprite.ellipse(27, 7, 3, 5, WOOD.at(1));
    finished(sprite, take)
}

fn caps(ramp: Ramp, take: Take) -> Sprite {
    let mut sprite = Sprite::new(18, 15);
    for (index, [x, size]) in (0..).zip([[3, 9], [10, 6], [1, 5]]) {
        let top = 10 - size + take.pick(index, 3);
        sprite.rect(x + size / 2, top + 2, 2, 12 - top, LINEN.at(4));
        sprite.ball(x, top, size + 1, size * 2 / 3, ramp, 3);
        sprite.art(
            x + 2,
            top + 1,
            if size > 5 { "5..5 ..5." } else { "5" },
            &[if ramp == RED { LINEN } else { ramp }],
        );
    }
    outlined(sprite)
}

pub(crate) fn toadstools(take: Take) -> Sprite {
    caps(RED, take)
}

pub(crate) fn glowcaps(take: Take) -> Sprite {
    caps(GLOW, take)
}

pub(crate) fn lilies(take: Take) -> Sprite {
    let mut sprite = Sprite::new(20, 15);
    for pad in 0..3 {
        sprite.art(pad * 6, take.pick(pad, 11), ".44.43. 4443333 .33332. ..111..", &[LEAF]);
    }
    sprite.art(
        7,
        take.pick(1, 11),
        if take.variant % 2 == 0 { "5.5.5 .5e5. ..4.." } else { "" },
        &[PLUM, GOLD],
    );
    sprite
}
