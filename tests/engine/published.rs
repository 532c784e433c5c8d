//! The engine and our edition, against the published scenario and its logs.

use std::sync::Arc;

use dryfork_core::hook::HookKind;
use dryfork_core::script::Step;
use dryfork_core::{Game, Mode, Script, Session, Start, World};
use dryfork_formats::block::Disk;
use dryfork_formats::map::{Map, Record, Tail};
use dryfork_formats::tables::{self, Tables};
use dryfork_formats::{FileSet, strings};
use serde_json::Value;

use crate::support::*;

fn published_walkthrough() -> Script {
    script(&std::fs::read_to_string(shared("published/scenario/walkthrough.json")).unwrap())
}

fn reference_log() -> Vec<Value> {
    let mut file = json_file(shared("published/scenario/walkthrough-reference-log.json"));
    let events: Vec<Value> = serde_json::from_value(file["events"].take()).unwrap();
    assert_eq!(events.len(), 1022);
    events
}

/// Our edition numbers its strings and records in its own order.
fn without_numbering(mut log: Vec<Value>) -> Vec<Value> {
    for event in &mut log {
        for field in ["string", "action"] {
            event.get_mut(field).map(Value::take);
        }
        let changes = event.pointer_mut("/state/cell_changes").and_then(Value::as_array_mut);
        changes.into_iter().flatten().for_each(|change| change[4] = Value::Null);
    }
    log
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn the_published_json_gives_the_published_events() {
    let world = world(shared("published/scenario"));
    assert_same_log(&log(&world, &walkthrough(&world)), &reference_log(), "the walkthrough");
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn the_published_compiled_files_give_the_published_events() {
    let world = world(shared("published/compiled"));
    assert_same_log(&log(&world, &published_walkthrough()), &reference_log(), "the walkthrough");
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn our_edition_gives_the_published_events() {
    let world = world(EDITION);
    let mut ours = walkthrough(&world);
    ours.steps.retain(|step| !matches!(step, Step::Caption(_)));
    assert_eq!(ours, published_walkthrough());
    assert_same_log(
        &without_numbering(log(&world, &ours)),
        &without_numbering(reference_log()),
        "the walkthrough",
    );
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn every_playout_is_played_event_for_event() {
    let [json, compiled, ours] =
        [shared("published/scenario"), shared("published/compiled"), EDITION.into()].map(world);
    for (name, script, expected) in playouts() {
        assert_same_log(&log(&json, &script), &expected, &name);
        assert_same_log(&log(&compiled, &script), &expected, &name);
        assert_same_log(
            &without_numbering(log(&ours, &script)),
            &without_numbering(expected),
            &name,
        );
    }
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn the_published_json_compiles_to_the_published_bytes() {
    let files = dryfork_scenario::open(shared("published/scenario")).unwrap();
    for name in ["GAME1", "LABSTR.BIN", "LABSKILL.BIN"] {
        let published = std::fs::read(shared("published/compiled").join(name)).unwrap();
        assert!(files.get(name) == Some(&published), "{name} differs");
    }
}

fn assert_wins_with_every_seed(world: &Arc<World>) {
    let script = walkthrough(world);
    for seed in 1..=5000 {
        let mut game = Game::new(world.clone(), Start { seed, create: false });
        script.play(&mut game, |_| {}).unwrap();
        assert_eq!((game.mode(), game.steps()), (&Mode::Won, 358), "seed {seed}");
    }
}

#[test]
fn our_walkthrough_wins_with_every_seed() {
    assert_wins_with_every_seed(&world(EDITION));
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn the_published_walkthrough_wins_with_every_seed() {
    assert_wins_with_every_seed(&world(shared("published/scenario")));
}

#[test]
fn the_objectives_lead_along_the_walkthrough_in_order() {
    let world = world(EDITION);
    let whole =
        dryfork_core::session::Replay::of(world.clone(), &walkthrough(&world)).unwrap().session;
    let mut session = Session::new(world.clone(), whole.start());
    let mut shown = Vec::new();
    for &key in whole.keys() {
        shown.push(session.objective().expect("a game that is not over has an objective").clone());
        session.press(key);
    }
    shown.dedup();
    assert_eq!(shown, world.notes().objectives);
    assert_eq!(session.objective(), None);
}

fn tables(files: &FileSet) -> Tables {
    Tables::read(files.reader(tables::FILE).unwrap()).unwrap()
}

/// What a string does in play: nothing, a paragraph, or some words.
fn effect(map: &Map, string: u8) -> &str {
    match map.strings.strings[usize::from(string)].as_str() {
        text if text.is_empty() || text.starts_with("Read paragraph") => text,
        _ => "words",
    }
}

/// All that a cell does and can become, with numbers of strings and records left out.
fn behaviour(map: &Map, Tail { class, action }: Tail) -> String {
    let Some(record) = map.record(class, action) else { return format!("class {class}") };
    let figures = match record {
        Record::Encounter(fight) => {
            let used = fight.groups.iter().filter(|group| group.monster != 0);
            let groups = used.map(|group| {
                (&map.monsters[usize::from(group.monster) - 1], group.random, group.size)
            });
            format!("{:?} {}", groups.collect::<Vec<_>>(), fight.friendly)
        }
        Record::Door(door) => format!("{} {}", door.impassable, door.image),
        Record::Loot(loot) => format!("{:?} {:?}", loot.items, loot.cash),
        Record::Shop { list, .. } => list.to_string(),
        Record::Transition(exit) => {
            format!("{:?}", (exit.relative, exit.confirm, exit.location, exit.x, exit.y))
        }
        _ => String::new(),
    };
    let said: Vec<_> = record.messages().into_iter().map(|string| effect(map, string)).collect();
    format!("class {class} {figures} says {said:?}, then {}", behaviour(map, record.tail()))
}

fn hook_behaviours(files: &FileSet, map: &Map, location: u8) -> Vec<String> {
    let file: dryfork_core::hook::Hooks =
        serde_json::from_slice(files.get("LABHOOKS.JSON").unwrap()).unwrap();
    let hooks = file.hooks.into_iter().filter(|hook| hook.location == location).map(|hook| {
        let does = match hook.kind {
            HookKind::Lock(lock) => {
                let remote = lock.remote.map(|to| {
                    (
                        to.x,
                        to.y,
                        behaviour(map, Tail { class: to.new_class, action: to.new_action }),
                    )
                });
                let said =
                    [lock.success_message, lock.fail_message].map(|string| effect(map, string));
                format!(
                    "{:?}",
                    (lock.skill, lock.difficulty, lock.key_item, lock.tool_item, said, remote)
                )
            }
            HookKind::Recruit(offer) => {
                format!(
                    "{:?}",
                    (
                        offer.npc,
                        offer.min_leader_cha,
                        effect(map, offer.refuse_message),
                        offer.cleared_image
                    )
                )
            }
            other => format!("{other:?}"),
        };
        format!("({}, {}) {does}", hook.x, hook.y)
    });
    let mut hooks: Vec<_> = hooks.collect();
    hooks.sort();
    hooks
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn our_edition_has_the_published_maps_cell_by_cell() {
    let sets = [EDITION.into(), shared("published/compiled")]
        .map(|path| dryfork_scenario::open(path).unwrap());
    assert_eq!(tables(&sets[0]).location_codes, tables(&sets[1]).location_codes);
    for location in 0..4 {
        let [ours, theirs] = sets
            .each_ref()
            .map(|files| tables(files).read_map(files, location).unwrap().unwrap().map);
        assert_eq!(
            (&ours.info, &ours.npcs, &ours.monsters),
            (&theirs.info, &theirs.npcs, &theirs.monsters)
        );
        for index in 0..theirs.cells.len() {
            let [found, expected] = [&ours, &theirs].map(|map| {
                let cell = map.cells[index];
                (cell.image, behaviour(map, Tail { class: cell.class, action: cell.action }))
            });
            assert_eq!(found, expected, "cell {index} of location {location}");
        }
        assert_eq!(
            hook_behaviours(&sets[0], &ours, location),
            hook_behaviours(&sets[1], &theirs, location)
        );
    }
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn our_edition_has_the_published_party_items_and_skills() {
    let sets = [EDITION.into(), shared("published/compiled")]
        .map(|path| dryfork_scenario::open(path).unwrap());
    let [ours, theirs] = sets.each_ref().map(|files| {
        let mut shops = tables(files).read_shop_lists(files).unwrap();
        // Stock is never counted down, so all that matters is whether there is any.
        shops
            .iter_mut()
            .flat_map(|list| &mut list.items)
            .for_each(|item| item.stock = item.stock.min(1));
        let names = strings::read_file(files.reader("LABSTR.BIN").unwrap()).unwrap().split_off(2);
        (
            tables(files).read_savegame(files, Disk::One).unwrap(),
            shops,
            names,
            files.get("LABSKILL.BIN"),
        )
    });
    assert_eq!(ours, theirs);
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn our_edition_borrows_no_phrase_from_the_published_prose() {
    let phrases = |text: &str| -> Vec<String> {
        let words: Vec<_> = text
            .split(|letter: char| !letter.is_alphabetic())
            .filter(|word| !word.is_empty())
            .collect();
        words.windows(6).map(|phrase| phrase.join(" ").to_lowercase()).collect()
    };
    let prose = |folder: &std::path::Path, keep: fn(&str) -> bool| {
        let files = contents(folder).into_iter().filter(|(name, _)| keep(name));
        let texts = files.map(|(_, bytes)| String::from_utf8(bytes).unwrap());
        texts
            .flat_map(|text| {
                text.split('"')
                    .filter(|piece| !piece.contains(['=', '#', '|', '^', '`']))
                    .flat_map(phrases)
                    .collect::<Vec<_>>()
            })
            .collect::<std::collections::BTreeSet<_>>()
    };
    let theirs = prose(&shared("published/scenario"), |name| !name.contains("walkthrough"));
    let ours = prose(EDITION.as_ref(), |name| name.ends_with(".toml"));
    assert!(ours.len() > 1000 && theirs.len() > 1000);
    assert_eq!(ours.intersection(&theirs).collect::<Vec<_>>(), [""; 0]);
}
