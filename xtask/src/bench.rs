//! `cargo xtask bench`: each budget beside its measured figure, one area at a time.

mod arena;
mod art;
mod authoring;
mod build;
mod engine;
mod fights;
mod learning;
mod limits;
mod mock;
mod original;
mod story;

use crate::shell::{self, Run};
use crate::{assets, checks, tools};
use anyhow::{Context, Result, bail, ensure};

use std::io::{BufRead, BufReader, read_to_string};
use std::process::{Command, Stdio};
use std::time::Instant;
use wait4::Wait4;

type Area = (&'static str, fn(&mut Table) -> Result<()>);

const AREAS: &[Area] = &[
    ("engine", engine::rows),
    ("limits", limits::rows),
    ("pages", |table| {
        script_rows(table, "bench.js", &[fights::largest()?.as_ref(), art::pack()?.as_ref()])
    }),
    ("original", original::rows),
    ("authoring", authoring::rows),
    ("story", story::rows),
    ("fights", fights::rows),
    ("high-water", fights::high_water_rows),
    ("art", art::rows),
    ("arena", arena::rows),
    ("learning", learning::rows),
    ("build", build::rows),
    ("studio", |table| script_rows(table, "bench-studio.js", &[])),
    ("watch", |table| script_rows(table, "bench-watch.js", &[checks::binary("release")?.as_ref()])),
    (COLD_TEST, cold_test),
];

/// The area that takes longer than all the rest, and so runs only when it is named.
const COLD_TEST: &str = "cold-test";

enum Budget {
    AtLeast(f64),
    AtMost(f64),
    /// The figure is only shown.
    None,
}

#[derive(Default)]
struct Table {
    missed: usize,
}

impl Table {
    fn row(&mut self, what: &str, measured: f64, budget: Budget, unit: &str) {
        let (sign, limit, is_met) = match budget {
            Budget::AtLeast(limit) => (">=", limit, measured >= limit),
            Budget::AtMost(limit) => ("<=", limit, measured <= limit),
            Budget::None => return println!("{what:58} {:>16}", format!("{measured:.0} {unit}")),
        };
        self.missed += usize::from(!is_met);
        let decimals = usize::from(measured < 1000.0 && measured.fract() != 0.0);
        let (measured, budget) =
            (format!("{measured:.decimals$} {unit}"), format!("{sign} {limit} {unit}"));
        println!("{what:58} {measured:>16}  {budget:18} {}", if is_met { "met" } else { "MISSED" });
    }
}

pub(crate) fn run(chosen: &[&str]) -> Result<()> {
    let names: Vec<&str> = AREAS.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = chosen.iter().find(|name| !names.contains(name)) {
        bail!("there is no area called {unknown}; choose from {}", names.join(", "));
    }
    let mut table = Table::default();
    let is_wanted = |name| chosen.contains(&name) || chosen.is_empty() && name != COLD_TEST;
    for (_, rows) in AREAS.iter().filter(|&&(name, _)| is_wanted(name)) {
        rows(&mut table)?;
    }
    ensure!(table.missed == 0, "budgets missed: {}", table.missed);
    Ok(())
}

/// Every check and test as CI runs them, with nothing compiled.
fn cold_test(table: &mut Table) -> Result<()> {
    let (target, start) = (assets::empty_folder("cold")?, Instant::now());
    shell::command(shell::root().join(".ci/run")).env("CARGO_TARGET_DIR", target).run()?;
    let minutes = start.elapsed().as_secs_f64() / 60.0;
    table.row("`cargo xtask test` from cold", minutes, Budget::AtMost(40.0), "min");
    Ok(())
}

/// Builds `dryfork` for release, and gives a way to call it.
fn released() -> Result<impl Fn(&[&str]) -> Command> {
    let binary = checks::binary("release")?;
    Ok(move |arguments: &[&str]| {
        let mut command = shell::command(&binary);
        command.args(arguments);
        command
    })
}

struct Measurement {
    milliseconds: f64,
    megabytes: f64,
    output: String,
}

fn measure(command: &mut Command) -> Result<Measurement> {
    measure_to_exit(command, 0)
}

fn measure_to_exit(command: &mut Command, code: i32) -> Result<Measurement> {
    let start = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let output = read_to_string(child.stdout.take().context("no output")?)?;
    let used = child.wait4()?;
    let milliseconds = start.elapsed().as_secs_f64() * 1000.0;
    ensure!(used.status.code() == Some(code), "{command:?} ended with {}", used.status);
    Ok(Measurement { milliseconds, megabytes: used.rusage.maxrss as f64 / 1e6, output })
}

fn median_of(runs: usize, measure: impl Fn() -> Result<Measurement>) -> Result<Measurement> {
    let mut all = (0..runs).map(|_| measure()).collect::<Result<Vec<_>>>()?;
    all.sort_by(|one, other| one.milliseconds.total_cmp(&other.milliseconds));
    Ok(all.swap_remove(runs / 2))
}

/// The rows of a script in xtask/scripts.
fn script_rows(table: &mut Table, script: &str, arguments: &[&std::ffi::OsStr]) -> Result<()> {
    let mut node = tools::node_with_browser()?;
    node.arg(format!("xtask/scripts/{script}")).args(arguments);
    printed_rows(table, script, &mut node)
}

/// The rows that a script prints, each as five fields between tabs.
fn printed_rows(table: &mut Table, script: &str, command: &mut Command) -> Result<()> {
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    for line in BufReader::new(child.stdout.take().context("no output")?).lines() {
        let line = line?;
        let [what, measured, sign, limit, unit] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("{script} printed {line:?}");
        };
        let budget = match sign {
            ">=" => Budget::AtLeast(limit.parse()?),
            "<=" => Budget::AtMost(limit.parse()?),
            _ => Budget::None,
        };
        table.row(what, measured.parse()?, budget, unit);
    }
    ensure!(child.wait()?.success(), "{script} failed");
    Ok(())
}
