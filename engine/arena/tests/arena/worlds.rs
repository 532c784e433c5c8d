//! Generated worlds, as tasks and as scenarios.

use std::fs;

use dryfork_core::{Session, World};
use serde_json::{Value, json};

use crate::mock::Mock;
use crate::support::{Lab, in_project, json_lines, output, program};

fn serve(requests: &[Value], options: &[&str], lab: &Lab) -> Vec<Value> {
    let lines: Vec<_> = requests.iter().map(Value::to_string).collect();
    fs::write(lab.path("requests"), lines.join("\n")).unwrap();
    let input = fs::File::open(lab.path("requests")).unwrap();
    json_lines(&output(lab.command("serve").args(options).stdin(input)).out)
}

fn idle_lab(top: &str) -> Lab {
    Lab::new(&Mock::new(|seen| seen.say("UP")), top, "")
}

#[test]
fn a_world_that_is_written_out_is_the_one_that_an_agent_plays() {
    let lab = idle_lab("");
    assert_eq!(lab.call("world world-3-test --seed 7 --out own").code, 0);
    let task = serve(&[json!({ "op": "reset", "task": "world-3-test", "seed": 7 })], &[], &lab);
    let folder = serve(&[json!({ "op": "reset" })], &["--scenario", "own"], &lab);
    assert_eq!(task[0]["observation"]["frame"], folder[0]["observation"]["frame"]);
    assert!(task[0]["info"]["par"].as_u64().unwrap() > 10);

    assert_eq!(lab.call("world world-3-test --seed 8 --out own").code, 64);
    assert!(
        lab.call("world recruit --seed 8 --out other").err.contains("Choose from world-1-train")
    );
}

#[test]
fn a_snapshot_brings_its_world_with_it() {
    let lab = idle_lab("");
    let reset = json!({ "op": "reset", "task": "world-2-train", "seed": 9 });
    let played = serve(
        &[reset, json!({ "op": "step", "key": "UP" }), json!({ "op": "snapshot" })],
        &[],
        &lab,
    );
    let restored =
        serve(&[json!({ "op": "restore", "snapshot": played[2]["snapshot"] })], &[], &lab);
    assert_eq!(restored[0]["observation"], played[1]["observation"]);
}

#[test]
fn each_repetition_has_its_own_world_and_its_replay_opens_in_it() {
    use base64::Engine;

    let lab = idle_lab(
        "tasks = ['world-1-test']\nharnesses = ['history-aware']\nrepetitions = 3\n[budgets]\nactions = 2",
    );
    assert!(lab.run().out.contains("Reference, the solver: passed 3 of 3"));
    let matrix = lab.export("out");
    assert_eq!(matrix["packs"].as_object().unwrap().len(), 3);
    for row in matrix["cohorts"][0]["cells"][0]["rows"].as_array().unwrap() {
        let (game, frames) = (&row["replay"]["game"], &row["replay"]["frames"]);
        let pack = matrix["packs"][game["scenario"].as_str().unwrap()].as_str().unwrap();
        let pack = base64::prelude::BASE64_STANDARD.decode(pack).unwrap();
        let opened = Session::from_link(
            World::from_pack("", &pack).unwrap(),
            game["link"].as_str().unwrap(),
        );
        assert_eq!(opened.unwrap().session.text_frame(), frames[2]["text"]);
    }

    let packs = lab.files("out/scenarios");
    fs::copy(&packs[0], &packs[1]).unwrap();
    assert_eq!(lab.call("verify out").code, 1);
}

#[test]
fn a_run_of_format_2_with_generated_worlds_and_an_outage_still_verifies() {
    let verified =
        output(program().arg("verify").arg(in_project("tests/samples/arena-run-2")).arg("--json"));
    assert_eq!(verified.code, 0, "{}", verified.out);
    let rows = json_lines(&verified.out);
    assert_eq!((rows.len(), &rows[0]["resumes"]), (2, &json!(1)));
}
