//! `dryfork new`, and what a source may leave out.

use crate::new_game;
use crate::support::*;

#[test]
fn a_new_game_is_named_after_its_folder_and_checks_clean() {
    let folder = Scratch::new();
    assert_says(
        &folder.run("new games/salt-and_iron").out,
        "Salt And Iron is in games/salt-and_iron",
    );
    assert!(world(folder.join("games/salt-and_iron")).id().starts_with("salt-and-iron-"));
    let checked = folder.run("check --strict games/salt-and_iron");
    assert_says(checked.last_line(), "no errors, no warnings. Salt And Iron can be won");
}

#[test]
fn two_new_games_of_one_name_have_different_ids() {
    let id = || {
        let folder = Scratch::new();
        folder.run("new my-game").last_line();
        world(folder.join("my-game")).id().to_owned()
    };
    assert_ne!(id(), id());
}

#[test]
fn its_walkthrough_wins_whatever_the_dice() {
    assert_eq!(new_game().run("run --scenario . --seeds 1..300").last_line(), "300 of 300 won");
}

#[test]
fn any_name_of_a_folder_gives_a_game_that_compiles() {
    let long = "long ".repeat(30) + "name";
    for (name, title) in [
        ("Ada's #1", "Ada's 1"),
        ("砂漠", "砂漠"),
        ("---", "My Game"),
        (&long, "Long Long Long Long Long Long"),
    ] {
        let folder = Scratch::new();
        dryfork_scenario::create(&folder.join(name)).unwrap();
        assert_eq!(world(folder.join(name)).title(), title);
    }
}

#[test]
fn nothing_is_written_over() {
    let folder = Scratch::new();
    folder.write("game/notes.txt", "mine").write("file", "mine");
    let before = contents(folder.path());
    for name in ["game", "file"] {
        folder.run(&format!("new {name}")).assert_fails(1, "nothing is written over");
    }
    assert_eq!(contents(folder.path()), before);

    folder.write("repository/.git/HEAD", "mine").run("new repository").last_line();
    assert_eq!(folder.read("repository/.git/HEAD"), "mine");
}

#[test]
fn only_the_standard_skills_that_have_a_use_are_on_offer() {
    let world = new_game().world();
    let is_offered = |name: &str| world.skills().any(|skill| *skill.name == *name);
    assert!(is_offered("Pistols") && is_offered("Bargaining") && !is_offered("Radio"));
}

#[test]
fn a_game_needs_few_words() {
    let folder = Scratch::new();
    let index = "format = 1\nid = 'x'\ntitle = 'X'\nparty = 'Al'\nmaps = 'm'\n";
    let map = "name = 'M'\nborder = 'fence'\ngrid = '.P'\n";
    folder
        .write(
            "scenario.toml",
            format!("{index}start = {{ map = 'M', at = [0, 0], paragraph = 'p' }}"),
        )
        .write(
            "maps/m.toml",
            format!("{map}legend.P.win = {{ item = 'Cup', paragraph = 'p', not_yet = 'p' }}"),
        )
        .write("story.toml", "p.text = 'So.'")
        .write("items.toml", "Cup.kind = 'quest'")
        .write("people.toml", "Al.items = 'Cup'")
        .write("walkthrough.keys", "RIGHT");
    assert_says(folder.run("check --strict").last_line(), "X can be won");
}
