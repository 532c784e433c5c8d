//! Endpoints that answer as real providers do. The model behind each knows the winning keys, so
//! every row must pass or have no verdict on the model.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use serde_json::{Value, json};

use crate::mock::{Answer, Mock, Seen};
use crate::support::{Lab, ONE_ROW};

const WITH_HISTORY: &str = "tasks = ['reach-shop']\nharnesses = ['history-aware']";
const NEWER_FIELD: &str = "token_field = 'max_completion_tokens'";

fn edited(seen: &Seen, edit: impl FnOnce(&mut Value)) -> Answer {
    let mut completion = seen.completion(seen.best_key());
    edit(&mut completion);
    Answer::json(completion)
}

fn cut(seen: &Seen, text: &str) -> Answer {
    edited(seen, |answer| {
        answer["choices"][0] = json!({ "message": { "content": text }, "finish_reason": "length" });
    })
}

fn thinks_for_600_tokens(seen: &Seen) -> Answer {
    if seen.body["max_tokens"].as_u64().unwrap() <= 600 {
        return cut(seen, "");
    }
    edited(seen, |answer| answer["usage"] = json!({ "prompt_tokens": 9, "completion_tokens": 601 }))
}

#[track_caller]
fn expect_advice(lab: &Lab, advice: &str) {
    let run = lab.run();
    assert!(run.code == 1 && run.err.contains(advice), "{}", run.err);
    assert!(!lab.path("out").exists(), "the mended configuration can use the same folder");
}

#[track_caller]
fn expect_pass(lab: &Lab) -> Value {
    let run = lab.run();
    assert_eq!(run.code, 0, "{}", run.err);
    lab.expect("valid_pass", "objective_met")
}

#[test]
fn the_defaults_leave_room_to_think() {
    expect_pass(&Lab::new(&Mock::answering_all(thinks_for_600_tokens), ONE_ROW, ""));
}

#[test]
fn a_limit_that_cuts_is_told_by_the_trial_or_as_it_happens() {
    let top = format!("{ONE_ROW}\n[budgets]\nactions = 2\noutput_tokens_per_request = 256");
    let lab = Lab::new(&Mock::answering_all(thinks_for_600_tokens), &top, "");
    expect_advice(&lab, "Raise `output_tokens_per_request`");
    let run = Lab::new(&Mock::new(thinks_for_600_tokens), &top, "").run();
    assert!(run.err.contains("turn 2: the reply was cut off, under a limit of 256"), "{}", run.err);
}

#[test]
fn the_trial_finds_that_openai_wants_the_newer_field() {
    let mock = Mock::answering_all(|seen| match seen.body.get("max_tokens") {
        None => seen.play_well(),
        Some(_) => {
            let message = "Unsupported parameter: 'max_tokens' is not supported with this model. \
                           Use 'max_completion_tokens' instead.";
            Answer::error(400, json!({ "message": message, "code": "unsupported_parameter" }))
        }
    });
    expect_advice(&Lab::new(&mock, ONE_ROW, ""), "Set token_field = \"max_completion_tokens\"");
    expect_pass(&Lab::new(&mock, ONE_ROW, NEWER_FIELD));
}

#[test]
fn the_trial_finds_that_ollama_reads_only_the_older_field() {
    let mock = Mock::answering_all(|seen| {
        let tokens = seen.body["max_tokens"].as_u64().unwrap_or(u64::MAX).min(90);
        edited(seen, |answer| {
            answer["usage"] = json!({ "prompt_tokens": 9, "completion_tokens": tokens })
        })
    });
    expect_advice(&Lab::new(&mock, ONE_ROW, NEWER_FIELD), "Set token_field = \"max_tokens\"");
    expect_pass(&Lab::new(&mock, ONE_ROW, ""));
}

#[test]
fn the_trial_finds_a_wrong_key_model_name_or_limit() {
    let cases = [
        (401, "", "`api_key_env`"),
        (404, "The model `small` does not exist", "Check `name`"),
        (400, "max_tokens is too large: 16000", "lower `output_tokens_per_request`"),
    ];
    for (status, message, advice) in cases {
        let mock =
            Mock::answering_all(move |_| Answer::error(status, json!({ "message": message })));
        expect_advice(&Lab::new(&mock, ONE_ROW, ""), advice);
    }
}

#[test]
fn the_trial_says_what_llama_cpp_is_served_as() {
    let mock = Mock::answering_all(|seen| edited(seen, |answer| answer["model"] = "s.gguf".into()));
    expect_advice(&Lab::new(&mock, ONE_ROW, ""), "set served_as = \"s.gguf\"");
    expect_pass(&Lab::new(&mock, ONE_ROW, "served_as = 's.gguf'"));
}

#[test]
fn openrouters_errors_under_200_or_402_are_tried_again() {
    let mock = Mock::new(|seen| match seen.number {
        1 => edited(seen, |answer| answer["choices"][0]["finish_reason"] = "error".into()),
        3 => Answer::json(json!({ "choices": [], "error": { "code": 502, "message": "Down" } })),
        5 => Answer::error(402, json!({ "code": 402 })),
        _ => seen.play_well(),
    });
    let row = expect_pass(&Lab::new(&mock, ONE_ROW, ""));
    assert_eq!([&row["cost"]["faults"], &row["figures"]["actions"]], [3, 4]);

    let empty_account = Mock::new(|_| Answer::Http(402, String::new(), String::new()));
    Lab::played(&empty_account, "").expect("blocked", "no_quota");
}

#[test]
fn thinking_is_not_sent_back() {
    let thought = "hmm ".repeat(4500);
    let mock = Mock::new(move |seen| match seen.number {
        2 => cut(seen, &thought),
        _ => seen.say(&format!("<think>{thought}</think>\n{}", seen.best_key())),
    });
    expect_pass(&Lab::new(&mock, &format!("{WITH_HISTORY}\n[budgets]\nrequest_bytes = 16000"), ""));
    assert_eq!(mock.seen()[4].messages()[2]["content"], "LEFT");
}

#[test]
fn an_outage_that_answers_200_with_an_empty_message_is_tried_again() {
    type Spoil = fn(&mut Value);
    let outages: [Spoil; 6] = [
        |answer| answer["choices"][0] = json!({ "message": { "content": "" } }),
        |answer| answer["choices"][0] = json!({ "message": { "content": "<think>Or\nDOWN" } }),
        |answer| answer["choices"][0]["finish_reason"] = "network_error".into(),
        |answer| answer["choices"][0]["finish_reason"] = "model_length".into(),
        |answer| answer["error"] = json!({ "message": "Down" }),
        |answer| {
            answer["choices"][0]["message"]["content"] = "".into();
            answer["usage"] = json!({ "prompt_tokens": 0, "completion_tokens": 0 });
        },
    ];
    for spoil in outages {
        let mock = Mock::new(move |seen| match seen.number {
            2 => edited(seen, spoil),
            _ => seen.play_well(),
        });
        let row = expect_pass(&Lab::new(&mock, ONE_ROW, ""));
        assert_eq!([&row["cost"]["faults"], &row["figures"]["actions"]], [1, 4]);
    }
}

#[test]
fn a_templates_marks_neither_hide_the_key_nor_are_sent_back() {
    let mock = Mock::new(|seen| {
        let (before, after) = [
            ("[THINK]Hmm.[/THINK]", ""),
            ("<thinking>Hmm.</thinking>", "<|im_end|>\n"),
            ("◁think▷Hmm.◁/think▷", "</s>"),
            ("<|channel|>analysis<|message|>Hmm.<|end|><|channel|>final<|message|>", "<|return|>"),
        ][(seen.number - 1) % 4];
        seen.say(&format!("{before}{}{after}", seen.best_key()))
    });
    assert_eq!(expect_pass(&Lab::new(&mock, WITH_HISTORY, ""))["figures"]["actions"], 4);
    assert!(!mock.seen()[3].body.to_string().contains("Hmm"));
}

#[test]
fn a_servers_small_context_is_no_verdict_on_the_model() {
    let runs_out = |seen: &Seen| {
        edited(seen, |answer| {
            answer["choices"][0]["finish_reason"] = "length".into();
            answer["usage"] = json!({ "prompt_tokens": 1848, "completion_tokens": 200 });
        })
    };
    expect_advice(&Lab::new(&Mock::answering_all(runs_out), ONE_ROW, ""), "server's context");
    let lab = Lab::played(&Mock::new(runs_out), "retries = 0");
    assert_eq!(lab.expect("failed", "server_error")["figures"]["actions"], 0);
}

#[test]
fn the_trial_finds_replies_that_could_never_stand() {
    let stopped = Mock::answering_all(|seen| seen.say("<think>"));
    expect_advice(&Lab::new(&stopped, ONE_ROW, ""), "Check `stop`");
    let usage = json!({ "prompt_tokens": 100, "completion_tokens": 8, "total_tokens": 20_108 });
    let long = Mock::answering_all(move |seen| edited(seen, |it| it["usage"] = usage.clone()));
    let run = Lab::new(&long, ONE_ROW, "").run();
    assert!(run.err.contains("20008 tokens under a limit of 16000"), "{}", run.err);

    let chatty = Mock::answering_all(|seen| seen.say("Up we go"));
    let run = Lab::new(&chatty, &format!("{ONE_ROW}\n[budgets]\nactions = 1"), "").run();
    assert!(run.code == 0 && run.err.contains("not a key: \"Up we go\""), "{}", run.err);
}

#[test]
fn mistral_is_never_sent_an_empty_message() {
    let mock = Mock::new(|seen| {
        if seen.messages().iter().any(|message| message["content"] == "") {
            return Answer::error(400, json!({}));
        }
        match seen.number {
            1 => cut(seen, ""),
            2 => seen.say(""),
            _ => seen.play_well(),
        }
    });
    expect_pass(&Lab::new(&mock, WITH_HISTORY, ""));
}

#[test]
fn an_outage_stops_the_run_and_the_same_command_finishes_it() {
    for (status, header) in [(429, "Retry-After: 86400\r\n"), (503, "Retry-After: 0\r\n")] {
        let is_down = Arc::new(AtomicBool::new(false));
        let switch = is_down.clone();
        let mock = Mock::answering_all(move |seen| {
            if switch.fetch_or(seen.number == 6 && !seen.is_trial(), Relaxed) {
                return Answer::Http(status, header.into(), String::new());
            }
            seen.play_well()
        });
        let lab = Lab::new(&mock, &format!("{ONE_ROW}\nrepetitions = 20\nparallel = 1"), "");
        let run = lab.run();
        assert!(run.code == 1 && run.err.contains("Rows left waiting: 18"), "{}", run.err);
        assert_eq!(lab.files("out/episodes").len(), 2);
        assert_eq!(lab.rows()[1]["outcome"], "failed");

        is_down.store(false, Relaxed);
        let run = lab.run();
        assert!(run.code == 0 && run.out.contains("Rows: 20. 20 valid pass"), "{}", run.out);
        let row = &lab.rows()[1];
        assert_eq!([&row["resumes"], &row["figures"]["actions"]], [1, 4]);
    }
}

#[test]
fn a_row_that_its_endpoint_failed_is_no_part_of_the_pass_rate() {
    let mock =
        Mock::new(
            |seen| if seen.number == 1 { Answer::error(400, json!({})) } else { seen.play_well() },
        );
    let lab = Lab::new(&mock, &format!("{ONE_ROW}\nrepetitions = 2\nparallel = 1"), "");
    assert_eq!(lab.run().code, 1);
    let cell = &lab.export("out --no-replays")["cohorts"][0]["cells"][0];
    assert!(cell["outcomes"]["failed"] == 1 && cell["dimensions"]["pass_rate"]["mean"] == 1.0);
}

#[test]
fn geminis_thinking_is_charged() {
    let usage = json!({ "prompt_tokens": 100, "completion_tokens": 2, "total_tokens": 5102 });
    let mock = Mock::new(move |seen| edited(seen, |answer| answer["usage"] = usage.clone()));
    assert_eq!(expect_pass(&Lab::new(&mock, ONE_ROW, ""))["cost"]["output_tokens"], 20_008);
}

#[test]
fn an_errors_message_is_found_in_a_list_or_at_the_top() {
    for body in
        [json!([{ "error": { "message": "Slow down" } }]), json!({ "message": "Slow down" })]
    {
        let mock = Mock::new(move |_| Answer::Http(429, String::new(), body.to_string()));
        let run = Lab::new(&mock, &format!("{ONE_ROW}\n[budgets]\nretries = 0"), "").run();
        assert!(run.err.contains("HTTP 429 Slow down"), "{}", run.err);
    }
}

#[test]
fn replies_can_be_held_to_the_valid_keys_and_are_labelled_so() {
    let mock = Mock::new(Seen::play_well);
    let lab = Lab::new(&mock, ONE_ROW, "hold_to_keys = 'grammar'");
    expect_pass(&lab);
    let grammar = mock.seen()[0].body["grammar"].to_string();
    assert!(grammar.contains(r#"root ::= \"UP\" | \"DOWN\""#), "{grammar}");
    assert_eq!(lab.export("out")["cohorts"][0]["cells"][0]["hold_to_keys"], "grammar");

    let mock = Mock::new(|seen| seen.say(&json!({ "key": seen.best_key() }).to_string()));
    expect_pass(&Lab::new(&mock, ONE_ROW, "hold_to_keys = 'json_schema'"));
    let format = &mock.seen()[0].body["response_format"];
    assert_eq!(format["json_schema"]["schema"]["properties"]["key"]["enum"][0], "UP");

    let heedless = Mock::answering_all(|seen| seen.say("DOWN"));
    expect_advice(&Lab::new(&heedless, ONE_ROW, "hold_to_keys = 'grammar'"), "`hold_to_keys`");
}

#[test]
fn a_long_export_shows_its_progress() {
    let lab = Lab::new(&Mock::new(Seen::play_well), &format!("{ONE_ROW}\nrepetitions = 20"), "");
    lab.run();
    let export = lab.call("export out --out matrix.json --no-replays");
    assert!(export.err.contains("[10/20] rows exported"), "{}", export.err);
}
