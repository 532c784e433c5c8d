//! The ways in which people get TOML wrong, each with advice on how to mend it.
//!
//! The parser's errors have a place but no kind, so each kind is recognised from the text there.

use std::ops::Range;

use toml::de::DeTable;
use toml_parser::lexer::TokenKind;

/// How deep the parser goes.
const MAX_DEPTH: usize = 80;
const NEEDS_QUOTES: &str = "a name with spaces, signs or accents goes in quotes";

pub(super) struct SyntaxError {
    pub(super) span: Range<usize>,
    pub(super) what: String,
    pub(super) advice: String,
}

/// A statement that does not parse. Every span here counts from its start.
struct Broken<'a> {
    text: &'a str,
    /// Its first line, and the offset of that line's first letter.
    line: &'a str,
    indent: usize,
    /// The part of the file above it, with earlier mistakes blanked out.
    above: &'a str,
    span: Range<usize>,
}

/// Explains a parser's `message` about `span`, which is in the `statement` of a `file`.
pub(super) fn explain(
    message: &str,
    span: Range<usize>,
    statement: Range<usize>,
    file: &str,
) -> SyntaxError {
    let (start, text) = (statement.start, &file[statement]);
    let line = text.split('\n').next().unwrap_or_default();
    let broken = Broken {
        text,
        line: line.trim(),
        indent: line.len() - line.trim_start().len(),
        above: &file[..start],
        span: span.start.saturating_sub(start)..span.end.saturating_sub(start),
    };
    let explanations = [
        too_deep,
        repeated,
        pasted,
        header,
        field,
        long_text,
        short_text,
        spaced_key,
        bare_value,
        brackets,
        missing_comma,
    ];
    match explanations.into_iter().find_map(|explanation| explanation(&broken)) {
        Some(found) => {
            SyntaxError { span: found.span.start + start..found.span.end + start, ..found }
        }
        None => {
            SyntaxError { span, what: message.to_owned(), advice: "this is not TOML".to_owned() }
        }
    }
}

fn error(span: Range<usize>, what: &str, advice: impl Into<String>) -> Option<SyntaxError> {
    Some(SyntaxError { span, what: what.to_owned(), advice: advice.into() })
}

impl<'a> Broken<'a> {
    fn first_line(&self) -> Range<usize> {
        self.indent..self.indent + self.line.len()
    }

    fn tokens(&self) -> impl Iterator<Item = (TokenKind, Range<usize>)> + use<'a> {
        let tokens = toml_parser::Source::new(self.text).lex();
        tokens.map(|token| (token.kind(), token.span().start()..token.span().end()))
    }

    /// Whether the error is just after a backslash in double quotes, or in the digits of its code.
    fn is_in_escape(&self) -> bool {
        let at = self.span.start;
        let Some((TokenKind::BasicString | TokenKind::MlBasicString, span)) =
            self.tokens().find(|(_, span)| span.start < at && at <= span.end)
        else {
            return false;
        };
        let escape = self.text.get(span.start..at).and_then(|text| text.rsplit_once('\\'));
        escape.is_some_and(|(_, code)| match code.strip_prefix(['u', 'U', 'x']) {
            Some(digits) => digits.chars().all(|digit| digit.is_ascii_hexdigit()),
            None => code.trim().is_empty(),
        })
    }

    /// What follows the first `=` of the first line, and its span.
    fn value(&self) -> Option<(&'a str, Range<usize>)> {
        let value = self.line.split_once('=')?.1.trim_start();
        let end = self.first_line().end;
        Some((value, end - value.len()..end))
    }
}

fn too_deep(broken: &Broken) -> Option<SyntaxError> {
    let (mut brackets, mut dots) = (0usize, 0);
    let is_too_deep = broken.tokens().any(|(kind, _)| {
        match kind {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => brackets += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                brackets = brackets.saturating_sub(1);
            }
            TokenKind::Dot => dots += 1,
            TokenKind::Equals | TokenKind::Comma | TokenKind::Newline => dots = 0,
            _ => {}
        }
        brackets > MAX_DEPTH || dots >= MAX_DEPTH
    });
    if !is_too_deep {
        return None;
    }
    let advice = format!("this is nested deeper than the limit of {MAX_DEPTH}");
    error(broken.span.clone(), "too many lists or tables are inside each other", advice)
}

/// A sound key is repeated if a new one in its place would be accepted.
fn repeated(broken: &Broken) -> Option<SyntaxError> {
    let key = broken.text.get(broken.span.clone())?;
    DeTable::parse(&format!("{key} = 0")).ok()?;
    let (before, after) = (&broken.text[..broken.span.start], &broken.text[broken.span.end..]);
    let new_key = "a-key-that-nobody-writes";
    let renamed = [broken.above, before, new_key, after].concat();
    let key_end = renamed.len() - after.len();
    let (_, errors) = DeTable::parse_recoverable(&renamed);
    if errors.iter().filter_map(toml::de::Error::span).any(|span| span.start <= key_end) {
        return None;
    }
    let advice = if after.trim_start().starts_with('.') {
        "keep its fields together: all in { }, or all under one heading"
    } else if broken.line.starts_with("[objectives") {
        "each objective starts with [[objectives]], in double brackets"
    } else if broken.line.starts_with('[') {
        "give this one another name, or join the two"
    } else {
        "remove one, or add the [heading] that should stand between them"
    };
    error(broken.span.clone(), "this has been given already, higher up", advice)
}

fn pasted(broken: &Broken) -> Option<SyntaxError> {
    let bare = broken.tokens().filter(|(kind, _)| *kind == TokenKind::Atom).map(|(_, span)| span);
    let letters = bare.flat_map(|span| {
        broken.text[span.clone()].char_indices().map(move |(at, letter)| (span.start + at, letter))
    });
    // Prose that has fallen out of its quotes may hold anything, so only a leading mark counts.
    let is_leading = |at: usize| {
        let before = broken.text[..at].trim_end_matches([' ', '\t']);
        before.is_empty() || before.ends_with(['=', '[', '{', ',', '.'])
    };
    letters.take_while(|&(at, _)| at <= broken.span.end).find_map(|(at, letter)| {
        let span = at..at + letter.len_utf8();
        match letter {
            '“' | '”' | '‘' | '’' | '„' | '«' if is_leading(at) => error(
                span,
                "a word processor has curled this quote",
                "type a straight one, \", here and at the end of the text",
            ),
            '\u{A0}' | '\u{200B}' | '\u{3000}' | '\u{FEFF}' => error(
                span,
                "this is not an ordinary space",
                "a pasted space here only looks like a plain one. Type it again",
            ),
            _ => None,
        }
    })
}

fn header(broken: &Broken) -> Option<SyntaxError> {
    let inner = broken.line.strip_prefix('[')?.trim_start_matches('[');
    let Some((name, _)) = inner.rsplit_once(']') else {
        return error(broken.first_line(), "this heading is never closed", "end it with ]");
    };
    if name.contains('"') && name != "legend.\"" || name.ends_with(']') && name != "legend.]" {
        return error(
            broken.first_line(),
            "the quotes or brackets of this heading do not pair up",
            "write it like [\"Ranch pistol\"]",
        );
    }
    let quoted =
        |name: &str| if name == "\"" { format!("'{name}'") } else { format!("\"{name}\"") };
    let mended = match name.strip_prefix("legend").map(|rest| rest.strip_prefix(['.', ' '])) {
        Some(Some(glyph)) => format!("[legend.{}]", quoted(glyph)),
        _ => format!("[{}]", quoted(name)),
    };
    error(broken.first_line(), NEEDS_QUOTES, format!("write {mended}"))
}

fn field(broken: &Broken) -> Option<SyntaxError> {
    let line = broken.line;
    if line.starts_with("//") || line.starts_with(';') || line.starts_with("--") {
        return error(broken.first_line(), "this is not a comment", "start a comment with #");
    }
    let mark = line.find(['=', ':']);
    match mark.map(|at| (line[..at].trim_end(), &line[at..=at], line[at + 1..].trim_start())) {
        Some((key, ":", value)) if !key.contains(' ') => {
            error(broken.first_line(), "a field takes =, not :", format!("write {key} = {value}"))
        }
        Some((key, "=", _)) if key.contains(' ') && !key.contains(['"', '\'']) => error(
            broken.indent..broken.indent + key.len(),
            "a name cannot have a space in it",
            format!("write {} if it is a field, or \"{key}\" if not", key.replace(' ', "_")),
        ),
        Some((key, "=", _)) if !key.is_ascii() && !key.contains(['"', '\'']) => error(
            broken.indent..broken.indent + key.len(),
            NEEDS_QUOTES,
            format!("write \"{key}\""),
        ),
        Some((_, "=", "")) => {
            error(broken.first_line(), "this field has no value", "put one after =, on this line")
        }
        Some((_, "=", _)) => None,
        _ if line.is_empty() || line.starts_with('#') => None,
        _ => error(
            broken.first_line(),
            "this line is not a field",
            "write `name = value`, or move it inside the quotes that it belongs in",
        ),
    }
}

fn long_text(broken: &Broken) -> Option<SyntaxError> {
    let (value, span) = broken.value()?;
    let quotes = ["'''", "\"\"\""].into_iter().find(|quotes| value.starts_with(quotes))?;
    let rest = &broken.text[span.start + quotes.len()..];
    if !rest.contains(quotes) {
        return error(
            span,
            "this text is never closed",
            format!("put {quotes} after its last line"),
        );
    }
    None
}

fn short_text(broken: &Broken) -> Option<SyntaxError> {
    if broken.is_in_escape() {
        let advice = "write \\\\ for a backslash, or put the text in '''";
        return error(broken.span.clone(), "a backslash in double quotes starts a code", advice);
    }
    let is_text = |kind| matches!(kind, TokenKind::BasicString | TokenKind::LiteralString);
    let (_, span) = broken.tokens().filter(|(kind, _)| is_text(*kind)).find(|(_, span)| {
        let text = &broken.text[span.clone()];
        let is_closed = text.len() > 1 && text.ends_with(&text[..1]);
        !is_closed || broken.text[span.end..].starts_with(char::is_alphanumeric)
    })?;
    if broken.text[span.end..].starts_with(char::is_alphanumeric) {
        let advice = "close it, or if the quote is part of the text, put the whole text in '''";
        return error(span.end - 1..span.end, "this quote ends the text too early", advice);
    }
    let advice =
        "end it with a straight quote. Text of several lines goes between \"\"\" and \"\"\"";
    error(span, "this text is not closed on its line", advice)
}

fn spaced_key(broken: &Broken) -> Option<SyntaxError> {
    let start = broken.text.get(..broken.span.start)?.rfind(['{', ','])? + 1;
    let written = broken.text[start..].split_once('=')?.0;
    let key = written.trim();
    let is_words = key.chars().all(|letter| letter.is_alphanumeric() || " '-".contains(letter));
    if !is_words || key.is_empty() || broken.span.start >= start + written.len() {
        return None;
    }
    let start = start + written.len() - written.trim_start().len();
    error(start..start + key.len(), NEEDS_QUOTES, format!("write \"{key}\""))
}

fn bare_value(broken: &Broken) -> Option<SyntaxError> {
    let (value, span) = broken.value()?;
    let is_nested = value.starts_with(['[', '{']);
    let (value, span) = if is_nested {
        let rest = broken.text.get(broken.span.start..)?;
        let word = rest.split([']', '}', '\n']).next()?;
        let word = if word.starts_with('(') {
            word.split_inclusive(')').next()
        } else {
            word.split(',').next()
        };
        let word = word?.trim_end();
        if word.contains(['=', '"', '\'']) {
            return None;
        }
        (word, broken.span.start..broken.span.start + word.len())
    } else {
        (value.split(" #").next()?.trim_end(), span)
    };
    let is_cell = |text: &str| text.split(',').all(|part| part.trim().parse::<i32>().is_ok());
    let cell = value.trim_matches(['(', ')']);
    match value.to_lowercase().as_str() {
        "true" | "yes" => error(span, "this is spelled another way", "write true"),
        "false" | "no" => error(span, "this is spelled another way", "write false"),
        _ if cell.contains(',') && is_cell(cell) => {
            error(span, "a cell goes in square brackets", format!("write [{cell}]"))
        }
        _ if value.ends_with([',', ';']) => {
            error(span.end - 1..span.end, "a field ends with its line", "remove this")
        }
        _ if value.starts_with(['"', '\'']) && value.contains(',') => {
            error(span, "a list goes in square brackets", format!("write [{value}]"))
        }
        _ if value.parse::<i64>().is_ok() && value.starts_with('0') => {
            let advice = format!("write {}", value.parse::<i64>().ok()?);
            error(span, "a number cannot start with 0", advice)
        }
        _ if value.starts_with(char::is_alphanumeric) && value.contains(char::is_alphabetic) => {
            error(span, "text goes in quotes", format!("write \"{value}\""))
        }
        _ => None,
    }
}

fn brackets(broken: &Broken) -> Option<SyntaxError> {
    let mut open = Vec::new();
    for (kind, span) in broken.tokens() {
        match kind {
            TokenKind::LeftSquareBracket => open.push((']', span)),
            TokenKind::LeftCurlyBracket => open.push(('}', span)),
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => match open.pop() {
                Some((wanted, _)) if broken.text[span.clone()].starts_with(wanted) => {}
                Some((wanted, _)) => {
                    return error(
                        span,
                        "a bracket is still open here",
                        format!("put {wanted} first"),
                    );
                }
                None => return error(span, "this closes nothing", "remove it, or add its opener"),
            },
            _ => {}
        }
    }
    if let Some((wanted, span)) = open.pop() {
        return error(span, "this bracket is never closed", format!("add {wanted} at its end"));
    }
    None
}

/// Inside brackets, one value is followed by the start of another.
fn missing_comma(broken: &Broken) -> Option<SyntaxError> {
    let (before, after) = broken.text.split_at_checked(broken.span.start)?;
    let is_nested = broken.value()?.0.starts_with(['[', '{']);
    // In `{ a = 1 b = 2 }`, the parser takes `1 b` for the value.
    let runs_into_key = broken.text.get(broken.span.clone())?.contains(' ')
        && broken.text[broken.span.end..].trim_start().starts_with('=');
    let follows_value = runs_into_key || !before.trim_end().ends_with(['[', '{', ',', '=']);
    let starts_another =
        !after.trim_start().starts_with([']', '}', ',']) && !after.trim().is_empty();
    if !(is_nested && follows_value && starts_another) {
        return None;
    }
    error(broken.span.clone(), "a comma is missing before this", "put one after each value")
}
