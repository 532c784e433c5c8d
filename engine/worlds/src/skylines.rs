//! What stands behind a fight or a title: strips that repeat from side to side, the furthest first.
//! `size` is 1 for a fight, and 2 for a title.

use crate::props::{Take, built, furniture, plants, stones};
use crate::tiling::{SPAN, along, painted, slab, stamp_round};
use crate::walls::wallpaper;
use dryfork_render::canvas::Sprite;
use dryfork_render::noise::{bayer, pick};
use dryfork_render::palette::*;

/// Sharp peaks, lit from the left, with snow down to a ragged line.
fn peaks(height: i32, spacing: i32, seed: u32) -> Sprite {
    let mut strip = Sprite::new(SPAN, height);
    for index in (0..SPAN / spacing).map(|index| index * 5 % (SPAN / spacing)) {
        let tall = height * (55 + pick(index, 0, seed, 45)) / 100;
        let peak = painted(tall * 4, tall, &|x, y| {
            let jag = |size, seed| along(x + index * 97, y, size, seed) - 0.5;
            let (across, edge) =
                (x - tall * 2, (jag([12, 768], seed) * 9.0 + jag([4, 768], seed) * 3.0) as i32);
            let is_lit = across as f32
                + (jag([768, 12], seed + 1) * 1.1 + jag([8, 16], seed + 2) * 1.2) * (y as f32)
                < 0.0;
            let is_bare = (jag([4, 12], seed + 3) + y as f32 / tall as f32 * 0.5) > 0.5;
            match y - across.abs() * 2 / 3 + edge * y.min(12) / 12 {
                ..0 => Ink::CLEAR,
                _ if is_bare => STEEL.at(1 + i32::from(is_lit)),
                _ => SNOW.at(if is_lit { 5 } else { 2 }),
            }
        });
        stamp_round(
            &mut strip,
            &peak,
            [index * spacing + pick(index, 1, seed, spacing), height - tall],
            false,
        );
    }
    strip
}

fn downs(height: i32, ramp: Ramp, seed: u32) -> Sprite {
    painted(SPAN, height, &|x, y| {
        let top = (along(x, 0, [128, 768], seed) * 0.7 * height as f32
            + along(x, 0, [4, 768], seed) * 3.0) as i32;
        match y - top {
            ..0 => Ink::CLEAR,
            depth => ramp.at(2 + i32::from(
                depth < 2 || along(x, y, [6, 4], seed) - depth as f32 * 0.012 > 0.55,
            )),
        }
    })
}

/// A row of things, with their feet a little below the strip's.
fn row(height: i32, count: i32, sunk: i32, draw: &dyn Fn(Take) -> Sprite) -> Sprite {
    let (mut strip, kinds) = (
        Sprite::new(SPAN, height),
        (0..9).map(|variant| draw(Take { variant, ..Take::default() })).collect::<Vec<_>>(),
    );
    for index in 0..count {
        let (thing, x) = (
            &kinds[pick(index, 0, 70, 9) as usize],
            index * 7 % count * SPAN / count + pick(index, 1, 70, 9),
        );
        let dip = (along(x, 0, [64, 768], 71) * sunk as f32 * 2.0) as i32;
        stamp_round(&mut strip, thing, [x, height - thing.height() + 2 + dip], false);
    }
    strip
}

pub(crate) fn snow(size: i32) -> Vec<Sprite> {
    let pines = row(34 * size, 90 / size, 5 * size, &|take| {
        plants::conifer((18 + take.pick(0, 13)) * size, Take { is_snowy: true, ..take })
    });
    vec![peaks(36 + 44 * size, 96, 72), peaks(16 + 34 * size, 64, 73), pines]
}

pub(crate) fn forest(size: i32) -> Vec<Sprite> {
    let pines = row(66 * size, 80 / size + 1, 6 * size, &|take| {
        plants::conifer((42 + take.pick(0, 20)) * size, take)
    });
    let oaks = row(56 * size, 44 / size + 1, 6 * size, &|take| {
        plants::broadleaf(
            (14 + take.pick(0, 6)) * size,
            [LEAF, PINE][take.variant as usize % 2],
            take,
        )
    });
    vec![downs(84 * size, PINE, 74), pines, oaks]
}

pub(crate) fn marsh(size: i32) -> Vec<Sprite> {
    let willows =
        row(52 * size, 16 / size, 2, &|take| plants::weeping((12 + take.pick(0, 7)) * size, take));
    let near = row(110 * size, 19, 9, &|take| match take.variant % 3 {
        0 => plants::broadleaf((16 + take.pick(0, 16)) * size, PINE, take),
        _ => plants::weeping((16 + take.pick(0, 22)) * size, take),
    });
    vec![downs(26 * size, SAGE, 75), willows, near, row(18, 190, 3, &plants::rushes)]
}

pub(crate) fn coast(size: i32) -> Vec<Sprite> {
    let height = 26 * size;
    let sea = painted(SPAN, height, &|x, y| match (height - y, along(x, y, [12, 1], 76)) {
        (up, _) if up < 2 + (along(x, 0, [24, 768], 77) * 4.0) as i32 => SALT.at(5),
        (up, 0.84..) if up < height * 3 / 4 => SALT.at(5),
        (up, swell) => WATER.at((4.2 - up as f32 / height as f32 * 2.4 + swell * 0.6) as i32),
    });
    let mut headlands = painted(SPAN, 46 * size, &|x, y| {
        let top = ((1.5 - along(x, 0, [192, 768], 78) * 1.9).max(0.15) * 36.0 * size as f32
            + along(x, 0, [6, 768], 78) * 4.0) as i32;
        match y - top {
            ..0 => Ink::CLEAR,
            0..4 => LEAF.at(3),
            _ => SALT.at(1 + (along(x, y, [4, 16], 79) * 3.0) as i32),
        }
    });
    headlands.rect(0, 26 * size, SPAN, 20 * size, Ink::CLEAR);
    vec![headlands, sea]
}

/// A tower block, with its top broken off.
pub(crate) fn tower(height: i32, take: Take) -> Sprite {
    let (width, ramp) =
        (height / 5 + 12 + take.pick(1, 14), [CONCRETE, STONE, ADOBE][take.variant as usize % 3]);
    painted(width, height, &|x, y| {
        let slope = if take.variant % 2 == 0 { x } else { width - x };
        let broken = slope * take.pick(2, 4) / 4 + take.pick(x / 3 + 9, 5);
        let room = take.pick(x / 5 * 40 + y / 6 + 99, 12);
        match y - broken {
            -6..0 if x % 7 == 2 => RUST.at(1),
            ..0 => Ink::CLEAR,
            _ if x >= width - 4 => ramp.at(1),
            down if x % 5 > 1 && y % 6 > 2 && down > 2 => match room {
                0..3 if down < 14 => Ink::CLEAR,
                3 => BLUE.at(4),
                _ => COAL.at(1 + room % 2),
            },
            _ if along(x + take.variant * 50, y, [8, 12], 80) + y as f32 / height as f32 * 0.3
                > 0.95 =>
            {
                LEAF.at(2 + (x + y) % 2)
            }
            _ => ramp.at(3 - i32::from(y % 6 == 0) + i32::from(x == 0)),
        }
    })
}

pub(crate) fn city(size: i32) -> Vec<Sprite> {
    let towers = |tall: i32, count| {
        row(tall * size, count, 0, &|take| tower((tall / 2 + take.pick(0, tall / 2)) * size, take))
    };
    vec![
        towers(96, 24 / size + 1),
        towers(62, 17 / size),
        row(104, 11, 2, &|take| {
            [built::flats, built::girders, built::flats, built::hoarding][take.variant as usize % 4](
                take,
            )
        }),
    ]
}

/// Rock that hangs from above and rises from below, and meets here and there in a pillar.
fn jaws(height: i32, gape: f32, shade: i32, seed: u32) -> Sprite {
    let teeth = |x: i32, seed| {
        let point = |size: i32| 1.0 - ((x % size) as f32 / size as f32 * 2.0 - 1.0).abs();
        let tooth = |size: i32| point(size) * (pick(x / size, 0, seed, 9) as f32 / 8.0).powi(3);
        tooth(32) * 54.0 + tooth(12) * 24.0 + along(x, 0, [96, 768], seed) * 34.0
    };
    let is_rock = |x: i32, y: i32| {
        let (x, up) = (x.rem_euclid(SPAN), (height - y) as f32);
        let waist =
            ((up / gape - 0.42) * 2.0).powi(2) * 26.0 + 5.0 + along(x, y, [8, 6], seed) * 5.0;
        let from_pillar = ((x + seed as i32 * 45) % (128 * shade) - 64 * shade).abs() as f32;
        up < teeth(x, seed) * 0.7 - shade as f32 * 7.0
            || up > gape - teeth(x, seed + 1)
            || from_pillar < waist * shade as f32 / 2.0
    };
    painted(SPAN, height, &|x, y| match is_rock(x, y) {
        false => Ink::CLEAR,
        _ if y < 4 => ROCK.at(shade - 1),
        _ if !is_rock(x - 1, y) || !is_rock(x, y + 1) => TEAL.at(shade + 1),
        _ if !is_rock(x - 4, y) => ROCK.at(shade + 1),
        _ => match slab(x, y, [12, 24], seed) {
            facet if facet.edge < 1.3 || !is_rock(x + 4, y) => ROCK.at(shade - 1),
            facet => ROCK.at(shade + i32::from(shade > 1 && facet.is_upper && facet.edge < 4.0)),
        },
    })
}

pub(crate) fn cave(size: i32) -> Vec<Sprite> {
    let height = 200 + 60 * (size - 1);
    // Something glows, a long way in.
    let depths = painted(SPAN, height, &|x, y| {
        let glow = 3.6 - (height - y) as f32 / 42.0 - along(x, y, [192, 96], 81) * 1.6;
        TEAL.dithered(glow.max(0.0), x, y)
    });
    let crystals = row(56, 5, 4, &|take| match stones::crystal(take) {
        small if take.variant % 3 == 0 => doubled(&small),
        small => small,
    });
    let layers = [(120.0, 1, 82), (176.0, 2, 85)]
        .map(|(gape, shade, seed)| jaws(height, gape * size as f32, shade, seed));
    [depths].into_iter().chain(layers).chain([crystals]).collect()
}

/// Twice the size, with its slopes smoothed, to stand behind fighters.
pub(crate) fn doubled(sprite: &Sprite) -> Sprite {
    painted(sprite.width() * 2, sprite.height() * 2, &|x, y| {
        let ([east, south], [x, y]) = ([x % 2 * 2 - 1, y % 2 * 2 - 1], [x / 2, y / 2]);
        let (beside, over) = (sprite.get(x + east, y), sprite.get(x, y + south));
        let is_slope =
            beside == over && beside != sprite.get(x - east, y) && over != sprite.get(x, y - south);
        if is_slope { beside } else { sprite.get(x, y) }
    })
}

pub(crate) fn room(size: i32) -> Vec<Sprite> {
    let (height, cornice) = (260, 260 - 130 * size + 4);
    let mut wall = painted(SPAN, height, &|x, y| match y - cornice + 4 {
        ..4 => match ((x + (cornice - y) / 3) % 64, y % 32) {
            (..3, _) | (_, 0) => WOOD.at(2),
            (..12, _) | (_, ..6) => WOOD.at(1),
            _ => LINEN.at(1),
        },
        moulding @ 4..9 => WOOD.at([0, 4, 3, 2, 0][moulding as usize - 4]),
        _ if x % 192 < 8 => WOOD.at([1, 4, 3, 3, 3, 2, 2, 0][x as usize % 192]),
        _ => wallpaper(x, y - height + 70, 70),
    });
    let pieces: [fn(Take) -> Sprite; 12] = {
        use furniture::*;
        [
            bookcase, hearth, candles, dresser, clock, aspidistra, wardrobe, chair, candles,
            bookcase, table, aspidistra,
        ]
    };
    for index in 0..12 {
        let take = Take { variant: index, ..Take::default() };
        let (piece, x) = (
            doubled(&pieces[index as usize](take)),
            index * 64 + 36 + [10, 0, -12][index as usize % 3],
        );
        wall.stamp(&piece, x - piece.width() / 2, height - piece.height() + 1);
        let hung = doubled(&if index % 3 == 2 {
            furniture::window(take)
        } else {
            furniture::painting(take)
        });
        if piece.height() < 70 || index % 2 == 1 {
            wall.stamp(&hung, x - hung.width() / 2, height - 114 + pick(index, 1, 86, 3) * 4);
        }
    }
    // The light comes from low in the room.
    wall.paint(0, 0, SPAN, height, &|x, y, ink| {
        let is_dim = y as f32 + along(x, 0, [96, 768], 87) * 44.0 + bayer(x, y) * 16.0
            < height as f32 - 56.0;
        ink.shifted(-i32::from(is_dim && !ink.shines()))
    });
    vec![wall]
}
