//! Maps go out to Tiled and come back without loss. Where the program itself is on the `PATH`, or
//! named by `TILED`, they go through it.

use std::process::Command;

use serde_json::{Value, json};

use crate::new_game;
use crate::support::*;

pub(crate) const TOWN: &str = "maps/town.toml";
pub(crate) const DRAWN: &str = "tiled/town.tmx";
pub(crate) const IMPORT: &str = "tiled import tiled --out .";

/// The first cells of the town's second row, and the same with a cactus at [4, 1].
const ROW: &str = "\n9,9,9,9,1,1,1,1,1,9";
const ROW_WITH_CACTUS: &str = "\n9,9,9,9,12,1,1,1,1,9";

pub(crate) fn exported(source: Scratch) -> Scratch {
    source.run("tiled export . --out tiled").last_line();
    source
}

/// Has Tiled open a map and save it again, as `format`.
pub(crate) fn resave(folder: &Scratch, from: &str, format: &str, to: &str) {
    let mut tiled = Command::new(std::env::var_os("TILED").unwrap_or("tiled".into()));
    tiled.args(["--export-map", format, from, to]).current_dir(folder.path());
    tiled.env("QT_QPA_PLATFORM", "offscreen").env("XDG_CONFIG_HOME", folder.join(".settings"));
    let output = tiled.output().expect("Tiled, which `cargo xtask test` installs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

fn maps_of(folder: &Scratch) -> Vec<(String, Vec<u8>)> {
    contents(&folder.join("maps"))
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Tiled")]
fn every_map_comes_back_from_the_real_program_whole() {
    let adventures = std::fs::read_dir("scenario").unwrap().map(|entry| entry.unwrap().path());
    for (index, path) in adventures.chain([GULCH.into()]).enumerate() {
        let source = exported(Scratch::copy_of(&path));
        let (before, world) = (maps_of(&source), source.world());
        source.write("saved/.keep", "");
        for (number, (name, _)) in before.iter().enumerate() {
            let (name, format) =
                (name.trim_end_matches(".toml"), ["tmx", "json"][(index + number) % 2]);
            resave(
                &source,
                &format!("tiled/{name}.tmx"),
                format,
                &format!("saved/{name}.{format}"),
            );
        }
        source.run("tiled import saved --out . --force").last_line();
        assert!(maps_of(&source) == before, "{}", path.display());

        // With no TOML left to lean on, Tiled's files alone must hold the same game.
        std::fs::remove_dir_all(source.join("maps")).unwrap();
        source.run("tiled import saved --out .").last_line();
        let (rebuilt, script) = (source.world(), walkthrough(&world));
        assert_same_log(&log(&rebuilt, &script), &log(&world, &script), "the walkthrough");
        for (new, old) in rebuilt.areas().zip(world.areas()) {
            assert!(new.map == old.map && new.scenery.len() == old.scenery.len(), "{}", old.name);
        }
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs Tiled")]
fn what_the_real_program_saves_changes_only_its_own_lines() {
    let source = exported(new_game());
    let expected = source
        .read(TOWN)
        .replacen("^^^^.....^", "^^^^Y....^", 1)
        .replacen("look = \"salt, spring\" ", "look = \"adobe\" ", 1)
        .replacen("[[15, 7]]", "[[16, 7]]", 1);
    resave(&source, DRAWN, "json", "town.json");
    source.edit_json("town.json", |map| {
        map["layers"][0]["data"][28 + 4] = json!(12);
        named(&mut map["properties"], "look")["value"] = json!("adobe");
        named(&mut map["layers"][1]["objects"], "windmill")["x"] = json!(16 * 16 - 3);
    });
    for compression in ["zlib", "gzip", ""] {
        let copy = Scratch::copy_of(source.path());
        copy.edit_json("town.json", |map| pack(&mut map["layers"][0], compression));
        resave(&copy, "town.json", "tmx", DRAWN);
        assert_says(&copy.read(DRAWN), "base64");
        assert_says(copy.run(IMPORT).last_line(), "took look, grid, scenery.windmill");
        assert_eq!(copy.read(TOWN), expected);
    }
}

fn named<'a>(list: &'a mut Value, name: &str) -> &'a mut Value {
    list.as_array_mut().unwrap().iter_mut().find(|one| one["name"] == name).unwrap()
}

/// Stores a layer in one of Tiled's other formats.
fn pack(layer: &mut Value, compression: &str) {
    use base64::Engine;
    use flate2::read::{GzEncoder, ZlibEncoder};
    use std::io::Read;

    let ids = layer["data"].as_array().unwrap().iter().map(|id| id.as_u64().unwrap() as u32);
    let bytes: Vec<_> = ids.flat_map(u32::to_le_bytes).collect();
    let mut packed = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&bytes[..], Default::default()).read_to_end(&mut packed),
        "gzip" => GzEncoder::new(&bytes[..], Default::default()).read_to_end(&mut packed),
        _ => (&bytes[..]).read_to_end(&mut packed),
    }
    .unwrap();
    layer["data"] = json!(base64::prelude::BASE64_STANDARD.encode(packed));
    (layer["encoding"], layer["compression"]) = (json!("base64"), json!(compression));
}

#[test]
fn a_legend_is_edited_as_the_properties_of_its_tiles() {
    let source = exported(new_game());
    let spare = r#"<property name="glyph" value="A"/>"#;
    let fields =
        r#"<property name="tile" value="well"/><property name="say" value="[Echo] Hello?"/>"#;
    source.edit(DRAWN, "price = 10", "price = 12").edit(DRAWN, spare, &format!("{spare}{fields}"));
    let expected = source.read(TOWN).replacen("price = 10", "price = 12", 1).replacen(
        "\n# Scenery is",
        "\n[legend.A]\ntile = \"well\"\nsay = \"[Echo] Hello?\"\n\n# Scenery is",
        1,
    );
    source.run(IMPORT).last_line();
    assert_eq!(source.read(TOWN), expected);
}

#[test]
fn comments_inside_a_changed_table_are_kept() {
    let source = new_game();
    let lock = "[legend.G.lock]\n# Only this one.\nkey = \"Bunker key\" # brass\nopens_to = \"sand\" # or so\n#";
    let source =
        exported(Scratch::copy_of(source.edit("maps/bunker.toml", "lock = {", lock).path()));
    let expected = source.read("maps/bunker.toml").replacen("\"sand\"", "\"road\"", 1);
    source
        .edit("tiled/bunker.tmx", "opens_to = &#34;sand", "opens_to = &#34;road")
        .run(IMPORT)
        .last_line();
    assert_eq!(source.read("maps/bunker.toml"), expected);
}

#[test]
fn changes_on_both_sides_are_joined_or_refused_but_never_lost() {
    let source = exported(new_game());
    source.edit(DRAWN, ROW, ROW_WITH_CACTUS).edit(TOWN, "price = 10", "price = 7");
    source.run("tiled export . --out tiled").assert_fails(1, "changes that were never imported");
    assert_says(source.run(IMPORT).last_line(), "took grid; kept its newer legend.h.healer");
    assert!(source.read(TOWN).contains("^^^^Y....^") && source.read(TOWN).contains("price = 7"));

    source.edit(DRAWN, ROW_WITH_CACTUS, ROW).run(IMPORT).last_line();
    assert_says(&source.read(TOWN), "^^^^.....^");

    source.edit(DRAWN, ROW, ROW_WITH_CACTUS).edit(TOWN, "^^^^.....^", "^^^^....b^");
    let before = contents(source.path());
    source.run(IMPORT).assert_fails(1, "`grid` was changed both here and in");
    assert!(contents(source.path()) == before);
    source.run(&format!("{IMPORT} --force")).last_line();
    assert_says(&source.read(TOWN), "^^^^Y....^");
}

#[test]
fn an_import_into_an_empty_folder_has_the_comments_too() {
    let source = exported(new_game());
    source.run("tiled import tiled --out copy").last_line();
    assert!(contents(&source.join("copy/maps")) == maps_of(&source));
}

#[test]
fn windows_line_ends_are_kept() {
    let source = new_game();
    source.write(TOWN, source.read(TOWN).replace('\n', "\r\n"));
    let expected = source.read(TOWN).replacen("^^^^.....^", "^^^^Y....^", 1);
    let source = exported(source);
    source.edit(DRAWN, ROW, ROW_WITH_CACTUS).run(IMPORT).last_line();
    assert_eq!(source.read(TOWN), expected);
}

#[test]
fn a_map_that_cannot_come_back_says_why_and_changes_nothing() {
    let deep = "<group><!-- </a> -->".repeat(50_000);
    for [old, new, words] in [
        [ROW, "\n9,9,9,9,0,1,1,1,1,9", "the cell [4, 1] is empty"],
        [ROW, "\n9,9,9,9,999,1,1,1,1,9", "the tile at [4, 1] has no `glyph`"],
        [ROW, "\n9", "is not the size of the map"],
        ["infinite=\"0\"", "infinite=\"1\"", "Turn that off"],
        ["width=\"28\"", "width=\"65\"", "from 1 to 64 cells"],
        ["name=\"standard\"", "source=\"a.tsx\"", "Embed Tileset"],
        ["name=\"windmill\"", "", "has no name"],
        ["name=\"windmill\" x=\"240\"", "name=\"windmill\" x=\"-40\"", "outside the map"],
        ["price = 10 }", "price = 10", "`legend.h.healer`: this is not a list or a table"],
        ["orthogonal", "isometric", "Make it orthogonal"],
        ["name=\"grid\"", "name=\"grid\" visible=\"0\"", "show the hidden layer \"grid\""],
        ["name=\"grid\"", "name=\"grid\" offsetx=\"16\"", "puts tiles outside the map"],
        ["name=\"windmill\"", "template=\"gone.tx\"", "gone.tx: it cannot be read"],
        ["<map ", "<!DOCTYPE map [<!ENTITY a \"b\">]><map ", "defines an XML entity"],
        ["</map>", "", "this is not XML"],
        ["</map>", &deep, "nested deeper than the limit"],
    ] {
        let source = exported(new_game());
        source.edit("tiled/bunker.tmx", "underground", "flooded").edit(DRAWN, old, new);
        let (before, outcome) = (contents(source.path()), source.run(IMPORT));
        outcome.assert_fails(3, words);
        assert_says(&outcome.errors, "town.tmx: ");
        assert!(contents(source.path()) == before);
    }
}

#[test]
fn only_a_source_goes_out() {
    Scratch::compiled(GULCH)
        .run("tiled export . --out tiled")
        .assert_fails(3, "only the maps of a source");
}
