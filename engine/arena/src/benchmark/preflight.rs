//! Trial requests, which find a wrong key, name or field before anything is recorded or scored.

use dryfork_core::Key;

use super::budgets::{Budgets, milliseconds};
use super::chat::Endpoint;
use super::contract;
use super::harness::Message;
use super::model::{MissingUsage, Model, TokenField};
use super::outcome::{Reason, Trouble};
use super::reply::{CUT_EARLY, NoReply, Reply};
use crate::failure::{excerpt, warn};

const INSTRUCTIONS: &str = "This is a trial request, which checks the connection.";
const SHORT: &str = "Reply with the word UP and nothing else.";
/// A reply that is held to [`Key::UP`] cannot do as this says.
const CONTRARY: &str = "Reply with the word DOWN and nothing else.";
const LONG: &str = "Count from 1 to 40 in words.";

/// Far less than the answer to [`LONG`] needs.
const SMALL_LIMIT: u64 = 16;

/// An address that refuses connections is mistyped more often than it is busy.
const RETRIES_IF_UNREACHABLE: u32 = 2;

/// Whether a model can be played with its settings. If not, says what to set.
pub(crate) fn check(endpoint: &Endpoint, model: &Model, budgets: &Budgets) -> Result<(), String> {
    let trial = Trial { endpoint, model, budgets };
    let prompt = if model.hold_to_keys.is_some() { CONTRARY } else { SHORT };
    let reply = trial.ask(prompt, budgets.output_tokens_per_request, &[Key::UP], budgets.retries);
    let checked = reply.and_then(|reply| trial.judge(&reply)).and_then(|()| trial.limit_holds());
    checked.map_err(|why| format!("the trial request to {} failed: {why}", model.label))
}

/// Whether the endpoint answers now, at the first try.
pub(crate) fn is_up(endpoint: &Endpoint, model: &Model, budgets: &Budgets) -> bool {
    Trial { endpoint, model, budgets }.ask(SHORT, budgets.output_tokens_per_request, &[], 0).is_ok()
}

struct Trial<'a> {
    endpoint: &'a Endpoint,
    model: &'a Model,
    budgets: &'a Budgets,
}

impl Trial<'_> {
    fn ask(&self, prompt: &str, limit: u64, keys: &[Key], retries: u32) -> Result<Reply, String> {
        let messages = [&Message::new("system", INSTRUCTIONS), &Message::new("user", prompt)];
        let body = self.model.body(&messages, limit, keys);
        let on_fault = |fault: NoReply, words: Option<&str>, tries| {
            let is_hopeless =
                fault.trouble == Trouble::Unreachable && tries >= RETRIES_IF_UNREACHABLE;
            let will_retry = tries < retries && !is_hopeless && fault.bearable_wait().is_some();
            if will_retry {
                let words = words.unwrap_or(Reason::Endpoint(fault.trouble).in_words());
                warn(&format!("{}: the trial request is tried again: {words}", self.model.label));
            }
            will_retry
        };
        let timeout = milliseconds(self.budgets.timeout_seconds);
        let (exchange, words) = self.endpoint.ask_patiently(&body, timeout, on_fault);
        exchange.answer.map_err(|fault| self.explain(fault.trouble, words))
    }

    fn explain(&self, trouble: Trouble, words: Option<String>) -> String {
        let (ours, said) = (self.model.token_field, words.as_deref().unwrap_or_default());
        let advice = match trouble {
            Trouble::Rejected if said.contains(ours.other().name()) => self.change_token_field(),
            Trouble::Rejected if said.contains(ours.name()) || said.contains("context") => format!(
                "If the limit is too high, lower `output_tokens_per_request` in [budgets]. \
                 If the field is unknown: {}",
                self.change_token_field()
            ),
            Trouble::Rejected => {
                "Check `name`, `parameters`, `hold_to_keys` and `token_field`".into()
            }
            Trouble::Unauthorized => "Check the variable that `api_key_env` names".into(),
            Trouble::NotFound => "Check `name` and `base_url`".into(),
            Trouble::Unreachable | Trouble::Unreadable => "Check `base_url`".into(),
            Trouble::TimedOut => "Raise `timeout_seconds` in [budgets], or run again later".into(),
            _ => "Run again when that is mended".into(),
        };
        let what = Reason::Endpoint(trouble).in_words().split(". ").next().unwrap_or_default();
        let said = words.map(|words| format!(" ({words})")).unwrap_or_default();
        format!("{what}{said}. {advice}")
    }

    fn change_token_field(&self) -> String {
        format!("Set token_field = \"{}\"", self.model.token_field.other().name())
    }

    fn judge(&self, reply: &Reply) -> Result<(), String> {
        let Self { model, budgets, .. } = self;
        if let Some(name) = reply.model.as_ref().filter(|name| !model.answers_to(name)) {
            return Err(format!(
                "another model answered. If it is the right one, set served_as = {:?}",
                excerpt(name, 300)
            ));
        }
        if reply.usage.is_none() && model.missing_usage == MissingUsage::Invalid {
            return Err(Reason::NoUsage.in_words().into());
        }
        let limit = budgets.output_tokens_per_request;
        if reply.is_cut_early(limit) {
            return Err(CUT_EARLY.into());
        }
        if let Some(usage) = reply.usage.filter(|usage| u64::from(usage.output_tokens) > limit) {
            warn(&format!(
                "{}: the trial's reply took {} tokens under a limit of {limit}, which would make a \
                 row invalid. Raise `output_tokens_per_request`, or check `token_field`",
                model.label, usage.output_tokens
            ));
        }
        if reply.is_cut() && reply.answer().is_empty() {
            return Err(format!(
                "the reply was cut off at {limit} tokens, while the model was still thinking. \
                 Raise `output_tokens_per_request` in [budgets]"
            ));
        }
        if model.hold_to_keys.is_some() && contract::key_in(reply) != Ok(Key::UP) {
            return Err("the reply was not held to the one key that was allowed. \
                 Change `hold_to_keys`, or take it out"
                .into());
        }
        match contract::key_in(reply) {
            _ if reply.answer().is_empty() && !reply.refused => {
                return Err("the reply has thinking or nothing, and no answer. Check `stop` in \
                    `parameters`, and the server's chat template and parser of reasoning"
                    .into());
            }
            Ok(_) => {}
            // A weak model may do no better, and that is for the run to show.
            Err(_) => warn(&format!(
                "{}: the trial's reply would cost a turn, as it is {}: {:?}",
                model.label,
                if reply.is_cut() { "cut off by `output_tokens_per_request`" } else { "not a key" },
                excerpt(reply.answer(), 80)
            )),
        }
        Ok(())
    }

    /// Ollama passes over the newer field in silence, which only a limit that bites can show.
    fn limit_holds(&self) -> Result<(), String> {
        if self.model.token_field != TokenField::MaxCompletionTokens {
            return Ok(());
        }
        // An endpoint that refuses so small a limit has read it.
        let usage = self.ask(LONG, SMALL_LIMIT, &[], 0).ok().and_then(|reply| reply.usage);
        match usage.filter(|usage| u64::from(usage.output_tokens) > SMALL_LIMIT) {
            Some(usage) => Err(format!(
                "the endpoint wrote {} tokens under a limit of {SMALL_LIMIT}. {}",
                usage.output_tokens,
                self.change_token_field()
            )),
            None => Ok(()),
        }
    }
}
