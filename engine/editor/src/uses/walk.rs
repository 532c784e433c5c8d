//! Finding the mentions in one file.

use dryfork_compiler::tree::{Content, Value};
use dryfork_compiler::{MAPS_FOLDER, SOURCE_INDEX};

use super::{Form, Kind, Mention, fields};
use crate::files::has_ending;
use crate::{Files, Step, conversations};

/// In a conversation, these take a name with no quotes.
const BARE: [&str; 6] = ["speaker", "jump", "detour", "companion", "place", ""];

struct Walk<'a> {
    file: &'a str,
    text: String,
    /// The name of the map that the file is.
    map: Option<&'a str>,
    path: Vec<Step>,
    found: Vec<Mention>,
}

pub(super) fn mentions(files: &Files, file: &str) -> Option<Vec<Mention>> {
    let name = file.to_lowercase();
    let (folder, _) = name.rsplit_once('/').unwrap_or_default();
    let catalogue = fields::CATALOGUES.iter().find(|it| it.0 == name).map(|it| it.1);
    let is_map = folder == MAPS_FOLDER && has_ending(file, "toml");
    let is_conversation = conversations::is_conversation(file);
    let is_other = [SOURCE_INDEX, "art.toml", "perks.toml", "orders.toml"].contains(&&*name);
    if catalogue.is_none() && !is_map && !is_conversation && !is_other {
        return None;
    }
    let root = files.tree(file)?;
    let map = root.get("name").and_then(Value::text).filter(|_| is_map);
    let mut walk =
        Walk { file, text: files.text(file).ok()?, map, path: Vec::new(), found: Vec::new() };
    if let Some(kind) = catalogue.or(is_conversation.then_some(Kind::Node)) {
        walk.keys(&root, kind, "", true);
    }
    if name == "art.toml" {
        for (key, table) in root.entries() {
            let field = key.text()?;
            walk.path = vec![Step::Key(field.into())];
            if let Some(kind) = fields::of_keys(field) {
                walk.keys(table, kind, field, false);
            }
        }
    } else {
        walk.table(&root, "");
    }
    Some(walk.found)
}

impl Walk<'_> {
    fn table(&mut self, table: &Value, holder: &str) {
        for (key, value) in table.entries() {
            let field = key.text().unwrap_or_default();
            self.path.push(Step::Key(field.into()));
            if let Some(kind) = fields::of_keys(field).filter(|_| self.has_names_as_keys(field)) {
                self.keys(value, kind, field, kind == Kind::Counter);
            }
            self.value(value, table, field, holder);
            self.path.pop();
        }
    }

    fn has_names_as_keys(&self, field: &str) -> bool {
        match field {
            "skills" => self.path.len() > 1,
            _ => self.path.len() == 1 && self.file.eq_ignore_ascii_case(SOURCE_INDEX),
        }
    }

    fn keys(&mut self, table: &Value, kind: Kind, field: &str, defines: bool) {
        let form = if has_ending(self.file, "yarn") { Form::Bare } else { Form::Key };
        for (key, _) in table.entries() {
            self.path.push(Step::Key(key.text().unwrap_or_default().into()));
            self.found.push(Mention { defines, form, ..self.mention(kind, key, field) });
            self.path.pop();
        }
    }

    /// `table` has the `field`, and is itself in the field `holder`.
    fn value(&mut self, value: &Value, table: &Value, field: &str, holder: &str) {
        let beside = |field| table.get(field).and_then(Value::text);
        let map = || beside("map").or(self.map).map(String::from);
        let found = match (&value.content, self.defined(field), fields::of_value(field, holder)) {
            (Content::Table(_), ..) => return self.table(value, field),
            (Content::List(list), _, Some(Kind::Cell)) if let Some(cell) = cell_of(list) => {
                Mention {
                    cell: Some(cell),
                    within: map(),
                    ..self.mention(Kind::Cell, value, field)
                }
            }
            (Content::List(list), ..) => {
                for (index, value) in list.iter().enumerate() {
                    self.path.push(Step::Index(index));
                    self.value(value, table, field, holder);
                    self.path.pop();
                }
                return;
            }
            (Content::Text(_), Some((kind, within)), _) => {
                Mention { defines: true, within, ..self.mention(kind, value, field) }
            }
            (Content::Text(_), _, Some(kind)) => {
                let within = match kind {
                    Kind::Cell => map(),
                    Kind::Stage => beside("quest").map(String::from),
                    _ => None,
                };
                Mention { within, ..self.mention(kind, value, field) }
            }
            _ => return,
        };
        self.found.push(found);
    }

    /// What a `name` is the name of, and what that is within.
    fn defined(&self, field: &str) -> Option<(Kind, Option<String>)> {
        let keys = self
            .path
            .iter()
            .filter_map(|it| if let Step::Key(key) = it { Some(&**key) } else { None });
        match (field, &keys.collect::<Vec<_>>()[..], self.map) {
            ("name", [_], Some(_)) => Some((Kind::Map, None)),
            ("name", ["legend", _, _], Some(map)) => Some((Kind::Cell, Some(map.into()))),
            ("name", [quest, "stages", _], None) => Some((Kind::Stage, Some((*quest).into()))),
            _ => None,
        }
    }

    fn mention(&self, kind: Kind, value: &Value, field: &str) -> Mention {
        let is_bare = BARE.contains(&field) && !self.text[value.span.clone()].starts_with('"');
        Mention {
            kind,
            name: value.text().unwrap_or_default().to_owned(),
            within: None,
            defines: false,
            file: self.file.to_owned(),
            path: self.path.clone(),
            field: field.to_owned(),
            cell: None,
            span: value.span.clone(),
            form: match has_ending(self.file, "yarn") {
                true if is_bare => Form::Bare,
                true => Form::Argument,
                false => Form::Text,
            },
        }
    }
}

fn cell_of(list: &[Value]) -> Option<[usize; 2]> {
    let number = |it: &Value| {
        if let Content::Number(number) = it.content { number.try_into().ok() } else { None }
    };
    let [x, y] = list else { return None };
    Some([number(x)?, number(y)?])
}
