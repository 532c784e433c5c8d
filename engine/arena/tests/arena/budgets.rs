//! Each budget, reached.

use serde_json::json;

use crate::mock::{Answer, Mock, Seen};
use crate::support::{Lab, ONE_ROW};

#[test]
fn actions() {
    let row = Lab::played(&Mock::new(Seen::play_well), "actions = 3")
        .expect("valid_fail", "out_of_actions");
    assert_eq!(row["figures"]["progress"], 0.6);
    Lab::played(&Mock::new(Seen::play_well), "actions = 4").expect("valid_pass", "objective_met");
}

#[test]
fn requests_count_only_those_that_are_answered() {
    let mock =
        Mock::new(
            |seen| if seen.number == 2 { Answer::error(429, json!({})) } else { seen.play_well() },
        );
    let row = Lab::played(&mock, "requests = 4").expect("valid_pass", "objective_met");
    assert_eq!([&row["cost"]["requests"], &row["cost"]["faults"]], [5, 1]);
    Lab::played(&Mock::new(Seen::play_well), "requests = 3")
        .expect("valid_fail", "out_of_requests");
}

#[test]
fn output_tokens_in_all() {
    let mock = Mock::new(Seen::play_well);
    let lab = Lab::played(&mock, "output_tokens = 9\noutput_tokens_per_request = 7");
    assert_eq!(lab.expect("valid_fail", "out_of_tokens")["cost"]["output_tokens"], 9);
    let asked: Vec<_> = mock.seen().iter().map(|seen| seen.body["max_tokens"].clone()).collect();
    assert_eq!(asked, [7, 6, 3]);
}

#[test]
fn output_tokens_in_one_reply() {
    let lab = Lab::played(&Mock::new(Seen::play_well), "output_tokens_per_request = 2");
    let row = lab.expect("invalid", "too_many_tokens");
    assert_eq!(row["category"], "budget");
    assert_eq!([&row["turn"], &row["figures"]["actions"]], [1, 0]);
}

#[test]
fn the_limit_can_go_in_the_newer_field() {
    let mock = Mock::new(Seen::play_well);
    Lab::new(&mock, ONE_ROW, "token_field = 'max_completion_tokens'").run();
    let body = &mock.seen()[0].body;
    assert!(body["max_completion_tokens"] == 16_000 && body.get("max_tokens").is_none());
}

#[test]
fn wall_time_is_spent_by_replies_and_not_by_faults() {
    let slow = Mock::new(|seen| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        seen.play_well()
    });
    let row = Lab::played(&slow, "wall_seconds = 0.01").expect("valid_fail", "out_of_time");
    assert_eq!(row["figures"]["actions"], 0);

    let stalls =
        Mock::new(|seen| if seen.number == 2 { Answer::Silence } else { seen.play_well() });
    let lab = Lab::played(&stalls, "timeout_seconds = 1");
    let turns = lab.entries().into_iter().filter(|entry| entry["type"] == "turn");
    let answering: u64 = turns.map(|turn| turn["milliseconds"].as_u64().unwrap()).sum();
    assert_eq!(lab.expect("valid_pass", "objective_met")["cost"]["milliseconds"], answering);
}

#[test]
fn a_time_out_is_tried_again_and_then_fails() {
    let lab = Lab::played(&Mock::new(|_| Answer::Silence), "timeout_seconds = 0.5\nretries = 1");
    assert_eq!(lab.expect("failed", "timed_out")["cost"]["requests"], 2);
}

#[test]
fn a_request_that_is_too_large_is_not_sent() {
    let mock = Mock::new(Seen::play_well);
    let top = "tasks = ['reach-shop']\nharnesses = ['history-aware']";
    Lab::new(&mock, top, "").run();
    let second = mock.seen()[1].bytes.len();
    let lab = Lab::new(&mock, &format!("{top}\n[budgets]\nrequest_bytes = {second}"), "");
    lab.run();
    assert_eq!(lab.expect("invalid", "request_too_large")["turn"], 3);
    assert_eq!(mock.seen().len(), 4 + 2);
}
