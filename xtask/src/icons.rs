//! The site's icon: a wind pump against a low sun. The middle is safe under any launcher's mask.

use crate::shell;
use anyhow::Result;

const SIDE: usize = 32;
const SIZES: [usize; 3] = [32, 192, 512];

const PALETTE: [[u8; 3]; 7] = [
    [0x2B, 0x1D, 0x3A],
    [0x6B, 0x2F, 0x4A],
    [0xB8, 0x50, 0x3C],
    [0xF2, 0xA5, 0x41],
    [0xFF, 0xDF, 0x8E],
    [0x1A, 0x12, 0x20],
    [0x4F, 0xB6, 0xC4],
];
const SUN_RIM: u8 = 3;
const SUN: u8 = 4;
const DARK: u8 = 5;
const WATER: u8 = 6;

const HORIZON: usize = 24;
const PUMP_CORNER: (usize, usize) = (10, 8);
const PUMP: [&str; 16] = [
    "     ##     ",
    "  #  ##  #  ",
    "   # ## #   ",
    "    ####    ",
    " ########## ",
    "    ####    ",
    "   # ## #   ",
    "  #  ##  #  ",
    "    #  #    ",
    "    ####    ",
    "    #  #    ",
    "   #    #   ",
    "   ######   ",
    "   #    #   ",
    "  #      #  ",
    "  #      #  ",
];

pub(crate) fn write() -> Result<()> {
    for size in SIZES {
        let scale = size / SIDE;
        let pixels: Vec<u8> = (0..size * size)
            .map(|index| colour(index % size / scale, index / size / scale))
            .collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, size as u32, size as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(PALETTE.as_flattened());
        encoder.set_compression(png::Compression::High);
        encoder.write_header()?.write_image_data(&pixels)?;
        shell::write(format!("assets-generated/icons/icon-{size}.png"), &file)?;
    }
    Ok(())
}

fn colour(x: usize, y: usize) -> u8 {
    // Doubled, as the middle lies between two pixels.
    let (across, down) = ((2 * x).abs_diff(SIDE - 1), (2 * y).abs_diff(SIDE - 1));
    if y >= HORIZON {
        let is_stream = y > HORIZON && y % 2 == 1 && across <= (y - HORIZON) * 2;
        return if is_stream { WATER } else { DARK };
    }
    let pump_row = PUMP.get(y.wrapping_sub(PUMP_CORNER.1));
    if pump_row.and_then(|row| row.as_bytes().get(x.wrapping_sub(PUMP_CORNER.0))) == Some(&b'#') {
        return DARK;
    }
    match (across * across + down * down).isqrt() {
        ..20 => SUN,
        20..23 => SUN_RIM,
        _ => ((y + (x + y) % 2) / 9) as u8,
    }
}
