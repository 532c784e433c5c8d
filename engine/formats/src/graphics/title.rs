//! TITLE.PIC: one picture, with no header.

use super::Picture;
use crate::{Error, Reader};

pub const FILE: &str = "TITLE.PIC";

/// The size of the title and of the ending.
pub type Screen = Picture<288, 128>;

pub fn read(mut reader: Reader) -> Result<Screen, Error> {
    let picture = Screen::read_rows(&mut reader, "the title picture")?;
    reader.expect_end("the title picture")?;
    Ok(picture)
}

pub fn write(picture: &Screen) -> Vec<u8> {
    picture.write_rows()
}
