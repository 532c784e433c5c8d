//! A TOML file, and the mistakes found in it.
//!
//! A mistake is noted and reading goes on, so that an author hears of them all in one run.

use std::cell::RefCell;
use std::ops::Range;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::node::Node;
use crate::Error;
use crate::folder::Folder;

/// The most bytes in one source file, and in all of them together.
pub(super) const MAX_FILE: u64 = 1 << 20;
const MAX_SOURCE: u64 = 4 << 20;

/// The most names, values and marks of punctuation in a whole source. Two bytes of TOML can open a
/// table, which takes hundreds to hold, so size alone is no bound on memory.
const MAX_TOKENS: usize = 300_000;

/// Past this many in one file, the rest would only bury the first.
const MAX_MISTAKES: usize = 30;

/// A longer line is not worth quoting.
const MAX_QUOTED: usize = 2000;

pub(super) struct Document {
    pub(super) path: String,
    pub(super) text: String,
    root: Value,
    mistakes: RefCell<Vec<Mistake>>,
}

pub(super) struct Value {
    pub(super) span: Range<usize>,
    pub(super) content: Content,
}

pub(super) enum Content {
    Text(String),
    Number(i64),
    Flag(bool),
    List(Vec<Value>),
    /// Each key and its value, in the order of the file.
    Table(Vec<(Value, Value)>),
    /// A fraction or a date. No field takes one.
    Other,
}

struct Mistake {
    span: Range<usize>,
    what: String,
    advice: String,
}

/// Reads the documents of one source, and keeps them together within the limits.
pub(super) struct Library<'a> {
    pub(super) folder: &'a Folder<'a>,
    tokens: usize,
}

impl<'a> Library<'a> {
    pub(super) fn new(folder: &'a Folder<'a>) -> Self {
        Self { folder, tokens: 0 }
    }

    pub(super) fn read(&mut self, name: &str) -> Result<Document, Error> {
        let (path, text) = self.folder.text(name, MAX_FILE)?;
        self.folder.check_total(MAX_SOURCE)?;
        let is_layout =
            |kind| matches!(kind, TokenKind::Whitespace | TokenKind::Newline | TokenKind::Comment);
        self.tokens +=
            toml_parser::Source::new(&text).lex().filter(|token| !is_layout(token.kind())).count();
        if self.tokens > MAX_TOKENS {
            let why = format!(
                "with this file, the source passes the limit of {MAX_TOKENS} names, values and marks of punctuation"
            );
            return Err(Error::in_file(&path, why));
        }
        Ok(Document::parse(&path, text))
    }
}

impl Document {
    fn parse(path: &Path, text: String) -> Self {
        let (root, mistakes) = match DeTable::parse(&text) {
            Ok(table) => (table_content(table.into_inner()), Vec::new()),
            Err(error) => (Content::Table(Vec::new()), vec![syntax_mistake(&error, &text)]),
        };
        let root = Value { span: 0..0, content: root };
        Self { path: path.display().to_string(), text, root, mistakes: mistakes.into() }
    }

    pub(super) fn root(&self) -> Node<'_> {
        Node::new(self, &self.root)
    }

    /// Notes a mistake. `advice` may be slow to find, so it is only asked for if it will be shown.
    pub(super) fn complain(
        &self,
        span: Range<usize>,
        what: String,
        advice: impl FnOnce() -> String,
    ) {
        let mut mistakes = self.mistakes.borrow_mut();
        let is_known = |known: &Mistake| known.span == span && known.what == what;
        if mistakes.len() < MAX_MISTAKES && !mistakes.iter().any(is_known) {
            mistakes.push(Mistake { span, what, advice: advice() });
        }
    }

    fn render(&self, Mistake { span, what, advice }: &Mistake) -> String {
        let start = self.text.floor_char_boundary(span.start);
        let line_start = self.text[..start].rfind('\n').map_or(0, |end| end + 1);
        let line = self.text[line_start..].split('\n').next().unwrap_or_default();
        let number = self.text[..start].matches('\n').count() + 1;
        if line.len() > MAX_QUOTED {
            let column = self.text[line_start..start].chars().count() + 1;
            return format!("error: {what}\n --> {}:{number}:{column}: {advice}", self.path);
        }
        let marked = start - line_start..line.floor_char_boundary(span.end.max(start) - line_start);
        let mark = AnnotationKind::Primary.span(marked).label(advice);
        let snippet = Snippet::source(line).path(&self.path).line_start(number).annotation(mark);
        Renderer::plain().render(&[Level::ERROR.primary_title(what).element(snippet)])
    }
}

/// Fails with every mistake that has been noted in `documents`, if there is one.
pub(super) fn report<'a>(documents: impl IntoIterator<Item = &'a Document>) -> Result<(), Error> {
    let mut shown = Vec::new();
    for document in documents {
        let mut mistakes = document.mistakes.borrow_mut();
        mistakes.sort_by_key(|mistake| mistake.span.start);
        shown.extend(mistakes.iter().map(|mistake| document.render(mistake)));
        if mistakes.len() == MAX_MISTAKES {
            shown.push(format!(
                "{} may have more mistakes than these {MAX_MISTAKES}.",
                document.path
            ));
        }
    }
    if shown.is_empty() {
        return Ok(());
    }
    Err(Error(format!("the scenario cannot be compiled:\n\n{}", shown.join("\n\n"))))
}

fn syntax_mistake(error: &toml::de::Error, text: &str) -> Mistake {
    let span = error.span().unwrap_or_default();
    let rest = text.get(span.start..).and_then(|rest| rest.lines().next()).unwrap_or_default();
    let advice = if rest.starts_with(['“', '”', '‘', '’']) {
        "a word processor has curled this quote. Type a straight one"
    } else if rest.contains(['\u{A0}', '\u{200B}', '\u{3000}']) {
        "a pasted space here only looks like a plain one. Type it again"
    } else if error.message().contains("recursion") {
        "this is nested deeper than the limit of 80"
    } else {
        "this is not TOML"
    };
    Mistake { span, what: error.message().to_owned(), advice: advice.to_owned() }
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
