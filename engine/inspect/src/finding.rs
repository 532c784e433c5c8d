//! What is wrong with a set, and where.

use std::fmt;

use dryfork_formats::{Error, Problem};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    /// Something could not be read.
    Damage,
    /// A record is malformed. The 1988 game shipped with a few such.
    Warning,
    /// Nothing is wrong, but it explains what is left out.
    Note,
}

/// Prints as `GAME1 at 0x1a40 (location 3, check 5): it runs on into what follows it`.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Finding {
    pub severity: Severity,
    pub file: String,
    pub offset: Option<usize>,
    /// Which thing in the file. It may be empty.
    pub part: String,
    pub problem: String,
}

impl Finding {
    pub(crate) fn new(severity: Severity, file: &str, problem: impl fmt::Display) -> Self {
        let (file, problem) = (file.to_owned(), problem.to_string());
        Self { severity, file, offset: None, part: String::new(), problem }
    }

    pub(crate) fn damage(error: &Error, part: &str) -> Self {
        let whole = Self::new(Severity::Damage, error.file(), error.problem());
        if *error.problem() == Problem::Missing {
            return whole;
        }
        Self { offset: Some(error.offset()), part: part.to_owned(), ..whole }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.file)?;
        if let Some(offset) = self.offset {
            write!(out, " at {offset:#x}")?;
        }
        if !self.part.is_empty() {
            write!(out, " ({})", self.part)?;
        }
        write!(out, ": {}", self.problem)
    }
}
