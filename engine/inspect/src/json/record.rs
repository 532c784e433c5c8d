//! The fields of an action record.

use dryfork_formats::Dialect;
use dryfork_formats::map::{Building, Check, Encounter, Loot, Record, Service, Tail};
use serde_json::{Value, json};

pub(super) fn tail(Tail { class, action }: Tail) -> Value {
    json!([class, action])
}

pub(super) fn fields(record: &Record, dialect: Dialect) -> Value {
    let mut fields = match record {
        Record::Print { messages, .. } => json!({ "kind": "message", "messages": messages }),
        Record::Check(own) => check(own),
        Record::Encounter(own) => encounter(own),
        Record::Door(door) => json!({
            "kind": "door", "message": door.message, "impassable": door.impassable,
            "image": door.image,
        }),
        Record::Loot(own) => loot(own, dialect),
        Record::Shop { list, message, .. } => {
            json!({ "kind": "shop", "list": list, "message": message })
        }
        Record::Transition(exit) => {
            let [x, y] = [exit.x, exit.y].map(|place| coordinate(place, exit.relative));
            json!({
                "kind": "exit", "message": exit.message, "confirm": exit.confirm,
                "relative": exit.relative, "x": x, "y": y, "location": exit.location,
            })
        }
        Record::Blocked { message, .. } => json!({ "kind": "wall", "message": message }),
        Record::Building(own) => building(own),
        Record::Step(step) => {
            json!({ "kind": "step", "opcode": step.opcode, "arguments": step.arguments })
        }
        Record::Question(question) => {
            let answers = question.answers.iter();
            let answers =
                answers.map(|own| json!({ "string": own.string, "tail": tail(own.tail) }));
            json!({
                "kind": "question", "message": question.message, "single_key": question.single_key,
                "answers": answers.collect::<Value>(), "cancel": tail(question.cancel),
            })
        }
        Record::Radiation(radiation) => json!({
            "kind": "radiation", "message": radiation.message, "dice": radiation.dice,
            "ignores_armour": radiation.ignores_armour(),
        }),
        Record::Alter(alter) => {
            let changes = alter.changes.iter().map(|change| {
                let [x, y] = [change.x, change.y].map(|place| coordinate(place, change.relative));
                json!({ "relative": change.relative, "x": x, "y": y, "tail": tail(change.tail) })
            });
            json!({ "kind": "alteration", "message": alter.message, "changes": changes.collect::<Value>() })
        }
        _ => json!({ "kind": "other" }),
    };
    fields["tail"] = tail(record.tail());
    fields
}

fn coordinate(byte: u8, is_relative: bool) -> i16 {
    if is_relative { byte.cast_signed().into() } else { byte.into() }
}

fn check(check: &Check) -> Value {
    let conditions = check.conditions.iter().enumerate().map(|(index, condition)| {
        json!({
            "type": condition.kind, "difficulty": condition.difficulty, "value": condition.value,
            "tail": check.tails.get(index).copied().map(tail),
        })
    });
    let penalty = check.penalty().map(|own| {
        json!({ "field": own.field, "lowers": own.lowers, "fixed": own.fixed, "amount": own.amount })
    });
    json!({
        "kind": "check", "flags": check.flags, "start_message": check.start_message,
        "pass_message": check.pass_message, "fail_message": check.fail_message,
        "fail": tail(check.fail), "penalty": penalty, "conditions": conditions.collect::<Value>(),
    })
}

fn encounter(encounter: &Encounter) -> Value {
    let groups = encounter.groups.iter().filter(|group| group.monster != 0);
    let groups =
        groups.map(|own| json!({ "monster": own.monster, "random": own.random, "size": own.size }));
    json!({
        "kind": "encounter", "message": encounter.message, "groups": groups.collect::<Value>(),
        "visible_distance": encounter.visible_distance, "hit_distance": encounter.hit_distance,
        "proper_name": encounter.proper_name, "friendly": encounter.friendly,
        "immobile": encounter.immobile, "person": encounter.npc,
    })
}

fn loot(loot: &Loot, dialect: Dialect) -> Value {
    let items = loot.finds(dialect).map(|find| {
        let key = if find.is_type { "item_type" } else { "item" };
        json!({ key: find.number, "fixed": find.amount.fixed, "amount": find.amount.value })
    });
    let cash = loot.cash.map(|cash| json!({ "fixed": cash.fixed, "amount": cash.value }));
    json!({ "kind": "loot", "items": items.collect::<Value>(), "cash": cash })
}

fn building(building: &Building) -> Value {
    let mut fields = match &building.service {
        Service::Doctor { heal_price, exam_price, cure_price, .. } => json!({
            "kind": "doctor", "heal_price": heal_price, "exam_price": exam_price,
            "cure_price": cure_price,
        }),
        Service::Store { buy_shift, sell_shift, list, item_types, .. } => json!({
            "kind": "store", "buy_shift": buy_shift, "sell_shift": sell_shift, "list": list,
            "item_types": item_types,
        }),
        Service::Library { skills, .. } => json!({ "kind": "library", "skills": skills }),
        Service::RangerCenter => json!({ "kind": "ranger_center" }),
        Service::Ending => json!({ "kind": "ending" }),
    };
    fields["name"] = building.name.clone().into();
    fields["message"] = building.message().into();
    fields
}
