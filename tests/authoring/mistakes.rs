//! How `dryfork check` tells of mistakes. What it says of each kind is in `tests/diagnostics`.

use serde_json::{Value, json};

use crate::new_game;
use crate::support::*;

const TOWN: &str = "maps/town.toml";

#[test]
fn a_mistake_is_quoted_with_its_place_and_its_fix() {
    let outcome = new_game().edit(TOWN, "\"Pump handle\"", "\"Pump handel\"").run("check");
    for words in [
        "town.toml:",
        "item = \"Pump handel\"",
        "^^^ did you mean `Pump handle`?",
        "1 error, no warnings",
    ] {
        outcome.assert_fails(1, words);
    }
}

#[test]
fn many_are_told_in_one_run_even_in_one_broken_file() {
    let source = new_game();
    source
        .edit(TOWN, "name = \"Pump\"", "name = “Pump”")
        .edit(TOWN, "^.T.###", "^.T###")
        .edit(TOWN, "{ price = 10 }", "{ price = 10")
        .edit(TOWN, "\"Cass\", stands", "\"Cas\", stands")
        .edit("items.toml", "[\"Bunker key\"]", "[Bunker key]")
        .edit("monsters.toml", "rating", "ratting")
        .edit("walkthrough.keys", "LEFT*15", "LFET*15")
        .write("shops.toml", b"# Caf\xE9\n\"Trading post\".sells = []");
    source.run("check").assert_fails(1, "8 errors");
}

#[track_caller]
fn as_json(source: &Scratch, options: &str, code: i32) -> Value {
    let outcome = source.run(&format!("check --json {options}"));
    assert_eq!(outcome.code, Some(code), "{outcome:?}");
    serde_json::from_str(&outcome.out).unwrap()
}

#[test]
fn json_gives_each_verdict_with_the_exit_code_of_check() {
    let clean = json!({
        "format": 1, "verdict": "winnable", "problems": [], "dead_ends": [], "dead_ends_complete": true, "odds": null,
    });
    assert_eq!(as_json(&new_game(), "", 0), clean);

    let source = new_game();
    source.edit(TOWN, "windmill =", "windmil =");
    assert_eq!(as_json(&source, "", 0)["problems"][0]["severity"], "warning");
    assert_eq!(as_json(&source, "--strict", 1)["verdict"], "winnable");
    source.edit(TOWN, "items = [\"Bunker key\"], ", "");
    assert_eq!(as_json(&source, "", 1)["verdict"], "unwinnable");

    let nothing = as_json(&Scratch::new(), "", 3);
    assert_eq!(
        [&nothing["verdict"], &nothing["problems"][0]["code"]],
        [&json!(null), &json!("missing_file")]
    );
}

#[test]
fn json_gives_a_place_in_characters_whatever_the_line_ends() {
    let source = new_game();
    source.write(
        "shops.toml",
        "\u{FEFF}\r\n\"Trading post\".sells = []\r\n\"Café\".sells = \"Crobar\"\r\n",
    );
    let report = as_json(&source, "", 1);
    assert_eq!(report["verdict"], json!(null));
    let problem = json!({
        "severity": "error", "code": "unknown_name", "message": "there is no item called \"Crobar\"",
        "file": "shops.toml", "line": 3, "column": 16, "fix": "did you mean `Crowbar`?",
    });
    assert_eq!(report["problems"], json!([problem]));
}
