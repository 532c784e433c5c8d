//! ALLHTDS1 and ALLHTDS2: sets of map tiles, one packed block to a set.

use super::Picture;
use crate::block::{MSQ, Packed};
use crate::writer::at_most;
use crate::{Error, Reader, WriteError};

/// The file of each disk.
pub const FILES: [&str; 2] = ["ALLHTDS1", "ALLHTDS2"];

/// A cell's image is one byte, so no map can use more tiles than this.
pub const MAX_TILES: usize = 256;

/// The most tilesets that one file may hold.
pub const MAX_TILESETS: usize = 64;

pub type Tile = Picture<16, 16>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tileset {
    pub disk: u8,
    pub tiles: Vec<Tile>,
}

impl Tileset {
    pub fn read(reader: &mut Reader) -> Result<Self, Error> {
        let start = *reader;
        let Packed { disk, payload } = Packed::read(reader, MSQ, MAX_TILES * Tile::PACKED_LEN)?;
        Ok(Self {
            disk,
            tiles: start
                .unpacked(&payload)
                .all(|reader| Tile::read_rows(reader, "a whole tile"))?,
        })
    }

    pub fn write(&self) -> Result<Vec<u8>, WriteError> {
        at_most(self.tiles.len(), MAX_TILES, "the number of tiles")?;
        Ok(Packed {
            disk: self.disk,
            payload: self.tiles.iter().flat_map(Tile::write_rows).collect(),
        }
        .write(MSQ))
    }
}

/// Reads every tileset of a file.
pub fn read_file(mut reader: Reader) -> Result<Vec<Tileset>, Error> {
    reader.all_up_to(MAX_TILESETS, "the number of tilesets", Tileset::read)
}
