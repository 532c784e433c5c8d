//! Harnesses: what a model is shown of its earlier turns.
//!
//! To add one, implement [`Harness`] and list it in [`KINDS`]. It must depend on nothing but what
//! it is given, so that `verify` can build each request again.

use std::collections::VecDeque;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::formats::FIRST_FORMAT;
use super::reply::Reply;
use crate::digest::Digest;
use crate::failure::excerpt;

pub(crate) trait Harness {
    /// The messages that go between the instructions and the current prompt.
    fn context(&self) -> Vec<&Message>;
    /// Takes in a turn that is over. A request that got no reply is no turn.
    fn remember(&mut self, prompt: Message, reply: &Reply);
}

pub(crate) struct Kind {
    name: &'static str,
    /// Raise it whenever the harness would send other messages.
    revision: u32,
    /// How many earlier pairs of request and reply it keeps, with no summary or repair.
    pairs: usize,
    make: fn(pairs: usize) -> Box<dyn Harness>,
}

/// Every revision is kept, oldest first, so that its runs can be verified.
static KINDS: [Kind; 3] = [
    Kind { name: "minimal-observe-act", revision: 1, pairs: 0, make: Window::word_for_word },
    Kind { name: "history-aware", revision: 1, pairs: 4, make: Window::word_for_word },
    Kind { name: "history-aware", revision: 2, pairs: 4, make: Window::answers_only },
];

/// The revision of each harness that a run of this format is planned with.
pub(crate) fn offered(format: u32) -> Vec<&'static Kind> {
    let is_latest = |kind: &Kind| {
        KINDS.iter().all(|other| other.name != kind.name || other.revision <= kind.revision)
    };
    let fits =
        |kind: &&Kind| if format == FIRST_FORMAT { kind.revision == 1 } else { is_latest(kind) };
    KINDS.iter().filter(fits).collect()
}

pub(crate) fn named(name: &str, format: u32) -> Result<&'static Kind, String> {
    let kinds = offered(format);
    kinds.iter().copied().find(|kind| kind.name == name).ok_or_else(|| {
        let names: Vec<_> = kinds.iter().map(|kind| kind.name).collect();
        format!("there is no harness \"{}\". Choose from {}", excerpt(name, 40), names.join(", "))
    })
}

pub(crate) fn exactly(identity: &Identity) -> Result<&'static Kind, String> {
    KINDS.iter().find(|kind| kind.identity() == *identity).ok_or_else(|| {
        let name = excerpt(&identity.name, 40);
        format!("this program has no revision {} of a harness {name}", identity.revision)
    })
}

/// A harness, exactly.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Harness")]
pub(crate) struct Identity {
    pub(crate) name: String,
    pub(crate) revision: u32,
    /// How many earlier pairs of request and reply it keeps.
    pub(crate) pairs: usize,
    /// Of the other three, as a JSON array.
    pub(crate) digest: Digest,
}

impl Kind {
    pub(crate) fn identity(&self) -> Identity {
        let &Self { name, revision, pairs, .. } = self;
        let digest = Digest::of_json(&(name, revision, pairs));
        Identity { name: name.into(), revision, pairs, digest }
    }

    pub(crate) fn start(&self) -> Box<dyn Harness> {
        (self.make)(self.pairs)
    }
}

/// A chat message, already in JSON, as it may be sent several times.
#[derive(Debug, Serialize)]
pub(crate) struct Message(Box<RawValue>);

impl Message {
    pub(crate) fn new(role: &str, content: &str) -> Self {
        #[derive(Serialize)]
        struct Fields<'a> {
            role: &'a str,
            content: &'a str,
        }
        Self(to_raw_value(&Fields { role, content }).expect("two strings are always JSON"))
    }
}

/// The latest turns.
struct Window {
    most: usize,
    pairs: VecDeque<[Message; 2]>,
    /// What is kept of a reply.
    keep: fn(&Reply) -> &str,
}

impl Window {
    fn word_for_word(most: usize) -> Box<dyn Harness> {
        Box::new(Self { most, pairs: VecDeque::new(), keep: |reply| &reply.text })
    }

    fn answers_only(most: usize) -> Box<dyn Harness> {
        Box::new(Self { most, pairs: VecDeque::new(), keep: Reply::to_send_back })
    }
}

impl Harness for Window {
    fn context(&self) -> Vec<&Message> {
        self.pairs.iter().flatten().collect()
    }

    fn remember(&mut self, prompt: Message, reply: &Reply) {
        self.pairs.push_back([prompt, Message::new("assistant", (self.keep)(reply))]);
        if self.pairs.len() > self.most {
            self.pairs.pop_front();
        }
    }
}
