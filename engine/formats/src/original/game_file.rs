//! GAME1 or GAME2 of the 1988 game, block by block, so that it can be changed and written back.

use super::LOCATIONS;
use super::scan::{self, Kind, Span};
use crate::block::{self, Disk, ENCRYPTED_HEADER};
use crate::map::{self, MapAddress, MapBlock, Tail};
use crate::savegame::Savegame;
use crate::shop::ShopList;
use crate::tables::{self, Tables};
use crate::writer::bits;
use crate::{Dialect, Error, Reader, WriteError};

const WHAT: &str = "a block";

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameFile {
    pub disk: Disk,
    /// Every byte of the file is in one of them.
    pub blocks: Vec<Block>,
    /// Whether the program's tables fit this file. If not, maps are numbered by their order.
    pub fits_tables: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Block {
    pub offset: usize,
    /// For a map, whole or damaged, if it can be told.
    pub location: Option<u8>,
    pub content: Content,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Content {
    Map(Box<StoredMap>),
    Savegame(Box<Savegame>),
    ShopList(Box<ShopList>),
    Damaged { error: Error, bytes: Vec<u8> },
}

/// A map as the game holds it. It has no quest flags: progress is cells and records rewritten.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StoredMap {
    /// What the bytes meant when they were read.
    pub as_read: MapBlock,
    /// The part of the body that is encrypted in the file.
    plain: Vec<u8>,
    /// The strings and the tile map.
    rest: Vec<u8>,
}

impl GameFile {
    /// Finds and reads every block, with the program's `tables` or without. A damaged block is
    /// kept as it is, and costs no other.
    pub fn read(file: Reader, disk: Disk, tables: Option<&Tables>) -> Result<Self, Error> {
        let listed = tables.and_then(|tables| listed_maps(file, disk, tables));
        let known: Vec<_> = listed.iter().flatten().map(|&(_, address)| address).collect();
        let mut in_order = LOCATIONS[disk as usize].iter().copied();
        let blocks = scan::spans(file, disk, &known)?.into_iter().map(|span| {
            let location = match (span.kind, &listed) {
                (Kind::Map(_) | Kind::LostMap, None) => in_order.next(),
                (Kind::Map(own), Some(listed)) => listed
                    .iter()
                    .find(|(_, address)| *address == own)
                    .map(|&(location, _)| location),
                _ => None,
            };
            let bytes = &file.rest()[span.offset..][..span.len];
            let content = Content::read(file, disk, &span)
                .unwrap_or_else(|error| Content::Damaged { error, bytes: bytes.to_vec() });
            Block { offset: span.offset, location, content }
        });
        Ok(Self { disk, blocks: blocks.collect(), fits_tables: listed.is_some() })
    }

    /// Encrypts every block again. With nothing changed, this gives the bytes that were read.
    pub fn write(&self) -> Result<Vec<u8>, WriteError> {
        let mut out = Vec::new();
        for block in &self.blocks {
            out.extend(match &block.content {
                Content::Map(map) => {
                    [block::write_encrypted(self.disk, &map.plain), map.rest.clone()].concat()
                }
                Content::Savegame(savegame) => savegame.write(self.disk)?,
                Content::ShopList(list) => list.write(self.disk)?,
                Content::Damaged { bytes, .. } => bytes.clone(),
            });
        }
        Ok(out)
    }
}

/// The disk's maps by location, unless most of those inside the file miss a block's marker.
fn listed_maps(file: Reader, disk: Disk, tables: &Tables) -> Option<Vec<(u8, MapAddress)>> {
    let listed = (0..tables::LOCATIONS as u8).filter_map(|location| {
        let address = tables.map_address(location).ok()??;
        let is_here = address.disk == disk && address.offset < file.rest().len();
        (is_here && map::SIZES.contains(&address.size)).then_some((location, address))
    });
    let listed: Vec<_> = listed.collect();
    let lands = |(_, address): &&(u8, MapAddress)| {
        file.rest()[address.offset..].starts_with(disk.signature())
    };
    (listed.iter().filter(lands).count() * 2 > listed.len()).then_some(listed)
}

impl Content {
    fn read(file: Reader, disk: Disk, span: &Span) -> Result<Self, Error> {
        let start = file.at(span.offset, WHAT)?;
        let mut block = { start }.section(span.len, WHAT)?;
        match span.kind {
            Kind::Savegame => Ok(Self::Savegame(Savegame::read(&mut block, disk)?.into())),
            Kind::ShopList => Ok(Self::ShopList(ShopList::read(&mut block, disk)?.into())),
            Kind::Map(address) => {
                let as_read = MapBlock::read_as(file, address, Dialect::Original)?;
                block.signature(disk.signature(), "a map")?;
                let plain = map::decrypt_to_strings(&mut block, address.size)?;
                Ok(Self::Map(StoredMap { as_read, plain, rest: block.rest().to_vec() }.into()))
            }
            Kind::LostMap => {
                block.signature(disk.signature(), "a map")?;
                Err(start.invalid("this block is damaged or cut short: no checksum holds for it"))
            }
            Kind::Stray if span.len < ENCRYPTED_HEADER || !block.rest().starts_with(b"msq") => {
                Err(start.invalid(format!("{} bytes belong to no block", span.len)))
            }
            Kind::Stray => Err(start.invalid("this block is cut short")),
        }
    }
}

impl StoredMap {
    /// The cells, the directory and the records, decrypted. Offsets are those of the directory.
    pub fn body_mut(&mut self) -> &mut [u8] {
        &mut self.plain
    }

    /// Gives a cell another class and action, as play does.
    pub fn replace_cell(&mut self, x: u8, y: u8, with: Tail) -> Result<(), WriteError> {
        let [x, y, size] = [x, y, self.as_read.address.size].map(usize::from);
        if x >= size || y >= size {
            return Err(WriteError(format!("({x},{y}) is not on a map that is {size} wide")));
        }
        let (index, shift) = (y * size + x, if x % 2 == 0 { 4 } else { 0 });
        let class = bits(with.class, 4, "an action class")?;
        self.plain[index / 2] = self.plain[index / 2] & !(0xF << shift) | class << shift;
        self.plain[size * size / 2 + index] = with.action;
        Ok(())
    }
}
