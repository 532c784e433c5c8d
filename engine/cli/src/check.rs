//! `dryfork check`.

use std::path::PathBuf;

use clap::Args;
use dryfork_compiler::{Diagnostic, Report, Severity};
use serde_json::{Value, json};

use crate::{Failure, terminal};

#[derive(Args)]
pub(crate) struct Check {
    /// The scenario
    #[arg(default_value = ".")]
    path: PathBuf,
    /// Exit 1 for a warning too
    #[arg(long)]
    strict: bool,
    /// Print one JSON object, for a program to read
    #[arg(long)]
    json: bool,
}

pub(crate) fn check(options: &Check) -> Result<(), Failure> {
    let root = dryfork_scenario::root(&options.path);
    let checked = dryfork_scenario::check(&options.path);
    if options.json {
        let report = checked.clone().unwrap_or_else(|why| Report::of_errors(why.diagnostics(root)));
        terminal::print(&json_of(&report).to_string())?;
    }
    let report = checked.map_err(Failure::data)?;
    let (errors, warnings): (Vec<_>, Vec<_>) =
        report.problems.iter().partition(|problem| problem.severity == Severity::Error);
    let (error_count, warning_count) =
        (counted(errors.len(), "error"), counted(warnings.len(), "warning"));
    let summary = format!("{error_count}, {warning_count}. {}", report.summary);
    if !options.json {
        // What matters most comes last, where it stays on the screen.
        for problem in warnings.iter().chain(&errors) {
            terminal::warn(&(problem.render(root) + "\n"));
        }
    }
    if !errors.is_empty() || options.strict && !warnings.is_empty() {
        return Err(Failure::other(summary));
    }
    if options.json { Ok(()) } else { terminal::print(&summary) }
}

fn counted(count: usize, what: &str) -> String {
    match count {
        0 => format!("no {what}s"),
        1 => format!("1 {what}"),
        _ => format!("{count} {what}s"),
    }
}

fn json_of(report: &Report) -> Value {
    json!({
        "format": 1,
        "verdict": report.verdict,
        "problems": report.problems.iter().map(problem_json).collect::<Value>(),
        "dead_ends": report.dead_ends,
        "dead_ends_complete": report.dead_ends_complete,
        "odds": report.wins_in_a_million.map(|wins| f64::from(wins) / 1e6),
    })
}

fn problem_json(problem: &Diagnostic) -> Value {
    let span = problem.span();
    let fields = [
        ("severity", json!(problem.severity)),
        ("code", json!(problem.code)),
        ("message", json!(problem.message)),
        ("file", json!(problem.file())),
        ("line", json!(span.as_ref().map(|span| span.line))),
        ("column", json!(span.as_ref().map(|span| span.column))),
        ("fix", json!(problem.fix())),
    ];
    fields.into_iter().filter(|(_, value)| !value.is_null()).collect()
}
