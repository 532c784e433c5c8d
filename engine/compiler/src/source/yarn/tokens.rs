//! The words, numbers and signs inside a command.

use super::{Content, MAX_DEPTH, Piece, SyntaxError, Value};

/// Each comes before any that it begins with.
const SIGNS: [&str; 22] = [
    "==", "!=", "<=", ">=", "+=", "-=", "&&", "||", "<", ">", "=", "!", "+", "-", "(", ")", "[",
    "]", "{", "}", ",", "^",
];

pub(super) struct Tokens<'a> {
    rest: Piece<'a>,
    depth: usize,
}

fn is_of_word(letter: char) -> bool {
    letter.is_alphanumeric() || "_$'.".contains(letter)
}

impl<'a> Tokens<'a> {
    pub(super) fn new(piece: Piece<'a>) -> Self {
        Self { rest: piece.trim(), depth: 0 }
    }

    /// The next token, which is empty at the end.
    pub(super) fn peek(&self) -> Piece<'a> {
        let text = self.rest.text;
        let length = match text.chars().next() {
            None => 0,
            Some('"') => {
                let mut is_escaped = false;
                let mut letters = text.char_indices().skip(1);
                let closes = |&(_, letter): &(usize, char)| {
                    let was_escaped = std::mem::replace(&mut is_escaped, letter == '\\');
                    is_escaped &= !was_escaped;
                    letter == '"' && !was_escaped
                };
                letters.find(closes).map_or(text.len(), |(at, _)| at + 1)
            }
            Some(letter) if is_of_word(letter) => {
                text.find(|letter| !is_of_word(letter)).unwrap_or(text.len())
            }
            Some(letter) => {
                let sign = SIGNS.iter().find(|sign| text.starts_with(**sign));
                sign.map_or(letter.len_utf8(), |sign| sign.len())
            }
        };
        self.rest.until(length)
    }

    pub(super) fn next(&mut self) -> Piece<'a> {
        let token = self.peek();
        self.rest = self.rest.from(token.text.len()).trim();
        token
    }

    /// Takes the next token if it is one of these.
    pub(super) fn take(&mut self, any: &[&str]) -> Option<Piece<'a>> {
        any.contains(&self.peek().text).then(|| self.next())
    }

    pub(super) fn expect(&mut self, token: &str) -> Result<Piece<'a>, SyntaxError> {
        self.take(&[token])
            .ok_or_else(|| self.peek().error(format!("expected `{token}`"), "add it here"))
    }

    pub(super) fn is_done(&self) -> bool {
        self.rest.text.is_empty()
    }

    pub(super) fn finish(&self, advice: &str) -> Result<(), SyntaxError> {
        if self.is_done() {
            Ok(())
        } else {
            Err(self.rest.error("this makes no sense here", advice))
        }
    }

    /// Whether a name and an equals sign come next.
    pub(super) fn is_at_field(&self) -> bool {
        let mut ahead = Self { ..*self };
        ahead.next();
        ahead.peek().text == "="
    }

    /// The name of a `$variable`.
    pub(super) fn variable(&mut self) -> Result<Piece<'a>, SyntaxError> {
        let token = self.next();
        let name = token.after("$").filter(|name| !name.text.is_empty());
        name.ok_or_else(|| {
            token.error("expected a flag or a counter", "write it like $goat_is_home")
        })
    }

    /// Reads something that may hold more of its kind.
    pub(super) fn nested<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, SyntaxError>,
    ) -> Result<T, SyntaxError> {
        if self.depth == MAX_DEPTH {
            let what = format!("this nests more than {MAX_DEPTH} deep");
            return Err(self.peek().error(what, "split it into two"));
        }
        self.depth += 1;
        let value = read(self);
        self.depth -= 1;
        value
    }

    /// Text, a word, a number, a list or a table, as TOML has them.
    pub(super) fn value(&mut self) -> Result<Value, SyntaxError> {
        let token = self.next();
        let content = match token.text {
            "[" => Content::List(self.nested(|tokens| tokens.up_to("]", Self::value))?),
            "{" => Content::Table(self.nested(|tokens| tokens.up_to("}", Self::field))?),
            "true" | "false" => Content::Flag(token.text == "true"),
            "-" => {
                return Ok(Value { span: token.span(), content: Content::Number(-self.number()?) });
            }
            "\"" => return Err(token.error("these quotes are never closed", "add a second \"")),
            text if let Some(inside) = text.strip_prefix('"') => {
                let unclosed = || token.error("these quotes are never closed", "add a second \"");
                Content::Text(inside.strip_suffix('"').ok_or_else(unclosed)?.replace("\\\"", "\""))
            }
            text if let Ok(number) = text.parse() => Content::Number(number),
            text if text.starts_with(is_of_word) && !text.starts_with('$') => {
                Content::Text(text.into())
            }
            _ => return Err(token.error("expected a number, or a name in quotes", "found this")),
        };
        Ok(Value { span: token.span(), content })
    }

    pub(super) fn number(&mut self) -> Result<i64, SyntaxError> {
        let sign = if self.take(&["-"]).is_some() { -1 } else { 1 };
        let token = self.next();
        let number: Option<i32> = token.text.parse().ok();
        let advice = "a counter is compared with, and changed by, a number that is written out";
        number
            .map(|number| sign * i64::from(number))
            .ok_or_else(|| token.error("expected a whole number", advice))
    }

    pub(super) fn field(&mut self) -> Result<(Value, Value), SyntaxError> {
        let name = self.next().value();
        self.expect("=")?;
        Ok((name, self.value()?))
    }

    /// Things with commas between them, and then `end`.
    pub(super) fn up_to<T>(
        &mut self,
        end: &str,
        read: fn(&mut Self) -> Result<T, SyntaxError>,
    ) -> Result<Vec<T>, SyntaxError> {
        let mut things = Vec::new();
        while self.peek().text != end && !self.is_done() {
            things.push(read(self)?);
            if self.take(&[","]).is_none() {
                break;
            }
        }
        self.expect(end).map(|_| things)
    }
}
