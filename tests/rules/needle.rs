//! The needle: where each objective leads, from map to map and past whatever is in the way.

use crate::support::{START, key, new_game, play};
use crate::trials::worlds::{DRY_FORK, HIGH_WATER};
use dryfork_core::session::Replay;
use dryfork_core::view::{Feature, Sight};
use dryfork_core::{Event, Key, Mode, Script, Session, Start};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

fn lead(session: &Session) -> Option<Sight> {
    session.game().lead_to(session.shown_objective()?)
}

/// Walks as the page does: to the lead, but no further than the first thing that happens.
fn follow(session: &mut Session) {
    let (game, objective) = (session.game(), session.shown_objective());
    let at = game.place();
    let lead = lead(session).unwrap_or_else(|| panic!("no lead at {at:?} to {objective:?}"));
    let route = game.route([lead.x, lead.y]);
    assert!(route.arrives && !route.steps.is_empty(), "{at:?} to {lead:?}: {route:?}");
    for (key, _) in route.steps {
        let is_quiet = |event: &Event| {
            matches!(event, Event::Input { .. } | Event::Move { .. } | Event::NaturalHeal { .. })
        };
        if !session.press(key).iter().all(is_quiet) {
            break;
        }
    }
}

/// A player who only follows the needle, says yes, picks any answer, readies the guns when
/// that is offered, and fights on Auto. Gives every event.
fn play_by_needle(session: &mut Session) -> Vec<Event> {
    let mut dice = Pcg32::new(session.start().seed.into(), 0);
    for _ in 0..1500 {
        let game = session.game();
        match game.mode() {
            Mode::Won | Mode::GameOver => break,
            Mode::Map => {
                for key in game.keys_to_ready_guns() {
                    session.press(key);
                }
                follow(session);
            }
            Mode::Combat(_) => drop(session.press(key("A"))),
            Mode::Confirm(_) => drop(session.press(key("Y"))),
            mode if mode.is_typing() => drop(play(session, "E l b e r t a ENTER")),
            Mode::Ask(_) => {
                let answers = game.answers();
                session.press(answers[dice.next_u32() as usize % answers.len()].0.key);
            }
            _ => drop(session.press(Key::ESC)),
        }
    }
    let mut game = session.after(0).game().clone();
    session.keys().iter().flat_map(|&key| game.press(key).to_vec()).collect()
}

#[test]
fn dry_fork_is_won_by_the_needle_which_first_leads_into_the_shop() {
    let mut session = Session::new(DRY_FORK.clone(), START);
    let events = play_by_needle(&mut session);
    assert_eq!(*session.game().mode(), Mode::Won);
    let first = |is_it: fn(&Event) -> bool| events.iter().position(is_it).unwrap();
    assert!(
        first(|event| matches!(event, Event::ShopOpen { .. }))
            < first(|event| matches!(event, Event::Recruit { .. }))
    );
}

#[test]
fn in_high_water_the_needle_always_leads_to_an_ending_and_mostly_to_a_win() {
    let mut wins = 0;
    for seed in 1..=20 {
        let mut session = Session::new(HIGH_WATER.clone(), Start { seed, create: false });
        // This player leaves every fight to Auto.
        play(&mut session, "DIFFICULTY a");
        play_by_needle(&mut session);
        let game = session.game();
        assert!(game.mode().is_over(), "seed {seed} is stuck at {:?}", game.place());
        wins += usize::from(*game.mode() == Mode::Won);
    }
    assert!(wins > 10, "{wins}");
}

#[test]
fn from_every_point_of_each_walkthrough_the_needle_has_a_step_to_take() {
    for world in [&*DRY_FORK, &*HIGH_WATER] {
        let script = Script::parse("walkthrough", world.notes().walkthrough.as_bytes()).unwrap();
        let whole = Replay::of(world.clone(), &script).unwrap().session;
        let mut session = whole.after(0);
        for &key in whole.keys() {
            if *session.game().mode() == Mode::Map {
                let at = session.game().place();
                let lead = lead(&session).unwrap_or_else(|| panic!("no lead at {at:?}"));
                assert!(session.game().route([lead.x, lead.y]).arrives, "{at:?} to {lead:?}");
            }
            session.press(key);
        }
    }
}

#[test]
fn south_of_the_rim_the_way_north_is_through_another_map() {
    let mut session = Session::new(HIGH_WATER.clone(), Start { seed: 2, create: false });
    while session.game().area().name != "The Upper Fork" {
        match session.game().mode() {
            Mode::Map => follow(&mut session),
            Mode::Combat(_) => drop(session.press(key("A"))),
            _ => drop(session.press(key("a"))),
        }
    }
    let (game, objectives) = (session.game(), &HIGH_WATER.notes().objectives);
    let to_the_dam = objectives.iter().find(|it| it.text.starts_with("Go west")).unwrap();
    let lead = game.lead_to(to_the_dam).unwrap();
    assert!(["Shortly", "The Gullet"].contains(&&*game.name_of(&lead)), "{lead:?}");
}

#[test]
fn a_party_that_walks_away_from_the_shop_door_gets_its_next_objective() {
    let mut session = new_game();
    while session.objective() == DRY_FORK.notes().objectives.first() {
        follow(&mut session);
    }
    assert!(matches!(lead(&session).unwrap().feature, Some(Feature::Shop { .. })));
    play(&mut session, "DOWN*2 RIGHT*4");
    assert_eq!(session.shown_objective(), session.objective());
}
