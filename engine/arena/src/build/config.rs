//! The TOML file that describes a build.

use std::path::{Path, PathBuf};

use dryfork_conformance::Milestone;
use serde::{Deserialize, Serialize};

use super::workspace::{self, WORKLOG};
use crate::benchmark::budgets::{BudgetSettings, Budgets};
use crate::benchmark::chat::Endpoint;
use crate::benchmark::config::ModelConfig;
use crate::benchmark::formats;
use crate::benchmark::model::Model;
use crate::failure::Failure;
use crate::files;

const FORMAT: u32 = 1;

/// About what a source file of 400 lines takes, as the argument of a tool call.
const TOKENS_FOR_A_FILE: u64 = 6_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Config {
    format: Option<u32>,
    #[serde(default)]
    task: Task,
    #[serde(default)]
    limits: Limits,
    #[serde(default)]
    stop_after: StopAfter,
    #[serde(default)]
    sandbox: Visible,
    model: ModelConfig,
}

/// What the model is asked for.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Task {
    /// The program under test. The name of an operation is added to it.
    pub(super) program: Vec<String>,
    /// A shell command that is run before the tests, such as a compiler.
    pub(super) prepare: Option<String>,
    pub(super) milestones: Vec<Milestone>,
    pub(super) writable: Vec<String>,
    /// Added to the instructions.
    pub(super) advice: String,
}

impl Default for Task {
    fn default() -> Self {
        Self {
            program: vec!["python3".into(), "src/main.py".into()],
            prepare: None,
            milestones: Milestone::ALL.into(),
            writable: vec!["src".into()],
            advice: String::new(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Limits {
    pub(super) turns: u64,
    pub(super) output_tokens_per_request: u64,
    pub(super) output_tokens_per_iteration: u64,
    pub(super) context_tokens: u64,
    pub(super) iteration_seconds: u64,
    pub(super) read_budget: bool,
    pub(super) command_seconds: u64,
    /// For one run of the tests.
    pub(super) test_seconds: u64,
    /// For each process.
    pub(super) memory_mib: u64,
    /// Of a tool's answer.
    pub(super) output_bytes: u64,
    pub(super) retries: u32,
    pub(super) review_every: u64,
    pub(super) stall_after: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            turns: 60,
            output_tokens_per_request: 24_576,
            output_tokens_per_iteration: 96_000,
            context_tokens: 100_000,
            iteration_seconds: 3_600,
            read_budget: true,
            command_seconds: 120,
            test_seconds: 600,
            memory_mib: 2_048,
            output_bytes: 16_000,
            retries: 10,
            review_every: 25,
            stall_after: 10,
        }
    }
}

/// These are no part of the plan, so a run that has reached one can be given more.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct StopAfter {
    pub(super) active_hours: f64,
    pub(super) iterations: Option<u64>,
}

impl Default for StopAfter {
    fn default() -> Self {
        Self { active_hours: 168.0, iterations: None }
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Visible {
    visible: Vec<PathBuf>,
}

/// All that must stay the same from the first iteration to the last.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Conditions {
    pub(super) model: Model,
    pub(super) task: Task,
    pub(super) limits: Limits,
}

pub(super) struct Job {
    pub(super) conditions: Conditions,
    pub(super) endpoint: Endpoint,
    pub(super) stop_after: StopAfter,
    /// Folders of this machine that commands may read, such as a compiler's.
    pub(super) visible: Vec<PathBuf>,
}

pub(super) fn read(path: &Path) -> Result<Job, Failure> {
    let config: Config = files::read_toml(path)?;
    let beside = path.parent().unwrap_or(path);
    config.into_job(beside).map_err(|why| Failure::in_file(path, why))
}

impl Config {
    fn into_job(self, beside: &Path) -> Result<Job, String> {
        let Self { format, mut task, limits, stop_after, sandbox, model } = self;
        if let Some(format) = format.filter(|&format| format != FORMAT) {
            return Err(format!("it has format {format}, and this program reads {FORMAT}"));
        }
        task.tidy()?;
        limits.check()?;
        if stop_after.active_hours.is_nan() || stop_after.active_hours <= 0.0 {
            return Err("`active_hours` must be more than 0".into());
        }
        let (model, endpoint) = model.split()?;
        if model.hold_to_keys.is_some() || model.parameters.contains_key("tools") {
            return Err("a build sets `tools` itself, and has no use for `hold_to_keys`".into());
        }
        let found = |folder: &PathBuf| {
            let why = |why| format!("`visible` has {}: {why}", folder.display());
            beside.join(folder).canonicalize().map_err(why)
        };
        let visible = sandbox.visible.iter().map(found).collect::<Result<_, _>>()?;
        Ok(Job { conditions: Conditions { model, task, limits }, endpoint, stop_after, visible })
    }
}

impl Task {
    fn tidy(&mut self) -> Result<(), String> {
        if self.program.is_empty() || self.milestones.is_empty() || self.writable.is_empty() {
            return Err("none of `program`, `milestones` and `writable` may be empty".into());
        }
        self.milestones.sort();
        self.milestones.dedup();
        for folder in &mut self.writable {
            let is_sound = |name: &String| !["", WORKLOG].contains(&&**name) && !name.contains('/');
            *folder = workspace::plain_name(folder).ok().filter(is_sound).ok_or(format!(
                "`writable` has {folder:?}. Each is the name of one folder, such as \"src\""
            ))?;
        }
        Ok(())
    }
}

impl Limits {
    fn check(&self) -> Result<(), String> {
        let ranges = [
            ("turns", self.turns, 1),
            ("output_tokens_per_request", self.output_tokens_per_request, 1),
            ("output_tokens_per_iteration", self.output_tokens_per_iteration, 1),
            ("context_tokens", self.context_tokens, 4_000),
            ("iteration_seconds", self.iteration_seconds, 1),
            ("command_seconds", self.command_seconds, 1),
            ("test_seconds", self.test_seconds, 1),
            ("memory_mib", self.memory_mib, 16),
            ("output_bytes", self.output_bytes, 200),
            ("review_every", self.review_every, 1),
            ("stall_after", self.stall_after, 1),
        ];
        const MOST: u64 = 10_000_000;
        match ranges.into_iter().find(|&(_, value, least)| !(least..=MOST).contains(&value)) {
            Some((name, _, least)) => Err(format!("`{name}` must be from {least} to {MOST}")),
            None => Ok(()),
        }
    }

    /// One for each cap that would cut a whole file short.
    pub(super) fn warnings(&self) -> impl Iterator<Item = String> {
        let caps = [
            ("output_tokens_per_request", self.output_tokens_per_request, TOKENS_FOR_A_FILE),
            ("output_tokens_per_iteration", self.output_tokens_per_iteration, TOKENS_FOR_A_FILE),
            ("context_tokens", self.context_tokens, 3 * TOKENS_FOR_A_FILE),
        ];
        caps.into_iter().filter(|(_, cap, needed)| cap < needed).map(|(name, cap, needed)| {
            format!(
                "warning: `{name}` is {cap}, which is too small for one file of 400 lines. \
                 That needs about {needed}, and more if the model thinks first"
            )
        })
    }

    /// For the benchmark's trial request.
    pub(super) fn for_trial(&self) -> Budgets {
        Budgets {
            retries: self.retries,
            output_tokens_per_request: self.output_tokens_per_request,
            ..BudgetSettings::default().for_task(1, formats::FORMAT)
        }
    }
}
