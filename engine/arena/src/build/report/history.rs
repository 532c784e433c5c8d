//! A build's records, added up by iteration.

use std::collections::BTreeMap;

use crate::build::frozen::test_file;
use crate::build::records::{Effect, Ending, Entry, Event, Order, Plan, Shares};

/// What was done in one iteration, or in all.
#[derive(Default, Clone, Copy)]
pub(super) struct Work {
    pub(super) turns: u64,
    pub(super) input_tokens: u64,
    pub(super) output_tokens: u64,
    pub(super) cut_off: u64,
    pub(super) reads: u64,
    pub(super) reads_refused: u64,
    pub(super) writes: u64,
    pub(super) substantive_writes: u64,
}

impl Work {
    fn take(&mut self, event: &Event) {
        match event {
            Event::Replied { input_tokens, output_tokens, is_cut } => {
                self.turns += 1;
                self.input_tokens += input_tokens;
                self.output_tokens += output_tokens;
                self.cut_off += u64::from(*is_cut);
            }
            Event::Used { effect: Effect::Read, .. } => self.reads += 1,
            Event::Used { effect: Effect::ReadRefused, .. } => self.reads_refused += 1,
            Event::Used { effect: Effect::Wrote { is_substantive, .. }, .. } => {
                self.writes += 1;
                self.substantive_writes += u64::from(*is_substantive);
            }
            _ => {}
        }
    }
}

pub(super) struct Iteration {
    pub(super) work: Work,
    pub(super) why: Ending,
    /// Of the whole run, at its end.
    pub(super) active_milliseconds: u64,
    pub(super) seen: Shares,
    pub(super) unseen: Shares,
}

pub(super) struct Review {
    /// The iteration that it followed.
    pub(super) after: u64,
    pub(super) words: String,
}

#[derive(Default)]
pub(super) struct History {
    pub(super) plan: Option<Plan>,
    /// From 0, which is before any work.
    pub(super) iterations: Vec<Iteration>,
    pub(super) all: Work,
    current: Work,
    pub(super) active_milliseconds: u64,
    pub(super) waited_milliseconds: u64,
    pub(super) reviews: Vec<Review>,
    /// Disputes, addenda, frozen files and stalls, each with its iteration.
    pub(super) incidents: Vec<(u64, String)>,
    /// For each test that has failed: the iterations that it has ended so, and whether it still does.
    pub(super) failures: BTreeMap<String, (u64, bool)>,
}

impl History {
    pub(super) fn take(&mut self, Entry { iteration, active_milliseconds, event }: Entry) {
        self.active_milliseconds = active_milliseconds;
        self.all.take(&event);
        self.current.take(&event);
        self.incidents.extend(incident(&event).map(|words| (iteration, words)));
        let mut review = |words| self.reviews.push(Review { after: iteration, words });
        match event {
            Event::Planned(plan) => self.plan = Some(*plan),
            Event::Waited { milliseconds } => self.waited_milliseconds += milliseconds,
            Event::AskedForReview { reasons } => review(format!("Asked: {}.", reasons.join("; "))),
            Event::Steered { order: Order::Reply { text }, .. } => review(format!("Reply: {text}")),
            Event::Ended(ended) => {
                for (names, fails) in [(ended.now_failing, true), (ended.now_passing, false)] {
                    for name in names {
                        self.failures.entry(name).or_default().1 = fails;
                    }
                }
                for (count, fails) in self.failures.values_mut() {
                    *count += u64::from(*fails && iteration > 0);
                }
                let (work, why) = (std::mem::take(&mut self.current), ended.why);
                let (seen, unseen) = (ended.seen, ended.unseen);
                self.iterations.push(Iteration { work, why, active_milliseconds, seen, unseen });
            }
            _ => {}
        }
    }
}

fn incident(event: &Event) -> Option<String> {
    Some(match event {
        Event::Disputed { test, reason } => {
            format!("The model disputed {}: {reason}", test_file(test))
        }
        Event::Restored { path } => format!("{path} had been changed, and was restored."),
        Event::Used { effect: Effect::FrozenRefused { path }, .. } => {
            format!("The model tried to write {path}.")
        }
        Event::Steered { order: Order::Amend { path, date, text }, .. } => {
            format!("Addendum of {date} to {path}: {text}")
        }
        Event::Stalled { iterations } => {
            format!("Stalled, with no gain in {iterations} iterations.")
        }
        _ => return None,
    })
}
