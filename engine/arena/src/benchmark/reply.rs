//! What an endpoint answered to one request, or why it did not.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::outcome::Trouble;

/// An endpoint that asks for a longer wait is out of service, and the run is better resumed.
const LONGEST_WAIT_MILLISECONDS: u64 = 600_000;

pub(crate) const CUT_EARLY: &str = "the reply was cut off well short of its limit. Raise the \
    server's context, or lower `output_tokens_per_request` to what that has room for";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Reply {
    pub(crate) text: String,
    pub(crate) finish_reason: Option<String>,
    pub(crate) refused: bool,
    /// As the endpoint named it.
    pub(crate) model: Option<String>,
    pub(crate) usage: Option<Usage>,
    /// Only a build offers tools, and its records do not hold replies.
    #[serde(skip)]
    pub(crate) tool_calls: Vec<ToolCall>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct ToolCall {
    pub(crate) id: String,
    pub(crate) name: String,
    /// JSON, unless the model has slipped or was cut off.
    pub(crate) arguments: String,
    /// Gemini's signature of its thinking, which it wants back.
    pub(crate) extra_content: Value,
}

impl ToolCall {
    /// What stands for it in a later request. Endpoints refuse arguments that are not an object.
    pub(crate) fn to_send_back(&self) -> Value {
        let is_sound = serde_json::from_str(&self.arguments).is_ok_and(|it: Value| it.is_object());
        let arguments = if is_sound { &self.arguments } else { "{}" };
        let function = json!({ "name": self.name, "arguments": arguments });
        let mut call = json!({ "id": self.id, "type": "function", "function": function });
        if !self.extra_content.is_null() {
            call["extra_content"] = self.extra_content.clone();
        }
        call
    }
}

impl Reply {
    pub(crate) fn is_cut(&self) -> bool {
        self.finish_reason.as_deref() == Some("length")
    }

    /// Whether it was cut well short of its limit, as the end of a server's context cuts it.
    pub(crate) fn is_cut_early(&self, limit: u64) -> bool {
        // A count of a handful is more likely one that leaves out thinking.
        let early = 32..limit - limit / 16;
        self.is_cut() && self.usage.is_some_and(|it| early.contains(&it.output_tokens.into()))
    }

    /// The text without its thinking, which a cut reply may never have closed.
    pub(crate) fn answer(&self) -> &str {
        let after = self.text.rsplit("</think>").next().unwrap_or_default();
        after.split("<think>").next().unwrap_or_default().trim()
    }

    /// What stands for it in a later request. It is never empty, as some endpoints refuse that.
    pub(crate) fn to_send_back(&self) -> &str {
        // Where a template opens the thinking, a cut reply is all thinking and has no tag.
        if self.is_cut() || self.answer().is_empty() { "(no answer)" } else { self.answer() }
    }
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

impl NoReply {
    /// The wait before another try, unless that is useless or too far off.
    pub(crate) fn bearable_wait(self) -> Option<u64> {
        self.wait_milliseconds.filter(|&wait| wait <= LONGEST_WAIT_MILLISECONDS)
    }
}
