//! `records.jsonl`: all that happened in a build, each line chained by a hash to those before it.

use std::collections::BTreeMap;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use dryfork_conformance::Milestone;
use dryfork_disk::Journal;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::config::Conditions;
use crate::digest::{self, Digest};
use crate::failure::{Failure, excerpt};
use crate::files::{self, Line};

pub(super) const RECORDS: &str = "records.jsonl";
pub(super) const FORMAT: u32 = 1;
const MAX_LINE: usize = 4 << 20;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Entry {
    /// The iteration that was under way, or else the last to have ended.
    pub(super) iteration: u64,
    /// Since the run began.
    pub(super) active_milliseconds: u64,
    pub(super) event: Event,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Event {
    Planned(Box<Plan>),
    Replied { input_tokens: u64, output_tokens: u64, is_cut: bool },
    Waited { milliseconds: u64 },
    Used { tool: String, effect: Effect },
    Noted { text: String },
    Disputed { test: String, reason: String },
    Restored { path: String },
    Ended(Box<Ended>),
    AskedForReview { reasons: Vec<String> },
    Steered { id: String, order: Order },
    Stalled { iterations: u64 },
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Plan {
    pub(super) format: u32,
    pub(super) protocol: u32,
    pub(super) conditions: Conditions,
    pub(super) unseen_seed: u32,
    pub(super) frozen: BTreeMap<String, Digest>,
}

/// What came of a tool call.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Effect {
    Read,
    ReadRefused,
    Wrote { path: String, lines: usize, is_substantive: bool },
    FrozenRefused { path: String },
    CutOff,
    Failed,
    Done,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Ended {
    pub(super) why: Ending,
    pub(super) seen: Shares,
    pub(super) unseen: Shares,
    /// The seen tests that have changed since the last iteration.
    pub(super) now_failing: Vec<String>,
    pub(super) now_passing: Vec<String>,
    pub(super) commit: Option<String>,
}

/// For each milestone, the cases that passed and all of them.
pub(super) type Shares = BTreeMap<Milestone, (usize, usize)>;

pub(super) fn total(shares: &Shares) -> (usize, usize) {
    shares.values().fold((0, 0), |sum, share| (sum.0 + share.0, sum.1 + share.1))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Ending {
    /// Iteration 0, which is the tests on an empty folder.
    Start,
    Chose,
    Turns,
    Tokens,
    Context,
    Time,
    Endpoint,
    Stopped,
    Killed,
}

impl Ending {
    pub(super) fn in_words(self) -> &'static str {
        match self {
            Self::Start => "before any work",
            Self::Chose => "ended by the model",
            Self::Turns => "out of turns",
            Self::Tokens => "out of tokens",
            Self::Context => "out of context",
            Self::Time => "out of time",
            Self::Endpoint => "ended by the endpoint",
            Self::Stopped => "stopped on request",
            Self::Killed => "cut short by a kill",
        }
    }
}

/// What the researcher has to say.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Order {
    Reply { text: String },
    Amend { path: String, date: String, text: String },
}

#[derive(Deserialize)]
struct Chained<'a> {
    chain: Digest,
    #[serde(borrow)]
    entry: &'a RawValue,
}

/// Gives each whole line to `take`. Returns how many bytes those have, and the last hash.
pub(super) fn read(
    path: &Path,
    input: impl Read,
    mut take: impl FnMut(Entry),
) -> Result<(u64, Digest), Failure> {
    let (mut input, mut line) = (BufReader::new(input), Vec::new());
    let (mut whole, mut chain) = (0, Digest::default());
    for number in 1.. {
        let damaged = |why: &str| {
            Failure::data(format!("{}:{number}: {}", path.display(), excerpt(why, 300)))
        };
        match files::read_line(&mut input, MAX_LINE, &mut line) {
            Ok(Some(Line::Whole)) => {}
            Ok(None | Some(Line::Unfinished)) => break,
            Ok(Some(Line::TooLong)) => return Err(damaged("the line is too long")),
            Err(why) => return Err(damaged(&why.to_string())),
        }
        let unreadable = |why: serde_json::Error| damaged(&why.to_string());
        let link: Chained =
            serde_json::from_slice(files::without_bom(&line)).map_err(unreadable)?;
        chain = chain.then(link.entry.get().as_bytes());
        if chain != link.chain {
            return Err(damaged("this line has been changed, or one before it taken out"));
        }
        let entry: Entry = serde_json::from_str(link.entry.get()).map_err(unreadable)?;
        match &entry.event {
            Event::Planned(plan) if plan.format > FORMAT => {
                let why = format!("it has format {}, and this program reads {FORMAT}", plan.format);
                return Err(damaged(&why));
            }
            event if matches!(event, Event::Planned(_)) != (number == 1) => {
                return Err(damaged("the plan must be the first line, and no other"));
            }
            _ => take(entry),
        }
        whole += line.len() as u64;
    }
    Ok((whole, chain))
}

/// The end of the records, and the clock of active time.
pub(super) struct Records {
    path: PathBuf,
    journal: Journal,
    chain: Digest,
    opened: Instant,
    active_before: Duration,
    waited: Duration,
}

impl Records {
    /// Gives what is there already to `take`, and drops a line that a kill left unfinished.
    pub(super) fn open(folder: &Path, mut take: impl FnMut(&Entry)) -> Result<Self, Failure> {
        let path = folder.join(RECORDS);
        let unwritable = |why| Failure::unwritable(&path, why);
        let mut journal = Journal::open(&path).map_err(unwritable)?;
        let mut active_before = Duration::ZERO;
        let (whole, chain) = read(&path, journal.reader(), |entry| {
            active_before = Duration::from_millis(entry.active_milliseconds);
            take(&entry);
        })?;
        journal.resume_after(whole).map_err(unwritable)?;
        let (opened, waited) = (Instant::now(), Duration::ZERO);
        Ok(Self { path, journal, chain, opened, active_before, waited })
    }

    pub(super) fn active(&self) -> Duration {
        self.active_before + self.opened.elapsed().saturating_sub(self.waited)
    }

    pub(super) fn leave_out(&mut self, wait: Duration) {
        self.waited += wait;
    }

    pub(super) fn append(&mut self, iteration: u64, event: Event) -> Result<Entry, Failure> {
        let entry =
            Entry { iteration, active_milliseconds: self.active().as_millis() as u64, event };
        let json = digest::json(&entry);
        self.chain = self.chain.then(&json);
        let head = format!("{{\"chain\":\"{}\",\"entry\":", self.chain);
        let line = [head.as_bytes(), &json, b"}\n"].concat();
        self.journal.append(&line).map_err(|why| Failure::unwritable(&self.path, why))?;
        Ok(entry)
    }
}
