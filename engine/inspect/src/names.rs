//! Which files are data files, by their names or else by their first bytes.

use dryfork_core::{hook, media, notes, plot, scene, tactics, tiles};
use dryfork_formats::graphics::{cursor, ending, font, portrait, sprite, tileset, title};
use dryfork_formats::original::{MASTERS, PROGRAM};
use dryfork_formats::{lab_state, seal, tables};

/// The most bytes in one data file.
pub const MAX_FILE: usize = 4 << 20;

/// The most bytes in a pack.
pub const MAX_PACK: usize = 16 << 20;

/// The Steam release's note of which of the folders beside it holds the game in progress.
pub const LAST_SAVE: &str = "LASTSAVE";

pub(crate) const GAMES: [&str; 2] = ["GAME1", "GAME2"];
pub(crate) const STRINGS: &str = "LABSTR.BIN";
pub(crate) const SKILLS: &str = "LABSKILL.BIN";
pub(crate) const PLACE_NAMES: &str = "LOCATIONS.JSON";

/// The files of the 1988 release for EGA, and their sizes.
pub(crate) const SHIPPED: [(&str, usize); 13] = [
    (PROGRAM, 62549),
    (GAMES[0], 159429),
    (GAMES[1], 172235),
    (portrait::FILES[0], 105866),
    (portrait::FILES[1], 133433),
    (tileset::FILES[0], 34307),
    (tileset::FILES[1], 39230),
    (ending::FILE, 21027),
    (title::FILE, 18432),
    (font::FILE, 5504),
    (cursor::FILE, 2048),
    (sprite::FILE, 1280),
    (sprite::MASK_FILE, 320),
];

const OURS: [&str; 11] = [
    tables::FILE,
    STRINGS,
    SKILLS,
    hook::FILE,
    notes::BOOK_FILE,
    notes::FILE,
    PLACE_NAMES,
    scene::file::FILE,
    dryfork_core::names::FILE,
    lab_state::FILE,
    seal::FILE,
];

/// Side files that are not looked into, with what they hold. A set is not whole without them.
pub(crate) const UNOPENED: [(&[&str], &str); 7] = [
    (&[plot::file::FILE], "counters, quests and lines"),
    (&[plot::faces::FILE], "speakers' faces"),
    (&[tactics::file::FILE], "the tactical rules"),
    (&[tiles::FILE], "the names of tiles"),
    (&[media::ART], "the main page's pictures"),
    (&[media::MUSIC], "what is heard where"),
    (&media::RECORDINGS, "a recording"),
];

/// The name in capitals, if it is that of a data file in any letter case.
pub fn known(name: &str) -> Option<&'static str> {
    let mut all = SHIPPED
        .iter()
        .map(|&(name, _)| name)
        .chain(MASTERS)
        .chain(OURS)
        .chain(UNOPENED.iter().flat_map(|kind| kind.0).copied());
    all.find(|own| own.eq_ignore_ascii_case(name))
}

/// Which data file this is, going by its name, or by its content if it has been renamed.
pub fn recognise(name: &str, bytes: &[u8]) -> Option<&'static str> {
    known(name).or(match bytes {
        [b'm', b's', b'q', disk @ (b'0' | b'1'), ..] => Some(GAMES[usize::from(disk - b'0')]),
        [b'M', b'Z', ..] => Some(PROGRAM),
        [0x00, 0x48, 0, 0, b'm', b's', b'q', 0, ..] => Some(ending::FILE),
        [0xC0, 0x0F, 0, 0, b'm', b's', b'q', disk @ (0 | 1), ..] => {
            Some(portrait::FILES[usize::from(*disk)])
        }
        [_, _, 0, 0, b'm', b's', b'q', disk @ (0 | 1), ..] => {
            Some(tileset::FILES[usize::from(*disk)])
        }
        _ if bytes.starts_with(b"WLLABTB1") => Some(tables::FILE),
        _ if bytes.starts_with(b"WLLABST1") => Some(STRINGS),
        _ => None,
    })
}

/// The files that say how to read the one of this name, if they lie beside it.
pub fn companions(name: &str) -> &'static [&'static str] {
    match name {
        sprite::FILE => &[sprite::MASK_FILE],
        sprite::MASK_FILE => &[sprite::FILE],
        _ if GAMES.contains(&name) => &[tables::FILE, scene::file::FILE, PROGRAM],
        _ if MASTERS.contains(&name) => &[PROGRAM],
        _ => &[],
    }
}

/// The folder that the content of [`LAST_SAVE`] names, unless that is more than one plain name.
pub fn last_save_folder(content: &[u8]) -> Option<String> {
    let name = dryfork_core::text::decode(content).ok()?.trim().to_owned();
    let is_plain = !name.contains(['/', '\\', ':']) && !name.trim_matches('.').is_empty();
    is_plain.then_some(name)
}
