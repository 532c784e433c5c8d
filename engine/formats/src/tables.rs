//! The tables that say where everything is. The 1988 game keeps them in its executable; a
//! compiled set keeps them in LABTABLES.BIN.

use crate::block::Disk;
use crate::map::{MapAddress, MapBlock};
use crate::savegame::Savegame;
use crate::shop::ShopList;
use crate::writer::Put;
use crate::{Dialect, Error, FileSet, Problem, Reader};

/// The name of the file.
pub const FILE: &str = "LABTABLES.BIN";

/// How many location numbers there are.
pub const LOCATIONS: usize = 50;

/// How many maps each disk has room for.
pub const MAPS_ON_DISK: [usize; 2] = [20, 22];

/// Marks a savegame that a disk does not have.
pub const NO_SAVEGAME: u32 = u32::MAX;

/// Marks a portrait id that a disk does not have.
pub const NO_PORTRAIT: u8 = 0x80;

const MAGIC: &[u8] = b"WLLABTB1";
const FIRST_SHARED: u8 = 128;
const LOCATION_CODES_AT: usize = 0x114;

/// Pairs hold one value for each disk.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tables {
    pub map_offsets: [u32; 42],
    pub tile_map_offsets: [u16; LOCATIONS],
    pub location_codes: [u8; LOCATIONS],
    pub map_sizes: [u8; LOCATIONS],
    pub shared_locations: [u8; 125],
    /// The sprite that stands for each monster type.
    pub monster_sprites: [u8; 6],
    pub savegame_offsets: [u32; 2],
    pub savegame_size: u16,
    /// From the end of the first disk's savegame.
    pub shop_list_offsets: [u16; 4],
    pub map_counts: [u8; 2],
    pub shop_list_counts: [u8; 2],
    pub tileset_offsets: [u32; 9],
    pub tileset_sizes: [u16; 9],
    pub portrait_offsets_1: [u32; 34],
    pub portrait_offsets_2: [u32; 49],
    pub portrait_indices: [[u8; 80]; 2],
}

impl Default for Tables {
    fn default() -> Self {
        Self {
            map_offsets: [0; _],
            tile_map_offsets: [0; _],
            location_codes: [0; _],
            map_sizes: [0; _],
            shared_locations: [0; _],
            monster_sprites: [0, 6, 3, 4, 2, 1],
            savegame_offsets: [NO_SAVEGAME; _],
            savegame_size: crate::savegame::SIZE as u16,
            shop_list_offsets: [0; _],
            map_counts: [0; _],
            shop_list_counts: [0; _],
            tileset_offsets: [0; _],
            tileset_sizes: [0; _],
            portrait_offsets_1: [0; _],
            portrait_offsets_2: [0; _],
            portrait_indices: [[NO_PORTRAIT; _]; _],
        }
    }
}

impl Tables {
    pub fn read(mut reader: Reader) -> Result<Self, Error> {
        const WHAT: &str = "the tables";
        let u16s = |reader: &mut Reader| reader.u16(WHAT);
        let u32s = |reader: &mut Reader| reader.u32(WHAT);
        reader.signature(MAGIC, "the table file")?;
        let tables = Self {
            map_offsets: reader.several(u32s)?,
            tile_map_offsets: reader.several(u16s)?,
            location_codes: reader.array(WHAT)?,
            map_sizes: reader.array(WHAT)?,
            shared_locations: reader.array(WHAT)?,
            monster_sprites: reader.array(WHAT)?,
            savegame_offsets: reader.u8(WHAT).and_then(|_padding| reader.several(u32s))?,
            savegame_size: reader.u16(WHAT)?,
            shop_list_offsets: reader.several(u16s)?,
            map_counts: reader.array(WHAT)?,
            shop_list_counts: reader.array(WHAT)?,
            tileset_offsets: reader.u16(WHAT).and_then(|_padding| reader.several(u32s))?,
            tileset_sizes: reader.several(u16s)?,
            portrait_offsets_1: reader.u16(WHAT).and_then(|_padding| reader.several(u32s))?,
            portrait_offsets_2: reader.several(u32s)?,
            portrait_indices: [reader.array(WHAT)?, reader.array(WHAT)?],
        };
        reader.expect_end(WHAT)?;
        Ok(tables)
    }

    pub fn write(&self) -> Vec<u8> {
        let u16s = |values: &[u16]| {
            values.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<_>>()
        };
        let u32s = |values: &[u32]| {
            values.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<_>>()
        };
        let mut out = MAGIC.to_vec();
        out.extend(u32s(&self.map_offsets));
        out.extend(u16s(&self.tile_map_offsets));
        out.extend(self.location_codes);
        out.extend(self.map_sizes);
        out.extend(self.shared_locations);
        out.extend(self.monster_sprites);
        out.push(0);
        out.extend(u32s(&self.savegame_offsets));
        out.put_u16(self.savegame_size);
        out.extend(u16s(&self.shop_list_offsets));
        out.extend(self.map_counts);
        out.extend(self.shop_list_counts);
        out.put_u16(0);
        out.extend(u32s(&self.tileset_offsets));
        out.extend(u16s(&self.tileset_sizes));
        out.put_u16(0);
        out.extend(u32s(&self.portrait_offsets_1));
        out.extend(u32s(&self.portrait_offsets_2));
        out.extend(self.portrait_indices.as_flattened());
        out
    }

    /// The location that a transition's target stands for. Many buildings share one map.
    pub fn resolve_location(&self, target: u8) -> u8 {
        let shared = target
            .checked_sub(FIRST_SHARED)
            .and_then(|index| self.shared_locations.get(usize::from(index)));
        shared.copied().unwrap_or(target)
    }

    /// Where a location's map is, or `None` if the location is not used.
    pub fn map_address(&self, location: u8) -> Result<Option<MapAddress>, Error> {
        let location = usize::from(location);
        let code = self.location_codes.get(location).copied().unwrap_or(0);
        let index = usize::from(code & 0x3F);
        let (disk, first) = match code >> 6 {
            0 => return Ok(None),
            1 => (Disk::Two, MAPS_ON_DISK[0]),
            _ => (Disk::One, 0),
        };
        if code >> 6 == 3
            || index >= MAPS_ON_DISK[disk as usize].min(self.map_counts[disk as usize].into())
        {
            return Err(invalid(
                LOCATION_CODES_AT + location,
                format!("location {location} names no map"),
            ));
        }
        Ok(Some(MapAddress {
            disk,
            offset: self.map_offsets[first + index] as usize,
            size: self.map_sizes[location],
            tile_map_offset: self.tile_map_offsets[location].into(),
        }))
    }

    /// Notes a location's map as the next one on its disk. `None` if there is no room for it.
    pub fn add_map(&mut self, location: u8, address: MapAddress) -> Option<()> {
        let (location, disk) = (usize::from(location), address.disk as usize);
        let index = self.map_counts[disk];
        if location >= LOCATIONS || usize::from(index) >= MAPS_ON_DISK[disk] {
            return None;
        }
        self.tile_map_offsets[location] = address.tile_map_offset.try_into().ok()?;
        self.map_offsets[disk * MAPS_ON_DISK[0] + usize::from(index)] =
            address.offset.try_into().ok()?;
        self.location_codes[location] = [2, 1][disk] << 6 | index;
        self.map_sizes[location] = address.size;
        self.map_counts[disk] += 1;
        Some(())
    }

    /// Reads a location's map, or `None` if the location is not used.
    pub fn read_map(&self, files: &FileSet, location: u8) -> Result<Option<MapBlock>, Error> {
        self.read_map_as(files, location, Dialect::Published)
    }

    /// Like [`Self::read_map`], in any dialect.
    pub fn read_map_as(
        &self,
        files: &FileSet,
        location: u8,
        dialect: Dialect,
    ) -> Result<Option<MapBlock>, Error> {
        let Some(address) = self.map_address(location)? else { return Ok(None) };
        MapBlock::read_as(files.reader(address.disk.game_file())?, address, dialect).map(Some)
    }

    pub fn read_savegame(&self, files: &FileSet, disk: Disk) -> Result<Savegame, Error> {
        let offset = self.savegame_offsets[disk as usize] as usize;
        Savegame::read(&mut files.reader(disk.game_file())?.at(offset, "the savegame")?, disk)
    }

    /// Reads every shop list, in the order that shop records number them.
    pub fn read_shop_lists(&self, files: &FileSet) -> Result<Vec<ShopList>, Error> {
        let mut lists = Vec::new();
        for (disk, offsets) in [(Disk::One, &self.shop_list_offsets[..]), (Disk::Two, &[0])] {
            let count = self.shop_list_counts[disk as usize];
            let too_many =
                || invalid(0x210 + disk as usize, format!("{count} shop lists do not fit a disk"));
            for &offset in offsets.get(..count.into()).ok_or_else(too_many)? {
                let after_savegame = u32::from(self.savegame_size) + u32::from(offset);
                let offset = self.savegame_offsets[disk as usize].saturating_add(after_savegame);
                let mut reader =
                    files.reader(disk.game_file())?.at(offset as usize, "a shop list")?;
                lists.push(ShopList::read(&mut reader, disk)?);
            }
        }
        Ok(lists)
    }

    /// The offset of a portrait in its disk's ALLPICS file, if the disk has it.
    pub fn portrait_offset(&self, disk: Disk, id: u8) -> Option<usize> {
        let index = *self.portrait_indices[disk as usize].get(usize::from(id))?;
        let offsets = [&self.portrait_offsets_1[..], &self.portrait_offsets_2][disk as usize];
        offsets.get(usize::from(index)).map(|&offset| offset as usize)
    }
}

fn invalid(offset: usize, why: String) -> Error {
    Error::new(FILE, offset, Problem::Invalid(why))
}
