//! The benchmark. A [`config`] becomes a [`plan`] of rows. Each row is an [`episode`], whose
//! [`record`] holds what the endpoint answered. All else follows from that, so [`run`] and
//! [`verify`] drive the same code: one with an endpoint, and the other with a record.

pub(crate) mod answer;
pub(crate) mod budgets;
pub(crate) mod chat;
pub(crate) mod config;
pub(crate) mod contract;
pub(crate) mod episode;
pub(crate) mod export;
pub(crate) mod folder;
pub(crate) mod formats;
pub(crate) mod harness;
pub(crate) mod model;
pub(crate) mod outcome;
pub(crate) mod plan;
pub(crate) mod preflight;
pub(crate) mod record;
pub(crate) mod reference;
pub(crate) mod replay;
pub(crate) mod reply;
pub(crate) mod report;
pub(crate) mod run;
pub(crate) mod scripted;
pub(crate) mod summary;
mod templates;
pub(crate) mod verdict;
pub(crate) mod verify;
