//! What the compiler writes, and how it puts it in a folder.

use std::fs;

use dryfork_core::{Key, Session, Start};
use dryfork_formats::graphics::{cursor, ending, font, portrait, sprite, tileset, title};
use serde_json::json;

use crate::support::*;

#[test]
fn the_pictures_read_back() {
    let files = dryfork_scenario::open(EDITION).unwrap();
    let reader = |name| files.reader(name).unwrap();
    assert_eq!(tileset::read_file(reader(tileset::FILES[0])).unwrap()[0].tiles.len(), 32);
    assert_eq!(portrait::read_file(reader(portrait::FILES[0])).unwrap().len(), 4);
    assert_eq!(sprite::read(reader(sprite::FILE), reader(sprite::MASK_FILE)).unwrap().len(), 10);
    assert!(!font::read(reader(font::FILE)).unwrap().is_empty());
    assert!(!cursor::read(reader(cursor::FILE)).unwrap().is_empty());
    assert!(!ending::Ending::read(reader(ending::FILE)).unwrap().updates.is_empty());
    title::read(reader(title::FILE)).unwrap();
}

#[test]
fn the_same_source_gives_the_same_bytes() {
    assert!(dryfork_scenario::open(GULCH).unwrap() == dryfork_scenario::open(GULCH).unwrap());
}

#[test]
fn text_that_the_tables_cannot_spell_comes_through() {
    let source = Scratch::copy_of(GULCH);
    source.edit("monsters.toml", "[goat]", "[\"chèvre\"]");
    source.edit("maps/yard.toml", "\"goat\"", "\"chèvre\"").edit(
        "maps/yard.toml",
        "\"goat\"",
        "\"chèvre\"",
    );
    source.edit("maps/yard.toml", "Nothing else.", "%0%Zo?");
    let world = Scratch::compiled(source.path()).world();
    let mut session = Session::new(world.clone(), Start { seed: 1, create: false });
    for key in [Key::RIGHT, Key::DOWN] {
        session.press(key);
    }
    assert_says(&session.text_frame(), "Scratched on a stone: 水 — “water”.");
    // Text that only looks like a stand-in is not taken for one.
    assert_says(&session.text_frame(), "%0%Zo?");
    let log = log(&world, &script("checkpoint start\nRIGHT*4 UP"));
    assert_eq!(
        [&log[2]["state"]["party"][0]["name"], &log[2]["state"]["party"][0]["rank"]],
        ["Zoë", "Green-hand"]
    );
    assert!(log.iter().any(|event| event["groups"][0]["monster"] == "chèvre"));
}

#[test]
fn the_second_disk_takes_the_later_maps_and_the_fifth_shop() {
    let source = Scratch::copy_of(GULCH);
    let mut names = String::new();
    for room in 2..42 {
        let way_on = if room < 41 {
            format!("exit = {{ map = \"Room {}\", at = [0, 0] }}", room + 1)
        } else {
            "shop = \"E\"".into()
        };
        source.write(&format!("maps/{room}.toml"), format!("name = \"Room {room}\"\nborder = \"fence\"\ngrid = \".>\"\n[legend.\">\"]\n{way_on}"));
        names += &format!(", \"{room}\"");
    }
    source.edit("scenario.toml", "\"cellar\"", &format!("\"cellar\"{names}"));
    source.edit("scenario.toml", "\"Yard\", at = [0, 2]", "\"Room 2\", at = [0, 0]");
    source.append("shops.toml", "B = { sells = [] }\nC = { sells = [] }\nD = { sells = [] }\nE = { sells = \"Chatterbox\" }");
    let compiled = Scratch::compiled(source.path());
    assert!(compiled.join("GAME2").exists());
    let log = log(&compiled.world(), &script("RIGHT*40 B"));
    assert_eq!(log[log.len() - 4]["location"], 41);
    assert_eq!(
        (&log[log.len() - 3]["shop"], &log[log.len() - 1]["items"]),
        (&json!(4), &json!([1]))
    );
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn the_published_json_is_taken_as_it_is() {
    let source = Scratch::copy_of(shared("published/scenario"));
    source.edit_json("map1-saltwell.json", |map| {
        (map["action_class"][19][15], map["action_value"][19][15]) = (json!(9), json!(77));
        (map["action_class"][18][15], map["action_value"][18][15]) = (json!(1), json!(4));
        map["records"]["1"][3]["new_class"] = json!(200);
        map["strings"][4] = json!("Half-empty — and green!");
        map["mobs"][0]["portrait"] = json!(0);
    });
    let log = log(&source.world(), &script("UP UP"));
    let reasons: Vec<_> = log.iter().filter_map(|event| event["reason"].as_str()).collect();
    assert_eq!(reasons, ["reserved_class", "bad_tail"]);
    assert!(log.iter().any(|event| event["string"] == 4));
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn a_fault_in_the_published_json_names_its_file_and_place() {
    let cases = [
        ("items.json", "/items/0/price", json!(70_000), "at line 1 column"),
        ("items.json", "/items/0/id", json!(2), "item 2 is there twice"),
        ("shops.json", "/shops/0/number", json!(5), "shop 5 is out of range"),
        ("party.json", "/party/0/name", json!("Hessa Brand the Younger"), "13 letters"),
        ("party.json", "/party", json!([]), "from 1 to 7 members"),
        ("map2-ninemile.json", "/tiles/3", json!([0]), "row 3 of tiles has 1 cells"),
        ("map2-ninemile.json", "/action_class/3/4", json!(16), "cell (4, 3)"),
        ("map2-ninemile.json", "/action_value/16/2", json!(9), "cell (2,16)"),
        ("map2-ninemile.json", "/records/10/0/location", json!(9), "exit to no cell of location 9"),
        ("map2-ninemile.json", "/mobs/0/armor_class", json!(16), "armour class"),
        ("hooks.json", "/hooks/0/key_item", json!(99), "item 99"),
        ("walkthrough.json", "/script/1", json!("UPP"), "\"UPP\" is not a key"),
    ];
    for (file, field, value, words) in cases {
        let source = Scratch::copy_of(shared("published/scenario"));
        let refusal =
            source.edit_json(file, |json| *json.pointer_mut(field).unwrap() = value).refusal();
        assert_says(&refusal, file);
        assert_says(&refusal, words);
    }
}

#[test]
fn compiling_replaces_the_old_set_and_leaves_other_files() {
    let folder = Scratch::copy_of(GULCH);
    // The old set has a file that the new one lacks, and one whose name has changed its case.
    dryfork_scenario::install(world("tests/samples/richer-1").files(), &folder.join("out"))
        .unwrap();
    fs::rename(folder.join("out/GAME1"), folder.join("out/game1")).unwrap();
    folder.write("out/notes.txt", "old");
    assert_eq!(folder.run("compile . --out out").last_line(), "compiled The Gulch into out");
    folder.run("compile scenario.toml --out new/er").last_line();
    let mut expected = contents(&folder.join("new/er"));
    expected.push(("notes.txt".into(), b"old".to_vec()));
    assert!(contents(&folder.join("out")) == expected);
    assert_eq!(fs::read_dir(folder.join("out")).unwrap().count(), expected.len());
    assert_eq!(folder.run("run --scenario out").last_line(), "won at step 11, day 1 06:11");
}

#[test]
fn a_compile_that_fails_writes_nothing() {
    let folder = Scratch::copy_of(GULCH);
    folder.run("compile . --out out").last_line();
    folder.write("blocked/TITLE.PIC/inside", "").write("file", "kept");
    let before = contents(folder.path());
    folder.run("compile . --out blocked").assert_fails(1, "TITLE.PIC");
    folder.run("compile . --out file").assert_fails(1, "this is a file");
    folder.run("compile . --out file/inside").assert_fails(1, "cannot be written");
    folder.run("compile . --out .").assert_fails(64, "own input");
    folder.run("compile out --out out/../out").assert_fails(64, "own input");
    folder.run("compile out --out .").assert_fails(1, "holds a source");
    assert!(contents(folder.path()) == before);

    let before = contents(folder.edit("maps/cellar.toml", "back", "bcak").path());
    folder.run("compile . --out out").assert_fails(3, "cellar.toml:7:10");
    folder.run("compile . --out new").assert_fails(3, "did you mean `back`?");
    assert!(contents(folder.path()) == before && !folder.join("new").exists());
}

#[test]
fn a_pack_cannot_write_outside_the_folder() {
    let mut files = dryfork_scenario::open(GULCH).unwrap();
    files.insert("../STRAY", Vec::new());
    let folder = Scratch::new();
    folder.write("gulch.pack", files.to_pack()).run("compile gulch.pack --out out").last_line();
    assert!(contents(folder.path()).iter().all(|(name, _)| !name.contains("STRAY")));
}
