//! The trial of `inspect` and `extract`: one file of a set like the 1988 game's is replaced.

#[path = "../../../engine/formats/tests/original/layout/mod.rs"]
pub(crate) mod layout;

use super::{numbered, part_of};
use dryfork_formats::FileSet;
use dryfork_inspect::{Severity, Survey};
use std::path::{Component, Path};
use std::sync::LazyLock;

/// Last comes a map before encryption, so that damage gets past its checksum.
static PARTS: LazyLock<layout::Files> = LazyLock::new(|| {
    let mut files = layout::set(layout::Scale::Small);
    files.push(("", layout::every_kind_of_record(32).body()));
    files
});

pub(crate) fn samples() -> Vec<Vec<u8>> {
    numbered(PARTS.iter().map(|(_, bytes)| bytes.clone()))
}

pub(crate) fn survey(input: &[u8]) -> bool {
    let Some((&(name, _), bytes)) = part_of(&PARTS, input) else { return false };
    let mut files = FileSet::default();
    if name.is_empty() {
        let change =
            |body: &mut [u8]| body.iter_mut().zip(bytes).for_each(|(old, new)| *old = *new);
        files.insert("game1", layout::every_kind_of_record(32).block_after(0, change));
    } else {
        let is_needed = |other: &str| {
            name.starts_with("game") && other == "wl.exe"
                || name == "wl.exe" && other.starts_with("game")
                || name.ends_with(".wlf") && other.ends_with(".wlf")
        };
        PARTS
            .iter()
            .filter(|(other, _)| is_needed(other))
            .for_each(|(other, bytes)| files.insert(other, bytes.clone()));
        files.insert(name, bytes.to_vec());
    }
    is_sound(&Survey::of_one_file(&files))
}

/// Does all that the two commands do but write, and gives whether nothing is damaged.
pub(crate) fn is_sound(survey: &Survey) -> bool {
    assert!(!survey.summary().contains(|letter: char| letter.is_control() && letter != '\n'));
    for (path, _) in survey.parts().iter().flat_map(|part| part.files()) {
        assert!(
            Path::new(&path).components().all(|part| matches!(part, Component::Normal(_))),
            "{path}"
        );
    }
    survey.count(Severity::Damage) == 0
}
