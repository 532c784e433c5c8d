//! Kills, second copies, stops, outages and stalls.

use std::io::Write;
use std::process::Stdio;

use super::*;

#[test]
fn after_a_kill_nothing_is_lost_or_counted_twice_and_meanwhile_a_second_copy_is_refused() {
    let calls = [write("src/kept.sh", "true"), tool("note", json!({ "text": "Half way." }))];
    let site = Site::new("[stop_after]\niterations = 2", move |seen| match seen.number {
        1 | 2 => scripted(seen, &calls),
        3 => Answer::Silence,
        _ => scripted(seen, &[]),
    });
    let mut first = site.building().stderr(Stdio::null()).spawn().unwrap();
    wait_until(|| site.mock.seen().len() == 3);
    let second = output(&mut site.building());
    first.kill().unwrap();
    first.wait().unwrap();
    assert!(second.code == 1 && second.err.contains("a build is running in out already"));

    let mut records =
        fs::File::options().append(true).open(site.path("out/records.jsonl")).unwrap();
    records.write_all(b"{\"chain\":\"12").unwrap();
    fs::write(site.path("out/history/index.lock"), "").unwrap();
    site.build();
    assert_eq!(site.endings(), ["start", "killed", "chose"]);
    assert_eq!(site.events("replied").len(), 3);
    assert_eq!(site.commits(), ["Iteration 0", "Iteration 1", "Iteration 2"]);
    let resumed = site.mock.seen().remove(3);
    assert!(briefing(&resumed).contains("kept.sh") && briefing(&resumed).contains("1. Half way."));
    assert!(site.report().contains("300 in, 9 out"));
}

#[test]
fn it_stops_cleanly_on_request_and_on_a_signal_and_goes_on_afterwards() {
    let site = Site::new("[limits]\nturns = 100000\ncontext_tokens = 10000000", |seen| {
        Answer::json(calling(seen, &run("sleep 0.1")))
    });
    for by_signal in [false, true] {
        let before = site.mock.seen().len();
        let running = site.building().stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        wait_until(|| site.mock.seen().len() > before);
        let asked = match by_signal {
            true => output(Command::new("sh").args(["-c", &format!("kill {}", running.id())])),
            false => site.call(&["steer", "out", "stop"]),
        };
        let ended = running.wait_with_output().unwrap();
        assert!(asked.code == 0 && ended.status.success());
        assert!(ended.stdout.starts_with(b"Stopped on request"));
    }
    assert_eq!(site.endings(), ["start", "stopped", "stopped"]);
    assert_eq!(site.commits().len(), 3);
}

#[test]
fn a_wait_for_the_endpoint_is_no_active_time() {
    let site = Site::new("[stop_after]\niterations = 1", |seen| match seen.number {
        2 => Answer::Http(503, "Retry-After: 4\r\n".into(), "{}".into()),
        _ => scripted(seen, &[tool("list", json!({}))]),
    });
    site.build();
    let entries = site.entries();
    let at = entries.iter().position(|entry| entry["event"].get("waited").is_some()).unwrap();
    let active = |at: usize| entries[at]["active_milliseconds"].as_u64().unwrap();
    let waited = entries[at]["event"]["waited"]["milliseconds"].as_u64().unwrap();
    assert!(waited >= 4000 && active(at + 1) - active(at - 1) < waited);
}

#[test]
fn a_key_that_is_refused_halts_the_run_and_costs_no_iteration() {
    let site = Site::new("", |_| Answer::error(401, json!({})));
    let output = output(&mut site.building());
    assert!(output.code == 1 && output.err.contains("run the same command to go on"));
    assert_eq!(site.endings(), ["start"]);
}

#[test]
fn it_says_when_it_has_stalled_and_stops_when_its_hours_are_spent() {
    let limits = "[limits]\nstall_after = 2\n[stop_after]";
    let site = Site::new(&format!("{limits}\niterations = 3"), |seen| scripted(seen, &[]));
    assert_eq!(site.build().err.matches("STALLED").count(), 1);
    assert_eq!(site.events("stalled"), [json!({ "iterations": 2 })]);

    site.configure(&format!("{limits}\nactive_hours = 0.000001"));
    assert!(site.build().out.starts_with("Its active hours are spent"));
    site.configure("[limits]\nstall_after = 3");
    assert!(output(&mut site.building()).err.contains("the record of another build"));
}
