//! Each way in which an endpoint can let a run down.

use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::mock::{Answer, Mock, Seen};
use crate::support::{Lab, ONE_ROW};

/// Plays well, but `edit`s its second answer.
fn odd_once(edit: impl Fn(&mut Value) + Send + Sync + 'static) -> Mock {
    Mock::new(move |seen| {
        let mut completion = seen.completion(seen.best_key());
        if seen.number == 2 {
            edit(&mut completion);
        }
        Answer::json(completion)
    })
}

fn fails_once(answer: impl Fn() -> Answer + Send + Sync + 'static) -> Mock {
    Mock::new(move |seen: &Seen| if seen.number == 2 { answer() } else { seen.play_well() })
}

#[test]
fn each_status_has_its_outcome_and_its_retries() {
    let cases = [
        (400, "context_length_exceeded", "failed", "rejected", 1),
        (401, "invalid_api_key", "blocked", "unauthorized", 1),
        (403, "", "blocked", "unauthorized", 1),
        (404, "model_not_found", "blocked", "not_found", 1),
        (307, "", "blocked", "not_found", 1),
        (408, "", "failed", "timed_out", 3),
        (409, "", "failed", "server_error", 3),
        (429, "rate_limit_exceeded", "failed", "rate_limited", 3),
        (429, "insufficient_quota", "blocked", "no_quota", 1),
        (500, "", "failed", "server_error", 3),
        (503, "", "failed", "server_error", 3),
        (402, "", "failed", "rate_limited", 3),
        (200, "", "failed", "server_error", 3),
    ];
    for (status, code, outcome, reason, requests) in cases {
        let mock = Mock::new(move |_| Answer::error(status, json!({ "code": code })));
        let row = Lab::played(&mock, "retries = 2").expect(outcome, reason);
        assert_eq!(row["cost"]["requests"], requests);
        assert_eq!(mock.seen().len(), requests, "{status}");
    }
}

#[test]
fn the_same_request_is_sent_again_after_the_wait_that_was_asked_for() {
    let past = httpdate::fmt_http_date(SystemTime::UNIX_EPOCH);
    let cases = [
        ("Retry-After: 1".into(), 1000..=1000),
        ("Retry-After: 9\r\nretry-after-ms: 20".into(), 20..=20),
        (format!("Retry-After: {past}"), 0..=0),
        ("Retry-After: soon".into(), 375..=500),
    ];
    for (header, waits) in cases {
        let mock = fails_once(move || Answer::Http(429, format!("{header}\r\n"), String::new()));
        let began = std::time::Instant::now();
        let lab = Lab::played(&mock, "");
        let wait = lab.entries()[2]["error"]["wait_milliseconds"].as_u64().unwrap();
        assert!(waits.contains(&wait) && began.elapsed() >= Duration::from_millis(wait), "{wait}");
        assert_eq!(mock.seen()[1].bytes, mock.seen()[2].bytes);
        let row = lab.expect("valid_pass", "objective_met");
        assert_eq!([&row["cost"]["requests"], &row["figures"]["actions"]], [5, 4]);
    }
}

#[test]
fn a_wait_of_hours_or_against_advice_is_not_taken() {
    let tomorrow = httpdate::fmt_http_date(SystemTime::now() + Duration::from_secs(86_400));
    let headers = [
        format!("Retry-After: {tomorrow}"),
        "Retry-After: 1e99".into(),
        "x-should-retry: false".into(),
    ];
    for header in headers {
        let mock = fails_once(move || Answer::Http(429, format!("{header}\r\n"), String::new()));
        assert_eq!(Lab::played(&mock, "").expect("failed", "rate_limited")["turn"], 2);
    }
}

#[test]
fn a_broken_answer_is_a_fault_and_costs_no_action() {
    type Broken = fn() -> Answer;
    let answers: [(Broken, &str); 4] = [
        (|| Answer::json(json!({ "choices": [] })), "unreadable"),
        (|| Answer::CutShort, "disconnected"),
        (|| Answer::Http(200, String::new(), "<html>".into()), "unreadable"),
        (|| Answer::Http(200, String::new(), " ".repeat(2 << 20)), "unreadable"),
    ];
    for (answer, trouble) in answers {
        let lab = Lab::played(&fails_once(answer), "");
        assert_eq!(lab.entries()[2]["error"]["trouble"], trouble);
        assert_eq!(lab.expect("valid_pass", "objective_met")["figures"]["actions"], 4);
    }
}

#[test]
fn an_endpoint_that_is_not_there_is_found_before_any_row() {
    // The near end of a connection holds a port of ours on which nothing listens.
    let mock = Mock::new(Seen::play_well);
    let held = std::net::TcpStream::connect(mock.url.split('/').nth(2).unwrap()).unwrap();
    let lab = Lab::new(&mock, "", "");
    let url = format!("http://{}/v1", held.local_addr().unwrap());
    lab.configure(&url, &format!("{ONE_ROW}\n[budgets]\nretries = 0"), "");
    let run = lab.run();
    assert!(run.code == 1 && run.err.contains("Check `base_url`"), "{}", run.err);
    assert!(!lab.path("out").exists());
}

#[test]
fn an_unusable_reply_costs_an_action_and_the_model_is_told_why() {
    let cases = [
        ("/choices/0/finish_reason", json!("length"), "was cut off"),
        ("/choices/0/finish_reason", json!("content_filter"), "refused or filtered"),
        ("/choices/0/message", json!({ "content": null, "refusal": "No." }), "refused or filtered"),
        ("/choices/0/message/content", json!(""), "was empty"),
        ("/choices/0/message/content", json!(null), "was empty"),
        ("/choices/0/message/content", json!("UP or DOWN"), "was not one key"),
    ];
    for (pointer, value, why) in cases {
        let mock = odd_once(move |answer| *answer.pointer_mut(pointer).unwrap() = value.clone());
        let row = Lab::played(&mock, "").expect("valid_pass", "objective_met");
        let (figures, cost) = (&row["figures"], &row["cost"]);
        assert_eq!(
            [&figures["actions"], &figures["wasted_actions"], &cost["unusable_replies"]],
            [5, 1, 1]
        );
        assert!(mock.seen()[2].prompt().contains(why), "{}", mock.seen()[2].prompt());
    }
}

#[test]
fn missing_usage_is_never_free() {
    let usages = [
        json!(null),
        json!({ "prompt_tokens": 5 }),
        json!({ "prompt_tokens": 5, "completion_tokens": -1 }),
        json!({ "prompt_tokens": 0, "completion_tokens": 0 }),
        json!({ "prompt_tokens": 5, "completion_tokens": 5, "total_tokens": 6 }),
    ];
    for usage in usages {
        let mock = odd_once(move |answer| answer["usage"] = usage.clone());
        let row = Lab::played(&mock, "").expect("invalid", "no_usage");
        assert!(row["category"] == "accounting" && row["turn"] == 2);
    }
    let lab = Lab::new(
        &odd_once(|answer| answer["usage"] = json!(null)),
        ONE_ROW,
        "missing_usage = 'charge'",
    );
    lab.run();
    let cost = &lab.expect("valid_pass", "objective_met")["cost"];
    assert_eq!([&cost["output_tokens"], &cost["replies_without_usage"]], [9 + 16_000, 1]);
}

#[test]
fn the_model_that_answers_must_be_the_one_asked_for_throughout() {
    let always = |name: &'static str, model: &str| {
        let mock = Mock::answering_all(move |seen| {
            let mut completion = seen.completion(seen.best_key());
            completion["model"] = name.into();
            Answer::json(completion)
        });
        let lab = Lab::new(&mock, ONE_ROW, model);
        lab.run();
        lab
    };
    assert_eq!(
        always("small-2026-01-02", "").expect("valid_pass", "objective_met")["served_as"],
        "small-2026-01-02"
    );
    always("big", "served_as = 'big'").expect("valid_pass", "objective_met");
    assert!(!always("small-mini", "").path("out").exists());
    let switched = odd_once(|answer| answer["model"] = "small@next".into());
    assert_eq!(Lab::played(&switched, "").expect("invalid", "other_model")["turn"], 2);
}
