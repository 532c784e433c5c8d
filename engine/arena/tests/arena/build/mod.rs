//! The loop that lets a model build an engine, against scripted models.

mod finishing;
mod left_alone;
mod mishaps;
mod sandbox;
mod steering;

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::mock::{Answer, Mock, Seen};
use crate::support::{KEY, Output, json_lines, output, program};

const TASK: &str = "[task]\nprogram = ['sh', 'src/main.sh']\nmilestones = ['codecs']";

/// A folder with `build.toml` in it, and after a build, `out/`.
struct Site {
    folder: TempDir,
    mock: Mock,
}

impl Site {
    /// `settings` goes on from the end of `[task]`.
    fn new(settings: &str, model: impl Fn(&Seen) -> Answer + Send + Sync + 'static) -> Self {
        let site = Self { folder: TempDir::new().unwrap(), mock: Mock::new(model) };
        site.configure(settings);
        site
    }

    /// One iteration, in which the model makes these calls, one in each turn.
    fn played(settings: &str, calls: Vec<Value>) -> Self {
        let settings = format!("{settings}\n[stop_after]\niterations = 1");
        let site = Self::new(&settings, move |seen| scripted(seen, &calls));
        site.build();
        site
    }

    fn configure(&self, settings: &str) {
        let model = format!("provider = 'mock'\nname = 'small'\nbase_url = '{}'", self.mock.url);
        let config = format!("{TASK}\n{settings}\n[model]\n{model}\napi_key_env = 'MOCK_KEY'\n");
        fs::write(self.path("build.toml"), config).unwrap();
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = program();
        command.args(arguments).current_dir(&self.folder).env("MOCK_KEY", KEY);
        command
    }

    fn call(&self, arguments: &[&str]) -> Output {
        output(&mut self.command(arguments))
    }

    fn building(&self) -> Command {
        self.command(&["build", "build.toml", "--out", "out"])
    }

    #[track_caller]
    fn build(&self) -> Output {
        let output = output(&mut self.building());
        assert_eq!(output.code, 0, "{}", output.err);
        output
    }

    fn entries(&self) -> Vec<Value> {
        json_lines(&self.text("out/records.jsonl")).iter().map(|it| it["entry"].clone()).collect()
    }

    fn events(&self, kind: &str) -> Vec<Value> {
        self.entries().iter().filter_map(|entry| entry["event"].get(kind).cloned()).collect()
    }

    fn endings(&self) -> Vec<Value> {
        self.events("ended").iter().map(|ended| ended["why"].clone()).collect()
    }

    /// What the model was told, before each turn but the first.
    fn told(&self) -> Vec<String> {
        self.mock.seen().iter().skip(1).map(|seen| seen.prompt().to_owned()).collect()
    }

    fn commits(&self) -> Vec<String> {
        let mut git = Command::new("git");
        git.arg("--git-dir").arg(self.path("out/history")).args([
            "log",
            "--reverse",
            "--format=%s",
        ]);
        output(&mut git).out.lines().map(String::from).collect()
    }

    fn report(&self) -> String {
        let output = self.call(&["report", "out"]);
        assert_eq!(output.code, 0, "{}", output.err);
        self.text("out/report.html")
    }
}

/// From 0, in its own iteration.
fn turn(seen: &Seen) -> usize {
    seen.messages().iter().filter(|message| message["role"] == "assistant").count()
}

fn briefing(seen: &Seen) -> &str {
    seen.messages()[1]["content"].as_str().unwrap()
}

fn tool(name: &str, arguments: Value) -> Value {
    json!({ "id": "a", "type": "function", "function": { "name": name, "arguments": arguments.to_string() } })
}

fn write(path: &str, content: &str) -> Value {
    tool("write", json!({ "path": path, "content": content }))
}

fn read(path: &str) -> Value {
    tool("read", json!({ "path": path }))
}

fn run(command: &str) -> Value {
    tool("run", json!({ "command": command }))
}

fn end() -> Value {
    tool("end", json!({}))
}

fn calling(seen: &Seen, call: &Value) -> Value {
    let mut completion = seen.completion("");
    completion["choices"][0]["message"]["tool_calls"] = json!([call]);
    completion
}

/// Makes the calls in turn, and then ends the iteration.
fn scripted(seen: &Seen, calls: &[Value]) -> Answer {
    Answer::json(calling(seen, calls.get(turn(seen)).unwrap_or(&end())))
}

fn lines(count: usize) -> String {
    (0..count).map(|number| format!("# line {number}\n")).collect()
}

fn wait_until(is_so: impl Fn() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < Duration::from_secs(120), "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}
