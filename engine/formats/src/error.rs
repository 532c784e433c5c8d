//! What can go wrong in reading and in writing.

/// A file that cannot be read. Prints as `GAME1 at 0x1a40: too short for the tile map`.
///
/// It is boxed, because the read of every single field may pass one on.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{} at {:#x}: {}", self.file(), self.offset(), self.problem())]
pub struct Error(Box<(String, usize, Problem)>);

impl Error {
    pub(crate) fn new(file: &str, offset: usize, problem: Problem) -> Self {
        Self(Box::new((file.to_owned(), offset, problem)))
    }

    pub fn file(&self) -> &str {
        &self.0.0
    }

    pub fn offset(&self) -> usize {
        self.0.1
    }

    pub fn problem(&self) -> &Problem {
        &self.0.2
    }
}

/// What was wrong at an [`Error`]'s offset.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    #[error("the file is missing")]
    Missing,
    #[error("too short for {0}")]
    TooShort(&'static str),
    #[error("the checksum does not match, so the data is damaged")]
    Checksum,
    #[error("the checksum never matches, so the data is damaged")]
    ChecksumNeverMatches,
    #[error("the Huffman tree is too deep")]
    TreeTooDeep,
    #[error("{what} is {found}, and the limit is {limit}")]
    OverLimit { what: &'static str, found: usize, limit: usize },
    #[error("{0}")]
    Invalid(String),
}

/// A value that the format has no way to hold.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct WriteError(pub(crate) String);
