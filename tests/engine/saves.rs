//! Saves: at any key, across runs and versions, and when the process dies.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::Arc;

use dryfork_core::session::Replay;
use dryfork_core::{Mode, Script, Session, World};

use crate::support::*;

/// Saves and loads after every `stride`th key, from key `first`. The game that plays on is always
/// the loaded one, beside one that was never saved.
fn assert_saving_changes_nothing(world: &Arc<World>, script: &Script, first: usize, stride: usize) {
    let whole = Replay::of(world.clone(), script).unwrap().session;
    let mut steady = Session::new(world.clone(), whole.start());
    let mut reloaded = steady.clone();
    for (count, &key) in whole.keys().iter().enumerate() {
        if count % stride == first % stride {
            let opened = Session::load(world.clone(), &reloaded.save()).unwrap();
            assert_eq!(opened.drift, None);
            reloaded = opened.session;
            assert_eq!(reloaded.game(), steady.game(), "after {count} keys");
            assert_eq!(reloaded.text_frame(), steady.text_frame(), "after {count} keys");
        }
        assert_eq!(reloaded.press(key), steady.press(key), "key {count}");
    }
    assert!(reloaded.save() == whole.save());
}

#[test]
fn saving_at_any_key_of_the_walkthrough_changes_nothing() {
    let world = world(EDITION);
    assert_saving_changes_nothing(&world, &walkthrough(&world), 0, 1);
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn saving_during_the_playouts_changes_nothing() {
    let world = world(shared("published/scenario"));
    for (number, (_, script, _)) in playouts().enumerate() {
        assert_saving_changes_nothing(&world, &script, number, 50);
    }
}

/// Loading replays a save's keys, so the time for this grows with the square of a game's length.
#[test]
#[cfg(shared_data)]
#[ignore = "slow: every key of every playout"]
fn saving_at_any_key_of_any_playout_changes_nothing() {
    let world = world(shared("published/scenario"));
    playouts().for_each(|(_, script, _)| assert_saving_changes_nothing(&world, &script, 0, 1));
}

/// The path of a sample. One that is not there yet, as after a new version, is written for review.
fn sample(name: &str, make: impl FnOnce() -> Vec<u8>) -> PathBuf {
    let path = Path::new("tests/samples").join(name);
    if !path.exists() {
        fs::write(&path, make()).unwrap();
        panic!("{name} was missing and has been written. Commit it, and never change it");
    }
    path
}

#[test]
fn the_sample_of_each_format_still_opens() {
    let packed = world(sample("pack-1.pack", || world(GULCH).files().to_pack()));
    let mid_order = script("RIGHT*6 UP S LEFT F");
    let make = || Replay::of(world(GULCH), &mid_order).unwrap().session.save();
    let saves = ["save-1.sav", "save-2.sav"].map(|name| sample(name, make));
    assert_eq!(log(&packed, &walkthrough(&packed)), log(&world(GULCH), &walkthrough(&packed)));
    let worlds = [packed, world(GULCH)];
    for (world, save) in worlds.iter().flat_map(|world| saves.iter().map(move |save| (world, save)))
    {
        let opened = Session::load(world.clone(), &fs::read(save).unwrap()).unwrap();
        let (warning, mut session) = (opened.warning(), opened.session);
        assert_eq!(
            (warning, session.game().steps(), session.game().mode().name()),
            (None, 8, "combat")
        );
        script("ESC\nA until mode:map max 30\nDOWN RIGHT*4 UP").play(&mut session, |_| {}).unwrap();
        assert_eq!(session.game().mode(), &Mode::Won);
    }
}

#[test]
fn a_save_outlives_changes_to_prose_art_and_maps() {
    let source = Scratch::copy_of(EDITION);
    let save = Replay::of(source.world(), &walkthrough(&source.world()))
        .unwrap()
        .session
        .after(200)
        .save();
    source.edit("story.toml", "corncob", "cork").edit(
        "scenario.toml",
        "title = \"Dry Fork\"",
        "title = \"Drier Fork\"",
    );
    source.edit("maps/overworld.toml", "^..", "^::").edit(
        "people.toml",
        "look = \"",
        "look = \"eyepatch, ",
    );
    // Two cells that now say the same must still be two records.
    source.edit(
        "maps/saltwell.toml",
        "{ paragraph = \"healer\" }",
        "{ paragraph = \"dry goods\" }",
    );
    let opened = Session::load(source.world(), &save).unwrap();
    assert_eq!((opened.drift, opened.session.keys().len()), (None, 200));

    source.edit("maps/saltwell.toml", "|..w", "|...");
    let opened = Session::load(source.world(), &save).unwrap();
    assert_eq!((opened.warning(), opened.session.keys().len()), (None, 200));
}

#[test]
fn a_save_lasts_for_the_run_or_lives_in_its_file() {
    let folder = Scratch::new();
    folder.write("save.keys", "UP*3 S UP").write("load.keys", "O Y");
    assert_eq!(folder.run("run --script save.keys").last_line(), "stopped at step 4, day 1 08:04");
    assert_eq!(
        folder.run("run --script load.keys --save game.sav").last_line(),
        "stopped at step 0, day 1 08:00"
    );
    assert_eq!(contents(folder.path()).len(), 2);

    folder.run("run --script save.keys --save game.sav").last_line();
    let saved = fs::read(folder.join("game.sav")).unwrap();
    assert_eq!(Session::load(world(EDITION), &saved).unwrap().session.game().steps(), 3);
    assert_eq!(
        folder.run("run --script load.keys --save game.sav").last_line(),
        "stopped at step 3, day 1 08:03"
    );
    assert!(fs::read(folder.join("game.sav")).unwrap() == saved);
}

#[test]
fn a_game_exported_from_a_page_can_be_loaded() {
    let folder = Scratch::new();
    let in_the_shop =
        Replay::of(world(EDITION), &script("UP*8 LEFT UP*4 LEFT*8 UP*3 B")).unwrap().session;
    folder.write("page.sav", in_the_shop.save()).write("load.keys", "O Y");
    assert_eq!(
        folder.run("run --script load.keys --save page.sav").last_line(),
        "stopped at step 23, day 1 08:23"
    );
}

#[test]
fn a_file_that_is_not_this_game_s_save_is_refused_and_kept() {
    let folder = Scratch::new();
    folder.run("run --save game.sav").last_line();
    let good = fs::read(folder.join("game.sav")).unwrap();
    let changed = |at: usize| [&good[..at], &[good[at] ^ 4], &good[at + 1..]].concat();
    for (bytes, reason) in [
        (b"Dear diary".to_vec(), "not a saved Dry Fork game"),
        (changed(8), "needs a newer Dry Fork"),
        (changed(40), "damaged"),
        (good[..good.len() - 1].to_vec(), "damaged"),
        (fs::read("tests/samples/save-1.sav").unwrap(), "saved in the scenario \"gulch\""),
    ] {
        let outcome = folder.write("game.sav", &bytes).run("run --save game.sav");
        outcome.assert_fails(3, "game.sav");
        outcome.assert_fails(3, reason);
        assert!(fs::read(folder.join("game.sav")).unwrap() == bytes);
    }
}

#[test]
fn the_published_form_keeps_its_save_beside_the_data_and_changes_nothing_else() {
    let data = Scratch::compiled(EDITION);
    data.write("save.keys", "UP*3 S").write("load.keys", "O Y").write("walk.keys", "UP");
    let before = contents(data.path());
    let play =
        |script: &str| data.run(&format!("--headless --data . --script {script}.keys --log -"));
    assert_says(&play("load").out, r#""ui":6"#);
    assert_says(&play("save").out, r#""type":"save","serial":1"#);
    assert_says(&play("load").errors, "stopped at step 3");
    let mut after = contents(data.path());
    after.retain(|(name, _)| name != "DRYFORK.SAV");
    assert!(after == before);

    data.write("DRYFORK.SAV", "junk");
    play("load").assert_fails(3, "DRYFORK.SAV");
    assert_eq!([play("walk").code, play("save").code, play("load").code], [Some(0); 3]);
}

#[test]
fn a_process_killed_as_it_saves_leaves_the_old_save_or_the_new() {
    let folder = Scratch::new();
    folder.write("old.keys", "UP S").write("new.keys", "UP UP Q*100000 S");
    let [old, new] = ["old", "new"].map(|name| {
        folder.run(&format!("run --script {name}.keys --save {name}.sav")).last_line();
        fs::read(folder.join(&format!("{name}.sav"))).unwrap()
    });
    let listing = || {
        (
            fs::read_dir(folder.path()).unwrap().count(),
            fs::metadata(folder.join("game.sav")).map(|file| file.len()).ok(),
        )
    };
    for _ in 0..8 {
        folder.write("game.sav", &old);
        let untouched = listing();
        let mut child = folder
            .command("run --script new.keys --save game.sav")
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        // The first sign of writing is the worst moment to die.
        while listing() == untouched && child.try_wait().unwrap().is_none() {}
        child.kill().unwrap();
        child.wait().unwrap();
        let left = fs::read(folder.join("game.sav")).unwrap();
        assert!(
            left == old
                || Session::load(world(EDITION), &left).is_ok_and(|_| left.len() >= new.len())
        );
    }
}
