//! What the search of the whole story has found, as diagnostics.

use dryfork_core::Key;
use dryfork_solver::{DeadEnd, Findings, Milestone, Odds};

use crate::diagnostic::Diagnostic;
use crate::span::Spot;
use crate::{Code, Compiled};

/// A longer list of keys is left to `--json`.
const MAX_RUNS_SHOWN: usize = 120;

const IF_MEANT: &str =
    "if that is meant, put a `dead_end` step beside this one, or give the cell `dead_end = true`";

impl Compiled {
    pub(super) fn story_warnings(&self, findings: &Findings) -> Vec<Diagnostic> {
        let mut warnings: Vec<_> = findings.dead_ends.iter().map(|it| self.dead_end(it)).collect();
        warnings.extend(findings.unreached.iter().filter_map(|&it| self.unreached(it, true)));
        warnings.extend(findings.undecided.iter().filter_map(|&it| self.unreached(it, false)));
        warnings.extend(findings.odds.filter(|_| !self.outline.is_marked_spare("luck")).map(
            |odds| {
                Diagnostic::warning(
                    Code::NeedsLuck,
                    format!("a win needs luck: {}", in_words(odds)),
                )
                .at(None, "let a failed roll be tried again, or give another way past it")
                .at(None, "if that is meant, list \"luck\" under `spare` in scenario.toml")
            },
        ));
        warnings
    }

    /// Such as "at Gate at [3, 2] of Yard, the party no longer has the Key".
    pub(super) fn why(&self, dead_end: &DeadEnd) -> String {
        let cell = dryfork_solver::describe_cell(&self.world, dead_end.place);
        if dead_end.is_anywhere {
            dead_end.why.clone()
        } else {
            format!("after {cell}, {}", dead_end.why)
        }
    }

    fn dead_end(&self, dead_end: &DeadEnd) -> Diagnostic {
        let map = self.outline.maps.get(usize::from(dead_end.place.location));
        let step = map.and_then(|map| map.steps.get(&dead_end.step).cloned());
        let cell = self.outline.cell(dead_end.place).filter(|_| !dead_end.is_anywhere);
        let mut warning =
            Diagnostic::warning(Code::DeadEnd, format!("a dead end: {}", self.why(dead_end)));
        if let Some(spot) = step.or(cell) {
            warning = warning.at(Some(spot), "after this, the game goes on and cannot be won");
        }
        warning = warning.at(
            None,
            format!("to get there: seed {} and then {}", dead_end.seed, script(&dead_end.keys)),
        );
        if dead_end.could_by_parting {
            warning = warning
                .at(None, "only selling, dropping, dismissing or training might still save it");
        }
        warning.at(None, IF_MEANT)
    }

    fn unreached(&self, milestone: Milestone, is_sure: bool) -> Option<Diagnostic> {
        let (kind, name, spot) = match milestone {
            Milestone::Ending(n) => ("ending", self.paragraph_name(n), self.paragraph_spot(n)),
            Milestone::Slide(n) => ("slide", self.paragraph_name(n), self.paragraph_spot(n)),
            Milestone::Stage(stage) => {
                let index = stage as usize - 1;
                (
                    "stage",
                    self.world.plot().stages[index].1.clone(),
                    self.outline.stages.get(index).cloned(),
                )
            }
            _ => return None,
        };
        let (who, advice) = match is_sure {
            true => {
                ("nobody", "no step leads to it, or no party can meet the conditions on the way")
            }
            false => (
                "the search could not tell whether anybody",
                "play to it, and then list it under `spare`",
            ),
        };
        let warning =
            Diagnostic::warning(Code::Unreachable, format!("{who} can reach the {kind} {name:?}"));
        (!self.outline.is_marked_spare(&name)).then(|| warning.at(spot, advice))
    }

    fn paragraph(&self, n: u16) -> Option<&crate::outline::Thing> {
        self.outline
            .things
            .iter()
            .find(|thing| thing.kind == "paragraph" && thing.number == usize::from(n))
    }

    fn paragraph_name(&self, n: u16) -> String {
        let heading = || self.world.paragraph(n).map_or(n.to_string(), |it| it.heading());
        self.paragraph(n).map_or_else(heading, |thing| thing.name.clone())
    }

    /// Where it is first shown, or else where it is written.
    fn paragraph_spot(&self, n: u16) -> Option<Spot> {
        self.paragraph(n).map(|thing| thing.mentions.first().unwrap_or(&thing.spot).clone())
    }
}

/// Such as "by the best play, 1 game in 100 is won (1%)".
pub(super) fn in_words(odds: Odds) -> String {
    let Odds::InAMillion(share) = odds else {
        return "the odds are too long a sum to work out".into();
    };
    let games = match share {
        0 => return "by the best play, fewer than 1 game in a million is won".into(),
        1..200_000 => format!("1 game in {} is", (1_000_000 + share / 2) / share),
        200_000..995_000 => format!("{} games in 100 are", (share + 5000) / 10_000),
        _ => "more than 99 games in 100 are".into(),
    };
    format!(
        "by the best play, {games} won ({}%)",
        f64::from(share / 10 + u32::from(share % 10 >= 5)) / 1000.0
    )
}

/// Keys in the short form of a script.
fn script(keys: &[Key]) -> String {
    let word = |run: &[Key]| match (run[0].name().replace(' ', "SPACE"), run.len()) {
        (name, 1) => name,
        (name, count) => format!("{name}*{count}"),
    };
    let words: Vec<_> = keys.chunk_by(|one, other| one == other).map(word).collect();
    match words.len() {
        ..=MAX_RUNS_SHOWN => words.join(" "),
        _ => format!("{} keys, which `dryfork check --json` lists", keys.len()),
    }
}
