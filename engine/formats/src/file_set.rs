//! The files of one game, held in memory, and the pack: all of them as one file.

use crate::writer::Put;
use crate::{Error, Problem, Reader};

/// The most files that a pack may hold.
pub const MAX_FILES: usize = 256;

const PACK_MAGIC: &[u8] = b"DRYFPACK";
const PACK_VERSION: u16 = 1;

/// Files by name. Names match in any letter case, as they did under DOS.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct FileSet {
    /// Sorted by name, which is in capitals.
    files: Vec<(String, Vec<u8>)>,
}

impl FileSet {
    /// Adds a file, or replaces the one of that name.
    pub fn insert(&mut self, name: &str, bytes: Vec<u8>) {
        let name = name.to_ascii_uppercase();
        match self.files.binary_search_by(|(other, _)| other.cmp(&name)) {
            Ok(index) => self.files[index].1 = bytes,
            Err(index) => self.files.insert(index, (name, bytes)),
        }
    }

    pub fn get(&self, name: &str) -> Option<&[u8]> {
        self.iter().find(|(other, _)| other.eq_ignore_ascii_case(name)).map(|(_, bytes)| bytes)
    }

    /// A reader at the start of a file that must be there.
    pub fn reader<'a>(&'a self, name: &'a str) -> Result<Reader<'a>, Error> {
        let missing = || Reader::new(name, &[]).error(Problem::Missing);
        self.get(name).map(|bytes| Reader::new(name, bytes)).ok_or_else(missing)
    }

    /// Every name and content, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()))
    }

    /// Whether `bytes` claim to be a pack.
    pub fn is_pack(bytes: &[u8]) -> bool {
        bytes.starts_with(PACK_MAGIC)
    }

    pub fn to_pack(&self) -> Vec<u8> {
        let mut out = PACK_MAGIC.to_vec();
        out.put_u16(PACK_VERSION);
        out.put_u32(self.files.len() as u32);
        for field in self.iter().flat_map(|(name, bytes)| [name.as_bytes(), bytes]) {
            out.put_u32(field.len() as u32);
            out.extend(field);
        }
        out.put_u32(crate::crc32(&out));
        out
    }

    pub fn from_pack(mut reader: Reader) -> Result<Self, Error> {
        const WHAT: &str = "the pack";
        let whole = reader.rest();
        reader.signature(PACK_MAGIC, "a scenario pack")?;
        let version = reader.u16(WHAT)?;
        if version != PACK_VERSION {
            return Err(reader
                .invalid(format!("this pack has format {version}, which needs a newer Dry Fork")));
        }
        let count = reader.u32(WHAT)? as usize;
        reader.limit("the number of files", count, MAX_FILES)?;
        let mut field = || reader.u32(WHAT).and_then(|len| reader.take(len as usize, WHAT));
        let mut files = Self::default();
        for _ in 0..count {
            files.insert(&String::from_utf8_lossy(field()?), field()?.to_vec());
        }
        let covered = &whole[..whole.len() - reader.rest().len()];
        if reader.clone().u32(WHAT)? != crate::crc32(covered) {
            return Err(reader.error(Problem::Checksum));
        }
        reader.u32(WHAT)?;
        reader.expect_end(WHAT)?;
        Ok(files)
    }
}
