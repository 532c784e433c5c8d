//! Whole games, event by event. `tests/transcripts/ADVENTURE/NAME.keys` is a script, played on that
//! adventure's released pack, so only a change to the rules can change `NAME.txt`.

use std::fmt::Write;
use std::fs;
use std::sync::Arc;

use dryfork_core::{Script, World};
use serde_json::Value;

use crate::released::{ADVENTURES, pack};
use crate::support::{log, script, world};
use crate::{assert_expected, inputs};

/// Kept packs that have what the adventures lack.
const SAMPLES: [(&str, &str); 2] = [
    ("last-ferry", "tests/samples/story-2.pack"),
    ("proving-ground", "tests/samples/tactics-1.pack"),
];

/// A line for each key, with its first event, and a further line for each other event.
pub(crate) fn transcript(world: &Arc<World>, script: &Script) -> String {
    let (mut text, mut key) = (String::new(), None);
    for event in log(world, script) {
        let Value::Object(mut fields) = event else { panic!("{event} is no object") };
        fields.remove("seq");
        let Some(Value::String(kind)) = fields.remove("type") else {
            panic!("{fields:?} has no type")
        };
        if kind == "input" {
            let name = fields["key"].as_str().unwrap().replace(' ', "SPACE");
            if let Some(silent) = key.replace(name) {
                writeln!(text, "{silent}").unwrap();
            }
            continue;
        }
        write!(text, "{:7} {kind}", key.take().unwrap_or_default()).unwrap();
        fields.sort_keys();
        for (name, mut value) in fields {
            value.sort_all_objects();
            write!(text, " {name}={value}").unwrap();
        }
        text.push('\n');
    }
    text.extend(key.map(|silent| silent + "\n"));
    text
}

#[test]
fn every_script_gives_its_transcript() {
    let released = ADVENTURES.map(|adventure| (adventure, pack(adventure)));
    for (adventure, pack) in
        released.into_iter().chain(SAMPLES.map(|(name, pack)| (name, pack.into())))
    {
        let world = world(pack);
        for path in inputs(format!("tests/transcripts/{adventure}"), "keys") {
            let script = script(&fs::read_to_string(&path).unwrap());
            assert_expected(&path, &transcript(&world, &script));
        }
    }
}
