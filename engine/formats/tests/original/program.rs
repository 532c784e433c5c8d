//! WL.EXE.

use crate::layout::{self, Scale, exepack, plain_program};
use crate::{file, from_set};
use dryfork_formats::block::Disk;
use dryfork_formats::graphics::portrait::{self, Portrait};
use dryfork_formats::original::{Executable, load_image};

fn image() -> Vec<u8> {
    layout::image(&[[26, 0, 0x1234, 64, 7000], [7, 1, 0, 32, 1800]], [0x253C5, 0x28BC7], [&[]; 2])
}

#[test]
fn a_packed_program_is_unpacked() {
    let packed = exepack(&image());
    assert!(packed.len() < image().len() / 10);
    assert_eq!(load_image(file(&packed)).unwrap(), image());
}

#[test]
fn commands_are_read_backwards_past_their_padding() {
    let mut program = plain_program(b"ab-\x0A\0\xB1wxyz\x04\0\xB2\xFF\xFF\xFF", 32);
    program[0x16] = 1;
    program.extend(b"\0\0\0\0\0\0\0\0\0\0\0\0\x01\0\x01\0RB");
    assert_eq!(load_image(file(&program)).unwrap(), b"ab----------wxyz");

    program[32 + 12] = 0xB4;
    let error = load_image(file(&program)).unwrap_err();
    assert_eq!(error.to_string(), "TEST at 0x2d: the packed program is damaged");
}

#[test]
fn the_length_of_the_header_does_not_move_the_tables() {
    let packed = Executable::read(file(&exepack(&image()))).unwrap();
    for header in [176, 512] {
        assert_eq!(Executable::read(file(&plain_program(&image(), header))).unwrap(), packed);
    }
    let address = packed.tables.map_address(26).unwrap().unwrap();
    assert_eq!((address.disk, address.offset), (Disk::One, 0x1234));
    assert_eq!((address.size, address.tile_map_offset), (64, 7000));
    assert_eq!(packed.tables.map_address(7).unwrap().unwrap().disk, Disk::Two);
    assert_eq!(packed.tables.savegame_offsets, [0x253C5, 0x28BC7]);
    assert_eq!([130, 200].map(|target| packed.tables.resolve_location(target)), [5, 11]);
}

#[test]
fn an_unused_location_holds_its_own_number() {
    let program = Executable::read(file(&exepack(&image()))).unwrap();
    assert_eq!(program.tables.location_codes[14], 14);
    assert_eq!(program.tables.map_address(14), Ok(None));
}

#[test]
fn the_tables_that_the_specification_lacks_are_read() {
    let program = Executable::read(file(&exepack(&image()))).unwrap();
    assert_eq!((program.map_lengths[0], program.pronouns[3], program.ranks[4]), (2345, 2, 7));
    assert_eq!(program.sounds[861..], [7, 8, 9]);
    assert_eq!((program.skills[1].minimum_iq, program.skills[1].cost), (6, 2));
    let (name, inventory) = &program.strings[2];
    assert_eq!((*name, inventory.as_ref().unwrap().strings[37].as_str()), ("inventory", "Crowbar"));
}

#[test]
fn the_text_font_is_in_the_program() {
    let font = Executable::read(file(&exepack(&image()))).unwrap().font;
    assert_eq!(font.len(), 128);
    assert_eq!(font[usize::from(b'A' - b' ')].pixels()[..8], [0, 0, 0, 15, 15, 0, 0, 0]);
}

#[test]
fn another_program_is_not_guessed_at() {
    let error = Executable::read(file(&plain_program(&[0; 4000], 512))).unwrap_err();
    assert!(error.to_string().contains("unpacks to 4000 bytes"), "{error}");
}

#[test]
fn one_portrait_has_two_entries() {
    let tables = Executable::read(file(&from_set("wl.exe", Scale::Full))).unwrap().tables;
    let bytes = from_set("allpics1", Scale::Full);
    let in_order = portrait::read_file(file(&bytes)).unwrap();
    assert_eq!(in_order.len(), 33);
    for (id, place) in [(26, 25), (27, 25), (28, 26), (34, 32)] {
        let mut reader = file(&bytes[tables.portrait_offset(Disk::One, id).unwrap()..]);
        assert!(Portrait::read(&mut reader).unwrap() == in_order[place], "portrait {id}");
    }
}
