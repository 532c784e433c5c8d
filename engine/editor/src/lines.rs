//! Changing a text file line by line, so that the other lines keep their very bytes.

use dryfork_core::text;
use similar::{Algorithm, DiffTag, capture_diff_slices};

/// How a file's letters are written. It is told as [`text::decode`] tells it.
#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16 { is_big_endian: bool },
}

impl Encoding {
    fn of(bytes: &[u8]) -> Self {
        match bytes {
            [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => Self::Utf16 { is_big_endian: false },
            [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => Self::Utf16 { is_big_endian: true },
            _ => Self::Utf8,
        }
    }

    fn encode(self, text: &str) -> Vec<u8> {
        let Self::Utf16 { is_big_endian } = self else { return text.into() };
        let unit = if is_big_endian { u16::to_be_bytes } else { u16::to_le_bytes };
        text.encode_utf16().flat_map(unit).collect()
    }
}

/// `text` in the form of the file `old`. A new line ends as the file's first does.
pub(crate) fn rewritten(old: &[u8], text: &str) -> Vec<u8> {
    let Ok(old_text) = text::decode(old) else { return text.into() };
    let encoding = Encoding::of(old);
    let mark = Some(encoding.encode("\u{FEFF}")).filter(|mark| old.starts_with(mark));
    let [old_lines, new_lines] =
        [&*old_text, text].map(|it| it.split_inclusive('\n').collect::<Vec<_>>());

    let mut rest = &old[mark.as_ref().map_or(0, Vec::len)..];
    let endings = ["\r\n", "\n", "\r"].map(|ending| encoding.encode(ending));
    let mut usual = None;
    let mut take_line = |line: &&str| {
        let words = encoding.encode(line.trim_end_matches('\n')).len();
        let ending = endings.iter().find(|ending| rest[words..].starts_with(ending));
        usual = usual.or(ending);
        rest.split_off(..words + ending.map_or(0, Vec::len)).unwrap_or_default()
    };
    let written: Vec<_> = old_lines.iter().map(&mut take_line).collect();
    if mark.is_none() && old == old_text.as_bytes() {
        return text.into();
    }

    let mut bytes = mark.unwrap_or_default();
    for change in capture_diff_slices(Algorithm::Myers, &old_lines, &new_lines) {
        if change.tag() == DiffTag::Equal {
            bytes.extend(written[change.old_range()].concat());
            continue;
        }
        for line in &new_lines[change.new_range()] {
            bytes.extend(encoding.encode(line.trim_end_matches('\n')));
            if line.ends_with('\n') {
                bytes.extend(usual.unwrap_or(&endings[1]));
            }
        }
    }
    bytes
}

/// One file with the changes that two others have made to `base`, unless they touch the same lines.
pub fn merge(base: &[u8], ours: &[u8], theirs: &[u8]) -> Option<Vec<u8>> {
    let [base_text, our_text, their_text] = [base, ours, theirs].map(|it| text::decode(it).ok());
    Some(rewritten(theirs, &diffy::merge(&base_text?, &our_text?, &their_text?).ok()?))
}
