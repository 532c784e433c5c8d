//! Reading a map block, in three steps: decrypt the body, follow its directory, unpack the images.

use super::{
    Cell, Directory, MAX_POINTERS, Map, MapAddress, MapBlock, MapInfo, Monster, Record, SIZES,
    Warning, class, directory_offset, monster, on_demand, sections_offset,
};
use crate::block::ENCRYPTED_HEADER;
use crate::character::Character;
use crate::codec::{huffman, rotating_xor};
use crate::strings::StringTable;
use crate::{Dialect, Error, Reader};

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
        let (body, encrypted_len) = decrypt(block, address, dialect)?;
        let mut reader = block.decrypted(ENCRYPTED_HEADER, &body);

        let area = usize::from(address.size).pow(2);
        let classes = reader.take(area / 2, "the map's action classes")?;
        let actions = reader.take(area, "the map's actions")?;
        let directory = Directory::read(&mut reader, body.len(), encrypted_len, dialect)?;
        let settings = reader;
        let info = MapInfo::read(&mut reader)?;
        if info.size != address.size {
            return Err(settings.invalid(format!(
                "the map is {} wide, but the tables say {}",
                info.size, address.size
            )));
        }

        let is_original = dialect == Dialect::Original;
        let mut warnings = Vec::new();
        // The 1988 dialect gives up a section sooner than the map.
        let mut lose = |error| {
            if !is_original {
                return Err(error);
            }
            warnings.push(Warning { error, record: None, bytes: Vec::new() });
            Ok(())
        };
        let images = file
            .at(address.offset + address.tile_map_offset, "the tile map")
            .and_then(|reader| read_images(reader, area))
            .or_else(|error| lose(error).map(|()| vec![0; area]))?;
        let classes = classes.iter().flat_map(|pair| [pair >> 4, pair & 0xF]);
        let cells = classes.zip(actions).zip(images);
        let cells: Vec<_> =
            cells.map(|((class, &action), image)| Cell { class, action, image }).collect();

        let (records, faults, npcs) = if is_original {
            let (records, faults) =
                on_demand::read_records(reader, address, &directory, &info, &cells);
            (records, faults, on_demand::read_npcs(reader, directory.npcs).unwrap_or_default())
        } else {
            let records = read_records(reader, &directory, &info, dialect)?;
            (records, Vec::new(), read_npcs(reader, directory.npcs)?)
        };
        let monsters =
            read_monsters(reader, &directory).or_else(|error| lose(error).map(|()| Vec::new()))?;
        let strings = reader
            .at(directory.strings.into(), "the map's strings")
            .and_then(|mut reader| StringTable::read_as(&mut reader, dialect))
            .or_else(|error| lose(error).map(|()| StringTable::new(Vec::new())))?;
        if is_original {
            warnings.extend(faults);
        }
        let map = Map { info, cells, records, npcs, monsters, strings };
        Ok(Self { map, address, directory, body_len: body.len(), encrypted_len, warnings })
    }
}

/// Gives the plain body, and how much of it was encrypted.
fn decrypt(
    mut block: Reader,
    address: MapAddress,
    dialect: Dialect,
) -> Result<(Vec<u8>, usize), Error> {
    let len = address.tile_map_offset.saturating_sub(ENCRYPTED_HEADER);
    block.signature(address.disk.signature(), "a map")?;
    if dialect != Dialect::Original {
        // The specification leaves the last byte out of the body.
        return rotating_xor::decode_prefix(&mut block, len.saturating_sub(1));
    }
    let mut block = block.section(rotating_xor::HEADER + len, "the map body")?;
    let mut body = decrypt_to_strings(&mut block, address.size)?;
    let encrypted_len = body.len();
    body.extend(block.rest());
    Ok((body, encrypted_len))
}

/// Decrypts as the 1988 game does: up to where the directory says that the strings begin. The
/// running checksum is no guide, as it can match early.
pub(crate) fn decrypt_to_strings(cipher: &mut Reader, size: u8) -> Result<Vec<u8>, Error> {
    let len = rotating_xor::peek(*cipher, directory_offset(size))?;
    let len = u16::from_le_bytes(len).into();
    if len < sections_offset(size) {
        return Err(cipher.invalid("the map is damaged: its strings would begin among its cells"));
    }
    rotating_xor::decode(cipher, len)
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
    fn read(
        reader: &mut Reader,
        body_len: usize,
        encrypted_len: usize,
        dialect: Dialect,
    ) -> Result<Self, Error> {
        let start = *reader;
        let offsets: [u16; 21] = reader.several(|reader| reader.u16("the map's directory"))?;
        let [strings, monster_names, monster_data, records @ .., specials, npcs] = offsets;
        if usize::from(strings) != encrypted_len {
            return Err(start.invalid(
                "the map is damaged: its encrypted part does not end where its strings begin",
            ));
        }
        // The 1988 game leaves stale offsets for the sections that a map does not use.
        let outside = offsets.iter().find(|&&offset| usize::from(offset) >= body_len);
        if let Some(offset) = outside.filter(|_| dialect != Dialect::Original) {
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
