//! Large things seen from the side. Each is given a size, which is 2 for a title, and a variant.

use dryfork_render::brush::Brush;
use dryfork_render::canvas::Sprite;
use dryfork_render::noise::{bayer, pick, rough, smooth};
use dryfork_render::palette::*;
use dryfork_render::people::{Facing, Look, Stance, figure};
use dryfork_render::world::{block, column, outlined, scenery};

use crate::props::{Take, plants};
use crate::tiling::{SPAN, painted};

type Landmark = fn(i32, i32) -> Sprite;

pub(super) const ALL: [(&str, Landmark); 18] = [
    ("mesas", mesas),
    ("cliffs", cliffs),
    ("peak", peak),
    ("dam", dam),
    ("gush", gush),
    ("town", |_, variant| town(variant, 0)),
    ("roofs", |_, variant| town(variant, 13)),
    ("orchard", |_, variant| orchard(variant, 0)),
    ("treetops", |_, variant| orchard(variant, 17)),
    ("blossom", |size, variant| tree(34 * size, variant)),
    ("ark", ark),
    ("derrick", derrick),
    ("turbine", turbine),
    ("crowd", |_, variant| people(9, variant)),
    ("party", |_, variant| people(4, variant)),
    ("watcher", |_, _| watcher()),
    ("sticks", sticks),
    ("flotsam", flotsam),
];

/// Rock that rises to `top(x)`, in gullies and strata.
fn rock([width, height]: [i32; 2], ramp: Ramp, top: &dyn Fn(i32) -> f32) -> Sprite {
    let rows: Vec<_> = (0..width + 6)
        .map(|x| height - (top(x) * (height as f32 - rough(x as f32 / 6.0, 0.0, 330) * 5.0)) as i32)
        .collect();
    painted(width, height, &|x, y| {
        let (down, slope) = (y - rows[x as usize], rows[x as usize + 5] - rows[x as usize]);
        let gully = smooth((x + down * slope.signum() / 3) as f32 / 5.0, y as f32 / 34.0, 331);
        let is_stratum = (y + x / 31) % 11 == 0 && gully > 0.3;
        match down {
            ..0 => Ink::CLEAR,
            0..2 => ramp.at(4),
            _ => ramp
                .at((1.7 + gully * 2.0 - y as f32 / height as f32 * 0.7) as i32
                    - i32::from(is_stratum)),
        }
    })
}

fn mesas(size: i32, variant: i32) -> Sprite {
    rock([SPAN * 2, 44 * size], ROCK, &|x| {
        let rise = smooth(x as f32 / (58 * size) as f32, 0.5, variant as u32);
        let cap = 0.6 + (smooth(x as f32 / 70.0, 4.0, 332) * 3.0).floor() * 0.18;
        ((rise - 0.62) * 26.0).clamp(0.0, cap).max(((rise - 0.3) * 1.1).clamp(0.03, 0.36))
    })
}

/// A wall on either hand, with a gap between.
fn cliffs(size: i32, _: i32) -> Sprite {
    rock([SPAN * 2, 118 * size], ROCK, &|x| {
        let out = ((x - SPAN).abs() - 36 * size) as f32 / (110 * size) as f32;
        let ledges = ((out * 4.0).floor() + ((out * 4.0).fract() * 4.0).min(1.0)) / 4.0;
        ledges.clamp(0.0, 0.84 + smooth(x as f32 / 60.0, 0.0, 333) * 0.16)
    })
}

fn peak(_: i32, _: i32) -> Sprite {
    let hill = rock([300, 58], STONE, &|x| (1.14 - (x - 150).abs() as f32 / 132.0).clamp(0.0, 1.0));
    let (mut sprite, mast) = (Sprite::new(300, 124), scenery("mast", 2).unwrap_or_default());
    sprite.stamp(&mast, 150 - mast.width() / 2, 72 - mast.height());
    sprite.stamp(&hill, 0, 66);
    sprite
}

fn dam(_: i32, _: i32) -> Sprite {
    let (width, height, crest, half) = (SPAN, 104, 22, 150);
    let mut sprite = Sprite::new(width, height);
    let (bay, tall) = (30, (height - crest) as f32);
    sprite.paint(width / 2 - half, crest - 6, half * 2, height, &|x, y, _| {
        let across = x - width / 2;
        // The wall bows upstream, so its top dips in the middle.
        let down = y - crest + across * across * 5 / (half * half);
        let (off_middle, buttress) = (across.rem_euclid(bay) - bay / 2, 1 + down / 16);
        let stain = smooth(x as f32 / 2.5, y as f32 / 70.0, 334);
        let light = 4.6 - down as f32 / tall * 1.7 - across as f32 / half as f32 * 0.4;
        CONCRETE.at(match down {
            ..0 => return Ink::CLEAR,
            0..2 => 5,
            2..6 => 4 - i32::from(x % 6 == 0),
            6..9 => 1,
            _ if off_middle == -buttress => 5,
            _ if off_middle.abs() <= buttress => (light + 0.7) as i32,
            _ if (buttress..buttress + 3).contains(&off_middle) => 2,
            _ if stain < 0.12 && down < 30 => return RUST.at(2),
            _ => (light - f32::from(down % 14 == 0 || stain > 0.74) + bayer(x, y) * 0.3) as i32,
        })
    });
    for side in [-1, 1] {
        let x = width / 2 + side * 90;
        block(&mut sprite, [x - 8, crest - 15, 16, 24], CONCRETE, 4);
        block(&mut sprite, [x - 10, crest - 17, 20, 3], RUST, 2);
        sprite.rect(x - 2, crest - 11, 4, 5, FIRE.at(4));
        sprite.ellipse(x - 8, crest + 20, 16, 20, CONCRETE.at(0));
    }
    for x in (-2..3).map(|lamp| width / 2 + lamp * bay) {
        sprite.rect(x, crest - 7, 1, 7, STEEL.at(1));
        sprite.rect(x - 1, crest - 7 - 2, 3, 2, FIRE.at(5));
    }
    for jet in 0..7 {
        let [x, y] = [(jet - 3) * 21 + width / 2, crest + 18 + pick(jet, 0, 335, 30)];
        for fall in (0..height - y).filter(|fall| pick(jet, *fall, 336, 60) > *fall / 3) {
            let out = (fall as f32).sqrt() * (jet - 3).signum() as f32 * 1.6;
            sprite.rect(x + out as i32, y + fall, 1 + fall / 22, 1, SNOW.at(5 - fall % 2));
        }
    }
    let abutments = rock([width, height], ROCK, &|x| {
        let out = (x - width / 2).abs();
        let rise = (out - half + 44) as f32 / 52.0;
        let crags = smooth(x as f32 / 23.0, 0.0, 337) * 0.14;
        (rise + crags).min(0.86 + crags).min((width / 2 - out) as f32 / 190.0 + crags - 0.14)
    });
    sprite.stamp(&abutments, 0, 0);
    sprite
}

/// Water that bursts from a point at the top, and lands in spray.
fn gush(_: i32, variant: i32) -> Sprite {
    let mut sprite = painted(190, 84, &|x, y| {
        let half = 8.0 + (y as f32).sqrt() * 1.6 + y as f32 * 0.2;
        let out = (x - 95) as f32 / half;
        let streak = smooth(out * 6.0, y as f32 / 16.0, 338);
        match (out.abs() + streak * 0.2, streak - out * 0.16) {
            (1.1.., _) => Ink::CLEAR,
            _ if y < 4 && out * out * 4.0 > y as f32 => Ink::CLEAR,
            (_, 0.55..) => SNOW.at(5),
            (_, 0.33..) => WATER.at(5),
            (_, 0.15..) => WATER.at(4),
            _ => WATER.at(3),
        }
    });
    for puff in 0..70 {
        let out = (pick(puff, variant, 339, 161) - 80) * (30 + pick(puff, 3, 339, 70)) / 100;
        let side = 7 + pick(puff, 1, 339, 9) + (80 - out.abs()) / 9;
        let up = pick(puff, 2, 339, 24 - out.abs() / 4) * (70 - puff) / 70;
        sprite.ball(95 + out - side / 2, 86 - up - side * 3 / 4, side, side * 3 / 4, SNOW, 4);
    }
    for drop in 0..160 {
        let out = pick(drop, 0, 340, 181) - 90;
        sprite.set(95 + out, 78 - pick(drop, 1, 340, 62 - out.abs() / 2), SNOW.at(5));
    }
    sprite
}

/// Flat-roofed houses round a school, with so many rows of them under water.
fn town(variant: i32, sunk: i32) -> Sprite {
    let mut sprite = Sprite::new(236, 60 - sunk);
    for house in [0, 2, 4, 6, 8, 1, 7, 3, 5] {
        let luck = |question, count| pick(house, question + variant * 9, 341, count);
        let (wide, high) = (24 + luck(0, 10), if house % 2 == 0 { 27 } else { 17 } + luck(1, 7));
        let mut front = Sprite::new(wide + 2, 60);
        if house == 4 {
            block(&mut front, [8, 12, 11, 24], ADOBE, 4);
            front.polygon(&[[6, 12], [13, 2], [20, 12]], RUST.at(3));
            front.art(11, 16, ".111. 11d11 1ddd1 11111", &[COAL, GOLD]);
        }
        block(&mut front, [1, 60 - high, wide, high + 1], ADOBE, 3 + house % 2);
        front.shift(wide - 5, 61 - high, 6, high, -1);
        block(&mut front, [3 + luck(2, 12), 56 - high, 3, 5], ADOBE, 2);
        for x in (3..wide - 6).step_by(4) {
            front.set(x, 63 - high, WOOD.at(1));
        }
        for x in (4..wide - 8).step_by(8) {
            let glass = if luck(x, 3) == 0 { BLUE.at(1) } else { FIRE.at(4) };
            front.rect(x, 66 - high, 3, 4, glass);
        }
        front.rect(wide - 12, 51, 5, 9, CLOTHS[house as usize % 3].at(2));
        sprite.stamp(&outlined(front), house * 25, 0);
    }
    sprite
}

fn tree(size: i32, variant: i32) -> Sprite {
    let mut sprite = plants::broadleaf(size, PLUM, Take { variant, ..Take::default() });
    sprite.paint(0, 0, sprite.width(), sprite.height(), &|x, y, ink| match ink.shade() {
        _ if ink.ramp() != PLUM => ink,
        4.. if pick(x, y, 342, 3) == 0 => SALT.at(5),
        _ => ink.shifted(2),
    });
    sprite
}

fn orchard(variant: i32, sunk: i32) -> Sprite {
    let mut sprite = Sprite::new(270, 48 - sunk);
    for index in (0..14).step_by(2).chain((1..14).step_by(2)) {
        let tree = tree(10 + index % 2 * 3 + pick(index, variant, 343, 3), index);
        if sunk == 0 || pick(index, variant, 344, 3) > 0 {
            sprite.stamp(&tree, index * 17 + pick(index, 1, 343, 7), 48 - tree.height());
        }
    }
    sprite
}

/// Afloat, with somebody at the tiller and a piano amidships.
fn ark(_: i32, _: i32) -> Sprite {
    let mut sprite = Sprite::new(136, 84);
    column(&mut sprite, [72, 4, 3, 60], WOOD, 3);
    sprite.polygon(&[[76, 7], [106, 22], [114, 50], [76, 52]], LINEN.at(4));
    sprite.paint(76, 7, 40, 46, &|x, y, ink| match (x / 9 + y / 11) % 4 {
        _ if ink.is_clear() => ink,
        0 => RED.at(4),
        patch => LINEN.at(3 + patch % 3),
    });
    sprite.polygon(&[[71, 3], [58, 6], [71, 9]], RED.at(3));
    block(&mut sprite, [42, 44, 24, 20], COAL, 3);
    sprite.rect(43, 54, 22, 2, SALT.at(5));
    let skipper = Look::from_seed(1).hinted("man, old, white beard, blue cap, blue jacket");
    sprite.stamp(&figure(&skipper, Facing::East, Stance::Stand), 14, 36);
    for x in [46, 88, 104] {
        let hen = scenery("hen", x).unwrap_or_default();
        sprite.stamp(&hen, x, if x < 60 { 45 } else { 63 } - hen.height());
    }
    sprite.paint(2, 50, 132, 34, &|x, y, old| {
        let out = (x - 66) as f32 / 66.0;
        let down = y - 63 + (out.powi(4) * 12.0) as i32;
        match down {
            _ if down < 0 || out.abs() > 1.0 - (y - 52).pow(2) as f32 / 4200.0 => old,
            0..3 => WOOD.at(5 - down),
            _ if y > 80 && pick(x / 3, y, 345, 3) > 0 => SNOW.at(5),
            _ if down % 4 == 2 => COAL.at(1),
            _ => WOOD.at(4 - down / 8),
        }
    });
    outlined(sprite)
}

fn derrick(_: i32, variant: i32) -> Sprite {
    let height = 56 + variant * 4;
    let mut sprite = Sprite::new(44, height);
    let leg = |side: i32, y: i32| 22 + side * (3 + y * 16 / height);
    for (side, y) in (6..height).step_by(12).flat_map(|y| [(-1, y), (1, y)]) {
        sprite.line(leg(side, y), y, leg(-side, y + 12), y + 12, WOOD.at(1));
        sprite.line(leg(side, y), y, 22, y, WOOD.at(2));
        sprite.limb([leg(side, y), y], [leg(side, y + 12), y + 12], [2, 2], WOOD.at(2 - side));
    }
    block(&mut sprite, [16, 2, 13, 5], RUST, 2);
    block(&mut sprite, [4, height - 15, 20, 15], RUST, 2);
    sprite
}

fn turbine(_: i32, _: i32) -> Sprite {
    let mut sprite = Sprite::new(96, 110);
    column(&mut sprite, [40, 0, 16, 50], STEEL, 2);
    sprite.ball(14, 36, 68, 44, TEAL, 3);
    column(&mut sprite, [10, 58, 76, 38], TEAL, 3);
    for x in (16..82).step_by(8) {
        sprite.rect(x, 68, 4, 16, COAL.at(1));
    }
    for (y, out) in [(56, 2), (92, 4)] {
        column(&mut sprite, [10 - out, y, 76 + 2 * out, 4], GOLD, 3);
    }
    block(&mut sprite, [2, 96, 92, 14], CONCRETE, 3);
    sprite.art(42, 44, ".333. 34443 34543 34443 .333.", &[GLOW]);
    outlined(sprite)
}

/// With their backs to us.
fn people(count: i32, variant: i32) -> Sprite {
    let mut sprite = Sprite::new(count * 13 + 14, 33);
    for index in (0..count).step_by(2).chain((1..count).step_by(2)) {
        let look = Look::from_seed((variant * 31 + index) as u32);
        let x = index * 13 + pick(index, variant, 346, 5);
        sprite.stamp(&figure(&look, Facing::North, Stance::Stand), x, 1 + index % 2 * 4);
    }
    sprite
}

fn watcher() -> Sprite {
    let look = Look::from_seed(2).hinted("woman, grey braid, straw sombrero, green apron");
    figure(&look, Facing::North, Stance::Stand)
}

/// Cuttings in a row, each with a leaf.
fn sticks(_: i32, variant: i32) -> Sprite {
    let mut sprite = Sprite::new(84, 14);
    for index in 0..16 {
        let (x, top) = (2 + index * 5, 2 + pick(index, variant, 347, 5));
        sprite.line(x, 13, x + pick(index, 1, 347, 2), top, WOOD.at(4));
        sprite.art(x, top - 1, ".45 4", &[LEAF]);
    }
    sprite
}

/// A ladder, aground.
fn flotsam(_: i32, _: i32) -> Sprite {
    let mut sprite = Sprite::new(84, 26);
    for rung in 0..8 {
        sprite.limb(
            [8 + rung * 9, 15 - rung * 3 / 2],
            [14 + rung * 9, 21 - rung * 3 / 2],
            [2, 2],
            LINEN.at(3),
        );
    }
    for rail in [0, 6] {
        sprite.limb([3 + rail, 16 + rail], [74 + rail, 4 + rail], [2, 2], LINEN.at(5));
    }
    outlined(sprite)
}
