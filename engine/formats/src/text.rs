//! The control codes inside strings, put so that a person can read them.

use crate::Dialect;

/// Each mark, and how many choices it parts: by number, by gender, and him, her or it.
const SELECTORS: [(char, usize); 3] = [('\n', 2), ('\x0C', 2), ('\x0E', 3)];

/// A string with its choices in braces, and no control code left but the line feed.
///
/// ```
/// use dryfork_formats::{Dialect, text::readable};
///
/// let text = readable("\x0B sees \x0F rat\n\ns\n.\rRun!", Dialect::Original);
/// assert_eq!(text, "{name} sees {number} rat{|s}.\nRun!");
/// ```
pub fn readable(string: &str, dialect: Dialect) -> String {
    let (mut out, mut marks_seen) = (String::new(), [0; SELECTORS.len()]);
    let mut letters = string.chars();
    while let Some(letter) = letters.next() {
        if let Some(which) = SELECTORS.iter().position(|&(mark, _)| mark == letter) {
            let (seen, choices) = (marks_seen[which], SELECTORS[which].1);
            out.push(match seen {
                0 => '{',
                _ if seen < choices => '|',
                _ => '}',
            });
            marks_seen[which] = (seen + 1) % (choices + 1);
            continue;
        }
        match letter {
            '\r' | '\x06' => out.push('\n'),
            '\x0B' => out += "{name}",
            '\x0F' => out += "{number}",
            '\x10' => out += "- ",
            // The next byte says how many columns to pass over, whatever letter it looks like.
            '\t' if dialect == Dialect::Original => out.extend(letters.next().map(|_| ' ')),
            _ if letter.is_control() => {}
            _ => out.push(letter),
        }
    }
    out
}

/// A monster's name for one of them.
pub fn singular(name: &str) -> String {
    name.split('\n').enumerate().filter(|&(part, _)| part != 2).map(|(_, text)| text).collect()
}
