//! Seeded damage through every trial: the quick form of what `fuzz/` does at length.

use crate::trials::{named, player::Player};

/// Makes from one to three small changes, but never to the first byte, which may pick the part.
fn damaged(sample: &[u8], player: &mut Player) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for _ in 0..=player.below(3) {
        let at = 1 + player.below(bytes.len() - 1);
        let elsewhere = bytes[player.below(bytes.len())];
        match player.below(10) {
            0 => bytes.truncate(at + 1),
            1 => bytes.insert(at, elsewhere),
            2 | 3 => bytes[at] = elsewhere,
            4 | 5 => bytes[at] = [0, 1, 0x1B, 0x7F, 0x80, 0xFF][player.below(6)],
            _ => bytes[at] ^= 1 << player.below(8),
        }
    }
    bytes
}

fn withstands(name: &str, cases: usize) {
    let trial = named(name);
    let samples = (trial.samples)();
    for (number, sample) in samples.iter().enumerate() {
        assert!((trial.run)(sample), "sound sample {number} was refused");
    }
    let mut player = Player::new(1988);
    let inputs = samples.iter().cycle().take(cases).map(|sample| damaged(sample, &mut player));
    let accepted = inputs.filter(|input| (trial.run)(input)).count();
    // Otherwise the damage is too light to be noticed, or too heavy to get past the first check.
    assert!(0 < accepted && accepted < cases, "{accepted} of {cases} were accepted");
}

#[test]
fn every_format_withstands_damage() {
    withstands("formats", 600);
}

#[test]
fn a_damaged_world_is_refused_or_plays() {
    withstands("world", 600);
}

#[test]
fn a_damaged_pack_is_refused_or_plays() {
    withstands("pack", 300);
}

#[test]
fn a_damaged_source_is_refused_or_plays() {
    withstands("source", 200);
}

#[test]
#[cfg_attr(not(shared_data), ignore = "needs DRYFORK_SHARED")]
fn damaged_published_json_is_refused_or_plays() {
    withstands("published", 100);
}

#[test]
fn a_damaged_script_is_refused_or_plays() {
    withstands("script", 1000);
}

#[test]
fn a_crafted_save_is_refused_or_plays() {
    withstands("save", 600);
}

#[test]
fn a_crafted_link_is_refused_or_plays() {
    withstands("link", 300);
}

#[test]
fn a_damaged_zip_or_link_of_the_studio_is_refused_or_opens() {
    withstands("project", 400);
}

#[test]
fn damaged_scenes_are_refused_or_play() {
    withstands("scenes", 300);
    withstands("rules", 600);
}

#[test]
fn a_damaged_plot_is_refused_or_plays() {
    withstands("conversations", 300);
    withstands("plot", 600);
}

#[test]
fn damaged_tactics_are_refused_or_play() {
    withstands("tactics", 400);
}

#[test]
fn damaged_pictures_and_music_are_refused_or_drawn() {
    withstands("art", 400);
}

#[test]
fn a_damaged_map_from_tiled_is_refused_or_imported() {
    withstands("tiled", 200);
}

#[test]
fn ten_thousand_damaged_sets_are_inspected_and_extracted() {
    withstands("original", 10_000);
}
