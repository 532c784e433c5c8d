//! Counters, quests, items with scenes, shops, prose and slides.

use crate::support::{key, play};
use crate::tiny::{Tiny, offered, told};
use crate::trials::player::Player;
use crate::trials::worlds::{LAST_FERRY, LAST_FERRY_SOURCE, in_project};
use dryfork_core::plot::Progress;
use dryfork_core::session::Replay;
use dryfork_core::{Script, Session};
use std::collections::BTreeSet;

/// `A` is to Ada's left and `B` to her right.
fn between(left: &str, right: &str) -> Tiny {
    Tiny::new(
        "A@B",
        &format!(
            "legend.A = {{ tile = 'console', do = {left} }}\nlegend.B = {{ tile = 'console', do = {right} }}"
        ),
    )
}

fn last_ferry() -> Session {
    let script = Script::parse("walkthrough", LAST_FERRY.notes().walkthrough.as_bytes()).unwrap();
    Replay::of(LAST_FERRY.clone(), &script).unwrap().session
}

#[test]
fn a_counter_stops_at_either_end_and_text_shows_it_as_it_was_then() {
    let step = |amount| {
        format!("[{{ say = '{{n}}' }}, {{ counter = 'n', add = {amount} }}, {{ say = '{{n}}' }}]")
    };
    let mut session =
        between(&step(-3), &step(2)).with("scenario.toml", "counters.n = [-2, 3]").start();
    let shown =
        ["RIGHT", "RIGHT", "LEFT", "LEFT"].map(|script| told(&mut session, script).join(" "));
    assert_eq!(shown, ["0 2", "2 3", "3 0", "0 -2"]);
}

#[test]
fn a_count_is_taken_whole_or_not_at_all_across_stacks() {
    let game = between(
        "{ give.items = { item = 'Fish', count = 2 } }",
        "{ take = 'Fish', count = 3, fail.say = 'Short.' }",
    );
    let mut session = game.with("items.toml", "Fish.kind = 'tool'").start();
    let fish = |session: &Session| {
        session.game().snapshot().party[0].items.iter().map(|it| it[1]).sum::<u8>()
    };
    assert_eq!((told(&mut session, "LEFT RIGHT"), fish(&session)), (vec!["Short.".into()], 2));
    assert_eq!(
        (told(&mut session, "LEFT RIGHT"), fish(&session)),
        (vec!["The party hands over 3 × Fish.".into()], 1)
    );
}

#[test]
fn a_quest_only_goes_forwards_and_stays_as_it_ended() {
    let stages = "Q.stages = [{ name = 'a', text = 'A' }, { name = 'b', text = 'B' }, { name = 'done', text = 'D' }, { name = 'failed', text = 'F' }]";
    let steps = ["b", "a", "b", "done", "failed"]
        .map(|stage| format!("{{ quest = 'Q', stage = '{stage}' }}"));
    let mut session = between("{ say = '.' }", &format!("[{}]", steps.join(", ")))
        .with("quests.toml", stages)
        .start();
    assert_eq!(told(&mut session, "RIGHT"), ["New quest: Q. B", "Quest done: Q. D"]);
    assert_eq!(session.game().quests()[0].progress, Progress::Done);
}

#[test]
fn the_needle_follows_the_quest_that_is_picked_until_it_ends() {
    let mut session = last_ferry().after(0);
    let objective = |session: &Session| session.objective().unwrap().text.clone();
    let main_story = objective(&session);
    play(&mut session, "RIGHT*3 UP c QUESTS");
    assert_eq!(
        offered(&session),
        ["0) Follow the main story", "a) Follow Eels for the pot", "b) Follow A letter for Marl"]
    );
    play(&mut session, "a");
    assert!(objective(&session).starts_with("Bring Ysolde"));
    play(&mut session, "QUESTS b");
    assert!(objective(&session).starts_with("One letter"));
    play(&mut session, "UP b");
    assert_eq!(objective(&session), main_story);
}

#[test]
fn the_new_keys_mean_nothing_in_a_game_without_a_plot() {
    for word in ["QUESTS", "ITEMS"] {
        assert_eq!(play(&mut crate::support::new_game(), word)[0]["type"], "ignored");
    }
}

#[test]
fn each_of_many_shops_has_its_own_price() {
    let legend: String = ('c'..='j')
        .map(|it| format!("legend.{it} = {{ tile = 'plank floor', shop = '{it}' }}\n"))
        .collect();
    let shops: String = ('c'..='j')
        .zip(1..)
        .map(|(it, price)| format!("{it}.sells = {{ item = 'Hat', price = {price} }}\n"))
        .collect();
    let game = Tiny::new("@cdefghijW", &legend)
        .with("shops.toml", &shops)
        .with("items.toml", "Hat = { kind = 'tool', price = 20 }");
    let mut session = game.start();
    for price in 1..=7 {
        assert_eq!(
            play(&mut session, "RIGHT B a 1")
                .as_array()
                .unwrap()
                .iter()
                .find(|it| it["type"] == "buy")
                .unwrap()["price"],
            price
        );
        session.press(key("X"));
    }
}

#[test]
fn prose_keeps_its_paragraphs_and_emphasis_only_in_format_2() {
    let text = "One\n*two* \\* <b>\n\n{leader} has {coins}.";
    let game = between("{ say = '.' }", &format!("{{ say = '''{text}''' }}"));
    let runs = |game: &Tiny| {
        let mut session = game.start();
        play(&mut session, "RIGHT");
        let line = session.messages().last().unwrap().as_prose();
        line.runs().map(|(run, _)| run.to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(runs(&game), ["One ", "two", " * <b>\nAda has 30."]);
    let old = game.replacing("scenario.toml", "format = 2", "format = 1");
    assert_eq!(runs(&old), ["One *two* \\* <b> {leader} has {coins}."]);
}

#[test]
fn a_name_that_a_player_typed_is_never_prose() {
    let game = between("{ say = '.' }", "{ say = '{leader} *waves*.' }");
    let mut session = game
        .replacing("people.toml", "Ada", "'*{coins}'")
        .replacing("scenario.toml", "'Ada'", "'*{coins}'")
        .start();
    play(&mut session, "RIGHT");
    let line = session.messages().last().unwrap().as_prose();
    assert_eq!(
        line.runs().collect::<Vec<_>>(),
        [("*{coins} ", false), ("waves", true), (".", false)]
    );
}

#[test]
fn the_slides_are_chosen_by_what_was_done() {
    let [all, shown] = last_ferry().game().outcome_names();
    assert_eq!(shown, ["across", "edda", "the stew"]);
    assert_eq!(
        BTreeSet::from_iter(all),
        ["across", "adrift", "edda", "no edda", "the stew", "wren stays"].map(String::from).into()
    );
}

#[test]
fn a_save_keeps_its_counters_and_quests_when_others_are_added_before_them() {
    let whole = last_ferry();
    let saved = whole.after(whole.keys().len() - 3);
    let mut files = crate::trials::sources::read_folder(&in_project(LAST_FERRY_SOURCE));
    for (path, bytes) in &mut files {
        let text = String::from_utf8(bytes.clone())
            .unwrap()
            .replace("[counters]", "[counters]\nnew = [0, 1]");
        let first = if path.ends_with("quests.toml") {
            "New.stages = [{ name = 'x', text = 'X' }]\n"
        } else {
            ""
        };
        *bytes = format!(
            "{first}{}",
            text.replace(
                "  { name = \"pried\"",
                "  { name = 'y', text = 'Y' },\n  { name = \"pried\""
            )
        )
        .into();
    }
    let edited = crate::trials::sources::compile(&files).unwrap().world;
    let mut opened = Session::load(edited, &saved.save()).unwrap().session;
    let log = |session: &Session| {
        session.game().quests().iter().map(|it| it.text.text()).collect::<Vec<_>>()
    };
    assert_eq!(log(&opened), log(&saved));
    for &key in &whole.keys()[whole.keys().len() - 3..] {
        opened.press(key);
    }
    assert_eq!(opened.game().outcome_names()[1], whole.game().outcome_names()[1]);
}

#[test]
fn random_keys_through_a_story_break_no_invariant() {
    let (whole, mut modes) = (last_ferry(), BTreeSet::new());
    for seed in 0..300 {
        let mut player = Player::new(seed);
        let mut session = whole.after(player.below(whole.keys().len()));
        for _ in 0..player.below(200) {
            let (before, key) = (session.game().clone(), player.next_key(session.game()));
            session.press(key);
            let is_ignored =
                matches!(session.game().events()[1..], [dryfork_core::Event::Ignored { .. }]);
            assert!(!is_ignored || before == *session.game(), "an ignored key changes nothing");
            assert_eq!(session.game().check_invariants(), Ok(()), "outing {seed}");
            if modes.insert(session.game().mode().name()) || seed % 10 == 0 {
                player.put_through_its_paces(session.clone(), 1);
            }
        }
        player.put_through_its_paces(session, 0);
    }
    assert!(
        ["quests", "items", "question", "shop", "won"].iter().all(|mode| modes.contains(mode)),
        "{modes:?}"
    );
}
