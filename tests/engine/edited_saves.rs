//! A save opens after its scenario has been edited, or names what is gone. It is never misread.

use std::sync::Arc;

use dryfork_core::session::{Opened, Replay, SaveError};
use dryfork_core::{Mode, Session, World, names};
use dryfork_formats::{FileSet, crc32, seal};

use crate::support::*;

const TOLL_BRIDGE: &str = "tests/samples/richer-1";
const YARD: &str = "maps/yard.toml";
const CAMP: &str = "maps/camp.toml";
const OPEN_ROW: &str = "..........|";
const SPADE: &str =
    "[Spade]\nkind = \"melee\"\nprice = 6\nskill = \"Tinkering\"\ndamage = \"1d8\"\n";

/// The party has emptied the crate, and stands below it at (6,2).
const TO_THE_CRATE: &str = "RIGHT*6 UP DOWN";
/// Toll Bridge's bully has started a fight, and his scene waits for its end.
const TO_THE_BULLY: &str = "RIGHT*7 DOWN";

fn played(world: &Arc<World>, keys: &str) -> Session {
    Replay::of(world.clone(), &script(keys)).unwrap().session
}

fn play(session: &mut Session, keys: &str) {
    script(keys).play(session, |_| {}).unwrap();
}

/// The same game with no keys behind it, so that only its names can carry it across an edit.
fn without_history(session: &Session) -> Session {
    let mut save = session.save();
    save.truncate(save.len() - 4);
    *save.last_mut().unwrap() ^= 1;
    save.extend(crc32(&save).to_le_bytes());
    let opened = Session::load(session.game().world().clone(), &save).unwrap();
    assert_eq!((opened.session.keys(), opened.session.game()), (&[][..], session.game()));
    opened.session
}

/// A game of `keys`, saved without its history, and opened after `edit`.
fn reopened(
    folder: &str,
    keys: &str,
    edit: impl FnOnce(&Scratch) -> &Scratch,
) -> Result<Opened, SaveError> {
    let source = Scratch::copy_of(folder);
    let save = without_history(&played(&source.world(), keys)).save();
    Session::load(edit(&source).world(), &save)
}

#[track_caller]
fn unharmed(opened: Result<Opened, SaveError>) -> Session {
    let opened = opened.unwrap();
    assert_eq!(opened.warning(), None);
    opened.session
}

#[track_caller]
fn warned(opened: Result<Opened, SaveError>, words: &str) -> Session {
    let opened = opened.unwrap();
    assert_says(&opened.warning().unwrap_or_default(), words);
    opened.session
}

fn prepend<'a>(source: &'a Scratch, file: &str, text: &str) -> &'a Scratch {
    source.write(file, format!("{text}\n{}", source.read(file)))
}

fn belongings(session: &Session) -> Vec<String> {
    let members = session.game().party_records();
    members.iter().flat_map(|member| &member.items).map(|item| item.name.to_owned()).collect()
}

/// All that a player could tell of a game, with no number that an edit may change.
fn in_words(session: &Session) -> String {
    let (game, world) = (session.game(), session.game().world());
    let state = game.snapshot();
    let flags = state.flags.iter().map(|&flag| &world.flags()[usize::from(flag) - 1]);
    let read = session.journal().iter().map(|&n| &world.paragraph(n).unwrap().text);
    let cells = state.cell_changes.iter().map(|&[location, x, y, class, _, image]| {
        (&world.area(location).unwrap().name, x, y, class, image)
    });
    let mut cells: Vec<_> = cells.collect();
    cells.sort();
    let labels: Vec<_> = game.choices().into_iter().map(|choice| choice.label).collect();
    let ending = game.ending().map(|n| &world.paragraph(n).unwrap().text);
    let story = (flags.collect::<Vec<_>>(), read.collect::<Vec<_>>(), ending, cells);
    let standing = (&game.area().name, state.x, state.y, state.rng_state, game.party().money());
    format!("{standing:?} {:?} {story:?} {} {labels:?}", belongings(session), game.prompt())
}

/// Gives another number to every item, paragraph, shop, flag, map, record, monster and scene.
fn renumber_everything(source: &Scratch, has_scenes: bool) {
    prepend(source, "items.toml", "[Apple]\nkind = \"quest\"");
    prepend(source, "story.toml", "[foreword]\ntext = \"Hello.\"");
    prepend(source, "shops.toml", "[Orchard]\nsells = [\"Apple\"]");
    let gnat = "kind = \"animal\"\nsturdiness = 1\nrating = 1\nattack = \"bite\"\ndamage = \"1d6\"";
    prepend(source, "monsters.toml", &format!("[gnat]\n{gnat}"));
    source.write("maps/attic.toml", "name = \"Attic\"\nborder = \"fence\"\ngrid = \"..\"");
    source.edit("scenario.toml", "maps = [", "maps = [\"attic\", ");
    let mut deeds =
        vec!["loot = { coins = 1 }", "door = \"shut\"", "fight = \"gnat\"", "shop = \"Orchard\""];
    deeds.extend(has_scenes.then_some("do = [{ set = \"a new flag\" }, { fight = \"gnat\" }]"));
    let entry = |(glyph, deed)| format!("\n[legend.\"{glyph}\"]\ntile = \"sand\"\n{deed}\n");
    let entries: String = "αβγδε".chars().zip(deeds).map(entry).collect();
    for (name, _) in contents(&source.join("maps")) {
        let (file, first) = (format!("maps/{name}"), "\n[legend.");
        source.write(&file, source.read(&file).replacen(first, &(entries.clone() + first), 1));
    }
}

#[test]
fn at_any_point_of_either_adventure_a_save_outlives_the_renumbering_of_everything() {
    for (id, stride) in [("dry-fork", 7), ("high-water", 11)] {
        let source = Scratch::copy_of(format!("scenario/{id}"));
        let old = source.world();
        if old.is_richer() {
            // There is room for only five.
            let shops = source.read("shops.toml");
            renumber_everything(&source, true);
            source.write("shops.toml", shops + "\n[Orchard]\nsells = [\"Apple\"]");
        } else {
            renumber_everything(&source, false);
        }
        let (new, whole) =
            (source.world(), Replay::of(old.clone(), &walkthrough(&old)).unwrap().session);
        let mut expected = Session::new(new.clone(), whole.start());
        let mut session = whole.after(0);
        for (count, &key) in whole.keys().iter().enumerate() {
            session.press(key);
            expected.press(key);
            let mode = session.game().mode();
            // A tactical round goes by numbers, so any edit to play closes it.
            let is_a_round = old.is_tactical() && matches!(mode, Mode::Combat(_) | Mode::Perks(_));
            if is_a_round || count % stride != 0 && *mode == Mode::Map {
                continue;
            }
            let bare = unharmed(Session::load(new.clone(), &without_history(&session).save()));
            assert_eq!(in_words(&bare), in_words(&session), "{id}, key {count}");
            if count % (10 * stride) == 0 {
                let with_keys = unharmed(Session::load(new.clone(), &session.save()));
                assert_eq!(
                    (with_keys.keys(), with_keys.game()),
                    (expected.keys(), expected.game())
                );
                let mut bare = bare;
                whole.keys()[count + 1..].iter().for_each(|&key| _ = bare.press(key));
                assert_eq!(in_words(&bare), in_words(&whole), "{id}, on from key {count}");
            }
        }
    }
}

#[test]
fn a_set_without_the_side_file_goes_by_the_names_that_players_see() {
    let nameless = |world: Arc<World>| {
        let mut files = FileSet::default();
        for (name, bytes) in world.files().iter().filter(|(name, _)| *name != names::FILE) {
            files.insert(name, bytes.to_vec());
        }
        seal::seal(&mut files);
        World::load(files).unwrap()
    };
    let source = Scratch::copy_of(TOLL_BRIDGE);
    let old = source.world();
    renumber_everything(&source, true);
    let new = source.world();
    for (old, new) in [(nameless(old.clone()), new.clone()), (old, nameless(new))] {
        let session = without_history(&played(&old, &format!("LEFT UP RIGHT {TO_THE_BULLY}")));
        assert_eq!(in_words(&unharmed(Session::load(new, &session.save()))), in_words(&session));
    }
}

#[test]
fn items_that_differ_only_in_name_and_skills_are_followed_when_they_change_places() {
    let source = Scratch::copy_of(GULCH);
    let (items, fruit) =
        (source.read("items.toml"), |name| format!("[{name}]\nkind = \"quest\"\n"));
    source.write("shops.toml", "Stall = { sells = [\"Apple\", \"Pear\"] }");
    source.write("items.toml", fruit("Apple") + &fruit("Pear") + &items);
    let session = played(&source.world(), "RIGHT UP B a 1 X");
    assert!(belongings(&session).contains(&"Apple".into()));
    source.write("items.toml", fruit("Pear") + &fruit("Apple") + &items);
    // The same keys would now buy a pear.
    let opened = warned(Session::load(source.world(), &session.save()), "cannot be rewound");
    assert_eq!(belongings(&opened), belongings(&session));

    let opened = unharmed(reopened(GULCH, "RIGHT", |source| {
        let lines: Vec<_> = source.read("skills.toml").lines().rev().map(str::to_owned).collect();
        source.write("skills.toml", lines.join("\n"))
    }));
    let skill = opened.game().party().members()[0].skills[0];
    assert_eq!((&*opened.game().world().skill(skill.0).name, skill.1), ("Shooting", 3));
}

fn rename<'a>(source: &'a Scratch, old: &str, new: &str) -> &'a Scratch {
    for (name, _) in contents(source.path()) {
        source.write(&name, source.read(&name).replace(old, new));
    }
    source
}

#[test]
fn a_renamed_thing_is_followed_if_nothing_else_changes_or_its_old_name_is_given() {
    let has_crank = |session: Session| belongings(&session).contains(&"Crank".into());
    assert!(has_crank(unharmed(reopened(GULCH, TO_THE_CRATE, |it| rename(it, "Handle", "Crank")))));
    let refusal = reopened(GULCH, TO_THE_CRATE, |source| {
        rename(source, "Handle", "Crank").edit("items.toml", "price = 4", "price = 5")
    });
    assert_eq!(refusal.unwrap_err(), SaveError::Gone("the item \"Handle\"".into()));
    assert!(has_crank(unharmed(reopened(GULCH, TO_THE_CRATE, |source| {
        prepend(rename(source, "Handle", "Crank"), "items.toml", "[Apple]\nkind = \"quest\"");
        source.edit("items.toml", "[Crank]", "[Crank]\nwas = \"Handle\"")
    }))));

    // A map has its file, a paragraph its key, and a cell what it holds.
    let mut opened = unharmed(reopened(GULCH, TO_THE_CRATE, |source| {
        rename(rename(source, "\"Yard\"", "\"Court\""), "Crate", "Box");
        source.edit("story.toml", "Morning", "Dawn").edit("items.toml", "price = 4", "price = 5")
    }));
    let before = belongings(&opened);
    play(&mut opened, "UP");
    assert_eq!((belongings(&opened), opened.journal()), (before, &[1][..]));
}

#[test]
fn a_name_that_passes_to_another_item_does_not_make_two_of_it() {
    let before = belongings(&played(&world(GULCH), TO_THE_CRATE));
    let after = belongings(&unharmed(reopened(GULCH, TO_THE_CRATE, |source| {
        rename(rename(source, "Handle", "Crank"), "Spade", "Handle")
    })));
    let renamed =
        before.iter().map(|name| name.replace("Handle", "Crank").replace("Spade", "Handle"));
    assert_eq!(after, renamed.collect::<Vec<_>>());
}

fn remove_spade(source: &Scratch) -> &Scratch {
    source.edit("items.toml", SPADE, "").write("shops.toml", "Stall = { sells = [\"Shells\"] }");
    source.edit("people.toml", "items = [\"Spade\"]\nweapon = \"Spade\"", "")
}

#[test]
fn a_game_that_needs_an_item_or_a_map_that_is_gone_is_refused_with_its_name() {
    assert_eq!(
        reopened(GULCH, "RIGHT", remove_spade).unwrap_err().to_string(),
        "this game needs the item \"Spade\", which the scenario no longer has"
    );
    let refusal = reopened(GULCH, "RIGHT*2 UP Y", |source| {
        source.edit("scenario.toml", ", \"cellar\"", "").edit(YARD, "map = \"Cellar\", ", "")
    });
    assert_eq!(refusal.unwrap_err(), SaveError::Gone("the map \"Cellar\"".into()));
}

#[test]
fn anything_else_that_is_gone_is_named_in_a_warning() {
    let opened = reopened(GULCH, "RIGHT", |source| {
        rename(source, "Shooting", "Gunnery").edit("items.toml", "price = 4", "price = 5")
    });
    assert!(warned(opened, "the skill \"Shooting\"").game().party().members()[0].skills.is_empty());

    let opened = reopened(GULCH, "RIGHT*9 UP", |source| {
        source.edit("story.toml", "dry = { text = \"There is nothing to take hold of.\" }\n", "");
        source.edit(YARD, "not_yet = \"dry\"", "not_yet = \"opening\"")
    });
    assert_eq!(warned(opened, "the paragraph \"dry\"").journal(), [1]);

    let source = Scratch::copy_of(TOLL_BRIDGE);
    source.edit(
        CAMP,
        "{ need = { person = \"Orla\" }, fail = { say = \"Only Orla knows how it works.\" } },",
        "",
    );
    let session = played(&source.world(), "RIGHT*9 UP");
    assert_eq!(session.game().snapshot().flags.len(), 1);
    source.edit(CAMP, ", set = \"the dam is shored\"", "");
    source.edit("scenario.toml", ", unless = \"the dam is shored\"", "");
    let opened = Session::load(source.world(), &session.save());
    assert!(warned(opened, "the flag \"the dam is shored\"").game().snapshot().flags.is_empty());

    let opened = reopened(GULCH, TO_THE_CRATE, |source| {
        source.edit(YARD, "BLh", "B.h").edit("scenario.toml", "at = \"Crate\"", "at = [6, 1]")
    });
    warned(opened, "forgotten at \"Crate\" on the map \"Yard\"");
}

#[test]
fn the_quick_save_inside_a_save_is_followed_too() {
    let keys = format!("{TO_THE_CRATE} S C 1 DROP a X");
    let mut opened = unharmed(reopened(GULCH, &keys, |source| {
        prepend(source, "items.toml", "[Apple]\nkind = \"quest\"")
    }));
    assert!(!belongings(&opened).contains(&"Chatterbox".into()));
    play(&mut opened, "O Y");
    assert_eq!(belongings(&opened), belongings(&played(&world(GULCH), TO_THE_CRATE)));

    let opened = reopened(GULCH, "S C 2 DROP a X", remove_spade);
    let words = "no longer has the item \"Spade\". The game that was saved with S cannot be loaded";
    assert!(!warned(opened, words).game().has_save());
}

#[test]
fn an_emptied_crate_stays_empty_where_it_is_moved_and_what_takes_its_place_is_full() {
    let mut opened = unharmed(reopened(GULCH, TO_THE_CRATE, |source| {
        source.append(YARD, "\n[legend.0]\ntile = \"sand\"\nloot = { items = [\"Spade\"] }\n");
        source.edit(YARD, "BLh", "B0h").edit(YARD, OPEN_ROW, ".......L..|")
    }));
    let mut expected = belongings(&opened);
    play(&mut opened, "RIGHT LEFT UP");
    expected.push("Spade".into());
    let mut found = belongings(&opened);
    found.sort();
    expected.sort();
    assert_eq!(found, expected);
}

#[test]
fn the_party_and_its_deeds_move_with_a_map_that_has_grown() {
    let source = Scratch::copy_of(GULCH);
    let session = played(&source.world(), &format!("{TO_THE_CRATE} LEFT DOWN"));
    // Forty rows make it a map of the larger size.
    source.edit(YARD, "'''\n", &format!("'''\n{}", "|||||||||||\n".repeat(40)));
    let world = source.edit("scenario.toml", "[0, 2]", "[0, 42]").world();
    let with_keys = unharmed(Session::load(world.clone(), &session.save()));
    let bare = unharmed(Session::load(world, &without_history(&session).save()));
    assert_eq!((bare.game().place(), with_keys.keys()), ([0, 5, 42].into(), session.keys()));
    assert_eq!(bare.game(), with_keys.game());
    assert!(bare.game().has_changed([0, 6, 43].into()), "the gate is open");
    assert!(bare.has_seen([0, 5, 42].into()) && !bare.has_seen([0, 5, 2].into()));

    let back = unharmed(Session::load(crate::support::world(GULCH), &bare.save()));
    assert_eq!(back.game(), session.game());
}

#[test]
fn a_party_in_what_is_now_a_wall_is_moved_to_open_ground_and_told() {
    let source = Scratch::copy_of(GULCH);
    let save = played(&source.world(), "RIGHT*2").save();
    let opened = Session::load(source.edit(YARD, OPEN_ROW, "..|.......|").world(), &save).unwrap();
    assert_eq!(opened.drift.unwrap().number, 2);
    assert_eq!(warned(Ok(opened), "nearest open ground").game().place(), [0, 1, 2].into());

    // One that has climbed a crag is where it should be.
    let source = Scratch::copy_of(TOLL_BRIDGE);
    source.edit("people.toml", "items = \"Crowbar\"", "items = [\"Crowbar\", \"Rope\"]");
    let save = without_history(&played(&source.world(), "RIGHT*3 DOWN")).save();
    let world = source.edit("items.toml", "price = 5", "price = 6").world();
    assert_eq!(unharmed(Session::load(world, &save)).game().place(), [0, 5, 3].into());
}

#[test]
fn a_scene_that_waits_goes_on_after_the_fight_unless_it_was_rewritten() {
    let mut opened = unharmed(reopened(TOLL_BRIDGE, TO_THE_BULLY, |source| {
        renumber_everything(source, true);
        source
    }));
    assert_eq!(opened.game().mode().name(), "combat");
    play(&mut opened, "A until mode:map max 50");
    assert_eq!(opened.game().area().name, "Ridge");

    let opened = reopened(TOLL_BRIDGE, TO_THE_BULLY, |source| {
        source.edit(CAMP, "{ fight = \"bully\" },", "{ fight = \"bully\" }, { pay = 5 },")
    });
    let mut opened = warned(opened, "has been closed");
    assert_eq!(*opened.game().mode(), Mode::Map);
    play(&mut opened, "DOWN");
    assert_eq!(opened.game().mode().name(), "combat");
}

#[test]
fn a_fight_or_a_shop_that_is_gone_is_closed() {
    let opened = reopened(GULCH, "RIGHT*5 UP", |source| {
        rename(source, "wolf", "bear").edit("items.toml", "price = 4", "price = 5")
    });
    let opened = warned(opened, "the monster \"wolf\"");
    assert_eq!((opened.game().mode(), opened.game().place()), (&Mode::Map, [0, 5, 2].into()));

    let opened = reopened(GULCH, "RIGHT UP B", |source| {
        rename(source, "Stall", "Kiosk").edit("items.toml", "price = 4", "price = 5")
    });
    assert_eq!(*warned(opened, "the shop \"Stall\"").game().mode(), Mode::Map);
}

#[test]
fn the_command_line_shows_the_warning_or_the_refusal() {
    let source = Scratch::copy_of(GULCH);
    source.write("game.sav", played(&source.world(), "RIGHT*2 S").save()).write("load.keys", "O Y");
    let load = || source.run("run --scenario . --script load.keys --save game.sav");
    source.edit(YARD, OPEN_ROW, "..|.......|");
    assert_says(&load().errors, "warning: game.sav: The party has been moved");
    remove_spade(&source);
    load().assert_fails(3, "the item \"Spade\"");
}

#[test]
fn a_damaged_save_is_refused_or_opens_sound_in_an_edited_scenario() {
    let source = Scratch::copy_of(TOLL_BRIDGE);
    let old = source.world();
    renumber_everything(&source, true);
    let new = source.world();
    for keys in [TO_THE_BULLY, "RIGHT DOWN UP S RIGHT*2 UP", "RIGHT*3 UP a B a", "RIGHT UP 1"] {
        let save = played(&old, keys).save();
        for (at, change) in (10..save.len() - 4).flat_map(|at| [(at, 1), (at, 0x7F), (at, 0xFF)]) {
            let mut body = save[..save.len() - 4].to_vec();
            body[at] ^= change;
            body.extend(crc32(&body).to_le_bytes());
            for opened in [&old, &new].into_iter().flat_map(|it| Session::load(it.clone(), &body)) {
                assert_eq!(opened.session.game().check_invariants(), Ok(()));
                opened.session.save();
            }
        }
    }
}
