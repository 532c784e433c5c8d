//! The title picture: dusk over the dry river, with a windmill and its pump against the sky.

use crate::canvas::{Frame, Sprite};
use crate::light::lit;
use crate::noise::{bayer, ease, pick, plate, rough, smooth, unit, wave};
use crate::palette::*;
use crate::world::art::{PropState, nature, yard};
use std::cell::RefCell;

/// The sky, from overhead down to the sun.
const SKY: [u32; 14] = [
    0x141238, 0x1d1846, 0x2a1f54, 0x3c2762, 0x532f6c, 0x6e3872, 0x8e4274, 0xb04e70, 0xd05f68,
    0xe87a5e, 0xf79a58, 0xffbb60, 0xffd982, 0xfff3c0,
];

/// The ground, from the deepest shadow to where the sun catches it.
const LAND: [u32; 9] =
    [0x170f26, 0x241533, 0x371d3f, 0x4f2748, 0x6d334e, 0x914551, 0xb85f52, 0xde8658, 0xf8b468];

/// Someone in a long coat, with a rifle on their back, looking at the sun.
const RANGER: &str = "\
    .......00.00......... ......0000000........ ......0000000........ .0....0000000....0... \
    ..000000000000000.... .....000000000....... .......00000.....0... .......00000....0.... \
    ........000.....0.... ......0000000..00.... ....000000000000..... ...000000000000...... \
    ...0000000000000..... ...0000000000000..... ..00000000000000..... ..00.00000000.000.... \
    ..00.00000000..00.... ..00.00000000..00.... ..00.00000000.00..... ..00000000000000..... \
    ..0.0000000000....... ....0000000000....... ....00000000000...... ....000000000000..... \
    ...00000000000000.... ...0000000000000000.. ...0000000.000000000. ...000000..0000000... \
    ...00000...000.00.... .....000...000....... .....000...000....... .....000...000....... \
    .....00.....00....... .....00.....00....... .....00.....00....... .....00.....00....... \
    ....000.....000...... ...0000.....0000.....";

thread_local! {
    /// All that does not move, at the size last asked for.
    static BACKDROP: RefCell<Frame> = RefCell::default();
}

/// Where things are, in a picture of some size. The middle is left quiet for the page's words.
struct Layout {
    width: i32,
    height: i32,
    horizon: i32,
    /// The size of things, in pixels: about the height of a wide picture.
    scale: f32,
    sun: [i32; 2],
    /// The foot of the windmill, and its height.
    mill: [i32; 2],
    mill_height: i32,
}

/// Fills the frame with the picture as it is at `time` seconds. If it is `still`, nothing moves.
pub(crate) fn draw(frame: &mut Frame, time: f32, still: bool) {
    let layout = Layout::new(frame.width(), frame.height());
    BACKDROP.with_borrow_mut(|backdrop| {
        if (backdrop.width(), backdrop.height()) != (layout.width, layout.height) {
            *backdrop = layout.backdrop();
        }
        frame.pixels_mut().copy_from_slice(backdrop.pixels());
    });
    layout.animate(frame, if still || !(0.0..1e6).contains(&time) { 0.0 } else { time });
}

/// A colour between two of a list, dithered only where one gives way to the next.
fn banded(colours: &[u32], level: f32, x: i32, y: i32) -> Rgb {
    let level = level + 0.5 + (bayer(x, y) - 0.5) * 0.45;
    rgb(colours[(level as usize).min(colours.len() - 1)])
}

impl Layout {
    fn new(width: i32, height: i32) -> Layout {
        let scale = (height as f32).min(width as f32 * 0.85).max(1.0);
        let horizon = height * if width < height { 56 } else { 62 } / 100;
        let below = height - horizon;
        Layout {
            width,
            height,
            horizon,
            scale,
            sun: [width * 31 / 100, horizon - (scale * 0.045) as i32],
            mill: [
                width - (scale * if width < height { 0.25 } else { 0.3 }) as i32,
                horizon + below * 42 / 100,
            ],
            mill_height: (scale * 0.5) as i32,
        }
    }

    fn backdrop(&self) -> Frame {
        let mut frame = Frame::new(self.width, self.height);
        for x in 0..self.width {
            let ranges = [0, 1, 2].map(|range| [x - 2, x, x + 2].map(|x| self.skyline(range, x)));
            let rise = self.rise(x);
            for y in 0..self.height {
                let range = (0..3).rev().find(|&range| y >= ranges[range][1]);
                let colour = match range {
                    _ if y >= rise => self.foreground(x, y, y - rise),
                    _ if y > self.horizon + 2 => self.plain(x, y),
                    Some(range) => self.butte(range, ranges[range], x, y),
                    None => self.sky(x, y),
                };
                frame.set(x, y, colour);
            }
        }
        self.props(&mut frame);
        frame
    }

    #[inline(never)]
    fn sky(&self, x: i32, y: i32) -> Rgb {
        let (u, v) = ((x - self.sun[0]) as f32 / self.scale, (y - self.sun[1]) as f32 / self.scale);
        let down = y as f32 / self.horizon.max(1) as f32;
        if u * u + v * v < 0.0042 {
            return rgb(SKY[13]);
        }
        let glow = 1.0 / (1.0 + u * u * 5.0 + v * v * 26.0);
        let level = down * (3.5 + down * 5.6) + glow * 3.3;
        // Clouds are long and thin, lit from below, and kept from behind the title.
        let cloud = |y: i32| {
            let (u, v) = (x as f32 / self.scale, y as f32 / self.scale);
            let bank =
                rough(u * 2.1 + v * 2.0, v * 17.0, 153) + smooth(u * 30.0, v * 70.0, 151) * 0.06;
            let aside = (2.0 * x as f32 / self.width as f32 - 1.0).abs();
            bank - 0.88 + ease(down * 2.4 - 0.8) * 0.19 + aside * 0.13 * ease(down * 3.0)
                - ease(down * 9.0 - 7.6) * 0.2
        };
        // Most of the sky is plainly clear, which one look at the coarsest noise shows.
        let (u, v) = (x as f32 / self.scale, y as f32 / self.scale);
        let clear = down < 0.3 || smooth(u * 2.1 + v * 2.0, v * 17.0, 153) < 0.4;
        let lift = match if clear { -1.0 } else { cloud(y) } {
            ..0.0 => 0.0,
            _ if cloud(y + 2) < 0.0 => 2.6,
            _ if cloud(y + 5) < 0.0 => 1.2,
            _ => -1.3,
        };
        banded(&SKY[..13], level + lift, x, y)
    }

    /// The top of one of three ranges of buttes, the farthest first.
    fn skyline(&self, range: usize, x: i32) -> i32 {
        /// Each butte's range, place across the picture, half width and height.
        const BUTTES: [(usize, f32, f32, f32); 10] = [
            (0, 0.46, 0.09, 0.04),
            (0, 0.62, 0.03, 0.055),
            (0, 0.9, 0.2, 0.05),
            (0, 0.2, 0.06, 0.035),
            (1, 0.69, 0.075, 0.1),
            (1, 0.60, 0.008, 0.085),
            (1, 0.99, 0.09, 0.13),
            (2, 0.04, 0.15, 0.23),
            (2, 0.168, 0.012, 0.19),
            (2, 0.2, 0.006, 0.14),
        ];
        let along = x as f32 / self.scale;
        let mut height = smooth(along * 7.0, range as f32, 152) * 0.022 - range as f32 * 0.006;
        for (_, place, half, tall) in BUTTES.into_iter().filter(|butte| butte.0 == range) {
            let beyond = (x as f32 - place * self.width as f32).abs() / self.scale - half;
            let notch = pick(x / 5, 0, 154, 3) as f32 * 0.003
                + (smooth(along * 14.0, 0.0, 155) * 3.0).floor() * 0.007;
            let cliff = tall - notch - beyond.max(0.0) * 9.0;
            let talus = tall * 0.5 / (1.0 + beyond.max(0.0) / tall * 1.6) - beyond.max(0.0) * 0.2;
            height = height.max(cliff).max(talus);
        }
        self.horizon - (height * self.scale) as i32
    }

    #[inline(never)]
    fn butte(&self, range: usize, [west, _, east]: [i32; 3], x: i32, y: i32) -> Rgb {
        let up = (self.horizon - y) as f32 / self.scale;
        let sunward = if x < self.sun[0] { east } else { west };
        if range > 0 && y <= sunward && up > 0.015 {
            return rgb(if range == 2 { LAND[7] } else { SKY[9] });
        }
        let flute = smooth(x as f32 / 3.5, y as f32 / 34.0, 156) - 0.5;
        let bed = smooth((x + y * 3) as f32 / 26.0, y as f32 / 2.2, 157) - 0.5;
        let relief = if up > 0.05 * range as f32 { flute * 1.7 + bed * 0.5 } else { bed * 1.2 };
        match range {
            0 => banded(&SKY, 7.8 - up * 22.0, x, y),
            1 => banded(&SKY, 6.3 - up * 16.0 + relief * 0.7, x, y),
            _ => banded(&LAND, 3.9 - up * 5.0 + relief, x, y),
        }
    }

    /// The flat land, in perspective, with the riverbed winding out of the sun.
    #[inline(never)]
    fn plain(&self, x: i32, y: i32) -> Rgb {
        let near = (y - self.horizon) as f32 / (self.height - self.horizon) as f32;
        let across = (x - self.sun[0]) as f32 / self.scale;
        let (u, v) = (across / (near + 0.12), 1.0 / (near + 0.12));
        let bend = wave(near.sqrt() * 1.9 + 0.3) * (0.03 + near * 0.2) + near * 0.16;
        let bank = (across - bend).abs() / (0.012 + near * 0.3);
        let bank = if bank < 1.3 { bank + rough(u * 9.0, v * 9.0, 158) * 0.5 } else { bank };
        let light = 5.6 - near.sqrt() * 3.3 + 1.3 / (1.0 + across * across * 9.0) * (1.0 - near);
        let relief = match bank {
            ..1.1
                if near > 0.12
                    && plate((u * 210.0) as i32, (v * 150.0) as i32, 22, 159).edge
                        < 2.0 + v * 0.5 =>
            {
                0.2
            }
            ..1.1 => 1.9,
            ..1.3 => -1.2,
            _ => (rough(u * 2.6, v * 6.0, 160) - 0.5) * 2.2,
        };
        banded(&LAND, light + relief, x, y)
    }

    /// The top of the near ground, which rises at both sides.
    fn rise(&self, x: i32) -> i32 {
        let across = x as f32 / self.width as f32;
        let knoll = ease(((x - self.mill[0]) as f32 / self.scale + 0.56) / 0.44)
            * (self.height - self.mill[1] + 5) as f32;
        let bank = ease((0.46 - across) / 0.22) * (self.height - self.horizon) as f32 * 0.34;
        self.height - (knoll.max(bank) + rough(x as f32 / 17.0, 0.0, 161) * 6.0) as i32
    }

    #[inline(never)]
    fn foreground(&self, x: i32, y: i32, depth: i32) -> Rgb {
        let lumps = rough(x as f32 / 19.0, y as f32 / 4.0, 162);
        let level =
            if depth == 0 { 5.0 } else { 1.0 + lumps * 1.7 - depth as f32 / self.scale * 13.0 };
        banded(&LAND, level, x, y)
    }

    /// Draws a sprite against the light, with a bright rim on the side toward the sun.
    fn backlit(&self, frame: &mut Frame, sprite: &Sprite, [x, foot]: [i32; 2], haze: usize) {
        let (w, h) = (sprite.width(), sprite.height());
        let sunward = if x < self.sun[0] { 1 } else { -1 };
        for (i, ink) in (0..).zip(sprite.inks()).filter(|(_, ink)| !ink.is_clear()) {
            let (px, py) = (i % w, i / w);
            let rim =
                sprite.get(px + sunward, py).is_clear() && !sprite.get(px - sunward, py).is_clear();
            let shade = haze + if rim && haze == 0 { 4 } else { usize::from(ink.shade() > 2) };
            frame.set(
                x - w / 2 + px,
                foot - h + py,
                if ink.shines() { ink.rgb() } else { rgb(LAND[shade]) },
            );
        }
    }

    fn props(&self, frame: &mut Frame) {
        let state = |variant| PropState { variant, phase: 0 };
        let below = self.height - self.horizon;
        for i in 0..self.width / 9 {
            let (x, near) = (pick(i, 0, 163, self.width), unit(i, 0, 164) * unit(i, 1, 164));
            let y = self.horizon + 5 + (near * below as f32) as i32;
            let mut scrub = Sprite::new(2 + (near * 16.0) as i32, 1 + (near * 7.0) as i32);
            scrub.ellipse(0, 0, scrub.width(), scrub.height() * 2 - 1, COAL.at(0));
            if y < self.rise(x) && (x - self.sun[0]).abs() > self.width / 10 {
                let sprite = if near > 0.3 { nature::bush(state(i)) } else { scrub };
                self.backlit(frame, &sprite, [x, y], (3.6 - near * 4.0).max(1.0) as usize);
            }
        }
        for i in 0..self.width / 9 {
            let x = pick(i, 0, 165, self.width);
            let draw = [nature::grass, nature::grass, nature::bush][i as usize % 3];
            self.backlit(frame, &draw(state(i)), [x, self.rise(x) + 2 + i % 4 * i % 23], 0);
        }
        let tall = (self.scale * 0.36) as i32;
        for (x, sprite) in
            [(8, saguaro(tall)), (2, nature::boulder(state(2))), (96, saguaro(tall / 2))]
        {
            let x = self.width * x / 100;
            self.backlit(frame, &sprite, [x, self.rise(x) + 5], 0);
        }
        let mut mill = Sprite::new(self.mill_height, self.mill_height + 12);
        let (x, top, vane) = (self.mill_height / 2, 12, self.mill_height / 9);
        yard::lattice(&mut mill, x, self.mill_height + 12, self.mill_height, [COAL.at(0); 2]);
        mill.rect(x - 1, top, 2, self.mill_height, COAL.at(0));
        mill.rect(x - vane * 2 / 3, top + vane * 2, vane * 4 / 3, 3, COAL.at(0));
        mill.rect(x, top - 1, vane * 3, 2, COAL.at(0));
        mill.polygon(
            &[
                [x + vane * 2, top - 2],
                [x + vane * 7 / 2, top - 10],
                [x + vane * 13 / 4, top],
                [x + vane * 7 / 2, top + 9],
            ],
            COAL.at(3),
        );
        self.backlit(frame, &mill, self.mill, 0);
        let mut ranger = Sprite::new(21, 38);
        ranger.art(0, 0, RANGER, &[COAL]);
        let x = self.width * 29 / 100;
        frame.stamp(&ranger, x - 10, self.rise(x) + 2 - ranger.height(), [255; 3]);
        let x = self.mill[0] - self.mill_height / 6 - 14;
        frame.stamp(&yard::pump(state(0)), x - 14, self.rise(x) - 25, rgb(0x9a6078));
    }

    fn animate(&self, frame: &mut Frame, time: f32) {
        for star in 0..self.width / 6 {
            let high = unit(star, 0, 166) * unit(star, 1, 166);
            let (x, y) =
                (pick(star, 0, 167, self.width), (high * self.horizon as f32 * 0.5) as i32);
            let twinkle = smooth(time * 0.9, star as f32, 168) * (1.0 - high);
            frame.blend(x, y, LINEN.at(5).rgb(), twinkle);
            for [dx, dy] in
                [[1, 0], [-1, 0], [0, 1], [0, -1]].into_iter().filter(|_| star % 13 == 0)
            {
                frame.blend(x + dx, y + dy, BLUE.at(5).rgb(), twinkle * 0.5);
            }
        }
        let radius = self.mill_height / 5;
        let mut wheel = Sprite::new(2 * radius + 3, 2 * radius + 3);
        yard::wheel(&mut wheel, [radius + 1; 2], radius, time * 0.9, [COAL.at(3), COAL.at(0)]);
        self.backlit(
            frame,
            &wheel,
            [self.mill[0] - 2, self.mill[1] - self.mill_height + radius + 2],
            0,
        );

        for bird in 0..3 {
            let turn = time * 0.03 + bird as f32 * 0.37;
            let x = self.sun[0] + (wave(turn) * self.scale * 0.13) as i32;
            let y =
                self.sun[1] - ((0.11 + wave(turn + 0.25) * 0.025) * self.scale) as i32 - bird * 3;
            let wing = i32::from(wave(time * 0.7 + turn * 5.0) > 0.6);
            for dx in -3..4i32 {
                frame.set(
                    x + dx,
                    y - [0, 1, 2, 1][dx.unsigned_abs() as usize] / (1 + wing),
                    rgb(LAND[2]),
                )
            }
        }
        for mote in 0..self.width / 8 {
            let near = unit(mote, 0, 169);
            let x =
                (pick(mote, 0, 170, self.width) + (time * (8.0 + near * 40.0)) as i32) % self.width;
            let y = self.horizon
                + (near * (self.height - self.horizon) as f32 + wave(time * 0.2 + near * 9.0) * 3.0)
                    as i32;
            for i in 0..1 + (near * 5.0) as i32 {
                frame.blend(x - i, y, lit(SAND.at(5), rgb(SKY[10])), 0.3 - i as f32 * 0.05)
            }
        }
    }
}

/// A great cactus, `tall` pixels high.
fn saguaro(tall: i32) -> Sprite {
    let girth = tall / 11 + 2;
    let (mut sprite, trunk, arm) = (Sprite::new(girth * 6, tall), girth * 5 / 2, girth * 3 / 4 + 1);
    for y in 0..tall {
        sprite.ellipse(trunk - i32::from(y > girth), y, girth + 1, girth + 2, COAL.at(0))
    }
    for (side, top, elbow) in [(-1.0, tall * 3 / 10, tall * 5 / 10), (1.0, tall / 7, tall * 7 / 20)]
    {
        let reach = girth as f32 * 1.7;
        for step in 0..elbow - top + 16 {
            let turn = step.min(16) as f32 / 64.0;
            let x = trunk + 1 + (side * wave(turn) * reach) as i32;
            sprite.ellipse(
                x,
                elbow + (wave(turn + 0.25) * reach) as i32 - (step - 16).max(0),
                arm,
                arm,
                COAL.at(0),
            );
        }
    }
    sprite.paint(0, 0, girth * 6, tall, &|x, y, ink| {
        ink.shifted(if x % 3 == 0 && (y + x * 4) % 11 > 0 { 3 } else { 0 })
    });
    sprite
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picture(width: i32, height: i32, time: f32, still: bool) -> Frame {
        let mut frame = Frame::new(width, height);
        draw(&mut frame, time, still);
        frame
    }

    #[test]
    fn it_fills_a_frame_of_any_size() {
        for (width, height) in [(0, 0), (1, 1), (0, 7), (2, 300), (500, 3), (160, 90), (90, 160)] {
            assert!(
                picture(width, height, 3.0, false).pixels().iter().all(|pixel| pixel[3] == 255)
            );
        }
    }

    #[test]
    fn it_moves_unless_it_is_still() {
        assert!(picture(160, 90, 1.0, false) != picture(160, 90, 2.0, false));
        assert!(picture(160, 90, 1.0, true) == picture(160, 90, 2.0, true));
    }
}
