//! The native engine, through the command line.

use super::{Budget, Table, measure, median_of, released};
use crate::assets::{self, PACK, SCENARIO};
use crate::shell;
use anyhow::{Context, Result};
use dryfork_core::{Script, World, session::Replay};

const RUNS: usize = 21;

pub(super) fn rows(table: &mut Table) -> Result<()> {
    let dryfork = released()?;
    let seeds = median_of(5, || measure(&mut dryfork(&["run", "--seeds", "1..5000"])))?;
    let keys = seeds.output.lines().find_map(|line| line.strip_suffix(" keys played"));
    let keys: f64 = keys.context("`run --seeds` did not count its keys")?.parse()?;
    let rate = keys / seeds.milliseconds * 1000.0;
    table.row("Keys a second, native, one core", rate, Budget::AtLeast(10e6), "");

    let run = median_of(RUNS, || measure(&mut dryfork(&["run"])))?;
    table.row("`dryfork run`, the whole process", run.milliseconds, Budget::AtMost(10.0), "ms");
    table.row("`dryfork run`, peak memory", run.megabytes, Budget::AtMost(16.0), "MB");

    let compile = median_of(RUNS, || {
        measure(dryfork(&["compile", SCENARIO, "--out"]).arg(assets::empty_folder("bench")?))
    })?;
    table.row("`dryfork compile`", compile.milliseconds, Budget::AtMost(20.0), "ms");
    table.row(
        "The link for the whole walkthrough",
        link_length()?,
        Budget::AtMost(600.0),
        "letters",
    );
    Ok(())
}

/// From the `#` on. What comes before depends on where the site is.
fn link_length() -> Result<f64> {
    let world = World::from_pack(PACK, &shell::read(PACK)?)?;
    let script = Script::parse("walkthrough", world.notes().walkthrough.as_bytes())?;
    let link = Replay::of(world, &script)?.session.link().context("the walkthrough has no link")?;
    Ok(("#game=".len() + link.len()) as f64)
}
