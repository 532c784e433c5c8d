//! Plants, rocks and animals.

use super::{PropState, column, outlined, picture};
use crate::canvas::Sprite;
use crate::noise::{pick, wave};
use crate::palette::*;

/// A clump of leaves: small lit balls, heaped into an ellipse.
pub(super) fn foliage(sprite: &mut Sprite, [x, y, w, h]: [i32; 4], ramp: Ramp, state: PropState) {
    sprite.ellipse(x, y + h / 4, w, h - h / 4, ramp.at(1));
    let tufts = w * h / 7;
    for i in 0..tufts {
        let (turn, out) = (i as f32 * 0.382, (1.0 - i as f32 / tufts as f32).sqrt() * 0.5);
        let (u, v) = (wave(turn) * out, wave(turn + 0.25) * out);
        let px = x + ((0.5 + u) * (w - 3) as f32) as i32 + state.pick(i, 2);
        let py = y + ((0.5 + v) * (h - 3) as f32) as i32;
        let shade = (3.1 - v * 3.2 - u * 1.4) as i32 + state.pick(i + 99, 2) - 1;
        sprite.rect(px, py + 1, 3, 1, ramp.at(shade.max(2)));
        sprite.rect(px + i % 2, py, 2, 1, ramp.at(shade + 1));
        sprite.set(px + 1, py + 2, ramp.at((shade - 1).max(1)));
    }
}

/// Blades that fan out from one root.
fn blades(w: i32, h: i32, count: i32, ramp: Ramp, state: PropState) -> Sprite {
    let mut sprite = Sprite::new(w, h);
    for i in 0..count {
        let tip = i * (w - 1) / (count - 1);
        let top = (tip - w / 2).abs() * h / w + state.pick(i, h / 2);
        let root = w / 2 + (tip - w / 2) / 3;
        sprite.line(root, h - 1, tip, top, ramp.at(2 + i % 2));
        sprite.line((root + tip * 2) / 3, (h + top * 2) / 3, tip, top, ramp.at(3 + i % 2));
    }
    sprite.shift(0, h - 2, w, 2, -1);
    sprite
}

pub(crate) fn bush(state: PropState) -> Sprite {
    let (w, h) = (11 + state.pick(0, 8), 8 + state.pick(1, 4));
    if state.variant % 5 == 4 {
        return blades(w, h + 2, 9, SAGE, state);
    }
    // Sprigs on thin stems, with sand showing through, so that it looks like a thing to walk past.
    let mut sprite = Sprite::new(w + 2, h + 1);
    let (ramp, sprigs) = ([OLIVE, SAGE, SAGE][state.variant as usize % 3], w + 2);
    for i in 0..sprigs {
        let (turn, out) = (
            (i * 5 % sprigs) as f32 / sprigs as f32 * 0.46 - 0.23,
            1.0 - (i * i) as f32 / (sprigs * sprigs) as f32 * 0.75,
        );
        let x = w / 2 + (wave(turn) * out * w as f32 * 0.5) as i32 - state.pick(i, 2);
        let y = h - 3 - (wave(turn + 0.25) * out * (h - 2) as f32) as i32 + state.pick(i + 30, 2);
        if sprite.get(w / 2, h - 2).ramp() != ramp {
            sprite.line(w / 2 + 1, h, x + 1, y + 2, WOOD.at(1));
        }
        let sprig = if state.variant % 7 == 1 && i % 4 == 0 {
            ".e. d43 .2."
        } else if y < h / 3 || x < w / 4 {
            ".5. 443 .32"
        } else if y > h * 3 / 5 {
            "3.3 232 .1."
        } else {
            ".4. 332 .21"
        };
        sprite.art(x, y, sprig, &[ramp, GOLD]);
    }
    sprite
}

pub(crate) fn grass(state: PropState) -> Sprite {
    blades(
        7 + state.pick(0, 5),
        5 + state.pick(1, 4),
        5,
        [OLIVE, GOLD, SAGE][state.variant as usize % 3],
        state,
    )
}

pub(super) fn reeds(state: PropState) -> Sprite {
    let mut sprite = blades(9 + state.pick(0, 4), 10 + state.pick(1, 5), 6, LEAF, state);
    sprite.art(3 + state.pick(2, 3), 0, "3 2 2 c c", &[WOOD, LEAF]);
    sprite
}

pub(super) fn flowers(state: PropState) -> Sprite {
    let mut sprite = blades(11, 8, 5, LEAF, state);
    let petals = [RED, GOLD, PLUM, LINEN][state.variant as usize % 4];
    for i in 0..3 {
        sprite.art(i * 4, state.pick(i, 3), ".4. 4f3 .3.", &[petals, GOLD]);
    }
    sprite
}

pub(crate) fn cactus(state: PropState) -> Sprite {
    match state.variant % 5 {
        1 => prickly_pear(state),
        2 => yucca(state),
        4 => organ_pipe(state),
        _ => saguaro(state),
    }
}

fn limb(sprite: &mut Sprite, x: i32, y: i32, w: i32, h: i32) {
    column(sprite, [x, y + 1, w, h - 1], LEAF, 3);
    sprite.rect(x + 1, y, w - 2, 1, LEAF.at(4));
}

fn prickly_pear(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(26, 26);
    for (i, [x, y]) in (0..).zip([[4, 2], [14, 1], [0, 9], [16, 8], [8, 7], [12, 14], [5, 14]]) {
        let mut pad = Sprite::new(10, 12);
        pad.ball(1, 2, 7 + i % 2, 9, SAGE, 3);
        pad.art(3, 4, "5.. ... ..5 ... 5..", &[SAGE]);
        pad.art(3, 1, if i < 4 && state.pick(i, 2) == 0 { "4.4 3.2" } else { "" }, &[RED]);
        if i > 1 || state.pick(i + 9, 3) > 0 {
            sprite.stamp(&outlined(pad), x + state.pick(i + 20, 2), y);
        }
    }
    sprite
}

fn yucca(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(32, 38);
    let crowns =
        [[8, 13 + state.pick(0, 8)], [23, 11 + state.pick(1, 9)], [15, 8 + state.pick(2, 3)]];
    let crowns = &crowns[..2 + state.pick(3, 2) as usize];
    for (thickness, &[x, y]) in crowns.iter().flat_map(|crown| (0..3).map(move |i| (i, crown))) {
        sprite.line(14 + thickness, 27, x - 1 + thickness, y, WOOD.at(3 - thickness));
    }
    column(&mut sprite, [13, 26, 5, 11], WOOD, 2);
    sprite.outline();
    for (leaf, &[x, y]) in crowns.iter().flat_map(|crown| (0..22).map(move |i| (i, crown))) {
        let (turn, reach) = (leaf as f32 * 0.382, 7.5 - leaf as f32 * 0.15);
        let [east, north] = [turn, turn + 0.25].map(|turn| (wave(turn) * reach) as i32);
        sprite.line(x, y, x + east, y - north, OLIVE.at(1 + leaf / 8 + i32::from(north > east)));
    }
    sprite
}

fn organ_pipe(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(24, 32);
    for (i, x) in (0..).zip([7, 12, 1, 17, 5, 13, 9]) {
        let height = 28 - i * 3 - state.pick(i, 4);
        let mut stem = Sprite::new(6, height + 2);
        limb(&mut stem, 1, 1, 4, height);
        sprite.stamp(&outlined(stem), x, 26 - height + i * 2 / 3);
    }
    sprite
}

fn saguaro(state: PropState) -> Sprite {
    let h = 24 + state.pick(0, 22);
    let mut sprite = Sprite::new(24, h);
    for (side, x) in [(1, 2), (2, 18)] {
        if state.pick(side, 4) > 0 {
            let (elbow, length) =
                (h / 2 + state.pick(side + 2, 9) - 2, 6 + state.pick(side + 4, 6));
            sprite.rect(x.min(11) + 1, elbow - 2, 9, 3, LEAF.at(3));
            sprite.rect(x.min(11) + 2, elbow + 1, 7, 1, LEAF.at(1));
            limb(&mut sprite, x, elbow - length, 4, length);
        }
    }
    limb(&mut sprite, 9, 1, 6, h - 1);
    for y in 3..h {
        sprite.set(11, y, LEAF.at(if y % 3 == 0 { 5 } else { 3 }));
        sprite.set(13, y, LEAF.at(if y % 3 == 1 { 3 } else { 2 }));
    }
    let mut sprite = outlined(sprite);
    if state.variant % 3 == 0 {
        sprite.art(10, 0, "45.4 .3.3", &[RED]);
    }
    sprite
}

/// A limb and all that forks from it. `turn` is its angle from upright, in turns.
fn branch(
    sprite: &mut Sprite,
    [x, y]: [i32; 2],
    turn: f32,
    length: i32,
    girth: i32,
    state: PropState,
) {
    let tip =
        [x + (wave(turn) * length as f32) as i32, y - (wave(turn + 0.25) * length as f32) as i32];
    for i in 0..girth.max(1) {
        let ink =
            if i == 0 && girth > 1 { CLAY.at(4) } else { WOOD.at(if i == 1 { 2 } else { 1 }) };
        sprite.line(x + i - girth / 2, y, tip[0] + i.min(girth - 2) - girth / 2 + 1, tip[1], ink);
    }
    for side in [-1, 1].into_iter().filter(|_| girth > 0) {
        let question = x * 7 + y + side;
        let bend = side as f32 * (0.04 + state.pick(question, 9) as f32 * 0.012);
        let length = length * (5 + state.pick(question + 1, 4)) / 9 + 1;
        branch(sprite, tip, turn * 0.7 + bend, length, girth - 1 - girth / 4, state);
    }
}

pub(crate) fn dead_tree(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(44, 44);
    branch(
        &mut sprite,
        [22, 42],
        (state.pick(0, 5) - 2) as f32 * 0.015,
        13 + state.pick(1, 4),
        4,
        state,
    );
    sprite.art(18, 41, "..3221.. .322111. 21.11.11", &[WOOD]);
    sprite
}

pub(super) fn tree(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(54, 56);
    branch(&mut sprite, [27, 54], 0.0, 14, 4, state);
    column(&mut sprite, [24, 38, 6, 16], WOOD, 2);
    sprite.art(22, 52, ".23322110. 3321.21110 2...1...11", &[WOOD]);
    sprite.outline();
    let mut crown = Sprite::new(54, 56);
    for (i, clump) in
        (0..).zip([[14, 2, 26, 19], [2, 12, 24, 18], [27, 11, 24, 19], [14, 16, 25, 17]])
    {
        foliage(&mut crown, clump, LEAF, PropState { variant: state.variant + i, ..state });
    }
    sprite.stamp(&outlined(crown), 0, 0);
    sprite
}

/// A stone with a lit top, a middling front and a dark side.
pub(crate) fn stone(sprite: &mut Sprite, [x, y, w, h]: [i32; 4], ramp: Ramp, seed: i32) {
    let at = |u: i32, v: i32| {
        let jog = |salt| pick(u + v * 17, seed, salt, 3) - 1;
        [x + (u + jog(1)).clamp(0, 16) * (w - 1) / 16, y + (v + jog(2)).clamp(0, 16) * (h - 1) / 16]
    };
    let (west, peak, ridge, east) = (at(1, 6), at(5, 0), at(11, 1), at(15, 6));
    let (brow, foot) = (at(10, 7), at(10, 16));
    sprite.polygon(&[brow, ridge, east, at(16, 13), foot], ramp.at(2));
    sprite.polygon(&[west, brow, foot, at(3, 16), at(0, 13)], ramp.at(3));
    sprite.polygon(&[west, peak, ridge, brow, at(5, 8)], ramp.at(4));
    sprite.line(west[0], west[1], peak[0], peak[1], ramp.at(5));
    let [crack, end] = [at(6, 9), at(5, 14)];
    sprite.line(crack[0], crack[1], end[0], end[1], ramp.at(2));
    sprite.paint(x, y + h - 3, w, 3, &|px, py, ink| ink.shifted(-((px + py) & 1)));
}

pub(crate) fn boulder(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(26, 22);
    let (w, h, ramp) =
        (17 + state.pick(0, 5), 14 + state.pick(1, 6), [ADOBE, CLAY][state.variant as usize % 2]);
    stone(&mut sprite, [13 - w / 2, 20 - h, w, h], ramp, state.variant);
    sprite.outline();
    let mut small = Sprite::new(10, 8);
    stone(&mut small, [1, 1, 8, 6], ramp, state.variant + 1);
    sprite.stamp(&outlined(small), state.pick(2, 2) * 16, 14);
    sprite
}

pub(super) fn rubble(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(24, 26);
    sprite.line(9, 12, 5, 1, RUST.at(3));
    sprite.line(14, 10, 19, 3, RUST.at(2));
    for (i, [x, y]) in (0..).zip([[6, 4], [1, 9], [11, 10], [0, 15], [11, 16], [5, 16]]) {
        let mut lump = Sprite::new(13, 10);
        stone(&mut lump, [1, 1, 11, 8], STONE, state.variant + i);
        sprite.stamp(&outlined(lump), x, y);
    }
    sprite
}

pub(crate) fn tumbleweed(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(11, 11);
    let rim = |i: i32, quarter| {
        5 + (wave(i as f32 * 0.146 - state.phase as f32 * 0.07 + quarter) * 5.4) as i32
    };
    for i in 0..13 {
        let far = i + 1 + i % 2;
        sprite.line(rim(i, 0.0), rim(i, 0.25), rim(far, 0.0), rim(far, 0.25), WOOD.at(2 + i % 3));
    }
    sprite
}

pub(super) fn dog(state: PropState) -> Sprite {
    let back = if state.phase < 2 { "................" } else { ".......44443...." };
    let mut sprite = Sprite::new(19, 10);
    sprite.art(1, 1, back, &[WOOD]);
    let body = ".2..2.4444443... .2442443344433.. .44443333343332. 41414323333332.. \
                4ee43222332222.3 0eee3ee22ee22333 .ee.eee.......e.";
    sprite.art(1, 2, body, &[WOOD, LINEN]);
    outlined(sprite)
}

pub(super) fn hen(state: PropState) -> Sprite {
    let rows = match state.phase {
        1 => "....... 5...... 45554.. 34444d. .33344E ..C.C..",
        _ => "....d.. 5..55E. 4554d.. 34444.. .333... ..C.C..",
    };
    let hen = picture(rows, &[if state.variant % 2 == 0 { LINEN } else { RUST }, RED, GOLD]);
    if state.variant % 4 < 2 { hen } else { hen.flipped() }
}
