//! The title and the ending: one stretch of desert, at sundown and then with water at morning.

use super::inked;
use super::painter::*;
use dryfork_formats::graphics::ending::{Ending, Update};
use dryfork_formats::graphics::title::Screen;

const WIDTH: i32 = 288;
const HEIGHT: i32 = 128;
const HORIZON: i32 = 92;

/// The title picture, with a scenario's name across the sky.
pub fn title(name: &str) -> Screen {
    let mut painter = sky(&[BLACK, BLUE, MAGENTA, RED, LIGHT_RED, YELLOW]);
    for _ in 0..40 {
        let (x, y) = (painter.roll(WIDTH), painter.roll(26));
        painter.put(x, y, if x % 3 == 0 { WHITE } else { LIGHT_BLUE });
    }
    sun(&mut painter, 150, HORIZON - 4, 21);
    mesas(&mut painter, [MAGENTA, RED, BLACK]);
    painter.paint(0..WIDTH, HORIZON..HEIGHT, |x, y| match (in_river(x, y), y - HORIZON) {
        (true, near) => mix(YELLOW, BROWN, near * 2 / 3, x, y),
        (false, near @ ..12) => mix(BROWN, RED, near * 2, x, y),
        (false, near) => mix(RED, BLACK, near - 12, x, y),
    });
    windpump(&mut painter, 0);
    walkers(&mut painter);
    letter(&mut painter, name);
    painter.picture()
}

/// Any picture, with a scenario's name across it.
pub fn titled(picture: &Screen, name: &str) -> Screen {
    let mut painter = Painter::new(WIDTH, HEIGHT, BLACK, 0);
    painter.paint(0..WIDTH, 0..HEIGHT, |x, y| picture.pixels()[(y * WIDTH + x) as usize]);
    letter(&mut painter, name);
    painter.picture()
}

/// The closing picture, in which the river runs and the windpump turns.
pub fn ending() -> Ending {
    const FRAMES: usize = 3;
    let mut land = sky(&[BLUE, LIGHT_BLUE, LIGHT_BLUE, LIGHT_CYAN, WHITE, YELLOW]);
    sun(&mut land, 150, 52, 11);
    mesas(&mut land, [LIGHT_RED, BROWN, RED]);
    land.paint(0..WIDTH, HORIZON..HEIGHT, |x, y| {
        let reach = 3 + (y - HORIZON) / 2;
        if in_river(x - reach, y) || in_river(x + reach, y) || in_river(x, y + 2) {
            mix(GREEN, LIGHT_GREEN, 4, x, y)
        } else {
            mix(YELLOW, BROWN, (y - HORIZON) / 3, x, y)
        }
    });
    let frames: [Screen; FRAMES] = std::array::from_fn(|frame| {
        let mut painter = land.clone();
        painter.paint(0..WIDTH, HORIZON..HEIGHT, |x, y| {
            let crest = (y + x / 5 * 7 % 4 + 6 - 2 * frame as i32) % 6 == 0;
            match in_river(x, y) {
                true if crest => LIGHT_CYAN,
                true => mix(LIGHT_BLUE, BLUE, (y - HORIZON) / 3, x, y),
                false => CLEAR,
            }
        });
        windpump(&mut painter, frame as i32);
        walkers(&mut painter);
        painter.picture()
    });
    let update = |frame: usize| Update::between(&frames[frame], &frames[(frame + 1) % FRAMES], 3);
    Ending { updates: (0..FRAMES).map(update).collect(), picture: frames[0].clone() }
}

fn sky(bands: &[u8; 6]) -> Painter {
    let mut painter = Painter::new(WIDTH, HEIGHT, BLACK, 1);
    painter.paint(0..WIDTH, 0..HORIZON, |x, y| {
        let depth = y * 80 / HORIZON;
        let band = depth as usize / 16;
        mix(bands[band], bands[band + 1], depth % 16 * 2 - 8, x, y)
    });
    painter
}

fn sun(painter: &mut Painter, left: i32, top: i32, radius: i32) {
    painter.paint(left - radius..left + radius, top - radius..top + radius, |x, y| {
        let inside = radius * radius - (x - left).pow(2) - (y - top).pow(2);
        if inside > radius { mix(YELLOW, WHITE, inside * 2 / radius, x, y) } else { CLEAR }
    });
}

fn mesas(painter: &mut Painter, [far, lit, shaded]: [u8; 3]) {
    for (middle, half, height) in
        [(96, 12, 9), (196, 9, 12), (22, 30, 30), (68, 3, 24), (268, 26, 22)]
    {
        for down in 0..height {
            let half = half + down / 6 + (down - height / 2).max(0) * 2 + painter.roll(2);
            let y = HORIZON - height + down;
            painter.paint(middle - half..middle + half, y..y + 1, |x, y| {
                let sunward = if middle < 150 { x - middle } else { middle - x };
                let shade = 12 - sunward * 12 / half + x * 7 % 5 * 2 - 4;
                if height < 20 { far } else { mix(lit, shaded, shade, x, y) }
            });
        }
    }
}

/// The river bed comes from the horizon in two arms, which join and widen.
fn in_river(x: i32, y: i32) -> bool {
    let near = y - HORIZON;
    let (middle, spread) = (150 - (near - 18).pow(2) / 14 + 8, (18 - near).max(0) * 2);
    ((x - middle).abs() - spread).abs() <= 1 + near * 2 / 3
}

fn windpump(painter: &mut Painter, turn: i32) {
    const HUB: (i32, i32) = (232, 62);
    painter.paint(HUB.0 - 12..HUB.0 + 13, HUB.1..116, |x, y| {
        let (across, half) = ((x - HUB.0).abs(), 1 + (y - HUB.1) / 6);
        let brace = y % 12 == 0 || across == (y % 12 - 6).abs() * half / 6;
        if across == half || across < half && brace { BLACK } else { CLEAR }
    });
    painter.paint(HUB.0 - 12..HUB.0 + 13, HUB.1 - 12..HUB.1 + 13, |x, y| {
        let (across, down) = ((x - HUB.0) as f32, (y - HUB.1) as f32);
        let blade = (down.atan2(across) * 1.91 + turn as f32 / 3.0).rem_euclid(1.0) < 0.55;
        match across.hypot(down) as i32 {
            0..=1 | 5 => BLACK,
            4..=11 if blade => BLACK,
            _ => CLEAR,
        }
    });
    painter.stamp(
        HUB.0 + 11,
        HUB.1 - 3,
        "......#### ....###### ########## ########## ....###### ......####",
    );
}

fn walkers(painter: &mut Painter) {
    const WALKER: &str = "..###.. ####### ..###.. #.###.. #.####. .#####. .###### .####.# .####.. .#####. .##.##. .#...#. ##...##";
    for (x, y) in [(58, 96), (72, 94), (85, 93), (99, 91)] {
        painter.stamp(x, y, WALKER);
    }
}

/// Writes the name as large as will fit. The font has only ASCII.
fn letter(painter: &mut Painter, name: &str) {
    let code =
        |letter: char| if letter.is_ascii() { letter.to_ascii_uppercase() as u8 } else { b'?' };
    let codes: Vec<u8> = name.chars().map(code).take(34).collect();
    let count = codes.len() as i32;
    let scale = (34 / count.max(1)).min(4);
    let (left, top, size) =
        ((WIDTH - count * 8 * scale) / 2 + scale / 2, 30 - 4 * scale, 8 * scale);
    for (dx, dy, face) in
        [(2, 2, false), (-1, -1, false), (1, -1, false), (-1, 1, false), (0, 0, true)]
    {
        painter.paint(left + dx..left + dx + count * size, top + dy..top + dy + size, |x, y| {
            let (across, down) = (x - left - dx, y - top - dy);
            let code = codes[(across / size) as usize];
            match inked(code, (across % size / scale) as usize, (down / scale) as usize) {
                false => CLEAR,
                true if !face => BLACK,
                true if down < size / 3 => mix(WHITE, YELLOW, down * 48 / size, x, y),
                true => mix(YELLOW, LIGHT_RED, down * 32 / size - 14, x, y),
            }
        });
    }
}
