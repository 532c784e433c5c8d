//! Trials of what players hand in: scripts, saves and links.

use super::player::Player;
use super::worlds::{DRY_FORK, WALKTHROUGH};
use super::{accepted, with_checksum, without_checksum};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use dryfork_core::script::Step;
use dryfork_core::{Event, Game, Key, Script, Session, Start};
use std::collections::BTreeMap;

pub(super) fn script_samples() -> Vec<Vec<u8>> {
    let json = r#"{"seed": 7, "start": "create", "note": [{"a": null}], "script": [
        "A", "ENTER", "\u0020", {"checkpoint": "one", "expected": {"x": 1.5}}, {"caption": "Hm."},
        {"repeat_until": "mode:create", "keys": ["UP", "GIVE"], "max": 3},
        {"repeat_until": "cell:2,26,14", "keys": ["UP"], "max": 0}]}"#;
    let short =
        "seed 3\r\nstart new\r\n> Off.\r\nup*3 SPACE **2 // so\r\nL LEFT until mode:map max 2";
    let utf16 = format!("\u{FEFF}{short}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    vec![json.into(), short.into(), utf16, DRY_FORK.notes().walkthrough.clone().into()]
}

pub(super) fn script(bytes: &[u8]) -> bool {
    let Some(mut script) = accepted(Script::parse("script", bytes)) else { return false };
    // A few bytes may rightly ask for millions of keys, which would be slow and find nothing.
    let is_long = bytes.windows(4).any(|run| run.iter().all(u8::is_ascii_digit));
    let is_long = is_long || bytes.contains(&0);
    script.steps.truncate(500);
    script.steps.retain(|step| !(is_long && matches!(step, Step::Repeat(_))));

    let start = Start { seed: script.seed.unwrap_or(1), create: script.create };
    let (mut game, mut log) = (Game::new(DRY_FORK.clone(), start), Vec::new());
    accepted(script.play(&mut game, |events| {
        log.clear();
        events.iter().for_each(|event| event.write_line(0, &mut log));
        assert!(matches!(events[0], Event::Input { .. } | Event::Checkpoint { .. }));
    }));
    assert_eq!(game.check_invariants(), Ok(()));
    true
}

/// A session in each mode that Dry Fork has, by the mode's name.
pub(crate) fn in_every_mode() -> BTreeMap<&'static str, Session> {
    let mut found = BTreeMap::from([("won", WALKTHROUGH.clone())]);
    let creating = Session::new(DRY_FORK.clone(), Start { seed: 1, create: true });
    let starts = (0..WALKTHROUGH.keys().len()).map(|keys| WALKTHROUGH.after(keys));
    for (seed, mut session) in (0..).zip(starts.chain([creating])) {
        let mut player = Player::new(seed);
        for _ in 0..100 {
            found.entry(session.game().mode().name()).or_insert_with(|| session.clone());
            session.press(player.next_key(session.game()));
        }
    }
    let (mut lost, standing_still) = (found["combat"].clone(), b"W until mode:gameover max 9000");
    Script::parse("script", standing_still).unwrap().play(&mut lost, |_| {}).unwrap();
    found.insert(lost.game().mode().name(), lost);
    found
}

pub(super) fn save_samples() -> Vec<Vec<u8>> {
    in_every_mode().values().map(|session| without_checksum(&session.save())).collect()
}

pub(super) fn save(body: &[u8]) -> bool {
    let opened = accepted(Session::load(DRY_FORK.clone(), &with_checksum(body)));
    let Some(session) = opened.map(|opened| opened.session) else { return false };
    let mut player = Player::new(crc32fast::hash(body).into());
    let rewound =
        session.after(session.loss().map_or(session.last_calm(), |loss| loss.before as _));
    player.put_through_its_paces(rewound, 1);
    player.put_through_its_paces(session, 60);
    true
}

pub(super) fn link_samples() -> Vec<Vec<u8>> {
    let mut creating = Session::new(DRY_FORK.clone(), Start { seed: 0, create: true });
    creating.press(Key::ERASE);
    let sessions = [creating, WALKTHROUGH.after(40), WALKTHROUGH.clone()];
    let bytes = |session: Session| URL_SAFE_NO_PAD.decode(session.link().unwrap()).unwrap();
    sessions.map(|session| without_checksum(&bytes(session))).into()
}

pub(super) fn link(body: &[u8]) -> bool {
    accepted(Session::from_link(DRY_FORK.clone(), &String::from_utf8_lossy(body)));
    let link = URL_SAFE_NO_PAD.encode(with_checksum(body));
    let Some(opened) = accepted(Session::from_link(DRY_FORK.clone(), &link)) else { return false };
    let again = Session::from_link(DRY_FORK.clone(), &opened.session.link().unwrap()).unwrap();
    assert_eq!((again.drift, again.session.game()), (None, opened.session.game()));
    true
}
