//! Editions: a released adventure may change how it plays only under a new number.

use std::fs;
use std::path::Path;

use dryfork_core::session::{Replay, SaveError};
use dryfork_core::{Session, World};
use sha2::{Digest, Sha256};

use crate::released_saves::{ADVENTURES, first_edition, samples};
use crate::support::*;

/// What is wrong with the edition that a built-in adventure claims, if anything is.
fn fault_of(world: &World) -> Option<String> {
    let (id, edition) = (world.id(), world.edition());
    let kept = |edition| format!("editions/{id}-{edition}.pack");
    if let Some(lost) = (1..edition).map(kept).find(|path| !Path::new(path).exists()) {
        return Some(format!("{lost} is missing"));
    }
    // An edition is free to change until it is released, and its pack is kept.
    let released =
        Path::new(&kept(edition)).exists().then(|| crate::support::world(kept(edition)))?;
    (released.play_checksum() != world.play_checksum()).then(|| {
        format!("{id} no longer plays as it was released. Write `edition = {}`", edition + 1)
    })
}

#[test]
fn no_built_in_adventure_changes_how_it_plays_within_an_edition() {
    for entry in fs::read_dir("scenario").unwrap() {
        assert_eq!(fault_of(&world(entry.unwrap().path())), None);
    }
}

#[test]
fn any_change_to_play_needs_a_new_edition_and_no_change_to_words_does() {
    for (id, file, old, new, changes_play) in [
        ("dry-fork", "items.toml", "price = 15", "price = 16", true),
        ("dry-fork", "monsters.toml", "sturdiness = ", "sturdiness = 1", true),
        ("dry-fork", "people.toml", "money = ", "money = 1", true),
        ("dry-fork", "maps/saltwell.toml", "|..w", "|...", true),
        ("dry-fork", "maps/pumphouse.toml", "difficulty = ", "difficulty = 1", true),
        ("dry-fork", "story.toml", "corncob", "cork", false),
        ("dry-fork", "maps/overworld.toml", "^..", "^::", false),
        ("high-water", "scenario.toml", "deadline = { day = ", "deadline = { day = 1", true),
        ("high-water", "conversations/shortly.yarn", "<<pay ", "<<pay 1", true),
        ("high-water", "scenario.toml", "tuned_for = 4", "tuned_for = 5", true),
        ("high-water", "maps/shortly.toml", "say = \"", "say = \"Well. ", false),
    ] {
        let source = Scratch::copy_of(format!("scenario/{id}"));
        let world = source.edit(file, old, new).world();
        let released = crate::support::world(format!("scenario/{id}"));
        assert_eq!(
            world.play_checksum() != released.play_checksum(),
            changes_play,
            "{file}: {old}"
        );
    }
    let source = Scratch::copy_of(EDITION);
    let index = source.read("scenario.toml").replace("edition =", "# edition =");
    source.edit("items.toml", "price = 15", "price = 16");
    let as_edition =
        |n| fault_of(&source.write("scenario.toml", format!("edition = {n}\n{index}")).world());
    assert_says(&as_edition(1).unwrap(), "Write `edition = 2`");
    assert_says(&as_edition(999).unwrap(), "is missing");
}

#[test]
fn the_first_editions_are_those_that_were_released() {
    let hash =
        |id| format!("{:x}", Sha256::digest(fs::read(format!("editions/{id}-1.pack")).unwrap()));
    assert_eq!(
        ADVENTURES.map(hash),
        [
            "e216a3c2a7448a6715b92db5a127cc93a621c17f37315ce5f7ea45b4797b61fe",
            "96b1baf1a16107630986ac3af47b447ef14069804201358b3beac3dd5cc231a6"
        ]
    );
}

#[test]
fn a_save_and_a_link_say_which_edition_they_need() {
    let source = Scratch::copy_of(EDITION);
    let index = source.read("scenario.toml").replace("edition =", "# edition =");
    source.write("scenario.toml", format!("edition = 300\n{index}"));
    let later = source.edit("maps/saltwell.toml", "|..w", "|...").world();
    let played = Replay::of(later.clone(), &script("UP*3")).unwrap().session;
    let link = played.link().unwrap();
    assert_eq!(Session::origin_of(&played.save()).unwrap().edition, 300);
    assert_eq!(Session::edition_of_link(&link), Ok(300));
    assert_eq!(Session::from_link(later.clone(), &link).unwrap().session.game(), played.game());
    assert!(Session::from_link(first_edition("dry-fork"), &link).is_err());

    let (line, save) = samples("dry-fork").remove(0);
    let origin = Session::origin_of(&save).unwrap();
    assert_eq!((&*origin.scenario, origin.edition), ("dry-fork", 1));
    assert_eq!(Session::edition_of_link(line["link"].as_str().unwrap()), Ok(1));
    let refusal = Session::load(later, &save).unwrap_err();
    assert_eq!(refusal, SaveError::OtherEdition { saved: 1, current: 300 });
}
