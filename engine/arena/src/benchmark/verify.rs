//! `dryfork-arena verify`: a verdict on every row of the plan, whether it has a record or not.

use std::fs::{self, File};
use std::io::BufReader;
use std::num::NonZero;
use std::path::PathBuf;
use std::{fmt, thread};

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::json;

use super::outcome::{Category, Outcome, Reason};
use super::plan::{Plan, Row, Shard};
use super::record::{Cost, Figures, Turn};
use super::replay::{Flaw, Replayed, replay};
use super::summary::Survey;
use super::{folder, report};
use crate::digest::Digest;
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

#[derive(Debug, Serialize, JsonSchema)]
pub(crate) struct Verdict {
    pub(crate) outcome: Outcome,
    pub(crate) category: Option<Category>,
    pub(crate) reason: Reason,
    /// Where the episode ended, or where its record first goes wrong. 0 is the start.
    pub(crate) turn: u32,
    pub(crate) detail: String,
    /// The model's name, as the endpoint gave it.
    pub(crate) served_as: Option<String>,
    /// How often the run was killed and taken up again during this episode.
    pub(crate) resumes: u32,
    /// The hash that ends the record, and that binds all of it.
    pub(crate) record: Option<Digest>,
    /// Missing if the record cannot be trusted.
    pub(crate) figures: Option<Figures>,
    pub(crate) cost: Option<Cost>,
}

impl Verdict {
    fn bare(reason: Reason, turn: u32) -> Self {
        Self {
            outcome: reason.outcome(),
            category: reason.category(),
            reason,
            turn,
            detail: reason.in_words().into(),
            served_as: None,
            resumes: 0,
            record: None,
            figures: None,
            cost: None,
        }
    }

    pub(crate) fn of(replayed: Result<Replayed, Flaw>) -> Self {
        match replayed {
            Err(Flaw { reason, turn, detail }) => Self {
                detail: format!("{}: {detail}", reason.in_words()),
                ..Self::bare(reason, turn)
            },
            Ok(Replayed { end: None, episode, .. }) => {
                Self::bare(Reason::Unfinished, episode.turn())
            }
            Ok(Replayed { end: Some(end), episode, resumes, chain, .. }) => Self {
                served_as: episode.served,
                resumes,
                record: Some(chain),
                figures: Some(end.figures),
                cost: Some(end.cost),
                ..Self::bare(end.reason, end.turn)
            },
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { outcome, turn, detail, .. } = self;
        let category = self.category.map(|category| format!(" ({category})")).unwrap_or_default();
        write!(formatter, "{outcome}{category} at turn {turn}: {detail}")?;
        match (self.reason, &self.served_as) {
            (Reason::OtherModel, Some(name)) => write!(formatter, ". It began as \"{name}\""),
            _ => Ok(()),
        }
    }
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
pub(crate) fn survey(
    plan: &Plan,
    folders: &[PathBuf],
    shard: Shard,
    mut each: impl FnMut(Row, &Verdict) -> Result<(), Failure>,
) -> Result<Survey, Failure> {
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let (mut survey, mut rows) = (Survey::of(plan), shard.rows(plan).peekable());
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
            survey.add(row, verdict);
            each(row, verdict)?;
        }
    }
    Ok(survey)
}

pub(crate) fn verify(options: &Options) -> Result<(), Failure> {
    let Options { folders, shard, json } = options;
    let plan = folder::open(folders)?;
    let survey = survey(&plan, folders, *shard, |row, verdict| match json {
        true => print(&as_json(row, verdict)),
        false if verdict.outcome.is_valid() => Ok(()),
        false => print(&format!("{}: {verdict}", row.file_name())),
    })?;
    if !json {
        report::print(&plan, &survey, *shard)?;
    }
    for folder in folders {
        if let strays @ 1.. = folder::strays(folder, &plan) {
            let why = format!("{}: records that the plan does not call for", folder.display());
            return Err(Failure::other(format!("{why}: {strays}")));
        }
    }
    match survey.outcomes.invalid {
        0 => Ok(()),
        invalid => Err(Failure::other(format!("{invalid} of {} invalid", survey.outcomes.all()))),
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
