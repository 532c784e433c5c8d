//! The ways in which a command can fail, each with its exit code.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use dryfork_core::text::plain;

#[derive(Debug)]
pub(crate) struct Failure {
    code: u8,
    pub(crate) message: String,
}

impl Failure {
    pub(crate) fn other(message: impl Display) -> Self {
        Self { code: 1, message: message.to_string() }
    }

    pub(crate) fn data(message: impl Display) -> Self {
        Self { code: 3, message: message.to_string() }
    }

    pub(crate) fn arguments(message: impl Display) -> Self {
        Self { code: 64, message: message.to_string() }
    }

    pub(crate) fn in_file(path: &Path, why: impl Display) -> Self {
        Self::data(format!("{}: {why}", path.display()))
    }

    pub(crate) fn unwritable(path: &Path, why: io::Error) -> Self {
        dryfork_disk::Error::unwritable(path, why).into()
    }

    pub(crate) fn report(self) -> ExitCode {
        warn(&format!("dryfork-arena: {}", self.message));
        self.code.into()
    }
}

impl From<dryfork_disk::Error> for Failure {
    fn from(error: dryfork_disk::Error) -> Self {
        Self::other(error)
    }
}

/// Text from files and endpoints is shown, so nothing in it may be a terminal code.
fn write_lines(mut out: impl Write, text: &str) -> io::Result<()> {
    text.split('\n').try_for_each(|line| writeln!(out, "{}", plain(line)))
}

pub(crate) fn warn(text: &str) {
    // With standard error closed there is nowhere left to complain.
    let _ = write_lines(io::stderr().lock(), text);
}

pub(crate) fn print(text: &str) -> Result<(), Failure> {
    unless_closed(write_lines(io::stdout().lock(), text))
}

/// A reader that has stopped reading is no failure.
pub(crate) fn unless_closed(outcome: io::Result<()>) -> Result<(), Failure> {
    match outcome {
        Err(why) if why.kind() != io::ErrorKind::BrokenPipe => Err(Failure::other(why)),
        _ => Ok(()),
    }
}

/// The start of `text` on one line, short enough to quote.
pub(crate) fn excerpt(text: &str, letters: usize) -> String {
    match text.char_indices().nth(letters) {
        Some((end, _)) => plain(&text[..end]) + "...",
        None => plain(text),
    }
}
