//! The plan of a run: its cohorts, models and harnesses, and the rows that they multiply out to.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::budgets::Budgets;
use super::formats::FIRST_FORMAT;
use super::model::Model;
use super::{contract, harness, scripted};
use crate::digest::Digest;
use crate::play::attempt::{Attempt, Terms};
use crate::play::catalogue::Offer;
use crate::play::task::{LoadedTask, Task, slug};

const MAX_ROWS: usize = 1_000_000;

/// Each is kept in memory, in the plan and in the folder.
const MAX_WORLDS: usize = 500;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Plan {
    pub(crate) format: u32,
    /// The version of the program that made it.
    pub(crate) engine: String,
    pub(crate) cohorts: Vec<Cohort>,
    pub(crate) models: Vec<Model>,
    pub(crate) harnesses: Vec<harness::Identity>,
    /// Of all the above. Each record names it, so that no row can be struck from the plan.
    #[serde(skip)]
    pub(crate) digest: Digest,
}

/// Rows that were played under the same conditions, and so can be compared.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Cohort {
    /// Of the conditions, as JSON.
    pub(crate) fingerprint: Digest,
    pub(crate) conditions: Conditions,
    /// One for each of [`Conditions::variants`], or none if the run's folder cannot supply them.
    #[serde(skip)]
    pub(crate) loaded: Vec<Arc<LoadedTask>>,
    /// Why none of its rows can be valid.
    #[serde(skip)]
    pub(crate) flaw: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Conditions {
    pub(crate) task: Task,
    /// One for each repetition.
    pub(crate) seeds: Vec<u32>,
    pub(crate) scenario_digest: Digest,
    pub(crate) contracts: Contracts,
    pub(crate) budgets: Budgets,
    /// Where each seed has a world of its own, those of the repetitions after the first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) further_worlds: Vec<Variant>,
}

/// A task as one seed makes it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Variant {
    task: Task,
    scenario_digest: Digest,
}

impl Conditions {
    /// The task and the scenario of all the repetitions, or those of each in turn.
    pub(crate) fn variants(&self) -> impl Iterator<Item = (&Task, Digest)> {
        let further = self.further_worlds.iter().map(|it| (&it.task, it.scenario_digest));
        [(&self.task, self.scenario_digest)].into_iter().chain(further)
    }
}

/// What a model is shown, and how its reply is read.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Contracts {
    pub(crate) observation: String,
    pub(crate) action: String,
    /// Of the system message.
    pub(crate) instructions: Digest,
    /// Of every observation along the task's walkthrough: it tells one engine's wording from another's.
    pub(crate) wording: Digest,
}

impl Contracts {
    pub(crate) fn of(
        loaded: &Arc<LoadedTask>,
        seed: u32,
        budgets: &Budgets,
    ) -> Result<Self, String> {
        let mut attempt = Attempt::begin(loaded, seed, Terms::Task(loaded.task.actions))?;
        let mut wording = Digest::of_json(&attempt.observation());
        for key in scripted::walkthrough(loaded, seed) {
            attempt.press(key);
            wording = wording.then(&crate::digest::json(&attempt.observation()));
        }
        let instructions = contract::instructions(&loaded.task.objective, budgets.actions);
        Ok(Self {
            observation: contract::OBSERVATION.into(),
            action: contract::ACTION.into(),
            instructions: Digest::of(instructions.as_bytes()),
            wording,
        })
    }
}

impl Cohort {
    pub(crate) fn new(offer: &Offer, seeds: Vec<u32>, budgets: Budgets) -> Result<Self, String> {
        budgets.check()?;
        let loaded: Vec<_> = match offer {
            Offer::Fixed(loaded) => vec![loaded.clone()],
            Offer::Generated(_) if seeds.len() > MAX_WORLDS => {
                return Err(format!("generated worlds allow up to {MAX_WORLDS} repetitions"));
            }
            Offer::Generated(family) => seeds.iter().map(|&seed| family.load(seed)).collect(),
        };
        for (&seed, loaded) in seeds.iter().zip(loaded.iter().cycle()) {
            Attempt::begin(loaded, seed, Terms::Task(budgets.actions))?;
        }
        let further_worlds = loaded[1..]
            .iter()
            .map(|it| Variant { task: it.task.clone(), scenario_digest: it.scenario_digest });
        let conditions = Conditions {
            task: loaded[0].task.clone(),
            scenario_digest: loaded[0].scenario_digest,
            contracts: Contracts::of(&loaded[0], seeds[0], &budgets)?,
            seeds,
            budgets,
            further_worlds: further_worlds.collect(),
        };
        Ok(Self { fingerprint: Digest::of_json(&conditions), conditions, loaded, flaw: None })
    }

    /// The task of a repetition, from 0.
    pub(crate) fn loaded_for(&self, index: usize) -> Option<&Arc<LoadedTask>> {
        self.loaded.get(if self.conditions.further_worlds.is_empty() { 0 } else { index })
    }
}

impl Plan {
    pub(crate) fn new(
        format: u32,
        cohorts: Vec<Cohort>,
        models: Vec<Model>,
        harnesses: &[&harness::Kind],
    ) -> Result<Self, String> {
        let harnesses = harnesses.iter().map(|kind| kind.identity()).collect();
        let engine = env!("CARGO_PKG_VERSION").into();
        Self { format, engine, cohorts, models, harnesses, digest: Digest::default() }.sealed()
    }

    /// With its digest, if it is of a size that can be played.
    pub(crate) fn sealed(self) -> Result<Self, String> {
        let has_no_seeds = self.cohorts.iter().any(|cohort| cohort.conditions.seeds.is_empty());
        if has_no_seeds || !(1..=MAX_ROWS).contains(&self.rows().take(MAX_ROWS + 1).count()) {
            return Err(format!("a run has from 1 to {MAX_ROWS} episodes"));
        }
        Ok(Self { digest: Digest::of_json(&self), ..self })
    }

    /// Whether the endpoint's faults are kept apart from the model's budgets and outcome.
    pub(crate) fn excuses_faults(&self) -> bool {
        self.format > FIRST_FORMAT
    }

    /// Each model with each harness.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (&Model, &harness::Identity)> + Send {
        self.models.iter().flat_map(|model| self.harnesses.iter().map(move |each| (model, each)))
    }

    /// Every configured repetition, cohort by cohort and then cell by cell.
    pub(crate) fn rows(&self) -> impl Iterator<Item = Row<'_>> + Send {
        let cohorts = self.cohorts.iter().enumerate();
        let cells =
            cohorts.flat_map(|cohort| self.cells().enumerate().map(move |cell| (cohort, cell)));
        let rows = cells.flat_map(move |((cohort_index, cohort), (cell, (model, harness)))| {
            (1..).zip(&cohort.conditions.seeds).map(move |(repetition, &seed)| Row {
                plan: self,
                number: 0,
                cohort_index,
                cohort,
                cell,
                model,
                harness,
                repetition,
                seed,
            })
        });
        (1..).zip(rows).map(|(number, row)| Row { number, ..row })
    }
}

/// One repetition of one model with one harness, in one cohort.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Row<'a> {
    pub(crate) plan: &'a Plan,
    /// From 1, through the whole plan.
    pub(crate) number: usize,
    pub(crate) cohort_index: usize,
    pub(crate) cohort: &'a Cohort,
    /// An index into [`Plan::cells`].
    pub(crate) cell: usize,
    pub(crate) model: &'a Model,
    pub(crate) harness: &'a harness::Identity,
    pub(crate) repetition: u32,
    pub(crate) seed: u32,
}

impl<'a> Row<'a> {
    pub(crate) fn budgets(&self) -> &'a Budgets {
        &self.cohort.conditions.budgets
    }

    pub(crate) fn loaded(&self) -> Option<&'a Arc<LoadedTask>> {
        self.cohort.loaded_for(self.repetition as usize - 1)
    }

    pub(crate) fn model_index(&self) -> usize {
        self.cell / self.plan.harnesses.len()
    }

    pub(crate) fn file_name(&self) -> String {
        let model = self.model.label.rsplit(['/', '\\']).next().unwrap_or_default();
        let [task, model, harness] =
            [&self.cohort.conditions.task.id, model, &self.harness.name].map(slug);
        format!("{:04}_{task}_{model}_{harness}_{}.jsonl", self.number, self.repetition)
    }
}

/// One part in `count` of a plan's rows.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Shard {
    /// From 1.
    index: usize,
    count: usize,
}

impl Shard {
    pub(crate) const WHOLE: Self = Self { index: 1, count: 1 };

    pub(crate) fn rows(self, plan: &Plan) -> impl Iterator<Item = Row<'_>> + Send {
        plan.rows().skip(self.index - 1).step_by(self.count)
    }

    pub(crate) fn is_whole(self) -> bool {
        self.count == 1
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts = text.split_once('/');
        let shard = parts.and_then(|(i, n)| Some((i.parse().ok()?, n.parse().ok()?)));
        shard
            .filter(|&(index, count)| (1..=count).contains(&index))
            .map(|(index, count)| Self { index, count })
            .ok_or("write I/N with I from 1 to N, such as 1/4")
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}/{}", self.index, self.count)
    }
}
