//! Variety without dice: hashes of a position, smooth noise, and the dither pattern.

/// Well-mixed bits for a position. Each use picks its own `seed`.
#[inline(always)]
pub fn hash(x: i32, y: i32, seed: u32) -> u32 {
    let mut h = (x as u32).wrapping_mul(0x9e37_79b1)
        ^ (y as u32).wrapping_mul(0x85eb_ca77)
        ^ seed.wrapping_add(1).wrapping_mul(0xc2b2_ae3d);
    h = (h ^ h >> 15).wrapping_mul(0x2c1b_3c6d);
    h = (h ^ h >> 13).wrapping_mul(0x297a_2d39);
    h ^ h >> 16
}

/// A seed from a name.
pub fn hash_text(text: &str) -> u32 {
    text.bytes().fold(0, |h, byte| hash(i32::from(byte), 0, h))
}

/// A whole number from 0 to `count - 1`.
#[inline(never)]
pub fn pick(x: i32, y: i32, seed: u32, count: i32) -> i32 {
    (((hash(x, y, seed) >> 16) * count.clamp(1, 0xffff) as u32) >> 16) as i32
}

/// A number from 0 up to 1.
#[inline(always)]
pub fn unit(x: i32, y: i32, seed: u32) -> f32 {
    (hash(x, y, seed) >> 8) as f32 / (1 << 24) as f32
}

/// Rolling noise from 0 to 1, with about one hill to each whole step of `x` and `y`.
pub fn smooth(x: f32, y: f32, seed: u32) -> f32 {
    let (left, top) = (x.floor(), y.floor());
    let (across, down) = (ease(x - left), ease(y - top));
    let (x, y) = (left as i32, top as i32);
    let row = |y| lerp(unit(x, y, seed), unit(x.wrapping_add(1), y, seed), across);
    lerp(row(y), row(y.wrapping_add(1)), down)
}

/// [`smooth`] with finer detail on top.
#[inline(never)]
pub fn rough(x: f32, y: f32, seed: u32) -> f32 {
    smooth(x, y, seed) * 0.68 + smooth(x * 2.7, y * 2.7, seed ^ 0x55) * 0.32
}

/// Where a pixel lies in a crazy paving of plates.
pub(crate) struct Plate {
    /// Bits that are the same all over the plate.
    pub(crate) id: u32,
    /// Pixels to the nearest crack.
    pub(crate) edge: f32,
    /// The square of the distance from its middle.
    pub(crate) out: i32,
    /// Whether it is on the side of its plate that faces the light.
    pub(crate) upper: bool,
}

/// Plates are `size` pixels across, and flatter than they are wide, as seen from the south.
pub(crate) fn plate(x: i32, y: i32, size: i32, seed: u32) -> Plate {
    let y = y * 3 / 2;
    let (column, row) = ((x - size / 2).div_euclid(size), (y - size / 2).div_euclid(size));
    let (mut nearest, mut second, mut id, mut upper) = (i32::MAX, i32::MAX, 0, false);
    for i in 0..4 {
        let (column, row) = (column + i % 2, row + i / 2);
        let bits = hash(column, row, seed);
        let within = |bits: u32| size * (40 + (bits & 255) as i32 * 11 / 16) / 256;
        let dx = x - column * size - within(bits);
        let dy = y - row * size - within(bits >> 8);
        let distance = dx * dx + dy * dy;
        second = second.min(distance.max(nearest));
        if distance < nearest {
            (nearest, id, upper) = (distance, bits >> 16, dx + 2 * dy < 0);
        }
    }
    Plate { id, edge: (second as f32).sqrt() - (nearest as f32).sqrt(), out: nearest, upper }
}

/// The ordered-dither threshold of a pixel, between 0 and 1.
pub fn bayer(x: i32, y: i32) -> f32 {
    const ORDER: [u8; 16] = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
    (f32::from(ORDER[((y & 3) * 4 + (x & 3)) as usize]) + 0.5) / 16.0
}

pub fn lerp(from: f32, to: f32, amount: f32) -> f32 {
    from + (to - from) * amount
}

/// Goes from 0 to 1 as `t` does, starting and stopping gently.
pub fn ease(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Nearly the sine of so many whole `turns`. It is the same on every machine, and far smaller in
/// wasm than `f32::sin`.
#[inline(never)]
pub fn wave(turns: f32) -> f32 {
    let t = (turns - turns.floor()) * 2.0 - 1.0;
    let arch = -4.0 * t * (1.0 - t.abs());
    arch * (0.775 + 0.225 * arch.abs())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wave_follows_the_sine() {
        for step in -100..100 {
            let turns = step as f32 / 37.0;
            assert!((wave(turns) - (turns * std::f32::consts::TAU).sin()).abs() < 0.002);
        }
    }

    #[test]
    fn pick_reaches_every_choice_about_equally() {
        let mut counts = [0; 5];
        for i in 0..5000 {
            counts[pick(i % 70, i / 70, 1, 5) as usize] += 1;
        }
        assert!(counts.iter().all(|count| (900..1100).contains(count)), "{counts:?}");
    }
}
