//! Kills, shards, and two runs in one folder.

use std::fs;
use std::io::Write;
use std::process::Stdio;
use std::sync::mpsc;

use crate::mock::{Answer, Mock, Seen};
use crate::support::{Lab, ONE_ROW, timeless};

const MATRIX: &str = "tasks = ['reach-shop']\nrepetitions = 3\nparallel = 1";

#[test]
fn a_killed_run_resumes_with_nothing_lost_or_counted_twice() {
    let (stuck, has_stuck) = mpsc::channel();
    // The third turn of the first episode that has a history to rebuild.
    let mock = Mock::new(move |seen| match seen.number {
        15 => stuck.send(()).map(|()| Answer::Silence).unwrap(),
        _ => seen.play_well(),
    });
    let lab = Lab::new(&mock, MATRIX, "");
    let mut run = lab.command("run run.toml --out out").stderr(Stdio::null()).spawn().unwrap();
    has_stuck.recv_timeout(std::time::Duration::from_secs(60)).unwrap();
    run.kill().unwrap();
    run.wait().unwrap();
    let reasons: Vec<_> = lab.rows().iter().map(|row| row["reason"].clone()).collect();
    assert_eq!(reasons[2..], ["objective_met", "unfinished", "no_record", "no_record"]);
    let mut torn = fs::File::options().append(true).open(&lab.files("out/episodes")[3]).unwrap();
    torn.write_all(br#"{"type":"turn","tu"#).unwrap();

    assert_eq!(lab.run().code, 0);
    let seen = mock.seen();
    assert_eq!(seen.len(), 6 * 4 + 1, "only the request that was in flight is sent again");
    assert_eq!(seen[14].bytes, seen[15].bytes);
    let mut resumed = lab.rows();
    assert_eq!(resumed[3]["resumes"], 1);
    resumed[3]["resumes"] = 0.into();

    let unbroken = Lab::new(&Mock::new(Seen::play_well), MATRIX, "");
    unbroken.run();
    assert_eq!(timeless(resumed.into()), timeless(unbroken.rows().into()));
}

#[test]
fn shards_put_together_equal_one_run() {
    let mock = Mock::new(Seen::play_well);
    let lab = Lab::new(&mock, MATRIX, "");
    lab.run();
    for shard in 1..=4 {
        assert_eq!(lab.call(&format!("run run.toml --out part{shard} --shard {shard}/4")).code, 0);
        lab.call(&format!("run run.toml --out shared --shard {shard}/4"));
    }
    assert_eq!(mock.seen().len(), 3 * 6 * 4);
    let whole = timeless(lab.export("out --no-replays"));
    assert_eq!(timeless(lab.export("part1 part2 part3 part4 --no-replays")), whole);
    assert_eq!(timeless(lab.export("shared --no-replays")), whole);

    assert_eq!(lab.call("verify part1 --shard 1/4").code, 0);
    let short = lab.call("verify part1 part2 part3");
    assert!(
        short.code == 1 && short.out.contains("Rows: 6. 5 valid pass, 0 valid fail, 1 invalid")
    );
    for shard in ["0/4", "5/4", "1"] {
        assert_eq!(lab.call(&format!("run run.toml --out x --shard {shard}")).code, 64);
    }
}

#[test]
fn a_second_try_in_another_folder_cannot_stand_in_for_the_first() {
    let lab = Lab::played(
        &Mock::new(|seen| seen.say(if seen.number == 1 { "z" } else { "UP" })),
        "actions = 1",
    );
    lab.call("run run.toml --out again");
    assert!(lab.call("verify out again --json").out.contains("played_twice"));
}

#[test]
fn two_processes_in_one_folder_play_each_row_once() {
    let mock = Mock::new(Seen::play_well);
    let lab = Lab::new(&mock, MATRIX, "");
    std::thread::scope(|scope| [(); 2].map(|()| drop(scope.spawn(|| lab.run()))));
    assert_eq!(mock.seen().len(), 6 * 4);
    assert_eq!(lab.call("verify out").code, 0);
}

#[test]
fn a_changed_configuration_does_not_resume_an_old_folder() {
    let mock = Mock::new(Seen::play_well);
    let lab = Lab::played(&mock, "actions = 2");
    let before = lab.record();
    lab.configure(&mock.url, &format!("{ONE_ROW}\n[budgets]\nactions = 9"), "");
    let run = lab.run();
    assert!(run.code == 3 && run.err.contains("plan of another run"), "{}", run.err);
    assert_eq!(lab.record(), before);
}
