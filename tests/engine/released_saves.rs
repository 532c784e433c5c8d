//! Saves and links that version 0.1.0 made, in every mode of both adventures. An index beside them
//! has checksums of what that version showed, and of how it played on. Never make them again.

use std::collections::BTreeSet;
use std::fs;
use std::sync::Arc;

use dryfork_core::{Key, Session, World};
use dryfork_formats::crc32;
use serde_json::{Value, json};

use crate::support::*;

pub(crate) const ADVENTURES: [&str; 2] = ["dry-fork", "high-water"];

pub(crate) fn first_edition(id: &str) -> Arc<World> {
    world(format!("editions/{id}-1.pack"))
}

/// Each line of an adventure's index, with its save.
pub(crate) fn samples(id: &str) -> Vec<(Value, Vec<u8>)> {
    let folder = format!("tests/samples/saves-1/{id}");
    let index = json_lines(&fs::read_to_string(format!("{folder}/index.jsonl")).unwrap());
    let save = |line: &Value| fs::read(format!("{folder}/{}.sav", line["name"].as_str().unwrap()));
    index.into_iter().map(|line| (line.clone(), save(&line).unwrap())).collect()
}

#[track_caller]
fn assert_is_as_released(mut session: Session, expected: &Value) {
    let state = |session: &Session| serde_json::to_string(&session.game().snapshot()).unwrap();
    let mut found = expected.clone();
    found["mode"] = session.game().mode().name().into();
    found["keys"] = session.keys().len().into();
    found["flags"] = json!(session.game().snapshot().flags);
    found["ending"] = json!(session.game().ending());
    found["state"] = crc32(state(&session).as_bytes()).into();
    found["frame"] = crc32(session.text_frame().as_bytes()).into();
    found["link"] = json!(session.link());
    let mut log = String::new();
    for key in expected["then"].as_array().unwrap() {
        let key: Key = key.as_str().unwrap().parse().unwrap();
        log += &serde_json::to_string(session.press(key)).unwrap();
    }
    found["events"] = crc32((log + &state(&session)).as_bytes()).into();
    assert_eq!(found, *expected);
}

#[test]
fn each_opens_whole_and_is_whole_again_in_the_new_version() {
    for id in ADVENTURES {
        let world = first_edition(id);
        for (expected, save) in samples(id) {
            let opened = Session::load(world.clone(), &save).unwrap();
            let again = Session::load(world.clone(), &opened.session.save()).unwrap();
            let linked =
                expected["link"].as_str().map(|link| Session::from_link(world.clone(), link));
            for opened in [opened, again].into_iter().chain(linked.map(Result::unwrap)) {
                assert_eq!(opened.warning(), None, "{id}: {}", expected["name"]);
                assert_is_as_released(opened.session, &expected);
            }
        }
    }
}

#[test]
fn the_samples_have_every_mode_flags_a_waiting_scene_and_endings() {
    let lines: Vec<_> = ADVENTURES.into_iter().flat_map(samples).map(|(line, _)| line).collect();
    let modes: BTreeSet<_> = lines.iter().map(|line| line["mode"].as_str().unwrap()).collect();
    assert_eq!(modes.len(), 32, "{modes:?}");
    // Neither adventure has an exit that asks first.
    let save = fs::read("tests/samples/saves-1/confirm_transition.sav").unwrap();
    let mut session = Session::load(world(GULCH), &save).unwrap().session;
    script("Y").play(&mut session, |_| {}).unwrap();
    assert_eq!(session.game().area().name, "Cellar");
    let has = |is_it: fn(&Value) -> bool| lines.iter().any(is_it);
    assert!(has(|line| line["name"] == "scene-waiting" && line["mode"] == "combat"));
    assert!(has(|line| line["mode"] == "won"
        && line["flags"] != json!([])
        && line["ending"].is_u64()));
    assert!(has(|line| line["mode"] == "gameover" && line["ending"].is_u64()));
}

#[test]
fn one_whose_numbers_cannot_be_proved_opens_with_a_warning() {
    let save = fs::read("tests/samples/save-1.sav").unwrap();
    let source = Scratch::copy_of(GULCH);
    source
        .write("items.toml", format!("[Apple]\nkind = \"quest\"\n\n{}", source.read("items.toml")));
    let warning = Session::load(source.world(), &save).unwrap().warning().unwrap();
    assert_says(&warning, "may have been misread");

    // This one begins with a quick save of an earlier run, which no key accounts for.
    let save = fs::read("tests/samples/saves-1/dry-fork/loaded.sav").unwrap();
    let source = Scratch::copy_of(EDITION);
    source.edit("monsters.toml", "sturdiness = ", "sturdiness = 1");
    let opened = Session::load(source.world(), &save).unwrap();
    assert_eq!(opened.drift, None);
    assert_says(&opened.warning().unwrap(), "may have been misread");
}

#[test]
fn a_damaged_one_is_refused_or_opens_sound() {
    let world = first_edition("high-water");
    let save = fs::read("tests/samples/saves-1/high-water/scene-waiting.sav").unwrap();
    for at in (10..save.len() - 4).step_by(7) {
        let mut body = save[..save.len() - 4].to_vec();
        body[at] = body[at].wrapping_add(at as u8 | 1);
        body.extend(crc32(&body).to_le_bytes());
        if let Ok(opened) = Session::load(world.clone(), &body) {
            assert_eq!(opened.session.game().check_invariants(), Ok(()));
            opened.session.save();
        }
    }
}
