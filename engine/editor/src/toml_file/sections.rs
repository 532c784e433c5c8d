//! Splices for the tables that are written as lines, under a `[heading]` or with dotted keys.

use toml::{Table, Value};
use toml_edit::{ArrayOfTables, Item};

use super::{
    ListStep, Splice, TableStep, inline, line_end, line_start, lines_at, list_step, spelling,
    table_step,
};

/// The one table whose entries are each given a heading, and which needs none of its own.
const LEGEND: &str = "legend";

pub(super) struct Section<'a> {
    text: &'a str,
    table: &'a toml_edit::Table,
    /// The keys that lead here.
    path: Vec<&'a str>,
    /// How many of those are in the nearest heading. The rest begin each line.
    in_heading: usize,
}

impl<'a> Section<'a> {
    pub(super) fn root(text: &'a str, table: &'a toml_edit::Table) -> Self {
        Self { text, table, path: Vec::new(), in_heading: 0 }
    }

    fn inner(&self, key: &'a str, table: &'a toml_edit::Table) -> Self {
        let path = [&self.path[..], &[key]].concat();
        let in_heading = if table.is_dotted() { self.in_heading } else { path.len() };
        Self { text: self.text, table, path, in_heading }
    }

    /// The next splice on the way from `now` to `wanted`.
    pub(super) fn step(&self, now: &'a Table, wanted: &'a Table) -> Option<Splice> {
        match table_step(now, wanted)? {
            TableStep::Insert(key) => Some(self.insert(key, &wanted[key])),
            TableStep::Remove(key) => self.remove(key),
            TableStep::Change(key) => match (self.table.get(key)?, &now[key], &wanted[key]) {
                (Item::Value(value), now, wanted) => inline::step(self.text, value, now, wanted),
                (Item::Table(table), Value::Table(now), Value::Table(wanted)) => {
                    self.inner(key, table).step(now, wanted)
                }
                (Item::ArrayOfTables(tables), Value::Array(now), Value::Array(wanted))
                    if wanted.iter().all(Value::is_table) =>
                {
                    self.step_in_list(key, tables, now, wanted)
                }
                _ => self.remove(key),
            },
        }
    }

    fn step_in_list(
        &self,
        key: &'a str,
        tables: &'a ArrayOfTables,
        now: &'a [Value],
        wanted: &'a [Value],
    ) -> Option<Splice> {
        let entry = |index| Some(self.inner(key, tables.get(index)?));
        match list_step(now, wanted) {
            ListStep::Change(at) => entry(at)?.step(now[at].as_table()?, wanted[at].as_table()?),
            ListStep::Remove(at) => entry(at)?.remove_whole(),
            ListStep::Insert(at) => {
                let lines = spelling::section(&entry(0)?.path, wanted[at].as_table()?, true);
                Some(match at.checked_sub(1) {
                    Some(before) => self.section_at(entry(before)?.end(true)?, &lines),
                    None => lines_at(self.text, entry(0)?.start()?, &(lines + "\n")),
                })
            }
        }
    }

    fn insert(&self, key: &str, value: &Value) -> Splice {
        let path = [&self.path[..], &[key]].concat();
        let is_root = self.path.is_empty();
        let has_no_lines = self.table.is_implicit() && !self.table.is_dotted() && !is_root;
        let takes_headings = is_root || has_no_lines;
        let end = self.end(true).filter(|_| !is_root).unwrap_or(self.text.len());
        let lines = match value {
            Value::Table(table) if takes_headings => match table.iter().next() {
                Some((first, Value::Table(entry))) if path == [LEGEND] => {
                    spelling::section(&[LEGEND, first], entry, false)
                }
                _ => spelling::section(&path, table, false),
            },
            Value::Array(list)
                if is_root
                    && list.iter().all(Value::is_table)
                    && let Some(Value::Table(first)) = list.first() =>
            {
                spelling::section(&path, first, true)
            }
            _ if has_no_lines => spelling::section(
                &self.path,
                &Table::from_iter([(key.into(), value.clone())]),
                false,
            ),
            _ => {
                let is_bare = self.table.is_empty() && is_root;
                let at = self.end(false).unwrap_or(if is_bare { self.text.len() } else { 0 });
                return lines_at(self.text, at, &spelling::line(&path[self.in_heading..], value));
            }
        };
        self.section_at(end, &lines)
    }

    fn section_at(&self, at: usize, lines: &str) -> Splice {
        let is_spaced = at == 0 || self.text[..at].ends_with("\n\n");
        lines_at(self.text, at, &[if is_spaced { "" } else { "\n" }, lines].concat())
    }

    fn remove(&self, key: &'a str) -> Option<Splice> {
        match self.table.get_key_value(key)? {
            (key, Item::Value(value)) => {
                let (start, end) = (key.span()?.start, value.span()?.end);
                Some((line_start(self.text, start)..line_end(self.text, end), String::new()))
            }
            (_, Item::Table(table)) => self.inner(key, table).remove_whole(),
            (_, Item::ArrayOfTables(list)) => self.inner(key, list.iter().last()?).remove_whole(),
            (_, Item::None) => None,
        }
    }

    /// What has a heading of its own goes first, and then this table's lines with their comments.
    fn remove_whole(&self) -> Option<Splice> {
        let mut entries = self.table.iter();
        match entries.find(|(_, item)| !item.is_value() || !self.has_heading()) {
            Some((key, _)) => self.remove(key),
            None => {
                let start = self.start()?;
                let blank_line = usize::from(self.text[..start].ends_with("\n\n"));
                Some((start - blank_line..self.end(false)?, String::new()))
            }
        }
    }

    fn has_heading(&self) -> bool {
        !self.path.is_empty() && !self.table.is_implicit() && !self.table.is_dotted()
    }

    /// Where its heading begins, with the comment just above that. One that opens the file is about the file.
    fn start(&self) -> Option<usize> {
        let heading = line_start(self.text, self.table.span()?.start);
        let above = self.table.decor().prefix().and_then(|prefix| prefix.span());
        let lines = above.map_or("", |above| &self.text[above.start.min(heading)..heading]);
        let comments =
            lines.split_inclusive('\n').rev().take_while(|it| it.trim_start().starts_with('#'));
        let start = heading - comments.map(str::len).sum::<usize>();
        Some(if start == 0 { heading } else { start })
    }

    /// The end of its last line, or `with_headings` of the last of the tables within it.
    fn end(&self, with_headings: bool) -> Option<usize> {
        let of_entries = self.table.iter().filter_map(|(key, item)| match item {
            Item::Value(value) => Some(line_end(self.text, value.span()?.end)),
            Item::Table(table) if table.is_dotted() || with_headings => {
                self.inner(key, table).end(with_headings)
            }
            Item::ArrayOfTables(list) if with_headings => {
                self.inner(key, list.iter().last()?).end(true)
            }
            _ => None,
        });
        let heading = self.table.span().filter(|_| self.has_heading());
        of_entries.chain(heading.map(|span| line_end(self.text, span.start))).max()
    }
}
