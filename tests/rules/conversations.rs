//! Conversations, as a player meets them.

use crate::support::play;
use crate::tiny::{Tiny, offered, told};
use dryfork_core::plot::Mood;
use serde_json::json;

fn nodes(nodes: &[(&str, &str)]) -> Tiny {
    let node = |(title, body): &(&str, &str)| format!("title: {title}\n---\n{body}\n===\n");
    Tiny::talking(&nodes.iter().map(node).collect::<String>())
}

#[test]
fn a_jump_goes_for_good_and_a_detour_comes_back() {
    let mut session = nodes(&[
        ("Start", "One.\n<<detour Aside>>\nThree.\n<<jump End>>"),
        ("Aside", "Two.\n<<if not visited(\"End\")>>\n<<return>>\n<<endif>>\nTwo again."),
        ("End", "Marl: Four.\n<<stop>>"),
    ])
    .start();
    assert_eq!(told(&mut session, "RIGHT"), ["One.", "Two.", "Three.", "Marl: Four."]);
    assert_eq!(
        told(&mut session, "RIGHT"),
        ["One.", "Two.", "Two again.", "Three.", "Marl: Four."]
    );
}

#[test]
fn an_answer_keeps_its_letter_while_others_come_and_go() {
    let body = "Marl: Well? #angry\n-> Once <<once>>\n  <<set $asked to true>>\n-> Later <<if $asked>>\n  Yes.\n-> Bye\n  <<stop>>\n<<jump Start>>";
    let mut session = nodes(&[("Start", body)]).start();
    play(&mut session, "RIGHT");
    assert_eq!(offered(&session), ["a) Once", "c) Bye"]);
    assert_eq!(session.game().speech().unwrap().mood, Mood::Angry);
    assert_eq!(play(&mut session, "b"), json!([{ "type": "ignored", "key": "b" }]));
    play(&mut session, "a");
    assert_eq!(offered(&session), ["b) Later", "c) Bye"]);
    play(&mut session, "c RIGHT");
    assert_eq!(offered(&session), ["b) Later", "c) Bye"]);
}

#[test]
fn with_no_answer_on_offer_the_conversation_goes_on() {
    let mut session = nodes(&[("Start", "-> Only <<once>>\nAfter.")]).start();
    assert_eq!(told(&mut session, "RIGHT a"), ["> Only", "After."]);
    assert_eq!(
        (told(&mut session, "RIGHT"), session.game().mode().name()),
        (vec!["After.".into()], "map")
    );
}

#[test]
fn conditions_bind_as_in_yarn_spinner() {
    let cases = [
        ("coins() >= 30 and not $f", true),
        ("coins() > 30 or $n == 1", true),
        ("$f and $f or $n is 1", true),
        ("$f && ($f || $n != 0)", false),
        ("!($n < 1) and $n lte 1 and $f == false", true),
        ("in_map(\"M\") and hours(9, 8)", false),
        ("attribute(\"iq\") >= 12 and with(\"Ada\")", true),
    ];
    for (condition, passes) in cases {
        let body = format!("<<declare $f = false>>\nYes. <<if {condition}>>");
        let game = nodes(&[("Start", &body)])
            .with("scenario.toml", "counters.n = { range = [0, 3], start = 1 }");
        assert_eq!(
            told(&mut game.start(), "RIGHT").contains(&"Yes.".into()),
            passes,
            "{condition}"
        );
    }
}

#[test]
fn a_conversation_goes_on_after_a_fight_and_through_a_save() {
    let rat =
        "rat = { kind = 'animal', sturdiness = 1, rating = 1, attack = 'bite', damage = '1d6' }";
    let game =
        nodes(&[("Start", "<<detour Brawl>>\nMarl: Fair."), ("Brawl", "<<fight \"rat\" 1>>")]);
    let mut session = game.with("monsters.toml", rat).start();
    play(&mut session, "RIGHT");
    let mut opened = dryfork_core::Session::load(session.game().world().clone(), &session.save())
        .unwrap()
        .session;
    assert_eq!(told(&mut opened, "A until mode:map max 30").last().unwrap(), "Marl: Fair.");
}

#[test]
fn a_companion_speaks_once_and_only_while_in_the_party() {
    let remark = "title: Rest\ncompanion: Bo\non: rest\n---\nBo: Again?\n===";
    let mut session = nodes(&[("Start", "<<recruit \"Bo\">>")])
        .with("talk.yarn", remark)
        .with("people.toml", "Bo.money = 0")
        .start();
    let speaks = |lines: Vec<String>| lines.contains(&"Bo: Again?".into());
    let heard = ["R", "RIGHT R", "R"].map(|script| speaks(told(&mut session, script)));
    assert_eq!(heard, [false, true, false]);
}

#[test]
fn a_file_is_read_as_editors_save_it() {
    let plain = "title: Start\nposition: 10,20\ntags: x\n---\nMarl: Well? #line:a1 // a note\n-> Go\n    Gone.\n===\n";
    let variants = [
        plain.replace('\n', "\r\n"),
        format!("\u{feff}{plain}"),
        plain.replace("    ", "\t"),
        plain.replace("Start", "START"),
    ];
    for variant in variants {
        assert_eq!(
            told(&mut Tiny::talking(&variant).start(), "RIGHT a"),
            ["> Go", "Gone."],
            "{variant:?}"
        );
    }
}

#[test]
fn one_remark_can_wait_for_another() {
    let remarks = "title: Two\non: rest\nwhen: visited(\"One\")\n---\nSecond.\n===\n\
        title: One\non: rest\n---\nFirst.\n===";
    let mut session = nodes(&[("Start", "Hello.")]).with("talk.yarn", remarks).start();
    let said = [(); 3].map(|()| told(&mut session, "R").pop().unwrap());
    assert_eq!(said[..2], ["First.", "Second."]);
    assert!(!said[2].contains("First") && !said[2].contains("Second"));
}
