//! The ways in which a command can fail, each with its exit code.

use std::fmt::Display;

pub(crate) struct Failure {
    pub(crate) code: u8,
    pub(crate) message: String,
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
}

impl From<dryfork_disk::Error> for Failure {
    fn from(error: dryfork_disk::Error) -> Self {
        Self::other(error)
    }
}
