//! JSON's syntax, with no knowledge of what a document means.

use crate::error::Problem;

/// How deeply lists and objects may lie inside each other.
const MAX_DEPTH: usize = 128;

pub(crate) struct Scanner<'a> {
    pub(crate) text: &'a str,
    pub(crate) position: usize,
    /// Where the last thing that was looked at begins. An error is reported there.
    pub(crate) mark: usize,
}

impl<'a> Scanner<'a> {
    /// The first byte past any white space, or 0 at the end.
    pub(crate) fn peek(&mut self) -> u8 {
        self.take_while(|byte| matches!(byte, b' ' | b'\n' | b'\r' | b'\t'));
        self.mark = self.position;
        self.text.as_bytes().get(self.position).copied().unwrap_or(0)
    }

    /// Passes over `byte` if it comes next, after any white space.
    pub(crate) fn eat(&mut self, byte: u8) -> bool {
        self.peek() == byte && self.take(&[byte])
    }

    fn take(&mut self, bytes: &[u8]) -> bool {
        let is_next = self.text.as_bytes()[self.position..].starts_with(bytes);
        self.position += if is_next { bytes.len() } else { 0 };
        is_next
    }

    /// `keep` must treat all bytes past ASCII alike, so that no letter is cut in two.
    fn take_while(&mut self, keep: impl Fn(u8) -> bool) -> &'a str {
        let rest = &self.text[self.position..];
        let len = rest.bytes().take_while(|&byte| keep(byte)).count();
        self.position += len;
        &rest[..len]
    }

    fn require(&self, holds: bool, wanted: &str) -> Result<(), Problem> {
        let but = if self.position == self.text.len() { ", but the text ends" } else { "" };
        if holds { Ok(()) } else { Err(Problem::new(&format_args!("expected {wanted}{but}"))) }
    }

    /// Checks a whole document, and goes back to its start.
    pub(crate) fn check(&mut self) -> Result<(), Problem> {
        self.skip(0)?;
        self.peek();
        self.require(self.position == self.text.len(), "nothing more")?;
        self.position = 0;
        Ok(())
    }

    /// Checks one value, and passes over it.
    pub(crate) fn skip(&mut self, depth: usize) -> Result<(), Problem> {
        match self.peek() {
            b'"' => self.string().map(drop),
            b'-' | b'0'..=b'9' => self.number().map(drop),
            b'[' | b'{' if depth == MAX_DEPTH => Err(Problem::new(&format_args!(
                "lists and objects are nested past the limit of {MAX_DEPTH}"
            ))),
            b'[' => self.skip_entries(b']', depth + 1),
            b'{' => self.skip_entries(b'}', depth + 1),
            _ => {
                let is_word = self.take(b"null") || self.take(b"true") || self.take(b"false");
                self.require(is_word, "a value")
            }
        }
    }

    fn skip_entries(&mut self, end: u8, depth: usize) -> Result<(), Problem> {
        self.position += 1;
        if self.eat(end) {
            return Ok(());
        }
        loop {
            if end == b'}' {
                let is_name = self.peek() == b'"';
                self.require(is_name, "a name in quotes")?;
                self.string()?;
                let has_colon = self.eat(b':');
                self.require(has_colon, "`:`")?;
            }
            self.skip(depth)?;
            if !self.eat(b',') {
                let is_closed = self.eat(end);
                return self
                    .require(is_closed, if end == b'}' { "`,` or `}`" } else { "`,` or `]`" });
            }
        }
    }

    /// The number that starts here, as it is written.
    pub(crate) fn number(&mut self) -> Result<&'a str, Problem> {
        let start = self.position;
        self.take(b"-");
        let mut is_sound = self.take(b"0") || self.digits();
        if self.take(b".") {
            is_sound &= self.digits();
        }
        if self.take(b"e") || self.take(b"E") {
            let _sign = self.take(b"+") || self.take(b"-");
            is_sound &= self.digits();
        }
        self.require(is_sound, "a number").map(|()| &self.text[start..self.position])
    }

    fn digits(&mut self) -> bool {
        !self.take_while(|byte| byte.is_ascii_digit()).is_empty()
    }

    /// The string whose opening quote is here.
    pub(crate) fn string(&mut self) -> Result<String, Problem> {
        self.position += 1;
        let mut text = String::new();
        loop {
            text += self.take_while(|byte| byte >= b' ' && byte != b'"' && byte != b'\\');
            if self.take(b"\"") {
                return Ok(text);
            }
            let is_escape = self.take(b"\\");
            self.require(is_escape, "a closing quote")?;
            let letter = self.escape();
            self.require(letter.is_some(), r"an escape such as \n or \u00e9")?;
            text.extend(letter);
        }
    }

    fn escape(&mut self) -> Option<char> {
        let mut short = br#""\/bfnrt"#.iter().zip(b"\"\\/\x08\x0C\n\r\t");
        if let Some((_, &meaning)) = short.find(|&(&letter, _)| self.take(&[letter])) {
            return Some(meaning.into());
        }
        let first = self.code_unit(b"u")?;
        let is_half = (0xD800..0xDC00).contains(&first);
        let second = if is_half { self.code_unit(br"\u")? } else { 0 };
        char::decode_utf16([first, second]).next()?.ok()
    }

    fn code_unit(&mut self, prefix: &[u8]) -> Option<u16> {
        let digits =
            self.take(prefix).then(|| self.text.get(self.position..self.position + 4))??;
        let unit =
            digits.chars().try_fold(0, |unit, digit| Some(unit << 4 | digit.to_digit(16)?))?;
        self.position += 4;
        Some(unit as u16)
    }
}
