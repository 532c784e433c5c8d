//! The two kinds of `msq` block: encrypted ones in the GAME files, packed ones in the pictures.

use crate::codec::{huffman, rotating_xor};
use crate::writer::Put;
use crate::{Error, Reader};

/// The signature of nearly every packed block.
pub const MSQ: [u8; 3] = *b"msq";

/// The length of an encrypted block's signature and cipher header.
pub(crate) const ENCRYPTED_HEADER: usize = 4 + rotating_xor::HEADER;

/// Which of the game's two disks a file is from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Disk {
    One,
    Two,
}

impl Disk {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The name of the file that holds this disk's maps, savegame and shop lists.
    pub fn game_file(self) -> &'static str {
        ["GAME1", "GAME2"][self as usize]
    }

    pub(crate) fn signature(self) -> &'static [u8] {
        [b"msq0", b"msq1"][self as usize]
    }
}

/// Reads an encrypted block of `len` bytes, and hands them to `parse`.
pub(crate) fn read_encrypted<T>(
    reader: &mut Reader,
    disk: Disk,
    len: usize,
    parse: impl FnOnce(&mut Reader) -> Result<T, Error>,
) -> Result<T, Error> {
    let start = *reader;
    reader.signature(disk.signature(), "the block")?;
    let plain = rotating_xor::decode(reader, len)?;
    parse(&mut start.decrypted(ENCRYPTED_HEADER, &plain))
}

pub(crate) fn write_encrypted(disk: Disk, plain: &[u8]) -> Vec<u8> {
    [disk.signature(), &rotating_xor::encode(plain)].concat()
}

/// The content of a Huffman-packed block.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Packed {
    /// Kept as found. It does not always match the file's disk.
    pub disk: u8,
    pub payload: Vec<u8>,
}

impl Packed {
    /// Reads a block whose payload may be at most `limit` bytes.
    pub fn read(reader: &mut Reader, signature: [u8; 3], limit: usize) -> Result<Self, Error> {
        let start = *reader;
        let len = reader.u32("a packed block")? as usize;
        reader.signature(&signature, "a packed block")?;
        start.limit("the unpacked size", len, limit)?;
        Ok(Self { disk: reader.u8("a packed block")?, payload: huffman::decode(reader, len)? })
    }

    pub fn write(&self, signature: [u8; 3]) -> Vec<u8> {
        let mut out = Vec::new();
        out.put_u32(self.payload.len() as u32);
        out.extend(signature);
        out.push(self.disk);
        out.extend(huffman::encode(&self.payload));
        out
    }
}
