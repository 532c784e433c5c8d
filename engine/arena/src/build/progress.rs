//! Where a build stands, as its records add up.

use std::collections::BTreeSet;

use dryfork_conformance::Milestone;

use super::records::{Entry, Event, Order, Plan, Shares, total};

#[derive(Default)]
pub(super) struct Progress {
    pub(super) plan: Option<Plan>,
    /// The last iteration to have ended.
    pub(super) ended: Option<u64>,
    /// Whether the model has been heard since then.
    pub(super) is_under_way: bool,
    pub(super) seen: Shares,
    pub(super) unseen: Shares,
    pub(super) failing: BTreeSet<String>,
    pub(super) worklog: String,
    /// Every order that has been taken, by its id.
    pub(super) orders: Vec<(String, Order)>,
    /// How many of those the model has been shown.
    pub(super) orders_told: usize,
    /// Since the last request for a review.
    pub(super) disputes: Vec<(String, String)>,
    pub(super) last_review: Option<u64>,
    reached: BTreeSet<Milestone>,
    /// Those that the last iteration was the first to pass.
    pub(super) just_reached: Vec<Milestone>,
    most_passed: usize,
    /// Iterations since more tests passed than ever before.
    pub(super) without_gain: u64,
}

impl Progress {
    pub(super) fn take(&mut self, Entry { iteration, event, .. }: &Entry) {
        match event {
            Event::Planned(plan) => self.plan = Some(Plan::clone(plan)),
            Event::Replied { .. } => {
                (self.is_under_way, self.orders_told) = (true, self.orders.len())
            }
            Event::Noted { text } => self.worklog += &format!("{iteration}. {text}\n"),
            Event::Disputed { test, reason } => self.disputes.push((test.clone(), reason.clone())),
            Event::Restored { path } => {
                self.worklog +=
                    &format!("{iteration}. [loop] {path} is frozen, and was restored.\n");
            }
            Event::Steered { id, order } => self.orders.push((id.clone(), order.clone())),
            Event::AskedForReview { .. } => {
                self.last_review = Some(*iteration);
                self.disputes.clear();
            }
            Event::Ended(ended) => {
                (self.ended, self.is_under_way) = (Some(*iteration), false);
                (self.seen, self.unseen) = (ended.seen.clone(), ended.unseen.clone());
                self.failing.extend(ended.now_failing.iter().cloned());
                self.failing.retain(|name| !ended.now_passing.contains(name));
                self.measure(*iteration, ended.why.in_words());
            }
            Event::Waited { .. } | Event::Used { .. } | Event::Stalled { .. } => {}
        }
    }

    fn measure(&mut self, iteration: u64, why: &str) {
        let whole = self.seen.iter().filter(|(_, (passed, all))| passed == all);
        self.just_reached =
            whole.map(|(&it, _)| it).filter(|&it| self.reached.insert(it)).collect();
        let (passed, all) = total(&self.seen);
        let is_gain = passed > self.most_passed || iteration == 0;
        self.without_gain = if is_gain { 0 } else { self.without_gain + 1 };
        self.most_passed = self.most_passed.max(passed);
        self.worklog += &format!("{iteration}. [loop] {passed} of {all} tests pass, {why}.\n");
    }

    pub(super) fn next_iteration(&self) -> u64 {
        self.ended.map_or(0, |ended| ended + 1)
    }

    /// Whether the researcher has amended a test, after which it no longer counts.
    pub(super) fn is_withdrawn(&self, test: &str) -> bool {
        let file = super::frozen::test_file(test);
        self.orders
            .iter()
            .any(|(_, order)| matches!(order, Order::Amend { path, .. } if *path == file))
    }

    pub(super) fn is_finished(&self) -> bool {
        self.ended.is_some() && self.failing.iter().all(|test| self.is_withdrawn(test))
    }
}
