//! Plays the fights of the built-in scenario, and holds the scene against the game.

use super::*;
use dryfork_core::view::Standing;
use dryfork_core::{Key, Start, World};

/// A game one step from its first fight, which the key `RIGHT` starts.
fn before_a_fight(seed: u32) -> Game {
    let pack = include_bytes!("../../../../assets-generated/scenarios/dry-fork.pack");
    let mut game =
        Game::new(World::from_pack("pack", pack).unwrap(), Start { seed, create: false });
    let out_of_town = (0..40).any(|_| {
        game.press(Key::DOWN).iter().any(|event| matches!(event, Event::MapChange { .. }))
    });
    let starts = |event: &Event| matches!(event, Event::EncounterStart { .. });
    let along_the_road = (0..40).find_map(|_| {
        let before = game.clone();
        game.press(Key::RIGHT).iter().any(starts).then_some(before)
    });
    along_the_road.filter(|_| out_of_town).expect("a fight on the road")
}

fn key(letter: char) -> Key {
    Key::from_char(letter).unwrap()
}

fn opened(game: &mut Game) -> FightScene {
    let before = game.clone();
    let events = press(game, Key::RIGHT);
    let mut scene =
        events.iter().find_map(|(event, _)| FightScene::opening(&before, event)).unwrap();
    events.iter().for_each(|(event, after)| _ = scene.begin(event, after));
    scene
}

fn press(game: &mut Game, key: Key) -> Vec<(Event, Standing)> {
    let before = game.clone();
    game.press(key);
    game.events().iter().cloned().zip(game.standings_since(&before)).collect()
}

fn picture(scene: &mut FightScene, size: [i32; 2], progress: f32) -> Frame {
    let mut frame = Frame::new(size[0], size[1]);
    scene.draw(&mut frame, &FightShot { progress, floor: 60, ..FightShot::default() });
    frame
}

fn wounds(scene: &FightScene) -> Vec<(u32, bool, bool)> {
    let monsters = scene.groups.iter().flat_map(|crowd| &crowd.fighters);
    let all = scene.party.iter().map(|(_, fighter)| fighter).chain(monsters);
    all.map(|fighter| (fighter.hp, fighter.fell_at.is_some(), fighter.dead)).collect()
}

#[test]
fn a_scene_played_from_events_ends_each_round_as_the_game_does() {
    for seed in 1..40 {
        let mut game = before_a_fight(seed);
        let mut scene = opened(&mut game);
        while let Some(truth) = FightScene::new(&game) {
            assert_eq!(wounds(&scene), wounds(&truth), "seed {seed}");
            for (event, after) in press(&mut game, key(if seed % 2 == 0 { 'A' } else { 'W' })) {
                scene.begin(&event, &after);
            }
        }
    }
}

#[test]
fn every_event_that_asks_for_time_changes_the_picture() {
    let mut game = before_a_fight(1);
    let mut scene = opened(&mut game);
    while matches!(game.mode(), Mode::Combat(_)) {
        for (event, after) in press(&mut game, key('A')) {
            if scene.begin(&event, &after) > 0.0 && !matches!(event, Event::CombatEnd { .. }) {
                let [during, after] =
                    [0.45, 1.0].map(|progress| picture(&mut scene, [300, 220], progress));
                assert!(during != after, "{event:?}");
            }
        }
    }
}

#[test]
fn every_place_fills_a_frame_of_any_size() {
    let mut scene = opened(&mut before_a_fight(1));
    for word in ["desert", "salt", "adobe", "bunker"] {
        scene.locale.ground = backdrop::Ground::named(word).unwrap();
        for size in [[0, 0], [1, 1], [7, 300], [300, 9], [292, 630]] {
            assert!(picture(&mut scene, size, 1.0).pixels().iter().all(|pixel| pixel[3] == 255));
        }
    }
}

#[test]
fn a_great_crowd_shows_whoever_is_hit_and_can_be_clicked() {
    let mut scene = opened(&mut before_a_fight(1));
    let crowd = &mut scene.groups[0].fighters;
    *crowd = vec![crowd[0]; 127];
    let (last, layout) = (Who::Monster(0, 126), Layout::new([300, 420], 100));
    let actors = scene.actors(layout, Some(Act::Fall(last)), &FightShot::default());
    assert_eq!(actors.len(), scene.party.len() + 8);
    let chest = actors.iter().find(|actor| actor.who == last).unwrap().chest();
    assert_eq!(scene.monster_at([300, 420], 100, chest).map(|[group, _]| group), Some(1));
    assert_eq!(scene.monster_at([300, 420], 100, [5, 5]), None);
}

#[test]
fn any_orders_give_events_that_the_scene_can_follow() {
    let keys: Vec<Key> = "FFaaMRJWUabc#1234XA".chars().map(key).collect();
    for seed in 1..12 {
        let mut game = before_a_fight(seed);
        let mut scene = opened(&mut game);
        let mut frame = Frame::new(120, 90);
        for turn in 0..2000 {
            let key = keys[crate::noise::pick(turn, 0, seed, keys.len() as i32) as usize];
            for (event, after) in press(&mut game, key) {
                if scene.begin(&event, &after) > 0.0 {
                    let progress = crate::noise::unit(turn, 1, seed);
                    scene.draw(&mut frame, &FightShot { progress, ..FightShot::default() });
                }
            }
            let Some(truth) = FightScene::new(&game) else { break };
            assert_eq!(wounds(&scene), wounds(&truth), "seed {seed}");
            assert_eq!(scene.groups[0].band, truth.groups[0].band, "seed {seed}");
        }
    }
}
