//! Running the program in a folder of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use ring::digest::{SHA256, digest};
use serde_json::Value;
use tempfile::TempDir;

use crate::mock::Mock;

pub(crate) const KEY: &str = "sk-test-0123456789abcdef";

/// One task with one harness, which makes one row.
pub(crate) const ONE_ROW: &str = "tasks = ['reach-shop']\nharnesses = ['minimal-observe-act']";

pub(crate) fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_dryfork-arena"))
}

pub(crate) fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

pub(crate) fn sha256(bytes: &[u8]) -> String {
    digest(&SHA256, bytes).as_ref().iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(crate) fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub(crate) struct Output {
    pub(crate) code: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

pub(crate) fn output(command: &mut Command) -> Output {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output {
        code: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// A folder with `run.toml` in it, and after a run, `out/`.
pub(crate) struct Lab(TempDir);

impl Lab {
    /// `top` is the start of the configuration, and `model` the end of its one model.
    pub(crate) fn new(mock: &Mock, top: &str, model: &str) -> Self {
        let lab = Self(TempDir::new().unwrap());
        lab.configure(&mock.url, top, model);
        lab
    }

    /// One row, played under these budgets.
    pub(crate) fn played(mock: &Mock, budgets: &str) -> Self {
        let lab = Self::new(mock, &format!("{ONE_ROW}\n[budgets]\n{budgets}"), "");
        lab.run();
        lab
    }

    pub(crate) fn configure(&self, url: &str, top: &str, model: &str) {
        let config = format!(
            "{top}\n[[models]]\nprovider = 'mock'\nname = 'small'\nbase_url = '{url}'\n\
             api_key_env = 'MOCK_KEY'\n{model}"
        );
        fs::write(self.path("run.toml"), config).unwrap();
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = program();
        command.args(arguments.split(' ')).current_dir(&self.0).env("MOCK_KEY", KEY);
        command
    }

    pub(crate) fn call(&self, arguments: &str) -> Output {
        output(&mut self.command(arguments))
    }

    pub(crate) fn run(&self) -> Output {
        self.call("run run.toml --out out")
    }

    pub(crate) fn rows(&self) -> Vec<Value> {
        json_lines(&self.call("verify out --json").out)
    }

    /// The first row, which must have this outcome for this reason.
    #[track_caller]
    pub(crate) fn expect(&self, outcome: &str, reason: &str) -> Value {
        let row = self.rows().remove(0);
        assert_eq!([&row["outcome"], &row["reason"]], [outcome, reason], "{row}");
        row
    }

    pub(crate) fn files(&self, folder: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
        paths.sort();
        paths
    }

    /// The lines of the first record.
    pub(crate) fn record(&self) -> Vec<String> {
        let text = fs::read_to_string(&self.files("out/episodes")[0]).unwrap();
        text.lines().map(String::from).collect()
    }

    pub(crate) fn entries(&self) -> Vec<Value> {
        json_lines(&self.record().join("\n"))
    }

    pub(crate) fn rewrite(&self, lines: &[String]) {
        fs::write(&self.files("out/episodes")[0], lines.join("\n") + "\n").unwrap();
    }

    pub(crate) fn export(&self, folders: &str) -> Value {
        assert_eq!(self.call(&format!("export {folders} --out matrix.json")).code, 0);
        serde_json::from_slice(&fs::read(self.path("matrix.json")).unwrap()).unwrap()
    }
}

/// Gives edited lines the chain of hashes that spec/arena.md describes, as a forger would.
pub(crate) fn rechain(lines: &mut [String]) {
    let mut chain = "0".repeat(64);
    for line in lines {
        let entry = line[..line.rfind(",\"chain\"").unwrap()].to_owned();
        chain = sha256(format!("{chain}{entry}}}").as_bytes());
        *line = format!("{entry},\"chain\":\"{chain}\"}}");
    }
}

/// Gives the first `field` in a line another plain value.
pub(crate) fn set(line: &mut String, field: &str, value: &str) {
    let start = line.find(&format!("\"{field}\":")).unwrap() + field.len() + 3;
    let end = start + line[start..].find([',', '}']).unwrap();
    line.replace_range(start..end, value);
}

/// `value` without what differs between two honest runs: times, and the hashes that bind them.
pub(crate) fn timeless(mut value: Value) -> Value {
    match &mut value {
        Value::Object(fields) => {
            fields.retain(|name, _| !["milliseconds", "seconds", "record"].contains(&&**name));
            for field in fields.values_mut() {
                *field = timeless(field.take());
            }
        }
        Value::Array(items) => {
            for item in items.iter_mut() {
                *item = timeless(item.take());
            }
        }
        _ => {}
    }
    value
}
