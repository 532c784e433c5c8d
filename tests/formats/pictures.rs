//! A fixture's pictures, in the shape of its manifest.

use crate::{hex, sha256};
use dryfork_formats::FileSet;
use dryfork_formats::block::{Disk, MSQ, Packed};
use dryfork_formats::codec::huffman::MAX_UNPACKED;
use dryfork_formats::graphics::ending::Ending;
use dryfork_formats::graphics::portrait::Portrait;
use dryfork_formats::graphics::tileset::Tileset;
use dryfork_formats::graphics::{Picture, cursor, ending, font, portrait, sprite, tileset, title};
use dryfork_formats::tables::Tables;
use serde_json::{Value, json};

fn rows<const W: usize, const H: usize>(picture: &Picture<W, H>) -> Value {
    picture.pixels().chunks(W).collect()
}

fn hash<const W: usize, const H: usize>(picture: &Picture<W, H>) -> String {
    sha256(&picture.packed())
}

pub(crate) fn tilesets(files: &FileSet) -> Value {
    let mut reader = files.reader(tileset::FILES[0]).unwrap();
    let mut sets = Vec::new();
    while !reader.rest().is_empty() {
        let offset = reader.offset();
        let Tileset { disk, tiles } = Tileset::read(&mut reader).unwrap();
        sets.push(json!({
            "id": sets.len(), "file": tileset::FILES[0], "offset": offset, "disk": disk,
            "tileCount": tiles.len(), "tiles": tiles.iter().map(rows).collect::<Value>(),
        }));
    }
    sets.into()
}

pub(crate) fn portraits(files: &FileSet, tables: &Tables) -> Value {
    let file = files.reader(portrait::FILES[0]).unwrap();
    let portraits = (0..=u8::MAX).filter_map(|id| {
        let offset = tables.portrait_offset(Disk::One, id)?;
        let mut reader = file.at(offset, "a portrait").unwrap();
        let Portrait { picture, scripts, updates, .. } = Portrait::read(&mut { reader }).unwrap();
        let [_, animation] =
            [(); 2].map(|()| Packed::read(&mut reader, MSQ, MAX_UNPACKED).unwrap());

        let changed = updates.iter().map(|update| {
            let frame = update.apply(&picture);
            json!({ "hex": hex(&frame.packed()), "sha256": hash(&frame) })
        });
        let frames = [json!({ "sha256": hash(&picture) })].into_iter().chain(changed);
        let cues = scripts.iter().map(|script| {
            script.iter().map(|cue| json!([cue.delay, cue.update])).collect::<Value>()
        });
        let patches = updates.iter().map(|update| {
            let patches = update.patches.iter();
            patches.map(|patch| json!([patch.offset, hex(&patch.bytes)])).collect::<Value>()
        });
        Some(json!({
            "rawId": id, "compactIndex": tables.portrait_indices[0][usize::from(id)],
            "offset": offset, "animDecodedSize": animation.payload.len(),
            "base": hex(&picture.packed()), "baseSha256": hash(&picture),
            "frames": frames.collect::<Value>(),
            "scripts": cues.collect::<Value>(),
            "updates": patches.collect::<Value>(),
        }))
    });
    portraits.collect()
}

pub(crate) fn sprites(files: &FileSet) -> Value {
    let [pictures, masks] =
        [sprite::FILE, sprite::MASK_FILE].map(|name| files.reader(name).unwrap());
    let sprites = sprite::read(pictures, masks).unwrap().into_iter().map(|sprite| {
        let transparent = sprite.visible.map(|row| row.map(|visible| u8::from(!visible)));
        json!({ "pixels": rows(&sprite.picture), "transparent": transparent })
    });
    sprites.collect()
}

pub(crate) fn cursors(files: &FileSet) -> Value {
    let cursors = cursor::read(files.reader(cursor::FILE).unwrap()).unwrap();
    let cursors = cursors.iter().map(|cursor| {
        let visible = cursor.visible.map(|row| row.map(u8::from));
        json!({ "pixels": rows(&cursor.picture), "visible": visible })
    });
    cursors.collect()
}

pub(crate) fn glyphs(files: &FileSet) -> Value {
    font::read(files.reader(font::FILE).unwrap()).unwrap().iter().map(rows).collect()
}

pub(crate) fn title_screen(files: &FileSet) -> Value {
    let picture = title::read(files.reader(title::FILE).unwrap()).unwrap();
    json!({ "firstRow": rows(&picture)[0], "sha256": hash(&picture) })
}

pub(crate) fn ending_frames(files: &FileSet) -> Value {
    let Ending { mut picture, updates } =
        Ending::read(files.reader(ending::FILE).unwrap()).unwrap();
    let mut hashes = vec![hash(&picture)];
    for update in &updates {
        picture = update.apply(&picture);
        hashes.push(hash(&picture));
    }
    let updates = updates.iter().map(|update| {
        let patches = update.patches.iter().map(|patch| json!([patch.run, hex(&patch.bytes)]));
        json!([update.delay, patches.collect::<Value>()])
    });
    json!({ "baseSha256": hashes[0], "frameSha256": hashes, "updates": updates.collect::<Value>() })
}
