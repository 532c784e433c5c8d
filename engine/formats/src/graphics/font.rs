//! COLORF.FNT: glyphs of 8 by 8 pixels, in bit planes.

use super::Picture;
use crate::{Error, Reader};

pub const FILE: &str = "COLORF.FNT";

pub type Glyph = Picture<8, 8>;

pub fn read(mut reader: Reader) -> Result<Vec<Glyph>, Error> {
    reader.all(|reader| Glyph::read_planes(reader, "a glyph"))
}

pub fn write(glyphs: &[Glyph]) -> Vec<u8> {
    glyphs.iter().flat_map(Glyph::write_planes).collect()
}

/// Which of a compiled set's `count` glyphs shows a character code. The first is the space, and
/// stands in for any that is missing.
pub fn glyph_index(code: u8, count: usize) -> usize {
    code.checked_sub(b' ').map(usize::from).filter(|&index| index < count).unwrap_or(0)
}

/// Which glyph of the 1988 game's COLORF.FNT shows a letter in a menu. That file has only capitals,
/// in two sets of colours; the font of running text is [in the program](crate::original::Executable).
pub fn menu_glyph_index(letter: u8, is_second_set: bool) -> Option<usize> {
    let capital = letter.to_ascii_uppercase();
    // The slots of these letters hold other art.
    let is_there = capital.is_ascii_uppercase() && !b"GHJKQZ".contains(&capital);
    is_there.then(|| usize::from(capital - 0x29) + if is_second_set { 0x1C } else { 0 })
}
