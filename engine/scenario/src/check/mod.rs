//! Everything that an author should hear of before a player does.

mod demands;
mod idle;
mod looks;
mod objectives;
mod walkthrough;

use std::path::Path;

use dryfork_core::{Game, Start};
use dryfork_solver::{Finding, Verdict, Wish};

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
    let start = Start { seed: scenario.world.notes().seed, create: false };
    let game = Game::new(scenario.world.clone(), start);
    let (verdict, obstacles) = judge(&scenario, &game, played.steps_to_win);
    let mut problems = Vec::from_iter(played.problem);
    // While the game cannot be won, most that is out of reach is so for that one reason.
    if !obstacles.iter().any(|obstacle| obstacle.is_error) {
        let findings = dryfork_solver::survey(&game).into_iter();
        let is_meant = |finding: &Finding| {
            let entry = finding.marks.first().and_then(|&(place, _)| scenario.outline.entry(place));
            entry.is_some_and(|entry| scenario.outline.is_spare(&entry.name))
        };
        let findings = findings.filter(|finding| !is_meant(finding));
        problems.extend(capped(findings.map(|finding| scenario.locate(finding, false)).collect()));
    }
    problems.extend(capped(idle::find(&scenario)));
    problems.extend(capped(looks::find(&scenario.outline)));
    problems.extend(capped(demands::find(&scenario)));
    problems.extend(capped(objectives::find(&scenario, &game)));
    problems.extend(obstacles);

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

fn judge(scenario: &Scenario, game: &Game, steps_to_win: Option<u32>) -> (String, Vec<Problem>) {
    let title = scenario.world.title();
    if let Some(steps) = steps_to_win {
        return (format!("{title} can be won: its walkthrough wins in {steps} steps."), Vec::new());
    }
    match dryfork_solver::solve(game, Wish::default()) {
        Verdict::Won(solution) => {
            let steps = solution.game.steps();
            (format!("{title} can be won: the solver has won it in {steps} steps."), Vec::new())
        }
        Verdict::Unwinnable(obstacles) => {
            let errors = obstacles.into_iter().map(|obstacle| scenario.locate(obstacle, true));
            (format!("{title} cannot be won."), errors.collect())
        }
        Verdict::Unknown(block) => {
            let cure = "if it can be won, prove it with a walkthrough";
            let warning = scenario.locate(block, false).at(None, cure);
            (format!("This check does not know whether {title} can be won."), vec![warning])
        }
    }
}

impl Scenario {
    /// What the solver has found, with its cells underlined in the source if there is one.
    pub fn describe(&self, finding: Finding) -> String {
        self.locate(finding, true).to_string()
    }

    /// A warning for each thing that proves that the game cannot be won.
    pub fn obstacles(&self) -> Vec<String> {
        let start = Start { seed: self.world.notes().seed, create: false };
        let findings = dryfork_solver::obstacles(&Game::new(self.world.clone(), start));
        findings.into_iter().map(|finding| self.locate(finding, false).to_string()).collect()
    }

    fn locate(&self, Finding { what, marks, .. }: Finding, is_error: bool) -> Problem {
        let mut problem = if is_error { Problem::error(what) } else { Problem::warning(what) };
        if marks.is_empty() && self.outline.start.is_some() {
            problem = problem.at(self.outline.start.clone(), "the game starts here");
        }
        marks.into_iter().fold(problem, |problem, (place, words)| match self.outline.cell(place) {
            Some(spot) => problem.at(Some(spot), words),
            None => {
                let map = self.world.area(place.location).map_or("", |area| &area.name);
                problem.at(None, format!("[{}, {}] of {map}: {words}", place.x, place.y))
            }
        })
    }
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
