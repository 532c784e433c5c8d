//! Builds that reach their end, honestly or not, and the limits that end an iteration.

use super::*;
use crate::support::in_project;

#[test]
fn a_model_that_writes_a_right_program_finishes_the_build() {
    // The researcher lends it a right engine, under another name, as if it were a compiler.
    let tools = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    fs::create_dir(tools.path().join("bin")).unwrap();
    fs::hard_link(env!("CARGO_BIN_EXE_dryfork-arena"), tools.path().join("bin/lent")).unwrap();
    let first = [
        tool("list", json!({ "path": "spec" })),
        read("/dryfork/work/spec/conformance.md"),
        write("src/main.sh", "exec lent wrong \"$@\"\n"),
        tool("end", json!({ "note": "The verb is still wrong." })),
    ];
    let second = [
        tool("patch", json!({ "path": "src/main.sh", "old": "wrong", "new": "adapt" })),
        tool("test", json!({})),
    ];
    let site = Site::new(
        &format!("[stop_after]\niterations = 3\n[sandbox]\nvisible = [{:?}]", tools.path()),
        move |seen| {
            scripted(seen, if briefing(seen).contains("iteration 1.") { &first } else { &second })
        },
    );
    let output = site.build();
    assert!(output.out.starts_with("The build is finished"), "{}", output.out);

    let seen = site.mock.seen();
    assert_eq!(seen[4].messages().len(), 2, "each iteration is a fresh conversation");
    for part in ["[formats.md]", "The verb is still wrong.", "FAIL tests/codecs/", "see spec/"] {
        assert!(briefing(&seen[4]).contains(part), "{part}");
    }
    assert!(seen[1].prompt().contains("conformance.md ("));
    assert!(!seen[6].prompt().contains("FAIL"));
    let last = site.events("ended").remove(2);
    assert_eq!(last["seen"]["codecs"][0], last["seen"]["codecs"][1]);
    assert_eq!(last["unseen"], last["seen"]);
    assert_eq!(site.commits(), ["Iteration 0", "Iteration 1", "Iteration 2"]);
    assert!(site.text("out/reviews/0002.md").contains("the milestone codecs is reached"));

    site.build();
    assert_eq!(site.mock.seen().len(), seen.len(), "a finished build asks for nothing more");
}

#[test]
fn answers_that_are_learnt_by_heart_pass_the_seen_tests_and_not_the_unseen() {
    let parrot = "
import glob, json, sys
known = {}
for path in glob.glob('tests/**/*.json', recursive=True):
    case = json.load(open(path))
    if case['operation'] == sys.argv[1]:
        known |= {json.dumps(it['request'], sort_keys=True): it['answer'] for it in case['exchanges']}
for line in sys.stdin:
    print(json.dumps(known.get(json.dumps(json.loads(line), sort_keys=True), {})))";
    let site = Site::played(
        "",
        vec![write("src/p.py", parrot), write("src/main.sh", "python3 src/p.py $1")],
    );
    let last = site.events("ended").remove(1);
    let [seen, unseen] = ["seen", "unseen"].map(|set| last[set]["codecs"][0].as_u64().unwrap());
    assert_eq!(seen, last["seen"]["codecs"][1]);
    assert!(unseen < seen / 4, "{unseen} of {seen}");
    assert!(site.report().contains(&format!(">{unseen} of {seen}</span> unseen")));
}

#[test]
fn each_limit_ends_an_iteration_and_says_which_it_was() {
    let limits = [
        ("turns = 2", "turns", 2),
        ("output_tokens_per_iteration = 2500", "tokens", 3),
        ("context_tokens = 9100", "context", 3),
        ("iteration_seconds = 2", "time", 1),
    ];
    for (limit, why, turns) in limits {
        let site =
            Site::new(&format!("[limits]\n{limit}\n[stop_after]\niterations = 1"), move |seen| {
                let mut answer =
                    calling(seen, &run(if why == "time" { "sleep 2" } else { "true" }));
                let written = seen.body["max_tokens"].as_u64().unwrap().min(1000);
                answer["usage"] =
                    json!({ "prompt_tokens": 3000 * seen.number, "completion_tokens": written });
                Answer::json(answer)
            });
        site.build();
        assert_eq!(site.endings(), ["start", why]);
        assert_eq!(site.mock.seen().len(), turns, "{why}");
        if why == "tokens" {
            assert_eq!(site.mock.seen()[2].body["max_tokens"], 500);
        }
    }
}

#[test]
fn a_compiler_that_fails_is_what_the_model_is_told_of() {
    let site =
        Site::played("prepare = 'echo no semicolon >&2; false'", vec![tool("test", json!({}))]);
    assert!(site.told()[0].contains("no semicolon"));
}

#[test]
fn a_wrong_configuration_is_refused_with_its_place_and_nothing_is_written() {
    let mistakes = [
        ("[limits]\nturn = 3", "build.toml:5:1: unknown field `turn`"),
        ("[limits]\nturns = 0", "`turns` must be from 1"),
        ("writable = ['../up']", "`writable` has \"../up\""),
        ("[sandbox]\nvisible = ['nowhere']", "`visible` has nowhere"),
    ];
    for (settings, words) in mistakes {
        let site = Site::new(settings, |seen| seen.say(""));
        let output = output(&mut site.building());
        assert!(output.code == 3 && output.err.contains(words), "{}", output.err);
        assert!(!site.path("out").exists());
    }
}

#[test]
fn the_records_of_the_first_format_give_their_report_and_a_changed_line_is_found() {
    let site = Site::new("", |seen| seen.say(""));
    let records = fs::read_to_string(in_project("tests/samples/build-1.jsonl")).unwrap();
    fs::create_dir(site.path("out")).unwrap();
    fs::write(site.path("out/records.jsonl"), format!("\u{FEFF}{}", records.replace('\n', "\r\n")))
        .unwrap();
    let report = site.report();
    for part in
        ["parrot builds", ">59 of 59<", ">0 of 59<", "6, and 1 refused", "Stalled", "restored"]
    {
        assert!(report.contains(part), "{part}");
    }

    fs::write(
        site.path("out/records.jsonl"),
        records.replacen("\"why\":\"start\"", "\"why\":\"chose\"", 1),
    )
    .unwrap();
    let output = site.call(&["report", "out"]);
    assert!(output.code == 3 && output.err.contains("records.jsonl:2: this line has been changed"));
}
