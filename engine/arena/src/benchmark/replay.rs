//! Playing a record again: each line must be what the episode would have written.

use std::io::BufRead;

use serde_json::{Value, json};

use super::chat::Exchange;
use super::episode::{Episode, Next};
use super::outcome::Reason;
use super::plan::{Contracts, Row};
use super::record::{End, Entry, Line, Start, Turn};
use crate::digest::Digest;
use crate::failure::excerpt;
use crate::files;

/// A reply is at most 1 MiB.
const MAX_LINE: usize = 8 << 20;

/// Why a record cannot be trusted.
#[derive(Debug)]
pub(crate) struct Flaw {
    pub(crate) reason: Reason,
    /// 0 is the start.
    pub(crate) turn: u32,
    pub(crate) detail: String,
}

/// An episode as its record leaves it.
pub(crate) struct Replayed<'a> {
    pub(crate) episode: Episode<'a>,
    pub(crate) chain: Digest,
    /// Of the whole lines. A kill may have left part of one more.
    pub(crate) bytes: u64,
    pub(crate) resumes: u32,
    pub(crate) end: Option<End>,
}

/// Checks a record, which may be unfinished, and shows `watch` each turn that is sound.
pub(crate) fn replay<'a>(
    row: Row<'a>,
    mut record: impl BufRead,
    mut watch: impl FnMut(&Turn),
) -> Result<Replayed<'a>, Flaw> {
    let episode = Episode::begin(row).map_err(|detail| Flaw {
        reason: Reason::OtherPlan,
        turn: 0,
        detail,
    })?;
    let mut so_far =
        Replayed { episode, chain: Digest::default(), bytes: 0, resumes: 0, end: None };
    let mut text = Vec::new();
    loop {
        let turn = if so_far.bytes == 0 { 0 } else { so_far.episode.turn() };
        let altered = |detail| Flaw { reason: Reason::Altered, turn, detail };
        let read = files::read_line(&mut record, MAX_LINE, &mut text);
        let Some(kind) = read.map_err(|why| altered(format!("it cannot be read: {why}")))? else {
            return Ok(so_far);
        };
        let json = files::without_bom(&text).trim_ascii();
        let line = match (so_far.end, kind, serde_json::from_slice::<Line>(json)) {
            (_, files::Line::Unfinished, _) if so_far.episode.is_interrupted() => {
                return Ok(so_far);
            }
            (Some(_), ..) if json.is_empty() => {
                so_far.bytes += text.len() as u64;
                continue;
            }
            (Some(_), _, Ok(line @ Line { entry: Entry::Resumed { .. }, .. }))
                if so_far.may_go_on() =>
            {
                line
            }
            (Some(_), ..) => return Err(altered("it goes on after its end".into())),
            (_, _, Ok(line @ Line { entry: Entry::End(_), .. })) => line,
            (_, files::Line::Unfinished, _) => return Ok(so_far),
            (_, _, Ok(line)) => line,
            (_, _, Err(why)) => return Err(altered(excerpt(&why.to_string(), 200))),
        };
        let expected = Line::after(so_far.chain, so_far.expect(row, &line.entry).map_err(altered)?);
        if expected.entry != line.entry {
            return Err(mismatch(row, turn, &expected.entry, &line.entry));
        }
        if expected.chain != line.chain {
            return Err(altered("its reply or its figures do not match its hash".into()));
        }
        match line.entry {
            Entry::Turn(turn) => watch(&turn),
            Entry::Resumed { .. } => (so_far.resumes, so_far.end) = (so_far.resumes + 1, None),
            Entry::End(end) => so_far.end = Some(end),
            Entry::Start(_) | Entry::Fault(_) => {}
        }
        so_far.chain = line.chain;
        so_far.bytes += text.len() as u64;
    }
}

impl Replayed<'_> {
    /// Whether there is more to play: it has no end, or only one that its endpoint forced.
    pub(crate) fn may_go_on(&self) -> bool {
        self.end.is_none() || self.episode.is_interrupted()
    }

    /// Takes the episode up again, and gives the entry that records it.
    pub(crate) fn resume(&mut self) -> Entry {
        self.episode.resume();
        Entry::Resumed { turn: self.episode.turn() }
    }

    /// What belongs where `found` is, taking from it only what the endpoint answered.
    fn expect(&mut self, row: Row, found: &Entry) -> Result<Entry, String> {
        if self.bytes == 0 {
            return Ok(Entry::Start(Start::of(row)));
        }
        let (milliseconds, answer) = match found {
            Entry::Turn(turn) => (turn.milliseconds, Ok(turn.reply.clone())),
            Entry::Fault(fault) => (fault.milliseconds, Err(fault.error)),
            Entry::Resumed { .. } => return Ok(self.resume()),
            Entry::Start(_) => return Err("it starts again".into()),
            Entry::End(_) => {
                return match self.episode.next() {
                    Next::End(end) => Ok(Entry::End(end)),
                    Next::Ask(_) => Err("it ends before the episode does".into()),
                };
            }
        };
        match self.episode.next() {
            Next::Ask(request) => Ok(self.episode.take(request, Exchange { milliseconds, answer })),
            Next::End(end) => Err(format!("it goes on although {}", end.reason.in_words())),
        }
    }
}

fn mismatch(row: Row, turn: u32, expected: &Entry, found: &Entry) -> Flaw {
    let (field, detail) = difference(String::new(), &json!(expected), &json!(found));
    if turn == 0 {
        return Flaw { reason: Reason::OtherPlan, turn, detail };
    }
    if field.contains("request") && is_worded_otherwise(row) {
        let detail = format!(
            "this program words or plays the game otherwise than the one that made the run. \
             Verify it with that build of version {}",
            excerpt(&row.plan.engine, 20)
        );
        return Flaw { reason: Reason::OtherPlan, turn, detail };
    }
    Flaw { reason: Reason::Altered, turn, detail }
}

fn is_worded_otherwise(row: Row) -> bool {
    let conditions = &row.cohort.conditions;
    let ours = |loaded| Contracts::of(loaded, conditions.seeds[0], &conditions.budgets).ok();
    row.cohort.loaded.first().and_then(ours).as_ref() != Some(&conditions.contracts)
}

/// The path of a field in which two values differ, and a sentence about it. A field that a person
/// can read is named before a hash.
fn difference(path: String, expected: &Value, found: &Value) -> (String, String) {
    let fields = expected.as_object().into_iter().flatten();
    let differing = fields.filter(|&(name, value)| found[name] != *value);
    let is_hash = |value: &Value| value.as_str().is_some_and(|text| text.len() == 64);
    let rank = |&(name, value): &(&String, &Value)| {
        (name != "type", name != "turn", name != "request", name != "key", is_hash(value))
    };
    if let Some((name, value)) = differing.min_by_key(rank) {
        let dot = if path.is_empty() { "" } else { "." };
        return difference(format!("{path}{dot}{name}"), value, &found[name]);
    }
    let [expected, found] = [expected, found].map(|value| excerpt(&value.to_string(), 24));
    let detail = format!("`{path}` is {found}, and should be {expected}");
    (path, detail)
}
