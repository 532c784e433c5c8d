//! Words and string tables. The standard dictionary can spell all of them.

use dryfork_formats::strings::{STANDARD_DICTIONARY, StringTable};

use super::FITS;
use crate::draw::Draw;

pub(crate) fn word(draw: &mut Draw) -> String {
    let syllable = |draw: &mut Draw| [draw.pick(b"bcdfghjklmnpqrstvwxz"), draw.pick(b"aeiouy")];
    draw.several(2..=4, syllable).into_iter().flatten().map(char::from).collect()
}

pub(crate) fn name(draw: &mut Draw) -> String {
    dryfork_core::text::capitalised(&word(draw))
}

pub(crate) fn sentence(draw: &mut Draw) -> String {
    let first = name(draw);
    let rest = draw.several(1..=4, |draw| match draw.within(1..=8) {
        1 => format!(" {}", draw.byte()),
        2 => format!(", {}", name(draw)),
        _ => format!(" {}", word(draw)),
    });
    first + &rest.concat() + draw.pick(&[".", "!", "?", ":"])
}

/// The standard letters, in another order.
pub(crate) fn dictionary(draw: &mut Draw) -> [u8; 60] {
    let mut dictionary = STANDARD_DICTIONARY;
    draw.shuffle(&mut dictionary);
    dictionary
}

/// A table of `count` strings. A longer one has an empty string, and one with control codes.
pub(crate) fn table(draw: &mut Draw, count: usize) -> StringTable {
    let mut strings = draw.several(count..=count, sentence);
    if count > 4 {
        strings[1].clear();
        strings[2] = format!("\x0B {}\n\ns\n.\r", word(draw));
    }
    StringTable { dictionary: dictionary(draw), strings }
}

pub(crate) fn written(table: &StringTable) -> Vec<u8> {
    table.write().expect(FITS)
}
