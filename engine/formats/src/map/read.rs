//! Reading a map block, in three steps: decrypt the body, follow its directory, unpack the images.

use super::{
    Cell, Directory, Map, MapAddress, MapBlock, MapInfo, Monster, Record, SIZES, class, monster,
};
use crate::block::ENCRYPTED_HEADER;
use crate::character::Character;
use crate::codec::{huffman, rotating_xor};
use crate::strings::StringTable;
use crate::{Dialect, Error, Reader};

/// Records and people are counted with one byte.
const MAX_POINTERS: usize = 256;

impl MapBlock {
    /// Reads the map at `address` of a GAME file, in the published dialect.
    pub fn read(file: Reader, address: MapAddress) -> Result<Self, Error> {
        Self::read_as(file, address, Dialect::Published)
    }

    /// Reads the map at `address` of a GAME file.
    pub fn read_as(file: Reader, address: MapAddress, dialect: Dialect) -> Result<Self, Error> {
        let block = file.at(address.offset, "a map")?;
        if !SIZES.contains(&address.size) {
            return Err(
                block.invalid(format!("a map is 32 or 64 cells wide, not {}", address.size))
            );
        }
        let (body, encrypted_len) = decrypt(block, address)?;
        let mut reader = block.decrypted(ENCRYPTED_HEADER, &body);

        let area = usize::from(address.size).pow(2);
        let classes = reader.take(area / 2, "the map's action classes")?;
        let actions = reader.take(area, "the map's actions")?;
        let directory = Directory::read(&mut reader, body.len(), encrypted_len)?;
        let settings = reader;
        let info = MapInfo::read(&mut reader)?;
        if info.size != address.size {
            return Err(settings.invalid(format!(
                "the map is {} wide, but the tables say {}",
                info.size, address.size
            )));
        }

        let images =
            read_images(file.at(address.offset + address.tile_map_offset, "the tile map")?, area)?;
        let classes = classes.iter().flat_map(|pair| [pair >> 4, pair & 0xF]);
        let cells = classes.zip(actions).zip(images).map(|((class, &action), image)| Cell {
            class,
            action,
            image,
        });
        let map = Map {
            cells: cells.collect(),
            records: read_records(reader, &directory, &info, dialect)?,
            npcs: read_npcs(reader, directory.npcs)?,
            monsters: read_monsters(reader, &directory)?,
            strings: StringTable::read(
                &mut reader.at(directory.strings.into(), "the map's strings")?,
            )?,
            info,
        };
        Ok(Self { map, address, directory, body_len: body.len(), encrypted_len })
    }
}

fn decrypt(mut block: Reader, address: MapAddress) -> Result<(Vec<u8>, usize), Error> {
    // One byte of no known use lies between the body and the tile map.
    let len = address.tile_map_offset.saturating_sub(ENCRYPTED_HEADER + 1);
    block.signature(address.disk.signature(), "a map")?;
    rotating_xor::decode_prefix(&mut block, len)
}

fn read_images(mut reader: Reader, area: usize) -> Result<Vec<u8>, Error> {
    let start = reader;
    let [len, _unknown] = reader.several(|reader| reader.u32("the tile map"))?;
    if len as usize != area {
        return Err(start.invalid(format!("the tile map has {len} cells, but the map has {area}")));
    }
    huffman::decode(&mut reader, area)
}

impl Directory {
    fn read(reader: &mut Reader, body_len: usize, encrypted_len: usize) -> Result<Self, Error> {
        let start = *reader;
        let offsets: [u16; 21] = reader.several(|reader| reader.u16("the map's directory"))?;
        let [strings, monster_names, monster_data, records @ .., specials, npcs] = offsets;
        if usize::from(strings) != encrypted_len {
            return Err(start.invalid(
                "the map is damaged: its encrypted part does not end where its strings begin",
            ));
        }
        if let Some(offset) = offsets.iter().find(|&&offset| usize::from(offset) >= body_len) {
            return Err(start
                .invalid(format!("the map's directory points to {offset:#x}, outside the map")));
        }
        Ok(Self { strings, monster_names, monster_data, records, specials, npcs })
    }
}

/// A list of pointers has no count: it ends where the nearest thing that it points to begins.
fn read_pointers(mut reader: Reader) -> Result<Vec<usize>, Error> {
    let (mut pointers, mut end) = (Vec::new(), usize::MAX);
    while reader.position() < end {
        reader.limit("the length of a list of pointers", pointers.len() + 1, MAX_POINTERS)?;
        let pointer = reader.u16("a list of pointers")?.into();
        if pointer != 0 {
            end = end.min(pointer);
        }
        pointers.push(pointer);
    }
    if reader.position() != end {
        return Err(reader.invalid("a list of pointers runs into what it points to"));
    }
    Ok(pointers)
}

fn read_records(
    body: Reader,
    directory: &Directory,
    info: &MapInfo,
    dialect: Dialect,
) -> Result<[Vec<Option<Record>>; 16], Error> {
    let mut tables: [Vec<_>; 16] = Default::default();
    for ((class, table), offset) in (0..).zip(&mut tables).zip(directory.records) {
        // A map without random encounters may keep a stale offset for them.
        let is_stale = class == class::RANDOM_ENCOUNTER && info.max_random_encounters == 0;
        if offset == 0 || is_stale || !dialect.has_records(class) {
            continue;
        }
        for pointer in read_pointers(body.at(offset.into(), "a table of records")?)? {
            table.push(match pointer {
                0 => None,
                _ => {
                    let mut reader = body.at(pointer, "an action record")?;
                    Some(Record::read(&mut reader, class, dialect, directory.specials)?)
                }
            });
        }
    }
    Ok(tables)
}

fn read_npcs(body: Reader, offset: u16) -> Result<Vec<Character>, Error> {
    const WHAT: &str = "the map's people";
    let mut reader = body.at(offset.into(), WHAT)?;
    if offset == 0 || reader.u16(WHAT)? != 0 {
        return Ok(Vec::new());
    }
    read_pointers(reader)?
        .into_iter()
        .map(|pointer| Character::read(&mut body.at(pointer, WHAT)?))
        .collect()
}

fn read_monsters(body: Reader, directory: &Directory) -> Result<Vec<Monster>, Error> {
    const WHAT: &str = "the map's monsters";
    if directory.monster_data == 0 {
        return Ok(Vec::new());
    }
    let mut names = body.at(directory.monster_names.into(), WHAT)?;
    let mut data = body.at(directory.monster_data.into(), WHAT)?;
    let len = directory.strings.checked_sub(directory.monster_data).map(usize::from);
    let Some(len) = len.filter(|len| len.is_multiple_of(monster::DATA_SIZE)) else {
        return Err(data.invalid("the monsters are not a whole number of records"));
    };
    data.section(len, WHAT)?.all(|data| Monster::read(&mut names, data))
}
