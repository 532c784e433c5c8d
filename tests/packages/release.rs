//! What a release holds. `actionlint` checks the form of the workflows.

use std::fs;
use std::path::PathBuf;

use crate::support::assert_says;

#[test]
fn a_release_builds_every_program() {
    let workflow = fs::read_to_string(".github/workflows/release.yml").unwrap();
    let crates = fs::read_dir("engine").unwrap().map(|entry| entry.unwrap().path());
    let programs: Vec<_> = crates
        .chain([PathBuf::from(".")])
        .filter(|path| path.join("src/main.rs").exists())
        .collect();
    assert_eq!(programs.len(), 2);
    for path in programs {
        assert_says(&workflow, &format!("--path {} --root", path.display()).replace('\\', "/"));
    }
}
