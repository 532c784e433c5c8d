//! Everything that an author should hear of before a player does.

mod idle;
mod walkthrough;

use std::path::Path;

use crate::folder::Folder;
use crate::problem::Problem;
use crate::{Error, Scenario, published, source};

/// Past this many from one check, the rest would only bury the first.
const MAX_WARNINGS: usize = 30;

/// What [`check`] found. Each problem is a few lines of plain text, ready to show.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    pub errors: Vec<String>,
    pub warnings: Vec<String>,
    /// A sentence on whether the game can be won.
    pub verdict: String,
}

/// Checks a scenario in any of its forms. It fails only if there is nothing that an author could
/// mend: no scenario, or damaged compiled files.
pub fn check(path: &Path) -> Result<Report, Error> {
    let scenario = match Scenario::open(path) {
        Ok(scenario) => scenario,
        Err(error) if is_authored(crate::root(path)) => return Ok(refusal(error)),
        Err(error) => return Err(error),
    };
    let played = walkthrough::play(&scenario);
    let verdict = match played.steps_to_win {
        Some(steps) => format!("Its walkthrough wins in {steps} steps."),
        None => "This check does not know whether it can be won.".to_owned(),
    };
    let mut problems = Vec::from_iter(played.problem);
    problems.extend(capped(idle::find(&scenario)));

    let shown = |is_error| {
        problems.iter().filter(move |problem| problem.is_error == is_error).map(Problem::to_string)
    };
    let accepted = scenario.warnings.iter().map(|warning| Problem::warning(warning).to_string());
    Ok(Report {
        errors: shown(true).collect(),
        warnings: accepted.chain(shown(false)).collect(),
        verdict,
    })
}

fn is_authored(path: &Path) -> bool {
    let holds = |name| Folder::new(path).holds(name).unwrap_or(true);
    path.is_dir() && [source::FILE, published::FILE].into_iter().any(holds)
}

fn refusal(Error { text, mistakes, .. }: Error) -> Report {
    let errors = if mistakes.is_empty() { vec![format!("error: {text}")] } else { mistakes };
    Report { errors, warnings: Vec::new(), verdict: "The scenario cannot be compiled.".to_owned() }
}

fn capped(mut warnings: Vec<Problem>) -> Vec<Problem> {
    if warnings.len() > MAX_WARNINGS {
        let more = format!("there are {} more warnings like these", warnings.len() - MAX_WARNINGS);
        warnings.truncate(MAX_WARNINGS);
        let last = warnings.pop().map(|last| last.at(None, more));
        warnings.extend(last);
    }
    warnings
}
