//! Input that was made to hurt, with every checksum right. What fuzzing finds is kept here too.

use crate::support::{START, gulch_with, new_game, play, with_json};
use crate::trials::player::look_at;
use crate::trials::worlds::{DRY_FORK, GULCH};
use crate::trials::{named, with_checksum, without_checksum};
use dryfork_core::session::SaveError;
use dryfork_core::{Key, Script, Session, World, hook, notes};
use dryfork_formats::FileSet;
use serde_json::{Value, json};

fn refusal(files: FileSet) -> String {
    World::load(files).unwrap_err().to_string()
}

/// A new game's save, with every `old` in it turned into `new`, which is as long.
fn crafted_save(old: &str, new: &str) -> Vec<u8> {
    let mut body = without_checksum(&new_game().save());
    while let Some(at) = body.windows(old.len()).position(|bytes| bytes == old.as_bytes()) {
        body[at..][..old.len()].copy_from_slice(new.as_bytes());
    }
    with_checksum(&body)
}

#[test]
fn a_save_cannot_carry_terminal_codes() {
    let named = Session::load(DRY_FORK.clone(), &crafted_save("Hessa", "\x1B[2J "));
    assert!(matches!(named, Err(SaveError::Damaged(_))));

    let opening = &DRY_FORK.paragraph(1).unwrap().text[..12];
    let opened =
        Session::load(DRY_FORK.clone(), &crafted_save(opening, "\x1B[2Jsurprise")).unwrap();
    assert!(opened.session.text_frame().contains("[2Jsurprise"));
    look_at(&opened.session);
}

#[test]
fn a_save_that_is_too_much_work_to_replay_opens_without_its_history() {
    let chatter = "{ paragraph = \"dry\" }, ".repeat(95);
    let world = gulch_with(&[("maps/yard.toml", "\"Nothing else.\"", &chatter)]);
    // With no book there is nothing to narrate, which keeps this test quick.
    let world =
        World::load(with_json(&world, notes::BOOK_FILE, |book| book["paragraphs"] = json!([])))
            .unwrap();
    let mut session = Session::new(world.clone(), START);
    session.press(Key::RIGHT);
    for key in [Key::DOWN, Key::UP].repeat(52_000) {
        session.press(key);
    }
    let opened = Session::load(world, &session.save()).unwrap();
    assert_eq!((opened.drift, opened.session.keys()), (None, &[][..]));
    assert_eq!(opened.session.game(), session.game());
}

#[test]
fn the_notes_cannot_carry_terminal_codes() {
    let files = with_json(&GULCH, notes::FILE, |notes| {
        notes["shops"][0] = "St\x1B[2Jall".into();
        notes["objectives"][0]["text"] = "Find\x07 it".into();
        notes["texts"] = json!([["Local", "Lo\u{9B}cal"], ["The Gulch", "The\u{2028}Gulch"]]);
    });
    let world = World::load(files).unwrap();
    assert_eq!([world.nationality_name(0), world.title()], ["Local", "The Gulch"]);
    let mut session = Session::new(world, START);
    play(&mut session, "RIGHT UP");
    assert!(session.game().prompt().starts_with("St[2Jall."));
    look_at(&session);
}

#[test]
fn a_list_of_hashes_cannot_put_terminal_codes_in_an_error() {
    let formats = named("formats");
    let part = (formats.samples)().pop().unwrap()[0];
    let list = b"dryfork sums 1\n00000000 0 \x1B[2J\nits own hash\n";
    assert!(!(formats.run)(&[&[part], &list[..]].concat()));
}

#[test]
fn one_long_text_cannot_be_multiplied() {
    let files = with_json(&GULCH, notes::FILE, |notes| {
        notes["texts"] = json!([["", "dust ".repeat(700_000)]]);
    });
    assert_eq!(
        refusal(files),
        "DRYFORK.JSON: the scenario's text is longer than the limit of 16 MiB"
    );
}

#[test]
fn a_name_has_a_limit() {
    let files =
        with_json(&GULCH, notes::FILE, |notes| notes["texts"] = json!([["Abe", "e".repeat(201)]]));
    assert!(refusal(files).ends_with("past the limit of 200 bytes"));
}

#[test]
fn a_side_file_s_lists_have_a_limit() {
    for (file, list, entry) in [
        (notes::FILE, "monsters", json!({})),
        (notes::FILE, "texts", json!(["a", "b"])),
        (notes::BOOK_FILE, "paragraphs", json!({"n": 1, "text": ""})),
        (hook::FILE, "hooks", json!({"kind": "lock", "location": 0, "x": 0, "y": 0})),
    ] {
        let files = with_json(&GULCH, file, |all| all[list] = Value::Array(vec![entry; 10_001]));
        assert_eq!(
            refusal(files),
            format!("{file}: `{list}` has 10001 entries, and the limit is 10000")
        );
    }
}

#[test]
fn an_odd_hook_is_refused_with_its_place() {
    for (fields, why) in [
        (json!({"kind": "lock", "skill": 36}), "refers to skill 36"),
        (json!({"kind": "lock", "key_item": 200}), "refers to item 200"),
        (json!({"kind": "lock", "fail_message": 250}), "refers to string 250"),
        (
            json!({"kind": "lock", "remote": {"x": 32, "y": 0, "new_class": 0, "new_action": 0}}),
            "off the map",
        ),
        (
            json!({"kind": "lock", "remote": {"x": 1, "y": 0, "new_class": 5, "new_action": 9}}),
            "record 9",
        ),
        (json!({"kind": "recruit", "npc": 1, "cleared_image": 0}), "refers to person 1"),
        (json!({"kind": "healer", "price": 1, "location": 7}), "is not on any map"),
    ] {
        let mut hook = json!({"location": 0, "x": 2, "y": 0});
        hook.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        let refusal = refusal(with_json(&GULCH, hook::FILE, |all| all["hooks"] = json!([hook])));
        assert!(
            refusal.starts_with("LABHOOKS.JSON: the hook at (2,0)") && refusal.contains(why),
            "{refusal}"
        );
    }
}

#[test]
fn a_malformed_script_is_refused_whole() {
    let in_a_list = |entry: &str| format!(r#"{{"script": ["UP", {entry}]}}"#);
    let entries = [
        r#""up""#,
        r#""""#,
        r#""\t""#,
        r#""é""#,
        "7",
        "null",
        r#"["UP"]"#,
        "{}",
        r#"{"checkpoint": 1}"#,
        r#"{"checkpoint": null}"#,
        r#"{"repeat_until": "mode:nap", "keys": [], "max": 1}"#,
        r#"{"repeat_until": "steps:3", "keys": [], "max": 1}"#,
        r#"{"repeat_until": "cell:1,2", "keys": [], "max": 1}"#,
        r#"{"repeat_until": "mode:map", "max": 1}"#,
        r#"{"repeat_until": "mode:map", "keys": "UP", "max": 1}"#,
        r#"{"repeat_until": "mode:map", "keys": ["UPP"], "max": 1}"#,
        r#"{"repeat_until": "mode:map", "keys": []}"#,
        r#"{"repeat_until": "mode:map", "keys": [], "max": -1}"#,
        r#"{"repeat_until": "mode:map", "keys": [], "max": 1.5}"#,
        r#"{"repeat_until": "mode:map", "keys": [], "max": true}"#,
    ];
    let seeds = ["-1", "4294967296", "1.5", "\"1\"", "true", "null"];
    let seeds = seeds.map(|seed| format!(r#"{{"seed": {seed}, "script": []}}"#));
    let wholes = ["", "{}", "[]", r#"{"script": {}}"#, r#"{"script": []} x"#].map(String::from);
    for script in entries.map(in_a_list).iter().chain(&seeds).chain(&wholes) {
        assert!(Script::parse("bad", script.as_bytes()).is_err(), "{script}");
    }
}

#[test]
fn only_create_starts_with_creation() {
    for (start, create) in
        [(r#""cre\u0061te""#, true), (r#""Create""#, false), ("[1.5]", false), ("null", false)]
    {
        let script =
            format!(r#"{{"start": {start}, "other": 1e9, "seed": 4294967295, "script": []}}"#);
        let script = Script::parse("odd", script.as_bytes()).unwrap();
        assert_eq!((script.create, script.seed), (create, Some(u32::MAX)), "{start}");
    }
}

#[test]
fn keys_inside_repeats_count_towards_a_script_s_length() {
    let script = "A*200 until mode:map max 0\n".repeat(10_000);
    let refusal = Script::parse("long", script.as_bytes()).unwrap_err();
    assert_eq!(refusal.problem, "the script is longer than the limit of 2000000 steps");
}
