//! Stand-ins for text that the 1988 formats cannot spell. The side file keeps the real text.

use std::collections::HashMap;

use dryfork_formats::character::{Character, MAX_NAME, MAX_RANK};
use dryfork_formats::strings::StringTable;

/// Every stand-in starts with this, so real text that does gets a stand-in too.
const MARK: char = '%';

pub(crate) struct TextEncoder {
    can_spell: [bool; 128],
    stand_ins: HashMap<String, String>,
}

impl TextEncoder {
    pub(crate) fn new() -> Self {
        let table = StringTable::new(Vec::new());
        let can_spell = std::array::from_fn(|code| table.can_spell(char::from(code as u8)));
        Self { can_spell, stand_ins: HashMap::new() }
    }

    pub(crate) fn table(&mut self, mut strings: Vec<String>) -> StringTable {
        for text in strings.iter_mut() {
            self.string(text);
        }
        StringTable::new(strings)
    }

    pub(crate) fn person(&mut self, person: &mut Character) {
        self.name(&mut person.name);
        // A rank comes from a string table at each promotion, so it is spelled as it is there.
        self.string(&mut person.rank);
    }

    /// Names are stored a byte to a letter, with no dictionary.
    pub(crate) fn name(&mut self, text: &mut String) {
        if !text.is_ascii() || text.starts_with(MARK) {
            self.replace(text);
        }
    }

    /// Each stand-in with its real text.
    pub(crate) fn into_texts(self) -> Vec<(String, String)> {
        let mut texts: Vec<_> =
            self.stand_ins.into_iter().map(|(real, stand_in)| (stand_in, real)).collect();
        texts.sort();
        texts
    }

    fn is_spelled(&self, letter: char) -> bool {
        self.can_spell.get(letter as usize) == Some(&true)
    }

    fn string(&mut self, text: &mut String) {
        if !text.chars().all(|letter| self.is_spelled(letter)) || text.starts_with(MARK) {
            self.replace(text);
        }
    }

    /// A stand-in keeps what it can of the text, for other tools that read these formats.
    fn replace(&mut self, text: &mut String) {
        let mut stand_in = format!("{MARK}{}{MARK}", self.stand_ins.len());
        stand_in
            .extend(text.chars().map(|letter| if self.is_spelled(letter) { letter } else { '?' }));
        if text.chars().count() <= MAX_RANK {
            // It may be a name or a rank, which must fit a character record.
            stand_in.truncate(MAX_NAME);
        }
        *text = self.stand_ins.entry(std::mem::take(text)).or_insert(stand_in).clone();
    }
}
