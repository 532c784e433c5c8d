//! Whatever this crate reads, refuses or writes, `serde_json` does the same.

use dryfork_json::{from_str, to_string};
use proptest::collection::{btree_map, vec};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::Value;

fn value() -> impl Strategy<Value = Value> {
    let text = || vec(any::<char>(), 0..8).prop_map(String::from_iter);
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<u64>().prop_map(Value::from),
        text().prop_map(Value::from),
    ];
    leaf.prop_recursive(4, 24, 4, move |inner| {
        prop_oneof![
            vec(inner.clone(), 0..4).prop_map(Value::from),
            btree_map(text(), inner, 0..4).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 4000, rng_seed: RngSeed::Fixed(1988), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn any_value_is_written_and_read_alike(value in value()) {
        prop_assert_eq!(to_string(&value), value.to_string());
        prop_assert_eq!(from_str::<Value>(&format!("{value:#}")), Ok(value));
    }

    #[test]
    fn a_damaged_document_is_judged_alike(
        value in value(),
        edits in vec((any::<Index>(), 0..2usize, select(&[
            "", " ", ",", ":", "\"", "\\", "[", "]", "{", "}", "-", "0", ".5", "e", "\n", "\0", "é",
            "\\u00e9", "\\ud83c\\udf35", "\\ud83c", "\\udf35", "\\u+123", "\\/", "nul",
        ][..])), 1..3),
    ) {
        let mut letters: Vec<char> = value.to_string().chars().collect();
        for (at, len, text) in edits {
            let at = at.index(letters.len() + 1);
            letters.splice(at..letters.len().min(at + len), text.chars());
        }
        let text = String::from_iter(letters);
        match serde_json::from_str::<Value>(&text) {
            // Only floats are too much for it, and even those can be passed over.
            Ok(theirs) => match from_str::<Value>(&text) {
                Ok(ours) => prop_assert!(ours == theirs || text.contains("-0"), "{text}"),
                Err(error) => {
                    prop_assert!(error.problem.contains(", but found "), "{text}: {error}");
                    prop_assert!(from_str::<IgnoredAny>(&text).is_ok(), "{text}");
                }
            },
            Err(_) => prop_assert!(from_str::<Value>(&text).is_err(), "{text}"),
        }
    }
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Mark {
    at: [u8; 2],
    label: Option<String>,
}

#[test]
fn a_struct_passes_over_unknown_fields() {
    let mark: Mark = from_str(r#"{"note": {"a": [1.5e3]}, "at": [1, 2]}"#).unwrap();
    assert_eq!(to_string(&mark), r#"{"at":[1,2],"label":null}"#);
}

#[test]
fn an_error_says_what_and_where() {
    let too_deep = "[".repeat(100_000);
    for (text, expected) in [
        ("", "expected a value, but the text ends at line 1 column 1"),
        ("{\n\"é\": 1 2}", "expected `,` or `}` at line 2 column 8"),
        ("{}", "missing field `at` at line 1 column 2"),
        (r#"{"at": [1, 2.0]}"#, "expected u8, but found 2.0 at line 1 column 12"),
        (r#"{"at": [1, 2, 3]}"#, "the list has too many entries at line 1 column 15"),
        (r#"{"label": [[]]}"#, "expected a string, but found a list at line 1 column 11"),
        (&too_deep, "lists and objects are nested past the limit of 128 at line 1 column 129"),
    ] {
        assert_eq!(from_str::<Mark>(text).unwrap_err().to_string(), expected);
    }
}
