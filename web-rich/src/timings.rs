//! How long recent work took, in milliseconds, for `cargo xtask bench`.

use crate::dom;
use serde::Serialize;
use std::collections::VecDeque;

const SAMPLES_KEPT: usize = 600;

#[derive(Default, Serialize)]
pub(crate) struct Timings {
    /// When the page first took keys.
    pub(crate) ready: f64,
    pub(crate) draws: Samples,
    pub(crate) autosaves: Samples,
    pub(crate) seeks: Samples,
}

/// The latest durations of one kind of work.
#[derive(Default, Serialize)]
pub(crate) struct Samples(VecDeque<f64>);

impl Samples {
    pub(crate) fn add_since(&mut self, started: f64) {
        if self.0.len() == SAMPLES_KEPT {
            self.0.pop_front();
        }
        self.0.push_back(dom::now() - started);
    }
}
