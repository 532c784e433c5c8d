//! The trial of Tiled's maps: one is imported over the source that it came from.

use super::accepted;
use super::sources::{Files, compile, read_folder};
use super::worlds::{GULCH_SOURCE, in_project};
use dryfork_scenario::tiled;
use std::fs;

const MAP: &str = "maps/yard.toml";

const JSON: &str = r#"{"width": 2, "height": 1, "tilewidth": 16, "tileheight": 16,
"properties": [{"name": "name", "value": "Yard"}, {"name": "minutes_per_step", "value": 2}],
"tilesets": [{"firstgid": 1, "name": "legend", "tiles": [{"id": 0, "properties":
  [{"name": "glyph", "value": "L"}, {"name": "loot", "value": "{ coins = 5 }"}]}]}],
"layers": [{"data": [1, 1]}, {"data": "eJxjZGBgYARiAAAUAAM=", "compression": "zlib"},
  {"layers": [{"objects": [{"name": "lamp", "x": 16.5, "y": 0}]}]}]}"#;

pub(super) fn samples() -> Vec<Vec<u8>> {
    let folder = tempfile::tempdir().unwrap();
    let maps = tiled::export(&in_project(GULCH_SOURCE), folder.path(), false).unwrap();
    vec![fs::read(&maps[0]).unwrap(), JSON.into()]
}

pub(super) fn import(input: &[u8]) -> bool {
    let (source, folder) = (in_project(GULCH_SOURCE), tempfile::tempdir().unwrap());
    let (drawn, map) = (folder.path().join("yard.tmx"), folder.path().join(MAP));
    fs::create_dir(folder.path().join("maps")).unwrap();
    fs::copy(source.join(MAP), &map).unwrap();
    fs::write(&drawn, input).unwrap();
    if accepted(tiled::import(&drawn, folder.path(), false)).is_none() {
        return false;
    }
    // Whatever was written is TOML, and is where a second import leaves it.
    let written = fs::read(&map).unwrap();
    tiled::import(&drawn, folder.path(), false).unwrap();
    assert!(fs::read(&map).unwrap() == written);

    let mut files: Files = read_folder(&source);
    files.push((MAP.into(), written));
    accepted(compile(&files));
    true
}
