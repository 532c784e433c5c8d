//! Everything that an author should hear of before a player does.

mod demands;
mod looks;
mod objectives;
mod story;
mod unused;
mod walkthrough;

use dryfork_core::{Game, Key, Start};
use dryfork_solver::{Finding, Findings, Odds, Prospect, SolveOptions, Verdict};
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
    /// Those that the author has not marked as meant.
    pub dead_ends: Vec<DeadEnd>,
    /// Whether there can be no others, so that an empty list is a proof.
    pub dead_ends_complete: bool,
    /// Where a win needs luck, the games in a million that the best play wins.
    pub wins_in_a_million: Option<u32>,
}

/// A game that goes on, and can no longer be won.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct DeadEnd {
    pub why: String,
    pub seed: u32,
    /// They have been played from a new game.
    pub keys: Vec<Key>,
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
        Self {
            problems,
            verdict: None,
            summary: "The scenario cannot be compiled.".to_owned(),
            dead_ends: Vec::new(),
            dead_ends_complete: false,
            wins_in_a_million: None,
        }
    }
}

impl Compiled {
    /// Finds what compiles and yet misleads, and whether the game can be won.
    pub fn check(&self) -> Report {
        let (played, game) = (walkthrough::play(self), self.new_game());
        let story = dryfork_solver::search_story(&self.world);
        let (verdict, mut summary, obstacles) = self.judge(&game, played.steps_to_win, &story);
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
        problems.extend(capped(self.story_warnings(&story)));
        problems.extend(obstacles);

        let is_hopeless = matches!(story.prospect, Prospect::Hopeless { .. });
        let is_unwinnable = verdict == Winnability::Unwinnable;
        if !is_unwinnable {
            summary += &self.word_on_dead_ends(&story, is_hopeless);
        }
        let dead_end = |it: &dryfork_solver::DeadEnd| DeadEnd {
            why: self.why(it),
            seed: it.seed,
            keys: it.keys.clone(),
        };
        Report {
            problems,
            verdict: Some(verdict),
            summary,
            dead_ends: story.dead_ends.iter().map(dead_end).collect(),
            dead_ends_complete: story.is_complete && is_hopeless == is_unwinnable,
            wins_in_a_million: story
                .odds
                .and_then(|it| if let Odds::InAMillion(wins) = it { Some(wins) } else { None }),
        }
    }

    fn word_on_dead_ends(&self, story: &Findings, is_hopeless: bool) -> String {
        let luck = story.odds.map(|odds| format!(" It needs luck: {}.", story::in_words(odds)));
        let found = match story.dead_ends.len() {
            0 => "no dead end".into(),
            1 => "1 dead end".into(),
            count => format!("{count} dead ends"),
        };
        let search = match &story.doubt {
            _ if is_hopeless => "Any win needs selling, dropping, dismissing or training, so dead ends were not searched for".into(),
            None => format!("A complete search found {found}"),
            Some((why, at)) => {
                let at = at.map(|at| format!(" ({})", dryfork_solver::describe_cell(&self.world, at)));
                format!("The search found {found}, and was not complete: {why}{}", at.unwrap_or_default())
            }
        };
        format!("{} {search}.", luck.unwrap_or_default())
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
        story: &Findings,
    ) -> (Winnability, String, Vec<Diagnostic>) {
        let title = self.world.title();
        let won = |how| (Winnability::Winnable, format!("{title} can be won: {how}."), Vec::new());
        if let Some(steps) = steps_to_win {
            return won(format!("its walkthrough wins in {steps} steps"));
        }
        let lost = |how: &str, obstacles: Vec<Finding>| {
            let errors = obstacles.into_iter().map(|one| self.locate(Code::Unwinnable, one));
            (Winnability::Unwinnable, format!("{title} cannot be won{how}."), errors.collect())
        };
        if story.prospect == (Prospect::Hopeless { could_by_parting: false }) {
            return lost("", dryfork_solver::explain_hopeless(game));
        }
        match (dryfork_solver::solve(game, SolveOptions::default()), &story.prospect) {
            (Verdict::Won(solution), _) => {
                won(format!("the solver has won it in {} steps", solution.game.steps()))
            }
            (_, Prospect::Won { seed, steps }) => {
                won(format!("with seed {seed}, the solver has won it in {steps} steps"))
            }
            (Verdict::Unwinnable(obstacles), _) => lost("", obstacles),
            (_, Prospect::Hopeless { .. }) => lost(
                " by walking, answering, using and buying",
                dryfork_solver::explain_hopeless(game),
            ),
            (Verdict::Unknown(block), _) => {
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
