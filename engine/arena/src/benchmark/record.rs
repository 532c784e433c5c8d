//! An episode's record: JSON Lines, each with a hash of itself and of all the lines before it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::budgets::Budgets;
use super::contract::Unusable;
use super::harness;
use super::model::Model;
use super::outcome::{Outcome, Reason};
use super::plan::Row;
use super::reply::{NoReply, Reply};
use crate::digest::{Digest, json};
use crate::play::attempt::{Attempt, Share};
use crate::play::tally::Effect;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Line {
    #[serde(flatten)]
    pub(crate) entry: Entry,
    pub(crate) chain: Digest,
}

impl Line {
    /// The hash is of the entry as this program writes it, so spaces and line ends do not matter.
    pub(crate) fn after(previous: Digest, entry: Entry) -> Self {
        Self { chain: previous.then(&json(&entry)), entry }
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Entry {
    Start(Start),
    Turn(Turn),
    Fault(Fault),
    /// The run was killed or its endpoint failed, and it was taken up again before this turn.
    Resumed {
        turn: u32,
    },
    End(End),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Start {
    task: String,
    repetition: u32,
    seed: u32,
    model: Model,
    harness: harness::Identity,
    budgets: Budgets,
    cohort: Digest,
    plan: Digest,
}

impl Start {
    pub(crate) fn of(row: Row) -> Self {
        Self {
            task: row.cohort.conditions.task.id.clone(),
            repetition: row.repetition,
            seed: row.seed,
            model: row.model.clone(),
            harness: row.harness.clone(),
            budgets: row.cohort.conditions.budgets,
            cohort: row.cohort.fingerprint,
            plan: row.plan.digest,
        }
    }
}

/// A request that was answered.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Turn {
    pub(crate) turn: u32,
    pub(crate) request: Sent,
    pub(crate) milliseconds: u64,
    pub(crate) reply: Reply,
    pub(crate) key: Option<String>,
    pub(crate) effect: Option<Effect>,
    pub(crate) unusable: Option<Unusable>,
    pub(crate) progress: Share,
}

/// A request that was not.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fault {
    pub(crate) turn: u32,
    pub(crate) request: Sent,
    pub(crate) milliseconds: u64,
    pub(crate) error: NoReply,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sent {
    pub(crate) hashes: Hashes,
    pub(crate) bytes: u64,
    pub(crate) max_output_tokens: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hashes {
    /// Of what the game handed to the harness.
    pub(crate) runtime_request: Digest,
    /// Of the request's body, byte for byte.
    pub(crate) model_request: Digest,
    /// Of the text of the current user message.
    pub(crate) prompt: Digest,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct End {
    pub(crate) turn: u32,
    pub(crate) outcome: Outcome,
    pub(crate) reason: Reason,
    pub(crate) figures: Figures,
    pub(crate) cost: Cost,
}

/// How the game went.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Figures {
    pub(crate) progress: Share,
    /// The share of the party that is on its feet at the end.
    pub(crate) survival: Share,
    pub(crate) fights: u32,
    pub(crate) fights_won: u32,
    /// The party's coins at the end.
    pub(crate) money: u32,
    /// The different cells that it stood on.
    pub(crate) exploration: u32,
    pub(crate) actions: u32,
    pub(crate) wasted_actions: u32,
}

impl Figures {
    pub(crate) fn of(attempt: &Attempt) -> Self {
        let (party, tally) = (attempt.game().party(), &attempt.tally);
        let standing = party.members().iter().filter(|member| member.is_conscious()).count();
        Self {
            progress: Share::of(attempt.progress()),
            survival: Share::of((1000 * standing / party.members().len().max(1)) as u32),
            fights: tally.fights.begun,
            fights_won: tally.fights.won,
            money: party.money(),
            exploration: tally.trodden.len() as u32,
            actions: tally.actions,
            wasted_actions: tally.wasted,
        }
    }
}

/// What the model used.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Cost {
    pub(crate) requests: u32,
    /// Requests that got no reply.
    pub(crate) faults: u32,
    pub(crate) unusable_replies: u32,
    /// Each was charged all the output that it was allowed, and its input is not known.
    pub(crate) replies_without_usage: u32,
    pub(crate) input_tokens: u64,
    pub(crate) output_tokens: u64,
    pub(crate) milliseconds: u64,
}
