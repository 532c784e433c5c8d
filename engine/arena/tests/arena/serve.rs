//! JSON Lines, and the tasks.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use dryfork_core::{Script, World, session::Replay};
use serde_json::{Value, json};

use crate::mock::Mock;
use crate::support::{Lab, in_project, output, program};

struct Agent(Child, BufReader<ChildStdout>);

impl Agent {
    fn start(options: &[&str]) -> Self {
        let mut command = program();
        command.arg("serve").args(options).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        Self(child, answers)
    }

    fn send(&mut self, line: &[u8]) -> Value {
        self.0.stdin.as_ref().unwrap().write_all(&[line, b"\n"].concat()).unwrap();
        let mut answer = String::new();
        self.1.read_line(&mut answer).unwrap();
        serde_json::from_str(&answer).unwrap()
    }

    fn ask(&mut self, request: Value) -> Value {
        self.send(request.to_string().as_bytes())
    }

    fn begin(&mut self, task: &str) -> Value {
        self.ask(json!({ "op": "reset", "task": task, "seed": 1 }))
    }

    fn press(&mut self, keys: &str) -> Vec<Value> {
        keys.split(' ').map(|key| self.ask(json!({ "op": "step", "key": key }))).collect()
    }
}

impl Drop for Agent {
    fn drop(&mut self) {
        drop(self.0.stdin.take());
        self.0.wait().unwrap();
    }
}

fn column(answers: &[Value], pointer: &str) -> Value {
    answers.iter().map(|answer| answer.pointer(pointer).unwrap().clone()).collect()
}

#[test]
fn free_play_shows_a_players_frames_and_wins_by_the_walkthrough() {
    let pack = std::fs::read(in_project("editions/dry-fork-1.pack")).unwrap();
    let world = World::from_pack("pack", &pack).unwrap();
    let script = Script::parse("walkthrough", world.notes().walkthrough.as_bytes()).unwrap();
    let played = Replay::of(world, &script).unwrap().session;
    let (mut player, mut agent) = (played.after(0), Agent::start(&[]));

    let first = agent.ask(json!({ "op": "reset" }));
    let fields: Vec<_> = first["observation"].as_object().unwrap().keys().collect();
    assert_eq!(fields, ["choices", "frame", "messages"]);
    assert_eq!(first["observation"]["choices"][0], json!({ "key": "UP", "label": "North" }));
    let mut reward = 0.0;
    for (count, &key) in (1..).zip(played.keys()) {
        player.press(key);
        let answer = agent.ask(json!({ "op": "step", "key": key }));
        assert_eq!(answer["observation"]["frame"], player.text_frame());
        assert_eq!(answer["done"], count == played.keys().len());
        reward += answer["reward"].as_f64().unwrap();
    }
    assert!((reward - 1.0).abs() < 1e-9, "{reward}");
}

#[test]
fn a_bad_line_gets_an_error_and_changes_nothing() {
    let mut agent = Agent::start(&[]);
    assert!(agent.press("UP")[0]["error"].as_str().unwrap().contains("reset"));
    let before = agent.begin("reach-shop");
    let too_long = vec![b' '; 17 << 20];
    let lines: [&[u8]; 12] = [
        b"",
        b"UP",
        b"\xFF\xFE",
        br#"["step","UP"]"#,
        br#"{"op":"dice"}"#,
        br#"{"op":"step"}"#,
        br#"{"op":"step","key":"up"}"#,
        br#"{"op":"reset","seed":4294967296}"#,
        br#"{"op":"reset","seed":1.5}"#,
        br#"{"op":"reset","task":"nothing"}"#,
        br#"{"op":"restore","snapshot":"1.AAAA"}"#,
        &too_long,
    ];
    for line in lines {
        let answer = agent.send(line);
        assert!(answer["error"].is_string() && answer.as_object().unwrap().len() == 1, "{answer}");
    }
    assert_eq!(agent.send("\u{FEFF}{\"op\":\"observe\"}\r".as_bytes()), before);
}

#[test]
fn progress_rises_with_each_step_nearer_and_never_falls() {
    let mut agent = Agent::start(&[]);
    agent.begin("reach-shop");
    let answers = agent.press("LEFT RIGHT LEFT UP UP UP DOWN");
    assert_eq!(column(&answers, "/reward"), json!([0.2, 0.0, 0.0, 0.2, 0.2, 0.4, 0.0]));
    assert_eq!(column(&answers, "/info/actions"), json!([1, 2, 3, 4, 5, 6, 6]));
    assert_eq!(answers[5]["info"]["ending"], "passed");

    agent.begin("reach-shop");
    assert_eq!(agent.press(&["z"; 20].join(" "))[19]["info"]["ending"], "out_of_actions");
}

#[test]
fn a_snapshot_opens_in_another_process_and_is_no_longer_scored() {
    let (mut one, mut other) = (Agent::start(&[]), Agent::start(&[]));
    one.ask(json!({ "op": "reset", "task": "win-fight", "seed": 987_654_321 }));
    let then = one.press("RIGHT RIGHT RIGHT").remove(2);
    let snapshot = one.ask(json!({ "op": "snapshot" }))["snapshot"].as_str().unwrap().to_owned();
    let restored = other.ask(json!({ "op": "restore", "snapshot": snapshot }));
    assert_eq!(restored["observation"], then["observation"]);
    assert_eq!([&then["info"]["scored"], &restored["info"]["scored"]], [true, false]);
    let [ours, theirs] = [&mut one, &mut other].map(|agent| agent.press("A A A"));
    assert_eq!(column(&ours, "/observation"), column(&theirs, "/observation"));

    use base64::Engine;
    let bytes = base64::prelude::BASE64_URL_SAFE_NO_PAD.decode(&snapshot[2..]).unwrap();
    let text = String::from_utf8_lossy(&bytes);
    assert!(!text.contains("987654321") && !text.contains("RIGHT"));
    let mut changed = snapshot.clone();
    changed.replace_range(30..31, if &snapshot[30..31] == "A" { "B" } else { "A" });
    assert!(other.ask(json!({ "op": "restore", "snapshot": changed }))["error"].is_string());
}

#[test]
fn a_task_cannot_load_a_save() {
    let mut agent = Agent::start(&[]);
    let first = agent.begin("find-shop");
    assert!(!first["observation"]["choices"].to_string().contains("Load"));
    let answers = agent.press("S UP O Y");
    assert!(answers[2]["observation"]["messages"][0].as_str().unwrap().contains("not allow"));
    assert!(answers[3]["observation"]["frame"].as_str().unwrap().contains("Steps 1 "));
    assert_eq!(answers[3]["info"]["actions"], 4);
}

#[test]
fn a_scored_episode_is_played_once_and_blind() {
    let mut agent = Agent::start(&["--task", "reach-shop", "--seed", "5", "--scored"]);
    assert!(agent.ask(json!({ "op": "reset", "seed": 1 }))["error"].is_string());
    assert_eq!(agent.ask(json!({ "op": "reset" }))["info"]["task"], "reach-shop");
    for op in ["snapshot", "reset"] {
        assert!(agent.ask(json!({ "op": op }))["error"].as_str().unwrap().contains("once"));
    }
    let answers = agent.press("LEFT UP UP UP");
    assert_eq!(column(&answers, "/reward"), json!([0.0, 0.0, 0.0, 1.0]));
    assert_eq!(column(&answers, "/info/progress"), json!([null, null, null, 1.0]));
}

#[test]
fn every_task_is_passed_by_a_reference_and_not_by_standing_still() {
    let tasks = Agent::start(&[]).ask(json!({ "op": "describe" }))["tasks"].take();
    let ids = column(tasks.as_array().unwrap(), "/id");
    let top = format!(
        "tasks = {ids}\nharnesses = ['history-aware']\nrepetitions = 3\n[budgets]\nactions = 1"
    );
    let lab = Lab::new(&Mock::new(|seen| seen.say("z")), &top, "");
    let report = lab.run().out;
    let passed = report.split(", cohort ").filter(|cohort| cohort.contains("passed 3 of 3"));
    assert_eq!(passed.count(), tasks.as_array().unwrap().len(), "{report}");
    assert!(lab.rows().iter().all(|row| row["figures"]["progress"] == 0.0));
}

#[test]
fn any_scenario_can_be_played_and_given_tasks() {
    let scenario = in_project("tests/samples/source-1");
    let scenario = scenario.to_str().unwrap();
    let tasks =
        Agent::start(&["--scenario", scenario]).ask(json!({ "op": "describe" }))["tasks"].take();
    assert_eq!(column(tasks.as_array().unwrap(), "/level"), json!(["game"]));

    let file = tempfile::NamedTempFile::new().unwrap();
    let task = format!(
        "format = 1\n[[tasks]]\nid = 'own'\nversion = 1\nlevel = 'easy'\nscenario = {}\n\
         objective = 'Buy it.'\nactions = 5\nmilestones = [{{ until = {{ bought = 'Moon' }} }}]",
        tasks[0]["scenario"]
    );
    std::fs::write(&file, task).unwrap();
    let refused =
        output(program().args(["tasks", "--scenario", scenario, "--task-file"]).arg(file.path()));
    assert_eq!(refused.code, 3);
    assert!(
        refused.err.contains("task \"own\": milestone 1: the scenario has no item called \"Moon\"")
    );
}

#[test]
fn a_scenario_needs_no_walkthrough() {
    let folder = tempfile::tempdir().unwrap();
    let source = in_project("tests/samples/source-1");
    std::fs::create_dir(folder.path().join("maps")).unwrap();
    let entries = ["", "maps"].map(|part| std::fs::read_dir(source.join(part)).unwrap());
    for path in entries.into_iter().flatten().map(|entry| entry.unwrap().path()) {
        if path.extension().is_some_and(|ending| ending == "toml") {
            std::fs::copy(&path, folder.path().join(path.strip_prefix(&source).unwrap())).unwrap();
        }
    }
    let mut agent = Agent::start(&["--scenario", folder.path().to_str().unwrap()]);
    assert_eq!(agent.ask(json!({ "op": "reset" }))["done"], false);
}
