//! The latest messages, at the edge of the picture.

use crate::dom;
use dryfork_core::view::Line;
use std::collections::VecDeque;

const ENTRIES_KEPT: usize = 12;
const LIFE_MS: f64 = 9000.0;

#[derive(Default)]
pub(crate) struct Log {
    pub(crate) entries: VecDeque<Entry>,
    /// The page's own answer to what was just tried. It lasts until the next key.
    pub(crate) remark: Option<String>,
}

pub(crate) struct Entry {
    pub(crate) line: Line,
    /// The paragraph that this entry stands for.
    pub(crate) paragraph: Option<u16>,
    shown_at: f64,
}

impl Log {
    pub(super) fn add(&mut self, line: Line, paragraph: Option<u16>) {
        self.entries.retain(|entry| paragraph.is_none() || entry.paragraph != paragraph);
        if self.entries.len() == ENTRIES_KEPT {
            self.entries.pop_front();
        }
        self.entries.push_back(Entry { line, paragraph, shown_at: dom::now() });
    }

    /// Sets the remark, and has a screen reader say it.
    pub(crate) fn answer(&mut self, text: impl Into<String>) {
        dom::announce(self.remark.insert(text.into()));
    }

    /// Lets an old message go, and gives whether it did. None grows old while it `is_covered`.
    pub(super) fn expire(&mut self, is_covered: bool) -> bool {
        let now = dom::now();
        for entry in self.entries.iter_mut().filter(|_| is_covered) {
            entry.shown_at = now;
        }
        self.entries.pop_front_if(|entry| now - entry.shown_at > LIFE_MS).is_some()
    }
}
