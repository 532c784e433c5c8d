//! Splices for what stands to the right of an equals sign.

use std::ops::Range;

use toml::Value;
use toml_edit::Value as Written;

use super::{ListStep, Splice, TableStep, line_end, line_start, list_step, spelling, table_step};

pub(super) fn step(text: &str, written: &Written, now: &Value, wanted: &Value) -> Option<Splice> {
    let span = written.span()?;
    let within = match (written, now, wanted) {
        (Written::Array(list), Value::Array(now), Value::Array(wanted)) => {
            let row = Row { text, parts: list.iter().filter_map(Written::span).collect() };
            match list_step(now, wanted) {
                ListStep::Insert(at) => row.insert(at, &spelling::value(&wanted[at])),
                ListStep::Remove(at) => row.remove(at),
                ListStep::Change(at) => step(text, list.get(at)?, &now[at], &wanted[at]),
            }
        }
        (Written::InlineTable(table), Value::Table(now), Value::Table(wanted))
            if !table
                .iter()
                .any(|(_, it)| it.as_inline_table().is_some_and(|it| it.is_dotted())) =>
        {
            let part = |(key, value): (&str, &Written)| {
                Some(table.key(key)?.span()?.start..value.span()?.end)
            };
            let row = Row { text, parts: table.iter().filter_map(part).collect() };
            match table_step(now, wanted)? {
                TableStep::Insert(key) => {
                    row.insert(row.parts.len(), &spelling::field(key, &wanted[key]))
                }
                TableStep::Remove(key) => row.remove(table.iter().position(|(own, _)| own == key)?),
                TableStep::Change(key) => step(text, table.get(key)?, &now[key], &wanted[key]),
            }
        }
        (_, Value::String(_), Value::String(wanted)) => {
            Some((span.clone(), spelling::text_like(&text[span.clone()], wanted)))
        }
        _ => None,
    };
    within.or_else(|| Some((span, spelling::value(wanted))))
}

/// The things between two brackets. Where it gives no splice, the whole value is written anew.
struct Row<'a> {
    text: &'a str,
    parts: Vec<Range<usize>>,
}

impl Row<'_> {
    /// The space before a part, if that has its lines to itself, and ends in a comma.
    fn margin(&self, at: usize) -> Option<&str> {
        let Range { start, end } = self.parts[at];
        let before = &self.text[line_start(self.text, start)..start];
        let after = self.text[end..line_end(self.text, end)].trim().strip_prefix(',')?.trim();
        (before.trim().is_empty() && (after.is_empty() || after.starts_with('#'))).then_some(before)
    }

    fn insert(&self, at: usize, new: &str) -> Option<Splice> {
        let neighbour = at.min(self.parts.len().checked_sub(1)?);
        let Range { start, end } = self.parts[neighbour];
        let (place, new) = match (self.margin(neighbour), at == neighbour) {
            (Some(margin), true) => (line_start(self.text, start), format!("{margin}{new},\n")),
            (Some(margin), false) => (line_end(self.text, end), format!("{margin}{new},\n")),
            (None, true) => (start, format!("{new}, ")),
            (None, false) => (end, format!(", {new}")),
        };
        Some((place..place, new))
    }

    fn remove(&self, at: usize) -> Option<Splice> {
        let Range { start, end } = self.parts[at];
        let from_previous = at.checked_sub(1).map(|before| self.parts[before].end..end);
        let to_next = self.parts.get(at + 1).map(|next| start..next.start);
        let span = match self.margin(at) {
            Some(_) => line_start(self.text, start)..line_end(self.text, end),
            None => {
                let spans = from_previous.into_iter().chain(to_next);
                spans.min_by_key(|span| self.text[span.clone()].matches('\n').count())?
            }
        };
        Some((span, String::new()))
    }
}
