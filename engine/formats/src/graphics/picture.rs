//! A picture in memory, and the two ways that files store one: packed nibbles and bit planes.

use crate::codec::vertical_xor;
use crate::{Error, Reader};

/// The default EGA palette, as red, green and blue.
pub const EGA: [[u8; 3]; 16] = [
    [0x00, 0x00, 0x00],
    [0x00, 0x00, 0xAA],
    [0x00, 0xAA, 0x00],
    [0x00, 0xAA, 0xAA],
    [0xAA, 0x00, 0x00],
    [0xAA, 0x00, 0xAA],
    [0xAA, 0x55, 0x00],
    [0xAA, 0xAA, 0xAA],
    [0x55, 0x55, 0x55],
    [0x55, 0x55, 0xFF],
    [0x55, 0xFF, 0x55],
    [0x55, 0xFF, 0xFF],
    [0xFF, 0x55, 0x55],
    [0xFF, 0x55, 0xFF],
    [0xFF, 0xFF, 0x55],
    [0xFF, 0xFF, 0xFF],
];

/// `W` by `H` colour numbers, from 0 to 15.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture<const W: usize, const H: usize> {
    pixels: Vec<u8>,
}

/// A 16 by 16 picture with see-through parts.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Masked {
    pub picture: Picture<16, 16>,
    /// By row, then column.
    pub visible: [[bool; 16]; 16],
}

impl<const W: usize, const H: usize> Picture<W, H> {
    pub(super) const PACKED_LEN: usize = W * H / 2;

    /// Asks `colour` for each `x` and `y`, and keeps the low four bits.
    pub fn from_fn(mut colour: impl FnMut(usize, usize) -> u8) -> Self {
        Self { pixels: (0..W * H).map(|index| colour(index % W, index / W) & 0xF).collect() }
    }

    /// Row by row.
    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// Two pixels to a byte, the left one in the high half.
    pub fn packed(&self) -> Vec<u8> {
        self.pixels.chunks(2).map(|pair| pair[0] << 4 | pair[1]).collect()
    }

    pub(super) fn from_packed(packed: &[u8]) -> Self {
        Self { pixels: packed.iter().flat_map(|pair| [pair >> 4, pair & 0xF]).collect() }
    }

    /// Reads packed rows, each stored as its difference from the one above.
    pub(super) fn read_rows(reader: &mut Reader, what: &'static str) -> Result<Self, Error> {
        let mut packed = reader.take(Self::PACKED_LEN, what)?.to_vec();
        vertical_xor::decode(&mut packed, W / 2);
        Ok(Self::from_packed(&packed))
    }

    pub(super) fn write_rows(&self) -> Vec<u8> {
        let mut packed = self.packed();
        vertical_xor::encode(&mut packed, W / 2);
        packed
    }

    /// Reads four planes of one bit to a pixel: blue, green, red and intensity.
    pub(super) fn read_planes(reader: &mut Reader, what: &'static str) -> Result<Self, Error> {
        let planes = reader.take(Self::PACKED_LEN, what)?;
        Ok(Self::from_fn(|x, y| {
            (0..4).map(|plane| u8::from(bit(planes, (plane * H + y) * W + x)) << plane).sum()
        }))
    }

    pub(super) fn write_planes(&self) -> Vec<u8> {
        pack_bits(
            (0..4).flat_map(|plane| self.pixels.iter().map(move |colour| colour >> plane & 1 == 1)),
        )
    }
}

pub(crate) fn bit(bytes: &[u8], index: usize) -> bool {
    bytes[index / 8] & 0x80 >> (index % 8) != 0
}

pub(super) fn pack_bits(bits: impl Iterator<Item = bool>) -> Vec<u8> {
    let bits: Vec<bool> = bits.collect();
    bits.chunks(8)
        .map(|eight| eight.iter().fold(0, |byte, &bit| byte << 1 | u8::from(bit)))
        .collect()
}
