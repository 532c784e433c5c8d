//! Damaged data is always noticed, and the damaged file is named.

use dryfork_core::World;
use dryfork_formats::{FileSet, seal};

use crate::support::*;

/// Flips every `stride`th bit of each file and cuts it at every `stride`th byte. The list of hashes
/// is small, and what all the rest leans on, so nothing of it is skipped.
fn assert_damage_is_named(stride: usize) {
    let whole = dryfork_scenario::open(EDITION).unwrap();
    for (name, bytes) in whole.iter() {
        let stride = if name == seal::FILE { 1 } else { stride };
        let flips = (0..bytes.len() * 8).step_by(stride).map(|bit| {
            let mut flipped = bytes.to_vec();
            flipped[bit / 8] ^= 1 << (bit % 8);
            flipped
        });
        let cuts =
            (0..bytes.len()).rev().step_by(stride).chain([0]).map(|len| bytes[..len].to_vec());
        for damaged in flips.chain(cuts) {
            let mut files = whole.clone();
            files.insert(name, damaged);
            assert_says(&World::load(files).expect_err(name).to_string(), name);
        }
    }
}

#[test]
fn flipped_bits_and_cuts_are_named() {
    assert_damage_is_named(101);
}

#[test]
#[ignore = "slow: every bit of every file"]
fn every_flipped_bit_and_every_cut_is_named() {
    assert_damage_is_named(1);
}

#[test]
fn the_program_exits_3_for_a_flipped_cut_or_missing_file() {
    let folder = Scratch::compiled(EDITION);
    for (name, bytes) in contents(folder.path()) {
        let mut flipped = bytes.clone();
        flipped[bytes.len() / 2] ^= 1;
        for damaged in [&flipped, &bytes[..bytes.len() - 1]] {
            folder.write(&name, damaged).run("run --scenario .").assert_fails(3, &name);
        }
        if name != seal::FILE {
            std::fs::remove_file(folder.join(&name)).unwrap();
            folder.run("run --scenario .").assert_fails(3, &name);
        }
        folder.write(&name, bytes);
    }
    assert_eq!(folder.run("run --scenario .").last_line(), WIN);
}

#[test]
fn a_set_without_hashes_opens_under_the_formats_own_checks() {
    let folder = Scratch::compiled(EDITION);
    std::fs::remove_file(folder.join(seal::FILE)).unwrap();
    assert_eq!(folder.run("run --scenario .").last_line(), WIN);
    let mut game = std::fs::read(folder.join("GAME1")).unwrap();
    game[100] ^= 1;
    folder.write("GAME1", game).run("run --scenario .").assert_fails(3, "GAME1 at 0x");
}

#[test]
fn a_damaged_pack_is_named() {
    let pack = dryfork_scenario::open(GULCH).as_ref().map(FileSet::to_pack).unwrap();
    let folder = Scratch::new();
    for at in (0..40).chain((40..pack.len()).rev().step_by(997)) {
        let mut flipped = pack.clone();
        flipped[at] ^= 1 << (at % 8);
        for damaged in [&flipped, &pack[..at]] {
            let path = folder.write("gulch.pack", damaged).join("gulch.pack");
            assert_says(&dryfork_scenario::open(path).unwrap_err().to_string(), "gulch.pack");
        }
    }
}
