//! The cases. They come in families, each of which tests one thing on several inputs.
//!
//! A case may test only what `spec/` states. Where the specification allows several answers, the
//! case judges through a reader; where it is silent, the case does not go.

mod codecs;
mod compiler;
mod containers;
mod maps;
mod rules;
mod walkthrough;

use serde_json::Value;

use crate::case::{Judge, Question, Reading};
use crate::draw::Draw;
use crate::{Case, Milestone};

/// The requests of one case. One at least is sound, so that refusing everything passes nothing.
type Requests = Vec<(Value, Judge)>;

/// Its name, operation and heading, how many cases it has, and what makes one. That is given the
/// case's number from 1, so that the first cases can be the smallest.
struct Family(&'static str, &'static str, &'static str, usize, fn(&mut Draw, usize) -> Requests);

fn exact(request: Value) -> Requests {
    vec![(request, Judge::Exact)]
}

fn through(request: Value, reading: Reading) -> Requests {
    vec![(request, Judge::Through(reading))]
}

/// A sound request, and then one like it that must be refused.
fn with_refusal(mut sound: Requests, damage: impl FnOnce(&mut Value)) -> Requests {
    let mut request = sound[0].0.clone();
    damage(&mut request);
    sound.push((request, Judge::Refusal));
    sound
}

/// Changes the bytes that a field has in hex.
fn edit_bytes(field: &mut Value, edit: impl FnOnce(&mut Vec<u8>)) {
    let digits = field.as_str().expect("the field is there");
    let mut bytes = hex::decode(digits).expect("the field is hex");
    edit(&mut bytes);
    *field = hex::encode(bytes).into();
}

pub(crate) fn make(seed: u64, milestone: Milestone) -> Vec<Case> {
    let families = match milestone {
        Milestone::Codecs => codecs::FAMILIES,
        Milestone::Containers => containers::FAMILIES,
        Milestone::Maps => maps::FAMILIES,
        Milestone::Compiler => compiler::FAMILIES,
        Milestone::Rules => rules::FAMILIES,
        Milestone::Walkthrough => walkthrough::FAMILIES,
    };
    let mut cases = Vec::new();
    for &Family(family, operation, spec, count, requests) in families {
        for number in 1..=count {
            let name = format!("{milestone}/{family}/{number:02}");
            let requests = requests(&mut Draw::new(seed, &name), number).into_iter();
            let questions =
                requests.map(|(request, judge)| Question::new(operation, request, judge)).collect();
            cases.push(Case { name, milestone, operation, spec: spec.to_owned(), questions });
        }
    }
    cases
}
