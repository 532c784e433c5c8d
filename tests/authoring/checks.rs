//! `dryfork check`: games that cannot be won, what is never reached, and every form of scenario.

use crate::new_game;
use crate::support::*;

const TOWN: &str = "maps/town.toml";
const BUNKER: &str = "maps/bunker.toml";

/// A file, some of its text, and what was written there.
type Edit = [&'static str; 3];

/// Each with the file that is pointed at, and a name that the author must hear.
#[rustfmt::skip]
const UNWINNABLE: &[(&str, &[Edit], &str, &str)] = &[
    ("a key behind its own door", &[[TOWN, "items = [\"Bunker key\"], ", ""], [BUNKER, "[\"Pump handle\"]", "[\"Pump handle\", \"Bunker key\"]"]], BUNKER, "Bunker key"),
    ("a key that is nowhere", &[[TOWN, "items = [\"Bunker key\"], ", ""]], BUNKER, "Bunker key"),
    ("a prize that is nowhere", &[[BUNKER, "items = [\"Pump handle\"]", "coins = 5"]], TOWN, "Pump handle"),
    ("no way in", &[[TOWN, "exit = { map = \"Bunker\", at = [2, 4] }", ""]], BUNKER, "Bunker"),
    ("no way back", &[[BUNKER, "exit = { map = \"Tin Cup\", at = [25, 9] }", ""]], BUNKER, "exit"),
    ("a wall in the way", &[[BUNKER, "D````G", "D``X`G"]], BUNKER, "wall"),
    ("a lock that nobody can pick", &[[BUNKER, "key = \"Bunker key\"", "skill = \"Lockpicking\", difficulty = 400"]], BUNKER, "Gate"),
    ("a door that nothing opens", &[[BUNKER, "lock = {", "door = \"shut\"\n# {"]], BUNKER, "Gate"),
    ("nothing that wins", &[[TOWN, "win = {", "# {"]], "scenario.toml", "win"),
];

fn edited(edits: &[Edit]) -> Scratch {
    let source = new_game();
    for [file, old, new] in edits {
        source.edit(file, old, new);
    }
    source
}

fn checked(source: &Scratch, arguments: &str) -> Outcome {
    let outcome = source.run(arguments);
    println!("{}{}", outcome.errors, outcome.out);
    Outcome { errors: outcome.errors.replace('\\', "/"), ..outcome }
}

#[test]
fn a_game_that_cannot_be_won_exits_1_and_points_at_what_stands_in_the_way() {
    for &(mistake, edits, file, name) in UNWINNABLE {
        println!("== {mistake}");
        let source = edited(edits);
        let outcome = checked(&source, "check");
        outcome.assert_fails(1, "cannot be won.");
        let error = &outcome.errors[outcome.errors.find("error: ").expect(mistake)..];
        assert_says(error, &format!("{file}:"));
        assert_says(error, name);

        let compiled = Scratch::compiled(source.path()).run("check");
        compiled.assert_fails(1, "cannot be won.");
        assert_says(&compiled.errors, name);
    }
}

#[test]
fn a_fight_that_the_search_cannot_win_is_not_called_impossible() {
    let monster = "sturdiness = 60000\nrating = 200\narmour = 15\n#";
    let source = edited(&[
        ["monsters.toml", "rating = 4", ""],
        ["monsters.toml", "sturdiness = 8", monster],
        ["monsters.toml", "\"1d6\"", "\"90d6\""],
    ]);
    let outcome = checked(&source, "check");
    assert_says(outcome.last_line(), "does not know");
    assert_says(&outcome.errors, "maps/bunker.toml:");
}

#[test]
fn without_a_walkthrough_that_wins_the_solver_proves_it() {
    let source = edited(&[[TOWN, ";;;;;;;;;1==", ";;;;;;b;;1=="]]);
    let outcome = checked(&source, "check");
    assert_says(outcome.last_line(), "can be won: the solver has won it");
    assert_says(&outcome.errors, "the party walks into something at [17, 9]");
    source.run("check --strict").assert_fails(1, "1 warning");
}

#[test]
fn what_is_never_reached_is_warned_of() {
    let cave = "name = 'Cave'\nborder = 'mesa rock'\ngrid = '...'";
    let source = edited(&[[TOWN, "###/###", "#######"]]);
    source.write("maps/cave.toml", cave);
    let outcome = checked(&source, "check");
    assert_says(outcome.last_line(), "no errors, 2 warnings");
    assert_says(&outcome.errors, "Trading post at [7, 4] of Tin Cup is never reached");
    assert_says(&outcome.errors, "maps/cave.toml is not part of the game");

    source.edit("scenario.toml", "\"bunker\"]", "\"bunker\", \"cave\"]");
    assert_says(&checked(&source, "check").errors, "the map Cave is never reached");
}

#[test]
fn an_arrival_inside_a_wall_is_warned_of() {
    let source =
        edited(&[[TOWN, "at = [2, 4]", "at = [5, 2]"], ["scenario.toml", "[13, 10]", "[10, 5]"]]);
    let errors = checked(&source, "check").errors;
    assert_says(&errors, "the exit at [26, 9] of Tin Cup leads into a wall, at [5, 2] of Bunker");
    assert_says(&errors, "the party starts inside a wall, at [10, 5] of Tin Cup");
}

#[test]
fn what_is_listed_as_spare_is_not_warned_of() {
    let source = new_game();
    source
        .append("story.toml", "[Rumour]\ntext = 'They say.'")
        .run("check --strict")
        .assert_fails(1, "Rumour");
    source
        .edit("scenario.toml", "format = 2", "format = 2\nspare = 'rumour'")
        .run("check --strict")
        .last_line();
}

#[test]
fn every_adventure_checks_clean_in_every_form() {
    for entry in std::fs::read_dir("scenario").unwrap() {
        let source = entry.unwrap().path().canonicalize().unwrap();
        let folder = Scratch::compiled(&source);
        folder.write("game.pack", world(&source).files().to_pack());
        for path in [source, folder.path().to_owned(), folder.join("game.pack")] {
            let outcome = Outcome::of(program(["check", "--strict"]).arg(path));
            assert_says(outcome.last_line(), "can be won:");
        }
    }
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn the_published_scenario_can_be_won() {
    for form in ["published/scenario", "published/compiled"] {
        assert_says(Outcome::of(program(["check"]).arg(shared(form))).last_line(), "can be won:");
    }
}

#[test]
fn what_no_author_could_mend_is_bad_data() {
    Scratch::new().run("check").assert_fails(3, "there is no scenario here");
    Scratch::compiled(GULCH).write("GAME1", "junk").run("check").assert_fails(3, "GAME1");
}
