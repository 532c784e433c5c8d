//! Keys that are easy to press by mistake: what a host is told to ask, to say or to undo.

use crate::support::{START, gulch_with, key, new_game, play, walk_to};
use crate::trials::worlds::{DRY_FORK, HIGH_WATER, WALKTHROUGH};
use dryfork_core::session::Revision;
use dryfork_core::{DraftStep, Key, Member, Mode, Session, SkillId, Start};

fn at_the_counter() -> Session {
    let mut session = new_game();
    walk_to(&mut session, [6, 5]);
    session
}

fn creating(script: &str) -> Session {
    let mut session = Session::new(DRY_FORK.clone(), Start { create: true, ..START });
    play(&mut session, script);
    session
}

fn draft(session: &Session) -> (DraftStep, &Member) {
    let Mode::Create(draft) = session.game().mode() else { panic!("no party is being made") };
    (draft.step, &draft.member)
}

fn said(session: &Session) -> &str {
    &session.messages().last().unwrap().text
}

#[track_caller]
fn assert_says(words: Option<String>, part: &str) {
    assert!(words.as_ref().is_some_and(|words| words.contains(part)), "{words:?}");
}

#[test]
fn selling_a_stack_or_what_is_in_use_is_asked_about() {
    let mut session = at_the_counter();
    play(&mut session, "S 1");
    let (game, seller) = (session.game(), &session.game().party().members()[0]);
    let warnings: Vec<_> = seller.items().map(|(pocket, _)| game.warning(pocket.key())).collect();
    assert_says(warnings[0].clone(), "is using the");
    assert_says(warnings[1].clone(), "price of one");
    play(&mut session, "ESC ESC X C 1 UNEQUIP a X DOWN UP S 1");
    assert_eq!(session.game().warning(key("a")), None);
}

#[test]
fn an_empty_gun_is_said_to_be_empty_when_it_is_equipped() {
    let mut session = at_the_counter();
    let gun = session.game().wares(0).find(|ware| ware.item.kind.is_gun()).unwrap().key;
    play(&mut session, &format!("B {gun} 1 X C 1 E"));
    session.press(session.game().choices()[0].key);
    assert!(said(&session).contains("It is empty"), "{}", said(&session));
    assert!(!session.text_frame().contains("It is empty"));
}

#[test]
fn a_dose_for_oneself_or_the_unhurt_is_told_plainly_but_the_frame_keeps_its_words() {
    let mut session = new_game();
    play(&mut session, "U 4");
    let dose = session.game().choices()[0].key;
    play(&mut session, &format!("{dose} 4"));
    assert_eq!(said(&session), "Dell Ostrow spends a dose, but was not hurt.");
    play(&mut session, &format!("U 4 {dose} 1"));
    assert_eq!(said(&session), "Dell Ostrow spends a dose on Hessa Brand, who was not hurt.");
    let reopened = Session::load(DRY_FORK.clone(), &session.save()).unwrap().session;
    assert!(reopened.text_frame().contains("Dell Ostrow patches up Dell Ostrow for 0."));
}

#[test]
fn a_skill_that_cannot_be_raised_keeps_its_letter_and_says_why() {
    let session = creating("A ENTER F 0 A d d d");
    assert_says(session.game().objection(key("d")), "any further");
    assert_eq!(session.game().meaning_of(key("d")), Some(key("d")));
    assert_eq!(session.game().objection(key("a")), None);
    assert_says(session.game().warning(Key::ENTER), "unspent");
}

#[test]
fn a_name_of_spaces_is_objected_to() {
    assert_says(creating("SPACE SPACE").game().objection(Key::ENTER), "one letter");
    assert_eq!(creating("SPACE A").game().objection(Key::ENTER), None);
}

#[test]
fn flight_after_an_order_is_explained() {
    let mut fights = (0..).map(|count| WALKTHROUGH.after(count));
    let mut session = fights.find(|it| matches!(it.game().mode(), Mode::Combat(_))).unwrap();
    assert_eq!(session.game().objection(key("X")), None);
    play(&mut session, "W");
    assert_says(session.game().objection(key("X")), "before any order");
}

#[test]
fn time_that_runs_short_is_shown_and_a_rest_across_the_deadline_is_asked_about() {
    let mut session = Session::new(HIGH_WATER.clone(), START);
    assert!(session.game().notices().is_empty());
    play(&mut session, "R*75");
    assert_eq!(session.game().warning(key("R")), None);
    assert_says(session.game().notices().into_iter().next(), "running out: 2h 0m left");
    play(&mut session, "R");
    assert_says(session.game().warning(key("R")), "past the deadline");
    play(&mut session, "R");
    assert_eq!(*session.game().mode(), Mode::GameOver);
}

#[test]
fn an_unarmed_party_is_sent_shopping_only_where_weapons_are_sold_and_needed() {
    let unarmed = |world| {
        let mut session = Session::new(world, Start { create: true, ..START });
        play(&mut session, &"A ENTER F 0 A ENTER ".repeat(4));
        session.game().notices().iter().any(|notice| notice.contains("Nobody is armed"))
    };
    assert!(unarmed(DRY_FORK.clone()));
    assert!(unarmed(gulch_with(&[])));
    assert!(!unarmed(gulch_with(&[("shops.toml", ", \"Spade\"", "")])));
}

#[test]
fn one_choice_of_a_finished_character_changes_and_no_other_does() {
    let session =
        creating("A n n ENTER F 1 R R A a a b ENTER B o ENTER M 2 R A c ENTER C y ENTER M 3");
    let changed = |revision| {
        let revised = session.revised(0, &revision).unwrap();
        assert_eq!(revised.game().party().members()[1], session.game().party().members()[1]);
        assert_eq!(draft(&revised), draft(&session));
        revised.game().party().members()[0].clone()
    };
    let ann = &session.game().party().members()[0];
    let (first, second) = (ann.skills[0].0, ann.skills[1].0);
    let with = |change: &dyn Fn(&mut Member)| {
        let mut member = ann.clone();
        change(&mut member);
        member
    };
    assert_eq!(changed(Revision::Name(" Zoë X".into())), with(&|it| it.name = "Zo X".into()));
    assert_eq!(changed(Revision::Gender(0)), with(&|it| it.gender = 0));
    assert_eq!(changed(Revision::Nationality(4)), with(&|it| it.nationality = 4));
    let lowered = changed(Revision::Lower(first));
    assert_eq!((lowered.skill(first), lowered.skill(second)), (1, 1));
    assert!(lowered.skill_points > ann.skill_points);
    assert_eq!(changed(Revision::Raise(second)).skill(second), 2);

    assert!(session.revised(0, &Revision::Name("  ".into())).is_none());
    assert!(session.revised(0, &Revision::Lower(SkillId(30))).is_none());
    assert!(session.revised(3, &Revision::Gender(0)).is_none());
    let rolled = session.revised(0, &Revision::RollAgain).unwrap();
    assert_ne!(rolled.game().party().members()[0].attributes, ann.attributes);
    assert_eq!(&*draft(&rolled).1.name, "Cy");
}

#[test]
fn going_back_takes_one_choice_at_a_time_and_keeps_the_name_and_the_roll() {
    let made = creating("A n n ENTER F 1 R R A a b");
    let back = |session: &Session| session.revised(0, &Revision::Back).unwrap();
    let mut session = back(&made);
    assert_eq!(draft(&session).1.skills.len(), 1);
    for _ in 0..5 {
        session = back(&session);
    }
    assert_eq!((draft(&session).0, &*draft(&session).1.name), (DraftStep::Name, "Ann"));
    assert!(session.revised(0, &Revision::Back).is_none());
    play(&mut session, "ENTER F 1 A a b");
    assert_eq!(draft(&session), draft(&made));
}

#[test]
fn the_history_has_every_line_of_a_game_and_outlasts_saving() {
    let reopened = Session::load(DRY_FORK.clone(), &WALKTHROUGH.save()).unwrap().session;
    let history = reopened.history();
    assert!(history.len() > 3 * reopened.messages().count());
    assert!(history[0].1.text.contains("valve"));
    assert!(history.iter().map(|(_, line)| line).rev().take(40).eq(reopened.messages().rev()));
    assert!(history.is_sorted_by_key(|&(clock, _)| clock.day()));
}

#[test]
fn a_link_opens_with_what_a_chat_program_left_after_it() {
    let link = WALKTHROUGH.link().unwrap();
    for tail in [".", ")", ").", "%29", ",", "!", "…"] {
        let opened = Session::from_link(DRY_FORK.clone(), &format!("{link}{tail}")).unwrap();
        assert_eq!(opened.session.keys(), WALKTHROUGH.keys());
    }
}
