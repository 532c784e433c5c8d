//! The numbers that a learner sees, against the views that players see, along whole games.

use std::fs;
use std::sync::Arc;

use dryfork_core::session::Replay;
use dryfork_core::view::glance::{
    CellKind, Charts, Keys, NO_TILE, WINDOW_HEIGHT, WINDOW_WIDTH, Window,
};
use dryfork_core::{Game, Script, World};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use crate::support::in_project;

fn compare(game: &Game, charts: &Charts) {
    let (glance, mut keys) = (game.glance(), Keys::default());
    keys.extend(game.choices().iter().map(|choice| choice.key));
    assert_eq!(glance.keys, keys, "{:?}", game.mode());

    let (mut kinds, mut tiles) = (Window::default(), Window::default());
    charts.look(game, &mut kinds, &mut tiles);
    let sights = game.map_window(WINDOW_WIDTH as u8, WINDOW_HEIGHT as u8).cells;
    for (at, sight) in sights.iter().enumerate() {
        assert_eq!(kinds.as_flattened()[at], CellKind::of(sight.feature, sight.passable) as u8);
        assert_eq!(tiles.as_flattened()[at], sight.likeness().map_or(NO_TILE, |tile| tile as u8));
    }

    let shown = game.combat().map_or(Vec::new(), |combat| combat.foes);
    let standing: Vec<_> = glance.foes.iter().filter(|foe| foe.count > 0).collect();
    assert_eq!(standing.len(), shown.len());
    for (foe, shown) in standing.iter().zip(shown) {
        assert_eq!(foe.hp, shown.hp.iter().sum::<u32>());
        assert_eq!(foe.intent, shown.intent.as_ref().map(|intent| intent.kind));
        let members = shown.intent.into_iter().flat_map(|intent| intent.members);
        assert_eq!(foe.targets, members.map(|slot| 1 << (slot.0 - 1)).sum::<u8>());
    }
}

fn open(path: &str) -> Arc<World> {
    World::from_pack(path, &fs::read(in_project(path)).unwrap()).unwrap()
}

#[test]
fn a_glance_has_the_keys_the_cells_and_the_foes_of_the_other_views() {
    let mut lots = Pcg32::seed_from_u64(1);
    let packs = [
        "editions/dry-fork-1.pack",
        "editions/high-water-1.pack",
        "assets-generated/scenarios/high-water.pack",
        "arena/proving-ground-1.pack",
    ];
    for world in packs.map(open) {
        let script = Script::parse("", world.notes().walkthrough.as_bytes()).unwrap();
        let session = Replay::of(world, &script).unwrap().session;
        let mut game = session.after(0).game().clone();
        let charts = Charts::of(&game);
        for &key in session.keys() {
            let mut astray = game.clone();
            for _ in 0..8 {
                compare(&astray, &charts);
                let choices = astray.choices();
                let Some(choice) = choices.get(lots.next_u32() as usize % choices.len().max(1))
                else {
                    break;
                };
                astray.press(choice.key);
            }
            game.press(key);
        }
    }
}
