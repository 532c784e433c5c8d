//! An import takes a map as Tiled shows it. Each case is read as it is written here, and again
//! after the real program has saved it as JSON.
#![cfg(target_os = "linux")]

use std::process::Command;

use crate::new_game;
use crate::support::*;
use crate::tiled::{DRAWN, IMPORT, TOWN, exported, resave};

/// What the import said, and the town as it came back.
fn imported(source: &Scratch) -> (String, String) {
    let by_tiled = Scratch::copy_of(source.path());
    resave(&by_tiled, DRAWN, "json", "tiled/town.tmj");
    by_tiled.run("tiled import tiled/town.tmj --out .").last_line();
    let said = source.run(IMPORT).last_line().to_owned();
    assert_eq!(by_tiled.read(TOWN), source.read(TOWN));
    (said, source.read(TOWN))
}

fn with_layers(layers: &str) -> Scratch {
    let source = exported(new_game());
    source.edit(DRAWN, "</map>", &format!("{layers}</map>"));
    source
}

/// A layer with a cactus at [4, 1], and nothing else.
fn cactus_layer(attributes: &str) -> String {
    let height = new_game().read(TOWN).split("'''").nth(1).unwrap().trim().lines().count();
    let ids: Vec<_> = (0..28 * height).map(|cell| if cell == 32 { "12" } else { "0" }).collect();
    let data = format!(r#"<data encoding="csv">{}</data>"#, ids.join(","));
    format!(r#"<layer name="sketch" width="28" height="{height}" {attributes}>{data}</layer>"#)
}

#[test]
fn what_is_hidden_is_skipped_with_a_note_and_never_exported_over() {
    let boat = r#"<object id="90" name="boat" x="40" y="40"/>"#;
    for (layers, note) in [
        (cactus_layer(r#"visible="0""#), r#"layer "sketch""#),
        (
            format!(r#"<group name="g" visible="0"><group>{}</group></group>"#, cactus_layer("")),
            r#"layer "g""#,
        ),
        (format!(r#"<objectgroup name="o" visible="0">{boat}</objectgroup>"#), r#"layer "o""#),
        (
            format!("<objectgroup>{}</objectgroup>", boat.replace("/>", r#" visible="0"/>"#)),
            "object with ID 90",
        ),
    ] {
        let source = with_layers(&layers);
        let (before, (said, after)) = (source.read(TOWN), imported(&source));
        assert_eq!(after, before);
        assert_says(&said, &format!("unchanged; skipped the hidden {note}"));
        source.run("tiled export . --out tiled").assert_fails(1, "something hidden");
    }
}

#[test]
fn hiding_the_scenery_does_not_delete_it() {
    let source = exported(new_game());
    let before = source.read(TOWN);
    source.edit(DRAWN, r#"name="scenery""#, r#"name="scenery" visible="0""#);
    assert_eq!(imported(&source).1, before);
}

#[test]
fn a_layer_of_tiles_with_an_offset_lands_where_it_shows() {
    let layers = format!(r#"<group offsetx="20">{}</group>"#, cactus_layer(r#"offsetx="10""#));
    assert_says(&imported(&with_layers(&layers)).1, "^^^^..Y..^");
}

/// The middle of what Tiled draws on this map, and not on a plain one.
fn drawn_at(source: &Scratch) -> [usize; 2] {
    let [new, old] = [source, &exported(new_game())].map(|folder| {
        let mut draw = Command::new("tmxrasterizer");
        draw.args([DRAWN, "map.png"])
            .current_dir(folder.path())
            .env("QT_QPA_PLATFORM", "offscreen");
        assert!(draw.output().expect("tmxrasterizer, which comes with Tiled").status.success());
        let file = std::io::Cursor::new(std::fs::read(folder.join("map.png")).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        pixels
    });
    let width = 28 * 16;
    let changed = (0..old.len() / 4).filter(|pixel| new[pixel * 4..][..4] != old[pixel * 4..][..4]);
    let changed: Vec<_> = changed.map(|pixel| [pixel % width, pixel / width]).collect();
    [0, 1].map(|axis| changed.iter().map(|pixel| pixel[axis]).sum::<usize>() / changed.len() / 16)
}

#[test]
fn a_tile_object_stands_where_tiled_draws_it() {
    for (tileset, object, [x, y]) in [
        ("", r#"width="16" height="16""#, [10, 7]),
        ("", "", [10, 7]),
        ("", r#"width="16" height="16" rotation="90""#, [10, 8]),
        ("", r#"width="48" height="16" rotation="180""#, [8, 8]),
        ("", r#"width="48" height="48""#, [11, 6]),
        (r#" objectalignment="topright">"#, r#"width="16" height="16""#, [9, 8]),
        (r#"><tileoffset x="16" y="0"/>"#, r#"width="48" height="16""#, [14, 7]),
    ] {
        let tileset = format!(
            r#"<tileset firstgid="200" name="own" tilewidth="16" tileheight="16"{}<image source="tiles.png" width="128" height="64"/></tileset><layer "#,
            if tileset.is_empty() { ">" } else { tileset }
        );
        let object = format!(r#"<object name="boat" gid="207" x="160" y="128" {object}/>"#);
        let source = with_layers(&format!("<objectgroup>{object}</objectgroup>"));
        source.edit(DRAWN, "<layer ", &tileset);
        assert_eq!(drawn_at(&source), [x, y], "{object}");
        assert_says(&imported(&source).1, &format!("boat = [[{x}, {y}]]"));
    }
}

#[test]
fn turned_shifted_and_many_cornered_objects_stand_at_their_middles() {
    for (group, rest, cell) in [
        ("", r#"width="16" height="16" rotation="90">"#, "[9, 8]"),
        (r#"offsetx="32" offsety="-16""#, r#"width="16" height="16">"#, "[12, 7]"),
        ("", r#"><polygon points="0,0 80,0 80,-48"/>"#, "[12, 6]"),
        ("", r#"><polyline points="0,0 -48,16"/>"#, "[8, 8]"),
    ] {
        let object = format!(r#"<object name="boat" x="160" y="128" {rest}</object>"#);
        let source =
            with_layers(&format!("<group {group}><objectgroup>{object}</objectgroup></group>"));
        assert_says(&imported(&source).1, &format!("boat = [{cell}]"));
    }
}

#[test]
fn an_object_takes_from_its_template_what_it_does_not_say_itself() {
    let source = with_layers(
        r#"<objectgroup><object template="parts/boat.tx" x="160" y="128"/>
        <object template="parts/boat.tx" name="mast" x="32" y="32" rotation="90"/>
        <object template="parts/dog.tj" x="64" y="64"/></objectgroup>"#,
    );
    let boat = r#"<template><tileset firstgid="1" source="own.tsx"/><object name="boat" gid="2" width="16" height="16"/></template>"#;
    let tileset = r#"<tileset name="own" tilewidth="16" tileheight="16"><image source="../tiles.png"/></tileset>"#;
    let dog = r#"{"type": "template", "object": {"name": "dog", "width": 48, "height": 16, "visible": true}}"#;
    source.write("tiled/parts/boat.tx", boat).write("tiled/parts/own.tsx", tileset);
    let town = imported(source.write("tiled/parts/dog.tj", dog)).1;
    for line in ["boat = [[10, 7]]", "mast = [[2, 2]]", "dog = [[5, 4]]"] {
        assert_says(&town, line);
    }
}

#[test]
fn the_legend_is_read_under_any_name_and_after_a_doctype() {
    let doctype = "<!DOCTYPE map SYSTEM \"map.dtd\">\n<map ";
    for (old, new) in [(r#"name="legend""#, r#"name="townsfolk""#), ("<map ", doctype)] {
        let source = exported(new_game());
        let expected = source.read(TOWN).replacen("price = 10", "price = 12", 1);
        source.edit(DRAWN, old, new).edit(DRAWN, "price = 10", "price = 12");
        assert_eq!(imported(&source).1, expected);
    }
}

#[test]
fn a_standard_tile_that_is_given_a_field_joins_the_legend() {
    let (source, glyph) = (exported(new_game()), r#"<property name="glyph" value="Y"/>"#);
    source.edit(DRAWN, glyph, &format!(r#"{glyph}<property name="say" value="Ouch."/>"#));
    assert_says(&imported(&source).1, "[legend.Y]\nsay = \"Ouch.\"");
}
