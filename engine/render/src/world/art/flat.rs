//! Things that lie on the ground and are walked over.

use super::{PropState, block, outlined};
use crate::canvas::Sprite;
use crate::noise::{pick, rough, wave};
use crate::palette::*;

/// For the hint words that only choose a house's sign.
pub(super) fn nothing(_: PropState) -> Sprite {
    Sprite::default()
}

pub(crate) const SKULL: &str =
    "5.......5 54.....45 .4555554. ..50504.. ..45543.. ...543... ...432... ...bbb...";

pub(super) fn bones(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(30, 18);
    let ribs =
        "..5..5..5.... .5b.5b.5b.5.. .5b.5b.5b.5b. 4444444444444 b4bb4bb4bb4bb .3b.3b.3b....";
    sprite.art(13, 2 + state.pick(0, 3), ribs, &[LINEN, CLAY]);
    sprite.art(2, 6, SKULL, &[LINEN, CLAY]);
    sprite.art(16, 13, "5....5 445544 bbbbbb", &[LINEN, CLAY]);
    let mut sprite = outlined(sprite);
    sprite.paint(0, 0, 30, 18, &|_, _, ink| {
        if ink == CLAY.at(0) {
            Ink::CLEAR
        } else if ink == LINEN.at(0) {
            LINEN.at(1)
        } else {
            ink
        }
    });
    if state.variant % 2 == 0 { sprite } else { sprite.flipped() }
}

pub(super) fn ruts(_: PropState) -> Sprite {
    let mut sprite = Sprite::new(64, 40);
    for x in (0..64).filter(|&x| pick(x, 0, 93, 64) > (x - 32).abs() * 3 - 50) {
        for gauge in [0, 9] {
            sprite.art(x, 26 - x * x / 170 + gauge, "1 2 5", &[SAND]);
        }
    }
    sprite
}

pub(super) fn rug(state: PropState) -> Sprite {
    let (w, h) = (29, 17);
    let [field, figure] =
        [[RED, GOLD], [TEAL, LINEN], [BLUE, RUST], [PLUM, GOLD]][state.variant as usize % 4];
    let mut sprite = Sprite::new(w, h);
    sprite.paint(0, 0, w, h, &|x, y, _| {
        let (u, v) = ((x - w / 2).abs(), (y - h / 2).abs());
        match (u, v, (u + v) % 7) {
            (14, _, _) if y % 2 == 1 => Ink::CLEAR,
            (13.., _, _) => LINEN.at(4),
            (12, _, _) | (_, 8, _) => field.at(1),
            (10, _, _) | (_, 6, _) => figure.at(3),
            (..10, ..6, 0 | 4) => figure.at(4),
            (..10, ..6, 1..4) => field.at(3),
            _ => field.at(2),
        }
    });
    sprite
}

/// A shallow pond behind a bank of clay, where brine dries to salt.
pub(super) fn salt_pan(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(52, 36);
    let out = |x: i32, y: i32| {
        let (u, v) = ((x - 26) as f32 / 25.0, (y - 18) as f32 / 16.5);
        (u * u * u * u + v * v * v * v).sqrt().sqrt()
            + rough(x as f32 / 6.0, y as f32 / 4.0, state.variant as u32) * 0.16
    };
    sprite.paint(0, 0, 52, 36, &|x, y, _| {
        let brine =
            out(x, y) + rough(x as f32 / 11.0, y as f32 / 3.0, state.variant as u32 + 1) * 0.6;
        match out(x, y) {
            1.06.. => Ink::CLEAR,
            0.88.. if out(x, y + 2) >= 1.06 => CLAY.at(2),
            0.88.. => CLAY.at(3 + i32::from(out(x, y - 1) >= 1.06 || out(x, y - 1) < 0.88)),
            _ if out(x, y - 2) >= 0.88 => CLAY.at(1 + i32::from(out(x, y - 1) < 0.88)),
            _ if brine > 1.12 - state.pick(0, 3) as f32 * 0.12 => {
                SALT.at(5 - i32::from(y % 3 == 0 && x % 7 > 1))
            }
            _ if brine > 0.75 || (x / 5 + y * 3) % 11 == 0 => BLUE.at(5),
            _ => BLUE.at(4),
        }
    });
    sprite
}

pub(super) fn garden(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(46, 34);
    for row in 0..3 {
        let (x, y) = (state.pick(row, 5), 6 + row * 10);
        sprite.ellipse(x, y, 12, 7, CLAY.at(2));
        sprite.ellipse(x + 29, y, 12, 7, CLAY.at(2));
        sprite.paint(x + 4, y, 33, 8, &|px, py, old| match py - y + pick(px / 3, y, 106, 2) {
            0 | 8 => old,
            6 | 7 => CLAY.at(1 + px / 2 % 2),
            _ => CLAY.at(2),
        });
        for plant in (0..5).filter(|plant| state.pick(row * 9 + plant, 7) > 0) {
            let rows =
                [". . ..4.3. .45432 443322 .3221.", "..4... 4.3.4. .433.3 3.32.. .322.. ..1..."]
                    [row as usize % 2];
            let ramp = if state.pick(row * 9 + plant + 50, 3) == 0 { GOLD } else { LEAF };
            sprite.art(x + 3 + plant * 7, y - 2, rows, &[ramp]);
        }
    }
    sprite
}

pub(super) fn grate(_: PropState) -> Sprite {
    let mut sprite = Sprite::new(12, 9);
    block(&mut sprite, [0, 0, 12, 9], STEEL, 2);
    for x in (2..10).step_by(2) {
        sprite.rect(x, 2, 1, 5, COAL.at(0));
    }
    sprite
}

/// Variant 1 runs north and south.
pub(super) fn bridge(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(44, 44);
    for plank in 0..10 {
        let (along, jog, shade) =
            (2 + plank * 4, state.pick(plank, 2), 3 + state.pick(plank + 20, 2));
        let place =
            if state.variant == 1 { [11 + jog, along, 21, 4] } else { [along, 12 + jog, 4, 20] };
        block(&mut sprite, place, WOOD, shade);
    }
    let mut sprite = outlined(sprite);
    for y in [5, 26].into_iter().filter(|_| state.variant != 1) {
        for x in 3..41 {
            sprite.art(x, y + 1 + (wave((x - 3) as f32 / 38.0).abs() * 3.0) as i32, "4 1", &[LINEN])
        }
        for x in [1, 20, 39] {
            sprite.art(x, y, "0550 0430 0ee0 0320 0320 0320 0320 0320 0210 .00.", &[WOOD, LINEN]);
        }
    }
    sprite
}

pub(super) fn ford(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(30, 18);
    for i in 0..7 {
        let (x, y) = (i % 4 * 7 + i / 4 * 4, i / 4 * 8 + state.pick(i, 3));
        sprite.art(x, y, ".5554. 544443 344432 f2221f .ffff.", &[STONE, WATER]);
    }
    sprite
}

/// Spilt water. Variant 1 is a whole pond.
pub(super) fn flood(state: PropState) -> Sprite {
    let (w, h) = if state.variant == 1 { (116, 68) } else { (26, 14) };
    let mut sprite = Sprite::new(w, h);
    sprite.paint(0, 0, w, h, &|x, y, _| {
        let (u, v) = ((2 * x - w) as f32 / w as f32, (2 * y - h) as f32 / h as f32);
        match (u * u + v * v).sqrt() + rough(x as f32 / 13.0, y as f32 / 7.0, 94) * 0.5 {
            ..0.52 => WATER.at(2),
            ..0.8 => WATER.at(3),
            ..0.88 => WATER.at(4),
            ..0.91 => WATER.at(5),
            ..0.99 => CLAY.at(1),
            ..1.08 => CLAY.at(2),
            _ => Ink::CLEAR,
        }
    });
    sprite
}

/// Chevrons that point the way out: north, east, south or west, by the variant.
pub(super) fn arrow(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(11, 11);
    sprite.paint(0, 0, 11, 11, &|x, y, _| {
        let (side, ahead) = [(x, 10 - y), (y, x), (x, y), (y, 10 - x)][state.variant as usize % 4];
        match ahead + (side - 5).abs() {
            _ if !(1..10).contains(&side) => Ink::CLEAR,
            7 | 8 => FIRE.at(4),
            6 | 9 => WOOD.at(1),
            _ => Ink::CLEAR,
        }
    });
    sprite
}

/// A length of old main, half buried.
pub(super) fn pipe(_: PropState) -> Sprite {
    let mut sprite = Sprite::new(36, 14);
    for x in (0..30).filter(|x| x % 13 < 11) {
        let rows = if x % 13 == 5 { "0 3 5 4 3 2 1 0" } else { ". 0 3 4 3 2 1 0" };
        sprite.art(x, x / 6, rows, &[RUST]);
    }
    sprite.art(29, 4, ".33. 3443 4003 4002 3002 3002 .221", &[RUST]);
    sprite
}

pub(super) fn tins(state: PropState) -> Sprite {
    let mut sprite = Sprite::new(16, 14);
    for i in 0..3 {
        sprite.art(
            i * 5,
            state.pick(i, 9),
            "5443 edcb edcb 4321",
            &[STEEL, [RED, GOLD, BLUE][i as usize]],
        );
    }
    sprite
}

/// A broken red line round a cell where there will be a fight.
pub(super) fn ring(_: PropState) -> Sprite {
    let mut sprite = Sprite::new(46, 24);
    sprite.ellipse(0, 0, 46, 24, FIRE.at(1));
    sprite.ellipse(2, 1, 42, 22, Ink::CLEAR);
    sprite.paint(0, 0, 46, 24, &|x, y, ink| {
        if ((x - 23).abs() + (y - 12).abs() * 3) % 7 < 2 { Ink::CLEAR } else { ink }
    });
    sprite
}

/// Water that runs south from the middle of the sprite, and sinks away.
pub(super) fn stream(_: PropState) -> Sprite {
    const LENGTH: i32 = 190;
    let mut sprite = Sprite::new(36, 2 * LENGTH);
    sprite.paint(0, LENGTH, 36, LENGTH, &|x, y, _| {
        let along = (y - LENGTH) as f32 / LENGTH as f32;
        let off = (x as f32 - 18.0 - wave(along * 3.2) * 4.0).abs()
            + rough(x as f32 / 5.0, y as f32 / 9.0, 109) * 4.0;
        match off - 11.0 + along * along * 13.0 {
            ..-3.0 => WATER.at(3),
            _ if y < LENGTH + 9 => Ink::CLEAR,
            ..-1.0 => WATER.at(4),
            ..0.0 => WATER.at(5),
            ..1.3 => CLAY.at(1),
            ..3.5 => CLAY.at(2),
            _ => Ink::CLEAR,
        }
    });
    sprite
}
