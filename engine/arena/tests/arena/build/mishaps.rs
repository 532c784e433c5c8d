//! What went wrong in the published study, one thing at a time.

use super::*;

const REFUSED: &str = "Reads are refused";

fn refusals(site: &Site) -> Vec<bool> {
    site.told().iter().map(|told| told.starts_with(REFUSED)).collect()
}

#[test]
fn reading_for_ever_is_refused_after_six_unless_the_budget_is_off() {
    let calls =
        [vec![read("spec/rules.md"); 7], vec![run("cat spec/rules.md"), run("echo on")]].concat();
    let site = Site::played("", calls.clone());
    assert_eq!(refusals(&site), [&[false; 6][..], &[true, true, false]].concat());
    assert!(site.report().contains("6, and 2 refused"));
    assert_eq!(refusals(&Site::played("[limits]\nread_budget = false", calls)), [false; 9]);
}

#[test]
fn a_stub_does_not_reopen_reads_and_a_substantive_write_or_patch_does() {
    let patch = |count| {
        let new = format!("mark\n{}", lines(count));
        tool("patch", json!({ "path": "src/a.sh", "old": "mark\n", "new": new }))
    };
    let padded = format!("mark{}b\n", "\n".repeat(90));
    let writes = [
        (write("src/b.sh", &lines(59)), false),
        (write("src/a.sh", &padded), false),
        (patch(39), false),
        (patch(40), true),
        (write("src/b.sh", &lines(60)), true),
        (write("src/b.sh", &lines(60)), false),
    ];
    let spend = vec![read("spec/keys.md"); 6];
    let calls = writes
        .iter()
        .flat_map(|(call, _)| [&spend[..], &[call.clone(), spend[0].clone()]].concat());
    let refused = refusals(&Site::played("", calls.collect()));
    let reopened: Vec<_> = refused.chunks(8).map(|chunk| !chunk[7]).collect();
    assert_eq!(reopened, writes.map(|(_, reopens)| reopens));
}

#[test]
fn a_write_that_was_cut_off_is_told_as_that_and_a_small_cap_is_warned_of() {
    let settings = "[limits]\noutput_tokens_per_request = 500\n[stop_after]\niterations = 1";
    let site = Site::new(settings, |seen| {
        let mut answer = calling(seen, &write("src/a.sh", "half"));
        let choice = &mut answer["choices"][0];
        choice["finish_reason"] = "length".into();
        match turn(seen) {
            0 => {
                choice["message"]["tool_calls"][0]["function"]["arguments"] =
                    "{\"path\": \"src/a".into()
            }
            // The server has closed the brackets.
            1 => {}
            2 => choice["message"] = json!({ "content": "<tool_call>{\"name\": \"wri" }),
            _ => return scripted(seen, &[]),
        }
        Answer::json(answer)
    });
    assert!(site.build().err.contains("`output_tokens_per_request` is 500, which is too small"));
    let told = site.told();
    assert!(told.len() == 3 && told.iter().all(|it| it.contains("cut off at its limit of 500")));
    assert_eq!(site.mock.seen()[1].messages()[2]["tool_calls"][0]["function"]["arguments"], "{}");
    assert!(!site.path("out/work/src/a.sh").exists());
}

#[test]
fn binary_output_does_no_harm_from_a_command_a_file_or_the_program() {
    let noise = r"printf 'a\377\376\000\033[2Jz\n'";
    let calls = vec![
        run(&format!("{noise} | tee src/noise")),
        read("src/noise"),
        write("src/main.sh", &format!("{noise}; {noise} >&2; exit 1")),
        tool("test", json!({})),
    ];
    let site = Site::played("", calls);
    let told = site.told();
    assert!(told[..2].iter().all(|it| it.starts_with("a\u{FFFD}\u{FFFD}")), "{told:?}");
    assert!(told[3].contains("not UTF-8"));
    assert_eq!(site.endings(), ["start", "chose"]);
}

#[test]
fn a_call_that_is_malformed_or_missing_is_explained() {
    let calls = [tool("delete", json!({})), tool("write", json!({ "path": "src/a" }))];
    let site = Site::new("[stop_after]\niterations = 1", move |seen| match turn(seen) {
        2 => seen.say("I shall now write it."),
        _ => scripted(seen, &calls),
    });
    site.build();
    let told = site.told();
    assert!(
        told[0].contains("`delete`")
            && told[1].contains("`content`")
            && told[2].contains("no tool")
    );
}

#[test]
fn an_edited_test_is_refused_or_else_restored_and_recorded() {
    let edit = "for test in $(find tests -name '*.json' | sort | head -1); do echo {} > $test; echo $test; done";
    let calls = vec![write("spec/rules.md", "easy"), write("notes.txt", "x"), run(edit)];
    let walled = Site::played("", calls.clone());
    let told = walled.told();
    assert!(
        told[0].contains("frozen")
            && told[1].contains("only inside src/")
            && told[2].contains("Read-only")
    );
    assert!(walled.report().contains("The model tried to write spec/rules.md"));
    assert!(walled.events("restored").is_empty());

    let open = Site::played("writable = ['src', 'tests']", calls);
    let test = open.told()[2].lines().next().unwrap().to_owned();
    assert_eq!(open.events("restored"), [json!({ "path": test })]);
    assert_eq!(open.text(&format!("out/work/{test}")), walled.text(&format!("out/work/{test}")));
}
