//! Rewinding, links, and what becomes of saves and links when the scenario changes under them.

use crate::support::{START, gulch_with, key, new_game, play, with_json};
use crate::trials::player::Player;
use crate::trials::worlds::{DRY_FORK, GULCH, WALKTHROUGH};
use crate::trials::{with_checksum, without_checksum};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use dryfork_core::session::{MAX_KEYS, MomentKind, SaveError};
use dryfork_core::{Key, Session, World, notes};

fn replayed(keys: &[Key]) -> Session {
    let mut session = new_game();
    for &key in keys {
        session.press(key);
    }
    session
}

/// A game on the Gulch whose fifth key is a purchase.
fn shopping() -> Session {
    let mut session = Session::new(GULCH.clone(), START);
    play(&mut session, "RIGHT UP B a 1 X DOWN");
    session
}

#[test]
fn rewinding_gives_just_what_replaying_does() {
    let (mut long, mut player) = (WALKTHROUGH.after(200), Player::new(4));
    while long.keys().len() < 9000 {
        long.press(player.next_key(long.game()));
        // Keys after the end would prove nothing.
        if long.game().mode().is_over() {
            long = long.after(long.last_calm());
        }
    }
    for count in [1, 2, 199, 4095, 4096, 4097, 8192, 8193, 9000] {
        let (rewound, fresh) = (long.after(count), replayed(&long.keys()[..count]));
        assert_eq!(rewound.save(), fresh.save(), "after {count} keys");
        assert_eq!(rewound.game().events(), fresh.game().events());
        assert_eq!(rewound.moments(), fresh.moments());
    }
    assert_eq!(long.after(0).save(), new_game().save());
    assert_eq!(long.after(usize::MAX).save(), long.save());
}

#[test]
fn a_rewound_game_plays_on_and_leaves_the_old_line_alone() {
    let mut branch = WALKTHROUGH.after(100);
    play(&mut branch, "R R");
    assert_eq!(branch.save(), replayed(branch.keys()).save());
    assert_ne!(branch.game(), WALKTHROUGH.after(102).game());
    assert_eq!(branch.after(100).save(), WALKTHROUGH.after(100).save());
}

#[test]
fn the_timeline_marks_fights_places_and_first_readings() {
    let count = |kind| WALKTHROUGH.moments().iter().filter(|moment| moment.kind == kind).count();
    assert_eq!([MomentKind::Fight, MomentKind::Place].map(count), [2, 6]);
    // The opening paragraph comes before any key.
    assert_eq!(count(MomentKind::Paragraph), WALKTHROUGH.journal().len() - 1);
    let fight =
        WALKTHROUGH.moments().iter().find(|moment| moment.kind == MomentKind::Fight).unwrap();
    let modes = [fight.key - 1, fight.key].map(|keys| WALKTHROUGH.after(keys).game().mode().name());
    assert_eq!(modes, ["map", "combat"]);
}

#[test]
fn the_walkthrough_fits_a_short_link() {
    let link = WALKTHROUGH.link().unwrap();
    assert!(link.len() <= 600, "{} characters", link.len());
    let opened = Session::from_link(DRY_FORK.clone(), &format!(" {link}\n")).unwrap();
    assert_eq!((opened.drift, opened.session.save()), (None, WALKTHROUGH.save()));
}

#[test]
fn a_link_holds_long_runs_and_every_key() {
    let keys: Vec<_> = [key("R"); 600].into_iter().chain(Key::all()).collect();
    let link = replayed(&keys).link().unwrap();
    assert_eq!(Session::from_link(DRY_FORK.clone(), &link).unwrap().session.keys(), keys);
}

#[test]
fn a_link_that_is_cut_or_mistyped_is_refused() {
    let link = WALKTHROUGH.after(60).link().unwrap();
    for at in 0..link.len() {
        let other = if link.as_bytes()[at] == b'A' { "B" } else { "A" };
        for bad in [link[..at].to_owned(), [&link[..at], other, &link[at + 1..]].concat()] {
            let refusal = Session::from_link(DRY_FORK.clone(), &bad).unwrap_err();
            assert!(matches!(refusal, SaveError::Damaged(_)), "{bad}: {refusal}");
        }
    }
}

#[test]
fn a_save_with_any_bit_flipped_or_any_end_cut_off_is_refused() {
    let save = shopping().save();
    for bit in 0..save.len() * 8 {
        let mut flipped = save.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert!(Session::load(GULCH.clone(), &flipped).is_err(), "bit {bit}");
    }
    assert!((0..save.len()).all(|len| Session::load(GULCH.clone(), &save[..len]).is_err()));
}

#[test]
fn drift_names_its_key_and_costs_a_save_only_its_history() {
    let (played, dearer) = (shopping(), gulch_with(&[("items.toml", "price = 4", "price = 5")]));
    let save = Session::load(dearer.clone(), &played.save()).unwrap();
    let link = Session::from_link(dearer, &played.link().unwrap()).unwrap();
    for drift in [save.drift.unwrap(), link.drift.unwrap()] {
        assert!(drift.to_string().ends_with("key 5, 1"), "{drift}");
    }
    assert_eq!(save.session.game().snapshot(), played.game().snapshot());
    assert_eq!((save.session.keys(), save.session.link()), (&[][..], None));
    assert_eq!(save.session.journal(), played.journal());
    assert_eq!(link.session.keys(), &played.keys()[..4]);
}

#[test]
fn a_long_save_keeps_fewer_proofs_and_still_notices_drift() {
    let mut played = shopping();
    for _ in 0..40_000 {
        played.press(key("R"));
    }
    let save = played.save();
    assert!(save.len() < 60_000, "{} bytes", save.len());
    let opened = Session::load(GULCH.clone(), &save).unwrap();
    assert_eq!((opened.drift, opened.session.save()), (None, save.clone()));

    let dearer = gulch_with(&[("items.toml", "price = 4", "price = 5")]);
    assert_eq!(Session::load(dearer, &save).unwrap().drift.unwrap().number, 64);
}

#[test]
fn a_change_that_shows_only_in_a_pack_is_drift_too() {
    let mut played = Session::new(GULCH.clone(), START);
    play(&mut played, "RIGHT*6 UP DOWN");
    let richer =
        gulch_with(&[("maps/yard.toml", "\"Shells\", count = 2", "\"Shells\", count = 3")]);
    assert_eq!(Session::load(richer, &played.save()).unwrap().drift.unwrap().number, 7);
}

#[test]
fn changed_prose_keeps_a_game_whole_and_is_shown() {
    let world = gulch_with(&[
        ("maps/yard.toml", "One sale, and then she packs up.", "She will sell you one thing."),
        ("story.toml", "It works.", "Water!"),
        ("scenario.toml", "The Gulch", "The Ravine"),
    ]);
    let played = shopping();
    let (save, link) = (played.save(), played.link().unwrap());
    for opened in [Session::load(world.clone(), &save), Session::from_link(world, &link)] {
        let opened = opened.unwrap();
        assert_eq!((opened.drift, opened.session.keys()), (None, played.keys()));
        assert!(opened.session.text_frame().contains("She will sell you one thing."));
    }
}

#[test]
fn another_scenario_is_refused_with_the_reason() {
    let (save, link) = (shopping().save(), shopping().link().unwrap());
    assert_eq!(
        Session::load(DRY_FORK.clone(), &save).unwrap_err().to_string(),
        "this game was saved in the scenario \"gulch\", and this is \"dry-fork\""
    );
    let walled = gulch_with(&[("maps/yard.toml", "..........|", ".........||")]);
    assert_eq!(Session::from_link(walled, &link).unwrap_err(), SaveError::OtherMaps);
    assert_eq!(Session::from_link(DRY_FORK.clone(), &link).unwrap_err(), SaveError::OtherMaps);
}

#[test]
fn a_newer_format_is_refused_as_such() {
    let mut save = new_game().save();
    save[8] = 4;
    assert_eq!(Session::load(DRY_FORK.clone(), &save).unwrap_err(), SaveError::Newer(4));

    let mut link = without_checksum(&URL_SAFE_NO_PAD.decode(new_game().link().unwrap()).unwrap());
    link[0] = 3;
    let link = URL_SAFE_NO_PAD.encode(with_checksum(&link));
    assert_eq!(Session::from_link(DRY_FORK.clone(), &link).unwrap_err(), SaveError::Newer(3));
}

#[test]
fn a_game_full_of_long_paragraphs_still_saves_and_opens() {
    let files = with_json(&GULCH, notes::BOOK_FILE, |book| {
        for paragraph in book["paragraphs"].as_array_mut().unwrap() {
            paragraph["text"] = "Dust. ".repeat(5000).into();
        }
    });
    let world = World::load(files).unwrap();
    let mut session = Session::new(world.clone(), START);
    play(&mut session, "RIGHT*9 UP*50");
    let opened = Session::load(world, &session.save()).unwrap().session;
    assert!(opened.messages().eq(session.messages()));
}

#[test]
fn past_its_limit_a_history_lets_the_older_half_go() {
    let mut session = Session::new(GULCH.clone(), START);
    play(&mut session, "RIGHT");
    while session.keys().len() < MAX_KEYS {
        session.press(Key::ENTER);
    }
    play(&mut session, "RIGHT");
    assert_eq!((session.keys().len(), session.link()), (MAX_KEYS / 2 + 1, None));
    assert_eq!([session.after(0).game().steps(), session.game().steps()], [1, 2]);
}
