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

pub mod block;
pub mod character;
pub mod codec;
pub mod file_set;
pub mod graphics;
pub mod lab_state;
pub mod map;
pub mod savegame;
pub mod seal;
pub mod shop;
pub mod skills;
pub mod strings;
pub mod tables;

mod crc;
mod dialect;
mod error;
mod reader;
mod writer;

pub use crc::crc32;
pub use dialect::Dialect;
pub use error::{Error, Problem, WriteError};
pub use file_set::FileSet;
pub use reader::Reader;
