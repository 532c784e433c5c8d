//! The export, its schema, and the run that the project publishes.

use std::fs;

use serde_json::{Value, json};

use crate::mock::{Mock, Seen};
use crate::support::{Lab, ONE_ROW, in_project, json_lines, output, program};

fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

#[test]
fn a_valid_row_has_its_frames_and_three_pictures_and_references_stand_apart() {
    let mock = Mock::new(Seen::play_well);
    let matrix = Lab::played(&mock, "").export("out");
    assert_eq!(matrix["format"], "model-harness-matrix-v1");
    let cohort = &matrix["cohorts"][0];
    assert_eq!(column(&cohort["cells"], "label"), json!(["small"]));
    assert_eq!(column(&cohort["references"], "player"), json!(["walkthrough", "random_keys"]));
    let replay = &cohort["cells"][0]["rows"][0]["replay"];
    assert_eq!(column(&replay["frames"], "key"), json!([null, "LEFT", "UP", "UP", "UP"]));
    assert_eq!(column(&replay["pictures"], "turn"), json!([0, 2, 4]));
    assert_eq!(
        column(&replay["frames"], "text"),
        column(&cohort["references"][0]["replay"]["frames"], "text")
    );
    for (seen, frame) in mock.seen().iter().zip(replay["frames"].as_array().unwrap()) {
        assert!(
            frame["text"]
                .as_str()
                .unwrap()
                .lines()
                .all(|row| seen.prompt().contains(row.trim_end()))
        );
    }
}

#[test]
fn an_export_has_no_address_path_or_prompt_and_no_picture_twice() {
    let mock = Mock::new(|seen| match seen.number {
        1 => seen.say(seen.messages()[0]["content"].as_str().unwrap()),
        _ => seen.say("<b>See</b> http://inner.example/v1 and /home/ana/notes"),
    });
    let top = format!("{ONE_ROW}\n[budgets]\nactions = 2");
    let lab = Lab::new(
        &mock,
        &top,
        "label = '/home/ana/small.gguf'\nparameters = { user = 'ana', top_p = 0.5 }",
    );
    lab.run();
    let matrix = lab.export("out");
    for secret in ["ana", "inner.example", "127.0.0.1", "You are playing", "Which key", "MOCK_KEY"]
    {
        let cell = &mut matrix["cohorts"][0]["cells"][0].clone();
        cell["rows"][0]["replay"]["pictures"].take();
        assert!(!cell.to_string().contains(secret), "{secret}");
    }
    let cell = &matrix["cohorts"][0]["cells"][0];
    assert_eq!(
        (&cell["label"], &cell["parameters"]),
        (&json!("small.gguf"), &json!({ "top_p": 0.5 }))
    );
    let replay = &cell["rows"][0]["replay"];
    let words = json!([null, "[repeats the prompt]", "<b>See</b> [address] and notes"]);
    assert_eq!(column(&replay["frames"], "words"), words);
    assert_eq!(column(&replay["pictures"], "turn"), json!([0]));
}

#[test]
fn an_export_never_writes_over_its_run() {
    let lab = Lab::played(&Mock::new(Seen::play_well), "");
    assert_eq!(lab.call("export out --out out/plan.json").code, 64);
    assert_eq!(lab.call("export nowhere --out matrix.json").code, 3);
    assert_eq!(lab.call("export out --out out/matrix.json").code, 0);
    assert_eq!(lab.call("verify out").code, 0);
}

#[test]
fn the_schema_in_spec_is_current() {
    let path = "spec/model-harness-matrix-v1.schema.json";
    let kept = fs::read_to_string(in_project(path)).unwrap().replace("\r\n", "\n");
    assert!(kept == output(program().arg("schema")).out, "run `dryfork-arena schema > {path}`");
}

#[test]
fn the_published_run_still_verifies_and_gives_the_published_figures() {
    let verified =
        output(program().arg("verify").arg(in_project("arena/published/run")).arg("--json"));
    assert_eq!(verified.code, 0, "{}", verified.err);
    let matrix: Value =
        serde_json::from_slice(&fs::read(in_project("results/published.json")).unwrap()).unwrap();
    let list = |parent: &Value, name: &str| parent[name].as_array().unwrap().clone();
    let cells = list(&matrix, "cohorts").into_iter().flat_map(|cohort| list(&cohort, "cells"));
    let rows: Value = cells.flat_map(|cell| list(&cell, "rows")).collect();
    for field in ["outcome", "record", "figures", "cost"] {
        assert_eq!(column(&json_lines(&verified.out).into(), field), column(&rows, field));
    }
}

#[cfg(unix)]
#[test]
fn an_export_goes_through_a_pipe_and_never_through_a_link_into_its_run() {
    let lab = Lab::played(&Mock::new(Seen::play_well), "");
    let (record, before) = (lab.files("out/episodes").remove(0), lab.record());
    std::os::unix::fs::symlink(&record, lab.path("soft")).unwrap();
    fs::hard_link(&record, lab.path("hard")).unwrap();
    for link in ["soft", "hard"] {
        assert_eq!(lab.call(&format!("export out --out {link}")).code, 64);
    }
    assert_eq!(lab.record(), before);

    let pipe = lab.path("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = std::thread::spawn(|| fs::read(pipe).unwrap());
    assert_eq!(lab.call("export out --out pipe").code, 0);
    assert!(!lab.path("pipe").is_file());
    let piped: Value = serde_json::from_slice(&reader.join().unwrap()).unwrap();
    assert_eq!(piped, lab.export("out"));
}
