//! New TOML, written as the starter's is.

use toml::{Table, Value};

pub(crate) fn key(name: &str) -> String {
    toml_edit::Key::new(name).to_string()
}

pub(crate) fn quoted(text: &str) -> String {
    toml_edit::Value::from(text).to_string()
}

/// Text in the same quotes as `old`, if those are the kind for several lines and can hold it.
pub(super) fn text_like(old: &str, text: &str) -> String {
    let is_plain = |letter: char| !letter.is_control() || letter == '\n' || letter == '\t';
    let quotes = ["'''", "\"\"\""].into_iter().find(|quotes| old.starts_with(quotes));
    let can_hold = |quotes: &&str| {
        let has_escapes = quotes.starts_with('"') && text.contains('\\');
        text.chars().all(is_plain) && !text.contains(*quotes) && !has_escapes
    };
    let Some(quotes) = quotes.filter(can_hold) else { return quoted(text) };
    let opens_a_line = old[quotes.len()..].starts_with('\n') || text.starts_with('\n');
    format!("{quotes}{}{text}{quotes}", if opens_a_line { "\n" } else { "" })
}

pub(super) fn value(data: &Value) -> String {
    match data {
        Value::String(text) => quoted(text),
        Value::Integer(number) => number.to_string(),
        Value::Float(number) => toml_edit::Value::from(*number).to_string(),
        Value::Boolean(flag) => flag.to_string(),
        Value::Datetime(time) => time.to_string(),
        Value::Array(list) => {
            format!("[{}]", list.iter().map(value).collect::<Vec<_>>().join(", "))
        }
        Value::Table(table) if table.is_empty() => "{}".into(),
        Value::Table(table) => {
            let fields: Vec<_> = table.iter().map(|(name, data)| field(name, data)).collect();
            format!("{{ {} }}", fields.join(", "))
        }
    }
}

pub(super) fn field(name: &str, data: &Value) -> String {
    format!("{} = {}", key(name), value(data))
}

fn dotted(path: &[&str]) -> String {
    path.iter().map(|name| key(name)).collect::<Vec<_>>().join(".")
}

/// A list of several tables has a line for each.
pub(super) fn line(path: &[&str], data: &Value) -> String {
    let written = match data {
        Value::Array(list) if list.len() > 1 && list.iter().all(Value::is_table) => {
            format!(
                "[\n{}]",
                list.iter().map(|it| format!("  {},\n", value(it))).collect::<String>()
            )
        }
        _ => value(data),
    };
    format!("{} = {written}\n", dotted(path))
}

pub(super) fn section(path: &[&str], table: &Table, is_in_list: bool) -> String {
    let heading = if is_in_list {
        format!("[[{}]]\n", dotted(path))
    } else {
        format!("[{}]\n", dotted(path))
    };
    table.iter().fold(heading, |lines, (name, data)| lines + &line(&[name], data))
}
