//! A test game for each of the six commands that the published game lacks.

use crate::support::{START, dry_fork_starting, new_game, play};
use crate::trials::games::in_every_mode;
use crate::trials::worlds::DRY_FORK;
use dryfork_core::{Event, Key, Session, Start};
use serde_json::{Value, json};

fn mode(session: &Session) -> &'static str {
    session.game().mode().name()
}

fn member(session: &Session, slot: usize) -> Value {
    serde_json::to_value(&session.game().snapshot().party[slot - 1]).unwrap()
}

fn ui(number: u8) -> Value {
    json!([{"type": "message", "ui": number}])
}

fn prompt(name: &str) -> Value {
    json!([{"type": "prompt", "prompt": name}])
}

fn ignored(key: &str) -> Value {
    json!([{"type": "ignored", "key": key}])
}

#[test]
fn give_moves_an_item_with_its_load_and_takes_it_out_of_the_hand() {
    let mut game = new_game();
    assert_eq!((play(&mut game, "C 1 GIVE"), mode(&game)), (prompt("item_slot"), "char_give"));
    assert_eq!(play(&mut game, "z"), ignored("z"));
    assert_eq!((play(&mut game, "a"), mode(&game)), (prompt("member"), "char_give_who"));
    assert_eq!([play(&mut game, "1"), play(&mut game, "5")], [ignored("1"), ignored("5")]);
    assert_eq!(
        play(&mut game, "2"),
        json!([{"type": "give", "member": 1, "slot": 1, "item": 3, "target": 2, "target_slot": 4}])
    );
    assert_eq!(mode(&game), "char");
    assert_eq!(member(&game, 1)["weapon_slot"], 0);
    assert_eq!(member(&game, 2)["items"][3], json!([3, 6]));
}

#[test]
fn given_rounds_join_a_stack_even_in_a_full_pack() {
    let world = dry_fork_starting(|start| start.characters[2].items[2..].fill([1, 0]));
    let mut game = Session::new(world, START);
    assert_eq!(play(&mut game, "C 1 GIVE c 3"), ui(3));
    assert_eq!(member(&game, 1)["armour_slot"], 3);
    assert_eq!(play(&mut game, "GIVE b 3")[0]["target_slot"], 2);
    assert_eq!(member(&game, 3)["items"][1], json!([4, 3]));
}

#[test]
fn drop_destroys_anything_but_a_quest_item() {
    let world = dry_fork_starting(|start| start.characters[0].items[3] = [11, 0]);
    let mut game = Session::new(world, START);
    assert_eq!((play(&mut game, "C 1 DROP"), mode(&game)), (prompt("item_slot"), "char_drop"));
    assert_eq!(play(&mut game, "c"), json!([{"type": "drop", "member": 1, "slot": 3, "item": 7}]));
    assert_eq!((play(&mut game, "DROP d"), mode(&game)), (ui(6), "char"));
    assert_eq!(member(&game, 1)["items"], json!([[3, 6], [4, 2], [11, 0]]));
    assert_eq!(member(&game, 1)["ac"], 2);
}

#[test]
fn unequip_puts_away_armour_or_a_weapon() {
    let mut game = new_game();
    assert_eq!(
        (play(&mut game, "C 1 UNEQUIP"), mode(&game)),
        (prompt("item_slot"), "char_unequip")
    );
    assert_eq!(
        play(&mut game, "c"),
        json!([{"type": "unequip", "member": 1, "slot": 3, "item": 7, "ac": 2}])
    );
    assert_eq!(play(&mut game, "UNEQUIP c"), ui(6));
    play(&mut game, "UNEQUIP a");
    let hessa = member(&game, 1);
    assert_eq!([&hessa["weapon_slot"], &hessa["armour_slot"]], [0, 0]);
    assert_eq!(hessa["items"], json!([[3, 6], [4, 2], [7, 0]]));
}

#[test]
fn reload_fills_a_gun_outside_a_fight_and_takes_no_time() {
    let world = dry_fork_starting(|start| {
        let [_, empty, jammed, unconscious, ..] = &mut start.characters;
        (empty.items[0][1], jammed.items[0][1]) = (0, 0x80);
        (unconscious.constitution, unconscious.afflictions) = (0, 1);
    });
    let mut game = Session::new(world, START);
    let clock = game.game().clock();
    assert_eq!(
        play(&mut game, "C 2 RELOAD"),
        json!([{"type": "reload", "member": 2, "status": 8}])
    );
    assert_eq!(member(&game, 2)["items"], json!([[5, 8], [1, 0]]));
    assert_eq!(play(&mut game, "RELOAD"), ui(32));
    assert_eq!(play(&mut game, "X C 3 RELOAD"), ui(6));
    assert_eq!(play(&mut game, "X C 4 RELOAD"), ui(33));
    assert_eq!((mode(&game), game.game().clock()), ("char", clock));
}

#[test]
fn order_moves_a_member_and_keeps_their_sheet_open() {
    let mut game = new_game();
    assert_eq!((play(&mut game, "C 3 ORDER"), mode(&game)), (prompt("member"), "char_order"));
    assert_eq!(play(&mut game, "5"), ignored("5"));
    assert_eq!(play(&mut game, "1"), json!([{"type": "reorder", "member": 3, "to": 1}]));
    let names: Vec<_> = game.game().party().members().iter().map(|member| &*member.name).collect();
    assert_eq!(names, ["Maro Quill", "Hessa Brand", "Tobin Ash", "Dell Ostrow"]);
    assert_eq!(game.game().open_sheet().unwrap().name, "Maro Quill");
}

#[test]
fn erase_takes_back_one_letter_of_a_name() {
    let mut game = Session::new(DRY_FORK.clone(), Start { create: true, ..START });
    assert_eq!(play(&mut game, "ERASE"), ignored("ERASE"));
    assert_eq!(play(&mut game, "A n n e ERASE"), json!([]));
    assert_eq!(play(&mut game, "a ENTER ERASE"), ignored("ERASE"));
    play(&mut game, "F 0 A ENTER");
    assert_eq!(member(&game, 1)["name"], "Anna");
}

#[test]
fn escape_steps_back_from_each_new_question() {
    let mut game = new_game();
    play(&mut game, "C 1");
    let sheet = game.game().clone();
    for keys in ["GIVE", "GIVE a ESC", "DROP", "UNEQUIP", "ORDER"] {
        assert_eq!(play(&mut game, &format!("{keys} ESC")), json!([{"type": "cancel"}]));
        assert_eq!(game.game(), &sheet, "{keys}");
    }
}

#[test]
fn elsewhere_a_word_is_like_any_key_that_means_nothing() {
    let words = [Key::GIVE, Key::DROP, Key::UNEQUIP, Key::RELOAD, Key::ORDER, Key::ERASE];
    let modes = in_every_mode().into_iter().filter(|(mode, _)| !["char", "create"].contains(mode));
    for (mode, session) in modes {
        for word in words {
            let is_a_no = mode.starts_with("confirm") || mode == "char_member";
            let expected = if is_a_no { Event::Cancel } else { Event::Ignored { key: word } };
            assert_eq!(session.game().clone().press(word)[1..], [expected], "{word} in {mode}");
        }
    }
}
