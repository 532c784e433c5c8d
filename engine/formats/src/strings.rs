//! String tables: five-bit codes into a dictionary of 60 letters, four strings to a group.
//!
//! Text is Latin-1, one `char` to a byte, with the format's control codes left in.

use crate::writer::{Put, word};
use crate::{Dialect, Error, Reader, WriteError};

/// The dictionary of every table that this project writes.
pub const STANDARD_DICTIONARY: [u8; 60] = *b" e\0tanoisrhdlucmfwygpb.,'v!k?\r\
    0123456789xjqz:\n\x0B\x0C\x0E\x0F\x10\x11\x06/()\"%+;";

/// The most text that one table may hold. Groups may overlap, so its size is no bound.
pub const MAX_TEXT: usize = 1 << 20;

/// The most tables that LABSTR.BIN may hold.
pub const MAX_TABLES: usize = 32;

const GROUP: usize = 4;
const CAPITAL: u8 = 0x1E;
const UPPER_HALF: u8 = 0x1F;
const HALF: u8 = 30;
const FILE_MAGIC: &[u8] = b"WLLABST1";

/// ```
/// use dryfork_formats::{Reader, strings::StringTable};
///
/// let bytes = StringTable::new(vec!["".into(), "Dust.".into()]).write()?;
/// let table = StringTable::read(&mut Reader::new("NOTES", &bytes))?;
/// assert_eq!(table.strings, ["", "Dust.", "", ""]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct StringTable {
    pub dictionary: [u8; 60],
    /// Writing pads these with empty strings to a whole group.
    pub strings: Vec<String>,
}

impl StringTable {
    /// A table with the standard dictionary.
    pub fn new(strings: Vec<String>) -> Self {
        Self { dictionary: STANDARD_DICTIONARY, strings }
    }

    /// Reads a table that runs to the end of `reader`.
    ///
    /// The last pointer of a shipped table is often filler, so a group that starts or runs past
    /// the end is cut short without an error. Later groups keep their indices.
    pub fn read(reader: &mut Reader) -> Result<Self, Error> {
        Self::read_as(reader, Dialect::Published)
    }

    /// Like [`Self::read`], in any dialect. The original one also drops a last pointer that is not
    /// above the one before, and keeps an empty slot for every string that is lost.
    pub fn read_as(reader: &mut Reader, dialect: Dialect) -> Result<Self, Error> {
        let is_original = dialect == Dialect::Original;
        let dictionary: [u8; 60] = reader.array("a string dictionary")?;
        let mut pointers = reader.section(reader.rest().len(), "a string table")?;
        let data = pointers.rest();
        let groups = pointers.clone().u16("the string pointers")? / 2;
        let (mut strings, mut codes_read, mut previous) = (Vec::new(), 0, 0);
        for group in 0..usize::from(groups) {
            let start = pointers.u16("the string pointers")?;
            if is_original && group + 1 == groups.into() && start <= previous {
                break;
            }
            previous = start;
            let Some(bytes) = data.get(start.into()..).filter(|bytes| !bytes.is_empty()) else {
                continue;
            };
            let mut codes = unpack_codes(bytes).inspect(|_| codes_read += 1);
            strings.resize(group * GROUP, String::new());
            strings
                .extend((0..GROUP).map_while(|_| decode_string(&mut codes, &dictionary, dialect)));
            if is_original {
                strings.resize((group + 1) * GROUP, String::new());
            }
            drop(codes);
            pointers.limit("the length of the table's text", codes_read, MAX_TEXT)?;
        }
        Ok(Self { dictionary, strings })
    }

    pub fn write(&self) -> Result<Vec<u8>, WriteError> {
        let groups = self.strings.len().div_ceil(GROUP).max(1);
        let (mut out, mut data) = (self.dictionary.to_vec(), Vec::new());
        for group in 0..groups {
            out.put_u16(word(groups * 2 + data.len(), "the size of a string table")?);
            let mut codes = Vec::new();
            for index in group * GROUP..(group + 1) * GROUP {
                let text = self.strings.get(index).map_or("", String::as_str);
                if text.contains('\0') {
                    return Err(WriteError(format!(
                        "a string cannot hold a NUL, found in {text:?}"
                    )));
                }
                for letter in text.chars().chain(['\0']) {
                    let missing = || {
                        WriteError(format!("the string table has no {letter:?}, found in {text:?}"))
                    };
                    codes.extend(self.codes_for(letter).ok_or_else(missing)?);
                }
            }
            pack_codes(&codes, &mut data);
        }
        out.extend(data);
        Ok(out)
    }

    /// Whether this table's dictionary can spell `letter`.
    pub fn can_spell(&self, letter: char) -> bool {
        letter != '\0' && self.codes_for(letter).is_some()
    }

    fn codes_for(&self, letter: char) -> Option<impl Iterator<Item = u8> + use<>> {
        let byte = u8::try_from(letter).ok()?;
        let find = |byte| self.dictionary.iter().position(|&entry| entry == byte);
        let (capital, index) = match find(byte) {
            Some(index) => (None, index as u8),
            None => (Some(CAPITAL), find(byte.to_ascii_lowercase())? as u8),
        };
        Some(
            [capital, (index >= HALF).then_some(UPPER_HALF), Some(index % HALF)]
                .into_iter()
                .flatten(),
        )
    }
}

fn decode_string(
    codes: &mut impl Iterator<Item = u8>,
    dictionary: &[u8; 60],
    dialect: Dialect,
) -> Option<String> {
    let mut text = String::new();
    let (mut capital, mut half) = (false, 0);
    loop {
        match codes.next()? {
            // The game adds 30 to whatever follows, so noise can point past the dictionary.
            CAPITAL | UPPER_HALF if half != 0 && dialect == Dialect::Original => {
                text.push(char::REPLACEMENT_CHARACTER);
                (capital, half) = (false, 0);
            }
            CAPITAL => capital = true,
            UPPER_HALF => half = HALF,
            code => {
                match dictionary[usize::from(code + half)] {
                    0 => return Some(text),
                    byte if capital => text.push(byte.to_ascii_uppercase().into()),
                    byte => text.push(byte.into()),
                }
                (capital, half) = (false, 0);
            }
        }
    }
}

/// Codes are packed low bit first, the opposite of the Huffman streams.
fn unpack_codes(bytes: &[u8]) -> impl Iterator<Item = u8> {
    (0..bytes.len() * 8 / 5).map(|index| {
        let (byte, shift) = (index * 5 / 8, index * 5 % 8);
        let window = u16::from_le_bytes([bytes[byte], bytes.get(byte + 1).copied().unwrap_or(0)]);
        (window >> shift & 0x1F) as u8
    })
}

fn pack_codes(codes: &[u8], out: &mut Vec<u8>) {
    for eight in codes.chunks(8) {
        let packed = eight.iter().rev().fold(0u64, |packed, &code| packed << 5 | u64::from(code));
        out.extend(&packed.to_le_bytes()[..(eight.len() * 5).div_ceil(8)]);
    }
}

/// Reads every table of LABSTR.BIN.
pub fn read_file(mut reader: Reader) -> Result<Vec<StringTable>, Error> {
    const WHAT: &str = "the list of string tables";
    reader.signature(FILE_MAGIC, "the string file")?;
    let count = reader.u16(WHAT)?.into();
    reader.limit("the number of string tables", count, MAX_TABLES)?;
    reader.u16(WHAT)?;
    let mut offsets = reader.section(count * 4, WHAT)?;
    offsets.all(|offsets| {
        let mut table = reader.at(offsets.u32(WHAT)? as usize, "a string table")?;
        StringTable::read(&mut table.section(reader.u32(WHAT)? as usize, "a string table")?)
    })
}

/// Writes LABSTR.BIN.
pub fn write_file(tables: &[StringTable]) -> Result<Vec<u8>, WriteError> {
    crate::writer::at_most(tables.len(), MAX_TABLES, "the number of string tables")?;
    let tables = tables.iter().map(StringTable::write).collect::<Result<Vec<_>, _>>()?;
    let mut out = FILE_MAGIC.to_vec();
    out.put_u16(tables.len() as u16);
    out.put_u16(0);
    let mut offset = out.len() + tables.len() * 8;
    for table in &tables {
        out.put_u32(offset as u32);
        offset += table.len();
    }
    for table in &tables {
        out.put_u32(table.len() as u32);
    }
    out.extend(tables.concat());
    Ok(out)
}
