//! What the tests share: scenarios to edit, games to play, and the program to run.

use std::ffi::OsStr;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use dryfork_core::{Event, Game, Script, Start, World};
use dryfork_scenario::Scenario;
use serde_json::Value;
use tempfile::TempDir;

pub(crate) const EDITION: &str = "scenario/dry-fork";
pub(crate) const GULCH: &str = "tests/samples/source-1";
pub(crate) const WIN: &str = "won at step 358, day 2 07:08";

/// A path in the folder of published data.
pub(crate) fn shared(path: &str) -> PathBuf {
    Path::new(&std::env::var_os("DRYFORK_SHARED").expect("DRYFORK_SHARED")).join(path)
}

pub(crate) fn world(path: impl AsRef<Path>) -> Arc<World> {
    Scenario::open(path.as_ref()).unwrap_or_else(|error| panic!("{error}")).world
}

pub(crate) fn script(text: &str) -> Script {
    Script::parse("the test's script", text.as_bytes()).unwrap()
}

pub(crate) fn walkthrough(world: &World) -> Script {
    script(&world.notes().walkthrough)
}

pub(crate) fn start(world: &World, script: &Script) -> Start {
    Start { seed: script.seed.unwrap_or(world.notes().seed), create: script.create }
}

/// The log of a whole game.
pub(crate) fn log(world: &Arc<World>, script: &Script) -> Vec<Value> {
    let mut game = Game::new(world.clone(), start(world, script));
    let mut events = game.events().to_vec();
    script.play(&mut game, |more| events.extend_from_slice(more)).unwrap();
    let mut lines = Vec::new();
    (0..).zip(&events).for_each(|(seq, event): (_, &Event)| event.write_line(seq, &mut lines));
    json_lines(str::from_utf8(&lines).unwrap())
}

pub(crate) fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub(crate) fn json_file(path: impl AsRef<Path>) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// Names the first event that differs, which two whole logs would bury.
#[track_caller]
pub(crate) fn assert_same_log(found: &[Value], expected: &[Value], name: &str) {
    for (seq, (found, expected)) in found.iter().zip(expected).enumerate() {
        assert_eq!(found, expected, "event {seq} of {name}");
    }
    assert_eq!(found.len(), expected.len(), "the length of {name}");
}

/// Each of the 50 published games: its name, its script and its log.
pub(crate) fn playouts() -> impl Iterator<Item = (String, Script, Vec<Value>)> {
    (0..50).map(|number| {
        let name = format!("playouts/{number:02}");
        let script = script(&fs::read_to_string(shared(&format!("{name}.json"))).unwrap());
        let packed = fs::File::open(shared(&format!("{name}.jsonl.gz"))).unwrap();
        let mut lines = String::new();
        flate2::read::GzDecoder::new(packed).read_to_string(&mut lines).unwrap();
        (name, script, json_lines(&lines))
    })
}

/// A folder that a test may do anything to.
pub(crate) struct Scratch(TempDir);

impl Scratch {
    pub(crate) fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub(crate) fn copy_of(folder: impl AsRef<Path>) -> Self {
        let scratch = Self::new();
        for (name, bytes) in contents(folder.as_ref()) {
            scratch.write(&name, bytes);
        }
        scratch
    }

    pub(crate) fn compiled(source: impl AsRef<Path>) -> Self {
        let scratch = Self::new();
        dryfork_scenario::install(world(source).files(), scratch.path()).unwrap();
        scratch
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn join(&self, name: &str) -> PathBuf {
        self.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        let path = self.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.join(name)).unwrap()
    }

    /// Replaces the first `old` in a file.
    #[track_caller]
    pub(crate) fn edit(&self, name: &str, old: &str, new: &str) -> &Self {
        let text = self.read(name);
        assert!(text.contains(old), "{name} has no {old:?}");
        self.write(name, text.replacen(old, new, 1))
    }

    pub(crate) fn append(&self, name: &str, more: &str) -> &Self {
        self.write(name, self.read(name) + more)
    }

    pub(crate) fn edit_json(&self, name: &str, change: impl FnOnce(&mut Value)) -> &Self {
        let mut value = json_file(self.join(name));
        change(&mut value);
        self.write(name, value.to_string())
    }

    pub(crate) fn world(&self) -> Arc<World> {
        world(self.path())
    }

    /// Why this folder does not open as a scenario.
    #[track_caller]
    pub(crate) fn refusal(&self) -> String {
        Scenario::open(self.path()).expect_err("it opened").to_string()
    }

    /// Runs the program in this folder. The arguments are split at spaces.
    pub(crate) fn run(&self, arguments: &str) -> Outcome {
        Outcome::of(&mut self.command(arguments))
    }

    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = program(arguments.split_whitespace());
        command.current_dir(self.path());
        command
    }
}

/// Every file under a folder, with its path from there, in order.
pub(crate) fn contents(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            files.extend(
                contents(&entry.path())
                    .into_iter()
                    .map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)),
            );
        } else {
            files.push((name, fs::read(entry.path()).unwrap()));
        }
    }
    files.sort();
    files
}

pub(crate) fn program(arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dryfork"));
    command.args(arguments);
    command
}

#[derive(Debug)]
pub(crate) struct Outcome {
    pub(crate) code: Option<i32>,
    pub(crate) out: String,
    pub(crate) errors: String,
}

impl Outcome {
    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [out, errors] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code(), out, errors }
    }

    /// The last line of a command that went well.
    #[track_caller]
    pub(crate) fn last_line(&self) -> &str {
        assert_eq!(self.code, Some(0), "{}", self.errors);
        self.out.lines().last().unwrap_or_default()
    }

    #[track_caller]
    pub(crate) fn assert_fails(&self, code: i32, words: &str) {
        assert_eq!(self.code, Some(code), "{self:?}");
        assert_says(&self.errors, words);
    }
}

#[track_caller]
pub(crate) fn assert_says(message: &str, words: &str) {
    assert!(message.contains(words), "expected {words:?} in:\n{message}");
}
