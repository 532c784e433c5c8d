//! A map's cipher, directory, people, monsters and strings.

use crate::layout::{MapPlan, WHOLE_STRINGS, character, codes, put, table_of_codes, word};
use crate::{file, layout, read, read_block, warned};
use dryfork_formats::Dialect::{Original, Published};
use dryfork_formats::map::{Record, Tail};
use dryfork_formats::strings::StringTable;
use dryfork_formats::text::readable;

const WALL: &[u8] = &[6, 0xFF];

fn strings(bytes: &[u8]) -> Vec<String> {
    StringTable::read_as(&mut file(bytes), Original).unwrap().strings
}

#[test]
fn the_cipher_goes_on_after_the_checksum_first_matches() {
    let mut plan = MapPlan::new(32);
    plan.monsters.push(("mirage", [7, 0, 1, 1, 0x10, 0, 0, 0]));
    assert!(read_block(&plan, &plan.block(0), Published).is_err());
    let block = read(&plan);
    assert_eq!(block.encrypted_len, plan.body().len());
    assert_eq!((block.map.monsters[2].kind, block.map.monsters[2].portrait), (0, 0));
    assert_eq!(block.map.strings.strings, WHOLE_STRINGS);
}

#[test]
fn a_checksum_that_does_not_hold_is_damage() {
    let plan = MapPlan::new(64);
    let mut block = plan.block(0);
    block[100] ^= 4;
    let error = read_block(&plan, &block, Original).unwrap_err();
    assert_eq!(
        error.to_string(),
        "TEST at 0x4: the checksum does not match, so the data is damaged"
    );
}

#[test]
fn the_byte_before_the_tile_map_belongs_to_the_last_string() {
    let plan = MapPlan::new(32);
    assert_eq!(read(&plan).map.strings.strings[7], WHOLE_STRINGS[7]);
    assert_eq!(read_block(&plan, &plan.block(0), Published).unwrap().map.strings.strings.len(), 7);
}

#[test]
fn stale_offsets_are_passed_over() {
    let plan = MapPlan::new(32).with(11, &[WALL, WALL]);
    let (walls, names) = (plan.offset(MapPlan::CLASSES + 11), plan.offset(MapPlan::NAMES));
    let block = plan.block_after(0, |body| {
        for (class, stale) in [(2, walls), (3, names), (5, 0xFFF0), (7, walls), (8, 9), (15, walls)]
        {
            put(body, plan.entry(MapPlan::CLASSES + class), &word(stale));
        }
    });
    assert!(read_block(&plan, &block, Published).is_err());
    let block = read_block(&plan, &block, Original).unwrap();
    assert_eq!(warned(&block), []);
    let lengths = block.map.records.map(|table| table.len());
    assert_eq!(lengths, [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0]);
}

#[test]
fn a_shared_table_with_no_cell_goes_to_its_known_owner_or_to_class_15() {
    let owners = |offset: usize, table: u8, record: &[u8]| {
        let filler = vec![0xFF; offset - 32 * 32 * 3 / 2 - 92 - 2];
        let mut plan =
            MapPlan::new(32).with_unplaced(7, &[&filler]).with_unplaced(table, &[record]);
        plan.info[8] = 1;
        let block = plan.block_after(0, |body| {
            for class in [4, 8, 15] {
                put(body, plan.entry(MapPlan::CLASSES + class), &word(offset));
            }
        });
        let records = read_block(&plan, &block, Original).unwrap().map.records;
        (0..16).filter(|&class| !records[class].is_empty()).collect::<Vec<_>>()
    };
    assert_eq!(owners(2376, 8, &[2, 0xFF, 0, 0x83, 0, 0, 0xFF]), [8]);
    assert_eq!(owners(2378, 15, &[9, 3, 0, 1, 2, 0, 0, 0, 0, 0, 0xFF]), [15]);
}

#[test]
fn records_are_found_through_pairs_in_a_table_that_cannot_be_measured() {
    let plan = MapPlan::new(32).with(1, &[&[0x81, 11, 1]]).with_unplaced(11, &[WALL, WALL]);
    let walls = plan.offset(MapPlan::CLASSES + 11);
    let block = plan.block_after(0, |body| put(body, walls, &word(walls + 3)));
    let map = read_block(&plan, &block, Original).unwrap().map;
    assert_eq!(map.record(11, 1), Some(&Record::Blocked { message: 6, tail: Tail::KEEP }));
}

#[test]
fn a_bad_pointer_costs_only_its_own_record() {
    let plan = MapPlan::new(32).with(11, &[WALL, WALL, WALL]);
    let slot = plan.offset(MapPlan::CLASSES + 11) + 2;
    let block = plan.block_after(0, |body| put(body, slot, &word(0xEEEE)));
    let block = read_block(&plan, &block, Original).unwrap();
    assert_eq!(warned(&block), [(11, 1)]);
    assert_eq!(block.warnings[0].error.offset(), 6 + slot);
    assert_eq!([0, 1, 2].map(|action| block.map.record(11, action).is_some()), [true, false, true]);
}

#[test]
fn action_0_is_a_record_and_only_a_null_pointer_is_none() {
    let block = read(&MapPlan::new(32).with(11, &[WALL, &[], WALL]));
    assert_eq!(warned(&block), []);
    assert_eq!([0, 1, 2].map(|action| block.map.record(11, action).is_some()), [true, false, true]);
}

#[test]
fn people_are_not_invented_from_a_zero_or_stale_offset() {
    let plan = MapPlan::new(32).with(11, &[&[], WALL, WALL]).with(1, &[&[0x81; 600]]);
    assert_eq!(read(&plan).map.npcs, []);
    let walls = word(plan.offset(MapPlan::CLASSES + 11));
    let stale = plan.block_after(0, |body| put(body, plan.entry(MapPlan::PEOPLE), &walls));
    assert_eq!(read_block(&plan, &stale, Original).unwrap().map.npcs, []);

    let plan = MapPlan { people: vec![character("Ada", 1), character("Bo", 2)], ..plan };
    let names: Vec<_> = read(&plan).map.npcs.into_iter().map(|person| person.name).collect();
    assert_eq!(names, ["Ada", "Bo"]);
}

#[test]
fn monster_n_is_record_n() {
    let map = read(&MapPlan::new(32)).map;
    assert_eq!(map.monster(1, Original).unwrap().name, "sand rat\n\ns\n");
    assert_eq!(map.monster(1, Published).unwrap().name, "");
    assert_eq!(map.monster(0, Original), None);
    assert_eq!(read(&MapPlan { monsters: Vec::new(), ..MapPlan::new(32) }).map.monsters, []);
}

#[test]
fn the_time_of_a_step_is_in_256ths_of_a_minute() {
    let info = read(&layout::every_kind_of_record(32)).map.info;
    assert_eq!(info.seconds_per_step(Original), 150);
}

#[test]
fn a_last_pointer_that_is_filler_is_dropped() {
    for filler in [0, 8, 0xFFFF] {
        assert_eq!(strings(&layout::string_table(&WHOLE_STRINGS, Some(filler))), WHOLE_STRINGS);
    }
}

#[test]
fn lost_strings_keep_their_slots_and_noise_is_no_error() {
    let noise = [vec![0x1F, 0x1F, 0x1F, 0x1E], codes("a")].concat();
    let found = strings(&table_of_codes(&[[noise, vec![3; 8]].concat()], None));
    assert_eq!(found, ["\u{FFFD}\u{FFFD}a", "", "", ""]);
}

#[test]
fn a_tab_takes_one_byte_of_argument() {
    let found = strings(&layout::string_table(&["\x01Item\x02\x09\x0CPrice"], None));
    assert_eq!(readable(&found[0], Original), "Item Price");
    assert_eq!(readable(&found[0], Published), "Item{Price");
}
