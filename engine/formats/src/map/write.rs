//! Writing a map block, with its sections in the order that other tools expect.

use super::{DIRECTORY_SIZE, Directory, Map, Record, SIZES, class};
use crate::WriteError;
use crate::block::Disk;
use crate::character::Character;
use crate::codec::{huffman, rotating_xor};
use crate::writer::{Put, at_most, bits, latin1, word};

const BODY: &str = "the size in bytes of a map's cells, records, people and text";

/// A map block, and the one thing about it that must go in the tables.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WrittenMap {
    pub bytes: Vec<u8>,
    pub tile_map_offset: usize,
}

impl Map {
    pub fn write(&self, disk: Disk) -> Result<WrittenMap, WriteError> {
        let size = self.info.size;
        if !SIZES.contains(&size) || self.cells.len() != usize::from(size).pow(2) {
            return Err(WriteError("a map has 32 by 32 or 64 by 64 cells".into()));
        }
        if self.monsters.last().is_some_and(|monster| monster.portrait == 0) {
            return Err(WriteError(
                "the last monster's portrait ends the encrypted part, so it cannot be 0".into(),
            ));
        }
        let strings = self.strings.write()?;
        let images: Vec<u8> = self.cells.iter().map(|cell| cell.image).collect();
        let packed_images = huffman::encode(&images);

        // The cipher can stop early by chance, or spell the "msq" by which other tools find
        // blocks. A spare byte that nothing points to gives it another checksum and key.
        for spare in 0..=u8::MAX {
            let Some(encrypted) = rotating_xor::encode_prefix(&self.encrypted_part(spare)?) else {
                continue;
            };
            if encrypted.windows(3).any(|window| window == b"msq") {
                continue;
            }
            let mut bytes = [disk.signature(), &encrypted, &strings, &[0]].concat();
            let tile_map_offset = word(bytes.len(), BODY)?.into();
            bytes.put_u32(images.len() as u32);
            bytes.put_u32(0);
            bytes.extend(packed_images);
            return Ok(WrittenMap { bytes, tile_map_offset });
        }
        Err(WriteError("the map cannot be encrypted so that it reads back".into()))
    }

    /// The body up to the strings. A `spare` byte other than 0 goes in before the monsters' data.
    fn encrypted_part(&self, spare: u8) -> Result<Vec<u8>, WriteError> {
        let mut body = Vec::new();
        for pair in self.cells.chunks(2) {
            body.push(
                bits(pair[0].class, 4, "an action class")? << 4
                    | bits(pair[1].class, 4, "an action class")?,
            );
        }
        body.extend(self.cells.iter().map(|cell| cell.action));
        let directory_at = body.len();
        body.extend([0; DIRECTORY_SIZE]);
        self.info.write(&mut body);

        let mut directory = Directory::default();
        for class in (0..8).chain([15]) {
            directory.records[class] = self.write_records(class, &mut body)?;
        }
        let npcs = write_npcs(&self.npcs, &mut body)?;
        for class in 8..15 {
            directory.records[class] = self.write_records(class, &mut body)?;
        }
        directory.specials = self.write_opcodes(&mut body)?;
        directory.monster_names = word(body.len(), BODY)?;
        for monster in &self.monsters {
            body.extend(latin1(&monster.name)?);
            body.push(0);
        }
        body.extend((spare != 0).then_some(spare));
        directory.monster_data = word(body.len(), BODY)?;
        for monster in &self.monsters {
            monster.write_data(&mut body)?;
        }
        directory.strings = word(body.len(), BODY)?;
        // With nobody on the map this points at the dictionary, whose first word is not 0.
        directory.npcs = npcs.unwrap_or(directory.strings);

        let Directory { strings, monster_names, monster_data, records, specials, npcs } = directory;
        let offsets = [strings, monster_names, monster_data]
            .into_iter()
            .chain(records)
            .chain([specials, npcs]);
        body.splice(
            directory_at..directory_at + DIRECTORY_SIZE,
            offsets.flat_map(u16::to_le_bytes),
        );
        Ok(body)
    }

    /// Writes the table by which script steps name their opcodes, each under its own number. Gives
    /// its offset, or 0 if the map has no steps.
    fn write_opcodes(&self, body: &mut Vec<u8>) -> Result<u16, WriteError> {
        let records = || self.records[usize::from(class::SHOP)].iter().flatten();
        let opcodes = records().filter_map(|record| match record {
            Record::Step(step) => Some(step.opcode),
            _ => None,
        });
        let Some(highest) = opcodes.max() else { return Ok(0) };
        if records().any(|record| matches!(record, Record::Shop { .. })) {
            return Err(WriteError(
                "a map with script steps cannot have plain shops; make them stores".into(),
            ));
        }
        let start = word(body.len(), BODY)?;
        for opcode in 0..=highest {
            body.put_u16(opcode.into());
        }
        Ok(start)
    }

    /// Gives the table's offset, or 0 if the class has no records.
    fn write_records(&self, class: usize, body: &mut Vec<u8>) -> Result<u16, WriteError> {
        let records = &self.records[class];
        let layout =
            if class as u8 == class::RANDOM_ENCOUNTER { class::ENCOUNTER } else { class as u8 };
        if records.iter().flatten().any(|record| record.class() != layout) {
            return Err(WriteError(format!(
                "the table of class {class} holds a record of another class"
            )));
        }
        if records.iter().all(Option::is_none) {
            return Ok(0);
        }
        at_most(records.len() - 1, 255, "the number of records of one class")?;
        write_pointed_to(records.iter().map(Option::as_ref), body, Record::write)
    }
}

fn write_npcs(npcs: &[Character], body: &mut Vec<u8>) -> Result<Option<u16>, WriteError> {
    if npcs.is_empty() {
        return Ok(None);
    }
    let entries: Vec<_> = [None].into_iter().chain(npcs.iter().map(Some)).collect();
    write_pointed_to(entries.into_iter(), body, |npc, body| {
        npc.write().map(|bytes| body.extend(bytes))
    })
    .map(Some)
}

/// Writes a list of pointers and then what they point to. Gives the list's offset.
fn write_pointed_to<'a, T: 'a>(
    entries: impl ExactSizeIterator<Item = Option<&'a T>>,
    body: &mut Vec<u8>,
    write: impl Fn(&T, &mut Vec<u8>) -> Result<(), WriteError>,
) -> Result<u16, WriteError> {
    let start = body.len();
    body.resize(start + entries.len() * 2, 0);
    for (index, entry) in entries.enumerate() {
        if let Some(entry) = entry {
            let pointer = word(body.len(), BODY)?;
            body[start + index * 2..][..2].copy_from_slice(&pointer.to_le_bytes());
            write(entry, body)?;
        }
    }
    word(start, BODY)
}
