//! The answers that every member has, and the ground.

use super::*;

const GUNMAN: &str = "attack = 'gun'";

#[test]
fn a_monster_does_what_it_showed() {
    let mut session = against_one("");
    let shown = intent(&session, 0);
    assert_eq!(shown.text, format!("Strikes Bo for {}", shown.power));
    assert_eq!(amounts(&round(&mut session, "F a F a"), "strike 1>Bo"), [shown.power]);
}

#[test]
fn cover_halves_a_hit_and_among_rocks_stops_a_shot() {
    for (ground, share) in [("open", 1), ("rocks", 0)] {
        let cell = format!("ground = '{ground}', fight = {{ monster = 'ogre', count = 1 }}");
        let mut session = begun(&arena(&monster("ogre", 99, GUNMAN), &cell));
        let power = intent(&session, 0).power;
        assert_eq!(amounts(&round(&mut session, "C C"), "shot 1>"), [power / 2 * share]);
    }
}

#[test]
fn a_guard_takes_the_hit_less_two() {
    let mut session = against_one("");
    let power = intent(&session, 0).power;
    let deeds = round(&mut session, "G 2 F a");
    assert_eq!(
        (amounts(&deeds, "strike 1>Ada"), amounts(&deeds, "strike 1>Bo")),
        (vec![power - 2], vec![])
    );
}

#[test]
fn a_blow_misses_one_who_steps_back_but_only_if_another_is_in_front_and_not_in_a_mire() {
    assert_eq!(amounts(&round(&mut against_one(""), "M M"), "swing 1>Bo"), [0]);
    assert_eq!(amounts(&round(&mut against_one(""), "C M"), "strike 1>Bo").len(), 1);
    let cell = "ground = 'mire', fight = { monster = 'ogre', count = 1 }";
    let mired = begun(&arena(&monster("ogre", 99, ""), cell));
    assert!(allows(&mired, "M") && !allows(&mired, "M M"));
}

#[test]
fn a_pin_stops_a_shot_and_an_interrupt_a_blow_but_not_twice_running() {
    for (fields, orders, other) in [(GUNMAN, "P a C", "shot 1>"), ("", "C I a", "strike 1>")] {
        let mut session = against_one(fields);
        assert!(amounts(&round(&mut session, orders), other).is_empty());
        assert!(combat(&session).foes[0].detail.contains("wary") && !allows(&session, orders));
        round(&mut session, "C C");
        assert!(allows(&session, orders));
    }
    assert!(!allows(&against_one(""), "P"), "a blow cannot be pinned");
}

#[test]
fn a_club_reaches_the_back_rank_only_when_the_front_has_fallen() {
    let mut session = against_two([(1, ""), (99, GUNMAN)]);
    assert!(allows(&session, "F b") && !allows(&session, "C F b"));
    round(&mut session, "F a C");
    assert!(allows(&session, "C F b"));
}

#[test]
fn a_gun_runs_dry_and_a_reload_takes_a_turn_and_a_box() {
    let mut session = against_one("");
    while allows(&session, "F") {
        round(&mut session, "F a C");
    }
    assert_eq!(amounts(&round(&mut session, "R C"), "reload Ada"), [2]);
    assert_eq!(session.game().snapshot().party[0].items[1][1], 4);
}

#[test]
fn high_ground_adds_to_shots_from_the_back_and_the_dark_takes_from_theirs() {
    let on = |ground| {
        let cell = format!("ground = '{ground}', fight = {{ monster = 'ogre', count = 1 }}");
        let mut session = begun(&arena(&monster("ogre", 99, GUNMAN), &cell));
        let deeds = round(&mut session, "F a F a");
        [amounts(&deeds, "shot Ada")[0], amounts(&deeds, "shot 1>")[0]]
    };
    let [ours, theirs] = on("open");
    assert_eq!([on("ridge"), on("dark")], [[ours + 2, theirs], [ours, theirs - 2]]);
}

#[test]
fn orders_are_taken_back_one_by_one_and_cost_nothing() {
    let mut session = against_one("");
    let before = session.game().clone();
    play(&mut session, "F a I a");
    assert!(combat(&session).is_ready);
    play(&mut session, "ESC");
    assert_eq!(combat(&session).member.0, 2);
    play(&mut session, "ESC");
    assert_eq!(*session.game(), before);
}

#[test]
fn a_fight_can_be_won_by_talk_with_nobody_hurt() {
    let thief = monster("ogre", 20, "kind = 'humanoid', traits = 'craven'");
    let game = arena(&thief, "fight = { monster = 'ogre', count = 1 }").replacing(
        "people.toml",
        "skills.Pistols = 10",
        "skills.Persuasion = 4",
    );
    let mut session = begun(&game);
    assert_eq!(round(&mut session, "1 a C"), ["cover Bo>Bo 0", "leave Ada>1 0"]);
    assert_eq!(*session.game().mode(), Mode::Map);
}

#[test]
fn a_thrown_item_is_spent_and_hits_a_whole_rank() {
    let game = arena(&monster("ogre", 20, ""), "fight = { monster = 'ogre', count = 2 }")
        .with("items.toml", "Bomb.kind = 'tool'")
        .with("orders.toml", "Throw = { item = 'Bomb', does = ['blast', 'spread'], power = 9 }")
        .replacing("people.toml", "items = 'Club'", "items = ['Club', 'Bomb']");
    let mut session = begun(&game);
    assert_eq!(amounts(&round(&mut session, "C 1 a"), "blast Bo"), [9, 9]);
    assert!(!allows(&session, "C 1") && session.game().snapshot().party[1].items.len() == 1);
}

#[test]
fn auto_until_hurt_stops_when_somebody_is_under_half() {
    let mut session = against_one("traits = 'steady'");
    play(&mut session, "Z");
    let bo = &session.game().party().members()[1];
    assert!(combat(&session).round > 2 && bo.is_conscious() && 2 * bo.hp < bo.max_hp);
}
