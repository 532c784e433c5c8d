//! Edits a scenario's source in memory. The studio is its face, and `docs/studio.md` its manual.
//!
//! A [`Project`] is some [`Files`] and their history. An [`Edit`] changes only the lines that it
//! must, and keeps each file's comments, order, encoding and line endings.

pub mod archive;
pub mod conversations;
pub mod samplers;
pub mod single_page;
pub mod starter;
pub mod uses;

mod edit;
mod files;
mod lines;
mod map;
mod project;
mod rename;
mod toml_file;

pub use edit::{Edit, Step};
pub use files::{Files, MAX_FILE, MAX_FILES, MAX_PROJECT, check_name};
pub use lines::merge;
pub use project::Project;

/// Why something was not done, as a sentence for the author. Nothing has changed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

fn refuse<T>(why: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal(why.into()))
}
