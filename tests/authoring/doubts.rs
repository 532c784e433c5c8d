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
    // A toll that is paid at each crossing is a dead end, which is not what is tested here.
    let entry = format!("[legend.E]\nname = 'Gap'\ntile = '{tile}'\ndead_end = true\ndo = {steps}");
    let source = small_game("..E.W", &entry);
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
        ["monsters.toml", "\"hound\"", "\"boarr\"", "boarr", "boar"],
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
fn a_look_is_for_a_talker_and_a_recruit_has_theirs_among_the_people() {
    let look = "look = 'woman, black coat'";
    let source = small_game("p.W", &format!("[legend.p]\n{look}"));
    assert_clean(source.edit("scenario.toml", "[1, 1]", "[2, 1]"));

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
fn the_advice_for_a_test_of_two_things_cures_it_in_any_place() {
    let (both, all) = ("item = 'Key', coins = 5", "all = [{ item = 'Key' }, { coins = 5 }]");
    let gate = |step: &str| with_scene("steel gate", &format!("[{step}, {{ enter = true }}]"));
    let windy = with_scene("sand", "{ say = 'Hm.' }");
    windy.append(MAP, &format!("[[encounters]]\nchance = 5\nsay = 'Wind.'\nif = {{ {both} }}"));
    for source in [
        gate(&format!("{{ ask = 'Well?', answers = {{ text = 'Yes', if = {{ {both} }} }} }}")),
        gate(&format!("{{ check = {{ {both} }} }}")),
        gate(&format!("{{ need = {{ {both} }} }}")),
        windy,
    ] {
        source.run("check").assert_fails(1, "for both, write { all = [ONE, OTHER] }");
        assert_clean(source.edit(MAP, both, all));
    }
}
