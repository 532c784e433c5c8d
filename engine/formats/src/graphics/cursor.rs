//! CURS: mouse cursors. Each row of each plane is a mask and then data, with the right half first.

use super::picture::{bit, pack_bits};
use super::{Masked, Picture};
use crate::{Error, Reader};
use std::array::from_fn;

pub const FILE: &str = "CURS";

const PLANE_BITS: usize = 512;
const ROW_BITS: usize = 32;
/// Flipping this bit of `x` swaps the halves of a row.
const OTHER_HALF: usize = 8;

pub fn read(mut reader: Reader) -> Result<Vec<Masked>, Error> {
    reader.all(|reader| {
        let bytes = reader.take(256, "a cursor")?;
        let mask_bit = |plane, x, y| plane * PLANE_BITS + y * ROW_BITS + (x ^ OTHER_HALF);
        let colour = |x, y| {
            (0..4).map(|plane| u8::from(bit(bytes, mask_bit(plane, x, y) + 16)) << plane).sum()
        };
        // Every plane has a mask, and the blue one stands for all.
        let visible = from_fn(|y| from_fn(|x| bit(bytes, mask_bit(0, x, y))));
        Ok(Masked { picture: Picture::from_fn(colour), visible })
    })
}

pub fn write(cursors: &[Masked]) -> Vec<u8> {
    pack_bits(cursors.iter().flat_map(|cursor| {
        (0..4 * PLANE_BITS).map(|index| {
            let (plane, y, x) =
                (index / PLANE_BITS, index % PLANE_BITS / ROW_BITS, (index % 16) ^ OTHER_HALF);
            let is_mask = index % ROW_BITS < 16;
            if is_mask {
                cursor.visible[y][x]
            } else {
                cursor.picture.pixels()[y * 16 + x] >> plane & 1 == 1
            }
        })
    }))
}
