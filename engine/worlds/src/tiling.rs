//! Noise that repeats, so that a texture meets itself at its edges.

use dryfork_render::canvas::Sprite;
use dryfork_render::noise::{ease, hash, lerp, pick, unit};
use dryfork_render::palette::Ink;

/// The side of a ground's texture. The size of any feature of it must divide this.
pub(crate) const SIDE: i32 = 192;

/// The width of a skyline.
pub(crate) const SPAN: i32 = 768;

fn repeating([x, y]: [i32; 2], [wide, high]: [i32; 2], period: i32, seed: u32) -> f32 {
    let corner = |east: i32, south: i32| {
        let [column, row] = [x.div_euclid(wide) + east, y.div_euclid(high) + south];
        unit(column.rem_euclid(period / wide), row.rem_euclid(period / high), seed)
    };
    let [east, south] = [(x, wide), (y, high)]
        .map(|(along, size)| ease(along.rem_euclid(size) as f32 / size as f32));
    lerp(lerp(corner(0, 0), corner(1, 0), east), lerp(corner(0, 1), corner(1, 1), east), south)
}

/// From 0 to 1, in hills of about this width and height.
pub(crate) fn hills(x: i32, y: i32, size: [i32; 2], seed: u32) -> f32 {
    repeating([x, y], size, SIDE, seed)
}

/// The same, with finer hills on top.
pub(crate) fn crags(x: i32, y: i32, [wide, high]: [i32; 2], seed: u32) -> f32 {
    hills(x, y, [wide, high], seed) * 0.65 + hills(x, y, [wide / 4, high / 4], seed + 1) * 0.35
}

/// Hills along a skyline.
pub(crate) fn along(x: i32, y: i32, size: [i32; 2], seed: u32) -> f32 {
    repeating([x, y], size, SPAN, seed)
}

/// One stone of a crazy paving.
pub(crate) struct Slab {
    pub(crate) id: u32,
    /// Pixels to the nearest crack.
    pub(crate) edge: f32,
    /// Whether the pixel is in the half that faces the light.
    pub(crate) is_upper: bool,
}

pub(crate) fn slab(x: i32, y: i32, [wide, high]: [i32; 2], seed: u32) -> Slab {
    let (mut nearest, mut second) = ((f32::MAX, 0, false), f32::MAX);
    for near in 0..9 {
        let [column, row] = [x.div_euclid(wide) + near % 3 - 1, y.div_euclid(high) + near / 3 - 1];
        let at = [column.rem_euclid(SIDE / wide), row.rem_euclid(SIDE / high)];
        let across = (x - column * wide - pick(at[0], at[1], seed, wide)) as f32;
        let down = (y - row * high - pick(at[0], at[1], seed + 1, high)) as f32 * wide as f32
            / high as f32;
        let distance = (across * across + down * down).sqrt();
        second = second.min(distance.max(nearest.0));
        if distance < nearest.0 {
            nearest = (distance, hash(at[0], at[1], seed + 2), across * 0.5 + down < 0.0);
        }
    }
    Slab { id: nearest.1 >> 8, edge: second - nearest.0, is_upper: nearest.2 }
}

pub(crate) fn painted(width: i32, height: i32, ink: &dyn Fn(i32, i32) -> Ink) -> Sprite {
    let mut sprite = Sprite::new(width, height);
    sprite.paint(0, 0, width, height, &|x, y, _| ink(x, y));
    sprite
}

pub(crate) fn texture(ink: &dyn Fn(i32, i32) -> Ink) -> Sprite {
    painted(SIDE, SIDE, ink)
}

/// Stamps a sprite so that what runs off one edge comes in at the other.
pub(crate) fn stamp_round(onto: &mut Sprite, sprite: &Sprite, [x, y]: [i32; 2], wraps_down: bool) {
    let (width, height) = (onto.width(), onto.height());
    for copy in 0..if wraps_down { 4 } else { 2 } {
        onto.stamp(sprite, x.rem_euclid(width) - copy % 2 * width, y - copy / 2 * height);
    }
}
