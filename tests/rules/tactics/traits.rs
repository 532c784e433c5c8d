//! What sets one monster apart from another.

use super::*;
use dryfork_core::tactics::Move;

fn with(name: &str) -> Session {
    against_one(&format!("traits = '{name}'"))
}

#[test]
fn a_trait_with_a_move_shows_it_first_and_then_takes_turns_with_the_plain_one() {
    let moves = [
        ("heavy", Move::Crush),
        ("sniping", Move::Snipe),
        ("sweeping", Move::Sweep),
        ("lobbing", Move::Lob),
        ("hooking", Move::Hook),
    ];
    for (name, kind) in moves {
        let mut session = with(name);
        assert_eq!(intent(&session, 0).kind, kind);
        assert!(combat(&session).advice[0].to_lowercase().starts_with(name));
        round(&mut session, "C C");
        assert_eq!(intent(&session, 0).kind, Move::Strike);
    }
}

#[test]
fn a_crush_does_triple_and_a_snipe_double() {
    let plain = intent(&against_one(""), 0).power;
    assert_eq!(intent(&with("heavy"), 0).power, 3 * plain);
    assert_eq!(intent(&with("sniping"), 0).power % 2, 0);
}

#[test]
fn a_sweep_catches_the_front_rank_a_lob_ignores_cover_and_a_hook_drags() {
    assert_eq!(amounts(&round(&mut with("sweeping"), "M C"), "strike 1>").len(), 2);
    let mut session = with("lobbing");
    let power = intent(&session, 0).power;
    assert_eq!(amounts(&round(&mut session, "C C"), "blast 1>"), [power]);
    assert!(round(&mut with("hooking"), "C C").contains(&"step_up Ada>Ada 0".into()));
}

#[test]
fn a_mender_heals_and_a_caller_replaces() {
    for (name, health, deed) in [("mending", 99, "heal 2>1"), ("calling", 1, "call 2>1")] {
        let mut session = against_two([(health, ""), (99, &format!("traits = '{name}'"))]);
        round(&mut session, "F a C");
        round(&mut session, "C C");
        assert!(amounts(&round(&mut session, "C C"), deed)[0] > 0, "{name}");
    }
}

#[test]
fn a_shield_takes_the_shot_and_a_shell_the_damage_until_they_are_interrupted() {
    let shielded = against_two([(99, "traits = 'shielding'"), (99, "attack = 'gun'")]);
    assert!(!amounts(&round(&mut shielded.clone(), "F b C"), "shot Ada>1").is_empty());
    assert!(!amounts(&round(&mut shielded.clone(), "F b I a"), "shot Ada>2").is_empty());
    assert_eq!(amounts(&round(&mut with("shelled"), "F a C"), "shot Ada")[0], 1);
    assert!(amounts(&round(&mut with("shelled"), "F a I a"), "shot Ada")[0] > 1);
}

#[test]
fn the_quick_act_first_and_the_steady_cannot_be_stopped() {
    assert!(round(&mut with("quick"), "F a F a")[0].starts_with("strike 1>"));
    assert!(!allows(&with("quick"), "C I") && !allows(&with("steady"), "C I"));
}

#[test]
fn spines_and_a_burst_hurt_only_those_who_strike() {
    let deeds = round(&mut with("spiny"), "F a F a");
    assert!(
        amounts(&deeds, "prick 1>Bo").contains(&3) && amounts(&deeds, "prick 1>Ada").is_empty()
    );
    let toad = against_two([(1, "traits = 'volatile'"), (99, "")]);
    for (orders, caught) in [("F a C", 1), ("C F a", 2)] {
        assert_eq!(amounts(&round(&mut toad.clone(), orders), "blast 1>").len(), caught);
    }
}

#[test]
fn the_evasive_are_hard_to_shoot() {
    let chance = |fields| {
        let game = arena(&monster("ogre", 9, fields), "fight = { monster = 'ogre', count = 1 }");
        let session = begun(&game.replacing("people.toml", "Pistols = 10", "Pistols = 1"));
        combat(&session).foes[0].order.as_ref().unwrap().chance.unwrap()
    };
    assert_eq!(chance("traits = 'evasive'"), chance("") - 50);
}

#[test]
fn a_leader_a_pack_and_fury_each_add_to_a_blow() {
    let power = |ogre, imp| intent(&against_two([(99, ogre), (99, imp)]), 0).power;
    assert_eq!(power("", "traits = 'leader'"), power("", "") + 2);
    assert_eq!(power("traits = 'pack'", "traits = 'pack'"), power("", "") + 1);
    let [furious, calm] = [with("furious"), against_one("")].map(|mut session| {
        round(&mut session, "F a C");
        intent(&session, 0).power
    });
    assert_eq!(furious, calm + 2);
}

#[test]
fn the_craven_leave_with_their_leader() {
    let mut session = against_two([(1, "traits = 'leader'"), (99, "traits = 'craven'")]);
    assert!(round(&mut session, "F a C").contains(&"leave 2>2 0".into()));
    assert_eq!(*session.game().mode(), Mode::Map);
}

#[test]
fn a_boss_changes_as_it_weakens_and_says_so() {
    let mut session =
        against_one("boss = true, phases = [{ at = 99, traits = 'sweeping', say = 'Enough.' }]");
    assert!(crate::tiny::told(&mut session, "F a C ENTER").contains(&"Enough.".into()));
    assert_eq!(intent(&session, 0).kind, Move::Sweep);
}
