//! The ways in which a command can fail, each with its exit code.

use std::fmt::Display;
use std::process::ExitCode;

use crate::terminal;

pub(crate) struct Failure {
    code: u8,
    message: String,
}

impl Failure {
    fn new(code: u8, message: impl Display) -> Self {
        Self { code, message: message.to_string() }
    }

    pub(crate) fn other(message: impl Display) -> Self {
        Self::new(1, message)
    }

    pub(crate) fn ran_out(message: impl Display) -> Self {
        Self::new(2, message)
    }

    pub(crate) fn data(message: impl Display) -> Self {
        Self::new(3, message)
    }

    pub(crate) fn script(message: impl Display) -> Self {
        Self::new(4, message)
    }

    pub(crate) fn arguments(message: impl Display) -> Self {
        Self::new(64, message)
    }

    pub(crate) fn report(self) -> ExitCode {
        terminal::warn(&format!("dryfork: {}", self.message));
        self.code.into()
    }
}

impl From<dryfork_disk::Error> for Failure {
    fn from(error: dryfork_disk::Error) -> Self {
        Self::other(error)
    }
}
