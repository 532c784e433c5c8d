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
