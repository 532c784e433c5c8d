//! FACES.BIN: the speakers' faces in the 16 colours, for hosts that draw none of their own.

use super::{Mood, Speech};
use dryfork_formats::FileSet;

/// The name of the file.
pub const FILE: &str = "FACES.BIN";

/// Its first byte.
pub const FORMAT: u8 = 1;

/// The pixels to a side.
pub const SIZE: usize = 64;

/// A speaker, a mood, and two pixels to a byte.
const ENTRY: usize = 3 + SIZE * SIZE / 2;

/// One face as the file has it, from a colour for each pixel.
pub fn entry(speaker: u16, mood: Mood, colours: &[u8]) -> impl Iterator<Item = u8> {
    let pairs = colours.as_chunks().0.iter().map(|[left, right]| left << 4 | right);
    speaker.to_le_bytes().into_iter().chain([mood as u8]).chain(pairs)
}

/// A colour for each pixel of the face that speaks a line, if the file has it.
pub fn find(files: &FileSet, Speech { speaker, mood, .. }: Speech) -> Option<Vec<u8>> {
    let ([low, high], entries) = (speaker.to_le_bytes(), files.get(FILE)?.strip_prefix(&[FORMAT])?);
    let pairs = entries
        .chunks_exact(ENTRY)
        .find_map(|entry| entry.strip_prefix(&[low, high, mood as u8]))?;
    Some(pairs.iter().flat_map(|pair| [pair >> 4, pair & 0xF]).collect())
}
