//! Tests that are data: an input, and beside it the text that is expected. `cargo xtask refresh`
//! writes that text, and its diff is what a reviewer judges.

mod diagnostics;
mod pictures;
mod released;
#[expect(dead_code, reason = "these tests use a part of it")]
#[path = "../engine/support.rs"]
mod support;
mod transcripts;

use std::path::{Path, PathBuf};

/// The files in a folder that have this extension, in order. There must be some.
fn inputs(folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
    let folder = folder.as_ref().canonicalize().unwrap();
    let mut paths: Vec<_> = folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension() == Some(extension.as_ref()));
    paths.sort();
    assert!(!paths.is_empty(), "{} has no .{extension} files", folder.display());
    paths
}

/// Compares `text` with the `.txt` file beside `input`.
fn assert_expected(input: &Path, text: &str) {
    expect_test::expect_file![input.with_extension("txt")].assert_eq(text);
}
