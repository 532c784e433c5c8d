//! The published form of a script. It is read as a stream, so that each error has its place.

use super::{Located, Repeat, Script, Step, Steps, Until};
use crate::Key;
use serde::Deserialize;
use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor, value::MapAccessDeserializer};
use serde_json::value::RawValue;
use std::fmt;

pub(super) fn parse(text: &str) -> Result<Script, Located> {
    if !text.trim_start().starts_with('{') {
        return Err((1, 1, "a script is an object with its keys in a \"script\" list".into()));
    }
    let Document { seed, start, script } =
        serde_json::from_str(text).map_err(|error| located(&error))?;
    let word = start.and_then(|start| serde_json::from_str::<String>(start.get()).ok());
    let create = word.as_deref() == Some("create");
    Ok(Script { seed, create, steps: script.list })
}

fn located(error: &serde_json::Error) -> Located {
    let (line, column, words) = (error.line(), error.column(), error.to_string());
    let problem = words.trim_end_matches(&format!(" at line {line} column {column}"));
    (line, column, crate::text::abridged(problem))
}

#[derive(Deserialize)]
struct Document<'a> {
    #[serde(default, deserialize_with = "seed")]
    seed: Option<u32>,
    /// Only `"create"` means anything. Any other value, of any type, is the premade party.
    #[serde(borrow)]
    start: Option<&'a RawValue>,
    script: Steps,
}

fn seed<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u32>, D::Error> {
    u32::deserialize(deserializer).map(Some).map_err(|_| Error::custom(super::short::BAD_SEED))
}

impl<'de> Deserialize<'de> for Steps {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

impl<'de> Visitor<'de> for Steps {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list of keys")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some(Entry(step)) = entries.next_element()? {
            self.push(step).map_err(Error::custom)?;
        }
        Ok(self)
    }
}

struct Entry(Step);

impl<'de> Deserialize<'de> for Entry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EntryVisitor).map(Self)
    }
}

struct EntryVisitor;

impl<'de> Visitor<'de> for EntryVisitor {
    type Value = Step;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a key in quotes, a repeat_until or a checkpoint")
    }

    fn visit_str<E: Error>(self, token: &str) -> Result<Step, E> {
        token.parse().map(Step::Key).map_err(E::custom)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Step, A::Error> {
        Macro::deserialize(MapAccessDeserializer::new(fields))?.into_step().map_err(Error::custom)
    }
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Token(Key);

impl TryFrom<String> for Token {
    type Error = crate::UnknownKey;

    fn try_from(token: String) -> Result<Self, Self::Error> {
        token.parse().map(Self)
    }
}

#[derive(Deserialize)]
struct Macro {
    checkpoint: Option<String>,
    caption: Option<String>,
    repeat_until: Option<String>,
    keys: Option<Vec<Token>>,
    max: Option<u64>,
}

impl Macro {
    fn into_step(self) -> Result<Step, String> {
        match self {
            Self { checkpoint: Some(name), .. } => Ok(Step::Checkpoint(name.into())),
            Self { repeat_until: Some(condition), keys: Some(keys), max: Some(max), .. } => {
                let keys = keys.into_iter().map(|Token(key)| key).collect();
                Ok(Step::Repeat(Box::new(Repeat { until: Until::parse(&condition)?, keys, max })))
            }
            Self { repeat_until: Some(_), .. } => {
                Err("a repeat_until needs a \"keys\" list and a \"max\"".into())
            }
            Self { caption: Some(text), .. } => Ok(Step::Caption(crate::text::plain(&text).into())),
            _ => {
                Err("an object in a script needs a \"repeat_until\" or a \"checkpoint\" in quotes"
                    .into())
            }
        }
    }
}
