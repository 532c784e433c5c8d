//! One conversation with the model.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use dryfork_disk::Journal;
use serde_json::{Value, json};

use super::prompt;
use super::records::{Effect, Ending, Event};
use super::run::Build;
use super::tools::{self, TOOLS, Tools};
use crate::benchmark::outcome::Reason;
use crate::benchmark::reply::{NoReply, Reply, ToolCall};
use crate::digest;
use crate::failure::{Failure, warn};

/// On the safe side for code and for prose, until the endpoint has counted.
const BYTES_A_TOKEN: usize = 3;

/// With less of the context left than this, nothing useful can be said.
const SHORTEST_REPLY: u64 = 256;

const NO_CALL: &str = "You called no tool, so nothing was done. Call one, or call `end`.";

/// Talks until a limit is met. An error means that the endpoint will not answer until it is mended.
pub(super) fn converse(build: &mut Build) -> Result<Ending, Failure> {
    let limits = build.job.conditions.limits;
    let mut talk = Conversation::begin(build)?;
    let mut tools = Tools::new(limits.read_budget);
    let deadline = build.records.active() + Duration::from_secs(limits.iteration_seconds);
    let mut tokens_left = limits.output_tokens_per_iteration;
    for _ in 0..limits.turns {
        let room = limits.context_tokens.saturating_sub(talk.tokens);
        let limits_met = [
            (build.is_asked_to_stop(), Ending::Stopped),
            (build.records.active() >= deadline || build.is_out_of_hours(), Ending::Time),
            (tokens_left == 0, Ending::Tokens),
            (room < SHORTEST_REPLY, Ending::Context),
        ];
        if let Some((_, why)) = limits_met.into_iter().find(|(is_met, _)| *is_met) {
            return Ok(why);
        }
        let allowed = limits.output_tokens_per_request.min(tokens_left).min(room);
        let Some(reply) = ask(build, &talk.messages, allowed)? else { return Ok(Ending::Endpoint) };
        let (input_tokens, output_tokens) = reply.usage.map_or((talk.tokens, allowed), |usage| {
            (usage.input_tokens.into(), usage.output_tokens.into())
        });
        // Some servers say that a call was made, though it was the limit that ended it.
        let is_cut = reply.is_cut() || reply.usage.is_some() && output_tokens >= allowed;
        build.record(Event::Replied { input_tokens, output_tokens, is_cut })?;
        tokens_left = tokens_left.saturating_sub(output_tokens);
        talk.tokens = input_tokens;
        talk.act_on(build, &mut tools, reply, is_cut.then_some(allowed))?;
        if tools.has_ended {
            return Ok(Ending::Chose);
        }
    }
    Ok(Ending::Turns)
}

/// `None` if there was no answer, and a new conversation may get one.
fn ask(build: &mut Build, messages: &[Value], allowed: u64) -> Result<Option<Reply>, Failure> {
    let (model, limits) = (&build.job.conditions.model, build.job.conditions.limits);
    let mut body = json!(model.parameters);
    body["model"] = model.name.as_str().into();
    body["messages"] = messages.into();
    body["tools"] = tools::offered();
    body[model.token_field.name()] = allowed.into();
    let said = |fault: NoReply, words: Option<&str>| {
        format!("{} ({})", Reason::Endpoint(fault.trouble).in_words(), words.unwrap_or_default())
    };
    let mut faults = 0;
    let on_fault = |fault: NoReply, words: Option<&str>, tries| {
        faults += 1;
        if tries == 0 {
            warn(&format!("waiting for the endpoint: {}", said(fault, words)));
        }
        tries < limits.retries && !build.is_asked_to_stop()
    };
    let (body, began) = (digest::json(&body), Instant::now());
    let timeout = limits.iteration_seconds * 1000;
    let (exchange, words) = build.job.endpoint.ask_patiently(&body, timeout, on_fault);
    if faults > 0 {
        let answering = if exchange.answer.is_ok() { exchange.milliseconds } else { 0 };
        build.wait(began.elapsed().saturating_sub(Duration::from_millis(answering)))?;
    }
    match exchange.answer {
        Ok(reply) => Ok(Some(reply)),
        Err(fault) if build.progress.is_under_way || fault.wait_milliseconds.is_some() => Ok(None),
        Err(fault) => Err(Failure::other(format!(
            "{}. Mend that, and run the same command to go on",
            said(fault, words.as_deref())
        ))),
    }
}

/// The messages so far. They are also kept in a file, for the researcher to read.
struct Conversation {
    messages: Vec<Value>,
    /// About how many those have.
    tokens: u64,
    path: PathBuf,
    transcript: Journal,
}

impl Conversation {
    fn begin(build: &Build) -> Result<Self, Failure> {
        let folder = build.folder.join("transcripts");
        dryfork_disk::create_folder(&folder)?;
        let path = folder.join(format!("{:04}.jsonl", build.progress.next_iteration()));
        let emptied = |mut journal: Journal| journal.resume_after(0).map(|()| journal);
        let transcript = Journal::open(&path).and_then(emptied);
        let transcript = transcript.map_err(|why| Failure::unwritable(&path, why))?;
        let tokens = (digest::json(&tools::offered()).len() / BYTES_A_TOKEN) as u64;
        let mut talk = Self { messages: Vec::new(), tokens, path, transcript };
        talk.add(
            json!({ "role": "system", "content": prompt::instructions(&build.job.conditions) }),
        )?;
        talk.add(json!({ "role": "user", "content": prompt::briefing(build) }))?;
        Ok(talk)
    }

    fn add(&mut self, message: Value) -> Result<(), Failure> {
        self.keep(&message)?;
        self.tokens += (digest::json(&message).len() / BYTES_A_TOKEN) as u64;
        self.messages.push(message);
        Ok(())
    }

    fn keep(&mut self, line: &Value) -> Result<(), Failure> {
        let line = format!("{line}\n");
        self.transcript.append(line.as_bytes()).map_err(|why| Failure::unwritable(&self.path, why))
    }

    /// `cut_at` is the limit that ended the reply, if one did.
    fn act_on(
        &mut self,
        build: &mut Build,
        tools: &mut Tools,
        reply: Reply,
        cut_at: Option<u64>,
    ) -> Result<(), Failure> {
        let cut_off = cut_at.map(|limit| {
            format!(
                "Your reply was cut off at its limit of {limit} tokens, so any tool call that it \
                 ended in was not made, and wrote nothing. Send less at once: write a shorter \
                 file, or write a part and patch in the rest."
            )
        });
        let mut said = json!({ "role": "assistant", "content": reply.to_send_back() });
        let mut calls = reply.tool_calls.clone();
        if cut_at.is_some() {
            let last =
                calls.last_mut().map(|call| std::mem::replace(&mut call.arguments, "{}".into()));
            self.keep(&json!({ "cut_off": { "text": reply.text, "arguments": last } }))?;
        }
        if calls.is_empty() {
            self.add(said)?;
            return self
                .add(json!({ "role": "user", "content": cut_off.as_deref().unwrap_or(NO_CALL) }));
        }
        for (number, call) in calls.iter_mut().enumerate().filter(|(_, call)| call.id.is_empty()) {
            call.id = format!("call_{}_{number}", self.messages.len());
        }
        said["content"] = Some(reply.answer()).filter(|text| !text.is_empty()).into();
        said["tool_calls"] = calls.iter().map(ToolCall::to_send_back).collect();
        self.add(said)?;
        for (number, call) in (1..).zip(&calls) {
            // A server may close the brackets of a cut call, which then looks whole.
            let (text, effect) = match cut_off.clone().filter(|_| number == calls.len()) {
                Some(text) => (text, Effect::CutOff),
                None => tools.answer(build, call)?,
            };
            let known = TOOLS.iter().map(|tool| tool.0).find(|name| *name == call.name);
            build.record(Event::Used { tool: known.unwrap_or("unknown").into(), effect })?;
            self.add(json!({ "role": "tool", "tool_call_id": call.id, "content": text }))?;
        }
        Ok(())
    }
}
