//! IC0_9.WLF and MASKS.WLF: the sprites, and which of their pixels are see-through.

use super::picture::{bit, pack_bits};
use super::{Masked, Picture};
use crate::{Error, Reader};
use std::array::from_fn;

pub const FILE: &str = "IC0_9.WLF";
pub const MASK_FILE: &str = "MASKS.WLF";

pub fn read(mut pictures: Reader, mut masks: Reader) -> Result<Vec<Masked>, Error> {
    let sprites = pictures.all(|pictures| {
        let picture = Picture::read_planes(pictures, "a sprite")?;
        let transparent = masks.take(32, "a mask for every sprite")?;
        Ok(Masked { picture, visible: from_fn(|y| from_fn(|x| !bit(transparent, y * 16 + x))) })
    })?;
    masks.expect_end("the last sprite's mask")?;
    Ok(sprites)
}

/// The bytes of the sprite file, and those of the mask file.
pub fn write(sprites: &[Masked]) -> (Vec<u8>, Vec<u8>) {
    let pictures = sprites.iter().flat_map(|sprite| sprite.picture.write_planes());
    let transparent =
        sprites.iter().flat_map(|sprite| sprite.visible.as_flattened()).map(|visible| !visible);
    (pictures.collect(), pack_bits(transparent))
}
