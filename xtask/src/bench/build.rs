//! The conformance suite, and the loop in which a model builds an engine.

use super::{Budget, Table, measure, median_of, mock};
use crate::shell::{self, Run};
use crate::{assets, checks, tools};
use anyhow::{Context, Result};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use std::fs;
use std::process::Stdio;

const ITERATIONS: u64 = 5;
const TURNS: u64 = 60;
const LONG_RUN: u64 = 2_000;

pub(super) fn rows(table: &mut Table) -> Result<()> {
    tools::bubblewrap()?;
    let (arena, folder) = (checks::arena("release")?, assets::empty_folder("bench-build")?);
    let call = |arguments: &str| {
        let mut command = shell::command(&arena);
        command.current_dir(&folder).args(arguments.split(' ')).stderr(Stdio::null());
        command
    };
    let suite = median_of(3, || measure(call("conform --").arg(&arena).arg("adapt")))?;
    let what = "The conformance suite, on our engine";
    table.row(what, suite.milliseconds, Budget::AtMost(10_000.0), "ms");

    let config = format!(
        "[task]\nprogram = ['true']\n[stop_after]\niterations = {ITERATIONS}\n\
         [model]\nprovider = 'mock'\nname = 'busy'\nbase_url = '{}'\n",
        mock::serve(busy)?
    );
    shell::write(folder.join("build.toml"), config.as_bytes())?;
    let run = measure(&mut call("build build.toml --out short"))?;
    let a_turn = run.milliseconds / (ITERATIONS * TURNS) as f64;
    table.row("A turn of a build, with its share of all else", a_turn, Budget::AtMost(50.0), "ms");

    let records = lengthened(&fs::read_to_string(folder.join("short/records.jsonl"))?)?;
    fs::create_dir(folder.join("long"))?;
    shell::write(folder.join("long/records.jsonl"), records.as_bytes())?;
    call("report long").text()?;
    let report = median_of(3, || measure(&mut call("report long")))?;
    let what = "A report of 2,000 iterations of 60 turns";
    table.row(what, report.milliseconds, Budget::AtMost(2_000.0), "ms");
    Ok(())
}

/// Reads, writes and runs a command, by turns.
fn busy(turn: usize) -> String {
    let (name, arguments) = match turn % 3 {
        0 => ("read", json!({ "path": "spec/formats.md", "from_line": 100 })),
        1 => ("write", json!({ "path": "src/a", "content": format!("{turn}\n").repeat(200) })),
        _ => ("run", json!({ "command": "wc src/a" })),
    };
    let function = json!({ "name": name, "arguments": arguments.to_string() });
    json!({ "tool_calls": [{ "id": "a", "function": function }] }).to_string()
}

/// The records of a long run, in which each iteration is the last of a short one.
fn lengthened(short: &str) -> Result<String> {
    let entry = |line| Ok(serde_json::from_str::<Value>(line)?["entry"].take());
    let entries: Vec<Value> = short.lines().map(entry).collect::<Result<_>>()?;
    let of = |iteration: u64| entries.iter().filter(move |entry| entry["iteration"] == iteration);
    of(ITERATIONS).next().context("the short run ended early")?;
    let (mut chain, mut records) = ("0".repeat(64), String::new());
    for iteration in 0..=LONG_RUN {
        for mut entry in of(if iteration == 0 { 0 } else { ITERATIONS }).cloned() {
            entry["iteration"] = iteration.into();
            entry["active_milliseconds"] = (iteration * 300_000).into();
            chain = format!("{:x}", Sha256::digest(format!("{chain}{entry}")));
            records += &format!("{{\"chain\":\"{chain}\",\"entry\":{entry}}}\n");
        }
    }
    Ok(records)
}
