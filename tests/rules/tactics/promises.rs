//! What holds in every round, tried all over the proving ground.

use super::*;
use crate::trials::player::Player;
use crate::trials::worlds::{PROVING_GROUND, in_project};
use dryfork_core::session::Replay;
use dryfork_core::tactics::{Deed, Difficulty, Who};
use dryfork_core::{Action, Event, Key, Script, World};
use dryfork_solver::simulation::{Bouts, Policy, Simulation};
use std::collections::BTreeSet;

fn walkthrough() -> Session {
    let script = Script::parse("walkthrough", PROVING_GROUND.notes().walkthrough.as_bytes());
    Replay::of(PROVING_GROUND.clone(), &script.unwrap()).unwrap().session
}

/// Visits each state of many short outings, with the key that comes next.
fn wander(outings: u64, mut visit: impl FnMut(&Session, Key)) {
    let whole = walkthrough();
    for seed in 0..outings {
        // A player of another seed would wait in a fight, which these rules have no key for.
        let mut player = Player::new(4 * seed);
        let mut session = whole.after(player.below(whole.keys().len()));
        for _ in 0..80 {
            let key = player.next_key(session.game());
            visit(&session, key);
            session.press(key);
            assert_eq!(session.game().check_invariants(), Ok(()), "outing {seed}");
        }
        player.put_through_its_paces(session, 1);
    }
}

#[test]
fn a_round_in_which_no_roll_fails_does_the_harm_that_was_forecast() {
    let mut rounds = 0;
    wander(600, |session, _| {
        let Some(combat) = session.game().combat().filter(|combat| combat.is_ready) else { return };
        let (mut game, mut harm, mut has_missed) = (session.game().clone(), [0; 7], false);
        let until_the_end = game.press(Key::ENTER).iter();
        for event in until_the_end.take_while(|event| !matches!(event, Event::CombatEnd { .. })) {
            match *event {
                Event::Deed { deed, on: Who::Member { member }, amount, .. } if deed.hurts() => {
                    harm[member.index()] += amount
                }
                Event::Deed {
                    deed: Deed::Swing | Deed::Stray | Deed::Fail,
                    by: Who::Member { .. },
                    ..
                } => has_missed = true,
                _ => {}
            }
        }
        for ally in combat.allies.iter().filter(|_| !has_missed) {
            assert_eq!(ally.harm, harm[ally.slot.index()]);
        }
        rounds += usize::from(!has_missed);
    });
    assert!(rounds > 300, "{rounds}");
}

#[test]
fn every_order_takes_two_taps_at_most_and_each_button_does_what_it_names() {
    wander(60, |session, _| {
        let Some(shown) = session.game().combat() else { return };
        let given = |session: &Session| {
            combat(session).allies.iter().filter(|it| it.order.is_some()).count()
        };
        let buttons = |combat: CombatRecord| {
            combat
                .foes
                .into_iter()
                .filter_map(|foe| foe.order)
                .chain(combat.orders)
                .collect::<Vec<_>>()
        };
        let tapped = |session: &Session, keys: &[Key]| {
            let mut session = session.clone();
            for &key in keys {
                assert!(!matches!(session.press(key), [_, Event::Ignored { .. }]));
            }
            session
        };
        for button in buttons(shown) {
            let next = tapped(session, &button.keys);
            match button.action {
                Action::Order { .. } => assert_eq!(given(&next), given(session) + 1),
                Action::Open(_) => {
                    assert!(
                        buttons(combat(&next))
                            .iter()
                            .any(|it| matches!(it.action, Action::Order { .. }))
                    );
                    assert!(
                        buttons(combat(&next))
                            .iter()
                            .all(|it| !matches!(it.action, Action::Open(_)))
                    );
                }
                _ => assert!(!button.keys.is_empty()),
            }
        }
    });
}

#[test]
fn a_save_a_link_and_a_rewind_in_mid_round_give_the_same_game() {
    let (world, mut prompts) = (PROVING_GROUND.clone(), BTreeSet::new());
    wander(12, |session, key| {
        let saved = Session::load(world.clone(), &session.save()).unwrap().session;
        let linked = Session::from_link(world.clone(), &session.link().unwrap()).unwrap().session;
        let mut later = session.clone();
        later.press(key);
        for other in [saved, linked, later.after(session.keys().len())] {
            assert_eq!(other.game(), session.game());
        }
        prompts.extend(session.game().prompt().rsplit(' ').next().map(str::to_owned));
    });
    assert!(["do?", "whom.", "order."].iter().all(|end| prompts.contains(*end)), "{prompts:?}");
}

#[test]
fn bosses_need_thought_on_normal_and_none_on_easy() {
    let fights = Simulation::new(&PROVING_GROUND).placed_fights(1);
    assert_eq!((fights.len(), fights.iter().filter(|fight| fight.is_boss).count()), (8, 3));
    for fight in fights {
        let wins = |policy, difficulty| {
            (1..=40)
                .map(|seed| fight.play(policy, difficulty, seed))
                .fold(Bouts::default(), Bouts::and)
                .won
        };
        assert!(wins(Policy::Auto, Difficulty::Easy) >= 36, "{}", fight.name);
        assert!(wins(Policy::Planner, Difficulty::Normal) >= 36, "{}", fight.name);
        assert!(!fight.is_boss || wins(Policy::Auto, Difficulty::Normal) <= 26, "{}", fight.name);
    }
}

#[test]
fn the_kept_packs_and_saves_of_the_third_version_still_open() {
    let read = |name: String| std::fs::read(in_project(&format!("tests/samples/{name}"))).unwrap();
    for (name, prompt, keys) in [("tactics-1", "Choose whom", "a A"), ("story-2", "", "QUESTS a")] {
        let world = World::from_pack(name, &read(format!("{name}.pack"))).unwrap();
        let session = Session::load(world, &read(format!("{name}.sav"))).unwrap().session;
        assert!(session.game().prompt().contains(prompt) && allows(&session, keys), "{name}");
    }
}
