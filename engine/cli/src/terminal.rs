//! All that is shown to a person goes through here, so no file can send a terminal its own codes.

use std::io::{self, ErrorKind, Write};

use dryfork_core::text::plain;

use crate::Failure;

/// Writes lines to standard output.
pub(crate) fn print(text: &str) -> Result<(), Failure> {
    let written = io::stdout().write_all(harmless(text).as_bytes());
    unless_closed(written)
        .map_err(|why| Failure::other(format!("standard output cannot be written: {why}")))
}

/// Writes lines to standard error. If that fails, there is nowhere left to say so.
pub(crate) fn warn(text: &str) {
    io::stderr().write_all(harmless(text).as_bytes()).ok();
}

/// A reader that has stopped reading, as `head` does, is no failure of ours.
pub(crate) fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

fn harmless(text: &str) -> String {
    text.split('\n').map(|line| plain(line) + "\n").collect()
}
