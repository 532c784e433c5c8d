//! The flags that scenes have set.

use crate::Place;

/// The notes and scripts can wait only for a cell, so they give a flag as an `x` of this location.
pub(crate) const LOCATION: u8 = 254;

/// One bit for each flag.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Flags([u64; 4]);

impl Flags {
    pub(crate) fn contains(&self, flag: u8) -> bool {
        self.0[usize::from(flag / 64)] >> (flag % 64) & 1 == 1
    }

    pub(crate) fn set(&mut self, flag: u8, is_set: bool) {
        let (word, bit) = (&mut self.0[usize::from(flag / 64)], 1 << (flag % 64));
        *word = if is_set { *word | bit } else { *word & !bit };
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = u8> {
        (0..=u8::MAX).filter(move |&flag| self.contains(flag))
    }
}

impl FromIterator<u8> for Flags {
    fn from_iter<T: IntoIterator<Item = u8>>(numbers: T) -> Self {
        let mut flags = Self::default();
        for flag in numbers {
            flags.set(flag, true);
        }
        flags
    }
}

impl Place {
    /// The place that counts as [changed](crate::Game::has_changed) while a flag is set.
    pub fn of_flag(flag: u8) -> Self {
        Self { location: LOCATION, x: flag, y: 0 }
    }
}
