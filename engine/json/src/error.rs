//! What is wrong with a document, and where.

use serde::de::{Expected, Unexpected};
use std::fmt::{self, Display};

/// Prints as `missing field `script` at line 3 column 1`. Both count from 1.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    pub problem: String,
    pub line: usize,
    pub column: usize,
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} at line {} column {}", self.problem, self.line, self.column)
    }
}

impl std::error::Error for Error {}

/// An [`Error`] that does not yet know its place. It is thin, as every step of reading returns one.
#[derive(Debug)]
pub(crate) struct Problem(Box<Box<str>>);

impl Problem {
    #[inline(never)]
    pub(crate) fn new(words: &dyn Display) -> Self {
        Self(Box::new(words.to_string().into()))
    }

    /// The error for a problem that follows the text `before`.
    pub(crate) fn after(self, before: &[u8]) -> Error {
        let lines = before.split(|&byte| byte == b'\n');
        let (index, last) = lines.enumerate().last().unwrap_or_default();
        let column = 1 + String::from_utf8_lossy(last).chars().count();
        Error { problem: (*self.0).into(), line: index + 1, column }
    }
}

impl Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Problem {}

// The usual wording prints an `Unexpected`, which might be a float.
impl serde::de::Error for Problem {
    fn custom<T: Display>(words: T) -> Self {
        Self::new(&words)
    }

    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Self {
        Self::new(&format_args!("expected {expected}"))
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        let number: &dyn Display = match &found {
            Unexpected::Unsigned(number) => number,
            Unexpected::Signed(number) => number,
            _ => &"another value",
        };
        Self::new(&format_args!("expected {expected}, but found {number}"))
    }
}
