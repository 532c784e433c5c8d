//! Everything that an author should hear of before a player does.

mod demands;
mod looks;
mod objectives;
mod unused;
mod walkthrough;

use dryfork_core::{Game, Start};
use dryfork_solver::{Finding, SolveOptions, Verdict};
use serde::Serialize;

use crate::diagnostic::Diagnostic;
use crate::{Code, Compiled};

/// Past this many from one check, the rest would only bury the first.
const MAX_WARNINGS: usize = 30;

/// What [`Compiled::check`] found.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Report {
    pub problems: Vec<Diagnostic>,
    /// There is none for a scenario that does not compile.
    pub verdict: Option<Winnability>,
    /// The verdict as a sentence, with its grounds.
    pub summary: String,
}

/// Whether a game can be won.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Winnability {
    Winnable,
    Unwinnable,
    Unknown,
}

impl Report {
    /// The report of a scenario that these errors keep from compiling.
    pub fn of_errors(problems: Vec<Diagnostic>) -> Self {
        Self { problems, verdict: None, summary: "The scenario cannot be compiled.".to_owned() }
    }
}

impl Compiled {
    /// Finds what compiles and yet misleads, and whether the game can be won.
    pub fn check(&self) -> Report {
        let (played, game) = (walkthrough::play(self), self.new_game());
        let (verdict, summary, obstacles) = self.judge(&game, played.steps_to_win);
        let mut problems = self.warnings.clone();
        problems.extend(played.problem);
        // While the game cannot be won, most that is out of reach is so for that one reason.
        if verdict != Winnability::Unwinnable {
            problems.extend(capped(self.unreachable(&game)));
        }
        problems.extend(capped(unused::find(self)));
        problems.extend(capped(looks::find(&self.outline)));
        problems.extend(capped(demands::find(self)));
        problems.extend(capped(objectives::find(self, &game)));
        problems.extend(obstacles);
        Report { problems, verdict: Some(verdict), summary }
    }

    /// A warning for each thing that proves that the game cannot be won.
    pub fn obstacles(&self) -> Vec<Diagnostic> {
        let findings = dryfork_solver::obstacles(&self.new_game()).into_iter();
        findings.map(|finding| self.locate(Code::Unwinnable, finding).into_warning()).collect()
    }

    /// What the solver has found, as an error with its cells underlined in the source if there is one.
    pub fn locate(&self, code: Code, Finding { what, marks, .. }: Finding) -> Diagnostic {
        let mut problem = Diagnostic::error(code, what);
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

    fn new_game(&self) -> Game {
        Game::new(self.world.clone(), Start { seed: self.world.notes().seed, create: false })
    }

    fn judge(
        &self,
        game: &Game,
        steps_to_win: Option<u32>,
    ) -> (Winnability, String, Vec<Diagnostic>) {
        let title = self.world.title();
        let won = |how| (Winnability::Winnable, format!("{title} can be won: {how}."), Vec::new());
        if let Some(steps) = steps_to_win {
            return won(format!("its walkthrough wins in {steps} steps"));
        }
        match dryfork_solver::solve(game, SolveOptions::default()) {
            Verdict::Won(solution) => {
                won(format!("the solver has won it in {} steps", solution.game.steps()))
            }
            Verdict::Unwinnable(obstacles) => {
                let errors = obstacles.into_iter().map(|one| self.locate(Code::Unwinnable, one));
                (Winnability::Unwinnable, format!("{title} cannot be won."), errors.collect())
            }
            Verdict::Unknown(block) => {
                let advice = "if it can be won, prove it with a walkthrough";
                let warning = self.locate(Code::Unproven, block).into_warning().at(None, advice);
                let summary = format!("This check does not know whether {title} can be won.");
                (Winnability::Unknown, summary, vec![warning])
            }
        }
    }

    fn unreachable(&self, game: &Game) -> Vec<Diagnostic> {
        let is_meant = |finding: &Finding| {
            let entry = finding.marks.first().and_then(|&(place, _)| self.outline.entry(place));
            entry.is_some_and(|entry| self.outline.is_marked_spare(&entry.name))
        };
        let findings = dryfork_solver::survey(game).into_iter().filter(|one| !is_meant(one));
        findings.map(|finding| self.locate(Code::Unreachable, finding).into_warning()).collect()
    }
}

fn capped(mut warnings: Vec<Diagnostic>) -> Vec<Diagnostic> {
    if warnings.len() > MAX_WARNINGS {
        let more = format!("there are {} more warnings like these", warnings.len() - MAX_WARNINGS);
        warnings.truncate(MAX_WARNINGS);
        let last = warnings.pop().map(|last| last.at(None, more));
        warnings.extend(last);
    }
    warnings
}
