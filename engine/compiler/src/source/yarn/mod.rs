//! Reading a file of conversations, in the syntax of Yarn Spinner. docs/conversations.md describes it.
//!
//! It is read into the same values as a TOML file, with a table of steps for each node. So one
//! compiler makes scenes of both, and finds the same mistakes in both.

mod body;
mod command;
mod expression;
mod tokens;

use std::ops::Range;

use super::document::{Content, Value};
use super::syntax_errors::SyntaxError;
use body::Body;
pub use command::COMMANDS;

/// How deep answers, conditions and brackets may nest.
const MAX_DEPTH: usize = 30;

/// A part of the file, and where it begins.
#[derive(Clone, Copy)]
struct Piece<'a> {
    text: &'a str,
    start: usize,
}

impl<'a> Piece<'a> {
    fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    fn from(self, offset: usize) -> Self {
        Self { text: &self.text[offset..], start: self.start + offset }
    }

    fn until(self, offset: usize) -> Self {
        Self { text: &self.text[..offset], ..self }
    }

    fn trim(self) -> Self {
        let rest = self.from(self.text.len() - self.text.trim_start().len());
        rest.until(rest.text.trim_end().len())
    }

    fn after(self, prefix: &str) -> Option<Self> {
        self.text.starts_with(prefix).then(|| self.from(prefix.len()).trim())
    }

    /// Where `mark` first stands, but for after a backslash, or in quotes within a command.
    fn find(self, mark: &str) -> Option<usize> {
        // Most lines have no such mark anywhere, and that is far quicker to learn.
        self.text.find(mark.chars().next()?)?;
        let (mut letters, mut is_command, mut is_quoted) = (self.text.char_indices(), false, false);
        while let Some((at, letter)) = letters.next() {
            match letter {
                '\\' => _ = letters.next(),
                '"' if is_command => is_quoted ^= true,
                _ if is_quoted => {}
                _ if self.text[at..].starts_with(mark) => return Some(at),
                _ => is_command |= self.text[at..].starts_with("<<"),
            }
        }
        None
    }

    fn value(self) -> Value {
        Value { span: self.span(), content: Content::Text(self.text.to_owned()) }
    }

    fn error(self, what: impl Into<String>, advice: impl Into<String>) -> SyntaxError {
        SyntaxError { span: self.span(), what: what.into(), advice: advice.into() }
    }

    /// A table that stands for this piece.
    fn table<const N: usize>(self, fields: [(&str, Value); N]) -> Value {
        let mut table = Value { span: self.span(), content: Content::Table(Vec::new()) };
        for (name, value) in fields {
            table.set(name, value);
        }
        table
    }

    fn list(self, values: Vec<Value>) -> Value {
        Value { span: self.span(), content: Content::List(values) }
    }

    fn yes(self) -> Value {
        Value { span: self.span(), content: Content::Flag(true) }
    }
}

impl Value {
    /// Adds a field to a table.
    fn set(&mut self, name: &str, value: Self) {
        let key = Self { span: value.span.clone(), content: Content::Text(name.to_owned()) };
        if let Content::Table(fields) = &mut self.content {
            fields.push((key, value));
        }
    }
}

/// A line that is not blank, without its comment.
#[derive(Clone, Copy)]
struct Row<'a> {
    indent: usize,
    piece: Piece<'a>,
}

fn rows(text: &str) -> Vec<Row<'_>> {
    let (mut rows, mut start) = (Vec::new(), 0);
    for text in text.split_inclusive('\n') {
        let line = Piece { text, start };
        start += text.len();
        let piece = line.until(line.find("//").unwrap_or(text.len())).trim();
        let margin = text.chars().take_while(|letter| letter.is_whitespace());
        let indent = margin.map(|letter| if letter == '\t' { 8 } else { 1 }).sum();
        rows.extend((!piece.text.is_empty()).then_some(Row { indent, piece }));
    }
    rows
}

/// A table of the nodes by their titles, and what could not be read.
pub(super) fn parse(text: &str) -> (Content, Vec<SyntaxError>) {
    let (mut nodes, mut errors, rows) = (Vec::new(), Vec::new(), rows(text));
    let mut rest = &rows[..];
    while let [first, ..] = rest {
        let is_title = |row: &Row| row.piece.text.starts_with("title:");
        let headers = rest.iter().take_while(|row| is_header(row.piece)).count();
        let has_rule = rest.get(headers).is_some_and(|row| row.piece.text == "---");
        let (headers, after) = (&rest[..headers], &rest[headers + usize::from(has_rule)..]);
        let length =
            after.iter().take_while(|row| row.piece.text != "===" && !is_title(row)).count();
        let is_closed = after.get(length).is_some_and(|row| row.piece.text == "===");
        rest = &after[length + usize::from(is_closed)..];

        let title = headers.iter().find_map(|row| row.piece.after("title:"));
        let Some(title) = title.filter(|title| !title.text.is_empty()) else {
            let advice = "begin it with a line such as `title: Marl`, and then a line of ---";
            errors.push(first.piece.error("this node has no title", advice));
            continue;
        };
        let mut node = title.table([]);
        if !has_rule {
            let advice = "put a line of --- between its headers and its first line";
            errors.push(title.error("this node has no ---", advice));
        } else {
            if !is_closed {
                errors.push(title.error("this node never ends", "end it with a line of ==="));
            }
            read_headers(headers, &mut node, &mut errors);
            node.set("body", title.list(Body::read(title.text, &after[..length], &mut errors)));
        }
        nodes.push((title.value(), node));
    }
    (Content::Table(nodes), errors)
}

/// A file's own tags, which come before its first node, count too.
fn is_header(piece: Piece) -> bool {
    let is_name = |name: &str| name.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    piece.text.starts_with('#') || piece.text.split_once(':').is_some_and(|(name, _)| is_name(name))
}

/// Any other header is an editor's own, such as `position` or `tags`.
fn read_headers(rows: &[Row], node: &mut Value, errors: &mut Vec<SyntaxError>) {
    for name in ["companion", "on", "place", "when"] {
        let mut values = Vec::new();
        let given: Vec<_> =
            rows.iter().filter_map(|row| row.piece.after(name)?.after(":")).collect();
        for &piece in &given {
            match (name, piece.text) {
                ("when", "once") => {}
                ("when", "always") => node.set("repeats", piece.yes()),
                ("when", _) => {
                    let test = expression::read(piece.after("once if").unwrap_or(piece));
                    values.extend(test.map_err(|error| errors.push(error)));
                }
                _ => values.extend(split_at_commas(piece).map(Piece::value)),
            }
        }
        if let Some(first) = given.first() {
            node.set(name, first.list(values));
        }
    }
}

fn split_at_commas(piece: Piece<'_>) -> impl Iterator<Item = Piece<'_>> {
    let mut rest = Some(piece);
    std::iter::from_fn(move || {
        let piece = rest?;
        let comma = piece.text.find(',');
        rest = comma.map(|comma| piece.from(comma + 1));
        Some(piece.until(comma.unwrap_or(piece.text.len())).trim())
    })
}
