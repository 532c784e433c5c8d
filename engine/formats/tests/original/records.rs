//! The kinds of action record, and the four that shipped malformed.

use crate::layout::{MapPlan, every_kind_of_record};
use crate::{read, warned};
use dryfork_formats::Dialect;
use dryfork_formats::map::{
    Alter, Amount, Answer, Change, Condition, Find, Penalty, Question, Radiation, Record, Service,
    Step, Tail,
};

const CHECK: [u8; 10] = [0x40, 1, 0, 0, 0xFF, 0, 0xFF, 0, 0, 0];

fn sample(class: u8, action: u8) -> Record {
    let block = read(&every_kind_of_record(32));
    assert_eq!(warned(&block), []);
    block.map.record(class, action).unwrap().clone()
}

fn tail(class: u8, action: u8) -> Tail {
    Tail { class, action }
}

#[test]
fn a_check() {
    let Record::Check(check) = sample(2, 0) else { panic!() };
    assert!(check.tests_movement());
    let kinds: Vec<_> = check.conditions.iter().map(|condition| condition.acts_as()).collect();
    assert_eq!(kinds, [Condition::SKILL, Condition::ITEM]);
    assert_eq!(check.tails, [tail(1, 0), Tail::RESTORE]);
    assert_eq!(
        check.penalty(),
        Some(Penalty { field: 0x1D, lowers: true, fixed: false, amount: 2 })
    );
}

#[test]
fn loot_without_bit_7_is_a_type_of_item() {
    let Record::Loot(loot) = sample(5, 0) else { panic!() };
    let crowbar = Find { number: 1, is_type: false, amount: Amount { fixed: true, value: 2 } };
    let any = Find { number: 4, is_type: true, amount: Amount { fixed: false, value: 3 } };
    assert_eq!(loot.finds(Dialect::Original).collect::<Vec<_>>(), [crowbar, any]);
    assert_eq!(loot.cash, Some(Amount { fixed: true, value: 500 }));
}

#[test]
fn a_zero_ends_loot_too() {
    let block = read(&MapPlan::new(32).with(5, &[&[0, 0, 0x81, 2, 0]]));
    let Some(Record::Loot(loot)) = block.map.record(5, 0) else { panic!() };
    assert_eq!((loot.items.len(), warned(&block)), (1, Vec::new()));
}

#[test]
fn buildings() {
    let found = [0, 1, 2, 3].map(|action| match sample(6, action) {
        Record::Building(building) => (building.name, building.service),
        other => panic!("{other:?}"),
    });
    let item_types = vec![1, 4];
    let expected = [
        (
            "Doc Thirteen!",
            Service::Doctor { message: 7, heal_price: 5, exam_price: 10, cure_price: 50 },
        ),
        (
            "Trading Post",
            Service::Store { buy_shift: 0, sell_shift: 1, message: 7, list: 4, item_types },
        ),
        ("Reading Room", Service::Library { message: 7, skills: vec![1, 3] }),
        ("Headquarters", Service::RangerCenter),
    ];
    assert_eq!(found, expected.map(|(name, service)| (name.to_owned(), service)));
}

#[test]
fn script_steps_name_their_opcodes_through_a_table() {
    assert_eq!(
        sample(6, 4),
        Record::Step(Step { opcode: 4, next: tail(1, 0), arguments: vec![7] })
    );

    let list: &[u8] = &[0, 0xFF, 0, 1, 2, 3, 4, 5, 0xFF, 0xFF];
    let mut plan = MapPlan::new(32).with(6, &[list, &[1, 0xFE], &[2, 0, 0], &[0x85 + 18, 0xFF]]);
    plan.opcodes = vec![0, 14, 44];
    let block = read(&plan);
    let step = |opcode, next, arguments: &[u8]| {
        Some(Record::Step(Step { opcode, next, arguments: arguments.into() }))
    };
    let listing = step(0, Tail::KEEP, &[1, 2, 3, 4, 5, 0xFF]);
    let expected = [listing, step(14, Tail::RESTORE, &[]), None, step(18, Tail::KEEP, &[])];
    assert_eq!(block.map.records[6], expected);
    assert_eq!(warned(&block), [(6, 2)]);
}

#[test]
fn a_question_radiation_and_an_alteration() {
    let answers = vec![Answer { string: 3, tail: tail(12, 0) }];
    let (cancel, otherwise) = (Tail::KEEP, tail(3, 0));
    let question = Question { single_key: false, message: 2, cancel, answers, otherwise };
    assert_eq!(sample(8, 0), Record::Question(question));

    let radiation = Radiation { message: 5, dice: 3, tail: Tail::KEEP };
    assert_eq!(sample(9, 0), Record::Radiation(radiation));
    assert!(radiation.ignores_armour());

    let changes = vec![
        Change { relative: false, x: 3, y: 4, tail: tail(0, 0), unknown_flags: 0x40 },
        Change { relative: true, x: 0xFF, y: 1, tail: tail(9, 0), unknown_flags: 0 },
    ];
    assert_eq!(sample(12, 0), Record::Alter(Alter { message: 1, changes, tail: Tail::KEEP }));
}

/// Puts `malformed` between two sound records, and then last in the map.
fn costs_only_a_warning(class: u8, sound: &[u8], malformed: &[u8]) {
    for records in [&[sound, malformed, sound][..], &[sound, malformed]] {
        let block = read(&MapPlan::new(32).with(class, records));
        assert_eq!(warned(&block), [(class, 1)]);
        assert_eq!(block.warnings[0].bytes, malformed);
        assert!(block.map.record(class, 0).is_some());
        assert_eq!(block.map.record(class, 2).is_some(), records.len() == 3);
    }
}

#[test]
fn malformed_checks() {
    let sound = [&CHECK[..], &[3, 1, 0xFF]].concat();
    let runs_on = [&CHECK[..], &[3, 1, 4, 2]].concat();
    let one_byte_short = [&CHECK[..9], &[3, 1, 4, 2, 0xFF]].concat();
    for malformed in [&runs_on[..], &one_byte_short, &CHECK] {
        costs_only_a_warning(2, &sound, malformed);
    }
}

#[test]
fn an_alteration_with_no_last_entry() {
    let endless = [&[1][..], &[0, 3, 4, 0, 0].repeat(4)].concat();
    costs_only_a_warning(12, &[1, 0x80, 3, 4, 0, 0, 0xFF], &endless);
}
