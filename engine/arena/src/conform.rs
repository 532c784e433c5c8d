//! `conform` tests a program against the specification, and `adapt` is our engine as such a program.

use std::ffi::OsString;
use std::io;
use std::process::Command;
use std::time::Duration;

use clap::builder::PossibleValuesParser;
use dryfork_conformance::{Milestone, Outcome, PROTOCOL, Ran, SEEN_SEED, Suite, run_limited};
use serde::Serialize;
use serde_json::json;

use crate::failure::{Failure, print, unless_closed};

/// The most that a program may write for one operation, on each of its streams.
const MOST_OUTPUT: usize = 32 << 20;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// Make the cases from this seed. Any other than the usual one gives a set that is unseen
    #[arg(long, value_name = "N", default_value_t = SEEN_SEED)]
    seed: u64,
    /// Test only this one: codecs, containers, maps, compiler, rules or walkthrough. It can be given again
    #[arg(long = "milestone", value_name = "M")]
    milestones: Vec<Milestone>,
    /// Test only the cases whose names start with this, such as codecs/huffman
    #[arg(long, value_name = "NAME", default_value = "", hide_default_value = true)]
    case: String,
    /// How long the program may take over one operation
    #[arg(long, value_name = "SECONDS", default_value_t = 60)]
    time_limit: u64,
    /// Write the outcome of every case as JSON
    #[arg(long)]
    json: bool,
    /// Run nothing, and write each case's requests with our engine's answers, a case to a line
    #[arg(long, conflicts_with_all = ["command", "json"])]
    show: bool,
    /// The program and its arguments. The name of an operation is added after them
    #[arg(last = true, required_unless_present = "show")]
    command: Vec<OsString>,
}

#[derive(clap::Args)]
pub(crate) struct Operation {
    #[arg(value_parser = PossibleValuesParser::new(dryfork_conformance::operations()))]
    operation: String,
}

#[derive(Serialize)]
struct Share {
    milestone: Milestone,
    passed: usize,
    cases: usize,
}

pub(crate) fn adapt(Operation { operation }: &Operation) -> Result<(), Failure> {
    unless_closed(dryfork_conformance::adapt(operation, io::stdin().lock(), io::stdout().lock()))
}

pub(crate) fn conform(options: &Options) -> Result<(), Failure> {
    let wanted = &options.milestones[..];
    let mut suite =
        Suite::new(options.seed, if wanted.is_empty() { &Milestone::ALL } else { wanted });
    suite.retain(|case| case.name.starts_with(&options.case));
    if suite.cases().is_empty() {
        return Err(Failure::arguments(format!("no case's name starts with {}", options.case)));
    }
    if options.show {
        return suite.cases().iter().try_for_each(|case| print(&case.shown().to_string()));
    }

    let outcomes = run(&suite, options)?;
    let shares = shares(&outcomes);
    print(&match options.json {
        true => {
            let seed = options.seed;
            json!({ "protocol": PROTOCOL, "seed": seed, "milestones": shares, "cases": outcomes })
                .to_string()
        }
        false => in_words(&outcomes, &shares),
    })?;
    match outcomes.iter().filter(|outcome| outcome.failure.is_some()).count() {
        0 => Ok(()),
        failed => Err(Failure::other(format!("{failed} of {} cases failed", outcomes.len()))),
    }
}

fn run(suite: &Suite, options: &Options) -> Result<Vec<Outcome>, Failure> {
    let (program, time) = (&options.command[0], Duration::from_secs(options.time_limit));
    let mut unstarted = None;
    let outcomes = suite.run(&mut |operation, requests| {
        let mut command = Command::new(program);
        command.args(&options.command[1..]).arg(operation);
        let finished = run_limited(command, requests, time, MOST_OUTPUT);
        finished.map_err(|why| unstarted = Some(why)).map(Ran::from).unwrap_or_default()
    });
    let cannot = |why| Failure::arguments(format!("cannot run {}: {why}", program.display()));
    unstarted.map_or(Ok(outcomes), |why| Err(cannot(why)))
}

fn shares(outcomes: &[Outcome]) -> Vec<Share> {
    let share = |of_one: &[Outcome]| Share {
        milestone: of_one[0].milestone,
        passed: of_one.iter().filter(|outcome| outcome.failure.is_none()).count(),
        cases: of_one.len(),
    };
    outcomes.chunk_by(|one, next| one.milestone == next.milestone).map(share).collect()
}

fn in_words(outcomes: &[Outcome], shares: &[Share]) -> String {
    let failures = outcomes.iter().filter_map(|Outcome { name, spec, failure, .. }| {
        Some(format!("FAILED {name} (spec/{spec})\n    {}", failure.as_ref()?))
    });
    let shares = shares.iter().map(|Share { milestone, passed, cases }| {
        format!("{milestone:<12} {passed:>3} of {cases:>3}  {:>3}%", 100 * passed / cases)
    });
    failures.chain(shares).collect::<Vec<_>>().join("\n")
}
