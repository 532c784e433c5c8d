//! Maps, with every kind of record.

use crate::codecs::string_table;
use crate::containers::{character, disk};
use crate::{FILE, bytes, check, damages, seeded};
use dryfork_formats::Reader;
use dryfork_formats::codec::rotating_xor;
use dryfork_formats::map::{
    Amount, Cell, Check, Condition, Door, Encounter, Loot, Map, MapAddress, MapBlock, MapInfo,
    Monster, MonsterGroup, Record, SIZES, Tail, Transition, class,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::{array, option};

const SIGNATURE: usize = 4;
const HEADER: usize = SIGNATURE + 2;
const CASH: u8 = 0x5E;

pub(crate) fn tail() -> impl Strategy<Value = Tail> {
    prop_oneof![
        (0..253u8, any::<u8>()).prop_map(|(class, action)| Tail { class, action }),
        (253..=255u8).prop_map(|class| Tail { class, action: 0 }),
    ]
}

prop_compose! {
    fn check_record()(
        [flags, start_message, pass_message, fail_message, modifier_target, modifier] in any::<[u8; 6]>(),
        (pass, fail) in (tail(), tail()),
        list in vec((0..7u8, 0..32u8, any::<u8>(), tail()), 0..4),
    ) -> Record {
        let condition = |&(kind, difficulty, value, _)| Condition { kind, difficulty, value };
        let conditions = list.iter().map(condition).collect();
        let tails = list.iter().map(|entry| entry.3).filter(|_| flags & Check::OWN_TAILS != 0).collect();
        Record::Check(Check {
            flags, start_message, pass_message, fail_message, pass, fail,
            modifier_target, modifier, conditions, tails,
        })
    }
}

prop_compose! {
    fn encounter()(
        [visible_distance, hit_distance, message] in any::<[u8; 3]>(),
        [proper_name, friendly, immobile, unknown_flag] in any::<[bool; 4]>(),
        groups in array::uniform3((any::<u8>(), any::<bool>(), 0..128u8)),
        (npc, tail) in (0..16u8, tail()),
    ) -> Record {
        let groups = groups.map(|(monster, random, size)| MonsterGroup { monster, random, size });
        Record::Encounter(Encounter {
            visible_distance, hit_distance, message, groups,
            proper_name, friendly, immobile, unknown_flag, npc, tail,
        })
    }
}

prop_compose! {
    fn loot()(
        items in vec((0..CASH, any::<bool>(), any::<u8>()), 0..4),
        cash in option::of(any::<(bool, u16)>()),
        tail in tail(),
    ) -> Record {
        let items = items.into_iter().map(|(id, fixed, value)| (id, Amount { fixed, value })).collect();
        Record::Loot(Loot { items, cash: cash.map(|(fixed, value)| Amount { fixed, value }), tail })
    }
}

fn record() -> impl Strategy<Value = Record> {
    let short = (0..5, any::<[u8; 4]>(), any::<[bool; 2]>(), tail());
    let short =
        short.prop_map(
            |(kind, bytes @ [message, x, y, location], [one, other], tail)| match kind {
                0 => Record::Print { messages: bytes.map(|byte| byte / 2).into(), tail },
                1 => Record::Door(Door { message, impassable: one, image: x / 2, tail }),
                2 => Record::Shop { list: x, message, tail },
                3 => Record::Blocked { message, tail },
                _ => {
                    let (relative, confirm, message) = (one, other, message / 4);
                    Record::Transition(Transition {
                        relative,
                        confirm,
                        message,
                        x,
                        y,
                        location,
                        tail,
                    })
                }
            },
        );
    prop_oneof![5 => short, 1 => check_record(), 1 => encounter(), 1 => loot()]
}

prop_compose! {
    fn monster()(
        name in vec(1..=255u8, 0..12),
        (sturdiness, portrait) in (any::<u16>(), 1..=255u8),
        [combat_rating, random_damage, kind] in any::<[u8; 3]>(),
        [max_group, armour_class, fixed_damage, weapon_type] in array::uniform4(0..16u8),
    ) -> Monster {
        Monster {
            name: name.into_iter().map(char::from).collect(),
            sturdiness, combat_rating, random_damage, max_group, armour_class,
            fixed_damage, weapon_type, kind, portrait,
        }
    }
}

prop_compose! {
    fn info()(
        size in prop::sample::select(&SIZES[..]),
        [encounter_frequency, tileset, random_monster_types, border_image, heal_rate] in any::<[u8; 5]>(),
        (max_random_encounters, time_per_step, unknown) in (1..=255u8, any::<u16>(), any::<[u8; 4]>()),
        combat_strings in bytes(37),
    ) -> MapInfo {
        MapInfo {
            size, encounter_frequency, tileset, random_monster_types, max_random_encounters,
            border_image, time_per_step, heal_rate, unknown,
            combat_strings: combat_strings.try_into().unwrap(),
        }
    }
}

prop_compose! {
    pub(crate) fn map()(
        info in info(),
        run in vec((0..16u8, any::<u8>(), any::<u8>()), 1..200),
        list in vec((record(), any::<bool>()), 0..24),
        random in option::of(encounter()),
        (npcs, monsters, strings) in (vec(character(), 0..3), vec(monster(), 1..4), string_table()),
    ) -> Map {
        let cells = run.iter().cycle().take(usize::from(info.size).pow(2));
        let cells = cells.map(|&(class, action, image)| Cell { class, action, image }).collect();
        let mut records: [Vec<_>; 16] = Default::default();
        records[usize::from(class::RANDOM_ENCOUNTER)].extend(random.map(Some));
        for (record, follows_gap) in list {
            let table = &mut records[usize::from(record.class())];
            table.extend(follows_gap.then_some(None));
            table.push(Some(record));
        }
        Map { info, cells, records, npcs, monsters, strings }
    }
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn maps(map in map(), disk in disk(), damages in damages()) {
        let written = map.write(disk).unwrap();
        let (size, tile_map_offset) = (map.info.size, written.tile_map_offset);
        let read = |reader: Reader| {
            MapBlock::read(reader, MapAddress { disk, offset: 0, size, tile_map_offset })
        };
        check(&map, &written.bytes, &damages, |reader| read(reader).map(|block| block.map));

        // The cipher stops most damage early, so also damage what lies behind it and encrypt again.
        let encrypted_len = read(Reader::new(FILE, &written.bytes)).unwrap().encrypted_len;
        let mut cipher = Reader::new(FILE, &written.bytes[SIGNATURE..]);
        let plain = rotating_xor::decode(&mut cipher, encrypted_len).unwrap();
        let (cells, sections) = plain.split_at(map.cells.len() * 3 / 2);
        for damage in damages {
            let mut damaged = [cells, &damage.apply(sections)].concat();
            damaged.resize(encrypted_len, 1);
            let mut file = written.bytes.clone();
            file[SIGNATURE..HEADER + encrypted_len].copy_from_slice(&rotating_xor::encode(&damaged));
            match read(Reader::new(FILE, &file)) {
                Ok(block) => prop_assert_eq!(&block.map.cells, &map.cells),
                Err(error) => prop_assert!(error.offset() <= file.len(), "{error}"),
            }
        }
    }
}
