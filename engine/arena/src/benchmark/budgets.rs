//! The limits of one episode.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::formats::FIRST_FORMAT;
use crate::play::task::MAX_ACTIONS;

const MAX_RETRIES: u32 = 100;
const MAX_SECONDS: f64 = 30.0 * 24.0 * 3600.0;
const MAX_TOKENS_PER_REQUEST: u64 = 1_000_000;

struct Defaults {
    retries: u32,
    tokens_per_request: u64,
    seconds_per_action: f64,
    timeout_seconds: f64,
    request_bytes: u64,
}

/// There is room to think, at 20 tokens a second, and ten retries wait for two minutes or so.
const DEFAULTS: Defaults = Defaults {
    retries: 10,
    tokens_per_request: 16_000,
    seconds_per_action: 900.0,
    timeout_seconds: 900.0,
    request_bytes: 1 << 20,
};

/// A run that was begun in the first format is finished as it began.
const FIRST_DEFAULTS: Defaults = Defaults {
    retries: 4,
    tokens_per_request: 256,
    seconds_per_action: 60.0,
    timeout_seconds: 120.0,
    request_bytes: 64 << 10,
};

/// The limits of one episode.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Budgets {
    /// Replies, usable or not.
    pub(crate) actions: u32,
    /// Requests that were answered. In a run of format 1, the others too.
    pub(crate) requests: u32,
    /// How often one request may be tried again.
    pub(crate) retries: u32,
    pub(crate) output_tokens: u64,
    pub(crate) output_tokens_per_request: u64,
    /// Time spent on those requests.
    pub(crate) wall_seconds: f64,
    /// For one request.
    pub(crate) timeout_seconds: f64,
    /// Of one request's body.
    pub(crate) request_bytes: u64,
}

/// The `[budgets]` of a configuration.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BudgetSettings {
    actions: Option<u32>,
    requests: Option<u32>,
    retries: Option<u32>,
    output_tokens: Option<u64>,
    output_tokens_per_request: Option<u64>,
    wall_seconds: Option<f64>,
    timeout_seconds: Option<f64>,
    request_bytes: Option<u64>,
}

impl BudgetSettings {
    /// What is not given is set so that the task's actions are what runs out first.
    pub(crate) fn for_task(&self, actions: u32, format: u32) -> Budgets {
        let default = if format == FIRST_FORMAT { FIRST_DEFAULTS } else { DEFAULTS };
        let actions = self.actions.unwrap_or(actions);
        let retries = self.retries.unwrap_or(default.retries);
        let per_request = self.output_tokens_per_request.unwrap_or(default.tokens_per_request);
        let seconds = (f64::from(actions) * default.seconds_per_action).min(MAX_SECONDS);
        Budgets {
            actions,
            requests: self.requests.unwrap_or(actions.saturating_mul(2).saturating_add(retries)),
            retries,
            output_tokens: self.output_tokens.unwrap_or(per_request.saturating_mul(actions.into())),
            output_tokens_per_request: per_request,
            wall_seconds: self.wall_seconds.unwrap_or(seconds),
            timeout_seconds: self.timeout_seconds.unwrap_or(default.timeout_seconds),
            request_bytes: self.request_bytes.unwrap_or(default.request_bytes),
        }
    }
}

impl Budgets {
    pub(crate) fn check(&self) -> Result<(), String> {
        let whole = 1e15;
        let ranges = [
            ("actions", self.actions.into(), 1.0, MAX_ACTIONS.into()),
            ("requests", self.requests.into(), 1.0, whole),
            ("retries", self.retries.into(), 0.0, MAX_RETRIES.into()),
            (
                "output_tokens_per_request",
                self.output_tokens_per_request as f64,
                1.0,
                MAX_TOKENS_PER_REQUEST as f64,
            ),
            ("output_tokens", self.output_tokens as f64, 1.0, whole),
            ("wall_seconds", self.wall_seconds, 0.001, MAX_SECONDS),
            ("timeout_seconds", self.timeout_seconds, 0.001, MAX_SECONDS),
            ("request_bytes", self.request_bytes as f64, 1.0, whole),
        ];
        match ranges.iter().find(|&&(_, value, least, most)| !(least..=most).contains(&value)) {
            Some((name, _, least, most)) => {
                Err(format!("the budget `{name}` must be from {least} to {most}"))
            }
            None => Ok(()),
        }
    }
}

pub(crate) fn milliseconds(seconds: f64) -> u64 {
    (seconds * 1000.0).round() as u64
}
