//! Rules that the Dry Fork maps never reach, and proof that play follows the data.

use std::sync::Arc;

use dryfork_core::World;
use dryfork_formats::block::Disk;
use dryfork_formats::map::{Cell, Map, Record, Tail, class};
use dryfork_formats::tables::{self, Tables};
use serde_json::{Value, json};

use crate::support::*;

/// The events of the last key of `keys`, after its `input` and without their `seq`.
fn last_events(world: &Arc<World>, keys: &str) -> Vec<Value> {
    let mut log = log(world, &script(keys));
    let mut last =
        log.split_off(log.iter().rposition(|event| event["type"] == "input").unwrap() + 1);
    last.iter_mut().for_each(|event| drop(event.as_object_mut().unwrap().remove("seq")));
    last
}

fn types(events: &[Value]) -> String {
    events.iter().map(|event| event["type"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
}

fn of_type<'a>(log: &'a [Value], name: &'a str) -> impl Iterator<Item = &'a Value> {
    log.iter().filter(move |event| event["type"] == name)
}

/// The Gulch, with its yard changed in ways that no source can ask for.
fn gulch_with(change: impl FnOnce(&mut Map)) -> Arc<World> {
    let original = dryfork_scenario::open(GULCH).unwrap();
    let mut tables = Tables::read(original.reader(tables::FILE).unwrap()).unwrap();
    let mut map = tables.read_map(&original, 0).unwrap().unwrap().map;
    change(&mut map);
    let (written, game) = (map.write(Disk::One).unwrap(), original.get("GAME1").unwrap());
    (tables.map_offsets[0], tables.tile_map_offsets[0]) =
        (game.len() as u32, written.tile_map_offset as u16);
    let mut files = original.clone();
    files.insert("GAME1", [game, &written.bytes].concat());
    files.insert(tables::FILE, tables.write());
    dryfork_formats::seal::seal(&mut files);
    World::load(files).unwrap()
}

/// The cell to the right of the start.
fn next_cell(map: &mut Map) -> &mut Cell {
    &mut map.cells[2 * 32 + 1]
}

#[test]
fn the_edge_of_a_map_blocks_and_shows_its_border() {
    let gulch = world(GULCH);
    assert_eq!(last_events(&gulch, "LEFT"), [json!({"type": "blocked", "x": -1, "y": 2})]);
    assert_eq!(
        last_events(&gulch, "L LEFT"),
        [json!({"type": "look", "x": -1, "y": 2, "image": 35, "action_class": 11})]
    );
    assert_eq!(last_events(&gulch, "T LEFT"), [json!({"type": "message", "ui": 6})]);
}

#[test]
fn an_exit_can_ask_before_the_step_is_taken() {
    let gulch = world(GULCH);
    let asked = last_events(&gulch, "RIGHT*2 UP");
    assert_eq!(
        (types(&asked).as_str(), &asked[1]["prompt"]),
        ("message prompt", &json!("transition"))
    );
    assert_eq!(
        last_events(&gulch, "RIGHT*2 UP\ncheckpoint here")[2]["state"]["mode"],
        "confirm_transition"
    );
    let declined = last_events(&gulch, "RIGHT*2 UP y\ncheckpoint here");
    assert_eq!(types(&declined), "cancel checkpoint");
    assert_eq!([&declined[1]["state"]["y"], &declined[1]["state"]["steps"]], [2, 2]);
    // Its tail comes just before the change of map.
    assert_eq!(types(&last_events(&gulch, "RIGHT*2 UP Y")), "move cell_change map_change");
}

#[test]
fn exits_can_be_relative_or_lead_back() {
    let gulch = world(GULCH);
    assert_eq!(
        last_events(&gulch, "RIGHT*3 UP")[1],
        json!({"type": "map_change", "location": 0, "x": 0, "y": 2})
    );
    assert_eq!(
        last_events(&gulch, "RIGHT*2 UP Y RIGHT")[1],
        json!({"type": "map_change", "location": 0, "x": 2, "y": 2})
    );
}

#[test]
fn seconds_carry_into_minutes() {
    let source = Scratch::copy_of(GULCH);
    source.edit("maps/yard.toml", "border", "seconds_per_step = 25\nborder");
    assert_eq!(last_events(&source.world(), "RIGHT*5\ncheckpoint now")[1]["state"]["minute"], 2);
}

#[test]
fn a_shop_s_tail_follows_its_opening() {
    let gulch = world(GULCH);
    assert_eq!(types(&last_events(&gulch, "RIGHT UP")), "move message shop_open cell_change");
    assert_eq!(types(&last_events(&gulch, "RIGHT UP X DOWN UP")), "move");
}

#[test]
fn a_door_with_no_record_is_open_and_does_nothing() {
    let gulch = gulch_with(|map| next_cell(map).class = class::DOOR);
    assert_eq!(types(&last_events(&gulch, "RIGHT")), "move");
}

#[test]
fn a_reserved_class_warns_and_lets_the_party_pass() {
    for reserved in [2, 7, 8, 9, 12, 13, 14, 15] {
        let gulch =
            gulch_with(|map| *next_cell(map) = Cell { class: reserved, action: 200, image: 10 });
        let warning = json!({"type": "warning", "reason": "reserved_class", "location": 0, "x": 1, "y": 2, "action_class": reserved});
        assert_eq!(
            last_events(&gulch, "RIGHT"),
            [json!({"type": "move", "location": 0, "x": 1, "y": 2, "steps": 1}), warning]
        );
    }
}

#[test]
fn a_bad_tail_warns_and_changes_nothing() {
    for bad in [16, 252, 253, 254] {
        let gulch = gulch_with(|map| {
            let records = &mut map.records[usize::from(class::PRINT)];
            records.push(Some(Record::Print {
                messages: vec![0],
                tail: Tail { class: bad, action: 0 },
            }));
            let action = records.len() as u8 - 1;
            *next_cell(map) = Cell { class: class::PRINT, action, image: 10 };
        });
        assert_eq!(
            last_events(&gulch, "RIGHT")[1..],
            [json!({"type": "warning", "reason": "bad_tail", "location": 0, "x": 1, "y": 2})]
        );
    }
}

#[test]
fn a_fight_with_nobody_in_it_is_won_at_once() {
    let events = last_events(&world(GULCH), "RIGHT*2 DOWN");
    assert_eq!(types(&events), "move encounter_start message combat_end cell_change");
    assert_eq!(events[3], json!({"type": "combat_end", "result": "victory", "rounds": 0}));
}

#[test]
fn groups_are_numbered_after_the_empty_ones_are_dropped() {
    let gulch = gulch_with(|map| {
        for record in map.records[usize::from(class::ENCOUNTER)].iter_mut().flatten() {
            let Record::Encounter(fight) = record else { unreachable!() };
            fight.groups[0].monster = 0;
        }
    });
    let log = log(&gulch, &script("RIGHT*5 UP A"));
    assert_eq!(of_type(&log, "encounter_start").next().unwrap()["groups"][0]["monster"], "goat");
    assert_eq!(of_type(&log, "round_orders").next().unwrap()["orders"]["1"], json!(["fire", 1]));
}

#[test]
fn a_friendly_encounter_ends_without_a_blow() {
    let events = last_events(&world(GULCH), "RIGHT*4 UP");
    assert_eq!(types(&events), "move encounter_start message combat_end cell_change");
    assert_eq!(events[3], json!({"type": "combat_end", "result": "friendly"}));
}

/// How many shots or blows a member gets in the first round that has orders.
fn attacks_in_first_round(log: &[Value], member: u8) -> usize {
    let after_orders = log.iter().skip_while(|event| event["type"] != "round_orders").skip(1);
    let round = after_orders.take_while(|event| event["type"] != "input");
    round
        .filter(|event| {
            event["type"] == "attack" && event["side"] == "party" && event["member"] == member
        })
        .count()
}

#[test]
fn a_burst_is_three_shots_while_the_rounds_last() {
    let keys = script("RIGHT*5 UP A\ncheckpoint after");
    let full = log(&world(GULCH), &keys);
    assert_eq!(attacks_in_first_round(&full, 1), 3);
    assert_eq!(full.last().unwrap()["state"]["party"][0]["items"][0], json!([1, 17]));

    let source = Scratch::copy_of(GULCH);
    source.edit("people.toml", r#"["Chatterbox","#, r#"[{ item = "Chatterbox", count = 2 },"#);
    let short = log(&source.world(), &keys);
    assert_eq!((attacks_in_first_round(&short, 1), of_type(&short, "click").count()), (2, 1));
}

#[test]
fn doors_and_locks_do_what_their_source_says() {
    let gulch = world(GULCH);
    assert_eq!(types(&last_events(&gulch, "RIGHT*3 DOWN")), "bump message");
    assert_eq!(
        types(&last_events(&gulch, "RIGHT*6 UP DOWN LEFT*3 DOWN")),
        "bump key_used unlock cell_change cell_change"
    );
    assert_eq!(last_events(&gulch, "RIGHT*4 DOWN")[1]["image"], 29);
    assert_eq!(types(&last_events(&gulch, "RIGHT*6 DOWN")), "bump");
    assert_eq!(last_events(&gulch, "RIGHT*5 DOWN RIGHT DOWN")[0]["type"], "move");
}

/// The first price paid, the first monster's hit points, and the leader's first round.
fn signs(world: &Arc<World>) -> (u64, u64, usize) {
    let mut game = walkthrough(world);
    let first_fight = game
        .steps
        .iter()
        .position(|step| matches!(step, dryfork_core::script::Step::Repeat(_)))
        .unwrap();
    game.steps.truncate(first_fight + 1);
    let log = log(world, &game);
    let price = &of_type(&log, "buy").next().unwrap()["price"];
    let hit_points = &of_type(&log, "encounter_start").next().unwrap()["groups"][0]["hp"][0];
    (price.as_u64().unwrap(), hit_points.as_u64().unwrap(), attacks_in_first_round(&log, 1))
}

#[test]
fn play_follows_a_price_a_monster_and_a_weapon_in_our_source() {
    let source = Scratch::copy_of(EDITION);
    let (price, hit_points, shots) = signs(&source.world());
    assert_eq!((price, shots), (7, 1));
    assert!(hit_points > 3);
    source.edit("items.toml", "price = 8\n", "price = 20\n").edit(
        "items.toml",
        "\"ranged\"",
        "\"burst\"",
    );
    source.edit("monsters.toml", "sturdiness = 12", "sturdiness = 1");
    assert_eq!(signs(&source.world()), (19, 1, 3));
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn play_follows_a_price_a_monster_and_a_weapon_in_the_published_json() {
    let source = Scratch::copy_of(shared("published/scenario"));
    source.edit_json("items.json", |file| {
        file["items"][3]["price"] = json!(20);
        file["items"][2]["type_byte"] = json!(64);
    });
    source.edit_json("map0-overworld.json", |file| file["mobs"][0]["sturdiness"] = json!(1));
    assert_eq!(signs(&source.world()), (19, 1, 3));
    assert_says(
        &source.run("run --scenario .").errors,
        "item 3 has the class ranged, but its type_byte of 64 is what counts",
    );
}
