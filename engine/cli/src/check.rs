//! `dryfork check`.

use std::path::PathBuf;

use clap::Args;

use crate::{Failure, terminal};

#[derive(Args)]
pub(crate) struct Check {
    /// The scenario
    #[arg(default_value = ".")]
    path: PathBuf,
    /// Exit 1 for a warning too
    #[arg(long)]
    strict: bool,
}

pub(crate) fn check(options: &Check) -> Result<(), Failure> {
    let report = dryfork_scenario::check(&options.path).map_err(Failure::data)?;
    let counted = |problems: &[String], what| match problems.len() {
        0 => format!("no {what}s"),
        1 => format!("1 {what}"),
        count => format!("{count} {what}s"),
    };
    let (errors, warnings) =
        (counted(&report.errors, "error"), counted(&report.warnings, "warning"));
    let summary = format!("{errors}, {warnings}. {}", report.verdict);
    // What matters most comes last, where it stays on the screen.
    for problem in report.warnings.iter().chain(&report.errors) {
        terminal::warn(&format!("{problem}\n"));
    }
    if !report.errors.is_empty() || options.strict && !report.warnings.is_empty() {
        return Err(Failure::other(summary));
    }
    terminal::print(&summary)
}
