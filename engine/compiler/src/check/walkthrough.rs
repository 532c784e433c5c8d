//! Playing a scenario's walkthrough, and finding where one that no longer wins goes astray.

use dryfork_core::{Event, Game, Mode, Script, Start};

use crate::diagnostic::Diagnostic;
use crate::span::Spot;
use crate::{Code, Compiled};

const CURE: &str =
    "mend it, or delete it and get a new one with `dryfork solve . --out walkthrough.keys`";

#[derive(Default)]
pub(super) struct Played {
    pub(super) steps_to_win: Option<u32>,
    pub(super) problem: Option<Diagnostic>,
}

pub(super) fn play(scenario: &Compiled) -> Played {
    let text = &scenario.world.notes().walkthrough;
    if text.trim().is_empty() {
        return Played::default();
    }
    let stale = Diagnostic::warning(Code::StaleWalkthrough, "the walkthrough no longer wins");
    let script = match Script::parse("the walkthrough", text.as_bytes()) {
        Ok(script) => script,
        Err(why) => {
            return Played { steps_to_win: None, problem: Some(stale.at(None, why.to_string())) };
        }
    };
    let start =
        Start { seed: script.seed.unwrap_or(scenario.world.notes().seed), create: script.create };
    let new_game = Game::new(scenario.world.clone(), start);
    let mut game = new_game.clone();
    let has_finished = script.play(&mut game, |_| ()).is_ok();
    if has_finished && *game.mode() == Mode::Won {
        return Played { steps_to_win: Some(game.steps()), problem: None };
    }
    let problem = match first_wrong_key(scenario, new_game) {
        Some((spot, words)) => stale.at(Some(spot), words),
        None => stale.at(None, format!("it ends {}", position_in_words(&game))),
    };
    let advice = if scenario.outline.start.is_some() { CURE } else { "mend it, or delete it" };
    Played { steps_to_win: None, problem: Some(problem.at(None, advice)) }
}

/// The first line at which something happens that a walkthrough would hardly mean, or else the last.
fn first_wrong_key(scenario: &Compiled, mut game: Game) -> Option<(Spot, String)> {
    let file = scenario.outline.walkthrough.as_ref()?;
    let (mut end, mut last) = (0, None);
    for line in file.text.split_inclusive('\n') {
        let spot = Spot { file: file.clone(), span: end..end + line.trim_end().len() };
        end += line.len();
        if line.trim().is_empty() {
            continue;
        }
        let script = Script::parse("", line.as_bytes()).ok()?;
        let mut stumble = None;
        let played = script.play(&mut game, |events| {
            stumble = stumble.take().or_else(|| wrong_key_in(events));
        });
        let stumble = stumble
            .or_else(|| played.is_err().then(|| "what this waits for never happens".to_owned()))
            .or_else(|| game.mode().is_over().then(|| "the game is lost here".to_owned()));
        if let Some(words) = stumble {
            return Some((
                spot,
                format!("{words}, and this line ends {}", position_in_words(&game)),
            ));
        }
        last = if script.steps.is_empty() { last } else { Some(spot) };
    }
    Some((last?, format!("it ends here, {}", position_in_words(&game))))
}

fn wrong_key_in(events: &[Event]) -> Option<String> {
    let walks_into = |x: i16, y: i16| Some(format!("the party walks into something at [{x}, {y}]"));
    match *events {
        [_, Event::Blocked { x, y }] => walks_into(x, y),
        [_, Event::Bump { x, y, .. }] => walks_into(x.into(), y.into()),
        [_, Event::Ignored { key }] => Some(format!("the key {key} does nothing")),
        _ => None,
    }
}

fn position_in_words(game: &Game) -> String {
    let (place, area) = (game.place(), &game.area().name);
    let doing = if matches!(game.mode(), Mode::Combat(_)) { ", in a fight" } else { "" };
    format!("at [{}, {}] of {area}{doing}", place.x, place.y)
}
