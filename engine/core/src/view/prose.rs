//! A scenario's text as it is shown: in paragraphs, with its emphasis and its substitutions.

use crate::plot::file::Counter;
use crate::{Event, Game, Slot};
use serde::Serialize;

/// What a compiled text has between two paragraphs.
pub const PARAGRAPH_BREAK: char = '\u{2029}';

/// Text in runs, plain and emphasised by turns, with a line feed between paragraphs. It is never
/// markup: a host shows each run as text.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Prose(Vec<String>);

impl Prose {
    /// Several texts as one, each a paragraph.
    pub fn of_paragraphs(paragraphs: impl Iterator<Item = Self>) -> Self {
        let mut whole = Self::default();
        for mut paragraph in paragraphs {
            // Whole text has an odd number of runs, so it ends as it begins: with a plain one.
            if let Some(last) = whole.0.pop() {
                paragraph = paragraph.after(&(last + "\n"));
            }
            whole.0.append(&mut paragraph.0);
        }
        whole
    }

    /// Each run, and whether it is emphasised.
    pub fn runs(&self) -> impl Iterator<Item = (&str, bool)> {
        self.0.iter().map(String::as_str).zip([false, true].into_iter().cycle())
    }

    /// Without its emphasis.
    pub fn text(&self) -> String {
        self.0.concat()
    }

    /// Without its emphasis, and on one line.
    pub fn line(&self) -> String {
        crate::text::plain(&self.text())
    }

    /// With its emphasis between stars, for where there is only one kind of letter.
    pub fn starred(&self) -> String {
        self.0.join("*")
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(String::is_empty)
    }

    /// The same, after some plain words.
    #[must_use]
    pub fn after(mut self, words: &str) -> Self {
        match self.0.first_mut() {
            Some(first) => first.insert_str(0, words),
            None => self.0.push(words.into()),
        }
        self
    }
}

impl From<String> for Prose {
    fn from(plain: String) -> Self {
        Self(vec![plain])
    }
}

impl Game {
    /// One of the scenario's texts, such as a paragraph's or an objective's, as it reads now.
    pub fn prose(&self, text: &str) -> Prose {
        self.prose_before(text, &[])
    }

    /// The same as it read before these events, which may have changed a counter that it shows.
    pub(super) fn prose_before(&self, text: &str, later: &[Event]) -> Prose {
        if !self.world().plot().has_prose {
            return crate::text::plain(text).into();
        }
        let (mut runs, mut run, mut letters) = (Vec::new(), String::new(), text.chars());
        while let Some(letter) = letters.next() {
            match letter {
                '*' => runs.push(std::mem::take(&mut run)),
                '{' => {
                    let name: String = letters.by_ref().take_while(|&next| next != '}').collect();
                    run += &self.substitute(&name, later);
                }
                '\\' => run.extend(letters.next().filter(|next| !next.is_control())),
                PARAGRAPH_BREAK => run.push('\n'),
                _ if letter.is_control() => {}
                _ => run.push(letter),
            }
        }
        runs.push(run);
        runs.resize(runs.len() | 1, String::new());
        Prose(runs)
    }

    fn substitute(&self, name: &str, later: &[Event]) -> String {
        let counters = &self.world().plot().counters;
        if let Some(index) = counters.iter().position(|Counter(own, _)| own == name) {
            let number = index as u16 + 1;
            let earlier = later.iter().find_map(|event| match *event {
                Event::Counter { counter, from, .. } if counter == number => Some(from),
                _ => None,
            });
            return i32::from(earlier.unwrap_or(self.counter(number))).to_string();
        }
        let slot = match *name.as_bytes() {
            _ if name == "coins" => return self.party().money().to_string(),
            [.., b' ', digit @ b'1'..=b'7'] => Slot(digit - b'0'),
            _ => Slot::LEADER,
        };
        self.name(if self.party().get(slot).is_some() { slot } else { Slot::LEADER }).into()
    }
}
