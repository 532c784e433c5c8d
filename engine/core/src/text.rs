//! Text as people save it, and text as it is safe to show.

use std::borrow::Cow;

/// Bytes that are not text in any encoding that we read.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("line {line} is not UTF-8 or UTF-16 text. Save the file as UTF-8")]
pub struct NotText {
    pub line: usize,
}

/// Reads UTF-8 or UTF-16, with or without a byte order mark. Every line ends in a line feed.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    // Not `encoding_rs`: any call to it links all its tables, 129 KB gzipped in each wasm module.
    let text: Cow<str> = match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?.into(),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?.into(),
        // Our files start with ASCII, so a NUL gives away UTF-16 that has no mark.
        [1..=0x7F, 0, ..] => utf16(bytes, u16::from_le_bytes)?.into(),
        [0, 1..=0x7F, ..] => utf16(bytes, u16::from_be_bytes)?.into(),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => {
            let line_at = |end| rest[..end].split(|&byte| byte == b'\n').count();
            str::from_utf8(rest).map_err(|why| NotText { line: line_at(why.valid_up_to()) })?.into()
        }
    };
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n").into()
    } else {
        text
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, NotText> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let letters = char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok);
    let mut text = String::new();
    for letter in letters.chain(odd_byte.iter().map(|_| None)) {
        text.push(letter.ok_or_else(|| NotText { line: text.split('\n').count() })?);
    }
    Ok(text)
}

/// `text` on one line, with nothing in it that a terminal would obey.
pub fn plain(text: &str) -> String {
    let is_break = |letter| matches!(letter, '\n' | '\r' | '\t' | '\u{2028}' | '\u{2029}');
    let spaced = text.chars().map(|letter| if is_break(letter) { ' ' } else { letter });
    spaced.filter(|letter| !letter.is_control()).collect()
}

/// A parser's complaint as plain text. If it quotes a long value, the middle is left out.
pub(crate) fn abridged(complaint: &str) -> String {
    const KEPT: usize = 150;
    if complaint.len() <= 2 * KEPT {
        return plain(complaint);
    }
    let start = &complaint[..complaint.floor_char_boundary(KEPT)];
    let end = &complaint[complaint.ceil_char_boundary(complaint.len() - KEPT)..];
    plain(&format!("{start}...{end}"))
}

/// `text` with its first letter as a capital.
pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// The start of `text`, short and safe enough to quote in an error.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars()
        .take(40)
        .map(|letter| if letter.is_control() { '\u{FFFD}' } else { letter })
        .collect()
}

/// Who and how many a string speaks of.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Subject<'a> {
    pub(crate) name: &'a str,
    pub(crate) female: bool,
    pub(crate) number: u32,
}

/// Carries out the control codes of a string from the 1988 tables.
pub(crate) fn expand(template: &str, subject: Subject) -> String {
    const SELECTORS: [(char, usize); 3] = [('\n', 2), ('\x0C', 2), ('\x0E', 3)];
    let wanted = [usize::from(subject.number != 1), subject.female.into(), subject.female.into()];
    // For each selector, which of its choices is being read. They nest.
    let mut reading = [None; 3];
    let mut out = String::new();
    for letter in template.chars() {
        if let Some(which) = SELECTORS.iter().position(|&(mark, _)| mark == letter) {
            let next = reading[which].map_or(0, |choice| choice + 1);
            reading[which] = (next < SELECTORS[which].1).then_some(next);
        } else if reading
            .iter()
            .zip(wanted)
            .all(|(choice, wanted)| choice.is_none_or(|choice| choice == wanted))
        {
            match letter {
                '\x0B' => out += subject.name,
                '\x0F' => out += &subject.number.to_string(),
                '\x06' => out.push(' '),
                _ => out.push(letter),
            }
        }
    }
    plain(&out).trim().to_owned()
}

/// How many columns of a terminal a letter takes. A control code is drawn as a space.
fn columns_of(letter: char) -> usize {
    unicode_width::UnicodeWidthChar::width(letter).unwrap_or(1)
}

pub(crate) fn columns(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.chars().map(columns_of).sum() }
}

/// As much of the start of `text` as fits in `room` columns.
pub(crate) fn cut(text: &str, room: usize) -> &str {
    match text.as_bytes().get(..=room) {
        None => return text,
        Some(start) if start.is_ascii() => return &text[..room],
        _ => {}
    }
    let mut used = 0;
    let overflow = text.char_indices().find(|&(_, letter)| {
        used += columns_of(letter);
        used > room
    });
    overflow.map_or(text, |(end, _)| &text[..end])
}

/// `text` in exactly `room` columns.
pub(crate) fn fitted(text: &str, room: usize) -> String {
    let mut text = text.to_owned();
    fit(&mut text, room);
    text
}

pub(crate) fn fit(text: &mut String, room: usize) {
    const SPACES: &str = "                                        ";
    text.truncate(cut(text, room).len());
    let mut missing = room - columns(text);
    while missing > 0 {
        let some = &SPACES[..missing.min(SPACES.len())];
        text.push_str(some);
        missing -= some.len();
    }
}

/// Breaks `text` at spaces into lines of at most `width` columns, which is 2 or more.
pub(crate) fn wrap(text: &str, width: usize) -> Vec<&str> {
    let (mut lines, mut rest) = (Vec::new(), text);
    while let Some(end) = Some(cut(rest, width).len()).filter(|&end| end < rest.len()) {
        let space =
            rest[..end].rfind(' ').filter(|&space| space > 0 && !rest[end..].starts_with(' '));
        let (line, after) = rest.split_at(space.unwrap_or(end));
        lines.push(line);
        rest = after.trim_start();
    }
    lines.extend((!rest.is_empty()).then_some(rest));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn selectors_nest() {
        let template = "\x0B kills \n\x0Ehim\x0Eher\x0Eit\x0E\n\x0F of them\n.\r";
        assert_eq!(
            expand(template, Subject { name: "Ana", female: true, number: 1 }),
            "Ana kills her."
        );
        assert_eq!(
            expand(template, Subject { name: "Bo", female: false, number: 3 }),
            "Bo kills 3 of them."
        );
    }

    #[test]
    fn terminal_codes_are_dropped() {
        assert_eq!(plain("a\x1B[2Jb\u{9B}c\nd"), "a[2Jbc d");
    }

    #[test]
    fn windows_text_reads_as_unix_text() {
        let utf16: Vec<u8> = "\u{FEFF}a\r\né".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(decode(&utf16).unwrap(), "a\né");
        assert_eq!(decode("\u{FEFF}a\r\né".as_bytes()).unwrap(), "a\né");
        assert_eq!(decode(b"a\n\xE9"), Err(NotText { line: 2 }));
    }

    #[test]
    fn wide_letters_take_two_columns_and_accents_none() {
        assert_eq!(wrap("砂漠の水 cafe\u{301}s", 5), ["砂漠", "の水", "cafe\u{301}s"]);
        assert_eq!(fitted("砂漠の水", 5), "砂漠 ");
    }

    #[test]
    fn long_words_are_cut() {
        assert_eq!(wrap("one two three abcdefghij", 7), ["one two", "three", "abcdefg", "hij"]);
    }
}
