//! `dryfork-arena verify`: a verdict on every row of the plan, whether it has a record or not.

use std::fs::{self, File};
use std::io::BufReader;
use std::num::NonZero;
use std::path::PathBuf;
use std::thread;

use serde_json::json;

use super::outcome::Reason;
use super::plan::{Plan, Row, Shard};
use super::record::Turn;
use super::replay::replay;
use super::summary::Summary;
use super::verdict::Verdict;
use super::{folder, report};
use crate::failure::{Failure, print};

/// How many rows each thread takes at a time. Only that many verdicts are ever held.
const BATCH: usize = 32;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The run's folder, or the folders of its shards
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    /// Check only part I of N
    #[arg(long, value_name = "I/N", default_value_t = Shard::WHOLE)]
    shard: Shard,
    /// Print one JSON object for each row, and no summary
    #[arg(long)]
    json: bool,
}

/// Replays a row's record, from whichever folder has it.
pub(crate) fn judge(row: Row, folders: &[PathBuf], watch: impl FnMut(&Turn)) -> Verdict {
    let paths = folders.iter().map(|folder| folder::record_path(folder, row));
    let mut paths = paths.filter(|path| path.is_file());
    let Some((file, path)) = paths.next().and_then(|path| Some((File::open(&path).ok()?, path)))
    else {
        return Verdict::bare(Reason::NoRecord, 0);
    };
    if paths.any(|other| fs::read(other).ok() != fs::read(&path).ok()) {
        return Verdict::bare(Reason::PlayedTwice, 0);
    }
    Verdict::of(replay(row, BufReader::with_capacity(64 << 10, file), watch))
}

/// Judges a shard's rows on every core, and hands them to `each` in order.
pub(crate) fn summarise(
    plan: &Plan,
    folders: &[PathBuf],
    shard: Shard,
    mut each: impl FnMut(Row, &Verdict) -> Result<(), Failure>,
) -> Result<Summary, Failure> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let (mut totals, mut rows) = (Summary::of(plan), shard.rows(plan).peekable());
    while rows.peek().is_some() {
        let batch: Vec<Row> = rows.by_ref().take(cores * BATCH).collect();
        let judge_all = |rows: &[Row]| -> Vec<Verdict> {
            rows.iter().map(|&row| judge(row, folders, |_| {})).collect()
        };
        let verdicts: Vec<Verdict> = thread::scope(|scope| {
            let shares = batch.chunks(batch.len().div_ceil(cores));
            let threads: Vec<_> = shares.map(|rows| scope.spawn(|| judge_all(rows))).collect();
            threads
                .into_iter()
                .flat_map(|thread| thread.join().expect("a judge panicked"))
                .collect()
        });
        for (&row, verdict) in batch.iter().zip(&verdicts) {
            totals.add(row, verdict);
            each(row, verdict)?;
        }
    }
    Ok(totals)
}

pub(crate) fn verify(options: &Options) -> Result<(), Failure> {
    let Options { folders, shard, json } = options;
    let plan = folder::open(folders)?;
    let totals = summarise(&plan, folders, *shard, |row, verdict| match json {
        true => print(&as_json(row, verdict)),
        false if verdict.outcome.is_valid() => Ok(()),
        false => print(&format!("{}: {verdict}", row.file_name())),
    })?;
    if !json {
        report::print(&plan, &totals, *shard)?;
    }
    for folder in folders {
        if let strays @ 1.. = folder::strays(folder, &plan) {
            let why = format!("{}: records that the plan does not call for", folder.display());
            return Err(Failure::other(format!("{why}: {strays}")));
        }
    }
    match totals.outcomes.invalid {
        0 => Ok(()),
        invalid => Err(Failure::other(format!("{invalid} of {} invalid", totals.outcomes.all()))),
    }
}

fn as_json(row: Row, verdict: &Verdict) -> String {
    let mut object = json!(verdict);
    object["file"] = row.file_name().into();
    object["cohort"] = json!(row.cohort.fingerprint);
    object["task"] = json!(row.cohort.conditions.task.id);
    object["model"] = json!(row.model.label);
    object["harness"] = json!(row.harness.name);
    object["repetition"] = row.repetition.into();
    object["seed"] = row.seed.into();
    object.to_string()
}
