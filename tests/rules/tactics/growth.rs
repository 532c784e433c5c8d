//! Perks, gear with a trait, and the difficulty.

use super::*;
use crate::tiny::offered;

/// The party, at level 2, with the fight still ahead.
fn promoted() -> Session {
    let game = arena(&monster("ogre", 200, ""), "fight = { monster = 'ogre', count = 1 }")
        .replacing("maps/m.toml", "^.FW^", "P.FW^")
        .with(
            "maps/m.toml",
            "legend.P = { tile = 'console', once = true, do.give.experience = 120 }",
        );
    let mut session = game.start();
    assert!(!allows(&session, "PERKS"));
    play(&mut session, "LEFT");
    session
}

#[test]
fn a_level_offers_three_perks_that_suit_the_weapon_and_one_is_taken() {
    let mut session = promoted();
    let names = |session: &Session| {
        session.game().offers().iter().map(|it| it.name.to_owned()).collect::<Vec<_>>()
    };
    play(&mut session, "PERKS");
    assert_eq!(names(&session), ["Cool hands", "Bulwark", "Field dressing"]);
    play(&mut session, "b");
    assert_eq!(names(&session), ["Haymaker", "Bulwark", "Field dressing"]);
    play(&mut session, "a");
    assert!(*session.game().mode() == Mode::Map && !allows(&session, "PERKS"));

    play(&mut session, "RIGHT");
    let power = intent(&session, 0).power;
    assert_eq!(
        amounts(&round(&mut session.clone(), "G 2 C"), "strike 1>Ada"),
        [power.saturating_sub(5)]
    );
    assert!(!amounts(&round(&mut session, "C I a"), "strike Bo").is_empty());
}

#[test]
fn a_weapon_s_trait_changes_its_attack() {
    let game = arena(&monster("ogre", 99, ""), "fight = { monster = 'ogre', count = 2 }")
        .replacing(
            "items.toml",
            "rounds = 2",
            "rounds = 1, trait = { changes = 'attack', does = 'spread' }",
        );
    assert_eq!(amounts(&round(&mut begun(&game), "F a C"), "shot Ada"), [6, 3]);
}

#[test]
fn the_difficulty_is_a_key_so_a_link_carries_it() {
    for (choice, health) in [("a", 110), ("b", 200), ("c", 230)] {
        let mut session = promoted();
        play(&mut session, "DIFFICULTY");
        assert_eq!(offered(&session).len(), 3);
        play(&mut session, &format!("{choice} RIGHT"));
        let opened = Session::from_link(session.game().world().clone(), &session.link().unwrap());
        assert_eq!(combat(&opened.unwrap().session).foes[0].hp, [health]);
    }
}

#[test]
fn the_published_rules_have_neither_key() {
    let session = crate::support::new_game();
    assert!(!allows(&session, "PERKS") && !allows(&session, "DIFFICULTY"));
}

#[test]
fn monsters_keep_pace_with_a_party_that_is_not_the_size_they_were_tuned_for() {
    let against = |tuned: &str| {
        let game = arena(&monster("ogre", 200, ""), "fight = { monster = 'ogre', count = 1 }");
        let session =
            begun(&game.replacing("scenario.toml", "fights =", &format!("{tuned}\nfights =")));
        let Mode::Combat(fight) = session.game().mode() else { unreachable!() };
        (fight.groups[0].hp[0], intent(&session, 0).power)
    };
    let [plain, same, more, fewer] =
        ["", "tuned_for = 2", "tuned_for = 1", "tuned_for = 4"].map(against);
    assert_eq!([plain.0, more.0, fewer.0], [200, 248, 104]);
    assert_eq!(same, plain);
    assert_eq!([more.1, fewer.1], [116, 68].map(|share| (plain.1 * share).div_ceil(100)));
}
