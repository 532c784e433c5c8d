//! The studio's edits: each changes only the lines that it must, and any run of them can be undone.

use dryfork_editor::{Files, Project, merge, starter};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::support::*;
use crate::{edit, files_of};

const STARTER: &str = "engine/editor/starter";
const TOWN: &str = "maps/town.toml";

fn project_with(bytes: impl AsRef<[u8]>) -> Project {
    let mut files = Files::default();
    files.insert("a.toml", bytes.as_ref()).unwrap();
    Project::new(files)
}

fn set(path: Value, value: Value) -> Value {
    json!({ "set": { "file": "a.toml", "path": path, "value": value } })
}

fn compiles(files: &Files) -> bool {
    dryfork_compiler::compile_draft(&files.sources(), None).is_ok()
}

#[test]
fn a_value_is_changed_and_all_round_it_is_left() {
    let cases = [
        ("a  =  1 # why\nb = 2", json!(["a"]), json!(5), "a  =  5 # why\nb = 2"),
        ("a = 1", json!(["b"]), json!("x"), "a = 1\nb = \"x\"\n"),
        (
            "# Top.\n[A]\nx = 1\n\n# B.\n[B]\n",
            json!(["A", "y"]),
            json!(true),
            "# Top.\n[A]\nx = 1\ny = true\n\n# B.\n[B]\n",
        ),
        (
            "# Top.\n[A]\nx = 1\n\n# B.\n[B]\ny = 2\n\n[C]\n",
            json!(["B"]),
            json!(null),
            "# Top.\n[A]\nx = 1\n\n[C]\n",
        ),
        ("# Top.\n[A]\nx = 1\n", json!(["A"]), json!(null), "# Top.\n"),
        ("[A]\n", json!(["B c"]), json!({ "x": [1, 2] }), "[A]\n\n[\"B c\"]\nx = [1, 2]\n"),
        (
            "p.a = 1\nq.a = 2\np.b = 3\n",
            json!(["q", "b"]),
            json!(4),
            "p.a = 1\nq.a = 2\nq.b = 4\np.b = 3\n",
        ),
        ("t = {a=1,   b=2}\n", json!(["t", "a"]), json!(null), "t = {b=2}\n"),
        (
            "l = [\n  1, # one\n  2, # two\n]\n",
            json!(["l"]),
            json!([2, 3]),
            "l = [\n  2, # one\n  3, # two\n]\n",
        ),
        (
            "l = [\n  1, # one\n  2, # two\n]\n",
            json!(["l", 0]),
            json!(null),
            "l = [\n  2, # two\n]\n",
        ),
        ("l = [\n  1, # one\n]\n", json!(["l", 1]), json!(2), "l = [\n  1, # one\n  2,\n]\n"),
        ("l = 'x'\n", json!(["l", 1]), json!("y"), "l = [\"x\", \"y\"]\n"),
        (
            "[[o]]\na = 1\n\n[z]\n",
            json!(["o", 1, "a"]),
            json!(2),
            "[[o]]\na = 1\n\n[[o]]\na = 2\n\n[z]\n",
        ),
        (
            "t = \"\"\"\nOne\ntwo\n\"\"\"\n",
            json!(["t"]),
            json!("One\n\"2\"\n"),
            "t = \"\"\"\nOne\n\"2\"\n\"\"\"\n",
        ),
    ];
    for (before, path, value, after) in cases {
        let mut project = project_with(before);
        edit(&mut project, set(path, value)).unwrap();
        assert_eq!(project.files().text("a.toml").unwrap(), after);
    }
}

#[test]
fn a_file_keeps_its_encoding_and_each_line_its_ending() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let (before, after) =
        ("\u{FEFF}a = 'é'\r\nb = 1\nc = 2\r\n", "\u{FEFF}a = 'é'\r\nb = 1\nc = 2\r\nd = 3\r\n");
    for (before, after) in [(before.into(), after.into()), (utf16(before), utf16(after))] {
        let mut project = project_with(before);
        edit(&mut project, set(json!(["d"]), json!(3))).unwrap();
        assert_eq!(project.files().get("A.TOML").unwrap(), after);
    }
}

#[test]
fn a_file_with_a_mistake_is_left_alone_and_named() {
    let mut project = project_with("a = 1\nb = = 2\n");
    assert_says(
        &edit(&mut project, set(json!(["a"]), json!(2))).unwrap_err(),
        "a.toml has a mistake on line 2",
    );
    assert!(!project.undo());
}

#[test]
fn writing_each_file_of_each_adventure_as_it_is_changes_no_byte() {
    for files in ["scenario/dry-fork", "scenario/high-water"].map(files_of) {
        let mut project = Project::new(files.clone());
        for (file, _) in files.iter().filter(|(file, _)| !file.ends_with(".png")) {
            edit(
                &mut project,
                json!({ "write": { "file": file, "text": files.text(file).unwrap() } }),
            )
            .unwrap();
            if file.starts_with("maps/") {
                edit(&mut project, json!({ "clear": { "file": file, "cells": [] } })).unwrap();
            }
        }
        assert_eq!(project.files(), &files);
    }
}

#[test]
fn a_stroke_changes_one_row_and_leaves_the_things_in_it() {
    let mut project = Project::new(files_of(STARTER));
    let before = project.files().text(TOWN).unwrap();
    let cells = [[12, 8], [13, 8], [14, 8]];
    edit(&mut project, json!({ "paint": { "file": TOWN, "cells": cells, "tile": "road" } }))
        .unwrap();
    assert_eq!(project.files().text(TOWN).unwrap(), before.replace(";;P;;", ";=P=;"));

    // The townsperson's own character is Cass, so a second one needs another.
    edit(
        &mut project,
        json!({ "paint": { "file": TOWN, "cells": [[9, 9]], "tile": "townsperson" } }),
    )
    .unwrap();
    assert_says(
        &project.files().text(TOWN).unwrap(),
        "[legend.A]\ntile = \"townsperson\"\n\n# Scenery",
    );
    assert!(compiles(project.files()));
}

#[test]
fn what_leads_to_a_cell_follows_it_and_outlasts_it() {
    let mut project = Project::new(files_of(STARTER));
    let moved = json!({ "move": { "file": TOWN, "cells": [[25, 9], [13, 10]], "by": [0, -1] } });
    edit(&mut project, moved).unwrap();
    assert_says(&project.files().text("maps/bunker.toml").unwrap(), "at = [25, 8]");
    edit(&mut project, json!({ "clear": { "file": TOWN, "cells": [[4, 11]] } })).unwrap();
    let index = project.files().text("scenario.toml").unwrap();
    assert_says(&index, "at = [13, 9], hour");
    assert_says(&index, "where = { map = \"Tin Cup\", at = [4, 11] }");
    assert!(!project.files().text(TOWN).unwrap().contains("Old pack"));
    assert!(compiles(project.files()));
}

#[test]
fn changes_to_other_lines_are_merged_and_those_to_the_same_are_not() {
    let base = b"a\r\nb\r\nc\r\nd\r\n";
    assert_eq!(
        merge(base, b"A\nb\nc\nd\n", b"a\r\nb\r\nc\r\nD\r\n").unwrap(),
        b"A\r\nb\r\nc\r\nD\r\n"
    );
    assert_eq!(merge(base, b"1\nb\nc\nd\n", b"2\nb\nc\nd\n"), None);
}

#[test]
fn the_bare_game_can_be_won_in_every_world_with_no_warning() {
    for world in [None].into_iter().chain(dryfork_worlds::WORLDS.iter().map(Some)) {
        let sources =
            starter::named(starter::bare(world), "x", "A \"title\"").into_iter().collect();
        let report = dryfork_compiler::compile_draft(&sources, None).unwrap().check();
        assert_says(&report.summary, "A \"title\" can be won");
        assert!(report.problems.is_empty(), "{:?}", report.problems);
    }
}

#[test]
fn a_draft_has_the_art_of_a_whole_compile_however_often_it_is_made() {
    let (sources, mut cache) = (files_of("tests/samples/art-1").sources(), Default::default());
    let whole =
        dryfork_compiler::compile(&sources, dryfork_compiler::Walkthrough::Checked).unwrap();
    let art = dryfork_render::art_set::ArtSet::of(&whole.world);
    for _ in 0..2 {
        let draft = dryfork_compiler::compile_draft(&sources, Some(&mut cache)).unwrap();
        assert!(dryfork_render::art_set::ArtSet::of(&draft.world) == art);
    }
}

fn any_value() -> impl Strategy<Value = Value> {
    let plain = prop_oneof![
        any::<i16>().prop_map(Value::from),
        "[a-c \"'\\\\\n#é]{0,6}".prop_map(Value::from)
    ];
    plain.prop_recursive(2, 6, 3, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..3).prop_map(Value::from),
            prop::collection::btree_map("[ab ]{1,2}", inner, 0..3).prop_map(|it| json!(it)),
        ]
    })
}

fn any_set() -> impl Strategy<Value = Value> {
    let places = [
        ("scenario.toml", json!(["objectives"])),
        ("scenario.toml", json!(["objectives", 1])),
        ("scenario.toml", json!(["start"])),
        ("people.toml", json!(["Ada"])),
        ("people.toml", json!(["Cass", "attributes"])),
        ("art.toml", json!(["prop"])),
        (TOWN, json!(["legend"])),
        (TOWN, json!(["legend", "K"])),
    ];
    (
        prop::sample::select(places.to_vec()),
        prop::option::of("[ab]|loot|text"),
        prop::option::of(any_value()),
    )
        .prop_map(|((file, mut path), key, value)| {
            path.as_array_mut().unwrap().extend(key.map(Value::from));
            json!({ "set": { "file": file, "path": path, "value": value } })
        })
}

fn any_edit() -> impl Strategy<Value = Value> {
    let cells = || prop::collection::vec([0..29_usize, 0..18], 1..30);
    let names = prop::sample::select(vec![
        ("item", "Bullets"),
        ("person", "Cass"),
        ("map", "Bunker"),
        ("cell", "Pump"),
    ]);
    prop_oneof![
        3 => any_set(),
        1 => (cells(), "road|well|ice").prop_map(|(cells, tile)| json!({ "paint": { "file": TOWN, "cells": cells, "tile": tile } })),
        1 => cells().prop_map(|cells| json!({ "clear": { "file": TOWN, "cells": cells } })),
        1 => (cells(), [-2..3, -2..3]).prop_map(|(cells, by)| json!({ "move": { "file": TOWN, "cells": cells, "by": by } })),
        1 => cells().prop_map(|cells| json!({ "place": { "file": TOWN, "at": cells[0], "entry": { "tile": "sand", "say": "Hm." } } })),
        1 => cells().prop_map(|cells| json!({ "decorate": { "file": TOWN, "at": cells[0], "word": "lamp" } })),
        1 => [0..40, 0..30].prop_map(|size| json!({ "resize": { "file": TOWN, "size": size } })),
        1 => (names.clone(), "[a-cé \"]{0,5}").prop_map(|((kind, from), to)| json!({ "rename": { "kind": kind, "from": from, "to": to } })),
        1 => names.prop_map(|(kind, name)| json!({ "discard": { "kind": kind, "name": name } })),
        1 => ("[AB]", "[a\n=]{0,9}").prop_map(|(title, lines)| json!({ "converse": { "title": title, "lines": lines } })),
        1 => Just(json!({ "delete": { "file": "items.toml" } })),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 150, rng_seed: RngSeed::Fixed(1988), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_run_of_edits_is_undone_to_the_first_bytes(edits in prop::collection::vec(any_edit(), 1..12), has_crlf: bool) {
        let mut first = files_of(STARTER);
        for (name, _) in first.clone().iter().filter(|_| has_crlf) {
            first.insert(name, format!("\u{FEFF}{}", first.text(name).unwrap().replace('\n', "\r\n")).into_bytes()).unwrap();
        }
        let mut project = Project::new(first.clone());
        for one in edits {
            let before = project.files().clone();
            // A refusal changes nothing, and no layout that an edit has made is past following.
            if let Err(why) = edit(&mut project, one) {
                prop_assert!(*project.files() == before && !why.contains("cannot follow") && !why.contains("mistake"), "{why}");
            }
        }
        let last = project.files().clone();
        while project.undo() {}
        prop_assert!(*project.files() == first);
        while project.redo() {}
        prop_assert!(*project.files() == last);
    }
}
