//! What all maps share of the plot: counters, quests, speakers and the texts of lines.

use std::cell::RefCell;
use std::collections::HashMap;

use dryfork_core::notes::Entry;
use dryfork_core::plot::file::{Counter, Plot};

use super::names::Names;
use super::node::Node;
use super::people::People;
use super::prose;
use super::quests::Quests;
use super::suggest::suggest;
use crate::{Code, Diagnostic};

/// No counter goes further from 0 than this.
pub(super) const MAX_COUNT: i64 = 9999;

const MAX_COUNTERS: usize = 999;
const MAX_MARKS: usize = 8000;
const MAX_SPEAKERS: usize = 999;
const MAX_TEXTS: usize = 60_000;

/// In the order of their numbers.
const MOODS: [&str; 5] = ["calm", "happy", "sad", "angry", "afraid"];

/// Longer words before a colon are taken for part of the line.
const MAX_WORDS_IN_A_STRANGERS_NAME: usize = 3;

pub(super) struct PlotBuilder {
    pub(super) counters: Names,
    pub(super) quests: Quests,
    has_prose: bool,
    built: RefCell<Built>,
}

#[derive(Default)]
struct Built {
    plot: Plot,
    /// The numbers of those that are there, by name. A speaker's is in lower case.
    marks: HashMap<String, u16>,
    speakers: HashMap<String, u16>,
    texts: HashMap<String, u16>,
    warnings: Vec<Diagnostic>,
}

impl PlotBuilder {
    pub(super) fn new(index: Node, quests: Quests, has_prose: bool) -> Self {
        let table = index.get("counters");
        let mut counters = Names::of_table("counter", table, MAX_COUNTERS, "counters");
        counters.remedy =
            format!("give its range under [counters] in {}, such as fish = [0, 3]", super::FILE);
        counters.is_variable = true;
        let mut plot = Plot { has_prose, counters: quests.counters(), ..Plot::default() };
        for ((key, table), name) in table.entries().zip(counters.all()) {
            if prose::is_taken(name) || name.contains(['{', '}']) {
                key.report(
                    Code::Conflict,
                    "text could not show a counter of this name",
                    "choose another",
                );
            }
            plot.counters.push(Counter(name.clone(), range(table)));
        }
        let built = RefCell::new(Built { plot, ..Built::default() });
        let builder = Self { counters, quests, has_prose, built };
        for (name, table) in index.get("speakers").entries_up_to(MAX_SPEAKERS, "speakers") {
            builder.add_speaker(
                name.name(super::MAX_LABEL),
                table.fields(&["look"]).get("look").text(),
            );
        }
        builder
    }

    /// The plot, and its warnings.
    pub(super) fn finish(&self) -> (Plot, Vec<Diagnostic>) {
        let Built { plot, warnings, .. } = self.built.take();
        (plot, warnings)
    }

    /// Complains, and gives `false`, unless the source has asked for what `node` uses.
    pub(super) fn allows_prose(&self, node: Node, things: &str) -> bool {
        if !self.has_prose {
            let advice = format!(
                "write format = 2 in {}. docs/prose.md says what that changes",
                super::FILE
            );
            node.report(Code::Conflict, format!("{things} need format 2"), advice);
        }
        self.has_prose
    }

    /// A text as it is compiled.
    pub(super) fn prose(&self, node: Node) -> String {
        if self.has_prose { prose::read(node, &self.counters) } else { node.text() }
    }

    pub(super) fn has_prose(&self) -> bool {
        self.has_prose
    }

    /// The number of a line's text.
    pub(super) fn text(&self, node: Node) -> u16 {
        let (text, built) = (self.prose(node), &mut *self.built.borrow_mut());
        if built.texts.len() == MAX_TEXTS && !built.texts.contains_key(&text) {
            node.one_too_many(MAX_TEXTS, "different lines");
            return 0;
        }
        *built.texts.entry(text).or_insert_with_key(|text| {
            built.plot.texts.push(text.clone());
            built.plot.texts.len() as u16
        })
    }

    /// The number of the counter that `node` names, and its range.
    pub(super) fn counter(&self, node: Node) -> (u16, [i16; 2]) {
        const WIDEST: [i16; 2] = [-MAX_COUNT as i16, MAX_COUNT as i16];
        let Some(index) = self.counters.find(node) else { return (0, WIDEST) };
        let index = self.quests.names.all().len() + index;
        let [least, most, _] = self.built.borrow().plot.counters[index].1;
        (index as u16 + 1, [least, most])
    }

    /// A conversation may declare a counter, as Yarn Spinner asks, but its range is in the index.
    pub(super) fn check_declaration(&self, name: Node, first: Node) {
        let Some(index) = usize::from(self.counter(name).0).checked_sub(1) else { return };
        let [.., start] = self.built.borrow().plot.counters[index].1;
        if first.number::<i16>(-MAX_COUNT..=MAX_COUNT) != start {
            let advice = format!("write {start}, or change its `start` in {}", super::FILE);
            first.report(Code::Conflict, format!("this counter begins at {start}"), advice);
        }
    }

    /// The number of a counter that remembers that something has been played.
    pub(super) fn mark(&self, name: &str, source: Node) -> u16 {
        let built = &mut *self.built.borrow_mut();
        if built.marks.len() == MAX_MARKS && !built.marks.contains_key(name) {
            source.one_too_many(MAX_MARKS, "things that are played once");
            return 0;
        }
        *built.marks.entry(name.to_owned()).or_insert_with(|| {
            built.plot.counters.push(Counter(format!("[{name}]"), [0, 1, 0]));
            built.plot.counters.len() as u16
        })
    }

    /// The first look that a name is given is the one that counts.
    pub(super) fn add_speaker(&self, name: String, look: String) -> u16 {
        let built = &mut *self.built.borrow_mut();
        *built.speakers.entry(name.to_lowercase()).or_insert_with(|| {
            built.plot.speakers.push(Entry { name, look, about: String::new() });
            built.plot.speakers.len() as u16
        })
    }

    /// The numbers of a line's text, speaker and mood.
    pub(super) fn speech(&self, line: Node, people: &People) -> [u16; 3] {
        let speaker = line.get("speaker").given().and_then(|name| self.speaker(name, people));
        let text = self.text(line.get(if speaker.is_some() { "words" } else { "line" }));
        let mood = line.get("mood").given().and_then(|tag| {
            let found = MOODS.iter().position(|mood| mood.eq_ignore_ascii_case(tag.raw_text()));
            if found.is_none() {
                let advice = format!(
                    "{}. To show a #, write \\#",
                    suggest(tag.raw_text(), MOODS.into_iter()).trim_end_matches('.')
                );
                tag.report(
                    Code::UnknownName,
                    format!("there is no mood called {:?}", tag.raw_text()),
                    advice.replace("?.", "?"),
                );
            }
            found
        });
        [text, speaker.unwrap_or(0), mood.unwrap_or(0) as u16]
    }

    fn speaker(&self, node: Node, people: &People) -> Option<u16> {
        let name = node.text();
        if people.names.position(node).is_some() {
            return people.speaker(node).map(|(name, look)| self.add_speaker(name, look));
        }
        if ["leader", "{leader}"].contains(&&*name.to_lowercase()) {
            return Some(self.add_speaker(String::new(), String::new()));
        }
        let mut built = self.built.borrow_mut();
        if let Some(&number) = built.speakers.get(&name.to_lowercase()) {
            return Some(number);
        }
        let is_a_name = name.split(' ').count() <= MAX_WORDS_IN_A_STRANGERS_NAME
            && name.chars().count() <= super::MAX_LABEL
            && !name.contains(['*', '{', '\\', '[']);
        if !is_a_name || built.speakers.len() >= 2 * MAX_SPEAKERS {
            return None;
        }
        let known =
            built.plot.speakers.iter().map(|speaker| &speaker.name).chain(people.names.all());
        let advice = suggest(&name, known.map(String::as_str).filter(|name| !name.is_empty()));
        let warning = Diagnostic::warning(Code::UnknownName, format!("nobody is called {name:?}, so their face is left to chance"))
            .at(Some(node.spot()), advice)
            .at(None, "a speaker is a cell with that `name`, a person, or one of [speakers] in scenario.toml. If this names nobody, write \\: for the colon");
        built.warnings.push(warning);
        drop(built);
        Some(self.add_speaker(name, String::new()))
    }

    /// The names of the cells that may turn out to speak, with no look of their own.
    pub(super) fn add_speakers_among(&self, cells: impl Iterator<Item = String>, files: &[Node]) {
        let mut spoken = std::collections::HashSet::new();
        super::richer::each_field(files.to_vec(), &mut |field, name| {
            if field == "speaker" && name.is_text() {
                spoken.insert(name.raw_text().to_lowercase());
            }
        });
        for name in cells.filter(|name| spoken.contains(&name.to_lowercase())) {
            self.add_speaker(name, String::new());
        }
    }
}

/// The least, the most and the first value: `[0, 3]`, or a table of `range` and `start`.
fn range(node: Node) -> [i16; 3] {
    let table = node.is_table().then(|| node.fields(&["range", "start"]));
    let range = table.map_or(node, |table| table.need("range"));
    let [least, most]: [i16; 2] = range.pair(-MAX_COUNT..=MAX_COUNT);
    if least >= most && range.is_list() {
        range.report(
            Code::BadValue,
            "a counter needs room to change",
            "write its least value, and then its most",
        );
    }
    let most = most.max(least);
    let start = table.and_then(|table| table.get("start").given());
    [
        least,
        most,
        start.map_or(0, |start| start.number(least.into()..=most.into())).clamp(least, most),
    ]
}
