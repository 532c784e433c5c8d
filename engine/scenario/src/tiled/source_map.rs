//! A map's TOML, read as a sheet and changed in place, so that its comments and layout last.

use std::path::Path;

use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, TableLike, Value as Toml};

use super::sheet::{Part, Sheet, Value};
use crate::Error;

const GRID: &str = "grid";
const LEGEND: &str = "legend";
const SCENERY: &str = "scenery";

#[derive(Clone, Default)]
pub(super) struct SourceMap {
    document: DocumentMut,
    has_windows_line_ends: bool,
}

impl SourceMap {
    pub(super) fn parse(path: &Path, text: &str) -> Result<Self, Error> {
        let document = text.parse().map_err(|error: toml_edit::TomlError| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            let line = before.split('\n').count();
            Error::in_file(path, format!("line {line} is not TOML. `dryfork check` says why"))
        })?;
        Ok(Self { document, has_windows_line_ends: false })
    }

    /// Keeps the line ends that a file was saved with.
    pub(super) fn saved_like(self, bytes: &[u8]) -> Self {
        Self { has_windows_line_ends: bytes.windows(2).any(|pair| pair == b"\r\n"), ..self }
    }

    pub(super) fn to_text(&self) -> String {
        let text = self.document.to_string();
        if self.has_windows_line_ends { text.replace('\n', "\r\n") } else { text }
    }

    pub(super) fn sheet(&self) -> Sheet {
        let mut sheet = Sheet::default();
        for (name, item) in self.document.iter() {
            if ![GRID, LEGEND, SCENERY].contains(&name) {
                sheet.parts.insert(Part::Field(name.to_owned()), value_of(item));
            }
        }
        if let Some(grid) = self.document.get(GRID).and_then(Item::as_str) {
            let rows: Vec<_> = grid.lines().map(str::trim).filter(|row| !row.is_empty()).collect();
            sheet.parts.insert(Part::Grid, Value::Text(rows.join("\n")));
        }
        for (key, entry) in entries(self.document.get(LEGEND)) {
            let Ok(glyph) = key.parse() else { continue };
            sheet.legend.push(glyph);
            for (name, item) in entries(Some(entry)) {
                sheet.parts.insert(Part::Legend(glyph, name.to_owned()), value_of(item));
            }
        }
        for (prop, item) in entries(self.document.get(SCENERY)) {
            let listed = item.as_array().into_iter().flatten();
            let alone = item.as_value().filter(|value| value.is_str());
            let cells: Vec<_> = listed.chain(alone).filter_map(|at| cell(at, &sheet)).collect();
            if !cells.is_empty() {
                sheet.parts.insert(Part::Scenery(prop.to_owned()), Value::Cells(cells));
            }
        }
        sheet
    }

    /// Makes some `parts` what they are in `sheet`.
    pub(super) fn take(&mut self, parts: &[Part], sheet: &Sheet) -> Result<(), String> {
        for part in parts {
            let new = match sheet.get(part) {
                Some(Value::Text(rows)) if *part == Part::Grid => Some(self.drawing(rows)),
                Some(value) => Some(toml_of(value).map_err(|why| format!("`{part}`: {why}"))?),
                None => None,
            };
            let root = self.document.as_table_mut();
            match part {
                Part::Field(name) if [GRID, LEGEND, SCENERY].contains(&name.as_str()) => {
                    return Err(format!("a map cannot have a property called `{name}`. Remove it"));
                }
                Part::Field(name) => set(root, name, new),
                Part::Grid => set(root, GRID, new),
                Part::Scenery(prop) => set(table_in(root, SCENERY)?, prop, new),
                Part::Legend(glyph, name) => {
                    let (legend, key) = (table_in(root, LEGEND)?, glyph.to_string());
                    let entry = table_in(legend, &key)?;
                    set(entry, name, new);
                    let is_kept =
                        |part: &Part| matches!(part, Part::Legend(own, _) if own == glyph);
                    if entry.is_empty() && !sheet.parts.keys().any(is_kept) {
                        legend.remove(&key);
                    }
                }
            }
        }
        Ok(())
    }

    /// A grid as an author writes one, set in as far as the old one was.
    fn drawing(&self, rows: &str) -> Toml {
        let old = self.document.get(GRID).and_then(Item::as_str).unwrap_or_default();
        let first = old.lines().find(|row| !row.trim().is_empty()).unwrap_or_default();
        let indent = &first[..first.len() - first.trim_start().len()];
        let text: String = rows.lines().map(|row| format!("{indent}{row}\n")).collect();
        let literal = format!("'''\n{text}'''").parse::<Toml>().ok();
        literal.filter(|literal| literal.as_str() == Some(&text)).unwrap_or_else(|| text.into())
    }
}

fn entries(table: Option<&Item>) -> impl Iterator<Item = (&str, &Item)> {
    table.and_then(Item::as_table_like).into_iter().flat_map(TableLike::iter)
}

/// The cell that is given as `[x, y]`, or by its name in the legend.
fn cell(at: &Toml, sheet: &Sheet) -> Option<[u8; 2]> {
    let Some(name) = at.as_str() else {
        let number = |index| at.as_array()?.get(index)?.as_integer()?.try_into().ok();
        return Some([number(0)?, number(1)?]);
    };
    let is_named = |&&glyph: &&char| {
        sheet.text(&Part::Legend(glyph, "name".to_owned())).to_lowercase() == name.to_lowercase()
    };
    sheet.legend.iter().filter(is_named).find_map(|&glyph| {
        (0..=u8::MAX).zip(sheet.text(&Part::Grid).lines()).find_map(|(y, row)| {
            Some([row.chars().position(|own| own == glyph)?.try_into().ok()?, y])
        })
    })
}

fn value_of(item: &Item) -> Value {
    match item.clone().into_value() {
        Ok(Toml::String(text)) => Value::Text(text.into_value()),
        Ok(Toml::Integer(number)) => Value::Number(number.into_value()),
        Ok(Toml::Boolean(flag)) => Value::Flag(flag.into_value()),
        Ok(other) => Value::Text(tidied(&other).to_string()),
        Err(_) => Value::Text(String::new()),
    }
}

/// A value without its comments and layout.
fn tidied(value: &Toml) -> Toml {
    match value {
        Toml::String(text) => text.value().into(),
        Toml::Array(values) => values.iter().map(tidied).collect::<Array>().into(),
        Toml::InlineTable(table) => {
            table.iter().map(|(key, value)| (key, tidied(value))).collect::<InlineTable>().into()
        }
        other => {
            other.clone().decorated("", "").to_string().parse().unwrap_or_else(|_| other.clone())
        }
    }
}

fn toml_of(value: &Value) -> Result<Toml, String> {
    Ok(match value {
        Value::Text(text) if text.starts_with(['{', '[']) => match text.trim_end().parse() {
            Ok(value) => value,
            // Prose may open with a stage direction, as in "[Static] Hello?"
            Err(_) if text.starts_with('[') && !text.contains(['"', '=']) => text.into(),
            Err(error) => {
                let error: toml_edit::TomlError = error;
                return Err(format!("this is not a list or a table of TOML: {}", error.message()));
            }
        },
        Value::Text(text) => text.into(),
        &Value::Number(number) => number.into(),
        &Value::Flag(flag) => flag.into(),
        Value::Cells(cells) => {
            let pair = |cell: &[u8; 2]| cell.map(i64::from).into_iter().collect::<Array>();
            cells.iter().map(pair).collect::<Array>().into()
        }
    })
}

fn table_in<'a>(
    parent: &'a mut dyn TableLike,
    name: &str,
) -> Result<&'a mut dyn TableLike, String> {
    if !parent.contains_key(name) {
        let mut table = Table::new();
        table.set_implicit(true);
        parent.insert(name, table.into());
    }
    let table = parent.get_mut(name).and_then(Item::as_table_like_mut);
    table.ok_or_else(|| format!("`{name}` in the map's TOML is not a table. Mend that first"))
}

fn set(table: &mut dyn TableLike, name: &str, new: Option<Toml>) {
    match (table.get_mut(name), new) {
        (Some(old), Some(new)) => rewrite(old, new),
        (None, Some(new)) => drop(table.insert(name, new.into())),
        (_, None) => drop(table.remove(name)),
    }
}

/// Changes no more of `old` than it must.
fn rewrite(old: &mut Item, new: Toml) {
    match (old, new) {
        (Item::Table(old), Toml::InlineTable(new)) => rewrite_table(old, new),
        (Item::ArrayOfTables(old), Toml::Array(new))
            if !new.is_empty() && new.iter().all(Toml::is_inline_table) =>
        {
            while old.len() > new.len() {
                old.remove(old.len() - 1);
            }
            for (index, value) in new.into_iter().enumerate() {
                let Toml::InlineTable(new) = value else { continue };
                match old.get_mut(index) {
                    Some(old) => rewrite_table(old, new),
                    None => old.push(new.into_table()),
                }
            }
        }
        (Item::Value(old), new) => rewrite_value(old, new),
        (old, new) => *old = new.into(),
    }
}

fn rewrite_table(old: &mut dyn TableLike, new: InlineTable) {
    let gone = old.iter().map(|(name, _)| name.to_owned()).filter(|name| !new.contains_key(name));
    for name in gone.collect::<Vec<_>>() {
        old.remove(&name);
    }
    for (name, value) in new {
        set(old, &name, Some(tidied(&value)));
    }
}

fn rewrite_value(old: &mut Toml, mut new: Toml) {
    match (&mut *old, &new) {
        (old, new) if tidied(old).to_string() == tidied(new).to_string() => {}
        (Toml::Array(old), Toml::Array(new)) if old.len() == new.len() => {
            for (old, new) in old.iter_mut().zip(new) {
                rewrite_value(old, new.clone());
            }
        }
        (Toml::InlineTable(old), Toml::InlineTable(new))
            if old.iter().map(|(name, _)| name).eq(new.iter().map(|(name, _)| name)) =>
        {
            rewrite_table(old, new.clone());
        }
        _ => {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        }
    }
}
