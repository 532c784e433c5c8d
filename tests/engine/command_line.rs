//! The commands, their output and their exit codes.

use std::io::{Read, Write};
use std::process::Stdio;

use crate::sources::ENCODINGS;
use crate::support::*;

#[test]
fn run_plays_the_built_in_walkthrough() {
    let folder = Scratch::new();
    let outcome = folder.run("run");
    assert_eq!(
        (outcome.code, outcome.out, outcome.errors),
        (Some(0), format!("{WIN}\n"), String::new())
    );
    assert_eq!(folder.run("run --seeds 1..200").last_line(), "200 of 200 won");
    assert_eq!(folder.run("run --seeds 4294967295..4294967295").last_line(), "1 of 1 won");
    assert_eq!(contents(folder.path()), []);
}

#[test]
fn a_scenario_is_known_by_what_it_holds() {
    let folder = Scratch::copy_of(GULCH);
    folder.run("compile . --out files.toml").last_line();
    folder.write("no-extension", dryfork_scenario::open(GULCH).unwrap().to_pack());
    for path in [".", "scenario.toml", "files.toml", "no-extension"] {
        assert_eq!(
            folder.run(&format!("run --scenario {path}")).last_line(),
            "won at step 11, day 1 06:11"
        );
    }
    folder.run("run --scenario nowhere").assert_fails(3, "nowhere: it cannot be read");
    folder.run("run --scenario maps").assert_fails(3, "maps: there is no scenario here");
    folder
        .run("run --scenario items.toml")
        .assert_fails(3, "items.toml: this is not a scenario pack");
}

#[test]
fn the_log_goes_to_a_file_or_to_standard_output() {
    let folder = Scratch::new();
    assert_eq!(folder.run("run --log events.jsonl").last_line(), WIN);
    let streamed = folder.run("run --log -");
    assert_eq!((&streamed.out, streamed.errors.trim_end()), (&folder.read("events.jsonl"), WIN));
    assert!(streamed.out.starts_with("{\"seq\":0,\"type\":\"new_game\",\"seed\":20261021}\n"));
    assert_eq!(json_lines(&streamed.out).len(), 1022);
    folder.run("run --log no/folder").assert_fails(1, "no/folder: it cannot be written");
}

#[test]
fn the_seed_is_the_option_s_or_the_script_s_or_the_scenario_s() {
    let folder = Scratch::new();
    folder.write("seeded", "seed 5\nUP").write("plain", r#"{"script": ["UP"]}"#);
    for (options, seed) in [("seeded --seed 0", 0), ("seeded", 5), ("plain", 20_261_021)] {
        assert_eq!(
            json_lines(&folder.run(&format!("run --log - --script {options}")).out)[0]["seed"],
            seed
        );
    }
}

#[test]
fn a_game_can_end_lost_or_unfinished() {
    let folder = Scratch::copy_of(GULCH);
    folder.write("wait.keys", "RIGHT*5 UP\nW until mode:map max 900").write("walk.keys", "RIGHT");
    assert_eq!(
        folder.run("run --scenario . --script wait.keys").last_line(),
        "lost at step 6, day 1 06:06"
    );
    let counted = folder.run("run --scenario . --script walk.keys --seeds 3..4");
    assert_eq!(counted.last_line(), "0 of 2 won");
    assert_says(&counted.out, "seed 4: stopped at step 1, day 1 06:01\n2 keys played");
}

#[test]
fn a_repeat_that_runs_out_exits_2_and_keeps_its_events() {
    let folder = Scratch::new();
    folder.write("stuck.keys", "S\nUP until mode:shop max 3\nDOWN");
    folder
        .run("run --script stuck.keys --log log --save save")
        .assert_fails(2, "stuck.keys: the repeat at entry 2");
    assert_eq!(json_lines(&folder.read("log")).last().unwrap()["steps"], 3);
    assert!(folder.join("save").exists());
    folder.run("run --script stuck.keys --seeds 8..9").assert_fails(2, "--seed 8");
}

#[test]
fn a_bad_script_exits_4_and_logs_nothing() {
    let folder = Scratch::new();
    for (text, words) in [
        ("UP\n  UPP", "bad:2:3: \"UPP\" is not a key"),
        ("", "the script is empty"),
        ("{\"script\": [\"UP\",\n\"é\"]}", "bad:2:"),
        (r#"{"script": ["UP""#, "bad:1:"),
        (r#"{"seed": 1}"#, "script"),
        (r#"{"seed": -1, "script": []}"#, "a seed is a whole number"),
        (r#"{"script": [{"checkpoint": 1}]}"#, "bad:1:"),
        (r#"{"script": [{"repeat_until": "mode:nap", "keys": [], "max": 1}]}"#, "mode:nap"),
        (r#"{"script": [{"repeat_until": "mode:map", "keys": ["A"]}]}"#, "max"),
    ] {
        folder.write("bad", text).run("run --script bad --log log").assert_fails(4, words);
    }
    folder.run("run --script absent --log log").assert_fails(4, "absent: it cannot be read");
    assert!(!folder.join("log").exists());
}

#[test]
fn a_script_plays_the_same_however_it_was_saved() {
    let folder = Scratch::new();
    for text in ["// Three steps.\nup*2\nLEFT\n", "{\n\"script\": [\"UP\", \"UP\", \"LEFT\"]\n}\n"]
    {
        for encode in ENCODINGS {
            assert_eq!(
                folder.write("keys", encode(text)).run("run --script keys").last_line(),
                "stopped at step 3, day 1 08:03"
            );
        }
    }
    let mut child = folder
        .command("run --script -")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(b"UP").unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"stopped at step 1, day 1 08:01\n");
}

#[test]
fn bad_arguments_exit_64() {
    let folder = Scratch::new();
    for (arguments, words) in [
        ("compil", "'compile'"),
        ("run --sede 1", "--seed"),
        ("run --seed 4294967296", "--seed"),
        ("run --seeds 5..1", "the lower first"),
        ("run --seeds 1..2 --seed 1", "cannot be used with"),
        ("run --seeds 1..2 --log x", "cannot be used with"),
        ("serve --port 70000", "--port"),
        ("compile here", "--out"),
        ("--headless --data here --script keys", "--log"),
        ("--headless --script keys --log log", "--data"),
        ("--render-frame", "--data"),
        ("--data here", "--headless"),
        ("--seed 1", "--headless"),
        ("--data here --render-frame --port 1", "cannot be used with"),
    ] {
        folder.run(arguments).assert_fails(64, words);
    }
    assert_says(folder.run("--help").last_line(), "64 bad arguments");
    assert_eq!(folder.run("--version").last_line(), concat!("dryfork ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn no_command_writes_over_what_it_reads() {
    let folder = Scratch::copy_of(GULCH);
    folder.write("keys", "S").run("run --scenario . --script keys --save save").last_line();
    let before = contents(folder.path());
    for options in [
        "--log maps/../items.toml",
        "--save story.toml",
        "--log keys",
        "--save save --log save",
        "--save new --log new",
    ] {
        folder
            .run(&format!("run --scenario . --script keys {options}"))
            .assert_fails(64, "own input");
    }
    assert!(contents(folder.path()) == before);
}

#[test]
fn render_frame_prints_24_rows_and_the_key_line() {
    let outcome = Scratch::compiled(EDITION).run("--data . --render-frame");
    assert_says(outcome.last_line(), "? help");
    let rows: Vec<_> = outcome.out.lines().collect();
    assert_eq!(rows.len(), 25);
    assert!(rows[..24].iter().all(|row| row.chars().count() == 80));
    assert!(rows[0].starts_with("Saltwell  Day 1  08:00  (15,20)  Steps 0  map"));
    assert_eq!(rows[6].chars().nth(19), Some('@'));
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn the_published_forms_work_on_the_published_files() {
    let data = Scratch::copy_of(shared("published/compiled"));
    let mut headless = data.command("--headless --data . --log log --script");
    assert_eq!(
        Outcome::of(headless.arg(shared("published/scenario/walkthrough.json"))).last_line(),
        WIN
    );
    let reference = json_file(shared("published/scenario/walkthrough-reference-log.json"));
    assert_same_log(
        &json_lines(&data.read("log")),
        reference["events"].as_array().unwrap(),
        "the log",
    );
    assert!(data.run("--data . --render-frame").out.starts_with("Saltwell  Day 1"));
    data.run("run --scenario .").assert_fails(64, "no walkthrough");
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let folder = Scratch::new();
    folder.write("long", "UP DOWN ".repeat(20_000));
    let mut child = folder
        .command("run --script long --log -")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_says(str::from_utf8(&output.stderr).unwrap(), "stopped at step 40000");
}

#[test]
fn no_control_character_reaches_the_terminal() {
    let folder = Scratch::copy_of(GULCH);
    folder
        .write("named", r#"{"script": [{"checkpoint": "\u001b[2J\u009b\u007f"}]}"#)
        .write("bad", "\x1B[2J\u{9B}");
    folder.edit("items.toml", "[Spade]", "[\"\\u001b]0;title\\u0007\"] # \u{9B}2J");
    let logged = folder.run("run --script named --log -");
    assert_eq!(json_lines(&logged.out)[2]["name"], "\x1B[2J\u{9B}\x7F");
    let others = ["run --script bad", "run --scenario .", "run --scenario \x1B[2J", "\x1B[2J"]
        .map(|arguments| folder.run(arguments));
    for Outcome { out, errors, .. } in others.into_iter().chain([logged]) {
        assert!(!errors.is_empty());
        assert!((out + &errors).chars().all(|letter| letter == '\n' || !letter.is_control()));
    }
}
