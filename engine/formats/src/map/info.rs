//! The 50 bytes of settings in each map.

use crate::writer::Put;
use crate::{Dialect, Error, Reader};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MapInfo {
    pub size: u8,
    /// One random encounter in this many steps. 0 is never.
    pub encounter_frequency: u8,
    pub tileset: u8,
    /// Random encounters are with monsters 1 up to this.
    pub random_monster_types: u8,
    /// How many class 15 records random encounters may fill. At 0 that table is not read.
    pub max_random_encounters: u8,
    /// Drawn beyond the map's edge.
    pub border_image: u8,
    /// Minutes in the high byte. For the low one, see [`Self::seconds_per_step`].
    pub time_per_step: u16,
    pub heal_rate: u8,
    pub combat_strings: [u8; 37],
    /// Bytes 0, 1, 3 and 4.
    pub unknown: [u8; 4],
}

impl MapInfo {
    /// The settings of a map of `size`, with all else zero.
    pub fn new(size: u8) -> Self {
        Self {
            size,
            encounter_frequency: 0,
            tileset: 0,
            random_monster_types: 0,
            max_random_encounters: 0,
            border_image: 0,
            time_per_step: 0,
            heal_rate: 0,
            combat_strings: [0; _],
            unknown: [0; _],
        }
    }

    /// The low byte of the time is seconds, but 256ths of a minute in the 1988 game.
    pub fn seconds_per_step(&self, dialect: Dialect) -> u32 {
        let [low, minutes] = self.time_per_step.to_le_bytes().map(u32::from);
        minutes * 60 + if dialect == Dialect::Original { low * 60 / 256 } else { low }
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self, Error> {
        const WHAT: &str = "the map's settings";
        let [first, second, size, third, fourth] = reader.array(WHAT)?;
        Ok(Self {
            size,
            encounter_frequency: reader.u8(WHAT)?,
            tileset: reader.u8(WHAT)?,
            random_monster_types: reader.u8(WHAT)?,
            max_random_encounters: reader.u8(WHAT)?,
            border_image: reader.u8(WHAT)?,
            time_per_step: reader.u16(WHAT)?,
            heal_rate: reader.u8(WHAT)?,
            combat_strings: reader.array(WHAT)?,
            unknown: [first, second, third, fourth],
        })
    }

    pub(super) fn write(&self, out: &mut Vec<u8>) {
        let [first, second, third, fourth] = self.unknown;
        out.extend([
            first,
            second,
            self.size,
            third,
            fourth,
            self.encounter_frequency,
            self.tileset,
        ]);
        out.extend([self.random_monster_types, self.max_random_encounters, self.border_image]);
        out.put_u16(self.time_per_step);
        out.push(self.heal_rate);
        out.extend(self.combat_strings);
    }
}
