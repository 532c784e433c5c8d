//! Typed actions and their keys, and how things stand after each event.

use crate::support::{START, key, new_game, play, walk_to};
use crate::trials::worlds::{DRY_FORK, HIGH_WATER};
use dryfork_core::session::Replay;
use dryfork_core::{Action, Game, Key, Member, Menu, Mode, Pocket, Script, SheetStep, Slot, Start};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// Each walkthrough's games, and from every seventh a short way on by random choices.
fn for_many_games(mut check: impl FnMut(&Game, Key)) {
    let mut dice = Pcg32::new(1, 0);
    for world in [&*DRY_FORK, &*HIGH_WATER] {
        let script = Script::parse("walkthrough", world.notes().walkthrough.as_bytes()).unwrap();
        let whole = Replay::of(world.clone(), &script).unwrap().session;
        let mut game = whole.after(0).game().clone();
        for (index, &key) in whole.keys().iter().enumerate() {
            let mut aside = game.clone();
            for _ in 0..if index % 7 == 0 { 25 } else { 0 } {
                let choices = aside.choices();
                let Some(choice) = choices.get(dice.next_u32() as usize % choices.len().max(1))
                else {
                    break;
                };
                check(&aside, choice.key);
                aside.press(choice.key);
            }
            check(&game, key);
            game.press(key);
        }
    }
}

fn after(game: &Game, action: Action) -> Option<Game> {
    let mut game = game.clone();
    for key in game.keys_for(action)? {
        let is_ignored = game
            .press(key)
            .iter()
            .any(|event| matches!(event, dryfork_core::Event::Ignored { .. }));
        assert!(!is_ignored, "{key} of {action:?}");
    }
    Some(game)
}

#[test]
fn each_choice_is_one_key_which_is_that_of_its_action() {
    let mut modes = std::collections::BTreeSet::new();
    for_many_games(|game, _| {
        modes.insert(game.mode().name());
        for choice in game.choices() {
            assert_eq!(game.keys_for(choice.action), Some(vec![choice.key]), "{choice:?}");
        }
    });
    assert!(modes.len() > 24, "{modes:?}");
}

#[test]
fn from_any_menu_an_action_backs_out_as_far_as_it_must() {
    let mut deepest = 0;
    for_many_games(|game, _| {
        let Some(left) = after(game, Action::Leave) else {
            let is_held = matches!(game.mode(), Mode::Combat(_) | Mode::Ask(_) | Mode::Confirm(_));
            return assert!(is_held || game.mode().is_over());
        };
        deepest = deepest.max(game.keys_for(Action::Leave).unwrap().len());
        if left.mode().is_over() {
            return;
        }
        assert_eq!(*left.mode(), Mode::Map);
        let (who, step) = (Slot(2), SheetStep::Order);
        let opened = after(game, Action::Open(Menu::Sheet(who, step))).unwrap();
        assert_eq!(*opened.mode(), Mode::Sheet { who, step });
    });
    assert_eq!(deepest, 3);
}

#[test]
fn an_action_takes_the_shortest_way_and_one_out_of_reach_has_no_keys() {
    let keys = |game: &Game, action| game.keys_for(action).map(|keys| format!("{keys:?}"));
    let mut session = new_game();
    let item = session.game().wares(0).nth(3).unwrap().item.id;
    let buy = Action::Buy { item, who: Slot(2) };
    assert_eq!(
        [buy, Action::Auto, Action::Yes, Action::Back].map(|it| keys(session.game(), it)),
        [const { None }; 4]
    );
    walk_to(&mut session, [6, 5]);
    play(&mut session, "B a");
    assert_eq!(keys(session.game(), buy).unwrap(), "[ESC, d, 2]");
    let equip = Action::Equip { who: Slot(1), pocket: Pocket(3) };
    assert_eq!(keys(session.game(), equip).unwrap(), "[ESC, ESC, X, C, 1, E, c]");

    let making = Game::new(DRY_FORK.clone(), Start { create: true, ..START });
    assert_eq!(keys(&making, Action::Rest), None);
}

#[test]
fn a_letter_means_its_other_case_or_a_word_only_where_it_means_nothing_itself() {
    let mut session = new_game();
    assert_eq!(session.game().meaning_of(key("r")), Some(key("R")));
    assert_eq!(session.game().meaning_of(key("g")), None);
    play(&mut session, "C 1");
    assert_eq!(session.game().meaning_of(key("g")), Some(Key::GIVE));
}

#[test]
fn the_standing_after_the_last_event_is_the_games_own() {
    let vitals = |party: &[Member]| -> Vec<_> {
        party.iter().map(|it| (it.hp, it.max_hp, it.condition, it.level, it.money)).collect()
    };
    let mut changes_midway = 0;
    for_many_games(|before, key| {
        let mut game = before.clone();
        game.press(key);
        let standings = game.standings_since(before);
        assert_eq!(standings.len(), game.events().len());
        let last = standings.last().unwrap();
        assert_eq!(vitals(&last.party), vitals(game.party().members()), "{:?}", game.events());
        if matches!(game.mode(), Mode::Combat(_)) {
            assert_eq!(last.monsters, game.standing().monsters);
        }
        changes_midway += standings.windows(2).filter(|pair| pair[0] != pair[1]).count();
    });
    assert!(changes_midway > 500, "{changes_midway}");
}
