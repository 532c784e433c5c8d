//! The published game's four dead ends. Each is walked into, warned of, and won all the same.

use crate::support::{
    START, dry_fork_starting, gulch_with, key, keys_before, new_game, play, walk_to,
};
use crate::trials::worlds::WALKTHROUGH;
use dryfork_core::{Event, ItemId, Key, Mode, Session};
use dryfork_formats::character::Character;
use dryfork_formats::savegame::Position;

const CARD: ItemId = ItemId(11);
const VALVE: ItemId = ItemId(12);
const CLUB: [u8; 2] = [1, 0];

const WEST_OF_THE_VALVE: Position = Position { location: 3, x: 20, y: 4 };
const SOUTH_OF_THE_CARD: Position = Position { location: 2, x: 26, y: 13 };

fn starting_at(position: Position, change: impl FnOnce(&mut [Character])) -> Session {
    let world = dry_fork_starting(|start| {
        start.groups[0].position = position;
        change(&mut start.characters[..4]);
    });
    Session::new(world, START)
}

fn kill(character: &mut Character) {
    (character.constitution, character.afflictions) = (0, 2);
}

fn fill_packs(party: &mut [Character]) {
    party.iter_mut().for_each(|member| member.items[3..].fill(CLUB));
    party[2].items[2] = CLUB;
}

fn keys_before_taking(item: ItemId) -> usize {
    keys_before(|event| matches!(event, Event::ItemGain { item: taken, .. } if *taken == item))
}

/// Plays the walkthrough on from key `first` to its end, and expects no warning on the way.
fn follow_the_walkthrough(session: &mut Session, first: usize) {
    for &key in &WALKTHROUGH.keys()[first..] {
        assert_eq!((session.game().warning(key), session.loss()), (None, None));
        session.press(key);
    }
}

/// Goes to the pump from where the valve lay. A party that began there meets the gate and both
/// fights from behind.
fn go_home(session: &mut Session) {
    walk_to(session, [17, 6]);
    play(session, "LEFT until cell:3,16,6 max 400");
    walk_to(session, [9, 6]);
    play(session, "A until mode:map max 50");
    walk_to(session, [3, 1]);
    let bridge =
        WALKTHROUGH.after(keys_before(|event| matches!(event, Event::EncounterStart { .. })) + 1);
    let bridge = bridge.game().place();
    walk_to(session, [bridge.x.into(), bridge.y.into()]);
    play(session, "A until mode:map max 50");
    head_for_the_pump(session);
    head_for_the_pump(session);
}

fn head_for_the_pump(session: &mut Session) {
    let pump = session.game().world().notes().objectives.last().unwrap().at.unwrap();
    head_for(session, pump);
}

/// Walks to a cell, or if it is on another map, through the first exit on the way there.
fn head_for(session: &mut Session, place: [u8; 3]) {
    let next = session.game().way_to(place.into()).unwrap();
    walk_to(session, [next.x, next.y]);
}

/// So that what is tested is the dead end, and not the luck of a fight.
fn toughen(party: &mut [Character]) {
    party.iter_mut().for_each(|member| (member.constitution, member.max_constitution) = (500, 500));
}

#[track_caller]
fn assert_says(text: Option<String>, words: &[&str]) {
    let text = text.expect("there should be a warning");
    assert!(words.iter().all(|word| text.contains(word)), "{text}");
}

#[test]
fn the_walkthrough_is_never_warned() {
    let mut game = new_game();
    follow_the_walkthrough(&mut game, 0);
    assert_eq!(*game.game().mode(), Mode::Won);
}

#[test]
fn the_valve_behind_a_dead_leader_can_be_handed_on() {
    let mut game = starting_at(WEST_OF_THE_VALVE, |party| {
        toughen(party);
        kill(&mut party[0]);
    });
    assert_says(game.game().warning(Key::RIGHT), &["Governor valve", "Hessa Brand", "dead"]);
    play(&mut game, "RIGHT");
    go_home(&mut game);
    assert_eq!(*game.game().mode(), Mode::Map, "the pump refuses a dead carrier");
    assert_says(
        game.game().notices().into_iter().next(),
        &["Hessa Brand", "Governor valve", "give"],
    );

    play(&mut game, "C 1 GIVE d 2 X");
    head_for_the_pump(&mut game);
    assert_eq!(*game.game().mode(), Mode::Won);
}

#[test]
fn dismissing_the_valve_s_carrier_is_warned_of_and_can_be_taken_back() {
    let taken = keys_before_taking(VALVE) + 1;
    let mut game = WALKTHROUGH.after(taken);
    let pocket = game.game().party().members()[0].items().find(|(_, held)| held.item == VALVE);
    play(&mut game, &format!("C 1 GIVE {} 5 X", pocket.unwrap().0.key()));
    let before = game.game().clone();

    play(&mut game, "C 5 D");
    assert_says(game.game().warning(key("Y")), &["Orla Penn", "Governor valve", "for good"]);
    assert_eq!(game.game().warning(key("N")), None);
    play(&mut game, "Y DOWN UP");
    let loss = game.loss().unwrap();
    assert_eq!(loss.item, VALVE);

    let mut game = game.after(loss.before as usize);
    assert_eq!(game.game(), &before);
    follow_the_walkthrough(&mut game, taken);
    assert_eq!(*game.game().mode(), Mode::Won);
}

#[test]
fn full_packs_are_warned_of_before_they_destroy_the_valve() {
    let mut game = starting_at(WEST_OF_THE_VALVE, |party| {
        toughen(party);
        fill_packs(party);
    });
    assert_says(game.game().warning(Key::RIGHT), &["full", "Governor valve", "Drop"]);
    assert_eq!(game.game().warning(Key::LEFT), None);
    assert_eq!(play(&mut game, "R RIGHT")[1]["type"], "item_lost");
    let loss = game.loss().unwrap();
    assert_eq!((loss.item, loss.before), (VALVE, 1));

    let mut game = game.after(1);
    play(&mut game, "C 4 DROP z X");
    assert_eq!(game.game().warning(Key::RIGHT), None);
    play(&mut game, "RIGHT");
    go_home(&mut game);
    assert_eq!(*game.game().mode(), Mode::Won);
}

#[test]
fn a_lost_card_is_a_dead_end_only_without_circuitry() {
    let mut with_maro = starting_at(SOUTH_OF_THE_CARD, fill_packs);
    assert_says(with_maro.game().warning(Key::UP), &["Gate card"]);
    play(&mut with_maro, "UP");
    assert_eq!(with_maro.loss(), None);

    let mut game = starting_at(SOUTH_OF_THE_CARD, |party| {
        toughen(party);
        fill_packs(party);
        party[2].skills = Default::default();
    });
    assert_says(game.game().warning(Key::UP), &["Gate card"]);
    play(&mut game, "UP");
    let loss = game.loss().unwrap();
    assert_eq!(loss.item, CARD);

    // This party began behind the padlock, and must pick it to get out.
    let mut game = game.after(loss.before as usize);
    play(&mut game, "C 1 DROP x DROP y DROP z X UP DOWN\nDOWN until cell:2,26,14 max 400");
    head_for(&mut game, [3, 9, 6]);
    head_for(&mut game, [3, 9, 6]);
    walk_to(&mut game, [9, 6]);
    play(&mut game, "A until mode:map max 50");
    walk_to(&mut game, [16, 6]);
    assert!(game.game().events().iter().any(|event| matches!(event, Event::KeyUsed { .. })));
    walk_to(&mut game, [21, 4]);
    go_home(&mut game);
    assert_eq!(*game.game().mode(), Mode::Won);
}

#[test]
fn a_loss_outlives_a_save_and_is_undone_by_loading_an_earlier_game() {
    let mut game = starting_at(WEST_OF_THE_VALVE, fill_packs);
    play(&mut game, "S RIGHT");
    let mut opened = Session::load(game.game().world().clone(), &game.save()).unwrap().session;
    assert_eq!(opened.loss().map(|loss| (loss.item, loss.before)), Some((VALVE, 1)));
    play(&mut opened, "O Y");
    assert_eq!(opened.loss(), None);
}

#[test]
fn a_party_that_is_all_unconscious_is_warned_off_a_fight() {
    let west_of_the_crawlers = Position { location: 3, x: 8, y: 6 };
    let mut game = starting_at(west_of_the_crawlers, |party| {
        party.iter_mut().for_each(|member| (member.constitution, member.afflictions) = (0, 1));
    });
    assert_says(game.game().notices().into_iter().next(), &["unconscious", "Bonesetting"]);
    assert_says(game.game().warning(Key::RIGHT), &["lost at once"]);
    play(&mut game, "R RIGHT UP");
    assert_eq!((game.game().mode(), game.last_calm()), (&Mode::GameOver, 1));
}

#[test]
fn a_party_that_is_all_dead_is_told_so() {
    let game = starting_at(WEST_OF_THE_VALVE, |party| party.iter_mut().for_each(kill));
    assert_says(game.game().notices().into_iter().next(), &["Everyone is dead"]);
}

#[test]
fn a_needed_item_of_any_kind_is_watched() {
    let world = gulch_with(&[
        ("items.toml", "kind = \"quest\"", "kind = \"medical\"\nheals = \"1d4\"\nuses = 1"),
        ("people.toml", "items = [\"Spade\"]", "items = [\"Spade\", \"Handle\"]"),
        ("maps/yard.toml", "items = [\"Handle\", ", "items = ["),
    ]);
    for (keys, last, is_warned_of) in
        [("C 2 DROP", "b", true), ("RIGHT UP S 2", "b", true), ("U 2 b", "1", false)]
    {
        let mut game = Session::new(world.clone(), START);
        play(&mut game, keys);
        assert_eq!(game.game().warning(key(last)).is_some(), is_warned_of, "{keys}");
        assert_eq!(game.loss(), None, "{keys}");
        play(&mut game, last);
        assert_eq!(game.loss().map(|loss| &*world.item(loss.item).name), Some("Handle"), "{keys}");
    }
}
