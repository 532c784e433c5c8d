//! Reading the values of a document. A wrong value is noted as a mistake and then reads as an
//! absent one does: as nothing, zero or false. So no caller has to stop for it.

use std::fmt;
use std::ops::{Range, RangeInclusive};

use super::document::{Content, Document, Value};
use super::suggest::{nearest, suggest};
use crate::Code;
use crate::span::Spot;

/// What a field takes.
enum Wanted {
    Table,
    Text,
    Flag,
    Number(RangeInclusive<i64>),
    Pair,
}

impl fmt::Display for Wanted {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Table => out.write_str("a table, such as { name = value }"),
            Self::Text => out.write_str("text in quotes"),
            Self::Flag => out.write_str("true or false"),
            Self::Number(range) => {
                write!(out, "a whole number from {} to {}", range.start(), range.end())
            }
            Self::Pair => out.write_str("two numbers, such as [3, 7]"),
        }
    }
}

/// A value, or the place where one was left out.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    document: &'a Document,
    /// The value itself, or the table that lacks it.
    value: &'a Value,
    is_given: bool,
}

impl<'a> Node<'a> {
    pub(super) fn new(document: &'a Document, value: &'a Value) -> Self {
        Self { document, value, is_given: true }
    }

    pub(super) fn given(self) -> Option<Self> {
        self.is_given.then_some(self)
    }

    fn content(self) -> Option<&'a Content> {
        self.is_given.then_some(&self.value.content)
    }

    pub(super) fn is_text(self) -> bool {
        matches!(self.content(), Some(Content::Text(_)))
    }

    pub(super) fn is_table(self) -> bool {
        matches!(self.content(), Some(Content::Table(_)))
    }

    pub(super) fn is_list(self) -> bool {
        matches!(self.content(), Some(Content::List(_)))
    }

    pub(super) fn is_in_conversation(self) -> bool {
        self.document.is_conversation
    }

    pub(super) fn report(self, code: Code, what: impl Into<String>, advice: impl Into<String>) {
        self.report_with(code, what.into(), || advice.into());
    }

    pub(super) fn report_with(self, code: Code, what: String, advice: impl FnOnce() -> String) {
        self.document.report(code, self.value.span.clone(), what, advice);
    }

    pub(super) fn spot(self) -> Spot {
        self.document.spot(self.value.span.clone())
    }

    /// What could not be read of this value's file, in lower case.
    pub(super) fn lost_text(self) -> Option<&'a str> {
        self.document.lost()
    }

    /// Where this text starts in its file, unless escapes make it differ from what was written.
    pub(super) fn text_offset(self) -> Option<usize> {
        let written = self.document.file.text.get(self.value.span.clone())?;
        Some(self.value.span.start + written.rfind(self.raw_text())?)
    }

    /// Complains of some bytes of this text.
    pub(super) fn report_part(self, code: Code, part: Range<usize>, what: String, advice: String) {
        let within = self.text_offset().map(|start| start + part.start..start + part.end);
        self.document.report(code, within.unwrap_or(self.value.span.clone()), what, || advice);
    }

    fn wrong<T: Default>(self, wanted: Wanted) -> T {
        if self.is_given {
            self.report_with(Code::BadValue, format!("expected {wanted}"), || self.advice(wanted));
        }
        T::default()
    }

    fn advice(self, wanted: Wanted) -> String {
        let (written, is_number) = (self.spot(), matches!(wanted, Wanted::Number(_)));
        match &self.value.content {
            Content::Text(text) if is_number && text.trim().parse::<i64>().is_ok() => {
                format!("write {}, without the quotes", text.trim())
            }
            Content::Text(text) if matches!(wanted, Wanted::Flag) => {
                let is_true = matches!(text.to_lowercase().as_str(), "true" | "yes");
                format!("write {is_true}, without quotes")
            }
            Content::Number(_) if is_number => "choose one in that range".to_owned(),
            Content::Other if is_number => "the game has no fractions".to_owned(),
            Content::Number(_) | Content::Flag(_) | Content::Other
                if matches!(wanted, Wanted::Text) =>
            {
                format!("write \"{}\"", written.text())
            }
            Content::List(_)
                if written.text().starts_with("[[") && matches!(wanted, Wanted::Table) =>
            {
                "use single brackets".to_owned()
            }
            Content::Text(_) => "this is text".to_owned(),
            Content::List(values) => format!("this is a list of {}", values.len()),
            Content::Table(_) => "this is a table".to_owned(),
            _ => "found this".to_owned(),
        }
    }

    fn table(self) -> &'a [(Value, Value)] {
        match self.content() {
            Some(Content::Table(entries)) => entries,
            _ => self.wrong(Wanted::Table),
        }
    }

    /// A table's keys and values.
    pub(super) fn entries(self) -> impl Iterator<Item = (Self, Self)> {
        self.table().iter().map(move |(key, value)| {
            (Self::new(self.document, key), Self::new(self.document, value))
        })
    }

    /// This table, which may have no fields but the `known` ones.
    pub(super) fn fields(self, known: &[&str]) -> Self {
        if self.is_root() {
            self.document
                .top_fields
                .get_or_init(|| known.iter().map(|&name| name.into()).collect());
        }
        if self.is_given && !self.is_table() {
            let example: Vec<_> =
                known.iter().take(3).map(|name| format!("{name} = ...")).collect();
            self.report(
                Code::BadValue,
                "expected a table",
                format!("write {{ {} }}", example.join(", ")),
            );
        }
        for (key, _) in self.entries().filter(|(key, _)| !known.contains(&key.raw_text())) {
            let name = key.raw_text();
            key.report_with(Code::UnknownField, format!("there is no field `{name}` here"), || {
                let mut top_fields = self.document.top_fields.get().into_iter().flatten();
                let is_at_top = self.document.root().get(name).is_given;
                match top_fields.any(|field| field == name) {
                    true if is_at_top => {
                        "take it out. The one at the top of the file counts".to_owned()
                    }
                    true => "move it up, above the file's first [heading]".to_owned(),
                    false => match nearest(name, known.iter().copied()) {
                        Some(field) if self.get(field).is_given => {
                            format!("did you mean `{field}`? That is here already, so keep one")
                        }
                        _ => suggest(name, known.iter().copied()),
                    },
                }
            });
        }
        self
    }

    fn is_root(self) -> bool {
        std::ptr::eq(self.value, self.document.root().value)
    }

    /// Whether this table may be meant to have a field that it lacks. The misspelling or the
    /// broken line has a complaint of its own.
    pub(super) fn may_mean(self, field: &str) -> bool {
        let is_lower_down = || {
            let mut lines = self.document.file.text.lines().filter_map(|line| line.split_once('='));
            field != "name" && lines.any(|(key, _)| key.trim() == field)
        };
        self.lost_text().is_some()
            || nearest(field, self.entries().map(|(key, _)| key.raw_text())).is_some()
            || self.is_root() && is_lower_down()
    }

    pub(super) fn get(self, field: &str) -> Self {
        for (key, value) in self.table() {
            if matches!(&key.content, Content::Text(name) if name == field) {
                return Self::new(self.document, value);
            }
        }
        Self { is_given: false, ..self }
    }

    /// A field that must be there.
    pub(super) fn need(self, field: &str) -> Self {
        let value = self.get(field);
        if self.is_table() && !value.is_given && !self.may_mean(field) {
            let place = if self.is_root() { "at the top of this file" } else { "to this" };
            self.report(
                Code::MissingField,
                format!("`{field}` is missing"),
                format!("add `{field} = ...` {place}"),
            );
        }
        value
    }

    /// The values of a list. One value alone counts as a list of one.
    pub(super) fn list(self) -> impl ExactSizeIterator<Item = Self> {
        let values = match self.content() {
            Some(Content::List(values)) => values,
            Some(_) => std::slice::from_ref(self.value),
            None => &[],
        };
        values.iter().map(move |value| Self::new(self.document, value))
    }

    /// A list of no more than `limit` things.
    pub(super) fn list_up_to(self, limit: usize, things: &str) -> impl Iterator<Item = Self> {
        if let Some(extra) = self.list().nth(limit) {
            extra.one_too_many(limit, things);
        }
        self.list().take(limit)
    }

    /// A table of no more than `limit` things.
    pub(super) fn entries_up_to(
        self,
        limit: usize,
        things: &str,
    ) -> impl Iterator<Item = (Self, Self)> {
        if let Some((extra, _)) = self.entries().nth(limit) {
            extra.one_too_many(limit, things);
        }
        self.entries().take(limit)
    }

    pub(super) fn one_too_many(self, limit: usize, things: &str) {
        let (what, advice) = super::capacity::exceeded(limit, things);
        self.report(Code::OverLimit, what, advice);
    }

    /// Text exactly as it is in the file.
    pub(super) fn raw_text(self) -> &'a str {
        match self.content() {
            Some(Content::Text(text)) => text,
            _ => self.wrong(Wanted::Text),
        }
    }

    /// Text with its lines joined, so that an author may wrap it at will.
    pub(super) fn text(self) -> String {
        let text = self.raw_text().split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        if let Some(code) = text.chars().find(|letter| letter.is_control()) {
            self.report(
                Code::BadValue,
                format!("text cannot hold the control character {code:?}"),
                "remove it",
            );
        }
        text
    }

    /// Text that is not empty, and fits a field of `limit` letters.
    pub(super) fn name(self, limit: usize) -> String {
        let text = self.text();
        let letters = text.chars().count();
        if self.is_text() && !(1..=limit).contains(&letters) {
            self.report(
                Code::BadValue,
                format!("this name must have from 1 to {limit} letters"),
                format!("it has {letters}"),
            );
        }
        text.chars().take(limit).collect()
    }

    pub(super) fn flag(self) -> bool {
        match self.content() {
            Some(&Content::Flag(flag)) => flag,
            _ => self.wrong(Wanted::Flag),
        }
    }

    pub(super) fn number<T: TryFrom<i64> + Default>(self, range: RangeInclusive<i64>) -> T {
        match self.content() {
            Some(Content::Number(number)) if range.contains(number) => {
                T::try_from(*number).unwrap_or_default()
            }
            _ => self.wrong(Wanted::Number(range)),
        }
    }

    /// A list of two numbers, such as `[x, y]`.
    pub(super) fn pair<T: TryFrom<i64> + Default>(self, range: RangeInclusive<i64>) -> [T; 2] {
        match self.content() {
            Some(Content::List(values)) if values.len() == 2 => {
                [0, 1].map(|index| Self::new(self.document, &values[index]).number(range.clone()))
            }
            _ => self.wrong(Wanted::Pair),
        }
    }

    /// Which of a few `names` this is. Letter case does not matter.
    pub(super) fn choice(self, what: &str, names: &[&str]) -> Option<usize> {
        let name = self.raw_text();
        let found = names.iter().position(|other| other.eq_ignore_ascii_case(name));
        if found.is_none() && self.is_text() {
            self.report_with(
                Code::UnknownName,
                format!("there is no {what} called {name:?}"),
                || suggest(name, names.iter().copied()),
            );
        }
        found.filter(|_| self.is_text())
    }
}
