//! The light on each pixel of the view: shadows, pools of lamplight, and the colours they make.
//!
//! A pixel's light is one byte, so that with its ink it picks a colour straight out of a table.

use super::camera::cell_of;
use super::plan::Plan;
use crate::canvas::{Frame, Sprite};
use crate::light::Daylight;
use crate::noise::{bayer, lerp};
use crate::palette::{Ink, Palette, ROCK, Rgb};

/// The bits of a pixel's light: whether it is in shadow, and which lamp lights it how strongly.
const SHADED: u8 = 0x80;
const COLD: u8 = 0x40;
const STRENGTH: u8 = 0x3f;

/// Strength is shown in this many bands, each of eight steps.
const BANDS: usize = 8;
const FULL: u8 = 56;
const ROOM: u8 = 32;

/// Added to the strength in a checker, which dithers the edge of each band.
const CHECKER: [u8; 2] = [2, 5];

const LAMPLIGHT: [f32; 3] = [1.13, 0.92, 0.66];
const SCREENLIGHT: [f32; 3] = [0.55, 1.15, 0.95];

/// The light of one lamp on the ground round it.
pub(super) struct Pool {
    pub(super) at: [i32; 2],
    reach: [i32; 2],
    strengths: Vec<u8>,
}

impl Pool {
    pub(super) fn new(plan: &Plan, at: [i32; 2], radius: i32) -> Pool {
        let reach = [radius, radius * 4 / 5];
        let (width, step) = (2 * reach[0] + 1, reach.map(|reach| 1.0 / reach as f32));
        // A lamp out on the water beyond a bunker's walls is itself in a cell of wall.
        let walled_in = plan.tile(cell_of(at[0]), cell_of(at[1])).stops_light();
        let mut strengths = vec![0; (width * (2 * reach[1] + 1)) as usize];
        for (east, south) in [(1, 1), (-1, 1), (1, -1), (-1, -1)] {
            // Each pixel sees as much of the lamp as its two neighbours on the lamp's side do.
            let mut seen = vec![1.0; reach[0] as usize + 1];
            let mut climbing = vec![(0, 0); reach[0] as usize + 1];
            let mut cell = (None, false);
            for j in 0..=reach[1] {
                let mut beside = 1.0;
                for (i, (above, climb)) in (0..).zip(seen.iter_mut().zip(&mut climbing)) {
                    let here = Some([cell_of(at[0] + i * east), cell_of(at[1] + j * south)]);
                    if let Some([x, y]) = here.filter(|_| here != cell.0) {
                        cell = (here, !walled_in && plan.tile(x, y).stops_light());
                    }
                    let through = if *above == beside {
                        beside
                    } else {
                        lerp(*above, beside, i as f32 / (i + j) as f32)
                    };
                    beside = if cell.1 { 0.0 } else { through };
                    *above = beside;
                    let (u, v) = (i as f32 * step[0], j as f32 * step[1]);
                    let near = 1.0 - (u * u + v * v).sqrt();
                    if near < 0.0 && (south > 0 || !cell.1) {
                        break;
                    }
                    let strength = (beside * near * (0.7 + 0.6 * near) * f32::from(FULL)) as u8;
                    // A wall to the north shows its face, which takes the light at its foot.
                    *climb = if cell.1 { (climb.0, climb.1 + 1) } else { (strength, 0) };
                    let shown = match climb.1 {
                        0 => strength,
                        1..32 if south < 0 => climb.0.saturating_sub(climb.1 as u8 / 2),
                        1..7 => climb.0 / 2,
                        _ => 0,
                    };
                    strengths[((reach[1] + j * south) * width + reach[0] + i * east) as usize] =
                        shown;
                }
            }
        }
        Pool { at, reach, strengths }
    }
}

/// Adds a lamp to eight pixels' lights at once, one to a byte: the stronger light and half the
/// weaker, in the hue of the stronger. `power` is in 256ths.
#[inline(always)]
fn brighten(lights: u64, strengths: u64, power: u64, hue: u8) -> u64 {
    const EVEN: u64 = 0x00ff_00ff_00ff_00ff;
    const ONES: u64 = 0x0101_0101_0101_0101;
    const TOPS: u64 = 0x80 * ONES;
    // All ones in each byte where `a` is at least `b`. Both must be below 128.
    let at_least = |a: u64, b: u64| ((((a | TOPS) - b) & TOPS) >> 7) * 0xff;
    let pick = |mask: u64, yes: u64, no: u64| yes & mask | no & !mask;
    let [strength, full, cold, shaded, hue] = [
        STRENGTH as u64 * ONES,
        FULL as u64 * ONES,
        COLD as u64 * ONES,
        SHADED as u64 * ONES,
        u64::from(hue) * ONES,
    ];

    let new =
        (((strengths & EVEN) * power) >> 8) & EVEN | (((strengths >> 8) & EVEN) * power) & !EVEN;
    let (old, new) = (lights & strength, pick(at_least(full, new), new, full));
    let keeps = at_least(old, new);
    let sum = pick(keeps, old, new) + ((pick(keeps, new, old) >> 1) & strength);
    lights & shaded | pick(keeps, lights & cold, hue) | pick(at_least(full, sum), sum, full)
}

/// A sprite, with the runs of it that are drawn, so that no time is spent on what is clear.
pub(super) struct Cutout {
    pub(super) sprite: Sprite,
    runs: Vec<Run>,
}

struct Run {
    row: i32,
    from: i32,
    to: i32,
}

impl From<Sprite> for Cutout {
    fn from(sprite: Sprite) -> Cutout {
        let mut runs = Vec::new();
        for (row, inks) in (0..).zip(sprite.inks().chunks(sprite.width().max(1) as usize)) {
            let mut from = 0;
            for stretch in inks.split(|ink| ink.is_clear()) {
                let to = from + stretch.len() as i32;
                if to > from {
                    runs.push(Run { row, from, to });
                }
                from = to + 1;
            }
        }
        Cutout { sprite, runs }
    }
}

/// How a sprite is put on the frame.
#[derive(Clone, Copy, Default)]
pub(super) struct Pose {
    /// Where the middle of its bottom edge is, in the view.
    pub(super) foot: [i32; 2],
    /// How far the wind pushes its top.
    pub(super) lean: i32,
    /// How much of it has dissolved, from 0 to 1.
    pub(super) gone: f32,
    pub(super) shaded: bool,
    /// The least lamplight on it, from 0 to 1, so that people keep their colours in the dark.
    pub(super) glow: f32,
    /// It is the inside of a room, lit evenly from top to bottom.
    pub(super) indoors: bool,
}

#[derive(Default)]
pub(super) struct Lighting {
    size: [i32; 2],
    lights: Vec<u8>,
    /// A row of 256 colours for each light, less its three lowest bits.
    colours: Vec<[[u8; 4]; 256]>,
    daylight: Option<Daylight>,
    slant: [f32; 2],
}

impl Lighting {
    /// Starts a frame with no shadows and no lamps. The palette must be the same each time.
    pub(super) fn begin(&mut self, size: [i32; 2], daylight: Daylight, palette: &Palette) {
        (self.size, self.slant) = (size, daylight.shadow);
        self.lights.clear();
        self.lights.resize((size[0] * size[1]) as usize, 0);
        if self.daylight.replace(daylight) != Some(daylight) {
            self.colours.resize(4 * BANDS, [[0, 0, 0, 255]; 256]);
            for (row, colours) in self.colours.iter_mut().enumerate() {
                let light = row as u8 * 8;
                for ink in palette.inks() {
                    let [r, g, b] = grade(ink, palette.rgb(ink), light, &daylight);
                    colours[ink.index()] = [r, g, b, 255];
                }
            }
        }
    }

    #[inline]
    fn span(&mut self, y: i32, from: i32, to: i32) -> &mut [u8] {
        let [width, height] = self.size;
        let (from, to) = (from.max(0), to.min(width));
        if y < 0 || y >= height || from >= to {
            return &mut [];
        }
        &mut self.lights[(y * width + from) as usize..(y * width + to) as usize]
    }

    fn light_at(&self, x: i32, y: i32) -> u8 {
        let [width, height] = self.size;
        let at = y.min(height - 1).max(0) * width + x.min(width - 1).max(0);
        self.lights.get(at as usize).copied().unwrap_or(0)
    }

    pub(super) fn is_shaded(&self, [x, y]: [i32; 2]) -> bool {
        self.light_at(x, y) & SHADED != 0
    }

    /// Casts the shadow of a block that stands on a rectangle. Shadows come before lamps.
    pub(super) fn cast_block(&mut self, [x, y, w, h]: [i32; 4], height: i32) {
        let [east, south] = self.slant.map(|slant| slant * height as f32);
        let rows = (south as i32).max(1);
        let shift = |row: i32| (east * row.clamp(0, rows) as f32 / rows as f32) as i32;
        for row in 0..h + rows {
            let (near, far) = (shift(row - h), shift(row + 1));
            self.span(y + row, x + near.min(far), x + w + near.max(far)).fill(SHADED);
        }
    }

    /// Lays a sprite's outline along the ground, with a blot where it stands.
    #[inline(never)]
    pub(super) fn cast(&mut self, cutout: &Cutout, [x, y]: [i32; 2]) {
        let [east, south] = self.slant.map(|slant| (slant * 256.0) as i32);
        let (left, smear) = (x - cutout.sprite.width() / 2, east.abs() / 256);
        for &Run { row, from, to } in &cutout.runs {
            let height = cutout.sprite.height() - 1 - row;
            let shifted = left + east * height / 256 - smear / 2;
            self.darken(y - 2 + south * height / 256, shifted + from, shifted + to + smear);
            if height == 2 {
                for dy in -2..2 {
                    self.darken(y + dy, left + from - 1 + dy.abs(), left + to + 1 - dy.abs())
                }
            }
        }
    }

    fn darken(&mut self, y: i32, from: i32, to: i32) {
        match self.span(y, from, to) {
            // Most runs are a pixel or two, too short to be worth a call to fill.
            [only] => *only = SHADED,
            [first, second] => [*first, *second] = [SHADED; 2],
            [first, second, third] => [*first, *second, *third] = [SHADED; 3],
            longer => longer.fill(SHADED),
        }
    }

    /// Adds a lamp's pool, at a `power` from 0 to about 1, to a view whose top left is `origin`.
    #[inline(never)]
    pub(super) fn shine(&mut self, pool: &Pool, origin: [i32; 2], power: f32, cold: bool) {
        let [left, top] = [0, 1].map(|i| pool.at[i] - pool.reach[i] - origin[i]);
        let (width, power) = (2 * pool.reach[0] + 1, ((power * 256.0) as u64).min(384));
        let hue = if cold { COLD } else { 0 };
        for (y, row) in (top..).zip(pool.strengths.chunks(width as usize)) {
            let row = &row[(-left).clamp(0, width) as usize..];
            let lights = self.span(y, left, left + width);
            let count = lights.len().min(row.len());
            let (eights, rest) = lights[..count].as_chunks_mut();
            let (strengths, last) = row[..count].as_chunks();
            for (lights, &strengths) in eights.iter_mut().zip(strengths) {
                let strengths = u64::from_le_bytes(strengths);
                if strengths != 0 {
                    *lights =
                        brighten(u64::from_le_bytes(*lights), strengths, power, hue).to_le_bytes();
                }
            }
            for (light, &strength) in rest.iter_mut().zip(last) {
                *light = brighten((*light).into(), strength.into(), power, hue) as u8;
            }
        }
    }

    /// Fills the frame with the ground, which is of the same size.
    #[inline(never)]
    pub(super) fn show_ground(&self, frame: &mut Frame, ground: &Sprite, origin: [i32; 2]) {
        let width = self.size[0].max(1) as usize;
        let Some(colours) = self.colours.first_chunk::<{ 4 * BANDS }>() else { return };
        let rows = frame.pixels_mut().chunks_mut(width).zip(ground.inks().chunks(width));
        for (y, ((pixels, inks), lights)) in
            (origin[0] + origin[1]..).zip(rows.zip(self.lights.chunks(width)))
        {
            let checker = |x: usize| CHECKER[(y as usize ^ x) & 1];
            let colour = |light: u8, ink: Ink| colours[usize::from(light >> 3)][ink.index()];
            // Most of a frame's time goes here, and eight at a go is twice as quick.
            let checkers = u64::from_le_bytes(std::array::from_fn(checker));
            let eights = pixels.as_chunks_mut().0.iter_mut().zip(inks.as_chunks().0);
            for ((pixels, &[a, b, c, d, e, f, g, h]), &lights) in eights.zip(lights.as_chunks().0) {
                let lights = u64::from_le_bytes(lights) + checkers;
                let at = |place: u32, ink| colour((lights >> (place * 8)) as u8, ink);
                *pixels = [
                    at(0, a),
                    at(1, b),
                    at(2, c),
                    at(3, d),
                    at(4, e),
                    at(5, f),
                    at(6, g),
                    at(7, h),
                ];
            }
            for x in width / 8 * 8..width {
                pixels[x] = colour(lights[x] + checker(x), inks[x]);
            }
        }
    }

    /// Draws a sprite in the light that falls on the ground at its feet.
    #[inline(never)]
    pub(super) fn show(&self, frame: &mut Frame, cutout: &Cutout, pose: Pose) {
        /// Lamps hang at about this height, and what is above them fades.
        const LAMP_HEIGHT: i32 = 24;
        let ([width, height], [x, y]) = (self.size, pose.foot);
        let (w, h) = (cutout.sprite.width(), cutout.sprite.height());
        let (left, top) = (x - w / 2, y - h);
        let Some(colours) = self.colours.first_chunk::<{ 4 * BANDS }>() else { return };
        if left >= width || left + w < 0 || top >= height || y <= 0 || self.lights.is_empty() {
            return;
        }
        let shade = if pose.shaded || pose.indoors { SHADED } else { 0 };
        let least = if pose.indoors { ROOM } else { (pose.glow * f32::from(FULL)) as u8 };
        let lamps = &self.lights[(y.min(height - 1) * width) as usize..][..width as usize];
        let reached = lamps[left.max(0) as usize..(left + w).min(width) as usize]
            .iter()
            .any(|lamp| lamp & STRENGTH > 0);
        // Dither would only speckle something as small as a person.
        let dither = i32::from(w > 40);
        let is_whole = pose.gone == 0.0;
        for &Run { row, from, to } in
            cutout.runs.iter().filter(|run| (0..height).contains(&(top + run.row)))
        {
            let left = left + if row < h / 2 { pose.lean } else { 0 };
            let (from, to) = (from.max(-left), to.min(width - left));
            if from >= to {
                continue;
            }
            let inks = &cutout.sprite.inks()[(row * w + from) as usize..(row * w + to) as usize];
            let pixels = &mut frame.pixels_mut()[((top + row) * width + left + from) as usize..]
                [..inks.len()];
            let fade = if reached && !pose.indoors {
                ((h - row - LAMP_HEIGHT) * 2).clamp(0, 63) as u8
            } else {
                STRENGTH
            };
            if fade >= FULL && is_whole {
                let colours = &colours[usize::from((shade | (least + CHECKER[0])) >> 3)];
                for (pixel, ink) in pixels.iter_mut().zip(inks) {
                    *pixel = colours[ink.index()];
                }
                continue;
            }
            let lamps = &lamps[(left + from) as usize..][..inks.len()];
            for at in 0..inks.len() {
                let (lamp, column) = (lamps[at], from + at as i32);
                let strength = (lamp & STRENGTH).saturating_sub(fade).max(least)
                    + CHECKER[((column + row) & dither & 1) as usize];
                if is_whole || bayer(column, row) >= pose.gone {
                    pixels[at] = colours[usize::from((shade | lamp & COLD | strength) >> 3)]
                        [inks[at].index()];
                }
            }
        }
    }
}

/// The colour of an ink in a pixel's light.
fn grade(ink: Ink, [r, g, b]: Rgb, light: u8, daylight: &Daylight) -> Rgb {
    if ink.shines() {
        return [r, g, b];
    }
    // Mesas are painted into the ground, but stand above the shadows that fall on it.
    let shaded = light & SHADED != 0 && ink.ramp() != ROCK;
    let sky = if shaded { daylight.ambient } else { daylight.sun };
    let lamp = if light & COLD != 0 { SCREENLIGHT } else { LAMPLIGHT };
    let strength = f32::from(light & STRENGTH) / f32::from(FULL);
    let colour = [f32::from(r), f32::from(g), f32::from(b)];
    let grey = colour[0] * 0.4 + colour[1] * 0.45 + colour[2] * 0.15;
    let mut graded = [0; 3];
    for c in 0..3 {
        // The eye loses colour in the dark, which is what lets yellow sand turn blue.
        let seen = lerp(colour[c], grey, daylight.night * 0.5 + if shaded { 0.1 } else { 0.0 });
        let unlit = seen * f32::from(sky[c]) / 255.0;
        graded[c] =
            lerp(unlit, (lerp(colour[c], grey, 0.15) * 0.97 + 17.0 * lamp[c]) * lamp[c], strength)
                as u8;
    }
    graded
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eight_pixels_brighten_as_each_would_alone() {
        for (old, strength, power) in (0..=FULL).flat_map(|old| {
            (0..=73u8).flat_map(move |strength| [90, 256, 384].map(|power| (old, strength, power)))
        }) {
            let new = (((u64::from(strength) * power) >> 8) as u8).min(FULL);
            let hue = if new > old { COLD } else { 0 };
            let expected = SHADED | hue | (old.max(new) + old.min(new) / 2).min(FULL);
            let eight = |byte: u8| u64::from_le_bytes([byte; 8]);
            assert_eq!(
                brighten(eight(SHADED | old), eight(strength), power, COLD),
                eight(expected)
            );
        }
    }
}
