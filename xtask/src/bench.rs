//! `cargo xtask bench`: each budget beside its measured figure. The command line is measured here,
//! and the driver and the pages by scripts/bench.js.

use crate::assets::{self, PACK, SCENARIO};
use crate::shell;
use crate::{checks, tools};
use anyhow::{Context, Result, bail, ensure};
use dryfork_core::{Script, World, session::Replay};
use std::io::{BufRead, BufReader, read_to_string};
use std::process::{Command, Stdio};
use std::time::Instant;
use wait4::Wait4;

const RUNS: usize = 21;

enum Budget {
    AtLeast(f64),
    AtMost(f64),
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
        };
        self.missed += usize::from(!is_met);
        let decimals = usize::from(measured < 1000.0 && measured.fract() != 0.0);
        let (measured, budget) =
            (format!("{measured:.decimals$} {unit}"), format!("{sign} {limit} {unit}"));
        println!("{what:58} {measured:>16}  {budget:18} {}", if is_met { "met" } else { "MISSED" });
    }
}

pub(crate) fn run() -> Result<()> {
    let mut table = Table::default();
    command_line(&mut table)?;
    table.row(
        "The link for the whole walkthrough",
        link_length()?,
        Budget::AtMost(600.0),
        "letters",
    );
    browser(&mut table)?;
    ensure!(table.missed == 0, "budgets missed: {}", table.missed);
    Ok(())
}

fn command_line(table: &mut Table) -> Result<()> {
    let binary = checks::binary("release")?;
    let dryfork = |arguments: &[&str]| {
        let mut command = shell::command(&binary);
        command.args(arguments);
        command
    };

    let seeds = median_of(5, || measure(&mut dryfork(&["run", "--seeds", "1..5000"])))?;
    let keys = seeds.output.lines().find_map(|line| line.strip_suffix(" keys played"));
    let keys: f64 = keys.context("`run --seeds` did not count its keys")?.parse()?;
    let rate = keys / seeds.milliseconds * 1000.0;
    table.row("Keys a second, native, one core", rate, Budget::AtLeast(5e6), "");

    let run = median_of(RUNS, || measure(&mut dryfork(&["run"])))?;
    table.row("`dryfork run`, the whole process", run.milliseconds, Budget::AtMost(10.0), "ms");
    table.row("`dryfork run`, peak memory", run.megabytes, Budget::AtMost(16.0), "MB");

    let compile = median_of(RUNS, || {
        measure(dryfork(&["compile", SCENARIO, "--out"]).arg(assets::empty_folder("bench")?))
    })?;
    table.row("`dryfork compile`", compile.milliseconds, Budget::AtMost(20.0), "ms");
    Ok(())
}

struct Measurement {
    milliseconds: f64,
    megabytes: f64,
    output: String,
}

fn measure(command: &mut Command) -> Result<Measurement> {
    let start = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn()?;
    let output = read_to_string(child.stdout.take().context("no output")?)?;
    let used = child.wait4()?;
    let milliseconds = start.elapsed().as_secs_f64() * 1000.0;
    ensure!(used.status.success(), "{command:?} failed ({})", used.status);
    Ok(Measurement { milliseconds, megabytes: used.rusage.maxrss as f64 / 1e6, output })
}

fn median_of(runs: usize, measure: impl Fn() -> Result<Measurement>) -> Result<Measurement> {
    let mut all = (0..runs).map(|_| measure()).collect::<Result<Vec<_>>>()?;
    all.sort_by(|one, other| one.milliseconds.total_cmp(&other.milliseconds));
    Ok(all.swap_remove(runs / 2))
}

/// From the `#` on. What comes before depends on where the site is.
fn link_length() -> Result<f64> {
    let world = World::from_pack(PACK, &shell::read(PACK)?)?;
    let script = Script::parse("walkthrough", world.notes().walkthrough.as_bytes())?;
    let link = Replay::of(world, &script)?.session.link().context("the walkthrough has no link")?;
    Ok(("#game=".len() + link.len()) as f64)
}

fn browser(table: &mut Table) -> Result<()> {
    let mut node =
        tools::node_with_browser()?.arg("xtask/scripts/bench.js").stdout(Stdio::piped()).spawn()?;
    for line in BufReader::new(node.stdout.take().context("no output")?).lines() {
        let line = line?;
        let [what, measured, sign, limit, unit] = line.split('\t').collect::<Vec<_>>()[..] else {
            bail!("bench.js printed {line:?}");
        };
        let budget = if sign == ">=" { Budget::AtLeast } else { Budget::AtMost };
        table.row(what, measured.parse()?, budget(limit.parse()?), unit);
    }
    ensure!(node.wait()?.success(), "bench.js failed");
    Ok(())
}
