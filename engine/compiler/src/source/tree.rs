//! What a file of TOML or of conversations holds, and where, before any of it is given a meaning.

use std::ops::Range;

use super::{syntax, yarn};

#[derive(Debug)]
pub struct Value {
    /// Its bytes in the file's text.
    pub span: Range<usize>,
    pub content: Content,
}

#[derive(Debug)]
pub enum Content {
    Text(String),
    Number(i64),
    Flag(bool),
    List(Vec<Value>),
    /// Each key and its value, in the order of the file.
    Table(Vec<(Value, Value)>),
    /// A fraction or a date. No field takes one.
    Other,
}

impl Value {
    /// Whatever can be read of a TOML file. A statement with a mistake in it is left out.
    pub fn of_toml(text: &str) -> Self {
        const MOST_MISTAKES: usize = 10;
        Self { span: 0..text.len(), content: syntax::parse(text, MOST_MISTAKES).content }
    }

    /// The same of a conversations' file: its nodes by their titles, each with a `body` of steps.
    pub fn of_conversations(text: &str) -> Self {
        Self { span: 0..text.len(), content: yarn::parse(text).0 }
    }

    pub fn text(&self) -> Option<&str> {
        if let Content::Text(text) = &self.content { Some(text) } else { None }
    }

    /// There are none if this is no table.
    pub fn entries(&self) -> &[(Self, Self)] {
        if let Content::Table(entries) = &self.content { entries } else { &[] }
    }

    pub fn get(&self, field: &str) -> Option<&Self> {
        self.entries().iter().find(|(key, _)| key.text() == Some(field)).map(|(_, value)| value)
    }
}
