//! Reads and writes the data files of the 1988 game Wasteland. It knows bytes, and no rules.
//!
//! Every reader takes a [`Reader`], so every [`Error`] names a file and an offset. No input makes
//! a reader panic, and no size found in a file is believed before it is checked.
//!
//! ```
//! use dryfork_formats::{Reader, codec::huffman};
//!
//! let packed = huffman::encode(b"ABRACADABRA");
//! let plain = huffman::decode(&mut Reader::new("SPELL.BIN", &packed), 11)?;
//! assert_eq!(plain, b"ABRACADABRA");
//!
//! let cut = huffman::decode(&mut Reader::new("SPELL.BIN", &packed[..3]), 11).unwrap_err();
//! assert_eq!(cut.to_string(), "SPELL.BIN at 0x3: too short for the Huffman data");
//! # Ok::<(), dryfork_formats::Error>(())
//! ```
//!
//! | To read | Start at |
//! |---|---|
//! | An owner's copy of the 1988 game | [`original`] |
//! | A compiled Dry Fork scenario | [`tables::Tables`] |
//! | Pictures and animations | [`graphics`] |
//!
//! The two differ in details, and a [`Dialect`] tells the readers which is meant.

pub mod block;
pub mod character;
pub mod codec;
pub mod file_set;
pub mod graphics;
pub mod lab_state;
pub mod map;
pub mod original;
pub mod savegame;
pub mod seal;
pub mod shop;
pub mod skills;
pub mod strings;
pub mod tables;
pub mod text;

mod dialect;
mod error;
mod kept;
mod reader;
mod writer;

pub use dialect::Dialect;
pub use error::{Error, Problem, WriteError};
pub use file_set::FileSet;
pub use kept::Kept;
pub use reader::Reader;

/// The checksum of packs, sums, saves and links: CRC-32, as zip and PNG have it.
///
/// ```
/// assert_eq!(dryfork_formats::crc32(b"123456789"), 0xCBF4_3926);
/// ```
pub fn crc32(bytes: &[u8]) -> u32 {
    type Crc = crc::Crc<u32, crc::Table<16>>;
    // The tables are worked out at first use. As constants they would add 16 KB to each download.
    static CRC: std::sync::LazyLock<Box<Crc>> =
        std::sync::LazyLock::new(|| Box::new(Crc::new(&crc::CRC_32_ISO_HDLC)));
    CRC.checksum(bytes)
}
