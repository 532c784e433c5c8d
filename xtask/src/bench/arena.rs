//! The arena: `serve` over a pipe, and `verify` on a run against a stand-in for a model.

use super::{Budget, Table, measure, mock};
use crate::shell::{self, Run};
use crate::{assets, checks};
use anyhow::{Context, Result, ensure};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

const STEPS: usize = 200_000;
const PACING: [&str; 4] = ["UP", "UP", "DOWN", "DOWN"];

pub(super) fn rows(table: &mut Table) -> Result<()> {
    let arena = checks::arena("release")?;
    let (streamed, in_turn) = (steps_a_second(&arena, 100)?, steps_a_second(&arena, 1)?);
    table.row(
        "Arena `serve`, steps a second, 100 sent at a time",
        streamed,
        Budget::AtLeast(50_000.0),
        "",
    );
    // This is mostly the time that the system takes to wake each process.
    table.row("The same, each waiting for the last answer", in_turn, Budget::None, "");

    let folder = assets::empty_folder("bench-arena")?;
    let config = format!(
        "tasks = ['win-dry-fork']\nrepetitions = 500\n[budgets]\nactions = 400\n[[models]]\n\
         provider = 'mock'\nname = 'pacer'\nbase_url = '{}'\n",
        serve_model()?
    );
    shell::write(folder.join("run.toml"), config.as_bytes())?;
    let call = |arguments: &str| {
        let mut command = shell::command(&arena);
        command.current_dir(&folder).args(arguments.split(' ')).stderr(Stdio::null());
        command
    };
    call("run run.toml --out run").text()?;
    let (tenth, all) =
        (measure(&mut call("verify run --shard 1/10"))?, measure(&mut call("verify run"))?);
    let whole = call("verify run --json").text()?.matches("\"turn\":400").count();
    ensure!(whole == 1000, "{whole} episodes of the 1,000 ran to 400 turns");
    table.row(
        "Arena `verify`, 1,000 episodes of 400 turns",
        all.milliseconds,
        Budget::AtMost(10_000.0),
        "ms",
    );
    table.row(
        "Its memory, against that for 100 episodes",
        all.megabytes / tenth.megabytes,
        Budget::AtMost(1.2),
        "times",
    );

    let config = format!(
        "tasks = ['reach-shop']\nrepetitions = 100\n[[models]]\nprovider = 'mock'\n\
         name = 'pacer'\nbase_url = '{}'\n",
        serve_model()?
    );
    shell::write(folder.join("short.toml"), config.as_bytes())?;
    call("run short.toml --out short").text()?;
    let export = measure(&mut call("export short --out short.json"))?;
    table.row(
        "Arena `export`, 200 rows with their pictures",
        export.milliseconds,
        Budget::None,
        "ms",
    );
    Ok(())
}

fn steps_a_second(arena: &Path, batch: usize) -> Result<f64> {
    let mut child =
        shell::command(arena).arg("serve").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut requests = child.stdin.take().context("no input")?;
    let mut answers = BufReader::with_capacity(1 << 16, child.stdout.take().context("no output")?);
    let mut lines = vec!["{\"op\":\"reset\",\"seed\":1}\n".to_owned()];
    lines.extend(
        PACING
            .iter()
            .cycle()
            .take(STEPS)
            .map(|key| format!("{{\"op\":\"step\",\"key\":\"{key}\"}}\n")),
    );
    let (start, mut answer) = (Instant::now(), Vec::new());
    for some in lines.chunks(batch) {
        requests.write_all(some.concat().as_bytes())?;
        for _ in some {
            answer.clear();
            answers.read_until(b'\n', &mut answer)?;
            ensure!(answer.starts_with(b"{\"observation\":{\"frame\""), "`serve` gave no frame");
        }
    }
    let rate = STEPS as f64 / start.elapsed().as_secs_f64();
    drop(requests);
    child.wait()?;
    Ok(rate)
}

/// A model that walks up and down. Gives its address.
fn serve_model() -> Result<String> {
    mock::serve(|turn| format!(r#"{{"content":"{}"}}"#, PACING[turn % PACING.len()]))
}
