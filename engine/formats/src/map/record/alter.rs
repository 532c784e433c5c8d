//! Class 12: a change to other cells of the map.

use super::{HIGH_BIT, LIST, MAX_LIST, Tail, WHAT};
use crate::{Error, Reader, WriteError};

const LAST: u8 = HIGH_BIT;
const RELATIVE: u8 = 0x01;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Alter {
    pub message: u8,
    /// At least one.
    pub changes: Vec<Change>,
    pub tail: Tail,
}

/// What one cell becomes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Change {
    /// Whether `x` and `y` are signed distances from the party.
    pub relative: bool,
    pub x: u8,
    pub y: u8,
    pub tail: Tail,
    /// Bits 1 to 6 of the flags, in place.
    pub unknown_flags: u8,
}

impl Alter {
    pub(super) fn read(reader: &mut Reader) -> Result<Self, Error> {
        let (message, mut changes) = (reader.u8(WHAT)?, Vec::new());
        loop {
            reader.limit(LIST, changes.len() + 1, MAX_LIST)?;
            let [flags, x, y] = reader.array(WHAT)?;
            let (relative, unknown_flags) = (flags & RELATIVE != 0, flags & !(LAST | RELATIVE));
            changes.push(Change { relative, x, y, tail: Tail::read_pair(reader)?, unknown_flags });
            if flags & LAST != 0 {
                return Ok(Self { message, changes, tail: Tail::read(reader)? });
            }
        }
    }

    /// Writes all but the tail.
    pub(super) fn write(&self, out: &mut Vec<u8>) -> Result<(), WriteError> {
        if !(1..=MAX_LIST).contains(&self.changes.len()) {
            return Err(WriteError(format!("an alteration changes from 1 to {MAX_LIST} cells")));
        }
        out.push(self.message);
        for (count, change) in (1..).zip(&self.changes) {
            if change.unknown_flags & (LAST | RELATIVE) != 0 {
                return Err(WriteError("a change's unknown flags are bits 1 to 6".into()));
            }
            let last = if count == self.changes.len() { LAST } else { 0 };
            out.extend([
                last | change.unknown_flags | u8::from(change.relative),
                change.x,
                change.y,
            ]);
            out.extend(change.tail.pair());
        }
        Ok(())
    }
}
