//! All that is shown to a person goes through here, so no file can send a terminal its own codes.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use dryfork_core::text::plain;

use crate::Failure;

/// Writes lines to standard output.
pub(crate) fn print(text: &str) -> Result<(), Failure> {
    check_printed(io::stdout().write_all(without_control_codes(text).as_bytes()))
}

/// Tells of a file that was written. If that went to standard output, these words stay out of it.
pub(crate) fn print_beside(output: &Path, text: &str) -> Result<(), Failure> {
    if !dryfork_disk::is_standard_output(output) {
        return print(text);
    }
    warn(text);
    Ok(())
}

/// Writes lines to standard error. If that fails, there is nowhere left to say so.
pub(crate) fn warn(text: &str) {
    io::stderr().write_all(without_control_codes(text).as_bytes()).ok();
}

/// A reader that has stopped reading, as `head` does, is no failure of ours.
pub(crate) fn check_printed(written: io::Result<()>) -> Result<(), Failure> {
    match written {
        Err(why) if why.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::other(format!("standard output cannot be written: {why}")))
        }
        _ => Ok(()),
    }
}

fn without_control_codes(text: &str) -> String {
    text.split('\n').map(|line| plain(line) + "\n").collect()
}
