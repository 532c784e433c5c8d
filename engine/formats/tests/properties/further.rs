//! The further kinds of record, which the richer dialect reads.

use crate::maps::{map, tail};
use crate::{FILE, bytes, check, damages, seeded};
use dryfork_formats::block::Disk;
use dryfork_formats::map::{
    Alter, Answer, Building, Change, MapAddress, MapBlock, Question, Radiation, Record, Service,
    Step, Tail, class,
};
use dryfork_formats::{Dialect, Reader};
use proptest::collection::vec;
use proptest::prelude::*;

prop_compose! {
    fn building()(
        (kind, name, tail) in (0..5, vec(b' '..=b'~', 0..=Building::MAX_NAME), tail()),
        [message, one, two, three] in any::<[u8; 4]>(),
        numbers in vec(0..255u8, 0..5),
    ) -> Record {
        let service = match kind {
            0 => Service::Doctor { message, heal_price: one, exam_price: two, cure_price: three },
            1 => Service::Store {
                buy_shift: one, sell_shift: two, message, list: three, item_types: numbers,
            },
            2 => Service::Library { message, skills: numbers },
            3 => Service::RangerCenter,
            _ => Service::Ending,
        };
        let name = name.into_iter().filter(|_| service != Service::Ending).map(char::from).collect();
        Record::Building(Building { name, service, tail })
    }
}

prop_compose! {
    fn step()(
        (opcode, len) in prop::sample::select(&[(14, 0), (18, 0), (16, 0), (39, 7), (0, 8), (43, 5)]),
        (arguments, next) in (vec(0..255u8, 8), tail()),
    ) -> Record {
        let next = if opcode == 14 { Tail { action: 0, ..next } } else { next };
        Record::Step(Step { opcode, next, arguments: arguments[..len].into() })
    }
}

prop_compose! {
    fn question()(
        (single_key, message, cancel, otherwise) in (any::<bool>(), 0..128u8, tail(), tail()),
        answers in vec((0..128u8, tail()), 1..5),
    ) -> Record {
        let answers = answers.into_iter().map(|(string, tail)| Answer { string, tail }).collect();
        Record::Question(Question { single_key, message, cancel, answers, otherwise })
    }
}

prop_compose! {
    fn alter()(
        (message, own) in (any::<u8>(), tail()),
        changes in vec((any::<bool>(), bytes(3), tail()), 1..5),
    ) -> Record {
        let changes = changes.into_iter().map(|(relative, bytes, tail)| Change {
            relative, x: bytes[0], y: bytes[1], tail, unknown_flags: bytes[2] & 0x7E,
        });
        Record::Alter(Alter { message, changes: changes.collect(), tail: own })
    }
}

fn further_record() -> impl Strategy<Value = Record> {
    let radiation = (any::<[u8; 2]>(), tail())
        .prop_map(|([message, dice], tail)| Record::Radiation(Radiation { message, dice, tail }));
    prop_oneof![building(), step(), question(), alter(), radiation]
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn further_records(mut map in map(), list in vec(further_record(), 1..12), damages in damages()) {
        map.records[usize::from(class::SHOP)].clear();
        for record in list {
            map.records[usize::from(record.class())].push(Some(record));
        }
        let written = map.write(Disk::One).unwrap();
        let (size, tile_map_offset) = (map.info.size, written.tile_map_offset);
        let address = MapAddress { disk: Disk::One, offset: 0, size, tile_map_offset };
        check(&map, &written.bytes, &damages, |reader| {
            MapBlock::read_as(reader, address, Dialect::Richer).map(|block| block.map)
        });

        if let Ok(published) = MapBlock::read(Reader::new(FILE, &written.bytes), address) {
            for class in [class::QUESTION, class::RADIATION, class::ALTER] {
                prop_assert!(published.map.records[usize::from(class)].is_empty());
            }
        }
    }
}
