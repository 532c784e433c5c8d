//! What hosts are given to show: choices, the text frame and routes.

use crate::support::{START, dry_fork_starting, key, keys_before, new_game, play, walk_to};
use crate::trials::games::in_every_mode;
use crate::trials::player::look_at;
use crate::trials::worlds::{DRY_FORK, GULCH, WALKTHROUGH};
use dryfork_core::view::Feature;
use dryfork_core::{Event, Mode, Session, Start};

fn rows(session: &Session) -> Vec<String> {
    session.text_frame().lines().map(|row| row.trim_end().to_owned()).collect()
}

/// Seven members, of whom the first has 30 items and may learn any skill, and the second has 30
/// skills.
fn crowded() -> Session {
    let world = dry_fork_starting(|start| {
        start.groups[0].order = [1, 2, 3, 4, 1, 2, 3];
        let [hessa, tobin, ..] = &mut start.characters;
        (hessa.attributes[1], hessa.skill_points) = (18, 20);
        hessa.items = std::array::from_fn(|index| [index as u8 % 12 + 1, 2]);
        hessa.armour_slot = 7;
        tobin.skills = std::array::from_fn(|index| [index as u8 + 1, 10]);
    });
    Session::new(world, START)
}

#[test]
fn in_every_mode_the_frame_is_whole_and_each_choice_does_something() {
    let mut modes = in_every_mode();
    let mut at_an_exit = Session::new(GULCH.clone(), START);
    play(&mut at_an_exit, "RIGHT*2 UP");
    modes.insert(at_an_exit.game().mode().name(), at_an_exit);
    assert_eq!(modes.len(), 29, "{:?}", modes.keys());

    for (mode, session) in modes {
        look_at(&session);
        let (game, frame) = (session.game(), session.text_frame());
        println!("{frame}\n{}", game.key_line());
        assert!(rows(&session)[0].ends_with(mode), "{frame}");
        assert_eq!(game.choices().is_empty(), game.mode().is_over(), "{mode}");
        assert_eq!(game.prompt().is_empty(), mode == "map");
        for choice in game.choices() {
            let ignored = Event::Ignored { key: choice.key };
            assert!(!game.clone().press(choice.key).contains(&ignored), "{choice:?} in {mode}");
        }
    }
}

#[test]
fn the_first_frame_has_the_published_layout() {
    let rows = rows(&new_game());
    assert_eq!(rows[0], "Saltwell  Day 1  08:00  (15,20)  Steps 0  map");
    assert_eq!(&rows[6][18..21], ".@.");
    assert_eq!(&rows[1][40..], "# Name          HP      AC Gun");
    assert_eq!(&rows[2][40..], "1 Hessa Brand   24/24   3  6");
    assert!(rows[9][40..].starts_with("Arrows  L Look"));
    assert!(DRY_FORK.paragraph(1).unwrap().text.ends_with(&rows[22]) && !rows[22].is_empty());
    assert!(new_game().game().key_line().starts_with("? help"));
}

#[test]
fn a_fight_is_marked_on_the_map_and_then_lists_its_groups() {
    let before = keys_before(|event| matches!(event, Event::EncounterStart { .. }));
    assert_eq!(&rows(&WALKTHROUGH.after(before))[6][19..21], "@!");
    let rows = rows(&WALKTHROUGH.after(before + 1));
    assert!(rows[1].starts_with("a) 3 raiders band 3"), "{rows:#?}");
    assert!(rows[2].contains("Hessa Brand"), "{rows:#?}");
}

#[test]
fn a_full_pack_is_listed_whole() {
    for keys in ["C 1", "C 1 GIVE", "UP*8 LEFT UP*4 LEFT*8 UP*3 S 1"] {
        let mut game = crowded();
        play(&mut game, keys);
        look_at(&game);
        let frame = game.text_frame();
        println!("{frame}");
        let items = game.game().party_records().swap_remove(0).items;
        let labels: Vec<_> = match keys {
            "C 1" => items.iter().map(|item| format!("{}) {}", item.key, item.name)).collect(),
            _ => game
                .game()
                .choices()
                .iter()
                .map(|each| format!("{}) {}", each.key, each.label))
                .collect(),
        };
        assert!(labels.len() >= 26 && labels.iter().all(|label| frame.contains(label)), "{frame}");
    }
}

#[test]
fn every_skill_is_listed_with_its_cost_and_the_useless_are_marked() {
    let mut game = crowded();
    play(&mut game, "C 1 K");
    let frame = game.text_frame();
    println!("{frame}");
    for skill in DRY_FORK.skills() {
        let level = game.game().party().members()[0].skill(skill.id) + 1;
        let mark = if skill.is_used { "" } else { "*" };
        let entry = format!("{}) {}{mark} {level} ({})", skill.id.key(), skill.name, skill.cost);
        assert!(frame.contains(&entry), "{entry}\n{frame}");
    }
    assert_eq!(DRY_FORK.skills().filter(|skill| !skill.is_used).count(), 15);

    play(&mut game, "ESC X C 2");
    let frame = game.text_frame();
    println!("{frame}");
    assert!(DRY_FORK.skills().take(30).all(|skill| frame.contains(&format!("{} 10", skill.name))));
    assert!(frame.contains("X Close"), "{frame}");
}

#[test]
fn each_step_of_creation_has_its_frame() {
    let mut game = Session::new(DRY_FORK.clone(), Start { create: true, ..START });
    for (keys, shown) in [
        ("J o", "Jo_"),
        ("ENTER", "F) Woman"),
        ("F", "4) Plateau"),
        ("4", "R) Roll again"),
        ("A", "a) Bludgeon 1 (1)"),
        ("a", "a) Bludgeon 2 (1)"),
    ] {
        play(&mut game, keys);
        look_at(&game);
        println!("{}\n{}", game.text_frame(), game.game().key_line());
        assert!(game.text_frame().contains(shown), "{}", game.text_frame());
    }
}

#[test]
fn a_route_is_walked_as_given_and_sets_nothing_off_on_the_way() {
    let mut arrivals = 0;
    for keys in (0..WALKTHROUGH.keys().len()).step_by(45) {
        let start = WALKTHROUGH.after(keys).game().clone();
        let side = i16::from(start.area().size());
        let targets =
            (-3..side + 3).step_by(5).flat_map(|x| (-3..side + 3).step_by(7).map(move |y| [x, y]));
        for target in targets.filter(|_| *start.mode() == Mode::Map) {
            let (mut game, route) = (start.clone(), start.route(target));
            let Some((&(_, last), on_the_way)) = route.steps.split_last() else { continue };
            assert_eq!(route.arrives, last.map(i16::from) == target);
            for &(key, [x, y]) in on_the_way {
                assert!(matches!(
                    game.sight(x.into(), y.into()).feature,
                    None | Some(Feature::Note)
                ));
                game.press(key);
                assert_eq!(
                    (game.place(), game.mode()),
                    ([start.place().location, x, y].into(), &Mode::Map)
                );
            }
            arrivals += usize::from(route.arrives);
        }
    }
    assert!(arrivals > 100, "{arrivals}");
}

#[test]
fn a_route_may_end_by_walking_into_someone_but_stops_short_of_a_wall() {
    let mut game = Session::new(GULCH.clone(), START);
    let to_the_fence = game.game().route([10, 2]);
    assert_eq!((to_the_fence.arrives, to_the_fence.steps.len()), (false, 9));
    assert!(!game.game().route([i16::MIN, i16::MAX]).arrives);

    walk_to(&mut game, [8, 1]);
    assert_eq!(game.game().prompt(), "Take Cy into the party?");
    game.press(key("Y"));
    assert_eq!(game.game().party().members().len(), 3);
}

#[test]
fn better_gear_that_is_not_in_use_is_pointed_out() {
    let mut session = new_game();
    walk_to(&mut session, [6, 5]);
    play(&mut session, "B d 2 X");
    assert_eq!(
        session.game().notices(),
        ["Tobin Ash is not using the Hide vest. Equip it on their sheet."]
    );
    play(&mut session, "C 2 E d X");
    assert!(session.game().notices().is_empty());
}
