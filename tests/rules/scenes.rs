//! The richer rules, each in the small game that shows it.

use crate::support::play;
use crate::trials::player::Player;
use crate::trials::worlds::{TOLL_BRIDGE, in_project};
use dryfork_core::{Mode, Session, SkillId, Start, World};
use serde_json::{Value, json};

/// At [2, 2], with the row of people above and the row of obstacles below.
fn camp() -> Session {
    Session::new(TOLL_BRIDGE.clone(), Start { seed: 7, create: false })
}

fn types(events: &Value) -> String {
    let names = events.as_array().unwrap().iter().map(|event| event["type"].as_str().unwrap());
    names.collect::<Vec<_>>().join(" ")
}

fn offered(session: &Session) -> Vec<String> {
    session.game().answers().into_iter().map(|(choice, _)| choice.label).collect()
}

const TO_THE_GATE: &str = "RIGHT*9 DOWN";
const FOR_THE_PASS: &str = "RIGHT*5 UP o L D SPACE m a r x ERASE l ENTER LEFT*5";

#[test]
fn an_answer_may_cost_money_take_time_or_ask_again() {
    let mut session = camp();
    assert_eq!(types(&play(&mut session, "RIGHT*3 UP")), "bump question");
    assert_eq!(types(&play(&mut session, "c")), "answer message question");
    assert_eq!(types(&play(&mut session, "d")), "ignored");
    let coins = session.game().party().money();
    assert_eq!(types(&play(&mut session, "b")), "answer money paid time_passes heal_all");
    assert_eq!((session.game().party().money(), session.game().clock().hour()), (coins - 5, 16));
    play(&mut session, "UP a");
    assert_eq!(session.game().mode().name(), "shop");
}

#[test]
fn a_password_is_matched_in_any_case_and_its_prize_opens_another_answer() {
    let mut session = camp();
    let refused = play(&mut session, "RIGHT*5 UP N o ENTER");
    assert_eq!((&refused[0]["answer"], types(&refused)), (&json!(0), "answer message".into()));
    play(&mut session, "RIGHT*4 DOWN");
    assert_eq!(offered(&session), ["Pay", "Climb round", "Draw"]);
    assert_eq!(types(&play(&mut session, "c")), "ignored");
    assert_eq!(types(&play(&mut session, "ESC")), "cancel message");

    play(&mut session, &format!("LEFT*9 {FOR_THE_PASS} {TO_THE_GATE}"));
    assert_eq!(offered(&session)[2], "Show the pass");
    play(&mut session, "c DOWN*2");
    assert_eq!(session.game().area().name, "Ridge");
}

#[test]
fn a_hazard_hurts_everyone_each_time_and_a_trap_only_once() {
    let mut session = camp();
    for _ in 0..2 {
        assert_eq!(types(&play(&mut session, "LEFT DOWN")), "move message hurt hurt");
        play(&mut session, "UP RIGHT");
    }
    assert_eq!(session.game().sight(3, 3).feature, None);
    assert!(types(&play(&mut session, "RIGHT DOWN")).contains("hurt"));
    assert_eq!(types(&play(&mut session, "UP DOWN")), "move");
    play(&mut session, "UP LEFT*2\nDOWN UP until mode:gameover max 99");
    assert!(session.game().party().members().iter().all(|member| !member.is_conscious()));
}

#[test]
fn lessons_cost_coins_by_the_level_and_win_over_a_recruit_whose_winch_lifts_the_deadline() {
    let mut session = camp();
    assert_eq!(play(&mut session, "RIGHT*7 UP")[1]["member"], Value::Null);
    let climbing = TOLL_BRIDGE.skills().find(|skill| skill.name == "Climbing").unwrap().id;
    let level =
        |session: &Session, skill: SkillId| session.game().party().members()[0].skill(skill);
    play(&mut session, "LEFT*6 UP 1");
    while level(&session, climbing) < 2 {
        let price = 10 * (level(&session, climbing) + 1);
        let lesson = play(&mut session, climbing.key().name());
        assert!(lesson.as_array().unwrap().contains(&json!({ "type": "paid", "price": price })));
    }
    assert!(types(&play(&mut session, "ESC ESC RIGHT*6 UP")).contains("recruit"));

    let winch = play(&mut session, "RIGHT*2 UP");
    assert_eq!(
        (types(&winch), &winch[3]["location"]),
        ("bump message flag cell_change".into(), &json!(1))
    );
    play(&mut session, "R*100");
    assert_eq!(*session.game().mode(), Mode::Map);
}

#[test]
fn the_deadline_ends_the_game_on_its_hour() {
    let mut session = camp();
    play(&mut session, "R*45");
    assert_eq!(session.game().time_left().unwrap(), "1h 0m left");
    assert_eq!(types(&play(&mut session, "R")), "rest deadline paragraph ending game_over");
}

#[test]
fn random_encounters_keep_to_their_ground_and_their_hours() {
    let meetings = |rests: usize, row: &str| {
        let mut session = camp();
        play(&mut session, &format!("{FOR_THE_PASS} R*{rests} {TO_THE_GATE} c DOWN*2 {row}"));
        let mut count = 0;
        for key in ["RIGHT", "LEFT"].repeat(12) {
            count += usize::from(types(&play(&mut session, key)).contains("random_encounter"));
            if matches!(session.game().mode(), Mode::Combat(_)) {
                play(&mut session, "A until mode:map max 99");
            }
        }
        count
    };
    let (scrub, sand, till_night) = ("", "DOWN", 13);
    assert!(meetings(0, scrub) > 0);
    assert_eq!(meetings(0, sand), 0);
    assert!(meetings(till_night, sand) > 0);
}

#[test]
fn random_keys_break_no_invariant_and_a_save_in_any_mode_changes_nothing() {
    let mut modes = std::collections::BTreeSet::new();
    for seed in 0..150 {
        let (mut player, mut session) = (Player::new(seed), camp());
        for _ in 0..200 {
            session.press(player.next_key(session.game()));
            if modes.insert(session.game().mode().name()) {
                player.put_through_its_paces(session.clone(), 0);
            }
        }
        player.put_through_its_paces(session, 200);
    }
    for mode in ["question", "password", "trainer", "trainer_skill", "combat", "gameover"] {
        assert!(modes.contains(mode), "{mode}");
    }
}

#[test]
fn the_kept_pack_and_save_of_the_first_format_still_open() {
    let read = |name| std::fs::read(in_project(&format!("tests/samples/{name}"))).unwrap();
    let world = World::from_pack("richer-1.pack", &read("richer-1.pack")).unwrap();
    let mut session = Session::load(world, &read("richer-1.sav")).unwrap().session;
    assert_eq!(session.game().mode().typed(), Some("Mar"));
    assert!(types(&play(&mut session, "l ENTER")).contains("item_gain"));
}
