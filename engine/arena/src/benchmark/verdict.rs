//! What became of one row of the plan.

use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

use super::outcome::{Category, Outcome, Reason};
use super::record::{Cost, Figures};
use super::replay::{Flaw, Replayed};
use crate::digest::Digest;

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
    /// How often the episode was taken up again, after a kill or a fault of its endpoint.
    pub(crate) resumes: u32,
    /// The hash that ends the record, and that binds all of it.
    pub(crate) record: Option<Digest>,
    /// Missing if the record cannot be trusted.
    pub(crate) figures: Option<Figures>,
    pub(crate) cost: Option<Cost>,
}

impl Verdict {
    pub(crate) fn bare(reason: Reason, turn: u32) -> Self {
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
