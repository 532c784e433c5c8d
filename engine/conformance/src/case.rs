//! One case: its requests, and how the answers to them are judged.

use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};

use crate::difference::{self, contrast, excerpt};
use crate::{Milestone, adapter, headings};

#[derive(Debug, Clone)]
pub struct Case {
    /// Such as `codecs/huffman-decode/03`. It is the same under every seed.
    pub name: String,
    pub milestone: Milestone,
    pub operation: &'static str,
    /// The page and heading that the case rests on, such as `formats.md#huffman`.
    pub spec: String,
    pub(crate) questions: Vec<Question>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Outcome {
    pub name: String,
    pub milestone: Milestone,
    /// That of the case, or a closer one if the failure points to it.
    pub spec: String,
    /// One line, with no terminal code in it. `None` is a pass.
    pub failure: Option<String>,
}

/// Takes from a request and its answer the part that the specification fixes.
pub(crate) type Reading = fn(&Value, &Value) -> Result<Value>;

#[derive(Debug, Clone, Copy)]
pub(crate) enum Judge {
    /// There is one right answer.
    Exact,
    /// Many answers are right, and all of them read the same.
    Through(Reading),
    Refusal,
}

#[derive(Debug, Clone)]
pub(crate) struct Question {
    pub(crate) request: Value,
    judge: Judge,
    /// Our engine's.
    answer: Value,
}

pub(crate) struct Fault {
    pub(crate) what: String,
    pub(crate) spec: Option<&'static str>,
}

impl From<String> for Fault {
    fn from(what: String) -> Self {
        Self { what, spec: None }
    }
}

impl Case {
    /// The requests and our engine's answers, for an implementer to read.
    pub fn shown(&self) -> Value {
        let exchanges = self.questions.iter().map(|Question { request, judge, answer }| {
            let judged = match judge {
                Judge::Exact => "the answer must be this one",
                Judge::Through(_) => "other answers can pass too: see conformance.md",
                Judge::Refusal => "any refusal passes",
            };
            json!({ "request": request, "answer": answer, "judged": judged })
        });
        json!({
            "name": self.name,
            "operation": self.operation,
            "spec": self.spec,
            "exchanges": exchanges.collect::<Vec<_>>(),
        })
    }
}

impl Question {
    pub(crate) fn new(operation: &str, request: Value, judge: Judge) -> Self {
        Self { answer: adapter::answer(operation, &request), request, judge }
    }

    pub(crate) fn judge(&self, got: &Value) -> Result<(), Fault> {
        match (self.judge, got.get("error")) {
            (Judge::Refusal, Some(_)) => Ok(()),
            (Judge::Refusal, None) => {
                Err(format!("expected a refusal, got {}", excerpt(&got.to_string(), 80)).into())
            }
            (_, Some(why)) => {
                Err(format!("a sound request was refused: {}", excerpt(&why.to_string(), 200))
                    .into())
            }
            (Judge::Exact, None) => {
                same_events(&self.answer, got).and_then(|()| same(&self.answer, got))
            }
            (Judge::Through(read), None) => {
                let read = |answer, whose| {
                    read(&self.request, answer).map_err(|why| {
                        format!("{whose} cannot be read: {}", excerpt(&format!("{why:#}"), 200))
                    })
                };
                same(&read(&self.answer, "the suite's own answer")?, &read(got, "the answer")?)
            }
        }
    }
}

fn same(expected: &Value, got: &Value) -> Result<(), Fault> {
    let Some(what) = difference::first("", Some(expected), Some(got)) else { return Ok(()) };
    let is_in_state = expected["events"] == got["events"] && expected["state"] != got["state"];
    Err(Fault { what, spec: is_in_state.then_some("events.md#the-snapshot") })
}

/// All that follows a wrong event is wrong too, so the first one says which rule to read.
fn same_events(expected: &Value, got: &Value) -> Result<(), Fault> {
    let (Some(expected), Some(got)) = (expected["events"].as_array(), got["events"].as_array())
    else {
        return Ok(());
    };
    let Some(index) = difference::parting(expected, got) else { return Ok(()) };
    let keys = expected.iter().take(index).filter(|event| event["type"] == "input").count();
    let path = format!("after {keys} keys, events[{index}]");
    let (expected, got) = (expected.get(index), got.get(index));
    let [wanted, given] = [expected, got].map(|event| event.and_then(|it| it["type"].as_str()));
    // A long event is quoted only in part, so its type is named apart from it.
    let path = format!("{path} ({})", wanted.unwrap_or("past the end"));
    let within = (wanted == given).then(|| difference::first(&path, expected, got));
    Err(Fault {
        what: within.flatten().unwrap_or_else(|| contrast(&path, expected, got)),
        spec: [expected, got].into_iter().flatten().find_map(headings::of_event),
    })
}
