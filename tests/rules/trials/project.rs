//! The trial of a studio's project as it arrives: a zip, or a link before it is packed.

use super::{accepted, numbered, part_of};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use dryfork_editor::{Files, archive, starter};
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use std::io::Read;

pub(super) fn samples() -> Vec<Vec<u8>> {
    let mut files = Files::default();
    for (name, text) in starter::small(None) {
        files.insert(name, text.into_bytes()).unwrap();
    }
    let packed = URL_SAFE_NO_PAD.decode(archive::link(&files).unwrap()).unwrap();
    let mut unpacked = Vec::new();
    ZlibDecoder::new(&packed[1..]).read_to_end(&mut unpacked).unwrap();
    numbered([archive::zipped(files.iter()).unwrap(), unpacked])
}

fn link_with(unpacked: &[u8]) -> String {
    let mut packed = vec![1];
    ZlibEncoder::new(unpacked, Compression::fast()).read_to_end(&mut packed).unwrap();
    URL_SAFE_NO_PAD.encode(packed)
}

pub(super) fn open(input: &[u8]) -> bool {
    let opened = match part_of(&["zip", "link"], input) {
        Some((&"zip", bytes)) => archive::unzipped(bytes),
        Some((_, bytes)) => archive::from_link(&link_with(bytes)),
        None => return false,
    };
    let Some(files) = accepted(opened) else { return false };
    for (name, _) in files.iter() {
        assert!(name.split('/').all(|part| !["", ".", ".."].contains(&part)), "{name:?}");
        // The forms show whatever can be read of a file.
        files.tree(name);
    }
    // However broken it is, it can be taken out again.
    archive::zipped(files.iter()).unwrap();
    true
}
