//! Requests to an OpenAI-compatible chat endpoint.

use std::io::ErrorKind;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use ureq::http::{Response, Uri};
use ureq::tls::TlsConfig;
use ureq::{Agent, Error};

use super::answer::{interpret, no_reply};
use super::outcome::Trouble;
use super::reply::{NoReply, Reply};
use crate::failure::excerpt;

/// The most requests in flight at once.
pub(crate) const MAX_PARALLEL: usize = 256;

const MAX_ANSWER: u64 = 1 << 20;

/// A shorter key is a local server's placeholder, and to blot it out would spoil replies.
const SHORTEST_SECRET: usize = 8;

/// What came of a request.
pub(crate) struct Exchange {
    pub(crate) milliseconds: u64,
    pub(crate) answer: Result<Reply, NoReply>,
}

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
    pub(crate) fn ask(
        &self,
        body: &[u8],
        timeout_milliseconds: u64,
        tries: u32,
    ) -> (Exchange, Option<String>) {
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
        let response = self.post(body, Duration::from_millis(timeout_milliseconds), key.as_deref());
        let (mut milliseconds, limit) = (began.elapsed().as_millis() as u64, timeout_milliseconds);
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

    /// Sends a request until it is answered, or until `on_fault`, which is given each fault, its
    /// words and how many came before it, says not to try again. Gives the last try.
    pub(crate) fn ask_patiently(
        &self,
        body: &[u8],
        timeout_milliseconds: u64,
        mut on_fault: impl FnMut(NoReply, Option<&str>, u32) -> bool,
    ) -> (Exchange, Option<String>) {
        let mut tries = 0;
        loop {
            let (exchange, words) = self.ask(body, timeout_milliseconds, tries);
            let fault = exchange.answer.as_ref().err().copied();
            let to_retry = fault.filter(|&fault| on_fault(fault, words.as_deref(), tries));
            match to_retry.and_then(NoReply::bearable_wait) {
                Some(wait) => thread::sleep(Duration::from_millis(wait)),
                None => return (exchange, words),
            }
            tries += 1;
        }
    }

    fn post(
        &self,
        body: &[u8],
        timeout: Duration,
        key: Option<&str>,
    ) -> Result<Response<Vec<u8>>, Error> {
        let mut post = self.agent.post(&self.url).content_type("application/json");
        if let Some(key) = key {
            post = post.header("Authorization", format!("Bearer {key}"));
        }
        let response = post.config().timeout_global(Some(timeout)).build().send(body)?;
        let (head, mut body) = response.into_parts();
        Ok(Response::from_parts(head, body.with_config().limit(MAX_ANSWER).read_to_vec()?))
    }
}

fn key_in(variable: &str) -> Option<String> {
    let key = std::env::var(variable).ok()?.trim().to_owned();
    (!key.is_empty() && key.bytes().all(|byte| byte.is_ascii_graphic())).then_some(key)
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
