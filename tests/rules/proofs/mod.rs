//! What `check` and the guard say of a story, against what exhaustive play finds.
//!
//! `DRYFORK_SMALL_GAMES` sets how many games are made.

mod cases;
mod guard;
mod small_games;
mod truth;

use dryfork_compiler::{Walkthrough, Winnability};
use dryfork_core::{Game, Session, Start};
use dryfork_solver::Guard;
use std::{env, thread};
use truth::Truth;

const USUAL_GAMES: u64 = 1000;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Kind {
    Unwinnable,
    HasDeadEnd,
    Sound,
}

fn require(holds: bool, what: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(what.to_owned()) }
}

fn compare(files: &[(String, String)]) -> Result<Kind, String> {
    let compiled = dryfork_compiler::compile(&small_games::sources(files), Walkthrough::Checked);
    let compiled = compiled.map_err(|errors| format!("it compiles: {}", errors[0].message))?;
    let start = |seed| Session::new(compiled.world.clone(), Start { seed, create: false });
    let first: Game = start(1).game().clone();
    let (truth, report) = (Truth::of(first.clone()), compiled.check());
    let require = |holds, what: &str| require(holds, &format!("{what}: {}", report.summary));

    require(report.dead_ends_complete, "the search is complete")?;
    if !truth.can_be_won(&first) {
        require(report.verdict == Some(Winnability::Unwinnable), "it cannot be won")?;
        return Ok(Kind::Unwinnable);
    }
    require(report.verdict == Some(Winnability::Winnable), "it can be won")?;
    let nearest = report.dead_ends.iter().map(|dead_end| dead_end.keys.len()).min();
    let expected = truth.nearest_dead_end();
    require(
        nearest == expected,
        &format!("the nearest dead end takes {expected:?} keys, not {nearest:?}"),
    )?;

    for dead_end in &report.dead_ends {
        let (mut session, mut guard) = (start(dead_end.seed), Guard::default());
        for (count, &key) in (1..).zip(&dead_end.keys) {
            if session.wants_outlook() {
                session.heed(guard.outlook(&session));
            }
            let is_last = count == dead_end.keys.len();
            require(truth.can_be_won(session.game()), "no key but the last seals the game")?;
            require(
                session.warning(key).is_some() == is_last,
                &format!("only the last of {:?} is warned of, at key {count}", dead_end.keys),
            )?;
            session.press(key);
        }
        let game = session.game();
        require(!game.mode().is_over() && !truth.can_be_won(game), "the keys lead to a dead end")?;
    }
    Ok(if nearest.is_some() { Kind::HasDeadEnd } else { Kind::Sound })
}

#[test]
fn check_agrees_with_exhaustive_play() {
    let games = env::var("DRYFORK_SMALL_GAMES").map_or(USUAL_GAMES, |games| games.parse().unwrap());
    let half = |first: u64| -> Vec<_> {
        (first..games)
            .step_by(2)
            .map(|seed| (seed, compare(&small_games::small_game(seed))))
            .collect()
    };
    let results = thread::scope(|scope| {
        let other_half = scope.spawn(|| half(1));
        [half(0), other_half.join().unwrap()].concat()
    });

    let failures: Vec<_> =
        results.iter().filter_map(|(seed, it)| Some((*seed, it.as_ref().err()?))).collect();
    for (seed, rule) in &failures {
        println!("game {seed} broke \"{rule}\"");
    }
    if let Some(&(seed, _)) = failures.first() {
        let files = small_games::small_game(seed).into_iter();
        let source: String = files.map(|(name, text)| format!("== {name}\n{text}")).collect();
        panic!("{} games disagree. Game {seed} is\n{source}", failures.len());
    }
    for kind in [Kind::Unwinnable, Kind::HasDeadEnd, Kind::Sound] {
        let count = results.iter().filter(|(_, result)| *result == Ok(kind)).count();
        println!("{count:>6} {kind:?}");
        assert!(count as u64 >= games / 10, "too few games are of the kind {kind:?}");
    }
}
