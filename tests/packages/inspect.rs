//! `dryfork inspect` and `dryfork extract`.

#[path = "../../engine/formats/tests/original/layout/mod.rs"]
mod layout;

use crate::support::*;
use serde_json::Value;
use std::path::Path;

/// A made-up copy of the 1988 game, in the folder `game`.
pub(crate) fn owners_copy() -> Scratch {
    let folder = Scratch::new();
    for (name, bytes) in layout::set(layout::Scale::Small) {
        folder.write(&format!("game/{name}"), bytes);
    }
    folder
}

/// Each frame's rows of pixels. What is see-through has no colour.
fn frames(path: &Path) -> Vec<Vec<Vec<[u8; 4]>>> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(std::fs::read(path).unwrap()));
    decoder.set_transformations(png::Transformations::ALPHA);
    let (mut reader, mut frames) = (decoder.read_info().unwrap(), Vec::<Vec<Vec<_>>>::new());
    let mut buffer = vec![0; reader.output_buffer_size().unwrap()];
    while let Ok(frame) = reader.next_frame(&mut buffer) {
        let seen = |&pixel: &[u8; 4]| if pixel[3] == 0 { [0; 4] } else { pixel };
        let rows = buffer[..frame.buffer_size()].chunks(frame.line_size);
        let rows: Vec<Vec<_>> =
            rows.map(|row| row.as_chunks().0.iter().map(seen).collect()).collect();
        let top = reader.info().frame_control.map_or(0, |control| control.y_offset as usize);
        let mut whole = frames.last().unwrap_or(&rows).clone();
        whole[top..][..rows.len()].clone_from_slice(&rows);
        frames.push(whole);
    }
    frames
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn the_public_samples_come_out_pixel_for_pixel() {
    let (folder, samples) = (Scratch::new(), shared("wastelib-samples"));
    Outcome::of(folder.command("extract --out .").arg(samples.join("data"))).last_line();
    let expected = contents(&samples.join("expected"));
    assert_eq!(expected.len(), 34);
    for (name, _) in expected {
        let picture = frames(&samples.join("expected").join(&name)).remove(0);
        let Some(portrait) = name.strip_suffix("-strip.png") else {
            assert!(frames(&folder.join(&name)) == [picture], "{name}");
            continue;
        };
        let animated = frames(&folder.join(&format!("{portrait}-animated.png")));
        for number in 0..12 {
            let frame: Vec<_> =
                picture.iter().map(|row| row[number * 96..][..96].to_vec()).collect();
            let own = number % animated.len();
            assert!(animated[own] == frame, "frame {number} of the animation of {name}");
            assert!(
                frames(&folder.join(&format!("{portrait}/{own:03}.png"))) == [frame],
                "{name}: {number}"
            );
        }
    }
}

#[test]
fn an_owners_copy_is_summed_up_with_its_program_or_without() {
    let folder = owners_copy();
    let summary = folder.run("inspect game");
    assert_says(summary.last_line(), "No damage");
    assert_says(&summary.out, "The party is saved in GAME2");
    let maps = |arguments| {
        serde_json::from_str::<Value>(&folder.run(arguments).out).unwrap()["maps"].take()
    };
    let whole = maps("inspect game --json");
    assert_eq!(whole.as_array().unwrap().len(), 3);
    std::fs::rename(folder.join("game/wl.exe"), folder.join("WL.EXE")).unwrap();
    assert_eq!(maps("inspect game --json"), whole);
    assert_says(&folder.run("inspect game --with .").out, "the text font");
    assert_says(&folder.run("inspect game/allpics1").out, "2 portraits");
}

#[test]
fn the_slot_that_is_being_played_is_found() {
    let folder = owners_copy();
    assert_says(&folder.write("LastSave", "game\r\n").run("inspect .").out, "Marrow");
    folder.write("LastSave", "../game").run("inspect .").assert_fails(3, "no data files");
}

#[test]
fn damage_is_named_and_all_the_rest_is_still_extracted() {
    let folder = owners_copy();
    let mut disk = std::fs::read(folder.join("game/game1")).unwrap();
    disk[100] ^= 1;
    folder.write("game/game1", disk).run("inspect game").assert_fails(3, "GAME1 at 0x");
    folder.run("extract game --out out").assert_fails(3, "GAME1 at 0x");
    assert!(!folder.join("out/maps/000.json").exists());
    assert_eq!(json_file(folder.join("out/maps/001.json"))["size"], 32);
    assert_eq!(frames(&folder.join("out/maps/001.png"))[0].len(), 32 * 16);
}

#[test]
fn extract_replaces_only_its_own_work_and_writes_nowhere_else() {
    let folder = owners_copy();
    folder.write("mine/title.png", "mine").write("out/notes.txt", "mine");
    let before = contents(folder.path());
    folder.run("extract game --out mine").assert_fails(1, "title.png is there already");
    for _ in 0..2 {
        folder.run("extract game --out out").last_line();
    }
    let is_old = |(name, _): &(String, _)| !name.starts_with("out/") || name == "out/notes.txt";
    assert_eq!(contents(folder.path()).into_iter().filter(is_old).collect::<Vec<_>>(), before);
}

#[test]
fn a_scenario_is_inspected_in_any_form() {
    let folder = Scratch::compiled(GULCH);
    folder.write("gulch.pack", world(GULCH).files().to_pack());
    let summary = Outcome::of(&mut program(["inspect", GULCH])).out;
    assert_says(&summary, "The Gulch, a compiled scenario");
    for form in ["inspect .", "inspect gulch.pack"] {
        assert_eq!(folder.run(form).out, summary);
    }
    folder.write("notes.txt", "words").run("inspect notes.txt").assert_fails(3, "not a data file");
    folder.run("inspect nowhere").assert_fails(3, "nowhere");
}

#[test]
fn extract_does_not_write_into_what_it_reads() {
    let source = Scratch::copy_of("tests/samples/source-1");
    for out in [".", "maps"] {
        source.run(&format!("extract . --out {out}")).assert_fails(64, "own input");
    }
}
