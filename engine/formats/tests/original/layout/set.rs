//! A whole copy of a made-up game, with its names in small letters.

use super::{
    MapPlan, WHOLE_STRINGS, character, exepack, image, packed, savegame, shop_list, string_table,
    word,
};

pub(crate) type Files = Vec<(&'static str, Vec<u8>)>;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Scale {
    /// A little of everything.
    Small,
    /// As many maps, tiles and portraits as the 1988 game has.
    Full,
}

const LOCATIONS: [&[usize]; 2] = [
    &[0, 1, 2, 3, 4, 5, 6, 8, 9, 10, 26, 27, 28, 29, 31, 32, 33, 34, 43, 49],
    &[7, 11, 12, 13, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 35, 36, 38, 39, 40, 41, 42],
];
const TILES: [&[usize]; 2] = [&[66, 141, 163, 107], &[127, 118, 90, 104, 135]];

/// A map with a cell for each kind of record, along the row whose number is its class.
pub(crate) fn every_kind_of_record(size: usize) -> MapPlan {
    let mut plan = MapPlan::new(size)
        .with(1, &[&[0x81, 0xFF], &[4, 0x81, 8, 0]])
        .with(2, &[&[0x6C, 6, 0, 5, 0, 0, 0xFF, 0, 0x1D, 0x82, 3, 3, 0xA0, 1, 0xFF, 1, 0, 0xFE, 0]])
        .with(3, &[&[5, 2, 2, 1, 0x84, 0, 0, 0, 0, 0x12, 5, 0]])
        .with(4, &[&[6, 0x80 | 12, 0xFD]])
        .with(5, &[&[0, 0, 0x81, 2, 0x04, 0x83, 0xDE, 0xF4, 1, 0xFF]])
        .with(
            6,
            &[
                b"\x80\xFF\0\x07\x05\x0A\x32Doc Thirteen!",
                b"\x81\xFF\0\x00\x01\x07\x04Trading Post\0\x01\x04\xFF",
                b"\x82\xFF\0\x07Reading Room\0\x01\x03\xFF",
                b"\x83\xFF\0Headquarters\0",
                &[1, 1, 0, 7],
            ],
        )
        .with(8, &[&[2, 0xFF, 0, 0x83, 12, 0, 3, 0]])
        .with(9, &[&[5, 3, 0xFF]])
        .with(10, &[&[0x41, 3, 4, 130, 6, 1]])
        .with(11, &[&[6, 0xFF]])
        .with(12, &[&[1, 0x40, 3, 4, 0, 0, 0x81, 0xFF, 1, 9, 0, 0xFF]])
        .with_unplaced(15, &[&[9, 3, 0, 1, 2, 0, 0, 0, 0, 0, 0, 0]]);
    plan.opcodes = vec![20, 4];
    plan.people = vec![character("Hermit", 17)];
    plan.info[5..13].copy_from_slice(&[30, 0, 1, 1, 10, 0x80, 2, 4]);
    plan
}

/// Bytes that neither repeat nor pack to nothing, in runs as pictures have them.
fn speckle(seed: usize, len: usize) -> Vec<u8> {
    let mut state = seed as u32 + 1;
    let next = |_| {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        if state >> 30 == 0 { (state >> 16) as u8 } else { 0 }
    };
    (0..len).map(next).collect()
}

fn map(location: usize, tileset: usize, scale: Scale) -> MapPlan {
    let is_full = scale == Scale::Full;
    let is_wide = is_full && [0, 12, 22, 26].contains(&location);
    let mut plan = every_kind_of_record(if is_wide { 64 } else { 32 });
    let tiles = if is_full { 66 } else { 8 };
    plan.info[6] = tileset as u8;
    plan.images =
        speckle(location, plan.images.len()).iter().map(|byte| 10 + byte % tiles).collect();
    if is_full {
        let more = [WHOLE_STRINGS[1]; 150];
        plan.strings = string_table(&[&WHOLE_STRINGS[..], &more].concat(), Some(0));
        plan.tables[0].1.extend((0..150).map(|index| vec![0x80 | (index % 128), 0xFF]));
    }
    plan
}

/// Three scripts, which in a full set take up to 190 frames to come round together.
fn portrait(disk: u8, number: usize, scale: Scale) -> Vec<u8> {
    let pace = if scale == Scale::Full { 2 + (number % 8) as u8 } else { 2 };
    let scripts = [2, 0, 2, 0, 0xFF, pace, 1, 1, 1, 0xFF, 2 * pace, 2, 2, 2, 0xFF];
    let update = |index: usize| {
        let patch = |row| [&word(0x7000 | ((20 * index + row) * 48 + 20))[..], &[0x33; 8]].concat();
        (10..20).flat_map(patch).chain([0xFF, 0xFF]).collect::<Vec<u8>>()
    };
    let updates: Vec<u8> = (0..3).flat_map(update).collect();
    let animation = [&word(scripts.len())[..], &scripts, &word(updates.len()), &updates].concat();
    let picture = packed(&[b'm', b's', b'q', disk], &speckle(number, 4032));
    [picture, packed(b"msq\0", &animation)].concat()
}

fn ending() -> Vec<u8> {
    let update = |index: u8| [3, 0, 41 + index, 0, index, 0xEE, 0xEE, index, 0xFF, 0xFF];
    let updates: Vec<u8> = (0..15).flat_map(update).chain([0xFF, 0xFF]).collect();
    let animation = [&word(updates.len())[..], &updates, &[0, 0]].concat();
    [packed(b"msq\0", &speckle(1, 18432)), packed(b"\x08\x67\x01\0", &animation)].concat()
}

pub(crate) fn set(scale: Scale) -> Files {
    let count = |small: usize, full: usize| if scale == Scale::Full { full } else { small };
    let (mut files, mut listed, mut savegames) = (Files::new(), Vec::new(), [0; 2]);
    let mut portraits = [Vec::new(), Vec::new()];
    for disk in [0, 1] {
        let (mut game, mut faces, byte) = (Vec::new(), Vec::new(), disk as u8);
        let tilesets = &TILES[disk][..count(1, TILES[disk].len())];
        for &location in LOCATIONS[disk].iter().take(count(2 - disk, 22)) {
            let plan = map(location, 4 * disk + location % tilesets.len(), scale);
            listed.push([location, disk, game.len(), plan.size, plan.tile_map_offset()]);
            game.extend(plan.block(byte));
        }
        savegames[disk] = game.len();
        game.extend(savegame(byte, [6, 7][disk], ["Stale", "Marrow"][disk]));
        game.extend(shop_list(byte).repeat([3, 1][disk]));
        for number in 0..count(2 - disk, [33, 49][disk]) {
            portraits[disk].push(faces.len());
            faces.extend(portrait(byte, 50 * disk + number, scale));
        }
        let tileset = |&tiles: &usize| {
            packed(&[b'm', b's', b'q', byte], &speckle(tiles, count(8, tiles) * 128))
        };
        files.push((["game1", "game2"][disk], game));
        files.push((["allpics1", "allpics2"][disk], faces));
        files.push((["allhtds1", "allhtds2"][disk], tilesets.iter().flat_map(tileset).collect()));
    }
    files.extend([
        ("wl.exe", exepack(&image(&listed, savegames, [&portraits[0], &portraits[1]]))),
        ("ic0_9.wlf", speckle(2, 1280)),
        ("masks.wlf", speckle(3, 320)),
        ("colorf.fnt", speckle(4, 32 * count(4, 172))),
        ("curs", speckle(5, 256 * count(1, 8))),
        ("title.pic", speckle(6, 18432)),
        ("end.cpa", ending()),
    ]);
    files
}
