//! Furniture, machines, and the badges that float over things worth a visit.

use super::{PropState, block, column, outlined, picture};
use crate::canvas::Sprite;
use crate::palette::*;

/// The variant's two low bits choose what is on it, and the rest say which neighbours it joins.
pub(super) fn counter(state: PropState) -> Sprite {
    let (left, right) =
        (i32::from(state.variant & 32 == 0), 16 - i32::from(state.variant & 8 == 0));
    let mut sprite = Sprite::new(16, 22);
    sprite.rect(0, 5, 16, 17, WOOD.at(0));
    sprite.rect(left, 6, right - left, 5, WOOD.at(4));
    sprite.rect(left, 11, right - left, 1, WOOD.at(5));
    sprite.rect(left, 13, right - left, 8, TEAL.at(2));
    block(&mut sprite, [2, 15, 12, 5], TEAL, 2);
    let mut wares = Sprite::new(16, 12);
    let rows = [
        ". . . . .fffefff.. .fdfefdf.. .fffefff..",
        "....4..... 444444444. 2...3...2. 43..3..43. ....3..... ...332.... ..33221...",
        ".ee....... .dd....... DEDC...... DEDC..44.. DEDC..33.. DDCC.4433.",
    ];
    wares.art(3, 2, rows[(state.variant & 3) as usize % 3], &[GOLD, LINEN, RED]);
    sprite.stamp(&outlined(wares), 0, 0);
    sprite
}

pub(super) fn cot(_: PropState) -> Sprite {
    let mut sprite = Sprite::new(17, 24);
    block(&mut sprite, [1, 1, 15, 6], WOOD, 3);
    block(&mut sprite, [1, 19, 15, 4], WOOD, 2);
    block(&mut sprite, [2, 5, 13, 15], LINEN, 4);
    block(&mut sprite, [4, 5, 9, 4], SALT, 4);
    sprite.rect(2, 10, 13, 1, LINEN.at(2));
    sprite.rect(7, 12, 3, 7, RED.at(3));
    sprite.rect(5, 14, 7, 3, RED.at(3));
    outlined(sprite)
}

pub(super) fn chest(state: PropState) -> Sprite {
    let rows = ".4e44444444e3. 44e44444444e33 33d33333333d32 22c22eeee22c21 ccccceaadccccb \
                33d33eddd33d32 33d33333333d32 22c22222222c21 ccbbbbbbbbbbcb";
    let mut sprite = Sprite::new(16, 16);
    sprite.stamp(&picture(rows, &[RED, GOLD]), 0, 5);
    let glint =
        ["..... ..... ..4..", "..... ..4.. .454. ..4..", "..4.. ..5.. 45554 ..5.. ..4..", ""];
    sprite.art(10, 3, glint[state.phase as usize], &[FIRE]);
    sprite
}

pub(super) fn console(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(20, 29);
    block(&mut sprite, [2, 1, 16, 15], STEEL, 3);
    block(&mut sprite, [1, 15, 18, 5], STEEL, 4);
    block(&mut sprite, [2, 20, 16, 8], STEEL, 2);
    sprite.rect(4, 3, 12, 10, GLOW.at(1));
    for line in 0..4 {
        sprite.rect(5, 4 + line * 2, 3 + state.pick((line + state.phase) % 4, 8), 1, GLOW.at(4));
    }
    sprite.art(3, 17, "1.1.1.1.d..C.C", &[STEEL, FIRE, GLOW]);
    outlined(sprite)
}

/// A great pump, with a flywheel and a gauge.
pub(super) fn engine(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(28, 44);
    column(&mut sprite, [11, 1, 6, 10], RUST, 3);
    sprite.ball(4, 7, 20, 14, TEAL, 3);
    column(&mut sprite, [4, 14, 20, 23], TEAL, 3);
    for y in [14, 33] {
        column(&mut sprite, [3, y, 22, 3], GOLD, 3);
    }
    block(&mut sprite, [2, 37, 24, 6], STEEL, 2);
    sprite.art(
        6,
        20,
        "..3333.. .3.22.3. 3..22..2 32244222 32243222 3..22..1 .2.22.1. ..2111..",
        &[RED],
    );
    sprite.art(16, 20, ".ccc. c454c c444c c343c .ccc.", &[GLOW, GOLD]);
    sprite.set(17 + state.phase % 3, 21 + state.phase % 2, GLOW.at(0));
    outlined(sprite)
}

pub(super) fn tank(state: PropState) -> Sprite {
    let [w, h] = [[26, 62], [46, 34], [34, 48], [40, 54]][state.variant as usize % 4];
    let (mut sprite, ramp) =
        (Sprite::new(w + 2, h + 2), [STEEL, TEAL, CONCRETE][state.variant as usize % 3]);
    column(&mut sprite, [1, 8, w, h - 7], ramp, 2);
    sprite.paint(1, 8, w, h, &|x, y, ink| {
        let bow = (2 * x - w - 1) * (2 * x - w - 1) * 6 / (w * w);
        match y + bow {
            y if y > h => Ink::CLEAR,
            y if y > h - 3 - state.pick(x, 4) => LEAF.at(ink.shade() - 1),
            y if y % 13 == 0 => ink.shifted(-1),
            y if y % 13 == 2 && x % 3 == 0 => ink.shifted(2),
            _ => ink,
        }
    });
    sprite.ellipse(1, 1, w, 14, ramp.at(4));
    if w > 36 {
        // It has lost its lid, and holds whatever it holds.
        sprite.ellipse(3, 3, w - 4, 10, ramp.at(1));
        sprite.ellipse(5, 6, w - 8, 7, [WATER, LEAF, RUST][state.pick(0, 3) as usize].at(2));
        sprite.paint(6 + state.pick(1, 12), 14, 9, h - 20, &|x, y, ink| {
            if y < 20 + state.pick(x, 16) { RUST.at(ink.shade()) } else { ink }
        });
    } else {
        sprite.ball(2, 2, w - 2, 12, ramp, 3);
        sprite.art(w / 2 - 3, 4, ".44443. 4222223 .33332.", &[ramp]);
        for y in (16..h - 4).step_by(3) {
            sprite.art(w - 11, y, "3...2 34442 3...2", &[STEEL]);
        }
    }
    sprite.shift(0, 0, w + 2, h + 2, -1);
    sprite.art(8, h - 18, "aaaa a54a a43a aaaa", &[GLOW, STEEL]);
    outlined(sprite)
}

/// Risers and a valve, for the face of a wall.
pub(super) fn pipes(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(16, 26);
    for (x, w, ramp) in [(2, 5, RUST), (10, 3, STEEL)] {
        column(&mut sprite, [x, 0, w, 26], ramp, 3);
        column(&mut sprite, [x - 1, 18 + state.pick(x, 4), w + 2, 2], ramp, 4);
    }
    sprite.art(1, 9, ".44443. 4..3..2 4335322 3..3..2 .22222.", &[RED]);
    sprite.art(9, 5, ".333. 35a52 35552 .222.", &[LINEN, RED]);
    outlined(sprite)
}

/// A caged bulb, high on a wall.
pub(super) fn bulb(_: PropState) -> Sprite {
    let mut sprite = Sprite::new(7, 16);
    sprite.art(0, 0, ".bcccb. b34543b b45b54b .b343b. ..bbb..", &[FIRE, STEEL]);
    sprite
}

/// The variant is a [`super::Badge`]. They are in shining inks, to be seen at night.
pub(super) fn badge(state: PropState) -> Sprite {
    let rows = [
        ".555555555. 55555555555 55a55a55a55 55555555555 .444554444. ....54..... ....4......",
        "..222.. .21511. 2115110 2115110 1111110 .11510. ..000..",
        "...5... ..554.. .55443. 5544332 .44332. ..332.. ...2...",
        ".444. 4...3 4...3 55443 44a32 44a32 33322",
        "..554.. .54243. 5422443 5442433 4442232 .43232. ..322..",
        "..EED.. ..EFD.. EEEFDDD EFFFFDC DDDFDCC ..DDC.. ..CCC..",
        ".5554. 54..43 ....43 ..443. ..43.. ...... ..43..",
    ];
    let mut sprite = picture(rows[state.variant as usize % rows.len()], &[FIRE, COAL, GLOW]);
    let plain = sprite.clone();
    sprite.paint(0, 0, plain.width(), plain.height(), &|x, y, ink| {
        let touches = [(0, 1), (1, 0), (0, -1), (-1, 0)]
            .iter()
            .any(|(dx, dy)| plain.get(x + dx, y + dy).shines());
        if ink.is_clear() && touches { COAL.at(0) } else { ink }
    });
    sprite
}
