//! A file's values as JSON, in the order of the file.

use dryfork_compiler::tree::{Content, Value};
use dryfork_editor::Step;
use serde::{Serialize, Serializer};

pub(crate) struct Json<'a>(pub(crate) &'a Value);

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match &self.0.content {
            Content::Text(text) => out.serialize_str(text),
            Content::Number(number) => out.serialize_i64(*number),
            Content::Flag(flag) => out.serialize_bool(*flag),
            Content::List(values) => out.collect_seq(values.iter().map(Json)),
            Content::Table(entries) => out.collect_map(
                entries.iter().map(|(key, value)| (key.text().unwrap_or_default(), Json(value))),
            ),
            Content::Other => out.serialize_none(),
        }
    }
}

fn children(value: &Value) -> Vec<(Step, usize, &Value)> {
    match &value.content {
        Content::List(values) => {
            (0..).zip(values).map(|(at, it)| (Step::Index(at), it.span.start, it)).collect()
        }
        _ => {
            let entries = value.entries().iter();
            entries
                .map(|(key, it)| {
                    (Step::Key(key.text().unwrap_or_default().into()), key.span.start, it)
                })
                .collect()
        }
    }
}

/// The way to whatever begins last before a byte of the file, and where that begins.
pub(crate) fn path_at(value: &Value, offset: usize) -> Option<(usize, Vec<Step>)> {
    let found = children(value).into_iter().filter_map(|(step, start, child)| {
        let start = start.min(child.span.start);
        let (start, rest) =
            path_at(child, offset).or((start <= offset).then_some((start, Vec::new())))?;
        Some((start, [vec![step], rest].concat()))
    });
    found.max_by_key(|(start, _)| *start)
}

/// The first byte of as much of a `path` as the file has.
pub(crate) fn offset_of(value: &Value, path: &[Step]) -> Option<usize> {
    let (first, rest) = path.split_first()?;
    let (_, start, child) = children(value).into_iter().find(|(step, ..)| step == first)?;
    offset_of(child, rest).or(Some(start))
}
