//! Putting the conformance suite to the model's program.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use dryfork_conformance::{Outcome, Ran, Suite};

use super::config::Conditions;
use super::frozen::test_file;
use super::records::Shares;
use super::sandbox::{Sandbox, Writes};
use crate::failure::{Failure, excerpt};

/// Runs the task's `prepare`, and says what went wrong if it failed.
pub(super) fn prepare(
    sandbox: &Sandbox,
    Conditions { task, limits, .. }: &Conditions,
) -> Result<Option<String>, Failure> {
    let Some(command) = &task.prepare else { return Ok(None) };
    let time = Duration::from_secs(limits.test_seconds);
    let finished = sandbox.run(&["sh", "-c", command], b"", Writes::NamedFolders, time)?;
    Ok(Ran::from(finished).trouble.map(|trouble| format!("`{command}` failed: {trouble}")))
}

/// `unprepared` is what [`prepare`] said. A program that is out of date is not given the cases.
pub(super) fn grade(
    suite: &Suite,
    sandbox: &Sandbox,
    Conditions { task, limits, .. }: &Conditions,
    unprepared: Option<&str>,
) -> Result<Vec<Outcome>, Failure> {
    let (began, mut broken) = (Instant::now(), None);
    let not_run = |why: &str| Ran { stdout: Vec::new(), trouble: Some(why.into()) };
    let outcomes = suite.run(&mut |operation, input| {
        let left = Duration::from_secs(limits.test_seconds).saturating_sub(began.elapsed());
        if let Some(why) = unprepared.or(left.is_zero().then_some("the tests ran out of time")) {
            return not_run(why);
        }
        let program: Vec<_> = task.program.iter().map(String::as_str).chain([operation]).collect();
        let time = left.min(Duration::from_secs(limits.command_seconds));
        sandbox.run(&program, input, Writes::Nothing, time).map(Ran::from).unwrap_or_else(|why| {
            broken = Some(why);
            Ran::default()
        })
    });
    broken.map_or(Ok(outcomes), Err)
}

pub(super) fn shares(outcomes: &[Outcome]) -> Shares {
    let mut shares = Shares::new();
    for outcome in outcomes {
        let (passed, all) = shares.entry(outcome.milestone).or_default();
        (*passed, *all) = (*passed + usize::from(outcome.failure.is_none()), *all + 1);
    }
    shares
}

/// The shares, and the first failure of each kind, in about `room` bytes.
pub(super) fn summary(outcomes: &[Outcome], room: usize) -> String {
    let share = |(milestone, (passed, all))| format!("{milestone}: {passed} of {all} pass\n");
    let mut text: String = shares(outcomes).into_iter().map(share).collect();
    let failures = || outcomes.iter().filter_map(|it| Some((it, it.failure.as_deref()?)));
    let kind = |outcome: &Outcome| outcome.name.rsplit_once('/').map(|(kind, _)| kind.to_owned());
    let mut counts = BTreeMap::<_, usize>::new();
    for (outcome, _) in failures() {
        *counts.entry(kind(outcome)).or_default() += 1;
    }
    for (outcome, failure) in failures() {
        if text.len() > room {
            return text + "Later tests fail too.\n";
        }
        if let Some(count) = counts.remove(&kind(outcome)) {
            let (file, spec, failure) =
                (test_file(&outcome.name), &outcome.spec, excerpt(failure, 400));
            text += &format!("FAIL {file} (1 of {count} like it; see spec/{spec}): {failure}\n");
        }
    }
    text
}
