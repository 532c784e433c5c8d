//! The ways in which the same formats are spoken.

use crate::map::class;

/// Which reading of the formats a set of files needs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// As the Dry Fork specification has it. Anything amiss is an error.
    #[default]
    Published,
    /// The same, with the 1988 game's further kinds of record: buildings, script steps, questions,
    /// radiation and alterations. A scenario asks for it in its side file.
    Richer,
    /// As the 1988 game itself reads its files.
    Original,
}

impl Dialect {
    /// The id of the item that a shop list describes first.
    pub fn first_item(self) -> u8 {
        (self != Self::Original).into()
    }

    /// Whether cells of `class` have records that can be read.
    #[inline]
    pub fn has_records(self, class: u8) -> bool {
        match class {
            class::PRINT..=class::SHOP
            | class::TRANSITION
            | class::BLOCKED
            | class::RANDOM_ENCOUNTER => true,
            class::QUESTION | class::RADIATION | class::ALTER => self != Self::Published,
            _ => false,
        }
    }
}
