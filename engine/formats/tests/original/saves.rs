//! The savegame and the shop lists.

use crate::{file, layout};
use dryfork_formats::Dialect::{Original, Published};
use dryfork_formats::block::Disk;
use dryfork_formats::character::Character;
use dryfork_formats::savegame::{Position, Savegame};
use dryfork_formats::shop::ShopList;

fn savegame(serial: u32) -> Savegame {
    Savegame::read(&mut file(&layout::savegame(0, serial, "Marrow")), Disk::One).unwrap()
}

#[test]
fn the_higher_serial_is_live_and_the_first_disk_wins_a_tie() {
    assert!(savegame(0x100).supersedes(&savegame(0xFF)));
    assert!(!savegame(7).supersedes(&savegame(7)));
}

#[test]
fn the_party_stands_by_a_signed_viewport() {
    let savegame = savegame(1);
    assert_eq!(savegame.position(Original), Position { x: 1, y: 1, location: 130 });
    assert_eq!(savegame.position(Published), Position { x: 20, y: 21, location: 3 });
    assert_eq!((savegame.place_name().as_str(), savegame.ticks()), ("Thirteen Long", 0x11234));
    assert!(savegame.macros().nth(1).unwrap().starts_with(b"u1a\0"));
}

#[test]
fn constitution_is_signed() {
    let fallen = &savegame(1).characters[0];
    assert_eq!(fallen.health(Original), -12);
    assert_eq!((fallen.skills[29], fallen.items[1]), ([2, 9], [2, 0xC3]));
}

#[test]
fn what_follows_a_name_is_kept_until_the_name_changes() {
    let mut bytes = layout::character("Al", 1);
    bytes[0x32..0x4B].fill(b'r');
    let mut character = Character::read(&mut file(&bytes)).unwrap();
    assert_eq!(character.write().unwrap(), bytes);
    character.name = "Alma".into();
    assert_eq!(character.write().unwrap()[..14], *b"Alma\0\0\0\0\0\0\0\0\0\0");
}

#[test]
fn items_count_from_0_after_a_slot_that_may_hold_anything() {
    let list = ShopList::read(&mut file(&layout::shop_list(1)), Disk::Two).unwrap();
    assert_eq!(list.items[usize::from(93 - Original.first_item())].price, 930);
}
