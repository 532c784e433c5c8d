//! The one way in which the programs write files. It replaces only what they wrote or what was
//! named, writes through pipes, and recovers from a kill.
//!
//! | For | Use |
//! |---|---|
//! | A file that the user named | [`write()`], [`write_together`], or [`Output`] for a long one |
//! | Files whose names we choose, in a folder that the user named | [`Batch`] |
//! | A record that grows, and is taken up again after a kill | [`Journal`] |

mod batch;
mod folder;
mod journal;
mod ledger;
mod output;
mod place;
mod scratch;

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

pub use batch::Batch;
pub use folder::{remove_file, remove_folder, try_lock};
pub use journal::Journal;
pub use output::{Output, create_folder, write, write_together};
pub use place::{is_same, is_standard_output, resolve};

/// Why something was not written. It names the file.
#[derive(Debug, thiserror::Error)]
#[error("{}: {why}", path.display())]
pub struct Error {
    path: PathBuf,
    why: String,
}

impl Error {
    pub fn unwritable(path: &Path, why: io::Error) -> Self {
        Self::new(path, format!("it cannot be written: {why}"))
    }

    fn new(path: &Path, why: impl Display) -> Self {
        Self { path: path.to_owned(), why: why.to_string() }
    }
}
