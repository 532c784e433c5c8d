//! `conform`, run on our own engine and on programs that are no engine at all.

use serde_json::Value;

use crate::support::{Output, json_lines, output, program};

fn conform(arguments: &[&str]) -> Output {
    output(program().arg("conform").args(arguments))
}

#[test]
fn our_engine_passes_all_six_milestones() {
    let ran =
        conform(&["--seed", "77", "--json", "--", env!("CARGO_BIN_EXE_dryfork-arena"), "adapt"]);
    assert_eq!(ran.code, 0, "{}", ran.err);
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    let shares = report["milestones"].as_array().unwrap();
    assert_eq!(shares.len(), 6);
    assert!(shares.iter().all(|share| share["passed"] == share["cases"] && share["cases"] != 0));
}

#[test]
#[cfg(unix)]
fn a_failure_names_its_heading_and_shows_no_terminal_code() {
    let script = r"printf '\033[2J\377\n'; printf '\033]0;title\007 oh' >&2; exit 4";
    let ran = conform(&["--milestone", "codecs", "--", "sh", "-c", script]);
    assert_eq!(ran.code, 1);
    assert!(ran.out.starts_with("FAILED codecs/xor-encode/01 (spec/formats.md#rotating-xor)\n"));
    assert!(ran.out.contains("the answer is not UTF-8; it exited with status 4"), "{}", ran.out);
    assert!(ran.out.ends_with(" 0%\n") && !ran.out.contains(['\x1B', '\x07']));
}

#[test]
#[cfg(unix)]
fn a_hang_ends_at_the_time_limit() {
    let case = ["--milestone", "codecs", "--case", "codecs/xor-encode/01"];
    let ran = conform(&[&case[..], &["--time-limit", "1", "--", "sh", "-c", "sleep 60"]].concat());
    assert!(ran.out.contains("no answer; it was stopped at the time limit"), "{}", ran.out);
}

#[test]
fn cases_can_be_shown_with_their_answers() {
    let ran = conform(&["--milestone", "codecs", "--case", "codecs/xor-damaged", "--show"]);
    let cases = json_lines(&ran.out);
    assert_eq!(cases.len(), 2);
    assert!(cases[0]["exchanges"][0]["answer"]["plain"].is_string());
}

#[test]
fn mistakes_in_the_arguments_are_not_failed_cases() {
    let missing = conform(&["--milestone", "codecs", "--", "./no-such-engine"]);
    assert!(missing.code == 64 && missing.err.contains("cannot run ./no-such-engine"));
    assert_eq!(conform(&["--milestone", "codecs", "--case", "maps", "--show"]).code, 64);
    assert_eq!(conform(&["--milestone", "music", "--show"]).code, 64);
    assert_eq!(output(program().args(["adapt", "dance"])).code, 64);
}
