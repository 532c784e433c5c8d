//! What compiles, and is probably not what its author meant. Each cure is tried too.

use crate::support::*;
use crate::{new_game, small_game};

const MAP: &str = "maps/m.toml";

#[track_caller]
fn assert_warns(source: &Scratch, words: &str) {
    source.run("check").last_line();
    source.run("check --strict").assert_fails(1, words);
}

#[track_caller]
fn assert_clean(source: &Scratch) {
    assert_says(source.run("check --strict").last_line(), "no warnings");
}

/// A game with one scene on the way to the win, and a key that Ada carries.
fn with_scene(tile: &str, steps: &str) -> Scratch {
    let source =
        small_game("..E.W", &format!("[legend.E]\nname = 'Gap'\ntile = '{tile}'\ndo = {steps}"));
    source.write("items.toml", "Key.kind = 'quest'").append("people.toml", "items = 'Key'");
    source
}

#[test]
fn an_unknown_word_of_any_look_gets_the_nearest() {
    for [file, old, new, wrong, right] in [
        [
            "maps/bunker.toml",
            "\"underground\"",
            "\"rain, undergound\"",
            "undergound",
            "underground",
        ],
        ["people.toml", "black braid", "blonde braid", "blonde", "blond"],
        ["monsters.toml", "\"hound\"", "\"Grey wolfe\"", "wolfe", "wolf"],
        ["monsters.toml", "\"hound\"", "\"bear\"", "bear", "boar"],
        ["items.toml", "\"valve\"", "\"valves\"", "valves", "valve"],
        ["maps/town.toml", "tent =", "\"woman, red pancho\" =", "pancho", "poncho"],
        ["maps/town.toml", "tent =", "tnet =", "tnet", "tent"],
    ] {
        let source = new_game();
        assert_warns(source.edit(file, old, new), &format!("the art has no \"{wrong}\""));
        assert_warns(&source, &format!("did you mean `{right}`?"));
        assert_clean(Scratch::copy_of(source.path()).edit(file, wrong, right));
        assert_clean(source.edit(
            "scenario.toml",
            "format = 2",
            &format!("format = 2\nspare = '{wrong}'"),
        ));
    }
}

#[test]
fn a_demand_that_stops_nobody_is_warned_of() {
    let toll =
        "{ ask = 'Ten.', answers = { text = 'Pay', do = { pay = 10, fail.exit.at = [1, 1] } } }";
    for (steps, how) in [
        ("{ need.item = 'Key', fail.say = 'Too dark.' }", "fails it"),
        ("{ pay = 5 }, { say = 'Pass.' }", "fails it"),
        ("{ check.not.flag = 'paid', pass = [{ take = 'Key' }, { set = 'paid' }] }", "fails it"),
        (toll, "presses Esc"),
        ("{ password = 'Word?', answers.text = 'salt' }", "presses Esc"),
    ] {
        let source = with_scene("sand", &format!("[{steps}]"));
        assert_warns(&source, &format!("on an open cell, so a party that {how}"));
        assert_clean(source.edit("scenario.toml", "format = 1", "format = 1\nspare = 'Gap'"));
        assert_clean(&with_scene("sand", &format!("[{steps}, {{ enter = true }}]\nwall = true")));
    }
}

#[test]
fn a_demand_on_an_open_cell_may_guard_a_gain_or_have_a_price() {
    for steps in [
        "[{ need.item = 'Key' }, { say = 'The key hums.' }]",
        "[{ pay = 5 }, { heal = true }]",
        "{ need.item = 'Key', fail.exit.at = [1, 1] }",
        "{ need.skill = 'Climbing', fail.hazard = '1d6' }",
        "{ ask = 'Ten.', cancel.exit.at = [1, 1], answers = { text = 'Pay', do = { pay = 10, fail.exit.at = [1, 1] } } }",
    ] {
        assert_clean(&with_scene("sand", steps));
    }
}

#[test]
fn thanks_beside_a_demand_are_warned_of() {
    let gate = |steps: &str| with_scene("steel gate", &format!("[{steps}, {{ enter = true }}]"));
    for step in [
        "{ take = 'Key', say = 'Thanks!' }",
        "{ say = 'Thanks!', pay = 5 }",
        "{ need.item = 'Key', say = 'It fits.' }",
    ] {
        assert_warns(&gate(step), "this is said before the");
    }
    assert_clean(&gate("{ take = 'Key' }, { say = 'Thanks!' }"));
    assert_clean(&gate("{ say = 'The key, please.', take = 'Key', fail.say = 'No?' }"));
}

#[test]
fn an_objective_that_hides_the_main_one_is_warned_of() {
    let game = |objectives: &str| {
        let source = small_game(
            "A.BW",
            "legend.A = { tile = 'well', do.set = 'side' }\nlegend.B = { tile = 'sand', do.set = 'main' }",
        );
        source
            .edit("scenario.toml", "[1, 1]", "[2, 1]")
            .append("scenario.toml", &format!("spare = 'main'\nobjectives = [{objectives}]"));
        source
    };
    let (side, main) =
        ("{ text = 'Side', until.flag = 'side' }", "{ text = 'Main', until.flag = 'main' }");
    assert_warns(&game(&format!("{{ text = 'Main' }}, {side}")), "it hides the one before");
    assert_warns(&game(&format!("{main}, {side}")), "it hides all the others");
    assert_clean(&game(&format!("{side}, {{ text = 'Main' }}")));
    assert_clean(&game(&format!("{side}, {main}")));
}

#[test]
fn the_advice_for_a_look_in_a_legend_cures_it() {
    let look = "look = 'woman, black coat'";
    let source = small_game("p.W", &format!("[legend.p]\n{look}"));
    source.edit("scenario.toml", "[1, 1]", "[2, 1]");
    let told = source.run("check").errors;
    let (_, line) =
        told.lines().find_map(|line| line.split_once("under [scenery] write ")).unwrap();
    assert_clean(source.edit(MAP, look, &format!("[scenery]\n{line}")));

    new_game()
        .edit("maps/town.toml", "name = \"Cass\"", look)
        .run("check")
        .assert_fails(1, "people.toml");
}

#[test]
fn no_advice_is_to_write_a_field_twice() {
    let source = small_game("..W", "");
    source.append(MAP, "border = 'fence'\ntiel = 'sand'");
    let told = source.run("check");
    told.assert_fails(1, "take it out");
    told.assert_fails(1, "`tile`? That is here already");
}

#[test]
fn the_advice_for_a_test_of_two_things_suits_its_place() {
    let (one, other) = ("item = 'Key'", "coins = 5");
    let answer =
        |rest: String| format!("{{ ask = 'Well?', answers = {{ text = 'Yes', {rest} }} }}");
    for (wrong, advice, right) in [
        (
            answer(format!("if = {{ {one}, {other} }}")),
            "keep one here, and begin this answer's `do` with a `need` step",
            answer(format!("if = {{ {one} }}, do = {{ need = {{ {other} }} }}")),
        ),
        (
            format!("{{ check = {{ {one}, {other} }} }}"),
            "put a second `check` in this one's `pass`",
            format!("{{ check = {{ {one} }}, pass = {{ check = {{ {other} }} }} }}"),
        ),
        (
            format!("{{ need = {{ {one}, {other} }} }}"),
            "two `need` steps",
            format!("{{ need = {{ {one} }} }}, {{ need = {{ {other} }} }}"),
        ),
    ] {
        let source = with_scene("steel gate", &format!("[{wrong}, {{ enter = true }}]"));
        source.run("check").assert_fails(1, advice);
        assert_clean(source.edit(MAP, &wrong, &right));
    }
    let (source, both) = (with_scene("sand", "{ say = 'Hm.' }"), format!("{one}, {other}"));
    source.append(MAP, &format!("[[encounters]]\nchance = 5\nsay = 'Wind.'\nif = {{ {both} }}"));
    source.run("check").assert_fails(1, "{ not = [{ not = ONE }, { not = OTHER }] }");
    assert_clean(source.edit(
        MAP,
        &both,
        &format!("not = [{{ not = {{ {one} }} }}, {{ not = {{ {other} }} }}]"),
    ));
}

#[test]
fn a_slip_in_the_walkthrough_stops_only_what_needs_it() {
    for slip in [&b"UP x3"[..], b"UP \xE9"] {
        let source = new_game();
        source.write("walkthrough.keys", slip);
        for command in ["solve", "pack . --out x.pack", "simulate --games 2"] {
            let outcome = source.run(command);
            outcome.assert_fails(0, "walkthrough.keys");
            assert_says(&outcome.errors, "left out");
            assert!(outcome.errors.starts_with("warning: "), "{outcome:?}");
        }
        assert_eq!(world(source.join("x.pack")).notes().walkthrough, "");
        source.run("tiled export . --out tiled").last_line();
        source.run("check").assert_fails(1, "1 error");
        source.run("run --scenario .").assert_fails(3, "walkthrough.keys");
    }
}

#[test]
fn any_space_may_follow_the_mark_of_a_caption() {
    for space in ['\u{A0}', '\t', '\u{3000}'] {
        let text = format!(">{space}Go{space}north.\nUP{space}UP");
        assert_eq!(script(&text).steps.len(), 3);
    }
}

#[test]
fn packing_a_game_that_cannot_be_won_warns_of_it() {
    assert_eq!(small_game("..W", "").run("pack . --out x.pack").errors, "");
    let source = small_game(".b.W", "");
    let packed = source.run("pack . --out x.pack");
    packed.assert_fails(0, "warning: X cannot be won.");
    assert_says(&packed.errors, "m.toml:");
    assert!(source.join("x.pack").exists());
}

#[test]
fn a_thorough_solution_names_what_it_left_out() {
    let cache = "legend.L = { name = 'Cache', tile = 'sand', loot.coins = 1 }";
    let errors = |row, options| small_game(row, cache).run(&format!("solve {options}")).errors;
    assert_says(
        &errors(".LW.L", "--thorough"),
        "left out 1 of the places with something to do:\n  Cache at [5, 1] of M",
    );
    assert!(!errors(".LW", "--thorough").contains("left out"));
    assert!(!errors(".LW.L", "").contains("left out"));
}

#[test]
fn the_nearest_of_many_like_names_is_found() {
    let source =
        small_game(".1W", "legend.1 = { tile = 'sand', say.paragraph = 'the tael of 1423' }");
    source.append(
        "story.toml",
        &(0..2000).map(|n| format!("'the tale of {n}'.text = '-'\n")).collect::<String>(),
    );
    source.run("check").assert_fails(1, "did you mean `the tale of 1423`?");
}

#[test]
fn a_map_has_room_for_the_people_that_the_manual_says() {
    let crowd = |count: usize| {
        let steps = |part: std::ops::Range<usize>| {
            part.map(|n| format!("{{ recruit = 'P{n}' }},")).collect::<String>()
        };
        let source = small_game("p.W", &format!("legend.p.do = [{}]", steps(0..count)));
        source.append("people.toml", &(0..count).map(|n| format!("[P{n}]\n")).collect::<String>());
        source
    };
    assert_says(&std::fs::read_to_string("docs/limits.md").unwrap(), "247 on a map of 32 by 32");
    crowd(247).world();
    assert_says(&crowd(248).refusal(), "each person on it takes 258 bytes");
}
