//! Programs that misbehave, run under the limits.
#![cfg(unix)]

use std::process::Command;
use std::time::{Duration, Instant};

use dryfork_conformance::{Finished, Ran, run_limited};

const AMPLE: Duration = Duration::from_secs(30);
const MOST: usize = 4 << 20;

fn shell(script: &str, stdin: &[u8], time: Duration) -> Finished {
    let mut command = Command::new("sh");
    command.args(["-c", script]);
    let started = Instant::now();
    let finished = run_limited(command, stdin, time, MOST).unwrap();
    assert!(started.elapsed() < AMPLE / 2);
    finished
}

fn trouble(finished: Finished) -> String {
    Ran::from(finished).trouble.unwrap()
}

#[test]
fn more_than_a_pipe_holds_goes_through_unchanged() {
    let bytes: Vec<u8> = (0..=255).cycle().take(MOST).collect();
    let finished = shell("cat", &bytes, AMPLE);
    assert!(finished == Finished { stdout: bytes, status: Some(0), ..Finished::default() });
}

#[test]
fn a_crash_is_told_with_its_last_words() {
    let finished = shell(r"echo so far; printf 'no\377\ngood\n' >&2; exit 3", &[0; MOST], AMPLE);
    assert_eq!(finished.stdout, b"so far\n");
    assert_eq!(trouble(finished), "it exited with status 3: no\u{FFFD} good");
    assert_eq!(trouble(shell("kill -s KILL $$", b"", AMPLE)), "it was killed by a signal");
}

#[test]
fn a_hang_is_stopped_even_with_its_pipes_closed() {
    for script in ["sleep 60", "exec >&- 2>&-; sleep 60"] {
        let finished = shell(script, &[0; MOST], Duration::from_millis(100));
        assert_eq!(trouble(finished), "it was stopped at the time limit");
    }
}

#[test]
fn a_flood_is_stopped_on_either_stream() {
    let finished = shell("yes", b"", AMPLE);
    assert_eq!(finished.stdout.len(), MOST);
    assert_eq!(trouble(finished), "it was stopped at the limit on output");
    let finished = shell("yes >&2", b"", AMPLE);
    assert!(finished.cut && finished.stderr.len() == MOST);
}

#[test]
fn what_a_program_leaves_running_is_ended_and_not_waited_for() {
    let finished = shell("sleep 60 & echo $!", b"", AMPLE);
    assert_eq!((finished.status, finished.timed_out), (Some(0), false));
    let id = String::from_utf8(finished.stdout).unwrap();
    let is_running = || {
        let state = Command::new("ps").args(["-o", "stat=", "-p", id.trim()]).output().unwrap();
        !matches!(state.stdout.trim_ascii(), [] | [b'Z', ..])
    };
    assert!((0..200).any(|_| !is_running()));
}

#[test]
fn a_program_that_is_not_there_is_an_error() {
    assert!(run_limited(Command::new("./no such program"), b"", AMPLE, MOST).is_err());
}
