//! Whole runs: the configuration, the harnesses, the hashes, the outcomes and the ranking.

use std::fs;
use std::sync::Barrier;

use serde_json::json;

use crate::mock::{Answer, Mock, Seen};
use crate::support::{KEY, Lab, ONE_ROW, output, sha256};

fn model(mock: &Mock, name: &str) -> String {
    format!("[[models]]\nprovider = 'mock'\nname = '{name}'\nbase_url = '{}'\n", mock.url)
}

#[test]
fn one_run_counts_all_five_outcomes() {
    let mock = Mock::new(|seen| match seen.body["model"].as_str().unwrap() {
        "small" => seen.play_well(),
        "lost" => seen.say("DOWN"),
        "impostor" => Answer::json(
            json!({ "model": "other", "choices": [{ "message": { "content": "UP" } }] }),
        ),
        "missing" => Answer::error(404, json!({ "code": "model_not_found" })),
        _ => Answer::error(500, json!({})),
    });
    let others = ["lost", "impostor", "missing", "broken"].map(|name| model(&mock, name)).concat();
    let lab = Lab::new(&mock, "tasks = ['reach-shop']\nrepetitions = 2", &others);
    let run = lab.run();
    assert!(run.err.contains("[20/20]"), "{}", run.err);
    let total = "Rows: 20. 4 valid pass, 4 valid fail, 4 invalid, 4 blocked, 4 failed";
    assert!(run.out.contains(total) && lab.call("verify out").out.contains(total), "{}", run.out);

    let requests = mock.seen().len();
    assert!(lab.run().out.contains(total));
    let is_the_endpoints =
        |seen: &Seen| ["missing", "broken"].iter().any(|name| seen.body["model"] == *name);
    assert!(mock.seen()[requests..].iter().all(is_the_endpoints), "no verdict is tried again");
}

#[test]
fn a_turn_has_the_hashes_of_what_was_sent() {
    let mock = Mock::new(Seen::play_well);
    let lab = Lab::new(&mock, ONE_ROW, "parameters = { temperature = 0.7, stop = ['x'] }");
    assert_eq!(lab.run().code, 0);
    let row = lab.expect("valid_pass", "objective_met");
    assert_eq!([&row["cost"]["input_tokens"], &row["cost"]["output_tokens"]], [400, 12]);
    assert_eq!([&row["figures"]["actions"], &row["figures"]["exploration"]], [4, 5]);
    for (seen, turn) in mock.seen().iter().zip(&lab.entries()[1..]) {
        assert!(seen.head.starts_with("POST /v1/chat/completions "));
        assert_eq!(seen.body["temperature"], 0.7);
        assert_eq!(turn["request"]["hashes"]["model_request"], sha256(&seen.bytes));
        assert_eq!(turn["request"]["hashes"]["prompt"], sha256(seen.prompt().as_bytes()));
        assert_eq!(turn["request"]["bytes"], seen.bytes.len());
    }
}

#[test]
fn the_harnesses_keep_no_turns_and_exactly_four() {
    let reply =
        |number: usize| if number == 3 { "no idea, 3".into() } else { format!("{number}\nDOWN") };
    for (harness, kept) in [("minimal-observe-act", 0), ("history-aware", 4)] {
        let mock = Mock::new(move |seen| seen.say(&reply(seen.number)));
        let top =
            format!("tasks = ['reach-shop']\nharnesses = ['{harness}']\n[budgets]\nactions = 8");
        Lab::new(&mock, &top, "").run();
        let seen = mock.seen();
        assert_eq!(seen.len(), 8);
        for (index, now) in seen.iter().enumerate() {
            let pairs = seen[index.saturating_sub(kept)..index].iter().flat_map(|then| {
                let asked = json!({ "role": "user", "content": then.prompt() });
                [asked, json!({ "role": "assistant", "content": reply(then.number) })]
            });
            let messages = now.messages();
            assert_eq!(messages[0], seen[0].messages()[0]);
            assert_eq!(messages[1..messages.len() - 1], pairs.collect::<Vec<_>>());
            assert_eq!(now.prompt().matches("Feedback:").count(), 1);
            assert_eq!(now.prompt().contains("was not one key"), now.number == 4);
        }
    }
}

#[test]
fn the_fingerprint_binds_the_task_the_seeds_and_every_budget() {
    let mock = Mock::new(|_| Answer::error(400, json!({})));
    let fingerprint = |top: &str, model: &str| {
        let lab = Lab::new(&mock, top, model);
        lab.run();
        lab.rows()[0]["cohort"].to_string()
    };
    let all = "actions = 10\nrequests = 10\nretries = 10\noutput_tokens = 10\nwall_seconds = 10\n\
               output_tokens_per_request = 10\ntimeout_seconds = 10\nrequest_bytes = 10\n";
    let base = format!("{ONE_ROW}\nseeds = [1]\n[budgets]\n{all}");
    let mut tops =
        vec![base.clone(), base.replace("[1]", "[2]"), base.replace("reach-shop", "recruit")];
    tops.extend(all.lines().map(|line| base.replace(&format!("\n{line}"), &format!("\n{line}0"))));
    let prints: std::collections::BTreeSet<_> =
        tops.iter().map(|top| fingerprint(top, "")).collect();
    assert_eq!(prints.len(), 11);
    assert_eq!(fingerprint(&base, "revision = 'other'"), fingerprint(&base, ""));
}

#[test]
fn episodes_are_played_at_once() {
    let together = Barrier::new(3);
    let mock = Mock::new(move |seen| {
        together.wait();
        seen.play_well()
    });
    let lab = Lab::new(&mock, &format!("{ONE_ROW}\nrepetitions = 3\nparallel = 3"), "");
    assert!(lab.run().out.contains("Rows: 3. 3 valid pass"));
}

#[test]
fn a_ranking_needs_repetitions_and_intervals_that_part() {
    let mock =
        Mock::new(
            |seen| if seen.body["model"] == "small" { seen.play_well() } else { seen.say("z") },
        );
    let report = |repetitions: u32| {
        let top = format!("{ONE_ROW}\nrepetitions = {repetitions}\n[budgets]\nactions = 4");
        Lab::new(&mock, &top, &model(&mock, "idle")).run().out
    };
    assert!(report(1).contains("No ranking: one repetition."));
    assert!(report(2).contains("No ranking: the intervals of progress overlap."));
    let ranked = report(6);
    assert!(ranked.contains("progress 1 [0.61, 1]"), "{ranked}");
    assert!(ranked.contains("1. small x minimal-observe-act\n    2. idle x"), "{ranked}");
}

#[test]
fn the_key_is_sent_and_never_written() {
    let mock = Mock::new(|seen| match seen.number {
        1 => Answer::error(500, json!({ "message": format!("no good: {KEY}") })),
        2 => seen.say(&format!("your key is {KEY}")),
        _ => seen.play_well(),
    });
    let lab = Lab::new(&mock, ONE_ROW, "");
    let run = lab.run();
    assert!(mock.seen()[0].head.contains(&format!("authorization: Bearer {KEY}\r\n")));
    assert!(run.err.contains("HTTP 500 no good: [key]"), "{}", run.err);
    lab.export("out");
    let files =
        [lab.path("out/plan.json"), lab.path("matrix.json"), lab.files("out/episodes").remove(0)];
    for text in files.map(|path| fs::read_to_string(path).unwrap()).into_iter().chain([run.out]) {
        assert!(!text.contains(KEY) && !text.contains("127.0.0.1"));
    }
}

#[test]
fn without_its_key_nothing_is_begun() {
    let mock = Mock::new(Seen::play_well);
    let lab = Lab::new(&mock, ONE_ROW, "");
    let run = output(lab.command("run run.toml --out out").env_remove("MOCK_KEY"));
    assert!(run.code == 1 && run.err.contains("set MOCK_KEY"), "{}", run.err);
    assert!(mock.seen().is_empty() && !lab.path("out").exists());
}

#[test]
fn a_bad_configuration_is_named_and_writes_nothing() {
    let mock = Mock::new(Seen::play_well);
    let cases = [
        (ONE_ROW, "api_key = 'sk-pasted'", "run.toml:8:1: unknown field `api_key`"),
        ("tasks = ['shop']", "", "there is no task \"shop\". Choose from reach-shop"),
        ("tasks = []", "", "`tasks` is empty"),
        ("tasks = ['recruit']\nharnesses = ['x']", "", "there is no harness \"x\""),
        ("tasks = ['recruit']\nrepetitions = 0", "", "from 1 to 10000 repetitions"),
        ("tasks = ['recruit']\nseeds = [-1]", "", "run.toml:2:10:"),
        ("tasks = ['recruit']\n[budgets]\nwall_seconds = nan", "", "`wall_seconds` must be"),
        (ONE_ROW, "parameters = { max_tokens = 9 }", "`max_tokens` is set by the benchmark"),
        (ONE_ROW, &model(&mock, "small"), "`models` has \"small\" twice"),
        (ONE_ROW, &(model(&mock, "b") + "api_key_env = 'sk-pasted'"), "model 2: `api_key_env`"),
    ];
    for (top, model, expected) in cases {
        let lab = Lab::new(&mock, top, model);
        let run = lab.run();
        assert!(run.code == 3 && run.err.contains(expected), "{}", run.err);
        assert!(!run.err.contains("sk-pasted") && !lab.path("out").exists());
    }
}

#[test]
fn a_configuration_saved_on_windows_works() {
    let lab = Lab::new(&Mock::new(Seen::play_well), ONE_ROW, "");
    let text = format!("\u{FEFF}{}", fs::read_to_string(lab.path("run.toml")).unwrap());
    let utf16: Vec<u8> =
        text.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(lab.path("run.toml"), utf16).unwrap();
    assert!(lab.run().out.contains("Rows: 1. 1 valid pass"));
}
