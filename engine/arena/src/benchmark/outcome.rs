//! The five outcomes, and each reason for one.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Outcome {
    ValidPass,
    ValidFail,
    Invalid,
    Blocked,
    Failed,
}

impl Outcome {
    pub(crate) fn is_valid(self) -> bool {
        matches!(self, Self::ValidPass | Self::ValidFail)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(["valid pass", "valid fail", "invalid", "blocked", "failed"][*self as usize])
    }
}

/// Why a row is not valid, in a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Category {
    Integrity,
    Identity,
    Budget,
    Accounting,
    Prerequisite,
    Runtime,
    Inference,
}

impl fmt::Display for Category {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&format!("{self:?}").to_lowercase())
    }
}

/// Why a request got no reply.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Trouble {
    NoApiKey,
    Unauthorized,
    NoQuota,
    NotFound,
    Unreachable,
    Disconnected,
    TimedOut,
    RateLimited,
    ServerError,
    Rejected,
    Unreadable,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reason {
    ObjectiveMet,
    GameOver,
    OutOfActions,
    OutOfRequests,
    OutOfTokens,
    OutOfTime,
    RequestTooLarge,
    TooManyTokens,
    TooLate,
    OtherModel,
    NoUsage,
    Altered,
    OtherPlan,
    NoRecord,
    Unfinished,
    PlayedTwice,
    #[serde(untagged)]
    Endpoint(Trouble),
}

impl Reason {
    pub(crate) fn category(self) -> Option<Category> {
        use {Reason::*, Trouble::*};
        Some(match self {
            ObjectiveMet | GameOver | OutOfActions | OutOfRequests | OutOfTokens | OutOfTime => {
                return None;
            }
            Altered => Category::Integrity,
            OtherModel | OtherPlan => Category::Identity,
            RequestTooLarge | TooManyTokens | TooLate => Category::Budget,
            NoUsage | NoRecord | Unfinished | PlayedTwice => Category::Accounting,
            Endpoint(NoApiKey | Unauthorized | NoQuota | NotFound | Unreachable) => {
                Category::Prerequisite
            }
            Endpoint(Disconnected | TimedOut) => Category::Runtime,
            Endpoint(RateLimited | ServerError | Rejected | Unreadable) => Category::Inference,
        })
    }

    pub(crate) fn outcome(self) -> Outcome {
        match self.category() {
            None if self == Self::ObjectiveMet => Outcome::ValidPass,
            None => Outcome::ValidFail,
            Some(Category::Prerequisite) => Outcome::Blocked,
            Some(Category::Runtime | Category::Inference) => Outcome::Failed,
            Some(_) => Outcome::Invalid,
        }
    }

    pub(crate) fn in_words(self) -> &'static str {
        use {Reason::*, Trouble::*};
        match self {
            ObjectiveMet => "the objective was met",
            GameOver => "the game ended before the objective was met",
            OutOfActions => "the actions ran out",
            OutOfRequests => "the requests ran out",
            OutOfTokens => "the output tokens ran out",
            OutOfTime => "the wall time ran out",
            RequestTooLarge => "the request would be larger than `request_bytes`",
            TooManyTokens => "the reply used more output tokens than it was allowed",
            TooLate => "the reply took longer than it was allowed",
            OtherModel => "another model answered. If it is the right one, name it in `served_as`",
            NoUsage => {
                "the reply has no sound count of its tokens. To allow that, set `missing_usage` to \"charge\""
            }
            Altered => "the record has been changed",
            OtherPlan => "the record is not of this plan",
            NoRecord => "it has no record. Finish the run, or add its other shards",
            Unfinished => "its record stops short. Run again to resume it",
            PlayedTwice => "two folders have different records of it",
            Endpoint(NoApiKey) => "the variable that `api_key_env` names holds no key",
            Endpoint(Unauthorized) => "the endpoint did not accept the key",
            Endpoint(NoQuota) => "the account has no quota left",
            Endpoint(NotFound) => "the endpoint has no such model, or `base_url` is wrong",
            Endpoint(Unreachable) => "the endpoint could not be reached",
            Endpoint(Disconnected) => "the connection was lost",
            Endpoint(TimedOut) => "the request timed out",
            Endpoint(RateLimited) => "the endpoint's rate limit did not lift in time",
            Endpoint(ServerError) => "the endpoint reported an error of its own",
            Endpoint(Rejected) => {
                "the endpoint rejected the request. Check `parameters` and `token_field`"
            }
            Endpoint(Unreadable) => "the endpoint's answer was not a chat completion",
        }
    }
}
