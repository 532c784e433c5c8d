//! Looking things up in the notes while a world is read.

use super::DataError;
use super::notes::{self, Notes};
use std::cell::Cell;

/// One entry can be asked for by thousands of strings, so all that is handed out has a bound.
const MAX_HANDED_OUT: usize = 16 << 20;

pub(super) struct Glossary<'a> {
    texts: Index<'a>,
    looks: Index<'a>,
    handed_out: Cell<usize>,
}

impl<'a> Glossary<'a> {
    pub(super) fn new(notes: &'a Notes) -> Self {
        let (mut texts, mut looks) = (Index::default(), Index::default());
        for (stand_in, real) in &notes.texts {
            texts.add(stand_in, real);
        }
        for monster in &notes.monsters {
            looks.add(&monster.name, &monster.look);
        }
        Self { texts, looks, handed_out: Cell::new(0) }
    }

    /// The real text for one that the 1988 formats hold, which is itself unless it is a stand-in.
    pub(super) fn spell(&self, stored: &'a str) -> &'a str {
        self.hand_out(self.texts.get(stored).unwrap_or(stored))
    }

    pub(super) fn look_of(&self, monster: &str) -> &'a str {
        self.hand_out(self.looks.get(monster).unwrap_or_default())
    }

    /// Fails if so much was asked for that some of it was held back.
    pub(super) fn check_limit(&self) -> Result<(), DataError> {
        if self.handed_out.get() <= MAX_HANDED_OUT {
            return Ok(());
        }
        let problem = "the scenario's text is longer than the limit of 16 MiB".into();
        Err(DataError::Content { file: notes::FILE, problem })
    }

    fn hand_out(&self, text: &'a str) -> &'a str {
        self.handed_out.update(|total| total.saturating_add(text.len()));
        if self.handed_out.get() > MAX_HANDED_OUT { "" } else { text }
    }
}

/// Pairs in order of their first word. Of two with the same word, the earlier is kept.
#[derive(Default)]
struct Index<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Index<'a> {
    fn add(&mut self, word: &'a str, meaning: &'a str) {
        if let Err(index) = self.find(word) {
            self.0.insert(index, (word, meaning));
        }
    }

    fn get(&self, word: &str) -> Option<&'a str> {
        self.find(word).ok().map(|index| self.0[index].1)
    }

    fn find(&self, word: &str) -> Result<usize, usize> {
        self.0.binary_search_by_key(&word, |&(word, _)| word)
    }
}
