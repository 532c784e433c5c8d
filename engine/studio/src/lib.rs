//! What the studio's scripts call. The page has an [`editor::Editor`] and a [`painter::Painter`],
//! and each of its workers a [`workshop::Workshop`].
//!
//! Files cross as a `Map` of bytes, and all else as JSON. `studio/src/types.js` has the shapes.

pub mod editor;
pub mod giving_up;
pub mod painter;
pub mod pictures;
pub mod vocabulary;
pub mod workshop;

mod json;
mod problems;

use dryfork_editor::Files;
use js_sys::{Map, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}

/// Gives `files` each of the `changes`. A name with no bytes is deleted.
fn change(files: &mut Files, changes: &Map) -> Result<(), dryfork_editor::Refusal> {
    let mut list = Vec::new();
    changes.for_each(&mut |bytes, name| {
        list.push((name.as_string().unwrap_or_default(), bytes.dyn_into::<Uint8Array>().ok()));
    });
    for (name, _) in list.iter().filter(|(_, bytes)| bytes.is_none()) {
        files.remove(name);
    }
    let mut written = list.iter().filter_map(|(name, bytes)| Some((name, bytes.as_ref()?)));
    written.try_for_each(|(name, bytes)| files.insert(name, bytes.to_vec()))
}

fn files_of(map: &Map) -> Result<Files, JsError> {
    let mut files = Files::default();
    change(&mut files, map)?;
    Ok(files)
}

/// What [`change`] would make `files` from `earlier` with.
fn changes(files: &Files, earlier: &Files) -> Map {
    let map = Map::new();
    for (name, bytes) in files.changes_since(earlier) {
        map.set(&name.into(), &bytes.map(Uint8Array::from).into());
    }
    map
}

fn map_of(files: &Files) -> Map {
    changes(files, &Files::default())
}

/// JavaScript counts text in units of UTF-16.
fn units(text: &str, bytes: usize) -> usize {
    text[..text.floor_char_boundary(bytes)].encode_utf16().count()
}
