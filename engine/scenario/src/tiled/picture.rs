//! The pictures of the two tilesets that a map is painted with.

use dryfork_core::view::TILES;
use dryfork_formats::graphics::EGA;
use dryfork_formats::graphics::tileset::Tile;
use dryfork_render::classic;

use super::sheet::{Part, Sheet};

pub(super) const STANDARD_FILE: &str = "tiles.png";

/// Pixels to the side of a tile, and tiles to a row of a picture.
pub(super) const SIDE: usize = 16;
pub(super) const COLUMNS: usize = 8;

/// A character's badge sits in the top left of its tile, with a margin on two sides.
const LETTER: usize = 8;
const BLACK: u8 = 0;
const YELLOW: u8 = 14;

pub(super) fn standard() -> Vec<u8> {
    png(&classic::tiles())
}

/// Each entry's tile, with its character on it.
pub(super) fn legend(sheet: &Sheet, glyphs: &[char]) -> Vec<u8> {
    let (tiles, font) = (classic::tiles(), classic::font());
    let badged = |&glyph: &char| {
        let named = sheet.text(&Part::Legend(glyph, "tile".to_owned()));
        let by_name = TILES.iter().position(|(_, name)| name.eq_ignore_ascii_case(named));
        let by_glyph = || TILES.iter().position(|&(own, _)| own == glyph);
        let ground = by_name.or_else(by_glyph).map(|index| tiles[index].pixels());
        let shown = if glyph.is_ascii_graphic() { glyph } else { '?' };
        let letter = font[shown as usize - ' ' as usize].pixels();
        Tile::from_fn(|x, y| match (x.wrapping_sub(1), y.wrapping_sub(1)) {
            (x @ ..LETTER, y @ ..LETTER) if letter[y * LETTER + x] != BLACK => YELLOW,
            _ if x <= LETTER && y <= LETTER => BLACK,
            _ => ground.map_or(BLACK, |pixels| pixels[y * SIDE + x]),
        })
    };
    png(&glyphs.iter().map(badged).collect::<Vec<_>>())
}

/// The width and height of a picture of `count` tiles.
pub(super) fn size(count: usize) -> [usize; 2] {
    [COLUMNS * SIDE, count.div_ceil(COLUMNS).max(1) * SIDE]
}

fn png(tiles: &[Tile]) -> Vec<u8> {
    let [width, height] = size(tiles.len());
    let pixel = |index: usize| {
        let (x, y) = (index % width, index / width);
        let tile = tiles.get(y / SIDE * COLUMNS + x / SIDE);
        tile.map_or(BLACK, |tile| tile.pixels()[y % SIDE * SIDE + x % SIDE])
    };
    let pixels: Vec<_> = (0..width * height).map(pixel).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(EGA.as_flattened());
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels));
    written.expect("a picture of its stated size can be written to memory");
    bytes
}
