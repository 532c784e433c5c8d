//! One request to an OpenAI-compatible chat endpoint, and what its answer means.

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use serde_json::Value;
use ureq::http::{HeaderMap, Response, Uri};
use ureq::tls::TlsConfig;
use ureq::{Agent, Error};

use super::episode::{Exchange, Request};
use super::outcome::Trouble;
use super::reply::{NoReply, Reply, Usage};
use crate::failure::excerpt;

/// The most requests in flight at once.
pub(crate) const MAX_PARALLEL: usize = 256;

const MAX_ANSWER: u64 = 1 << 20;

const FIRST_WAIT_MILLISECONDS: u64 = 500;
const LONGEST_WAIT_MILLISECONDS: u64 = 30_000;

/// A shorter key is a local server's placeholder, and to blot it out would spoil replies.
const SHORTEST_SECRET: usize = 8;

pub(crate) struct Endpoint {
    url: String,
    /// The environment variable that holds the key.
    key_variable: Option<String>,
    agent: Agent,
}

impl Endpoint {
    /// Errors quote neither value, as either may be a key in the wrong place.
    pub(crate) fn new(base_url: &str, key_variable: Option<String>) -> Result<Self, String> {
        let is_variable = |name: &String| {
            name.starts_with(|letter: char| letter.is_ascii_uppercase() || letter == '_')
                && name.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_'))
        };
        if !key_variable.iter().all(is_variable) {
            return Err("`api_key_env` is the name of an environment variable, in capitals, \
                such as OPENAI_API_KEY. The key itself does not go in this file"
                .into());
        }
        let (base, query) = base_url.split_at(base_url.find('?').unwrap_or(base_url.len()));
        let base = base.trim_end_matches('/').trim_end_matches("/chat/completions");
        let url = format!("{base}/chat/completions{query}");
        let is_sound = |uri: &Uri| {
            matches!(uri.scheme_str(), Some("http" | "https"))
                && uri.authority().is_some_and(|authority| !authority.as_str().contains('@'))
        };
        let uri = url.parse().ok().filter(is_sound).ok_or(
            "`base_url` must be like http://127.0.0.1:8000/v1, with no user name or password",
        )?;

        #[allow(deprecated, reason = "the other provider takes minutes to build")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let mut config = Agent::config_builder()
            .http_status_as_error(false)
            // A redirect would send the prompt to a host that nobody named.
            .max_redirects(0)
            .max_idle_connections(MAX_PARALLEL)
            .max_idle_connections_per_host(MAX_PARALLEL)
            .user_agent(concat!("dryfork-arena/", env!("CARGO_PKG_VERSION")))
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(provider).build());
        if matches!(uri.host(), Some("localhost" | "127.0.0.1" | "[::1]")) {
            config = config.proxy(None);
        }
        Ok(Self { url, key_variable, agent: config.build().new_agent() })
    }

    /// Sends a request once. `tries` is how often it has failed already. What went wrong is also
    /// given in words, which are for the terminal and never for a file.
    pub(crate) fn ask(&self, request: &Request, tries: u32) -> (Exchange, Option<String>) {
        let key = match self.key_variable.as_ref().map(|name| key_in(name).ok_or(name)).transpose()
        {
            Ok(key) => key,
            Err(name) => {
                let answer = Err(no_reply(Trouble::NoApiKey, None));
                return (Exchange { milliseconds: 0, answer }, Some(format!("set {name}")));
            }
        };
        let secret = key.as_deref().filter(|key| key.len() >= SHORTEST_SECRET);
        let blot = |text: &str| secret.map_or(text.into(), |key| text.replace(key, "[key]"));

        let began = Instant::now();
        let response = self.post(request, key.as_deref());
        let (mut milliseconds, limit) =
            (began.elapsed().as_millis() as u64, request.timeout_milliseconds);
        let answer = match response {
            Ok(_) if milliseconds > limit => Err((no_reply(Trouble::TimedOut, Some(tries)), None)),
            Ok(response) => interpret(&response, tries, &blot),
            Err(error) => Err((no_reply(trouble_in(&error), Some(tries)), Some(error.to_string()))),
        };
        let (answer, words) = match answer {
            Ok(reply) => (Ok(reply), None),
            Err((error, words)) => {
                if error.trouble == Trouble::TimedOut && error.status.is_none() {
                    milliseconds = limit;
                }
                (Err(error), words.map(|words| excerpt(&blot(&words), 300)))
            }
        };
        (Exchange { milliseconds, answer }, words)
    }

    fn post(&self, request: &Request, key: Option<&str>) -> Result<Response<Vec<u8>>, Error> {
        let timeout = Duration::from_millis(request.timeout_milliseconds);
        let mut post = self.agent.post(&self.url).content_type("application/json");
        if let Some(key) = key {
            post = post.header("Authorization", format!("Bearer {key}"));
        }
        let response =
            post.config().timeout_global(Some(timeout)).build().send(&request.body[..])?;
        let (head, mut body) = response.into_parts();
        Ok(Response::from_parts(head, body.with_config().limit(MAX_ANSWER).read_to_vec()?))
    }
}

fn key_in(variable: &str) -> Option<String> {
    let key = std::env::var(variable).ok()?.trim().to_owned();
    (!key.is_empty() && key.bytes().all(|byte| byte.is_ascii_graphic())).then_some(key)
}

/// With `tries`, it is worth another, after a wait that doubles each time.
fn no_reply(trouble: Trouble, tries: Option<u32>) -> NoReply {
    let wait = |tries: u32| {
        let full = (FIRST_WAIT_MILLISECONDS << tries.min(16)).min(LONGEST_WAIT_MILLISECONDS);
        // Episodes that were turned away together should not come back together.
        let jitter = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.subsec_micros());
        full - u64::from(jitter) % (full / 4)
    };
    NoReply { trouble, status: None, wait_milliseconds: tries.map(wait) }
}

fn trouble_in(error: &Error) -> Trouble {
    match error {
        Error::Timeout(_) => Trouble::TimedOut,
        Error::BodyExceedsLimit(_) | Error::Protocol(_) => Trouble::Unreadable,
        Error::Io(error) => match error.kind() {
            ErrorKind::TimedOut | ErrorKind::WouldBlock => Trouble::TimedOut,
            ErrorKind::UnexpectedEof
            | ErrorKind::ConnectionReset
            | ErrorKind::ConnectionAborted
            | ErrorKind::BrokenPipe => Trouble::Disconnected,
            _ => Trouble::Unreachable,
        },
        _ => Trouble::Unreachable,
    }
}

pub(crate) fn interpret(
    response: &Response<Vec<u8>>,
    tries: u32,
    blot: &dyn Fn(&str) -> String,
) -> Result<Reply, (NoReply, Option<String>)> {
    let (status, headers) = (response.status().as_u16(), response.headers());
    let body: Value = serde_json::from_slice(response.body()).unwrap_or_default();
    let error = &body["error"];
    let is_about_money = [&error["code"], &error["type"]].iter().any(|code| {
        let words = ["insufficient_quota", "billing", "credit", "spend_limit"];
        code.as_str().is_some_and(|code| words.iter().any(|word| code.contains(word)))
    });
    let (trouble, may_pass) = match status {
        200..=299 => match reply_in(&body, blot) {
            Some(reply) => return Ok(reply),
            None => (Trouble::Unreadable, true),
        },
        401 | 403 => (Trouble::Unauthorized, false),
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
    let message = error["message"].as_str().or(error.as_str()).or(body["detail"].as_str());
    let message = message.filter(|_| trouble != Trouble::Unauthorized).unwrap_or_default();
    Err((fault, Some(format!("HTTP {status} {message}").trim_end().into())))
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
    let choice = match body["choices"].as_array()?.first() {
        Some(choice) => choice["message"].is_object().then_some(choice)?,
        None => &Value::Null,
    };
    let message = &choice["message"];
    let text = match &message["content"] {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(parts) => parts.iter().filter_map(|part| part["text"].as_str()).collect(),
        _ => return None,
    };
    let name = |value: &Value| value.as_str().filter(|name| !name.is_empty()).map(blot);
    Some(Reply {
        finish_reason: name(&choice["finish_reason"]),
        refused: name(&message["refusal"]).is_some(),
        model: name(&body["model"]),
        usage: usage_in(&body["usage"]).filter(|usage| usage.output_tokens > 0 || text.is_empty()),
        text: blot(&text),
    })
}

/// Counts that cannot be right are no counts.
fn usage_in(usage: &Value) -> Option<Usage> {
    let count = |name| u32::try_from(usage[name].as_u64()?).ok();
    let (input_tokens, output_tokens) = (count("prompt_tokens")?, count("completion_tokens")?);
    let sum = input_tokens.checked_add(output_tokens)?;
    let adds_up = count("total_tokens").is_none_or(|total| total >= sum);
    adds_up.then_some(Usage { input_tokens, output_tokens })
}
