//! The shape of an export. The comments on these types are the descriptions in its JSON Schema.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::scenes::Replay;
use crate::benchmark::budgets::Budgets;
use crate::benchmark::harness::Identity;
use crate::benchmark::model::Constraint;
use crate::benchmark::plan::Contracts;
use crate::benchmark::reference::Player;
use crate::benchmark::summary::{Dimensions, Outcomes};
use crate::benchmark::verdict::Verdict;
use crate::digest::Digest;
use crate::play::task::Level;

pub(super) const FORMAT: &str = "model-harness-matrix-v1";

/// A list whose entries are made as they are written, so that it is never all in memory.
pub(super) struct Lazy<'a, T>(pub(super) Box<dyn Fn() -> Box<dyn Iterator<Item = T> + 'a> + 'a>);

impl<T: Serialize> Serialize for Lazy<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// A verified run of models and harnesses. It holds no keys, addresses, paths or prompts.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "model-harness-matrix-v1")]
pub(super) struct Matrix<'a> {
    #[schemars(extend("const" = FORMAT))]
    pub(super) format: &'static str,
    /// The version of the program that played the run.
    pub(super) engine: String,
    /// The digest of the run's plan, which every record names.
    pub(super) plan: Digest,
    /// How the run was made, in its author's words.
    pub(super) method: Option<String>,
    /// Over every configured repetition.
    pub(super) outcomes: Outcomes,
    /// In base64 and by digest, each scenario that a replay needs and that is not a built-in adventure.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) packs: BTreeMap<String, String>,
    #[schemars(with = "Vec<Cohort>")]
    pub(super) cohorts: Lazy<'a, Cohort<'a>>,
}

/// Cells that were played under the same conditions. Nothing is compared across cohorts.
#[derive(Serialize, JsonSchema)]
pub(super) struct Cohort<'a> {
    pub(super) fingerprint: Digest,
    pub(super) task: Task,
    pub(super) scenario: Scenario,
    /// One for each repetition.
    pub(super) seeds: Vec<u32>,
    pub(super) contracts: Contracts,
    pub(super) budgets: Budgets,
    /// What the ranks mean, or why there are none.
    pub(super) ranking: &'static str,
    pub(super) cells: Vec<Cell<'a>>,
    /// Players that are no model. They are never cells.
    pub(super) references: Vec<Reference>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Task {
    pub(super) id: String,
    pub(super) version: u32,
    pub(super) level: Level,
    pub(super) objective: String,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Scenario {
    pub(super) id: String,
    /// Of its pack: rules, prose and art. Where each seed has a world, these are of the first.
    pub(super) digest: Digest,
}

/// One model with one harness.
#[derive(Serialize, JsonSchema)]
pub(super) struct Cell<'a> {
    pub(super) provider: Named,
    pub(super) model: Named,
    /// What the configuration calls the model.
    pub(super) label: String,
    /// The numbers and switches that went with each request, such as the temperature.
    pub(super) parameters: BTreeMap<String, Value>,
    /// How its replies were held to the valid keys, if they were.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) hold_to_keys: Option<Constraint>,
    pub(super) harness: Identity,
    pub(super) outcomes: Outcomes,
    pub(super) dimensions: Dimensions,
    pub(super) rank: Option<usize>,
    /// Every configured repetition.
    #[schemars(with = "Vec<Row>")]
    pub(super) rows: Lazy<'a, Row>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Named {
    pub(super) name: String,
    pub(super) revision: String,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Row {
    pub(super) repetition: u32,
    pub(super) seed: u32,
    #[serde(flatten)]
    pub(super) verdict: Verdict,
    /// Only a valid row has one.
    pub(super) replay: Option<Replay>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Reference {
    pub(super) player: Player,
    /// How many it was allowed.
    pub(super) actions: u32,
    pub(super) outcomes: Outcomes,
    pub(super) dimensions: Dimensions,
    /// On the cohort's first seed.
    pub(super) replay: Option<Replay>,
}
