//! Each kind of change to a run's folder is caught, at its turn.

use std::fs;

use serde_json::{Value, json};

use crate::mock::{Mock, Seen};
use crate::support::{Lab, ONE_ROW, rechain, set};

fn passed() -> Lab {
    Lab::played(&Mock::new(Seen::play_well), "")
}

#[track_caller]
fn expect_caught(lab: &Lab, turn: usize, what: &str) {
    let verify = lab.call("verify out");
    let first = verify.out.lines().next().unwrap();
    let is_named = first.contains(": invalid (") && first.contains(&format!("at turn {turn}:"));
    assert!(verify.code == 1 && is_named, "{what}: {first}");
}

/// The JSON pointer of every plain value.
fn leaves(value: &Value, path: &str) -> Vec<String> {
    match value.as_object() {
        Some(fields) => fields
            .iter()
            .flat_map(|(name, field)| leaves(field, &format!("{path}/{name}")))
            .collect(),
        None => vec![path.into()],
    }
}

fn changed(value: &Value) -> Value {
    match value {
        Value::Bool(value) => json!(!value),
        Value::Number(number) => number.as_u64().map_or(json!(0.5), |number| json!(number + 1)),
        Value::String(text) if text.len() == 64 => json!("0".repeat(64)),
        _ => json!("DOWN"),
    }
}

#[test]
fn a_change_to_any_field_of_a_record_names_its_turn() {
    let lab = passed();
    let entries = lab.entries();
    for (line, turn) in [(0, 0), (2, 2), (5, 4)] {
        for pointer in leaves(&entries[line], "") {
            let mut entries = entries.clone();
            let field = entries[line].pointer_mut(&pointer).unwrap();
            *field = changed(field);
            lab.rewrite(&entries.iter().map(Value::to_string).collect::<Vec<_>>());
            expect_caught(&lab, turn, &pointer);
        }
    }
}

#[test]
fn spaces_line_ends_and_the_order_of_fields_are_no_change() {
    let lab = passed();
    let lines: Vec<_> = lab.entries().iter().map(|entry| format!(" {entry}")).collect();
    fs::write(&lab.files("out/episodes")[0], format!("\u{FEFF}{}", lines.join("\r\n"))).unwrap();
    lab.expect("valid_pass", "objective_met");
}

#[test]
fn lines_cannot_be_dropped_repeated_swapped_or_added_to() {
    type Edit = fn(&mut Vec<String>);
    let lab = passed();
    let edits: [(Edit, usize); 7] = [
        (|lines| drop(lines.remove(0)), 0),
        (|lines| drop(lines.remove(2)), 2),
        (|lines| lines.insert(2, lines[2].clone()), 3),
        (|lines| lines.swap(2, 3), 2),
        (|lines| lines.truncate(3), 3),
        (|lines| lines.push(lines[4].clone()), 4),
        (|lines| lines[3].insert_str(1, "\"note\":1,"), 3),
    ];
    let sound = lab.record();
    for (number, (edit, turn)) in edits.into_iter().enumerate() {
        let mut lines = sound.clone();
        edit(&mut lines);
        lab.rewrite(&lines);
        expect_caught(&lab, turn, &format!("edit {number}"));
    }
}

#[test]
fn mending_the_chain_does_not_get_a_change_past_the_replay() {
    let lab = passed();
    let sound = lab.record();
    let forgeries = [
        (2, "key", "\"DOWN\"", 2, "`key` is \"DOWN\", and should be \"UP\""),
        (2, "text", "\"DOWN\"", 2, "`key` is \"UP\", and should be \"DOWN\""),
        (2, "progress", "0.9", 2, "`progress` is 0.9"),
        (2, "max_output_tokens", "999", 2, "`request.max_output_tokens`"),
        (2, "output_tokens", "99999", 2, "and should be null"),
        (2, "milliseconds", "900001", 2, "and should be null"),
        (2, "input_tokens", "1", 4, "`cost.input_tokens`"),
        (5, "money", "9999", 4, "`figures.money` is 9999"),
        (0, "actions", "99", 0, "`budgets.actions` is 99"),
    ];
    for (line, field, value, turn, words) in forgeries {
        let mut lines = sound.clone();
        set(&mut lines[line], field, value);
        rechain(&mut lines);
        lab.rewrite(&lines);
        expect_caught(&lab, turn, field);
        let detail = lab.rows()[0]["detail"].take();
        assert!(detail.as_str().unwrap().contains(words), "{detail}");
    }
}

#[test]
fn a_change_to_the_plan_or_the_scenario_is_caught() {
    let lab = passed();
    let path = lab.path("out/plan.json");
    let sound: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    let conditions = "/cohorts/0/conditions";
    let mut pointers: Vec<_> = ["/budgets", "/contracts"]
        .map(|part| format!("{conditions}{part}"))
        .iter()
        .flat_map(|part| leaves(sound.pointer(part).unwrap(), part))
        .collect();
    pointers.extend(
        ["/seeds/0", "/task/objective", "/scenario_digest"].map(|end| format!("{conditions}{end}")),
    );
    pointers.extend(
        ["/cohorts/0/fingerprint", "/models/0/revision", "/harnesses/0/pairs"].map(String::from),
    );
    for pointer in pointers {
        let mut plan = sound.clone();
        let field = plan.pointer_mut(&pointer).unwrap();
        *field = changed(field);
        fs::write(&path, plan.to_string()).unwrap();
        expect_caught(&lab, 0, &pointer);
    }
    fs::write(&path, sound.to_string()).unwrap();
    lab.expect("valid_pass", "objective_met");
    let pack = lab.files("out/scenarios").remove(0);
    fs::write(&pack, [fs::read(&pack).unwrap(), vec![0]].concat()).unwrap();
    expect_caught(&lab, 0, "the scenario");
}

#[test]
fn a_record_cannot_be_dropped_or_copied() {
    let lab = Lab::new(&Mock::new(Seen::play_well), &format!("{ONE_ROW}\nrepetitions = 2"), "");
    lab.run();
    let files = lab.files("out/episodes");
    let extra = lab.path("out/episodes/extra.jsonl");
    fs::copy(&files[0], &extra).unwrap();
    assert!(lab.call("verify out").err.contains("the plan does not call for: 1"));
    fs::remove_file(extra).unwrap();

    fs::copy(&files[1], &files[0]).unwrap();
    assert_eq!(lab.expect("invalid", "other_plan")["category"], "identity");
    fs::remove_file(&files[0]).unwrap();
    assert_eq!(lab.expect("invalid", "no_record")["category"], "accounting");
    assert_eq!(lab.rows()[1]["outcome"], "valid_pass");
}

#[test]
fn a_changed_record_is_not_played_again_or_shown() {
    let mock = Mock::new(Seen::play_well);
    let lab = Lab::played(&mock, "");
    let mut lines = lab.record();
    set(&mut lines[2], "key", "\"DOWN\"");
    lab.rewrite(&lines);
    lab.run();
    assert_eq!((lab.record(), mock.seen().len()), (lines, 4));
    let row = &lab.export("out")["cohorts"][0]["cells"][0]["rows"][0];
    assert!(row["outcome"] == "invalid" && row["replay"].is_null() && row["figures"].is_null());
}
