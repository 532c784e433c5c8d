//! Writing back what was read, byte for byte.

use crate::{Error, Reader, WriteError};

/// A value, with the bytes that it was read from.
///
/// Many Huffman trees pack the same picture, and the 1988 game did not choose ours. So a value
/// that is still as it was read is written as it was found, and only a changed one is packed anew.
///
/// ```
/// use dryfork_formats::graphics::tileset::Tileset;
/// use dryfork_formats::{Kept, Reader};
///
/// // One tile, from a tree with two leaves where one would do.
/// let file = [b"\x80\0\0\0msq\0\x40\x10\x10".as_slice(), &[0; 16]].concat();
/// let kept = Kept::read(&mut Reader::new("ALLHTDS1", &file), Tileset::read)?;
/// assert_ne!(kept.value.write()?, file);
/// assert_eq!(kept.write(Tileset::write)?, file);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Kept<T> {
    pub value: T,
    as_read: T,
    bytes: Vec<u8>,
}

impl<T: Clone + PartialEq> Kept<T> {
    /// Reads a block with `read`, and keeps the bytes that it passes over.
    pub fn read(
        reader: &mut Reader,
        read: impl FnOnce(&mut Reader) -> Result<T, Error>,
    ) -> Result<Self, Error> {
        let rest = reader.rest();
        let value = read(reader)?;
        let bytes = rest[..rest.len() - reader.rest().len()].to_vec();
        Ok(Self { as_read: value.clone(), value, bytes })
    }

    /// Reads a whole file with `read`, and keeps all of it.
    pub fn read_file(
        file: Reader,
        read: impl FnOnce(Reader) -> Result<T, Error>,
    ) -> Result<Self, Error> {
        let value = read(file)?;
        Ok(Self { as_read: value.clone(), value, bytes: file.rest().to_vec() })
    }

    /// The bytes that were read, or what `write` makes of the value if it has changed.
    pub fn write(
        &self,
        write: impl FnOnce(&T) -> Result<Vec<u8>, WriteError>,
    ) -> Result<Vec<u8>, WriteError> {
        if self.value == self.as_read { Ok(self.bytes.clone()) } else { write(&self.value) }
    }
}
