//! JSON laid out for reading: a list of numbers, such as a map's row, stays on one line.

use std::fmt::Write;

use serde_json::Value;

pub(crate) fn pretty(value: &Value) -> String {
    let mut out = String::new();
    write(value, 0, &mut out);
    out + "\n"
}

fn write(value: &Value, depth: usize, out: &mut String) {
    let (brackets, entries): (_, Vec<_>) = match value {
        Value::Array(list) if !list.iter().all(Value::is_number) => {
            (['[', ']'], list.iter().map(|entry| (None, entry)).collect())
        }
        Value::Object(fields) if !fields.is_empty() => {
            (['{', '}'], fields.iter().map(|(name, entry)| (Some(name), entry)).collect())
        }
        _ => return write_flat(value, out),
    };
    let new_line = |depth: usize, out: &mut String| {
        out.push('\n');
        out.extend(std::iter::repeat_n("  ", depth));
    };
    out.push(brackets[0]);
    for (index, (name, entry)) in entries.into_iter().enumerate() {
        out.extend((index > 0).then_some(','));
        new_line(depth + 1, out);
        out.extend(name.into_iter().flat_map(|name| ["\"", name, "\": "]));
        write(entry, depth + 1, out);
    }
    new_line(depth, out);
    out.push(brackets[1]);
}

/// JSON allows the control codes above 127 as they are, but a terminal would obey them.
fn write_flat(value: &Value, out: &mut String) {
    for letter in value.to_string().chars() {
        if letter.is_control() {
            write!(out, "\\u{:04x}", u32::from(letter)).expect("a string takes any text");
        } else {
            out.push(letter);
        }
    }
}
