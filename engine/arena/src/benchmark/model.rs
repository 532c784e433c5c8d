//! A model with its settings, and the body of a request to it.

use std::collections::BTreeMap;

use dryfork_core::Key;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::harness::Message;
use crate::digest;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Model {
    pub(crate) label: String,
    pub(crate) provider: String,
    pub(crate) provider_revision: String,
    pub(crate) name: String,
    pub(crate) revision: String,
    pub(crate) served_as: Option<String>,
    pub(crate) token_field: TokenField,
    pub(crate) missing_usage: MissingUsage,
    pub(crate) parameters: BTreeMap<String, Value>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) hold_to_keys: Option<Constraint>,
}

/// The field of a request that limits its output.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TokenField {
    #[default]
    MaxTokens,
    MaxCompletionTokens,
}

/// What becomes of a reply that does not count its tokens.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MissingUsage {
    #[default]
    Invalid,
    /// It is charged all that it was allowed.
    Charge,
}

/// How the endpoint is told that a reply can only be one of the valid keys.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Constraint {
    /// The `grammar` field of llama.cpp.
    Grammar,
    /// OpenAI's `response_format`, with an object whose `key` is one of a list.
    JsonSchema,
}

impl TokenField {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::MaxTokens => "max_tokens",
            Self::MaxCompletionTokens => "max_completion_tokens",
        }
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::MaxTokens => Self::MaxCompletionTokens,
            Self::MaxCompletionTokens => Self::MaxTokens,
        }
    }
}

impl Constraint {
    /// The field of a request that carries it.
    pub(crate) fn field(self) -> &'static str {
        match self {
            Self::Grammar => "grammar",
            Self::JsonSchema => "response_format",
        }
    }

    fn allowing(self, keys: &[Key]) -> Value {
        // A reply is trimmed, so the space goes by its name.
        let names = keys.iter().map(|key| if key.name() == " " { "SPACE" } else { key.name() });
        let mut value = match self {
            Self::Grammar => {
                let quoted: Vec<_> = names.map(|name| json!(name).to_string()).collect();
                json!(format!("root ::= {}", quoted.join(" | ")))
            }
            Self::JsonSchema => json!({
                "type": "json_schema",
                "json_schema": {
                    "name": "key",
                    "strict": true,
                    "schema": {
                        "type": "object",
                        "properties": { "key": { "type": "string", "enum": Vec::from_iter(names) } },
                        "required": ["key"],
                        "additionalProperties": false,
                    },
                },
            }),
        };
        value.sort_all_objects();
        value
    }
}

#[derive(Serialize)]
struct Body<'a> {
    model: &'a str,
    messages: &'a [&'a Message],
    #[serde(flatten)]
    limits: BTreeMap<&'static str, Value>,
    #[serde(flatten)]
    parameters: &'a BTreeMap<String, Value>,
}

impl Model {
    /// The body of a request. With no `keys`, the reply is not held to any.
    pub(crate) fn body(&self, messages: &[&Message], max_tokens: u64, keys: &[Key]) -> Vec<u8> {
        let mut limits = BTreeMap::from([(self.token_field.name(), max_tokens.into())]);
        if let Some(constraint) = self.hold_to_keys.filter(|_| !keys.is_empty()) {
            limits.insert(constraint.field(), constraint.allowing(keys));
        }
        digest::json(&Body { model: &self.name, messages, limits, parameters: &self.parameters })
    }

    /// Endpoints add a date, a branch or a tag to the name that they were asked for.
    pub(crate) fn answers_to(&self, served: &str) -> bool {
        match (&self.served_as, served.strip_prefix(&self.name).map(str::as_bytes)) {
            (Some(exact), _) => exact == served,
            (None, Some([] | [b'@' | b':', ..])) => true,
            (None, Some([b'-', date @ ..])) => {
                date.len() >= 4 && date.iter().all(|byte| matches!(byte, b'0'..=b'9' | b'-'))
            }
            _ => false,
        }
    }
}
