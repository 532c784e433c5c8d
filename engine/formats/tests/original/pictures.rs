//! Animations and fonts.

use crate::layout::{Scale, packed};
use crate::{file, from_set};
use dryfork_formats::graphics::ending::Ending;
use dryfork_formats::graphics::font::menu_glyph_index;
use dryfork_formats::graphics::portrait::{self, Portrait};
use dryfork_formats::graphics::tileset::{self, Tileset};
use dryfork_formats::{Dialect, Kept};

/// For each frame: which of two pixels are lit, and for how long.
fn play(scripts: &[u8], dialect: Dialect) -> Vec<([u8; 2], u32)> {
    let updates = [10, 0, 0, 0, 0x10, 0xFF, 0xFF, 0, 0, 0x01, 0xFF, 0xFF];
    let animation = [&[scripts.len() as u8, 0], scripts, &updates].concat();
    let bytes = [packed(b"msq\x01", &[0; 4032]), packed(b"msq\0", &animation)].concat();
    let frames = Portrait::read(&mut file(&bytes)).unwrap().frames(dialect).into_iter();
    frames.map(|frame| ([0, 1].map(|x| frame.picture.pixels()[x]), frame.ticks)).collect()
}

#[test]
fn all_scripts_of_a_portrait_run_at_once() {
    let scripts = [2, 0, 2, 0, 0xFF, 3, 1, 1, 1, 0xFF];
    assert_eq!(play(&scripts, Dialect::Original), [([0, 0], 3), ([1, 0], 2), ([1, 1], 2)]);
    assert_eq!(play(&scripts, Dialect::Published), [([0, 0], 3), ([1, 0], 3)]);
}

#[test]
fn a_script_that_never_waits_leaves_the_others_their_turn() {
    let frames = play(&[0, 0, 0xFF, 2, 1, 0xFF], Dialect::Original);
    assert!(frames.iter().any(|&([_, second], _)| second == 1));
}

#[test]
fn the_ending_loops_from_its_twelfth_update() {
    let ending = Ending::read(file(&from_set("end.cpa", Scale::Small))).unwrap();
    let (frames, repeated) = (ending.frames(), ending.loop_frames());
    assert_eq!((frames.len(), repeated.len()), (16, 4));
    assert!(repeated[0] == frames[15]);
}

#[test]
fn the_colour_font_has_only_menu_capitals() {
    assert_eq!(menu_glyph_index(b'a', false), Some(0x18));
    assert_eq!(menu_glyph_index(b'Y', true), Some(0x30 + 0x1C));
    assert_eq!([b'Q', b'1'].map(|letter| menu_glyph_index(letter, false)), [None; 2]);
}

#[test]
fn pictures_under_another_huffman_tree_are_written_back_as_they_were() {
    let bytes = from_set("allpics2", Scale::Small);
    let kept = Kept::read_file(file(&bytes), portrait::read_file).unwrap();
    assert!(kept.write(|portraits| portraits[0].write()).unwrap() == bytes);

    let bytes = from_set("allhtds2", Scale::Small);
    let mut kept = Kept::read(&mut file(&bytes), Tileset::read).unwrap();
    assert!(kept.write(Tileset::write).unwrap() == bytes);
    kept.value.tiles.pop();
    let changed = kept.write(Tileset::write).unwrap();
    assert_eq!(tileset::read_file(file(&changed)).unwrap(), [kept.value]);
}
