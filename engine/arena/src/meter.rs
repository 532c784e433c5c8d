//! Progress of a long job, on standard error.

use indicatif::{ProgressBar, ProgressStyle};

use crate::failure::warn;

/// A shorter job is over before a line about it could be read.
const FEWEST_FOR_LINES: u64 = 20;

/// A bar in a terminal, and elsewhere a line for each tenth.
pub(crate) struct Meter {
    bar: ProgressBar,
    all: u64,
    what: &'static str,
}

impl Meter {
    pub(crate) fn new(all: u64, what: &'static str) -> Self {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg} {elapsed}");
        let bar = ProgressBar::new(all).with_style(style.expect("the template is sound"));
        Self { bar: bar.with_message(what), all, what }
    }

    pub(crate) fn advance(&self) {
        self.bar.inc(1);
        let (done, Self { all, what, .. }) = (self.bar.position(), self);
        let ends_a_tenth = done * 10 / all > (done - 1) * 10 / all;
        if self.bar.is_hidden() && *all >= FEWEST_FOR_LINES && ends_a_tenth {
            warn(&format!("[{done}/{all}] {what}"));
        }
        if done == *all {
            self.bar.finish_and_clear();
        }
    }
}
