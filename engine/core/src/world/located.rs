//! Which part of a scenario a failure to load is about, for a compiler that must point at its source.

use super::DataError;

/// A [`DataError`], and the part of the scenario that it is about, if there is one.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct LocatedError {
    pub error: DataError,
    pub part: Option<Part>,
}

/// A part of a scenario. Each number is a map's location.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// A map's cells, scenes or people.
    Map(u8),
    /// A cell of a map that changes more often than the limit allows.
    LongChain(u8),
    /// A map's locks, recruits, healers or wins.
    Hooks(u8),
    /// The starting party's members.
    Party,
    /// The cell on which the game starts.
    Start,
}

impl DataError {
    pub(super) fn about(self, part: Part) -> LocatedError {
        LocatedError { error: self, part: Some(part) }
    }
}

impl<E: Into<DataError>> From<E> for LocatedError {
    fn from(error: E) -> Self {
        Self { error: error.into(), part: None }
    }
}
