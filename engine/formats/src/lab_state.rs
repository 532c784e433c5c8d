//! LABSTATE.BIN: what the published engine saves that a savegame block has no room for.

use crate::map::Cell;
use crate::savegame::Position;
use crate::writer::Put;
use crate::{Error, Problem, Reader};

/// The name of the file.
pub const FILE: &str = "LABSTATE.BIN";

const MAGIC: &[u8] = b"WLLABSV1";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LabState {
    pub steps: u32,
    /// From 1.
    pub day: u16,
    pub second: u8,
    /// The state of the dice.
    pub dice: u32,
    /// Every cell that play has written to, as it now is.
    pub changes: Vec<(Position, Cell)>,
}

impl LabState {
    pub fn read(mut reader: Reader) -> Result<Self, Error> {
        const WHAT: &str = "the saved state";
        let whole = reader.rest();
        reader.signature(MAGIC, WHAT)?;
        let (steps, at_day) = (reader.u32(WHAT)?, reader);
        let (day, [second, _]) = (reader.u16(WHAT)?, reader.array(WHAT)?);
        let (dice, count) = (reader.u32(WHAT)?, reader.u16(WHAT)?);
        let (rows, _) = reader.take(6 * usize::from(count), WHAT)?.as_chunks();
        let at_sum = reader;
        if reader.u16(WHAT)? != sum(&whole[..whole.len() - at_sum.rest().len()]) {
            return Err(at_sum.error(Problem::Checksum));
        }
        reader.expect_end(WHAT)?;
        if day == 0 || second > 59 {
            return Err(at_day.invalid(format!("there is no second {second} of day {day}")));
        }
        let changes = rows.iter().map(|&[location, x, y, class, action, image]| {
            (Position { x, y, location }, Cell { class, action, image })
        });
        Ok(Self { steps, day, second, dice, changes: changes.collect() })
    }

    /// Puts the changes in the file's order, row by row. `None` if there are more than 65,535.
    pub fn write(&self) -> Option<Vec<u8>> {
        let mut changes = self.changes.clone();
        changes.sort_by_key(|&(Position { x, y, location }, _)| (location, y, x));
        let mut out = MAGIC.to_vec();
        out.put_u32(self.steps);
        out.put_u16(self.day);
        out.extend([self.second, 0]);
        out.put_u32(self.dice);
        out.put_u16(changes.len().try_into().ok()?);
        for (Position { x, y, location }, Cell { class, action, image }) in changes {
            out.extend([location, x, y, class, action, image]);
        }
        out.put_u16(sum(&out));
        Some(out)
    }
}

fn sum(bytes: &[u8]) -> u16 {
    bytes.iter().fold(0, |sum, &byte| sum.wrapping_add(byte.into()))
}
