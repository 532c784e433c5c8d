//! What is promised of every generated world, on some seeds of each level.

use std::collections::BTreeSet;

use dryfork_compiler::Walkthrough;
use dryfork_core::session::Replay;
use dryfork_core::{Mode, Script};
use dryfork_generator::{Adventure, LEVELS, Split, generate};

fn grid(adventure: &Adventure) -> String {
    adventure.files[1].1.split("'''").nth(1).unwrap().into()
}

#[test]
fn the_route_wins_in_par_and_runs_every_errand() {
    for level in LEVELS {
        for seed in (0..8).chain([u32::MAX]) {
            let adventure = generate(level, Split::Test, seed);
            let script = Script::parse("route", adventure.route.as_bytes()).unwrap();
            let session = Replay::of(adventure.world.clone(), &script).unwrap().session;
            assert_eq!(*session.game().mode(), Mode::Won);
            assert_eq!(session.keys().len() as u32, adventure.par);
            assert!(adventure.par <= level.actions / 2);
            let mut changed = adventure.errands.iter().filter_map(|errand| errand.changes);
            assert!(changed.all(|cell| session.game().has_changed(cell)), "{}", grid(&adventure));
        }
    }
}

#[test]
fn the_source_is_an_ordinary_scenario_with_no_warning() {
    for level in LEVELS {
        let sources = generate(level, Split::Train, 1).files.into_iter().collect();
        let compiled = dryfork_compiler::compile(&sources, Walkthrough::Checked).unwrap();
        assert!(compiled.warnings.is_empty(), "{:?}", compiled.warnings);
    }
}

#[test]
fn seeds_give_different_maps_and_the_splits_share_none() {
    let [train, test] = Split::BOTH.map(|split| {
        (0..100).map(|seed| grid(&generate(LEVELS[0], split, seed))).collect::<BTreeSet<_>>()
    });
    assert!(train.len() > 95 && test.len() > 95 && train.is_disjoint(&test));
}

/// Scores are compared by task and seed. A change here needs a new version of the tasks.
#[test]
fn version_1_of_each_level_is_as_it_was() {
    let sums = LEVELS.map(|level| {
        let mut sum = crc32fast::Hasher::new();
        for seed in 0..4 {
            for (_, text) in generate(level, Split::Test, seed).files {
                sum.update(text.as_bytes());
            }
        }
        sum.finalize()
    });
    assert_eq!(sums, [81232918, 1298231015, 2867219283, 1912242431]);
}
