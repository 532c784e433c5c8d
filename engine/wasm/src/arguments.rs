//! Checking what JavaScript passes.

use std::ops::RangeInclusive;
use wasm_bindgen::{JsError, JsValue};

const MAX_SHOWN: usize = 40;

/// Gives `None` for what JSON leaves out, such as a function.
pub(crate) fn as_json(value: &JsValue) -> Option<String> {
    js_sys::JSON::stringify(value).ok()?.as_string()
}

/// Prints as `seed must be a whole number from 0 to 9, but it is "x"`.
pub(crate) fn refuse(name: &str, wanted: &str, found: &JsValue) -> JsError {
    let shown = match as_json(found) {
        _ if found.as_f64().is_some_and(|number| !number.is_finite()) => "not finite".into(),
        Some(json) if json.len() > MAX_SHOWN => json.chars().take(MAX_SHOWN).chain(['…']).collect(),
        Some(json) => json,
        None if found.is_undefined() => "missing".into(),
        None => format!("of type {}", found.js_typeof().as_string().unwrap_or_default()),
    };
    JsError::new(&format!("{name} must be {wanted}, but it is {shown}"))
}

pub(crate) fn whole(
    name: &str,
    value: &JsValue,
    range: RangeInclusive<u32>,
) -> Result<u32, JsError> {
    let exact = value.as_f64().filter(|&number| f64::from(number as u32) == number);
    exact.map(|number| number as u32).filter(|number| range.contains(number)).ok_or_else(|| {
        refuse(name, &format!("a whole number from {} to {}", range.start(), range.end()), value)
    })
}
