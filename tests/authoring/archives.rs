//! A project as a zip, and as a link.

use dryfork_editor::archive::{from_link, link, unzipped, zipped};
use dryfork_editor::{MAX_FILE, check_name};

use crate::files_of;
use crate::support::*;

fn refusal(files: &[(&str, &[u8])]) -> String {
    unzipped(&zipped(files.iter().copied()).unwrap()).unwrap_err().to_string()
}

#[test]
fn each_adventure_comes_through_a_zip_byte_for_byte() {
    for id in ["dry-fork", "high-water"] {
        let files = files_of(&format!("scenario/{id}"));
        assert_eq!(unzipped(&zipped(files.iter()).unwrap()).unwrap(), files);
        assert_eq!(
            unzipped(&std::fs::read(format!("assets-generated/studio/{id}.zip")).unwrap()).unwrap(),
            files
        );
    }
}

#[test]
fn a_zip_is_read_as_people_make_them() {
    let names = [
        "game/Scenario.TOML",
        "game\\maps\\a.toml",
        "game/.git/HEAD",
        "__MACOSX/game/x",
        "game/old/scenario.toml",
    ];
    let files = unzipped(&zipped(names.map(|name| (name, &b"x"[..]))).unwrap()).unwrap();
    assert_eq!(
        files.iter().map(|it| it.0).collect::<Vec<_>>(),
        ["Scenario.TOML", "maps/a.toml", "old/scenario.toml"]
    );
}

#[test]
fn a_zip_cannot_reach_outside_its_project_or_unpack_without_limit() {
    for name in ["../x", "a/../../x", "/etc/x", "..\\x"] {
        assert_says(&refusal(&[("scenario.toml", b""), (name, b"")]), "leads outside the project");
    }
    assert_says(&refusal(&[("C:/x", b"")]), "cannot be a file of a project");
    assert_says(&refusal(&[("big", &vec![0; MAX_FILE + 1])]), "big is past the limit");
    assert_says(&refusal(&[("a", b""), ("a/b", b"")]), "cannot both be there");
    assert_says(&unzipped(b"PK no zip").unwrap_err().to_string(), "not a zip");
    assert!(
        ["", "a//b", ".git/config", "a/..", "a.", "a\u{1B}"]
            .iter()
            .all(|name| check_name(name).is_err())
    );
}

#[test]
fn a_small_game_fits_in_a_link_and_a_large_one_is_refused() {
    let mut files = files_of("tests/samples/story-2");
    let text = link(&files).unwrap();
    assert_eq!(from_link(&format!("{text}).")).unwrap(), files);
    assert_says(&from_link(&text[..text.len() - 8]).unwrap_err().to_string(), "cut short");
    files.insert("notes.txt", &b"Not for players."[..]).unwrap();
    assert_eq!(link(&files).unwrap(), text);
    assert_says(
        &link(&files_of("scenario/high-water")).unwrap_err().to_string(),
        "too large for a link",
    );
}

#[test]
fn a_link_of_version_1_opens() {
    let text = std::fs::read_to_string("tests/samples/studio-link-1.txt").unwrap();
    assert_eq!(from_link(&text).unwrap(), files_of("tests/samples/story-2"));
}
