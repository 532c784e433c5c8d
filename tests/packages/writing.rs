//! No command destroys a file that is not its own. `engine/disk` tests a kill after each move.

use std::fs;
use std::path::Path;

use crate::inspect::owners_copy;
use crate::support::*;

/// Runs a command that must be refused for the sake of `name`, with nothing touched.
#[track_caller]
fn assert_refused(folder: &Scratch, command: &str, name: &str) {
    let before = contents(folder.path());
    folder.run(command).assert_fails(1, &format!("{name} is there already"));
    assert!(contents(folder.path()) == before, "{command}");
}

fn gulch() -> Scratch {
    let folder = Scratch::copy_of(GULCH);
    folder.write("keys", "RIGHT S").run("run --scenario . --script keys --save save").last_line();
    folder
}

#[test]
fn compiled_files_never_replace_a_copy_of_the_1988_game() {
    let folder = gulch();
    for name in ["WL.EXE", "GAME1", "GAME2", "ALLPICS2", "rules.json"] {
        folder.write(&format!("game/{name}"), "the owner's");
    }
    assert_refused(&folder, "compile . --out game", "GAME1");
    assert_refused(&folder, "save export save --scenario . --out game", "GAME1");
}

#[test]
fn a_list_of_hashes_vouches_only_for_the_files_that_match_it() {
    for name in ["GAME1", "game2", "rules.json", "DRYFORK.SUM"] {
        let folder = gulch();
        folder.run("compile . --out out").last_line();
        folder.write(&format!("out/{name}"), "the owner's");
        assert_refused(&folder, "compile . --out out", name);
    }
}

#[test]
fn a_released_set_is_known_by_its_hashes_and_gains_no_other_file() {
    let (folder, pack) = (gulch(), fs::read("tests/samples/richer-1.pack").unwrap());
    let released = dryfork_formats::FileSet::from_pack(dryfork_formats::Reader::new("", &pack));
    for (name, bytes) in released.unwrap().iter() {
        folder.write(&format!("out/{name}"), bytes);
    }
    folder.write("out/RULES.JSON", folder.read("out/RULES.JSON").replace('\n', "\r\n"));
    folder.run("compile . --out out").last_line();
    let names: Vec<_> = contents(&folder.join("out")).into_iter().map(|(name, _)| name).collect();
    assert_eq!(names, folder.world().files().iter().map(|(name, _)| name).collect::<Vec<_>>());
}

#[test]
fn an_exported_save_is_replaced_until_the_other_engine_has_saved_there() {
    let (folder, export) = (gulch(), "save export save --scenario . --out data");
    folder.run(export).last_line();
    folder.write("keys", "RIGHT*2 S").run("run --scenario . --script keys --save save").last_line();
    assert_says(folder.run(export).last_line(), "step 2");
    assert_refused(folder.write("data/LABSTATE.BIN", "a later game"), export, "LABSTATE.BIN");
}

#[test]
fn extract_replaces_only_its_own_unchanged_output() {
    let folder = owners_copy();
    folder.write("gulch.pack", world(GULCH).files().to_pack());
    folder.run("extract game --out out").last_line();
    folder.write("out/maps/notes.txt", "mine");
    folder.run("extract gulch.pack --out out").last_line();
    folder.run("extract gulch.pack --out fresh").last_line();
    folder.write("fresh/maps/notes.txt", "mine");
    assert!(contents(&folder.join("out/maps")) == contents(&folder.join("fresh/maps")));

    folder.write("out/title.png", "mine");
    assert_refused(&folder, "extract gulch.pack --out out", "title.png");
}

#[test]
fn output_that_is_not_in_the_way_stays_and_is_still_known() {
    let folder = gulch();
    folder.run("compile . --out data").last_line();
    folder.run("extract data/TITLE.PIC --out out").last_line();
    folder.run("extract data/CURS --out out").last_line();
    assert!(folder.join("out/title.png").exists());
    folder.run("new other").last_line();
    folder.run("extract other --out out").last_line();

    for source in [".", "other"] {
        folder.run(&format!("tiled export {source} --out tiled")).last_line();
    }
    assert!(
        folder.join("tiled/yard.tmx").exists() && folder.join("tiled/.synced/yard.toml").exists()
    );
}

#[test]
fn a_released_extract_has_no_ledger_and_is_known_by_holding_the_same() {
    let folder = owners_copy();
    folder.run("extract game --out out").last_line();
    let whole = contents(&folder.join("out"));
    for name in [".dryfork.extract", "index.json"] {
        fs::remove_file(folder.join("out").join(name)).unwrap();
    }
    folder.run("extract game --out out").last_line();
    assert!(contents(&folder.join("out")) == whole);
}

#[test]
fn tiled_export_keeps_a_picture_that_is_not_its_own() {
    let (folder, export) = (gulch(), "tiled export . --out tiled");
    folder.run(export).last_line();
    // As version 0.1.0 left it.
    fs::remove_file(folder.join("tiled/.dryfork.tiled-export")).unwrap();
    folder.edit("maps/yard.toml", "\"plank floor\"", "\"road\"").run(export).last_line();
    assert_refused(folder.write("tiled/yard-legend.png", "mine"), export, "yard-legend.png");
    folder.run(&format!("{export} --force")).last_line();
}

#[test]
fn simulate_replaces_only_a_report_unless_the_file_is_named() {
    let folder = gulch();
    for _ in 0..2 {
        folder.run("simulate --games 2").last_line();
    }
    assert_refused(
        folder.write("simulation.html", "mine"),
        "simulate --games 2",
        "simulation.html",
    );
    folder.run("simulate --games 2 --out simulation.html").last_line();
}

#[test]
fn a_hard_link_to_an_input_is_refused() {
    let folder = gulch();
    fs::hard_link(folder.join("story.toml"), folder.join("link")).unwrap();
    let before = contents(folder.path());
    for command in ["run --scenario . --log", "pack . --out", "solve --out", "simulate --out"] {
        folder.run(&format!("{command} link")).assert_fails(64, "own input");
    }
    assert!(contents(folder.path()) == before);
}

#[test]
fn what_a_kill_left_is_mended_and_tidied_by_the_next_run() {
    // One file of each had arrived, from a source that has changed since.
    for (command, name, own) in [
        ("compile . --out out", "compile", "GAME1"),
        ("extract . --out out", "extract", "maps/000.png"),
        ("new out", "new", "maps/town.toml"),
    ] {
        let (folder, stage) = (gulch(), "out/.dryfork-killed.part");
        folder.write(&format!("out/{own}"), "1").write(&format!("{stage}/lock"), "");
        folder.write(
            &format!("{stage}/claims-{name}"),
            format!("dryfork files 1\n83dcefb7 1 {own}\n"),
        );
        folder.run(command).last_line();
        assert!(!folder.join(stage).exists());
        assert!(fs::read(folder.join("out").join(own)).unwrap().len() > 1);
    }
    let folder = gulch();
    folder.write(".dryfork-killed.part", "half a pack").run("pack . --out x.pack").last_line();
    assert!(!folder.join(".dryfork-killed.part").exists());
}

#[test]
fn only_one_crate_of_the_programs_writes_files() {
    let writers = [
        "fs::write",
        "fs::rename",
        "fs::copy",
        "fs::remove_",
        "fs::create_dir",
        "File::create",
        "File::options",
        "OpenOptions",
        "tempfile::",
    ];
    for entry in fs::read_dir("engine").unwrap().map(|entry| entry.unwrap().path()) {
        for (name, bytes) in contents(&entry.join("src")) {
            let text = String::from_utf8_lossy(&bytes);
            let product = text.split("#[cfg(test)]\nmod tests").next().unwrap();
            let found = writers.iter().find(|writer| product.contains(**writer));
            assert!(
                found.is_none() || entry == Path::new("engine/disk"),
                "{found:?} in {name} of {entry:?}"
            );
        }
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{FileTypeExt, symlink};
    use std::process::Command;

    use super::*;

    #[test]
    fn a_pipe_or_a_link_to_one_is_written_through() {
        let folder = gulch();
        folder.run("save export save --scenario . --out data").last_line();
        assert!(Command::new("mkfifo").arg(folder.join("pipe")).status().unwrap().success());
        symlink("pipe", folder.join("link")).unwrap();
        for command in [
            "pack . --out",
            "solve --out",
            "simulate --games 2 --out",
            "save import data --out",
            "run --scenario . --log",
        ] {
            folder.run(&format!("{command} file")).last_line();
            for name in ["pipe", "link"] {
                let pipe = folder.join("pipe");
                let reader = std::thread::spawn(|| fs::read(pipe).unwrap());
                folder.run(&format!("{command} {name}")).last_line();
                assert!(fs::metadata(folder.join(name)).unwrap().file_type().is_fifo());
                assert!(reader.join().unwrap() == fs::read(folder.join("file")).unwrap());
            }
        }
    }

    #[test]
    fn a_name_for_standard_output_adds_to_it_and_gets_no_other_words() {
        let folder = gulch();
        folder.write("file", "earlier");
        let stdout = fs::File::options().append(true).open(folder.join("file")).unwrap();
        let packed = Outcome::of(folder.command("pack . --out file").stdout(stdout));
        assert_says(&packed.errors, "packed The Gulch");
        let expected = [b"earlier".to_vec(), folder.world().files().to_pack()].concat();
        assert!(fs::read(folder.join("file")).unwrap() == expected);
    }

    #[test]
    fn a_link_is_followed_only_if_it_was_named() {
        let folder = gulch();
        symlink("not-yet", folder.join("link")).unwrap();
        folder.run("pack . --out link").last_line();
        assert!(folder.join("link").is_symlink() && folder.join("not-yet").is_file());

        folder.write("elsewhere/notes", "mine").run("compile . --out out").last_line();
        symlink("../elsewhere", folder.join("out/maps")).unwrap();
        symlink("../elsewhere/notes", folder.join("out/DRYFORK.SAV")).unwrap();
        folder.run("extract . --out out").assert_fails(1, "an ordinary folder must go here");
        folder.run("--headless --data out --script keys --log log").assert_fails(3, "DRYFORK.SAV");
        assert_eq!(contents(&folder.join("elsewhere")), [("notes".into(), b"mine".into())]);
    }
}
