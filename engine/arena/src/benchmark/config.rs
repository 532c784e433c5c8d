//! The TOML file that describes a run.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;

use super::budgets::BudgetSettings;
use super::chat::{Endpoint, MAX_PARALLEL};
use super::harness::{self, Kind};
use super::model::{Constraint, MissingUsage, Model, TokenField};
use super::plan::{Cohort, Plan};
use crate::failure::Failure;
use crate::files;
use crate::play::catalogue::{Catalogue, Sources};

const FORMAT: u32 = 1;
const MAX_REPETITIONS: usize = 10_000;

/// Fields of a request that the benchmark itself must decide.
const RESERVED: [&str; 6] =
    ["model", "messages", "max_tokens", "max_completion_tokens", "stream", "n"];

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Config {
    format: Option<u32>,
    tasks: Vec<String>,
    harnesses: Option<Vec<String>>,
    repetitions: Option<usize>,
    seeds: Option<Vec<u32>>,
    parallel: Option<usize>,
    scenario: Option<PathBuf>,
    task_file: Option<PathBuf>,
    #[serde(default)]
    budgets: BudgetSettings,
    models: Vec<ModelConfig>,
}

/// One of the `[[models]]`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ModelConfig {
    provider: String,
    provider_revision: Option<String>,
    name: String,
    revision: Option<String>,
    label: Option<String>,
    base_url: String,
    api_key_env: Option<String>,
    served_as: Option<String>,
    #[serde(default)]
    token_field: TokenField,
    #[serde(default)]
    missing_usage: MissingUsage,
    #[serde(default)]
    parameters: BTreeMap<String, Value>,
    hold_to_keys: Option<Constraint>,
}

/// A plan, and what it takes to carry it out. Addresses and keys are no part of the plan.
pub(crate) struct Job {
    pub(crate) plan: Plan,
    /// One for each of the plan's models.
    pub(crate) endpoints: Vec<Endpoint>,
    pub(crate) parallel: usize,
}

/// `format` is that of the plan to make.
pub(crate) fn read(path: &Path, format: u32) -> Result<Job, Failure> {
    let config: Config = files::read_toml(path)?;
    let beside = |file: &Option<PathBuf>| Some(path.parent()?.join(file.as_ref()?));
    let sources =
        Sources { scenario: beside(&config.scenario), task_file: beside(&config.task_file) };
    config.into_job(&Catalogue::open(&sources)?, format).map_err(|why| Failure::in_file(path, why))
}

impl Config {
    pub(crate) fn into_job(self, catalogue: &Catalogue, plan_format: u32) -> Result<Job, String> {
        if let Some(format) = self.format.filter(|&format| format != FORMAT) {
            return Err(format!("it has format {format}, and this program reads {FORMAT}"));
        }
        let parallel = self.parallel.unwrap_or(4);
        if !(1..=MAX_PARALLEL).contains(&parallel) {
            return Err(format!("`parallel` must be from 1 to {MAX_PARALLEL}"));
        }
        let seeds = self.seeds()?;
        distinct("tasks", self.tasks.iter())?;
        let cohorts = self.tasks.iter().map(|id| {
            let offer = catalogue.task(id)?;
            let budgets = self.budgets.for_task(offer.task().actions, plan_format);
            Cohort::new(offer, seeds.clone(), budgets)
        });
        let cohorts = cohorts.collect::<Result<_, _>>()?;
        let harnesses = self.harnesses(plan_format)?;
        let models = (1..)
            .zip(self.models)
            .map(|(number, model)| model.split().map_err(|why| format!("model {number}: {why}")));
        let (models, endpoints): (Vec<Model>, _) = models.collect::<Result<_, _>>()?;
        distinct("models", models.iter().map(|model| &model.label))
            .map_err(|why| format!("{why}. Each needs its own `name` or `label`"))?;
        Ok(Job { plan: Plan::new(plan_format, cohorts, models, &harnesses)?, endpoints, parallel })
    }

    /// One for each repetition.
    fn seeds(&self) -> Result<Vec<u32>, String> {
        let count = self.repetitions.or(self.seeds.as_ref().map(Vec::len)).unwrap_or(1);
        if !(1..=MAX_REPETITIONS).contains(&count) {
            return Err(format!("there must be from 1 to {MAX_REPETITIONS} repetitions"));
        }
        match &self.seeds {
            None => Ok((1..).take(count).collect()),
            Some(seeds) if (1..=count).contains(&seeds.len()) => {
                Ok(seeds.iter().copied().cycle().take(count).collect())
            }
            Some(_) => Err(format!("`seeds` must have from 1 to {count}, the repetitions")),
        }
    }

    fn harnesses(&self, format: u32) -> Result<Vec<&'static Kind>, String> {
        let Some(names) = &self.harnesses else { return Ok(harness::offered(format)) };
        distinct("harnesses", names.iter())?;
        names.iter().map(|name| harness::named(name, format)).collect()
    }
}

fn distinct<'a>(list: &str, mut names: impl Iterator<Item = &'a String>) -> Result<(), String> {
    let mut seen = BTreeSet::new();
    match names.find(|&name| !seen.insert(name)) {
        Some(name) => Err(format!("`{list}` has \"{name}\" twice")),
        None if seen.is_empty() => Err(format!("`{list}` is empty")),
        None => Ok(()),
    }
}

impl ModelConfig {
    pub(crate) fn split(mut self) -> Result<(Model, Endpoint), String> {
        if self.name.trim().is_empty() || self.provider.trim().is_empty() {
            return Err("`name` and `provider` must not be empty".into());
        }
        let mut reserved = RESERVED.into_iter().chain(self.hold_to_keys.map(Constraint::field));
        if let Some(name) = reserved.find(|&name| self.parameters.contains_key(name)) {
            return Err(format!("`{name}` is set by the benchmark. Take it out of `parameters`"));
        }
        self.parameters.values_mut().for_each(Value::sort_all_objects);
        let stated = |revision: Option<String>| revision.unwrap_or_else(|| "unstated".into());
        let model = Model {
            label: self.label.unwrap_or_else(|| self.name.clone()),
            provider: self.provider,
            provider_revision: stated(self.provider_revision),
            name: self.name,
            revision: stated(self.revision),
            served_as: self.served_as,
            token_field: self.token_field,
            missing_usage: self.missing_usage,
            parameters: self.parameters,
            hold_to_keys: self.hold_to_keys,
        };
        Ok((model, Endpoint::new(&self.base_url, self.api_key_env)?))
    }
}
