//! `dryfork save import` and `save export`.

use std::fs;
use std::sync::Arc;

use dryfork_core::session::Replay;
use dryfork_core::{Mode, Session, Start, World};
use dryfork_formats::FileSet;

use crate::support::*;

fn walked(world: &Arc<World>) -> Session {
    Replay::of(world.clone(), &walkthrough(world)).unwrap().session
}

#[track_caller]
fn assert_same_save(one: &FileSet, other: &FileSet) {
    for name in ["GAME1", "LABSTATE.BIN"] {
        assert!(one.get(name).unwrap() == other.get(name).unwrap(), "{name} differs");
    }
}

/// Exports the game at some of its calm points, and plays the rest of it in the import too.
fn assert_plays_on(whole: &Session, every: usize) {
    let calm = (0..whole.keys().len()).step_by(every).map(|count| whole.after(count));
    for mut ours in calm.filter(|session| *session.game().mode() == Mode::Map) {
        // The published form holds one game, so the quick save must be that game.
        script("S").play(&mut ours, |_| {}).unwrap();
        let exported = ours.export().unwrap();
        let imported = Session::import(&exported).unwrap();
        assert_same_save(&imported.export().unwrap(), &exported);
        let world = whole.game().world().clone();
        let mut theirs = Session::load(world, &imported.save()).unwrap().session;
        assert!(theirs.game() == ours.game());
        for &key in &whole.keys()[ours.keys().len() - 1..] {
            assert_eq!(theirs.press(key), ours.press(key));
        }
    }
}

#[test]
fn a_game_exported_and_imported_plays_on_with_the_same_events() {
    assert_plays_on(&walked(&world(EDITION)), 23);
    assert_plays_on(&walked(&world(GULCH)), 1);
}

#[test]
#[cfg_attr(not(shared_data), ignore = "DRYFORK_SHARED is not set")]
fn so_does_every_playout_on_the_published_files() {
    let world = world(shared("published/compiled"));
    for (_, script, _) in playouts() {
        let whole = Replay::of(world.clone(), &script).unwrap().session;
        assert_plays_on(&whole, whole.keys().len() / 4 + 1);
    }
}

#[test]
fn an_imported_game_saves_loads_and_rewinds() {
    let world = world(EDITION);
    let whole = walked(&world);
    let from = whole.after(200).last_calm();
    let mut game = Session::import(&whole.after(from).export().unwrap()).unwrap();
    whole.keys()[from..].iter().for_each(|&key| _ = game.press(key));
    let opened = Session::load(world, &game.save()).unwrap();
    assert_eq!((opened.drift, opened.session.game().mode()), (None, &Mode::Won));
    assert_eq!(
        opened.session.after(30).game().snapshot(),
        whole.after(from + 30).game().snapshot()
    );
    assert_eq!(opened.session.link(), None);
}

/// A state file laid out by hand: step 300, 45 seconds past the minute on day 3, and two cells.
fn state_file(edit: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = b"WLLABSV1\x2C\x01\0\0\x03\0\x2D\0\x04\x03\x02\x01\x02\0".to_vec();
    bytes.extend([0, 9, 1, 0, 0, 10, 0, 2, 5, 0, 0, 13]);
    edit(&mut bytes);
    let sum: u16 = bytes.iter().copied().map(u16::from).sum();
    [bytes, sum.to_le_bytes().into()].concat()
}

fn with_state(world: &World, state: Vec<u8>) -> FileSet {
    let mut files = world.files().clone();
    files.insert("LABSTATE.BIN", state);
    files
}

#[test]
fn the_state_file_has_the_published_layout() {
    let files = with_state(&world(EDITION), state_file(|_| {}));
    let session = Session::import(&files).unwrap();
    let game = session.game();
    assert_eq!((game.steps(), game.clock().to_string()), (300, "day 3 08:00".into()));
    assert!(game.has_changed([0, 9, 1].into()) && game.has_changed([0, 2, 5].into()));
    assert_eq!(session.start().seed, 0x0102_0304);
    // The starting savegame was written by the compiler, and comes out byte for byte too.
    assert_same_save(&session.export().unwrap(), &files);
}

#[test]
fn a_state_that_play_could_not_reach_is_refused() {
    let world = world(EDITION);
    for (at, bytes, complaint) in [
        (0x07, &b"2"[..], "LABSTATE.BIN at 0x0"),
        (0x0C, &[0], "of day 0"),
        (0x0E, &[60], "no second 60"),
        (0x10, &[0; 4], "the dice are stuck"),
        (0x14, &[9], "too short"),
        (0x16, &[49], "a changed cell"),
        (0x19, &[5, 200], "a changed cell"),
        (0x1D, &[9, 1], "out of order"),
    ] {
        let state = state_file(|state| state[at..][..bytes.len()].copy_from_slice(bytes));
        let refusal = Session::import(&with_state(&world, state)).unwrap_err();
        assert_says(&refusal.to_string(), complaint);
    }
}

#[test]
fn names_that_a_record_cannot_spell_come_back() {
    let source = Scratch::copy_of(EDITION);
    source.edit("scenario.toml", "Hessa Brand", "井戸守").edit(
        "people.toml",
        "Hessa Brand",
        "井戸守",
    );
    let fresh = Session::new(source.world(), Start { seed: 1, create: false });
    let back = Session::import(&fresh.export().unwrap()).unwrap();
    assert_eq!(&*back.game().party().members()[0].name, "井戸守");
}

#[test]
fn the_commands_move_a_game_out_and_back_and_change_nothing_that_they_read() {
    let folder = Scratch::new();
    folder.write("there.keys", "UP*3 R S").write("on.keys", "O Y UP*5 LEFT*4 R");
    folder.run("run --script there.keys --save ours.sav").last_line();
    let exported = folder.run("save export ours.sav --out data");
    assert_says(exported.last_line(), "exported into data: stopped at step 3");
    let before = contents(folder.path());
    folder.run("save import data --out data/GAME1").assert_fails(64, "own input");
    folder.run("save import data --out data/LABSTATE.BIN").assert_fails(64, "own input");
    folder.run("save export ours.sav --scenario data --out data").assert_fails(64, "own input");
    assert!(contents(folder.path()) == before);

    folder.run("save import data --out back.sav").last_line();
    let log = |save: &str| folder.run(&format!("run --script on.keys --save {save} --log -")).out;
    assert_says(&log("back.sav"), r#""type":"load""#);
    assert_eq!(log("back.sav"), log("ours.sav"));
}

#[test]
fn import_holds_every_file_but_game1_to_its_hash() {
    let data = Scratch::compiled(EDITION);
    data.run("save import . --out x.sav").assert_fails(3, "no game is saved here");
    // As the published engine saves: it changes two files, and knows nothing of the hashes.
    let saved = walked(&world(EDITION)).after(100).export().unwrap();
    data.write("GAME1", saved.get("GAME1").unwrap());
    data.write("labstate.bin", saved.get("LABSTATE.BIN").unwrap());
    data.run("run --scenario .").assert_fails(3, "GAME1");
    data.run("save import . --out x.sav").last_line();

    for name in ["GAME1", "labstate.bin", "LABSTR.BIN"] {
        let whole = fs::read(data.join(name)).unwrap();
        let mut damaged = whole.clone();
        damaged[0x10] ^= 1;
        data.write(name, damaged);
        data.run("save import . --out y.sav").assert_fails(3, &name.to_uppercase());
        data.write(name, whole);
    }
    assert!(!data.join("y.sav").exists());
}

#[test]
#[cfg_attr(not(shared_data), ignore = "DRYFORK_SHARED is not set")]
fn a_save_made_on_the_published_files_is_won_on_those_files_and_on_ours() {
    let whole = walked(&world(EDITION));
    let from = whole.after(250).last_calm();
    let mut theirs = Session::new(world(shared("published/compiled")), whole.start());
    whole.keys()[..from].iter().for_each(|&key| _ = theirs.press(key));
    let save = Session::import(&theirs.export().unwrap()).unwrap().save();
    // Ours number their records in another order, so each changed cell is found by what it is.
    let mut moved = Session::load(world(EDITION), &save).unwrap().session;
    whole.keys()[from..].iter().for_each(|&key| _ = moved.press(key));
    assert_eq!(moved.game().snapshot().rng_state, whole.game().snapshot().rng_state);
    assert_eq!(*moved.game().mode(), Mode::Won);
    let mut ours = Session::load(theirs.game().world().clone(), &save).unwrap().session;
    whole.keys()[from..].iter().for_each(|&key| assert_eq!(ours.press(key), theirs.press(key)));
    assert_eq!(*ours.game().mode(), Mode::Won);
}

#[test]
fn a_party_that_is_still_being_made_cannot_be_exported() {
    let folder = Scratch::new();
    folder.write("a.sav", Session::new(world(EDITION), Start { seed: 1, create: true }).save());
    folder.run("save export a.sav --out data").assert_fails(3, "a.sav: this game does not fit");
    assert!(!folder.join("data").exists());
}
