//! Saying in a few words where two JSON values first differ.

use dryfork_core::text::plain;
use serde_json::Value;

/// The most letters that are quoted of one value.
const QUOTED: usize = 140;

/// The start of `text`, on one line and with no terminal code.
pub(crate) fn excerpt(text: &str, letters: usize) -> String {
    match text.char_indices().nth(letters) {
        Some((end, _)) => plain(&text[..end]) + "...",
        None => plain(text),
    }
}

fn quote(value: Option<&Value>) -> String {
    value.map_or("nothing".into(), |value| excerpt(&value.to_string(), QUOTED))
}

pub(crate) fn contrast(path: &str, expected: Option<&Value>, got: Option<&Value>) -> String {
    let path = if path.is_empty() { "the answer" } else { path.trim_start_matches('.') };
    format!("{}: expected {}, got {}", excerpt(path, QUOTED), quote(expected), quote(got))
}

/// The first index at which two lists differ.
pub(crate) fn parting<T: PartialEq>(one: &[T], other: &[T]) -> Option<usize> {
    (0..one.len().max(other.len())).find(|&index| one.get(index) != other.get(index))
}

/// Describes the first place under `path` where the two are not the same.
pub(crate) fn first(path: &str, expected: Option<&Value>, got: Option<&Value>) -> Option<String> {
    match (expected, got) {
        _ if expected == got => None,
        (Some(Value::Object(expected)), Some(Value::Object(got))) => expected
            .keys()
            .chain(got.keys())
            .find_map(|name| first(&format!("{path}.{name}"), expected.get(name), got.get(name))),
        (Some(Value::Array(expected)), Some(Value::Array(got))) => {
            let index = parting(expected, got)?;
            first(&format!("{path}[{index}]"), expected.get(index), got.get(index))
        }
        (Some(Value::String(expected)), Some(Value::String(got))) if expected.len() > 80 => {
            let [expected, got] = [expected, got].map(|text| text.chars().collect::<Vec<_>>());
            // An even place keeps the two digits of a byte together.
            let start = parting(&expected, &got)? / 2 * 2;
            let [expected, got] = [expected, got]
                .map(|text| Value::from(text.iter().skip(start).take(24).collect::<String>()));
            Some(contrast(&format!("{path} from character {start}"), Some(&expected), Some(&got)))
        }
        _ => Some(contrast(path, expected, got)),
    }
}
