//! Runs that version 0.1.0 made, against a mock that replied with fixed keys.
//!
//! `verify` builds every prompt again, so this fails if the words that an agent sees have changed.
//! Such a change needs a new contract. The samples must never be made again.

use std::fs;

use serde_json::Value;

use crate::mock::{Answer, Mock};
use crate::support::*;

const RUN: &str = "tests/samples/arena-run-1";

#[test]
fn a_released_run_with_fights_and_healing_still_verifies() {
    let verified = output(program().arg("verify").arg(in_project(RUN)).arg("--json"));
    assert_eq!(verified.code, 0, "{}", verified.out);
    let rows = json_lines(&verified.out);
    assert_eq!(rows.len(), 1);
    assert_eq!(rows[0]["outcome"], "valid_pass");
    assert_eq!(rows[0]["figures"]["fights_won"], 1);
}

#[test]
fn its_prompts_tell_of_a_fight_and_of_every_kind_of_healing() {
    let only_file = |folder| {
        fs::read_dir(in_project(RUN).join(folder)).unwrap().next().unwrap().unwrap().path()
    };
    let record = json_lines(&fs::read_to_string(only_file("episodes")).unwrap());
    let reset =
        serde_json::json!({ "op": "reset", "task": "win-clinic", "seed": record[0]["seed"] });
    let keys = record.iter().filter_map(|line| line.get("key"));
    let steps = keys.map(|key| serde_json::json!({ "op": "step", "key": key }));
    let requests: Vec<_> = [reset].into_iter().chain(steps).map(|one| one.to_string()).collect();
    let file = tempfile::NamedTempFile::new().unwrap();
    // What the last key brings about is in no prompt.
    fs::write(&file, requests[..requests.len() - 1].join("\n")).unwrap();

    let mut serve = program();
    serve.args(["serve", "--scenario"]).arg(only_file("scenarios")).stdin(file.reopen().unwrap());
    let answers = json_lines(&output(&mut serve).out);
    let messages: Vec<&Value> =
        answers.iter().flat_map(|one| one["observation"]["messages"].as_array().unwrap()).collect();
    for expected in [
        "Ada patches up Ada for 0.",
        "Ada patches up Boone for 0.",
        "Ada patches up Ada for 6.",
        "Ada patches up Boone for 7.",
        "The party meets 3 wild dogs.",
        "Wild dog 2 hits Boone for 1.",
        "Ada shoots wild dog 1 for 4.",
        "The fight is won.",
        "Boone goes down.",
        "Boone does not stir.",
        "Boone comes round.",
        "The healer does good work.",
    ] {
        assert!(messages.iter().any(|message| *message == expected), "{expected}");
    }
}

/// A snapshot opens only with the very task and pack that it was taken in.
#[test]
fn every_released_task_is_still_played_in_its_first_edition() {
    let samples = fs::read_to_string(in_project("tests/samples/arena-snapshots-1.jsonl")).unwrap();
    let samples = json_lines(&samples);
    let restore = |one: &Value| serde_json::json!({ "op": "restore", "snapshot": one["snapshot"] });
    let requests: Vec<_> = samples.iter().map(|one| restore(one).to_string()).collect();
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, requests.join("\n")).unwrap();

    let answers = json_lines(&output(program().arg("serve").stdin(file.reopen().unwrap())).out);
    assert_eq!(answers.len(), 8);
    for (sample, answer) in samples.iter().zip(answers) {
        let frame = answer["observation"]["frame"].as_str().unwrap_or_default();
        assert_eq!(sha256(frame.as_bytes()), sample["frame"], "{}: {answer}", sample["task"]);
    }
}

/// Its episodes are short, but its plan holds a hash of every screen of both walkthroughs.
#[test]
fn a_released_run_of_both_adventures_still_verifies() {
    let run = in_project("tests/samples/release-0.1.0/arena-run");
    let verified = output(program().arg("verify").arg(run).arg("--json"));
    assert_eq!(verified.code, 0, "{}", verified.out);
    let rows = json_lines(&verified.out);
    let outcomes: Vec<_> = rows.iter().map(|row| [&row["task"], &row["outcome"]]).collect();
    assert_eq!(outcomes, [["win-dry-fork", "valid_fail"], ["win-high-water", "valid_fail"]]);
}

#[test]
fn the_released_keys_come_first_and_in_their_order() {
    let released = fs::read(in_project("tests/samples/release-0.1.0/arena-keys.json")).unwrap();
    let released: Vec<Value> = serde_json::from_slice(&released).unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, r#"{"op":"describe"}"#).unwrap();
    let answers = json_lines(&output(program().arg("serve").stdin(file.reopen().unwrap())).out);
    assert_eq!(answers[0]["keys"].as_array().unwrap()[..released.len()], released);
}

#[test]
fn a_released_run_that_was_killed_is_finished_as_it_began() {
    let mock = Mock::new(|seen| {
        let mut completion = seen.completion(seen.best_key());
        completion["model"] = "HuggingFaceTB/SmolLM2-135M-Instruct".into();
        Answer::json(completion)
    });
    let (lab, sample) = (Lab::new(&mock, "", ""), in_project("tests/samples/arena-run-1-smol"));
    let config = fs::read_to_string(sample.join("run.toml")).unwrap();
    fs::write(lab.path("run.toml"), config.replace("http://127.0.0.1:8000/v1", &mock.url)).unwrap();
    fs::create_dir(lab.path("out")).unwrap();
    fs::copy(sample.join("plan.json"), lab.path("out/plan.json")).unwrap();
    let run = lab.call("run run.toml --out out --shard 3/8");
    assert!(run.code == 0 && run.out.contains("1 valid pass"), "{}", run.err);
    assert_eq!(lab.entries()[0]["harness"]["revision"], 1);
}

#[test]
fn the_run_that_was_published_with_the_first_release_still_verifies() {
    let verified =
        output(program().arg("verify").arg(in_project("tests/samples/arena-run-1-smol")));
    assert!(verified.code == 0 && verified.out.contains("8 valid fail"), "{}", verified.out);
}
