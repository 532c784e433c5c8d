//! What an endpoint's HTTP answer means: a reply, or a fault that may be worth another try.

use std::time::SystemTime;

use serde_json::Value;
use ureq::http::{HeaderMap, Response};

use super::outcome::Trouble;
use super::reply::{NoReply, Reply, ToolCall, Usage};
use super::templates;

const FIRST_WAIT_MILLISECONDS: u64 = 500;
const LONGEST_WAIT_MILLISECONDS: u64 = 30_000;

/// Parts of the `finish_reason`s by which OpenRouter, vLLM, DeepSeek and Mistral say that they broke off.
const BROKEN_OFF: [&str; 4] = ["error", "abort", "insufficient_system_resource", "model_length"];

/// With `tries`, it is worth another, after a wait that doubles each time.
pub(crate) fn no_reply(trouble: Trouble, tries: Option<u32>) -> NoReply {
    let wait = |tries: u32| {
        let full = (FIRST_WAIT_MILLISECONDS << tries.min(16)).min(LONGEST_WAIT_MILLISECONDS);
        // Episodes that were turned away together should not come back together.
        let jitter = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.subsec_micros());
        full - u64::from(jitter) % (full / 4)
    };
    NoReply { trouble, status: None, wait_milliseconds: tries.map(wait) }
}

pub(crate) fn interpret(
    response: &Response<Vec<u8>>,
    tries: u32,
    blot: &dyn Fn(&str) -> String,
) -> Result<Reply, (NoReply, Option<String>)> {
    let (status, headers) = (response.status().as_u16(), response.headers());
    let body: Value = serde_json::from_slice(response.body()).unwrap_or_default();
    let error = error_in(&body);
    let is_about_money = [&error["code"], &error["type"]].iter().any(|code| {
        let words = ["insufficient_quota", "billing", "credit", "spend_limit"];
        code.as_str().is_some_and(|code| words.iter().any(|word| code.contains(word)))
    });
    let (trouble, may_pass) = match status {
        200..=299 if has_broken_off(&body) => (Trouble::ServerError, true),
        200..=299 => match reply_in(&body, blot) {
            Some(reply) if is_hollow(&reply) => (Trouble::ServerError, true),
            Some(reply) => return Ok(reply),
            None => (Trouble::Unreadable, true),
        },
        401 | 403 => (Trouble::Unauthorized, false),
        // OpenRouter's limit on what may be spent at once, and not an empty account.
        402 if retry_after(headers).is_some() => (Trouble::RateLimited, true),
        402 => (Trouble::NoQuota, false),
        429 if is_about_money => (Trouble::NoQuota, false),
        300..=399 | 404 => (Trouble::NotFound, false),
        408 => (Trouble::TimedOut, true),
        429 => (Trouble::RateLimited, true),
        409 | 500.. => (Trouble::ServerError, true),
        _ => (Trouble::Rejected, false),
    };
    let advice = header(headers, "x-should-retry").and_then(|advice| advice.parse().ok());
    let mut fault = no_reply(trouble, advice.unwrap_or(may_pass).then_some(tries));
    fault.status = Some(status);
    fault.wait_milliseconds =
        fault.wait_milliseconds.map(|own| retry_after(headers).unwrap_or(own));
    // A refusal of a key often quotes part of it.
    let message = [&error["message"], error, &error["detail"]].into_iter().find_map(Value::as_str);
    let own = if status < 300 { "with no whole reply" } else { "" };
    let message = message.filter(|_| trouble != Trouble::Unauthorized).unwrap_or(own);
    Err((fault, Some(format!("HTTP {status} {message}").trim_end().into())))
}

/// Gemini wraps its error in a list, Mistral gives it at the top level, and OpenRouter in a choice.
fn error_in(body: &Value) -> &Value {
    let body = body.get(0).unwrap_or(body);
    let places = [&body["error"], &body["choices"][0]["error"]];
    places.into_iter().find(|error| !error.is_null()).unwrap_or(body)
}

fn has_broken_off(body: &Value) -> bool {
    let choice = &body["choices"][0];
    let reason = choice["finish_reason"].as_str().unwrap_or_default();
    BROKEN_OFF.iter().any(|part| reason.contains(part))
        || choice["error"].is_object()
        || body["error"].is_object()
        || body["error"].as_str().is_some_and(|words| !words.is_empty())
}

/// Whether a reply has no answer, and no sign that a model chose to give none: it never finished,
/// or it never read the prompt.
fn is_hollow(reply: &Reply) -> bool {
    let was_read = reply.usage.is_some_and(|usage| usage.input_tokens > 0);
    let says_nothing = reply.answer().is_empty() && reply.tool_calls.is_empty() && !reply.refused;
    match reply.finish_reason.as_deref() {
        None => says_nothing,
        Some("length" | "content_filter") => false,
        Some(_) => says_nothing && !was_read,
    }
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    Some(headers.get(name)?.to_str().ok()?.trim())
}

/// `Retry-After` is a number of seconds or a date.
fn retry_after(headers: &HeaderMap) -> Option<u64> {
    let number = |name| header(headers, name)?.parse::<f64>().ok().filter(|&wait| wait >= 0.0);
    let until_date = || {
        let date = httpdate::parse_http_date(header(headers, "retry-after")?).ok()?;
        Some(date.duration_since(SystemTime::now()).unwrap_or_default().as_secs_f64())
    };
    let in_seconds = || Some(number("retry-after").or_else(until_date)? * 1000.0);
    number("retry-after-ms").or_else(in_seconds).map(|wait| wait.ceil() as u64)
}

fn reply_in(body: &Value, blot: &dyn Fn(&str) -> String) -> Option<Reply> {
    let choice = &body["choices"][0];
    let message = choice.get("message").filter(|message| message.is_object())?;
    let text = match &message["content"] {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(parts) => parts.iter().filter_map(|part| part["text"].as_str()).collect(),
        _ => return None,
    };
    let name = |value: &Value| value.as_str().filter(|name| !name.is_empty()).map(blot);
    let call = |call: &Value| ToolCall {
        id: name(&call["id"]).unwrap_or_default(),
        name: name(&call["function"]["name"]).unwrap_or_default(),
        arguments: match &call["function"]["arguments"] {
            Value::Null => String::new(),
            Value::String(json) => blot(json),
            object => blot(&object.to_string()),
        },
        extra_content: call["extra_content"].clone(),
    };
    Some(Reply {
        tool_calls: message["tool_calls"].as_array().into_iter().flatten().map(call).collect(),
        finish_reason: name(&choice["finish_reason"]),
        refused: name(&message["refusal"]).is_some(),
        model: name(&body["model"]),
        usage: usage_in(&body["usage"]).filter(|usage| usage.output_tokens > 0 || text.is_empty()),
        text: templates::undone(blot(&text)),
    })
}

/// Counts that cannot be right are no counts.
fn usage_in(usage: &Value) -> Option<Usage> {
    let count = |name| u32::try_from(usage[name].as_u64()?).ok();
    let (input_tokens, written) = (count("prompt_tokens")?, count("completion_tokens"));
    let output_tokens = match count("total_tokens") {
        // Gemini counts thinking only in the total.
        Some(total) => total.checked_sub(input_tokens).filter(|&rest| Some(rest) >= written)?,
        None => written?,
    };
    Some(Usage { input_tokens, output_tokens })
}

#[test]
fn with_no_advice_the_default_retries_wait_for_more_than_a_minute() {
    let budgets = super::budgets::BudgetSettings::default().for_task(20, super::formats::FORMAT);
    let limited = Response::builder().status(429).body(Vec::new()).unwrap();
    let wait = |tries| interpret(&limited, tries, &str::to_owned).unwrap_err().0.bearable_wait();
    assert!((0..budgets.retries).map(|tries| wait(tries).unwrap()).sum::<u64>() > 90_000);
}
