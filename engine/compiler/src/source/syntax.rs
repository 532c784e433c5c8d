//! Parsing TOML that may be broken. A statement that does not parse is explained and blanked out,
//! so that the rest of its file can still be judged.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::document::{Content, Value};
use super::syntax_errors;

/// The most bytes of one file that are parsed again, in all, to get past its mistakes.
const MAX_PARSED_AGAIN: usize = 1 << 19;

pub(super) struct Parsed {
    pub(super) content: Content,
    pub(super) syntax_errors: Vec<syntax_errors::SyntaxError>,
    /// The parts that were passed over.
    pub(super) lost: Vec<Range<usize>>,
}

pub(super) fn parse(original: &str, max_errors: usize) -> Parsed {
    let mut parsed =
        Parsed { content: Content::Table(Vec::new()), syntax_errors: Vec::new(), lost: Vec::new() };
    let mut text = original.to_owned();
    for _ in 0..(MAX_PARSED_AGAIN / original.len().max(1)).clamp(1, max_errors) {
        let (table, errors) = DeTable::parse_recoverable(&text);
        let place = |error: &toml::de::Error| error.span().map_or(usize::MAX, |span| span.start);
        let Some(error) = errors.into_iter().min_by_key(place) else {
            parsed.content = table_content(table.into_inner());
            return parsed;
        };
        let Some(span) = error.span() else {
            parsed.syntax_errors.push(syntax_errors::explain(
                error.message(),
                0..0,
                0..0,
                original,
            ));
            break;
        };
        drop(table);
        let statement = statement_at(&text, span.start);
        parsed.syntax_errors.push(syntax_errors::explain(
            error.message(),
            span,
            statement.clone(),
            &text,
        ));
        text.replace_range(statement.clone(), &" ".repeat(statement.len()));
        parsed.lost.push(statement);
    }
    parsed.lost.push(0..original.len());
    parsed
}

/// The whole lines of the `key = value` that holds an offset. A `[header]` takes its fields along.
fn statement_at(text: &str, offset: usize) -> Range<usize> {
    let tokens = toml_parser::Source::new(text).lex();
    let line_ends = tokens.scan(0, |depth: &mut usize, token| {
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => *depth += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => {
                *depth = depth.saturating_sub(1);
            }
            TokenKind::Newline => return Some(Some((token.span().end(), *depth))),
            _ => {}
        }
        Some(None)
    });
    let mut starts = line_ends.flatten();
    let before = starts.by_ref().take_while(|&(start, _)| start <= offset);
    let outermost = before.filter(|&(start, depth)| depth == 0 && start < text.len());
    let start = outermost.last().map_or(0, |(start, _)| start);

    let rest = &text[start..];
    let is_header = rest.trim_start().starts_with('[');
    // Brackets are not counted from here on, as one that is never closed may be the mistake.
    let lines = toml_parser::Source::new(rest).lex();
    let end = lines
        .filter(|token| token.kind() == TokenKind::Newline)
        .map(|token| token.span().end())
        .find(|&at| rest[at..].starts_with('[') || !is_header && begins_field(&rest[at..]));
    start..end.map_or(text.len(), |end| start + end)
}

fn begins_field(text: &str) -> bool {
    let line = text.split('\n').next().unwrap_or_default().trim_start();
    let is_key = |key: &str| {
        let key = key.trim_end();
        let is_bare = |letter: char| letter.is_ascii_alphanumeric() || "_-.".contains(letter);
        key.len() > 1 && (key.starts_with('"') && key.ends_with('"') || key.chars().all(is_bare))
    };
    line.split_once(['=', ':']).is_some_and(|(key, value)| {
        is_key(key) && !value.starts_with(['=', ':', '.']) && !value.is_empty()
    })
}

fn table_content(table: DeTable) -> Content {
    let entries = table.into_iter().map(|(key, value)| {
        (
            Value { span: key.span(), content: Content::Text(key.into_inner().into_owned()) },
            owned(value),
        )
    });
    let mut entries: Vec<_> = entries.collect();
    entries.sort_by_key(|(key, _)| key.span.start);
    Content::Table(entries)
}

fn owned(value: Spanned<DeValue>) -> Value {
    let span = value.span();
    let content = match value.into_inner() {
        DeValue::String(text) => Content::Text(text.into_owned()),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .map_or(Content::Other, Content::Number),
        DeValue::Boolean(flag) => Content::Flag(flag),
        DeValue::Array(values) => Content::List(values.into_iter().map(owned).collect()),
        DeValue::Table(table) => table_content(table),
        DeValue::Float(_) | DeValue::Datetime(_) => Content::Other,
    };
    Value { span, content }
}
