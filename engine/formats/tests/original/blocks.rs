//! Finding the blocks of a GAME file, and writing them back.

use crate::layout::{self, MapPlan, Scale, every_kind_of_record, put};
use crate::{file, from_set};
use dryfork_formats::block::Disk;
use dryfork_formats::map::Tail;
use dryfork_formats::original::{Content, Executable, GameFile};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn scan(bytes: &[u8]) -> GameFile {
    let game = GameFile::read(file(bytes), Disk::One, None).unwrap();
    assert!(game.write().unwrap() == bytes, "it is written back as it was");
    game
}

/// A word for each block: a map's location, `save`, `shop` or `damaged`.
fn outline(game: &GameFile) -> String {
    let words = game.blocks.iter().map(|block| match &block.content {
        Content::Map(map) if map.as_read.warnings.is_empty() => block.location.unwrap().to_string(),
        Content::Savegame(_) => "save".into(),
        Content::ShopList(_) => "shop".into(),
        _ => "damaged".into(),
    });
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn both_disks_read_the_same_with_the_program_and_without() {
    let tables = Executable::read(file(&from_set("wl.exe", Scale::Full))).unwrap().tables;
    let expected = [
        "0 1 2 3 4 5 6 8 9 10 26 27 28 29 31 32 33 34 43 49 save shop shop shop",
        "7 11 12 13 15 16 17 18 19 20 21 22 23 24 25 35 36 38 39 40 41 42 save shop",
    ];
    for (disk, expected) in Disk::BOTH.into_iter().zip(expected) {
        let bytes = from_set(&disk.game_file().to_lowercase(), Scale::Full);
        let [with, without] =
            [Some(&tables), None].map(|tables| GameFile::read(file(&bytes), disk, tables).unwrap());
        assert_eq!(outline(&with), expected);
        assert!(with.fits_tables && !without.fits_tables);
        assert!(with.blocks == without.blocks);
        assert!(with.write().unwrap() == bytes);
    }
}

#[test]
fn the_program_decides_a_maps_location_unless_it_is_of_another_release() {
    let plan = MapPlan::new(32);
    let read = |offset| {
        let image = layout::image(&[[33, 0, offset, 32, plan.tile_map_offset()]], [0; 2], [&[]; 2]);
        let tables = Executable::read(file(&layout::exepack(&image))).unwrap().tables;
        let game = GameFile::read(file(&plan.block(0)), Disk::One, Some(&tables)).unwrap();
        (game.fits_tables, outline(&game))
    };
    assert_eq!([0, 50].map(read), [(true, "33".into()), (false, "0".into())]);
}

#[test]
fn a_marker_or_a_tile_map_header_by_chance_splits_nothing() {
    let mut plan = MapPlan::new(32);
    plan.strings.extend(b"msq0 \0\x04\0\0..\0\0 and more");
    let mut savegame = layout::savegame(0, 1, "Marrow");
    put(&mut savegame, 0x1000, b"msq0");
    let game = scan(&[plan.block(0), plan.block(0), savegame, layout::shop_list(0)].concat());
    assert_eq!(outline(&game), "0 1 save shop");
    let Content::Map(map) = &game.blocks[0].content else { panic!() };
    assert_eq!(map.as_read.address.tile_map_offset, plan.tile_map_offset());
}

#[test]
fn a_damaged_block_costs_no_other_its_place() {
    let plan = MapPlan::new(32);
    let (map, savegame) = (plan.block(0), layout::savegame(0, 1, "Marrow"));
    let whole = [map.repeat(3), savegame.clone(), layout::shop_list(0).repeat(2)].concat();
    for (at, expected) in [
        (map.len() + 1, "0 damaged 2 save shop shop"),
        (map.len() + 500, "0 damaged 2 save shop shop"),
        (map.len() + plan.tile_map_offset() + 1, "0 damaged 2 save shop shop"),
        (3 * map.len() + 40, "0 1 2 damaged shop shop"),
        (3 * map.len() + savegame.len() + 40, "0 1 2 save damaged shop"),
    ] {
        let mut bytes = whole.clone();
        bytes[at] ^= 0x10;
        assert_eq!(outline(&scan(&bytes)), expected, "at {at}");
    }
    assert_eq!(outline(&scan(&whole[..map.len() + 900])), "0 damaged");
}

#[test]
fn a_replaced_cell_is_encrypted_under_the_new_checksum() {
    let mut plan = every_kind_of_record(32);
    let mut game = scan(&plan.block(0));
    let Content::Map(map) = &mut game.blocks[0].content else { panic!() };
    map.replace_cell(21, 30, Tail { class: 5, action: 9 }).unwrap();
    assert!(map.replace_cell(32, 0, Tail { class: 5, action: 9 }).is_err());
    plan.cells.push([21, 30, 5, 9]);
    assert!(game.write().unwrap() == plan.block(0));
}

proptest! {
    #![proptest_config(Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(1988),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_damage_is_written_back_as_it_was(
        under_cipher in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 0..6),
        over_it in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 0..3),
    ) {
        let map = every_kind_of_record(32).block_after(0, |body| {
            under_cipher.iter().for_each(|(at, byte)| *at.get_mut(&mut body[1536..]) = *byte);
        });
        let mut bytes = [map.repeat(2), layout::savegame(0, 1, "Al"), layout::shop_list(0)].concat();
        over_it.iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
        scan(&bytes);
    }
}
