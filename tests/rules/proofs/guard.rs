//! What a player is told before a dead end, and after one.

use super::cases::beggar;
use crate::support::{key, play};
use crate::tiny::Tiny;
use crate::trials::worlds::HIGH_WATER;
use dryfork_core::{Mode, Script, Session, Start};
use dryfork_solver::{Guard, SolveOptions, Verdict};

/// Plays a script as a page would, with the solver's outlook taken in at the end.
fn guarded(session: &mut Session, script: &str) {
    play(session, script);
    session.heed(Guard::default().outlook(session));
}

fn can_be_won(session: &Session) -> bool {
    matches!(dryfork_solver::solve(session.game(), SolveOptions::default()), Verdict::Won(_))
}

#[test]
fn the_sealing_key_is_warned_of_and_then_the_way_back_is_offered() {
    let mut session = beggar("{ take = 'Key' }").start();
    guarded(&mut session, "LEFT");
    let warning = "The party still needs the Key. After this, the game could no longer be won.";
    assert_eq!(
        (session.warning(key("LEFT")).as_deref(), session.warning(key("RIGHT"))),
        (Some(warning), None)
    );
    assert_eq!(session.dead_end(), None);

    guarded(&mut session, "LEFT RIGHT LEFT R");
    assert_eq!(session.dead_end().map(|it| it.before), Some(1));
    assert!(can_be_won(&session.after(1)) && !can_be_won(&session.after(2)));
}

#[test]
fn what_the_author_meant_is_not_warned_of_but_is_told_afterwards() {
    let mut session = beggar("[{ dead_end = true }, { take = 'Key' }]").start();
    guarded(&mut session, "LEFT");
    assert_eq!(session.warning(key("LEFT")), None);
    guarded(&mut session, "LEFT");
    assert_eq!(session.dead_end().map(|it| it.before), Some(1));
}

#[test]
fn dropping_selling_and_buying_are_warned_of_only_when_they_seal_the_game() {
    let legend = "legend.S = { tile = 'plank floor', shop = 'Stall' }
        legend.W = { tile = 'well', do = [{ need = { item = 'Rope' } }, { win = 'p' }] }";
    let game = Tiny::new("S@W", legend)
        .with(
            "items.toml",
            "Rope = { kind = 'tool', price = 30 }\nHat = { kind = 'quest', price = 5 }",
        )
        .with("shops.toml", "Stall.sells = ['Rope', 'Hat']");
    let warns = |script: &str, last: &str| {
        let mut session = game.start();
        guarded(&mut session, script);
        session.warning(key(last)).is_some()
    };
    assert!(warns("LEFT B b", "1") && !warns("LEFT B a", "1"));
    assert!(warns("LEFT B a 1 S 1", "a") && warns("LEFT B a 1 X C 1 DROP", "a"));
}

#[test]
fn an_outlook_for_another_game_is_passed_over() {
    let game = beggar("{ take = 'Key' }");
    let (mut sealed, mut other) = (game.start(), game.start());
    play(&mut sealed, "LEFT LEFT");
    play(&mut other, "LEFT RIGHT");
    other.heed(Guard::default().outlook(&sealed));
    assert_eq!(other.dead_end(), None);
}

#[test]
fn a_game_that_is_too_late_says_so_before_the_deadline_comes() {
    let game = Tiny::new("@......W", "")
        .replacing("maps/m.toml", "name = 'M'", "name = 'M'\nminutes_per_step = 30")
        .with("scenario.toml", "deadline = { day = 1, hour = 14, paragraph = 'p' }");
    let mut session = game.start();
    guarded(&mut session, "R R");
    assert_eq!(session.dead_end(), None);
    guarded(&mut session, "R R");
    let dead_end = session.dead_end().unwrap();
    assert_eq!(
        (&*dead_end.sentence, dead_end.before),
        ("There is no longer time to win the game.", 2)
    );
}

#[test]
fn after_the_flood_the_way_back_is_to_a_game_that_can_be_won() {
    let mut session = Session::new(HIGH_WATER.clone(), Start { seed: 1, create: false });
    guarded(&mut session, "R until mode:gameover max 200");
    assert!(session.way_back() > 0 && can_be_won(&session.after(session.way_back())));
}

#[test]
fn high_water_is_known_to_be_lost_before_the_flood_comes() {
    let mut session = Session::new(HIGH_WATER.clone(), Start { seed: 1, create: false });
    play(&mut session, "R*76");
    session.heed(Guard::default().outlook(&session));
    assert!(session.dead_end().is_some() && *session.game().mode() == Mode::Map);
}

#[test]
fn a_winning_game_meets_no_warning() {
    let script = Script::parse("talkers", include_bytes!("../../parties/talkers.keys")).unwrap();
    let whole = dryfork_core::session::Replay::of(HIGH_WATER.clone(), &script).unwrap().session;
    let (mut session, mut guard) = (whole.after(0), Guard::default());
    for &key in whole.keys() {
        if session.wants_outlook() {
            session.heed(guard.outlook(&session));
        }
        // Making a party has warnings of its own.
        let is_made = !matches!(session.game().mode(), Mode::Create(_));
        assert_eq!(
            (session.warning(key).filter(|_| is_made), session.dead_end()),
            (None, None),
            "key {}",
            session.keys().len()
        );
        session.press(key);
    }
}
