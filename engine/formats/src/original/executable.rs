//! The tables inside WL.EXE. Offsets count from the start of its load image.

use super::load_image;
use crate::graphics::bit;
use crate::graphics::font::Glyph;
use crate::skills::{self, Skill};
use crate::strings::StringTable;
use crate::tables::{LOCATIONS, MAPS_ON_DISK, Tables};
use crate::{Dialect, Error, Reader};

const WHAT: &str = "the program's tables";
const GLYPHS: usize = 128;
const WHITE: u8 = 15;

/// The name, offset and length of each string table.
const STRING_TABLES: [(&str, usize, usize); 9] = [
    ("intro", 0x17523, 527),
    ("messages", 0x1795E, 1661),
    ("inventory", 0x18090, 1845),
    ("creation", 0x19C6B, 210),
    ("ending", 0x19FAE, 661),
    ("promotion", 0x1A442, 1136),
    ("library", 0x1A8EC, 277),
    ("shop", 0x1AA18, 229),
    ("infirmary", 0x1AB0D, 369),
];

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Executable {
    /// [`Self::SHIPPED_LEN`], unless this is a release that nobody has described.
    pub image_len: usize,
    pub tables: Tables,
    /// Of each location's block. 0 is unused.
    pub map_lengths: [u16; LOCATIONS],
    pub skills: [Skill; skills::COUNT],
    /// Each by its name. `inventory` has skill `n` at `n`, and item `n` at `36 + n`.
    pub strings: Vec<(&'static str, Result<StringTable, Error>)>,
    /// By portrait id: 0 he, 1 she, 2 it.
    pub pronouns: [u8; 79],
    /// By level: which of the `promotion` strings is its rank.
    pub ranks: [u8; 256],
    /// The font of running text, in white on black. The first glyph is the space.
    pub font: Vec<Glyph>,
    /// Nine sounds for the PC speaker, in the game's own byte code.
    pub sounds: [u8; 864],
}

impl Executable {
    /// The length of the load image of the 1988 release.
    pub const SHIPPED_LEN: usize = 169_312;

    /// Reads the program, packed or not.
    pub fn read(file: Reader) -> Result<Self, Error> {
        let bytes = load_image(file)?;
        if bytes.len() < Self::SHIPPED_LEN {
            let (found, shipped) = (bytes.len(), Self::SHIPPED_LEN);
            return Err(file.invalid(format!(
                "the program unpacks to {found} bytes, and the 1988 release to {shipped}"
            )));
        }
        let image = Image(file.unpacked(&bytes));
        let strings = STRING_TABLES.map(|(name, offset, len)| {
            let table = image.section(offset, len);
            (name, table.and_then(|mut table| StringTable::read_as(&mut table, Dialect::Original)))
        });
        let font = image.section(0x27880, GLYPHS * 8)?.rest().chunks(8);
        let glyph = |rows| Glyph::from_fn(|x, y| u8::from(bit(rows, y * 8 + x)) * WHITE);
        Ok(Self {
            image_len: bytes.len(),
            tables: image.tables()?,
            map_lengths: image.words(0x18BA6)?,
            skills: skills::read(image.section(0x18840, 2 + 2 * skills::COUNT)?)?,
            strings: strings.into(),
            pronouns: image.bytes(0x17740)?,
            ranks: image.bytes(0x1A342)?,
            font: font.map(glyph).collect(),
            sounds: image.bytes(0x29200)?,
        })
    }
}

struct Image<'a>(Reader<'a>);

impl Image<'_> {
    fn section(&self, offset: usize, len: usize) -> Result<Reader<'_>, Error> {
        self.0.at(offset, WHAT)?.section(len, WHAT)
    }

    fn bytes<const N: usize>(&self, offset: usize) -> Result<[u8; N], Error> {
        self.0.at(offset, WHAT)?.array(WHAT)
    }

    fn words<const N: usize>(&self, offset: usize) -> Result<[u16; N], Error> {
        self.0.at(offset, WHAT)?.several(|reader| reader.u16(WHAT))
    }

    fn offsets<const N: usize>(&self, offset: usize) -> Result<[u32; N], Error> {
        self.0.at(offset, WHAT)?.several(|reader| reader.u32(WHAT))
    }

    /// An offset that two instructions load, a half each.
    fn loaded_offset(&self, offset: usize) -> Result<u32, Error> {
        let [low, middle, _opcode, high, top] = self.bytes(offset)?;
        Ok(u32::from_le_bytes([low, middle, high, top]))
    }

    fn tables(&self) -> Result<Tables, Error> {
        Ok(Tables {
            map_offsets: self.offsets(0x18A9A)?,
            tile_map_offsets: self.words(0x18B42)?,
            location_codes: self.bytes(0x18CE9)?,
            map_sizes: self.bytes(0x18D3C)?,
            shared_locations: self.bytes(0x18DBC)?,
            monster_sprites: self.bytes(0x17837)?,
            savegame_offsets: [self.loaded_offset(0x860C)?, self.loaded_offset(0x8619)?],
            savegame_size: self.bytes(0x8620).map(u16::from_le_bytes)?,
            shop_list_offsets: self.words(0x18C40)?,
            map_counts: MAPS_ON_DISK.map(|count| count as u8),
            shop_list_counts: [3, 1],
            tileset_offsets: self.offsets(0x18C1C)?,
            tileset_sizes: self.words(0x18C0A)?,
            portrait_offsets_1: self.offsets(0x188B0)?,
            portrait_offsets_2: self.offsets(0x18938)?,
            portrait_indices: [self.bytes(0x18C4A)?, self.bytes(0x18C9A)?],
        })
    }
}
