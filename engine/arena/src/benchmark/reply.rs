//! What an endpoint answered to one request, or why it did not.

use serde::{Deserialize, Serialize};

use super::outcome::Trouble;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Reply {
    pub(crate) text: String,
    pub(crate) finish_reason: Option<String>,
    pub(crate) refused: bool,
    /// As the endpoint named it.
    pub(crate) model: Option<String>,
    pub(crate) usage: Option<Usage>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Usage {
    pub(crate) input_tokens: u32,
    pub(crate) output_tokens: u32,
}

/// None of the endpoint's own words are kept, as they may quote a key or an address.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct NoReply {
    pub(crate) trouble: Trouble,
    pub(crate) status: Option<u16>,
    /// How long to wait before trying again, if that could help.
    pub(crate) wait_milliseconds: Option<u64>,
}
