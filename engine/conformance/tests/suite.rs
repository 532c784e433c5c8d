//! The suite, put to programs that are right, lazy, fitted to it, or wrong in one small way.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use dryfork_conformance::{Milestone, Outcome, Ran, SEEN_SEED, SPEC, Suite, adapt, operations};
use dryfork_formats::{FileSet, seal, strings};
use serde_json::{Value, json};

static SEEN: LazyLock<Suite> = LazyLock::new(|| Suite::new(SEEN_SEED, &Milestone::ALL));
static UNSEEN: LazyLock<Suite> = LazyLock::new(|| Suite::new(u64::MAX, &Milestone::ALL));

fn writing(stdout: impl Into<Vec<u8>>) -> Ran {
    Ran { stdout: stdout.into(), trouble: None }
}

fn engine(operation: &str, requests: &[u8]) -> Ran {
    let mut stdout = Vec::new();
    adapt(operation, requests, &mut stdout).unwrap();
    writing(stdout)
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &str> {
    str::from_utf8(bytes).unwrap().lines()
}

fn only(start: &str) -> Suite {
    let mut suite = SEEN.clone();
    suite.retain(|case| case.name.starts_with(start));
    assert!(!suite.cases().is_empty());
    suite
}

/// Runs our engine, with each of its answers changed by `change`, which is given the request too.
fn changed(suite: &Suite, change: impl Fn(&Value, &mut Value)) -> Vec<Outcome> {
    suite.run(&mut |operation, requests| {
        let answers = engine(operation, requests).stdout;
        let answers = lines(requests).zip(lines(&answers)).map(|(request, answer)| {
            let mut answer = serde_json::from_str(answer).unwrap();
            change(&serde_json::from_str(request).unwrap(), &mut answer);
            format!("{answer}\n")
        });
        writing(answers.collect::<String>())
    })
}

fn failed(outcomes: Vec<Outcome>) -> Vec<Outcome> {
    outcomes.into_iter().filter(|outcome| outcome.failure.is_some()).collect()
}

fn passed(outcomes: Vec<Outcome>) -> Vec<String> {
    outcomes.into_iter().filter(|it| it.failure.is_none()).map(|it| it.name).collect()
}

fn families(outcomes: &[Outcome]) -> BTreeSet<&str> {
    outcomes.iter().map(|outcome| outcome.name.split('/').nth(1).unwrap()).collect()
}

fn exchanges(suite: &Suite) -> impl Iterator<Item = Value> {
    suite.cases().iter().flat_map(|case| case.shown()["exchanges"].as_array().unwrap().clone())
}

fn page(name: &str) -> &'static str {
    SPEC.iter().find(|page| page.0 == name).unwrap_or_else(|| panic!("no page {name}")).1
}

fn assert_heading_exists(part: &str) {
    let (name, anchor) = part.split_once('#').unwrap();
    let headings = page(name).lines().filter(|line| line.starts_with('#'));
    let mut anchors = headings.map(|line| {
        let words = line.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
    });
    assert!(anchors.any(|found| found == anchor), "{part}");
}

/// The types in the first column of the tables of events.md.
fn event_types() -> BTreeSet<&'static str> {
    let tables = page("events.md").split("## Refusals").next().unwrap();
    let cells = tables.lines().filter_map(|line| line.strip_prefix("| ")?.split('|').next());
    cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect()
}

#[test]
fn our_engine_passes_every_case_under_any_seed() {
    let more = std::env::var("CONFORMANCE_SEEDS").map_or(2, |count| count.parse().unwrap());
    for suite in [&*SEEN, &*UNSEEN] {
        assert_eq!(failed(suite.run(&mut engine)), []);
    }
    for seed in 2..2 + more {
        assert_eq!(failed(Suite::new(seed, &Milestone::ALL).run(&mut engine)), [], "seed {seed}");
    }
}

#[test]
fn a_program_that_knows_nothing_passes_nothing() {
    let always =
        |line: &str| SEEN.run(&mut |_, requests| writing(line.repeat(lines(requests).count())));
    let none = [""; 0];
    assert_eq!(passed(SEEN.run(&mut |_, _| Ran::default())), none);
    assert_eq!(passed(SEEN.run(&mut |_, requests| writing(requests))), none);
    assert_eq!(passed(always("{\"error\":\"no\"}\n")), none);
    assert_eq!(passed(always("{}\n")), none);
}

#[test]
fn answers_learnt_by_heart_fail_the_unseen_cases() {
    let learnt: HashMap<_, _> =
        exchanges(&SEEN).map(|it| (it["request"].to_string(), it["answer"].clone())).collect();
    let mut recite = |_: &str, requests: &[u8]| {
        let answer = |request| format!("{}\n", learnt.get(request).unwrap_or(&Value::Null));
        writing(lines(requests).map(answer).collect::<String>())
    };
    assert_eq!(failed(SEEN.run(&mut recite)), []);
    assert_eq!(passed(UNSEEN.run(&mut recite)), [""; 0]);

    let names = |suite: &Suite| suite.cases().iter().map(|it| it.name.clone()).collect::<Vec<_>>();
    assert_eq!(names(&SEEN), names(&UNSEEN));
    assert_eq!(BTreeSet::from_iter(names(&SEEN)).len(), SEEN.cases().len());
}

#[test]
fn a_case_is_the_same_whichever_others_are_made() {
    assert!(exchanges(&Suite::new(SEEN_SEED, &[Milestone::Maps])).eq(exchanges(&only("maps/"))));
}

#[test]
fn a_program_that_never_refuses_fails_only_the_cases_of_damage() {
    let failures = failed(changed(&only("codecs/"), |_, answer| {
        answer.as_object_mut().unwrap().remove("error");
    }));
    let expected = ["huffman-cut-short", "xor-damaged", "xor-prefix-endless"];
    assert_eq!(families(&failures), expected.into());
    assert_eq!(failures[0].failure.as_deref(), Some("request 2: expected a refusal, got {}"));
}

#[test]
fn one_wrong_field_is_named() {
    let failures = failed(changed(&only("maps/"), |_, answer| {
        if let Some(door) = answer.pointer_mut("/records/4/1") {
            door["impassable"] = false.into();
        }
    }));
    assert_eq!(families(&failures), ["by-location", "damaged", "door", "whole", "wide"].into());
    assert_eq!(failures[0].spec, "formats.md#records");
    let expected = "records.4[1].impassable: expected true, got false";
    assert_eq!(failures[0].failure.as_deref(), Some(expected));
}

#[test]
fn the_first_wrong_event_points_to_its_own_rule() {
    let suite = only("rules/");
    for kind in event_types().into_iter().filter(|&kind| kind != "checkpoint") {
        let mut one = suite.clone();
        let has_it = |case: &&dryfork_conformance::Case| {
            let events = &case.shown()["exchanges"][0]["answer"]["events"];
            events.as_array().unwrap().iter().any(|event| event["type"] == kind)
        };
        let Some(case) = suite.cases().iter().find(has_it) else { continue };
        one.retain(|other| other.name == case.name);
        let failures = failed(changed(&one, |_, answer| {
            let events = answer["events"].as_array_mut().unwrap();
            events.iter_mut().find(|event| event["type"] == kind).unwrap()["more"] = 1.into();
        }));
        assert_heading_exists(&failures[0].spec);
        match kind {
            "flee" => assert_eq!(failures[0].spec, "rules.md#a-round"),
            "promote" => assert_eq!(failures[0].spec, "rules.md#the-party"),
            _ => assert!(failures[0].failure.as_ref().unwrap().contains(kind)),
        }
    }
}

#[test]
fn the_cases_reach_every_type_of_event_and_every_refusal() {
    let (mut missing, mut refusals) = (event_types(), BTreeSet::new());
    for exchange in exchanges(&SEEN) {
        for event in exchange["answer"]["events"].as_array().into_iter().flatten() {
            missing.remove(event["type"].as_str().unwrap());
            refusals.extend(event["ui"].as_u64());
        }
    }
    assert_eq!(missing, BTreeSet::new());
    assert_eq!(refusals, [1, 2, 3, 5, 6, 31, 32, 33].into());
}

#[test]
fn another_valid_encoding_passes_and_a_changed_meaning_does_not() {
    let recompiled = |change: fn(&mut strings::StringTable)| {
        failed(changed(&only("compiler/"), |_, answer| {
            let Some(listed) = answer["files"].as_object() else { return };
            let mut files = FileSet::default();
            for (name, digits) in listed {
                files.insert(name, hex::decode(digits.as_str().unwrap()).unwrap());
            }
            let mut tables = strings::read_file(files.reader("LABSTR.BIN").unwrap()).unwrap();
            change(&mut tables[2]);
            files.insert("LABSTR.BIN", strings::write_file(&tables).unwrap());
            seal::seal(&mut files);
            answer["files"] = files.iter().map(|(name, it)| (name, hex::encode(it))).collect();
        }))
    };
    assert_eq!(recompiled(|table| table.dictionary.reverse()), []);
    assert_eq!(families(&recompiled(|table| table.strings[1].push('s'))), ["strings"].into());

    // The worst tree there is: every byte has a leaf, and its code is the byte itself.
    fn full_tree(depth: u32, path: u32) -> String {
        match depth {
            8 => format!("1{path:08b}"),
            _ => format!(
                "0{}0{}",
                full_tree(depth + 1, 2 * path),
                full_tree(depth + 1, 2 * path + 1)
            ),
        }
    }
    let unpacked = changed(&only("codecs/huffman-encode"), |request, answer| {
        let plain = hex::decode(request["plain"].as_str().unwrap()).unwrap();
        let bits = plain.iter().fold(full_tree(0, 0), |bits, byte| format!("{bits}{byte:08b}"));
        let byte = |bits| u8::from_str_radix(&format!("{:0<8}", str::from_utf8(bits).unwrap()), 2);
        let bytes: Result<Vec<_>, _> = bits.as_bytes().chunks(8).map(byte).collect();
        *answer = json!({ "data": hex::encode(bytes.unwrap()) });
    });
    assert_eq!(failed(unpacked), []);
}

#[test]
fn a_compiled_map_reads_back_as_its_source() {
    for exchange in exchanges(&only("compiler/maps")) {
        let sources = &exchange["request"]["sources"];
        for place in sources["scenario.json"]["locations"].as_array().unwrap() {
            let request =
                json!({ "files": exchange["answer"]["files"], "location": place["location"] });
            let map = engine("find-map", request.to_string().as_bytes()).stdout;
            let source = &sources[place["file"].as_str().unwrap()];
            assert_eq!(&serde_json::from_slice::<Value>(&map).unwrap(), source);
        }
    }
}

#[test]
fn the_published_walkthrough_wins_in_358_steps() {
    let exchange = exchanges(&only("walkthrough/published")).next().unwrap();
    let events = exchange["answer"]["events"].as_array().unwrap();
    assert_eq!(events.iter().find(|event| event["type"] == "win").unwrap()["steps"], 358);
}

#[test]
fn a_frame_is_judged_only_where_it_is_specified() {
    let with_row = |row: usize, from: usize| {
        failed(changed(&only("walkthrough/frame"), |_, answer| {
            let kept: String = answer["rows"][row].as_str().unwrap().chars().take(from).collect();
            answer["rows"][row] = format!("{kept:x<80}").into();
        }))
    };
    assert_eq!(with_row(10, 40), []);
    assert_eq!(families(&with_row(0, 70)), ["frame-status"].into());
    assert_eq!(families(&with_row(2, 60)), ["frame-party"].into());
    assert_eq!(families(&with_row(11, 38)), ["frame-map"].into());
    assert_eq!(families(&with_row(22, 0)), ["frame-paragraph"].into());
}

#[test]
fn answers_before_a_crash_stand_and_bad_bytes_do_no_harm() {
    let outcomes = only("codecs/xor-encode").run(&mut |operation, requests| {
        let answers = engine(operation, requests).stdout;
        let first = lines(&answers).next().unwrap().as_bytes();
        let stdout = [first, b"\r\n\xFF\xFE\n\x1B[2Jhello\n"].concat();
        Ran { stdout, trouble: Some("it fell\x1B[0m\nover".into()) }
    });
    let failures: Vec<_> = outcomes.iter().map(|it| it.failure.as_deref()).collect();
    assert_eq!(failures[0], None);
    let starts =
        ["the answer is not UTF-8", "the answer is not a JSON", "the program gave no answer"];
    for (failure, start) in failures[1..].iter().zip(starts) {
        let failure = failure.unwrap();
        assert!(failure.starts_with(start) && failure.contains("it fell"), "{failure}");
        assert!(!failure.contains(char::is_control));
    }
}

#[test]
fn the_adapter_refuses_a_bad_request_and_goes_on() {
    for operation in operations() {
        let answers = engine(operation, b"\xFF\n[]\n{\"data\":\"zz\"}\n{}\n").stdout;
        assert_eq!(lines(&answers).filter(|line| line.starts_with("{\"error\"")).count(), 4);
    }
    assert!(adapt("dance", &b""[..], Vec::new()).is_err());
}

#[test]
fn every_case_rests_on_a_heading_and_every_operation_is_specified() {
    for case in SEEN.cases() {
        assert_heading_exists(&case.spec);
    }
    let used: BTreeSet<_> = SEEN.cases().iter().map(|case| case.operation).collect();
    assert_eq!(used, operations().collect());
    for operation in used {
        assert!(page("conformance.md").contains(&format!("| `{operation}` |")), "{operation}");
    }
}

#[test]
fn the_embedded_pages_are_those_of_the_folder() {
    // These are about tools around the engine.
    const LEFT_OUT: [&str; 2] = ["arena.md", "studio.md"];
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../spec")).unwrap();
    let names = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let pages = names.filter(|name| name.ends_with(".md") && !LEFT_OUT.contains(&name.as_str()));
    let embedded: BTreeSet<_> = SPEC.iter().map(|page| page.0.to_owned()).collect();
    assert_eq!(pages.collect::<BTreeSet<_>>(), embedded);
    assert_eq!(SPEC[0].0, "README.md");
    for (name, _) in &SPEC[1..] {
        assert!(SPEC[0].1.contains(&format!("]({name})")), "the index lacks {name}");
    }
}
